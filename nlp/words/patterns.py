"""The notation of the grammar's rules, matched against standard words.

    a b     one after the other      [a]   optional        name=a   given to the builder as `name`
    a | b   the first that fits      {a}   any number      !a  &a   not followed by, followed by
    (a)     a group                  NAME  a shape from shapes.py      <a      not after the word a

A pattern knows which two words it can start with, so only a few are tried, or even compiled, for any text.
"""

import re
from bisect import bisect_left
from functools import cache, cached_property

from .shapes import SHAPES, TERMINALS
from .tokens import Tokens, key

_SYMBOL = re.compile(r"\w+=|[()\[\]{}|!&]|[^\s()\[\]{}|]+")
Opening = tuple[str, ...]  # the keys of a match's first two words, or of all if it has fewer
Compiled = tuple[str, set[Opening]]  # a regular expression, and how it can open
_NOTHING: set[Opening] = {()}


class Pattern:
    def __init__(self, notation: str) -> None:
        self._source, self._openings = _compile(notation)
        self.first = frozenset(opening[0] for opening in self._openings if opening)

    def can_open(self, first: str, second: str) -> bool:
        """Whether a match can start with words of these keys. The key "" stands for any word."""
        return not self._openings.isdisjoint(((first,), (first, second), (first, "")))

    @cached_property
    def regex(self) -> re.Pattern[str]:
        return re.compile(self._source)

    def match(self, tokens: Tokens, start: int) -> tuple[int, re.Match[str]] | None:
        """Where the pattern ends if it starts at a word, and its match."""
        found = self.regex.match(tokens.line, tokens.offsets[start])
        return (bisect_left(tokens.offsets, found.end()), found) if found else None

    def skip(self, tokens: Tokens, start: int) -> int:
        """The index after the pattern if it is there, else `start`."""
        if start >= len(tokens.words) or tokens.keys[start] not in self.first:
            return start
        found = self.regex.match(tokens.line, tokens.offsets[start])
        return bisect_left(tokens.offsets, found.end()) if found else start


@cache
def _compile(notation: str) -> Compiled:
    return _choice(_SYMBOL.findall(notation)[::-1])


def _choice(symbols: list[str]) -> Compiled:
    sources, openings, so_far = [""], set[Opening](), _NOTHING
    while symbols and symbols[-1] not in ")]}":
        if symbols[-1] == "|":
            symbols.pop()
            sources.append("")
            openings, so_far = openings | so_far, _NOTHING
            continue
        source, starts = _item(symbols)
        sources[-1] += source
        so_far = _joined(so_far, starts)
    return f"(?:{'|'.join(sources)})", openings | so_far


def _joined(first: set[Opening], then: set[Opening]) -> set[Opening]:
    if first is _NOTHING:
        return then
    short = [a for a in first if len(a) < 2]
    if not short:
        return first
    seconds = {b[:1] for b in then}
    return first.difference(short) | {a + b for a in short for b in (seconds if a else then)}


def _item(symbols: list[str]) -> Compiled:
    symbol = symbols.pop()
    if symbol in "([{":
        source, starts = _choice(symbols)
        symbols.pop()
        if symbol == "{":
            # A round is never matched again in another way, which would double the work with each round.
            return f"(?>{source}){{0,40}}", _joined(starts, starts) | starts | _NOTHING
        return (source, starts) if symbol == "(" else (source + "?", starts | _NOTHING)
    if symbol in "!&":
        return f"(?{'!' if symbol == '!' else '='}{_item(symbols)[0]})", _NOTHING
    if symbol.endswith("="):
        source, starts = _item(symbols)
        return f"(?P<{symbol[:-1]}>{source})", starts
    if symbol[0] == "<":
        return rf"(?<!\b{symbol[1:]} )", _NOTHING
    if symbol in TERMINALS:
        source, first_key = TERMINALS[symbol]
        return f"(?:{source}) ", {(first_key,)}
    if symbol.isupper():
        return _compile(SHAPES[symbol])
    return re.escape(symbol) + " ", {(key(symbol),)}
