"""Signs that a command leaves out, or mistakes, some of the times that were said."""

from bot.boundary import commands
from bot.boundary.commands import Command
from bot.dialogue.table import due_times
from bot.dialogue.table.situation import Situation
from nlp.corrections import amending
from nlp.utterances.finding.exceptions import has_loose_exception
from nlp.utterances.finding.parsed import indexes_of
from nlp.utterances.finding.time_phrase import ENDS, Role
from nlp.utterances.hours_of_a_day import has_some_hours, with_hours_joined
from nlp.utterances.meanings import Act, Mark
from nlp.utterances.objects import describes_a_noun
from nlp.words.vocabulary import MONTHS, WEEKDAYS, word_set
from scheduler.model.periods import merged

_TIME_WORDS = word_set("half quarter minute hour week month weekly monthly daily") | {*WEEKDAYS, *MONTHS}
# An unread word bears on a time if it stands within so many words of it.
_REACH = 2
_MOST_TIMES = 3
_CALLS_OFF = (Act.SKIP, Act.CANCEL, Act.DELETE, Act.PAUSE)


def leaves_a_time_word(situation: Situation, command: Command) -> bool:
    """As in "the 5th of ev month", read as one day."""
    said = situation.said
    for time in said.times:
        clause = said.parsed.clause_of(time)
        for index, word in zip(clause.loose, clause.loose_words, strict=True):
            is_before = time.words.start - _REACH <= index < time.words.start
            is_after = time.words.stop <= index < time.words.stop + _REACH
            if (word in _TIME_WORDS and (is_before or is_after)) or (word[0].isdigit() and is_after):
                return True
    return False


def has_too_many_times(situation: Situation, command: Command) -> bool:
    said = situation.said
    if said.has(Mark.ALSO):
        return False  # they say what it has now too
    return len(said.times) > _MOST_TIMES or len({said.parsed.clause_of(one).span for one in said.times}) > 2


def speaks_of_the_series(situation: Situation, command: Command) -> bool:
    said = situation.said
    if said.has(Mark.ONCE, Mark.THIS, Mark.THAT_DAY) or said.has_time_as(Role.UNTIL):
        return False
    repeats = [time for time in said.times if time.repeats and time.role is Role.PLAIN]
    return said.has(Mark.SERIES) or not all(describes_a_noun(said.parsed, time) for time in repeats)


def speaks_of_one_start(situation: Situation, command: Command) -> bool:
    assert isinstance(command, commands.OnSchedule)
    said, known = situation.said, situation.shelf.get(command.which)
    if known is None or not known.repeats or said.has(Mark.SERIES):
        return False
    is_of_a_day = any(time.role is Role.OWNER and "relative_day" in time.fields for time in said.times)
    return is_of_a_day or said.has(Mark.ONCE, Mark.FOR_NOW)


def has_a_time_left_over(situation: Situation, command: Command) -> bool:
    """A repeat is seldom deleted in a sentence that has a new hour or some of its days."""
    assert isinstance(command, commands.OnSchedule)
    known = situation.shelf.get(command.which)
    times = [time for time in situation.said.times if not time.is_past and time.role is not Role.OWNER]
    return (
        known is not None
        and known.repeats
        and (len(times) > 1 or any(len(one.weekdays) > 1 for one in times))
    )


def borrows_its_verb(situation: Situation, command: Command) -> bool:
    """In "skip the gym, vet Saturday", a day on which the vet is not due is a new one."""
    assert isinstance(command, commands.OnSchedule)
    said = situation.said
    days = [time for time in said.parsed.times if time.has_day_to_come]
    return said.cue is None and not all(due_times.is_due_at(situation, command.which, day) for day in days)


def has_an_idle_hour(situation: Situation, command: Command) -> bool:
    """An hour at which it is not due is a new one, so the start is to be moved and not skipped."""
    assert isinstance(command, commands.OnSchedule)
    hours = [time for time in with_hours_joined(situation.said.times) if time.has_clock and not time.is_weak]
    hours = [time for time in hours if time.role in (Role.PLAIN, Role.TO) and not time.is_past]
    return not all(due_times.is_due_at(situation, command.which, time) for time in hours)


def drops_a_no(situation: Situation, command: Command) -> bool:
    """As in "on Fridays I need it no longer", read as a move to Fridays."""
    assert isinstance(command, commands.Edit)
    said, change = situation.said, amending.fields_of(str(command.text))
    only_takes_starts_away = bool(change) and change.keys() <= {"skip", "until"}
    if only_takes_starts_away or said.has_time_as(Role.REJECTED, Role.UNTIL):
        return False
    follows_a_no = any(said.parsed.word_before(time) == "no" for time in said.times) and "skip" not in change
    return follows_a_no or any(said.parsed.clause_of(time).has(Mark.NEGATION) for time in said.times)


def moves_what_is_called_off(situation: Situation, command: Command) -> bool:
    """As in "he's at my mum's Thursday to Sunday, so no walks", read as a move to Sunday."""
    assert isinstance(command, commands.OnSchedule)
    parsed = situation.said.parsed
    names = [name for name in parsed.names if command.which in name.ids and parsed.word_before(name) == "no"]
    return any(not parsed.from_word(name.words.stop).times for name in names)


def drops_an_exception(situation: Situation, command: Command) -> bool:
    """As in "skip it next week unless it rains", whose exception names no days and no schedule."""
    parsed = situation.said.parsed
    timed = indexes_of(parsed.times)
    after_the_names = parsed.from_word(
        max((name.words.stop for name in parsed.names), default=parsed.span.start)
    )
    if has_loose_exception(parsed.tokens, (index for index in after_the_names.span if index not in timed)):
        return True
    if not any(time.exceptions for time in parsed.times):
        return False
    if not isinstance(command, commands.Skip | commands.GoAway | commands.ClearPeriods):
        return True
    left = merged(situation.time_off(parsed.times))
    return not left or merged(command.periods) != left


def keeps_what_is_called_off(situation: Situation, command: Command) -> bool:
    """As in "skip it every day except Friday", read as the days on which it is to come."""
    parsed = situation.said.parsed
    return any(time.exceptions and parsed.clause_of(time).has(*_CALLS_OFF) for time in parsed.times)


def may_keep_the_old_hour(situation: Situation, command: Command) -> bool:
    """As in "standup at 10 except on Fridays", which need not drop the Fridays."""
    return any(time.exceptions and time.has_only("clocks") for time in situation.said.times)


def may_be_for_every_day(situation: Situation, command: Command) -> bool:
    """As in "no reminders after 6pm", read as today."""
    hours = filter(has_some_hours, with_hours_joined(situation.said.times))
    return any(not time.has_day and "window" not in time.fields for time in hours)


def skips_the_next_for_a_day(situation: Situation, command: Command) -> bool:
    """The day that was said could not be read, and the next start may be on any other."""
    assert isinstance(command, commands.Skip)
    days = [time for time in situation.said.times if time.has_day and not (time.is_past or time.is_weak)]
    if _ends_on_no_day(situation):
        return True
    return bool(days) and not command.periods and not situation.periods(days)


def _ends_on_no_day(situation: Situation) -> bool:
    """As "February 11 to 30" does, which must not be taken for its first day alone."""
    ends = (time for time in situation.said.times if time.role in ENDS and "dates" in time.fields)
    return any(not situation.periods([end.in_role(Role.PLAIN)]) for end in ends)


def has_second_thoughts(situation: Situation, command: Command) -> bool:
    """As in "skip it today, no wait, not today, on Friday"."""
    said = situation.said
    return said.has(Mark.REGRET) and said.has_time_as(Role.REJECTED) and len(said.times) > 1


def has_no_end(situation: Situation, command: Command) -> bool:
    """As in "away from the 2nd, and all is normal on the 5th", read as one day."""
    said = situation.said
    if _ends_on_no_day(situation):
        return True
    later_days = [time for time in said.times_in_passing if time.has_day_to_come]
    return (
        bool(later_days)
        and [time.role for time in said.times] == [Role.FROM]
        and not said.parsed.has_time_as(Role.UNTIL)
    )
