"""Who is away or has a holiday, asked for many people at once."""

from contextlib import closing
from datetime import timedelta

import pytest
from sqlalchemy import event

from scheduler.model.principals import Person, WorkspaceId
from scheduler.schedules.absences import Absent, OwnTime, absent
from scheduler.store.database import Database
from scheduler.store.tables import Absence, Preferences, Workspace
from tests.harness import at

TEAM = WorkspaceId("slack")
ONE, OTHER = Person(TEAM, "U1"), Person(TEAM, "U2")
NEW_YORK = "America/New_York"


@pytest.fixture
def db(each_migrated_url):
    with closing(Database(each_migrated_url)) as db:
        yield db


def store(db, *rows):
    with db.write() as tx:
        tx.add_all(rows)


def asked(db, moments):
    with db.read() as tx:
        return absent(tx, moments)


def test_each_person_is_judged_at_their_own_moment(db):
    first, end = at("2027-03-15 00:00"), at("2027-03-20 00:00")
    store(db, *(Absence(workspace=TEAM, person=one, starts_at=first, ends_at=end) for one in (ONE, OTHER)))
    assert asked(db, {ONE: OwnTime(first, NEW_YORK), OTHER: OwnTime(end, NEW_YORK)}) == {ONE: Absent.AWAY}


def test_a_holiday_is_a_day_on_the_persons_own_clock(db):
    store(db, *(Preferences(workspace=TEAM, person=one, country="JP") for one in (ONE, OTHER)))
    eve = at("2027-02-10 20:00")
    assert asked(db, {ONE: OwnTime(eve, "Asia/Tokyo"), OTHER: OwnTime(eve, NEW_YORK)}) == {
        ONE: Absent.HOLIDAY
    }


def test_the_workspaces_country_stands_in_only_for_those_who_have_stated_none(db):
    store(db, Workspace(id=TEAM, country="US"), Preferences(workspace=TEAM, person=OTHER, country="DE"))
    thanksgiving = OwnTime(at("2027-11-25 09:00"), NEW_YORK)
    assert asked(db, {ONE: thanksgiving, OTHER: thanksgiving}) == {ONE: Absent.HOLIDAY}


@pytest.mark.parametrize("country", ["US", "SE", "NO"])
def test_a_weekend_is_no_absence(db, country):
    store(db, Preferences(workspace=TEAM, person=ONE, country=country))
    assert asked(db, {ONE: OwnTime(at("2027-03-14 09:00"), NEW_YORK)}) == {}


def test_five_thousand_people_take_three_queries(db):
    people, now = [Person(TEAM, f"U{number}") for number in range(5000)], at("2027-03-15 09:00")
    store(db, Absence(workspace=TEAM, person=people[-1], starts_at=now, ends_at=now + timedelta(1)))
    queries = []
    event.listen(db.engine, "before_cursor_execute", lambda *_: queries.append(1))
    assert asked(db, dict.fromkeys(people, OwnTime(now, NEW_YORK))) == {people[-1]: Absent.AWAY}
    assert len(queries) == 3
