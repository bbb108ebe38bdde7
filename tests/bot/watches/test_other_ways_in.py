"""Exports, and the words in a form."""

import json

import pytest

from bot.boundary.fields import Fields
from bot.definitions import watches
from bot.views.watches import words
from scheduler.model.watches.aim import Aim
from tests.nlp.watches.test_aims import URL, WORDINGS
from tests.shell import Shell

TASK = f"tell me when `.plans` on {URL} drops below $49.50, ignoring the footer"


def test_an_export_carries_the_aim(tmp_path):
    old, new = (Shell(f"sqlite:///{tmp_path}/{name}.db") for name in ("old", "new"))
    old.run("add", "--kind", "watch", "--cron", "0 * * * *", "--ignore", "#a", "--ignore", "#b", "--", TASK)
    [line] = [one for one in map(json.loads, old.run("export").stdout.splitlines()) if "task" in one]
    assert line["watch"]["condition"]["limit"] == "49.50"
    assert len(line["watch"]["ignored"]) == 3
    new.load([line])
    assert new.json("list")[0]["watch"] == old.json("list")[0]["watch"]


@pytest.mark.parametrize("aim", WORDINGS)
def test_what_the_form_shows_is_read_back_as_the_same(aim):
    name = getattr(aim.condition, "name", None)
    shown = Fields(condition=words.as_typed(aim.condition), part=words.part_as_typed(aim.part), value=name)
    assert watches.aimed(shown, f"watch {URL}", None)[1] == Aim(condition=aim.condition, part=aim.part)
