"""What a write changed, noted from the rows themselves, so that any change can be undone in the same way."""

from datetime import datetime
from enum import StrEnum, auto
from typing import Self

from pydantic import BaseModel
from sqlalchemy import event, inspect

from scheduler.model.overrides import Overrides
from scheduler.model.periods import Period
from scheduler.model.principals import Owner, Person
from scheduler.model.reasons import Reason
from scheduler.model.replies import KeptReply
from scheduler.model.rotations.covers import Covers
from scheduler.model.rotations.turns import LastTurn
from scheduler.model.statuses import ProposalStatus, RunStatus, ScheduleStatus
from scheduler.store.database import Transaction
from scheduler.store.tables import Absence, Participant, Proposal, Run, Schedule, StoredReply, UndoStep


class ScheduleState(BaseModel, frozen=True):
    owner: Owner
    stored: str
    status: ScheduleStatus
    reason: Reason | None
    resumes_at: datetime | None
    overrides: Overrides
    starts: int
    session: str | None
    turn: int | None = None  # None in a step from before turns were noted
    last_turn: LastTurn | None = None
    covers: Covers = ()

    @classmethod
    def of(cls, row: Schedule) -> Self:
        return cls.model_construct(
            owner=row.owner,
            stored=row.stored,
            status=row.status,
            reason=row.reason,
            resumes_at=row.wake_at if row.status is ScheduleStatus.PAUSED else None,
            overrides=row.overrides,
            starts=row.starts,
            session=row.session,
            turn=row.turn,
            last_turn=row.last_turn,
            covers=row.covers,
        )


class RunState(BaseModel, frozen=True):
    status: RunStatus
    reason: Reason | None
    due_at: datetime
    wake_at: datetime | None
    ended_at: datetime | None

    @classmethod
    def of(cls, row: Run) -> Self:
        return cls.model_construct(**{name: getattr(row, name) for name in cls.model_fields})


class ScheduleEffect(BaseModel, frozen=True):
    id: str
    before: ScheduleState | None  # None if it was made
    after: ScheduleState


class RunEffect(BaseModel, frozen=True):
    id: str
    schedule_id: str
    before: RunState | None
    after: RunState


class ReplyEffect(BaseModel, frozen=True):
    id: int
    run_id: str
    schedule_id: str
    before: KeptReply | None
    after: KeptReply


class MarkEffect(BaseModel, frozen=True):
    """One person marked a channel's reminder done."""

    key: str  # the `run_id` of their `Participant` row
    schedule_id: str
    person: Person


class AbsenceEffect(BaseModel, frozen=True):
    id: str
    before: Period | None
    after: Period | None


class Final(StrEnum):
    """Why a change cannot be taken back."""

    WORK_BEGUN = auto()
    OF_ITS_KIND = auto()


class Effects(BaseModel, frozen=True):
    schedules: tuple[ScheduleEffect, ...] = ()
    runs: tuple[RunEffect, ...] = ()
    replies: tuple[ReplyEffect, ...] = ()
    marks: tuple[MarkEffect, ...] = ()
    absences: tuple[AbsenceEffect, ...] = ()
    proposal_ids: tuple[str, ...] = ()  # that were approved
    responded_to: str | None = None  # the run whose post lost its buttons
    final: Final | None = None


class Journal:
    """Notes each row as a transaction first reads it. Begin it before anything else is read."""

    def __init__(self, tx: Transaction) -> None:
        self._tx = tx
        self._schedules: list[tuple[Schedule, ScheduleState]] = []
        self._runs: list[tuple[Run, RunState | None]] = []
        self._replies: list[tuple[StoredReply, KeptReply | None]] = []
        self._new_participants: list[Participant] = []
        self._absences: list[tuple[Absence, Period | None]] = []
        self._open_proposals: list[Proposal] = []
        self.has_undone = False
        event.listen(tx, "loaded_as_persistent", self._loaded)
        event.listen(tx, "transient_to_pending", self._added)

    def effects(self) -> Effects:
        tx = self._tx
        made_ids = set(tx.new_schedule_ids)
        schedules = [
            ScheduleEffect(id=row.id, before=before, after=ScheduleState.of(row))
            for row, before in self._schedules
            if row.id not in made_ids and before != ScheduleState.of(row)
        ]
        for id in sorted(made_ids):
            schedules.append(
                ScheduleEffect(id=id, before=None, after=ScheduleState.of(tx.get_one(Schedule, id)))
            )
        runs = [
            RunEffect(id=row.id, schedule_id=row.schedule_id, before=before, after=RunState.of(row))
            for row, before in self._runs
            if row.schedule_id not in made_ids and before != RunState.of(row)
        ]
        absences = [
            AbsenceEffect(id=row.id, before=before, after=_period_of(row))
            for row, before in self._absences
            if before != _period_of(row)
        ]
        return Effects(
            schedules=tuple(schedules),
            runs=tuple(runs),
            replies=self._reply_effects(),
            marks=self._mark_effects(),
            absences=tuple(absences),
            proposal_ids=tuple(
                row.id for row in self._open_proposals if row.status is ProposalStatus.APPROVED
            ),
            final=self._final(runs),
        )

    def _reply_effects(self) -> tuple[ReplyEffect, ...]:
        changed = [(row, before) for row, before in self._replies if before != row.kept]
        if changed:
            self._tx.flush()  # which gives a new one its id
        return tuple(
            ReplyEffect(
                id=row.id,
                run_id=row.run_id,
                schedule_id=self._tx.get_one(Run, row.run_id).schedule_id,
                before=before,
                after=row.kept,
            )
            for row, before in changed
            if row.id
        )

    def _mark_effects(self) -> tuple[MarkEffect, ...]:
        schedule_ids = {row.id: row.schedule_id for row, _ in self._runs}
        marks = (
            MarkEffect(
                key=row.run_id, schedule_id=schedule_ids.get(row.run_id, row.run_id), person=row.person
            )
            for row in self._new_participants
        )
        return tuple(one for one in marks if not self._tx.get_one(Schedule, one.schedule_id).definition.team)

    def _final(self, runs: list[RunEffect]) -> Final | None:
        for run in runs:
            was_set_going = run.after.status is RunStatus.PENDING and (
                run.before is None or run.before.status is RunStatus.WAITING
            )
            if was_set_going and self._tx.get_one(Schedule, run.schedule_id).is_work:
                return Final.WORK_BEGUN
        if any(row.owner != before.owner for row, before in self._schedules):
            return Final.OF_ITS_KIND
        return None

    def _loaded(self, _: Transaction, row: object) -> None:
        match row:
            case Schedule():
                self._schedules.append((row, ScheduleState.of(row)))
            case Run():
                self._runs.append((row, RunState.of(row)))
            case Absence():
                self._absences.append((row, row.period))
            case StoredReply():
                self._replies.append((row, row.kept))
            case Proposal(status=ProposalStatus.OPEN):
                self._open_proposals.append(row)
            case UndoStep():
                self.has_undone = True

    def _added(self, _: Transaction, row: object) -> None:
        match row:
            case Run():
                self._runs.append((row, None))
            case StoredReply():
                self._replies.append((row, None))
            case Participant():
                self._new_participants.append(row)
            case Absence():
                self._absences.append((row, None))


def _period_of(absence: Absence) -> Period | None:
    return None if inspect(absence, raiseerr=True).deleted else absence.period
