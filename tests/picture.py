"""Draws the README's picture: python -m tests.picture"""

import tempfile

from bot.connectors.slack.manifest import manifest
from tests.harness import MONDAY, Bot, schedule
from tests.shell import ROOT
from tests.workspace import Slack
from tests.workspace.render import render

if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as folder,
        Slack(manifest(None)) as slack,
        Bot(slack, f"sqlite:///{folder}/db", MONDAY) as bot,
    ):
        person = slack.team.add_user("You")
        schedule(person, "remind me at 11am to call the bank")
        schedule(person, "every weekday at 11am ask me what I shipped")
        said = person.say("remind me every weekday at 9 to review PR#42")
        card = person.wait_for("Approve", after=said)
        bot.travel("2027-01-04 11:00")
        render([said, card, person.wait_for("⏰"), person.wait_for("❓")], ROOT / "docs/cards.png")
