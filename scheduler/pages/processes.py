"""The child processes in which pages are read. Starting one costs more than reading a page, so they are reused.

An HTML parser takes quadratic time and memory on some input and cannot be interrupted, hence a process.
"""

import logging
import os
import socket
import subprocess
import sys
import threading
from collections.abc import Callable
from multiprocessing.connection import Connection
from typing import TypeVar, cast

from scheduler.model.errors import Failure
from scheduler.pages import child

log = logging.getLogger(__name__)
T = TypeVar("T")

_GLANCE, _IDLE_SECONDS = 0.1, 20.0


class _Reader:
    def __init__(self) -> None:
        ours, theirs = socket.socketpair()
        with theirs:
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-m", child.__name__],
                stdin=theirs.fileno(),
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                env={"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))},
                start_new_session=True,
            )
        self.line = Connection(ours.detach())

    def is_alive(self) -> bool:
        return self._process.poll() is None

    def end(self) -> None:
        self._process.kill()
        self._process.wait()
        self.line.close()


_idle: dict[_Reader, threading.Timer] = {}
_lock = threading.Lock()


def call(function: Callable[[], T], while_waiting: Callable[[], None]) -> T:
    """The function must be one that can be pickled. `while_waiting` gives up by raising, which ends the process."""
    reader = _take()
    try:
        reader.line.send(function)
        while not reader.line.poll(_GLANCE):
            while_waiting()
        result = reader.line.recv()
    except (EOFError, OSError):
        reader.end()
        log.warning("the process that read a page ended early")
        raise Failure(
            f"The page cannot be read within {child.CPU_SECONDS} seconds and {child.MEMORY_MB} MB of memory."
        ) from None
    except BaseException:
        reader.end()
        raise
    _put_back(reader)
    if isinstance(result, Failure):
        raise result
    return cast(T, result)


def end_idle() -> None:
    for reader in list(_idle):
        _retire(reader)


def _take() -> _Reader:
    with _lock:
        while _idle:
            reader, timer = _idle.popitem()
            timer.cancel()
            if reader.is_alive():
                return reader
            reader.end()
    return _Reader()


def _put_back(reader: _Reader) -> None:
    timer = threading.Timer(_IDLE_SECONDS, _retire, [reader])
    timer.daemon = True
    with _lock:
        _idle[reader] = timer
    timer.start()


def _retire(reader: _Reader) -> None:
    with _lock:
        timer = _idle.pop(reader, None)
    if timer:
        timer.cancel()
        reader.end()
