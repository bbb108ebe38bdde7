"""What all slow tasks share: they go to the engine, and wait for a person as rows and not as threads."""

import secrets

from scheduler.model.notices import NobodyAnswered
from scheduler.model.reasons import Reason, Why
from scheduler.model.replies import KeptReply
from scheduler.model.statuses import ACTIVE_RUNS, Receipt, RunStatus, ScheduleStatus, Trigger
from scheduler.model.text import spelled_out
from scheduler.runs import endings
from scheduler.store import outbox
from scheduler.store.database import Transaction
from scheduler.store.tables import Run, Schedule
from scheduler.tasks import replies
from scheduler.tasks.start import Opening, Start


def opening(tx: Transaction, start: Start) -> Opening:
    return Opening(RunStatus.PENDING, wake_at=tx.now)


def time_up(tx: Transaction, schedule: Schedule, run: Run) -> None:
    endings.finish(tx, run, RunStatus.FAILED, Reason(Why.NOBODY_ANSWERED))
    outbox.send(tx, [Start.of(schedule, run).post(NobodyAnswered(), follows=True)])


def reply(tx: Transaction, schedule: Schedule, run: Run, reply: KeptReply) -> Receipt:
    replies.keep(run, reply)
    state = run.state or {}
    if run.status is RunStatus.WAITING:
        run.state = state | {"answer": spelled_out(reply.text)}
        run.status = RunStatus.PENDING
        run.reason = None
        run.wake_at = tx.now
        return Receipt.RESUMED
    if run.status in ACTIVE_RUNS:
        return Receipt.STILL_WORKING
    if "messages" not in state.get("task", {}):
        return Receipt.KEPT
    return _follow_up(tx, schedule, run, reply)


def _follow_up(tx: Transaction, schedule: Schedule, earlier: Run, reply: KeptReply) -> Receipt:
    """A run of its own, with the earlier one's conversation and thread, but the rights of today."""
    options, state = schedule.definition.work_options, earlier.state or {}
    is_changed = earlier.audience != schedule.place or options is None or options.agent is None
    if is_changed or schedule.status is ScheduleStatus.DELETED or schedule.reason:
        return Receipt.CANNOT_FOLLOW_UP
    if endings.with_status(tx, schedule, ACTIVE_RUNS):
        return Receipt.OTHER_RUN_ACTIVE
    first = outbox.first_post(tx, earlier.id)
    task = {"messages": state["task"]["messages"], "seen": state["task"].get("seen", {})}
    carried = {"task": task, "named": state.get("named", "")}
    if "salt" in state:
        carried["salt"] = state["salt"]  # so that the conversation's stand-ins keep their meaning
    carried |= {"follow_up": spelled_out(reply.text), "posted": True}
    tx.add(
        Run(
            id=secrets.token_hex(6),
            schedule_id=earlier.schedule_id,
            venue=earlier.venue,
            audience=earlier.audience,
            trigger=Trigger.MANUAL,
            by=reply.by,
            thread=first.root if first else None,
            due_at=tx.now,
            wake_at=tx.now,
            state=carried,
        )
    )
    return Receipt.FOLLOWING_UP
