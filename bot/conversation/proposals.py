"""Proposals as they are stored, found and shown."""

from datetime import timedelta

from sqlmodel import col, select

from bot.conversation import cards, drafts, order
from bot.conversation.drafts import Draft
from bot.conversation.legacy import Message, person_of
from bot.conversation.turn import Reply, Turn
from scheduler.model.errors import Refusal
from scheduler.model.statuses import ProposalStatus
from scheduler.store.tables import Proposal

LIFE = timedelta(days=7)


def offer(turn: Turn, draft: Draft, replacing: Proposal | None = None) -> Reply:
    """Store a draft as a proposal. A correction is a new one, so a stale card can approve nothing."""
    draft, incoming = drafts.complete(turn, draft), turn.incoming
    draft = draft.but(typed_at=incoming.typed_at)
    proposal = stored(turn, draft, incoming.thread or (None if incoming.direct else incoming.ts))
    outdates = None
    if replacing:
        order.note(turn, replacing.id)
        replacing.sqlmodel_update(
            {"status": ProposalStatus.REPLACED, "outcome": "Replaced by a newer proposal"}
        )
        outdates = replacing.id, Message(note=replacing.outcome)
        if incoming.command:
            proposal.place, proposal.thread = replacing.place, replacing.thread
    turn.tx.add(proposal)
    # What is asked in public is answered in public. A stored schedule may be private.
    return Reply(
        cards.card(turn, proposal), not (draft.changes or draft.skips), bool(replacing), proposal.id, outdates
    )


def stored(turn: Turn, draft: Draft, thread: str | None) -> Proposal:
    return Proposal(
        workspace=turn.ws,
        requester=person_of(turn.workspace, turn.me),
        place=turn.here,
        thread=thread,
        draft=draft.model_dump_json(exclude_defaults=True),
        created_at=turn.tx.now,
    )


def find(turn: Turn, id: str) -> Proposal:
    proposal = turn.tx.get(Proposal, id)
    if proposal is None or proposal.workspace != turn.ws:
        raise Refusal("That proposal has expired. Please ask again.")
    if proposal.requester != turn.who:
        raise Refusal("Only the person who asked can decide on this.")
    if proposal.status == "open" and proposal.created_at + LIFE < turn.tx.now:
        proposal.sqlmodel_update(
            {"status": ProposalStatus.EXPIRED, "outcome": "This proposal has expired. Please ask again."}
        )
    return proposal


def waiting(turn: Turn, limit: int, **where: object) -> list[Proposal]:
    """The person's open proposals, newest first."""
    query = select(Proposal).filter_by(workspace=turn.ws, requester=turn.who, status="open", **where)
    fresh = query.where(Proposal.created_at >= turn.tx.now - LIFE)
    return list(turn.tx.exec(fresh.order_by(col(Proposal.created_at).desc()).limit(limit)))


def standing(turn: Turn, **where: object) -> Proposal | None:
    """The newest proposal that was open before this person when they typed. It may have been decided since."""
    query = select(Proposal).filter_by(workspace=turn.ws, requester=turn.who, **where)
    query = query.where((col(Proposal.status) == "open") | col(Proposal.id).in_(order.overtaken(turn)))
    fresh = query.where(Proposal.created_at >= turn.tx.now - LIFE)
    newest = turn.tx.exec(fresh.order_by(col(Proposal.created_at).desc()).limit(100))
    return next((proposal for proposal in newest if stood(turn, proposal)), None)


def stood(turn: Turn, proposal: Proposal) -> bool:
    """Whether the person had asked for it, or could see its card, when they typed."""
    incoming = turn.incoming
    if incoming.on_screen is not None:
        return proposal.id in incoming.on_screen
    asked_at = Draft.of(proposal).typed_at
    if asked_at and incoming.typed_at:
        return asked_at <= incoming.typed_at
    return order.card_was_visible(turn, proposal.id)


def review(turn: Turn, proposal: str) -> Reply:
    return Reply(cards.card(turn, find(turn, proposal)))


def shown(turn: Turn, proposal: Proposal) -> Reply:
    card = cards.card(turn, proposal)
    draft = Draft.of(proposal)
    public = not (draft.changes or draft.skips)
    return Reply(card, public, replaces=True, card_of=proposal.id, outdates=(proposal.id, card))
