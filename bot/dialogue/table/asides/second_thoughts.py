"""What is taken back in the same message is not done."""

from dataclasses import replace

from bot.boundary import commands
from bot.boundary.commands import Command
from bot.dialogue.table import leftovers
from bot.dialogue.table.focus import Expects
from bot.dialogue.table.situation import Decide, Decision, Situation, behind_a_card, each_of
from bot.results.base import Remark, Remarked
from nlp.utterances.excerpts.second_thoughts import last_turn, puts_nothing_in_its_place
from nlp.utterances.meanings import Act, Force, Mark
from nlp.utterances.reader import understand
from nlp.utterances.utterance import Utterance


def settled(situation: Situation, decide: Decide) -> Decision | None:
    """None if nothing is taken back, or only a time or a name, which the rules correct by themselves."""
    turn = last_turn(situation.said.parsed)
    if turn is None or not situation.addressed or situation.focus.cards_are_last:
        return None
    earlier, its_parts = understand(turn.before.text, situation.said.known)
    first = decide(situation.saying(earlier), its_parts)
    if len(each_of(first)) != 1 or isinstance(first, commands.Answer):
        return None
    if isinstance(first, commands.Propose | commands.Done) and not turn.is_set_off:
        return None
    if puts_nothing_in_its_place(turn):
        return Remarked(remark=Remark.NOTHING_CHANGED) if leftovers.only_changes(first) else None
    taken_back = each_of(first)[0]
    later, parts = understand(turn.after.text, situation.said.known)
    if not _is_a_wish_of_its_own(situation.saying(earlier), taken_back, later):
        return None
    second = decide(_with_in_view(situation, taken_back).saying(later), parts)
    if not (isinstance(second, Command) and leftovers.only_changes(second)):
        return None
    if later.targets:
        return behind_a_card(second)
    return _for_the_same_schedule(taken_back, second, later)


def _is_a_wish_of_its_own(earlier: Situation, taken_back: Command, later: Utterance) -> bool:
    if later.act is Act.REMIND:
        return isinstance(taken_back, commands.Done | commands.Remove)
    if isinstance(taken_back, commands.Propose) and earlier.as_request.task:
        return later.is_order and later.names_surely  # else it corrects the request
    is_about_none = not isinstance(taken_back, commands.OnSchedule) or not taken_back.which
    if is_about_none and (later.names_surely or later.has(Mark.LATER)):
        return True
    if later.act is Act.DONE:
        return isinstance(taken_back, commands.Snooze) or later.names_surely
    return later.force > Force.HINT


def _with_in_view(situation: Situation, taken_back: Command) -> Situation:
    """So that the "it" of "delete the gym, no wait, pause it" is the gym."""
    focus = situation.focus
    if not isinstance(taken_back, commands.OnSchedule) or taken_back.which in ("", focus.subject):
        return situation
    return replace(situation, focus=replace(focus, expects=Expects.REMARK, schedule_ids=(taken_back.which,)))


def _for_the_same_schedule(taken_back: Command, second: Command, later: Utterance) -> Command | None:
    """What the later words leave out, the earlier ones may still say."""
    instead = each_of(second)[0]
    if type(instead) is type(taken_back) and later.times:
        return None  # "to Friday at 3, no wait, make it 4" keeps the Friday
    if isinstance(taken_back, commands.Skip | commands.MoveStarts) and taken_back.periods:
        if isinstance(instead, commands.Skip) and not instead.periods:
            return behind_a_card(replace(instead, periods=taken_back.periods))
        if isinstance(instead, commands.Edit | commands.MoveStarts):
            return None  # "skip Friday's, no wait, move it to 7" moves Friday's
    return behind_a_card(second)
