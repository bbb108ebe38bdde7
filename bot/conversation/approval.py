"""Deciding on a proposal. This is where a draft becomes a schedule, a change or a deletion."""

from sqlalchemy import func
from sqlmodel import col, select

from bot.conversation import access, cards, drafts, order, proposals
from bot.conversation.drafts import Draft, Skips
from bot.conversation.legacy import Definition, Message
from bot.conversation.turn import Reply, Turn
from scheduler.clock import starts
from scheduler.model.errors import Refusal
from scheduler.model.notices import HandoverDeclined
from scheduler.model.periods import Period
from scheduler.model.reasons import Reason, Why
from scheduler.model.statuses import LIVE, ProposalStatus, ScheduleStatus
from scheduler.runs import endings
from scheduler.schedules import lifecycle
from scheduler.store import outbox
from scheduler.store.tables import Run, Schedule
from scheduler.timing import Once, Timing


def approve(turn: Turn, proposal: str, now: bool = False, trial: bool = False) -> Reply:
    row = proposals.find(turn, proposal)
    draft = Draft.of(row)
    if row.status == "open":
        order.note(turn, row.id)
    if row.status == "open" and draft.skips:
        row.sqlmodel_update({"status": ProposalStatus.APPROVED, "outcome": _skip(turn, draft.skips)})
    if row.status == "open" and draft.deletes:
        schedule = access.find(turn, str(draft.changes), "change")
        row.sqlmodel_update({"status": ProposalStatus.APPROVED, "outcome": delete(turn, schedule)})
    if row.status != "open" or not draft.definitions or (cards.is_overdue(turn, draft) and not now):
        return proposals.shown(turn, row)
    if now:
        at = Timing(draft.definitions[0].timing.zone, Once(turn.tx.now))
        draft = draft.but(definitions=tuple(definition.but(timing=at) for definition in draft.definitions))
        row.draft = draft.model_dump_json(exclude_defaults=True)
    for definition in draft.definitions:
        drafts.check(turn, definition)
    ids = [_change(turn, draft)] if draft.changes else _create(turn, draft, trial)
    done = "Taken over" if draft.takes_over else "Changed" if draft.changes else "Scheduled"
    done = "Activated" if draft.activates else "Running once and kept as a draft" if trial else done
    turn.named = ids[0]
    row.sqlmodel_update(
        {
            "status": ProposalStatus.APPROVED,
            "schedule_id": ids[0],
            "outcome": f"Approved. {done}: {', '.join(ids)}",
        }
    )
    return proposals.shown(turn, row)


def approve_all(turn: Turn, ids: list[str] | None = None) -> list[Reply]:
    if ids is None:
        ids = _shown_together(turn)
    outdated = [Reply(Message(), outdates=approve(turn, id).outdates) for id in ids]
    done = sum(proposals.find(turn, id).status == "approved" for id in ids)
    return [*outdated, Reply(Message(text=f"Approved {done} of {len(ids)}."), replaces=True)]


def _shown_together(turn: Turn) -> list[str]:
    """The plain requests of the last message that made any."""
    where: dict[str, object] = {"place": turn.here}
    if turn.incoming.thread:
        where["thread"] = turn.incoming.thread
    last = proposals.standing(turn, **where)
    if last is None:
        raise Refusal("No proposal is waiting here.")
    batch = Draft.of(last).batch
    if batch is None:
        alone = Draft.of(last)
        # A run's proposal hangs in that run's thread, and is decided there.
        if alone.changes or alone.skips or (last.thread and turn.tx.get(Run, last.thread)):
            raise Refusal("That card needs an answer of its own. Use its buttons.")
        return [last.id]
    rows = proposals.waiting(turn, 100, **where)
    return [row.id for row in rows if Draft.of(row).batch == batch and proposals.stood(turn, row)]


def _skip(turn: Turn, skips: Skips) -> str:
    what = f"{turn.say_time(skips.first)} until {turn.say_time(skips.end)}"
    found = [turn.tx.get(Schedule, id) for id in skips.schedules]
    still_mine = [one for one in found if one and one.owner == turn.who and one.status in LIVE]
    period = Period(skips.first, skips.end)
    for schedule in still_mine:
        lifecycle.skip(turn.tx, schedule, period, turn.who, period, turn.context.zone)
    return f"Approved. Skipping {len(still_mine)} of yours from {what}."


def reject(turn: Turn, proposal: str) -> Reply:
    row = proposals.find(turn, proposal)
    if row.status == "open":
        order.note(turn, row.id)
        row.sqlmodel_update(
            {"status": ProposalStatus.REJECTED, "outcome": "Rejected. Nothing was scheduled or changed."}
        )
        draft = Draft.of(row)
        if draft.takes_over and draft.message is None and (schedule := turn.tx.get(Schedule, draft.changes)):
            outbox.tell(turn.tx, schedule, HandoverDeclined(schedule.id, row.requester))
    return proposals.shown(turn, row)


def delete(turn: Turn, schedule: Schedule) -> str:
    lifecycle.end(turn.tx, schedule, ScheduleStatus.DELETED, turn.who)
    endings.cancel_all(turn.tx, schedule, Reason(Why.SCHEDULE_DELETED))
    return f"Deleted {schedule.id}: {turn.title(schedule)}"


def check_room(turn: Turn, more: int) -> None:
    mine = select(func.count()).select_from(Schedule).filter_by(workspace=turn.ws, owner=turn.who)
    most = turn.settings.whenbot_schedules_per_person
    if turn.tx.exec(mine.where(col(Schedule.status).in_(LIVE))).one() + more > most:
        raise Refusal(f"You have reached the limit of {most:,} schedules. Delete some first.")


def _create(turn: Turn, draft: Draft, trial: bool) -> list[str]:
    check_room(turn, len(draft.definitions))
    session = turn.services.session if draft.session else None
    news = [
        lifecycle.New(turn.ws, turn.who, turn.unflat(definition), session, draft=trial)
        for definition in draft.definitions
    ]
    ids = lifecycle.create(turn.tx, news, turn.who)
    for id in ids if draft.run_too or trial else ():
        starts.run_now(turn.tx, turn.tx.get_one(Schedule, id), turn.who)
    return ids


def _change(turn: Turn, draft: Draft) -> str:
    assert draft.changes
    definition: Definition = draft.definitions[0]
    schedule = (
        turn.tx.get(Schedule, draft.changes)
        if draft.takes_over
        else access.find(turn, draft.changes, "change")
    )
    if schedule is None or schedule.status == "deleted" or drafts.fingerprint(turn, schedule) != draft.before:
        raise Refusal("That schedule has changed since this was proposed. Please ask again.")
    if draft.takes_over:
        check_room(turn, 1)
        if definition.is_work:
            endings.cancel_all(turn.tx, schedule, Reason(Why.CHANGED_HANDS))
        lifecycle.hand_over(turn.tx, schedule, turn.who)
    if turn.unflat(definition) != schedule.definition:
        endings.redefine(turn.tx, schedule, turn.unflat(definition), turn.who)
    if draft.activates:
        lifecycle.resume(turn.tx, schedule, turn.who)
    return schedule.id
