"""The table itself. A row lists the rules that are tried, in order, for a focus or for an act."""

from collections.abc import Sequence
from dataclasses import replace

from bot.boundary import commands
from bot.boundary.commands import Command
from bot.dialogue.table import targets
from bot.dialogue.table.focus import Expects
from bot.dialogue.table.rules import (
    after_posts,
    everything,
    follow_ups,
    hunches,
    looking,
    requesting,
    retiming,
    small_talk,
    steering,
    under_cards,
)
from bot.dialogue.table.situation import Decision, Doubt, Rule, Situation, Which, behind_a_card, first_of
from bot.results.base import Remarked, Silence
from nlp import talk
from nlp.utterances import new_words
from nlp.utterances.finding.times import Role
from nlp.utterances.meanings import Act, Force, Mark
from nlp.utterances.ranking import Closeness
from nlp.utterances.utterance import Utterance


def _on_each(build: targets.Build) -> Rule:
    return lambda situation: targets.each(situation, build)


def _undo(situation: Situation) -> Decision | None:
    said = situation.said
    if said.force < Force.URGENT and (said.times or situation.focus.expects is Expects.NOTHING):
        return None
    is_sure = said.force is Force.URGENT and not (
        said.targets and situation.focus.subject not in said.targets[0].ids
    )
    return commands.Undo() if is_sure else behind_a_card(commands.Undo())


def _none_by_that_name(situation: Situation) -> Decision | None:
    """ "Delete old logs on Friday" is a task, if no schedule goes by those words."""
    said = situation.said
    names_one = (
        said.has(Mark.NOUN) or any(time.role is Role.UNTIL for time in said.times) or said.act is Act.SKIP
    )
    if said.force < Force.ORDER or (situation.as_request.timed and not names_one and said.opens_with_verb):
        return None
    if said.targets and said.targets[0].is_id:
        return commands.Show(which=said.named)  # its handler says that there is none
    is_work = said.act is Act.RUN and " " in said.unknown and situation.is_slash_command
    return targets.not_found(situation) if said.unknown and not is_work else None


def _implied_change(situation: Situation) -> Decision | None:
    """With no verb of ours, a name and a new time: "gym at 7 tomorrow instead", "also on Saturdays"."""
    said = situation.said
    words = said.parsed.tokens.words
    is_marked = any("offset" in time.fields for time in said.times) or said.has(
        Mark.SAME_HOUR, Mark.INSTEAD, Mark.SERIES, Mark.ONCE, Mark.ALSO, Mark.NOW, Mark.LATER, Mark.EARLIER
    )
    is_marked = is_marked or not {"only", "just", "same"}.isdisjoint(words)
    is_marked = is_marked or any(time.role is not Role.PLAIN for time in said.times)
    if not said.targets:
        is_alone = any(not said.parsed.clause_at(time.words.start).loose for time in said.times)
        if not (situation.focus.subject and (is_alone or (is_marked and said.points))) or said.has(
            Mark.FAREWELL
        ):
            return None
    elif not (is_marked or said.has(Mark.NOUN) or ("is" in words and not said.opens_with_verb)):
        return None
    return targets.each(situation, steering.change)


def _asked_with_no_verb(situation: Situation) -> Decision | None:
    """ "Tomorrow?", "my reminders", "the vet?" """
    said = situation.said
    if (
        said.has(Mark.QUESTION)
        and (said.is_bare or said.has(Mark.ALL))
        and not any(one.has_hour for one in said.times)
    ):
        return first_of(_LOOK, situation)
    if said.has(Mark.QUESTION) and said.has(Mark.NOUN) and not said.times:
        gist = new_words.gist(
            said.parsed.within(range(said.parsed.cues[-2].words.stop, said.parsed.span.stop))
        )
        return looking.found_by_name(situation) or commands.ShowFound(words=situation.legend.restored(gist))
    if said.is_bare and not said.times and (said.has(Mark.ALL, Mark.PAUSED) and not said.has(Mark.YES)):
        return looking.listed(situation)
    if said.is_bare and said.has(Mark.NOUN, Mark.ALL) and not said.targets and not situation.focus.subject:
        return looking.agenda(situation) if not any(one.has_hour for one in said.times) else None
    return looking.found_by_name(situation) if said.targets and said.targets[0].is_id else None


def _about_a_schedule(situation: Situation) -> Decision | None:
    """A remark that names a schedule is no request for another. With nothing to go by, ask."""
    said = situation.said
    is_named = any(not target.is_slight for target in said.targets) and not said.opens_with_verb
    is_a_remark = len(said.parsed.clauses) > 1 or said.has(Mark.NEGATION, Mark.NOUN, Mark.REQUEST)
    if not (is_named and is_a_remark) or talk.asks_to_remind(said.text) or situation.focus.questions:
        return None
    if not said.parsed.times and said.has(Mark.THANKS, Mark.GREETING, Mark.FAREWELL):
        return None
    return small_talk.doubt(situation)


def _name_and_time(situation: Situation) -> Decision | None:
    """ "Dentist Friday at 3" may move the dentist, or be another visit. "Standup at 11 today" moves today's."""
    said = situation.said
    if not (said.targets and said.times) or said.opens_with_verb or said.targets[0].is_slight:
        return None
    if said.parsed.clause_at(said.times[0].words.start).loose:
        return None
    decision = targets.each(situation, retiming.retimed)
    if isinstance(decision, commands.MoveStarts) and decision.periods:
        return decision
    return hunches.absence_of_one(situation) or small_talk.doubt(situation)


_LOOK: Sequence[Rule] = (
    looking.found_by_name,
    looking.found_by_time,
    looking.agenda,
    looking.listed,
    looking.the_subject,
    looking.nothing_found,
    looking.what_is_next,
)
_CALL_OFF: Sequence[Rule] = (everything.call_off_all, _on_each(steering.call_off), _none_by_that_name)
_UNDER_A_CARD: Sequence[Rule] = (
    under_cards.another_request,
    requesting.relative,
    under_cards.rescoped,
    under_cards.corrected,
    under_cards.decided,
    under_cards.still_waiting,
)

BY_FOCUS: dict[Expects, Sequence[Rule]] = {
    Expects.CHOICE: (follow_ups.choice,),
    Expects.ANOTHER_DAY: (looking.another_day,),
    Expects.ANOTHER_SKIP: (follow_ups.another_skip,),
    Expects.CORRECTION: (requesting.relative, under_cards.after_approval),
    Expects.CHANGE: (under_cards.after_approval, follow_ups.what_should_change),
    Expects.RESPONSE: (after_posts.done, after_posts.snooze, requesting.likewise),
    Expects.ANSWER: (after_posts.snooze,),
}

BY_ACT: dict[Act | None, Sequence[Rule]] = {
    Act.REMIND: (
        requesting.relative,
        requesting.likewise,
        requesting.about_one_that_exists,
        requesting.with_lead_in,
    ),
    Act.LOOK: _LOOK,
    Act.LIST: _LOOK,
    Act.DETAILS: (looking.on_one,),
    Act.HISTORY: (looking.on_one,),
    Act.WHY: (looking.on_one,),
    Act.MEMORY: (looking.on_one,),
    Act.EXPORT: (looking.on_one,),
    Act.ADOPT: (looking.on_one,),
    Act.MOVE: (
        everything.change_zone,
        requesting.likewise,
        _on_each(steering.change_or_ask),
        _none_by_that_name,
    ),
    Act.REWORD: (_on_each(steering.reword),),
    Act.RENAME: (_on_each(steering.reword), _none_by_that_name),
    Act.SKIP: _CALL_OFF,
    Act.CANCEL: _CALL_OFF,
    Act.DELETE: _CALL_OFF,
    Act.CLEAR: _CALL_OFF,
    Act.PAUSE: _CALL_OFF,
    Act.RESUME: (everything.resume_all, _on_each(steering.resume), _none_by_that_name),
    Act.RUN: (_on_each(steering.run_now), _none_by_that_name),
    Act.CANCEL_RUN: (_on_each(steering.cancel_run), _none_by_that_name),
    Act.HAND_OVER: (_on_each(steering.hand_over), _none_by_that_name),
    Act.DONE: (
        lambda situation: (
            targets.each(situation, steering.done)
            if situation.said.targets and situation.said.closeness is not Closeness.AFTER
            else None
        ),
    ),
    Act.SNOOZE: (after_posts.snooze, requesting.likewise, _on_each(steering.change)),
    Act.UNDO: (_undo, _implied_change),
    Act.AWAY: (everything.away, _on_each(steering.call_off)),
    Act.BACK: (everything.back,),
    Act.HELP: (
        lambda situation: (
            commands.Help() if situation.said.force is Force.URGENT or situation.said.is_bare else None
        ),
    ),
    None: (
        everything.change_zone,
        requesting.relative,
        requesting.likewise,
        _asked_with_no_verb,
        _implied_change,
        _name_and_time,
    ),
}


def decide(situation: Situation, parts: Sequence[Utterance] = ()) -> Decision:
    """`situation.said` is the whole message, and `parts` are the things that it asks for if there are several."""
    focus = situation.focus
    if focus.in_thread and focus.questions and (answer := after_posts.in_its_thread(situation)):
        return answer
    decision = first_of((after_posts.changed_answer, _for_the_last_card), situation)
    decision = decision or _several(situation, parts) or _one(situation)
    if not situation.addressed:
        return decision if decision and _is_meant_for_us(situation, decision) else Silence()
    if focus.questions and not focus.in_thread:
        decision = after_posts.answer_or_else(situation, decision)
    decision = decision or small_talk.pleasantry(situation)
    if decision is None and not (situation.said.targets and situation.said.closeness is Closeness.DIRECT):
        decision = under_cards.unusable(situation)
    return decision or small_talk.doubt(situation)


def _for_the_last_card(situation: Situation) -> Decision | None:
    focus = situation.focus
    if not focus.cards_are_last:
        return under_cards.older(situation)
    if decision := first_of((under_cards.by_label, under_cards.missing_words), situation):
        return decision
    if focus.expects is Expects.ANOTHER_DAY and (agenda := looking.another_day(situation)):
        return (
            agenda
            if situation.said.parsed.tokens.word(0) == "and" or situation.said.has(Mark.QUESTION)
            else None
        )
    return None if under_cards.is_about_something_else(situation) else first_of(_UNDER_A_CARD, situation)


def _one(situation: Situation) -> Decision | None:
    said = situation.said
    rules = [requesting.beyond_doubt, *BY_FOCUS.get(situation.focus.expects, ()), *BY_ACT[said.act]]
    decision = first_of(rules, situation)
    if decision is None or _is_a_vain_search(decision):
        decision = _on_second_thoughts(situation) or decision
    return decision or first_of((_about_a_schedule, requesting.without_lead_in), situation)


def _is_a_vain_search(decision: Decision) -> bool:
    return isinstance(decision, commands.ShowFound) and not decision.ids


def _on_second_thoughts(situation: Situation) -> Decision | None:
    """The likeliest cue led to nothing, so it may have been none. What comes of another is never done at once."""
    said = situation.said
    if said.act is Act.REMIND or (
        said.force >= Force.ORDER and len(said.parsed.clauses) == 1 and said.unknown
    ):
        return None
    tries = [(other, BY_ACT[other.act]) for other in said.other_readings()]
    if said.act is not None and (said.force < Force.ORDER or not said.is_plain):
        tries.append((said, BY_ACT[None]))
    tries.append((said, (hunches.resumption, hunches.absence_of_one, hunches.new_time)))
    for reading, rules in tries:
        decision = first_of(rules, situation.saying(reading))
        if decision and not _is_a_vain_search(decision):
            return behind_a_card(decision) if isinstance(decision, Command) else decision
    return None


def _several(situation: Situation, parts: Sequence[Utterance]) -> Decision | None:
    """Each is proposed, with one click for all. If one part is in doubt, that is asked about first."""
    if len(parts) < 2 or situation.sets_policy:
        return None
    decisions = [_one(situation.saying(part)) for part in parts]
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
            return small_talk.doubt(situation.saying(part))
    if len(found) == 1 and parts[-1].follows_done:
        return behind_a_card(found[0])
    return commands.ProposeTogether(commands=tuple(found)) if len(found) > 1 else None


def _with_the_rest(which: Which, rest: list[Command]) -> Which:
    options = (
        replace(option, command=commands.ProposeTogether(commands=(option.command, *rest)))
        for option in which.options
    )
    return replace(which, options=tuple(options))


def _is_meant_for_us(situation: Situation, decision: Decision) -> bool:
    """Talk between colleagues is left alone, unless it is plainly about what the thread is about."""
    said = situation.said
    if isinstance(decision, commands.Amend | Remarked | Silence):
        return True
    if isinstance(decision, commands.Done | commands.Snooze):
        return said.is_bare
    is_about_the_subject = isinstance(decision, commands.OnSchedule) and not isinstance(
        decision, commands.ProposeLike
    )
    return is_about_the_subject and said.is_bare and said.force >= Force.ORDER and not said.targets
