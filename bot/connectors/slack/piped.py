"""The raw text of a Slack message, as people pipe it into `whenbot parse`, whose output keeps the markup."""

from dataclasses import replace

from bot.boundary.spans import Legend, as_words
from bot.connectors.slack.notation import HOME, TOKEN, span_of
from scheduler.model.text import GroupMention, Mention, Span, joined, spans_of


class PipedText:
    """Only mentions get stand-ins. To the grammar, any other token is a quotation in angle brackets."""

    def __init__(self, markup: str) -> None:
        text = joined(map(_span_of, TOKEN.split(markup)))
        self._legend = Legend().extended(text)
        self.words = as_words(text)

    def as_given(self, words: str) -> str:
        """The words with each mention as it was written."""
        return "".join(map(_written, spans_of(self._legend.restored(words))))

    def target(self, word: str) -> str:
        """ "<#C1|ops>" is "#ops"."""
        token = self.as_given(word)
        name = token.removesuffix(">").partition("|")[2]
        if not name:
            return token
        sign = token[1]
        return sign + name.lstrip("#@")


def _span_of(piece: str) -> Span:
    """A mention is labelled with its whole token, as there are several ways to write the same one."""
    if not TOKEN.fullmatch(piece) or piece.startswith("<!date^"):
        return piece
    span = span_of(HOME, piece)
    return replace(span, label=piece) if isinstance(span, Mention | GroupMention) else piece


def _written(span: Span) -> str:
    return span.label if isinstance(span, Mention | GroupMention) else str(span)
