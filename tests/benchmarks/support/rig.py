"""What benchmarks share: a fresh database and Slack, things to store, and ways to wait."""

import gc
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager
from datetime import UTC, datetime, timedelta

from bot.connectors.slack.manifest import manifest
from tests.databases import postgres
from tests.shell import Shell
from tests.workspace import Slack

SQLITE, POSTGRESQL = "SQLite", "PostgreSQL"
# Seconds that Slack takes to answer a call.
LATENCY = 0.02


def databases():
    if postgres.installed():
        return [SQLITE, POSTGRESQL]
    print("PostgreSQL is not installed, so its figures are left out.", file=sys.stderr)
    return [SQLITE]


@contextmanager
def fresh(database=SQLITE, latency=0):
    gc.collect()
    with ExitStack() as stack:
        if database == SQLITE:
            url = f"sqlite:///{stack.enter_context(tempfile.TemporaryDirectory())}/whenbot.db"
        else:
            url = stack.enter_context(postgres.Server(durable=True)).new_database()
        slack = stack.enter_context(Slack(manifest(None)))
        slack.echo, slack.latency = False, latency
        yield stack.enter_context(Shell(url)), slack
        assert not slack.violations, slack.violations[0]


def seconds(function, *args, **options):
    began = time.perf_counter()
    function(*args, **options)
    return time.perf_counter() - began


def add_channels(slack, count, members=()):
    first = len(slack.team.channels)
    return [slack.team.add_channel(f"c{first + number}", members) for number in range(count)]


def reminder(channel, due):
    return {"at": datetime.fromtimestamp(due, UTC).isoformat(), "to": channel.id, "task": "stand up"}


def stored(numbers):
    """A mix of one-time, cron and worded schedules of 2,000 people. None is due within two hours."""
    now = datetime.now(UTC)
    days = ["day", "weekday", "Monday", "Tuesday and Thursday", "other Friday"]
    for n in numbers:
        hour, minute = (now.hour + 3 + n % 19) % 24, n % 59
        timing = [
            {"at": (now + timedelta(days=1, seconds=n * 31)).isoformat()},
            {"cron": f"{minute} {hour} * * {n % 7}"},
            {"when": f"every {days[n % 5]} at {hour % 12 or 12}:{minute:02}{'am' if hour < 12 else 'pm'}"},
        ][n % 3]
        who = {"owner": f"U9{n % 2000:09}", "to": f"C9{n % 4999:09}"}
        yield timing | who | {"tz": "UTC", "task": f"check on order {n}"}


def fill(shell, count, at_a_time=100_000):
    for first in range(0, count, at_a_time):
        shell.load(stored(range(first, min(count, first + at_a_time))))


def sleep_until(due):
    assert time.time() < due, f"setting up ran {time.time() - due:.1f} s past the due time"
    time.sleep(max(0, due - time.time()))


def wait_posted(channels, silence=20, timeout=300):
    """Until every channel has a post, or no more come. Cheap, so as not to slow Slack down."""
    waiting, calls = list(channels), channels[0].slack.calls
    began = heard = time.time()
    while waiting and time.time() < min(heard + silence, began + timeout):
        before = len(calls)
        time.sleep(0.1)
        heard = time.time() if len(calls) > before else heard
        while waiting and waiting[-1].messages:
            waiting.pop()
    return not waiting


def last_post(channels):
    return max(channel.messages[0].posted_at for channel in channels if channel.messages)


def lateness_of(due, silence=20):
    """Seconds, for a reminder in each channel."""
    assert wait_posted(list(due), silence), "some reminders never came"
    return [channel.posts[0].posted_at - at for channel, at in due.items()]
