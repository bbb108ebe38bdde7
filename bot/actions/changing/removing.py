"""Deleting and restoring schedules, and opting out of a colleague's."""

from datetime import datetime

from bot.actions.changing import steering
from bot.actions.making import proposing
from bot.actions.plan import Plan
from bot.actions.teams import joining
from bot.asking import finding, summarising
from bot.asking.context import RequestContext
from bot.boundary import commands
from bot.proposals import approval, sketches
from bot.results.changes import Deleted, DeletedMine, DeleteMineOffered, Stopped
from bot.results.drafts import Deletion, Purpose
from scheduler.model.notices import RecipientStopped
from scheduler.model.principals import Person
from scheduler.model.reasons import Reason, Why
from scheduler.model.statuses import LIVE, ScheduleStatus
from scheduler.runs import endings
from scheduler.schedules import lifecycle
from scheduler.store import outbox
from scheduler.store.database import Transaction


def remove(context: RequestContext, command: commands.Remove) -> Plan:
    if command.mine:
        return _remove_mine(context, command.made_before)
    schedule = finding.to_see(context, command.which)
    if schedule.owner != context.me and isinstance(schedule.place, Person):
        return stop(context, commands.Stop(which=schedule.id))
    finding.to_change(context, schedule.id)
    return proposing.offer(context, Deletion(kind="deletion", schedule_id=schedule.id))


def restore(context: RequestContext, command: commands.Restore) -> Plan:
    schedule = finding.to_restore(context, command.which)
    steering.check_is_complete(context, schedule)
    return proposing.offer(
        context, sketches.change_of(context, schedule, Purpose.RESTORE, context.chat.address)
    )


def at_once(context: RequestContext, command: commands.Remove) -> Plan:
    seen = finding.to_change(context, command.which)

    def write(tx: Transaction) -> Deleted:
        schedule = finding.again(tx, seen)
        approval.delete(tx, schedule, context.me)
        return Deleted(schedule=summarising.schedule(tx, context.services.setup, schedule))

    return write


def stop(context: RequestContext, command: commands.Stop) -> Plan:
    me, seen = context.chat.sender, finding.to_see(context, command.which)
    finding.check_readable(seen)
    definition = seen.definition
    if definition.team:
        return joining.leave(context, commands.Leave(which=seen.id))
    if seen.status is ScheduleStatus.DELETED or me not in (definition.to.place, *definition.people):
        return Stopped()

    def write(tx: Transaction) -> Stopped:
        schedule = finding.again(tx, seen)
        if others := tuple(person for person in definition.people if person != me):
            lifecycle.redefine(tx, schedule, definition.but(people=others), me)
        else:
            lifecycle.end(tx, schedule, ScheduleStatus.DELETED, me)
            endings.cancel_all(tx, schedule, Reason(Why.STOPPED_BY_RECIPIENT))
        outbox.tell(tx, schedule, RecipientStopped(schedule_id=schedule.id, title=definition.title, by=me))
        return Stopped(subject=schedule.id)

    return write


def _remove_mine(context: RequestContext, made_before: datetime | None) -> Plan:
    if made_before is None:
        return DeleteMineOffered(count=len(steering.owned(context, context.rows, *LIVE)))

    def write(tx: Transaction) -> DeletedMine:
        covered = [
            schedule for schedule in steering.owned(context, tx, *LIVE) if schedule.created_at <= made_before
        ]
        approval.delete_each(tx, covered, context.me)
        return DeletedMine(count=len(covered))

    return write
