"""Home, the form and the message shortcut."""

from datetime import date, time

import pytest

from tests.harness import approve, ask, schedule, slash


def test_home_shows_what_needs_me_and_acts_in_place(bot, ann, ops):
    broken = schedule(ann, f"remind {ops.mention} every day at 11am to stand up")
    schedule(ann, "ask me at 11am how it is going")
    ask(ann, "remind me on Friday to vote")
    ops.remove_bot()
    bot.travel("2027-01-04 11:00")
    ann.wait_for("I paused")
    ann.wait_for("❓")
    home = ann.wait_home("Needs you", after=ann.open_home())
    assert all(part in home.shown for part in ("vote", "How is it going?", "/invite", broken, "Recent runs"))
    ann.click(home, "Review")
    ann.click(ann.wait_home("Approve"), "Approve")
    ann.click(ann.wait_home("Approved"), "Default hour")
    ann.submit({ann.wait_modal().blocks[0]["label"]["text"]: "8:30am"})
    ann.wait_home("8:30 AM")
    assert "8:30 AM" in ask(ann, "remind me on Thursday to rest").shown


def test_home_is_paged(bot, ann):
    for number in range(12):
        bot.operate("add", when=f"in {number + 1} days", to=ann.id, task=f"task {number}")
    ann.click(ann.wait_home("task 9", after=ann.open_home()), "Next")
    assert "task 9" not in ann.wait_home("task 11").shown


def test_home_shows_the_coming_days_and_leads_to_the_whole_week(bot, ann):
    for hour in (8, 9, 11, 12):
        bot.operate("add", cron=f"0 {hour} * * *", tz="America/New_York", to=ann.id, task=f"task {hour}")
    bot.operate("add", when="in 30 days", to=ann.id, task="far off")
    home = ann.wait_home("Coming up", after=ann.open_home())
    coming, listed = home.shown.split("Schedules")
    assert "Today, Monday, Jan 4" in coming
    assert "11:00 AM · task 11\n12:00 PM · task 12" in coming
    assert "far off" not in coming
    assert "far off" in listed
    ann.click(home, "Whole week")
    ann.wait_home("Sunday, Jan 10")


def test_the_longest_agenda_fits_in_a_message(bot, ann):
    bot.operate("add", cron="*/20 1,4,7,10,13,16 * * *", to=ann.id, task="<&>" * 40)
    page = slash(ann, "agenda --during 2 months", "Next")
    ann.click(page, "Next")
    ann.wait_for("Previous")


FORMS = [
    ("Once", {"Date": date(2027, 3, 1), "Time": time(8, 15)}, "Mar 1 at 8:15 AM"),
    ("Every so often", {"Every": "90", "Number of times": "3"}, "3 times"),
    ("Every so often", {"Every": "2", "Unit": "hours", "Counted": "From the end of the last run"}, "run"),
    ("Daily", {"At": "9am and 4:30pm", "Last day": date(2027, 2, 1)}, "until"),
    ("Weekly", {"On": ["Monday", "Wednesday"], "At": "every 2 hours from 9 to 5"}, "every 2 hours"),
    ("Monthly", {"On the": "last Friday", "At": "3pm"}, "last Friday"),
    ("Yearly", {"On": "Jan 15 and Jul 15", "At": "9am"}, "Jul"),
    ("Cron", {"Cron line": "0 9 * * 1-5"}, "0 9 * * 1-5"),
]


def test_the_form_makes_each_timing_and_previews_it(bot, ann, ops):
    for number, (timing, inputs, wanted) in enumerate(FORMS):
        ann.click(ann.wait_home("New schedule", after=ann.open_home()), "New schedule")
        ann.wait_modal("Instructions")
        ann.fill({"Timing": timing})
        ann.wait_modal(lambda view: "Such as “tomorrow" not in view.shown)
        assert (
            ann.submit({"Instructions": "stand up", "Destination": ops, "Time zone": "Berlin", **inputs})
            == {}
        )
        assert wanted in ann.modal.shown
        assert "your time)" in ann.modal.shown
        assert len(bot.operate("list")) == number
        shown = bot.shown(approve(ann, ann.modal))
        assert (shown["to"], shown["tz"]) == (ops.id, "Europe/Berlin")
        ann.close_modal()


def test_the_form_makes_and_edits_a_task_on_demand(bot, ann):
    ann.click(ann.wait_home("New schedule", after=ann.open_home()), "New schedule")
    ann.wait_modal("Instructions")
    ann.fill({"Timing": "Only when I ask"})
    ann.wait_modal(lambda view: "Such as “tomorrow" not in view.shown)
    ann.submit({"Instructions": "stand up"})
    id = approve(ann, ann.modal)
    ann.close_modal()
    ann.click(ask(ann, f"show {id}"), "Edit")
    ann.submit({"Instructions": "sit down"})
    approve(ann, ann.modal)
    assert (bot.shown(id)["task"], bot.shown(id)["summary"]) == ("sit down", "on demand")


def test_the_form_shows_errors_beside_the_input(bot, ann):
    ann.command("/schedule", "new")
    assert "Time zone" in ann.submit({"Instructions": "x", "When": "tomorrow", "Time zone": "Narnia"})
    assert "When" in ann.submit({"Instructions": "x", "When": "February 30", "Time zone": "UTC"})


def test_edit_on_a_card_opens_the_form(bot, ann, bob, ops):
    card = ask(ann, f"{bot.slack.team.mention} remind us every weekday at 9 to vote", channel=ops)
    bob.wait_for("Only the person", after=bob.click(card, "Edit"))
    ann.click(card, "Edit")
    assert ann.wait_modal("Instructions").values["When"] == "every weekday at 9:00 AM"
    assert ann.submit({"Instructions": "vote twice", "If a start is missed": "Skip it"}) == {}
    shown = bot.shown(approve(ann, card.wait_for("vote twice")))
    assert (shown["cron"], shown["to"], shown["missed"]) == ("0 9 * * 1-5", ops.id, "skip")


def test_editing_the_words_leaves_an_intervals_pace_alone(bot, ann):
    id = schedule(ann, "remind me every 90 minutes to drink")
    before = bot.shown(id)["next"]
    bot.travel("2027-01-04 10:30")
    ann.click(ask(ann, f"show {id}"), "Edit")
    ann.submit({"Instructions": "drink water"})
    approve(ann, ann.modal)
    assert (bot.shown(id)["task"], bot.shown(id)["next"]) == ("drink water", before)


@pytest.mark.parametrize("text", ["the review moved to Friday at 3", 'she said "every day" <!channel>', ""])
def test_remind_me_about_this(bot, ann, bob, ops, text):
    message = bob.say(text, ops)
    ann.shortcut("remind_about", message)
    ann.submit({"When should I remind you?": "in 2 hours"})
    approve(ann, ann.wait_for("Approve"))
    bot.travel("2027-01-04 12:01")
    reminder = ann.dm.wait_for("⏰")
    assert f"archives/{ops.id}/p{message.ts.replace('.', '')}" in reminder.shown
    assert text[:8] in reminder.shown
    assert reminder.pings == set()


def test_a_question_from_the_slash_command_can_be_answered(bot, ann, ops):
    question = slash(ann, "remind me to call Sam", channel=ops)
    ann.click(question, "Answer")
    ann.submit({ann.wait_modal().blocks[0]["label"]["text"]: "Friday 2pm"})
    assert bot.shown(approve(ann, question.wait_for("Approve")))["next"] == ["2027-01-08T14:00:00-05:00"]
