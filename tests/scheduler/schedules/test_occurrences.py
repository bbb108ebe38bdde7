"""Jumping over starts finds what walking through each of them does."""

import random
from dataclasses import replace
from itertools import takewhile

import pytest

from scheduler.model.definition import Definition, Kind, Reminder
from scheduler.model.overrides import Move, Override
from scheduler.model.principals import Address
from scheduler.model.reasons import Why
from scheduler.schedules import lifecycle, occurrences
from scheduler.schedules.occurrences import TICK
from scheduler.store.tables import Schedule, Workspace
from tests.scheduler.stepped import OWNER, WORKSPACE
from tests.scheduler.timing import samples


class Case:
    """A random repeat with random overrides and days off. None of it is stored."""

    def __init__(self, tx, seed):
        self.chance = chance = random.Random(seed)
        timing, self.now = samples.with_holidays(seed)
        if chance.random() < 0.4:
            timing = replace(timing, count=chance.choice((3, 40, 400)))
        self.span, calendar = samples.span_for(timing), samples.workdays(chance, self.now)
        off, worked = ([day.isoformat() for day in days] for days in (calendar.off, calendar.worked))
        tx.now = self.now
        tx.remember_workspace(Workspace(id=WORKSPACE, country="US", days_off=off, days_worked=worked))
        task = Reminder(kind=Kind.REMINDER, text="stretch")
        stored = Definition(task=task, timing=timing, to=Address(OWNER)).to_json()
        self.schedule = Schedule(workspace=WORKSPACE, stored=stored)
        if timing.recurring:
            self.schedule.overrides = tuple(self._override(timing) for _ in range(chance.randrange(4)))
        lifecycle.activate(tx, self.schedule, self.now)

    def moment(self):
        return self.now + self.chance.random() * self.span

    def walked(self, tx, after=None):
        entries = occurrences.entries(tx, self.schedule, after or self.schedule.next_at - TICK)
        return list(takewhile(lambda entry: entry.at <= self.now + self.span, entries))

    def _override(self, timing):
        first = self.moment()
        to = self.chance.choice([self.moment(), next(timing.starts(self.moment()), first)])
        move = None if timing.rolling else self.chance.choice([None, Move(first, to)])
        return Override(first, first + self.chance.random() * self.span / 3, move)


@pytest.fixture
def tx(emptied_database):
    with emptied_database.read() as tx:
        yield tx


def cases(tx):
    for seed in range(250):
        if (case := Case(tx, seed)).schedule.next_at:
            yield seed, case


def test_the_starts_that_run_and_those_held_back(tx):
    for seed, case in cases(tx):
        schedule, walked = case.schedule, case.walked(tx)
        running = [at for at, reason, _ in walked if not reason]
        moved_to = {one.move.to for one in schedule.overrides if one.move}
        held = [at for at, why, _ in walked if why and (why.code is not Why.DAY_OFF or at in moved_to)]
        assert occurrences.upcoming(tx, schedule, min(12, len(running))) == running[:12], seed
        for _ in range(3):
            first, end = sorted((case.moment(), case.moment()))
            expected = [at for at in running if first <= at < end]
            assert occurrences.between(tx, schedule, first, end, 50) == expected[:50], seed
            found = occurrences.held_back(tx, schedule, first, end, 50)
            assert [one.at for one in found] == [at for at in held if first <= at < end][:50], seed


def test_overdue_starts_that_are_passed_over(tx):
    jumps = 0
    for seed, case in cases(tx):
        walked, tx.now = case.walked(tx), case.now + case.span
        passed = occurrences.pass_over(tx, case.schedule, leaving=5)
        rest = case.walked(tx, passed.through)
        assert rest == walked[passed.entries :], seed
        if passed.entries:
            jumps += 1
            assert 5 <= sum(entry.uses_count for entry in rest) <= 11, seed
        if case.schedule.definition.timing.count:
            assert case.schedule.starts == sum(entry.uses_count for entry in walked[: passed.entries]), seed
    assert jumps > 40
