"""The people and channels that a message names as the place for something to go."""

from nlp.utterances.finding.parsed import Parsed
from nlp.utterances.meanings import Mark

_MENTIONS = ("@@", "#")


def recipients(parsed: Parsed) -> tuple[str, ...]:
    """Less those after "not", as in "for @sam, not me"."""
    found = []
    is_rejected = False
    for index, word in zip(parsed.span, parsed.words, strict=True):
        if word in ("not", "instead") and parsed.tokens.word(index + 1) not in (",", ".", ""):
            is_rejected = True
        elif word in _MENTIONS and not is_rejected:
            found.append(parsed.tokens.source(index, index + 1))
        elif word in (*_MENTIONS, "me", ",", ".", "but"):
            is_rejected = False
    return tuple(dict.fromkeys(found))


def as_correction(parsed: Parsed) -> str:
    """In words that the grammar reads, or "" if it names nobody."""
    named = recipients(parsed)
    if not named and parsed.says("me") and parsed.says(*_MENTIONS, "here"):
        named = ("me",)
    if not named or parsed.says("in turn", "in turns", "taking turns"):
        return ""
    is_added = parsed.has(Mark.ALSO) or parsed.opening == "and"
    return f"{'and' if is_added else 'for'} {' and '.join(named)}"
