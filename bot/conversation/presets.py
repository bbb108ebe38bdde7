"""Ready-made tasks. Picking one makes a draft, which does nothing until a person completes and activates it."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Any

from bot.conversation import approval, destinations, fields, listing
from bot.conversation.legacy import TERMINAL, Message, clip, owner_of
from bot.conversation.turn import Reply, Turn
from bot.conversation.wording import button
from bot.exchange.names import workspace_named
from scheduler.model.errors import Refusal
from scheduler.schedules import lifecycle
from scheduler.timing import Cron, Timing, describe


@cache
def _all() -> dict[str, dict[str, Any]]:
    return tomllib.loads(files("bot.conversation").joinpath("presets.toml").read_text("utf-8"))


def presets(turn: Turn, name: str = "", to: str = "") -> Reply:
    if not name:
        return Reply(
            Message(title="Presets", items=tuple(_item(turn, *pair) for pair in _all().items())), data=_all()
        )
    words = name.lower().replace("-", " ")
    found = [
        preset
        for key, preset in _all().items()
        if words in f"{key} {preset['name']}".lower().replace("-", " ")
    ]
    if len(found) != 1:
        raise Refusal(f"Name one of the presets: {', '.join(_all())}.")
    given = {"kind": "agent"} | found[0]
    work = {key: given.pop(key) for key in ("needs", "permission_mode") if key in given}
    # The command line's draft is Slack's if it is given a place there.
    workspace, owner, to = (
        (turn.workspace, turn.me, to or turn.me) if to or not turn.operator else (TERMINAL,) * 3
    )
    definition = fields.define(
        {"timing": Timing(turn.context.zone, Cron(given.pop("cron"))), **given, "to": to, "work": work}
    )
    destinations.check(turn, definition)
    approval.check_room(turn, 1)
    [id] = lifecycle.create(
        turn.tx,
        [
            lifecycle.New(
                workspace_named(workspace),
                owner_of(workspace, owner),
                turn.unflat(definition, workspace),
                draft=True,
            )
        ],
        turn.who,
    )
    return listing.show(turn, id)


def _item(turn: Turn, key: str, preset: dict[str, Any]) -> Message:
    when = describe(Timing(turn.context.zone, Cron(preset["cron"])), turn.tx.now)
    use = button("Use", "presets", name=key)
    return Message(
        title=preset["name"], text=clip(preset["task"], 110), note=f"{key} · {when}", buttons=(use,)
    )
