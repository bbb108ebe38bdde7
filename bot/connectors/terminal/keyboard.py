"""The lines that a person types, or that a pipe brings."""

import asyncio
import sys
import threading
from collections.abc import AsyncIterator
from contextlib import suppress


def lines() -> AsyncIterator[str]:
    return _prompted() if sys.stdin.isatty() and sys.stdout.isatty() else _piped()


async def _prompted() -> AsyncIterator[str]:
    from prompt_toolkit import PromptSession
    from prompt_toolkit.patch_stdout import patch_stdout

    session: PromptSession[str] = PromptSession("› ")
    with patch_stdout(raw=True), suppress(EOFError, KeyboardInterrupt):
        while True:
            yield await session.prompt_async()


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
