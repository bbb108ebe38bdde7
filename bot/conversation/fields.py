"""A schedule given as fields: `add`'s flags, a form, or a line of an import."""

import re
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any, TypeVar
from zoneinfo import ZoneInfo

from pydantic import BaseModel, ValidationError

import nlp
from bot.conversation.legacy import Definition
from nlp import options
from scheduler.model.errors import Refusal
from scheduler.timing import Cron, Once, Timing

Model = TypeVar("Model", bound=BaseModel)
TIME_FIELDS = ("at", "when", "cron")
# Starting a command takes a moment, so a time that has only just passed still counts.
_JUST_NOW = timedelta(seconds=60)


def timing_of(
    fields: dict[str, Any], context: nlp.Context, before: Timing | None = None
) -> tuple[Timing, tuple[str, ...]]:
    """Take the time fields out of `fields`. Returns the timing and what was assumed."""
    given = {name: str(fields.pop(name)).strip() for name in TIME_FIELDS if name in fields}
    named = fields.pop("tz", None)
    zone = zone_of(str(named)) if named else before.zone if before else context.zone
    ends: dict[str, Any] = {}
    if "count" in fields:
        if not (count := re.fullmatch(r"(\d{1,9})(?:\.0*)?", str(fields.pop("count")).strip())):
            raise Refusal("“count” takes a whole number.")
        ends["count"] = int(count[1])
    if last_day := fields.pop("last_day", None):
        ends["until"] = _instant(f"{last_day}T23:59:59", zone)
    if before and not given:
        return replace(moved(before, zone), **ends), ()
    if len(given) != 1:
        raise Refusal(
            "Give the time in exactly one way: --at, --when or --cron, as in --when 'tomorrow at 9'."
        )
    assumed: tuple[str, ...] = ()
    if "when" in given:
        reading = nlp.read_when(given["when"], replace(context, zone=zone))
        if reading.status != "ok" or reading.timing is None:
            choices = " ".join(f"“{choice.reply}”" for choice in reading.choices)
            raise Refusal(f"{reading.question} Try: {choices}" if choices else str(reading.question))
        timing, assumed = reading.timing, reading.assumed
    else:
        timing = Timing(zone, Cron(given["cron"]) if "cron" in given else Once(_instant(given["at"], zone)))
    timing = replace(timing, **ends) if ends and timing.recurring else timing
    if next(timing.starts(context.now - _JUST_NOW, context.workdays), None) is None:
        raise Refusal("That never comes." if timing.recurring else f"{given.popitem()[1]} has passed.")
    return timing, assumed


def zone_of(name: str) -> str:
    if zone := nlp.find_zone(name.strip()):
        return zone
    raise Refusal(f"I don't know the time zone “{name}”. Use a name such as Europe/Berlin.")


def define(fields: dict[str, Any]) -> Definition:
    for name in ("nag", "collect"):
        if isinstance(text := fields.get(name), str):
            fields = fields | {name: None if text in ("off", "none") else options.length(text) or text}
    return checked(Definition, fields)


def checked(model: type[Model], fields: Any) -> Model:
    """Check the fields, and name the first that is wrong."""
    try:
        return model.model_validate(fields)
    except ValidationError as invalid:
        error = min(invalid.errors(), key=lambda one: one["type"] != "extra_forbidden")
        name = " ".join(str(part) for part in error["loc"] if part != "work") or "task"
        if error["type"] == "extra_forbidden":
            raise Refusal(f"There is no field “{name}”.") from None
        if error["type"] in ("missing", "string_too_short"):
            raise Refusal(f"The {name} is missing.") from None
        if error["type"] == "string_pattern_mismatch" and name in ("to", "assignee"):
            raise Refusal(f"“{name}” takes a Slack id such as C0123ABCD, not “{error['input']}”.") from None
        raise Refusal(
            f"“{name}” is not valid: {error['msg'].removeprefix('Value error, ').rstrip('.')}."
        ) from None


def moved(timing: Timing, zone: str) -> Timing:
    """The same times on another zone's clock."""
    if zone != timing.zone and isinstance(timing.rule, Once):
        wall = timing.rule.at.astimezone(ZoneInfo(timing.zone))
        return Timing(zone, Once(wall.replace(tzinfo=ZoneInfo(zone))))
    return replace(timing, zone=zone)


def _instant(text: str, zone: str) -> datetime:
    try:
        at = datetime.fromisoformat(text.upper())
    except ValueError:
        raise Refusal(
            f"“{text}” is not an RFC 3339 time such as 2027-03-11T09:00:00-05:00. For words, use --when."
        ) from None
    if len(text) <= len("2027-03-11"):
        raise Refusal(f"“{text}” has no time of day. Write it like {text}T09:00.")
    return at if at.tzinfo else at.replace(tzinfo=ZoneInfo(zone))


def one_time(text: str, context: nlp.Context) -> datetime:
    reading = nlp.read_when(text, context)
    if reading.status != "ok" or reading.timing is None or not isinstance(reading.timing.rule, Once):
        raise Refusal(reading.question or f"“{text}” is not one time. Try “20m” or “tomorrow at 9”.")
    return reading.timing.rule.at
