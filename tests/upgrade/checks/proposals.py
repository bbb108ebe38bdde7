"""Proposals that were open, decided by their old buttons and in words."""

from tests.upgrade.thing import TUESDAY_AT_11, is_card

FRIDAYS_AT_9, FRIDAYS_AT_10 = "0 9 * * 5", "0 10 * * 5"


def approve(it):
    made = it.approve()
    assert made["task"] == "water the plants"
    assert made["cron"] == FRIDAYS_AT_9
    assert made["to"] == it.person.id


def approve_in_words(it):
    card = it.old(button="Approve")
    it.say("yes", "Approved")
    card.wait_for(lambda card: card.buttons == ["Undo"])
    it.say("list", "water the plants")


def corrected(it):
    card = it.old(button="Approve")
    made = it.correct("make it 10")
    assert made["task"] == "water the plants"
    assert made["cron"] == FRIDAYS_AT_10
    card.wait_for(lambda card: not card.buttons)


def replaced(it):
    assert it.approve()["cron"] == FRIDAYS_AT_10


def reject(it):
    assert it.click("Reject", "Rejected").buttons == []


def expired(it):
    yield TUESDAY_AT_11
    it.click("Approve", "expired")


def edit_card(it):
    clicked = it.person.click(it.old(button="Edit"), "Edit")
    assert it.person.wait_modal("Instructions").values["Instructions"] == "water the plants"
    assert it.person.submit({"Instructions": "water the lawn"}) == {}
    made = it.approve(it.new("water the lawn", after=clicked))
    assert made["cron"] == FRIDAYS_AT_9


def edited_request(it):
    request = it.old("remind me every Friday")
    it.person.edit(request, "remind me every Friday at 10 to water the plants")
    assert it.approve(it.new("10:00 AM"))["cron"] == FRIDAYS_AT_10


def in_channel(it):
    it.click("Approve", "Only the person", on="vote", by=_member(it))
    made = it.correct("make it 10", thread=it.old(button="Approve"))
    assert made["to"] == it.channel.id
    assert made["cron"] == FRIDAYS_AT_10


def slash_repeat(it):
    made = it.approve()
    it.new("⏰ blink")
    assert "12 hours" in made["summary"]


def no_time(it):
    made = it.approve(it.click("tomorrow at 9am", is_card))
    assert made["task"] == "call the plumber"
    assert made["next"] == ["2038-01-05T09:00:00-05:00"]


def no_time_in_words(it):
    made = it.correct("Friday at 3pm")
    assert made["task"] == "call the plumber"
    assert made["next"] == ["2038-01-08T15:00:00-05:00"]


def no_time_cancelled(it):
    it.click("Cancel", lambda card: not card.buttons)


def which_date(it):
    assert it.approve(it.click("June 4, 2038", is_card))["next"][0].startswith("2038-06-04")


def other_reading(it):
    assert it.approve(it.click("7:00 PM instead", is_card))["next"] == ["2038-01-08T19:00:00-05:00"]


def other_kind(it):
    assert it.approve(it.click("Make it a reminder", is_card))["kind"] == "reminder"


def collect_instead(it):
    made = it.approve(it.click("Collect replies for 2 hours", is_card))
    assert made["collect"] == 7200
    assert made["to"] == it.channel.id


def dm_instead(it):
    made = it.approve(it.click("DM me instead", is_card, on="water the plants"))
    assert made["to"] == it.person.id
    assert made["thread"] is None


def send_it_now(it):
    it.click("Send it now", "⏰ eat")


def another_time(it):
    made = it.approve(it.enter("Pick another time", "Friday at 8am", is_card))
    assert made["next"] == ["2038-01-08T08:00:00-05:00"]


def problem(it):
    it.channel.invite_bot()
    assert it.approve(it.click("Try again", is_card))["to"] == it.channel.id


def problem_changed(it):
    assert it.approve(it.enter("Change it", "DM me instead", is_card))["to"] == it.person.id


def problem_in_words(it):
    made = it.correct("DM me instead")
    assert made["to"] == it.person.id
    assert made["cron"] == FRIDAYS_AT_9


def change(it):
    assert it.approve()["id"] == it.id
    assert it.shown["cron"] == "0 14 * * 4"


def change_in_words(it):
    assert it.correct("make it 3pm")["id"] == it.id
    assert it.shown["cron"] == "0 15 * * 4"


def deletion(it):
    it.click("Delete", "Deleted")
    assert it.shown["status"] == "deleted"


def deletion_in_words(it):
    it.say("yes", "Deleted")
    assert it.shown["status"] == "deleted"


def deletion_kept(it):
    it.click("Keep it", lambda card: not card.buttons)
    assert it.shown["status"] == "active"


def handover(it):
    made = it.approve()
    assert [made["id"]] == it.ids_of(it.people["handover_giver"].id)
    assert made["owner"] == it.person.id
    assert made["to"] == it.person.id


def handover_in_words(it):
    [id] = it.ids_of(it.people["handover_in_words_giver"].id)
    it.say("yes", "Approved", thread=it.old(button="Approve"))
    assert it.bot.shown(id)["owner"] == it.person.id


def activation(it):
    assert it.approve()["id"] == it.id
    assert it.shown["status"] == "active"


def activation_in_words(it):
    assert it.correct("make it 10am")["id"] == it.id
    assert it.shown["next"] == ["2038-01-05T10:00:00-05:00"]


def interview(it):
    it.click("Direct message", "Which model")
    made = it.correct("default")
    assert made["name"] == "list stale tickets"
    assert made["cron"] == FRIDAYS_AT_9


def interview_in_words(it):
    it.say("every Friday at 10", "Where")
    it.say("me", "Which model")
    made = it.correct("default")
    assert "Say which are a week old." in made["task"]
    assert made["cron"] == FRIDAYS_AT_10


def trial(it):
    it.click("Approve one trial run", "Heard: Goal: list stale tickets")


def draft_steps(it):
    assert it.approve(it.click("Draft steps", "drafted by the model"))["kind"] == "steps"


def by_a_run(it):
    made = it.approve()
    assert made["task"] == "file the report"
    assert made["owner"] == it.person.id


def by_a_run_in_words(it):
    made = it.correct("make it 10", thread=it.old(button="Approve"))
    assert made["task"] == "file the report"
    assert made["cron"] == "0 10 * * 4"


def change_by_a_run(it):
    assert it.approve()["id"] == it.id
    assert it.shown["cron"] == FRIDAYS_AT_10


def approve_all(it):
    it.click("Approve all", "2 of 2")
    assert "water the plants" in it.say("list", "buy milk").shown


def one_of_several(it):
    made = it.correct("make it 10", thread=it.old("water the plants", "Approve"))
    assert made["cron"] == FRIDAYS_AT_10
    assert it.approve(it.old("buy milk", "Approve"))["cron"] == "0 9 * * 4"


def _member(it):
    """Somebody else in the channel, who is in no other check's way."""
    member = it.bot.slack.team.add_user(f"{it.person.name}_member")
    it.channel.add(member)
    return member
