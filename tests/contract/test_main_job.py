"""Each connector in a whole node."""

from datetime import timedelta

from sqlmodel import select

from bot.connectors import known
from scheduler.store.tables import Schedule
from tests.contract.drivers import DRIVERS, having, networked
from tests.waiting import until


def test_every_known_service_has_a_driver():
    assert set(known.SERVICES) <= {kind.service.name for kind in DRIVERS}


def test_a_request_becomes_a_reminder_that_is_posted_once(driver, node):
    driver.type("remind me in 2 hours to stretch")
    driver.pick("Approve")
    driver.wait_for("Approved")
    node.travel(timedelta(hours=2))
    driver.wait_for("⏰ stretch")
    driver.pick("Done")
    driver.type("history")
    driver.wait_for("(done)")
    assert len([seen for seen in driver.seen() if "⏰" in seen.text]) == 1


@networked
def test_a_second_copy_is_answered_once(driver, node):
    driver.deliver_again(driver.type("help"))
    driver.type("list")
    driver.wait_for("Nothing is scheduled")
    assert len(driver.seen()) == 2


@having("forms")
def test_the_form_makes_a_schedule(driver, node):
    def schedules():
        with node.db.read() as tx:
            return tx.exec(select(Schedule)).all()

    driver.submit_form("stretch", "tomorrow at 9am")
    [schedule] = until(schedules)
    assert schedule.owner == driver.person
    assert schedule.definition.task.text == "stretch"
