"""What a rotation foretells is what the clock then does, whatever has happened to it."""

import random
from contextlib import closing
from datetime import time, timedelta
from itertools import islice

import pytest
from sqlalchemy import event

from scheduler.clock import starts
from scheduler.model.overrides import Override
from scheduler.model.periods import Period
from scheduler.model.principals import Person
from scheduler.model.reasons import SkippedStarts
from scheduler.model.rotations.covers import Cover
from scheduler.model.statuses import DeliveryStatus, ScheduleStatus, Trigger
from scheduler.runs import offboarding
from scheduler.schedules import absences, lifecycle, overriding, rotations
from scheduler.schedules.occurrences import TICK
from scheduler.schedules.rotations import Forecast
from scheduler.store.outbox import LEAD
from scheduler.store.tables import Delivery, Preferences, Schedule, Workspace
from scheduler.timing import Calendar, Days, Slot
from tests.harness import at
from tests.scheduler.stepped import OWNER, WORKSPACE, SteppedScheduler

DAILY = Calendar((Slot(Days(), (time(9),)),))
PEOPLE = A, B, C, D, E = [Person(WORKSPACE, f"U{letter}") for letter in "ABCDE"]
DAY = timedelta(days=1)


@pytest.fixture
def clock(each_migrated_url):
    clock = SteppedScheduler(each_migrated_url)
    with closing(clock.db):
        yield clock


def rotation(clock, **fields):
    return clock.add(DAILY, people=["UA", "UB", "UC"], **fields)


def foretold(clock, id, count):
    with clock.db.read() as tx:
        return [
            (turn.at, turn.person) for turn in islice(Forecast(tx, tx.get_one(Schedule, id)).turns(), count)
        ]


def posted(clock, id):
    """Whom each start's post addressed."""
    sent = {row.run_id: row.notice for row in clock.rows(Delivery) if row.status is DeliveryStatus.SENT}
    runs = [run for run in clock.runs(id) if run.id in sent and run.trigger is Trigger.SCHEDULE]
    return [(run.due_at, sent[run.id].announcement.addressee) for run in runs]


def live(clock, id, end):
    while True:
        moments = [clock.schedule(id).wake_at, *(run.wake_at for run in clock.runs(id))]
        moments += [claimed.created_at for claimed in clock.claim()]
        due = [moment for moment in moments if moment and moment <= end]
        if not due:
            clock.now = max(clock.now, end)
            return
        clock.now = max(clock.now, min(due))
        clock.post()


def go_away(clock, person, first, last):
    with clock.db.write() as tx:
        absences.begin(tx, person, Period(at(f"{first} 00:00"), at(f"{last} 00:00") + DAY), [], "UTC")


def some_days(tx, chance):
    first = tx.now + chance.choice([0, 0, 1, 2]) * DAY
    return Period(first, first + chance.randint(1, 3) * DAY)


def change_its_starts(tx, schedule, chance):
    period, turns = some_days(tx, chance), list(islice(Forecast(tx, schedule).turns(), 4))
    deed = chance.choice(["skip", "move", "pause", "run"])
    if deed == "skip":
        confirmed = SkippedStarts(period, is_last_known=False, zone="UTC", confirmed_at=tx.now)
        overriding.skip(tx, schedule, Override(period.first, period.end), OWNER, confirmed)
    elif deed == "move" and schedule.status is ScheduleStatus.ACTIVE:
        start = chance.choice(turns).at
        overriding.move(tx, schedule, {start: start + timedelta(hours=chance.choice([3, 27]))}, OWNER)
    elif deed == "pause":
        lifecycle.pause(tx, schedule, OWNER, until=period.end)
    elif deed == "run":
        tx.now += chance.randint(1, 10**5) * TICK
        starts.run_now(tx, schedule, OWNER)


def change_who_is_there(tx, schedule, chance):
    person = chance.choice(PEOPLE)
    if chance.random() < 0.7:
        absences.begin(tx, person, some_days(tx, chance), [], "UTC")
    else:
        for absence in absences.ahead(tx, person):
            absences.end(tx, absence)


def change_its_turns(tx, schedule, chance):
    forecast, period, person = Forecast(tx, schedule), some_days(tx, chance), chance.choice(PEOPLE)
    deed = chance.choice(["swap", "cover", "pass", "reorder", "edit"])
    if deed == "swap":
        one, other = chance.sample(list(islice(forecast.turns(), 4)), 2)
        rooms = [(forecast.room_of(turn.at), turn.in_order) for turn in (one, other)]
        halves = [
            Cover(room.first, room.end, in_order, by or person, is_fixed=True)
            for (room, in_order), by in zip(rooms, (other.person, one.person), strict=True)
        ]
        rotations.set_covers(tx, schedule, (*schedule.covers, *halves), OWNER)
    elif deed in ("cover", "pass"):
        by = person if deed == "cover" else None
        cover = Cover(period.first, period.end, chance.choice(forecast.queue), by)
        rotations.set_covers(tx, schedule, (*schedule.covers, cover), OWNER)
    elif deed == "reorder":
        rotations.reorder(tx, schedule, tuple(chance.sample(PEOPLE, chance.randint(1, 5))), OWNER)
    else:
        people = tuple(chance.sample(PEOPLE, chance.randint(2, 5)))
        lifecycle.redefine(tx, schedule, schedule.definition.but(people=people), OWNER)


@pytest.mark.parametrize("seed", range(2))
def test_the_clock_does_what_was_foretold(clock, seed):
    chance, id = random.Random(seed), rotation(clock)
    with clock.db.write() as tx:
        tx.add(Preferences(workspace=WORKSPACE, person=B, country="US"))
        tx.add(Preferences(workspace=WORKSPACE, person=C, country="JP", zone="Asia/Tokyo"))
    for _ in range(10):
        if chance.random() < 0.6:
            # The next start is fired ahead of its time, so the changes must recall its post.
            start = foretold(clock, id, 1)[0][0]
            live(clock, id, start - LEAD)
            clock.tick(clock.now, LEAD)
        for _ in range(chance.randint(1, 3)):
            change = chance.choice([change_its_starts, change_who_is_there, change_its_turns])
            with clock.db.write() as tx:
                change(tx, tx.get_one(Schedule, id), chance)
        expected, done = foretold(clock, id, chance.randint(1, 3)), len(posted(clock, id))
        live(clock, id, expected[-1][0] + timedelta(minutes=5))
        assert posted(clock, id)[done:] == expected


def test_somebody_who_is_away_is_passed_over_and_the_order_goes_on(clock):
    id = rotation(clock)
    go_away(clock, B, "2027-01-06", "2027-01-06")
    live(clock, id, at("2027-01-09 10:00"))
    assert [person for _, person in posted(clock, id)] == [A, C, A, B, C]
    assert [row.notice.announcement.turn.away for row in clock.rows(Delivery)][:2] == [(), (B,)]


def test_a_start_for_which_nobody_is_there_is_posted_and_takes_no_turn(clock):
    id = rotation(clock)
    for person in (A, B, C):
        go_away(clock, person, "2027-01-05", "2027-01-05")
    clock.tick("2027-01-05 09:00")
    assert clock.post() == [
        f"C1: ⏰ stretch (Nobody has this turn, as nobody in the rotation is there · Reminder · {id})"
    ]
    assert foretold(clock, id, 1)[0][1] == A


def test_the_workspaces_holiday_alone_leaves_no_turn_empty(clock):
    with clock.db.write() as tx:
        tx.add(Workspace(id=WORKSPACE, country="US"))
    turns = dict(foretold(clock, rotation(clock), 14))
    assert turns[at("2027-01-18 09:00")] == B


def test_an_extra_run_and_missed_starts_take_nobodys_turn(clock):
    id = rotation(clock)
    with clock.db.write() as tx:
        assert starts.run_now(tx, tx.get_one(Schedule, id), OWNER).addressee == A
    clock.awake_since = at("2027-01-08 09:00")
    clock.tick("2027-01-08 09:00")
    clock.post()
    assert posted(clock, id) == [(at("2027-01-08 09:00"), A)]


def test_a_deactivated_member_leaves_and_whoever_was_next_stays_next(clock):
    id = rotation(clock)
    live(clock, id, at("2027-01-05 10:00"))
    with clock.db.write() as tx:
        offboarding.owner_left(tx, A)
    assert [person for _, person in foretold(clock, id, 3)] == [B, C, B]


def test_a_batch_of_rotations_reads_who_is_away_once(clock):
    for _ in range(20):
        rotation(clock)
    statements = []
    event.listen(clock.db.engine, "before_cursor_execute", lambda *call: statements.append(call[2]))
    clock.tick("2027-01-05 09:00")
    assert len([statement for statement in statements if "FROM absence" in statement]) == 1
