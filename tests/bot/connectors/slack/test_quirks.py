"""The odd shapes in which Slack brings a request, and its odd refusals."""

import json

import pytest

from tests.harness import MONDAY, Bot, approve, ask, schedule, slash

CAUSES = {"\ud83d": "lone surrogate", "\0": "NUL"}


def test_a_mention_from_a_phone(bot, slack, ann, ops):
    card = ask(ann, f"{slack.team.phone_mention} remind us tomorrow to vote", "Approve", channel=ops)
    assert bot.shown(approve(ann, card))["task"] == "vote"


def test_an_app_mention_that_comes_first_in_a_direct_message(bot, slack, ann):
    slack.app_mention_in_dms = True
    said = ann.say(f"{slack.team.mention} remind me tomorrow to vote", deliver=False)
    for event in said.events:
        slack.delivery.events([event])
    assert ann.wait_for("Approve").thread_ts is None


def test_words_that_slack_brings_late_count_from_their_own_ts(bot, slack, ann):
    first = ask(ann, "remind me tomorrow to vote", "Approve")
    held = ann.say("approve", deliver=False)
    ask(ann, "remind me on Friday to resign", "Approve")
    slack.redeliver(held)
    first.wait_for("Approved")
    assert [row["task"] for row in bot.operate("list")] == ["vote"]


def test_a_formatted_request(bot, slack, ann, ops):
    for shape in ("`{}`", "```{}```", "```\n{}\n```", "*{}*", "_{}_", "> {}"):
        id = schedule(ann, shape.format("remind me tomorrow at 9 to vote"))
        assert bot.shown(id)["task"] == "vote"
    schedule(ann, f"{slack.team.mention} `remind us tomorrow to vote`", channel=ops)
    slash(ann, "`add --when tomorrow -- vote`", "Approve")
    ask(ann, "`remind me tomorrow to eat`\n`remind me tomorrow to sleep`", "2 are ready")


def test_a_thumb_with_a_skin_tone(bot, ann):
    for words, outcome in ((":+1::skin-tone-3:", "Approved"), (":-1::skin-tone-6:", "Rejected")):
        ask(ann, "remind me tomorrow to vote", "Schedule this")
        ask(ann, words, outcome)


def test_a_click_or_shortcut_in_a_thread_is_answered_there(bot, slack, ann, bob, ops):
    said = ann.say(f"{slack.team.mention} remind us tomorrow to vote", ops)
    card = ops.wait_for("Approve")
    answer = bob.wait_for(lambda one: one.ephemeral, after=bob.click(card, "Approve"))
    assert answer.thread_ts == said.ts

    bob.shortcut("remind_about", card)
    bob.submit({"When should I remind you?": "tomorrow"})
    assert bob.wait_for("Approve", after=answer).thread_ts == said.ts


@pytest.mark.parametrize("code", ["message_limit_exceeded", "accesslimited"])
def test_a_limit_on_the_workspace_is_waited_out(bot, slack, ann, ops, code):
    id = bot.operate("add", when="every day at 9", to=ops.id, owner=ann.id, task="vote")["id"]
    slack.fail("chat.postMessage", code, times=2)
    bot.operate("run", which=id)
    ops.wait_for("vote")
    assert bot.shown(id)["status"] == "active"


def test_a_long_card_is_updated_whatever_its_script(bot, ann):
    for task in ("日本語" * 520, "🙂 " * 1200 + "x"):
        card = ask(ann, f'remind me tomorrow to "{task}"', "Approve")
        approve(ann, card)
        assert "Approve" not in card.buttons


def test_a_click_whose_card_cannot_be_updated_is_answered_directly(bot, slack, ann):
    card = ask(ann, "remind me tomorrow to vote", "Approve")
    slack.fail("chat.update", "edit_window_closed")
    ann.click(card, "Approve")
    ann.wait_for("Approved.", after=card)


@pytest.mark.parametrize("socket", [True, False])
def test_a_character_that_cannot_be_stored_is_named(slack, url, ann, ops, socket):
    with Bot(slack, url, at=MONDAY, socket=socket) as bot:
        for character, cause in CAUSES.items():
            words = f"remind me tomorrow to vo{character}te"
            ask(ann, words, cause)
            ask(ann, f"{slack.team.mention} {words}", cause, channel=ops)
            slash(ann, words, cause)
            ann.wait_for(cause, after=ann.shortcut("remind_about", ann.say(words, ops)))

            said = ann.say("remind me tomorrow to eat")
            card = ann.wait_for("Approve", after=said)
            ann.edit(said, words)
            ann.wait_for(cause, after=card)

            card.blocks[-1]["elements"][0]["value"] = json.dumps(["propose", {"text": words}, ""])
            ann.wait_for(cause, after=ann.click(card, "Approve"))

            ann.command("/schedule", "new")
            assert cause in ann.submit({"Instructions": words, "When": "tomorrow"})["Instructions"]
            ann.close_modal()
        assert [ack for ack in slack.acks if not ack.ok] == []
        assert bot.operate("list") == []
