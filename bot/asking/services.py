"""What one process answers requests with."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from bot.boundary.connector import ChatService
from bot.boundary.notation import Notations
from bot.settings import work_setup
from bot.settings.environment import Settings
from scheduler.store.database import Database
from scheduler.tasks.work.setup import Setup


@dataclass(frozen=True)
class Services:
    db: Database
    settings: Settings
    chat: Mapping[str, ChatService]  # by name

    @cached_property
    def setup(self) -> Setup:
        return work_setup.setup(self.settings)

    @cached_property
    def notations(self) -> Notations:
        return {name: service.notation for name, service in self.chat.items()}
