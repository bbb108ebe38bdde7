import random
from datetime import timedelta
from itertools import islice

import pytest

from scheduler.model.overrides import Move, Override
from scheduler.schedules import occurrences
from scheduler.store.database import Database
from scheduler.store.tables import Schedule
from tests.harness import MONDAY, operate

REPEATS = [
    "every 50 minutes",
    "every 7 hours, 30 times",
    "every business day at 9",
    "every 20 minutes from 9 to 5 on business days",
    "every other Tuesday at 3pm",
]


@pytest.mark.parametrize("when", REPEATS)
def test_jumping_over_skips_finds_what_walking_through_them_does(url, when):
    db, chance = Database(url, lambda: MONDAY), random.Random(when)
    id = operate(db, "add", when=when, country="US", task="stretch")["id"]
    for _ in range(10):
        firsts = [MONDAY + timedelta(hours=chance.randrange(200)) for _ in range(3)]
        with db.write() as tx:
            schedule = tx.get_one(Schedule, id)
            moves = [None, *(Move(at, MONDAY + timedelta(hours=chance.randrange(1, 99))) for at in firsts)]
            schedule.overrides = tuple(
                Override(at, at + timedelta(hours=chance.randrange(1, 200)), chance.choice([None, *moves]))
                for at in firsts
            )
            occurrences.aim(tx, schedule, MONDAY)
            walked = (at for at, reason, _ in occurrences.entries(tx, schedule, MONDAY) if not reason)
            assert occurrences.upcoming(tx, schedule, 12) == list(islice(walked, 12))
