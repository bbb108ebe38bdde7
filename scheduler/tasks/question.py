"""A question: post it and wait for a reply, or collect replies until a deadline."""

from datetime import timedelta

from scheduler.model.definition import TERMINAL
from scheduler.model.message import Message, mention
from scheduler.runs import endings
from scheduler.store import outbox
from scheduler.store.database import Transaction
from scheduler.store.tables import Run, Schedule
from scheduler.tasks.start import Opening, Start, keep_reply
from scheduler.timing import say_time

PATIENCE = timedelta(days=30)


def opening(tx: Transaction, start: Start) -> Opening:
    definition = start.schedule.definition
    deadline = tx.now + (timedelta(seconds=definition.collect) if definition.collect else PATIENCE)
    message = start.announce(tx, "❓", "Question", (start.button("Answer", "answer", asks=definition.title),))
    how = "type your answer" if definition.to == TERMINAL else "reply in the thread"
    by = f" by {say_time(deadline, definition.timing.zone, tx.now)}" if definition.collect else ""
    return Opening("waiting", start.post(message.but(note=f"{message.note} · {how}{by}")), deadline)


def time_up(tx: Transaction, schedule: Schedule, run: Run) -> None:
    if not schedule.definition.collect:
        endings.finish(tx, run, "cancelled", f"no answer in {PATIENCE.days} days")
        return
    replies = run.replies or []
    run.output = summary(replies)
    message = Message(
        title=f"Replies to: {schedule.definition.title}",
        text=run.output or "Nobody replied.",
        live=tuple(mention(reply["by"]) for reply in replies),
    )
    run.sqlmodel_update({"status": "running", "wake_at": None})
    outbox.send(tx, [Start.of(schedule, run).post(message, completes=True)])


def summary(replies: list[dict[str, str]]) -> str:
    return "\n".join(f"{mention(reply['by'])}: {reply['text']}" for reply in replies)


def reply(tx: Transaction, schedule: Schedule, run: Run, by: str, text: str) -> str:
    keep_reply(tx, run, by, text)
    if run.status != "waiting":
        return ""
    if schedule.definition.collect:
        return "Noted. I'll post the replies together at the deadline."
    run.output = text
    endings.finish(tx, run, "completed", "answered")
    return "Thanks, I've kept your answer."
