"""A message as plain words: contractions spelled out, hesitations dropped, and slips in verbs mended."""

import re
from functools import lru_cache
from itertools import takewhile

from rapidfuzz.distance import OSA

from nlp.utterances.finding.rewordings import REWORDINGS
from nlp.utterances.finding.vocabulary import (
    EMOJI,
    ENDINGS,
    FILLER,
    HESITATIONS,
    ID,
    NOT_OWNERS,
    NOT_TYPOS,
    OFTEN_MISTYPED,
    PLAIN,
)
from nlp.words.patterns import named_parts
from nlp.words.tokenizer import tokenize
from nlp.words.tokens import Tokens
from nlp.words.vocabulary import MONTHS, SPELLINGS, VERBS, WEEKDAYS, word_set

# Two things that the tokenizer would cut up. Each replacement is as long as what it replaces.
_SIGNS = {"->": "to", "=>": "to", " > ": " → ", "\ufe0f": " ", ":-1:": "👎   ", " + ": " & "}
_BEFORE_AN_HOUR = word_set("at to until by from around about for in like past not say it of")
_AFTER_AN_HOUR = word_set("am pm oclock hour minute day week month more ish 15 30 45 time")
_HUM = re.compile(r"h+m+|u+[hm]+|[ea]h+m*|er+m*|mmm+")
_JOINED_DAYS = re.compile(r"(?<=[a-z]{3})\+(?=[a-z]{3})", re.I)
# As in "8/11~8/13" and "Mon ~ Wed", but not in "Friday ~3pm".
_TILDE_OF_A_RANGE = re.compile(
    r"(?:\d|\d(?:st|nd|rd|th)|day|mon|tue|wed|thu|fri)( ?)(?P<tilde>[~～〜])\1(?=\w)", re.I
)
_DAYS_AND_MONTH = re.compile(r"(\d\d?)[-–~～〜](\d\d?)/\d\d?")
_MONTH_AND_DAYS = re.compile(r"\d\d?/(\d\d?)[-–~～〜](\d\d?)")
_DOTTED_DATE = re.compile(r"([0-3]?\d)\.(0[1-9]|1[0-2])")
_BEFORE_NO_DAY = word_set("i i'm we was just have the")
_BEFORE_A_SUBJECT = word_set(", . and but so then ok yes no think") | {""}
_OWNED_BY_A_SCHEDULE = word_set("memory history text time name")
_COUNTS = word_set("a an the half quarter few couple of one another")
_OF_AN_HOUR = word_set("am pm oclock 30")
_OWNS = re.compile(r"(today|tomorrow|tonight)s")
_DROPS_ITS_S = re.compile(r"(day|week|month)['’]s", re.I)


def plain_words(text: str) -> Tokens:
    signed = _JOINED_DAYS.sub("&", text)
    signed = _TILDE_OF_A_RANGE.sub(lambda found: found[0].replace(found["tilde"], "-"), signed)
    for sign, plain in _SIGNS.items():
        signed = signed.replace(sign, plain)
    typed = tokenize(signed)
    words: list[str] = []
    spans: list[tuple[int, int]] = []
    for index, (start, end) in enumerate(typed.spans):
        if spans and "\n" in text[spans[-1][1] : start]:
            words.append(".")
            spans.append((start, start))
        for word in _plain(typed, index):
            words.append(word)
            spans.append((start, end))
    typed.text = text
    return _reworded(typed.with_words(words, spans))


def _plain(typed: Tokens, index: int) -> tuple[str, ...]:
    word, source = typed.words[index], typed.source(index, index + 1).lower()
    if source == "wat time":
        return ("what", "time")  # and not West Africa's
    if source in EMOJI:
        return (EMOJI[source],)
    if source == "?" or _is_taken_for_a_time(typed, index, source):
        return (source,)
    if ID.fullmatch(source):
        return () if typed.splits_a_word(index) else (source,)  # it has no "7st" or "9h" in it
    if source in PLAIN:
        return () if typed.splits_a_word(index) else PLAIN[source]
    if word in PLAIN:
        return PLAIN[word]
    if word in HESITATIONS or _HUM.fullmatch(word):
        return ()
    if _DROPS_ITS_S.fullmatch(source):
        return (word, "'s")
    return _by_its_neighbours(typed, index) or _day_as_owner(typed, index) or _spelled_out(word)


def _is_taken_for_a_time(typed: Tokens, index: int, source: str) -> bool:
    """Whether the tokenizer has made a time word of one that is none here."""
    before = typed.word(index - 1)
    match source:
        case "first":
            return _is_adverb(typed, index)
        case "1st":
            return before in VERBS - {"skip", "move", "cancel", "clear"} and _is_adverb(typed, index)
        case "one":
            return _is_pronoun(typed, index)
        case "days":
            return (typed.word(index - 2), before) == ("all", "the")  # which is not "all the day"
        case "till":
            return before == "the"
        case "sat" | "sun":
            return before in _BEFORE_NO_DAY
    return False


def _by_its_neighbours(typed: Tokens, index: int) -> tuple[str, ...]:
    before, word, after = typed.word(index - 1), typed.words[index], typed.word(index + 1)
    if word == "am" and "i" in (typed.word(index - 2), before, after) and not before[:1].isdigit():
        return ("is",)
    if word == "its" and after not in _OWNED_BY_A_SCHEDULE:
        return ("it", "is")
    if word == "ill" and (after in VERBS or after == "be") and before in _BEFORE_A_SUBJECT:
        return ("i", "will")
    if word == "+" and not before:
        return ("and",)
    is_alone = before in ("", ",", ".") and after in ("", "and", "please")
    is_uncounted = after in ("earlier", "later", "before") and before.isalpha() and before not in _COUNTS
    if word == "hour" and (is_alone or is_uncounted):
        return ("an", "hour")
    if before == "-" and word.isdecimal() and _ends_a_range_of_days(typed, index):
        return (typed.words[index - 4], "/", word)
    if after == "-" and word.isdecimal() and _opens_a_range_of_days(typed, index):
        return (word, "/", typed.words[index + 4])
    date = _DOTTED_DATE.fullmatch(word)
    if date and after and typed.source(index + 1, index + 2) == ".":
        return ("the", f"{int(date[1])}th", MONTHS[int(date[2]) - 1])
    return ()


def _ends_a_range_of_days(typed: Tokens, index: int) -> bool:
    """As the 26 does in "11/24-26"."""
    days = _MONTH_AND_DAYS.fullmatch(typed.source(max(0, index - 4), index + 1))
    return days is not None and int(days[1]) < int(days[2]) and typed.word(index + 1) not in ("/", "am", "pm")


def _opens_a_range_of_days(typed: Tokens, index: int) -> bool:
    """As the 24 does in "24-26/11"."""
    days = _DAYS_AND_MONTH.fullmatch(typed.source(index, min(len(typed.words), index + 5)))
    return days is not None and int(days[1]) < int(days[2]) and typed.word(index - 1) != "/"


def _is_adverb(typed: Tokens, index: int) -> bool:
    """As in "first stop the gym", and not "the first" or "February first"."""
    before, after = typed.word(index - 1), typed.word(index + 1)
    return before not in ("the", "every", *MONTHS) and after not in ("thing", "of", "1", *MONTHS, *WEEKDAYS)


def _is_pronoun(typed: Tokens, index: int) -> bool:
    """As in "the vet one", and not "at one" or "one hour"."""
    before, after = typed.word(index - 1), typed.word(index + 1)
    if after == "thing" or (before in ("the", "this", "that", "which") and after not in _OF_AN_HOUR):
        return True
    return before not in _BEFORE_AN_HOUR and after not in _AFTER_AN_HOUR


def _day_as_owner(typed: Tokens, index: int) -> tuple[str, ...]:
    """Without its apostrophe, as in "fridays standup"."""
    word = typed.words[index]
    day = PLAIN.get(word, (word,))[0].removesuffix("s")
    if _OWNS.fullmatch(word):
        return (day, "'s")
    if day == word or day not in WEEKDAYS:
        return ()
    before, after = typed.word(index - 1), typed.word(index + 1)
    is_before_a_name = after.isalpha() and after not in FILLER and after.removesuffix("s") not in WEEKDAYS
    if before == "this" or (is_before_a_name and before in ("", "skip", "move", "cancel", "push", "next")):
        return (day, "'s")
    return ()


@lru_cache(maxsize=4096)
def _spelled_out(word: str) -> tuple[str, ...]:
    for ending, meaning in ENDINGS.items():
        if word.endswith(ending) and word != ending:
            return (*_standard(word.removesuffix(ending)), meaning)
    if word.endswith("'s") and word != "'s":
        owner = _standard(word.removesuffix("'s"))
        return (*owner, "is" if owner[-1] in NOT_OWNERS else "'s")
    if word.isalpha() and len(word) > 4 and word not in NOT_TYPOS and word not in OFTEN_MISTYPED:
        for meant in sorted(OFTEN_MISTYPED):
            if meant[0] == word[0] and meant != f"{word}s" and OSA.distance(word, meant, score_cutoff=1) == 1:
                return (meant,)
    return (word,)


def _standard(word: str) -> tuple[str, ...]:
    return PLAIN.get(word) or SPELLINGS.get(word) or (word,)


def _reworded(tokens: Tokens) -> Tokens:
    words: list[str] = []
    spans: list[tuple[int, int]] = []
    index = 0
    while index < len(tokens.words):
        new_words, end = _rewording_at(tokens, index)
        words += new_words
        spans += [(tokens.spans[index][0], tokens.spans[end - 1][1])] * len(new_words)
        index = end
    return tokens.with_words(words, spans)


def _rewording_at(tokens: Tokens, index: int) -> tuple[list[str], int]:
    """The words for what starts here, and the index after it."""
    for pattern, plain in REWORDINGS:
        if pattern.is_at(tokens, index) and (found := pattern.match(tokens, index)):
            return plain.format(**named_parts(found.match)).split(), found.end
    letters = list(takewhile(lambda word: len(word) == 1 and word.isalpha(), tokens.words[index:]))
    if len(letters) > 2 and letters[0] not in ("a", "i"):
        return ["".join(letters)], index + len(letters)  # dictated: "c r m"
    return [tokens.words[index]], index + 1
