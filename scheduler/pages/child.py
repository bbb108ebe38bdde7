"""The process in which a page is read or compared. It limits itself, makes one call and ends."""

import pickle
import resource
import sys
from contextlib import suppress

from scheduler.model.errors import Failure

MEMORY_MB, CPU_SECONDS = 500, 20


def main() -> None:
    limits = {
        resource.RLIMIT_CORE: 0,
        resource.RLIMIT_CPU: CPU_SECONDS,
        resource.RLIMIT_AS: MEMORY_MB * 2**20,
    }
    for kind, limit in limits.items():
        with suppress(ValueError, OSError):  # a lower limit is in force, or the system has no such limit
            resource.setrlimit(kind, (limit, limit))
    call = pickle.load(sys.stdin.buffer)
    try:
        result = call()
    except Failure as failure:
        result = failure
    pickle.dump(result, sys.stdout.buffer)


if __name__ == "__main__":
    main()
