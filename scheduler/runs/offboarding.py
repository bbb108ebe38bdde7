"""What becomes of schedules when a person or a whole workspace leaves."""

from sqlalchemy import delete, update
from sqlmodel import col, select

from scheduler.model.message import Message, is_person
from scheduler.runs import endings
from scheduler.schedules import lifecycle
from scheduler.schedules.lifecycle import LIVE, ORPHANED, WHENBOT
from scheduler.store import outbox
from scheduler.store.database import Transaction
from scheduler.store.tables import Delivery, Preferences, Proposal, Run, Schedule, Workspace

SHUT_OUT = "Its owner can no longer post in the channel."
HAND_OVER = "Hand it over to a member, or choose another place."


def owner_left(tx: Transaction, workspace: str, person: str) -> None:
    """Their work stops, and what was only for them. A channel's reminders and questions go on, marked for adoption."""
    for schedule in _live(tx, workspace, owner=person):
        stops = schedule.is_work or is_person(schedule.channel) or schedule.definition.people == (person,)
        if stops and schedule.status != "draft" and schedule.reason != ORPHANED:
            lifecycle.pause(tx, schedule, WHENBOT, ORPHANED)
            endings.cancel_all(tx, schedule, "its owner left")
        if "adopt" not in schedule.remedy:
            schedule.reason, schedule.remedy = (
                ORPHANED,
                f"A member can say “adopt {schedule.id}” to take it over.",
            )
            if schedule.is_work and not is_person(schedule.channel):
                notice = f"I paused {schedule.id}: {lifecycle.title(schedule)}\n{ORPHANED} {schedule.remedy}"
                outbox.send(tx, [outbox.Post(workspace, schedule.channel, Message(text=notice))])


def shut_out(tx: Transaction, workspace: str, person: str, channel: str) -> None:
    """Nobody posts through Whenbot where they cannot post themselves."""
    theirs = select(Schedule).filter_by(workspace=workspace, owner=person, channel=channel)
    # A schedule with no start left may still repeat a reminder, or have one snoozed.
    unfinished = select(Run.schedule_id).where(col(Run.status).in_(endings.UNFINISHED))
    going_on = col(Schedule.status).in_(LIVE) | col(Schedule.id).in_(unfinished)
    for schedule in tx.exec(theirs.where(going_on)).all():
        lifecycle.halt(tx, schedule, SHUT_OUT, HAND_OVER)
        endings.cancel_all(tx, schedule, "its owner can no longer post there")


def uninstalled(tx: Transaction, workspace: str) -> None:
    for schedule in _live(tx, workspace):
        lifecycle.end(tx, schedule, "deleted", WHENBOT)
    unfinished = (
        select(Schedule).join(Run, col(Run.schedule_id) == Schedule.id).where(Schedule.workspace == workspace)
    )
    for schedule in tx.exec(unfinished.where(col(Run.status).in_(endings.UNFINISHED))).all():
        endings.cancel_all(tx, schedule, "Whenbot was uninstalled")
    owed = update(Delivery).where(col(Delivery.workspace) == workspace, col(Delivery.settled_at).is_(None))
    tx.exec(owed.values(status="cancelled", settled_at=tx.now))
    tx.exec(delete(Proposal).filter_by(workspace=workspace))
    tx.exec(delete(Preferences).filter_by(workspace=workspace))
    tx.exec(delete(Workspace).filter_by(id=workspace))


def _live(tx: Transaction, workspace: str, **where: str) -> list[Schedule]:
    query = select(Schedule).filter_by(workspace=workspace, **where)
    return list(tx.exec(query.where(col(Schedule.status).in_(LIVE))))
