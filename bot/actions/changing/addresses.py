"""Replacing a schedule's secret address."""

from bot.actions.plan import Plan
from bot.asking import finding, summarising
from bot.asking.context import RequestContext
from bot.boundary import commands
from bot.boundary.problems import Cause, Refused
from bot.definitions import triggers
from bot.results.changes import AddressOffered, AddressReplaced
from scheduler.model.principals import has_the_machine
from scheduler.model.reasons import Change, ChangeKind
from scheduler.schedules import addresses, revisions
from scheduler.store.database import Transaction
from scheduler.store.tables import Schedule


def new_address(context: RequestContext, command: commands.NewAddress) -> Plan:
    """It shuts the present callers out, so a person is asked first."""
    seen, setup = finding.to_change(context, command.which), context.services.setup
    if not (seen.is_readable and seen.definition.trigger):
        raise Refused(Cause.HAS_NO_ADDRESS, id=seen.id)
    triggers.check_can_be_reached(context)
    if context.request and not command.confirmed:
        return AddressOffered(schedule=summarising.schedule(context.rows, setup, seen), subject=seen.id)

    def write(tx: Transaction) -> AddressReplaced:
        schedule = finding.again(tx, seen)
        addresses.replace(tx, schedule)
        revisions.record(tx, schedule.id, context.me, Change(ChangeKind.ADDRESS_REPLACED))
        url = for_the_command_line(context, tx, schedule)
        return AddressReplaced(
            schedule=summarising.schedule(tx, setup, schedule), address=url, subject=seen.id
        )

    return write


def for_the_command_line(context: RequestContext, tx: Transaction, schedule: Schedule) -> str | None:
    """A new address, if whoever is at the command line owns the schedule. Other owners get theirs by message."""
    if context.request or not (schedule.definition.trigger and has_the_machine(schedule.owner)):
        return None
    return addresses.url_of(context.services.settings.whenbot_public_url, addresses.make(tx, schedule))
