"""The table itself. A row lists the rules that are tried, in order, for a focus or for an act."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.boundary import commands
from bot.boundary.commands import Command
from bot.dialogue.table import doubts, events, leftovers, misgivings, targets, two_messages, whole_requests
from bot.dialogue.table.aboutness import namesakes, new_errands, owed_answers, two_readings
from bot.dialogue.table.asides import kinds_of_days, reasons, second_thoughts
from bot.dialogue.table.building import calling_off, steering
from bot.dialogue.table.focus import Expects
from bot.dialogue.table.leaning import second_look
from bot.dialogue.table.rules import (
    answering,
    ending,
    everything,
    follow_ups,
    hunches,
    like_another,
    on_demand,
    requesting,
    small_talk,
    times_of_day,
    unnamed,
    verbless,
)
from bot.dialogue.table.rules.cards import by_name, correcting, redoing, under_cards
from bot.dialogue.table.rules.looks import details, looking, past
from bot.dialogue.table.rules.reminders import marking_done, snoozing
from bot.dialogue.table.situation import (
    Decision,
    Doubt,
    Rule,
    Situation,
    Which,
    behind_a_card,
    first_of,
    is_a_vain_search,
    together,
)
from bot.results.base import Remarked, Silence
from nlp.utterances.meanings import Act
from nlp.utterances.parts import without_link
from nlp.utterances.reader import other_cuts, other_readings, with_place_in_list
from nlp.utterances.utterance import Utterance


def _on_each(build: targets.Build) -> Rule:
    return lambda situation: targets.each(situation, build)


Row = Sequence[Rule]

# For a request that is whole in itself, whatever is in focus.
WHOLE_REQUEST: Row = (like_another.relative, requesting.about_one_that_exists, requesting.proposed)

# These know their words by their form, so they need no second look.
PLAIN_FORMS: Row = (
    snoozing.after_an_offer,
    redoing.redone,
    everything.for_a_colleague,
    everything.agenda_of_a_colleague,
    on_demand.asked_for,
    on_demand.wanted,
    ending.another_end,
    times_of_day.one_of_them_moved,
    like_another.another_at_its_hour,
    correcting.added_words,
    correcting.dropped_words,
    unnamed.none_to_reword,
    looking.slash_and_a_day,
    past.what_happened,
    follow_ups.wanted_after_all,
    marking_done.done_and_a_next_step,
    marking_done.done_earlier,
    marking_done.all_done,
    everything.away_but_for_some,
    everything.trip,
)
UNDER_A_CARD: Row = (
    like_another.relative,
    correcting.rescoped,
    correcting.corrected,
    under_cards.decided,
    under_cards.still_waiting,
)

BY_FOCUS: dict[Expects, Row] = {
    Expects.CHOICE: (follow_ups.choice,),
    Expects.ANOTHER_DAY: (looking.another_day,),
    Expects.ANOTHER_SKIP: (follow_ups.another_skip,),
    Expects.CORRECTION: (like_another.relative, correcting.after_approval),
    Expects.CHANGE: (correcting.after_approval, follow_ups.what_should_change),
    Expects.REMARK: (follow_ups.the_same_for_another,),
    Expects.RESPONSE: (marking_done.done, snoozing.snooze, like_another.likewise),
    Expects.ANSWER: (snoozing.snooze,),
}

_CALL_OFF: Row = (everything.call_off_all, _on_each(calling_off.call_off), unnamed.none_by_that_name)

BY_ACT: dict[Act | None, Row] = {
    Act.REMIND: (
        like_another.relative,
        like_another.likewise,
        requesting.about_one_that_exists,
        requesting.proposed,
    ),
    Act.LOOK: (looking.look,),
    Act.LIST: (looking.look,),
    Act.DETAILS: (details.asked_for,),
    Act.HISTORY: (details.asked_for,),
    Act.WHY: (details.asked_for,),
    Act.MEMORY: (details.asked_for,),
    Act.EXPORT: (details.asked_for,),
    Act.ADOPT: (details.asked_for,),
    Act.MOVE: (
        everything.change_zone,
        like_another.relative,
        like_another.likewise,
        _on_each(steering.change_or_ask),
        unnamed.none_by_that_name,
    ),
    Act.REWORD: (_on_each(steering.reword),),
    Act.RENAME: (_on_each(steering.reword), unnamed.none_by_that_name),
    Act.SKIP: (unnamed.one_day_or_another, *_CALL_OFF),
    Act.CANCEL: _CALL_OFF,
    Act.DELETE: _CALL_OFF,
    Act.CLEAR: _CALL_OFF,
    Act.PAUSE: _CALL_OFF,
    Act.RESUME: (everything.resume_all, _on_each(steering.resume), unnamed.none_by_that_name),
    Act.RUN: (_on_each(steering.run_now), unnamed.none_by_that_name),
    Act.CANCEL_RUN: (_on_each(steering.cancel_run), unnamed.none_by_that_name),
    Act.HAND_OVER: (_on_each(steering.hand_over), unnamed.none_by_that_name),
    Act.DONE: (marking_done.done_by_name,),
    Act.SNOOZE: (snoozing.snooze, like_another.likewise, _on_each(steering.change)),
    Act.UNDO: (follow_ups.undo, verbless.implied_change),
    Act.AWAY: (everything.away, _on_each(calling_off.call_off)),
    Act.BACK: (everything.come_back,),
    Act.HELP: (small_talk.help_asked_for,),
    None: (
        small_talk.forbidden,
        everything.change_zone,
        like_another.relative,
        like_another.likewise,
        verbless.question,
        verbless.implied_change,
        verbless.name_and_time,
    ),
}

HUNCHES: Row = (hunches.resumption, hunches.deed, hunches.absence_of_one, hunches.new_time)
LAST_RESORT: Row = (verbless.about_a_schedule, requesting.without_lead_in)


def decide(situation: Situation, parts: Sequence[Utterance] = ()) -> Decision:
    """`situation.said` is the whole message, and `parts` are the things that it asks for, if several."""
    if instead := second_thoughts.settled(situation, decide):
        return instead
    decision = reasons.settled(situation, _as_typed(situation, parts), _as_typed)
    return kinds_of_days.checked(situation, decision)


def _as_typed(situation: Situation, parts: Sequence[Utterance]) -> Decision:
    return events.with_events_in_mind(situation, parts, _decided)


def _decided(situation: Situation, parts: Sequence[Utterance]) -> Decision:
    focus = situation.focus
    if focus.in_thread and focus.questions and (answer := answering.in_its_thread(situation)):
        return answer
    if done := marking_done.done_for_everyone(situation):
        return done
    if len(focus.schedule_ids) > 1:
        situation = situation.saying(with_place_in_list(situation.said))
    if not situation.addressed:
        return _by_the_rules(situation, parts)
    if reply := first_of((correcting.about_its_channel, snoozing.put_off_for_an_absence), situation):
        return reply
    as_reply = _as_addressed(situation, parts)
    decision = two_readings.settled(situation, as_reply, lambda alone: _as_addressed(alone, parts))
    return owed_answers.with_the_answer(situation, new_errands.checked(situation, decision))


def _as_addressed(situation: Situation, parts: Sequence[Utterance]) -> Decision:
    if plain := first_of(PLAIN_FORMS, situation):
        return namesakes.checked(situation, plain)
    decision = _with_nothing_left_over(situation, parts, _as_one_message(situation, parts))
    if misgivings.only_asks_who(situation, decision):
        return Doubt()
    as_two = two_messages.as_two_wishes(situation, decision, _as_one_message)
    if as_two:
        decision = _with_nothing_left_over(situation, parts, as_two)
    return namesakes.checked(situation, decision)


def _as_one_message(situation: Situation, parts: Sequence[Utterance]) -> Decision:
    return second_look.reviewed(situation, _by_the_rules(situation, parts), _by_its_act)


def _with_nothing_left_over(situation: Situation, parts: Sequence[Utterance], decision: Decision) -> Decision:
    """Whichever rule has decided, a wish that it passes over is either proposed too or asked about."""
    clause = leftovers.first_clause(situation, decision)
    if clause is None:
        return decision
    assert isinstance(decision, Command)
    for finer_parts in other_cuts(situation.said, parts, clause):
        both = _of_each_part(situation, finer_parts)
        if isinstance(both, commands.ProposeTogether) and not leftovers.first_clause(situation, both):
            return both
    words = without_link(clause).text
    return Doubt(meanings=(decision,), left_over=situation.legend.restored(words))


def _by_its_act(situation: Situation) -> Decision | None:
    said = situation.said
    by_focus = BY_FOCUS.get(situation.focus.expects, ()) if said.act in (Act.DONE, Act.LOOK, Act.SKIP) else ()
    decision = first_of([*by_focus, *BY_ACT[said.act]], situation)
    return None if decision and misgivings.has_any(situation, decision) else decision


def _by_the_rules(situation: Situation, parts: Sequence[Utterance]) -> Decision:
    focus = situation.focus
    first = (
        answering.changed_answer,
        requesting.in_another_language,
        under_cards.other_words,
        _for_the_last_card,
    )
    decision = first_of(first, situation)
    decision = decision or _of_each_part(situation, parts) or _likeliest_meaning(situation)
    if not situation.addressed:
        return decision if decision and _is_meant_for_us(situation, decision) else Silence()
    if focus.questions and not focus.in_thread:
        decision = answering.answer_or_else(situation, decision)
    decision = decision or first_of((small_talk.pleasantry, correcting.unusable), situation)
    return decision or answering.afterthought(situation) or doubts.with_likely_meanings(situation)


def _for_the_last_card(situation: Situation) -> Decision | None:
    said, focus = situation.said, situation.focus
    if situation.addressed and (named := first_of((by_name.decided, by_name.corrected), situation)):
        return _unless_in_doubt(situation, named)
    if not focus.cards_are_last:
        return under_cards.older(situation)
    if decision := first_of((under_cards.by_label, correcting.missing_words), situation):
        return decision
    if focus.expects is Expects.ANOTHER_DAY and (agenda := looking.another_day(situation)):
        # A day alone may as well correct the card.
        return agenda if said.parsed.opening == "and" or said.says("?") else None
    if request := correcting.another_request(situation):
        return request
    is_whole = whole_requests.is_whole(situation) and not situation.explains_a_vague_time
    if under_cards.is_about_something_else(situation) or is_whole:
        return None
    return _unless_in_doubt(situation, first_of(UNDER_A_CARD, situation))


def _likeliest_meaning(situation: Situation) -> Decision | None:
    """The first meaning that leaves nothing out. If each leaves something out, ask."""
    doubtful: list[Command] = []
    vain_search = None
    for reading, decision in _meanings(situation):
        if is_a_vain_search(decision):
            vain_search = vain_search or decision
        elif isinstance(decision, Command) and misgivings.has_any(reading, decision):
            doubtful.append(decision)
        else:
            return decision
    if doubtful:
        return doubts.with_likely_meanings(situation, doubtful)
    return vain_search or _unless_in_doubt(situation, first_of(LAST_RESORT, situation))


def _meanings(situation: Situation) -> Iterator[tuple[Situation, Decision]]:
    """The likeliest first, each with the reading that gives it."""
    said, by_focus = situation.said, BY_FOCUS.get(situation.focus.expects, ())
    is_whole = whole_requests.is_whole(situation)
    if decision := first_of(WHOLE_REQUEST if is_whole else [*by_focus, *BY_ACT[said.act]], situation):
        yield situation, decision
    if is_whole or said.act is Act.REMIND or (said.is_order and said.is_one_clause and said.unknown):
        return
    # The likeliest cue may have been none. What comes of another is never done at once.
    tries: list[tuple[Utterance, Row]] = [
        (one, [*by_focus, *BY_ACT[one.act]]) for one in other_readings(said)
    ]
    if said.act is not None and not (said.is_order and said.is_plain):
        tries.append((said, BY_ACT[None]))
    for utterance, rules in [*tries, (said, HUNCHES)]:
        reading = situation.saying(utterance)
        decision = first_of(rules, reading)
        if decision and not is_a_vain_search(decision):
            yield reading, behind_a_card(decision) if isinstance(decision, Command) else decision


def _unless_in_doubt(situation: Situation, decision: Decision | None) -> Decision | None:
    if isinstance(decision, Command) and misgivings.has_any(situation, decision):
        return doubts.with_likely_meanings(situation, [decision])
    return decision


def _of_each_part(situation: Situation, parts: Sequence[Utterance]) -> Decision | None:
    """Each is proposed, with one click for all. If one part is in doubt, that is asked about first."""
    if len(parts) < 2 or situation.sets_policy:
        return None
    decisions = [_likeliest_meaning(situation.saying(part)) for part in parts]
    found: list[Command] = []
    for part, decision in zip(parts, decisions, strict=True):
        if isinstance(decision, commands.ProposeTogether):
            found += decision.commands
        elif isinstance(decision, Which):
            return _with_the_rest(decision, [one for one in decisions if isinstance(one, Command)])
        elif isinstance(decision, commands.ShowFound | Doubt | Remarked):
            return decision
        elif isinstance(decision, Command):
            found.append(decision)
        elif part.targets:
            return doubts.with_likely_meanings(situation.saying(part))
    if len(found) == 1 and parts[-1].follows_done and not isinstance(found[0], commands.Propose):
        return behind_a_card(found[0])
    return commands.ProposeTogether(commands=tuple(found)) if len(found) > 1 else None


def _with_the_rest(which: Which, rest: list[Command]) -> Which:
    options = (replace(option, command=together([option.command, *rest])) for option in which.options)
    return replace(which, options=tuple(options))


def _is_meant_for_us(situation: Situation, decision: Decision) -> bool:
    """Talk between colleagues is left alone, unless it is plainly about what the thread is about."""
    said = situation.said
    match decision:
        case commands.Amend() | Remarked() | Silence():
            return True
        case commands.Done() | commands.Snooze():
            return said.is_bare
        case commands.Approve() | commands.Reject():
            return said.is_just("approve", "reject")
        case commands.ProposeLike():
            return False
        case commands.OnSchedule():
            return said.is_bare and said.is_order and not said.targets
    return False
