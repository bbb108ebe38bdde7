import asyncio
import io
from contextlib import asynccontextmanager

from bot.connectors.terminal.connector import TerminalConnector
from bot.connectors.terminal.service import SERVICE
from scheduler.model.principals import LOCAL_PERSON
from tests.contract.drivers.base import Driver, Seen


class TerminalDriver(Driver):
    service = SERVICE
    person = LOCAL_PERSON
    markup = ("[bold]loud[/bold]", "[link=https://example.com]here[/link]", ":bell:")
    obeys_control_characters = True

    def __init__(self):
        self._screen, self._lines = io.StringIO(), asyncio.Queue()

    @asynccontextmanager
    async def connector(self, db, settings):
        self._loop = asyncio.get_running_loop()
        yield TerminalConnector(self._keyboard(), db.clock, settings.whenbot_database_url, self._screen)

    def type(self, text, channel=None, thread=None):
        self._loop.call_soon_threadsafe(self._lines.put_nowait, text)

    def pick(self, label, typing=None):
        self.wait_for(f"] {label}")
        self.type(label)
        if typing:
            self.type(typing)

    def seen(self, place=None, by=None):
        _greeting, _, messages = self._screen.getvalue().partition("\n")
        return [Seen(text) for text in messages.split("\n\n") if text]

    async def _keyboard(self):
        while True:
            yield await self._lines.get()
