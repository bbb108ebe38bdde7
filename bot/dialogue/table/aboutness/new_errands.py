"""Something more to do, told with no "remind me": "oh and I need to pay the rent on Friday too".

Its "too" and its time look like a change to what is in view, and its verb can be one of ours.
"""

from dataclasses import replace

import nlp
from bot.boundary import commands
from bot.boundary.commands import Command
from bot.dialogue.table import doubts
from bot.dialogue.table.focus import CardKind, Expects
from bot.dialogue.table.situation import RETIMING, Decision, Doubt, Situation, each_of
from nlp.utterances.changes import new_times
from nlp.utterances.changes.duties import Duty, duty_in
from nlp.utterances.finding.names import stems_of
from nlp.utterances.meanings import Act
from scheduler.timing import Once

_TAKES_ANY_WORDS = (Expects.TASK, Expects.ANSWER, Expects.PERMISSION)
_ONLY_OURS = (Act.SKIP, Act.PAUSE, Act.RESUME, Act.SNOOZE, Act.AWAY, Act.UNDO, Act.REMIND)
_CHANGES = (*RETIMING, commands.Amend, commands.Snooze, commands.Skip)
_LOOKS = (commands.ShowAgenda, commands.ShowFound)


def checked(situation: Situation, decision: Decision) -> Decision:
    said, done, duty = situation.said, each_of(decision), duty_in(situation.said.parsed)
    if duty is None or len(done) > 1 or _awaits_these_words(situation):
        return decision
    has_our_verb = said.act in _ONLY_OURS and said.cue in said.parsed.cues
    is_in_its_reason = duty.is_next_errand and not said.is_order  # "also buy stamps at 4, we're out"
    if (has_our_verb and not is_in_its_reason) or _is_about_a_known_task(situation, duty):
        return decision
    is_taken_for_a_change = bool(done) and isinstance(done[0], _CHANGES) and not said.targets
    if not (duty.is_added or duty.is_obliged or is_taken_for_a_change):
        return decision  # a bare order has rules of its own
    request = duty.request(day_of_the_card(situation))
    reading = nlp.read(request, situation.language)
    if reading.status != "ok" and not (duty.is_next_errand and reading.task and reading.timed):
        return decision
    new = commands.Propose(text=situation.legend.restored(request))
    if done and isinstance(done[0], commands.Propose):
        return new if duty.is_added else decision
    if not _may_be_meant(situation, decision, duty):
        return new
    if isinstance(decision, Doubt):
        others = (one for one in decision.meanings if not isinstance(one, commands.Propose))
        decision = replace(decision, meanings=tuple(others))
    assert isinstance(decision, Command | Doubt)
    return doubts.between(situation, new, decision)


def day_of_the_card(situation: Situation) -> str:
    """That of an open card for something new, which "and at 2 call Lee" is for too."""
    card = situation.focus.last_card
    timing = card.reading.timing if card and card.kind is CardKind.NEW and card.reading else None
    if timing and isinstance(timing.rule, Once):
        return new_times.day_of(timing.rule.at, situation.language)
    return ""


def _awaits_these_words(situation: Situation) -> bool:
    focus, card = situation.focus, situation.focus.last_card
    lacks_its_task = bool(card and card.reading and not card.reading.task)
    return focus.expects in _TAKES_ANY_WORDS or lacks_its_task or situation.explains_a_vague_time


def _is_about_a_known_task(situation: Situation, duty: Duty) -> bool:
    """As "I have to call the bank at 3" is, if a schedule or the open card has those words."""
    card, stems = situation.focus.card, set(stems_of(duty.task.text))
    if card and card.reading and len(stems.intersection(stems_of(card.reading.task))) > 1:
        return True
    said = situation.said
    is_an_order_for_one = said.is_order and said.names_directly and said.cue in said.parsed.cues
    matched = {index for name in duty.task.names for index in name.matched}
    return is_an_order_for_one or (bool(matched) and len(matched) >= len(duty.task.loose))


def _may_be_meant(situation: Situation, decision: Decision, duty: Duty) -> bool:
    """With no "also", a duty can be the reason for a snooze or a correction."""
    if not isinstance(decision, Command | Doubt) or isinstance(decision, _LOOKS):
        return False
    focus = situation.focus
    awaits_a_time = focus.cards_are_last or focus.expects in (Expects.RESPONSE, Expects.CORRECTION)
    return any(name.is_sure for name in duty.task.names) or (awaits_a_time and not duty.is_added)
