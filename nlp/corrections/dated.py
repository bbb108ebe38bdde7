"""Changing a repeat that is under way. With a starting date, the starts before that date stay as they are.

A correction applies to each part of the series from the date that it names, or else from the date that its
proposal already has, or else from now.
"""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from itertools import zip_longest
from typing import NamedTuple
from zoneinfo import ZoneInfo

from nlp import time_words
from nlp.corrections import amending
from nlp.corrections.from_timing import fields_from
from nlp.meaning.bounds import bounds_of
from nlp.meaning.resolver import Resolver
from nlp.pieces.combine import combine
from nlp.pieces.fields import DAY_KEYS, ONE_DAY_KEYS, TIME_KEYS, Fields, only
from nlp.pieces.find import find_chains
from nlp.reading import LONGEST, Context, Reading, Unclear, when_instead, with_question
from nlp.words.tokenizer import tokenize
from scheduler.timing import Interval, Timing, TimingError, series
from scheduler.timing.wall_clock import on_clock_of, start_of_day
from scheduler.timing.words import CHANGES_FROM, say_clock

_IN_ALL = re.compile(r", ([1-9]\d{0,5}) times? in all$")
_A_SINGLE_DAY = ONE_DAY_KEYS | {"period", "which"}


class _Since(NamedTuple):
    """A start in the future, and what else the words that name it say."""

    at: datetime  # on the schedule's clock
    fields: Fields


def amend(reading: Reading, reply: str, context: Context) -> Reading:
    """The reading after a reply. A reply that cannot be used gives the same reading back."""
    return _amend(reading, reply, context).following(reading)


def _amend(reading: Reading, reply: str, context: Context) -> Reading:
    current = reading.timing or reading.corrected
    if current is None or not (reading.running or current.earlier):
        return amending.amend(reading, reply, context)
    # The part that holds now shows whether the reply is about the time at all.
    present = replace(series.parts_ahead(current, context.now)[0], count=current.count)
    amended = amending.amend(_about(reading, present), reply, context)
    if amended.timing is None:
        return replace(amended, corrected=current) if amended.corrected else amended
    if amended.timing is present:
        return replace(amended, timing=current)
    if not amended.timing.recurring:
        return amended
    said = [reply, *(words.text for words in reversed(reading.said))]
    since = _since(said, amended.timing.zone, context)
    if since is None and len(series.parts_ahead(current, context.now)) == 1:
        return amended
    try:
        timing = _amended_series(reading, current, reply, since, context)
    except Unclear as problem:
        return with_question(replace(amended, corrected=current), problem)
    except TimingError as error:
        return with_question(replace(amended, corrected=current), when_instead(error))
    return replace(amended, timing=timing)


def read_when(text: str, context: Context, before: Timing | None, running: Timing | None) -> Reading:
    """Time words that replace the timing `before`. They may be a whole series, as `describe` words one."""
    if CHANGES_FROM not in text or len(text) > LONGEST:
        return _replacing(text, context, before, running)
    first, *changes = _IN_ALL.sub("", text).split(CHANGES_FROM)
    reading = time_words.read_when(first, context)
    if not (reading.timing and reading.timing.recurring):
        return _replacing(text, context, before, running)
    for change in changes:
        if reading.timing:
            reading = _replacing(f"from {change}", context, reading.timing, reading.timing)
    if reading.timing and (in_all := _IN_ALL.search(text)):
        return replace(reading, timing=replace(reading.timing, count=int(in_all[1])))
    return reading


def _replacing(text: str, context: Context, before: Timing | None, running: Timing | None) -> Reading:
    reading = time_words.read_when(text, context)
    if running is None:
        return reading
    if _is_only_a_time_of_day(text):
        # "7am" leaves the days as they are, and does not end the repeat.
        return amend(Reading("ok", timing=before, running=running), text, context)
    since = _since([text], reading.timing.zone if reading.timing else context.zone, context)
    if since is None or "start" not in since.fields:
        return reading
    if reading.timing is None:
        # "At 8 starting April 1" leaves the days as they are.
        unchanged = Reading("ok", timing=before, running=running)
        amended = amend(unchanged, text, context)
        return reading if amended == unchanged else amended
    if not reading.timing.recurring:
        return reading
    try:
        new = series.without_count(reading.timing, context.now, context.workdays)
        if series.same_pattern(running, new) and len(series.parts_ahead(running, context.now)) == 1:
            return reading  # it is only delayed
        return replace(reading, timing=_after(running, [_starting(new, since.at)], None, context))
    except TimingError as error:
        return with_question(reading, when_instead(error))


def _is_only_a_time_of_day(text: str) -> bool:
    try:
        fields = _fields_in(text)
    except Unclear:
        return False
    return "clocks" in fields and set(fields) <= {"clocks", "part", "zone"}


def _fields_in(text: str) -> Fields:
    return combine([piece for chain in find_chains(tokenize(text)) for piece in chain])


def _amended_series(
    reading: Reading, current: Timing, reply: str, since: _Since | None, context: Context
) -> Timing:
    running = reading.running or current
    proposed_from = _proposed_from(running, current, context.now)
    dates = [date for date in (since.at if since else None, proposed_from) if date]
    old_parts = series.parts_ahead(current, max(dates, default=context.now))
    parts, count = _amended_parts(reading, old_parts, current.count, reply, since, context)
    if not dates:
        return series.joined(parts, count)
    start = since.at if since else dates[0]
    ahead = series.parts_ahead(running, context.now)
    if since and all(map(series.same_pattern, parts, series.parts_ahead(running, start))):
        # Only a date was said. It moves the change that is planned, or else delays the whole repeat.
        if len(ahead) == 1:
            return replace(parts[0], count=count)
        if proposed_from is None:
            running, parts = series.joined(ahead[:-1], running.count), parts[-1:]
            old_parts = old_parts[-1:]
    if since and "every" not in since.fields:
        parts[0] = series.in_step_with(old_parts[0], parts[0])
    parts[0] = _starting(parts[0], start)
    if count != current.count:
        # A new count is of the starts from that date on.
        parts = list(series.without_count(series.joined(parts, count), context.now, context.workdays).parts)
        count = None
    return _after(running, parts, count, context)


def _amended_parts(
    reading: Reading,
    parts: Sequence[Timing],
    count: int | None,
    reply: str,
    since: _Since | None,
    context: Context,
) -> tuple[list[Timing], int | None]:
    """Each part after the reply, and the count. The later ones keep their dates."""
    new_parts: list[Timing] = []
    for part in parts:
        if new_parts and _ends_sooner(new_parts[-1], parts[len(new_parts) - 1], part):
            break
        new = _amended_part(reading, replace(part, count=count), reply, since, context)
        if new_parts and part.start:
            new = _starting(series.in_step_with(part, new), on_clock_of(new.zone, part.start, part.zone))
        new_parts.append(new)
    return [replace(part, count=None) for part in new_parts], new_parts[-1].count


def _ends_sooner(new: Timing, old: Timing, following: Timing) -> bool:
    """Whether a new end comes before the next change."""
    return bool(new.until and new.until != old.until and following.start and new.until < following.start)


def _amended_part(
    reading: Reading, part: Timing, reply: str, since: _Since | None, context: Context
) -> Timing:
    if (
        since
        and "clocks" in since.fields
        and "repeat" not in since.fields
        and "cron" in fields_from(part, context)
    ):
        raise Unclear("I can't change the hour of that cron line alone. Which days and times do you want?")
    if since and _names_the_hour(since, part, context):
        at_that_hour = amending.amend(Reading("ok", timing=part), f"at {say_clock(since.at.time())}", context)
        part = at_that_hour.timing or part
    amended = amending.amend(_about(reading, part), reply, context)
    if amended.timing is None:
        raise Unclear(str(amended.question), *amended.choices)
    return amended.timing


def _about(reading: Reading, part: Timing) -> Reading:
    return replace(reading, timing=part) if reading.timing else replace(reading, corrected=part)


def _names_the_hour(since: _Since, part: Timing, context: Context) -> bool:
    """Under a fixed time of day, the 8 of "from April 1 at 8" is the new one."""
    if "clocks" not in since.fields.get("start", ()) or not TIME_KEYS.isdisjoint(since.fields):
        return False
    return "clocks" in fields_from(part, context)


def _starting(part: Timing, start: datetime) -> Timing:
    """From the beginning of that day, unless the hour sets its beat or keeps a start of that day out."""
    midnight = start_of_day(start, ZoneInfo(part.zone))
    whole_day, exact = replace(part, start=midnight), replace(part, start=start)
    before = midnight - timedelta(seconds=1)
    if isinstance(part.rule, Interval):
        return exact
    has_the_same_first = next(whole_day.starts(before), None) == next(exact.starts(before), None)
    return whole_day if has_the_same_first else exact


def _after(running: Timing, parts: Sequence[Timing], count: int | None, context: Context) -> Timing:
    """The running timing up to the start of the first part, and then the parts."""
    start = parts[0].start
    assert start
    if count is None:
        running = series.without_count(running, context.now, context.workdays)
    return series.joined([*series.parts_before(running, start, context.now, context.workdays), *parts], count)


def _proposed_from(running: Timing, current: Timing, now: datetime) -> datetime | None:
    """The date from which a proposal differs from the schedule, unless it does so at once."""
    old_parts, new_parts = series.parts_ahead(running, now), series.parts_ahead(current, now)
    if not series.same_pattern(old_parts[0], new_parts[0]):
        return None
    for old, new in zip_longest(old_parts[1:], new_parts[1:]):
        if new and not (old and old.start == new.start and series.same_pattern(old, new)):
            start: datetime | None = new.start
            return start
    return None


def _since(texts: Sequence[str], zone: str, context: Context) -> _Since | None:
    """From the first of the texts that names a start."""
    for text in texts:
        try:
            fields = _fields_in(text)
            start = fields.get("start")
            if start is None and "repeat" not in fields and not _A_SINGLE_DAY.isdisjoint(fields):
                start = only(fields, DAY_KEYS)  # under a repeat, a single day is its start
            if start and not DAY_KEYS.isdisjoint(start):
                at = bounds_of({"start": start}, Resolver(context, zone)).start
                return _Since(at.astimezone(ZoneInfo(zone)), fields) if at else None
        except Unclear:
            continue
    return None
