"""Commands that give a schedule another time: one start of it, or the series."""

from collections.abc import Sequence
from datetime import timedelta

import nlp
from bot.boundary import commands
from bot.boundary.commands import Command
from bot.dialogue.table import due_times, targets
from bot.dialogue.table.focus import Expects
from bot.dialogue.table.shelf import Known
from bot.dialogue.table.situation import Situation, behind_a_card
from nlp.utterances.changes import new_times
from nlp.utterances.finding.parsed import gap
from nlp.utterances.finding.time_phrase import Role, TimePart, TimePhrase
from nlp.utterances.meanings import Mark
from nlp.utterances.utterance import Utterance
from nlp.words.vocabulary import WEEKDAYS
from scheduler.model.periods import Period
from scheduler.timing import describe

_LONGEST_DAY = timedelta(hours=25)
_WEEK = timedelta(7)
# A repeat with so many starts in a week comes on most days.
_MOST_DAYS = 4


def retimed(situation: Situation, known: Known) -> Command | None:
    """None if the words give it no new time."""
    said = situation.said
    if known.timing is None:
        return None
    if days := _days_of_the_week(situation, known):
        return commands.Edit(which=known.id, text=days)
    if apart := hour_of_some_days(situation, known):
        return commands.Edit(which=known.id, text=apart)
    if moved := _hour_of_a_stretch(situation, known):
        return moved
    old = [time for time in targets.describing(situation) if due_times.is_due_at(situation, known.id, time)]
    if known.repeats and any(_names_a_start(said, time) and time not in old for time in said.times):
        return None  # there is no such start
    old = old or _day_that_is_given_up(situation, known)
    if said.has(Mark.ALSO):
        old += [time for time in said.times if _is_covered(situation, known, time)]
    wanted = new_times.wanted([time for time in said.times if time not in old])
    wanted = wanted or new_times.wanted([time for time in said.times_in_passing if time.role is Role.TO])
    if wanted and known.repeats and not said.has(Mark.ONCE):
        # "From February the courier has a new route, so do the packing at 3"
        starts = [time for time in said.times_in_passing if time.role is Role.FROM and time.has_day]
        wanted += [time for time in starts if not time.is_past][:1]
    if not known.repeats:
        return _edit(
            situation, known, _with_near_dates(situation, known, _without_own_time(situation, known, wanted))
        )
    if _is_for_the_series(situation, known, wanted, old):
        return _edit(situation, known, wanted)
    return _moved_starts(situation, known, wanted, old)


def given_another_time(situation: Situation, known: Known) -> Command | None:
    """Words that call it off move it if they go on as in "I can't do it on Thursday, Friday instead"."""
    said, times = situation.said, situation.said.times
    is_a_range = len(times) > 1 and gap(times[0], times[1]) <= 2
    if said.has_time_as(Role.TO) and not is_a_range:
        return retimed(situation, known)
    is_replaced = said.has(Mark.INSTEAD, Mark.SAME_HOUR) or any(
        one.role is Role.REJECTED for one in times[1:]
    )
    if _day_that_is_given_up(situation, known) and not said.is_order and _is_only_offered(said, times[-1]):
        is_replaced = True
    if is_replaced and not all(due_times.is_due_at(situation, known.id, time) for time in times):
        return retimed(situation, known)
    return None


def reading_of(known: Known) -> nlp.Reading:
    assert known.timing
    return nlp.reading_of(known.timing, known.task, "reminder", ("me",))


def changes(situation: Situation, known: Known, words: str) -> bool:
    """Whether the grammar makes another schedule of it with these words."""
    if known.timing is None:
        return False
    before = reading_of(known)
    after = nlp.amend(before, words, situation.language)
    return (after.timing, after.task, after.targets) != (before.timing, before.task, before.targets)


def _day_that_is_given_up(situation: Situation, known: Known) -> list[TimePhrase]:
    """The first in "can't do the gym on Wednesday, Thursday instead", if it is due then and not on the second."""
    parsed = situation.said.parsed
    days = [time for time in parsed.times if time.has_day_to_come]
    if (
        len(days) != 2
        or parsed.clause_of(days[0]).holds(days[1])
        or situation.said.has(Mark.SERIES, Mark.ALSO)
    ):
        return []
    first, second = days
    if first.role is not Role.PLAIN or second not in situation.said.times:
        return []
    is_due = [due_times.is_due_at(situation, known.id, time) for time in days]
    return [first] if is_due == [True, False] else []


def _is_only_offered(said: Utterance, time: TimePhrase) -> bool:
    """As the day is in "… won't happen. Sunday please"."""
    clause = said.parsed.clause_of(time)
    return not (clause.loose or clause.names or clause.has(Mark.NEGATION) or clause.says("and", "or"))


def _names_a_start(said: Utterance, time: TimePhrase) -> bool:
    """Whether it says which start is meant, as in "this week's payroll"."""
    return time.role is Role.OWNER and time.has_day and said.parsed.word_after(time) == "'s"


def _is_covered(situation: Situation, known: Known, time: TimePhrase) -> bool:
    """Whether a repeat has those starts already, as it has the second in "Fridays as well as Saturdays"."""
    days = {situation.local(at).weekday() for at in due_times.starts_at(situation, known.id, [time])}
    is_of_the_series = not time.has_day or (time.is_only_weekdays and situation.said.has_repeat)
    return is_of_the_series and bool(days) and days.issuperset(time.weekdays)


def _days_of_the_week(situation: Situation, known: Known) -> str:
    """In "only Monday to Thursday" they are the days of a series, and no move from one to the other."""
    said = situation.said
    days = [time for time in said.times if time.is_only_weekdays]
    others = [time for time in said.times if not time.is_only_weekdays]
    if len(days) != 2 or any(time.has_day for time in others):
        return ""
    first, last = days
    if last.role not in (Role.TO, Role.THROUGH) or gap(first, last) != 1:
        return ""
    is_limited = last.role is Role.THROUGH or (said.says("only", "just") and not said.has(Mark.ONCE))
    if not is_limited and not (said.has(Mark.SERIES) and _comes_on_most_days(situation, known)):
        return ""
    hours = " ".join(time.text for time in others if time.has_hour)
    return f"every {first.text} to {last.text} {hours}"


def _hour_of_a_stretch(situation: Situation, known: Known) -> Command | None:
    """In "move the pills to 6pm from Thursday to Saturday", the days say which starts get the hour."""
    said = situation.said
    parts = [part for time in said.times for part in time.parts]
    if (
        not known.repeats
        or said.has(Mark.SERIES)
        or said.has_repeat
        or len(parts) != 3
        or len(said.times) < 2
    ):
        return None
    hour, first_day, last_day = parts
    if "clocks" not in hour.fields or not (first_day.names_a_day and last_day.names_a_day):
        return None
    first, last = said.times[-2].with_parts([first_day]), said.times[-1]
    if said.times[0].role is not Role.TO or last.role not in (Role.TO, Role.THROUGH) or gap(first, last) != 1:
        return None
    if not all(due_times.is_due_at(situation, known.id, day) for day in (first, last)):
        return None  # then one start goes from the first day to the other
    periods = situation.periods([first.in_role(Role.FROM), last.in_role(Role.THROUGH)])
    when = new_times.as_correction(said, [said.times[0].with_parts([hour])])
    return commands.MoveStarts(which=known.id, periods=periods, when=when)


def hour_of_some_days(situation: Situation, known: Known) -> str:
    """ "Pickup is at 1:30 on Wednesdays" leaves its other days as they are. "Wednesdays at 1:30" does not."""
    said = situation.said
    if not known.repeats or not (said.has_repeat or said.has(Mark.SERIES)) or len(said.times) > 2:
        return ""
    if said.has(Mark.ALSO, Mark.INSTEAD) or said.says("only", "just") or said.has_time_as(Role.REJECTED):
        return ""
    parts = [part for time in said.times for part in time.parts if part.words != "every week"]
    days = [part for part in parts if part.fields.keys() - {"repeat", "weekend"} == {"weekdays"}]
    hours = [part for part in parts if "clocks" in part.fields]
    if len(parts) != 2 or not (days and hours):
        return ""
    first, last = said.times[0], said.times[-1]
    leads_the_name = first.role is not Role.TO and any(
        gap(first, name) >= 0 and gap(name, last) >= 0 for name in said.parsed.names
    )
    # So do the days of "the review on Fridays is at 2" say which reviews.
    is_of_the_subject = first is not last and said.parsed.word_after(first) == "is"
    if parts[0] is days[0] and not (leads_the_name or is_of_the_subject):
        return ""
    its_days = {situation.local(at).weekday() for at in due_times.upcoming(situation, known.id, _WEEK.days)}
    if not its_days > set(days[0].fields["weekdays"]):
        return ""
    named = " and ".join(f"{WEEKDAYS[day]}s" for day in days[0].fields["weekdays"])
    words = f"except {hours[0].words} on {named}"
    return words if nlp.amend(reading_of(known), words, situation.language).timing else ""


def _comes_on_most_days(situation: Situation, known: Known) -> bool:
    now = situation.language.now
    return len(situation.shelf.starts(known.id, Period(now, now + _WEEK), _MOST_DAYS)) == _MOST_DAYS


def _edit(situation: Situation, known: Known, wanted: Sequence[TimePhrase]) -> Command | None:
    words = new_times.as_correction(situation.said, wanted, known.timing)
    if not words or not changes(situation, known, words):
        return None
    after = nlp.amend(reading_of(known), words, situation.language).timing
    if known.repeats and after and not after.recurring and any(time.repeats for time in situation.said.times):
        return None  # they speak of a repeat, and these words would end it
    if known.snoozed and after and not after.recurring:
        until = describe(after, situation.language.now)
        return behind_a_card(commands.Snooze(run=known.snoozed.run_id, text=until))
    return commands.Edit(which=known.id, text=words)


def _without_own_time(situation: Situation, known: Known, times: list[TimePhrase]) -> list[TimePhrase]:
    """Of "Thursday's vet on Friday", only the Friday is new."""
    new = [time for time in times if time.length or not due_times.is_due_at(situation, known.id, time)]
    return new or times


def _with_near_dates(situation: Situation, known: Known, times: list[TimePhrase]) -> list[TimePhrase]:
    """For what is due on November 13, "11/12" is the day before and not in December."""
    starts = due_times.upcoming(situation, known.id, 1)
    if not starts or situation.language.date_order:
        return times
    return [new_times.dated_near(time, situation.local(starts[0]).date()) for time in times]


def _is_for_the_series(
    situation: Situation, known: Known, wanted: Sequence[TimePhrase], old: Sequence[TimePhrase]
) -> bool:
    said, focus = situation.said, situation.focus
    if said.has(Mark.ONCE) or (said.has(Mark.NEXT) and not said.has_repeat):
        return False
    if said.has(Mark.SERIES) or any(time.repeats or _is_a_bound(time) for time in wanted):
        return True
    is_a_destination = any(time.role is Role.TO or time.has_hour for time in wanted)
    if any(len(time.weekdays) > 1 for time in wanted) and not is_a_destination:
        return True  # "triage Monday, Wednesday and Friday only"
    if said.has(Mark.ALSO) and not any(time.has_day and not time.length for time in wanted):
        return True
    if any(len(time.weekdays) > 1 for time in old) and any(time.weekdays for time in wanted):
        return True  # "Monday and Friday instead of Monday and Thursday"
    if said.has(Mark.NEXT) or any(time.has_day for time in old):
        return False
    days = [time for time in wanted if time.has_day]
    is_just_approved = focus.expects is Expects.CORRECTION and focus.subject == known.id
    if is_just_approved and all(time.weekdays or "monthdays" in time.fields for time in days):
        return not (said.says("only", "just") or any(time.fields.get("which") == "this" for time in days))
    return not days and not _due_in_passing(situation, known)


def _is_a_bound(time: TimePhrase) -> bool:
    """As "from March" and "until May" are. "Wait until 5" gives a new hour."""
    return time.role is Role.FROM or (time.role is Role.UNTIL and not time.has_clock)


def _due_in_passing(situation: Situation, known: Known) -> tuple[Period, ...]:
    """The night of "we're out tonight, so do it at 10"."""
    days = [time for time in situation.said.times_in_passing if time.has_day_to_come]
    periods = situation.periods(days) or situation.that_day
    return tuple(one for one in periods if due_times.is_due_in(situation, known.id, [one]))


def _moved_starts(
    situation: Situation, known: Known, wanted: Sequence[TimePhrase], old: Sequence[TimePhrase]
) -> Command | None:
    periods = situation.periods([time for time in old if time.has_day])
    new: list[TimePhrase] = []
    for time in wanted:
        said_of_old, rest = _old_days_and_new_parts(situation, known, time, wanted, periods)
        periods = periods or said_of_old
        if rest:
            new.append(time.with_parts(rest))
    when = new_times.as_correction(situation.said, new)
    if not when or (not periods and all(_is_where_it_is(situation, known, time) for time in new)):
        return None
    periods = periods or _due_in_passing(situation, known) or _same_week(situation, known, new)
    periods = _start_at_its_hour(situation, known, old, periods) or periods
    return commands.MoveStarts(which=known.id, periods=periods, when=when)


def _is_where_it_is(situation: Situation, known: Known, time: TimePhrase) -> bool:
    is_only_a_day = time.has_day and not time.has_hour and time.role is not Role.TO
    return is_only_a_day and due_times.is_due_at(situation, known.id, time)


def _start_at_its_hour(
    situation: Situation, known: Known, old: Sequence[TimePhrase], periods: Sequence[Period]
) -> tuple[Period, ...]:
    """In "move the 3pm to 4", that day's other starts stay."""
    hours = [time for time in old if time.has_hour]
    if not hours:
        return ()
    starts = due_times.starts_at(situation, known.id, old if periods else hours)
    on_those_days = [at for at in starts if any(at in period for period in periods)]
    return tuple(map(due_times.minute_of, (on_those_days or starts)[:1]))


def _old_days_and_new_parts(
    situation: Situation,
    known: Known,
    time: TimePhrase,
    wanted: Sequence[TimePhrase],
    known_old: Sequence[Period],
) -> tuple[tuple[Period, ...], list[TimePart]]:
    """The days in a phrase that say which starts move, and the parts that say where to."""
    days = [part for part in time.parts if part.names_a_day]
    others = [part for part in time.parts if not part.names_a_day]
    periods = situation.periods([time.with_parts(days).in_role(Role.PLAIN)]) if days else ()
    is_all_that_is_new = not others and len(wanted) == 1 and "part" not in time.fields
    if not periods or is_all_that_is_new:
        return (), list(time.parts)
    if known_old:
        return (), others if set(periods) <= set(known_old) else list(time.parts)
    is_the_new_day = time.role is Role.TO and any(one.has_day for one in wanted if one is not time)
    if is_the_new_day or not due_times.is_due_in(situation, known.id, periods):
        return (), list(time.parts)
    if days[0].words == "tonight" and any("clocks" in part.fields for part in others):
        others.append(TimePart("in the evening", {"part": "evening"}))
    return periods, others


def _same_week(situation: Situation, known: Known, wanted: Sequence[TimePhrase]) -> tuple[Period, ...]:
    """With only a far new day said, the start that moves is that week's, and not the next one."""
    new = situation.periods([time for time in wanted if time.has_day])
    if not new or situation.said.has(Mark.NEXT, Mark.POINTER, Mark.THIS):
        return ()
    if new[0].end - new[0].first > _LONGEST_DAY or new[0].first - situation.language.now <= _WEEK:
        return ()
    day = situation.local(new[0].first)
    monday = day - timedelta(day.weekday())
    starts = situation.shelf.starts(known.id, Period(monday, monday + _WEEK), 2)
    return (due_times.minute_of(starts[0]),) if len(starts) == 1 else ()
