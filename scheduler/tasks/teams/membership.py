"""Joining and leaving a team, which each member decides for themselves."""

from scheduler.model.definition import Reminder
from scheduler.model.principals import Person
from scheduler.model.statuses import LIVE, ScheduleStatus
from scheduler.model.teams import Team
from scheduler.schedules import lifecycle, rosters
from scheduler.store.database import Transaction
from scheduler.store.tables import Schedule
from scheduler.tasks.teams.timetable import team_in


def join(tx: Transaction, schedule: Schedule, person: Person, *, is_listed: bool) -> None:
    """`is_listed` says that they are in one of its channels or groups, and so need not be named."""
    team = team_in(schedule.definition)
    named = team.people if is_listed or person in team.people else (*team.people, person)
    _change(
        tx, schedule, person, team.model_copy(update={"people": named, "left": _without(team.left, person)})
    )


def leave(tx: Transaction, schedule: Schedule, person: Person) -> None:
    """They stay on record as having left, which lets them come back. The last to leave ends the schedule."""
    team = team_in(schedule.definition)
    left = (*_without(team.left, person), person)
    after = team.model_copy(update={"people": _without(team.people, person), "left": left})
    _change(tx, schedule, person, after)
    staying = {member.person for member in rosters.last_known(tx, schedule.id)} - set(left)
    may_gain_members = bool(after.channels or after.groups) and not ends_when_done(schedule)
    if not (staying or may_gain_members) and schedule.status in LIVE:
        lifecycle.end(tx, schedule, ScheduleStatus.EXPIRED, person)


def ends_when_done(schedule: Schedule) -> bool:
    """Whether a member who marks one of its reminders done gets no more."""
    task = schedule.definition.task
    return isinstance(task, Reminder) and task.until_done and schedule.status in LIVE


def _change(tx: Transaction, schedule: Schedule, by: Person, team: Team) -> None:
    lifecycle.redefine(tx, schedule, schedule.definition.but(team=team), by)


def _without(people: tuple[Person, ...], person: Person) -> tuple[Person, ...]:
    return tuple(one for one in people if one != person)
