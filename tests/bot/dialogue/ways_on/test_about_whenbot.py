"""Questions and complaints about Whenbot itself, and the requests and answers that only sound like them."""

import pytest

from bot.boundary import commands
from bot.dialogue.ways_on import about_whenbot
from bot.results.base import Remark, Remarked
from tests.bot.dialogue import desk
from tests.harness import at, schedule

SHELF = desk.MemoryShelf(
    pills=desk.repeat("take my pills", "0 8 * * *"), bins=desk.repeat("put the bins out", "0 19 * * 2")
)
PILLS, BINS = (commands.Explain(which=SHELF.ids[key]) for key in ("pills", "bins"))
OPEN_CARDS = commands.ShowUnfinished(is_asked_for=True)
CARD = "card remind me at 5 to call Sam"
ROWS = [
    ("nothing", "you didn't remind me", commands.History()),
    ("nothing", "my reminders aren't working", commands.History()),
    ("reminder pills", "you never reminded me about the bins", BINS),
    ("reminder pills", "why did that fire twice", PILLS),
    ("reminder pills", "that reminder was an hour late", PILLS),
    ("nothing", "do I need to approve anything?", OPEN_CARDS),
    (CARD, "what's pending", OPEN_CARDS),
    (CARD, "did that work?", Remarked(remark=Remark.WAITS_ON_CARD)),
    ("nothing", "show deleted reminders", commands.ListSchedules(ended="deleted")),
    ("reminder pills", "use 24 hour time", commands.ChangeSettings()),
    ("nothing", "can you email me instead", Remarked(remark=Remark.ONLY_IN_CHAT)),
    ("nothing", "stop asking me to approve everything", Remarked(remark=Remark.WHY_CARDS)),
    ("nothing", "who can see my reminders?", Remarked(remark=Remark.WHO_SEES)),
    ("nothing", "is there something I still have to accept", OPEN_CARDS),
    ("nothing", "have you got any of mine on hold", commands.ListSchedules(paused=True)),
    ("nothing", "can you put these in my calendar", Remarked(remark=Remark.ONLY_IN_CHAT)),
    ("nothing", "clean up my old reminders", commands.ListSchedules()),
    ("nothing", "speak Spanish", Remarked(remark=Remark.READS_ENGLISH)),
    # These are left to the table.
    ("nothing", "remind me to delete my account", None),
    ("nothing", "chase the pending approvals on Friday at 3", None),
    ("nothing", "remind me at 5 to ask why the alarm didn't work", None),
    ("reminder pills", "that reminder came too late, make it 7", None),
    ("reminder pills", "can you send it early tomorrow?", None),
    ("question pills", "waiting for approval", None),
    (CARD, "not approved", None),
    (CARD, "that's not what I meant", None),
    ("nothing", "clean up my old reminders on Friday", None),
    ("nothing", "dentist on Friday, put it in my calendar", None),
]


@pytest.mark.parametrize(("focus", "words", "expected"), ROWS)
def test_what_words_about_whenbot_come_to(focus, words, expected):
    assert about_whenbot.decide(desk.situation(SHELF, desk.focus_after(SHELF, focus), words)) == expected


@pytest.mark.parametrize(
    "words", ["recap my week", "how did I do this week?", "give me a summary of yesterday"]
)
def test_a_recap_shows_what_came(bot, ann, words):
    schedule(ann, "remind me tomorrow at 9am to stretch")
    bot.live_until(at("2027-01-06 11:00"))
    ann.say(words)
    assert "When I reminded you\nstretch" in ann.seen[-1].shown
