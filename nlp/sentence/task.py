"""The task: the speaker's own text, less the time words and the courtesies."""

import re

from nlp.words.patterns import Pattern
from nlp.words.tokens import Tokens, tokenize
from nlp.words.vocabulary import TIME_WORDS, word_set

from .lead_ins import CLOSING, THANKS

_MARKS = word_set(", . - : (")
_STYLES = word_set("* _ ~")
_DANGLING = _MARKS | {"and", "but", "please"}
_BEFORE_CLOSING = word_set("so and can could you")
_NOT_THANKS = word_set('to note card cards email letter " # @@')
_NOT_CLOSING_AFTER = word_set("say is are to it's looks")
_BRINGS_IN = Pattern(
    "{actually | oh | and | please | maybe | let's &make | ,}"
    " ((make | do | set | schedule | change | move) (it | that | this) [to] | let's (say | do))"
)


def closing(tokens: Tokens, start: int, stop: int) -> int:
    """Where some words end, less "please", "thanks" and punctuation."""
    end = _thanks(tokens, start, stop)
    while end > start:
        word = tokens.words[end - 1]
        if word in _MARKS or (word in _BEFORE_CLOSING and tokens.word(end) not in {"", *_MARKS}):
            end -= 1
            continue
        if CLOSING.first.isdisjoint(tokens.words[max(start, end - 6) : end]):
            break
        for index in range(max(start, end - 6), end):
            if (
                tokens.words[index] in CLOSING.first
                and CLOSING.skip(tokens, index) == end
                and tokens.word(index - 1) not in _NOT_CLOSING_AFTER
            ):
                end = index
                break
        else:
            break
    return end


def _thanks(tokens: Tokens, start: int, stop: int) -> int:
    """Where a last few words start that open with thanks: ". Thanks, you're a star"."""
    for index in range(stop - 1, max(start, stop - 9), -1) if not _MARKS.isdisjoint(tokens.words) else ():
        word = tokens.words[index]
        if word in TIME_WORDS or word in _NOT_THANKS or word[0].isdigit() or ":" in word[1:]:
            break
        if tokens.words[index - 1] in ",.-" and (
            word in ("ta", "regards") or THANKS.skip(tokens, index) > index
        ):
            return index
    return stop


def cut_from(tokens: Tokens, start: int) -> int:
    """Where time words start, with a clause that only brings them in: ". Make it 3pm"."""
    if (
        tokens.word(start - 2) == "make"
        and tokens.word(start - 1) == "it"
        and tokens.word(start - 3) in TIME_WORDS
    ):
        return start - 2
    for index in range(max(1, start - 6), start):
        if tokens.words[index] in _MARKS and _BRINGS_IN.skip(tokens, index + 1) == start:
            return index + 1
    return start


def text_of(tokens: Tokens, span: range, cuts: list[tuple[int, int]]) -> str:
    """The text of a span of words with some taken out."""
    start = span.start
    parts: list[str] = []
    for stop, resume in [*cuts, (span.stop, span.stop)]:
        if tokens.word(stop - 1) == "(" and tokens.word(resume) == ")":
            resume += 1
        dangling = _DANGLING if resume >= span.stop else _MARKS
        while stop > start and tokens.words[stop - 1] in dangling:
            stop -= 1
        opening = (",", ".", "-", ":", "to" if start > span.start else ",")
        while not parts and start < stop and tokens.words[start] in opening:
            start += 1
        if start < stop:
            parts.append(_marked_up(tokens, start, stop))
        start = resume
    if len(parts) == 1:
        return unquoted(parts[0])
    return unquoted(
        "".join(
            part if not n or re.match(r"[,.;:!?]+(\s|$)", part) else " " + part
            for n, part in enumerate(parts)
        )
    )


def unquoted(task: str) -> str:
    whole = (
        len(task) > 1 and task[0] in "\"“'‘«„" and task[-1] in "\"”'’»“" and len(tokenize(task).words) == 1
    )
    return task[1:-1].strip() if whole else task


def _marked_up(tokens: Tokens, start: int, stop: int) -> str:
    """The text of some words with the bold or italic marks that pair up around them."""
    text, left, right = tokens.text, tokens.spans[start][0], tokens.spans[stop - 1][1]
    inner = text[left:right]
    right += text[right : right + 1] == "\ufe0f"  # the rest of an emoji
    for mark in _STYLES.intersection(text[max(0, left - 1) : left] + text[right : right + 1]):
        opens, closes = text[left - 1 : left] == mark, text[right : right + 1] == mark
        if inner.count(mark) % 2:
            left, right = (left - 1, right) if opens else (left, right + closes)
        elif opens and closes:
            left, right = left - 1, right + 1
    return text[left:right]
