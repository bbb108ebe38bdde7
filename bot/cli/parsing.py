"""`whenbot parse`."""

import gc
import json
import os
import sys
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any
from zoneinfo import ZoneInfo

import nlp
from bot.boundary import storable
from nlp import options
from scheduler.model.errors import Refusal

if TYPE_CHECKING:
    from bot.settings.environment import Settings


def parse(text: str | None, now: str | None, tz: str | None, count: int, *, as_json: bool) -> None:
    if text is not None:
        report = _report(text, now, tz, count)
        print(json.dumps(report) if as_json else _in_words(report))
    elif not as_json:
        raise Refusal("Give a phrase, as in: whenbot parse 'remind me at 9 tomorrow to call Sam'")
    else:
        gc.freeze()  # what was imported is not looked through again while phrases are read
        for line in sys.stdin.buffer:
            if line.strip():
                sys.stdout.write(json.dumps(_line(line, now, tz, count)) + "\n")
                sys.stdout.flush()


def _line(line: bytes, now: str | None, tz: str | None, count: int) -> dict[str, Any]:
    """A bad line gets a line too, so that answers stay in step with requests."""
    try:
        asked = json.loads(line)
        given = asked["text"], asked.get("now") or now, asked.get("tz") or tz
        if not isinstance(given[0], str) or not all(isinstance(value, str | None) for value in given):
            raise TypeError
    except (ValueError, LookupError, TypeError, RecursionError):
        return {
            "status": "ask",
            "question": 'Each line must be a JSON object like {"text": "…"}.',
            "next": [],
        }
    try:
        return _report(*given, count)
    except Refusal as refusal:
        return {"status": "ask", "question": str(refusal), "next": []}


def _report(text: str, now: str | None, tz: str | None, count: int) -> dict[str, Any]:
    storable.check([text, now, tz], "The request")
    zone = nlp.find_zone(tz) if tz else _own_zone()
    if zone is None:
        raise Refusal(f"I don't know the time zone “{tz}”. Use a name such as Europe/Berlin.")
    try:
        moment = datetime.fromisoformat(now) if now else datetime.now(UTC)
        context = nlp.Context(moment if moment.tzinfo else moment.replace(tzinfo=ZoneInfo(zone)), zone)
    except ValueError:
        raise Refusal(f"“{now}” is not a time such as 2027-03-10T14:20.") from None
    rest, lifted = options.lift(text)
    reading = nlp.read(rest, context)
    if reading.unread and (model := _settings().model):
        reading = nlp.read_with_model(rest, context, model)
    return reading.report(context, count) | ({"options": lifted.stated()} if lifted else {})


@cache
def _own_zone() -> str:
    from bot.settings.zone import machine_zone

    return _settings().zone if "WHENBOT_TIMEZONE" in os.environ or Path(".env").exists() else machine_zone()


@cache
def _settings() -> "Settings":
    from bot.settings import environment

    return environment.load()


def _in_words(report: dict[str, Any]) -> str:
    rows = {
        name: "\n          ".join(map(str, value)) if isinstance(value, list) else value
        for name, value in report.items()
    }
    return "\n".join(f"{name:10}{value}" for name, value in rows.items() if value and name != "recurring")
