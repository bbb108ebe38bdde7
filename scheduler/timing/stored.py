"""The JSON form of a timing, as it is stored and exported. Fields at their default are left out."""

import json
from collections.abc import Callable, Collection
from dataclasses import fields
from datetime import date, datetime, time
from typing import TYPE_CHECKING, TypedDict, TypeVar, get_args

from .errors import TimingError
from .rules import LAST_YEAR, Calendar, Cron, Days, Interval, Once, OnDemand, Rule, Slot
from .workdays import DayOffMove

if TYPE_CHECKING:
    from .timing import Timing

T = TypeVar("T")
Default = TypeVar("Default")

_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_ALL_DAYS = Days()
_DAYS_FIELDS = tuple(field.name for field in fields(Days))
_BOUNDS = ("start", "until", "count", "skip", "skip_dates", "skip_holidays", "country", "on_day_off")


class TimingArguments(TypedDict):
    zone: str
    rule: Rule
    start: datetime | None
    until: datetime | None
    count: int | None
    skip: tuple[Days, ...]
    skip_dates: tuple[tuple[date, date], ...]
    skip_holidays: bool
    country: str | None
    on_day_off: DayOffMove | None


def dump(timing: "Timing") -> str:
    return json.dumps(_timing_as_json(timing), separators=(",", ":"), default=_as_json)


def _timing_as_json(timing: "Timing") -> dict[str, object]:
    data = {"zone": timing.zone} | _rule_as_json(timing.rule)
    for name in _BOUNDS:
        if value := getattr(timing, name):
            data[name] = value
    if timing.earlier:
        data["earlier"] = [_timing_as_json(part) for part in timing.earlier]
    return data


def _rule_as_json(rule: Rule) -> dict[str, object]:
    match rule:
        case Once(at=at):
            return {"once": at}
        case OnDemand():
            return {"on_demand": True}
        case Cron(line=line):
            return {"cron": line}
        case Interval(seconds=seconds, from_done=True):
            return {"after_done": seconds}
        case Interval(seconds=seconds, rolling=True):
            return {"rolling": seconds}
        case Interval(seconds=seconds):
            return {"interval": seconds}
        case Calendar(slots=slots):
            return {"calendar": [{**_days_as_json(slot.days), "times": slot.times} for slot in slots]}


def _as_json(value: Days | date | time) -> object:
    if isinstance(value, Days):
        return _days_as_json(value)
    if isinstance(value, time):
        return value.isoformat("seconds" if value.second else "minutes")
    return value.isoformat()


def _days_as_json(days: Days) -> dict[str, object]:
    data = {
        name: getattr(days, name) for name in _DAYS_FIELDS if getattr(days, name) != getattr(_ALL_DAYS, name)
    }
    if days.weekdays:
        data["weekdays"] = [_WEEKDAYS[day] for day in days.weekdays]
    return data


def load(text: str) -> list[TimingArguments]:
    """Any earlier timings, and then the timing itself."""
    try:
        parsed = json.loads(text)
    except (ValueError, RecursionError, TypeError):
        raise TimingError("The timing is not valid JSON.") from None
    names = ("zone", *_RULES, *_BOUNDS)
    data = _JsonObject(parsed, (*names, "earlier"))
    earlier = data.listed("earlier", lambda part: _arguments(_JsonObject(part, names)))
    return [*earlier, _arguments(data)]


def _arguments(data: "_JsonObject") -> TimingArguments:
    rule_names = [name for name in _RULES if name in data]
    if len(rule_names) != 1 or "zone" not in data:
        raise TimingError(f"A timing needs a zone and exactly one of: {', '.join(_RULES)}.")
    [rule_name] = rule_names
    return TimingArguments(
        zone=data.required("zone", _text),
        rule=data.required(rule_name, _RULES[rule_name]),
        start=data.optional("start", _moment, default=None),
        until=data.optional("until", _moment, default=None),
        count=data.optional("count", _integer, default=None),
        skip=data.listed("skip", _skipped_days),
        skip_dates=data.listed("skip_dates", _break),
        skip_holidays=data.optional("skip_holidays", _boolean, default=False),
        country=data.optional("country", _text, default=None),
        on_day_off=data.optional("on_day_off", _move, default=None),
    )


class _JsonObject:
    """Each field is converted by a function that raises for a bad value. The error then names the field."""

    def __init__(self, data: object, names: Collection[str]) -> None:
        if not isinstance(data, dict):
            raise TimingError("A timing and each of its sets of days must be a JSON object.")
        for name in data:
            if name not in names:
                raise TimingError(f"A timing has no field “{name}”.")
        self._data: dict[str, object] = data

    def __contains__(self, name: str) -> bool:
        return name in self._data

    def required(self, name: str, convert: Callable[[object], T]) -> T:
        value = self._data[name]
        try:
            return convert(value)
        except TimingError:
            raise
        except (ValueError, TypeError, OverflowError):
            raise TimingError(f"The timing's “{name}” cannot be {json.dumps(value)[:80]}.") from None

    def optional(self, name: str, convert: Callable[[object], T], *, default: Default) -> T | Default:
        return self.required(name, convert) if name in self._data else default

    def listed(self, name: str, convert_item: Callable[[object], T]) -> tuple[T, ...]:
        return self.optional(name, lambda value: _items(value, convert_item), default=())


def _exactly(kind: type[T], value: object) -> T:
    """With no subclass, so that `true` does not pass for a number."""
    if type(value) is not kind:
        raise TypeError
    return value


def _text(value: object) -> str:
    return _exactly(str, value)


def _integer(value: object) -> int:
    return _exactly(int, value)


def _boolean(value: object) -> bool:
    return _exactly(bool, value)


def _items(value: object, convert: Callable[[object], T]) -> tuple[T, ...]:
    return tuple(map(convert, _exactly(list, value)))


def _moment(value: object) -> datetime:
    return datetime.fromisoformat(_text(value))


def _date(value: object) -> date:
    return date.fromisoformat(_text(value))


def _time(value: object) -> time:
    return time.fromisoformat(_text(value))


def _move(value: object) -> DayOffMove:
    moves: tuple[DayOffMove, ...] = get_args(DayOffMove)
    return moves[moves.index(value)]


def _break(value: object) -> tuple[date, date]:
    first, last = _items(value, _date)
    if last.year > LAST_YEAR:
        raise ValueError
    return first, last


def _days(data: _JsonObject) -> Days:
    return Days(
        weekdays=data.listed("weekdays", _WEEKDAYS.index),
        monthdays=data.listed("monthdays", _integer),
        nth=data.listed("nth", _integer),
        months=data.listed("months", _integer),
        business=data.optional("business", _boolean, default=_ALL_DAYS.business),
        every=data.optional("every", _integer, default=_ALL_DAYS.every),
        unit=data.optional("unit", _text, default=_ALL_DAYS.unit),
        anchor=data.optional("anchor", _date, default=None),
        holiday=data.optional("holiday", _text, default=_ALL_DAYS.holiday),
        days_later=data.optional("days_later", _integer, default=_ALL_DAYS.days_later),
    )


def _skipped_days(value: object) -> Days:
    return _days(_JsonObject(value, _DAYS_FIELDS))


def _slot(value: object) -> Slot:
    data = _JsonObject(value, (*_DAYS_FIELDS, "times"))
    return Slot(_days(data), data.listed("times", _time))


def _on_demand(value: object) -> OnDemand:
    if value is not True:
        raise ValueError
    return OnDemand()


_RULES: dict[str, Callable[[object], Rule]] = {
    "once": lambda value: Once(_moment(value)),
    "cron": lambda value: Cron(_text(value)),
    "interval": lambda value: Interval(_integer(value)),
    "rolling": lambda value: Interval(_integer(value), rolling=True),
    "after_done": lambda value: Interval(_integer(value), rolling=True, from_done=True),
    "calendar": lambda value: Calendar(_items(value, _slot)),
    "on_demand": _on_demand,
}
