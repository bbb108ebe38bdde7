"""A backup cannot know which secret addresses were revoked after it, so a restore switches all of them off."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from sqlmodel import col, select

from scheduler.model.hooks.triggers import OnSilence
from scheduler.model.principals import Owner
from scheduler.model.statuses import LIVE, ScheduleStatus
from scheduler.schedules import addresses
from scheduler.store.database import Transaction
from scheduler.store.tables import Hook, Schedule

_WITH_HOOKS = select(Schedule, Hook).where(Hook.schedule_id == Schedule.id).order_by(col(Schedule.id))
_HELD = _WITH_HOOKS.where(col(Hook.held_digest).is_not(None))


@dataclass(frozen=True)
class Latest:
    """A schedule's address in the database that the restore replaced."""

    digest: str | None  # None if it had ended
    owner: Owner
    is_for_silence: bool


def hold_all(tx: Transaction) -> int:
    """Those of deleted schedules too, as a deletion can be undone. Gives the number of the others."""
    found = tx.exec(_WITH_HOOKS.where(col(Hook.digest).is_not(None))).all()
    for schedule, hook in found:
        addresses.hold(tx, schedule, hook)
    return sum(1 for schedule, _ in found if schedule.status in LIVE)


def latest_in(replaced: Transaction) -> dict[str, Latest]:
    """By the schedule's id. If that database holds an address itself, it knows no better."""
    # A schedule whose webhook was removed has no hook.
    query = select(Schedule, Hook.digest).outerjoin(Hook, col(Hook.schedule_id) == Schedule.id)
    return {
        schedule.id: Latest(
            digest=None if schedule.status is ScheduleStatus.DELETED else digest,
            owner=schedule.owner,
            is_for_silence=digest is not None and _is_for_silence(schedule),
        )
        for schedule, digest in replaced.exec(query.where(col(Hook.held_digest).is_(None)))
    }


def follow(tx: Transaction, latest: Mapping[str, Latest]) -> int:
    """Give each schedule its latest address in place of the held one. Gives the number that work again."""
    working = 0
    for schedule, hook in tx.exec(_HELD).all():
        last = latest.get(schedule.id)
        if last is None:
            continue
        # An address that was made for another owner or purpose is not one for the schedule as it is here.
        is_for_it = last.owner == schedule.owner and last.is_for_silence == _is_for_silence(schedule)
        if last.digest and is_for_it and addresses.schedule_id_of(tx, last.digest) is None:
            addresses.switch_on(tx, hook, last.digest)
            working += 1
        else:
            hook.held_digest = hook.ticket = None  # its owner is still told
    return working


def release(tx: Transaction) -> int:
    """Switch the held addresses on as they are. Gives the number that work again."""
    working = 0
    for schedule, hook in tx.exec(_HELD).all():
        if hook.held_digest and addresses.schedule_id_of(tx, hook.held_digest) is None:
            addresses.switch_on(tx, hook, hook.held_digest)
            if schedule.status in LIVE:
                working += 1
    return working


def schedules_held(tx: Transaction) -> Sequence[str]:
    """The ids of those whose address is still switched off by a restore."""
    return [schedule.id for schedule, _ in tx.exec(_HELD)]


def schedules_without_address(tx: Transaction) -> Sequence[str]:
    """The ids of those that have none, and whose owner is not about to get one."""
    is_owed = col(Hook.ticket).is_not(None) & col(Hook.held_digest).is_(None)
    lacking = _WITH_HOOKS.where(col(Hook.digest).is_(None), ~is_owed, col(Schedule.status).in_(LIVE))
    return [schedule.id for schedule, _ in tx.exec(lacking)]


def _is_for_silence(schedule: Schedule) -> bool:
    return schedule.is_readable and isinstance(schedule.definition.trigger, OnSilence)
