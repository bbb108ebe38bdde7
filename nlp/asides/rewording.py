"""Time words that lean on the talk around them, put as the grammar reads them.

Each `with_` function gives the whole request in its plainer words, or None if it has no such time words.
"""

from nlp.asides.remarks import PAUSES, is_told_of_the_past
from nlp.asides.statements import is_statement
from nlp.pieces.fields import field_names
from nlp.pieces.piece import WEAK, Chain, Piece, fields_of
from nlp.words.patterns import Pattern
from nlp.words.tokens import Tokens
from nlp.words.vocabulary import PARTS_OF_THE_DAY

_DAYS = field_names("weekdays dates monthdays relative_day holiday")
_THOSE_DAYS = Pattern(
    "[on] ((both | those | these | (both | all | every) of those | all SMALL) (day | PARTS)"
    " | every (day | PART)) | on both &(to | at)"
)
_UNTIL_AN_EVENT = Pattern("[[right] up] <the until | up to &(the | my | our)")
_FROM_AN_EVENT = Pattern("(starting | from) (when | after | once)")
_LONGEST_EVENT = 6  # words


def replaced(tokens: Tokens, words: range, new: str) -> str:
    before, after = tokens.text[: tokens.spans[words.start][0]], tokens.text[tokens.spans[words[-1]][1] :]
    if new:
        return f"{before}{new}{after}"
    if before.endswith("(") and after.startswith(")"):
        before, after = before[:-1], after[1:]
    return f"{before.rstrip(' ,')}{after}".lstrip(" ,")


def with_those_days_named(tokens: Tokens, talk: list[Chain]) -> str | None:
    """As in "I'm on earlies Tue and Wed, remind me at 5 both days". `talk` has the time words of such remarks."""
    chain = next((chain for chain in reversed(talk) if _names_several_days(chain, tokens)), None)
    if chain is None:
        return None
    for start in range(len(tokens.words)):
        stop = _THOSE_DAYS.skip(tokens, start)
        typed = tokens.source(start, stop).lower().split()
        if (
            not typed or "every" in typed or "everyday" in typed
        ):  # "each day" points back, "every day" does not
            continue
        days = _wording_of_days(chain, tokens, are_counted={"those", "these"}.isdisjoint(typed))
        part = tokens.words[stop - 1].removesuffix("s")
        return replaced(
            tokens, range(start, stop), f"{days} in the {part}" if part in PARTS_OF_THE_DAY else days
        )
    return None


def _day_pieces(chain: Chain) -> list[Piece]:
    return [piece for piece in chain if not _DAYS.isdisjoint(piece.fields) or "period" in piece.fields]


def _names_several_days(chain: Chain, tokens: Tokens) -> bool:
    days, fields = _day_pieces(chain), fields_of(chain)
    if not days or is_told_of_the_past(days[0], tokens):
        return False
    listed = (fields.get("weekdays", ()), fields.get("dates", ()), fields.get("monthdays", ()))
    is_one_day = len(days) == 1 or any("period" in piece.fields for piece in days)
    return not is_one_day or "repeat" in fields or "weekend" in fields or max(map(len, listed)) > 1


def _wording_of_days(chain: Chain, tokens: Tokens, *, are_counted: bool) -> str:
    """A list of days would repeat, but "both days" are two."""
    days, fields = _day_pieces(chain), fields_of(chain)
    if "weekend" in fields and "repeat" not in fields:
        return f"{fields.get('which', 'this')} Saturday and Sunday"
    words = tokens.source(chain[0].start if "repeat" in fields else days[0].start, days[-1].end)
    return f"{words} just once" if are_counted and "repeat" not in fields else words


def with_bound_by_its_date(tokens: Tokens, chains: list[Chain]) -> str | None:
    """Of a repeat: "until the race on March 14" is "until March 14", and "while I'm away till May" is "till May"."""
    for first in (chain[0] for chain in chains):
        if "repeat" in first.fields or (first.strength is WEAK and not first.prefix):
            continue
        day = first.start + 1 if tokens.words[first.start] == "on" else first.start
        for start in range(max(0, first.start - _LONGEST_EVENT - 1), first.start - 1):
            event = range(start, day)
            if (
                PAUSES.isdisjoint(tokens.words[start:day])
                and (word := _marker(tokens, event, first)) is not None
            ):
                return replaced(tokens, event, word)
    return None


def _marker(tokens: Tokens, event: range, date: Piece) -> str | None:
    """The word that takes the place of an event before its date. It is "" if the date needs none."""
    opening = tokens.words[event.start]
    if opening == "while" and "until" in date.fields:
        return ""
    if _DAYS.isdisjoint(date.fields):
        return None
    if _UNTIL_AN_EVENT.is_at(tokens, event.start):
        return "until"
    if opening == "once":  # not so in "once more on Friday"
        return "starting" if is_statement(tokens.words[event.start + 1 : event.stop]) else None
    return "starting" if _FROM_AN_EVENT.is_at(tokens, event.start) else None
