"""When each thing happens in one run of a team's schedule."""

from datetime import datetime, time, timedelta
from functools import cached_property
from zoneinfo import ZoneInfo

from scheduler.model.definition import Definition, Question, Reminder, Standup
from scheduler.model.statuses import EXTRA
from scheduler.model.teams import USUAL_WAIT, Member, Team, deadline_of
from scheduler.schedules import occurrences
from scheduler.store.database import Transaction
from scheduler.store.tables import Run, Schedule
from scheduler.tasks.reminder import MAX_NAGS

# People who are asked late still get this long to answer.
_WAIT_WHEN_LATE = timedelta(hours=1)
_NUDGE_AHEAD = timedelta(minutes=30)
# Nobody is nudged who has had less time than this.
_SHORTEST_WAIT = timedelta(minutes=5)
# A nudge that would come outside these hours comes this long after the question instead.
_WORKING_HOURS, _EARLY_NUDGE = (time(8), time(18)), timedelta(hours=4)
# With "skip it if missed". It is more than the usual minute, as a large team is asked little by little.
_MISSED_AFTER = timedelta(hours=1)


def team_in(definition: Definition) -> Team:
    assert definition.team
    return definition.team


def ends_once_answered(definition: Definition) -> bool:
    """A stand-up, and a question with an hour for its summary, wait for that even when all have answered."""
    return isinstance(definition.task, Question) and team_in(definition).deadline is None


class Timetable:
    def __init__(
        self, tx: Transaction, schedule: Schedule, run: Run, one_of_each_zone: tuple[Member, ...]
    ) -> None:
        self._definition, self._run = schedule.definition, run
        self._team, self._workdays = team_in(self._definition), occurrences.workdays_of(tx, schedule)
        if run.trigger in EXTRA:
            self._team = self._team.model_copy(update={"own_clocks": False})
        self._one_of_each_zone = one_of_each_zone
        self._made_at, self._changed_at = schedule.created_at, schedule.changed_at
        self._times_by_zone: dict[str | None, datetime] = {}

    def zone_of(self, member: Member) -> str:
        return member.zone or self._definition.timing.zone

    def time_of(self, member: Member) -> datetime:
        if member.zone not in self._times_by_zone:
            self._times_by_zone[member.zone] = member.time_of(
                self._run.due_at, self._definition.timing, self._team
            )
        return self._times_by_zone[member.zone]

    def is_missed(self, member: Member, now: datetime) -> bool:
        """Whether it is too late to begin with them."""
        if self._definition.missed == "skip" and now - self.time_of(member) > _MISSED_AFTER:
            return True
        if self._definition.timing.recurring and self._made_at - self.time_of(member) > _MISSED_AFTER:
            return True  # on their clock its first hour was long past when it was made, and it may be night
        return self._is_superseded(member, now) or self._is_stale(member, now)

    def _is_stale(self, member: Member, now: datetime) -> bool:
        """After an outage, a stand-up that repeats is not worth asking at night, or on the day of the next one."""
        is_late = now - self.time_of(member) > _MISSED_AFTER
        if not (is_late and isinstance(self._definition.task, Standup) and self._following_start):
            return False
        local = now.astimezone(ZoneInfo(self.zone_of(member)))
        first_hour, last_hour = _WORKING_HOURS
        end_of_day = datetime.combine(local.date(), time.max, local.tzinfo)
        return not first_hour <= local.time() <= last_hour or self._is_superseded(member, end_of_day)

    @cached_property
    def planned_deadline(self) -> datetime:
        task, start = self._definition.task, self._run.due_at
        collect = task.collect if isinstance(task, Question | Standup) else None
        planned = deadline_of(start, self._definition.timing, self._team, collect, self._one_of_each_zone)
        if self._run.trigger in EXTRA and self._team.deadline:
            return min(planned, start + timedelta(seconds=USUAL_WAIT))  # its hour may be a day away
        return planned

    @property
    def deadline(self) -> datetime:
        deadline = self.planned_deadline
        if deadline < self._changed_at:
            deadline = self._changed_at + _WAIT_WHEN_LATE  # it was moved to an hour that had passed
        if self._run.late and self._run.started_at:
            return max(deadline, self._run.started_at + _WAIT_WHEN_LATE)
        return deadline

    def repeat_at(self, member: Member, posted_at: datetime, repeats: int) -> datetime | None:
        """When somebody who has not responded is nagged or nudged, if ever again."""
        task = self._definition.task
        if not isinstance(task, Reminder):
            return None if repeats else self._nudge_at(member, max(posted_at, self.time_of(member)))
        if task.nag is None or repeats == MAX_NAGS:
            return None
        again = posted_at + timedelta(seconds=task.nag)
        return None if self._is_superseded(member, again) else again

    def _nudge_at(self, member: Member, asked_at: datetime) -> datetime | None:
        at = self.deadline - min(_NUDGE_AHEAD, (self.deadline - asked_at) / 2)
        first_hour, last_hour = _WORKING_HOURS
        if not first_hour <= at.astimezone(ZoneInfo(self.zone_of(member))).time() <= last_hour:
            at = min(at, asked_at + _EARLY_NUDGE)
        return at if at - asked_at >= _SHORTEST_WAIT else None

    def _is_superseded(self, member: Member, at: datetime) -> bool:
        if self._following_start is None:
            return False
        return member.time_of(self._following_start, self._definition.timing, self._team) <= at

    @cached_property
    def _following_start(self) -> datetime | None:
        if self._run.trigger in EXTRA:
            return None
        return next(self._definition.timing.starts(self._run.due_at, self._workdays), None)
