"""From a call to a secret address to its answer, and to its post."""

import time
from concurrent.futures import ThreadPoolExecutor
from statistics import median

from tests.benchmarks.support.figures import Figure
from tests.benchmarks.support.rig import add_channels, databases, fresh, lateness_of, seconds
from tests.bot.http.calling import PUBLIC, add_hooks, send

PAYLOAD = '{"status": "passed", "branch": "main", "log": "%s"}' % ("x" * 5000)


def one_by_one(port, channels):
    """The median milliseconds until the answer, and until the post."""
    answered, called = [], {}
    for channel in channels:
        called[channel] = time.time()
        answered.append(seconds(send, port, channel.id, PAYLOAD))
        time.sleep(0.05)
    return median(answered) * 1000, median(lateness_of(called)) * 1000


def per_second(port, channels):
    with ThreadPoolExecutor(8) as senders:
        began = time.perf_counter()
        statuses = set(senders.map(lambda channel: send(port, channel.id, PAYLOAD).status, channels))
        took = time.perf_counter() - began
    assert statuses == {200}
    return len(channels) / took


def run(quick):
    single, together = (20, 100) if quick else (100, 1000)
    for database in databases():
        with fresh(database) as (shell, slack):
            channels = add_channels(slack, single + together)
            add_hooks(shell, channels)
            port = shell.serve(slack, **PUBLIC).port
            answer, post = one_by_one(port, channels[:single])
            yield Figure(f"Webhook call to its answer, {database}", answer, "ms", most=50)
            yield Figure(f"Webhook call to its post, {database}", post, "ms", most=250)
            yield Figure(f"Webhook calls stored a second, {database}", per_second(port, channels[single:]))
