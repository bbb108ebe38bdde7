"""A remark is a statement beside the task, as in "call Jo at 5, she rang on Monday". Its time words are its own."""

from itertools import pairwise

from nlp.asides.statements import COPULAS, ends_in_the_past, is_statement, is_subject
from nlp.pieces.piece import WEAK, Chain, Piece
from nlp.words.tokens import Tokens
from nlp.words.vocabulary import SECOND_THOUGHTS, word_set

PAUSES = word_set(", . - ( )")
_OPENS_A_CLAUSE = PAUSES | word_set("because cause cos coz cuz bc since so lol")
_BETWEEN_TWO_AS = word_set("long soon well far much")
# A statement with one of these is about the reminder itself: "I mean at 6", "I'd like it every week".
_SECOND_THOUGHTS = (SECOND_THOUGHTS - {"no"}) | word_set(
    "mean meant prefer rather want like remind reminder reminders reminding instead also too"
)
_ONLY_POINTS = COPULAS | word_set("it that this only just usually")
_NEGATIONS = word_set("don't doesn't not never no off away closed shut busy")


def remarks_in(tokens: Tokens, chains: list[Chain], span: range) -> list[range]:
    """The statements among some words, each with any pause or word that opens it."""
    if not span:
        return []
    remarks = []
    for start, stop in pairwise([span.start, *_starts_of_clauses(tokens, chains, span), span.stop]):
        words = tokens.words[start + 1 if _opens_a_clause(tokens, start) else start : stop]
        if is_statement(words) and _SECOND_THOUGHTS.isdisjoint(words):
            remarks.append(range(start, stop))
    return remarks


def _starts_of_clauses(tokens: Tokens, chains: list[Chain], span: range) -> list[int]:
    """All but the first. With no pause, one may start after time words: "call Jo at 5 she rang on Monday"."""
    starts = {index for index in span[1:] if _opens_a_clause(tokens, index)}
    for chain in chains:
        start, end = chain[0].start, chain[-1].end
        starts -= set(range(start, end))
        if (
            start > span.start
            and end in span
            and chain[0].strength is not WEAK
            and is_subject(tokens.words[end])
        ):
            starts.add(end)
    return sorted(starts)


def _opens_a_clause(tokens: Tokens, index: int) -> bool:
    word = tokens.words[index]
    if word == "as":
        return _BETWEEN_TWO_AS.isdisjoint((tokens.word(index - 1), tokens.word(index + 1)))
    return word in _OPENS_A_CLAUSE


def is_told_of_the_past(piece: Piece, tokens: Tokens) -> bool:
    """As "on Friday" is in "I saw Bob on Friday". "Tomorrow" never is."""
    fields = piece.fields
    if "past" in fields:
        return True
    if fields.get("relative_day") or fields.get("which") == "next":
        return False
    if "ahead" in fields and "bare_length" not in fields:
        return False
    return ends_in_the_past(_clause_before(piece, tokens))


def is_denied(piece: Piece, tokens: Tokens) -> bool:
    """As "Fridays" is in "I don't work Fridays"."""
    return not _NEGATIONS.isdisjoint(_clause_before(piece, tokens))


def only_gives_the_time(remark: range, chain: Chain, tokens: Tokens) -> bool:
    """As ", it's on Friday at 5" does."""
    others = tokens.words[remark.start : chain[0].start] + tokens.words[chain[-1].end : remark.stop]
    return all(word in _ONLY_POINTS or word in _OPENS_A_CLAUSE for word in others)


def _clause_before(piece: Piece, tokens: Tokens) -> list[str]:
    start = piece.start
    while start and not _opens_a_clause(tokens, start - 1):
        start -= 1
    return tokens.words[start : piece.start]
