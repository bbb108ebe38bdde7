"""A folder whose conftest.py imports these has its `bot`, `ann`, `bob` and `ops` in Porch instead of Slack."""

import pytest

from tests.chat import ABILITIES, Bot, Porch
from tests.harness import MONDAY

__all__ = ["abilities", "ann", "bob", "bot", "chat", "ops"]


@pytest.fixture
def abilities():
    """A test chooses others by parametrizing this name."""
    return ABILITIES


@pytest.fixture
def chat(abilities):
    return Porch(MONDAY, abilities)


@pytest.fixture
def bot(chat, emptied_database):
    with Bot(chat, emptied_database) as bot:
        yield bot


@pytest.fixture
def ann(chat):
    return chat.add_user("Ann")


@pytest.fixture
def bob(chat):
    return chat.add_user("Bob")


@pytest.fixture
def ops(chat, ann, bob):
    return chat.add_channel("ops", members=[ann, bob])
