"""Many reminders, each for its own channel, due at the same moment."""

import time
from math import ceil

from tests.benchmarks.figures import Figure
from tests.benchmarks.rig import (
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
from tests.benchmarks.stock import Stock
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


def run(quick):
    count = 500 if quick else 5000
    with fresh(latency=LATENCY) as (shell, slack), Stock(shell) as stock:
        peer = drain_time(stock, slack, count, loads_a_second=500)
    took = {}
    for database in databases():
        with fresh(database, LATENCY) as (shell, slack):
            took[database] = drain_time(shell, slack, count)
        yield Figure(
            f"Burst of {count:,}, last post, {database}", took[database], "s", most=peer / 2.5, peer=peer
        )
    if not quick:
        with fresh(latency=LATENCY) as (shell, slack):
            yield Figure(
                "Burst of 50,000, last post, SQLite",
                drain_time(shell, slack, 50_000),
                "s",
                most=12 * took[SQLITE],
            )
    yield Figure("Share of Slack's rate limit used", share_of_rate(count, 4 if quick else 70), "%", least=90)
