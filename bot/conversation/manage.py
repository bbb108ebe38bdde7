"""Actions that steer a schedule without changing what it is."""

import re
from dataclasses import replace
from datetime import datetime

from sqlmodel import col, select

import nlp
from bot.boundary.message import Button
from bot.conversation import (
    access,
    approval,
    drafts,
    editing,
    fields,
    order,
    proposals,
    records,
    skipping,
    wording,
    work,
)
from bot.conversation.legacy import HOME, TERMINAL, Message, is_person, person_of
from bot.conversation.turn import Reply, Turn, say
from bot.conversation.wording import button
from bot.exchange.names import name_of, workspace_named
from bot.views.reasons import remedy, worded
from scheduler.clock import starts
from scheduler.cluster import heartbeat
from scheduler.model.errors import Refusal
from scheduler.model.notices import RecipientStopped
from scheduler.model.reasons import Reason, Why, is_because
from scheduler.model.statuses import ACTIVE_RUNS, LIVE, UNFINISHED_RUNS, ScheduleStatus
from scheduler.runs import endings
from scheduler.schedules import lifecycle
from scheduler.store.outbox import tell
from scheduler.store.tables import Run, Schedule, Workspace


def pause(
    turn: Turn, which: str = "", until: str = "", everything: object = False, mine: object = False
) -> Reply:
    if everything:
        return _pause_everything(turn, True)
    end = _end_of_pause(turn, until) if until else None
    how_long = f" until {turn.say_time(end)}" if end else ""
    if mine:
        for schedule in (found := _mine_to_steer(turn, "active")):
            lifecycle.pause(turn.tx, schedule, turn.who, until=end)
        return say(
            f"Paused {len(found)} of yours{how_long}.", buttons=(button("Resume all", "resume", mine=True),)
        )
    schedule = access.find(turn, which, "change", prefer=("active",))
    _claim(turn, schedule)
    if schedule.status == "paused" and schedule.reason:
        raise Refusal(
            f"{schedule.id} is already paused. {worded(schedule.reason)} {remedy(schedule.reason, schedule.id)}"
        )
    lifecycle.pause(turn.tx, schedule, turn.who, reason=schedule.reason, until=end)
    return _done(turn, schedule, f"Paused{how_long}", button("Resume", "resume", which=schedule.id))


def resume(turn: Turn, which: str = "", everything: object = False, mine: object = False) -> Reply:
    if everything:
        return _pause_everything(turn, False)
    if mine:
        # Those that Whenbot paused have a cause to mend first.
        for schedule in (found := [one for one in _mine_to_steer(turn, "paused") if not one.reason]):
            lifecycle.resume(turn.tx, schedule, turn.who)
        return say(f"Resumed {len(found)} of yours.")
    schedule = access.find(turn, which, "change", prefer=("paused", "draft"))
    _claim(turn, schedule)
    if is_because(schedule.reason, Why.OWNER_LEFT) and not turn.operator and schedule.owner != turn.who:
        raise Refusal(f"Its owner has left. Say “adopt {schedule.id}” to make it yours.")
    if schedule.status == "draft":
        if turn.flat(schedule).work.needs:
            raise Refusal(f"{schedule.id} {work.problem(turn, schedule.definition)}")
        if not turn.operator:
            return proposals.offer(
                turn, drafts.of_schedule(turn, editing.editable(turn, schedule.id)).but(activates=True)
            )
    if schedule.status == "active" and schedule.skips:
        order.check(turn, f"skips of {schedule.id}")
        lifecycle.unskip(turn.tx, schedule, turn.who)
    elif schedule.status == "active" and not turn.operator:
        # Not a refusal, which would be undone: the pause that this was meant to end may still be on its way.
        return _done(turn, schedule, "That schedule is active, not paused")
    else:
        _check_still_allowed(turn, schedule)
        lifecycle.resume(turn.tx, schedule, turn.who)
    return _done(turn, schedule, "Resumed")


def skip(turn: Turn, which: str = "", during: str = "", times: str = "1", mine: object = False) -> Reply:
    if mine:
        return skipping.offer_for_all(turn, during)
    schedule = access.find(turn, which, "change")
    # Skips add up, so only a later resume, which undoes them, overrules one.
    order.check(turn, schedule.id)
    order.note(turn, f"skips of {schedule.id}")
    if during:
        period, shown, what = skipping.starts_during(turn, schedule, during)
    else:
        period, shown, what = skipping.next_starts(turn, schedule, int(times))
    lifecycle.skip(turn.tx, schedule, period, turn.who, shown, turn.context.zone)
    return _done(turn, schedule, f"Skipping {what}", button("Undo", "resume", which=schedule.id))


def run(turn: Turn, which: str = "") -> Reply:
    schedule = access.find(turn, which, "change")
    _check_still_allowed(turn, schedule)
    started = starts.run_now(turn.tx, schedule, turn.who)
    if started.status == "skipped":
        text = f"I skipped this run of {schedule.id}: {worded(started.reason)}."
    elif started.reason:
        text = f"This run of {schedule.id} is {worded(started.reason)}."
    elif not any(schedule.venue in node.venues.split() for node in heartbeat.alive(turn.tx)):
        text = f"{schedule.id} will run as soon as Whenbot is running."
    else:
        text = f"Running {schedule.id} now, in {wording.where(turn, turn.flat(schedule))}. Its timing stays as it is."
    return say(text, records.run(turn, started, []), live=wording.live(turn.flat(schedule)))


def cancel(turn: Turn, which: str = "") -> Reply:
    named = turn.tx.get(Run, which) if which else turn.run
    schedule = access.find(turn, named.schedule_id if named else which, "change")
    unfinished = endings.with_status(turn.tx, schedule, UNFINISHED_RUNS)
    chosen = [named] if named in unfinished else [] if named and which else unfinished
    if not chosen:
        raise Refusal(f"No such run of {schedule.id} is under way.")
    # The newest first, so that cancelling one does not start the one queued behind it.
    for each in filter(None, reversed(chosen)):
        endings.cancel(turn.tx, each, Reason(Why.CANCELLED_BY, by=turn.who))
    data = [records.run(turn, each, []) for each in chosen if each]
    return say(
        f"Cancelled {'the run' if len(chosen) == 1 else f'{len(chosen)} runs'} of {schedule.id}.", data
    )


def remove(turn: Turn, which: str = "", mine: object = False, made_before: str = "") -> Reply:
    if mine:
        return _remove_mine(turn, made_before)
    schedule = access.find(turn, which, "see")
    if schedule.owner != turn.who and is_person(name_of(schedule.place)) and not turn.operator:
        return stop(turn, schedule.id)
    schedule = access.find(turn, schedule.id, "change")
    if turn.operator:
        return say(approval.delete(turn, schedule), records.schedule(turn, schedule))
    # Built without the definition, so that an unreadable schedule can be deleted too.
    draft = drafts.new(turn, nlp.read("", turn.context))
    return proposals.offer(turn, draft.but(changes=schedule.id, deletes=True))


def stop(turn: Turn, which: str = "") -> Reply:
    """For the person whom a colleague's schedule reminds."""
    schedule = access.find(turn, which, "see")
    definition = turn.flat(schedule)
    others = tuple(person for person in definition.people if person != turn.me)
    if schedule.status != "deleted" and turn.me in (definition.to, *definition.people):
        if others:
            lifecycle.redefine(turn.tx, schedule, turn.unflat(definition.but(people=others)), turn.who)
        else:
            lifecycle.end(turn.tx, schedule, ScheduleStatus.DELETED, turn.who)
            endings.cancel_all(turn.tx, schedule, Reason(Why.STOPPED_BY_RECIPIENT))
        tell(
            turn.tx,
            schedule,
            RecipientStopped(schedule.id, lifecycle.title(schedule), person_of(turn.workspace, turn.me)),
        )
    return say("Stopped. You won't get that one again.")


def _mine(turn: Turn, *statuses: str) -> list[Schedule]:
    query = select(Schedule).filter_by(workspace=turn.ws, owner=turn.who)
    return list(turn.tx.exec(query.where(col(Schedule.status).in_(statuses))))


def _claim(turn: Turn, schedule: Schedule) -> None:
    order.check(turn, f"all of {name_of(schedule.owner)}")
    order.claim(turn, schedule.id)


def _mine_to_steer(turn: Turn, status: str) -> list[Schedule]:
    order.claim(turn, f"all of {turn.me}")
    later = order.overtaken(turn)
    return [schedule for schedule in _mine(turn, status) if schedule.id not in later]


def _remove_mine(turn: Turn, made_before: str) -> Reply:
    """The button covers only what existed when it was shown."""
    found = _mine(turn, *LIVE)
    if not made_before:
        confirm = button("Delete them all", "remove", mine=True, made_before=turn.tx.now.isoformat())
        return say(f"You have {len(found)} schedules.", buttons=(confirm,) * bool(found))
    deleted = [
        approval.delete(turn, one) for one in found if one.created_at <= datetime.fromisoformat(made_before)
    ]
    return Reply(Message(text=f"Deleted {len(deleted)}."), replaces=True)


def _pause_everything(turn: Turn, paused: bool) -> Reply:
    if not turn.admin:
        raise Refusal("Only an admin can pause or resume everything.")
    order.claim(turn, "everything")
    everywhere = {*turn.tx.exec(select(col(Workspace.id))), workspace_named(HOME), workspace_named(TERMINAL)}
    for id in everywhere if turn.operator else {turn.ws}:
        (lifecycle.pause_workspace if paused else lifecycle.resume_workspace)(turn.tx, id)
        under_way = select(Run, Schedule).where(Schedule.id == Run.schedule_id, Schedule.workspace == id)
        for each, schedule in (
            turn.tx.exec(under_way.where(col(Run.status).in_(ACTIVE_RUNS))).all() if paused else ()
        ):
            if schedule.is_work:
                endings.cancel(turn.tx, each, Reason(Why.EVERYTHING_PAUSED))
    text = "Everything is paused, and running work is stopped. Say “resume everything” to go on."
    return say(text if paused else "Everything is running again.", {"paused": paused})


def _check_still_allowed(turn: Turn, schedule: Schedule) -> None:
    """The owner may have lost the destination since approval."""
    if schedule.owner == turn.who:
        drafts.check(turn, turn.flat(schedule))


def _end_of_pause(turn: Turn, text: str) -> datetime:
    if text.lower().startswith("for "):
        return skipping.period(turn, text)[1]
    if not re.search(r"\d ?[ap]m\b|\d:\d|\bat \d|noon", text, re.I) and (
        period := nlp.read_period(text, turn.context)
    ):
        # "Until Monday", said on a Monday, means the next one.
        later = (
            period
            if period[0] > turn.context.now
            else nlp.read_period(text, replace(turn.context, now=period[1]))
        )
        is_named = later and not re.search(r"\d|today|this|end", text, re.I)
        return later[0] if later and (is_named or later is period) else period[1]
    return fields.one_time(text, turn.context)


def _done(turn: Turn, schedule: Schedule, title: str, *buttons: Button) -> Reply:
    entry = wording.item(turn, schedule)
    return Reply(entry.but(title=title, buttons=buttons), data=records.schedule(turn, schedule))
