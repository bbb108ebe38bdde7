"""From a request to its proposal, and from a due time to its post."""

import random
import time
from statistics import median

from tests.benchmarks.support.figures import Figure
from tests.benchmarks.support.rig import (
    add_channels,
    databases,
    fresh,
    lateness_of,
    reminder,
    seconds,
    sleep_until,
)
from tests.benchmarks.support.terminal import chat
from tests.harness import ask

TASKS = [
    "stretch",
    "send the invoice",
    "call Sam",
    "water the plants",
    "review the budget",
    "renew the lease",
]
TIMES = [
    "in {minute} minutes",
    "tomorrow at {hour}:{minute}pm",
    "on March {day} at {hour}pm",
    "in {day} days at {hour}pm",
    "every weekday at {hour}:{minute}pm",
    "every Tuesday and Thursday at {hour}pm Berlin time",
    "every other Friday at {hour}:{minute}pm",
    "on the last Friday of every month at {hour}pm",
    "every {minute} minutes from 9am to 5pm on weekdays",
]
ZONES = ["America/New_York", "Europe/Berlin", "Asia/Kolkata", "Australia/Sydney", "America/Los_Angeles"]


def sentences(count):
    chance = random.Random(1)
    for _ in range(count):
        hour, minute, day = chance.randint(1, 11), chance.randint(10, 59), chance.randint(2, 28)
        when, task = chance.choice(TIMES).format(hour=hour, minute=minute, day=day), chance.choice(TASKS)
        yield chance.choice([f"remind me {when} to {task}", f"remind me to {task} {when}"])


def answer_time(person, text, wanted):
    """Milliseconds between the two messages, by Slack's own clock."""
    answer = ask(person, text, wanted)
    said = next(message for message in reversed(person.dm.messages) if not message.from_app)
    return (answer.posted_at - said.posted_at) * 1000


def proposal_time(slack, count):
    people = [slack.team.add_user(f"person{number}", zone) for number, zone in enumerate(ZONES)]
    slack.wait_connected()
    return median(
        answer_time(people[n % len(people)], text, "Approve") for n, text in enumerate(sentences(count))
    )


def lateness(shell, slack, count, gap):
    """Milliseconds, sorted, for reminders that fall due `gap` seconds apart."""
    first = time.time() + 4
    due = {channel: first + number * gap for number, channel in enumerate(add_channels(slack, count))}
    shell.load(reminder(*pair) for pair in due.items())
    sleep_until(first)
    return sorted(late * 1000 for late in lateness_of(due))


def run(quick):
    count = 20 if quick else 150
    for database in databases():
        for transport, socket in (("Socket Mode", True), ("HTTP", False)):
            with fresh(database) as (shell, slack):
                shell.serve(slack, socket=socket)
                name = f"Request to proposal, {transport}, {database}"
                yield Figure(name, proposal_time(slack, count), "ms", most=50)
                if socket:
                    late = lateness(shell, slack, count // 7, gap=0.23)
                    yield Figure(f"Lateness of a reminder, median, {database}", median(late), "ms", most=250)
                    yield Figure(f"Lateness of a reminder, worst, {database}", late[-1], "ms", most=250)
    with fresh() as (shell, _), chat(shell) as say:
        took = median(seconds(say, text, "] Approve") for text in sentences(count))
        yield Figure("Request to proposal, terminal", took * 1000, "ms", most=50)
