"""The grammar reads stand-ins for mentions and links. People only ever see the real things."""

import re

from tests.harness import approve, ask, schedule, slash

LINK = "<https://example.com/reports?a=1|the 3pm report>"
STAND_IN = re.compile(r"[@#wx]zz[b-z]*", re.I)


def test_a_question_quotes_the_real_thing(bot, ann, ops):
    for thing in (LINK, "<!here>", f"<#{ops.id}|ops>", "example.de"):
        for words in (
            f"remind me when {thing} is done to call",
            f"remind me when {'y' * 70} {thing} is done to call",
            f"remind me at 9am {thing} time to call",
            f"erinnere mich jeden Tag an {thing}",
        ):
            assert not STAND_IN.search(ask(ann, words).shown), words
            ask(ann, "cancel")


def test_so_do_the_interview_and_refusals(bot, ann, bob):
    id = schedule(ann, "remind me every day at 9 to stretch")
    for words in (f"add --{LINK} x", f"add --when {LINK} -- x", f"pause {id} until {LINK}", f"show {LINK}"):
        assert not STAND_IN.search(slash(ann, words).shown), words
    for words in ("help me set up a task", "tidy up", "with care"):
        ask(ann, words)
    assert "the 3pm report" in ask(ann, f"after {LINK}", "understand").shown


def test_so_does_a_snooze(bot, ann):
    id = schedule(ann, "remind me in 1 hour to stretch")
    bot.travel("2027-01-04 11:01")
    bot.wait_run(id, "completed")
    reminder = ann.wait_for(lambda one: "stretch" in one.shown and "Approved" not in one.shown)
    assert not STAND_IN.search(ask(ann, "remind <!here> in 2 hours", thread=reminder).shown)


def test_a_group_is_mentioned_in_a_channel(bot, ann, ops):
    for group in ("<!here>", "<!channel>", "<!subteam^S1|@oncall>"):
        id = schedule(ann, f"remind {group} in <#{ops.id}> tomorrow to deploy")
        assert bot.shown(id)["pings"] == [group]


def test_a_link_is_one_word_whatever_it_holds_or_touches(bot, ann):
    long = f"<https://example.com/{'a' * 500}|the plan>"
    assert bot.shown(schedule(ann, f"remind me to read {LINK},tomorrow"))["task"] == f"read {LINK}"
    ask(ann, f"remind me tomorrow to read {LINK} over https", "Approve")
    ask(ann, "change https to lunch", "over lunch")
    card = ask(ann, f"change lunch to {long}", "the plan")
    assert bot.shown(approve(ann, card))["task"] == f"read {LINK} over {long}"


def test_what_only_looks_like_an_address_is_read_as_typed(bot, ann):
    assert "5:00 PM" in ask(ann, "remind me tomorrow at <http://5.pm|5.pm> to call", "Approve").shown
    id = schedule(ann, "remind me every day at 9 to renew example.de")
    ask(ann, f"edit {id} replace example.de with example.fr", "renew example.fr")


def test_words_whose_links_would_overfill_a_button_are_asked_about_without_one(bot, ann):
    id = schedule(ann, "every day at 11 ask me what I shipped")
    bot.travel("2027-01-04 11:00")
    bot.wait_run(id, "waiting")
    ann.wait_for(lambda one: "What did you ship?" in one.shown and "Approved" not in one.shown)
    reply = ask(ann, f"post <https://example.com/{'a' * 2000}|the digest> every day at 9")
    assert not reply.buttons
    assert bot.runs(id)[0]["status"] == "waiting"
