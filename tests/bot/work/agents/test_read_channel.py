"""An agent reads a channel as a person would see it."""

import re
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from tests.harness import Bot
from tests.loopback import call


@pytest.fixture
def bot(slack, url, model):
    """On the real clock, which Slack's messages go by."""
    with Bot(slack, url, **model.settings) as bot:
        yield bot


@pytest.fixture
def read(bot, start, model, ann, ops):
    def read(**arguments):
        model.script = [call("read_channel", channel="#ops", **arguments)]
        bot.wait_run(start(to=ann.id, tz="Asia/Tokyo"), "completed")
        return model.results[0]

    return read


def test_it_has_names_threads_attachments_and_local_times(read, ann, bob, ops):
    question = ann.say(f"{bob.mention} is <#{ops.id}> green?\nSee <https://ci.example.com/1|the build>", ops)
    question.extra |= {"files": [{"name": "log.txt"}], "reactions": [{"name": "eyes", "count": 2}]}
    alert = ops.other_bot_says("")
    alert.extra["attachments"] = [{"title": "Disk full", "fields": [{"title": "Host", "value": "db-1"}]}]
    deploy = ops.other_bot_says("A notification")
    deploy.blocks = [
        {"type": "header", "text": {"type": "plain_text", "text": "Deployed <v2>"}},
        {"type": "section", "fields": [{"type": "mrkdwn", "text": f"by {ann.mention}"}]},
    ]
    bob.say("yes", thread=question)
    at = datetime.fromtimestamp(float(question.ts), UTC).astimezone(ZoneInfo("Asia/Tokyo"))
    text, app = read(), alert.user.name
    assert f"{at:%a %b %d %H:%M} {ann.name}:" in text
    assert re.sub(r"\w+ \w+ \d+ \d+:\d+ ", "", text).splitlines() == [
        "Times are in Asia/Tokyo.",
        f"{ann.name}: @{bob.name} is #ops green?",
        "      See the build (https://ci.example.com/1) [file: log.txt] [:eyes: ×2]",
        f"  ↳ {bob.name}: yes",
        f"{app}: Disk full",
        "      Host: db-1",
        f"{app}: Deployed <v2>",
        f"      by @{ann.name}",
    ]


def test_the_newest_messages_are_kept_and_the_rest_can_be_read_next(read, ann, ops):
    for number in range(300):
        ann.say(f"message {number} {'word ' * 10}", ops, deliver=False)
    newest = read()
    older = read(skip=int(re.search(r"skip=(\d+)", newest)[1]))
    assert re.findall(r"message (\d+)", older + newest) == [str(number) for number in range(300)]
    assert "left out" not in older


def test_an_old_message_shows_only_if_it_has_new_replies(read, ann, bob, ops):
    old = [ann.say(words, ops, deliver=False) for words in ("settled", "still open")]
    for message in old:
        message.ts = f"{float(message.ts) - 3 * 86400:.6f}"
        ops.by_ts[message.ts] = message
    bob.say("any news?", thread=old[1], deliver=False)
    text = read()
    assert "settled" not in text
    assert re.search(r"still open\n.*any news\?", text)


def test_replies_that_slack_will_not_give_are_counted(read, slack, ann, ops):
    for topic in ("one", "two"):
        ann.say(f"about {topic}", thread=ann.say(topic, ops, deliver=False), deliver=False)
    slack.scarce_history = True
    text = read()
    assert "about two" in text
    assert "(1 reply is left out)" in text
