"""What a check is given: one thing that 0.1.0 stored, as the person who made it sees it."""

import json
from types import SimpleNamespace

from tests.harness import approve, ask
from tests.waiting import until

# A check yields one of these to wait for it. The upgrade comes ten minutes after the last recorded request.
UPGRADE = "2038-01-04 11:10"
HALF_PAST = "2038-01-04 11:35"
NOON = "2038-01-04 12:05"
TUESDAY = "2038-01-05 09:00"
TUESDAY_AT_11 = "2038-01-05 11:00"
WEDNESDAY = "2038-01-06 09:00"


def is_card(message):
    return "Approve" in message.buttons


class Thing:
    def __init__(self, name, released, bot, model, site):
        self.bot, self.model, self.site, self._released = bot, model, site, released
        self.people = released.team.users_by_name | {"other_workspace": released.manager}
        self.person, self.bob, self.boss = self.people[name], self.people["bob"], self.people["boss"]
        self.channel = released.team.channels_by_name.get(name)
        self.ids = self.ids_of(self.person.id)
        self.id = next(iter(self.ids), None)
        self._upgrade = SimpleNamespace(ts=released.messages[-1].ts)

    def ids_of(self, owner):
        return [row["id"] for row in self._released.schedules if row["owner"] == owner]

    def old(self, text="", button=None, by=None):
        """The newest message from before the upgrade with this text and button."""
        seen = (by or self.person).seen
        old = [one for one in seen if one.ts <= self._upgrade.ts and text in one.shown]
        return [one for one in old if button in (None, *one.buttons)][-1]

    def new(self, wanted, by=None, **where):
        """Wait for a message that was posted or changed since the upgrade."""
        return (by or self.person).wait_for(wanted, **{"after": self._upgrade} | where)

    def count(self, text):
        """How many messages hold this text, old and new."""
        return sum(text in one.shown for one in self.person.seen if one.from_app)

    def click(self, label, wanted, on="", near=None, by=None):
        """Click a button that 0.1.0 posted, and give the answer."""
        person = by or self.person
        return person.wait_for(wanted, after=person.click(self.old(on, label, by), label, near=near))

    def enter(self, label, text, wanted, on=""):
        """The same, for a button that asks for some text."""
        clicked = self.person.click(self.old(on, label), label)
        [field] = self.person.wait_modal().values
        assert self.person.submit({field: text}) == {}
        return self.person.wait_for(wanted, after=clicked)

    def say(self, text, wanted="", **where):
        return ask(self.person, text, wanted, **where)

    def approve(self, card=None):
        """The schedule that a card, by default the old one, makes."""
        return self.bot.shown(approve(self.person, card or self.old(button="Approve")))

    def correct(self, text, **where):
        return self.approve(self.say(text, "Approve", **where))

    @property
    def shown(self):
        return self.bot.shown(self.id)

    @property
    def runs(self):
        return self.bot.runs(self.id)

    def wait_run(self, status, count=1):
        return self.bot.wait_run(self.id, status, count)

    def wait_status(self, status):
        until(lambda: self.shown["status"] == status)

    def run_again(self, status="completed"):
        before = sum(run["status"] == status for run in self.runs)
        self.bot.operate("run", which=self.id)
        return self.wait_run(status, before + 1)

    def prompts(self, text):
        """What the model was sent, in the requests that hold this text."""
        return [sent for sent in map(json.dumps, list(self.model.requests)) if text in sent]
