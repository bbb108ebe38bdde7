"""Answers what a condition asks of a page."""

import re
import unicodedata
from bisect import bisect_right
from itertools import accumulate

from scheduler.model.watches.sightings import Anchor, Item, NotFound, Value
from scheduler.pages.content import Body, Line, place

# What a reader adds to the words that a person sees, and what is struck out.
_UNSAID = re.compile(
    r" ?(?:\((?:\w{2,10}:|data )[^\s]*\)|\[(?:struck out|image|drawing|frame|video|source): [^\]]*\]"
    r"|\[[\w, -]*\w[-_]\w[\w, -]*\])"
)
_LOOK_ALIKES = str.maketrans("‘’“”‐‑–—", "''\"\"----", "\u00ad\u200b\u200c\u200d\u2060\ufeff")
# "Not in stock" and "Email me when it is back in stock" do not say that it is in stock.
_DENIED = re.compile(
    r"(?:\bnot|n't|\bno longer|\bnicht|\b(?:me|notified|you|alerts?) (?:when|once|if)(?: \S+){0,4})"
    r"(?: (?:yet|currently|back))? $"
)
_STOCK = re.compile(
    r"\b(?:(?P<out>out of stock|sold out|(?:currently|temporarily) unavailable|no longer available|^unavailable"
    r"|not (?:currently )?(?:in stock|available)|back-?order(?:ed)?|(?:notify|email) me when|coming soon"
    r"|in_?stock: false|available: false|outofstock)"
    r"|in_?stock: true|available: true|instock|in stock|only \d+ left|available now|buy (?:it )?now"
    r"|add to (?:cart|basket|bag|trolley))\b"
)
_LONGEST_LINE = 200


class ReadPage:
    def __init__(self, body: Body, lines: list[Line]) -> None:
        self._body = body
        self._lines = [Line(line.place, _UNSAID.sub("", line.text).strip()) for line in lines]

    def value(self, name: str, unit: str, anchor: Anchor | None) -> Value:
        from scheduler.pages import values

        return values.chosen([line for line in self._lines if line.text], name, unit, anchor)

    def line_with(self, words: str) -> str | None:
        """Whatever their case, and also if they run on into the next line."""
        lines = [line for line in self._lines if line.text]
        texts, wanted = [_plain(line.text) for line in lines], _plain(words)
        whole, ends = " ".join(texts), list(accumulate(len(text) + 1 for text in texts))
        # Only scripts that part their words with spaces have edges to keep to.
        start = r"(?<![^\W_])" if re.match(r"[0-9a-zà-ӿ]", wanted) else ""
        end = r"(?![^\W_])" if re.search(r"[0-9a-zà-ӿ]$", wanted) else ""
        for match in re.finditer(start + re.escape(wanted) + end, whole):
            at = bisect_right(ends, match.start())
            line_start = ends[at - 1] if at else 0
            if not _DENIED.search(whole[max(line_start, match.start() - 80) : match.start()]):
                return _shown(lines[at], match.start() - line_start)
        return None

    def line_that_is(self, value: str) -> str | None:
        """Whatever its case, and with or without JSON's quotes."""
        same = (line for line in self._lines if _plain(line.text).strip('"') == _plain(value))
        return next((_shown(line, 0) for line in same), None)

    def stock(self) -> tuple[bool, str]:
        """By the first line that speaks of it, as other products come further down."""
        for line in self._lines:
            text = _plain(line.text)
            if match := _STOCK.search(text):
                is_denied = "disabled]" in text or _DENIED.search(text[: match.start()][-80:])
                return not (match["out"] or is_denied), _shown(line, match.start())
        raise NotFound("I can't find words such as “In stock”, “Add to cart” or “Sold out” on the page.")

    def items(self) -> list[tuple[Item, str]] | None:
        from scheduler.pages import feeds

        return feeds.items(self._body)


def _plain(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).translate(_LOOK_ALIKES).casefold().split())


def _shown(line: Line, around: int) -> str:
    """Cut between words, so that a secret is whole and can be masked."""
    text = line.text
    if len(text) > _LONGEST_LINE:
        start = text.rfind(" ", 0, max(0, around - _LONGEST_LINE // 2)) + 1
        stop = text.find(" ", around + _LONGEST_LINE // 2)
        text = f"{'… ' if start else ''}{text[start:stop] + ' …' if stop > 0 else text[start:]}"[:1000]
    return place(line.place, text)
