"""The lines that a person types, or that a pipe brings."""

import asyncio
import sys
import termios
import threading
import tty
from collections.abc import AsyncIterator, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress


def lines() -> AsyncIterator[str]:
    return _prompted() if sys.stdin.isatty() and sys.stdout.isatty() else _piped()


async def _prompted() -> AsyncIterator[str]:
    from prompt_toolkit import PromptSession
    from prompt_toolkit.input.vt100 import Vt100Input
    from prompt_toolkit.patch_stdout import patch_stdout

    class Keys(Vt100Input):
        def cooked_mode(self) -> AbstractContextManager[None]:
            """The prompt asks for line mode while a message prints above it."""
            return nullcontext()

    session: PromptSession[str] = PromptSession("› ", input=Keys(sys.stdin))
    with _key_by_key(), patch_stdout(raw=True), suppress(EOFError, KeyboardInterrupt):
        while True:
            yield await session.prompt_async()


@contextmanager
def _key_by_key() -> Iterator[None]:
    """Between prompts too. In line mode the system itself takes a Backspace or Ctrl-D, and the prompt misses it."""
    before = termios.tcgetattr(sys.stdin)
    tty.setcbreak(sys.stdin, termios.TCSANOW)
    try:
        yield
    finally:
        with suppress(termios.error):  # the window was closed
            termios.tcsetattr(sys.stdin, termios.TCSANOW, before)


async def _piped() -> AsyncIterator[str]:
    loop = asyncio.get_running_loop()
    typed: asyncio.Queue[str] = asyncio.Queue()

    def read() -> None:
        # A file of its own, as Python cannot exit while a thread holds the lock of sys.stdin.
        with (
            open(sys.stdin.fileno(), encoding="utf-8", errors="surrogateescape", closefd=False) as source,
            suppress(RuntimeError),  # the loop has closed
        ):
            for line in source:
                loop.call_soon_threadsafe(typed.put_nowait, line)
            loop.call_soon_threadsafe(typed.put_nowait, "")

    threading.Thread(target=read, daemon=True).start()
    while line := await typed.get():
        yield line
