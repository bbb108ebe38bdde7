"""Commands that change, reword, resume, run, hand over or finish a schedule."""

from bot.boundary import commands
from bot.boundary.commands import Command
from bot.boundary.fields import Fields
from bot.dialogue.table import due_times
from bot.dialogue.table.building import retiming
from bot.dialogue.table.shelf import Known
from bot.dialogue.table.situation import Situation, behind_a_card
from nlp.talk import correction_cues
from nlp.utterances.changes import new_words, people, swaps
from nlp.utterances.finding.time_phrase import Role
from nlp.utterances.meanings import Act, Mark
from nlp.utterances.ranking import is_imperative
from nlp.utterances.utterance import Utterance
from scheduler.model.definition import Kind


def change(situation: Situation, known: Known) -> Command | None:
    """Another time, other words or another place."""
    parsed = situation.said.parsed
    if not parsed.has(Mark.SERIES, Mark.SAME_HOUR) and (task := swaps.swapped(parsed, known.task)):
        return _edit(situation, known, new_words.as_correction(task))
    if command := retiming.retimed(situation, known):
        return command
    if words := people.as_correction(parsed):
        return _edit(situation, known, words)
    return None


def change_or_ask(situation: Situation, known: Known) -> Command | None:
    """After "edit" or "move", the grammar gets whatever follows the name, and says if it is of no use."""
    said = situation.said
    if _may_be_a_task(said):
        return None
    rest = new_words.after_the_name(said.parsed, said.cue)
    is_told = said.cue is None or is_imperative(said.parsed, said.cue)
    if situation.sets_policy:
        return _edit(situation, known, rest)
    if rest and is_told and not said.times and retiming.changes(situation, known, rest):
        return _edit(situation, known, rest)
    if command := change(situation, known):
        return command
    if (
        said.is_order
        and not said.has_time_as(Role.OWNER)
        and (said.is_bare or said.has(Mark.NOUN) or said.names_an_id)
    ):
        return _edit(situation, known, rest)
    return None


def _may_be_a_task(said: Utterance) -> bool:
    """As "change tires with Bob tomorrow at 9" is."""
    if said.is_plain or said.points or said.marks or not said.is_one_clause:
        return False
    return said.opens_with_verb and {time.role for time in said.times} == {Role.PLAIN}


def reword(situation: Situation, known: Known) -> Command | None:
    said = situation.said
    assert said.cue
    # In "it should say rent, so reword it to that", another cue has the words.
    given = (new_words.words_after(said.parsed, cue) for cue in (said.cue, *said.parsed.all(Act.REWORD)))
    words = next((one for one in given if one.lower() not in ("", "that", "this")), "")
    if not words:
        return commands.Edit(which=known.id)
    if _gives_a_name(said, known, words):
        return commands.Edit(which=known.id, fields=Fields(name=str(situation.legend.restored(words))))
    return _edit(situation, known, new_words.as_correction(words))


def _gives_a_name(said: Utterance, known: Known, words: str) -> bool:
    """A reminder's post shows its text and not its name, so its text is what people mostly mean to rename."""
    if said.act is not Act.RENAME:
        return False
    if known.kind is not Kind.REMINDER or said.names_an_id:
        return True
    if correction_cues.reads_as_a_task(words):
        return False
    return known.is_a_rotation or not said.says("rename")


def resume(situation: Situation, known: Known) -> Command | None:
    said = situation.said
    periods = situation.periods(said.times)
    if known.is_paused:
        if periods and periods[0].first > situation.language.now:
            until_then = commands.Pause(which=known.id, ends_at=periods[0].first)  # "resume it on Monday"
            return until_then if said.clause.times else behind_a_card(until_then)
        return commands.Resume(which=known.id)
    if not periods:
        return commands.Resume(which=known.id) if said.is_order else None  # its handler says that it runs
    if held := [period for period in periods if situation.shelf.held_back(known.id, period)]:
        return commands.Unskip(which=known.id, periods=tuple(held))
    if said.is_order and all(time.role is Role.OWNER for time in said.times):
        return commands.Unskip(which=known.id, periods=periods)  # its handler says that none is skipped
    return None if said.has_time_as(Role.UNTIL) else retiming.retimed(situation, known)


def run_now(situation: Situation, known: Known) -> Command | None:
    if situation.said.clause.has(Mark.NEGATION):
        return None
    if not situation.said.times:
        return commands.RunNow(which=known.id)
    return retiming.retimed(situation, known) if known.is_on_demand else None


def cancel_run(situation: Situation, known: Known) -> Command | None:
    posts = (*situation.focus.questions, *situation.focus.reminders)
    post = next((post for post in posts if post.schedule_id == known.id and post.is_waiting), None)
    return commands.Cancel(which=post.run_id if post and situation.focus.in_thread else known.id)


def hand_over(situation: Situation, known: Known) -> Command | None:
    named = people.recipients(situation.said.parsed)
    return commands.HandOver(which=known.id, to=situation.legend.restored(named[0])) if named else None


def done(situation: Situation, known: Known) -> Command | None:
    """What is done ends a one-time reminder, or skips the next start of a repeat."""
    if moved := retiming.given_another_time(situation, known):
        return moved
    focus = situation.focus
    for post in focus.reminders:
        is_of_today = situation.local(post.due_at).date() == situation.language.today
        is_in_view = post is focus.reminders[0] and focus.subject == known.id
        if post.schedule_id == known.id and (is_of_today or is_in_view or not known.repeats):
            return commands.Done(run=post.run_id)
    if known.is_over or known.is_on_demand:
        return None
    if not known.repeats or situation.said.has(Mark.SERIES):
        return commands.Remove(which=known.id)
    days = situation.periods([time for time in situation.said.times if not time.is_today])
    is_for_those_days = due_times.is_due_in(situation, known.id, days)
    return behind_a_card(commands.Skip(which=known.id, periods=days if is_for_those_days else ()))


def _edit(situation: Situation, known: Known, words: str) -> Command:
    return commands.Edit(which=known.id, text=situation.legend.restored(words))
