"""A schedule's secret address. Only its hash is ever stored: the secret is made at the moment that it is shown."""

import hashlib
import secrets
from collections.abc import Mapping, Sequence

from sqlmodel import col, select

from scheduler.model.hooks.triggers import OnSilence
from scheduler.model.notices import AddressHeld, AddressOwed
from scheduler.model.principals import Address, Person
from scheduler.model.statuses import LIVE
from scheduler.store import outbox
from scheduler.store.batches import batches
from scheduler.store.database import Transaction
from scheduler.store.outbox import NewDelivery
from scheduler.store.tables import Delivery, Hook, Schedule

PATH = "/hooks/"


def url_of(public_url: str, secret: str) -> str:
    return f"{public_url}{PATH}{secret}"


def digest_of(secret: str) -> str:
    """A secret has 160 random bits, so it needs no salt or slow hash."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def schedule_id_of(tx: Transaction, digest: str) -> str | None:
    return tx.exec(select(Hook.schedule_id).filter_by(digest=digest)).first()


def begin(tx: Transaction, schedules: Sequence[Schedule], digests: Mapping[str, str | None]) -> None:
    """An import may bring the hashes along, by id, so that callers need not be told of the move."""
    if not schedules:
        return
    taken: set[str | None] = set()
    for some in batches(filter(None, digests.values())):
        taken.update(tx.exec(select(col(Hook.digest)).where(col(Hook.digest).in_(some))))
    owed = []
    for schedule in schedules:
        hook, digest = (
            Hook(schedule_id=schedule.id, counts_from=tx.now, look_at=tx.now),
            digests.get(schedule.id),
        )
        if digest and digest not in taken:
            hook.digest, hook.made_at = digest, tx.now
            taken.add(digest)
        else:
            owed.append(_owe(schedule, hook))
        tx.add(hook)
    tx.flush()
    outbox.send(tx, filter(None, owed))


def follow(tx: Transaction, schedule: Schedule, *, was_for_silence: bool) -> None:
    """After a new definition. An address that is given another purpose is replaced, as its callers had the old."""
    hook, trigger = tx.get(Hook, schedule.id), schedule.definition.trigger
    if hook and trigger and was_for_silence == isinstance(trigger, OnSilence):
        hook.look_at = tx.now
        return
    if hook:
        _end(tx, hook)
        tx.delete(hook)
        tx.flush()
    if trigger:
        begin(tx, [schedule], digests={})


def replace(tx: Transaction, schedule: Schedule) -> None:
    """End its address now, and owe its owner a new one. The operator gets no messages, and uses `make`."""
    hook = tx.get(Hook, schedule.id)
    if hook is None:
        return
    _end(tx, hook)
    if owed := _owe(schedule, hook):
        outbox.send(tx, [owed])


def end_all_of(tx: Transaction, owner: Person) -> None:
    """Those of deleted schedules too, as a deletion can be undone."""
    theirs = select(Schedule).filter_by(workspace=owner.workspace, owner=owner)
    for schedule in tx.exec(theirs.where(col(Schedule.id).in_(select(Hook.schedule_id)))).all():
        _end(tx, tx.get_one(Hook, schedule.id))


def make(tx: Transaction, schedule: Schedule) -> str:
    """A new secret, in place of any other and of any that is owed."""
    hook = tx.get_one(Hook, schedule.id)
    _end(tx, hook)
    return _new_secret(tx, hook)


def redeem(tx: Transaction, owed: AddressOwed) -> str | None:
    """A new secret for each attempt to post it. None if the address has been replaced or ended since."""
    tx.get(Schedule, owed.schedule_id)  # locks it
    hook = tx.get(Hook, owed.schedule_id)
    return _new_secret(tx, hook) if hook and hook.ticket == owed.ticket else None


def hold(tx: Transaction, schedule: Schedule, hook: Hook) -> None:
    """Switch its address off but keep the hash, and tell its owner."""
    digest = hook.digest
    _end(tx, hook)
    hook.held_digest = digest
    if isinstance(schedule.owner, Person) and schedule.status in LIVE and schedule.is_readable:
        hook.ticket = outbox.new_key()
        notice = AddressHeld(schedule.id, schedule.definition.title)
        outbox.send(tx, [NewDelivery(Address(schedule.owner), notice, key=hook.ticket)])


def switch_on(tx: Transaction, hook: Hook, digest: str) -> None:
    """Give it an address that its callers have already. An owner who has yet to hear of the hold never does."""
    _end(tx, hook)
    hook.digest, hook.made_at, hook.look_at = digest, tx.now, tx.now


def _owe(schedule: Schedule, hook: Hook) -> NewDelivery | None:
    """The message that will show its owner a new address."""
    if not isinstance(schedule.owner, Person):
        return None
    definition = schedule.definition
    hook.ticket = outbox.new_key()
    notice = AddressOwed(
        schedule_id=schedule.id,
        title=definition.title,
        ticket=hook.ticket,
        is_for_silence=isinstance(definition.trigger, OnSilence),
    )
    return NewDelivery(Address(schedule.owner), notice, key=hook.ticket)


def _new_secret(tx: Transaction, hook: Hook) -> str:
    secret = secrets.token_hex(20)
    hook.digest, hook.made_at, hook.look_at = digest_of(secret), tx.now, tx.now
    return secret


def _end(tx: Transaction, hook: Hook) -> None:
    if hook.ticket:
        outbox.cancel(tx, outbox.IS_OPEN & (col(Delivery.key) == hook.ticket))
    hook.digest = hook.held_digest = hook.ticket = None
