"""The JSON form of a timing, as it is stored and exported. Fields at their default are left out."""

import json
from collections.abc import Callable, Mapping
from datetime import date, datetime, time
from typing import Any

from .errors import TimingError
from .rules import Calendar, Cron, Days, Interval, Once, Rule, Slot

_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_ALL_DAYS = vars(Days())
Readers = Mapping[str, Callable[[Any], Any]]


def dump(zone: str, rule: Rule, fields: Mapping[str, Any]) -> str:
    data: dict[str, Any] = {"zone": zone}
    match rule:
        case Once():
            data["once"] = rule.at
        case Cron():
            data["cron"] = rule.line
        case Interval():
            data["rolling" if rule.rolling else "interval"] = rule.seconds
        case Calendar():
            data["calendar"] = [{**_plain(slot.days), "times": slot.times} for slot in rule.slots]
    data |= {name: fields[name] for name in _BOUNDS if fields[name]}
    return json.dumps(data, separators=(",", ":"), default=_plain)


def load(text: str) -> dict[str, Any]:
    """The arguments of a Timing."""
    try:
        data = _read(json.loads(text), {"zone": _exactly(str), **_RULES, **_BOUNDS})
    except (json.JSONDecodeError, RecursionError, TypeError):
        raise TimingError("The timing is not valid JSON.") from None
    rules = [data.pop(name) for name in _RULES if name in data]
    if len(rules) != 1 or "zone" not in data:
        raise TimingError(f"A timing needs a zone and exactly one of: {', '.join(_RULES)}.")
    return {**data, "rule": rules[0]}


def _plain(value: Days | date | time) -> Any:
    if isinstance(value, Days):
        data = {name: field for name, field in vars(value).items() if field != _ALL_DAYS[name]}
        return data | ({"weekdays": [_WEEKDAYS[n] for n in value.weekdays]} if value.weekdays else {})
    if isinstance(value, time):
        return value.isoformat("seconds" if value.second else "minutes")
    return value.isoformat()


def _read(data: Any, readers: Readers) -> dict[str, Any]:
    if not isinstance(data, dict):
        raise TimingError("A timing and each of its sets of days must be a JSON object.")
    fields = {}
    for name, value in data.items():
        if name not in readers:
            raise TimingError(f"A timing has no field “{name}”.")
        try:
            fields[name] = readers[name](value)
        except TimingError:
            raise
        except (ValueError, TypeError, OverflowError):
            raise TimingError(f"The timing's “{name}” cannot be {json.dumps(value)[:80]}.") from None
    return fields


def _exactly(kind: type) -> Callable[[Any], Any]:
    def check(value: Any) -> Any:
        if type(value) is not kind:
            raise TypeError
        return value

    return check


def _each(read: Callable[[Any], Any]) -> Callable[[Any], tuple[Any, ...]]:
    return lambda values: tuple(map(read, _exactly(list)(values)))


def _slot(data: Any) -> Slot:
    fields = _read(data, {**_DAYS, "times": _each(time.fromisoformat)})
    times = fields.pop("times", ())
    return Slot(Days(**fields), times)


def _break(data: Any) -> tuple[date, date]:
    first, last = map(date.fromisoformat, data)
    if last.year > 2999:
        raise ValueError
    return first, last


_whole = _exactly(int)
_DAYS: Readers = {
    "weekdays": _each(_WEEKDAYS.index),
    "monthdays": _each(_whole),
    "nth": _each(_whole),
    "months": _each(_whole),
    "business": _exactly(bool),
    "every": _whole,
    "unit": _exactly(str),
    "anchor": date.fromisoformat,
}
_RULES: Readers = {
    "once": lambda value: Once(datetime.fromisoformat(value)),
    "cron": lambda value: Cron(_exactly(str)(value)),
    "interval": lambda value: Interval(_whole(value)),
    "rolling": lambda value: Interval(_whole(value), rolling=True),
    "calendar": lambda value: Calendar(_each(_slot)(value)),
}
_BOUNDS: Readers = {
    "start": datetime.fromisoformat,
    "until": datetime.fromisoformat,
    "count": _whole,
    "skip": _each(lambda value: Days(**_read(value, _DAYS))),
    "skip_dates": _each(_break),
    "skip_holidays": _exactly(bool),
    "country": _exactly(str),
}
