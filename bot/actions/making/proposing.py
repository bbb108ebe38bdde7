"""Making and correcting proposals."""

from bot.actions.plan import Plan, Write
from bot.asking import finding
from bot.asking.context import RequestContext
from bot.boundary import commands
from bot.boundary.fields import Fields
from bot.boundary.problems import Cause, Refused
from bot.boundary.spans import as_words
from bot.proposals import cards, corrections, interview, moves, offers, requests, rows
from bot.proposals.work import step_drafting
from bot.results.drafts import Draft, Interview, Moving, NewSchedule, ScheduleChange
from bot.results.proposals import Decided, Proposed, ProposedSeveral
from scheduler.model.statuses import ProposalStatus
from scheduler.store.database import Transaction
from scheduler.store.tables import Proposal


def offer(context: RequestContext, draft: Draft, replacing: Proposal | None = None) -> Write:
    prepared = offers.prepare(context, draft, replacing)

    def write(tx: Transaction) -> Proposed:
        offers.store(context, tx, prepared)
        subject = None if replacing else prepared.subject
        return Proposed(card=prepared.card, replaced_id=prepared.replaced_id, subject=subject)

    return write


def propose(context: RequestContext, command: commands.Propose) -> Plan:
    return offer(context, requests.proposed(context, command))


def propose_several(context: RequestContext, command: commands.ProposeSeveral) -> Plan:
    prepared = [offers.prepare(context, requests.from_words(context, line)) for line in command.lines]

    def write(tx: Transaction) -> ProposedSeveral:
        offers.store_together(context, tx, prepared)
        return ProposedSeveral(cards=tuple(one.card for one in prepared))

    return write


def propose_again(context: RequestContext, command: commands.ProposeAgain) -> Plan:
    row = rows.find(context, command.proposal)
    draft = rows.draft_of(row)
    if row.status is not ProposalStatus.REJECTED or not isinstance(draft, NewSchedule):
        return Decided(card=cards.card(context, context.rows, row, draft))
    # It may have been asked for in another place than this.
    sketch = draft.sketch.but(is_private=True)
    return offer(context, draft.model_copy(update={"sketch": sketch, "shares_a_card": False}))


def remind_about(context: RequestContext, command: commands.RemindAbout) -> Plan:
    return offer(context, requests.about_message(context, command))


def add(context: RequestContext, command: commands.Add) -> Plan:
    check_chat_fields(command.fields)
    return offer(context, requests.from_fields(context, command.fields))


def begin_interview(context: RequestContext, command: commands.BeginInterview) -> Plan:
    return offer(context, interview.begin(context))


def amend(context: RequestContext, command: commands.Amend) -> Plan:
    check_chat_fields(command.fields)
    row = rows.find(context, command.proposal)
    draft = rows.draft_of(row)
    if not rows.is_open(row, context.now):
        return Decided(card=cards.card(context, context.rows, row, draft))
    return offer(context, amended(context, draft, command), row)


def amended(context: RequestContext, draft: Draft, command: commands.Amend) -> Draft:
    changed: Draft | None
    match draft:
        case Interview():
            changed = interview.answered(context, draft, command.text) if command.text else draft
        case NewSchedule() | ScheduleChange():
            sketch = corrections.corrected(context, draft.sketch, command.text, command.fields)
            changed = draft.model_copy(update={"sketch": sketch}) if sketch else None
        case Moving():
            schedule = finding.to_edit(context, draft.schedule_id)
            words = as_words(command.text) or command.fields.when
            changed = moves.corrected(context, schedule, draft, words) if words else None
        case _:
            raise Refused(Cause.NOT_CORRECTABLE)
    if changed is None:
        raise Refused(Cause.CORRECTION_UNUSABLE)
    return changed


def draft_steps(context: RequestContext, command: commands.DraftSteps) -> Plan:
    row = rows.find(context, command.proposal)
    draft = rows.draft_of(row)
    if not (rows.is_open(row, context.now) and isinstance(draft, NewSchedule) and draft.sketch.definitions):
        return Decided(card=cards.card(context, context.rows, row, draft))
    return offer(
        context, draft.model_copy(update={"sketch": step_drafting.as_steps(context, draft.sketch)}), row
    )


def check_chat_fields(fields: Fields) -> None:
    if fields.owner is not None:
        raise Refused(Cause.OWNER_BY_HANDOVER)
