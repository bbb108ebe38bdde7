"""A person from a service that is yet to join has no rights that nobody gave them, whatever their id."""

from dataclasses import replace
from datetime import UTC, datetime

import pytest

from bot.asking.services import Services
from bot.boundary.problems import Cause
from bot.boundary.request import Request
from bot.connectors import known
from bot.connectors.terminal.service import SERVICE as TERMINAL
from bot.conversation import stages
from bot.settings.environment import Settings
from scheduler.model.principals import Address, Person, WorkspaceId
from scheduler.store.database import Database

ELSEWHERE = WorkspaceId("elsewhere")


@pytest.fixture
def services(url):
    db = Database(url)
    chat = known.SERVICES | {ELSEWHERE.service: replace(TERMINAL, name=ELSEWHERE.service)}
    yield Services(
        db, Settings(whenbot_allow_shell=True, whenbot_admins="U0123ABCD", whenbot_timezone="UTC"), chat
    )
    db.close()


def answer(services, person, words):
    request = Request(sender=person, address=Address(person), said_at=datetime.now(UTC), text=words)
    # As the inbox does, so that a person cannot become somebody else by being stored.
    return stages.answer(services, Request.model_validate_json(request.model_dump_json()))[-1]


@pytest.mark.parametrize("id", ["ann", "U0123ABCD", "terminal", "local", "operator", "", "x/local"])
def test_a_stranger_has_no_shell_and_is_no_admin(services, id):
    person = Person(ELSEWHERE, id)
    card = answer(services, person, "every night at 2 run `true`")
    assert "WHENBOT_ADMINS" in card.message.to_json()
    answer(services, person, "approve")
    assert "Nothing is scheduled" in answer(services, person, "list").message.to_json()
    assert answer(services, person, "pause everything").problem.cause is Cause.ADMIN_STEERS_EVERYTHING
    assert answer(services, person, "set our holidays to US").problem.cause is Cause.ADMIN_CHANGES_CALENDAR
