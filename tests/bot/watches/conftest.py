from datetime import timedelta

import pytest

from tests.chat import Bot
from tests.chat.fixtures import *  # noqa: F403
from tests.loopback import Site


@pytest.fixture
def site(bot):
    with Site() as site:
        yield site


@pytest.fixture
def bot(chat, emptied_database):
    with Bot(chat, emptied_database, whenbot_allow_hosts="127.0.0.1") as bot:
        yield bot


@pytest.fixture
def check(bot, site, ann):
    """Serve a page and let an hour pass. Gives the new posts in Ann's direct messages, or in a channel."""

    def check(page, where=None):
        room = where or ann.dm
        site.pages["/"], count = page, len(room.posts)
        bot.live_until(bot.chat.now + timedelta(hours=1))
        return [post.shown for post in room.posts[count:]]

    return check
