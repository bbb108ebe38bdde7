"""Text with spans as plain words for the grammar, and back.

Each mention and link is given a stand-in (see `nlp.words.stand_ins`) that is made from its hash, so it has the
same one in every message. Whatever the grammar gives back goes through a legend before anybody sees it.
"""

import hashlib
import re
from dataclasses import dataclass, field

from nlp.words import stand_ins
from nlp.words.stand_ins import Sort
from scheduler.model.principals import Channel
from scheduler.model.text import GroupMention, Link, LocalTime, Mention, Span, Text, joined, spans_of

Replaced = Mention | GroupMention | Link | LocalTime
_TIME_OF_DAY = re.compile(r"[\d.]+[ap]m", re.I)


@dataclass(frozen=True)
class Legend:
    spans: dict[str, Replaced] = field(default_factory=dict)  # by their words

    def extended(self, text: Text | Span) -> "Legend":
        more = {
            _stand_in(span): span
            for span in spans_of(text)
            if isinstance(span, Replaced) and not _is_read_as_typed(span)
        }
        return Legend(self.spans | more)

    def restored(self, words: str) -> Text:
        """The words with each span that this legend knows back in its place."""
        if not self.spans:
            return words
        return joined(self.spans.get(piece, piece) for piece in stand_ins.split(words))


def as_words(text: Text | Span) -> str:
    return "".join(map(_word_for, spans_of(text)))


def _word_for(span: Span) -> str:
    if isinstance(span, Replaced) and not _is_read_as_typed(span):
        return _stand_in(span)
    return str(span)


def _is_read_as_typed(span: Replaced) -> bool:
    """A service may make a link of a number, an email address or "9.am". Only a page's is worth keeping."""
    if not (isinstance(span, Link) and span.guessed):
        return False
    return _sort_of(span) is not Sort.PAGE or bool(_TIME_OF_DAY.fullmatch(span.label))


def _stand_in(span: Replaced) -> str:
    digest = hashlib.sha256(repr(span).encode()).digest()
    return stand_ins.word(_sort_of(span), int.from_bytes(digest))


def _sort_of(span: Replaced) -> Sort:
    match span:
        case Mention(of=Channel()):
            return Sort.CHANNEL
        case Mention() | GroupMention():
            return Sort.PERSON
        case Link() if span.url.startswith(("http://", "https://")):
            return Sort.PAGE
    return Sort.OTHER
