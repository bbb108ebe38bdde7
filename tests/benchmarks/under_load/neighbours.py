"""How late other people's reminders are while one person is noisy, with Slack's real limits."""

import time
from concurrent.futures import ThreadPoolExecutor

from tests.benchmarks.support.figures import Figure
from tests.benchmarks.support.rig import LATENCY, add_channels, fresh, reminder, sleep_until
from tests.benchmarks.support.stock import Stock

SETTING_UP, BYSTANDERS, GAP = 10, 12, 0.5
COSTLY = [
    "remind me every minute except holidays to blink",
    "approve",
    "what's on this year?",
    "skip it until December",
    "list",
    "remind me " + "every other Tuesday at 9 and " * 100 + "to breathe",
]


class Scene:
    """The noise begins at `start`, and the bystanders' own reminders fall due in the seconds after that."""

    def __init__(self, bot, slack):
        self.bot, self.slack, slack.limits = bot, slack, True
        self.start, self.noisy = time.time() + SETTING_UP, slack.team.add_user("noisy")
        self.bystanders = [slack.team.add_user(f"quiet{number}") for number in range(BYSTANDERS)]
        self._due = {person: self.start + turn * GAP for turn, person in enumerate(self.bystanders, 1)}

    def begin(self, lines=()):
        theirs = [line_of(person, person, at, "your own") for person, at in self._due.items()]
        self.bot.load([*lines, *theirs])
        self.bot.serve(self.slack)
        sleep_until(self.start)

    def worst_lateness(self):
        return max(
            person.wait_for("your own", timeout=150).posted_at - at for person, at in self._due.items()
        )


def line_of(owner, place, due, task):
    return reminder(place, due) | {"owner": owner.id, "task": task}


def floods_a_colleague(scene):
    colleague = scene.bystanders[-1]
    scene.begin(line_of(scene.noisy, colleague, scene.start, f"noise {number}") for number in range(100))


def floods_the_workspace(scene):
    channels = add_channels(scene.slack, 400, [scene.noisy])
    scene.begin(line_of(scene.noisy, channel, scene.start, "noise") for channel in channels)


def sends_costly_requests(scene):
    scene.begin()
    for text in COSTLY * 20:
        scene.noisy.say(text)


def edits_are_rate_limited(scene):
    """Slack takes 50 edits a minute."""
    people = [scene.slack.team.add_user(f"doer{number}") for number in range(55)]
    scene.begin(line_of(person, person, scene.start - 2, "stretch") for person in people)
    with ThreadPoolExecutor(len(people)) as pool:
        list(pool.map(lambda person: person.click(person.wait_for("stretch"), "Done"), people))
    scene.slack.wait_until(lambda: any(call.outcome == "ratelimited" for call in scene.slack.calls))


def measured(noise):
    with fresh(latency=LATENCY) as (shell, slack):
        noise(scene := Scene(shell, slack))
        return scene.worst_lateness()


def measured_in_stock(noise):
    with fresh(latency=LATENCY) as (shell, slack), Stock(shell) as stock:
        noise(scene := Scene(stock, slack))
        return scene.worst_lateness()


def run(quick):
    floods = {
        "100 reminders to one of them": floods_a_colleague,
        "400 reminders at once": floods_the_workspace,
    }
    for name, noise in floods.items():
        peer = None if quick else measured_in_stock(noise)
        yield Figure(f"Others' latest reminder, beside {name}", measured(noise), "s", most=0.5, peer=peer)
    talk = {"120 costly requests": sends_costly_requests, "a 429 on edits": edits_are_rate_limited}
    for name, noise in talk.items():
        yield Figure(f"Others' latest reminder, beside {name}", measured(noise), "s", most=0.5)
