"""The terminal chat: the same conversation as in Slack, with numbered choices for buttons."""

import asyncio
import sys
import threading
from collections.abc import AsyncIterator
from contextlib import suppress

from rich.console import Console
from sqlmodel import col, select

from bot import conversation, storable
from bot.boundary.message import Button, Message
from bot.commands import Command
from bot.connectors.terminal import screen
from bot.conversation import Incoming, Services, legacy, overview
from bot.conversation.legacy import TERMINAL
from bot.views.notices import message_of
from scheduler.cluster.node import Node
from scheduler.delivery.outlet import ClaimedDelivery, Posted
from scheduler.model.definition import ANYWHERE
from scheduler.model.errors import Refusal
from scheduler.store.database import FAULTS, explain
from scheduler.store.tables import Run

GREETING = "Whenbot is ready. Try “remind me in 1 minute to stretch”, or “help”. Ctrl-D leaves."


class Terminal:
    venue = TERMINAL
    pace = 0.0

    def __init__(self) -> None:
        self._console = Console(markup=False, highlight=False, emoji=False, soft_wrap=not sys.stdout.isatty())
        # Each choice with the message that offered it. A message that arrives while a person types
        # takes the next free numbers, so that what they are about to pick stays what they saw.
        self._choices: dict[int, tuple[Message, Button]] = {}
        self._asking: Button | None = None
        self._proposals: set[str] = set()  # those whose cards this chat has shown

    def draw(self, delivery: ClaimedDelivery) -> Message:
        return message_of(delivery.notice)

    async def send(self, delivery: ClaimedDelivery, message: Message) -> Posted:
        self._show(message)
        return Posted(TERMINAL, delivery.key, None)

    async def find(self, delivery: ClaimedDelivery) -> Posted | None:
        return None

    async def chat(self, services: Services, node: Node, stop: asyncio.Event) -> None:
        talking = asyncio.create_task(self._talk(services, node))
        stopping = asyncio.create_task(stop.wait())
        await asyncio.wait([talking, stopping], return_when=asyncio.FIRST_COMPLETED)
        stopping.cancel()
        talking.cancel()
        with suppress(asyncio.CancelledError):
            await talking

    async def _talk(self, services: Services, node: Node) -> None:
        self._console.print(GREETING, style="dim")
        for message in conversation.consider(services, _incoming(services, ""), overview.unfinished):
            self._show(legacy.with_spans(message, TERMINAL, services.notations))
        await node.flush()
        async for typed in _prompted() if sys.stdin.isatty() and sys.stdout.isatty() else _piped():
            line = typed.strip().lstrip("\ufeff")
            if line.lower() in ("quit", "exit", "bye", "/quit", "/exit"):
                return
            try:
                await self._answer(services, node, line)
            except Refusal as refusal:
                self._show(Message(text=str(refusal)))
            except FAULTS as fault:
                self._show(Message(text=explain(services.settings.whenbot_database_url, fault)))
        # A script that ends with "run it now" should see a quick result.
        for _ in range(60):
            with services.db.read() as tx:
                busy = select(Run.id).where(
                    col(Run.status).in_(("pending", "running")), Run.venue == ANYWHERE
                )
                if not tx.exec(busy.limit(1)).first():
                    return
            await asyncio.sleep(0.05)

    async def _answer(self, services: Services, node: Node, line: str) -> None:
        storable.check(line, "That line")
        if line and (incoming := self._understand(services, line)):
            for reply in await asyncio.to_thread(conversation.handle, services, incoming):
                message = legacy.with_spans(reply.message, TERMINAL, services.notations)
                if screen.buttons(message):
                    self._choices.clear()
                self._asking = reply.prompt
                self._show(message.but(buttons=()) if reply.prompt else message)
            await node.flush()

    def _understand(self, services: Services, line: str) -> Incoming | None:
        if button := self._asking:
            self._asking = None
            return _incoming(services, "", Command(button.command, button.args | {"text": line}))
        for number, (message, button) in reversed(self._choices.items()):
            if line.lower().rstrip(".)") in (str(number), button.label.lower().rstrip("…")):
                if button.asks:
                    self._asking = button
                    self._console.print(screen.safe(button.asks))
                    return None
                if not message.items:
                    self._choices = {n: pair for n, pair in self._choices.items() if pair[0] is not message}
                return _incoming(services, "", Command(button.command, button.args))
        return _incoming(services, line).model_copy(update={"on_screen": frozenset(self._proposals)})

    def _show(self, message: Message) -> None:
        if message == Message():
            return
        self._proposals.update(one.args["proposal"] for one in message.buttons if "proposal" in one.args)
        # Here an answer is simply typed, and may itself be a number.
        message = message.but(
            buttons=tuple(one for one in message.buttons if one.label.rstrip("…") != "Answer")
        )
        first = max(self._choices, default=0) + 1
        self._choices |= {first + n: (message, button) for n, button in enumerate(screen.buttons(message))}
        for style, text in screen.lines(message, first):
            if style == "markdown" and self._console.is_terminal:
                from rich.markdown import Markdown

                self._console.print(Markdown(text, hyperlinks=False), soft_wrap=False)
            else:
                self._console.print(text, style=style.removeprefix("markdown"))
        self._console.print()


def _incoming(services: Services, line: str, command: Command | None = None) -> Incoming:
    slash = line.split(" ")[0] == "/schedule"
    return Incoming(
        workspace=TERMINAL,
        person=TERMINAL,
        channel=TERMINAL,
        said_at=services.db.clock(),
        text=line.removeprefix("/schedule") if slash else line,
        slash=slash,
        command=command,
    )


async def _prompted() -> AsyncIterator[str]:
    from prompt_toolkit import PromptSession
    from prompt_toolkit.patch_stdout import patch_stdout

    session: PromptSession[str] = PromptSession("› ")
    with patch_stdout(raw=True), suppress(EOFError, KeyboardInterrupt):
        while True:
            yield await session.prompt_async()


async def _piped() -> AsyncIterator[str]:
    loop = asyncio.get_running_loop()
    lines: asyncio.Queue[str] = asyncio.Queue()

    def read() -> None:
        # A file of its own, as Python cannot exit while a thread holds the lock of sys.stdin.
        with (
            open(sys.stdin.fileno(), encoding="utf-8", errors="surrogateescape", closefd=False) as source,
            suppress(RuntimeError),
        ):
            for line in source:
                loop.call_soon_threadsafe(lines.put_nowait, line)
            loop.call_soon_threadsafe(lines.put_nowait, "")

    threading.Thread(target=read, daemon=True).start()
    while line := await lines.get():
        yield line
