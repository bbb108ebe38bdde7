"""A text as standard words, each of which keeps its place in the text.

Numbers are digits ("third" is 3th) and variants have their standard spelling. Quoted text and links are `"`,
a channel `#`, a person `@@`, an emoji `*`. Zones, cron lines and ISO times are one word with a prefix, as in
`zone:utc`. A word that starts with a digit but is no number has a `'` before it.
"""

from dataclasses import dataclass, field
from itertools import accumulate


@dataclass
class Tokens:
    text: str
    words: list[str] = field(default_factory=list)
    spans: list[tuple[int, int]] = field(default_factory=list)  # in `text`; the parts of "9am-5pm" share one
    line: str = ""  # the words, each followed by a space: what patterns match
    offsets: list[int] = field(default_factory=list)  # of each word in `line`, and of its end
    keys: list[str] = field(default_factory=list)  # the `lookup_key` of each word, and "" for the end

    def word(self, index: int) -> str:
        """The word at an index, or "" beyond either end."""
        return self.words[index] if 0 <= index < len(self.words) else ""

    def source(self, start: int, end: int) -> str:
        """Some words as they were typed."""
        return self.text[self.spans[start][0] : self.spans[end - 1][1]] if start < end else ""

    def splits_a_word(self, index: int) -> bool:
        """Whether a word was typed as one with the word before it."""
        return 0 < index < len(self.words) and self.spans[index - 1] == self.spans[index]

    def line_up(self) -> None:
        """Prepare the words for patterns, once they are final."""
        self.offsets = [0, *accumulate([len(word) + 1 for word in self.words])]
        self.keys = [word if word.isalpha() else lookup_key(word) for word in self.words] + [""]
        self.line = " ".join(self.words) + " "

    def with_words(self, words: list[str], spans: list[tuple[int, int]]) -> "Tokens":
        """Other words for the same text."""
        tokens = Tokens(self.text, words, spans)
        tokens.line_up()
        return tokens

    def merge(self, count: int, word: str) -> None:
        """Make one word of the last few."""
        self.words[-count:] = [word]
        self.spans[-count:] = [(self.spans[-count][0], self.spans[-1][1])]


def lookup_key(word: str) -> str:
    """What patterns are looked up by: the word itself, or the kind of a number or of a prefixed word."""
    if word[0].isdigit():
        return "0th" if word[-1] == "h" else "0"
    if word[0] == ":":
        return word
    return word.partition(":")[0]
