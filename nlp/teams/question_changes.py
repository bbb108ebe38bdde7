"""Words that add, remove or reword a stand-up's questions."""

import re
from dataclasses import dataclass
from functools import cache
from typing import Literal

from . import question_lists

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_NTH = rf"(?:{'|'.join(_ORDINALS)}|last|\d\d?(?:st|nd|rd|th))"
_QUOTED = r"""["“'‘][^"“”]{1,300}["”'’]"""
_NAME = r"(?:the|our|my) [\w -]{1,40}?"
_OF = rf"(?: (?:to|from|in|of|for|on) (?P<name>{_NAME}|[\w-]+))?"
_ITS = r"(?:(?:the|our|my) )?(?P<owner>(?!(?:add|remove|drop|delete)\b)[\w-]+(?: [\w-]+)??(?:['’]s)? )??"
_NUMBERED = rf"(?:question|q) ?(?:number |#)?(?P<number>\d\d?|{'|'.join(_NUMBERS)})"
_WHICH = (
    rf"{_ITS}(?:(?P<nth>{_NTH}) (?P<its>[\w-]+ )?(?:question|one)|{_NUMBERED}|(?P<word>[\w-]+) question"
    rf"|(?:question|one) (?:about|on) (?P<topic>[\w' -]{{1,60}}?)|(?:question:? )?(?P<quote>{_QUOTED}))"
)
_A_QUESTION = r"(?:(?:an?|one|another|the|this|these|two|more|new|extra|final|\w+th|third) )*questions?"
_THEN_ITS_WORDS = r"(?:\s*[:,-]\s*|\s+(?=[\"“'‘]|wh|how|any)|\s+asking\s+|\s+about\s+(?=wh|how)|\n)"
_SUBJECT = r"(?!wh|how)[^\W\d]+(?:[ -][^\W\d]+){0,2}?"
_RITUAL = r"the [\w -]{0,20}(?:stand.?up|scrum|retro|check.?in)"
_REMOVE = "(?:remove|drop|delete|cut|lose|scrap|take out|get rid of|(?:don't|do not) ask|stop asking)"
_CHANGE = "(?:(?:change|reword|rephrase|replace|update|edit|set|make|rewrite|use) )?"
_BECOMES = (
    r"(?:\s*:|\s+(?:to (?:say|ask|be|read)|to|with|as|into|should (?:be|say|read|ask))\b:?)\s*(?P<text>.+)"
)
_PREFACE = (
    r"(?:(?:please|and|ok|okay|actually|oh|no|yes|hey|(?:can|could|shall) (?:you|we|i)|let's"
    r"|(?:i|we)(?: want| need| would like|['’]d like) to)[ ,]+)*"
)
_Act = Literal["add", "remove", "reword", "replace"]
_FORMS: tuple[tuple[_Act, str], ...] = (
    (
        "add",
        rf"(?:also )?(?:add|include|append) {_A_QUESTION}{_OF}{_THEN_ITS_WORDS}(?P<text>.+?)"
        rf"(?:(?<=[?\"”]) to (?P<owner>{_NAME}))?",
    ),
    (
        "add",
        rf"(?:also )?add (?P<text>{_QUOTED})(?: as {_A_QUESTION}| to the questions)?{_OF}(?: questions)?",
    ),
    (
        "add",
        rf"(?:(?:in|for) (?P<owner>{_NAME}),? )?(?:also ask|ask also)(?: them| everyone)?:? (?![@#]|me\b)"
        rf"(?P<text>.+?)(?: in (?P<name>{_RITUAL}))?",
    ),
    ("add", rf"(?:also )?(?:add|include) {_A_QUESTION} (?:about|on) (?P<subject>{_SUBJECT}){_OF}[.!?]?"),
    ("add", r"(?:another|one more|new|extra) question\s*[:,-]\s*(?P<text>.+)"),
    ("remove", rf"{_REMOVE} {_WHICH}{_OF}[.!]?"),
    ("replace", rf"{_CHANGE}(?:these |new )?{_ITS}questions{_OF}(?:\s+are\b:?\s*(?P<are>.+)|{_BECOMES})"),
    ("reword", rf"{_CHANGE}{_WHICH}{_OF}{_BECOMES}"),
    ("reword", rf"make {_WHICH}{_OF} (?P<text>.+)"),
)
_HINT = re.compile(r"question|\bq ?\d|\bone\b|also ask|ask also|[\"“]", re.I)
_BULLET = re.compile(r"\s*(?:[-*•]|\d\d?[.)])\s+")
_LONGEST = 4000


@dataclass(frozen=True)
class QuestionChange:
    act: _Act
    new: tuple[str, ...] = ()
    number: int | None = None  # from 1, or -1 for the last
    words: str = ""  # that the question has, if it is not named by its number

    def applied(self, questions: list[str]) -> list[str] | None:
        """None if no one question is the one that it names."""
        if self.act == "replace":
            return list(self.new)
        if self.act == "add":
            return [*questions, *self.new]
        index = self._index(questions)
        return None if index is None else [*questions[:index], *self.new, *questions[index + 1 :]]

    def _index(self, questions: list[str]) -> int | None:
        if self.number == -1:
            return len(questions) - 1
        if self.number is not None:
            return self.number - 1 if 0 < self.number <= len(questions) else None
        stems = [word[:5] for word in re.findall(r"\w+", self.words.lower()) if word != "the"]
        fitting = [index for index, one in enumerate(questions) if all(stem in one.lower() for stem in stems)]
        return fitting[0] if len(fitting) == 1 else None


@cache
def _compiled() -> list[tuple[_Act, re.Pattern[str]]]:
    return [(act, re.compile(_PREFACE + form, re.I | re.S)) for act, form in _FORMS]


def read(text: str) -> tuple[QuestionChange, str] | None:
    """The change, and any words that name its schedule."""
    if len(text) > _LONGEST or not _HINT.search(text):
        return None
    for act, form in _compiled():
        if match := form.fullmatch(text.strip()):
            said = {name: words.strip() for name, words in match.groupdict().items() if words}
            name = re.sub(r"['’]s\b", "", " ".join(said.get(part, "") for part in ("name", "owner", "its")))
            words = said.get("topic") or said.get("word") or said.get("quote", "")
            new = _questions(said.get("text") or said.get("are", ""), is_one=act == "reword")
            if "subject" in said:
                new = (f"Anything to share about {said['subject']}?",)  # the card shows it for approval
            return QuestionChange(act, new, _number(said), words), name
    return None


def _questions(text: str, *, is_one: bool) -> tuple[str, ...]:
    found = []
    for line in filter(str.strip, text.splitlines()):
        bullet = _BULLET.match(line) if "\n" in text else None
        if bullet or is_one:
            found.append(question_lists.worded(line[bullet.end() if bullet else 0 :]))
        else:
            found += question_lists.cut(line)
    return tuple(filter(None, found))


def _number(said: dict[str, str]) -> int | None:
    word = (said.get("nth") or said.get("number", "")).lower()
    if word == "last":
        return -1
    for names in (_ORDINALS, _NUMBERS):
        if word in names:
            return names.index(word) + 1
    return int(word.rstrip("stndrh")) if word else None
