"""Find the pieces of time in a text."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import compress, count

from nlp.reading import Unclear
from nlp.words.patterns import Pattern
from nlp.words.tokens import Tokens
from nlp.words.vocabulary import word_set

from .day_phrasings import DAY_PHRASINGS
from .fields import BOUND_KEYS, DAY_KEYS, TIME_KEYS, Piece, clashes
from .phrasing import EXTRA, NAME, Phrasing
from .repeat_phrasings import REPEAT_PHRASINGS
from .time_phrasings import TIME_PHRASINGS
from .values import Fields

MOST_PIECES = 60
_PREPOSITION = Pattern(
    "[sometime | some time | anytime | only | just | preferably | say | exactly]"
    " [at [around | about | exactly | like | sharp | precisely]"
    " | sharp [at] | around [about] | by [around] | on [a &WEEKDAY] | for | no later than"
    " | come | in &(WEEKDAY | the (end | beginning | start | middle | [POSITION | next] WEEKDAY))] [the]"
)
_BETWEEN = word_set(", and - . ( ) : / then but again also")
_NOT_LEFT_OUT = TIME_KEYS | word_set("lasts count skip from_now zone every")
_VERB_MARKERS = word_set("start starts stop ends skip exclude no not never without minus effective bar")


@cache
def _phrasings() -> dict[str, list[Phrasing]]:
    index: dict[str, list[Phrasing]] = {}
    for phrasing in (*TIME_PHRASINGS, *DAY_PHRASINGS, *REPEAT_PHRASINGS):
        for first in phrasing.pattern.first:
            index.setdefault(first, []).append(phrasing)
    return index


@lru_cache(maxsize=4096)
def _candidates(first: str, second: str) -> list[tuple[Phrasing, re.Pattern[str]]]:
    phrasings = _phrasings().get(first, ())
    return [
        (phrasing, phrasing.pattern.regex)
        for phrasing in phrasings
        if phrasing.pattern.can_open(first, second)
    ]


@lru_cache(maxsize=4096)
def _may_open(first: str, second: str) -> bool:
    return first in _PREPOSITION.first or bool(_candidates(first, second))


def find_chains(tokens: Tokens) -> list[list[Piece]]:
    """The pieces in the text, in runs of neighbours."""
    runs: list[list[Piece]] = []
    end = found = 0
    for index in compress(count(), map(_may_open, tokens.keys, tokens.keys[1:])):
        if index < end or not (piece := _piece_at(tokens, index)):
            continue
        if (found := found + 1) > MOST_PIECES:
            raise Unclear(
                "That has too many numbers and time words for me. Could you put the text in quotes?"
            )
        gap = tokens.words[end:index]
        joined = bool(runs) and len(gap) <= 3 and _BETWEEN.issuperset(gap)
        if "role" in piece.fields:
            # "Stop at 5" is a task, unless it goes on from time words or is all that was said.
            verb = tokens.words[index] in _VERB_MARKERS
            is_task = verb and index and not joined and tokens.words[index - 1] not in _BETWEEN
            if is_task or not (piece := _bound(tokens, piece)):
                continue
        elif ("dates" in piece.fields or "numeric_date" in piece.fields) and (
            last := _range_end(tokens, piece.end)
        ):
            piece = Piece(index, last.end, {"start": piece.fields, "until": last.fields}, NAME)
        if joined:
            piece.link = gap
            runs[-1].append(piece)
        else:
            runs.append([piece])
        end = piece.end
    return runs


def _piece_at(tokens: Tokens, start: int) -> Piece | None:
    keys, line, words = tokens.keys, tokens.line, tokens.words
    best: tuple[int, Phrasing, re.Match[str]] | None = None
    reach = 0
    for index in range(start, min(_PREPOSITION.skip(tokens, start) + 1, len(words))):
        offset = tokens.offsets[index]
        for phrasing, regex in _candidates(keys[index], keys[index + 1]):
            if (match := regex.match(line, offset)) and match.end() > reach:
                best, reach = (index, phrasing, match), match.end()
        if best and words[index] == "on" and line.startswith(",", reach):
            break  # "on 15, 8pm" is a day and an hour, not two hours
    if not best:
        return None
    index, phrasing, match = best
    fields = phrasing.build(**{name: text for name, text in match.groupdict().items() if text})
    prefix = words[start:index] or words[index : index + (words[index] in ("at", "the"))]
    return Piece(start, bisect_left(tokens.offsets, reach), fields, phrasing.strength, prefix)


def _range_end(tokens: Tokens, index: int, links: Sequence[str] = ("to", "-")) -> Piece | None:
    piece = _piece_at(tokens, index + 1) if tokens.word(index) in links else None
    return piece if piece and piece.fields and DAY_KEYS.issuperset(piece.fields) else None


def _bound(tokens: Tokens, marker: Piece) -> Piece | None:
    """Fold the pieces after "until", "starting" or "except" into one piece with it."""
    role, end = marker.fields["role"], marker.end
    items: list[Fields] = [{}]
    while len(items) < 40:
        index = end
        while items[0] and tokens.word(index) in (",", "and", "or", "/") and index < end + 2:
            index += 1
        if not (piece := _piece_at(tokens, index)) or "role" in piece.fields:
            break
        fields, item = piece.fields, items[-1]
        if role == "skip":
            if item and fields.keys() & _NOT_LEFT_OUT and tokens.words[index] != "of":
                break
            if fields.keys() & {"dates", "numeric_date"} and (
                last := _range_end(tokens, piece.end, ("to", "-", "through"))
            ):
                fields, piece.end = {"start": fields, "until": last.fields}, last.end
            if item and (index > end or clashes(item, fields)):
                items.append({})
        elif (
            fields.keys() & (BOUND_KEYS | {"repeat", "zone", "window"})
            or clashes(item, fields, strict="relative_day" in fields)
            or "past" in item
            or (index > end and not (item.keys() == {"weekdays"} and "dates" in fields))
            or not fields
        ):
            break
        items[-1] |= fields
        end = piece.end
    if not items[0] or ("past" in items[0] and tokens.words[marker.start] == "from"):
        return None
    fields = {role: items if role == "skip" else items[0]}
    links = ("to", "-", "and") if tokens.words[marker.end - 1] == "between" else ("to", "-")
    if role == "start" and items[0].keys() == {"months", "year"} and len(items[0]["months"]) > 1:
        fields["until"] = {**items[0], "within": True}  # "from June to August"
    elif role == "start" and (last := _range_end(tokens, end, links)):
        fields["until"], end = last.fields, last.end
    return Piece(marker.start, end, fields, EXTRA)
