"""Whether the timing that a command comes to goes against what was said."""

from datetime import datetime
from itertools import islice

import nlp
from bot.boundary import commands
from bot.boundary.commands import Command
from bot.dialogue.table import due_times
from bot.dialogue.table.situation import RETIMING, Situation
from nlp.clauses import policy
from nlp.utterances.finding.time_phrase import Role, TimePhrase
from nlp.utterances.meanings import Mark
from scheduler.timing import Once, Timing

_SMALL_HOURS = range(5)
# Enough starts to show on which weekdays a repeat comes.
_LOOKED_AT = 14


def lands_at_night(situation: Situation, command: Command) -> bool:
    """Nobody moves something from the day into the small hours without saying so."""
    change = _before_and_after(situation, command)
    if change is None:
        return False
    before, after = (_starts(situation, timing) for timing in change)
    if any(at.hour in _SMALL_HOURS for at in before) or not any(at.hour in _SMALL_HOURS for at in after):
        return False
    return not any(map(_says_the_half_of_the_day, situation.said.parsed.times))


def _says_the_half_of_the_day(time: TimePhrase) -> bool:
    if not time.fields.keys().isdisjoint({"part", "pace", "cron", "zone", "window"}):
        return True
    is_from_now = "ahead" in time.fields and not time.length
    return is_from_now or any(not clock.bare for clock in time.fields.get("clocks", ()))


def has_the_wrong_days(situation: Situation, command: Command) -> bool:
    """As in "only on weekdays, not on weekends", if that leaves a weekend or drops the weekdays."""
    parsed = situation.said.parsed
    times = [time for time in parsed.times if time.is_only_weekdays]
    rejected = {day for time in times if time.role is Role.REJECTED for day in time.weekdays}
    wanted = {day for time in times if time.role is not Role.REJECTED for day in time.weekdays}
    if not rejected or parsed.says("just", "not only"):
        return False
    change = _before_and_after(situation, command)
    if change is None or not change[1].recurring:
        return False
    return any(at.weekday() in rejected - wanted for at in _starts(situation, change[1]))


def drops_the_day(situation: Situation, command: Command) -> bool:
    """A new schedule is on none of the days that stand beside its lead-in, or is for once despite an "every"."""
    assert isinstance(command, commands.Propose)
    said = situation.said
    if said.cue is None or any(time.offset or time.exceptions for time in said.parsed.times):
        return False
    days = [time for time in said.clause.before(said.cue.words.start).times if time.weekdays or time.repeats]
    if not days or said.has(Mark.NEGATION):
        return False
    reading = nlp.read(policy.lift(str(command.text))[0], situation.language)
    if reading.timing is None or reading.timing.recurring:
        return False
    others = [time for time in said.parsed.times if time not in days]
    if any(time.has_day or "ahead" in time.fields for time in others):
        return False
    weekdays = {at.weekday() for at in _starts(situation, reading.timing)}
    return all(time.repeats or weekdays.isdisjoint(time.weekdays) for time in days)


def _before_and_after(situation: Situation, command: Command) -> tuple[Timing, Timing] | None:
    assert isinstance(command, RETIMING)
    known, language = situation.shelf.get(command.which), situation.language
    if known is None or known.timing is None:
        return None
    if isinstance(command, commands.Edit):
        before, words = known.timing, str(command.text)
    else:
        starts = [at for period in command.periods for at in situation.shelf.starts(known.id, period, 1)]
        starts = starts or due_times.upcoming(situation, known.id, 1)
        if not starts:
            return None
        before, words = Timing(known.timing.zone, Once(starts[0])), str(command.when)
    after = nlp.amend(nlp.reading_of(before, known.task, "reminder", ("me",)), words, language).timing
    return (before, after) if after else None


def _starts(situation: Situation, timing: Timing) -> list[datetime]:
    language = situation.language
    return [situation.local(at) for at in islice(timing.starts(language.now, language.workdays), _LOOKED_AT)]
