"""A button for what the talk around a repeat hints at, and does not ask for."""

from nlp.asides.remarks import is_denied, is_told_of_the_past
from nlp.pieces.fields import BOUND_KEYS
from nlp.pieces.values import DAILY
from nlp.reading import Choice
from nlp.sentence.sentence import Sentence


def end_to_offer(sentence: Sentence) -> Choice | None:
    """For "I'm on nights this week, remind me daily" and "remind me daily, the course is 5 days"."""
    said, tokens = sentence.fields, sentence.tokens
    is_daily = said.get("every") == DAILY or "pace" in said
    if not is_daily or not sentence.task or not BOUND_KEYS.isdisjoint(said) or "period" in said:
        return None
    for piece in (piece for chain in sentence.chains for piece in chain):
        is_remarked = sentence.remark_at(piece.start) and not is_denied(piece, tokens)
        is_talk = piece.start in sentence.aside or piece.start in sentence.condition or is_remarked
        if not is_talk or is_told_of_the_past(piece, tokens):
            continue
        words = tokens.source(piece.start, piece.end)
        if "period" in piece.fields:
            return Choice(f"Only {words}", f"every day {words}" if "every" in said else words)
        if "bare_length" in piece.fields and (days := piece.fields["ahead"].days) > 1:
            return Choice(f"Only for {days} days", f"for {days} days")
    return None
