"""Fields that repeat, as a timing."""

from dataclasses import replace
from datetime import timedelta

from nlp.pieces.fields import DAY_KEYS, ONE_DAY_KEYS
from nlp.pieces.values import DAY, HOUR, Fields
from nlp.reading import Unclear
from scheduler.timing import Cron, Days, Interval, Timing
from scheduler.timing.rules import Rule
from scheduler.timing.words import DAY_NAMES, say_length

from .bounds import bounds, days_of, exclusions, take_stray_times
from .calendars import PATTERN_KEYS, with_calendar
from .conflicts import refuse_conflicts
from .resolver import Resolver, seconds_of

_MAY_REPEAT = {"weekdays", "monthdays", "of_each", "nth", "lasts"}


def is_repeat(fields: Fields, resolver: Resolver) -> bool:
    """Whether it repeats. "Mon/Wed/Fri" and "the last Friday of the month" do without an "every"."""
    if "once" in fields or "repeat" in fields:
        return "once" not in fields
    if _MAY_REPEAT.isdisjoint(fields):
        return False
    slots = [fields, *fields.get("other_slots", ())]
    if fields.get("of_each") == "year" and len(fields.get("months", ())) > 1:
        resolver.assume("it repeats every year")
        return True
    if any(slot.keys() & (ONE_DAY_KEYS | {"which", "period", "months", "edge"}) for slot in slots):
        return len(fields.get("weekdays", ())) > 1 and "months" in fields and "nth" not in fields
    if "weekdays" in fields and "monthdays" in fields:
        return False
    listed = any(len(fields.get(name, ())) > 1 for name in ("weekdays", "monthdays"))
    if listed or fields.keys() & {"of_each", "nth"}:
        resolver.assume("it repeats", "Just once", "just once")
        return True
    if "clocks" in fields and "lasts" in fields and fields["lasts"].days:
        return True  # "at 8am for 10 days"
    return "weekdays" in fields and bool(fields.keys() & {"until", "lasts", "count"})


def repeat(fields: Fields, resolver: Resolver) -> Timing:
    if "other_slots" in fields and any(
        slot.keys() & {"relative_day", "ahead", "which", "period"}
        for slot in (fields, *fields["other_slots"])
    ):
        raise Unclear(
            "That is a single day and a repeat, so it takes two schedules. Which do you want first?"
        )
    if "holiday" in fields and fields.get("every", (1, "year"))[1] == "year":
        raise Unclear(
            "That holiday moves, so I can only do one year at a time. Just the next one?", "just once"
        )
    fields = _implied(take_stray_times(dict(fields)), resolver)
    slots = [fields, *fields.get("other_slots", ())]
    refuse_conflicts(fields, repeats=True)
    for slot in slots:
        _refuse_unclear(slot)
    start, until = bounds(fields, resolver)
    timing = Timing(
        resolver.zone, Interval(60), start, until, fields.get("count"), **exclusions(fields, resolver)
    )
    if "cron" in fields:
        timing = replace(timing, rule=Cron(fields["cron"].upper().replace("?", "*")))
    elif len(slots) == 1 and (rule := _pace_rule(fields, resolver)):
        timing = _with_pace(timing, rule, fields, resolver)
    else:
        timing = with_calendar(timing, fields, resolver)
    first = next(timing.starts(resolver.now, resolver.context.workdays), None)
    if not first:
        ended = "It would end before its first start" if timing.until else "That would never run"
        raise Unclear(f"{ended}. When do you want it?")
    if "lasts" in fields and timing.until and "pace" not in fields:
        # "For 2 weeks" ends with the last day that has a start, which is easier to read than an hour.
        last = timing.until.astimezone(resolver.tz)
        day = last.date() - timedelta(seconds_of(first.astimezone(resolver.tz)) > seconds_of(last))
        timing = replace(timing, until=resolver.at(day, DAY - 1))
    return timing


def _implied(fields: Fields, resolver: Resolver) -> Fields:
    """The fields, with a rhythm that only the other words give."""
    if "pace" not in fields and fields.keys() >= {"window", "minutes"}:
        return fields | {"pace": HOUR, "in_hours": True}  # "on the hour from 10 to 1"
    if "or_alternate" in fields and "dates" in fields.get("start", ()):
        # "Every second Thursday" from a Thursday that is not its month's second is every other one.
        day = days_of({**fields["start"], "bound_word": "starting"}, resolver)[0]
        monthly = fields.keys() & {"of_each", "every", "months"} or 8 <= day.day <= 14
        if fields["weekdays"] == (day.weekday(),) and not monthly:
            return {name: fields[name] for name in fields.keys() - {"nth", "or_alternate"}} | {
                "every": (2, "week")
            }
    return fields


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
    if "times_per" in fields:
        times, unit = fields["times_per"]
        slots = [fields, *fields.get("other_slots", ())]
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


def _pace_rule(fields: Fields, resolver: Resolver) -> Rule | None:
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
    if fields.keys() & PATTERN_KEYS and (
        fields.keys() & DAY_KEYS != {"every"} or fields["every"] != (1, "day")
    ):
        return None
    if pace == DAY:
        resolver.assume("every 24 hours means at midnight", "Counted from now", "every 24 hours from now")
    minutes = "0" if pace >= HOUR else f"*/{pace // 60}"
    hours = "0" if pace == DAY else f"*/{pace // HOUR}" if pace > HOUR else "*"
    return Cron(" ".join(field.removesuffix("/1") for field in (minutes, hours, "* * *")))


def _with_pace(timing: Timing, rule: Rule, fields: Fields, resolver: Resolver) -> Timing:
    """An elapsed interval has no active days of its own, so the other days become exclusions."""
    if fields.keys() & PATTERN_KEYS - {"weekdays", "business", "every"} or fields.get(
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
