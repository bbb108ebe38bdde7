"""What Whenbot's database says has fallen due and will."""

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from itertools import islice, takewhile

from sqlmodel import select

from scheduler.model.reasons import Why, is_because
from scheduler.model.statuses import LIVE, RunStatus, ScheduleStatus
from scheduler.model.text import Mention, spans_of
from scheduler.schedules import occurrences
from scheduler.store.tables import Run, Schedule
from scheduler.tasks import replies
from scheduler.timing import Timing
from tests.dialogues.scripts import ZONE, wall_clock

_MOST_STARTS = 5000
_FAR = timedelta(days=3650)


@dataclass(frozen=True)
class Standing:
    """One schedule. A pause that has an end counts as a gap in its starts."""

    words: str
    kind: str
    to: tuple[str, ...]  # the names of its place and of any others whom it addresses
    is_paused: bool
    posted: frozenset[datetime]
    coming: frozenset[datetime]  # with snoozed runs
    dormant: frozenset[datetime]  # what a paused one would have if it went on
    is_done: bool
    answers: tuple[str, ...]
    is_live: bool = field(compare=False)
    timing: Timing = field(compare=False)

    @property
    def starts(self):
        return self.posted | self.coming | self.dormant


def read(db, chat, horizon):
    """Each schedule's standing, by its id."""
    with db.read() as tx:
        runs = defaultdict(list)
        for run in tx.exec(select(Run)):
            runs[run.schedule_id].append(run)
        end = horizon.replace(tzinfo=ZONE)
        return {
            row.id: _standing(tx, chat, row, runs[row.id], end) for row in tx.exec(select(Schedule)).all()
        }


def next_start(db, id):
    with db.read() as tx:
        runs = tx.exec(select(Run).filter_by(schedule_id=id, status=RunStatus.PENDING))
        snoozed = [run.due_at for run in runs]
        starts = occurrences.between(tx, tx.get_one(Schedule, id), tx.now, tx.now + _FAR, 1)
        return min([*snoozed, *starts], default=None)


def _standing(tx, chat, schedule, runs, end):
    definition = schedule.definition
    # With no start before the end, a later one tells a schedule that is put off from one that is over.
    starts = occurrences.between(tx, schedule, tx.now, end, _MOST_STARTS)
    if not starts:
        starts = occurrences.between(tx, schedule, end, end + _FAR, 1)
    is_paused = schedule.status is ScheduleStatus.PAUSED and schedule.wake_at is None
    dormant = []
    if is_paused:
        dormant = islice(takewhile(lambda at: at < end, definition.timing.starts(tx.now)), _MOST_STARTS)
    snoozed = [run.due_at for run in runs if run.status is RunStatus.PENDING]
    kept = replies.of_runs(tx, [run.id for run in runs])
    places = dict.fromkeys([definition.to.place, *definition.people])
    return Standing(
        words=_plain(chat, definition.task.text),
        kind=definition.kind,
        to=tuple(map(chat.name_of, places)),
        is_paused=is_paused,
        posted=_minutes(run.due_at for run in runs if run.started_at and run.status is not RunStatus.SKIPPED),
        coming=_minutes([*starts, *snoozed]),
        dormant=_minutes(dormant),
        is_done=any(is_because(run.reason, Why.DONE) for run in runs),
        answers=tuple(_plain(chat, reply.text) for run in runs for reply in kept[run.id]),
        is_live=schedule.status in LIVE,
        timing=definition.timing,
    )


def _minutes(moments):
    return frozenset(wall_clock(moment).replace(second=0, microsecond=0) for moment in moments)


def _plain(chat, text):
    spans = spans_of(text)
    return "".join(str(Mention(s.of, chat.name_of(s.of)) if isinstance(s, Mention) else s) for s in spans)
