"""A restored database does not know what ran after its backup, so it holds that work and asks.

One row, `Origin`, tells it from the original. A SQLite backup leaves the row out. On PostgreSQL the row names
the transaction that wrote it, which is no longer true once another transaction has loaded it from a dump.
"""

import logging
from datetime import UTC, datetime
from itertools import takewhile

from sqlalchemy import delete, func, text
from sqlmodel import col, select

from scheduler.model.definition import Watch
from scheduler.model.notices import ScheduleHeld
from scheduler.model.principals import WHENBOT
from scheduler.model.reasons import Reason, Why
from scheduler.model.statuses import ACTIVE_RUNS, EXTRA, ScheduleStatus
from scheduler.runs import endings, held_addresses
from scheduler.schedules import lifecycle, occurrences
from scheduler.store import outbox
from scheduler.store.database import Database, Transaction
from scheduler.store.tables import Heartbeat, Origin, Revision, Run, Schedule
from scheduler.timing import Once

log = logging.getLogger(__name__)


def hold_work(db: Database, *, going_live: bool) -> None:
    """Hold what has fallen due, if the database is a restored one. Call it before anything can run.

    Somebody may look into a backup days before it is put to use, so the restore lasts until a node goes live.
    """
    with db.read() as tx:
        if not _is_restored(_origin(tx)):
            return
    with db.write_alone() as tx:
        origin = _origin(tx)
        if not _is_restored(origin):
            return
        held = 0
        if origin is None:
            _tell_what_is_undone(tx)
            _hold_addresses(tx)
            tx.exec(delete(Heartbeat))
            _pass_lost_undo_steps(tx)
            held += _hold_active_runs(tx)
        held += _hold_due_starts(tx, origin.held_until if origin else None)
        _claim(tx, held_until=None if going_live else tx.now)
    if held:
        log.warning("After the restore, schedules paused until someone decides: %d.", held)


def is_a_backup(tx: Transaction) -> bool:
    """A copy that Whenbot has not opened since it was made."""
    return _origin(tx) is None


def _is_restored(origin: Origin | None) -> bool:
    return origin is None or origin.held_until is not None


def _origin(tx: Transaction) -> Origin | None:
    """None in a copy that nothing has opened yet."""
    query = select(Origin)
    if _is_postgresql(tx):
        query = query.where(text("xmin::text = written_by::text"))
    return tx.exec(query).first()


def _claim(tx: Transaction, held_until: datetime | None) -> None:
    written_by = 0
    if _is_postgresql(tx):
        # A row's xmin has only the lower 32 bits of its transaction's number.
        written_by = tx.exec(select(func.txid_current())).one() % 2**32
    tx.exec(delete(Origin))
    tx.insert(Origin, [{"written_by": written_by, "held_until": held_until}])


def _is_postgresql(tx: Transaction) -> bool:
    return tx.get_bind().dialect.name == "postgresql"


def _tell_what_is_undone(tx: Transaction) -> None:
    """Only the operator knows what was changed after the backup."""
    last_change = tx.exec(select(Revision.at).order_by(col(Revision.id).desc()).limit(1)).first()
    if last_change is None:
        return
    log.warning(
        "This database was restored. Its newest change to a schedule is from %s. Any later one must be made again.",
        f"{last_change.astimezone(UTC):%Y-%m-%d %H:%M} UTC",
    )


def _hold_addresses(tx: Transaction) -> None:
    if held := held_addresses.hold_all(tx):
        log.warning(
            "Secret addresses switched off, as they may have been revoked since the backup: %d."
            " `whenbot restore-addresses --help` says how to switch them on.",
            held,
        )


def _pass_lost_undo_steps(tx: Transaction) -> None:
    """Posted Undo buttons have the ids of steps that the backup lacks, and must not come to undo new ones."""
    # No database has taken a step in each millisecond, so this is past every id that was ever given out.
    values = {"last": int(tx.now.timestamp() * 1000)}
    connection = tx.connection()
    if _is_postgresql(tx):
        connection.execute(text("SELECT setval(pg_get_serial_sequence('undostep', 'id'), :last)"), values)
    else:
        connection.execute(text("DELETE FROM sqlite_sequence WHERE name = 'undostep'"))
        connection.execute(text("INSERT INTO sqlite_sequence VALUES ('undostep', :last)"), values)


def _hold_active_runs(tx: Transaction) -> int:
    """A run that waits for a person is left alone, as it does nothing until they answer."""
    busy = select(Run.schedule_id).where(col(Run.status).in_(ACTIVE_RUNS))
    found = [one for one in tx.exec(select(Schedule).where(col(Schedule.id).in_(busy))) if _has_effects(one)]
    for schedule in found:
        rule, is_owed = schedule.definition.timing.rule, False
        # The newest first, so that cancelling one does not start the one queued behind it.
        for run in reversed(endings.with_status(tx, schedule, ACTIVE_RUNS)):
            endings.cancel(tx, run, Reason(Why.RESTORED_UNDER_WAY))
            if isinstance(rule, Once) and run.trigger not in EXTRA and run.due_at == rule.at:
                # A start gets only one run, so this one makes room for the run that resuming will make.
                run.due_at -= occurrences.TICK
                is_owed = True
        _hold(tx, schedule, runs_on_resume=is_owed or _is_past_once(tx, schedule))
    return len(found)


def _hold_due_starts(tx: Transaction, held_until: datetime | None) -> int:
    """What was due by `held_until` has been held before. If it is active again, somebody has decided so."""
    # An active schedule has its next start, and a paused one may have the end of its pause.
    moment = func.coalesce(Schedule.next_at, Schedule.wake_at)
    query = select(Schedule).where(
        col(Schedule.status).in_((ScheduleStatus.ACTIVE, ScheduleStatus.PAUSED)), moment <= tx.now
    )
    held = 0
    for schedule in tx.exec(query).all():
        if not _has_effects(schedule) or schedule.definition.missed == "skip":
            continue
        is_decided = held_until and schedule.next_at and schedule.next_at <= held_until
        is_once = _is_past_once(tx, schedule)
        if not is_decided and (is_once or _has_passed_start(tx, schedule)):
            _hold(tx, schedule, runs_on_resume=is_once)
            held += 1
    return held


def _has_effects(schedule: Schedule) -> bool:
    """A watch with no agent only reads and posts, so like a reminder it is better repeated than stopped."""
    if not schedule.is_readable:
        return False
    definition = schedule.definition
    if isinstance(definition.task, Watch):
        return definition.task.options.agent is not None
    return definition.kind.is_work


def _is_past_once(tx: Transaction, schedule: Schedule) -> bool:
    rule = schedule.definition.timing.rule
    return isinstance(rule, Once) and rule.at <= tx.now and schedule.status is not ScheduleStatus.EXPIRED


def _has_passed_start(tx: Transaction, schedule: Schedule) -> bool:
    return any(start <= tx.now for start in occurrences.upcoming(tx, schedule, 1))


def _use_up_count(tx: Transaction, schedule: Schedule) -> None:
    """Work that is to run five times must not run a sixth, so the starts since the backup count."""
    since = schedule.next_at or schedule.wake_at
    if since and schedule.definition.timing.count:
        entries = occurrences.entries(tx, schedule, since - occurrences.TICK)
        passed = takewhile(lambda entry: entry.at <= tx.now, entries)
        schedule.starts += sum(1 for entry in passed if entry.uses_count)


def _hold(tx: Transaction, schedule: Schedule, *, runs_on_resume: bool) -> None:
    if schedule.status is ScheduleStatus.DELETED:
        return
    is_owed = runs_on_resume and schedule.definition.missed != "skip"
    reason = Reason(Why.RESTORED_RUN_OWED if is_owed else Why.RESTORED)
    # A draft stays a draft, and what Whenbot has paused keeps the cause that must be mended first.
    is_halted = schedule.status is ScheduleStatus.PAUSED and schedule.reason is not None
    if not (is_halted or schedule.status is ScheduleStatus.DRAFT):
        _use_up_count(tx, schedule)
        # Even one that had expired with its last start, so that lists show it and it can be resumed.
        schedule.status = ScheduleStatus.PAUSED
        lifecycle.pause(tx, schedule, WHENBOT, reason=reason)
    outbox.tell(tx, schedule, ScheduleHeld(schedule.id, lifecycle.title(schedule), reason))
