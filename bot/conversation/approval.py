"""Deciding on a proposal. This is where a draft becomes a schedule, a change or a deletion."""

from sqlalchemy import func
from sqlmodel import col, select

from bot.conversation import access, cards, drafts, order, proposals
from bot.conversation.drafts import Draft, Skips
from bot.conversation.turn import Reply, Turn
from scheduler.clock import starts
from scheduler.model.definition import Definition
from scheduler.model.errors import Refusal
from scheduler.model.message import Message, mention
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
        row.sqlmodel_update({"status": "approved", "outcome": _skip(turn, draft.skips)})
    if row.status == "open" and draft.deletes:
        schedule = access.find(turn, str(draft.changes), "change")
        row.sqlmodel_update({"status": "approved", "outcome": delete(turn, schedule)})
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
        {"status": "approved", "schedule_id": ids[0], "outcome": f"Approved. {done}: {', '.join(ids)}"}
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
    where = {"channel": turn.incoming.channel}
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
    still_mine = [one for one in found if one and one.owner == turn.me and one.status in lifecycle.LIVE]
    for schedule in still_mine:
        lifecycle.skip(turn.tx, schedule, skips.first, skips.end, turn.me, what)
    return f"Approved. Skipping {len(still_mine)} of yours from {what}."


def reject(turn: Turn, proposal: str) -> Reply:
    row = proposals.find(turn, proposal)
    if row.status == "open":
        order.note(turn, row.id)
        row.sqlmodel_update({"status": "rejected", "outcome": "Rejected. Nothing was scheduled or changed."})
        draft = Draft.of(row)
        if draft.takes_over and draft.message is None and (schedule := turn.tx.get(Schedule, draft.changes)):
            declined = f"{mention(turn.me)} did not take over {schedule.id}."
            outbox.tell(turn.tx, schedule, Message(text=declined, live=(mention(turn.me),)))
    return proposals.shown(turn, row)


def delete(turn: Turn, schedule: Schedule) -> str:
    lifecycle.end(turn.tx, schedule, "deleted", turn.me)
    endings.cancel_all(turn.tx, schedule, "its schedule was deleted")
    return f"Deleted {schedule.id}: {lifecycle.title(schedule)}"


def check_room(turn: Turn, more: int) -> None:
    mine = select(func.count()).select_from(Schedule).filter_by(workspace=turn.workspace, owner=turn.me)
    most = turn.settings.whenbot_schedules_per_person
    if turn.tx.exec(mine.where(col(Schedule.status).in_(lifecycle.LIVE))).one() + more > most:
        raise Refusal(f"You have reached the limit of {most:,} schedules. Delete some first.")


def _create(turn: Turn, draft: Draft, trial: bool) -> list[str]:
    check_room(turn, len(draft.definitions))
    session = turn.services.session if draft.session else None
    news = [
        lifecycle.New(turn.workspace, turn.me, definition, session, draft=trial)
        for definition in draft.definitions
    ]
    ids = lifecycle.create(turn.tx, news, turn.me)
    for id in ids if draft.run_too or trial else ():
        starts.run_now(turn.tx, turn.tx.get_one(Schedule, id), turn.me)
    return ids


def _change(turn: Turn, draft: Draft) -> str:
    assert draft.changes
    definition: Definition = draft.definitions[0]
    schedule = (
        turn.tx.get(Schedule, draft.changes)
        if draft.takes_over
        else access.find(turn, draft.changes, "change")
    )
    if schedule is None or schedule.status == "deleted" or drafts.fingerprint(schedule) != draft.before:
        raise Refusal("That schedule has changed since this was proposed. Please ask again.")
    if draft.takes_over:
        check_room(turn, 1)
        if definition.is_work:
            endings.cancel_all(turn.tx, schedule, "its schedule changed hands")
        lifecycle.hand_over(turn.tx, schedule, turn.me)
    if definition != schedule.definition:
        endings.redefine(turn.tx, schedule, definition, turn.me)
    if draft.activates:
        lifecycle.resume(turn.tx, schedule, turn.me)
    return schedule.id
