"""What a condition can ask of a page, and what it makes of the answer."""

from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal
from typing import Protocol

from scheduler.model.errors import Failure
from scheduler.model.text import cut

_LONGEST_QUOTE = 1900  # an item's title and link fit in one message


@dataclass(frozen=True)
class Anchor:
    """Where a value stood, so that it is found again once the page has changed around it."""

    place: str
    words: str  # those of its own line
    follows: str  # the line before that
    rank: int = 0  # among the values that have the same three
    twins: int = 1  # how many of those there are
    others: tuple[str, ...] = ()  # the words of the other values in its place
    is_alone: bool = False  # the page had no other value of its sort


@dataclass(frozen=True)
class Value:
    amount: Decimal
    shown: str  # as the page has it
    name: str  # no other value of the page has the same
    context: str
    anchor: Anchor


@dataclass(frozen=True)
class Item:
    title: str
    link: str
    keys: tuple[str, ...] = ()  # it has been seen before if any of these has


@dataclass(frozen=True, kw_only=True)
class Sighting:
    """One check's outcome, which the next check is given."""

    holds: bool = False
    is_news: bool = False
    value: Value | None = None
    was: str = ""  # the value at the check before
    must_rise: bool | None = None  # to reach a limit that was given with no direction
    line: str = ""  # that has the words which were looked for
    items: tuple[Item, ...] = ()  # the new ones; at the first check, the newest
    seen: tuple[str, ...] = ()  # the keys of items

    def for_post(self, mask: Callable[[str], str]) -> "Sighting":
        """Without what only the next check needs, and short enough for a message whatever the page holds."""

        def shown(words: str) -> str:
            return cut(mask(words), _LONGEST_QUOTE)

        value = self.value
        if value:
            value = Value(value.amount, shown(value.shown), "", shown(value.context), Anchor("", "", ""))
        return Sighting(
            holds=self.holds,
            is_news=self.is_news,
            value=value,
            was=shown(self.was),
            line=shown(self.line),
            items=tuple(Item(shown(one.title), shown(one.link)) for one in self.items),
        )


class NotFound(Failure):
    """The page can be read, but what is watched is not on it."""


class SeveralValues(NotFound):
    def __init__(self, reason: str, values: tuple[Value, ...] = ()) -> None:
        super().__init__(reason)
        self.values = values


class Page(Protocol):
    """The watched part of a page. Each call may raise `NotFound`."""

    def value(self, name: str, unit: str, anchor: Anchor | None) -> Value: ...

    def line_with(self, words: str) -> str | None: ...

    def line_that_is(self, value: str) -> str | None: ...

    def stock(self) -> tuple[bool, str]:
        """Whether it can be bought, and the line that says so."""

    def items(self) -> list[tuple[Item, str]] | None:
        """Each with all that it says. None if it is no feed."""
