"""Codes decide what happens, and every code has its words."""

import pytest

from bot.views.reasons import worded, worded_change
from scheduler.model.principals import WHENBOT, Address, Channel
from scheduler.model.reasons import Change, ChangeKind, Reason, Why
from scheduler.model.statuses import ScheduleStatus
from scheduler.schedules import lifecycle
from scheduler.store.tables import Schedule
from scheduler.timing import Cron
from tests.harness import MONDAY
from tests.scheduler.stepped import OWNER, WORKSPACE, SteppedScheduler


def test_every_code_has_words():
    unworded = [why for why in Why if not worded(Reason(why, "detail", OWNER, 1, MONDAY))]
    assert unworded == []
    assert [kind for kind in ChangeKind if not worded_change(Change(kind))] == []


@pytest.mark.parametrize(
    ("why", "status"),
    [
        (Why.NOT_INVITED, ScheduleStatus.ACTIVE),
        (Why.OWNER_LEFT, ScheduleStatus.PAUSED),
        (Why.RESTORED, ScheduleStatus.PAUSED),
        (Why.RESTORED_RUN_OWED, ScheduleStatus.PAUSED),
    ],
)
def test_a_move_resumes_only_what_another_place_mends(url, why, status):
    scheduler = SteppedScheduler(url)
    id = scheduler.add(Cron("0 11 * * *"), kind="shell", task="true")
    with scheduler.db.write() as tx:
        schedule = tx.get_one(Schedule, id)
        lifecycle.pause(tx, schedule, WHENBOT, reason=Reason(why))
        moved = schedule.definition.but(to=Address(Channel(WORKSPACE, "C2")))
        lifecycle.redefine(tx, schedule, moved, OWNER)
    assert scheduler.schedule(id).status is status
