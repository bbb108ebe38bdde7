"""Whether a message is a reply to what is in view, or would have been sent whatever had come before it.

The rules for a focus take any time or "it" for a reply. So what they decide is held against what the same words
mean with nothing in view. If the words stand by themselves that meaning wins, and if they may, Whenbot asks.
"""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto

from bot.boundary import commands
from bot.boundary.commands import Command
from bot.dialogue.table import doubts
from bot.dialogue.table.aboutness import signs
from bot.dialogue.table.focus import Expects, Focus, Option
from bot.dialogue.table.situation import RETIMING, Decision, Doubt, Situation, Which, commands_in, each_of
from bot.results.base import Remarked
from nlp.utterances.changes import new_times
from nlp.utterances.changes.news import news_in
from nlp.utterances.finding.names import stems_of
from nlp.utterances.finding.time_phrase import Role, TimePhrase
from nlp.utterances.meanings import Act, Force, Mark
from nlp.utterances.utterance import Utterance

_CORRECTING = (Mark.NO, Mark.REGRET, Mark.INSTEAD, Mark.ALSO)
_TAKING_A_TIME = (*RETIMING, commands.Amend, commands.Rescope, commands.Snooze)
_SET_OFF_BY_A_TIME = (*_TAKING_A_TIME, commands.Skip, commands.ProposeLike, commands.Remove)
# With no more words than this, a time beside a thanks is a reply: "today, thank you".
_FEW_WORDS = 4


class _Stands(Enum):
    """Whether some words stand by themselves."""

    NO = auto()
    MAYBE = auto()
    SURELY = auto()


def settled(situation: Situation, as_reply: Decision, decide: Callable[[Situation], Decision]) -> Decision:
    focus = situation.focus
    # "The bank one is done" needs the posts, but is no reply to the last of them.
    with_nothing_in_view = replace(situation, focus=Focus(reminders=focus.reminders))
    if focus == with_nothing_in_view.focus or signs.says_nothing_alone(situation.said):
        return as_reply
    if focus.expects is Expects.TASK and focus.card and focus.card.reading is None:
        return as_reply  # an interview asks for words about any work, at any time
    if not _rests_on_the_view(situation, as_reply):
        passes_over_a_choice = focus.expects is Expects.CHOICE and not (focus.cards or focus.questions)
        return decide(with_nothing_in_view) if passes_over_a_choice else as_reply
    as_reply, alone = _unless_news_of_another(situation, as_reply), decide(with_nothing_in_view)
    stands = _how_it_stands(situation, as_reply, alone)
    if stands is _Stands.NO:
        return as_reply
    takes_any_words = _is_an_answer(as_reply) or focus.expects is Expects.TASK
    if stands is _Stands.MAYBE or takes_any_words:
        return _asking(situation, as_reply, alone)
    if isinstance(alone, Doubt) and isinstance(as_reply, Command):
        return doubts.between(situation, as_reply, alone)
    return alone


def _rests_on_the_view(situation: Situation, decision: Decision) -> bool:
    if isinstance(decision, Doubt | Remarked | commands.Undo):
        return True
    replies = (commands.OnProposal, commands.ApproveAll, commands.Answer)
    if any(isinstance(command, replies) for command in commands_in(decision)):
        return True
    return not _schedules_of(situation, decision).isdisjoint(_in_view(situation))


def _how_it_stands(situation: Situation, as_reply: Decision, alone: Decision) -> _Stands:
    if ids := _schedules_of(situation, alone):
        is_another = ids.isdisjoint(_in_view(situation)) and not _says_more(situation, as_reply, alone)
        return _as_about_another(situation, as_reply, alone) if is_another else _Stands.NO
    match next(iter(each_of(alone)), alone):
        case commands.GoAway() | commands.ClearPeriods():
            return _as_time_off(situation.said, as_reply)
        case commands.ShowAgenda() | commands.ListSchedules() if _is_a_look(situation):
            return _Stands.SURELY
        case commands.ChangeZone() if _only(as_reply, (commands.Snooze, commands.Answer)):
            return _Stands.SURELY  # "I'm on London time now" puts nothing off
        case commands.Propose():
            return _as_a_request(situation, as_reply)
    return _Stands.SURELY if _is_only_talk(situation, as_reply, alone) else _Stands.NO


def _says_more(situation: Situation, as_reply: Decision, alone: Decision) -> bool:
    """As "skip it, and move the vet to 4" does, in view of another."""
    if isinstance(as_reply, Doubt):
        return False
    is_shared = not _schedules_of(situation, as_reply).isdisjoint(_schedules_of(situation, alone))
    does_as_much_alone = 1 < len(each_of(as_reply)) <= len(each_of(alone))
    return is_shared and not does_as_much_alone


def _as_about_another(situation: Situation, as_reply: Decision, alone: Decision) -> _Stands:
    said, ids = situation.said, _schedules_of(situation, alone)
    names = [name for name in said.parsed.names if not ids.isdisjoint(name.ids)]
    if _is_an_answer(as_reply) and not _looks_ahead(said, alone):
        return _Stands.NO
    if any(not name.stems.isdisjoint(_words_in_view(situation)) for name in names):
        return _Stands.NO
    if any(signs.is_unmistakable(said, name) for name in names) and not signs.puts_it_off(said):
        return _Stands.MAYBE if signs.opens_as_a_reply(said) else _Stands.SURELY
    if not isinstance(alone, Command):
        return _Stands.NO
    if not names:
        by_its_time = said.has_time_as(Role.OWNER) or (said.has(Mark.NOUN) and len(said.times) > 1)
        return _Stands.SURELY if by_its_time and not signs.opens_as_a_reply(said) else _Stands.NO
    names = [name for name in names if not signs.is_by_chance(said, name)]
    if not names or signs.is_a_reply(said):
        return _Stands.NO
    return _Stands.SURELY if any(signs.is_its_topic(said, name) for name in names) else _Stands.MAYBE


def _looks_ahead(said: Utterance, alone: Decision) -> bool:
    """An answer often names a schedule's task, but as something that is done."""
    if said.parsed.has(Act.DONE) or (said.act is None and not said.marks):
        return False
    if any(not (time.is_past or time.is_weak or time.length) for time in said.times):
        return True
    is_retimed = all(isinstance(one, _TAKING_A_TIME) for one in each_of(alone))
    return (said.is_order or said.act is Act.CANCEL) and not is_retimed


def _as_time_off(said: Utterance, as_reply: Decision) -> _Stands:
    if said.has_clock or any(isinstance(one, commands.Done) for one in each_of(as_reply)):
        return _Stands.NO
    may_be_a_reason = said.has(*_CORRECTING) or signs.opens_as_a_reply(said)
    if said.act in (Act.AWAY, Act.CLEAR) or said.has(Mark.ALL, Mark.EVERYTHING):
        return _Stands.MAYBE if may_be_a_reason else _Stands.SURELY
    is_a_skip = any(isinstance(one, commands.Skip | commands.Pause) for one in commands_in(as_reply))
    return _Stands.NO if is_a_skip or may_be_a_reason or said.is_bare else _Stands.MAYBE


def _is_a_look(situation: Situation) -> bool:
    said = situation.said
    if situation.focus.expects is Expects.ANOTHER_DAY or said.has(*_CORRECTING, Mark.THIS):
        return False
    if any(time.length or time.has_clock or time.repeats for time in said.parsed.times):
        return False
    if said.cue is None:
        return said.is_bare and said.says("schedule") and not said.parsed.has(Mark.POINTER)
    is_news = bool(said.clause.before(said.cue.words.start).loose) and not said.has(Mark.QUESTION)
    says_what_to_show = bool(said.clause.times) or said.has(Mark.ALL, Mark.THAT_DAY)
    return said.act in (Act.LOOK, Act.LIST) and says_what_to_show and not is_news


def _as_a_request(situation: Situation, as_reply: Decision) -> _Stands:
    """As "the permit runs out in May, nag me every Saturday" is. A reason seldom comes with a repeat."""
    said, stems = situation.said, set(stems_of(situation.as_request.task))
    if not _only(as_reply, _TAKING_A_TIME) or situation.focus.expects is Expects.TASK:
        return _Stands.NO
    if signs.is_a_reply(said) or said.has(*_CORRECTING, Mark.AGAIN, Mark.THIS):
        return _Stands.NO
    has_its_own_task = len(stems) > 1 and stems.isdisjoint(_words_in_view(situation))
    if not (has_its_own_task and any(time.repeats for time in said.parsed.times)):
        return _Stands.NO
    if said.act is Act.REMIND:
        return _Stands.SURELY
    return _Stands.NO if said.points else _Stands.MAYBE


def _unless_news_of_another(situation: Situation, as_reply: Decision) -> Decision:
    """The Monday of "the sofa comes on Monday" may be a reason to move the boxes, or a reminder of its own."""
    said, in_view = situation.said, _words_in_view(situation)
    if not (isinstance(as_reply, Command) and in_view and _retimes_what_is_not_named(situation, as_reply)):
        return as_reply
    if said.has(Mark.NO, Mark.INSTEAD, Mark.POINTER):
        return as_reply
    timed = [clause for clause in said.parsed.clauses if clause.times]
    of_others = [news for news in map(news_in, timed) if news and news.stems.isdisjoint(in_view)]
    if not timed or len(of_others) < len(timed):
        return as_reply
    if thing := of_others[0].what_moved:
        when = " ".join(time.text for time in new_times.wanted(timed[0].times))
        request = situation.legend.restored(f"remind me {when}: {thing}")
        return doubts.between(situation, commands.Propose(text=request), as_reply)
    as_new = [commands.Propose(text=situation.text)] if situation.could_be_a_request else []
    return doubts.between(situation, *as_new, as_reply)


def _retimes_what_is_not_named(situation: Situation, command: Command) -> bool:
    said, focus = situation.said, situation.focus
    if isinstance(command, commands.Amend) and focus.card:
        # "The movers come at 8" does answer "When?". Words about another schedule do not.
        is_an_answer = focus.card.expects is Expects.TIME and not said.names_surely
        return not (is_an_answer or focus.card.expects is Expects.TASK)
    if isinstance(command, RETIMING):
        is_named = any(command.which in name.ids for name in said.parsed.names)
        return command.which == focus.subject and not is_named
    return _only(command, (commands.Snooze,)) and said.force is Force.NEWS


def _is_only_talk(situation: Situation, as_reply: Decision, alone: Decision) -> bool:
    """The day in "have a good weekend" and "it's freezing today" is no new time."""
    said = situation.said
    if not _only(as_reply, _SET_OFF_BY_A_TIME) or situation.focus.expects is Expects.TASK:
        return False
    if said.has(*_CORRECTING) or said.parsed.has(Act.MOVE, Act.SNOOZE, Act.SKIP, Act.REMIND, Act.CANCEL):
        return False
    if not said.parsed.times or not _words_in_view(situation).isdisjoint(stems_of(said.text)):
        return False
    is_a_pleasantry = isinstance(alone, Remarked | commands.Help)
    return all(_is_in_talk(situation, time, is_a_pleasantry=is_a_pleasantry) for time in said.parsed.times)


def _is_in_talk(situation: Situation, time: TimePhrase, *, is_a_pleasantry: bool) -> bool:
    clause = situation.said.parsed.clause_of(time)
    if time.has_clock or time.length:
        return False
    if clause.has(Mark.FAREWELL, Mark.GREETING):
        return True
    if is_a_pleasantry and (clause.loose or time.role is Role.UNTIL):
        return True
    is_of_now = time.is_today or any(situation.language.now in one for one in situation.periods([time]))
    return is_of_now and (bool(clause.loose) or (clause.has(Mark.THANKS) and len(clause.span) > _FEW_WORDS))


def _asking(situation: Situation, as_reply: Decision, alone: Decision) -> Decision:
    """A question with both meanings."""
    if not (isinstance(alone, Command) and isinstance(as_reply, Command | Doubt)):
        return as_reply
    if isinstance(as_reply, Doubt):
        return doubts.between(situation, as_reply, alone)
    other, in_view = (_schedule_of(situation, each_of(command)[0]) for command in (alone, as_reply))
    if other and situation.shelf.get(other) is None:
        other = ""  # a typed id may be nobody's, or that of a schedule which they may not see
    if other and in_view and not _is_an_answer(as_reply):
        return Which((Option(other, alone), Option(in_view, as_reply)))
    return doubts.between(situation, as_reply, alone, schedule_id=other or None)


def _is_an_answer(decision: Decision) -> bool:
    return any(isinstance(command, commands.Answer) for command in commands_in(decision))


def _only(decision: Decision, kinds: tuple[type[Command], ...]) -> bool:
    done = each_of(decision)
    return bool(done) and all(isinstance(command, kinds) for command in done)


def _schedules_of(situation: Situation, decision: Decision) -> set[str]:
    return {_schedule_of(situation, command) for command in commands_in(decision)} - {""}


def _schedule_of(situation: Situation, command: Command) -> str:
    """Its id, or "" if the command is about no single schedule."""
    match command:
        case commands.OnSchedule():
            return command.which
        case commands.ShowFound(ids=(first, *_)):
            return first
        case commands.Done() | commands.Snooze() | commands.Answer():
            posts = situation.focus.posts
            return next((post.schedule_id for post in posts if post.run_id == command.run), "")
    return ""


def _in_view(situation: Situation) -> set[str]:
    focus = situation.focus
    of_cards = {card.schedule_id for card in focus.cards if card.schedule_id and focus.cards_are_last}
    return {*focus.schedule_ids, *of_cards}


def _words_in_view(situation: Situation) -> set[str]:
    """The stems of the open card's task, or of the one schedule that "it" would mean."""
    focus = situation.focus
    if focus.last_card and focus.last_card.reading:
        return set(stems_of(focus.last_card.reading.task))
    known = situation.subject
    return set(stems_of(known.task)) if known else set()
