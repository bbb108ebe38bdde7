import pytest

from tests.chat.fixtures import *  # noqa: F403
from tests.harness import schedule


@pytest.fixture
def cy(chat, ops):
    person = chat.add_user("Cy")
    ops.add(person)
    return person


@pytest.fixture
def dee(chat):
    return chat.add_user("Dee")


@pytest.fixture
def on_call(bot, ann, bob, cy, ops):
    """Ann's, for Ann, Bob and Cy on Mondays from January 11."""
    people = f"{ann.mention}, {bob.mention} and {cy.mention}"
    return schedule(ann, f"set up an on-call rotation with {people} every Monday at 9 in {ops.mention}")


@pytest.fixture
def turns(bot, chat):
    """The names of those who have a rotation's turns from January 11 to February 1."""

    def names(id):
        [rotation] = bot.operate("turns", which=id, during="January 11 to February 1")
        return [chat.users[turn["person"]].name if turn["person"] else None for turn in rotation["turns"]]

    return names
