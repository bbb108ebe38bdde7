"""From a request to a command: a few specialists read what is theirs, and the table decides the rest.

Where the table finds nothing, a model may pick a command.
"""

import re
from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto

import nlp
from bot.actions.making import pasted_list
from bot.asking import finding
from bot.asking.context import RequestContext
from bot.boundary import commands
from bot.boundary.commands import Command
from bot.boundary.problems import Cause, Refused
from bot.boundary.spans import Legend, as_words
from bot.dialogue import fixed_forms, focusing, hooks, reactions, watches
from bot.dialogue.asked import own_zone
from bot.dialogue.asked import words as asked_words
from bot.dialogue.picking import consulting
from bot.dialogue.presenting import Understood, presentable
from bot.dialogue.stored_shelf import StoredShelf
from bot.dialogue.table import decide
from bot.dialogue.table.focus import Expects, Focus
from bot.dialogue.table.situation import (
    Decision,
    Doubt,
    Situation,
    Which,
    behind_a_card,
    each_of,
    is_a_vain_search,
)
from bot.dialogue.teams import (
    answers,
    guidance,
    making,
    own_part,
    publishing,
    reach,
    rotations,
    runs,
    time_away,
)
from bot.dialogue.ways_on import about_whenbot, guesses, offering
from bot.proposals import cards, rows
from bot.results.base import Declined, Remark, Remarked, Result, Silence
from bot.views.cards import proposal_card
from bot.views.reader import Reader
from nlp.clauses import no_reply, policy
from nlp.lists import typed_list
from nlp.talk import openings
from nlp.utterances.meanings import Act
from nlp.utterances.reader import understand as utterances_of
from nlp.utterances.set_phrases import sought_in
from scheduler.model.definition import MAX_STEPS
from scheduler.model.principals import Person
from scheduler.model.text import Mention, spans_of
from scheduler.store.tables import Proposal

MAX_LINES = 50
_LONGEST_LABEL = 80
_ASKS_FOR_TRANSCRIPT = re.compile(
    r"(?:(?:please|can|could|you|i|show|see|open|give|me|the|its|your|full|whole) )*transcript(?:,? please)?[.?!]?",
    re.I,
)
_POINTERS = ("this", "it", "that")


class _Hears(Enum):
    """Which words a specialist is given."""

    ANSWERS_TOO = auto()
    ALL_BUT_ANSWERS = auto()  # to a run that waits in this thread
    ONLY_IF_ADDRESSED = auto()


def understand(context: RequestContext, reader: Reader, *, may_ask_model: bool = True) -> Understood:
    request = context.chat
    if request.unusable:
        return Declined(problem=request.unusable)
    if request.command:
        return request.command
    if request.reaction:
        return reactions.command_of(context, request.reaction) or Silence()
    return _from_words(context, reader, may_ask_model=may_ask_model)


def _from_words(context: RequestContext, reader: Reader, *, may_ask_model: bool) -> Understood:
    request = context.chat
    words = as_words(request.text).strip() or "help"
    if len(words) > 2 * MAX_STEPS:
        raise Refused(Cause.TOO_LONG)
    focus, legend = focusing.focus_of(context), Legend().extended(request.text)
    only_answers = _only_answers(context, focus)
    if not request.addressed and not only_answers and _opens_with_a_person(context):
        return Silence()
    is_heard = {
        _Hears.ANSWERS_TOO: True,
        _Hears.ALL_BUT_ANSWERS: not only_answers,
        _Hears.ONLY_IF_ADDRESSED: request.addressed and not only_answers,
    }

    def by_the_table(in_view: Focus) -> tuple[Situation, Decision]:
        return _by_the_table(context, reader, in_view, words, legend)

    def reread(in_view: Focus) -> Decision:
        return fixed_forms.from_set_phrase(words, legend) or by_the_table(in_view)[1]

    def checked(decision: Decision) -> Decision:
        return reach.checked(context, words, publishing.checked(context, focus, words, decision, reread))

    for specialist, hears in _SPECIALISTS:
        if is_heard[hears] and (found := specialist(context, focus, words, legend)):
            return presentable(context, checked(found))
    situation, decision = by_the_table(focus)
    decision = (
        _followed_up(context, situation, decision, words)
        or _order_for_anothers(context, situation, decision, words)
        or offering.what_else_is_named(context, situation, decision)
        or (consulting.second_opinion(context, situation, decision) if may_ask_model else None)
        or guidance.in_place_of(context, situation, decision)
        or decision
    )
    return offering.with_ways_on(situation, presentable(context, checked(decision)))


def _by_the_table(
    context: RequestContext, reader: Reader, focus: Focus, words: str, legend: Legend
) -> tuple[Situation, Decision]:
    request = context.chat
    shelf = StoredShelf(context, {*focus.schedule_ids, *(post.schedule_id for post in focus.reminders)})
    whole, parts = utterances_of(words, shelf.names)
    situation = Situation(
        said=whole,
        focus=_with_buttons(context, reader, focus) if len(words) < _LONGEST_LABEL else focus,
        shelf=shelf,
        language=context.asker.language,
        legend=legend,
        addressed=request.addressed,
        is_direct=request.is_direct,
        is_slash_command=request.is_slash_command,
    )
    decision = about_whenbot.decide(situation) or guesses.checked(situation, decide.decide(situation, parts))
    return situation, time_away.in_place_of_known(context, words, decision)


def _followed_up(
    context: RequestContext, situation: Situation, decision: Decision, words: str
) -> Understood | None:
    """With what the table cannot know: the rest of a pasted list, and others' schedules."""
    said = situation.said
    if isinstance(decision, commands.Reject) and said.is_bare and said.position is None:
        return pasted_list.with_its_list(context, decision)
    return _in_their_channels(context, words) if isinstance(decision, commands.Propose | Doubt) else None


def _order_for_anothers(
    context: RequestContext, situation: Situation, decision: Decision, words: str
) -> Decision | None:
    """An order may name a schedule that is not their business. They may have meant another, so it gets a card."""
    if not is_a_vain_search(decision) or situation.said.act in (None, Act.LOOK, Act.LIST):
        return None
    ids = {schedule.id for schedule in finding.farther_off(context, situation.said.unknown)}
    if not ids:
        return None
    shelf = StoredShelf(context, ids)
    whole, parts = utterances_of(words, shelf.names)
    again = decide.decide(replace(situation, said=whole, shelf=shelf, focus=Focus()), parts)
    if isinstance(again, Which):
        carded = (replace(option, command=behind_a_card(option.command)) for option in again.options)
        return replace(again, options=tuple(carded))
    is_about_them = any(isinstance(one, commands.OnSchedule) and one.which in ids for one in each_of(again))
    return behind_a_card(again) if isinstance(again, Command) and is_about_them else None


def _pasted_list(context: RequestContext, focus: Focus, words: str, legend: Legend) -> Command | None:
    text = context.chat.text
    return commands.ProposeList(text=text) if pasted_list.entries_in(text) else None


def _new_without_a_form(context: RequestContext, focus: Focus, words: str, legend: Legend) -> Command | None:
    """Where there are forms, the connector has opened one."""
    is_free = not (context.service.abilities.forms or focus.questions or focus.expects is Expects.TASK)
    return commands.OpenForm() if is_free and words.lower().strip(" .!") in ("new", "form") else None


def _file_or_transcript(context: RequestContext, focus: Focus, words: str, legend: Legend) -> Command | None:
    request = context.chat
    if request.files and request.addressed and focus.card and not str(request.text).strip():
        return commands.Amend(proposal=focus.card.id)  # which attaches them
    run_ids = [post.run_id for post in focus.questions if post.is_work]
    if focus.in_thread and run_ids and _ASKS_FOR_TRANSCRIPT.fullmatch(words):
        return commands.History(which=run_ids[0], transcript=True)
    return None


def _about_an_address(context: RequestContext, focus: Focus, words: str, legend: Legend) -> Command | None:
    command = hooks.command_for(context, focus, words, legend)
    if command is None or not (context.chat.addressed or isinstance(command, commands.Amend)):
        return None
    return fixed_forms.from_flags(words, legend) or _lines(context, words, legend) or command


def _in_their_channels(context: RequestContext, words: str) -> Command | None:
    """The table knows only the schedules that are the person's business, and a member may see more."""
    sought = sought_in(words)
    return commands.Show(which=sought) if sought and finding.farther_off(context, sought) else None


def _only_answers(context: RequestContext, focus: Focus) -> bool:
    """In its thread, a waiting run gets everything that is not said to Whenbot by name."""
    request = context.chat
    waits = focus.in_thread and any(post.is_waiting for post in focus.questions)
    return waits and (request.is_direct or not request.addressed)


def _opens_with_a_person(context: RequestContext) -> bool:
    opening = next((span for span in spans_of(context.chat.text) if str(span).strip()), "")
    return isinstance(opening, Mention) and isinstance(opening.of, Person)


def _as_it_stands(context: RequestContext, focus: Focus, words: str, legend: Legend) -> Understood | None:
    command = fixed_forms.from_flags(words, legend)
    if command is None and focus.expects is not Expects.TASK:
        command = (
            making.request_in(context.asker.language, focus, words, legend)
            or fixed_forms.from_set_phrase(words, legend)
            or _lines(context, words, legend)
            or _on_condition(context, focus, words, legend)
        )
    if isinstance(command, commands.Answer) and not command.run:
        return _answer_to_the_last(context, focus, words, command)
    if isinstance(command, commands.OnSchedule) and focus.subject and command.which.lower() in _POINTERS:
        return replace(command, which=focus.subject)
    return command


def _answer_to_the_last(
    context: RequestContext, focus: Focus, words: str, command: commands.Answer
) -> Understood | None:
    """For words that open with "answer" and name no run."""
    if focus.in_thread:
        return None  # there every word is part of the answer
    if focusing.waits_for_permission(context):
        return Remarked(remark=Remark.USE_THE_THREAD)
    may_be_a_task = openings.has_lead_in(words) or nlp.read(words, context.asker.language).timed
    return None if may_be_a_task and not focus.questions else command


def _lines(context: RequestContext, words: str, legend: Legend) -> Command | None:
    lines = typed_list.items(words)
    if len(lines) > MAX_LINES and all(map(openings.has_lead_in, lines)):
        raise Refused(Cause.TOO_MANY_LINES, most=MAX_LINES)
    if 1 < len(lines) <= MAX_LINES and all(_is_request(context, line) for line in lines):
        return commands.ProposeSeveral(lines=tuple(map(legend.restored, lines)))
    return None


def _on_condition(context: RequestContext, focus: Focus, words: str, legend: Legend) -> Command | None:
    """ "If nobody replies" belongs to a new request or to the open card. The table would take it for an aside."""
    condition = no_reply.lift(words)
    if condition is None:
        return None
    if no_reply.as_request(condition.rest):
        return commands.Propose(text=legend.restored(words))
    if focus.last_card and focus.last_card.reading:
        return commands.Amend(proposal=focus.last_card.id, text=legend.restored(words))
    rest = nlp.read(condition.rest, context.asker.language)
    is_only_a_time = rest.timed and not rest.task
    return commands.Propose(text=legend.restored(f"remind me {words}")) if is_only_a_time else None


def _is_request(context: RequestContext, line: str) -> bool:
    return openings.has_lead_in(line) or nlp.read(policy.lift(line)[0], context.asker.language).status == "ok"


def _with_buttons(context: RequestContext, reader: Reader, focus: Focus) -> Focus:
    """A button of the last card can be pressed by typing its label."""
    if focus.card is None or not focus.cards_are_last:
        return focus
    row = context.rows.get_one(Proposal, focus.card.id)
    shown = proposal_card.message(reader, cards.card(context, context.rows, row, rows.draft_of(row)))
    buttons = {button.label.lower(): button.command for button in shown.buttons if not button.asks}
    return replace(focus, cards=(replace(focus.card, buttons=buttons), *focus.cards[1:]))


Specialist = Callable[[RequestContext, Focus, str, Legend], Decision | Result | None]
# Each knows one sort of message. They are tried in order, and what none of them takes goes to the table.
_SPECIALISTS: tuple[tuple[Specialist, _Hears], ...] = (
    (own_zone.answer, _Hears.ANSWERS_TOO),
    (asked_words.answer, _Hears.ANSWERS_TOO),
    (_new_without_a_form, _Hears.ONLY_IF_ADDRESSED),
    (_pasted_list, _Hears.ONLY_IF_ADDRESSED),
    (_file_or_transcript, _Hears.ALL_BUT_ANSWERS),
    (guidance.command_for, _Hears.ONLY_IF_ADDRESSED),
    (rotations.plain_request, _Hears.ONLY_IF_ADDRESSED),
    (time_away.command_for, _Hears.ONLY_IF_ADDRESSED),
    (publishing.confirmation, _Hears.ONLY_IF_ADDRESSED),
    (own_part.command_for, _Hears.ANSWERS_TOO),
    (answers.change_in, _Hears.ANSWERS_TOO),
    (runs.command_for, _Hears.ANSWERS_TOO),
    (answers.answer_in, _Hears.ANSWERS_TOO),
    (_about_an_address, _Hears.ALL_BUT_ANSWERS),
    (watches.change_in, _Hears.ALL_BUT_ANSWERS),
    (making.change_in, _Hears.ALL_BUT_ANSWERS),
    (_as_it_stands, _Hears.ONLY_IF_ADDRESSED),
    (rotations.command_for, _Hears.ONLY_IF_ADDRESSED),
)
