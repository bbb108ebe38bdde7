"""Reading a fetched page as its watch asks: for a run, and for the card before there is one."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Protocol, TypeVar

from scheduler.model.watches.aim import Aim
from scheduler.model.watches.conditions import NewItems, Uptime
from scheduler.model.watches.sightings import Item, Sighting
from scheduler.pages import parts, reading
from scheduler.pages.content import Body
from scheduler.pages.questions import ReadPage

T = TypeVar("T")


class Compute(Protocol):
    """Makes a call in a child process."""

    def __call__(self, call: Callable[[], T], /) -> T: ...


@dataclass(frozen=True)
class Sight:
    text: str = ""  # with its secrets masked
    sighting: Sighting | None = None  # if a condition has judged it
    is_partial: bool = False


def of(body: Body, aim: Aim, last: Sighting | None, compute: Compute, mask: Callable[[str], str]) -> Sight:
    condition = aim.condition
    assert not isinstance(condition, Uptime)
    if isinstance(condition, NewItems) and (
        new := compute(partial(condition.check, ReadPage(body, []), last))
    ):
        items = tuple(Item(mask(one.title), mask(one.link)) for one in new.items)
        return Sight(sighting=replace(new, items=items))
    read = compute(partial(reading.read, body, aim))
    text = mask(read.text)
    if condition is None or isinstance(condition, NewItems):
        if aim.part and not aim.part.is_structural:
            compute(partial(watched_text, text, aim))  # which fails if the part is not there
        return Sight(text, is_partial=read.is_partial)
    return Sight(text, compute(partial(_judged, body, text, aim, last)), read.is_partial)


def watched_text(text: str, aim: Aim) -> str:
    return reading.text_of(parts.kept(reading.lines_of(text), aim))


def excerpt(text: str, length: int) -> str:
    rows = text.split("\n", length)[:length]
    shown = "\n".join(row.partition("\t")[2] for row in rows)
    if len(shown) <= length:
        return shown
    # Not inside a word, which may be a secret that must be whole to be masked.
    return f"{shown[:length].rsplit(maxsplit=1)[0]}\n… (the rest is cut)"


def _judged(body: Body, text: str, aim: Aim, last: Sighting | None) -> Sighting | None:
    assert aim.condition and not isinstance(aim.condition, Uptime)
    return aim.condition.check(ReadPage(body, parts.kept(reading.lines_of(text), aim)), last)
