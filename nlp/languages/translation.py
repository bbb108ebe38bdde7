"""Put the time words of a request into English, if they stand together and every one of them is known."""

import re
from collections.abc import Callable, Sequence
from itertools import groupby
from typing import NamedTuple

from nlp.words.vocabulary import MONTHS, TIME_WORDS, WEEKDAYS, word_set

from .lexicon import UNTRANSLATED, Lexicon, Term, terms_of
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

_DAY = f"(?:{'|'.join(WEEKDAYS)})"
_MONTH = f"(?:{'|'.join(MONTHS)})"
_NO_LENGTH = r"(?<!\bin )(?<!every )(?<![\d:])"
_PART_OF_DAY = r"morning|afternoon|evening|night|\b[ap]m\b"
_NO_PART_OF_DAY = f"(?!.*(?:{_PART_OF_DAY}))"


def _minutes_before(match: re.Match[str]) -> str:
    hour = 12 if match[2] == "1" else int(match[2]) - 1
    return f"{hour}:{60 - int(match[1])}"


def _minutes_after(match: re.Match[str]) -> str:
    return f"{match[2]}:{match[1]:0>2}"


def _in_the_morning(match: re.Match[str]) -> str:
    has_part_of_day = re.search(_PART_OF_DAY, match.string)
    return match[0] if has_part_of_day else f"{match[1]} am"


def _with_minutes(match: re.Match[str]) -> str:
    return match[1] + (match[2] or ":00")


# From words in the other language's order to English, from top to bottom. A `?` makes the whole unreadable.
_REWRITES: Sequence[tuple[str, str | Callable[[re.Match[str]], str]]] = (
    # Numbers: "vinte e cinco"
    (r"(?<![\d:/.])([2-5])0 (?:and )?([1-9])(?![\d:/.])", r"\g<1>\2"),
    # Dates: "am 15.3.", "le 1er mai", "no dia 15"
    (r"(?<!at )\b(\d\d?)\.(\d\d?)\.(\d{4})", r"\1/\2/\3"),
    (r"(?<!at )\b(\d\d?)\.(\d\d?)\.(?!\d)", r"\1/\2"),
    (r"\bevery day (?=\d\d?(?: hour|:))", "every day at "),
    (r"\bevery day (\d\d?)\b(?: of (?:the )?month)?", r"every month on the \1th"),
    (r"\b(?:the |at )?day (?=\d)", "the "),
    (r"\bat (?=\d\d?/)", "on "),
    (rf"(?<![\d:/])(\d\d?)(?:\.| th)? (?:of )?({_MONTH})\b(?: of(?= \d{{4}}))?", r"\1th of \2"),
    (r"\b(the|every) (\d\d?)(?:\.| th)(?!\d)", r"\1 \2th"),
    (r"\bthe (\d\d?)(?= (?!hour|oclock)|$)", r"the \1th"),
    (r"\.(?!\d)", ""),
    # Hours: "9.30 Uhr", "8h30", "las 8 y media", "8h moins le quart", "halb 10", "Viertel vor 8"
    (r"\b(\d\d?)\.(\d\d)\b", r"\1:\2"),
    (r"\b(\d\d?)(?: hour| oclock)? minus (\d\d?)\b", r"\2 before \1"),
    (r"\bthe \d\d?(?::\d\d| oclock)", "?"),  # "die 10 Uhr Bahn" is a thing, or else "Die" is Tuesday
    (r"\b(?:before|after) half before", "?"),
    (r"\bhalf before", "30 before"),
    (r"\b(5|[123][05]) before (\d\d?)\b(?: oclock)?", _minutes_before),
    (r"\b(5|[12][05]) after (\d\d?)\b(?: oclock)?", _minutes_after),
    (rf"{_NO_LENGTH}(\d\d?) (hour|oclock) (?:and )?(\d\d)\b(?! ?(?:th|/))(?: minute)?", r"\1:\3 \2"),
    (r"\b(at \d\d?) and ([1-5]\d)\b(?! hour| oclock|:)", r"\1:\2"),
    (r"\bat \d\d? and \d\b", "?"),  # two hours, or an hour and its minutes
    (r"\b(?:at )?noon and (\d\d)\b", r"at 12:\1 pm"),
    # "8h" is on the 24-hour clock. By "3h" or "3 Uhr" some mean the night, and some the afternoon.
    (rf"^{_NO_PART_OF_DAY}.*{_NO_LENGTH}[1-5](?::\d\d)? (?:hour|oclock).*", "?"),
    (rf"^{_NO_PART_OF_DAY}(.*)(?<![\d:])(6(?::\d\d)?) oclock", r"\1\2 am"),
    (rf"{_NO_LENGTH}((?:[6-9]|1[01])(?::\d\d)?) hour\b", _in_the_morning),
    (rf"{_NO_LENGTH}(\d\d?)(:\d\d)? (?:hour|oclock)\b", _with_minutes),
    (rf"^{_NO_PART_OF_DAY}.*\bat 6\b.*", "?"),  # as likely the one as the other
    (r"(?<=\d) in the afternoon", " pm"),  # a Spanish afternoon lasts until 9
    # Lengths: "dans 1h30". A week may be called 8 days, and a fortnight 15.
    (r"\b(in \d+ hour) (?:and )?(\d\d)\b(?: minute)?", r"\1 \2 minute"),
    (r"\b(?:8|15) day\b", "?"),
    # Days: "vendredi prochain", "le lundi" (which may be one Monday or each), "todos los lunes y jueves"
    (rf"\b(?:the )?({_DAY}|week|month|year) next\b(?! (?:week|month|year))", r"next \1"),
    (r"\b(?:of |in )?(?:the |at )?next\b", "next"),
    (r"\b(?:the|at|in) (?=in the |at |every |this |tomorrow)", ""),
    (rf"\b(?:the|at) (?={_DAY})", "on "),
    (rf"\b(every {_DAY})s", r"\1"),
    (r"\bof (?:the )?month", "of the month"),
    (r"\bother (\w+ of (?:the |every )?month)", r"second \1"),
)


class Translation(NamedTuple):
    english: str
    start: int  # of the words that it stands for
    end: int

    @property
    def has_bare_hour(self) -> bool:
        """Whether the grammar would have to assume am or pm."""
        return re.match(rf"{_NO_PART_OF_DAY}.*\bat (?:[1-9]|1[01])\b", self.english) is not None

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
    english = _english(run)
    for pattern, replacement in _REWRITES:
        english = re.sub(pattern, replacement, english)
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
