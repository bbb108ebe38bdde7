"""Porch: a plain chat service that lives in memory, and a Whenbot that serves it.

It is unlike Slack on purpose, so a test that passes here shows that the conversation assumes nothing of Slack.
Its people have the verbs of those in `tests.workspace`, so `ask`, `approve` and `schedule` work with both.
"""

from tests.chat.bot import Bot
from tests.chat.connector import PorchConnector
from tests.chat.service import ABILITIES, Porch

__all__ = ["ABILITIES", "Bot", "Porch", "PorchConnector"]
