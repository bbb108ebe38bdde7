"""Which of the table's decisions make nothing of the words."""

from bot.boundary import commands
from bot.dialogue.table.situation import Decision, Doubt, Situation, each_of, is_a_vain_search
from bot.results.base import Remark, Remarked, Unsure
from nlp.talk import openings
from nlp.utterances.meanings import Act, Mark
from nlp.utterances.utterance import Utterance

_OF_A_RETURN = ("back", "restore", "recover", "undelete", "by accident", "by mistake", "accidentally")


def is_a_dead_end(situation: Situation, decision: Decision) -> bool:
    """A doubt, a search that finds nothing, or a mere guess."""
    said = situation.said
    match decision:
        case Doubt():
            return is_unclear(decision)
        case commands.ShowFound():
            return is_a_vain_search(decision) or decision.are_only_near
        case commands.Propose():
            is_untimed = not (situation.as_request.timed or openings.asks_to_remind(said.text))
            return is_untimed and said.has(Mark.NOUN) and said.act is not Act.REMIND
        case commands.ProposeTogether():
            return said.act is None and all(isinstance(one, commands.Snooze) for one in each_of(decision))
        case Remarked(remark=Remark.NOTED) | commands.Help():
            return bool(said.parsed.loose) and said.act is not Act.HELP
    return False


def is_unclear(doubt: Doubt | Unsure) -> bool:
    """The other doubts ask one plain question: whether the words are an answer, or are two wishes."""
    return not (doubt.left_over or any(isinstance(one, commands.Answer) for one in doubt.meanings))


def wants_it_back(said: Utterance) -> bool:
    return (said.parsed.has(Act.RESUME, Act.UNDO) or said.says(*_OF_A_RETURN)) and not said.says("do not")
