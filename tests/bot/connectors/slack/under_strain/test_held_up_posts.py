"""While Slack takes no posts, changes and the missed-start policy still apply to those that wait."""

from datetime import timedelta

import pytest

from tests.harness import MONDAY, Bot
from tests.waiting import until


@pytest.fixture
def bot(slack, url, monkeypatch):
    monkeypatch.setattr("scheduler.delivery.courier.SETTLING", 0.05)
    monkeypatch.setattr("scheduler.delivery.limit.MAX_PAUSE", 0.1)
    with Bot(slack, url, at=MONDAY) as bot:
        yield bot


def add(bot, slack, name, **fields):
    channel = slack.team.add_channel(name)
    return bot.operate("add", to=channel.id, task="stretch", tz="America/New_York", **fields)["id"], channel


def test_ten_minutes_of_faults_leave_one_late_post_at_most(bot, slack):
    minutely = {"cron": "1-10 10 * * *"}
    late, for_late = add(bot, slack, "late", **minutely)
    strict, for_strict = add(bot, slack, "strict", missed="skip", **minutely)
    outage = slack.fail("chat.postMessage", 503, times=None)
    for minute in range(1, 11):
        bot.travel(f"2027-01-04 10:{minute:02}")
        until(lambda count=minute: len(bot.runs(late)) == len(bot.runs(strict)) == count)
    bot.travel(timedelta(minutes=2))
    bot.wait_run(strict, "skipped", count=10)
    outage.clear()
    bot.wait_run(late, "completed")
    bot.wait_run(late, "skipped", count=9)
    [post] = for_late.posts
    assert "late: it was due Mon, Jan 4 at 10:10 AM" in post.shown
    assert for_strict.posts == []


def test_changes_reach_posts_that_wait(bot, slack):
    once = {"at": "2027-01-04 11:00"}
    (paused, for_paused), (edited, for_edited) = add(bot, slack, "a", **once), add(bot, slack, "b", **once)
    elsewhere = slack.team.add_channel("c")
    outage = slack.fail("chat.postMessage", 503, times=None)
    bot.travel("2027-01-04 11:00")
    slack.wait_until(lambda: outage.hits >= 2)
    bot.operate("pause", which=paused)
    bot.operate("edit", which=edited, task="walk", to=elsewhere.id)
    bot.wait_run(paused, "pending")
    bot.operate("pause", everything=True)
    bot.wait_run(edited, "pending")
    outage.clear()
    bot.travel("2027-01-04 12:00")
    bot.operate("resume", everything=True)
    bot.wait_run(edited, "completed")
    assert "⏰ walk" in elsewhere.posts[0].shown
    assert for_edited.posts == for_paused.posts == []
    bot.operate("resume", which=paused)
    bot.wait_run(paused, "completed")
    [post] = for_paused.posts
    assert "late: it was due" in post.shown
