"""The schedules of a person who has very many. No two have the same timing or the same words."""

import random
from datetime import UTC, datetime, time, timedelta
from itertools import product
from zoneinfo import ZoneInfo

from scheduler.model.definition import Definition, Kind
from scheduler.model.principals import Address
from scheduler.timing import Calendar, Cron, Days, Interval, Once, Slot, Timing

ZONE = ZoneInfo("America/New_York")
NOW = datetime(2027, 3, 17, 10, 20, tzinfo=ZONE).astimezone(UTC)  # a Wednesday

_VERBS = ["send", "review", "update", "chase", "file", "prepare", "sign off", "print", "go through", "draft"]
_THINGS = [
    *("sales report", "expense report", "status report", "invoice", "contract", "budget", "roadmap"),
    *("newsletter", "timesheet", "forecast", "slides", "purchase order", "rota", "insurance claim"),
]
_CLIENTS = [
    *("the bakery", "the library", "the clinic", "the harbour office", "the school", "the garage"),
    *("the florist", "the brewery", "the museum", "the hotel", "the council", "the theatre", "the farm"),
    *("the warehouse", "the pharmacy", "the studio", "the vineyard", "the nursery"),
]
# The ones that sentences name.
_NAMED = {
    "piano practice": Timing(ZONE.key, Calendar((Slot(Days(), (time(18),)),))),
    "call the orthodontist": Timing(ZONE.key, Once(NOW.astimezone(ZONE).replace(hour=15, minute=0))),
}


def definitions(owner, count):
    chance = random.Random(1)
    tasks = [f"{verb} the {thing} for {client}" for verb, thing, client in product(_VERBS, _THINGS, _CLIENTS)]
    timings = set(_NAMED.values())
    yield from (_definition(owner, Kind.REMINDER, words, timing) for words, timing in _NAMED.items())
    for number, words in enumerate(chance.sample(tasks, count - len(_NAMED))):
        while (timing := _timing(chance)) in timings:
            pass
        timings.add(timing)
        yield _definition(owner, Kind.REMINDER if number % 10 else Kind.QUESTION, words, timing)


def _definition(owner, kind, words, timing):
    return Definition(task={"kind": kind, "text": words}, timing=timing, to=Address(owner))


def _timing(chance):
    """A third are for one time, and the rest repeat."""
    at = time(chance.randint(6, 21), chance.randint(1, 59))
    weekday, today = chance.randrange(7), NOW.date()
    soon = NOW + timedelta(minutes=chance.randint(120, 1440))

    def on(days, **bounds):
        return Timing(ZONE.key, Calendar((Slot(days, (at,)),)), **bounds)

    if chance.random() < 1 / 3:
        return Timing(ZONE.key, Once(datetime.combine(today + timedelta(chance.randint(1, 90)), at, ZONE)))
    return chance.choice(
        [
            on(Days()),
            on(Days(), count=chance.randint(5, 60)),
            on(Days(weekdays=(0, 1, 2, 3, 4))),
            on(Days(weekdays=(weekday,))),
            on(Days(weekdays=(weekday, (weekday + 2) % 7))),
            on(Days(weekdays=(weekday,), every=2, unit="week", anchor=today)),
            on(Days(monthdays=(chance.randint(1, 28),))),
            on(Days(weekdays=(weekday,), nth=(-1,))),
            Timing(ZONE.key, Cron(f"{at.minute} {at.hour} * * {weekday}")),
            Timing(ZONE.key, Cron(f"{at.minute} {at.hour} * * 1-5")),
            Timing(ZONE.key, Interval(3600 * chance.randint(4, 72)), start=soon),
            Timing(ZONE.key, Interval(3600 * chance.randint(4, 72), rolling=True), start=soon),
        ]
    )
