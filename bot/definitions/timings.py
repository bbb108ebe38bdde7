"""Times, periods and lengths, from fields and from the words that commands take."""

import re
from dataclasses import replace
from datetime import UTC, datetime, time, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

import nlp
from bot.boundary.fields import Fields
from bot.boundary.problems import Cause, Refused
from nlp.corrections import dated
from nlp.reading import GuessedHour
from nlp.words import lengths
from scheduler.model.periods import Period
from scheduler.model.statuses import ScheduleStatus
from scheduler.model.teams import Deadline
from scheduler.store.tables import Schedule
from scheduler.timing import Cron, Once, OnDemand, Timing, series
from scheduler.timing.rules import in_utc
from scheduler.timing.wall_clock import on_clock_of

# Starting a command takes a moment, so a time that has only just passed still counts.
_JUST_NOW = timedelta(seconds=60)
_TIME_OF_DAY = re.compile(r"\d ?[ap]m\b|\d[:h]\d|\dh\b|\bat \d|noon", re.I)
_NEXT_DAY = re.compile(r"(?:on )?(?:the )?(?:next|following) (?:day|(?P<part>morning))", re.I)
_END_OF_WORK = time(17)
_THIS_VERY_PERIOD = re.compile(r"\d|today|this|end", re.I)
_AFTER_AN_HOUR = re.compile(r"\bafter (?=(?:1[0-2]|\d)$|\d+(?::\d\d| ?[ap]m\b)|noon\b)", re.I)


class Timed(NamedTuple):
    """A timing, and what the grammar assumed to read it."""

    timing: Timing
    assumed: tuple[str, ...] = ()
    guessed_hours: tuple[GuessedHour, ...] = ()


def running(schedule: Schedule) -> Timing | None:
    """The timing of a repeat that is under way, with what is left of its count."""
    timing = schedule.definition.timing
    if not timing.recurring or schedule.status not in (ScheduleStatus.ACTIVE, ScheduleStatus.PAUSED):
        return None
    if timing.count is None:
        return timing
    return replace(timing, count=timing.count - schedule.starts) if timing.count > schedule.starts else None


def timing_of(
    fields: Fields, language: nlp.Context, before: Timing | None, running: Timing | None = None
) -> Timed:
    """A `running` timing holds until a start that the words name."""
    zone = before.zone if before else language.zone
    if fields.tz:
        zone = zone_of(fields.tz)
    if fields.silence is not None and (fields.at or fields.when or fields.cron):
        raise Refused(Cause.TIME_IN_ONE_WAY)
    if not fields.says_when and (fields.silence is not None or (fields.webhook and before is None)):
        fields = replace(fields, on_demand=True)
    if before and not fields.says_when:
        return Timed(_with_ends(series.moved(before, zone), fields))
    if fields.ways_to_say_when != 1:
        raise Refused(Cause.TIME_IN_ONE_WAY)
    if fields.timing:
        return Timed(_with_ends(fields.timing, fields))
    read = _read(fields, replace(language, zone=zone), before, running)
    timing = _with_ends(read.timing, fields)
    if timing.is_on_demand:
        return read._replace(timing=timing)
    if next(timing.starts(language.now - _JUST_NOW, language.workdays), None) is None:
        if timing.recurring:
            raise Refused(Cause.NEVER_COMES)
        raise Refused(Cause.HAS_PASSED, time=str(fields.at or fields.when).strip())
    return read._replace(timing=timing)


def zone_of(name: str) -> str:
    zone = nlp.find_zone(name.strip())
    if zone is None:
        raise Refused(Cause.UNKNOWN_ZONE, name=name)
    return zone


def one_time(words: str, language: nlp.Context, if_unclear: Cause = Cause.TIME_UNCLEAR) -> datetime:
    reading = nlp.read_when(words, language)
    if reading.status == "ok" and reading.timing and isinstance(reading.timing.rule, Once):
        return reading.timing.rule.at
    if reading.question:
        raise Refused(if_unclear, question=reading.question)
    raise Refused(Cause.NOT_ONE_TIME, words=words)


def end_of_snooze(words: str, language: nlp.Context) -> datetime:
    """A bare number counts minutes, and "8h" is a length and not a time of day."""
    words = re.sub(r"(?i)^(?:until|till?|to|for) ", "", words.strip())
    # A snooze ends as soon as it may, but "quarter after 3" is a time as it stands.
    if _AFTER_AN_HOUR.search(words) and nlp.read_when(words, language).timing is None:
        words = _AFTER_AN_HOUR.sub("at ", words)
    if lengths.seconds_in(words):
        words = f"in {words}"
    elif words.strip().isdecimal():
        words = f"{words} minutes"
    return one_time(words, language, if_unclear=Cause.SNOOZE_UNCLEAR)


def stretch(words: str, language: nlp.Context) -> Period | None:
    """None unless the words name one unbroken stretch of time."""
    found = nlp.read_period(re.sub(r"(?i)^(for|during|on|in) ", "", words.removesuffix("'s")), language)
    return Period(*found) if found else None


def period(words: str, language: nlp.Context) -> Period:
    found = stretch(words, language)
    if found is None:
        raise Refused(Cause.NOT_A_PERIOD, words=words)
    return found


def end_of_pause(words: str, language: nlp.Context) -> datetime:
    """ "Until February" ends as February begins, and "for 2 weeks" as they end."""
    if words.lower().startswith("for "):
        return period(words, language).end
    found = None if _TIME_OF_DAY.search(words) else nlp.read_period(words, language)
    if found is None:
        return one_time(words, language)
    first, end = found
    if first > language.now:
        return first
    if _THIS_VERY_PERIOD.search(words):
        return end
    # "Until Monday", said on a Monday, means the next one.
    following = nlp.read_period(words, replace(language, now=end))
    return following[0] if following else end


def length(said: int | str) -> int | str | None:
    """Seconds, or None for "off". Words that are no length are returned, for the model to refuse by name."""
    if isinstance(said, int):
        return said
    if said in ("off", "none"):
        return None
    return lengths.seconds_in(said) or said


def seconds_until(words: str, timing: Timing, language: nlp.Context) -> int:
    """From the first start."""
    first, end, _ = _first_start_and_end(words, timing, replace(language, zone=timing.zone))
    return (end - first) // timedelta(seconds=1)


def end_of_collecting(words: str, timing: Timing, language: nlp.Context) -> Deadline | int:
    """A time of day, or the seconds from the first start if that time comes more than once before it."""
    first, end, zone = _first_start_and_end(words, timing, language)
    deadline = Deadline(at=end.astimezone(ZoneInfo(zone)).time(), zone=zone)
    return deadline if deadline.after(first) == end else (end - first) // timedelta(seconds=1)


def ends_on_a_later_day(words: str, timing: Timing, language: nlp.Context) -> bool:
    """Than the first start. Words that are no deadline do not, and are refused when the definition is made."""
    try:
        first, end, _ = _first_start_and_end(words, timing, language)
    except Refused:
        return False
    zone = ZoneInfo(timing.zone)
    return end.astimezone(zone).date() > first.astimezone(zone).date()


def _first_start_and_end(words: str, timing: Timing, language: nlp.Context) -> tuple[datetime, datetime, str]:
    """The last is the zone that the words name, or else the person's."""
    first = next(timing.starts(language.now, language.workdays), language.now)
    plain = _NEXT_DAY.sub(lambda day: f"tomorrow {day['part'] or ''}", words)
    # "Tomorrow" counts from today, and "the next day" from the start.
    is_from_today = "tomorrow" in words.lower() and not timing.recurring
    then = nlp.Context(language.now if is_from_today else first, language.zone, default_time=_END_OF_WORK)
    until = nlp.read_when(f"at {plain}", then).timing or nlp.read_when(plain, then).timing
    end = next(until.starts(first), None) if until else None
    if until is None or end is None:
        raise Refused(Cause.NOT_A_DEADLINE, words=words)
    return first, end, until.zone


def _read(fields: Fields, language: nlp.Context, before: Timing | None, running: Timing | None) -> Timed:
    if fields.on_demand:
        return Timed(Timing(language.zone, OnDemand()))
    if fields.cron is not None:
        return Timed(Timing(language.zone, Cron(fields.cron.strip())))
    if fields.at is not None:
        return Timed(Timing(language.zone, Once(_instant(fields.at.strip(), language.zone))))
    if fields.repeating:
        reading = nlp.read_repeat(fields.repeating, language)
    else:
        reading = dated.read_when(str(fields.when).strip(), language, before, running)
    if reading.status == "ok" and reading.timing:
        return Timed(reading.timing, reading.assumed, reading.guessed_hours)
    if not reading.choices:
        raise Refused(Cause.TIME_UNCLEAR, question=str(reading.question))
    choices = " ".join(f"“{choice.reply}”" for choice in reading.choices)
    raise Refused(Cause.TIME_UNCLEAR_WITH_CHOICES, question=str(reading.question), choices=choices)


def _with_ends(timing: Timing, fields: Fields) -> Timing:
    if not timing.recurring:
        return timing
    if fields.count is not None:
        timing = replace(timing, count=fields.count)
    if fields.last_day:
        timing = series.ending(
            timing, datetime.combine(fields.last_day, time(23, 59, 59), ZoneInfo(timing.zone))
        )
    return timing


def _instant(text: str, zone: str) -> datetime:
    try:
        at = datetime.fromisoformat(text.upper())
    except ValueError:
        raise Refused(Cause.NOT_RFC_3339, words=text) from None
    if len(text) <= len("2027-03-11"):
        raise Refused(Cause.NO_TIME_OF_DAY, words=text)
    if at.tzinfo:
        return at
    return on_clock_of(zone, in_utc(at.replace(tzinfo=UTC)), "UTC")  # `in_utc` refuses a year out of range
