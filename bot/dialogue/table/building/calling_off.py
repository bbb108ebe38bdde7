"""Commands that skip some starts, take a day out of a series, pause a schedule or delete it."""

from dataclasses import replace
from itertools import pairwise

from bot.boundary import commands
from bot.boundary.commands import Command
from bot.dialogue.table import due_times
from bot.dialogue.table.building import retiming
from bot.dialogue.table.shelf import Known
from bot.dialogue.table.situation import Situation, behind_a_card
from nlp.utterances.finding.parsed import gap
from nlp.utterances.finding.time_phrase import Role, TimePhrase
from nlp.utterances.hours_of_a_day import with_hours_joined
from nlp.utterances.meanings import Act, Force, Mark
from nlp.utterances.objects import describes_a_noun
from nlp.utterances.periods import has_numeric_date
from nlp.utterances.utterance import Utterance
from nlp.words.countries import country_named
from nlp.words.vocabulary import WEEKDAYS
from scheduler.model.periods import Period
from scheduler.timing.words import say_clock

# Enough starts to show on which weekdays a repeat comes.
_LOOKED_AT = 14
_ON_HOLIDAYS = ("public holidays", "bank holidays", "national holidays", "on holidays", "skip holidays")


def call_off(situation: Situation, known: Known) -> Command | None:
    said = situation.said
    times = () if _times_only_name_it(said) else tuple(with_hours_joined(said.times))
    times = tuple(time for time in times if not _fits_every_start(situation, known, time))
    situation = situation.saying(replace(said, times=times))
    if moved := retiming.given_another_time(situation, known) or _held_for_hours(situation, known):
        return moved
    if known.is_on_demand and said.act is Act.SKIP:
        return commands.Skip(which=known.id)  # its handler says that there is nothing to skip
    if _is_never_due_then(situation, known):
        return None
    if not known.repeats:
        return _call_off_single(situation, known)
    if words := _left_out(situation, known) or _other_hours(situation, known):
        return commands.Edit(which=known.id, text=words)
    if periods := _periods_off(situation, known):
        return _for_periods(situation, known, periods)
    return _with_no_days(situation, known)


def _times_only_name_it(said: Utterance) -> bool:
    """As in "pause the Monday one", which is about more than that Monday."""
    if said.act not in (Act.PAUSE, Act.DELETE) or said.targets or len(said.times) != 1:
        return False
    time = said.times[0]
    return time.role is Role.OWNER and time.is_only_weekdays and said.parsed.word_after(time) != "'s"


def _fits_every_start(situation: Situation, known: Known, time: TimePhrase) -> bool:
    """Then the evening of "the evening walks" only says which schedule is meant, and is not this evening."""
    if not describes_a_noun(situation.said.parsed, time):
        return False
    starts = due_times.upcoming(situation, known.id, _LOOKED_AT)
    return all(due_times.is_at_hour(situation, at, time.fields) for at in starts)


def _other_hours(situation: Situation, known: Known) -> str:
    """Those that "stop the evening walks" leaves to a repeat that comes in the morning too, as a correction."""
    said = situation.said
    if said.act not in (Act.CANCEL, Act.DELETE) or not said.is_order or len(said.times) != 1:
        return ""
    if not describes_a_noun(said.parsed, said.times[0]):
        return ""
    starts = due_times.upcoming(situation, known.id, _LOOKED_AT)
    kept = [at for at in starts if not due_times.is_at_hour(situation, at, said.times[0].fields)]
    hours = sorted({situation.local(at).time() for at in kept})
    return "at " + " and ".join(map(say_clock, hours)) if 0 < len(kept) < len(starts) else ""


def _is_never_due_then(situation: Situation, known: Known) -> bool:
    """As a reminder for Mondays is for "no weekends", which must not delete it."""
    times = situation.said.clause.times
    days = [time for time in times if time.repeats and time.weekdays and time.role is Role.PLAIN]
    if not days or known.is_paused:
        return False
    if not (known.repeats or situation.said.targets):
        return True
    return not any(due_times.is_due_at(situation, known.id, time) for time in days)


def _held_for_hours(situation: Situation, known: Known) -> Command | None:
    """As in "hold today's until 7pm", which does not drop it."""
    said = situation.said
    until = next((time for time in said.times if time.role is Role.UNTIL and time.has_clock), None)
    if until is None or until.has_day or not said.has_time_as(Role.OWNER):
        return None
    times = tuple(time.in_role(Role.TO) if time is until else time for time in said.times)
    return retiming.retimed(situation.saying(replace(said, times=times)), known)


def _call_off_single(situation: Situation, known: Known) -> Command | None:
    said = situation.said
    hours = [time for time in said.times if time.has_hour]
    if not said.is_order and not all(due_times.is_due_at(situation, known.id, time) for time in hours):
        return retiming.retimed(situation, known)  # "the vet can't do Monday, Friday at 3"
    if not said.is_order and said.has_time_as(Role.UNTIL):
        return retiming.retimed(situation, known)  # "the labels won't be ready until the 28th"
    if said.act is Act.PAUSE or said.has_time_as(Role.UNTIL):
        periods = situation.periods(said.times)
        return commands.Pause(which=known.id, ends_at=periods[-1].end if periods else None)
    return commands.Remove(which=known.id)


def _left_out(situation: Situation, known: Known) -> str:
    """Words such as "not on Fridays any more", as a correction."""
    said = situation.said
    whose = [word for word, following in pairwise(said.parsed.words) if following == "holidays"]
    if whose and country_named(whose[0]) and not said.times:
        return f"except {whose[0]} holidays"
    if said.says(*_ON_HOLIDAYS) and not said.times:
        return "except holidays"
    is_no_more = said.has(Mark.SERIES) or said.says("no more", "no longer")
    times = said.clause.times or said.times
    for time in [one for one in times if _is_set_against_others(said, one)] or times:
        is_for_good = time.repeats or (is_no_more and time.is_only_weekdays)
        if is_for_good and time.weekdays and not (said.has(Mark.ONCE) or time.exceptions):
            days = {
                situation.local(at).weekday() for at in due_times.upcoming(situation, known.id, _LOOKED_AT)
            }
            if not days.issubset(time.weekdays) and not days.isdisjoint(time.weekdays):
                return "except " + " and ".join(f"{WEEKDAYS[day]}s" for day in time.weekdays)
    if said.act is Act.CANCEL and len(said.times) == 1 and said.times[0].text.startswith("after "):
        return f"until {said.times[0].text.removeprefix('after ')}"
    if said.act in (Act.CANCEL, Act.DELETE) and [time.role for time in said.times] == [Role.FROM]:
        return f"until the day before {said.times[0].text}"
    return ""


def _is_set_against_others(said: Utterance, time: TimePhrase) -> bool:
    """As the weekends are in "do it on weekdays, not on weekends"."""
    return time.role is Role.REJECTED and said.cue is not None and gap(said.cue, time) <= 0


def _periods_off(situation: Situation, known: Known) -> tuple[Period, ...]:
    said = situation.said
    if said.has(Mark.SERIES, Mark.FOR_NOW) and not said.has_time_as(Role.UNTIL):
        return ()
    times = [time for time in said.times if _is_ahead(time)]
    if times and all(time.length for time in times):
        times = [*(one for one in said.times_in_passing if one.has_day and _is_ahead(one)), *times][-2:]
    if said.has(Mark.NEXT):
        times = [time for time in times if not time.number]  # the 2 of "the next 2" is a count
    if [time.role for time in times] == [Role.FROM] and said.act is not Act.SKIP:
        return ()
    periods = due_times.following(situation) or situation.time_off(times) or situation.that_day
    if starts := _starts_by_hour(situation, known, times, has_days=bool(periods)):
        return starts
    if periods or said.act is Act.DELETE or said.has(Mark.NEXT):
        return periods
    in_passing = situation.periods([time for time in said.times_in_passing if _is_ahead(time)])
    # In "school is shut on Monday, no bus or pickup", the day is meant for both if either is due then.
    listed = {known.id}.union(*(target.ids for target in said.targets if len(said.targets) > 1))
    return in_passing if any(due_times.is_due_in(situation, id, in_passing) for id in listed) else ()


def _starts_by_hour(
    situation: Situation, known: Known, times: list[TimePhrase], *, has_days: bool
) -> tuple[Period, ...]:
    """As in "skip the 3pm tomorrow", which leaves that day's others."""
    hours = [time for time in times if time.has_clock and time.role is not Role.UNTIL and not time.number]
    if hours and has_days:
        return tuple(map(due_times.minute_of, due_times.starts_at(situation, known.id, times)))
    if hours and situation.said.act is Act.SKIP:
        return tuple(map(due_times.minute_of, due_times.starts_at(situation, known.id, hours)[:1]))
    return ()


def _is_ahead(time: TimePhrase) -> bool:
    return not time.is_past and not time.repeats


def _for_periods(situation: Situation, known: Known, periods: tuple[Period, ...]) -> Command:
    said = situation.said
    command: Command = commands.Skip(which=known.id, periods=periods)
    begins_now = len(periods) == 1 and periods[0].first == situation.language.now
    if begins_now and said.act is not Act.SKIP:
        command = commands.Pause(which=known.id, ends_at=periods[0].end)
    # Days from another clause, or some on which it is not due anyway, may have been meant otherwise.
    are_beside_the_verb = bool(said.times) and len(said.clause.times) == len(said.times)
    if any(map(has_numeric_date, said.times)) or _is_only_somebodys_absence(said):
        return behind_a_card(command)
    if not are_beside_the_verb and not (said.is_bare and len(said.times) == 1):
        return behind_a_card(command)
    if len(periods) > 1 and not all(due_times.is_due_in(situation, known.id, [one]) for one in periods):
        return behind_a_card(command)
    return command


def _is_only_somebodys_absence(said: Utterance) -> bool:
    """ "Leo is off sick today" may call off his piano lesson, but not his medicine."""
    absence = said.clause.first(Act.AWAY)
    if absence is None or said.is_order or said.parsed.words_of(absence) == ["off"]:
        return False  # "hockey off on Friday" is about the hockey
    return bool(said.clause.before(absence.words.start).names)


def _with_no_days(situation: Situation, known: Known) -> Command | None:
    said = situation.said
    if (said.act is Act.SKIP and not said.has(Mark.FOR_NOW)) or said.has(Mark.NEXT, Mark.ONCE):
        skip = commands.Skip(which=known.id, times=_count(said))
        return behind_a_card(skip) if said.act is Act.DELETE or _has_unread_time(said) else skip
    if said.act is Act.PAUSE or said.has(Mark.FOR_NOW) or said.says("not delete", "not remove"):
        return _pause(situation, known)
    return commands.Remove(which=known.id) if _asks_to_delete(said) else None


def _has_unread_time(said: Utterance) -> bool:
    if said.clause.has_unread_time:
        return True
    return any(not time.number and "count" not in time.fields for time in said.times)


def _count(said: Utterance) -> int:
    """The 2 of "skip the next 2"."""
    cue = said.parsed.first(Mark.NEXT)
    word = said.parsed.word_after(cue) if cue else ""
    if word.isdecimal():
        return max(1, int(word))
    return next((time.fields["count"] for time in said.times if "count" in time.fields), 1)


def _pause(situation: Situation, known: Known) -> Command | None:
    """With no end. A day anywhere in the message may have been meant as one."""
    said = situation.said
    if situation.periods(said.times) and not said.has(Mark.FOR_NOW):
        return None
    pause = commands.Pause(which=known.id)
    has_a_day = any(time.has_day_to_come and time.role is not Role.OWNER for time in said.parsed.times)
    return behind_a_card(pause) if has_a_day else pause


def _has_a_day_left_over(said: Utterance) -> bool:
    """One that was not read as days off, though it may have been meant so."""
    return not said.has(Mark.SERIES) and any(time.has_day_to_come for time in said.times)


def _asks_to_delete(said: Utterance) -> bool:
    if said.act is Act.DELETE:
        return True
    if said.act is Act.AWAY or said.has(Mark.THAT_DAY) or _has_a_day_left_over(said):
        return False
    if said.force is Force.ORDER:
        return said.is_one_clause or bool(said.targets) or said.points or said.is_bare
    if len(said.times) > 1 or said.says("only"):
        return False  # such news is about which of its starts stay
    is_only_a_negation = said.cue is not None and len(said.cue.words) == 1 and not said.parsed.acts
    return said.has(Mark.SERIES) or not is_only_a_negation
