"""A reminder that is counted from another. It is Monday, January 4, 10:00 in New York."""

from bot.boundary.commands import ProposeLike
from nlp.pieces.values import Length
from tests.harness import approve, ask, at, schedule

DAY_BEFORE = Length(days=-1)
TEN_MINUTES_BEFORE = Length(seconds=-600)


def when(person, **values):
    """The date and time on the card, or its question."""
    message = person.press(ProposeLike(**values)).content
    said = str(dict(message.facts).get("When", message.text)).splitlines()[0]
    return said.removeprefix("today, ").removeprefix("tomorrow, ")


def test_from_a_one_time_reminder(bot, ann):
    vet = schedule(ann, "remind me on Wednesday at 7:15am to see the vet")
    for offset, words, wanted in [
        (TEN_MINUTES_BEFORE, "", "Wed, Jan 6 at 7:05 AM"),
        (None, "on Friday", "Fri, Jan 8 at 7:15 AM"),
        (None, "on the 20th", "Wed, Jan 20 at 7:15 AM"),
        (None, "at 8", "Wed, Jan 6 at 8:00 AM"),
        (None, "tomorrow morning", "Tue, Jan 5 at 7:15 AM"),
        (DAY_BEFORE, "at 8pm", "Tue, Jan 5 at 8:00 PM"),
        (DAY_BEFORE, "in the evening", "Tue, Jan 5 at 6:00 PM"),
        (Length(days=70), "", "Wed, Mar 17 at 7:15 AM"),
        (Length(workdays=3), "", "Mon, Jan 11 at 7:15 AM"),
        (None, "every week", "every Wednesday at 7:15 AM, starting Wed, Jan 6"),
        (None, "every day", "every day at 7:15 AM, starting Wed, Jan 6"),
        (None, "every month", "on the 6th of every month at 7:15 AM, starting Wed, Jan 6"),
        (Length(days=-3), "", "Sun, Jan 3 at 7:15 AM has already passed. When do you mean?"),
        (Length(days=10**9), "", "That is too far away. When do you mean?"),
    ]:
        assert when(ann, which=vet, offset=offset, when=words) == wanted


def test_from_a_reminder_that_was_just_posted(bot, ann):
    rent = schedule(ann, "remind me on January 31 at 9am to pay the rent")
    bot.travel("2027-01-31 09:00")
    bot.travel("2027-02-01 09:30")
    for words, wanted in [
        ("on the 20th", "Sat, Feb 20 at 9:00 AM"),
        ("tomorrow", "Tue, Feb 2 at 9:00 AM"),
        ("on Sunday", "Sun, Feb 7 at 9:00 AM"),
        ("at 8", "Mon, Feb 1 at 8:00 PM"),
        ("in 2 hours", "Mon, Feb 1 at 11:30 AM"),
        ("in 3 days", "Thu, Feb 4 at 9:00 AM"),
        ("every week", "every Sunday at 9:00 AM"),
        ("every day", "every day at 9:00 AM"),
        ("every month", "on the 31st of every month at 9:00 AM"),
        ("every other week", "every other Sunday at 9:00 AM, starting Sun, Feb 14"),
        ("every 3 months", "every 3 months on the 31st at 9:00 AM, starting Fri, Apr 30"),
        ("every year", "every year on January 31 at 9:00 AM"),
    ]:
        assert when(ann, which=rent, when=words) == wanted


def test_from_one_start_of_a_repeat(bot, ann):
    bins = schedule(ann, "remind me every Tuesday at 7am to put the bins out")
    assert when(ann, which=bins, when="on Friday") == "Fri, Jan 8 at 7:00 AM"
    assert when(ann, which=bins, offset=DAY_BEFORE) == "Mon, Jan 11 at 7:00 AM"
    assert when(ann, which=bins, offset=DAY_BEFORE, when="at 8pm") == "Mon, Jan 4 at 8:00 PM"
    assert when(ann, which=bins, offset=Length(days=-30)) == "Sun, Jan 10 at 7:00 AM"
    assert when(ann, which=bins, offset=DAY_BEFORE, start=at("2027-01-26 07:00")) == "Mon, Jan 25 at 7:00 AM"


def test_from_each_start(bot, ann):
    for other, offset, words, wanted in [
        ("every weekday at 9", TEN_MINUTES_BEFORE, "", "every weekday at 8:50 AM"),
        ("every Monday at 12:05am", TEN_MINUTES_BEFORE, "", "every Sunday at 11:55 PM"),
        ("every Tuesday at 7am", DAY_BEFORE, "at 8pm", "every Monday at 8:00 PM"),
        ("on the 1st of every month at 9", DAY_BEFORE, "", "on the last day of every month at 9:00 AM"),
        ("every day at 9am, 3 times", DAY_BEFORE, "", "every day at 9:00 AM, starting Tue, Jan 5, 2 times"),
        ("every business day at 9", DAY_BEFORE, "", "No repeat of mine keeps exactly"),
        ("2 hours after each run", TEN_MINUTES_BEFORE, "", "No repeat of mine keeps exactly"),
    ]:
        id = schedule(ann, f"remind me {other} to stretch")
        assert when(ann, which=id, offset=offset, when=words, each_time=True).startswith(wanted)


def test_the_card_names_its_source_and_can_be_corrected(bot, ann, bob, ops):
    review = schedule(bob, f"remind {ops.mention} on Friday at 3pm to review the budget")
    card = ann.press(ProposeLike(which=review, offset=TEN_MINUTES_BEFORE))
    assert "counted from “review the budget” on Fri, Jan 8 at 3:00 PM" in card.shown
    assert "Where" not in card.shown
    corrected = ask(ann, "make it Thursday", "Approve")
    shown = bot.shown(approve(ann, corrected))
    assert shown["task"] == "review the budget"
    assert shown["next"][0].startswith("2027-01-07T14:50")


def test_from_an_open_proposal_with_a_task_of_its_own(bot, ann):
    proposal = ask(ann, "remind me at 6pm to catch the train", "Approve").button("Approve").command.proposal
    card = ann.press(ProposeLike(proposal=proposal, offset=Length(seconds=-3600), task="pack"))
    shown = bot.shown(approve(ann, card))
    assert shown["task"] == "pack"
    assert shown["next"][0].startswith("2027-01-04T17:00")


def test_a_private_schedule_stays_hidden(bot, ann, bob):
    vet = schedule(ann, "remind me on Wednesday at 9 to see the vet")
    assert "can't find" in bob.press(ProposeLike(which=vet, offset=DAY_BEFORE)).shown
