"""The table's shelf, read from rows as it is needed."""

from collections.abc import Collection, Mapping, Sequence
from datetime import datetime
from functools import cached_property

from sqlmodel import col, select

from bot.asking import due, rights
from bot.asking.context import RequestContext
from bot.boundary.spans import as_words
from bot.dialogue.table.shelf import Known
from nlp.utterances.names import Names
from scheduler.model.periods import Period
from scheduler.model.statuses import LIVE
from scheduler.schedules import occurrences
from scheduler.store.tables import Schedule

_MOST_HELD = 10


class StoredShelf:
    def __init__(self, context: RequestContext, in_view: Collection[str]) -> None:
        """`in_view` holds the ids of schedules that can be named though they may be over."""
        self._context, self._in_view = context, in_view

    @cached_property
    def _live(self) -> Sequence[tuple[str, str, datetime | None]]:
        query = select(Schedule.id, Schedule.words, Schedule.next_at)
        return self._context.rows.exec(
            query.where(rights.their_business(self._context), col(Schedule.status).in_(LIVE))
        ).all()

    @cached_property
    def names(self) -> Names:
        over = (self._row(id) for id in self._in_view if id not in self.next_starts)
        return Names(
            [*((id, words) for id, words, _ in self._live), *((row.id, row.words) for row in over if row)]
        )

    @cached_property
    def next_starts(self) -> Mapping[str, datetime | None]:
        return {id: at for id, _, at in self._live}

    def get(self, id: str) -> Known | None:
        row = self._row(id)
        if row is None:
            return None
        if not row.is_readable:
            return Known(id=id, status=row.status, kind=None, timing=None)
        definition = row.definition
        task = as_words(definition.task.text)
        return Known(id=id, status=row.status, kind=definition.kind, timing=definition.timing, task=task)

    def starts(self, id: str, period: Period, most: int) -> list[datetime]:
        row = self._row(id)
        if row is None or not row.is_readable:
            return []
        return occurrences.between(self._context.rows, row, period.first, period.end, most)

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

    def _row(self, id: str) -> Schedule | None:
        row = self._context.rows.get(Schedule, id)
        return row if row and rights.may_see(self._context, row) else None
