"""When people are away, and the skips that follow from it."""

from collections.abc import Sequence

from sqlmodel import col, select

from scheduler.model.overrides import Override
from scheduler.model.periods import Period
from scheduler.model.principals import Person
from scheduler.model.reasons import SkippedStarts
from scheduler.model.statuses import LIVE
from scheduler.schedules import overriding
from scheduler.store.database import Transaction
from scheduler.store.tables import Absence, Schedule


def ahead(tx: Transaction, person: Person) -> list[Absence]:
    """The present one and those to come, the soonest first."""
    theirs = select(Absence).where(Absence.person == person, Absence.ends_at > tx.now)
    return list(tx.exec(theirs.order_by(col(Absence.starts_at))))


def begin(tx: Transaction, person: Person, period: Period, repeats: Sequence[Schedule], zone: str) -> None:
    absence = Absence(workspace=person.workspace, person=person, starts_at=period.first, ends_at=period.end)
    tx.add(absence)
    skip = Override(period.first, period.end, absence=absence.id)
    confirmed = SkippedStarts(period, is_last_known=False, zone=zone, confirmed_at=tx.now)
    for schedule in repeats:
        overriding.skip(tx, schedule, skip, person, confirmed)


def end(tx: Transaction, absence: Absence) -> list[Schedule]:
    """End it now, or call it off if it has not begun. Gives the schedules that it held back."""
    theirs = (col(Schedule.owner) == absence.person) | (col(Schedule.place) == absence.person)
    query = select(Schedule).where(Schedule.workspace == absence.workspace, theirs)
    freed = []
    for schedule in tx.exec(query.where(col(Schedule.status).in_(LIVE))).all():
        kept = tuple(one for one in schedule.overrides if one.absence != absence.id)
        if kept != schedule.overrides and schedule.is_readable:
            overriding.bring_back(tx, schedule, kept, absence.person)
            freed.append(schedule)
    if absence.starts_at < tx.now:
        absence.ends_at = tx.now
    else:
        tx.delete(absence)
    return freed
