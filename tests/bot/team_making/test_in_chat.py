"""Making and changing what goes to a team, in words."""

from datetime import time

import pytest

from bot.boundary.directory import Extra
from scheduler.model.definition import Kind
from scheduler.model.teams import Deadline
from scheduler.store.tables import Schedule
from tests.chat import notation
from tests.harness import approve, ask, schedule

NEW_YORK = "America/New_York"


@pytest.fixture
def cy(chat):
    return chat.add_user("Cy", tz="Asia/Tokyo")


@pytest.fixture
def standup(bot, ann, bob, cy, ops):
    return schedule(ann, in_full(bob, cy, ops))


def in_full(bob, cy, ops):
    return (
        f"Run a standup for {bob.mention} and {cy.mention} every weekday at 9:30 in their own time zones:"
        f" What did you finish? What is in your way? Post the summary in {ops.mention} at noon."
    )


def stored(bot, id):
    with bot.db.read() as rows:
        return rows.get_one(Schedule, id).definition


def after(bot, ann, words):
    return stored(bot, schedule(ann, words))


def test_one_sentence_makes_a_standup(bot, bob, cy, ops, standup):
    made = stored(bot, standup)
    assert made.task.questions == ["What did you finish?", "What is in your way?"]
    assert made.team.people == (bob.person, cy.person)
    assert made.team.own_clocks
    assert made.team.deadline == Deadline(at=time(12), zone=NEW_YORK)
    assert made.to.place.id == ops.id
    assert made.name == "Standup"


def test_the_card_numbers_the_questions_and_says_who_sees_the_answers(bot, ann, bob, cy, ops):
    shown = ask(ann, in_full(bob, cy, ops), "Approve").shown
    assert "2. What is in your way?" in shown
    assert "seen by everyone in" in shown
    assert "9:30 AM for Cy (7:30 PM your time, the day before)" in shown


def test_what_is_missing_is_asked_for(bot, ann, bob):
    ask(ann, "run a standup", "When should I ask?")
    ask(ann, "weekdays at 10", "Who should I ask?")
    card = ask(ann, f"{bob.mention} and me", "the usual three")
    made = stored(bot, approve(ann, card))
    assert made.team.people == (bob.person, ann.person)
    assert made.to.place == ann.person


def test_one_that_is_asked_for_in_a_channel_sums_up_there(bot, chat, ann, ops):
    card = ask(
        ann, f"{chat.mention} run a standup for this channel every weekday at 9", "2 people now", channel=ops
    )
    made = stored(bot, approve(ann, card))
    assert [channel.id for channel in made.team.channels] == [ops.id]
    assert (made.to.place.id, made.to.thread) == (ops.id, None)


def test_a_time_at_night_is_warned_of_also_for_separate_reminders(bot, ann, bob, cy):
    card = ask(ann, f"remind {bob.mention} and {cy.mention} tomorrow at noon to vote", "at night for Cy")
    ann.click(card, "Use their own time zones")
    ann.click(ann.wait_for("12:00 PM for Cy"), "Approve")
    assert sorted(row["tz"] for row in bot.operate("list")) == [NEW_YORK, "Asia/Tokyo"]


def test_somebody_who_is_asked_after_the_summary_is_noted(bot, chat, ann, bob):
    dee = chat.add_user("Dee", tz="America/Los_Angeles")
    words = f"run a standup for {bob.mention} {dee.mention} weekdays at 9:30 local time, summary at noon"
    assert "The summary comes before I ask Dee" in ask(ann, words, "Approve").shown


def test_several_people_are_asked_one_question(bot, ann, bob, cy, ops):
    made = after(
        bot,
        ann,
        f"ask {bob.mention} and {cy.mention} at 4pm what they did and post the answers in {ops.mention}",
    )
    assert made.kind is Kind.QUESTION
    assert made.shown_text == "What did you do?"
    assert made.team.people == (bob.person, cy.person)
    assert made.to.place.id == ops.id


@pytest.mark.parametrize(
    ("words", "is_a_team"),
    [
        ("ask {bob} at 4pm how it went", False),
        ("ask {bob} at 4pm how it went and post the answer in {ops}", True),
        ("ask {ops} at 4pm how it went", False),
        ("ask everyone in {ops} privately at 4pm how it went", True),
        ("ask {group} at 4pm how it went", True),
        ("remind {group} at 4pm to vote", True),
        ("remind {group} in {ops} at 4pm to vote", False),
        ("remind {ops} at 4pm local time to vote", True),
        ("remind each member of {ops} at 4pm to vote", True),
        ("remind me at 4pm local time to vote", False),
        ("remind {ops} about standup at 4pm", False),
    ],
)
def test_what_becomes_a_team(bot, chat, ann, bob, ops, words, is_a_team):
    group = notation.mention(chat.add_group(bob))
    made = after(bot, ann, words.format(bob=bob.mention, ops=ops.mention, group=group))
    assert (made.team is not None) == is_a_team


def test_a_channels_replies_are_collected_until_noon_in_the_zone_that_is_named(bot, ann, ops):
    words = f"ask {ops.mention} tomorrow at 9am how it goes, collect replies until noon Chicago time"
    assert after(bot, ann, words).task.collect == 4 * 3600


def test_hundreds_of_people_are_one_team(bot, chat, ann):
    people = [chat.add_user(f"Number {number}") for number in range(600)]
    card = ask(ann, f"remind {', '.join(one.mention for one in people)} tomorrow at 10 to vote", "588 others")
    assert len(stored(bot, approve(ann, card)).team.people) == 600


def test_who_may_make_a_team(bot, chat, ann, bob, ops):
    guest, theirs = chat.add_user("Gus", guest=True), chat.add_channel("theirs", members=[bob])
    ask(guest, f"run a standup for {ann.mention} every weekday at 9", "Guests can")
    ask(ann, f"run a standup for {theirs.mention} every weekday at 9", "You're not in")
    ask(ann, f"run a standup for {ops.mention} every 30 minutes", "once an hour")
    chat.withheld = {Extra.GROUPS}
    ask(ann, f"run a standup for {notation.mention(chat.add_group(bob))} every weekday at 9", "see-groups")


def test_the_right_to_a_channels_people_is_checked_again_at_approval(bot, ann, ops):
    card = ask(ann, f"run a standup for {ops.mention} every weekday at 9", "Approve")
    ops.members.remove(ann)
    ann.wait_for("You're not in", after=ann.click(card, "Approve"))
    assert bot.operate("list") == []


def test_corrections_under_the_card_keep_the_rest(bot, ann, bob, cy, ops):
    card = ask(ann, in_full(bob, cy, ops), "Approve")
    for words in ("add me", f"drop {bob.mention}", "also ask how are you", "summary at 1pm", "make it 10"):
        card = ask(ann, words, "Approve")
    made = stored(bot, approve(ann, card))
    assert made.team.people == (cy.person, ann.person)
    assert made.task.questions[-1] == "How are you?"
    assert made.team.deadline.at == time(13)
    assert made.to.place.id == ops.id


def test_one_person_takes_anothers_place_under_the_card(bot, ann, bob, cy, ops):
    ask(ann, in_full(bob, cy, ops), "Approve")
    assert after(bot, ann, f"no, me not {bob.mention}").team.people == (cy.person, ann.person)


def test_a_question_under_the_card_is_a_request_of_its_own(bot, ann, bob, cy, ops):
    ask(ann, in_full(bob, cy, ops), "Approve")
    assert after(bot, ann, f"ask {bob.mention} tomorrow at 9 how it went").team is None


def test_a_summary_on_a_later_day_is_noted(bot, ann, ops):
    words = f"run a retro for {ops.mention} every Friday at 4pm, summary on Monday at 9am"
    assert "The first summary comes Mon, Jan 11 at 9:00 AM" in ask(ann, words, "Approve").shown


def test_people_of_a_stored_one_change(bot, chat, ann, bob, cy, standup):
    dee = chat.add_user("Dee")
    schedule(ann, f"add {dee.mention} to the standup")
    assert after(bot, ann, f"take {bob.mention} off the stand-up").team.people == (cy.person, dee.person)


def test_a_member_of_a_channel_is_left_out_and_let_back_in(bot, ann, bob, ops):
    before = after(bot, ann, f"run a retro for {ops.mention} every Friday at 3")
    assert after(bot, ann, f"remove {bob.mention} from the retro").team.left == (bob.person,)
    assert after(bot, ann, f"add {bob.mention} to the retro") == before


@pytest.mark.parametrize(
    ("words", "questions"),
    [
        (
            "add a question to the standup: Any news?",
            ["What did you finish?", "What is in your way?", "Any news?"],
        ),
        ("drop the last standup question", ["What did you finish?"]),
        ('add "Mood?" to the standup', ["What did you finish?", "What is in your way?", "Mood?"]),
        ("remove the second question from the standup", ["What did you finish?"]),
        (
            "change question 1 of the standup to what shipped today",
            ["What shipped today?", "What is in your way?"],
        ),
        ("change the standup questions to: Mood? Plans?", ["Mood?", "Plans?"]),
    ],
)
def test_questions_of_a_stored_one_change(bot, ann, standup, words, questions):
    assert after(bot, ann, words).task.questions == questions


def test_the_summary_and_the_clocks_of_a_stored_one_change(bot, ann, standup):
    assert after(bot, ann, "move the standup summary to 1pm").team.deadline.at == time(13)
    assert after(bot, ann, "move the standup summary to my DMs").to.place == ann.person
    assert not after(bot, ann, "turn off own time zones for the standup").team.own_clocks
    waiting = after(bot, ann, "post the standup summary after 2 hours")
    assert (waiting.team.deadline, waiting.task.collect) == (None, 7200)


def test_a_new_time_keeps_all_the_rest(bot, ann, standup):
    before = stored(bot, standup)
    moved = after(bot, ann, "move the standup to 10am from now on")
    assert moved.timing != before.timing
    assert moved.but(timing=before.timing) == before


def test_only_its_owner_changes_it(bot, bob, cy, standup):
    assert "Approve" not in ask(bob, f"remove {cy.mention} from the standup").buttons


def test_an_admin_adopts_it_to_change_it(bot, chat, bob, ops, standup):
    admin = chat.add_user("Ada", admin=True)
    ops.add(admin)
    ask(admin, f"remove {bob.mention} from the standup", "make it yours first")
    before = stored(bot, standup)
    schedule(admin, f"adopt {standup}")
    assert stored(bot, standup) == before
    assert bob.person not in after(bot, admin, f"remove {bob.mention} from the standup").team.people
