"""Proposals as they are stored and found."""

from datetime import datetime, timedelta

from sqlmodel import col, select
from sqlmodel.sql.expression import SelectOfScalar

from bot.asking import word_order
from bot.asking.context import RequestContext
from bot.boundary.problems import Cause, Refused
from bot.results.drafts import DRAFT_JSON, Draft
from scheduler.model.statuses import ProposalStatus
from scheduler.store.tables import Delivery, Proposal

LIFE = timedelta(days=7)
_SEARCHED = 100


def draft_of(row: Proposal) -> Draft:
    return DRAFT_JSON.validate_json(row.draft)


def as_json(draft: Draft) -> str:
    return DRAFT_JSON.dump_json(draft, exclude_defaults=True).decode()


def status_of(row: Proposal, now: datetime) -> ProposalStatus:
    if row.status is ProposalStatus.OPEN and row.created_at + LIFE < now:
        return ProposalStatus.EXPIRED
    return row.status


def is_open(row: Proposal, now: datetime) -> bool:
    return status_of(row, now) is ProposalStatus.OPEN


def find(context: RequestContext, id: str) -> Proposal:
    row = context.rows.get(Proposal, id)
    if row is None or row.workspace != context.asker.workspace:
        raise Refused(Cause.PROPOSAL_EXPIRED)
    if row.requester != context.me:
        raise Refused(Cause.NOT_REQUESTER)
    return row


def open_ones(context: RequestContext, most: int) -> list[Proposal]:
    """The person's own, wherever they were made, newest first."""
    return list(context.rows.exec(_theirs(context).filter_by(status=ProposalStatus.OPEN).limit(most)))


def unapproved(context: RequestContext, most: int) -> list[Proposal]:
    """The person's own that are open or were rejected, newest first."""
    statuses = col(Proposal.status).in_([ProposalStatus.OPEN, ProposalStatus.REJECTED])
    return list(context.rows.exec(_theirs(context).where(statuses).limit(most)))


def open_here(context: RequestContext) -> list[Proposal]:
    """Those that were open before the person here when they typed, newest first. One may have been decided since."""
    request = context.chat
    was_open = col(Proposal.status) == ProposalStatus.OPEN
    if request.typed_at:
        was_open |= col(Proposal.id).in_(
            word_order.subjects_after(request.sender.workspace, request.typed_at)
        )
    is_here = col(Proposal.place) == request.address.place
    if request.is_direct and not context.service.abilities.private_replies:
        # A private card that was asked for in a channel has come here.
        shown = select(Delivery.id).where(
            Delivery.proposal_id == Proposal.id, Delivery.place == request.sender
        )
        is_here |= shown.exists()
    query = _theirs(context).where(is_here, was_open)
    if request.address.thread:
        query = query.filter_by(thread=request.address.thread)
    return [row for row in context.rows.exec(query.limit(_SEARCHED)).all() if stood(context, row)]


def stood(context: RequestContext, row: Proposal) -> bool:
    """Whether the person had asked for it, or could see its card, when they typed."""
    request = context.chat
    if request.on_screen is not None:
        return row.id in request.on_screen
    if row.typed_at and request.typed_at:
        return row.typed_at <= request.typed_at
    cards = context.rows.exec(select(Delivery).where(Delivery.proposal_id == row.id))
    return any(word_order.was_visible(request, card) for card in cards)


def _theirs(context: RequestContext) -> SelectOfScalar[Proposal]:
    query = select(Proposal).filter_by(workspace=context.asker.workspace, requester=context.me)
    return query.where(Proposal.created_at >= context.now - LIFE).order_by(col(Proposal.created_at).desc())
