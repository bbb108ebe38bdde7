"""Days and starts in January 2027, written short: "05 11:00" is the 5th at 11:00 in New York."""

from datetime import datetime, timedelta

from scheduler.model.periods import Period
from scheduler.schedules import occurrences
from scheduler.store.tables import Schedule
from tests.harness import NEW_YORK, at


def days(first, last=None):
    return Period(at(f"2027-01-{first:02}"), at(f"2027-01-{last or first:02}") + timedelta(days=1))


def due(bot, id, count=1):
    with bot.db.read() as tx:
        return [_short(start) for start in occurrences.upcoming(tx, tx.get_one(Schedule, id), count)]


def ran(bot, id, *moments):
    """Each run's time and status, once the clock has stopped at these moments."""
    for moment in moments:
        bot.travel(f"2027-01-{moment}")
    return [(_short(datetime.fromisoformat(run["due_at"])), run["status"]) for run in reversed(bot.runs(id))]


def _short(moment):
    return f"{moment.astimezone(NEW_YORK):%d %H:%M}"
