"""A channel's reminder is for several people, and each marks it done for themselves."""

from dataclasses import replace
from datetime import timedelta

from sqlalchemy import func
from sqlmodel import col, select

from scheduler.model.definition import Reminder
from scheduler.model.notices import DoneSoFar, ReminderDue
from scheduler.model.principals import Channel, Person
from scheduler.model.reasons import Reason, Why, is_because
from scheduler.model.statuses import UNFINISHED_RUNS, RunStatus, ScheduleStatus
from scheduler.model.teams import Progress
from scheduler.model.text import Mention
from scheduler.runs import endings
from scheduler.schedules import lifecycle, occurrences, rosters
from scheduler.store import outbox
from scheduler.store.database import Transaction
from scheduler.store.tables import Participant, Roster, Run, Schedule

# With `by`, it is one person's "Done for everyone".
ALL_DONE = Reason(Why.DONE)
_NAMED = 15


def shared_run(tx: Transaction, schedule: Schedule, run: Run) -> Run | None:
    """The run that was posted for a whole channel: this one, or the one of which it is somebody's snooze."""
    original = tx.get(Run, run.snooze_of) if run.snooze_of else run
    if original is None or original.addressee or original.private_to:
        return None
    is_reminder = isinstance(schedule.definition.task, Reminder) and schedule.definition.team is None
    return original if is_reminder and isinstance(original.audience, Channel) else None


def is_a_series(schedule: Schedule) -> bool:
    """Whether one Done holds for all its starts."""
    task = schedule.definition.task
    return isinstance(task, Reminder) and task.until_done


def done_by(tx: Transaction, schedule: Schedule, run_id: str) -> set[Person]:
    return set(tx.exec(select(col(Participant.person)).filter_by(run_id=_key(schedule, run_id))))


def so_far(tx: Transaction, schedule: Schedule, run_id: str) -> DoneSoFar:
    marked = Participant.run_id == _key(schedule, run_id)
    first = select(Participant.name).where(marked).order_by(col(Participant.responded_at)).limit(_NAMED)
    names = tuple(tx.exec(first))
    count = tx.exec(select(func.count()).where(marked)).one() if len(names) == _NAMED else len(names)
    return DoneSoFar(names=names, count=count)


def mark(tx: Transaction, schedule: Schedule, run: Run, person: Person, name: str) -> None:
    key = _key(schedule, run.id)
    if tx.get(Participant, (key, person)) is None:
        tx.add(
            Participant(
                run_id=key,
                person=person,
                workspace=schedule.workspace,
                name=name or person.id,
                progress=Progress.DONE,
                responded_at=tx.now,
            )
        )
        occurrences.count_from_done(tx, schedule)
    for snooze in snoozes(tx, schedule, run.id, person):
        endings.cancel(tx, snooze, ALL_DONE)
    if not is_because(run.reason, Why.DONE) and _has_everybody(tx, schedule, run):
        _close(tx, schedule, run, ALL_DONE, person)


def mark_for_everyone(tx: Transaction, schedule: Schedule, run: Run, person: Person) -> None:
    if not is_because(run.reason, Why.DONE):
        _close(tx, schedule, run, Reason(Why.DONE, by=person), person)
        occurrences.count_from_done(tx, schedule)


def snoozes(tx: Transaction, schedule: Schedule, run_id: str, person: Person | None = None) -> list[Run]:
    """Those that are still to come, or that repeat in private."""
    query = select(Run).where(Run.schedule_id == schedule.id, col(Run.status).in_(UNFINISHED_RUNS))
    query = query.where(col(Run.snooze_of).is_not(None) if is_a_series(schedule) else Run.snooze_of == run_id)
    return list(tx.exec(query.filter_by(private_to=person) if person else query))


def reopen(tx: Transaction, schedule: Schedule, key: str) -> list[Run]:
    """Somebody has taken their Done back, so what ended because everybody was done goes on.

    Gives the runs whose posts are out of date.
    """
    posted = (
        select(Run)
        .filter_by(schedule_id=schedule.id, private_to=None)
        .where(col(Run.started_at).is_not(None))
    )
    if key == schedule.id:
        latest = tx.exec(posted.order_by(col(Run.due_at).desc()).limit(1)).all()
        runs = [*tx.exec(posted.filter_by(reason=ALL_DONE)), *latest]
    else:
        runs = list(tx.exec(posted.filter_by(id=key)))
    task = schedule.definition.task
    for run in runs:
        if run.reason != ALL_DONE:
            continue
        run.reason = None
        if isinstance(task, Reminder) and task.nag and schedule.status is not ScheduleStatus.DELETED:
            run.status, run.ended_at = RunStatus.WAITING, None
            run.wake_at = tx.now + timedelta(seconds=task.nag)
        if is_a_series(schedule) and schedule.status is ScheduleStatus.EXPIRED:
            lifecycle.activate(tx, schedule, tx.now)
    return runs


def show(tx: Transaction, schedule: Schedule, run: Run) -> None:
    """On the run's first post and its latest repeat. Changes that come quickly share one edit."""
    done = so_far(tx, schedule, run.id)
    if run.reason and run.reason.code is Why.DONE:
        done = replace(done, is_closed=True, closed_by=run.reason.by)
    first, latest = outbox.first_post(tx, run.id), outbox.last_invitation(tx, run.id)
    for post in [first] if first is latest else [latest, first]:
        if post and isinstance(due := post.notice, ReminderDue):
            outbox.reword(tx, post, replace(due, done=done))


def _key(schedule: Schedule, run_id: str) -> str:
    """A series keeps its marks under the schedule's id, as they outlast any run."""
    return schedule.id if is_a_series(schedule) else run_id


def _has_everybody(tx: Transaction, schedule: Schedule, run: Run) -> bool:
    """A plain reminder to a crowd has no list of members, and so stays open."""
    named = schedule.definition.addressed
    if rosters.team_of(schedule.definition) is None:
        people = {one.of for one in named if isinstance(one, Mention)}
        return 0 < len(people) == len(named) and people <= done_by(tx, schedule, run.id)
    # Counting first spares all but the last few from reading the whole roster.
    size = tx.exec(select(Roster.size).where(Roster.schedule_id == schedule.id)).first()
    if not size or so_far(tx, schedule, run.id).count < size:
        return False
    return {one.person for one in rosters.last_known(tx, schedule.id)} <= done_by(tx, schedule, run.id)


def _close(tx: Transaction, schedule: Schedule, run: Run, reason: Reason, by: Person) -> None:
    endings.finish(tx, run, RunStatus.COMPLETED, reason)
    others = snoozes(tx, schedule, run.id)
    if is_a_series(schedule) and schedule.status in (ScheduleStatus.ACTIVE, ScheduleStatus.PAUSED):
        lifecycle.end(tx, schedule, ScheduleStatus.EXPIRED, by)
        others = endings.with_status(tx, schedule, UNFINISHED_RUNS)
    for other in others:
        endings.cancel(tx, other, reason)
