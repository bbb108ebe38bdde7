"""Fields that repeat, as a timing."""

from dataclasses import replace
from datetime import date, timedelta

from scheduler.timing import Calendar, Cron, Days, Interval, Slot, Timing
from scheduler.timing.crontab import moves_in_short_months
from scheduler.timing.rules import Rule
from scheduler.timing.words import DAY_NAMES, ordinal, say_length

from .bounds import bounds, exclusions, take_stray_times
from .days import dates_of
from .hours import PARTS, times_of_day, window
from .pieces import DAY_KEYS, ONE_DAY_KEYS
from .reading import Choice, Unclear
from .scene import Scene, seconds_of, time_of
from .values import DAY, HOUR, Fields

_PATTERN_KEYS = {"weekdays", "monthdays", "nth", "business", "months", "every", "dates", "numeric"}
_PART_HOURS = {"morning": (9, 12), "afternoon": (12, 17), "evening": (17, 21)}


def is_repeat(fields: Fields, scene: Scene) -> bool:
    """Whether it repeats. "Mon/Wed/Fri" and "the last Friday of the month" do without an "every"."""
    if "once" in fields or "repeat" in fields:
        return "once" not in fields
    slots = [fields, *fields.get("also", ())]
    if any(slot.keys() & (ONE_DAY_KEYS | {"which", "period", "months", "edge"}) for slot in slots):
        return len(fields.get("weekdays", ())) > 1 and bool(
            fields.keys() & {"start", "until", "lasts", "months"}
        )
    listed = len({day for slot in slots for day in (*slot.get("weekdays", ()), *slot.get("nth", ()))}) > 1
    if "nth" not in fields and "weekdays" in fields and "monthdays" in fields:
        return False
    if listed or len(fields.get("monthdays", ())) > 1 or fields.keys() & {"of_each", "nth"}:
        scene.assume("it repeats", "Just once", "just once")
        return True
    return "weekdays" in fields and bool(fields.keys() & {"until", "lasts", "count"})


def repeat(fields: Fields, scene: Scene) -> Timing:
    fields = take_stray_times(dict(fields))
    slots = [fields, *fields.get("also", ())]
    for slot in slots:
        _refuse_unclear(slot)
    start, until = bounds(fields, scene)
    first_day = max(start or scene.now, scene.now).astimezone(scene.tz).date()
    timing = Timing(scene.zone, Interval(60), start, until, fields.get("count"), **exclusions(fields, scene))
    if "cron" in fields:
        timing = replace(timing, rule=Cron(fields["cron"].upper().replace("?", "*")))
    elif len(slots) == 1 and (rule := _pace_rule(fields, scene)):
        timing = _with_pace(timing, rule, fields, scene)
    else:
        timing = _with_calendar(
            timing, [s for slot in slots for s in _slots(slot, fields, scene, first_day)], fields, scene
        )
    first = next(timing.starts(scene.now, scene.context.workdays), None)
    if not first:
        ended = "It would end before its first start" if timing.until else "That would never run"
        raise Unclear(f"{ended}. When do you want it?")
    if "lasts" in fields and timing.until and "pace" not in fields:
        # "For 2 weeks" ends with the last day that has a start, which is easier to read than an hour.
        last = timing.until.astimezone(scene.tz)
        day = last.date() - timedelta(seconds_of(first.astimezone(scene.tz)) > seconds_of(last))
        timing = replace(timing, until=scene.at(day, DAY - 1))
    return timing


def _refuse_unclear(fields: Fields) -> None:
    if "unsupported" in fields:
        raise Unclear(f"I can't {fields['unsupported']}. How else could it repeat?")
    if vague := fields.get("vague_repeat"):
        options = (
            ("every 2 months", "on the 1st and 15th of every month")
            if vague == "bimonthly"
            else ("every hour", "every day", "every week")
        )
        raise Unclear(f"How often is “{vague}”?", *options)
    if "or_alternate" in fields and not fields.keys() & {"of_each", "every", "months"}:
        day = DAY_NAMES[fields["weekdays"][0]]
        raise Unclear(f"Which {day}s do you mean?", f"every other {day}", f"the second {day} of every month")
    if "per" in fields:
        times, unit = fields["per"]
        slots = [fields, *fields.get("also", ())]
        names = ("clocks",) if unit == "day" else ("weekdays", "monthdays", "dates", "months")
        given = sum(max(len(slot.get(name, ())) for name in names) or "part" in slot for slot in slots)
        if given != times:
            usual = {
                (2, "day"): "at 9am and 5pm",
                (3, "day"): "at 9am, 1pm and 5pm",
                (2, "week"): "Mondays and Thursdays",
            }
            usual |= {(3, "week"): "Mondays, Wednesdays and Fridays", (2, "month"): "on the 1st and 15th"}
            what = "times" if unit == "day" else "days"
            raise Unclear(f"Which {times} {what}?", *filter(None, [usual.get((times, unit))]))
    if fields.get("pace", 60) < 60:
        raise Unclear("The shortest repeat is one minute. How often do you want it?", "every minute")
    if "pace" not in fields and fields.keys() & {"window", "minutes"}:
        raise Unclear("At what time exactly, or how often within those hours?")


def _on_the_clock(fields: Fields) -> bool:
    pace: int = fields["pace"]
    if fields.get("in_hours") and pace % HOUR == 0:
        return DAY % pace == 0
    return pace % 60 == 0 and HOUR % pace == 0


def _pace_rule(fields: Fields, scene: Scene) -> Rule | None:
    """The rule for a pace that is not tied to times of day."""
    if "pace" not in fields:
        return None
    pace, limited = fields["pace"], fields.keys() & {"window", "minutes", "part", "clocks"}
    if "rolling" in fields:
        if limited:
            raise Unclear(
                "A repeat that is counted from the last run can't keep to times of day. Which do you want?"
            )
        return Interval(pace, rolling=True)
    if limited or any(item.keys() & {"clocks", "window", "part"} for item in fields.get("skip", ())):
        return None
    if (
        not _on_the_clock(fields)
        or "from_now" in fields
        or fields.get("start", {}).keys() & {"clocks", "ahead", "instant"}
    ):
        return Interval(pace)
    if fields.keys() & _PATTERN_KEYS and (
        fields.keys() & DAY_KEYS != {"every"} or fields["every"] != (1, "day")
    ):
        return None
    if pace == DAY:
        scene.assume("every 24 hours means at midnight", "Counted from now", "every 24 hours from now")
    minutes = "0" if pace >= HOUR else f"*/{pace // 60}"
    hours = "0" if pace == DAY else f"*/{pace // HOUR}" if pace > HOUR else "*"
    return Cron(" ".join(field.removesuffix("/1") for field in (minutes, hours, "* * *")))


def _with_pace(timing: Timing, rule: Rule, fields: Fields, scene: Scene) -> Timing:
    """An elapsed interval has no active days of its own, so the other days become exclusions."""
    if fields.keys() & _PATTERN_KEYS - {"weekdays", "business", "every"} or fields.get(
        "every", (1, "day")
    ) != (1, "day"):
        raise Unclear(
            f"I can only do every {say_length(fields['pace'])} on those days between two times. Which hours?",
            "from 9am to 5pm",
        )
    business = "business" in fields
    off = tuple(set(range(7)) - set(fields.get("weekdays", range(5 if business else 7))))
    skip = (*timing.skip, Days(weekdays=off)) if off else timing.skip
    return replace(timing, rule=rule, skip=skip, skip_holidays=timing.skip_holidays or business)


def _paced_times(fields: Fields, scene: Scene) -> list[int]:
    pace, part = fields["pace"], fields.get("part")
    if "window" in fields:
        first, last = window(fields, scene)
    elif part in _PART_HOURS:
        first, last = (hour * HOUR for hour in _PART_HOURS[part])
        scene.assume(f"the {part} is {first // HOUR}:00 to {last // HOUR}:00")
    elif part or "clocks" in fields or DAY % pace:
        raise Unclear("Between which times of day?", "from 9am to 5pm")
    else:
        first, last = 0, DAY - 1
    if minutes := fields.get("minutes"):
        if pace % HOUR == 0:
            hours = range(first - first % HOUR, last + 1, pace)
            return [
                at for hour in hours for minute in minutes if first <= (at := hour + minute % 60 * 60) <= last
            ]
        first += (minutes[0] * 60 - first) % pace
    return list(range(first, last + 1, pace))


def _slots(fields: Fields, whole: Fields, scene: Scene, first_day: date) -> list[Slot]:
    if "office" in fields and not fields.keys() & {"weekdays", "business"}:
        fields = {**fields, "weekdays": (0, 1, 2, 3, 4)}
    times = (
        _paced_times(fields, scene)
        if "pace" in fields
        else times_of_day({**fields, **({"also": 1} if "also" in whole else {})}, scene)
    )
    for item in whole.get("skip", ()):
        if "window" in item:
            first, last = window(item, scene)
            times = [at for at in times if (at - first) % DAY >= last - first]
        elif item.keys() & {"clocks", "part"}:
            if item.get("part", "lunch") != "lunch":
                raise Unclear("Between which times of day should it run?", "from 9am to 5pm")
            left_out = (
                times_of_day(item, scene) if "clocks" in item else range(PARTS["lunch"][0] * HOUR, 13 * HOUR)
            )
            times = [at for at in times if at not in left_out]
    offset = fields.get("offset")
    if offset and (offset.months or offset.workdays):
        raise Unclear("I can't count a repeat from another day in that way. Which days is it?", unread=True)
    by_day: dict[int, list[int]] = {}
    for at in times:
        later, at = divmod(at + (offset.seconds + offset.days * DAY if offset else 0), DAY)
        by_day.setdefault(later, []).append(at)
    if not by_day:
        raise Unclear("That would never run. When do you want it?")
    return [
        Slot(_moved(days, later), tuple(map(time_of, seconds)))
        for days in _days(fields, scene, first_day)
        for later, seconds in by_day.items()
    ]


def _moved(days: Days, later: int) -> Days:
    """The days so many later: "Friday at midnight" is the start of Saturday."""
    if not later or days == Days(every=days.every, unit=days.unit, anchor=days.anchor):
        return days
    if days.weekdays and not (days.nth or days.monthdays or days.months or days.business):
        return replace(days, weekdays=tuple((day + later) % 7 for day in days.weekdays))
    moved = tuple(n + later - (n > 0 >= n + later) + (n < 0 <= n + later) for n in days.monthdays)
    crosses = any((a > 0) != (b > 0) for a, b in zip(days.monthdays, moved, strict=True))
    if (
        moved
        and max(*moved, *days.monthdays) <= 28
        and not (days.weekdays or (crosses and (days.months or days.every > 1)))
    ):
        return replace(days, monthdays=moved)
    raise Unclear(
        "That runs over into another day, which I can't repeat. What else would do?",
        Choice("11:59 PM", "at 11:59 PM"),
    )


def _days(fields: Fields, scene: Scene, first_day: date) -> list[Days]:
    every, unit = fields.get("every", (1, fields.get("of_each")))
    stated = {
        name: fields[name]
        for name in ("weekdays", "monthdays", "nth", "business", "months")
        if name in fields
    }
    if "weekend" in fields and unit != "week":
        stated["weekdays"] = (5, 6)
    step = {"every": every, "unit": unit, "anchor": first_day} if every > 1 else {}
    if unit in ("month", "quarter", "year") or not stated.keys() & {"weekdays"}:
        if dates := dates_of(fields, scene):
            return [Days(monthdays=(day,), months=(month,), **step) for _, month, day in dates]
    if edge := fields.get("edge"):
        stated |= (
            {"weekdays": ({"start": 0, "mid": 2}.get(edge, 4),)}
            if unit == "week"
            else {"monthdays": ({"start": 1, "mid": 15}.get(edge, -1),)}
        )
    placed = stated.keys() & {"monthdays", "nth"}
    from_end = min((*stated.get("monthdays", ()), *stated.get("nth", ()), 0)) < 0
    if (
        unit in ("month", "quarter", "year")
        and not placed
        and "months" not in stated
        and stated.keys() & {"weekdays", "business"}
    ):
        name = DAY_NAMES[stated["weekdays"][0]] if "weekdays" in stated else "business day"
        raise Unclear(f"Which {name} of the {unit}?", f"the first {name}", f"the last {name}")
    if unit == "quarter" and "months" not in stated:
        first = first_day.month if "start" in fields else 3 if from_end else 1
        stated["months"] = tuple((first + n - 1) % 12 + 1 for n in (0, 3, 6, 9))
    elif unit == "year" and "months" not in stated:
        stated["months"] = (12 if from_end else 1 if placed else first_day.month,)
    if unit == "week" and not stated.keys() & {"weekdays", "business"}:
        stated["weekdays"] = (first_day.weekday(),)
        scene.assume(f"no day was given, so it is on {DAY_NAMES[first_day.weekday()]}s")
    elif (
        unit in ("month", "quarter", "year")
        and not placed
        and not stated.keys() & {"weekdays", "business"}
        and "all_days" not in fields
    ):
        whole_months = "months" in fields or (unit == "quarter" and "start" not in fields)
        stated["monthdays"] = (1 if whole_months else first_day.day,)
        scene.assume(f"no day was given, so it is on the {ordinal(stated['monthdays'][0])}")
    if len(stated.get("weekdays", ())) == 7:
        del stated["weekdays"]
    days = Days(**stated, **step)
    if moves_in_short_months(days):
        scene.assume(f"in months with no {ordinal(max(days.monthdays))} it runs on the last day")
    return [days]


def _with_calendar(timing: Timing, slots: list[Slot], fields: Fields, scene: Scene) -> Timing:
    off = {day for days in timing.skip if days == Days(weekdays=days.weekdays) for day in days.weekdays}
    if off and all(
        not slot.days.nth
        and not slot.days.monthdays
        and slot.days.unit != "month"
        and set(slot.days.weekdays or range(7)) - off
        and (slot.days.every == 1)
        and not slot.days.business
        for slot in slots
    ):
        slots = [
            Slot(replace(s.days, weekdays=tuple(set(s.days.weekdays or range(7)) - off)), s.times)
            for s in slots
        ]
        timing = replace(
            timing, skip=tuple(days for days in timing.skip if days != Days(weekdays=days.weekdays))
        )
    slots = _merged(slots)
    stepped = [slot for slot in slots if slot.days.every > 1]
    if stepped:
        # "Every other Tuesday" is counted from the first one ahead, but "every 6 months" from today.
        plain = Calendar(tuple(Slot(replace(slot.days, every=1), slot.times) for slot in stepped))
        after = timing.start - timedelta(seconds=1) if timing.start else scene.now
        first = next(Timing(scene.zone, plain).starts(after, scene.context.workdays), None)
        from_today = (
            stepped[0].days.unit in ("month", "year")
            and fields.keys() & _PATTERN_KEYS == {"every"}
            and "edge" not in fields
        )
        if first and not from_today:
            anchor = first.astimezone(scene.tz).date()
            slots = [Slot(replace(s.days, anchor=anchor), s.times) if s.days.every > 1 else s for s in slots]
            if timing.start and timing.start > scene.now and len(stepped) == len(slots):
                timing = replace(timing, start=max(timing.start, scene.at(anchor, 0)))
    return replace(timing, rule=Calendar(tuple(slots)))


def _merged(slots: list[Slot]) -> list[Slot]:
    """As few slots as say the same."""
    merged: list[Slot] = []
    for slot in slots:
        for index, other in enumerate(merged):
            differ = [name for name, value in vars(slot.days).items() if value != getattr(other.days, name)]
            if not differ:
                merged[index] = Slot(slot.days, slot.times + other.times)
                break
            ours, theirs = getattr(slot.days, differ[0]), getattr(other.days, differ[0])
            if len(differ) == 1 and slot.times == other.times and isinstance(ours, tuple) and ours and theirs:
                if not (differ == ["months"] and max(slot.days.monthdays, default=0) > 28) and not (
                    slot.days.nth and differ == ["weekdays"]
                ):
                    merged[index] = Slot(replace(slot.days, **{differ[0]: ours + theirs}), slot.times)
                    break
        else:
            merged.append(slot)
    return merged
