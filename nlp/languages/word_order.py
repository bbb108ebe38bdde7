"""From a word-for-word translation to English that the grammar reads: "half before 10" becomes "9:30"."""

import re
from collections.abc import Callable, Sequence

from nlp.words.vocabulary import MONTHS, WEEKDAYS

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


def _day_then_month(match: re.Match[str]) -> str:
    month = int(match[2])
    if not 1 <= month <= len(MONTHS):
        return "?"
    return f"{int(match[1])} {MONTHS[month - 1]} "


def _with_minutes(match: re.Match[str]) -> str:
    return match[1] + (match[2] or ":00")


# From words in the other language's order to English, from top to bottom. A `?` makes the whole unreadable.
_REWRITES: Sequence[tuple[str, str | Callable[[re.Match[str]], str]]] = (
    # Numbers: "vinte e cinco"
    (r"(?<![\d:/.])([2-5])0 (?:and )?([1-9])(?![\d:/.])", r"\g<1>\2"),
    # Dates: "am 15.3.", "le 1er mai", "no dia 15"
    (r"(?<!at )\b(\d\d?)\.(\d\d?)\.(\d{4})", r"\1/\2/\3"),
    (r"(?<!at )\b(\d\d?)\.(\d\d?)\.(?!\d)", r"\1/\2"),
    (r"\bevery day (?:\d|1[012]) (?:in the|at night)", "?"),  # the 8th in the morning, or 8 in the morning
    (r"\bevery day (?=\d\d?(?: hour|:))", "every day at "),
    (r"\bevery day (\d\d?)\b(?: of (?:the )?month)?", r"every month on the \1th"),
    (r"\b(?:the |at )?day (?=\d)", "the "),
    (r"\bat (?=\d\d?/)", "on "),
    (r"(?<![\d/])(\d\d?)/(\d\d?)(?:/(?=\d{4})| |$)", _day_then_month),
    (rf"(?<![\d:/])(\d\d?)(?:\.| th)? (?:of )?({_MONTH})\b(?: of(?= \d{{4}}))?", r"\1th of \2"),
    (r"\b(the|every) (\d\d?)(?:\.| th)(?!\d)", r"\1 \2th"),
    (r"\bthe (\d\d?)(?= (?!hour|oclock)|$)", r"the \1th"),
    (r"\.(?!\d)", ""),
    # Hours: "9.30 Uhr", "8h30", "las 8 y media", "8h moins le quart", "halb 10", "Viertel vor 8"
    (r"\b(\d\d?)\.(\d\d)\b", r"\1:\2"),
    (rf"^{_NO_PART_OF_DAY}.*\b6 hour minus.*", "?"),
    (r"\b(\d\d?)(?: hour| oclock)? minus (\d\d?)\b", r"\2 before \1"),
    (r"\bthe \d\d?(?::\d\d| oclock)", "?"),  # "die 10 Uhr Bahn" is a thing, or else "Die" is Tuesday
    (r"\b12(?::\d\d)? in the morning", "?"),  # noon in Spain, and midnight elsewhere
    (r"\b(?:before|after) half before", "?"),
    (r"\bhalf before", "30 before"),
    (r"\b(5|[123][05]) before (\d\d?)\b(?: oclock)?", _minutes_before),
    (r"\b(5|[12][05]) after (\d\d?)\b(?: oclock)?", _minutes_after),
    (rf"{_NO_LENGTH}(\d\d?) (hour|oclock) (?:and )?(\d\d)\b(?! ?(?:th|/|hour))(?: minute)?", r"\1:\3 \2"),
    (r"\b(at \d\d?) and ([1-5]\d)\b(?! hour| oclock|:)", r"\1:\2"),
    (r"(?<![\d:])\d\d? and \d\d?\b(?! hour| oclock|:)", "?"),  # two hours, or an hour and its minutes
    (r"(?:morning|noon|evening|night) and (?:in the|at) (?:afternoon|evening|night)", "?"),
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
    (r"\btoday (?=in (?:a|\d+) (?:day|week|month))", ""),
    # Days: "vendredi prochain", "le lundi" (which may be one Monday or each), "todos los lunes y jueves"
    (rf"\b(?:the )?({_DAY}|week|month|year) next\b(?! (?:week|month|year))", r"next \1"),
    (r"\b(?:of |in )?(?:the |at )?next\b", "next"),
    (r"\bevery (?:in the|at) (?=morning|afternoon|evening|night)", "every "),
    (r"\b(?:the|at|in) (?=in the |at |every |this |tomorrow)", ""),
    (rf"\b(?:the|at) (?={_DAY})", "on "),
    (rf"\b(every {_DAY})s", r"\1"),
    (r"\bof (?:the )?month", "of the month"),
    (r"\bother (\w+ of (?:the |every )?month)", r"second \1"),
)


def in_english_order(word_for_word: str) -> str:
    english = word_for_word
    for pattern, replacement in _REWRITES:
        english = re.sub(pattern, replacement, english)
    return english.strip()


def has_bare_hour(english: str) -> bool:
    """Whether the grammar would have to assume am or pm."""
    return re.match(rf"{_NO_PART_OF_DAY}.*\bat (?:[1-9]|1[01])\b", english) is not None
