"""Rules for words that decide an open card, and for telling which words are about it."""

from bot.boundary import commands
from bot.boundary.commands import Command
from bot.dialogue.table.focus import CardKind, Expects, OpenCard
from bot.dialogue.table.rules.cards import by_name, correcting
from bot.dialogue.table.situation import Decision, Situation
from bot.results.base import Remark, Remarked, Silence
from nlp.talk import correction_cues
from nlp.utterances import verdicts
from nlp.utterances.changes import new_words, people
from nlp.utterances.excerpts import request_tasks
from nlp.utterances.finding.names import stems_of
from nlp.utterances.meanings import Act, Force, Mark
from nlp.utterances.utterance import Utterance

_LOOKS = (Act.LOOK, Act.LIST, Act.HISTORY, Act.DETAILS, Act.WHY, Act.HELP, Act.MEMORY, Act.EXPORT)


def by_label(situation: Situation) -> Decision | None:
    card = situation.focus.card
    buttons = card.buttons if card else {}
    return next((command for label, command in buttons.items() if situation.said.is_just(label)), None)


def other_words(situation: Situation) -> Decision | None:
    """In "say water the plants instead", the new words may hold any verb. It works just after approval too."""
    focus, words = situation.focus, new_words.said_instead(situation.said.parsed)
    if not words:
        return None
    text = situation.legend.restored(new_words.as_correction(words))
    if focus.last_card:
        return commands.Amend(proposal=focus.last_card.id, text=text) if focus.last_card.reading else None
    return (
        commands.Edit(which=focus.subject, text=text)
        if focus.invites_a_correction and focus.subject
        else None
    )


def is_about_something_else(situation: Situation) -> bool:
    said, card = situation.said, situation.focus.card
    assert card
    if said.act in _LOOKS and said.force > Force.HINT and not _is_unattached(said):
        return not (said.parsed.has(Mark.INSTEAD) and people.recipients(said.parsed))
    if said.act in (Act.AWAY, Act.CLEAR, Act.BACK) and not said.has(Mark.INSTEAD, Mark.REGRET):
        return not said.times_in_passing and not said.parsed.has(Act.MOVE)
    if is_a_deed_beside_the_card(situation):
        return True
    if said.act is Act.REMIND:
        return _is_a_new_request(situation)
    if said.act is not None and said.has(Mark.ALL, Mark.EVERYTHING) and not verdicts.says_yes(said):
        return True
    if said.parsed.has(Mark.INSTEAD) and people.recipients(said.parsed) and not said.is_order:
        return False
    if not said.names_directly or said.act in (None, Act.REWORD, Act.RENAME):
        return False
    if _steers_its_schedule(said, card):
        return True
    if (
        card.kind is CardKind.DELETION
        and said.act is Act.CANCEL
        and said.is_order
        and said.has(Mark.POINTERS)
    ):
        return True  # "stop both watches" asks for more than the card does, and is no "cancel"
    own = set(stems_of(card.reading.task)) if card.reading else set()
    return any(
        card.schedule_id not in one.ids and own.isdisjoint(stems_of(one.words)) for one in said.targets
    )


def is_a_deed_beside_the_card(situation: Situation) -> bool:
    """ "Done" can approve a card, but not one that puts the deed off, or one that other talk has followed."""
    said, focus, card = situation.said, situation.focus, situation.focus.last_card
    if card is None or said.act is not Act.DONE or said.parsed.has(Mark.YES):
        return False
    offered = {type(command) for command in card.asks_for}
    if focus.expects is not card.expects:
        return commands.Done not in offered or focus.subject not in card.schedule_ids
    return commands.Snooze in offered


def _steers_its_schedule(said: Utterance, card: OpenCard) -> bool:
    """As "no review on Thursday" and "pause the review until May" do, while the review is being moved."""
    if card.kind is not CardKind.NEW and said.act in (Act.SKIP, Act.CANCEL) and said.times:
        return True
    is_being_changed = card.kind in (CardKind.EDIT, CardKind.MOVE)
    return is_being_changed and said.is_order and said.act in (Act.PAUSE, Act.RESUME, Act.DELETE, Act.RUN)


def _is_unattached(said: Utterance) -> bool:
    """As "what" is in "what was I doing, make it 4"."""
    clause = said.clause
    if clause.times or clause.names or said.is_one_clause:
        return False
    return bool(said.parsed.times) or not clause.has(Mark.ALL, Mark.NOUN, Mark.QUESTION)


def _is_a_new_request(situation: Situation) -> bool:
    said, parsed = situation.said, situation.said.parsed
    assert said.cue
    if said.cue.words.start > 0 and people.as_correction(parsed) and not parsed.times:
        return False  # "no, remind @sam"
    if any(time.offset for time in parsed.times):
        return True
    has_a_task = request_tasks.task_after(parsed, said.cue) or (
        situation.as_request.task and not said.is_bare
    )
    return bool(has_a_task) and not said.has(Mark.INSTEAD)


def decided(situation: Situation) -> Decision | None:
    said = situation.said
    card = _named(situation) or situation.focus.cards[0]
    if card.kind is CardKind.DELETION and _confirms_a_deletion(said):
        return commands.Approve(proposal=card.id)
    if situation.addressed and verdicts.says_both(said):
        return Remarked(remark=Remark.USE_THE_CARD)
    is_no = _rejects(said, card)
    if not (is_no or verdicts.says_yes(said)):
        return None
    if not situation.addressed:
        # In a channel, "yes" may be meant for a colleague.
        return Remarked(remark=Remark.USE_THE_CARD) if said.is_bare else Silence()
    return _rejection(situation, card) if is_no else _approval(situation, card)


def _rejection(situation: Situation, card: OpenCard) -> Command:
    said, focus = situation.said, situation.focus
    cards = focus.cards if len(focus.cards) > 1 else (*focus.earlier_cards[:1], card)
    is_for_each = said.says("neither", "none") or (said.says("both") and not said.has(Mark.NEGATION))
    if said.is_bare and is_for_each and len(cards) > 1:
        return commands.RejectAll(ids=tuple(one.id for one in cards))
    return commands.Reject(proposal=card.id)


def _rejects(said: Utterance, card: OpenCard) -> bool:
    if card.kind is not CardKind.NEW and said.says("keep") and not said.times:
        return True  # what is to be kept is the schedule as it is
    if card.kind is CardKind.DELETION and (said.act is Act.DELETE or said.has(Mark.NO)):
        return said.has(Mark.NO)
    return verdicts.says_no(said)


def _confirms_a_deletion(said: Utterance) -> bool:
    """As "delete it" does. The first request over again does not, as it may have been sent twice."""
    if said.act is not Act.DELETE or said.parsed.has(Mark.NEGATION, Mark.NO):
        return False
    return said.has(Mark.YES) or not said.targets


def _approval(situation: Situation, card: OpenCard) -> Command:
    said, focus = situation.said, situation.focus
    if card.has_problem:
        return commands.Amend(proposal=card.id)  # its handler says what is wrong
    if said.has(Mark.POINTERS) and len(focus.cards) == 1:
        return commands.ApproveAll(ids=tuple(one.id for one in (*focus.earlier_cards[:1], card)))
    if said.has(Mark.ALL, Mark.POINTERS, Mark.EVERYTHING) or (len(focus.cards) > 1 and not _named(situation)):
        return commands.ApproveAll()
    return commands.Approve(proposal=card.id)


def _named(situation: Situation) -> OpenCard | None:
    """Of several cards, the one whose place or words were said."""
    said, focus = situation.said, situation.focus
    if said.position is not None and abs(said.position) < len(focus.cards):
        return list(reversed(focus.cards))[said.position]
    return by_name.only_card_with(situation, said.text)


def still_waiting(situation: Situation) -> Decision | None:
    """Words such as "thanks" and "pause it" take it for granted that the schedule exists."""
    said, card = situation.said, situation.focus.card
    assert card
    steers_it = said.act in (Act.PAUSE, Act.SKIP, Act.RUN) and not said.targets and card.kind is CardKind.NEW
    only_thanks = said.act is None and said.has(Mark.THANKS)
    if said.is_bare and not said.times and (steers_it or only_thanks):
        return Remarked(remark=Remark.WAITS_ON_CARD) if situation.addressed else Silence()
    return None


def older(situation: Situation) -> Decision | None:
    """Something else has come since, so only words that can mean nothing else count."""
    said, focus, card = situation.said, situation.focus, situation.focus.card
    if card is None or not said.is_bare or said.targets:
        return None
    if card.kind in (CardKind.NEW, CardKind.EDIT, CardKind.MOVE) and said.is_just("approve", "reject"):
        return commands.Approve(proposal=card.id) if said.has(Mark.YES) else commands.Reject(proposal=card.id)
    if said.has(Mark.YES) and said.act is None and not said.times and not focus.questions:
        return Remarked(remark=Remark.USE_THE_CARD)
    # A reminder can land between a card and its correction. After a question, the words may be its answer.
    is_after_a_reminder = focus.expects is Expects.RESPONSE
    return (
        correcting.corrected(situation)
        if is_after_a_reminder and correction_cues.names_a_change(said.text)
        else None
    )
