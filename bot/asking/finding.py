"""From an id or a few words to a schedule or a run. Nothing is found that the asker may not see."""

import re
from collections.abc import Collection
from dataclasses import dataclass

from sqlalchemy import ColumnElement
from sqlmodel import col, select

from bot.asking import rights, sight
from bot.asking.context import RequestContext
from bot.boundary.problems import Cause, Refused
from scheduler.model.definition import Kind
from scheduler.model.principals import Person
from scheduler.model.reasons import ChangeKind
from scheduler.model.statuses import LIVE, ScheduleStatus
from scheduler.schedules import rotations
from scheduler.store.database import Transaction
from scheduler.store.tables import Revision, Run, Schedule
from scheduler.timing import describe

MAX_CHOICES = 8
_SEARCHED = 200
_MOST_OVER = 3
_ID = re.compile(r"[a-z]\d[a-z\d]{6}")
_POINTERS = {"this", "it", "that", "these"}
_NOUNS = {"reminder", "reminders", "schedule", "question", "task", "job", "one", "watch"}
_SMALL_WORDS = {
    "the",
    "my",
    "our",
    "a",
    "an",
    "about",
    "to",
    "for",
    "of",
    "called",
    "named",
    "next",
    "last",
    "page",
}


@dataclass
class SeveralMatch(Exception):
    schedules: list[Schedule]


def is_an_id(word: str) -> bool:
    return _ID.fullmatch(word) is not None


def matches(context: RequestContext, which: str) -> list[Schedule]:
    """A hidden schedule is treated like one that does not exist."""
    words = _words(which)
    telling = _telling(words)
    if len(telling) == 1 and is_an_id(telling[0]):
        schedule = context.rows.get(Schedule, telling[0])
        if schedule and rights.may_see(context, schedule):
            return [schedule]
    found = _by_task(context, telling, LIVE, _SEARCHED)
    if not found and telling and _NOUNS & set(words):
        found = _by_time(context, telling)
    return found or _by_task(context, telling, [ScheduleStatus.EXPIRED], MAX_CHOICES + 1)


def to_see(context: RequestContext, which: str, prefer: Collection[ScheduleStatus] = LIVE) -> Schedule:
    """Of several that match, only those with a preferred status count, if there are any."""
    found = matches(context, which)
    if not found:
        raise Refused(Cause.NO_SUCH_SCHEDULE)
    found = [schedule for schedule in found if schedule.status in prefer] or found
    found = [schedule for schedule in found if _is_named(schedule, which)] or found
    if len(found) > 1:
        raise SeveralMatch(found)
    return found[0]


def to_look_at(context: RequestContext, which: str) -> Schedule:
    """Words that fit nothing of their own may name a schedule of one of their channels. A change needs its id."""
    found = [] if matches(context, which) else farther_off(context, which)
    if len(found) > 1:
        raise SeveralMatch(found)
    return found[0] if found else to_see(context, which)


def that_are_over(context: RequestContext, which: str) -> list[Schedule]:
    """The newest few with those words that have had their last start, or were deleted."""
    telling = _telling(_words(which))
    over = [ScheduleStatus.EXPIRED, ScheduleStatus.DELETED]
    return _by_task(context, telling, over, _SEARCHED)[:_MOST_OVER] if telling else []


def farther_off(context: RequestContext, which: str) -> list[Schedule]:
    """The live schedules with those words, among all that the person may see."""
    telling = _telling(_words(which))
    if not telling or not context.service.abilities.channels:
        return []
    return _by_task(context, telling, LIVE, _SEARCHED, sight.within_sight(context))


def to_change(context: RequestContext, which: str, prefer: Collection[ScheduleStatus] = LIVE) -> Schedule:
    schedule = to_see(context, which, prefer)
    if not rights.may_change(context.asker, schedule):
        if schedule.is_readable and schedule.definition.team and schedule.reason is None:
            raise Refused(Cause.ONLY_A_MEMBER, id=schedule.id)
        raise Refused(Cause.NOT_OWNER, about=schedule.reason, id=schedule.id)
    if schedule.status is ScheduleStatus.DELETED:
        raise Refused(Cause.WAS_DELETED, id=schedule.id)
    return schedule


def to_edit(context: RequestContext, which: str) -> Schedule:
    schedule = to_change(context, which)
    check_readable(schedule)
    if not rights.may_edit(context.asker, schedule):
        raise Refused(Cause.ADOPT_FIRST if schedule.is_work else Cause.ADOPT_TEAM_FIRST, id=schedule.id)
    return schedule


def to_restore(context: RequestContext, id: str) -> Schedule:
    """What a recipient has stopped, or an admin has deleted, is not for its owner to bring back."""
    schedule = to_see(context, id)
    check_readable(schedule)
    if schedule.status is not ScheduleStatus.DELETED:
        raise Refused(Cause.NOT_DELETED)
    deletions = select(Revision).filter_by(schedule_id=schedule.id, kind=ChangeKind.DELETED)
    last = context.rows.exec(deletions.order_by(col(Revision.id).desc()).limit(1)).first()
    if schedule.owner != context.me or (last and last.by != context.me):
        raise Refused(Cause.NOT_YOURS_TO_RESTORE)
    return schedule


def check_readable(schedule: Schedule) -> None:
    if not schedule.is_readable:
        raise Refused(Cause.UNREADABLE)


def run_to_see(context: RequestContext, id: str) -> tuple[Schedule, Run]:
    query = select(Run, Schedule).where(Run.id == id, Schedule.id == Run.schedule_id)
    run, schedule = context.rows.exec(query).first() or (None, None)
    if not (
        run and schedule and (_came_to_them(context, schedule, run) or rights.may_see(context, schedule))
    ):
        raise Refused(Cause.NO_SUCH_RUN)
    return schedule, run


def again(tx: Transaction, seen: Schedule) -> Schedule:
    """The same schedule inside the write, provided that what gave the asker their rights still holds."""
    schedule = tx.get(Schedule, seen.id)
    if schedule is None or (schedule.owner, schedule.stored) != (seen.owner, seen.stored):
        raise Refused(Cause.CHANGED_MEANWHILE)
    if schedule.status is ScheduleStatus.DELETED and seen.status is not ScheduleStatus.DELETED:
        raise Refused(Cause.WAS_DELETED, id=schedule.id)
    return schedule


def _came_to_them(context: RequestContext, schedule: Schedule, run: Run) -> bool:
    """By direct message, as a snooze or as a turn that they covered."""
    addressees = [run.addressee]
    if schedule.in_turn and schedule.is_readable and schedule.definition.kind is Kind.REMINDER:
        addressees.append(rotations.turn_of(schedule, run, context.now).person)  # who gets its repeats
    return context.me == run.private_to or (context.me in addressees and isinstance(run.audience, Person))


def _is_named(schedule: Schedule, which: str) -> bool:
    """Whether those words are just the name that somebody gave it."""
    name = schedule.definition.name if schedule.is_readable else None
    return bool(name) and _words(str(name)) == _words(which)


def _words(which: str) -> list[str]:
    return re.findall(r"\w+", re.sub(r"['’]s\b", "", which.casefold()))


def _telling(words: list[str]) -> list[str]:
    return [word for word in words if word not in _NOUNS | _POINTERS | _SMALL_WORDS]


def _by_task(
    context: RequestContext,
    words: list[str],
    statuses: Collection[ScheduleStatus],
    most: int,
    among: ColumnElement[bool] | None = None,
) -> list[Schedule]:
    """Whole words first, so that "Sam" is not Samantha. A number is only ever whole."""
    among = rights.their_business(context) if among is None else among
    query = select(Schedule).where(among, col(Schedule.status).in_(statuses))
    query = query.where(*(col(Schedule.words).contains(_stem(word), autoescape=True) for word in words))
    candidates = context.rows.exec(query.order_by(col(Schedule.created_at).desc()).limit(most)).all()
    for pattern_for in (_whole, _begun):
        found = [one for one in candidates if all(re.search(pattern_for(word), one.words) for word in words)]
        if found:
            return found
    return []


def _by_time(context: RequestContext, words: list[str]) -> list[Schedule]:
    """ "The Friday reminder" names a time, not a task."""
    query = select(Schedule).where(rights.their_business(context), col(Schedule.status).in_(LIVE))
    found = []
    for schedule in context.rows.exec(query.limit(_SEARCHED)).all():
        if schedule.is_readable:
            told = f"{schedule.words} {describe(schedule.definition.timing, context.now)}".casefold()
            told = re.sub(r"(\d+)(?::00)? ([ap]m)", r"\g<0> \1\2", told)  # "3:00 pm" is also "3pm"
            if all(re.search(rf"\b{word}", told) for word in words):
                found.append(schedule)
    return found


def _whole(word: str) -> str:
    return rf"(?<![a-z\d]){_stem(word)}s?(?![a-z\d])"


def _begun(word: str) -> str:
    return _whole(word) if word.isdecimal() else rf"(?<![a-z]){_stem(word)}"


def _stem(word: str) -> str:
    return word.removesuffix("s") if len(word) > 3 else word
