"""The notation of the grammar's rules, matched against standard words.

    a b     one after the other      [a]   optional        name=a   given to the builder as `name`
    a | b   the first that fits      {a}   any number      !a  &a   not followed by, followed by
    (a)     a group                  NAME  a shape from shapes.py      <a      not after the word a

A pattern knows which words it can start with, so only a few are tried, or even compiled, for any text.
"""

import re
from bisect import bisect_left
from functools import cache, cached_property, lru_cache

from .shapes import SHAPES, TERMINALS
from .tokens import Tokens

_SYMBOL = re.compile(r"\w+=|[()\[\]{}|!&]|[^\s()\[\]{}|]+")
# A regular expression, the keys of its possible first words, and whether it can match nothing.
Compiled = tuple[str, frozenset[str], bool]


@lru_cache(maxsize=4096)
def key(word: str) -> str:
    """What a pattern's first word is looked up by."""
    if word[0].isdigit():
        return "0th" if word[-1] == "h" else "0"
    return word.partition(":")[0] or word


class Pattern:
    def __init__(self, notation: str) -> None:
        source, first, _ = _compile(notation)
        self._source: str = source
        self.first: frozenset[str] = first

    @cached_property
    def regex(self) -> re.Pattern[str]:
        return re.compile(self._source)

    def match(self, tokens: Tokens, start: int) -> tuple[int, re.Match[str]] | None:
        """Where the pattern ends if it starts at a word, and its match."""
        found = self.regex.match(tokens.line, tokens.offsets[start])
        return (bisect_left(tokens.offsets, found.end()), found) if found else None

    def skip(self, tokens: Tokens, start: int) -> int:
        """The index after the pattern if it is there, else `start`."""
        found = (
            start < len(tokens.words) and key(tokens.words[start]) in self.first and self.match(tokens, start)
        )
        return found[0] if found else start


@cache
def _compile(notation: str) -> Compiled:
    return _choice(_SYMBOL.findall(notation)[::-1])


def _choice(symbols: list[str]) -> Compiled:
    sources, first, optional, open_start = [""], set[str](), False, True
    while symbols and symbols[-1] not in ")]}":
        if symbols[-1] == "|":
            symbols.pop()
            sources.append("")
            optional, open_start = optional or open_start, True
            continue
        source, starts, empty = _item(symbols)
        sources[-1] += source
        if open_start:
            first |= starts
            open_start = empty
    return f"(?:{'|'.join(sources)})", frozenset(first), optional or open_start


def _item(symbols: list[str]) -> Compiled:
    symbol = symbols.pop()
    if symbol in "([{":
        source, first, empty = _choice(symbols)
        symbols.pop()
        return source + {"(": "", "[": "?", "{": "{0,40}"}[symbol], first, empty or symbol != "("
    if symbol in "!&":
        return f"(?{'!' if symbol == '!' else '='}{_item(symbols)[0]})", frozenset(), True
    if symbol.endswith("="):
        source, first, empty = _item(symbols)
        return f"(?P<{symbol[:-1]}>{source})", first, empty
    if symbol[0] == "<":
        return rf"(?<!\b{symbol[1:]} )", frozenset(), True
    if symbol in TERMINALS:
        source, first_key = TERMINALS[symbol]
        return f"(?:{source}) ", frozenset([first_key]), False
    if symbol.isupper():
        return _compile(SHAPES[symbol])
    return re.escape(symbol) + " ", frozenset([key(symbol)]), False
