"""One person's watch, while another has 200 whose site is slow."""

import time
from datetime import UTC, datetime
from math import ceil
from statistics import median

from tests.benchmarks.support.figures import Figure
from tests.benchmarks.support.rig import add_channels, databases, fresh, sleep_until, wait_posted
from tests.loopback import Site

SLOW_WATCHES, SLOW_SECONDS = 200, 8


def watch(owner, channel, address, due):
    at = datetime.fromtimestamp(due, UTC).isoformat()
    what = {"kind": "watch", "task": f"watch {address}", "work": {"notify": "always"}}
    return what | {"at": at, "owner": owner.id, "to": channel.id}


def lateness(database, checks):
    """For each of the other's watches, the seconds from its due time to its fetch, and to its post.

    The first falls due with the slow ones. The rest follow one a second, also while slow pages are being read.
    """
    with fresh(database) as (shell, slack), Site() as site:
        busy, other = slack.team.add_user("Busy"), slack.team.add_user("Other")
        crowded, channels = add_channels(slack, SLOW_WATCHES, [busy]), add_channels(slack, checks, [other])
        fetched = []
        site.pages["/slow"] = lambda _: time.sleep(SLOW_SECONDS) or "<p>Slow</p>"
        site.pages["/quick"] = lambda _: fetched.append(time.time()) or "<p>Quick</p>"
        shell.serve(slack, WHENBOT_ALLOW_HOSTS="127.0.0.1")
        first = ceil(time.time() + 8)
        dues = [first + number for number in range(checks)]
        slow = [watch(busy, channel, f"{site.url}/slow", first) for channel in crowded]
        quick = [watch(other, one, f"{site.url}/quick", due) for one, due in zip(channels, dues, strict=True)]
        shell.load(slow + quick)
        sleep_until(first)
        assert wait_posted(channels, silence=60)
        assert "/slow" in site.visits
        assert all("I've saved" in channel.posts[0].shown for channel in channels)
        to_fetch = [at - due for at, due in zip(sorted(fetched), dues, strict=True)]
        to_post = [channel.posts[0].posted_at - due for channel, due in zip(channels, dues, strict=True)]
        return to_fetch, to_post


def run(quick):
    for database in databases():
        to_fetch, to_post = lateness(database, 12 if quick else 20)
        beside = f"beside another's {SLOW_WATCHES} slow ones, {database}"
        yield Figure(f"A watch's fetch, worst lateness {beside}", max(to_fetch), "s", most=2)
        yield Figure(f"A watch's post, median lateness {beside}", median(to_post), "s", most=1)
