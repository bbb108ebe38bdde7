"""A question: post it and wait for a reply, or collect replies until a deadline."""

from dataclasses import replace
from datetime import timedelta

from scheduler.model.definition import Question
from scheduler.model.notices import QuestionAsked, RepliesCollected
from scheduler.model.principals import Address, Channel
from scheduler.model.reasons import Reason, Why, is_because
from scheduler.model.replies import KeptReply
from scheduler.model.statuses import Receipt, RunStatus
from scheduler.model.text import Text, joined, without_notifying
from scheduler.runs import endings
from scheduler.store import outbox
from scheduler.store.database import Transaction
from scheduler.store.outbox import NewDelivery
from scheduler.store.tables import Delivery, Run, Schedule
from scheduler.tasks import askers, replies
from scheduler.tasks.start import Opening, Start

PATIENCE = timedelta(days=30)
# Whoever has asked a colleague hears after this long that no answer has come.
_SILENCE = timedelta(days=1)


def opening(tx: Transaction, start: Start) -> Opening:
    schedule = start.schedule
    question = _question(schedule)
    deadline = tx.now + (timedelta(seconds=question.collect) if question.collect else PATIENCE)
    asked = QuestionAsked(
        announcement=askers.naming_the_asker(start, start.announcement(tx, question)),
        title=schedule.definition.title,
        deadline=start.moment(tx, deadline) if question.collect else None,
        is_in_channel=isinstance(start.destination, Channel),
    )
    wake_at = tx.now + _SILENCE if asked.announcement.told and not question.collect else deadline
    return Opening(RunStatus.WAITING, start.post(asked, opens=True), wake_at)


def time_up(tx: Transaction, schedule: Schedule, run: Run) -> None:
    if not _question(schedule).collect:
        _wait_on_or_give_up(tx, run)
        return
    replies.put_all_in_output(tx, run)
    collected = RepliesCollected(schedule.definition.title, _sum_up(tx, run))
    if asker := askers.of(tx, run):
        endings.finish(tx, run, RunStatus.COMPLETED)
        outbox.send(tx, [asker.post(collected)])
    else:
        run.status, run.wake_at = RunStatus.RUNNING, None
        outbox.send(tx, [Start.of(schedule, run).post(collected, completes=True)])


def reply(tx: Transaction, schedule: Schedule, run: Run, reply: KeptReply) -> Receipt:
    if run.status is RunStatus.WAITING and _question(schedule).collect:
        replies.keep(tx, run, reply)
        return Receipt.COLLECTED
    if run.status is RunStatus.WAITING or _still_owes_an_answer(tx, run):
        endings.finish(tx, run, RunStatus.COMPLETED, Reason(Why.ANSWERED))
    elif summary_post(tx, run) is None:
        replies.keep(tx, run, reply)
        return Receipt.KEPT
    replies.keep(tx, run, replace(reply, in_output=True))
    return follow_replies(tx, schedule, run)


def follow_replies(tx: Transaction, schedule: Schedule, run: Run) -> Receipt:
    """A reply that is in the output has come, changed or gone. All that shows it follows."""
    if run.status is RunStatus.WAITING:
        run.output = schedule.definition.task.text
        askers.show_answer(tx, run, None)
        return Receipt.KEPT
    if is_because(run.reason, Why.ANSWERED):
        answer = next(iter(replies.in_output(tx, run)), None)
        run.output = answer.text if answer else ""
        askers.show_answer(tx, run, answer)
        return Receipt.ANSWERED
    summary, post = _sum_up(tx, run), summary_post(tx, run)
    if post is None:
        return Receipt.KEPT
    assert isinstance(post.notice, RepliesCollected)
    collected = RepliesCollected(post.notice.title, summary)
    outbox.rewrite(tx, NewDelivery(Address(post.place, post.thread), collected, post.run_id, post.owner))
    return Receipt.IN_SUMMARY


def summary_post(tx: Transaction, run: Run) -> Delivery | None:
    """The first part of its summary, in its own conversation or the asker's."""
    if run.status is RunStatus.WAITING:
        return None
    return outbox.first_like(tx, [run.id, askers.posts_id(run)], RepliesCollected)


def _wait_on_or_give_up(tx: Transaction, run: Run) -> None:
    asked_at = run.started_at or run.due_at
    askers.tell_of_silence(tx, run, max(1, (tx.now - asked_at).days))
    if tx.now < asked_at + PATIENCE and askers.of(tx, run):
        run.wake_at = asked_at + PATIENCE
    else:
        endings.finish(tx, run, RunStatus.CANCELLED, Reason(Why.NO_ANSWER, count=PATIENCE.days))


def _still_owes_an_answer(tx: Transaction, run: Run) -> bool:
    """To a colleague, as none came in time, or the one that came was deleted."""
    if not is_because(run.reason, Why.ANSWERED, Why.NO_ANSWER):
        return False
    return askers.of(tx, run) is not None and not replies.in_output(tx, run)


def _sum_up(tx: Transaction, run: Run) -> Text:
    """Make the replies the run's output. Gives them for a post, which notifies only their authors."""
    counted = replies.in_output(tx, run)
    run.output = joined((replies.line(one, one.text) for one in counted), "\n")
    return joined((replies.line(one, without_notifying(one.text)) for one in counted), "\n")


def _question(schedule: Schedule) -> Question:
    task = schedule.definition.task
    assert isinstance(task, Question)
    return task
