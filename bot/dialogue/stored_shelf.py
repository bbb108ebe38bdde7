"""The table's shelf, read from rows as it is needed."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from functools import cached_property, lru_cache

from sqlalchemy import select
from sqlmodel import col
from sqlmodel import select as select_rows

from bot.asking import rights
from bot.asking.agenda import due
from bot.asking.context import RequestContext
from bot.boundary.spans import as_words
from bot.dialogue.table.shelf import Known, Snoozed
from nlp.utterances.finding.names import Names
from scheduler.clock.starts import snooze_id
from scheduler.model.definition import Kind
from scheduler.model.periods import Period, day_of
from scheduler.model.principals import Person
from scheduler.model.statuses import CALLED_OFF, LIVE, ScheduleStatus
from scheduler.schedules import copies, occurrences, snoozes, unposted
from scheduler.store.tables import Run, Schedule
from scheduler.timing import Once, Timing

_MOST_HELD, _MOST_SENT = 10, 50
_FIRED_AHEAD = timedelta(minutes=1)
_IS_LIVE = col(Schedule.status).in_(LIVE)
# Named one by one, as an index cannot serve NOT IN.
IS_OVER = col(Schedule.status).in_([status for status in ScheduleStatus if status not in LIVE])


@lru_cache(maxsize=16)
def _names(words_by_id: tuple[tuple[str, str], ...]) -> Names:
    """Its indexes take a while to build, and the words seldom change between two sentences."""
    return Names(words_by_id)


class StoredShelf:
    def __init__(self, context: RequestContext, in_view: Collection[str]) -> None:
        """`in_view` holds the ids of schedules that can be named though they may be over."""
        self._context, self._in_view = context, in_view

    @cached_property
    def names(self) -> Names:
        """Most sentences need only the words, which are far quicker to read than whole rows."""
        theirs = select(col(Schedule.id), col(Schedule.words)).where(rights.their_business(self._context))
        may_yet_come = unposted.OWES_ITS_LAST | snoozes.is_only_snoozed(self._context.me)
        over = theirs.where(col(Schedule.id).in_(self._in_view) | may_yet_come, IS_OVER)
        both = theirs.where(_IS_LIVE).union_all(over)
        words: dict[str, str] = dict(self._context.rows.connection().execute(both).all())
        others = (self._row(id) for id in self._in_view if id not in words)
        return _names((*words.items(), *((row.id, row.words) for row in others if row)))

    @cached_property
    def next_starts(self) -> Mapping[str, datetime | None]:
        theirs = rights.their_business(self._context)
        live = select(col(Schedule.id), col(Schedule.next_at)).where(theirs, _IS_LIVE)
        snoozed = select(col(Schedule.id), col(Run.wake_at)).where(
            theirs,
            col(Schedule.status) == ScheduleStatus.EXPIRED,
            col(Run.schedule_id) == Schedule.id,
            snoozes.is_for(self._context.me),
        )
        return dict(self._context.rows.connection().execute(live.union_all(snoozed)).all())

    @cached_property
    def snoozed(self) -> Sequence[Snoozed]:
        context = self._context
        query = select_rows(Run).where(Run.schedule_id == Schedule.id, rights.their_business(context))
        to_come = context.rows.exec(query.where(snoozes.is_for(context.me))).all()
        in_order = sorted(to_come, key=lambda run: run.due_at)
        return [self._as_snoozed(run, run.snooze_of) for run in in_order if run.snooze_of]

    def _as_snoozed(self, snooze: Run, first: str) -> Snoozed:
        later = self._context.rows.exec(
            select_rows(Run).filter_by(schedule_id=snooze.schedule_id, snooze_of=first)
        )
        posted = (run.id for run in later if snooze_id(run, self._context.me) == snooze.id)
        return Snoozed(
            schedule_id=snooze.schedule_id,
            run_id=next(posted, first),
            first_run_id=first,
            until=snooze.wake_at or snooze.due_at,
        )

    def sent_to_colleagues(self) -> list[str]:
        me = self._context.me
        theirs = select_rows(Schedule).filter_by(workspace=self._context.asker.workspace, owner=me)
        elsewhere = theirs.where(Schedule.place != me, Schedule.status != ScheduleStatus.DELETED)
        newest = self._context.rows.exec(
            elsewhere.order_by(col(Schedule.created_at).desc()).limit(_MOST_SENT)
        )
        to_a_person = (row for row in newest if isinstance(row.place, Person) and row.is_readable)
        return [row.id for row in to_a_person if not (row.is_work or row.definition.team)]

    def todays_reminder(self, id: str) -> str | None:
        context, known = self._context, self.get(id)
        if known is None or known.kind is not Kind.REMINDER:
            return None
        today = day_of(context.now, context.asker.language.zone)
        theirs = select_rows(Run.id).filter_by(schedule_id=id, audience=context.me, snooze_of=None)
        came = theirs.where(
            col(Run.due_at).between(today.first, context.now + _FIRED_AHEAD),
            col(Run.status).not_in(CALLED_OFF),
        )
        return context.rows.exec(came.order_by(col(Run.due_at).desc()).limit(1)).first()

    def get(self, id: str) -> Known | None:
        row = self._row(id)
        if row is None:
            return None
        if not row.is_readable:
            return Known(id=id, status=row.status, kind=None, timing=None)
        definition = row.definition
        task = as_words(definition.task.text)
        known = Known(
            id=id,
            status=row.status,
            kind=definition.kind,
            timing=definition.timing,
            task=task,
            event=definition.event,
            is_a_rotation=bool(row.in_turn),
        )
        if snoozed := self._only_snooze(row):
            timing = Timing(self._context.asker.language.zone, Once(snoozed.until))
            return replace(known, status=ScheduleStatus.ACTIVE, timing=timing, snoozed=snoozed)
        return known

    def starts(self, id: str, period: Period, most: int) -> list[datetime]:
        row = self._row(id)
        if row is None or not row.is_readable:
            return []
        if snoozed := self._only_snooze(row):
            return [snoozed.until] if snoozed.until in period else []
        unfired = copies.as_if_unfired(row, self._owed.get(id, ()))
        return occurrences.between(self._context.rows, unfired, period.first, period.end, most)

    def held_back(self, id: str, period: Period) -> list[datetime]:
        row = self._row(id)
        if row is None or not row.is_readable:
            return []
        return [
            one.at
            for one in occurrences.held_back(self._context.rows, row, period.first, period.end, _MOST_HELD)
        ]

    def due_in(self, periods: Sequence[Period], most: int) -> list[str]:
        return [schedule.id for _, schedule in due.due_in(self._context, periods, most)]

    @cached_property
    def _owed(self) -> dict[str, list[datetime]]:
        return unposted.starts_by_id(self._context.rows, rights.their_business(self._context))

    def _only_snooze(self, row: Schedule) -> Snoozed | None:
        if row.status is not ScheduleStatus.EXPIRED:
            return None
        return next((one for one in self.snoozed if one.schedule_id == row.id), None)

    def _row(self, id: str) -> Schedule | None:
        row = self._context.rows.get(Schedule, id) if id else None
        return row if row and rights.may_see(self._context, row) else None
