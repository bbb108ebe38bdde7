"""A team by flags, by preset, and on the lines of an export."""

import json

from tests.harness import approve, ask

ADD = ("add", "--kind", "standup", "--when", "weekdays at 9:30", "--tz", "Europe/Berlin", "--to", "C01")


def test_a_standup_is_added_edited_exported_and_imported(shell, tmp_path):
    team = ("--team", "U01,C02,<!subteam^S03|@devs>", "--without", "U04", "--own-zones")
    made = shell.json(*ADD, *team, "--summary-at", "noon", "--", "What is done?", "What is next?")
    assert made["task"] == "What is done?\nWhat is next?"
    assert made["team"] == {
        "people": ["U01"],
        "channels": ["C02"],
        "groups": ["<!subteam^S03|@devs>"],
        "left": ["U04"],
        "own_clocks": True,
        "deadline": {"at": "12:00:00", "zone": "Europe/Berlin"},
    }
    edited = shell.json("edit", made["id"], "--one-zone")
    assert edited["team"] == made["team"] | {"own_clocks": False}
    exported = tmp_path / "schedules.jsonl"
    lines = [json.loads(line) for line in shell.run("export").stdout.splitlines()]
    [line] = [one for one in lines if one.get("kind") == "standup"]
    exported.write_text(
        json.dumps({name: value for name, value in line.items() if name != "id"} | {"name": "Copy"})
    )
    shell.run("import", str(exported))
    assert [row["team"] for row in shell.json("list")] == [edited["team"]] * 2


def test_parse_shows_a_standup(shell):
    report = shell.json(
        "parse", "run a standup for <@U1> weekdays at 9: Any news? Post the summary in <#C1|ops>"
    )
    assert (report["status"], report["task"], report["target"]) == ("ok", "Any news?", "<@U1>")
    assert report["options"]["summary_to"] == "#ops"


def test_the_preset_asks_for_its_people(bot, ann, bob):
    ask(ann, "use preset standup", "Who should I ask?")
    shown = bot.shown(approve(ann, ask(ann, bob.mention, "Approve")))
    assert (shown["kind"], shown["cron"], shown["team"]["people"]) == ("standup", "30 9 * * 1-5", [bob.id])
