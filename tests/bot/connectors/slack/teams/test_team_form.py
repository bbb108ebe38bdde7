"""A stand-up by Slack's form, and by flags in a slash command."""

from tests.harness import approve, ask, schedule, slash


def test_the_form_makes_a_standup(bot, ann, bob, ops):
    ann.command("/schedule", "new")
    ann.fill({"Kind": "Stand-up"})
    entered = {
        "Questions": "What is done?\nWhat is next?",
        "People": [ann, bob],
        "Send it": "In each person's own time zone",
        "Summary": "noon",
        "When": "every weekday at 9:30",
        "Destination": ops,
    }
    assert ann.submit(entered) == {}
    shown = bot.shown(approve(ann, ann.modal))
    assert (shown["kind"], shown["to"]) == ("standup", ops.id)
    assert shown["team"]["people"] == [ann.id, bob.id]
    assert shown["team"]["own_clocks"]
    assert shown["team"]["deadline"] == {"at": "12:00:00", "zone": "America/New_York"}


def test_an_edit_in_the_form_keeps_the_team(bot, ann, bob, ops):
    words = f"run a standup for {ops.mention} except {bob.mention} weekdays at 9 local time, summary at 6pm Berlin time"
    id = schedule(ann, words)
    before = bot.shown(id)["team"]
    ann.click(ask(ann, f"show {id}"), "Edit")
    assert ann.submit({"Questions": "Any news?"}) == {}
    approve(ann, ann.modal)
    assert bot.shown(id)["task"] == "Any news?"
    assert bot.shown(id)["team"] == before


def test_flags_make_a_standup(bot, ann, bob, ops):
    flags = f"--team {bob.mention} {ops.mention} --when weekdays at 9 --summary-at 1pm --own-zones"
    shown = bot.shown(approve(ann, slash(ann, f"add --kind standup {flags} -- Any news?", "Approve")))
    assert (shown["team"]["people"], shown["team"]["channels"]) == ([bob.id], [ops.id])
    assert shown["team"]["deadline"]["at"] == "13:00:00"
