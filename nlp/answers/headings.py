"""One message that answers several of a stand-up's questions, under headings, by numbers or line by line."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from nlp.utterances.finding.names import stem
from nlp.words.vocabulary import word_set

# A part begins a line, a sentence or a clause.
_BEGINNING = re.compile(r"^[ \t]*|(?<=[.,;|]) +", re.M)
_HEADING = re.compile(r"[ *_•-]{0,6}(?P<words>[\w' ]{1,40}?)[*_?]{0,3}(?::(?!\d|//)| [-–—] |$)", re.M)
# These need no colon.
_BARE_HEADING = re.compile(
    r"(?:and )?(?:(?P<day>yesterday|today|tomorrow)(?!['’])"
    r"|(?:no|not|nothing) (?P<lack>block\w+|to \w+)|(?P<obstacle>blocked) (?:on|by))\b",
    re.I,
)
_NUMBER = re.compile(r"(?:^|\s)(?P<number>\d\d?)[.):]\s+")
_BULLET = re.compile(r"[-*•◦–]|\d\d?[.)]")
_NOTHING = re.compile(r"(?:no|nope|none|nothing|n/?a|all (?:good|clear)|-+)[.!]?", re.I)
# Words that stand for each other. A question is about the first of these that it has a word of.
_TOPICS = (
    word_set(
        "blocker blockers blocked blocking blocks unblocked way stuck impediments obstacles problems issues"
    ),
    word_set("yesterday did done finished completed accomplished shipped since"),
    word_set("today tomorrow next plan plans planned will todo focus priorities working doing"),
)
_POINTING = word_set("what m am s ve have you your the a for on is it that this answer update")


class Part(NamedTuple):
    question: int  # its place among the questions
    words: str


class Split(NamedTuple):
    parts: list[Part]
    is_sure: bool  # "1. … 2. … 3. …" may also be three things that they have done


def split(text: str, questions: Sequence[str]) -> Split | None:
    """None if it is all one answer."""
    return _by_numbers(text, questions) or _by_headings(text, questions) or _by_lines(text, questions)


def question_named(words: str, questions: Sequence[str]) -> int | None:
    """The place of the only question that has these words, or else is about the same thing."""
    said = _stems(words)
    fitting = [place for place, question in enumerate(questions) if said and said <= _stems(question)]
    if len(fitting) == 1:
        return fitting[0]
    return question_touched(words, questions) if len(said) <= 2 else None


def question_called(words: str, questions: Sequence[str]) -> int | None:
    """As by "my blocker" or "what I'm doing today", and not by "my next meeting", which has a word of its own."""
    said = [word for word in _words(words) if word not in _POINTING]
    if said and any(topic.issuperset(said) for topic in _TOPICS):
        return question_touched(words, questions)
    own = _stems(" ".join(said))
    fitting = [place for place, question in enumerate(questions) if own and own <= _stems(question)]
    return fitting[0] if len(fitting) == 1 else None


def question_touched(text: str, questions: Sequence[str]) -> int | None:
    """The only one that is about the same thing as some word of the text."""
    topic = _topic_of(text)
    fitting = [place for place, question in enumerate(questions) if topic and _topic_of(question) == topic]
    return fitting[0] if len(fitting) == 1 else None


def asks_of_work(question: str) -> bool:
    """Of what has been done or comes next, and not of obstacles or how somebody is."""
    return question.lower().startswith("what") and _topic_of(question) in _TOPICS[1:]


def _by_numbers(text: str, questions: Sequence[str]) -> Split | None:
    before, *rest = _NUMBER.split(text)
    numbers, answers = rest[::2], [answer.strip(" \n,;") for answer in rest[1::2]]
    is_one_for_each = list(map(int, numbers)) == list(range(1, len(questions) + 1))
    if before.strip() or len(questions) < 2 or not is_one_for_each:
        return None
    parts = [Part(place, answer) for place, answer in enumerate(answers)]
    is_sure = any(
        _NOTHING.fullmatch(part.words) or _question_at(part.words, 0, questions) == part.question
        for part in parts[1:]
    )
    return Split(parts, is_sure)


def _by_lines(text: str, questions: Sequence[str]) -> Split | None:
    """As many lines as there are questions. A list, with bullets or under a heading, is one answer."""
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    if len(questions) < 2 or len(lines) != len(questions):
        return None
    if lines[0].endswith(":") or any(_BULLET.match(line) for line in lines[:-1]):
        return None
    is_sure = any(_NOTHING.fullmatch(line) for line in lines[1:])
    return Split([Part(place, line) for place, line in enumerate(lines)], is_sure)


def _by_headings(text: str, questions: Sequence[str]) -> Split | None:
    headed = {
        beginning.end(): question
        for beginning in _BEGINNING.finditer(text)
        if (question := _question_at(text, beginning.end(), questions)) is not None
    }
    if len(set(headed.values())) < 2:
        return None
    headed = {0: 0} | headed  # words before the first heading answer the question that was asked
    ends = [*list(headed)[1:], len(text)]
    parts = (
        Part(question, text[start:end].strip(" \t\n,;|"))
        for (start, question), end in zip(headed.items(), ends, strict=True)
    )
    return Split([part for part in parts if part.words], is_sure=True)


def _question_at(text: str, start: int, questions: Sequence[str]) -> int | None:
    if bare := _BARE_HEADING.match(text, start):
        words = bare["day"] or bare["lack"] or bare["obstacle"]
        return question_named(words.removeprefix("to "), questions)
    heading = _HEADING.match(text, start)
    if heading is None:
        return None
    has_a_line_of_its_own = text[start - 1 : start] in ("", "\n")
    is_marked = heading[0].rstrip().endswith((":", "-", "–", "—"))
    return question_named(heading["words"], questions) if is_marked or has_a_line_of_its_own else None


def _topic_of(text: str) -> set[str] | None:
    return next((topic for topic in _TOPICS if topic.intersection(_words(text))), None)


def _stems(text: str) -> set[str]:
    return set(map(stem, _words(text)))


def _words(text: str) -> list[str]:
    return [word for word in re.findall(r"\w+", text.lower()) if word not in ("i", "my")]
