"""The active days and times of day of a repeat."""

from dataclasses import replace
from datetime import date, timedelta

from nlp.pieces.values import DAY, HOUR, Fields, Length
from nlp.reading import Choice, Unclear
from scheduler.timing import Calendar, Days, Slot, Timing
from scheduler.timing.crontab import moves_in_short_months
from scheduler.timing.words import DAY_NAMES, ordinal

from .days import dates_of
from .hours import NOON, times_of_day, window
from .resolver import Resolver, time_of

PATTERN_KEYS = {
    "weekdays",
    "monthdays",
    "nth",
    "business",
    "months",
    "every",
    "dates",
    "numeric_date",
    "edge",
}
_PART_HOURS = {"morning": (9, 12), "afternoon": (12, 17), "evening": (17, 21)}
_LONG_UNITS = ("month", "quarter", "year")


def with_calendar(timing: Timing, fields: Fields, resolver: Resolver) -> Timing:
    first_day = max(timing.start or resolver.now, resolver.now).astimezone(resolver.tz).date()
    slots = [
        slot
        for own in (fields, *fields.get("other_slots", ()))
        for slot in _slots(own, fields, resolver, first_day)
    ]
    timing, slots = _without_weekdays(timing, slots)
    slots = _merged(slots)
    stepped = [slot for slot in slots if slot.days.every > 1]
    # "Every other Tuesday" is counted from the first one ahead, but "every 6 months" from today.
    if stepped and (stepped[0].days.unit not in _LONG_UNITS or fields.keys() & PATTERN_KEYS != {"every"}):
        plain = Calendar(tuple(Slot(replace(slot.days, every=1), slot.times) for slot in stepped))
        after = timing.start - timedelta(seconds=1) if timing.start else resolver.now
        if first := next(
            Timing(resolver.zone, plain, country=timing.country).starts(after, resolver.context.workdays),
            None,
        ):
            anchor = first.astimezone(resolver.tz).date()
            slots = [Slot(replace(s.days, anchor=anchor), s.times) if s in stepped else s for s in slots]
            if len(stepped) == len(slots) and not (timing.until and timing.until < first):
                timing = replace(
                    timing, start=resolver.at(anchor, 0) if anchor > resolver.local.date() else None
                )
    return replace(timing, rule=Calendar(tuple(slots)))


def _slots(fields: Fields, whole: Fields, resolver: Resolver, first_day: date) -> list[Slot]:
    if "office" in fields and not fields.keys() & {"weekdays", "business"}:
        fields = fields | {"weekdays": (0, 1, 2, 3, 4)}
    times = (
        _paced_times(fields, resolver)
        if "pace" in fields
        else times_of_day(fields, resolver, "other_slots" not in whole)
    )
    for item in whole.get("skip", ()):
        times = _without_hours(times, item, resolver)
    if not times:
        raise Unclear("That would never run. When do you want it?")
    offset: Length = fields.get("offset", Length())
    if offset.months or offset.workdays:
        raise Unclear("I can't count a repeat from another day in that way. Which days is it?", unread=True)
    by_day: dict[int, list[int]] = {}
    for at in times:
        later, at = divmod(at + offset.seconds + offset.days * DAY, DAY)
        by_day.setdefault(later, []).append(at)
    return [
        Slot(_moved(days, later), tuple(map(time_of, seconds)))
        for days in _days(fields, resolver, first_day)
        for later, seconds in by_day.items()
    ]


def _paced_times(fields: Fields, resolver: Resolver) -> list[int]:
    pace, part = fields["pace"], fields.get("part")
    if "window" in fields:
        first, last = window(fields, resolver)
    elif part in _PART_HOURS:
        first, last = (hour * HOUR for hour in _PART_HOURS[part])
        resolver.assume(f"the {part} is {first // HOUR}:00 to {last // HOUR}:00")
    elif part or "clocks" in fields or DAY % pace:
        raise Unclear("Between which times of day?", "from 9am to 5pm")
    else:
        first, last = 0, DAY - 1
    if minutes := fields.get("minutes"):
        if pace % HOUR == 0:
            hours = range(first - first % HOUR, last + 1, pace)
            return [at for hour in hours for n in minutes if first <= (at := hour + n % 60 * 60) <= last]
        first += (minutes[0] * 60 - first) % pace
    return list(range(first, last + 1, pace))


def _without_hours(times: list[int], item: Fields, resolver: Resolver) -> list[int]:
    if "clocks" in item:
        left_out = times_of_day(item, resolver, alone=False)
        return [at for at in times if at not in left_out]
    if "window" in item or item.get("part") == "lunch":
        first, last = window(item, resolver) if "window" in item else (NOON, NOON + HOUR)
        return [at for at in times if (at - first) % DAY >= last - first]
    if "part" in item:
        raise Unclear("Between which times of day should it run?", "from 9am to 5pm")
    return times


def _moved(days: Days, later: int) -> Days:
    """The days so many later: "Friday at midnight" is the start of Saturday."""
    if not later or days == Days(every=days.every, unit=days.unit, anchor=days.anchor):
        return days
    if days.weekdays and not (days.nth or days.monthdays or days.months or days.business):
        return replace(days, weekdays=tuple((day + later) % 7 for day in days.weekdays))
    # There is no day 0 between the last of a month, -1, and the first of the next.
    moved = tuple(n + later - (n > 0 >= n + later) + (n < 0 <= n + later) for n in days.monthdays)
    crosses = any((a > 0) != (b > 0) for a, b in zip(days.monthdays, moved, strict=True))
    in_every_month = moved and max(*moved, *days.monthdays) <= 28 and not days.weekdays
    if in_every_month and not (crosses and (days.months or days.every > 1)):
        return replace(days, monthdays=moved)
    question = "That runs over into another day, which I can't repeat. What else would do?"
    raise Unclear(question, Choice("11:59 PM", "at 11:59 PM"))


def _days(fields: Fields, resolver: Resolver, first_day: date) -> list[Days]:
    every, unit = fields.get("every", (1, fields.get("of_each")))
    step = {"every": every, "unit": unit, "anchor": first_day} if every > 1 else {}
    if every > 1 and unit not in _LONG_UNITS and fields.keys() & {"monthdays", "nth"}:
        raise Unclear(
            f"Is that every {every} {unit}s, or on a day of the month?", f"every {every} {unit}s", "monthly"
        )
    if dates := dates_of(fields, resolver):
        return [Days(monthdays=(day,), months=(month,), **step) for _, month, day in dates]
    stated = {name: fields[name] for name in fields.keys() & PATTERN_KEYS - {"every", "edge"}}
    if "weekend" in fields and unit != "week":
        stated["weekdays"] = (5, 6)
    if (edge := fields.get("edge")) and unit == "week":
        stated["weekdays"] = ({"start": 0, "mid": 2}.get(edge, 4),)
    elif edge:
        stated["monthdays"] = ({"start": 1, "mid": 15}.get(edge, -1),)
    if unit in _LONG_UNITS:
        _fill_in_months(stated, unit, "start" in fields, resolver, first_day)
    elif unit == "week" and not stated.keys() & {"weekdays", "business"}:
        stated["weekdays"] = (first_day.weekday(),)
        resolver.assume(f"no day was given, so it is on {DAY_NAMES[first_day.weekday()]}s")
    if len(stated.get("weekdays", ())) == 7:
        del stated["weekdays"]
    days = Days(**stated, **step)
    if moves_in_short_months(days):
        resolver.assume(f"in months with no {ordinal(max(days.monthdays))} it runs on the last day")
    return [days]


def _fill_in_months(stated: Fields, unit: str, has_start: bool, resolver: Resolver, first_day: date) -> None:
    """Give a monthly, quarterly or yearly repeat the months and the day that were not stated."""
    positions = (*stated.get("monthdays", ()), *stated.get("nth", ()))
    from_end, named_months = min(positions, default=0) < 0, "months" in stated
    if not positions and stated.keys() & {"weekdays", "business"}:
        if named_months:
            return
        name = DAY_NAMES[stated["weekdays"][0]] if "weekdays" in stated else "business day"
        raise Unclear(f"Which {name} of the {unit}?", f"the first {name}", f"the last {name}")
    if unit == "quarter" and not named_months:
        first = first_day.month if has_start and not positions else 3 if from_end else 1
        stated["months"] = tuple((first + n - 1) % 12 + 1 for n in (0, 3, 6, 9))
    elif unit == "year" and not named_months:
        stated["months"] = (12 if from_end else 1 if positions else first_day.month,)
    if not positions:
        number = 1 if named_months or (unit == "quarter" and not has_start) else first_day.day
        stated["monthdays"] = (number,)
        resolver.assume(f"no day was given, so it is on the {ordinal(number)}")


def _without_weekdays(timing: Timing, slots: list[Slot]) -> tuple[Timing, list[Slot]]:
    """Take "except Friday" out of a weekly pattern itself, which keeps it a cron line."""
    plain = [days for days in timing.skip if days == Days(weekdays=days.weekdays)]
    if not plain or any(slot.days != Days(weekdays=slot.days.weekdays) for slot in slots):
        return timing, slots
    off = {day for days in plain for day in days.weekdays}
    left = [
        Slot(Days(tuple(days)), s.times) for s in slots if (days := set(s.days.weekdays or range(7)) - off)
    ]
    if not left:
        raise Unclear("That would never run. When do you want it?")
    return replace(timing, skip=tuple(days for days in timing.skip if days not in plain)), left


def _merged(slots: list[Slot]) -> list[Slot]:
    """As few slots as say the same."""
    merged: list[Slot] = []
    for slot in slots:
        for index, other in enumerate(merged):
            if both := _union(slot, other):
                merged[index] = both
                break
        else:
            merged.append(slot)
    return merged


def _union(a: Slot, b: Slot) -> Slot | None:
    if a.days == b.days:
        return Slot(a.days, a.times + b.times)
    name, *others = (name for name, value in vars(a.days).items() if value != getattr(b.days, name))
    ours, theirs = getattr(a.days, name), getattr(b.days, name)
    # Five weekdays are counted as one set, and a late day of several months moves in the short ones.
    shifts = (name == "weekdays" and a.days.nth) or (name == "months" and max((0, *a.days.monthdays)) > 28)
    if others or shifts or a.times != b.times or not (isinstance(ours, tuple) and ours and theirs):
        return None
    return Slot(replace(a.days, **{name: ours + theirs}), a.times)
