"""The terminal chat: the same conversation as anywhere, with numbered choices for buttons."""

import asyncio
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, replace
from datetime import datetime
from typing import TextIO

from rich.console import Console

from bot.boundary import commands, storable
from bot.boundary.commands import Command
from bot.boundary.connector import Intake, Outgoing
from bot.boundary.message import Button, Message
from bot.boundary.reply import Reply
from bot.boundary.request import Origin, Request
from bot.connectors.common import numbered
from bot.connectors.terminal import screen
from bot.connectors.terminal.service import SERVICE
from scheduler.delivery.outlet import Posted
from scheduler.model.errors import Refusal
from scheduler.model.principals import LOCAL_PERSON, Address
from scheduler.store import database

GREETING = "Whenbot is ready. Try “remind me in 1 minute to stretch”, or “help”. Ctrl-D leaves."
_WAIT_FOR_A_REPLY = 1.0  # seconds; a slow request must not hold up a reminder
_LEAVING = ("quit", "exit", "bye", "/quit", "/exit")
_SLASH_COMMAND = "/schedule"


@dataclass(frozen=True)
class _Choice:
    button: Button
    message: Message  # that offered it


class TerminalConnector:
    service = SERVICE
    pace = 0.0
    share: int | None = None

    def __init__(
        self,
        lines: AsyncIterator[str],
        clock: Callable[[], datetime],
        database_url: str,
        output: TextIO | None = None,
    ) -> None:
        """With no `output` it follows `sys.stdout`, which the prompt replaces while a line is typed."""
        self._lines, self._clock, self._database_url = lines, clock, database_url
        is_piped = not (output or sys.stdout).isatty()
        self._console = Console(file=output, markup=False, highlight=False, emoji=False, soft_wrap=is_piped)
        self.has_left = asyncio.Event()
        self.ran_out_of_lines = False
        # A message that arrives while a person types takes the next free numbers,
        # so that what they are about to pick stays what they saw.
        self._choices: dict[int, _Choice] = {}
        self._proposals: set[str] = set()  # those whose cards this chat has shown
        self._owes_no_reply = asyncio.Event()
        self._owes_no_reply.set()

    @asynccontextmanager
    async def listen(self, intake: Intake) -> AsyncIterator[None]:
        talking = asyncio.create_task(self._talk(intake))
        talking.add_done_callback(lambda _: self.has_left.set())
        try:
            yield
        finally:
            talking.cancel()
            with suppress(asyncio.CancelledError):
                await talking

    async def trouble(self) -> str | None:
        return None

    def draw(self, key: str, message: Message) -> Message:
        return message

    async def send(self, outgoing: Outgoing, message: Message) -> Posted:
        # A post that a request has caused goes below its reply, or the reply would take its numbers away.
        with suppress(TimeoutError):
            await asyncio.wait_for(self._owes_no_reply.wait(), _WAIT_FOR_A_REPLY)
        self._print(message)
        return Posted(LOCAL_PERSON.id, outgoing.key, None)

    async def edit(self, outgoing: Outgoing, message: Message) -> Posted:
        raise NotImplementedError("a terminal has no edits")

    async def find(self, outgoing: Outgoing, since: datetime) -> Posted | None:
        return None

    async def show(self, request: Request, replies: list[Reply]) -> None:
        if any(reply.message and numbered.buttons(reply.message) for reply in replies):
            self._choices.clear()
        for reply in replies:
            if reply.message:
                self._print(reply.message)

    async def _talk(self, intake: Intake) -> None:
        self._console.print(GREETING, style="dim")
        await self._answer(intake, self._request(intake, command=commands.ShowUnfinished()))
        async for typed in self._lines:
            line = typed.strip().lstrip("\ufeff")
            if line.lower() in _LEAVING:
                return
            try:
                storable.check(line, "That line")
                if line:
                    await self._answer(intake, self._understand(intake, line))
            except Refusal as refusal:
                self._print(Message(text=str(refusal)))
            except database.FAULTS as fault:
                self._print(Message(text=database.explain(self._database_url, fault)))
        self.ran_out_of_lines = True

    async def _answer(self, intake: Intake, request: Request) -> None:
        self._owes_no_reply.clear()
        try:
            await self.show(request, await intake.answer_now(request))
        finally:
            self._owes_no_reply.set()
        await intake.flush()

    def _understand(self, intake: Intake, line: str) -> Request:
        choice = self._picked(line)
        if choice is None:
            return self._request(intake, line)
        if choice.button.asks:
            # The answer may itself be a number.
            self._choices.clear()
            return self._request(
                intake, command=commands.AskFirst(question=choice.button.asks, then=choice.button.command)
            )
        if not choice.message.items:
            self._choices = {
                n: other for n, other in self._choices.items() if other.message is not choice.message
            }
        return self._request(intake, command=choice.button.command)

    def _picked(self, line: str) -> _Choice | None:
        for number, choice in reversed(self._choices.items()):
            if numbered.number_in(line) == number or numbered.is_label(line, choice.button):
                return choice
        return None

    def _request(self, intake: Intake, line: str = "", command: Command | None = None) -> Request:
        is_slash_command = line.split(" ")[0] == _SLASH_COMMAND
        return Request(
            sender=LOCAL_PERSON,
            address=Address(LOCAL_PERSON),
            said_at=self._clock(),
            text=line.removeprefix(_SLASH_COMMAND) if is_slash_command else line,
            is_slash_command=is_slash_command,
            command=command,
            origin=Origin(view="screen"),
            session=intake.node_id,
            on_screen=frozenset(self._proposals),
        )

    def _print(self, message: Message) -> None:
        for button in message.buttons:
            if isinstance(button.command, commands.OnProposal):
                self._proposals.add(button.command.proposal)
        kept = (one for one in message.buttons if not numbered.is_for_answer(one))
        message = replace(message, buttons=tuple(kept))
        first = max(self._choices, default=0) + 1
        for number, button in enumerate(numbered.buttons(message), first):
            self._choices[number] = _Choice(button, message)
        for line in screen.with_choices(message, first):
            if line.is_markdown and self._console.is_terminal:
                from rich.markdown import Markdown

                self._console.print(Markdown(line.text, hyperlinks=False), soft_wrap=False)
            else:
                self._console.print(line.text, style=line.style)
        self._console.print()
