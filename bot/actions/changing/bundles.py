"""Carrying out the commands of a card that was approved."""

from bot.actions.changing import days_off, removing, skipping, steering, undoing, zones
from bot.actions.plan import Plan, Step
from bot.actions.replying import responding
from bot.asking import word_order
from bot.asking.context import RequestContext
from bot.boundary import commands
from bot.boundary.commands import Command
from bot.boundary.problems import Cause, Refused
from bot.results.base import Result
from bot.results.drafts import Bundle
from scheduler.store.database import Transaction
from scheduler.store.tables import Schedule

# What has come about by itself since the card was shown does not hold up the rest of it.
_NEEDS_NOTHING = (Cause.NO_START_THEN, Cause.START_HAS_BEGUN, Cause.NOTHING_SKIPPED_THEN, Cause.WAS_DELETED)


def writes(context: RequestContext, bundle: Bundle) -> list[Step]:
    match bundle.occasion:
        case commands.GoAway() as away:
            return [days_off.leaving(context, away)]
        case commands.ChangeZone(zone=zone):
            return [zones.rezoning(context, zone, {entry.schedule_id for entry in bundle.entries})]
        case commands.Pause() | commands.Resume() as everything:
            return [steering.steer_everything(context, paused=isinstance(everything, commands.Pause))]
    plans, needless = [], []
    context.rows.get_all(Schedule, bundle.schedule_ids)  # or each command would make a query for its own
    for entry in (*bundle.entries, *days_off.left_off(context, bundle)):
        try:
            plans.append(write_for(context, entry.command))
        except Refused as refused:
            if refused.problem.cause not in _NEEDS_NOTHING:
                raise
            needless.append(refused)
    if needless and not plans:
        raise needless[0]
    steps = [plan for plan in plans if not isinstance(plan, Result)]

    def write_all(tx: Transaction) -> None:
        tx.get_all(Schedule, bundle.schedule_ids)
        with word_order.in_a_batch(tx, context.request):
            for step in steps:
                step(tx)

    return [write_all]


def write_for(context: RequestContext, command: Command) -> Plan:
    """What does it at once."""
    match command:
        case commands.Pause():
            return steering.pause(context, command)
        case commands.Resume():
            return steering.resuming(context, steering.to_resume(context, command))
        case commands.Skip():
            return skipping.skip(context, command)
        case commands.Unskip():
            return skipping.unskip(context, command)
        case commands.Remove():
            return removing.at_once(context, command)
        case commands.Stop():
            return removing.stop(context, command)
    return _for_the_rest(context, command)


def _for_the_rest(context: RequestContext, command: Command) -> Plan:
    match command:
        case commands.RunNow():
            return steering.run_now(context, command)
        case commands.Done():
            return responding.done(context, command)
        case commands.Snooze():
            return responding.snooze(context, command)
        case commands.Undo():
            return undoing.undo(context, command)
        case commands.ComeBack():
            return days_off.come_back(context, command)
    raise Refused(Cause.NOT_ON_A_CARD)
