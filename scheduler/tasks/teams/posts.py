"""What one member is sent."""

from dataclasses import replace
from datetime import datetime

from scheduler.model.definition import Kind, PostingTask
from scheduler.model.notices import (
    Announcement,
    MemberAsked,
    MemberReminded,
    MemberThanked,
    Moment,
    Notice,
    ReminderDue,
)
from scheduler.model.principals import Address, Person, Place
from scheduler.model.reasons import Why, is_because
from scheduler.model.teams import Answers, Member
from scheduler.model.text import Text, lines_of
from scheduler.store.database import Transaction
from scheduler.store.outbox import NewDelivery
from scheduler.store.tables import Run, Schedule
from scheduler.tasks.reminder import MAX_NAGS
from scheduler.tasks.start import Start
from scheduler.tasks.teams.timetable import Timetable, ends_once_answered


def questions_of(schedule: Schedule, run: Run) -> list[Text]:
    """A run keeps them as its output, so an edit cannot put an answer under another question."""
    return lines_of(run.output) if schedule.definition.kind is Kind.STANDUP else [run.output]


def next_question(questions: list[Text], answers: Answers) -> int | None:
    answered = {answer.question for answer in answers}
    return next((number for number in range(len(questions)) if number not in answered), None)


def is_summed_up(run: Run) -> bool:
    return is_because(run.reason, Why.SUMMED_UP)


class Posts:
    def __init__(self, tx: Transaction, schedule: Schedule, run: Run, timetable: Timetable) -> None:
        self._now, self._schedule, self._run, self._timetable = tx.now, schedule, run, timetable
        self._signature = replace(Start.of(schedule, run).signature(tx), was_due=None)
        self._called = Start.of(schedule, run).called(tx)
        self.questions = questions_of(schedule, run)

    def question(self, member: Member, number: int, *, is_nudge: bool = False) -> MemberAsked:
        definition = self._schedule.definition
        return MemberAsked(
            announcement=self._announcement(member, self.questions[number]),
            name=definition.name,
            question=number,
            questions=len(self.questions),
            readers=self._readers(member),
            deadline=self._deadline_for(member),
            is_nudge=is_nudge,
        )

    def reminder(self, member: Member, *, repeat: int = 0, was_due: datetime | None = None) -> MemberReminded:
        announcement = self._announcement(member, self._schedule.definition.shown_text)
        if was_due:
            signature = replace(announcement.signature, was_due=self._moment(member, was_due))
            announcement = replace(announcement, signature=signature)
        due = ReminderDue(
            replace(announcement, may_stop=False), repeat=(repeat, MAX_NAGS) if repeat else None
        )
        return MemberReminded(due, may_leave=announcement.may_stop)

    def thanks(self, member: Member) -> MemberThanked:
        return MemberThanked(
            run_id=self._run.id,
            questions=tuple(self.questions),
            readers=self._readers(member),
            deadline=self._deadline_for(member),
            may_come_sooner=ends_once_answered(self._schedule.definition),
        )

    def delivery(self, member: Member, notice: Notice, thread: str | None = None) -> NewDelivery:
        return NewDelivery(Address(member.person, thread), notice, self._run.id, self._schedule.owner)

    def _readers(self, member: Member) -> Place | None:
        return None if self._run.audience == member.person else self._run.audience

    def _told(self, member: Member) -> Person | None:
        readers = self._readers(member)
        return readers if isinstance(readers, Person) else None

    def _deadline_for(self, member: Member) -> Moment | None:
        return None if is_summed_up(self._run) else self._moment(member, self._timetable.deadline)

    def _announcement(self, member: Member, text: Text) -> Announcement:
        definition, owner = self._schedule.definition, self._schedule.owner
        assert isinstance(definition.task, PostingTask)
        return Announcement(
            self._run.id,
            text,
            definition.task.link,
            self._signature,
            sender=owner if isinstance(owner, Person) and owner != member.person else None,
            told=self._told(member),
            may_stop=definition.timing.recurring,
            called=self._called,
        )

    def _moment(self, member: Member, at: datetime) -> Moment:
        return Moment(at, self._timetable.zone_of(member), self._now)
