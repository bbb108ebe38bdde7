"""A message that replaces one of its sender's answers, or adds to one."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from nlp.answers import headings
from nlp.words.plain_text import straightened


@dataclass(frozen=True, kw_only=True)
class Change:
    text: str
    question: int | None  # counted from 0; None if the words do not tell
    adds: bool
    says_answer: bool  # unlike "change my plan to…", which can be about something else


_ORDINALS = {"first": 0, "second": 1, "third": 2, "fourth": 3, "fifth": 4, "last": None, "previous": None}
_NTH = rf"(?P<nth>{'|'.join(_ORDINALS)}|\d\d?)(?:st|nd|rd|th)?"
_ANSWER = r"(?:answers?|reply|response|update|stand[- ]?up(?: answers?| update)?)"
_A_QUESTION = rf"(?:the |question |q|#|number )?{_NTH}(?: question| one)?"
# The ways to point at an answer, other than by what it is about.
_BY_PLACE = tuple(
    re.compile(pattern, re.I)
    for pattern in (
        rf"(?:my |the )?(?:{_NTH} )?(?:answer|reply|response)",
        rf"my (?:{_NTH} )?{_ANSWER}(?: for today)?",
        rf"(?:my |the )?(?:answer|reply|response) (?:to |for )?{_A_QUESTION}",
    )
)
_BY_NUMBER = re.compile(_A_QUESTION, re.I)
_OPENING = r"(?:(?:please|actually|sorry|oops|wait|also|oh|and|btw|hey|can you|could you)[ ,]+)*"
_CHANGE = r"(?:change|update|correct|edit|replace|fix|make|set)"
_WHICH = r"(?P<which>[\w#' -]{1,50}?)"
_THEN = r"(?: to| with|:| -)+\s(?P<text>.+)"
# Each with whether it adds.
_FORMS = tuple(
    (re.compile(_OPENING + pattern, re.I | re.S), adds)
    for pattern, adds in (
        (rf"{_CHANGE} (?P<which>[\w ]{{0,20}}? (?:to|for) {_A_QUESTION}){_THEN}", False),
        (rf"{_CHANGE} {_WHICH}{_THEN}", False),
        (rf"{_WHICH} should (?:be|say|read|have been):? (?P<text>.+)", False),
        (rf"for {_WHICH},? (?:put|say|write):? (?P<text>.+)", False),
        (rf"for {_WHICH},? add(?::| that)? (?P<text>.+)", True),
        (rf"add (?:this )?to {_WHICH}(?::|,| -| that)+\s(?P<text>.+)", True),
        (rf"(?:add(?: an?| another)?|new|another|one more) {_WHICH}:\s(?P<text>.+)", True),
    )
)
_LONGEST = 5000
# A plain "also" or "and" can as well open the answer to the next question.
_AFTERTHOUGHT = re.compile(
    r"(?:oh|oops|ah|wait)(?:,? wait)?,? (?:and|also|i also)\b"
    r"|(?:(?:oh|oops|and),? )?(?:i )?(?:almost )?forgot(?: to (?:say|add|mention)|[:,])"
    r"|(?:and )?(?:i )?also \w+(?<!e)ed\b",
    re.I,
)
_OF_THE_PAST = re.compile(r"(?:(?:oh|and|i|also|forgot to \w+|that)\W+)*\w+(?<!e)ed\b", re.I)
_RESTATED = re.compile(
    r"(?:.{1,60}?) (?:was|were|should (?:be|have been)) (?:actually |really )?(?P<text>[^?]+?)"
    r"(?:,? (?:btw|by the way|actually|sorry|not .+))*[.!]?",
    re.I,
)


def change_in(text: str, questions: Sequence[str]) -> Change | None:
    """As in "change my second answer to…", "change my blocker to…" and "add to my standup: …"."""
    if len(text) > _LONGEST:
        return None
    for form, adds in _FORMS:
        match = form.fullmatch(text.strip())
        if match is None:
            continue
        which, words = straightened(match["which"]), match["text"]
        if placed := next(filter(None, (one.fullmatch(which) for one in _BY_PLACE)), None):
            question = _place(placed["nth"] or "")
            if adds and not placed["nth"] and _OF_THE_PAST.match(words):
                question = headings.question_named("done", questions)
            return Change(text=words, question=question, adds=adds, says_answer=True)
        numbered = _BY_NUMBER.fullmatch(which)
        question = _place(numbered["nth"]) if numbered else headings.question_called(which, questions)
        if question is not None:
            return Change(text=words, question=question, adds=adds, says_answer=False)
    return None


def is_an_afterthought(text: str) -> bool:
    """As "oh and I reviewed the plan" is, which goes on with the answer before it."""
    return bool(_AFTERTHOUGHT.match(text.strip()))


def question_touched(text: str, questions: Sequence[str]) -> int | None:
    """The one that a later remark seems to be about, as "no longer blocked" is about obstacles."""
    question = headings.question_touched(text, questions)
    if question is None and _OF_THE_PAST.match(text):
        return headings.question_named("done", questions)
    return question


def restated(text: str) -> str | None:
    """The 45 of "yesterday's flashcards was 45 btw"."""
    match = _RESTATED.fullmatch(text.strip()) if len(text) <= _LONGEST else None
    return match["text"] if match else None


def _place(which: str) -> int | None:
    return max(0, int(which) - 1) if which.isdecimal() else _ORDINALS.get(which.lower())
