"""Where the words lean strongly away from a decision, try the rules again for the purpose that they lean to."""

import os
from collections.abc import Iterator
from dataclasses import replace

from bot.boundary import commands
from bot.boundary.commands import Command
from bot.dialogue.table import whole_requests
from bot.dialogue.table.leaning.odds import odds
from bot.dialogue.table.leaning.purposes import Purpose, purpose_of
from bot.dialogue.table.rules import small_talk
from bot.dialogue.table.situation import AT_ONCE, Decision, Doubt, Rule, Situation, behind_a_card
from nlp.utterances.meanings import Act, Mark
from nlp.utterances.reader import readings_as
from nlp.utterances.utterance import Utterance

# Chosen by their cost and gain on dialogues that the weights were not learnt from.
_UNLIKELY = float(os.environ.get("UNL", 0.1))
_LIKELY = float(os.environ.get("LIK", 0.6))

_ACTS = {
    Purpose.LOOK: Act.LOOK,
    Purpose.MOVE: Act.MOVE,
    Purpose.SERIES: Act.MOVE,
    Purpose.SKIP: Act.SKIP,
    Purpose.PAUSE: Act.PAUSE,
    Purpose.RESUME: Act.RESUME,
    Purpose.DELETE: Act.DELETE,
    Purpose.AWAY: Act.AWAY,
    Purpose.CLEAR: Act.CLEAR,
    Purpose.UNDO: Act.UNDO,
    Purpose.DONE: Act.DONE,
    Purpose.SNOOZE: Act.SNOOZE,
}
# The rules tell these apart by what the schedule is like, which the words cannot show.
_ALIKE = ({Purpose.SKIP, Purpose.PAUSE}, {Purpose.DONE, Purpose.DELETE}, {Purpose.DONE, Purpose.SKIP})


def reviewed(situation: Situation, decision: Decision, by_act: Rule) -> Decision:
    """`by_act` gives what the rules make of an utterance whose act is given."""
    purpose = purpose_of(situation, decision)
    is_lost = isinstance(decision, Doubt) or (isinstance(decision, commands.ShowFound) and not decision.ids)
    if not is_lost and (purpose is None or _is_beyond_doubt(situation, purpose)):
        return decision
    chances = odds(situation)
    leaning = max(chances, key=chances.__getitem__)
    if purpose and not is_lost:
        if chances[purpose] >= _UNLIKELY or {purpose, leaning} in _ALIKE:
            return decision
    elif leaning is purpose:
        return decision
    if chances[leaning] >= _LIKELY and (better := _for_purpose(situation, leaning, by_act)):
        return better
    if is_lost or purpose in (Purpose.LOOK, Purpose.TALK) or not isinstance(decision, Command):
        return decision  # it changes nothing
    if chances[leaning] >= _LIKELY:
        return small_talk.doubt(situation, [decision])
    return behind_a_card(decision) if isinstance(decision, AT_ONCE) else decision


def _is_beyond_doubt(situation: Situation, purpose: Purpose) -> bool:
    said = situation.said
    if purpose in (Purpose.NEW, Purpose.SEVERAL, Purpose.RELATIVE) and said.act is Act.REMIND:
        return whole_requests.is_whole(situation) or purpose is not Purpose.NEW
    if purpose is Purpose.NEW:
        return (
            situation.is_slash_command
            or (said.is_one_clause and said.opens_with_verb)
            or situation.as_request.kind == "work"
        )
    return said.is_bare and said.is_one_clause and (said.is_order or not (said.targets or said.times))


def _for_purpose(situation: Situation, purpose: Purpose, by_act: Rule) -> Decision | None:
    """Nothing that is found this way takes effect without a card."""
    if purpose is Purpose.TALK:
        return small_talk.pleasantry(situation)
    for said in _readings(situation.said, purpose):
        decision = by_act(situation.saying(said))
        if decision is None or (isinstance(decision, commands.ShowFound) and not decision.ids):
            continue
        found = purpose_of(situation, decision)
        if found is purpose or {found, purpose} in _ALIKE:
            return behind_a_card(decision) if isinstance(decision, Command) else decision
    return None


def _readings(said: Utterance, purpose: Purpose) -> Iterator[Utterance]:
    if purpose not in _ACTS:
        return
    for reading in readings_as(said, _ACTS[purpose]):
        marks = reading.marks - {Mark.NEGATION}
        if purpose is Purpose.SERIES:
            marks = (marks - {Mark.ONCE}) | {Mark.SERIES}
        elif purpose in (Purpose.MOVE, Purpose.SKIP):
            marks -= {Mark.SERIES}
        elif purpose is Purpose.CLEAR:
            marks |= {Mark.EVERYTHING}
        yield replace(reading, marks=marks)
