"""Put the time words of a request into English, if they stand together and every one of them is known."""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from nlp.words.vocabulary import MONTHS, TIME_WORDS, WEEKDAYS, word_set

from .lexicon import UNTRANSLATED, Lexicon, Term, terms_of
from .word_order import in_english_order
from .words import Word

_QUALIFIERS = word_set("before after until except starting last end")
_ABOUT_TIME = TIME_WORDS | _QUALIFIERS | {"every"}
# A mixed phrase keeps these as they are: "jeden Freitag at 16:00".
_ENGLISH = _ABOUT_TIME | word_set(
    "at on in the next this other and or not half quarter past minutes hours days utc gmt"
)
# At the end of the time words these start the task: "a las 8 la pastilla".
_LINKS = word_set("at on in the of for and a this") | {""}
_DAYS_AND_PARTS = {*WEEKDAYS, *MONTHS, *word_set("today tomorrow morning afternoon evening night every next")}
_LONGEST_CUT_NAME = 10  # letters: nearly any short word can be cut out of a longer one
_CLOCK = re.compile(r"\d:\d\d|\d ?[ap]m\b|\d[./]\d|\d-\d|\b(?:at|the|half before) \d")


class Translation(NamedTuple):
    english: str
    start: int  # of the words that it stands for
    end: int

    def put_into(self, text: str) -> str:
        return text[: self.start] + self.english + text[self.end :]


def translate(words: Sequence[Word], lexicon: Lexicon) -> Translation | None:
    """None unless all the words that bear on the time stand in one run, which the grammar may yet refuse."""
    terms = terms_of(words, lexicon)
    runs = [list(run) for is_known, run in groupby(terms, _is_known) if is_known]
    timely = [run for run in runs if is_about_time(_english(run))]
    if len(timely) != 1 or _may_go_on(terms, timely[0], lexicon):
        return None
    run = _trimmed(timely[0])
    if not run or _is_doubtful(run) or _leaves_out_the_hour(terms, run):
        return None
    english = in_english_order(_english(run))
    if UNTRANSLATED in english:
        return None
    return Translation(english, run[0].start, run[-1].end)


def is_about_time(english: str) -> bool:
    if UNTRANSLATED in english or _CLOCK.search(english):
        return True
    return not _ABOUT_TIME.isdisjoint(english.split())


def _is_known(term: Term) -> bool:
    return term.english is not None or term.plain in _ENGLISH or term.plain == "," or term.plain[0].isdigit()


def _in_english(term: Term) -> str:
    if term.english is not None:
        return term.english
    return "" if term.plain == "," else term.plain


def _english(run: Sequence[Term]) -> str:
    return " ".join(" ".join(map(_in_english, run)).split())


def _trimmed(run: Sequence[Term]) -> Sequence[Term]:
    while run and _in_english(run[-1]) in _LINKS:
        run = run[:-1]
    while run and _in_english(run[0]) in ("", "and", "a"):
        run = run[1:]
    return run


def _is_doubtful(run: Sequence[Term]) -> bool:
    """Whether some of the words may be the task's: "la reunión del viernes", "mañana 2 pastillas"."""
    words = _english(run).split()
    if words[0] in ("of", "for"):
        return True
    if (
        words[0].isdigit()
        and len(words) > 1
        and words[1] not in (*MONTHS, "hour", "oclock", "of", "th", "before", "after")
    ):
        return True
    return words[-1].isdigit() and len(words) > 1 and words[-2] in (*WEEKDAYS, "today", "tomorrow")


def _leaves_out_the_hour(terms: Sequence[Term], run: Sequence[Term]) -> bool:
    """Where the run has no hour, any number may be that, or what follows an "at": "mañana tipo 5"."""
    english = _english(run)
    if re.search(r"at \d|\d:\d|\d ?[ap]m|hour|minute|oclock|noon|midnight|before \d", english):
        return False
    others = [term for term in terms if not run[0].start <= term.start < run[-1].end]
    following = [_in_english(term) for term in others if term.start >= run[-1].end]
    return following[:1] == ["at"] or any(_in_english(term)[:1].isdigit() for term in others)


def _may_go_on(terms: Sequence[Term], run: Sequence[Term], lexicon: Lexicon) -> bool:
    """Whether an unknown word beside the run looks like a time word or a number."""
    first, last = terms.index(run[0]), terms.index(run[-1])
    neighbours = [*terms[:first][-1:], *terms[last + 1 :][:1]]
    return any(
        _resembles(term.plain, name, english)
        for term in neighbours
        if not _is_known(term) and not _is_small_word(term.plain)
        for name, english in lexicon.items()
        if name[0] == term.plain[0] and " " not in name
    )


def _is_small_word(word: str) -> bool:
    """Two letters with no vowel are an abbreviation: "td dia"."""
    return len(word) == 1 or (len(word) == 2 and not set("aeiou").isdisjoint(word))


def _resembles(word: str, name: str, english: str) -> bool:
    """As "mrgn" and "morgne" do "morgen", "tempranito" does "temprano", and "sechzig" does "sechs"."""
    from rapidfuzz.distance import OSA, LCSseq, Prefix

    if english.isdigit():
        return Prefix.similarity(word, name) >= 4
    if english == UNTRANSLATED:
        return Prefix.similarity(word, name) >= max(6, len(name) - 1)
    if _DAYS_AND_PARTS.isdisjoint(english.split()):
        return False
    is_cut_short = len(name) <= _LONGEST_CUT_NAME and LCSseq.similarity(word, name) == len(word)
    is_mistyped = len(word) > 4 and OSA.distance(word, name) == 1
    return is_cut_short or is_mistyped or Prefix.similarity(word, name) >= 4
