"""The start, end and exclusions of a repeat."""

from datetime import date, datetime, timedelta
from typing import Any

from nlp.pieces.fields import DAY_KEYS, ONE_DAY_KEYS, TIME_KEYS
from nlp.pieces.values import DAY, Clock, Fields
from nlp.reading import Unclear
from scheduler.timing import Days

from .conflicts import refuse_conflicts
from .days import find_day, shift, span_of, workdays_of
from .once import how_long, moments_of
from .resolver import Resolver, seconds_of

_HOUR_KEYS = {"clocks", "part"}


def take_stray_times(fields: Fields) -> Fields:
    """Put each time word of a repeat where it belongs, whatever word it came after."""
    for name in ("start", "until") if "pace" not in fields else ():
        bound = dict(fields.get(name) or {})
        if bound and not fields.keys() & _HOUR_KEYS and (name == "start" or bound.keys() & DAY_KEYS):
            # "every day starting Monday at 7"
            fields |= {key: bound.pop(key) for key in bound.keys() & _HOUR_KEYS} | {name: bound}
    for name, role in (("after", "start"), ("before", "until")):
        if name in fields:
            if "pace" not in fields or role in fields or fields[name].keys() & DAY_KEYS:
                raise how_long(name, fields[name])
            fields[role] = fields.pop(name)
    if "pace" in fields and "window" not in fields and "rolling" not in fields:
        _daily_hours(fields)
    _one_off_days(fields)
    return fields


def _daily_hours(fields: Fields) -> None:
    """The words "from 9 until 5" are each day's hours, and so is either end alone if days are named."""
    if len(fields.get("clocks", ())) == 1 and not fields.get("start", {}).keys() & _HOUR_KEYS:
        fields["start"] = {
            **fields.get("start", {}),
            **{key: fields.pop(key) for key in fields.keys() & _HOUR_KEYS},
        }
    ends = [fields.get(name) or {} for name in ("start", "until")]
    hours = [bool(end.keys() == {"clocks"} or end == {"part": "eod"}) for end in ends]
    daily = fields.keys() & {"every", "business"} or ("weekdays" in fields and "which" not in fields)
    if all(hours) or (any(hours) and daily):
        whole_day = [Clock(0), Clock(23, 3599)]
        for index, name in enumerate(("start", "until")):
            if hours[index]:
                whole_day[index] = fields.pop(name).get("clocks", (Clock(17),))[0]
        fields["window"] = tuple(whole_day)


def _one_off_days(fields: Fields) -> None:
    """A single day or period beside a repeat bounds it: "every hour tomorrow", "every day next week"."""
    unit = fields.get("every", (1, None))[1]
    if "edge" in fields and fields.get("period", (0, 1))[1] == 0:
        fields.setdefault("every", (1, fields.pop("period")[0]))  # "every end of the month"
    keys = fields.keys() & (ONE_DAY_KEYS | {"period"})
    if unit == "year" or not (unit or fields.keys() & {"pace", "weekdays", "business"}):
        keys -= {"dates", "numeric_date"}  # "every March 3"
    if unit in (None, "day", "business day", "week") and not fields.keys() & {"nth", "each_year", "of_each"}:
        keys |= fields.keys() & {"months"}
    if "which" in fields:
        keys |= {"which", "weekdays"}
    if not keys:
        return
    if "offset" in fields and not fields["offset"].seconds:
        keys.add("offset")
    keys |= fields.keys() & {"beside"}
    day = {key: fields[key] for key in keys | (fields.keys() & {"said_on", "year"})}
    for key in keys - {"months"} - ({"weekdays"} if unit == "week" else set()):
        del fields[key]
    start, whole = fields.get("start") or {}, bool(keys & {"period", "months"})
    if start.keys() & DAY_KEYS and not whole:
        raise Unclear("I see two different starts there. Which one do you mean?", unread=True)
    if "pace" in fields and not fields.keys() & {"lasts", "count"} and "ahead" not in keys:
        whole = whole or not start or "until" in fields
    for name in ("start", "until") if whole else ("start",):
        if not (bound := fields.get(name) or {}).keys() & DAY_KEYS:
            fields[name] = day | bound | {"within": True}


def bounds(fields: Fields, resolver: Resolver) -> tuple[datetime | None, datetime | None]:
    start = _moment(fields["start"], "starting", resolver) if fields.get("start") else None
    until = None
    if end := fields.get("until"):
        until = _moment(end, "until", resolver, start)
        if until <= resolver.now:
            raise Unclear("That end is in the past. Until when should it run?")
    if span := fields.get("lasts"):
        # The start counts as the first day, so the span ends just short of its length.
        base = start - timedelta(seconds=1) if start and start > resolver.now else resolver.now
        local = base.astimezone(resolver.tz)
        day = shift(local.date(), span, workdays_of(fields, resolver))
        end = (
            resolver.at(day, seconds_of(local)) if day != local.date() else base.replace(microsecond=0)
        ) + timedelta(seconds=span.seconds + bool(span.seconds and base != resolver.now))
        until = min(until or end, end)
    keeps_phase = "pace" in fields or fields.get("every", (1,))[0] > 1
    if (
        start
        and start <= resolver.now
        and not (keeps_phase and fields["start"].keys() & {"clocks", "instant"})
    ):
        start = None
    return start, until


def _moment(fields: Fields, role: str, resolver: Resolver, start: datetime | None = None) -> datetime:
    fields = {**fields, "bound_word": role}
    if (
        start
        and start > resolver.now
        and role == "until"
        and not fields.keys() & {"relative_day", "period", "ahead", "which"}
    ):
        fields["said_on"] = start.astimezone(resolver.tz).date()
        if not fields.keys() & DAY_KEYS - {"said_on"}:
            fields["relative_day"] = 0
    listed = any(len(fields.get(name, ())) > 1 for name in ("dates", "monthdays", "clocks"))
    if listed or fields.keys() & TIME_KEYS - _HOUR_KEYS:
        raise Unclear(f"{role.capitalize()} when exactly?", unread=True)
    if fields.keys() & {"clocks", "part", "instant"} or ("ahead" in fields and fields["ahead"].seconds):
        choices = list(resolver.choices)
        moment = moments_of(fields, resolver)[0]
        resolver.choices = choices  # a reply of "9 PM" would change the schedule's hour, not this one
        return moment
    first, last = days_of(fields, resolver)
    if role == "starting":
        return resolver.at(first, 0)
    if resolver.today < first < last and "within" not in fields:
        resolver.assume(
            f"the last day is {resolver.say(last)}", f"Until {resolver.say(first - timedelta(1))}"
        )
    return resolver.at(last, DAY - 1)


def days_of(fields: Fields, resolver: Resolver) -> tuple[date, date]:
    """The first and last day of a day or period."""
    if "start" in fields and "until" in fields:
        last = days_of({**fields["until"], "bound_word": ""}, resolver)[1]
        first = days_of({**fields["start"], "bound_word": ""}, resolver)[0]
        if first > last and "weekdays" in fields["until"]:
            last += timedelta(7)
        # A range that has begun would have its first day found in the next year.
        return (resolver.today if first > last else first), last
    refuse_conflicts(fields, repeats=False)
    if fields.keys() & DAY_KEYS <= {"months", "period", "year", "said_on"} and (
        span := span_of(fields, resolver)
    ):
        return span
    day = find_day(fields, resolver)
    if not day:
        raise Unclear("Which day do you mean?", unread=True)
    if offset := fields.get("offset"):
        day = shift(day, offset, workdays_of(fields, resolver))
    return day, day + timedelta("weekend" in fields)


def exclusions(fields: Fields, resolver: Resolver) -> dict[str, Any]:
    """The arguments of a Timing that leave days out."""
    patterns: list[Days] = []
    breaks: list[tuple[date, date]] = []
    holidays, country = False, fields.get("country")
    if "holidays" in fields:
        raise Unclear("I can leave holidays out, but not run on them alone. Which days do you mean?")
    for item in fields.get("skip", ()):
        if item.keys() & {"clocks", "part", "window"}:
            if item.keys() & DAY_KEYS:
                raise Unclear("I can leave out days or hours, but not hours of some days. Which do you want?")
        elif item.keys() & {"edge", "pace", "cron", "offset"}:
            raise Unclear("Which days should I leave out?", unread=True)
        elif "holidays" in item:
            holidays, country = True, item.get("country", country)
        elif item.keys() & (ONE_DAY_KEYS | {"which", "period", "start"}):
            dates = [{**item, "dates": (one,)} for one in item.get("dates", ())]
            breaks += [days_of({**one, "bound_word": "except"}, resolver) for one in dates or [item]]
        elif stated := {
            name: item[name] for name in item.keys() & {"weekdays", "monthdays", "nth", "business", "months"}
        }:
            if item.get("every", (1,))[0] > 1:
                raise Unclear("I can't leave out alternate days or weeks. Which days should it run?")
            if "weekend" in item:
                stated["weekdays"] = (5, 6)
            patterns.append(Days(**stated))
        else:
            raise Unclear("Which days should I leave out?", unread=True)
    if holidays and not (country or resolver.context.workdays.country):
        resolver.assume("no country is set, so only the workspace's own days off count as holidays")
    return {
        "skip": tuple(patterns),
        "skip_dates": tuple(breaks),
        "skip_holidays": holidays,
        "country": country,
    }
