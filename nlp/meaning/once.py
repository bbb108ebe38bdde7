"""Fields that name one moment, or a few, as a timing."""

from datetime import UTC, date, datetime, timedelta

from nlp.pieces.fields import DAY_KEYS, clashes
from nlp.pieces.values import DAY, HOUR, NO_LENGTH, Clock, Fields, Length, length
from nlp.reading import Choice, Unclear
from scheduler.timing import Calendar, Days, Once, Slot, Timing, say_time

from .conflicts import refuse_conflicts
from .days import find_day, shift, workdays_of
from .hours import NOON, note_bare, readings, settle, times_of_day
from .resolver import Resolver, say_seconds, seconds_of, time_of

_LOOSE = {"said_on", "bare_length", "unitless"}


def once(fields: Fields, resolver: Resolver) -> Timing:
    _refuse_bounds(fields)
    found: set[datetime] = set()
    for slot in (fields, *fields.get("other_slots", ())):
        for one in _each(slot):
            found.update(moments_of(one, resolver))
    moments = sorted(found)
    if moments[0] <= resolver.now:
        raise _passed(moments[0], resolver)
    if len(moments) == 1:
        return Timing(resolver.zone, Once(moments[0]))
    # A few moments are a calendar that is open just long enough.
    local = [moment.astimezone(resolver.tz) for moment in moments]
    length = (local[-1].date() - local[0].date()).days
    if length > 364:
        raise Unclear("Those dates are too far apart for one schedule. Which one do you want first?")
    slots: dict[Days, list[int]] = {}
    for at in local:
        days = Days(weekdays=(at.weekday(),)) if length < 7 else Days(monthdays=(at.day,), months=(at.month,))
        slots.setdefault(days if length else Days(), []).append(seconds_of(at))
    calendar = Calendar(tuple(Slot(days, tuple(map(time_of, times))) for days, times in slots.items()))
    return Timing(
        resolver.zone, calendar, resolver.at(local[0].date(), 0), resolver.at(local[-1].date(), DAY - 1)
    )


def just_before(fields: Fields, resolver: Resolver) -> Fields:
    """The fields of "before 5pm" as those of "30 minutes before 5pm"."""
    rest = dict(fields)
    bound: Fields = rest.pop("before")
    if clashes(rest, bound) or "offset" in bound:
        return fields
    if "repeat" not in rest:
        deadline = moments_of(rest | bound, Resolver(resolver.context, rest.get("zone")))[0]
        if timedelta() < deadline - resolver.now <= timedelta(minutes=30):
            raise Unclear("That is within half an hour. When exactly?", "in 5 minutes")
    resolver.assume("“before” means 30 minutes before")
    return rest | bound | {"offset": Length(seconds=-HOUR // 2)}


def how_long(way: str, bound: Fields) -> Unclear:
    """The question for "after 5pm"."""
    hours = [settle(clock, bound.get("part")) for clock in bound.get("clocks", ())]
    steps = (-HOUR, -HOUR // 4, 0) if way == "before" else (0, HOUR // 4, HOUR)
    choices = [say_seconds(hour + step) for hour in hours[:1] for step in steps]
    return Unclear(f"How long {way}? Give me the day and time that you want.", *choices)


def _refuse_bounds(fields: Fields) -> None:
    for way in fields.keys() & {"before", "after"}:
        raise how_long(way, fields[way])
    if fields.keys() & {"window", "minutes"}:
        raise Unclear("At what time exactly, or how often?")
    if fields.keys() & {"start", "until", "lasts", "count", "skip", "from_now", "holidays"}:
        raise Unclear("How often should it repeat?", "every day", "every weekday", "every week", "just once")


def _each(fields: Fields) -> list[Fields]:
    """One set of fields for each listed day: "this Monday and Thursday"."""
    for name in ("dates", "monthdays", "nth", "weekdays"):
        if name in fields and len(fields[name]) > 1:
            return [one for value in fields[name] for one in _each({**fields, name: (value,)})]
    return [fields]


def moments_of(fields: Fields, resolver: Resolver) -> list[datetime]:
    refuse_conflicts(fields, repeats=False)
    if "instant" in fields:
        return [_instant(fields["instant"], resolver)]
    if "same_time" in fields and fields.keys() & DAY_KEYS - {"said_on"} == {"period"}:
        unit, later = fields["period"]
        fields = {"ahead": length(f"{later} {unit}")}  # "this time next week"
    ahead: Length = fields.get("ahead", NO_LENGTH)
    offset: Length = fields.get("offset", NO_LENGTH)
    timed = bool(fields.keys() & {"clocks", "part", "vague", "same_time"})
    if "unitless" in fields:
        resolver.assume(f"in {ahead.seconds // 60} means minutes")
    if ahead.seconds or (not timed and fields.keys() & DAY_KEYS - _LOOSE == {"ahead"}):
        day = shift(resolver.local.date(), ahead, workdays_of(fields, resolver))
        same_time = seconds_of(resolver.local) - resolver.local.second * (not ahead.seconds)
        base = (
            resolver.now.replace(microsecond=0)
            if day == resolver.local.date()
            else resolver.at(day, same_time)
        )
        return [base + timedelta(seconds=ahead.seconds)]
    dayed = bool(fields.keys() & DAY_KEYS - {"offset", "said_on"})
    if "offset" in fields and not (
        dayed or (offset.seconds and "clocks" in fields) or (offset.seconds and "part" in fields)
    ):
        raise Unclear("Counted from when? Give me the day and time that you want.", unread=True)
    if offset.seconds and not timed and "edge" not in fields:
        raise Unclear("Counted from what time of day?")

    def moment(day: date, seconds: int) -> datetime:
        at = resolver.at(shift(day, offset, workdays_of(fields, resolver)) if any(offset) else day, seconds)
        if "fold" in fields:
            at = at.astimezone(resolver.tz).replace(fold=1).astimezone(UTC)
        return at + timedelta(seconds=offset.seconds)

    clocks: tuple[Clock, ...] = fields.get("clocks", ())
    today_only = (
        fields.get("relative_day") == 0
        and not any(offset[:3])
        and fields.get("said_on", resolver.today) == resolver.today
    )
    if (
        len(clocks) == 1
        and clocks[0].bare
        and not fields.keys() & {"part", "vague"}
        and (today_only or not dayed)
    ):
        return [_next_bare_hour(clocks[0], offset.seconds, today_only, resolver)]
    if not (dayed or timed):
        raise Unclear("When?")
    if (
        today_only
        and not timed
        and resolver.at(resolver.today, seconds_of(resolver.context.default_time)) <= resolver.now
    ):
        raise Unclear("What time today?", *_later_today(resolver))
    times = times_of_day(fields, resolver)
    named = find_day(fields, resolver, lambda day: moment(day, times[0]) > resolver.now)
    if named and not (today_only and times[0] > DAY):
        return [moment(named, seconds) for seconds in times]
    # With no day it is the next such time; so is "tonight at 2" when said after midnight.
    days = [resolver.local.date() + timedelta(n) for n in (-1, 0, 1, 2)]
    return [
        next((at for day in days if (at := moment(day, seconds)) > resolver.now), resolver.now)
        for seconds in times
    ]


def _next_bare_hour(clock: Clock, offset: int, today_only: bool, resolver: Resolver) -> datetime:
    """The first reading of "at 9" that is still ahead and in waking hours."""
    today = resolver.today if today_only else resolver.local.date()
    options = [(today, seconds) for seconds in readings(clock)]
    if not today_only:
        options += [(today + timedelta(1), seconds) for seconds in readings(clock)]
    ahead = [(day, s) for day, s in options if resolver.at(day, s) + timedelta(seconds=offset) > resolver.now]
    waking = [(day, s) for day, s in ahead if 7 * HOUR <= s < 23 * HOUR]
    day, seconds = (waking or ahead or [options[clock.hour != 11]])[0]
    other = next((resolver.at(d, s) + timedelta(seconds=offset) for d, s in ahead if s != seconds), None)
    other = other or resolver.at(today + timedelta(1), (seconds + NOON) % DAY) + timedelta(seconds=offset)
    note_bare(clock, seconds, resolver, say_time(other, resolver.zone, resolver.now))
    return resolver.at(day, seconds) + timedelta(seconds=offset)


def _instant(text: str, resolver: Resolver) -> datetime:
    try:
        at = datetime.fromisoformat(text)
    except ValueError:
        raise Unclear(f"There is no such time as {text}. When do you mean?") from None
    return at.astimezone(UTC) if at.tzinfo else resolver.at(at.date(), seconds_of(at))


def _later_today(resolver: Resolver) -> list[str]:
    return ["in 1 hour", *(say_seconds(hour * HOUR) for hour in (12, 17, 20) if hour > resolver.local.hour)]


def _passed(moment: datetime, resolver: Resolver) -> Unclear:
    local = moment.astimezone(resolver.tz)
    clock = say_seconds(seconds_of(local))
    later = next(
        day
        for n in (0, 1)
        if resolver.at(day := resolver.local.date() + timedelta(n), seconds_of(local)) > resolver.now
    )
    choices = [Choice(text := f"{resolver.say(later)} at {clock}", text), Choice("In 1 hour", "in 1 hour")]
    return Unclear(
        f"{say_time(moment, resolver.zone, resolver.now)} has already passed. When do you mean?", *choices
    )
