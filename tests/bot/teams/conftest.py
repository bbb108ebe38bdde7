from tests.chat.fixtures import *  # noqa: F403
