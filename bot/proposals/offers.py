"""Putting a draft before a person. A correction is a new proposal, so a stale card can approve nothing."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.asking import word_order
from bot.asking.context import RequestContext
from bot.boundary.problems import Cause, Refused
from bot.proposals import cards, rows, sketches
from bot.proposals.watches import previews
from bot.results.drafts import Bundle, Deletion, Draft, Moving, NewSchedule, ScheduleChange, TurnChange
from bot.results.proposals import Card
from scheduler.model.definition import Kind
from scheduler.model.secrets import command_lines
from scheduler.model.statuses import ProposalStatus
from scheduler.store.database import Transaction
from scheduler.store.tables import Proposal, new_id


@dataclass(frozen=True)
class Offer:
    """A proposal that is ready to be stored."""

    row: Proposal
    card: Card
    replaced_id: str | None = None

    @property
    def subject(self) -> str | None:
        draft = self.card.draft
        if isinstance(draft, Bundle) and len(draft.schedule_ids) == 1:
            return draft.schedule_ids[0]
        return (
            draft.schedule_id if isinstance(draft, ScheduleChange | Deletion | Moving | TurnChange) else None
        )


def prepare(context: RequestContext, draft: Draft, replacing: Proposal | None = None) -> Offer:
    request, draft = context.chat, previews.looked_at(context, sketches.completed(context, draft))
    draft = _private_if_it_shows_a_secret(draft)
    row = Proposal(
        workspace=request.sender.workspace,
        requester=request.sender,
        place=request.address.place,
        # In a channel, the card opens a thread under the request.
        thread=request.address.thread or (None if request.is_direct else request.origin.message_id),
        draft=rows.as_json(draft),
        created_at=context.now,
        typed_at=request.typed_at,
        message_id=request.origin.message_id,
    )
    if replacing:
        row.message_id, row.batch = replacing.message_id, replacing.batch
        if request.command:
            row.place, row.thread = replacing.place, replacing.thread
    return Offer(row, cards.card(context, context.rows, row, draft), replacing.id if replacing else None)


def store(context: RequestContext, tx: Transaction, offer: Offer) -> None:
    if offer.replaced_id:
        replaced = tx.get_one(Proposal, offer.replaced_id)
        if not rows.is_open(replaced, tx.now):
            raise Refused(Cause.PROPOSAL_CLOSED)
        replaced.status = ProposalStatus.REPLACED
        word_order.note(tx, context.request, replaced.id)
    offer.row.created_at = tx.now
    tx.add(offer.row)


def store_together(context: RequestContext, tx: Transaction, offers: Sequence[Offer]) -> None:
    """As one batch, which one answer can decide on."""
    batch = new_id()
    for offer in offers:
        offer.row.batch = batch
        store(context, tx, offer)


def _private_if_it_shows_a_secret(draft: Draft) -> Draft:
    """An open card shows a command unmasked, as that is the very text to approve."""
    if not isinstance(draft, NewSchedule):
        return draft
    sketch = draft.sketch
    may_be_a_command = sketch.reading.kind == "work" or sketch.fields.kind in (Kind.SHELL, Kind.STEPS)
    task = str(sketch.task)
    if may_be_a_command and command_lines.masked(task) != task:
        return draft.model_copy(update={"sketch": sketch.but(is_private=True)})
    return draft
