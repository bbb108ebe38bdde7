"""A person's own settings, and the workspace's calendar."""

from datetime import time, timedelta
from zoneinfo import ZoneInfo

import nlp
from bot.boundary.message import Button
from bot.conversation import fields, order
from bot.conversation.legacy import TERMINAL, Message
from bot.conversation.turn import Reply, Turn
from bot.exchange.names import workspace_named
from scheduler.model.errors import Refusal
from scheduler.schedules import lifecycle
from scheduler.schedules.occurrences import TICK
from scheduler.timing import Workdays
from scheduler.timing.words import say_clock

_ORDERS = {"dmy": "day first", "mdy": "month first", None: "ask me"}
_OFF = ("none", "off", "ask", "ask me")


def settings(turn: Turn, field: str = "", text: str = "", **given: str) -> Reply:
    given |= {field: text} if field else {}
    for name in given.keys() - {"day_off", "day_worked"}:
        order.claim(turn, f"{name} of {turn.me}")
    mine, workspace = turn.preferences, turn.tx.workspace(turn.ws)
    zone = ZoneInfo(turn.context.zone)
    if text := given.pop("default_time", ""):
        at = fields.one_time(f"tomorrow {text}", turn.context)
        mine.default_time = at.astimezone(zone).time().isoformat("minutes")
    if text := given.pop("date_order", "").strip().lower():
        if text[0] not in "dm" and text not in _OFF:
            raise Refusal("The date order is “day first”, “month first” or “ask me”.")
        mine.date_order = {"d": "dmy", "m": "mdy"}.get(text[0])
    if text := given.pop("country", ""):
        mine.country = _country(text)
    if not turn.operator and (field or turn.incoming.text):
        turn.tx.add(mine)
    if given:
        _change_calendar(turn, given)
    return _shown(turn, workspace.days_off, workspace.days_worked)


def _change_calendar(turn: Turn, given: dict[str, str]) -> None:
    if not turn.admin:
        raise Refusal("Only an admin can change the workspace's calendar.")
    # The command line has one calendar for the terminal and for Slack.
    for id in {turn.ws, workspace_named(TERMINAL)} if turn.operator else {turn.ws}:
        workspace = turn.tx.workspace(id)
        if "zone" in given:
            workspace.zone = fields.zone_of(given["zone"])
        if "holidays" in given:
            workspace.country = _country(given["holidays"])
        off, worked = (_days(turn, given.get(name, "")) for name in ("day_off", "day_worked"))
        workspace.days_off = sorted({*workspace.days_off, *off} - worked)
        workspace.days_worked = sorted({*workspace.days_worked, *worked} - off)
        turn.tx.add(workspace)
        lifecycle.follow_workdays(turn.tx, id)


def _days(turn: Turn, text: str) -> set[str]:
    if not text:
        return set()
    period = nlp.read_period(text, turn.context)
    if period is None or period[1] - period[0] > timedelta(days=366):
        raise Refusal(f"I can't read “{text}” as a day. Try 2027-01-18, or “December 24 to 31”.")
    first, last = (at.astimezone(ZoneInfo(turn.context.zone)).date() for at in (period[0], period[1] - TICK))
    return {(first + timedelta(days)).isoformat() for days in range((last - first).days + 1)}


def _country(text: str) -> str | None:
    return None if text.strip().lower() in _OFF else Workdays(text.strip().upper()).country


def _shown(turn: Turn, off: list[str], worked: list[str]) -> Reply:
    mine, workspace = turn.preferences, turn.tx.workspace(turn.ws)
    today = turn.tx.now.date().isoformat()
    own = [
        (
            "Default hour",
            say_clock(time.fromisoformat(mine.default_time)),
            "default_time",
            "Such as 8am or 08:30",
        ),
        ("Date order", _ORDERS[mine.date_order], "date_order", "Day first, month first or ask me"),
        (
            "Holiday country",
            mine.country or workspace.country or "none",
            "country",
            "Such as US, DE-BY or none",
        ),
    ][: 0 if turn.operator else None]
    shared = {
        "Zone": workspace.zone or turn.settings.zone if turn.operator else turn.context.zone,
        "Workspace holidays": workspace.country or "",
        "Days off": ", ".join([day for day in off if day >= today][:40]),
        "Days worked": ", ".join([day for day in worked if day >= today][:40]),
    }
    message = Message(
        title="Settings",
        note="" if turn.services.session or turn.operator else "Your zone comes from your Slack profile.",
        facts=(*((label, value) for label, value, _, _ in own), *(row for row in shared.items() if row[1])),
        buttons=tuple(
            Button(label=label, command="settings", args={"field": field}, asks=f"{label}? {hint}.")
            for label, _, field, hint in own
        ),
    )
    return Reply(message, data={"id": turn.workspace} | workspace.model_dump(exclude={"installation", "id"}))
