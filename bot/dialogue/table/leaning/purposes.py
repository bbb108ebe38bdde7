"""The broad kinds of decision, which the words of a message can tell apart with no regard to its details."""

from enum import StrEnum, auto

from bot.boundary import commands
from bot.dialogue.table.situation import Decision, Situation, Which
from bot.results.base import Remarked


class Purpose(StrEnum):
    LOOK = auto()
    NEW = auto()
    RELATIVE = auto()  # a new reminder that takes its time or task from another
    SEVERAL = auto()
    MOVE = auto()  # one start, or a one-time reminder
    SERIES = auto()
    SKIP = auto()
    PAUSE = auto()
    RESUME = auto()
    DELETE = auto()
    AWAY = auto()
    CLEAR = auto()
    UNDO = auto()
    DONE = auto()
    SNOOZE = auto()
    ANSWER = auto()
    APPROVE = auto()
    REJECT = auto()
    CORRECT = auto()  # an open card
    TALK = auto()


_BY_TYPE: dict[type, Purpose] = {
    commands.ShowAgenda: Purpose.LOOK,
    commands.ShowFound: Purpose.LOOK,
    commands.Show: Purpose.LOOK,
    commands.ListSchedules: Purpose.LOOK,
    commands.Propose: Purpose.NEW,
    commands.ProposeLike: Purpose.RELATIVE,
    commands.MoveStarts: Purpose.MOVE,
    commands.Skip: Purpose.SKIP,
    commands.Pause: Purpose.PAUSE,
    commands.Resume: Purpose.RESUME,
    commands.Unskip: Purpose.RESUME,
    commands.Remove: Purpose.DELETE,
    commands.GoAway: Purpose.AWAY,
    commands.ClearPeriods: Purpose.CLEAR,
    commands.Undo: Purpose.UNDO,
    commands.Done: Purpose.DONE,
    commands.Snooze: Purpose.SNOOZE,
    commands.Answer: Purpose.ANSWER,
    commands.Approve: Purpose.APPROVE,
    commands.ApproveAll: Purpose.APPROVE,
    commands.Reject: Purpose.REJECT,
    commands.Amend: Purpose.CORRECT,
    commands.Rescope: Purpose.CORRECT,
    commands.Help: Purpose.TALK,
    Remarked: Purpose.TALK,
}


def purpose_of(situation: Situation, decision: Decision) -> Purpose | None:
    """None for a doubt, and for the rarer commands."""
    match decision:
        case Which():
            return purpose_of(situation, decision.options[0].command)
        case commands.ProposeTogether():
            found = [purpose_of(situation, command) for command in decision.commands]
            is_one_kind = len(set(found)) == 1 and (len(found) == 1 or found[0] is not Purpose.NEW)
            return found[0] if is_one_kind else Purpose.SEVERAL
        case commands.Edit() if situation.said.parsed.times:
            known = situation.shelf.get(decision.which)
            return Purpose.SERIES if known and known.repeats else Purpose.MOVE
    return _BY_TYPE.get(type(decision))
