"""Telling people that somebody else has changed their turns."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from datetime import datetime
from itertools import islice

from bot.asking import rotations
from bot.asking.context import RequestContext
from scheduler.model.notices import Moment, Stint, TurnsChanged
from scheduler.model.principals import Address, Person, Principal
from scheduler.model.rotations.covers import Cover
from scheduler.schedules import lifecycle
from scheduler.schedules.rotations import Forecast, involved
from scheduler.store import outbox
from scheduler.store.database import Transaction
from scheduler.store.tables import Schedule

# Somebody's next turn is looked for this far ahead.
_TURNS_SEARCHED = 400
# When a turn begins, and when it ends if it is only a part of one.
_Held = tuple[datetime, datetime | None]


def reachable(context: RequestContext, schedule: Schedule, others: Collection[Person]) -> set[Person]:
    """Who can be told. Call it before the write, as it asks the directory."""
    people = {*involved(schedule), *others}
    return {one for one in people if one != context.me and rotations.may_be_told(context, schedule, one)}


def concerned(before: Forecast, after: Forecast) -> set[Person]:
    """Whoever joins or leaves, gives or takes a turn, or has their next one at another time."""
    people = set(before.queue) ^ set(after.queue)
    for cover in _changed_covers(before, after):
        people.update(filter(None, (cover.by, cover.instead_of)))
    old, new = _next_turns(before), _next_turns(after)
    moved = {person for person in (*old, *new) if old.get(person) != new.get(person)}
    return moved | {person for person in people if _differs_for(person, before, after)}


def tell(tx: Transaction, schedule: Schedule, before: Forecast, by: Principal, allowed: set[Person]) -> None:
    after = Forecast(tx, schedule)
    told, next_turns = concerned(before, after) & allowed, _next_turns(after)

    def notice(person: Person) -> TurnsChanged:
        def moment(at: datetime) -> Moment:
            return Moment(at, after.zone_of(person), tx.now)

        def stints(held: set[_Held]) -> tuple[Stint, ...]:
            in_order = sorted(held, key=lambda one: one[0])
            return tuple(Stint(moment(first), moment(end) if end else None) for first, end in in_order)

        gained, lost = _gained(person, before, after), _gained(person, after, before)
        return TurnsChanged(
            schedule_id=schedule.id,
            title=lifecycle.title(schedule),
            by=by,
            was_member=person in before.queue,
            is_member=person in after.queue,
            gained=stints(gained),
            lost=stints(lost),
            next_turn=moment(next_turns[person]) if person in next_turns else None,
        )

    people = (person for person in after.everybody(before) if person in told)
    outbox.send(tx, [outbox.NewDelivery(Address(person), notice(person)) for person in people])


@contextmanager
def of_changes(tx: Transaction, reachable: Mapping[str, set[Person]], by: Person) -> Iterator[None]:
    """Tell those concerned of what happens to some rotations within it."""
    schedules = [tx.get_one(Schedule, id) for id in reachable]
    forecasts = [Forecast(tx, schedule) for schedule in schedules]
    yield
    for schedule, before in zip(schedules, forecasts, strict=True):
        tell(tx, schedule, before, by, reachable[schedule.id])


def _differs_for(person: Person, before: Forecast, after: Forecast) -> bool:
    if (person in before.queue) != (person in after.queue):
        return True
    return bool(_gained(person, before, after) or _gained(person, after, before))


def _gained(person: Person, old: Forecast, new: Forecast) -> set[_Held]:
    """On the dates of the covers that differ."""
    covers = _changed_covers(old, new)
    if not covers:
        return set()
    # A moved start may come after the period by which its cover knows it.
    most = len(new.until(max(cover.end for cover in covers))) + len(new.queue)
    pairs = islice(zip(old.turns(), new.turns(), strict=True), most)
    held: set[_Held] = {
        (now.at, None)
        for was, now in pairs
        if now.person == person != was.person and any(new.applies(cover, now.at) for cover in covers)
    }
    old_reliefs, new_reliefs = set(old.reliefs()), set(new.reliefs())
    held |= {(one.first, one.end) for one in new_reliefs - old_reliefs if one.by == person}
    return held | {(one.first, one.end) for one in old_reliefs - new_reliefs if one.instead_of == person}


def _changed_covers(before: Forecast, after: Forecast) -> set[Cover]:
    return set(before.covers) ^ set(after.covers)


def _next_turns(forecast: Forecast) -> dict[Person, datetime]:
    turns = list(islice(forecast.turns(), _TURNS_SEARCHED))
    return {turn.person: turn.at for turn in reversed(turns) if turn.person}
