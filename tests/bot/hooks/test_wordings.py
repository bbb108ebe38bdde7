"""The sentences are model-labelled."""

import pytest

from nlp.hooks import calls, silences
from tests.nlp.wednesday import CONTEXT

SILENCES = {
    "after 25 hours without a check-in": [
        "tell #ops if the backup job has not checked in for 25 hours",
        "alert #ops if twenty-five hours pass without a check-in from the backup job",
        "tell the ops channel if nothing is heard from the backup job for 25 hours",
        "I expect the backup job to check in every 24 hours. If it doesn't, tell #ops",
        "if backups havent checked in for 25 hrs tell #ops",
        "alert #ops when the ETL pipeline misses its daily check-in",
        "tell #ops if the backup doesn't check in at least once a day, and again when it's back",
        "monitor the backup job and tell #ops if it hasn't checked in for 25h",
        "tell #ops if the backup job is more than 25 hours without a check-in",
        "set up a dead man's switch for the db dump, 25 hours, and alert #ops",
        "if the invoice cron misses a day, shout in #ops",
        "alert #ops if we haven't heard from the log shipper in 25 hours",
        "I want a heartbeat for the mail queue, every day, alerts to #ops",
    ],
    "after 6 hours and 36 minutes without a check-in": [
        "the db snapshot must check in every 6 hours, otherwise alert #ops",
    ],
    "after 90 minutes without a check-in": [
        "warn #ops if there's no heartbeat from web01 in an hour and a half",
        "can you let #ops know if you don't hear from the billing cron for 1.5 hours?",
        "notify #ops if the sync doesn't call in every hour with 30 minutes grace",
        "post in #ops if my raspberry pi stops phoning home for 1h30m",
    ],
    "due to check in every business day by 6:00 PM": [
        "tell #ops if the backup job has not checked in by 6 on business days",
    ],
    "due to check in every day by 3:00 AM": [
        "the backup runs every night at 2am, tell #ops if it hasn't checked in by 3am",
        "the backup job should check in every day by 3am; tell #ops if it doesn't",
        "tell #ops unless the backup checks in by 3am",
    ],
}
CALLS = [
    "when CI calls, post it in #ops",
    "post it in #ops when CI calls",
    "whenever CI sends a webhook, forward it to #ops",
    "post CI webhooks in #ops",
    "let CI post to #ops",
    "when CI calls, post the build result in #ops",
    "make a webhook for CI that posts in #ops",
    "when a webhook comes in from CI, tell #ops",
    "when CI hits the webhook, let #ops know with the payload",
    "I need a URL that CI can call to post in #ops",
    "when CI finishes, post it in #ops",
    "forward CI results to #ops via webhook",
]
NEITHER = [
    "remind me to say hi when mom calls",
    "when Sam calls, remind me to ask about the invoice",
    "tell me if @bob hasn't checked in by 10",
    "tell me if Maria hasn't checked in by 10",
    "remind me at 5 to call Sam if he hasn't called",
    "remind me at 9 tomorrow to set up a webhook for CI",
    "remind me at 4 to test it via webhook",
    "remind #dev at 3pm that the demo is on webhooks",
    "remind me on friday to restart the server if the job doesn't run",
    'remind me to document "when CI calls, post it"',
    "stop posting in #dev when CI calls",
    "remind me to check if the webhook fires on Friday",
    "when Sam calls on Friday, remind me to ask about the invoice",
    "tell me if Maria misses a day",
]


def made(bot, ann, words):
    ann.say(words)
    ann.say("yes")
    return bot.operate("list")[-1]


@pytest.mark.parametrize(("summary", "words"), [(key, one) for key, all in SILENCES.items() for one in all])
def test_silences(bot, ann, ops, summary, words):
    schedule = made(bot, ann, words)
    assert (schedule["summary"], schedule["to"]) == (summary, ops.id)


@pytest.mark.parametrize("words", CALLS)
def test_calls(bot, ann, ops, words):
    schedule = made(bot, ann, words)
    assert (schedule["summary"], schedule["task"], schedule["to"]) == ("when CI calls", "CI called", ops.id)


@pytest.mark.parametrize("words", NEITHER)
def test_other_requests_are_left_alone(words):
    assert silences.read(words) is None
    assert calls.read(words, CONTEXT) is None


@pytest.mark.parametrize(
    ("words", "answer"),
    [
        ("alert me if db-sync stops pinging", "How long may it go"),
        ("alert me if db-sync has not pinged for 25 hours on weekdays", "How long may it go"),
        ("alert me if db-sync has not pinged for 30 seconds", "from a minute to a year"),
        ("if db-sync has not pinged for 2 hours, run `restart`", "start no other task"),
        ("when CI calls, post it in #ops only if it failed", "Every call starts the task"),
        ("when CI calls and the build failed, tell #ops", "Every call starts the task"),
        ("when Sentry calls and it says fatal, post it in #ops", "Every call starts the task"),
        ("when CI calls, tell #ops if the build failed", "Every call starts the task"),
        ("when CI calls, let me know unless it passed", "Every call starts the task"),
        ("when CI calls, post failures in #ops", "Every call starts the task"),
        ("when CI calls, remind #ops to look unless it passed", "Every call starts the task"),
        ("when CI calls on weekdays, post it in #ops", "Every call starts the task"),
        ("when a webhook arrives after 6pm, tell me", "Every call starts the task"),
        ("post it in #ops when CI calls from the main branch", "Every call starts the task"),
        ("tell #ops if the backup job or the sync job has not checked in for 2 hours", "one at a time"),
        ("tell #ops if the backup and the sync have not checked in for 2 hours", "one at a time"),
        ("when CI calls, remind me in 10 minutes to look", "starts its task at once"),
    ],
)
def test_what_cannot_be_done_is_said(bot, ann, ops, words, answer):
    ann.say(words)
    assert answer in ann.seen[-1].shown


def test_a_limit_is_asked_for_and_corrected(bot, ann, ops):
    for words in ("alert me if db-sync stops pinging", "2 hours", "by 6am on business days", "by 7", "yes"):
        ann.say(words)
    assert bot.operate("list")[0]["summary"] == "due to check in every business day by 7:00 AM"
    assert made(bot, ann, "change db-sync to 2 days")["summary"] == "after 2 days without a check-in"
    assert made(bot, ann, "give db-sync 3 hours")["summary"] == "after 3 hours without a check-in"


@pytest.mark.parametrize("when", ["when CI calls", "if the backup job has not checked in for an hour"])
def test_a_person_in_a_channel_is_named_in_the_post(bot, ann, bob, ops, line, when):
    made(bot, ann, f"tell {bob.mention} in {ops.mention} {when}")
    line.call(line.secret_of(ann))
    line.listen(hours=2)
    assert "@Bob" in ops.posts[0].shown


def test_a_command_stays_as_it_was_typed():
    steps = "run ```- if: payload == go\n  then:\n  - run: echo ’when it calls’```"
    assert calls.read(f"when  CI calls, {steps}", CONTEXT).task == steps
