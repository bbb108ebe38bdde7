"""A question: post it and wait for a reply, or collect replies until a deadline."""

from datetime import timedelta

from scheduler.model.definition import Question
from scheduler.model.notices import QuestionAsked, RepliesCollected
from scheduler.model.reasons import Reason, Why
from scheduler.model.replies import KeptReply
from scheduler.model.statuses import Receipt, RunStatus
from scheduler.runs import endings
from scheduler.store import outbox
from scheduler.store.database import Transaction
from scheduler.store.tables import Run, Schedule
from scheduler.tasks import replies
from scheduler.tasks.start import Opening, Start

PATIENCE = timedelta(days=30)


def opening(tx: Transaction, start: Start) -> Opening:
    schedule = start.schedule
    question = _question(schedule)
    deadline = tx.now + (timedelta(seconds=question.collect) if question.collect else PATIENCE)
    asked = QuestionAsked(
        announcement=start.announcement(tx, question),
        title=schedule.definition.title,
        deadline=start.moment(tx, deadline) if question.collect else None,
    )
    return Opening(RunStatus.WAITING, start.post(asked, opens=True), deadline)


def time_up(tx: Transaction, schedule: Schedule, run: Run) -> None:
    if not _question(schedule).collect:
        endings.finish(tx, run, RunStatus.CANCELLED, Reason(Why.NO_ANSWER, count=PATIENCE.days))
        return
    collected = RepliesCollected(schedule.definition.title, replies.summarise(run))
    run.status = RunStatus.RUNNING
    run.wake_at = None
    outbox.send(tx, [Start.of(schedule, run).post(collected, completes=True)])


def reply(tx: Transaction, schedule: Schedule, run: Run, reply: KeptReply) -> Receipt:
    if run.status is not RunStatus.WAITING:
        replies.keep(run, reply)
        return Receipt.KEPT
    if _question(schedule).collect:
        replies.keep(run, reply)
        return Receipt.COLLECTED
    replies.keep_as_answer(run, reply)
    endings.finish(tx, run, RunStatus.COMPLETED, Reason(Why.ANSWERED))
    return Receipt.ANSWERED


def _question(schedule: Schedule) -> Question:
    task = schedule.definition.task
    assert isinstance(task, Question)
    return task
