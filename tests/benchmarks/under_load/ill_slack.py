"""Slack answers 503 for a few seconds, just as many direct reminders fall due. Its real limits hold."""

import time

from tests.benchmarks.support.figures import Figure
from tests.benchmarks.support.rig import LATENCY, fresh, reminder, sleep_until, wait_posted
from tests.benchmarks.support.stock import Stock
from tests.workspace import ServerError

OUTAGE = 3
METHODS = ["chat.postMessage", "conversations.open", "conversations.history"]


def outage(bot, slack, count):
    """Of the posts that get a 503, Slack has taken half. Gives the last post's lateness, and the wrong ones."""
    slack.limits = True
    people = [slack.team.add_user(f"person{number}") for number in range(count)]
    due = time.time() + 8
    bot.load(reminder(person, due) | {"owner": person.id} for person in people)
    bot.serve(slack)
    sleep_until(due - 0.1)
    for method in METHODS:
        slack.flaky(method, rate=1, faults=[ServerError(after=False), ServerError(after=True)])
    time.sleep(0.1 + OUTAGE)
    slack.heal()
    conversations = [person.dm for person in people]
    wait_posted(conversations, silence=65)
    time.sleep(3)  # for a second copy to show
    last = max(one.posts[0].posted_at for one in conversations if one.posts)
    return last - due, sum(len(one.posts) != 1 for one in conversations)


def run(quick):
    count = 50 if quick else 250
    with fresh(latency=LATENCY) as (shell, slack), Stock(shell) as stock:
        peer_last, peer_wrong = outage(stock, slack, count)
    with fresh(latency=LATENCY) as (shell, slack):
        last, wrong = outage(shell, slack, count)
    name = f"{OUTAGE} s of 503s, {count} direct reminders"
    yield Figure(f"{name}: the last", last, "s", most=30, peer=peer_last)
    yield Figure(f"{name}: lost or doubled", wrong, most=0, peer=peer_wrong)
