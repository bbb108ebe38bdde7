"""Reminders lost and doubled while processes are killed and Slack misbehaves."""

import time
from collections import Counter
from contextlib import suppress
from math import ceil

from sqlmodel import col, select

from scheduler.store.database import Database
from scheduler.store.tables import Delivery, Heartbeat
from tests.benchmarks.support.figures import Figure
from tests.benchmarks.support.rig import (
    POSTGRESQL,
    add_channels,
    databases,
    fresh,
    last_post,
    reminder,
    sleep_until,
    wait_posted,
)
from tests.benchmarks.support.stock import Stock
from tests.benchmarks.under_load.burst import LATENCY, set_off
from tests.waiting import until

FAULTY = 0.04


def posted(channels):
    return sum(bool(channel.messages) for channel in channels)


def wait_more(channels, more):
    # A bot that has lost the rest posts no more.
    goal = posted(channels) + more
    with suppress(AssertionError):
        until(lambda: posted(channels) >= goal, timeout=4)


def lost_and_doubled(channels, silence):
    wait_posted(channels, silence)
    time.sleep(4)  # a double would follow a check and a backoff
    return len(channels) - posted(channels), sum(len(channel.posts) > 1 for channel in channels)


def three_kills(bot, slack, count, **options):
    slack.flaky("chat.postMessage", FAULTY, seed=1)
    channels, _, process = set_off(bot, slack, count, **options)
    for _ in range(3):
        wait_more(channels, count // 10)
        process.kill()
        process.wait()
        process = bot.serve(slack)
    return lost_and_doubled(channels, silence=10)


def busiest(db):
    """The process that holds the most unposted reminders: killing an idle one would prove nothing."""
    held = select(Heartbeat.pid).where(Heartbeat.id == Delivery.node, col(Delivery.settled_at).is_(None))
    with db.read() as tx:
        return Counter(tx.exec(held)).most_common(1)[0][0]


def one_node_dies(shell, slack, count):
    slack.flaky("chat.postMessage", FAULTY, seed=1)
    nodes = {node.pid: node for node in (shell.serve(slack), shell.serve(slack))}
    db = Database(shell.env["WHENBOT_DATABASE_URL"])
    channels, due = add_channels(slack, count), ceil(time.time() + 5)
    shell.load(reminder(channel, due) for channel in channels)
    sleep_until(due)
    wait_more(channels, count // 10)
    # Left unreaped, its pid lives on, so the survivor must go by heartbeats as on another machine.
    nodes[busiest(db)].kill()
    killed = time.time()
    db.close()
    return *lost_and_doubled(channels, silence=40), last_post(channels) - killed


def run(quick):
    count = 200 if quick else 1000
    with fresh(latency=LATENCY) as (shell, slack), Stock(shell) as stock:
        peer = three_kills(stock, slack, count, loads_a_second=500)
    with fresh(latency=LATENCY) as (shell, slack):
        ours = three_kills(shell, slack, count)
    for what, value, theirs in zip(("Lost", "Doubled"), ours, peer, strict=True):
        yield Figure(f"{what} of {count:,}, three kills and 4% faults", value, most=0, peer=theirs)
    if POSTGRESQL in databases():
        with fresh(POSTGRESQL, LATENCY) as (shell, slack):
            lost, doubled, takeover = one_node_dies(shell, slack, count)
        yield Figure(f"Lost of {count:,}, one of two nodes killed", lost, most=0)
        yield Figure(f"Doubled of {count:,}, one of two nodes killed", doubled, most=0)
        yield Figure("Takeover, from the kill to the last post", takeover, "s", most=30)
