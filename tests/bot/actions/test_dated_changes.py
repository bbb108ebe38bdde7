"""Changing a repeat from a date. It is Monday, January 4, 10:00 in New York."""

from bot.boundary.commands import Edit, ProposeLike
from bot.boundary.fields import Fields
from nlp.pieces.values import Length
from tests.harness import approve, ask, schedule

CHANGING = "every day at 9:00 AM, and from Jan 7 at 8:00 AM"


def test_the_clock_follows_the_change(bot, ann):
    id = schedule(ann, "remind me every day at 9 to stretch, 4 times")
    assert approve(ann, ann.press(Edit(which=id, text="at 8 starting January 7"))) == id
    assert bot.shown(id)["summary"] == f"{CHANGING}, 4 times in all"
    assert bot.shown(id)["cron"] is None
    for day in range(5, 10):
        bot.travel(f"2027-01-0{day} 09:00")
    starts = [run["due_at"][5:13] for run in reversed(bot.runs(id))]
    assert starts == ["01-05T14", "01-06T14", "01-07T13", "01-08T13"]  # in UTC


def test_by_flags(bot, ann):
    for words in ("every day at 8 starting January 7", "at 8 starting January 7", CHANGING):
        id = schedule(ann, "remind me every day at 9 to stretch")
        assert bot.operate("edit", which=id, when=words)["summary"] == CHANGING
    id = schedule(ann, "remind me every day at 9 to stretch")
    approve(ann, ann.press(Edit(which=id, fields=Fields(when="every day at 8 starting January 7"))))
    assert bot.shown(id)["summary"] == CHANGING
    assert bot.operate("edit", which=id, tz="Asia/Tokyo")["summary"] == CHANGING


def test_a_new_request_has_no_earlier_starts_to_keep(bot, ann):
    ask(ann, "remind me every day at 9 to stretch", "Approve")
    id = approve(ann, ask(ann, "at 8 starting January 7", "Approve"))
    assert bot.shown(id)["summary"] == "every day at 8:00 AM, starting Thu, Jan 7"


def test_an_offset_from_each_start_changes_too(bot, ann):
    id = schedule(ann, "remind me every day at 9 to stretch")
    bot.operate("edit", which=id, when=CHANGING)
    card = ann.press(ProposeLike(which=id, offset=Length(seconds=-600), each_time=True))
    assert "every day at 8:50 AM, and from Jan 7 at 7:50 AM" in card.shown
