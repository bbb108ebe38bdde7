"""Many reminders, each for its own channel, due at the same moment."""

import time
from collections import defaultdict
from math import ceil
from statistics import median

from tests.benchmarks.support.figures import Figure
from tests.benchmarks.support.rig import (
    LATENCY,
    SQLITE,
    add_channels,
    databases,
    fresh,
    last_post,
    reminder,
    sleep_until,
    wait_posted,
)
from tests.benchmarks.support.stock import Stock
from tests.workspace.limits import PER_MINUTE


def set_off(bot, slack, count, loads_a_second=2000):
    """Store the reminders, start the bot, and return when they fall due."""
    channels = add_channels(slack, count)
    due = ceil(time.time() + 7 + count / loads_a_second)
    bot.load(reminder(channel, due) for channel in channels)
    process = bot.serve(slack)
    sleep_until(due)
    return channels, due, process


def drain_time(bot, slack, count, **options):
    channels, due, _ = set_off(bot, slack, count, **options)
    assert wait_posted(channels), "some reminders never came"
    return last_post(channels) - due


def share_of_rate(count, window):
    with fresh(latency=LATENCY) as (shell, slack):
        slack.limits = True
        channels, due, _ = set_off(shell, slack, count)
        sleep_until(due + window)
        # The limit is a sliding minute, so each minute's allowance can be spent as it begins.
        allowed = PER_MINUTE["chat.postMessage"] * ceil(window / 60)
        return 100 * sum(bool(channel.posts) for channel in channels) / allowed


def stock_time(database, count):
    with fresh(database, LATENCY) as (shell, slack), Stock(shell) as stock:
        return drain_time(stock, slack, count, loads_a_second=500)


def own_time(database, count):
    with fresh(database, LATENCY) as (shell, slack):
        return drain_time(shell, slack, count)


def run(quick):
    count, times = 500 if quick else 5000, defaultdict(list)
    # In turns, as the machine's speed drifts.
    for _ in range(1 if quick else 3):
        for database in databases():
            times["peer", database].append(stock_time(database, count))
            times[database].append(own_time(database, count))
        times["tenfold"].append(own_time(SQLITE, 10 * count))
    took = {name: median(each) for name, each in times.items()}
    for database in databases():
        peer = took["peer", database]
        yield Figure(
            f"Burst of {count:,}, last post, {database}", took[database], "s", most=peer / 2.5, peer=peer
        )
    yield Figure(f"Burst of {10 * count:,}, last post, SQLite", took["tenfold"], "s", most=12 * took[SQLITE])
    yield Figure("Share of Slack's rate limit used", share_of_rate(count, 4 if quick else 70), "%", least=90)
