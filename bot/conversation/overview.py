"""One person's page: what needs them, what comes next, what ran, and their settings."""

from sqlalchemy import or_
from sqlmodel import col, select

from bot.conversation import access, cards, history, preferences, proposals, wording
from bot.conversation.legacy import Message, clip
from bot.conversation.turn import Turn
from bot.conversation.wording import button
from scheduler.model.statuses import LIVE
from scheduler.store import outbox
from scheduler.store.tables import Run, Schedule

PAGE = 10
FEW = 4


def overview(turn: Turn, page: int) -> list[Message]:
    live = select(Schedule).where(or_(*access.nearby(turn)), col(Schedule.status).in_(LIVE))
    ordered = live.order_by(col(Schedule.next_at).nulls_last(), col(Schedule.id))
    ahead = turn.tx.exec(ordered.offset(page * PAGE).limit(PAGE + 1)).all()
    pages = [button("Previous", "home", page=page - 1)] * (page > 0)
    pages += [button("Next", "home", page=page + 1)] * (len(ahead) > PAGE)
    troubled = turn.tx.exec(live.where(col(Schedule.reason).is_not(None)).limit(FEW))
    needs = (*_proposals(turn), *_waiting(turn), *(_problem(turn, schedule) for schedule in troubled))
    recent = history.timeline(turn, None, 5, revisions=False)
    paused = turn.tx.workspace(turn.ws).paused
    return [
        Message(text="An admin has paused everything." * paused, buttons=(button("New schedule", "new"),)),
        *[Message(title="Needs you", items=needs)] * bool(needs),
        Message(
            title="Coming up",
            text="" if ahead else "Nothing yet. Message me “remind me at 9 tomorrow to call Sam”.",
            items=tuple(wording.item(turn, schedule) for schedule in ahead[:PAGE]),
            buttons=tuple(pages),
        ),
        *[Message(title="Recent runs", items=tuple(history.item(turn, run) for run in recent))]
        * bool(recent),
        preferences.settings(turn).message,
    ]


def _proposals(turn: Turn) -> list[Message]:
    items = []
    for proposal in proposals.waiting(turn, FEW):
        card = cards.card(turn, proposal)
        # Approving needs the whole card in view, so the entry only leads to it.
        review = button("Review", "review", proposal=proposal.id)
        note = " · ".join(
            filter(None, [card.title or card.note, dict(card.facts).get("When", "").partition("\n")[0]])
        )
        items.append(Message(text=clip(card.text, 150), note=note, buttons=(review,), live=card.live))
    return items


def _waiting(turn: Turn) -> list[Message]:
    query = select(Run).join(Schedule, col(Schedule.id) == Run.schedule_id).where(Run.status == "waiting")
    items = []
    for run in turn.tx.exec(
        query.where(or_(*access.nearby(turn))).order_by(col(Run.due_at).desc()).limit(FEW)
    ):
        if access.sees_result(turn, run) and (posted := outbox.last_invitation(turn.tx, run.id)):
            asked = turn.posted(posted)
            items.append(
                Message(
                    text=clip(asked.text, 300), note=f"{run.schedule_id} waits for you", buttons=asked.buttons
                )
            )
    return items


def _problem(turn: Turn, schedule: Schedule) -> Message:
    entry = wording.item(turn, schedule)
    return entry.but(note=f"{schedule.id} · {wording.status(schedule)}")


def unfinished(turn: Turn) -> list[Message]:
    """For the start of a chat: the questions and the proposal that were left open."""
    return [*_waiting(turn), *(cards.card(turn, proposal) for proposal in proposals.waiting(turn, 1))]
