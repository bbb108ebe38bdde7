"""Telling whoever sent a colleague a question or a reminder what came of it.

They are the person whom the colleague's post named, whoever owns the schedule by now.
"""

from dataclasses import dataclass, replace

from scheduler.model.notices import (
    Announcement,
    AnswerChanged,
    AnswerGiven,
    ColleagueDone,
    NoAnswerCame,
    Notice,
    QuestionAsked,
    ReminderDue,
)
from scheduler.model.principals import Address, Person
from scheduler.model.replies import KeptReply
from scheduler.model.text import Text, clip_spans, without_notifying
from scheduler.store import outbox
from scheduler.store.database import Transaction
from scheduler.store.outbox import NewDelivery
from scheduler.store.tables import Run
from scheduler.tasks.start import Start

_LONGEST_TITLE = 200


@dataclass(frozen=True)
class Asker:
    person: Person
    colleague: Person
    schedule_id: str
    title: Text
    posts_id: str

    def post(self, notice: Notice) -> NewDelivery:
        return NewDelivery(Address(self.person), notice, self.posts_id)


def naming_the_asker(start: Start, announcement: Announcement) -> Announcement:
    """Somebody's own snooze of a channel's reminder is no business of its owner's."""
    if isinstance(start.schedule.place, Person):
        return replace(announcement, told=announcement.sender)
    return announcement


def posts_id(run: Run) -> str:
    """What the asker's posts have in place of the run's id, as words under them, or a refusal, must not reach it."""
    return f"{run.snooze_of or run.id} asker"


def of(tx: Transaction, run: Run) -> Asker | None:
    post = outbox.first_like(tx, [run.id], ReminderDue, QuestionAsked)
    if post is None or not isinstance(post.place, Person):
        return None
    assert isinstance(post.notice, ReminderDue | QuestionAsked)
    said = post.notice.announcement
    if said.told is None:
        return None
    return Asker(said.told, post.place, run.schedule_id, clip_spans(said.text, _LONGEST_TITLE), posts_id(run))


def show_answer(tx: Transaction, run: Run, answer: KeptReply | None) -> None:
    """With None, the one that they were shown is withdrawn."""
    asker = of(tx, run)
    if asker is None:
        return
    earlier = outbox.first_like(tx, [asker.posts_id], AnswerGiven)
    given = AnswerGiven(
        schedule_id=asker.schedule_id,
        title=asker.title,
        by=answer.by if answer else asker.colleague,
        answer=without_notifying(answer.text) if answer else None,
    )
    if earlier is None:
        if answer:
            outbox.send(tx, [asker.post(given)])
    elif outbox.rewrite(tx, asker.post(given)):
        # Nobody notices an edit, and they may be relying on what they read.
        changed = AnswerChanged(
            schedule_id=asker.schedule_id, title=asker.title, by=given.by, is_withdrawn=answer is None
        )
        outbox.send(tx, [asker.post(changed)])


def show_done(tx: Transaction, run: Run, *, is_done: bool) -> None:
    """They get one message, which an undo and a second Done only edit."""
    asker = of(tx, run)
    if asker is None:
        return
    done = ColleagueDone(
        schedule_id=asker.schedule_id, title=asker.title, by=asker.colleague, is_done=is_done
    )
    earlier = outbox.first_like(tx, [asker.posts_id], ColleagueDone)
    if earlier:
        outbox.reword(tx, earlier, done)
    elif is_done:
        outbox.send(tx, [asker.post(done)])


def tell_of_silence(tx: Transaction, run: Run, days: int) -> None:
    """Once for each question."""
    asker = of(tx, run)
    if asker and outbox.first_like(tx, [asker.posts_id], NoAnswerCame) is None:
        silence = NoAnswerCame(
            schedule_id=asker.schedule_id, title=asker.title, by=asker.colleague, days=days
        )
        outbox.send(tx, [asker.post(silence)])
