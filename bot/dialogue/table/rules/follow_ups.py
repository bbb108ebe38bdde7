"""Rules for words that go on from Whenbot's last reply."""

from dataclasses import replace

from bot.boundary import commands
from bot.boundary.commands import Command
from bot.dialogue.table import due_times, targets
from bot.dialogue.table.building import calling_off
from bot.dialogue.table.focus import Expects, Option
from bot.dialogue.table.shelf import Known
from bot.dialogue.table.situation import Decision, Situation, behind_a_card, together
from bot.results.base import Remark, Remarked
from nlp.utterances.finding.time_phrase import Role
from nlp.utterances.meanings import Act, Force, Mark
from nlp.utterances.reader import position_in
from nlp.utterances.utterance import Utterance
from scheduler.model.statuses import ScheduleStatus

# With more words than this that are not accounted for, a pick may have been meant otherwise.
_FEW_WORDS = 2


def choice(situation: Situation) -> Decision | None:
    """After "Which one?": by its place, its words or its time, or all of them."""
    said, options = situation.said, situation.focus.options
    if said.is_order and said.act not in (None, Act.MOVE, Act.LOOK) and not said.is_bare:
        return None
    if said.is_just("cancel", "cancel that"):
        return Remarked(remark=Remark.NOTHING_CHANGED)  # it calls the question off, and no schedule
    is_for_an_answer = isinstance(options[0].command, commands.Answer)
    is_for_all = said.has(Mark.POINTERS, Mark.ALL) and not (said.parsed.names or said.times)
    if is_for_all and said.has(Mark.NO, Mark.NEGATION) and not said.has(Mark.ALL):
        return Remarked(remark=Remark.NOTHING_CHANGED)  # "none of those"
    if is_for_all and len(said.parsed.loose) <= _FEW_WORDS and not is_for_an_answer:
        return together(option.command for option in options)
    picked = _picked(situation, options)
    asks_for_more = said.is_order and (bool(said.times) or said.act is Act.LOOK)
    if len(picked) == 1 and not (asks_for_more or _gives_a_new_time(situation, picked[0])):
        command = picked[0].command
        return command if len(said.parsed.loose) <= _FEW_WORDS else behind_a_card(command)
    if said.is_bare and not said.targets and said.has(Mark.NO, Mark.NEGATION):
        return Remarked(remark=Remark.NOTHING_CHANGED)
    return None


def _gives_a_new_time(situation: Situation, option: Option) -> bool:
    """ "The vet has moved to 4" names one of them, but does not choose it to be deleted."""
    said = situation.said
    if isinstance(option.command, commands.Answer) or not said.names(option.schedule_id):
        return False
    times = [time for time in said.times if not time.is_weak and time.role is not Role.OWNER]
    return any(time.length or not due_times.is_due_at(situation, option.schedule_id, time) for time in times)


def _picked(situation: Situation, options: tuple[Option, ...]) -> list[Option]:
    parsed, position = situation.said.parsed, _position(situation.said)
    if position is not None and -1 <= position < len(options):
        return [options[position]]
    named = [option for option in options if any(option.schedule_id in name.ids for name in parsed.names)]
    for name in parsed.names:
        named = [option for option in named if option.schedule_id in name.ids] or named
    if len(named) == 1 or not parsed.times or (not named and len(parsed.loose) > _FEW_WORDS):
        return named
    ids = due_times.described(situation, [option.schedule_id for option in options], parsed.times)
    return [option for option in options if option.schedule_id in ids]


def _position(said: Utterance) -> int | None:
    """Here "2" and "the second" are places too."""
    words = [word for word in said.parsed.words if word not in ("the", ".", "please")]
    return position_in(words) if len(words) == 1 else said.position


def another_skip(situation: Situation) -> Decision | None:
    """After a skip: "and the week after too", "the gym as well"."""
    said, focus = situation.said, situation.focus
    is_added = said.has(Mark.ALSO, Mark.SAME) or said.parsed.opening == "and" or said.says("either")
    if not is_added or said.force > Force.HINT or said.has_hour:
        return None
    if said.names(focus.subject) or (said.times and not said.targets):
        days = tuple(time for time in said.times if not said.parsed.clause_of(time).loose)
        again = replace(said, act=Act.SKIP, times=days or said.times[:1], unknown="")
        return targets.each(situation.saying(again), calling_off.call_off)
    if said.targets and not said.times:
        return targets.each(situation, lambda _, known: commands.Skip(which=known.id, periods=focus.periods))
    return None


def wanted_after_all(situation: Situation) -> Decision | None:
    """ "I do still want the gym on Friday" brings that start back, if it is skipped."""
    said, parsed = situation.said, situation.said.parsed
    if not said.says("still", "after all", "keep") or situation.focus.cards_are_last or said.has_clock:
        return None
    is_another_order = said.is_order and said.act is not Act.REMIND
    if is_another_order or parsed.has(
        Mark.NEGATION, Mark.QUESTION, Act.AWAY, Act.SKIP, Act.CANCEL, Act.PAUSE
    ):
        return None
    periods = situation.periods(said.times)
    if not periods or (said.clause.loose and not said.targets):
        return None

    def build(situation: Situation, known: Known) -> Command | None:
        is_skipped = not known.is_paused and all(situation.shelf.held_back(known.id, one) for one in periods)
        return behind_a_card(commands.Unskip(which=known.id, periods=periods)) if is_skipped else None

    return targets.each(situation, build)


def the_same_for_another(situation: Situation) -> Decision | None:
    """After a pause or a deletion: "and the gym as well"."""
    said, last = situation.said, situation.subject
    is_added = said.has(Mark.ALSO, Mark.SAME) or said.parsed.opening == "and"
    if last is None or not is_added or said.act or said.times or not said.targets or said.has(Mark.QUESTION):
        return None
    if last.is_paused:
        return targets.each(situation, lambda _, known: behind_a_card(commands.Pause(which=known.id)))
    if last.status is ScheduleStatus.DELETED:
        return targets.each(situation, lambda _, known: commands.Remove(which=known.id))
    return None


def what_should_change(situation: Situation) -> Decision | None:
    said, id = situation.said, situation.focus.subject
    if id is None or said.act not in (None, Act.MOVE, Act.REWORD, Act.RENAME):
        return None
    if said.has(Mark.THANKS, Mark.GREETING) or (said.is_bare and not said.times):
        return None
    return commands.Edit(which=id, text=situation.text)


def undo(situation: Situation) -> Decision | None:
    said, focus = situation.said, situation.focus
    if said.force < Force.URGENT:
        if said.times or focus.expects is Expects.NOTHING:
            return None
        is_plain = not said.clause.loose or said.has(Mark.NO)
        is_just_after_a_change = said.force is Force.NEWS and is_plain and focus.subject is not None
        return commands.Undo() if is_just_after_a_change else behind_a_card(commands.Undo())
    # If the last request changed nothing, "take that back" is not about the change before it.
    points_at_nothing = said.points and not focus.schedule_ids
    names_another = said.names_directly and not said.names(focus.subject)
    return behind_a_card(commands.Undo()) if points_at_nothing or names_another else commands.Undo()
