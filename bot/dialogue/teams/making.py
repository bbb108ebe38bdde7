"""Words that make or change a team's schedule. The table would take their sentences for several wishes."""

import nlp
from bot.asking import rights, rotations, teams
from bot.asking.context import RequestContext
from bot.boundary import commands
from bot.boundary.commands import Command
from bot.boundary.problems import Cause, Refused
from bot.boundary.spans import Legend
from bot.dialogue.table import targets
from bot.dialogue.table.focus import Expects, Focus, Option
from bot.dialogue.table.situation import Which, together
from bot.dialogue.teams import colleagues
from bot.dialogue.teams.in_view import GOES_ON
from bot.proposals import rows
from bot.proposals.teams import changing
from bot.results.drafts import NewSchedule, ScheduleChange
from nlp.clauses import policy
from nlp.talk import correction_cues
from nlp.teams import changes, requests
from nlp.teams.changes import Change
from scheduler.model.definition import Kind
from scheduler.model.statuses import LIVE
from scheduler.model.text import Text, joined
from scheduler.schedules import rosters
from scheduler.store.tables import Proposal, Schedule


def request_in(language: nlp.Context, focus: Focus, words: str, legend: Legend) -> Command | None:
    if (focus.cards_are_last or focus.expects is Expects.RESPONSE) and _is_for_others(language, words):
        return commands.Propose(text=legend.restored(words))
    found = requests.read(words, language)
    # "Ask them privately" has no task, and is about the card before it.
    has_a_task = found is not None and found[0].task not in ("", "instead")
    return commands.Propose(text=legend.restored(words)) if has_a_task else None


def change_in(context: RequestContext, focus: Focus, words: str, legend: Legend) -> Command | Which | None:
    if focus.expects is Expects.TASK:
        return None
    if changes.may_name_a_colleague(words):
        words, legend = colleagues.with_mentions(context, words, legend)
    if context.chat.addressed and (leaver := changes.leaver_in(words)):
        return _out_of_everything(context, legend.restored(leaver))
    change = changes.read(words)
    if change is None:
        return None
    text = legend.restored(words)
    if focus.last_card:
        if _is_for_the_card(context, focus.last_card.id, words):
            return commands.Amend(proposal=focus.last_card.id, text=text)
        if not change.name:
            return None
    if not context.chat.addressed or change.named or change.each:
        return None
    found = [row for row in _meant(context, focus, change) if _fits(row, change)]
    return targets.only_one_or_which(
        [Option(row.id, commands.Edit(which=row.id, text=text)) for row in found]
    )


def _out_of_everything(context: RequestContext, mention: Text) -> Command:
    """A card for each of the asker's teams and rotations that has the person."""
    person = rotations.person_in(context, mention)
    removals: list[Command] = [
        commands.Edit(which=row.id, text=joined(["remove", mention], " "))
        for row in teams.owned(context)
        if any(member.person == person for member in rosters.last_known(context.rows, row.id))
    ]
    removals += [
        commands.ChangeOrder(which=row.id, remove=mention)
        for row in rotations.theirs(context)
        if row.owner == context.me and person in row.definition.people
    ]
    if not removals:
        raise Refused(Cause.IN_NONE_OF_YOURS)
    return together(removals)


def _is_for_others(language: nlp.Context, words: str) -> bool:
    """A whole question to them, or a reminder on their clocks, which is neither a correction nor a snooze."""
    is_addressed = words.lower().startswith(("ask @", "ask #", "remind @", "remind #"))
    if not is_addressed or correction_cues.names_a_change(words) or "\n" in words:
        return False
    rest, policies = policy.lift(words)
    reading = nlp.read(rest, language)
    is_a_question = reading.kind == "question" and len(reading.task.split()) > 2
    return reading.status == "ok" and (is_a_question or bool(policies.their_zone))


def _is_for_the_card(context: RequestContext, proposal_id: str, words: str) -> bool:
    draft = rows.draft_of(context.rows.get_one(Proposal, proposal_id))
    if not isinstance(draft, NewSchedule | ScheduleChange):
        return False
    change = changing.change_for(draft.sketch, words)
    name = draft.before.name if isinstance(draft, ScheduleChange) else draft.sketch.fields.name
    return change is not None and all(_letters(word) in _letters(name or "") for word in change.name)


def _meant(context: RequestContext, focus: Focus, change: Change) -> list[Schedule]:
    if not change.name and focus.subject and focus.expects in GOES_ON:
        subject = context.rows.get(Schedule, focus.subject)
        if subject and subject.is_readable and subject.definition.team and rights.may_see(context, subject):
            return [subject]
    if not (change.name or change.question or change.speaks_of_answers):
        return []
    named = [row for row in teams.named(context, change.name) if row.status in LIVE]
    in_view = [row for row in named if row.id == focus.subject]
    return in_view or [row for row in named if rights.may_change(context.asker, row)] or named


def _fits(schedule: Schedule, change: Change) -> bool:
    kind = schedule.definition.kind
    if change.question:
        return kind is Kind.STANDUP
    return kind is not Kind.REMINDER or not change.speaks_of_answers


def _letters(words: str) -> str:
    """ "Standup" and "stand-up" are the same."""
    return "".join(filter(str.isalnum, words.lower()))
