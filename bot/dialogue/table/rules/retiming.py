"""Rules for giving a schedule another time: one start of it, or the series."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import nlp
from bot.boundary import commands
from bot.boundary.commands import Command
from bot.dialogue.table import due_times, targets
from bot.dialogue.table.focus import Expects
from bot.dialogue.table.shelf import Known
from bot.dialogue.table.situation import Situation
from nlp.utterances import new_times
from nlp.utterances.finding.times import Role, TimePart, TimePhrase
from nlp.utterances.meanings import Mark
from scheduler.model.periods import Period

_DAY = timedelta(hours=25)


def retimed(situation: Situation, known: Known) -> Command | None:
    """None if the words give it no new time."""
    if known.timing is None:
        return None
    said = situation.said
    old = [time for time in targets.describing(situation) if due_times.starts_at(situation, known.id, [time])]
    if days := _days_of_the_week(situation, known):
        return commands.Edit(which=known.id, text=days)
    if said.has(Mark.ALSO):
        old += [time for time in said.times if _is_covered(situation, known, time)]
    wanted = new_times.wanted([time for time in said.times if time not in old])
    if not wanted:
        wanted = new_times.wanted([time for time in said.times_in_passing if time.role is Role.TO])
    if not known.repeats:
        return _edit(situation, known, _without_own_time(situation, known, wanted))
    if _is_for_the_series(situation, known, wanted, old):
        return _edit(situation, known, wanted)
    return _moved_starts(situation, known, wanted, old)


def _is_covered(situation: Situation, known: Known, time: TimePhrase) -> bool:
    """Whether a repeat is due at all the times of a phrase already, as with the "Saturdays" of "Fridays as well as Saturdays"."""
    zone = ZoneInfo(situation.language.zone)
    days = {at.astimezone(zone).weekday() for at in due_times.starts_at(situation, known.id, [time])}
    return not time.has_day and bool(days) and days.issuperset(time.fields.get("weekdays", ()))


def _days_of_the_week(situation: Situation, known: Known) -> str:
    """ "Only Monday to Thursday" names the days of a series, and no move from one to the other."""
    said = situation.said
    days = [time for time in said.times if time.fields.keys() - {"repeat"} == {"weekdays"}]
    if (
        len(days) != 2
        or days[1].role not in (Role.TO, Role.THROUGH)
        or days[1].words.start - days[0].words.stop != 1
    ):
        return ""
    is_limited = (
        days[1].role is Role.THROUGH
        or not {"only", "just"}.isdisjoint(said.parsed.tokens.words)
        and not said.has(Mark.ONCE)
    )
    is_daily = (
        len(
            situation.shelf.starts(
                known.id, Period(situation.language.now, situation.language.now + timedelta(7)), 4
            )
        )
        > 3
    )
    if len(said.times) > 2 and any(time.has_day for time in said.times if time not in days):
        return ""
    hours = " ".join(time.text for time in said.times if time not in days and time.has_hour)
    return (
        f"every {days[0].text} to {days[1].text} {hours}"
        if is_limited or (said.has(Mark.SERIES) and is_daily)
        else ""
    )


def changes(situation: Situation, known: Known, words: str) -> bool:
    """Whether the grammar makes another schedule of it with these words."""
    if known.timing is None:
        return False
    before = nlp.reading_of(known.timing, known.task, "reminder", ("me",), situation.language)
    after = nlp.amend(before, words, situation.language)
    return (after.timing, after.task, after.targets) != (before.timing, before.task, before.targets)


def _edit(situation: Situation, known: Known, wanted: Sequence[TimePhrase]) -> Command | None:
    words = new_times.as_correction(situation.said, wanted, known.timing, situation.language)
    return commands.Edit(which=known.id, text=words) if words and changes(situation, known, words) else None


def _without_own_time(situation: Situation, known: Known, times: list[TimePhrase]) -> list[TimePhrase]:
    """Of "Thursday's vet on Friday", only the Friday is new."""
    new = [time for time in times if time.length or not due_times.starts_at(situation, known.id, [time])]
    return new or times


def _is_for_the_series(
    situation: Situation, known: Known, wanted: Sequence[TimePhrase], old: Sequence[TimePhrase]
) -> bool:
    said = situation.said
    if said.has(Mark.ONCE):
        return False
    if said.has(Mark.SERIES) or any(time.repeats or time.role in (Role.FROM, Role.UNTIL) for time in wanted):
        return True
    if any(len(time.fields.get("weekdays", ())) > 1 for time in wanted) and not any(
        time.role is Role.TO or time.has_hour for time in wanted
    ):
        return True  # "triage Monday, Wednesday and Friday only"
    if said.has(Mark.NEXT) or any(time.has_day for time in old):
        return False
    is_correction = situation.focus.expects is Expects.CORRECTION and situation.focus.subject == known.id
    days = [time for time in wanted if time.has_day]
    if is_correction and all(time.fields.keys() & {"weekdays", "monthdays"} for time in days):
        return not said.parsed.tokens.line.count("only ") and not said.parsed.tokens.line.count("just ")
    return not days and not _due_in_passing(situation, known)


def _due_in_passing(situation: Situation, known: Known) -> tuple[Period, ...]:
    """ "We're out tonight, so do it at 10" is about tonight."""
    days = [time for time in situation.said.times_in_passing if time.has_day and "past" not in time.fields]
    return tuple(one for one in situation.periods(days) if due_times.is_due_in(situation, known.id, [one]))


def _moved_starts(
    situation: Situation, known: Known, wanted: Sequence[TimePhrase], old: Sequence[TimePhrase]
) -> Command | None:
    periods = situation.periods([time for time in old if time.has_day])
    kept: list[TimePhrase] = []
    for time in wanted:
        said_of_old, rest = _split(situation, known, time, wanted, periods)
        periods = periods or said_of_old
        if rest:
            kept.append(time.with_parts(rest))
    when = new_times.as_correction(situation.said, kept, None, situation.language)
    is_where_it_is = not periods and all(
        not time.has_hour
        and time.has_day
        and due_times.starts_at(situation, known.id, [time])
        and time.role is not Role.TO
        for time in kept
    )
    if not when or is_where_it_is:
        return None
    periods = periods or _due_in_passing(situation, known) or _same_week(situation, known, kept)
    hours = [time for time in old if time.has_hour]
    if hours and (starts := due_times.starts_at(situation, known.id, hours if not periods else [*old])):
        periods = (
            _minute(
                next((at for at in starts if not periods or any(at in one for one in periods)), starts[0])
            ),
        )
    return commands.MoveStarts(which=known.id, periods=periods, when=when)


def _split(
    situation: Situation,
    known: Known,
    time: TimePhrase,
    wanted: Sequence[TimePhrase],
    known_old: Sequence[Period],
) -> tuple[tuple[Period, ...], list[TimePart]]:
    """The days in a phrase that say which starts move, and the parts that say where to."""
    days = [part for part in time.parts if part.names_a_day]
    others = [part for part in time.parts if not part.names_a_day]
    periods = situation.periods([time.with_parts(days)]) if days else ()
    is_all_that_is_new = not others and len(wanted) == 1 and not any("part" in part.fields for part in days)
    if not periods or is_all_that_is_new:
        return (), list(time.parts)
    if known_old:
        return (), others if set(periods) <= set(known_old) else list(time.parts)
    has_other_day = any(one.has_day for one in wanted if one is not time)
    if due_times.is_due_in(situation, known.id, periods) and not (time.role is Role.TO and has_other_day):
        hour = (
            [TimePart("in the evening", {"part": "evening"})] if days[0].words == "tonight" and others else []
        )
        return periods, [*others, *hour]
    return (), list(time.parts)


def _same_week(situation: Situation, known: Known, wanted: Sequence[TimePhrase]) -> tuple[Period, ...]:
    """With only the new day said, the start that moves is that week's, or else the next."""
    new = situation.periods([time for time in wanted if time.has_day])
    if situation.said.has(Mark.NEXT, Mark.POINTER, Mark.THIS) or not new or new[0].end - new[0].first > _DAY:
        return ()
    zone = ZoneInfo(situation.language.zone)
    monday = new[0].first.astimezone(zone) - timedelta(new[0].first.astimezone(zone).weekday())
    starts = situation.shelf.starts(known.id, Period(monday, monday + timedelta(7)), 2)
    is_far = new[0].first - situation.language.now > timedelta(7)
    return (_minute(starts[0]),) if len(starts) == 1 and is_far else ()


def _minute(at: datetime) -> Period:
    return Period(at, at + due_times.MINUTE)
