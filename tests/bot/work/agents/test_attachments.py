"""Files and images that come with a request."""

import base64
import json
from pathlib import Path

from tests.harness import approve, slash
from tests.workspace.api.files import upload

PNG = b"\x89PNG\r\n\x1a\n" + bytes(range(256))
REQUEST = "every day at 9 summarize the alerts in this style"


def card_for(person, *files, text=REQUEST):
    return person.wait_for("Approve", after=person.say(text, files=files))


def test_an_agent_gets_the_text_and_the_images(bot, model, ann):
    style = upload(ann.team, "style.txt", "Be brief, señor.".encode("utf-16"))
    photo = upload(ann.team, "photo.jpg", b"\xff\xd8\xff" + bytes(3_000_000), scaled=PNG)
    card = card_for(ann, style, photo)
    assert "style.txt, photo.jpg" in card.shown
    card = ann.wait_for("10:00", after=ann.say("at 10 instead"))
    id = approve(ann, card)
    bot.operate("run", which=id)
    bot.wait_run(id, "completed")
    briefing, task = model.requests[0]["messages"]
    assert "# Attached file: style.txt\nBe brief, señor." in briefing["content"]
    assert f"data:image/png;base64,{base64.b64encode(PNG).decode()}" in json.dumps(task)


def test_the_card_names_each_file_that_is_not_attached(bot, ann, site):
    card = card_for(
        ann,
        upload(ann.team, "plan.pdf", b"%PDF-1.7"),
        upload(ann.team, "huge.log", b"x" * 100_001),
        upload(ann.team, "elsewhere.txt", b"", url_private=f"{site.url}/doc"),
        upload(ann.team, "fine.md", b"# Fine"),
    )
    assert "plan.pdf is not attached: it is neither text nor a picture." in card.shown
    assert "huge.log is not attached: a task has room for" in card.shown
    assert "elsewhere.txt is not attached: I could not fetch it." in card.shown
    assert site.visits == []
    assert bot.shown(approve(ann, card))["work"]["files"] == {"fine.md": "# Fine"}


def test_the_card_names_the_scope_that_is_missing(bot, slack, ann):
    slack.manifest.scopes = [scope for scope in slack.manifest.scopes if scope != "files:read"]
    bot.restart()
    assert "files:read" in card_for(ann, upload(ann.team, "style.txt", b"Be brief.")).shown


def test_a_file_can_follow_the_card(bot, ann):
    card_for(ann)
    assert "late.txt" in card_for(ann, upload(ann.team, "late.txt", b"Be brief."), text="").shown


def test_a_reminder_links_to_the_message_until_it_becomes_an_agents(bot, slack, ann):
    card = card_for(ann, upload(ann.team, "bill.txt", b"$5"), text="remind me at 3 to pay this")
    assert "slack.com/archives" in card.shown
    assert "files.info" not in [call.method for call in slack.calls]
    assert "bill.txt" in ann.wait_for("agent task?", after=ann.click(card, "Make it an agent task")).shown


def test_an_image_from_the_command_line_survives_export_and_import(shell):
    Path("chart.png").write_bytes(PNG)
    shell.run("add", "--cron", "0 9 * * *", "--model", "m", "--attach", "chart.png", "--", "look")
    exported = shell.run("export").stdout
    shell.run("import", "-", input=exported, WHENBOT_DATABASE_URL="sqlite:///other.db")
    line = json.loads(shell.run("export", WHENBOT_DATABASE_URL="sqlite:///other.db").stdout)
    assert base64.b64decode(line["work"]["images"]["chart.png"]["data"]) == PNG


def test_lists_and_chats_name_an_image_without_its_bytes(bot, ann):
    id = approve(ann, card_for(ann, upload(ann.team, "chart.png", PNG)))
    assert bot.shown(id)["work"]["images"] == {"chart.png": {"media_type": "image/png", "size": len(PNG)}}
    copy = slash(ann, f"export {id}", "has these attachments: chart.png")
    assert base64.b64encode(PNG).decode()[:20] not in copy.shown


def test_only_its_owner_can_copy_an_attached_text(bot, ann, bob, ops):
    card = card_for(ann, upload(ann.team, "pay.txt", b"Bob earns 5"))
    id = approve(ann, card)
    bot.operate("edit", which=id, to=ops.id)
    assert "Bob earns" in slash(ann, f"export {id}", "pay.txt").shown
    assert "Bob earns" not in slash(bob, f"export {id}", "has these attachments: pay.txt").shown


def test_a_quoted_order_after_flags_is_an_agents(bot, ann):
    for task, kind in [
        ("“review today's merges”", "agent"),
        ('"review today\'s merges"', "agent"),
        ("'stand-up'", "reminder"),
    ]:
        card = slash(ann, f'add --cron "0 2 * * *" -- {task}', "Approve")
        row = bot.shown(approve(ann, card))
        assert (row["kind"], row["task"]) == (kind, task[1:-1])
    card = slash(ann, 'add --cron "0 2 * * *" --kind reminder -- "a" or "b"', "Approve")
    assert bot.shown(approve(ann, card))["task"] == '"a" or "b"'
