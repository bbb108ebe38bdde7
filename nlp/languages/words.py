"""Cut a text in any language into words that can be looked up, with no case and no accents."""

import re
import unicodedata
from typing import NamedTuple

from nlp.words.stand_ins import BLANKED_LINK, BLANKED_NAME, blanked

# The vowel signs of the scripts from Hindi to Thai are not letters to `re`.
_LETTER = r"(?:[^\W\d_]|[\u0300-\u036f\u0900-\u0e4f])"
_WORD = re.compile(
    rf""""[^"]*"|“[^“”]*[”“]|„[^“”„]*[”“]|«[^«»]*»|`[^`]+`|https?://\S+|{BLANKED_LINK}
    |[@\#](?:{BLANKED_NAME}|[\w-]+)
    |(?<=\bat\ )\d[\d:]*\ am\b|\d[\d:]*(?:\ ?pm|am)\b|\d[\d:]*\ ?[ap]\.\ ?m\b\.?
    |(?<=\d)h(?=\d)|\d+(?:[:./-]\d+)*\.?
    |{_LETTER}(?:{_LETTER}|\d)*
    |[^\s'’*_-]|(?<=\s)-""",
    re.VERBOSE | re.IGNORECASE,
)
_PART = re.compile(r"\d+|[^\d\s'’-]+")
_ACCENT = re.compile("[\u0300-\u036f]")


class Word(NamedTuple):
    """A word, a number, a mark, or the whole of a quotation, link or mention."""

    plain: str
    start: int
    end: int


def words_of(text: str) -> list[Word]:
    """Hyphens and apostrophes part words, as people often leave them out: "après-demain", "aujourd'hui"."""
    words = [Word(plain(found[0]).strip(), *found.span()) for found in _WORD.finditer(blanked(text))]
    return [word for word in words if word.plain]  # nothing is left of an accent on its own


def plain(text: str) -> str:
    if text.isascii():
        return text.lower()
    return _ACCENT.sub("", unicodedata.normalize("NFKD", text.casefold()))


def phrase(text: str) -> str:
    """The form in which a word or a few words are looked up."""
    return " ".join(_PART.findall(plain(text)))
