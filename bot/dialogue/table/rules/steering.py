"""Rules for changing a schedule that exists. Each builds the command for one schedule, or None if it cannot."""

from collections.abc import Sequence
from dataclasses import replace
from zoneinfo import ZoneInfo

from bot.boundary import commands
from bot.boundary.commands import Command
from bot.boundary.fields import Fields
from bot.dialogue.table import due_times
from bot.dialogue.table.rules import looking, retiming
from bot.dialogue.table.shelf import Known
from bot.dialogue.table.situation import Situation, behind_a_card
from bot.dialogue.table.targets import is_over, is_paused
from nlp.utterances import new_words
from nlp.utterances.finding.times import Role, TimePhrase
from nlp.utterances.meanings import Act, Force, Mark
from nlp.words.vocabulary import TIME_WORDS, WEEKDAYS
from scheduler.model.definition import Kind
from scheduler.model.periods import Period

_MOST_TIMES = 50


def change(situation: Situation, known: Known) -> Command | None:
    """Another time, other words or another place."""
    said = situation.said
    if task := new_words.swapped(said.parsed, known.task):
        return _with_task(situation, known, task)
    if command := retiming.retimed(situation, known):
        return command
    if words := new_words.new_recipients(said.parsed):
        return commands.Edit(which=known.id, text=situation.legend.restored(words))
    return None


def change_or_ask(situation: Situation, known: Known) -> Command | None:
    """After "edit" or "move", the grammar gets whatever follows the name, and says if it is of no use."""
    said = situation.said
    rest = new_words.after_the_name(said.parsed, said.cue)
    if (
        said.opens_with_verb
        and said.times
        and not said.is_plain
        and not said.points
        and all(one.role is Role.PLAIN for one in said.times)
        and len(said.parsed.clauses) == 1
        and not said.marks
    ):
        return None  # "change tires with Bob tomorrow at 9" is a task
    if situation.sets_policy or (rest and not said.times and retiming.changes(situation, known, rest)):
        return commands.Edit(which=known.id, text=situation.legend.restored(rest))
    if command := change(situation, known):
        return command
    if said.force < Force.ORDER or not (
        said.is_bare or said.has(Mark.NOUN) or any(one.is_id for one in said.targets)
    ):
        return None
    return commands.Edit(which=known.id, text=situation.legend.restored(rest))


def reword(situation: Situation, known: Known) -> Command | None:
    said = situation.said
    assert said.cue
    words = new_words.words_after(said.parsed, said.cue)
    if not words:
        return commands.Edit(which=known.id)
    is_called_by_its_task = known.kind is Kind.REMINDER and any(not target.is_id for target in said.targets)
    if said.act is Act.RENAME and not is_called_by_its_task:
        return commands.Edit(which=known.id, fields=Fields(name=str(situation.legend.restored(words))))
    return _with_task(situation, known, words)


def call_off(situation: Situation, known: Known) -> Command | None:
    """Skip some starts, take a day out of the series, pause it or delete it."""
    said = situation.said
    if _has_new_time(situation, known) and (moved := retiming.retimed(situation, known)):
        return moved
    if held := _held_for_hours(situation, known):
        return held
    if not known.repeats:
        is_other_day = said.force < Force.ORDER and any(
            time.has_hour and not due_times.starts_at(situation, known.id, [time]) for time in said.times
        )
        return retiming.retimed(situation, known) if is_other_day else _call_off_single(situation, known)
    if left_out := _left_out(situation, known):
        return commands.Edit(which=known.id, text=left_out)
    if periods := _periods_off(situation, known):
        return _for_periods(situation, known, periods)
    has_unread_time = any(word in TIME_WORDS or word[0].isdigit() for word in said.loose_words) or any(
        not time.number for time in said.times if "count" not in time.fields
    )
    if said.act is Act.SKIP or said.has(Mark.NEXT, Mark.ONCE):
        skip = commands.Skip(which=known.id, times=_count(situation))
        return behind_a_card(skip) if has_unread_time else skip
    if said.act is Act.PAUSE or said.has(Mark.FOR_NOW):
        return (
            None if situation.periods(said.times) and not said.has(Mark.FOR_NOW) else _pause(situation, known)
        )
    if (
        said.act is not Act.DELETE
        and len(said.parsed.clauses) > 1
        and said.force is Force.ORDER
        and not (said.targets or said.points or said.is_bare)
    ):
        return None
    is_only_a_negation = said.force < Force.ORDER and said.cue is not None and len(said.cue.words) == 1
    if said.act is Act.AWAY or (is_only_a_negation and not (said.has(Mark.SERIES) or said.parsed.acts)):
        return None
    return commands.Remove(which=known.id)


def _pause(situation: Situation, known: Known) -> Command:
    """With no end. A time anywhere in the message may have been meant as one."""
    pause = commands.Pause(which=known.id)
    return (
        behind_a_card(pause)
        if any(time.has_day and "past" not in time.fields for time in situation.said.parsed.times)
        else pause
    )


def resume(situation: Situation, known: Known) -> Command | None:
    periods = situation.periods(situation.said.times)
    if periods and is_paused(known) and periods[0].first > situation.language.now:
        return commands.Pause(which=known.id, ends_at=periods[0].first)  # "resume it on Monday"
    if periods and not is_paused(known):
        held = [period for period in periods if situation.shelf.held_back(known.id, period)]
        return (
            commands.Unskip(which=known.id, periods=tuple(held))
            if held
            else retiming.retimed(situation, known)
        )
    if situation.said.force < Force.ORDER and not is_paused(known):
        return None
    return commands.Resume(which=known.id)


def run_now(situation: Situation, known: Known) -> Command | None:
    return None if situation.said.times else commands.RunNow(which=known.id)


def cancel_run(situation: Situation, known: Known) -> Command | None:
    posts = (*situation.focus.questions, *situation.focus.reminders)
    post = next((post for post in posts if post.schedule_id == known.id and post.is_waiting), None)
    return commands.Cancel(which=post.run_id if post and situation.focus.in_thread else known.id)


def hand_over(situation: Situation, known: Known) -> Command | None:
    people = new_words.recipients(situation.said.parsed)
    return commands.HandOver(which=known.id, to=situation.legend.restored(people[0])) if people else None


def done(situation: Situation, known: Known) -> Command | None:
    """What is done ends a one-time reminder, or skips the next start of a repeat."""
    if _has_new_time(situation, known) and (moved := retiming.retimed(situation, known)):
        return moved
    zone = ZoneInfo(situation.language.zone)
    for post in situation.focus.reminders:
        is_of_today = post.due_at.astimezone(zone).date() == situation.language.today
        is_in_view = post is situation.focus.reminders[0] and situation.focus.subject == known.id
        if post.schedule_id == known.id and (is_of_today or is_in_view or not known.repeats):
            return commands.Done(run=post.run_id)
    if is_over(known):
        return None
    if not known.repeats or situation.said.has(Mark.SERIES):
        return commands.Remove(which=known.id)
    return behind_a_card(commands.Skip(which=known.id))


def _with_task(situation: Situation, known: Known, task: str) -> Command:
    return commands.Edit(which=known.id, text=situation.legend.restored(f"change the text to {task}"))


def _has_new_time(situation: Situation, known: Known) -> bool:
    """As in "I can't do the vet on Thursday, Friday instead"."""
    said = situation.said
    is_range = len(said.times) > 1 and said.times[1].words.start - said.times[0].words.stop <= 2
    if any(time.role is Role.TO for time in said.times) and not is_range:
        return True
    is_replaced = said.has(Mark.INSTEAD, Mark.SAME_HOUR) or any(
        time.role is Role.REJECTED for time in said.times[1:]
    )
    return is_replaced and any(not due_times.starts_at(situation, known.id, [time]) for time in said.times)


def _held_for_hours(situation: Situation, known: Known) -> Command | None:
    """ "Hold today's until 7pm" does not drop it."""
    times = situation.said.times
    until = next((time for time in times if time.role is Role.UNTIL and "clocks" in time.fields), None)
    if until is None or until.has_day or not any(time.role is Role.OWNER for time in times):
        return None
    moved = replace(
        situation.said, times=tuple(time.in_role(Role.TO) if time is until else time for time in times)
    )
    return retiming.retimed(situation.saying(moved), known)


def _call_off_single(situation: Situation, known: Known) -> Command | None:
    said = situation.said
    periods = situation.periods(said.times)
    if said.act is Act.PAUSE or any(time.role is Role.UNTIL for time in said.times):
        return commands.Pause(which=known.id, ends_at=periods[-1].end if periods else None)
    return commands.Remove(which=known.id)


def _left_out(situation: Situation, known: Known) -> str:
    """ "Not on Fridays any more", as a correction."""
    said = situation.said
    for time in said.times:
        is_for_good = time.repeats or (said.has(Mark.SERIES) and time.fields.keys() == {"weekdays"})
        if is_for_good and "weekdays" in time.fields and not said.has(Mark.ONCE):
            starts = due_times.upcoming(situation, known.id, 14)
            days = {at.astimezone(ZoneInfo(situation.language.zone)).weekday() for at in starts}
            if not days.issubset(time.fields["weekdays"]):
                return "except " + " and ".join(f"{WEEKDAYS[day]}s" for day in time.fields["weekdays"])
    if (
        len(said.times) == 1
        and said.act in (Act.CANCEL, Act.DELETE)
        and (start := next((one for one in said.times if one.role is Role.FROM), None))
    ):
        return f"until the day before {start.text}"
    return ""


def _periods_off(situation: Situation, known: Known) -> tuple[Period, ...]:
    said = situation.said
    if said.has(Mark.SERIES, Mark.FOR_NOW) and all(time.role is not Role.UNTIL for time in said.times):
        return ()
    times = [time for time in said.times if _is_ahead(time) and not (time.number and said.has(Mark.NEXT))]
    if len(times) == 1 and times[0].role is Role.FROM and said.act is not Act.SKIP:
        return ()
    periods = looking.following(situation) or inclusive_periods(situation, times)
    if hours := [
        time for time in times if "clocks" in time.fields and time.role is not Role.UNTIL and not time.number
    ]:
        starts = due_times.starts_at(situation, known.id, times if periods else hours)
        if starts and (periods or said.act is Act.SKIP):
            return tuple(Period(at, at + due_times.MINUTE) for at in (starts if periods else starts[:1]))
    if periods or said.act is Act.DELETE or said.has(Mark.NEXT):
        return periods
    in_passing = situation.periods([time for time in said.times_in_passing if _is_ahead(time)])
    return in_passing if due_times.is_due_in(situation, known.id, in_passing) else ()


def inclusive_periods(situation: Situation, times: Sequence[TimePhrase]) -> tuple[Period, ...]:
    if Mark.INCLUSIVE in situation.said.parsed.marks:
        times = [time.in_role(Role.THROUGH) if time.role is Role.UNTIL else time for time in times]
    return situation.periods(times)


def _is_ahead(time: TimePhrase) -> bool:
    return "past" not in time.fields and not time.repeats


def _for_periods(situation: Situation, known: Known, periods: tuple[Period, ...]) -> Command:
    said = situation.said
    begins_now = len(periods) == 1 and periods[0].first == situation.language.now
    command: Command = commands.Skip(which=known.id, periods=periods)
    if begins_now and said.act is not Act.SKIP:
        command = commands.Pause(which=known.id, ends_at=periods[0].end)
    clause = said.parsed.clause_at(said.cue.words.start) if said.cue else said.parsed
    # Days from another clause, or some on which it is not due anyway, may have been meant otherwise.
    is_in_one_clause = bool(said.times) and (
        len(clause.times) == len(said.times) or said.is_bare and len(said.times) == 1
    )
    has_idle_day = len(periods) > 1 and not all(
        due_times.is_due_in(situation, known.id, [one]) for one in periods
    )
    return command if is_in_one_clause and not has_idle_day else behind_a_card(command)


def _count(situation: Situation) -> int:
    """The 2 of "skip the next 2"."""
    parsed = situation.said.parsed
    cue = parsed.first(Mark.NEXT)
    word = parsed.tokens.word(cue.words.stop) if cue else ""
    if word.isdecimal():
        return min(max(1, int(word)), _MOST_TIMES)
    return next((time.fields["count"] for time in situation.said.times if "count" in time.fields), 1)
