"""Split a request into its lead-in, its time words and its task."""

import re
from bisect import bisect_left
from dataclasses import dataclass, field

from . import vocabulary as v
from .choose import Run, choose, leftover, trim_head
from .leads import (
    CLOSING,
    IN_TURN,
    JOINER,
    LEADS,
    NOTE,
    OPENING,
    PLACE,
    Lead,
    bare_name,
    targets_in,
    work_target,
)
from .patterns import key
from .pieces import Piece, find_runs
from .reading import Kind, Unclear
from .tokens import Tokens, tokenize

_MARKS = v.words(", . - : / ( )")
_PADDING = _MARKS | v.words("please again kindly just and also maybe * then")
_PRONOUNS = v.words("it this that them about of do so")
_ANYWHERE = frozenset().union(*(lead.pattern.first for lead in LEADS if lead.anywhere))


@dataclass
class Sentence:
    tokens: Tokens
    runs: list[Run]
    kind: Kind = "reminder"
    targets: tuple[str, ...] = ()
    in_turn: bool = False
    led: bool = False
    joiner: str = ""
    head: list[Run] = field(default_factory=list)  # time words that come before the task
    chosen: list[Run] = field(default_factory=list)
    task: str = ""
    problem: Unclear | None = None
    unplaced: str = ""  # words that seem to be about time and were not understood

    @property
    def pieces(self) -> list[Piece]:
        return [piece for run in self.chosen for piece in run]

    @property
    def time_words(self) -> str:
        return " ".join(self.tokens.source(run[0].start, run[-1].end) for run in self.chosen)


def split(text: str) -> Sentence:
    tokens = tokenize(text)
    runs, size = find_runs(tokens), len(tokens.words)
    sentence = Sentence(tokens, runs)
    start = _opening(sentence)
    end = _closing(tokens, start, size)
    aside = range(0)
    if (after := _lead(sentence, start)) is None:
        for index in range(start + 1, end):
            if tokens.words[index] in _ANYWHERE and (after := _lead(sentence, index, late=start)) is not None:
                aside = range(start, index)
                break
    if after is not None:
        start = after
    elif (
        (joined := JOINER.skip(tokens, start)) > start and sentence.head and tokens.word(start) in ("to", "i")
    ):
        start, sentence.led = joined, True
    elif tokens.word(start) in v.VERBS:
        sentence.kind, sentence.targets = "work", (work_target(tokens),)
    end = max(start, end)
    if aside and _PRONOUNS.issuperset(tokens.words[start:end]):
        # "Call Sam at 5, remind me": the task came first.
        start, end, aside = aside.start, _closing(tokens, aside.start, aside.stop), range(0)
        sentence.joiner = "before"
    body = [part for run in runs if (part := [p for p in run if start <= p.start and p.end <= end])]
    try:
        sentence.chosen = choose(sentence.head, body, tokens, range(start, end), sentence.joiner)
        _check_aside(sentence, aside)
    except Unclear as problem:
        sentence.problem = problem
    start = _check_leftovers(sentence, start, end)
    sentence.task = _task(sentence, start, end)
    return sentence


def _take_run(sentence: Sentence, index: int) -> int:
    """Add the run at a word to the head, and give the index after it."""
    for run in sentence.runs:
        if run[0].start <= index < run[-1].end:
            if part := trim_head(
                [piece for piece in run if piece.start >= index], sentence.runs, sentence.tokens
            ):
                if part[0].start == index:
                    sentence.head.append(part)
                    return part[-1].end
            break
    return index


def _opening(sentence: Sentence) -> int:
    """Pass greetings and time words, up to the lead-in or the task."""
    tokens, index = sentence.tokens, 0
    while index < len(tokens.words):
        word = tokens.words[index]
        after = max(_take_run(sentence, index), OPENING.skip(tokens, index))
        if after == index:
            addressed = word == "@@" and not index and tokens.word(1) in v.COURTESY | {"remind"}
            if not (word in v.COURTESY or addressed) or (word == "do" and tokens.word(index + 1) != "remind"):
                break
            after += 1
        index = after
    return index


def _closing(tokens: Tokens, start: int, end: int) -> int:
    """Where the text ends, less "please", "thanks" and punctuation."""
    while end > start:
        word, before = tokens.words[end - 1], end
        if word in (",", ".", "-", ":", "(") or (
            word in ("so", "and", "can", "could", "you")
            and end < len(tokens.words)
            and tokens.word(end) not in _MARKS
        ):
            end -= 1
            continue
        for index in range(max(start, end - 4), end):
            if CLOSING.skip(tokens, index) == before and tokens.word(index - 1) not in (
                "say",
                "is",
                "are",
                "to",
                "it's",
                "looks",
            ):
                end = index
                break
        else:
            break
    return end


def _lead(sentence: Sentence, index: int, late: int | None = None) -> int | None:
    """Read a lead-in with its targets, time words and joining word. The result is where the task starts."""
    tokens = sentence.tokens
    first = key(tokens.word(index) or ".")
    if late is not None and tokens.word(late) in v.VERBS and tokens.word(index - 1) in ("and", "then", "to"):
        return None
    for lead in LEADS:
        if (
            first in lead.pattern.first
            and (late is None or lead.anywhere)
            and (found := lead.pattern.match(tokens, index))
        ):
            end, match = found
            head, targets = list(sentence.head), ()
            for name, text in match.groupdict().items():
                if text:
                    targets = targets_in(
                        tokens, *(bisect_left(tokens.offsets, at) for at in match.span(name))
                    )
            if not targets and tokens.words[end - 1] == "remind" and bare_name(tokens, end):
                targets, end = ("@" + tokens.source(end, end + 1),), end + 1
            sentence.targets = targets
            start = _after_lead(sentence, end, lead)
            if start is not None:
                sentence.kind, sentence.led = lead.kind, True
                return start
            sentence.head, sentence.targets, sentence.joiner = head, (), ""
    return None


def _after_lead(sentence: Sentence, index: int, lead: Lead) -> int | None:
    tokens, noted = sentence.tokens, False
    while index < len(tokens.words):
        if (after := _take_run(sentence, index)) > index:
            pass
        elif (after := IN_TURN.skip(tokens, index)) > index:
            sentence.in_turn = True
        elif (after := PLACE.skip(tokens, index)) > index:
            private = tokens.words[after - 1] in ("dm", "privately")
            sentence.targets = (sentence.targets or ("me",)) if private else targets_in(tokens, index, after)
        elif not sentence.targets and not noted and (after := NOTE.skip(tokens, index)) > index:
            noted = True
        elif tokens.words[index] in _PADDING:
            sentence.joiner = ":" if tokens.words[index] in (":", "-") else sentence.joiner
            after = index + 1
        else:
            break
        index = after
    word, after = tokens.word(index), JOINER.skip(tokens, index)
    if lead.kind == "question":
        sentence.joiner = "that"
        return index
    if lead.needs_joiner and not noted:
        asking = "ask" in tokens.words[:index]
        if (
            not (
                word == "to"
                or (
                    not asking
                    and (
                        word in ("that", "i", '"')
                        or sentence.joiner
                        or not word
                        or (word == "about" and sentence.targets == ("me",))
                    )
                )
            )
            or not sentence.targets
        ):
            return None
    if (
        word in ("if", "when", "whenever", "with")
        and "remind" not in tokens.words[:index]
        and after == index
        and sentence.head + sentence.runs
    ):
        return None
    if after > index:
        sentence.joiner = (
            "to"
            if tokens.words[after - 1] in ("to", "should", "must", "can")
            else "that"
            if word == "saying"
            else word
        )
    elif word in ("i", "i'm", "i've", "we", "it's", "there's"):
        sentence.joiner = "that"
    while after < len(tokens.words) and tokens.words[after] in (":", ",", "please"):
        after += 1
    return after


def _check_aside(sentence: Sentence, aside: range) -> None:
    """Words before a late lead-in are dropped, so they must not hold a condition or the day."""
    tokens = sentence.tokens
    runs = [run for run in sentence.runs if run[0].start in aside]
    if runs and runs[-1][-1].end == aside.stop:
        sentence.chosen.insert(0, runs.pop())
    said = {name for piece in sentence.pieces for name in piece.fields}
    if aside and tokens.words[aside.start] in v.CONDITIONS:
        sentence.unplaced = tokens.source(aside.start, aside.stop).strip(" ,")
    elif said <= {"clocks", "part", "offset"} and (
        days := [p for run in runs for p in run if p.fields.keys() & {"plus", "weekdays", "dates"}]
    ):
        if "offset" in said or not said:
            sentence.chosen += runs[-1:]
        else:
            raise Unclear(
                "Which day should I remind you?", "today", tokens.source(days[-1].start, days[-1].end)
            )
    elif (
        aside
        and sentence.head
        and sentence.head[0][-1].end == aside.start
        and tokens.words[aside.start] not in ("i", "i'm", "we")
    ):
        sentence.unplaced = tokens.source(aside.start, aside.stop).strip(" ,")


def _check_leftovers(sentence: Sentence, start: int, end: int) -> int:
    """Note time words that were not placed. The result is where the task starts, given those."""
    tokens, word = sentence.tokens, sentence.tokens.word(start)
    if (
        start < end
        and sentence.joiner in ("", ":")
        and (sentence.led or sentence.head)
        and not any(run[0].start == start for run in sentence.chosen)
    ):
        timeish = word in v.TIME_STARTERS or (
            word in v.TIME_WORDS and not sentence.joiner and word not in v.MONTHS and not word.endswith("ly")
        )
        plain = sentence.joiner or word in v.VERBS or word in v.SMALL_WORDS or word == '"' or not sentence.led
        reach = end if timeish else start + 5
        joiner = next(
            (i for i in range(start + 1, min(reach, end)) if tokens.words[i] in ("to", "that", "about")), None
        )
        if (
            joiner is not None
            and word in ("the", "a")
            and tokens.word(start + 1) in v.TIME_WORDS | {"same", "next", "last", "few"}
        ):
            plain = False
        if sentence.kind != "question" or timeish and word not in ("if", "when"):
            if joiner is not None and (timeish or not plain):
                sentence.unplaced = tokens.source(start, joiner).strip(" ,")
                return joiner + 1
            if timeish and not (sentence.joiner and word in v.CONDITIONS) and word not in ("if", "for"):
                sentence.unplaced = tokens.source(start, min(start + 4, end))
    sentence.unplaced = sentence.unplaced or leftover(
        sentence.chosen, tokens, range(start, end), sentence.led
    )
    return start


def _task(sentence: Sentence, start: int, end: int) -> str:
    """The speaker's own text between two words, less the time words."""
    tokens, parts = sentence.tokens, []
    cuts = sorted((run[0].start, run[-1].end) for run in sentence.chosen if start <= run[0].start < end)
    if (
        sentence.kind == "reminder"
        and sentence.led
        and not any(run[0].start >= start and "offset" in run[0].fields for run in [])
    ):
        for index in range(max(start + 1, end - 3), end):
            if IN_TURN.skip(tokens, index) == end and len(sentence.targets) > 1:
                sentence.in_turn, end = True, index
    if any(p.fields.keys() == {"offset"} and p is run[-1] for run in sentence.head for p in run):
        cuts = []  # the event's own time is worth keeping
    for cut_start, cut_end in [*cuts, (end, end)]:
        if tokens.word(cut_start - 1) == "(" and tokens.word(cut_end) == ")":
            cut_start, cut_end = cut_start - 1, cut_end + 1
        stop = min(cut_start, end)
        while stop > start and (
            tokens.words[stop - 1] in (",", "-", ":", ".", "(")
            or (cut_end >= end and tokens.words[stop - 1] in ("and", "please"))
        ):
            stop -= 1
        while (
            not parts
            and start < stop
            and (
                tokens.words[start] in (",", "-", ":", ".")
                or (cuts and start == cuts[0][1] and tokens.words[start] == "to")
            )
        ):
            start += 1
        if start < stop:
            parts.append(_marked_up(tokens, start, stop))
        start = cut_end
    task = re.sub(r" (?=[,.;:!?](?: |$))", "", " ".join(parts)) if len(parts) > 1 else "".join(parts)
    if (
        sentence.kind == "question"
        and tokens.text.rstrip().endswith("?")
        and tokens.word(0) not in ("can", "could", "would", "will", "hey")
        and cuts[-1:] != [(cuts or [(0, 0)])[-1][:1] + (end,)]
        and task
    ):
        task += "?"
    if len(parts) == 1 and len(task) > 1 and task[0] in "\"“'‘«„" and len(tokenize(task).words) == 1:
        return task[1:-1].strip()
    return task


def _marked_up(tokens: Tokens, start: int, stop: int) -> str:
    """The text of some words with the bold or italic marks that pair up around them."""
    text, left, right = tokens.text, tokens.spans[start][0], tokens.spans[stop - 1][1]
    inner = text[left:right]
    while text[right : right + 1] == "\ufe0f":
        right += 1
    for mark in "*_~":
        opens, closes = text[left - 1 : left] == mark, text[right : right + 1] == mark
        if inner.count(mark) % 2:
            left, right = (left - 1, right) if opens else (left, right + closes)
        elif opens and closes:
            left, right = left - 1, right + 1
    return text[left:right]
