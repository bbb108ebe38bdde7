"""Fetching and reading that end with the run, whatever the page holds."""

import os
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, partial
from typing import TypeVar

from scheduler.model.principals import Owner
from scheduler.pages import fetch, processes
from scheduler.pages.content import Body
from scheduler.tasks.work import background
from scheduler.tasks.work.job import GLANCE, Job

T = TypeVar("T")

# Half of the processors stay free for other people's work.
_READINGS_OF_ONE_OWNER = max(1, (os.cpu_count() or 1) // 2)


def download(job: Job, address: str, may_visit: Callable[[str], bool]) -> Body:
    return _fetched(job, partial(fetch.page, address, job.setup.allow_hosts, may_visit))


def download_watched(job: Job, address: str, *, status_only: bool = False) -> Body:
    """With the headers that are listed for its owner. An agent chooses its own addresses, so it gets none."""
    headers = job.setup.headers_for(job.schedule.owner)
    allowed = job.setup.allow_hosts
    return _fetched(
        job, partial(fetch.page, address, allowed, private_headers=headers, status_only=status_only)
    )


def compute(job: Job, call: Callable[[], T]) -> T:
    """Make the call in a child process with limits. It must be one that can be pickled."""
    with _turn_to_read(job):
        return processes.call(call, job.stop_unless_it_may_wait)


def _fetched(job: Job, get: Callable[..., Body]) -> Body:
    seconds = min(fetch.SECONDS, job.seconds_left() + 1)
    return job.wait_for(background.start(partial(get, seconds=seconds)))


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
