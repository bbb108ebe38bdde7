import pytest

from tests.bot.teams.standups import FIRST, SECOND
from tests.chat.fixtures import *  # noqa: F403
from tests.harness import schedule


@pytest.fixture
def cy(chat, ops):
    cy = chat.add_user("Cy", "Europe/Berlin")
    ops.add(cy)
    return cy


@pytest.fixture
def standup(bot, ann, bob, cy, ops):
    return schedule(
        ann,
        f"Run a standup for {ann.mention}, {bob.mention} and {cy.mention} every weekday at 9:30 in their own time"
        f" zones: {FIRST} {SECOND} Post the summary in {ops.mention} at noon.",
    )
