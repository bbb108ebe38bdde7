"""A change that no word asks for is only the table's guess, and is offered among the other meanings."""

from dataclasses import replace

from bot.boundary import commands
from bot.dialogue.table import decide, doubts
from bot.dialogue.table.focus import Focus
from bot.dialogue.table.situation import Decision, Doubt, Situation, each_of
from bot.results.base import Remark, Remarked
from nlp.talk import about_whenbot
from nlp.utterances import deeds
from nlp.utterances.changes import mishaps, people
from nlp.utterances.meanings import Act, Force, Mark

_RESPONDING = (Act.DONE, Act.SNOOZE, Act.REMIND, Act.MOVE, Mark.AGAIN, Mark.REGRET, Mark.INSTEAD)
_ASKING_IF = ("does", "did", "was")


def checked(situation: Situation, decision: Decision) -> Decision:
    said, meant = situation.said, each_of(decision)
    if not situation.addressed:
        return decision
    if decision == Remarked(remark=Remark.NOTED) and _needs_a_reply(situation):
        return doubts.with_likely_meanings(situation)
    if len(meant) != 1:
        return decision
    match meant[0]:
        case commands.Done() | commands.Snooze() as response if _is_no_response(situation, response):
            return _with_no_reminder_in_view(situation, response)
        case commands.Remove() if _only_names_it(situation):
            return doubts.with_likely_meanings(situation)
        case commands.Skip() | commands.Pause() if _is_a_bare_name(situation):
            return doubts.with_likely_meanings(situation)
        case commands.Edit() | commands.Skip() as change if change.which and _asks_if(situation):
            return commands.Show(which=change.which)
        case commands.ProposeLike() if said.has(Mark.ABOUT_THE_BOT) and said.act is None:
            return commands.Help()  # "do you work on weekends?"
    return _in_place_of_a_misreading(situation, meant[0]) or decision


def _in_place_of_a_misreading(situation: Situation, command: commands.Command) -> Decision | None:
    """The command fits some of the words, and the others show that it may not be meant."""
    said = situation.said
    match command:
        case commands.Done() as done if _tells_of_something_else(situation, done):
            return doubts.with_likely_meanings(situation)
        case commands.Propose() as request if about_whenbot.may_ask_for_a_recap(said.text):
            return Doubt(meanings=(commands.LookBack(), request))
        case commands.ShowAgenda() if people.is_for_somebody(said.parsed) and not said.says("i", "my", "we"):
            return Remarked(remark=Remark.ONLY_THEY_SEE)
    return None


def _is_no_response(situation: Situation, response: commands.Done | commands.Snooze) -> bool:
    """Any words lean to Done or Snooze after a reminder, even if they are a question or it is done already."""
    said, parsed = situation.said, situation.said.parsed
    if (
        parsed.has(*_RESPONDING)
        or said.says("later")
        or deeds.tells_of_doing(parsed)
        or situation.focus.in_thread
    ):
        return False
    is_done = any(post.is_done and post.run_id == response.run for post in situation.focus.reminders)
    is_a_question = about_whenbot.asks(said.text) and said.is_one_clause and bool(parsed.loose)
    return is_done or (is_a_question and not parsed.times)


def _tells_of_something_else(situation: Situation, done: commands.Done) -> bool:
    post = next((post for post in situation.focus.reminders if post.run_id == done.run), None)
    known = situation.shelf.get(post.schedule_id) if post else None
    if known is None or situation.said.act is Act.DONE or situation.said.has(Mark.YES):
        return False
    return mishaps.tells_of_something_else(situation.said.parsed, known.task)


def _with_no_reminder_in_view(situation: Situation, response: commands.Done | commands.Snooze) -> Decision:
    alone = decide.decide(replace(situation, focus=Focus()))
    if isinstance(response, commands.Snooze) and situation.said.times and isinstance(alone, Doubt):
        return replace(alone, meanings=(response, *alone.meanings))
    return alone


def _only_names_it(situation: Situation) -> bool:
    """As "the dentist" and "the dentist reminder is wrong" do, which lean to a deletion for want of a day."""
    said, parsed = situation.said, situation.said.parsed
    if situation.focus.options or situation.focus.cards_are_last or any(map(deeds.is_past, parsed.words)):
        return False
    is_added = said.has(Mark.ALSO) or parsed.opening == "and"  # to a deletion just before
    has_a_verb = any(cue.force > Force.HINT for cue in parsed.acts)
    if has_a_verb or is_added or not parsed.marks <= {Mark.NOUN, Mark.REGRET}:
        return False
    return parsed.has(Mark.NOUN) or _is_a_bare_name(situation)


def _is_a_bare_name(situation: Situation) -> bool:
    said, focus = situation.said, situation.focus
    is_asked_for = focus.options or focus.cards_are_last or said.parsed.opening == "and"
    return said.is_bare and bool(said.targets) and not (said.parsed.cues or said.parsed.times or is_asked_for)


def _asks_if(situation: Situation) -> bool:
    """As "does the timesheet one run on holidays?" does."""
    said = situation.said
    opens_so = said.parsed.opening in _ASKING_IF or said.parsed.words[:2] in (["will", "the"], ["will", "my"])
    return opens_so and said.is_one_clause and not said.has_clock and said.act is not Act.MOVE


def _needs_a_reply(situation: Situation) -> bool:
    """As "that wasn't right" and any question do, though each of their words is a small one."""
    said = situation.said
    objects = said.says("wrong", "was not", "is not", "did not", "not get it") and len(said.parsed.span) > 1
    return objects or (about_whenbot.asks(said.text) and len(said.parsed.span) > 2)
