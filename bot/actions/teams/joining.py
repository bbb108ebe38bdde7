"""Joining and leaving a team. Neither needs a card, as each concerns only the person who asks."""

from bot.actions.plan import Plan
from bot.asking import teams
from bot.asking.context import RequestContext
from bot.boundary import commands
from bot.boundary.problems import Cause, Refused
from bot.results.teams import MembershipChanged
from scheduler.model.notices import RecipientStopped
from scheduler.model.statuses import LIVE
from scheduler.model.teams import MAX_MEMBERS, Team
from scheduler.schedules import rosters
from scheduler.store import outbox
from scheduler.store.database import Transaction
from scheduler.store.tables import Schedule
from scheduler.tasks.teams import membership


def join(context: RequestContext, command: commands.Join) -> Plan:
    me, seen = context.chat.sender, teams.by_id(context, command.which)
    team = _team_of(seen)
    is_listed = _is_listed(context, team)
    if me not in team.left and (is_listed or me in team.people):
        return _changed(seen, is_member=True, was_so_already=True)
    if len(rosters.last_known(context.rows, seen.id)) >= MAX_MEMBERS:
        raise Refused(Cause.TEAM_IS_FULL, most=f"{MAX_MEMBERS:,}")

    def write(tx: Transaction) -> MembershipChanged:
        schedule = tx.get_one(Schedule, seen.id)
        _team_of(schedule)
        membership.join(tx, schedule, me, is_listed=is_listed)
        return _changed(schedule, is_member=True)

    return write


def leave(context: RequestContext, command: commands.Leave) -> Plan:
    me, seen = context.chat.sender, teams.by_id(context, command.which)
    team = _team_of(seen)
    if me in team.left or not (
        me in team.people or teams.member_in(context, seen) or _is_listed(context, team)
    ):
        return _changed(seen, is_member=False, was_so_already=True)

    def write(tx: Transaction) -> MembershipChanged:
        schedule = tx.get_one(Schedule, seen.id)
        _team_of(schedule)
        membership.leave(tx, schedule, me)
        if schedule.owner != me:
            outbox.tell(tx, schedule, RecipientStopped(schedule.id, schedule.definition.title, me))
        return _changed(schedule, is_member=False)

    return write


def _team_of(schedule: Schedule) -> Team:
    if schedule.definition.team is None:
        raise Refused(Cause.HAS_NO_TEAM)
    if schedule.status not in LIVE:
        raise Refused(Cause.TEAM_HAS_ENDED)
    return schedule.definition.team


def _is_listed(context: RequestContext, team: Team) -> bool:
    me, directory = context.chat.sender, context.directory
    if any(directory.is_member(channel, me) for channel in team.channels):
        return True
    return any(me in (directory.group(me.workspace, group.group) or ()) for group in team.groups)


def _changed(schedule: Schedule, *, is_member: bool, was_so_already: bool = False) -> MembershipChanged:
    return MembershipChanged(
        schedule_id=schedule.id,
        title=schedule.definition.title,
        is_member=is_member,
        was_so_already=was_so_already,
        has_ended=schedule.status not in LIVE,
        subject=schedule.id,
    )
