"""Text with spans as plain words for the grammar, and back.

The grammar reads @name and #name as people and channels, and leaves an address alone. So each span is given
a word of its own in one of those shapes, made from a hash, which nobody types by chance.
"""

import hashlib
import re
from dataclasses import dataclass, field

from scheduler.model.principals import Channel
from scheduler.model.text import GroupMention, Link, Mention, Span, Text, joined, spans_of

_DIGITS_AS_LETTERS = str.maketrans("0123456789", "ghjkmnpqrs")


@dataclass(frozen=True)
class Legend:
    spans: dict[str, Mention | GroupMention | Link] = field(default_factory=dict)  # by their words

    def extended(self, text: Text | Span) -> "Legend":
        more = {
            _word_for(span): span
            for span in spans_of(text)
            if isinstance(span, Mention | GroupMention | Link)
        }
        return Legend(self.spans | more)

    def restored(self, words: str) -> Text:
        """The words with each span that this legend knows back in its place."""
        if not self.spans:
            return words
        pieces = re.split(f"({'|'.join(map(re.escape, self.spans))})", words)
        return joined(self.spans.get(piece, piece) for piece in pieces)


def as_words(text: Text | Span) -> str:
    return "".join(map(_word_for, spans_of(text)))


def _word_for(span: Span) -> str:
    match span:
        case Mention(of=Channel()):
            return f"#{_hash(span)}"
        case Mention() | GroupMention():
            return f"@{_hash(span)}"
        case Link() if span.url.startswith(("http://", "https://")):
            return f"{span.url}#{_hash(span)}"
        case Link():
            return _hash(span)
    return str(span)


def _hash(span: Span) -> str:
    """Letters alone, as the grammar would look for a time in digits."""
    return hashlib.sha256(repr(span).encode()).hexdigest()[:12].translate(_DIGITS_AS_LETTERS)
