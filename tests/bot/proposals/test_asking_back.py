"""Questions and corrections."""

import pytest

from tests.harness import approve, ask


def test_a_missing_time_is_asked_for(bot, ann):
    question = ask(ann, "remind me to call the plumber")
    assert "Approve" not in question.buttons
    shown = bot.shown(approve(ann, ask(ann, "tomorrow at 3", "Approve")))
    assert (shown["task"], shown["next"]) == ("call the plumber", ["2027-01-05T15:00:00-05:00"])
    assert question.wait_for("Replaced").buttons == []


def test_a_missing_task_is_asked_for_even_if_it_sounds_like_a_command(bot, ann):
    ask(ann, "remind me tomorrow at 3")
    assert bot.shown(approve(ann, ask(ann, "run the backup", "Approve")))["task"] == "run the backup"


def test_an_ambiguous_date_is_a_choice_unless_the_order_is_set(bot, ann):
    question = ask(ann, "remind me on 04/06/2027 to renew the lease")
    ann.click(question, next(label for label in question.buttons if "Jun" in label))
    assert "Jun 4" in question.wait_for("Approve").shown
    ask(ann, "set my date order to month first", "month first")
    assert "Apr 6" in ask(ann, "remind me on 04.06.2027 to pay the lease", "Approve").shown


@pytest.mark.parametrize("in_thread", [True, False])
def test_corrections_keep_the_rest(bot, ann, ops, in_thread):
    card = first = ask(ann, "remind me every day at 9 to check the queue")
    for words in ("make it 10", "weekdays only", f"in {ops.mention}", "Berlin time", "skip it if missed"):
        card = ask(ann, words, "Approve", thread=first if in_thread else None)
    shown = bot.shown(approve(ann, card))
    assert (shown["cron"], shown["tz"], shown["to"]) == ("0 10 * * 1-5", "Europe/Berlin", ops.id)
    assert (shown["task"], shown["missed"]) == ("check the queue", "skip")
    assert first.buttons == []


def test_in_a_channel_only_the_requesters_corrections_count(bot, ann, bob, ops):
    card = ask(ann, f"{bot.chat.mention} remind us tomorrow at 9 to vote", channel=ops)
    bob.say("make it 11", thread=card)
    ann.say("haha yes exactly Bob", thread=card)
    assert "10:00 AM" in ask(ann, "make it 10", "Approve", thread=card).shown
    assert len(ops.posts) == 2


def test_the_other_reading_is_one_click(bot, ann):
    card = ask(ann, "remind me tomorrow at 7 to run")
    ann.click(card, next(label for label in card.buttons if "PM" in label))
    card.wait_for("at 7:00 PM")
    assert bot.shown(approve(ann, card))["next"] == ["2027-01-05T19:00:00-05:00"]


def test_a_new_request_leaves_an_open_one_alone(bot, ann):
    first = ask(ann, "remind me tomorrow to eat")
    approve(ann, ask(ann, "remind me on Friday to sleep"))
    assert bot.shown(approve(ann, first))["task"] == "eat"


def test_thirty_pasted_reminders(bot, ann):
    lines = "\n".join(
        f"- remind me on January {day % 20 + 5} at 9am to water plant {day}" for day in range(30)
    )
    last = ask(ann, lines, "30 are ready")
    ann.click(last, "Approve all")
    last.wait_for("Approved 30 of 30")
    assert len(bot.operate("list")) == 30
    assert [message.buttons for message in ann.dm.posts if message.buttons] == [["Undo"]]


def test_phrases_that_other_products_misread(bot, chat, ann):
    chat.add_channel("finance", members=[ann])
    passed = ask(ann, "remind me on January 4 at 9:30 to check the build")
    assert "passed" in passed.shown
    assert "Approve" not in passed.buttons
    assert len(passed.buttons) > 2
    for now, text, expected in [
        ("10:00", "remind #finance to close the books on the 1st of each month", "2027-02-01T09:00"),
        ("10:00", "remind me on 20 August 2028 at 9 to rotate the certificate", "2028-08-20T09:00"),
        ("14:05", "remind me today at 2:40 to join the call", "2027-01-04T14:40"),
        ("16:10", "remind me to send the invoice at 16:45", "2027-01-04T16:45"),
    ]:
        bot.travel(f"2027-01-04 {now}")
        assert bot.shown(approve(ann, ask(ann, text, "Approve")))["next"][0].startswith(expected)
    assert "Aug 20, 2028" in ask(ann, "list", "Schedules").shown
