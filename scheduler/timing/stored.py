"""The JSON form of a timing, as it is stored and exported. Fields at their default are left out."""

import json
from collections.abc import Callable, Mapping
from datetime import date, datetime, time
from typing import TYPE_CHECKING, Any, NotRequired, TypedDict, cast

from .errors import TimingError
from .rules import LAST_YEAR, Calendar, Cron, Days, Interval, Once, Rule, Slot

if TYPE_CHECKING:
    from .timing import Timing

_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_DEFAULT_DAYS = vars(Days())
# For each field of a JSON object, the function that checks its value and converts it.
_Readers = Mapping[str, Callable[[Any], Any]]


class TimingArguments(TypedDict):
    zone: str
    rule: Rule
    start: NotRequired[datetime]
    until: NotRequired[datetime]
    count: NotRequired[int]
    skip: NotRequired[tuple[Days, ...]]
    skip_dates: NotRequired[tuple[tuple[date, date], ...]]
    skip_holidays: NotRequired[bool]
    country: NotRequired[str]


def dump(timing: "Timing") -> str:
    data: dict[str, Any] = {"zone": timing.zone}
    match timing.rule:
        case Once(at=at):
            data["once"] = at
        case Cron(line=line):
            data["cron"] = line
        case Interval(seconds=seconds, rolling=True):
            data["rolling"] = seconds
        case Interval(seconds=seconds):
            data["interval"] = seconds
        case Calendar(slots=slots):
            data["calendar"] = [{**_days_as_json(slot.days), "times": slot.times} for slot in slots]
    for name in _BOUNDS:
        if value := getattr(timing, name):
            data[name] = value
    return json.dumps(data, separators=(",", ":"), default=_as_json)


def load(text: str) -> TimingArguments:
    try:
        data = _read(json.loads(text), {"zone": _exactly(str), **_RULES, **_BOUNDS})
    except (json.JSONDecodeError, RecursionError, TypeError):
        raise TimingError("The timing is not valid JSON.") from None
    rule_names = [name for name in _RULES if name in data]
    if len(rule_names) != 1 or "zone" not in data:
        raise TimingError(f"A timing needs a zone and exactly one of: {', '.join(_RULES)}.")
    data["rule"] = data.pop(rule_names[0])
    return cast(TimingArguments, data)


def _as_json(value: Days | date | time) -> Any:
    if isinstance(value, Days):
        return _days_as_json(value)
    if isinstance(value, time):
        return value.isoformat("seconds" if value.second else "minutes")
    return value.isoformat()


def _days_as_json(days: Days) -> dict[str, Any]:
    data = {name: value for name, value in vars(days).items() if value != _DEFAULT_DAYS[name]}
    if days.weekdays:
        data["weekdays"] = [_WEEKDAYS[day] for day in days.weekdays]
    return data


def _read(data: Any, readers: _Readers) -> dict[str, Any]:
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
    """A reader that takes one type only, so that `true` does not pass for a number."""

    def check(value: Any) -> Any:
        if type(value) is not kind:
            raise TypeError
        return value

    return check


def _list_of(read: Callable[[Any], Any]) -> Callable[[Any], tuple[Any, ...]]:
    return lambda values: tuple(map(read, _exactly(list)(values)))


def _read_slot(data: Any) -> Slot:
    fields = _read(data, {**_DAYS, "times": _list_of(time.fromisoformat)})
    times = fields.pop("times", ())
    return Slot(Days(**fields), times)


def _read_break(data: Any) -> tuple[date, date]:
    first, last = map(date.fromisoformat, data)
    if last.year > LAST_YEAR:
        raise ValueError
    return first, last


_integer = _exactly(int)
_DAYS: _Readers = {
    "weekdays": _list_of(_WEEKDAYS.index),
    "monthdays": _list_of(_integer),
    "nth": _list_of(_integer),
    "months": _list_of(_integer),
    "business": _exactly(bool),
    "every": _integer,
    "unit": _exactly(str),
    "anchor": date.fromisoformat,
}
_RULES: _Readers = {
    "once": lambda value: Once(datetime.fromisoformat(value)),
    "cron": lambda value: Cron(_exactly(str)(value)),
    "interval": lambda value: Interval(_integer(value)),
    "rolling": lambda value: Interval(_integer(value), rolling=True),
    "calendar": lambda value: Calendar(_list_of(_read_slot)(value)),
}
_BOUNDS: _Readers = {
    "start": datetime.fromisoformat,
    "until": datetime.fromisoformat,
    "count": _integer,
    "skip": _list_of(lambda value: Days(**_read(value, _DAYS))),
    "skip_dates": _list_of(_read_break),
    "skip_holidays": _exactly(bool),
    "country": _exactly(str),
}
