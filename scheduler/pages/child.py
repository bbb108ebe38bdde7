"""A process in which pages are read and compared. It limits itself, and makes calls until its parent is gone."""

import math
import os
import resource
import sys
import time
from contextlib import suppress
from multiprocessing.connection import Connection

from scheduler.model.errors import Failure

MEMORY_MB, CPU_SECONDS = 500, 20
# So that reminders are on time while many pages are read.
_NICENESS = 5


def main() -> None:
    os.nice(_NICENESS)
    _limit(resource.RLIMIT_CORE, 0)
    _limit(resource.RLIMIT_AS, MEMORY_MB * 2**20)
    parent = Connection(sys.stdin.fileno())
    while True:
        try:
            call = parent.recv()
        except EOFError:
            return
        _limit(resource.RLIMIT_CPU, math.ceil(time.process_time()) + CPU_SECONDS)
        try:
            parent.send(call())
        except Failure as failure:
            parent.send(failure)


def _limit(kind: int, limit: int) -> None:
    with suppress(ValueError, OSError):  # a lower limit is in force, or the system has no such limit
        resource.setrlimit(kind, (limit, resource.getrlimit(kind)[1]))


if __name__ == "__main__":
    main()
