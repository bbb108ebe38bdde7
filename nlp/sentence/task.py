"""The task: the speaker's own text, less the time words and the courtesies."""

import re
import unicodedata

from nlp.pieces.piece import Chain
from nlp.sentence.lead_ins import CLOSING, MUST, NEWS, REMARK, THANKS
from nlp.words.patterns import Pattern
from nlp.words.quotes import unquoted
from nlp.words.tokens import Tokens
from nlp.words.vocabulary import TIME_WORDS, word_set

_MARKS = word_set(", . - : (")
_STYLES = word_set("* _ ~")
_DANGLING = _MARKS | {"and", "but", "please"}
_BEFORE_CLOSING = word_set("so and can could would you")
_NOT_THANKS = word_set('to note card cards email letter " # @@')
_NOT_CLOSING_AFTER = word_set("say is are to it's looks")
_INTRODUCTION = Pattern(
    "{actually | oh | and | please | maybe | let's &make | ,}"
    " ((make | do | set | schedule | change | move) (it | that | this) [to] | let's (say | do) | like)"
    " | maybe | perhaps | probably | ideally"
)
_VERDICT = Pattern(
    "i mean !WORD | works | suits [me] | will do | (is | would be | sounds) (good | fine | best | great | ok)"
)
_WITH_AN_OBJECT = Pattern("(check [in | up | back] | follow up | comment | act | decide) on | look at")
_PUNCTUATION_FIRST = re.compile(r"[,.;:!?]+(\s|$)")
# The marks that open a path, a command, a file's name or a flag, at the end of the text before its first word.
_OPENING_MARKS = re.compile(r"(?<!\S)(?:[~.]?/|\.\./|\.|--)$")
_QUESTION_WORDS = word_set("how where what who when why which if whether")
_STARTS_A_CLOSING = CLOSING.first_keys | REMARK.first_keys
_LONGEST_CLOSING = 8
_LONGEST_THANKS = 8
_LONGEST_INTRODUCTION = 6


def start_with_marks(tokens: Tokens, start: int) -> int:
    """Where a task starts, with any emoji that stand before its first word."""
    while tokens.word(start - 1) == "*" and _is_emoji(tokens.source(start - 1, start)):
        start -= 1
    return start


def _is_emoji(typed: str) -> bool:
    return typed.startswith(":") or unicodedata.category(typed[0]) in ("So", "Sk")


def end_before_closing(tokens: Tokens, start: int, stop: int) -> int:
    """Where some words end, less "please", "thanks" and punctuation."""
    end = _end_before_thanks(tokens, start, stop)
    while end > start:
        word, following = tokens.words[end - 1], tokens.word(end)
        if word in _MARKS or (word in _BEFORE_CLOSING and following and following not in _MARKS):
            end -= 1
        elif (closing := _start_of_closing(tokens, start, end)) is not None:
            end = closing
        else:
            break
    return end


def _start_of_closing(tokens: Tokens, start: int, end: int) -> int | None:
    """Where a courtesy starts that runs up to `end`."""
    first = max(start, end - _LONGEST_CLOSING)
    if _STARTS_A_CLOSING.isdisjoint(tokens.keys[first:end]):
        return None
    for index in range(first, end):
        before = tokens.word(index - 1)
        is_what_is_said = before in _NOT_CLOSING_AFTER or (
            before.endswith("'s") and tokens.words[index] == "ok"
        )
        if CLOSING.skip(tokens, index) == end and not is_what_is_said:
            return index
        if REMARK.skip(tokens, index) == end and _ends_a_thought(before):
            return index
    return None


def _ends_a_thought(word: str) -> bool:
    return word in _MARKS or word in TIME_WORDS or word[:1].isdigit() or word in ("please", "thanks")


def _end_before_thanks(tokens: Tokens, start: int, stop: int) -> int:
    """Where some words end, less a last few that open with thanks: ". Thanks, you're a star"."""
    if _MARKS.isdisjoint(tokens.words):
        return stop
    for index in reversed(range(max(start + 1, stop - _LONGEST_THANKS), stop)):
        word = tokens.words[index]
        if word in TIME_WORDS or word in _NOT_THANKS or word[0].isdigit() or ":" in word[1:]:
            break
        if tokens.words[index - 1] in (",", ".", "-") and (
            word in ("ta", "regards") or THANKS.is_at(tokens, index)
        ):
            return index
    return stop


def with_introduction(chain: Chain, tokens: Tokens) -> range:
    """The indexes of some time words, with any clause that only brings them in: ". Make it 3pm"."""
    start, end = chain[0].start, chain[-1].end
    if tokens.word(start - 1) in _MARKS:
        end = _VERDICT.skip(tokens, end)  # ", 3pm works"
    if tokens.word(start + 1) == "this" and _needs_an_object(tokens, start):
        return range(start + 2, end)  # "check on this Friday"
    if (
        tokens.word(start - 1) == "it"
        and tokens.word(start - 2) == "make"
        and tokens.word(start - 3) in TIME_WORDS
    ):
        return range(start - 2, end)
    for index in range(max(1, start - _LONGEST_INTRODUCTION), start):
        if tokens.words[index] in _MARKS and _INTRODUCTION.skip(tokens, index + 1) == start:
            return range(index + 1, end)
    return range(start, end)


def _needs_an_object(tokens: Tokens, preposition: int) -> bool:
    starts = range(max(0, preposition - 2), preposition)
    return any(_WITH_AN_OBJECT.skip(tokens, index) == preposition + 1 for index in starts)


def text_of(tokens: Tokens, span: range, cuts: list[range]) -> str:
    """The text of a span of words with some taken out, and with no marks left dangling where they were."""
    text = ""
    start = span.start
    for cut in [*cuts, range(span.stop, span.stop)]:
        stop, resume = cut.start, cut.stop
        if tokens.word(resume) == ")" and tokens.word(stop - 1) == "(":
            resume += 1
        dangling = _DANGLING if resume >= span.stop else _MARKS
        while stop > start and tokens.words[stop - 1] in dangling:
            stop -= 1
        if cut and resume >= span.stop and _ends_with_a_copula(tokens.words[start:stop]):
            stop -= 1
        if not text:
            start = _first_real_word(tokens, start, stop, after_a_cut=start > span.start)
        if start < stop:
            text = _joined(text, _marked_up(tokens, start, stop))
        start = resume
    return unquoted(text)


def _ends_with_a_copula(words: list[str]) -> bool:
    """As in "Sam's birthday is July 12", where it only ties the task to its time. Not so in "ask how Jo is"."""
    return len(words) > 1 and words[-1] in ("is", "are") and _QUESTION_WORDS.isdisjoint(words)


def _first_real_word(tokens: Tokens, start: int, stop: int, *, after_a_cut: bool) -> int:
    """Pass the marks that a task would start with, and a "to" that followed time words."""
    for index in range(start, stop):
        word = tokens.words[index]
        is_joining = after_a_cut and word == "to"
        if word not in (",", ".", "-", ":") and not is_joining:
            if after_a_cut and MUST.is_at(tokens, index):  # "that tomorrow I must pay"
                return min(MUST.skip(tokens, index), stop)
            return min(NEWS.skip(tokens, index), stop)
    return stop


def _joined(text: str, more: str) -> str:
    if not text or _PUNCTUATION_FIRST.match(more):
        return text + more
    return f"{text} {more}"


def _marked_up(tokens: Tokens, start: int, stop: int) -> str:
    """The text of some words with the bold or italic marks that pair up around them."""
    text = tokens.text
    left, right = tokens.spans[start][0], tokens.spans[stop - 1][1]
    inner = text[left:right]
    if text.endswith(" ", 0, left) and text[right : right + 1] in ("", " "):
        return inner
    if marks := _OPENING_MARKS.search(text, max(0, left - 3), left):
        left = marks.start()
    if text.startswith("\ufe0f", right):
        right += 1  # the rest of an emoji
    for mark in sorted(_STYLES.intersection(text[max(0, left - 1) : left] + text[right : right + 1])):
        opens = text.endswith(mark, 0, left)
        closes = text.startswith(mark, right)
        lacks_a_partner = inner.count(mark) % 2 == 1
        if lacks_a_partner and opens:
            left -= 1
        elif lacks_a_partner and closes:
            right += 1
        elif opens and closes:
            left, right = left - 1, right + 1
    return text[left:right]
