"""Which kinds of row could be in focus outside a thread. One query tells, and most often saves several."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import BindParameter, bindparam, select
from sqlmodel import col

from bot.asking import rights, word_order
from bot.asking.context import RequestContext
from bot.dialogue.prompts import FRESH
from scheduler.model.principals import Person, Place, WorkspaceId
from scheduler.model.statuses import ProposalStatus, RunStatus
from scheduler.store.tables import Delivery, Proposal, Run, Schedule, StoredPrompt

_WORKSPACE: BindParameter[WorkspaceId] = bindparam("workspace")
_PERSON: BindParameter[Person] = bindparam("person")
_PLACE: BindParameter[Place] = bindparam("place")
_SINCE: BindParameter[datetime] = bindparam("since")
_LAST_PROMPT = (
    select(col(StoredPrompt.created_at) > _SINCE)
    .where(col(StoredPrompt.person) == _PERSON, col(StoredPrompt.place) == _PLACE)
    .order_by(col(StoredPrompt.id).desc())
)
_LAST_POST = (
    select(col(Delivery.created_at) > _SINCE)
    .where(col(Delivery.place) == _PLACE, col(Delivery.run_id).is_not(None))
    .order_by(col(Delivery.id).desc())
)
_WAITING_RUNS = select(col(Run.id)).where(
    col(Run.status) == RunStatus.WAITING,
    col(Run.schedule_id) == col(Schedule.id),
    rights.is_posted_in(_WORKSPACE, _PLACE),
)
_CARDS = select(col(Proposal.id)).where(
    col(Proposal.workspace) == _WORKSPACE,
    col(Proposal.requester) == _PERSON,
    col(Proposal.created_at) > _SINCE,
    (col(Proposal.status) == ProposalStatus.OPEN)
    | col(Proposal.id).in_(word_order.subjects_after(_WORKSPACE, bindparam("typed_at"))),
)
_TRACES = select(
    _LAST_PROMPT.limit(1).scalar_subquery(),
    _LAST_POST.limit(1).scalar_subquery(),
    _WAITING_RUNS.exists(),
    _CARDS.exists(),
)


@dataclass(frozen=True)
class Traces:
    """False means that there is surely none. True means that they are worth reading."""

    has_prompts: bool
    has_posts: bool
    has_waiting_runs: bool
    has_cards: bool


def of(context: RequestContext) -> Traces:
    request = context.chat
    values = {
        "workspace": request.sender.workspace,
        "person": request.sender,
        "place": request.address.place,
        "since": context.now - FRESH,
        "typed_at": request.typed_at,
    }
    return Traces(*map(bool, context.rows.connection().execute(_TRACES, values).one()))
