"""A crowd asks at once while reminders fall due, with PostgreSQL as far away as a managed one is."""

import gc
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from statistics import median

from bot.connectors.slack.manifest import manifest
from tests.benchmarks.requests import ZONES, sentences
from tests.benchmarks.support.figures import Figure
from tests.benchmarks.support.rig import LATENCY, add_channels, lateness_of, reminder, sleep_until
from tests.benchmarks.support.stock import Stock
from tests.databases import distance, pgbouncer, postgres
from tests.shell import Shell
from tests.workspace import Slack

# Seconds from storing the reminders to the first of them, in which the nodes start.
SETTING_UP = 12
REMINDERS = 30


@contextmanager
def far(round_trip, *, pooled=False):
    """Gives a near shell for setting up, the URL that the bot is to use, and Slack."""
    gc.collect()
    with ExitStack() as stack:
        url = through = stack.enter_context(postgres.Server(durable=True)).migrated_database()
        if pooled:
            through = stack.enter_context(pgbouncer.in_front_of(url))
        through = stack.enter_context(distance.away(through, round_trip))
        slack = stack.enter_context(Slack(manifest(None)))
        slack.echo, slack.latency = False, LATENCY
        yield stack.enter_context(Shell(url)), through, slack
        assert not slack.violations, slack.violations[0]


def spread_reminders(bot, slack, seconds):
    first = time.time() + SETTING_UP
    channels = add_channels(slack, REMINDERS)
    due = {channel: first + number * seconds / REMINDERS for number, channel in enumerate(channels)}
    bot.load(reminder(*pair) for pair in due.items())
    return due


def crowd(slack, count, first, seconds):
    """Seconds from each person's message to their card."""
    people = [slack.team.add_user(f"person{n}", ZONES[n % len(ZONES)]) for n in range(count)]
    with ThreadPoolExecutor(count) as pool:
        for number, (person, text) in enumerate(zip(people, sentences(count), strict=True)):
            time.sleep(max(0, first + number * seconds / count - time.time()))
            pool.submit(person.say, text)
    cards = [person.wait_for("Approve", timeout=120) for person in people]
    return [card.posted_at - card.channel.messages[0].posted_at for card in cards]


def under_a_crowd(round_trip, people, seconds, *, pooled=False, nodes=1):
    with far(round_trip, pooled=pooled) as (shell, url, slack):
        due = spread_reminders(shell, slack, seconds)
        processes = [shell.serve(slack, WHENBOT_DATABASE_URL=url) for _ in range(nodes)]
        slack.wait_connected(nodes)
        sleep_until(first := min(due.values()))
        cards = crowd(slack, people, first, seconds)
        late = lateness_of(due)
        assert [len(channel.posts) for channel in due] == [1] * REMINDERS
        taken_for_dead = sum(process.output().count("is taken for dead") for process in processes)
        return sum(not ack.ok for ack in slack.acks), median(cards), max(late), taken_for_dead


def stock_lateness(round_trip, seconds):
    """The stock bot takes no requests, so it has only the reminders to see to."""
    with far(round_trip) as (shell, url, slack), Stock(shell) as stock:
        due = spread_reminders(stock, slack, seconds)
        stock.env = stock.env | {"WHENBOT_DATABASE_URL": url}
        stock.serve(slack)
        sleep_until(min(due.values()))
        return max(lateness_of(due))


def figures(name, measured, card_limit, late_limit, peer=None):
    missed, card, late, _ = measured
    yield Figure(f"{name}: acks missed", missed, most=0)
    yield Figure(f"{name}: median card", card, "s", most=card_limit)
    yield Figure(f"{name}: latest reminder", late, "s", most=late_limit, peer=peer)


def run(quick):
    if not postgres.installed():
        print("PostgreSQL is not installed, so its figures are left out.", file=sys.stderr)
        return
    people, seconds = (30, 2) if quick else (150, 10)
    measured = under_a_crowd(0.005, people, seconds)
    yield from figures(
        f"5 ms away, {people} people in {seconds} s", measured, 0.5, 0.5, stock_lateness(0.005, seconds)
    )
    yield from figures(
        "20 ms away, 30 people in 3 s", under_a_crowd(0.02, 30, 3), None, 1, stock_lateness(0.02, 3)
    )
    measured = under_a_crowd(0.005, people, seconds, pooled=bool(pgbouncer.installed()), nodes=2)
    name = "5 ms away, two nodes" + " and PgBouncer" * bool(pgbouncer.installed())
    yield from figures(name, measured, 0.5, 0.5)
    yield Figure(f"{name}: live nodes taken for dead", measured[-1], most=0)
