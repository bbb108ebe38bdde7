"""Which part of its pages a watch reads, and what it waits for there."""

from dataclasses import dataclass
from typing import Literal

from scheduler.model.watches.conditions import Condition

# In the text of a "line" part, it stands for any characters.
WILDCARD = "…"
MAX_IGNORED = 50


@dataclass(frozen=True)
class Part:
    """
    css, json: a selector or a path.
    region: what most pages have, such as "footer".
    section: all under a heading that has these words.
    words: each line that has them.
    place: all under exactly this heading, row or item.
    line: those of `place` that fit the text.
    after: the line of `place` that follows this text.
    """

    kind: Literal["css", "json", "region", "section", "words", "place", "line", "after"]
    text: str
    place: str = ""

    @property
    def is_structural(self) -> bool:
        """Whether it is found in the page's source, and not among the lines that were read from it."""
        return self.kind in ("css", "json", "region")


@dataclass(frozen=True, kw_only=True)
class Aim:
    condition: Condition | None = None  # with none, any change is told
    part: Part | None = None
    ignored: tuple[Part, ...] = ()


WHOLE_PAGE = Aim()
