"""Fetching and reading that end with the run, whatever the page holds.

An HTML parser takes quadratic time and memory on some input and cannot be interrupted, hence the child process.
"""

import logging
import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, partial
from typing import TypeVar, cast

from scheduler.model.errors import Failure
from scheduler.model.principals import Owner
from scheduler.pages import child, fetch
from scheduler.pages.content import Body
from scheduler.tasks.work import background
from scheduler.tasks.work.job import GLANCE, Job

log = logging.getLogger(__name__)
T = TypeVar("T")

# Half of the processors stay free for other people's work.
_READINGS_OF_ONE_OWNER = max(1, (os.cpu_count() or 1) // 2)


def download(job: Job, address: str, may_visit: Callable[[str], bool] = lambda host: True) -> Body:
    seconds = min(fetch.SECONDS, job.seconds_left() + 1)
    get = partial(fetch.page, address, job.setup.allow_hosts, may_visit, seconds=seconds)
    return job.wait_for(background.start(get))


def compute(job: Job, call: Callable[[], T]) -> T:
    """Make the call in a child process with limits. It must be one that can be pickled."""
    command = [sys.executable, "-P", "-m", child.__name__]
    env = {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))}
    pipe = subprocess.PIPE
    with _turn_to_read(job):
        process = subprocess.Popen(
            command, stdin=pipe, stdout=pipe, stderr=pipe, env=env, start_new_session=True
        )
        try:
            output, errors = job.wait_for(background.start(partial(process.communicate, pickle.dumps(call))))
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


@contextmanager
def _turn_to_read(job: Job) -> Iterator[None]:
    turns = _turns_of(job.schedule.owner)
    while not turns.acquire(timeout=GLANCE):
        job.stop_unless_it_may_wait()
    try:
        yield
    finally:
        turns.release()


@cache
def _turns_of(owner: Owner) -> threading.Semaphore:
    return threading.Semaphore(_READINGS_OF_ONE_OWNER)
