"""Fetching and reading that end with the run, whatever the page holds.

An HTML parser takes quadratic time and memory on some input and cannot be interrupted, hence the child process.
"""

import logging
import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from functools import partial
from typing import TypeVar, cast

from scheduler.model.errors import Failure
from scheduler.pages import child, fetch
from scheduler.pages.content import Body
from scheduler.tasks.work.job import Job

log = logging.getLogger(__name__)
T = TypeVar("T")


def download(job: Job, address: str, may_visit: Callable[[str], bool] = lambda host: True) -> Body:
    seconds = min(fetch.SECONDS, job.seconds_left() + 1)
    return _await(job, partial(fetch.page, address, job.setup.allow_hosts, may_visit, seconds=seconds))


def compute(job: Job, call: Callable[[], T]) -> T:
    """Make the call in a child process with limits. It must be one that can be pickled."""
    command = [sys.executable, "-P", "-m", child.__name__]
    env = {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))}
    pipe = subprocess.PIPE
    process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, env=env, start_new_session=True)
    try:
        output, errors = _await(job, partial(process.communicate, pickle.dumps(call)))
    finally:
        process.kill()
        process.wait()
    if process.returncode != 0:
        last_line = errors.decode(errors="replace").strip().rpartition("\n")[2]
        log.warning("reading a page ended with status %s %s", process.returncode, last_line.partition(":")[0])
        raise Failure(
            f"The page cannot be read within {child.CPU_SECONDS} seconds and {child.MEMORY_MB} MB of memory."
        )
    result = pickle.loads(output)
    if isinstance(result, Failure):
        raise result
    return cast(T, result)


def _await(job: Job, call: Callable[[], T]) -> T:
    """Make a call that blocks on another thread, while this one looks out for a cancel or the timeout."""
    outcome: Future[T] = Future()

    def attempt() -> None:
        try:
            outcome.set_result(call())
        except Exception as error:
            outcome.set_exception(error)

    threading.Thread(target=attempt, daemon=True).start()
    while not wait([outcome], min(0.3, job.seconds_left())).done:
        job.stop_if_over()
    return outcome.result()
