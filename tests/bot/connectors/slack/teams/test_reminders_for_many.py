"""Reminders for a whole channel, through Slack's own markup and with real threads."""

from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest

from tests.harness import MONDAY, Bot, approve, schedule, slash

NAG = "at 3pm to sign the form, every 30 minutes until done"


@pytest.mark.parametrize("typed", ["@here", "<!here>", "<!here|@here>"])
def test_here_in_a_slash_command(bot, ann, ops, typed):
    approve(ann, slash(ann, f"remind {typed} at 3pm to order lunch", "notifying @here", ops))
    bot.travel("2027-01-04 15:00")
    assert ops.wait_for("⏰").pings == {"here"}


def test_people_who_press_at_once_all_count(slack, each_migrated_url, ann):
    people = [slack.team.add_user(f"Person{number}") for number in range(7)]
    devs, group = slack.team.add_channel("devs", [ann, *people]), slack.team.add_group(*people)
    with Bot(slack, each_migrated_url, at=MONDAY) as bot:
        schedule(ann, f"remind <!subteam^{group}|@devs> in {devs.mention} {NAG}")
        bot.travel("2027-01-04 15:00")
        post = devs.wait_for("⏰")
        assert post.pings == {group}
        with ThreadPoolExecutor(6) as pool:
            list(pool.map(lambda person: person.click(post, "Done"), people[:6]))
        post.wait_for(lambda post: all(person.name in post.shown for person in people[:6]))
        bot.travel(timedelta(minutes=30))
        assert devs.wait_for("Reminder again").pings == {people[6].id}
