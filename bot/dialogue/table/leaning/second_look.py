"""Where the words lean strongly away from a decision, try the rules for the purpose that they lean to."""

from collections.abc import Iterator
from dataclasses import replace

from bot.boundary import commands
from bot.boundary.commands import Command
from bot.dialogue.table import doubts, misgivings, whole_requests
from bot.dialogue.table.focus import Expects
from bot.dialogue.table.leaning.odds import known_share, odds
from bot.dialogue.table.leaning.purposes import Purpose, purpose_of
from bot.dialogue.table.rules import like_another, small_talk
from bot.dialogue.table.rules.cards import correcting
from bot.dialogue.table.situation import Decision, Doubt, Rule, Situation, behind_a_card, is_a_vain_search
from nlp.utterances.finding.time_phrase import Role
from nlp.utterances.meanings import Act, Mark
from nlp.utterances.reader import readings_as, with_last_time
from nlp.utterances.utterance import Utterance
from nlp.watches.addresses import has_address

# Chances, chosen by their cost and gain on dialogues that the weights were not learnt from.
_PLAUSIBLE = 0.25  # a decision with less is in doubt
_PLAUSIBLE_FOR_AN_ORDER = 0.02
_LIKELY = 0.5  # enough to stand in for no decision
_VERY_LIKELY = 0.8  # enough to overrule one
_NEARLY_SURE = 0.9  # enough to keep an answer

_LEAST_KNOWN = 0.5  # of its words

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
_CALLING_OFF = (Purpose.SKIP, Purpose.PAUSE, Purpose.DELETE, Purpose.CLEAR, Purpose.DONE)
_HARMLESS = (Purpose.LOOK, Purpose.TALK, Purpose.REJECT, Purpose.CORRECT)
# The rules tell these apart by the state of things, which the words cannot show.
_ALIKE = (
    {Purpose.SKIP, Purpose.PAUSE},
    {Purpose.DONE, Purpose.DELETE},
    {Purpose.DONE, Purpose.SKIP},
    {Purpose.UNDO, Purpose.REJECT},
    {Purpose.SNOOZE, Purpose.MOVE},
)


def reviewed(situation: Situation, decision: Decision, by_act: Rule) -> Decision:
    """`by_act` gives what the rules make of an utterance whose act is given."""
    said = situation.said
    if not _is_like_what_was_learnt(situation):
        return decision
    if is_a_vain_search(decision) and said.is_one_clause and said.act is not Act.LOOK and not said.targets:
        return decision  # "delete the gym one", and there is none
    if isinstance(decision, Doubt) or is_a_vain_search(decision):
        return _in_place_of_none(situation, decision, by_act) or decision
    purpose = purpose_of(situation, decision)
    if purpose is None or _is_beyond_doubt(situation, purpose):
        return decision
    return _weighed(situation, decision, purpose, by_act)


def _is_like_what_was_learnt(situation: Situation) -> bool:
    """The dialogues are everyday talk about one's own reminders. Of other words, the weights know nothing."""
    said = situation.said
    if not said.parsed.span or said.names_an_id or situation.sets_policy:
        return False
    if said.says("#", '"') or "`" in said.text or has_address(said.text):
        return False
    return known_share(situation) >= _LEAST_KNOWN


def _in_place_of_none(situation: Situation, decision: Decision, by_act: Rule) -> Decision | None:
    leaning, chance = _likeliest(odds(situation))
    if leaning is Purpose.ANSWER and chance >= _NEARLY_SURE:
        return _offered_answer(situation, decision)
    if leaning is Purpose.DELETE and not situation.said.parsed.cues:
        return None  # a name with no day leans that way by itself
    if leaning is Purpose.SNOOZE and _offers_more_than_a_snooze(situation, decision):
        return None  # so do any words after a reminder, and a card for a snooze would hide the other replies
    return _for_purpose(situation, leaning, by_act) if chance >= _LIKELY else None


def _offers_more_than_a_snooze(situation: Situation, decision: Decision) -> bool:
    offered = {type(one) for one in decision.meanings} if isinstance(decision, Doubt) else set()
    if situation.said.parsed.times:
        return offered == {commands.Answer, commands.Snooze}
    return commands.Answer in offered or commands.Done in offered


def _weighed(situation: Situation, decision: Decision, purpose: Purpose, by_act: Rule) -> Decision:
    said, chances = situation.said, odds(situation)
    leaning, chance = _likeliest(chances)
    alike = [one for one in Purpose if _are_alike(one, purpose)]
    is_asked_for = said.parsed.from_word(said.clause.span.start).has(Mark.REQUEST)
    is_plain_order = said.is_order and (said.is_plain or is_asked_for)
    least = _PLAUSIBLE_FOR_AN_ORDER if is_plain_order else _PLAUSIBLE
    if leaning in alike or sum(chances[one] for one in alike) >= least:
        is_shaky = chances[purpose] < _PLAUSIBLE and not said.is_bare
        return behind_a_card(decision) if is_shaky and isinstance(decision, Command) else decision
    other = _for_purpose(situation, leaning, by_act) if chance >= _LIKELY else None
    if other and (chance >= _VERY_LIKELY or leaning is Purpose.LOOK):
        return other
    if purpose in _HARMLESS or purpose is Purpose.APPROVE or not isinstance(decision, Command):
        return decision
    return doubts.with_likely_meanings(
        situation, [other, decision] if isinstance(other, Command) else [decision]
    )


def _are_alike(first: Purpose | None, second: Purpose) -> bool:
    return first is second or {first, second} in _ALIKE


def _offered_answer(situation: Situation, decision: Decision) -> Command | None:
    """The rules ask about an answer that has a time in it. There is no need just after its question."""
    if not isinstance(decision, Doubt) or situation.focus.expects is not Expects.ANSWER:
        return None
    is_one_question = len(situation.focus.questions) == 1
    answers = (meaning for meaning in decision.meanings if isinstance(meaning, commands.Answer))
    return next(answers, None) if is_one_question else None


def _likeliest(chances: dict[Purpose, float]) -> tuple[Purpose, float]:
    return max(chances.items(), key=lambda item: item[1])


def _is_beyond_doubt(situation: Situation, purpose: Purpose) -> bool:
    said, expects = situation.said, situation.focus.expects
    if expects in (Expects.CHOICE, Expects.TASK, Expects.PERMISSION):
        return True
    match purpose:
        case Purpose.NEW:
            return _is_surely_a_request(situation)
        case Purpose.SEVERAL:
            return expects is not Expects.RESPONSE or said.is_bare
        case Purpose.RELATIVE if said.act is Act.REMIND or said.has(Mark.SAME):
            return True
        case Purpose.MOVE if said.clause.says("only", "just") and any(one.has_day for one in said.times):
            return True
        case Purpose.MOVE if said.has(Mark.SAME_HOUR) and not said.has_repeat and said.act is Act.MOVE:
            return True
        case Purpose.ANSWER if any(said.names(post.schedule_id) for post in situation.focus.questions):
            return True
        case Purpose.UNDO if said.is_order or said.has(Mark.NO):
            return True
    return _is_plain_by_its_verb(said, purpose) or (
        said.is_bare and said.is_one_clause and (said.is_order or not said.targets)
    )


def _is_plain_by_its_verb(said: Utterance, purpose: Purpose) -> bool:
    if purpose is Purpose.AWAY:
        return said.act is Act.AWAY and said.is_bare and not said.targets
    brings_a_day_back = said.is_order and said.act is Act.RESUME and said.has_time_as(Role.OWNER)
    return purpose is Purpose.RESUME and brings_a_day_back


def _is_surely_a_request(situation: Situation) -> bool:
    """A task can have any words, so they tell nothing against a request that is plainly one."""
    said = situation.said
    if situation.is_slash_command or situation.as_request.kind == "work" or situation.as_request.foreign:
        return True
    if said.cue and said.act is Act.REMIND:
        follows_a_name = bool(said.parsed.before(said.cue.words.start).names)
        opens_a_conversation = said.cue.words.start == 0 and situation.focus.expects is Expects.NOTHING
        return opens_a_conversation or (whole_requests.is_whole(situation) and not follows_a_name)
    return (said.is_one_clause and said.opens_with_verb) or _is_a_new_topic(situation)


def _is_a_new_topic(situation: Situation) -> bool:
    return situation.focus.expects is Expects.TIME and correcting.is_a_request_of_its_own(situation)


def _for_purpose(situation: Situation, purpose: Purpose, by_act: Rule) -> Decision | None:
    """Nothing that is found this way takes effect without a card."""
    if purpose is Purpose.TALK:
        return small_talk.pleasantry(situation)
    if purpose is Purpose.NEW and situation.as_request.status == "ok" and not situation.said.targets:
        proposal = commands.Propose(text=situation.text)
        return None if misgivings.misreads_a_request(situation, proposal) else proposal
    if purpose is Purpose.RELATIVE:
        return like_another.relative(situation)
    if purpose is Purpose.CORRECT and situation.focus.cards_are_last and not _is_a_new_topic(situation):
        return correcting.corrected(situation.saying(with_last_time(situation.said)))
    for said in _readings(situation.said, purpose):
        decision = by_act(situation.saying(said))
        if decision is None or is_a_vain_search(decision):
            continue
        if _are_alike(purpose_of(situation, decision), purpose):
            return behind_a_card(decision) if isinstance(decision, Command) else decision
    return None


def _readings(said: Utterance, purpose: Purpose) -> Iterator[Utterance]:
    if purpose not in _ACTS:
        return
    if purpose in _CALLING_OFF and said.parsed.forbids(Act.CANCEL, Act.DELETE, Act.SKIP, Act.PAUSE):
        return  # the weights see the verb, and not the "don't" before it
    if (
        purpose in _CALLING_OFF
        and said.says("have not", "did not", "almost", "nearly", "half done")
        and not said.parsed.acts
    ):
        return  # nor that of "I haven't paid it yet"
    for reading in readings_as(said, _ACTS[purpose]):
        marks = reading.marks - {Mark.NEGATION}
        if purpose is Purpose.SERIES:
            marks = (marks - {Mark.ONCE}) | {Mark.SERIES}
        elif purpose in (Purpose.MOVE, Purpose.SKIP):
            marks -= {Mark.SERIES}
        elif purpose is Purpose.CLEAR:
            marks |= {Mark.EVERYTHING}
        yield replace(reading, marks=marks)
