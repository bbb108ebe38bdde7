"""Words that seem to be about the time but were not placed. Any of them blocks a confident reading."""

import re

from nlp.pieces.fields import BOUND_KEYS, DAY_KEYS
from nlp.pieces.values import Fields
from nlp.words import vocabulary
from nlp.words.tokens import Tokens
from nlp.words.zones import find_zone

from .ownership import Chain, fields_of
from .task import cut_from

_UNITS = vocabulary.word_set(
    "sec minute hour day week month year fortnight sprint shift payday semester term cycle"
)
_OCCASIONS = vocabulary.word_set("payday birthday anniversary")
_LINKS = vocabulary.word_set("or and at around but not only to then plus +")
_EVENT_TIMES = vocabulary.word_set("after before when once during")
_MODIFIERS = vocabulary.word_set("every other next not except alternate")
_TASK_STARTS = (
    vocabulary.VERBS | vocabulary.DETERMINERS | vocabulary.word_set("i i'm i've we it's there's \"")
)
_NEW_TOPIC = (
    vocabulary.OWNERS
    | vocabulary.DETERMINERS
    | vocabulary.word_set("that because so if when before after and")
)
_BREAKS = vocabulary.word_set(", . - ( and then")
_CHANGES = vocabulary.SECOND_THOUGHTS | vocabulary.word_set("again then mean meant repeat only")
_FILLERS = _BREAKS | _CHANGES | vocabulary.word_set(") i it make also but though too please")
_JOINERS = ("to", "that", "about")


def _timeish(word: str) -> bool:
    return word[:1].isdigit() or word in vocabulary.TIME_WORDS or word in ("every", "again", "at", "next")


def before_task(unused: Chain, tokens: Tokens, span: range, led: bool) -> range:
    """Unread words between the lead-in and a task with no joining word: "tomorrow after standup to …"."""
    word, following = tokens.word(span.start), tokens.word(span.start + 1)
    timeish = word in vocabulary.TIME_STARTERS or (
        word in vocabulary.TIME_WORDS and word not in vocabulary.MONTHS and word[-2:] != "ly"
    )
    if word in ("the", "a", "an") and following in vocabulary.TIME_WORDS | {"same", "next", "last", "few"}:
        unknown = led
    else:
        unknown = led and not (word in vocabulary.VERBS or word in vocabulary.SMALL_WORDS or word == '"')
    if led and word not in _TASK_STARTS:
        # Time words that come before any task has begun: "every day bar Monday at 11 to …".
        for piece in unused[:1]:
            ends = [i for i in span if i >= piece.end and tokens.words[i] in _JOINERS]
            if (
                ends
                and piece.start < span.start + 5
                and tokens.word(ends[0] + 1) not in vocabulary.DETERMINERS
            ):
                return range(span.start, ends[0])
    if timeish or unknown:
        for index in span[1 : None if timeish else 5]:
            if tokens.words[index] in _JOINERS:
                return range(span.start, index)
    return span[:4] if timeish and word not in ("if", "for") else range(0)


def before_joiner(chosen: list[Chain], tokens: Tokens, span: range) -> range:
    """Words that only passed for the start of the task, as time words and a "to" come right after them."""
    for index in span[1:7]:
        if (
            tokens.words[index] == "to"
            and tokens.word(index + 1) not in vocabulary.TIME_WORDS | vocabulary.DETERMINERS
        ):
            begun = tokens.words[span.start] in vocabulary.VERBS and index > span.start + 2
            ends_run = any(run[-1].end == index and run[0].start - span.start == 1 for run in chosen)
            stray = not any(run[0].start in span[: index - span.start] for run in chosen)
            if (stray and not begun and tokens.words[index - 1] in vocabulary.TIME_WORDS) or (
                ends_run and tokens.words[span.start] not in _TASK_STARTS
            ):
                return range(span.start, index)
            break
    return range(0)


def afterthought(unused: list[Chain], tokens: Tokens, span: range) -> range:
    """A clause after the task that holds nothing but more time: ", and again at 5", ". Not Fridays though"."""
    for run in unused:
        start = cut_from(tokens, run[0].start)
        if start < run[0].start and run[-1].end == span.stop:
            return range(start, span.stop)  # ". Make it 4"
        start = run[0].start
        while start > span.start and tokens.words[start - 1] in _FILLERS:
            start -= 1
        end = run[-1].end
        while end < span.stop and tokens.words[end] in _FILLERS:
            end += 1
        before = tokens.words[start : run[0].start + 1]
        if start == span.start or _BREAKS.isdisjoint(before):
            continue
        changes = not _CHANGES.isdisjoint(before) or (
            not BOUND_KEYS.isdisjoint(run[0].fields) and "lasts" not in run[0].fields
        )
        adds = "and" in before and ("also" in before or {"at", "on"} & {*run[0].prefix})
        if (changes or adds) and end == span.stop:
            return range(start, end)
    return range(0)


def in_task(chosen: list[Chain], unused: Chain, tokens: Tokens, span: range, led: bool) -> range:
    """Unread words in the task that would change the time."""
    said = fields_of(*chosen)
    exact = not said.keys().isdisjoint(("clocks", "pace", "instant", "cron", "ahead"))
    headed = bool(chosen) and chosen[0][0].start < span.start
    if led and headed and exact and chosen[-1][0].start < span.start and not DAY_KEYS.isdisjoint(said):
        return range(0)
    placed = {index for run in chosen for index in range(run[0].start, run[-1].end)}
    for run in chosen:
        start, end = run[0].start, run[-1].end
        if start not in span:
            continue
        after = end + (tokens.word(end) in (",", "(", "-"))
        if after in span and after not in placed and _continues(said, exact, tokens, after, span):
            return range(after, min(after + 5, span.stop))
        # Once the task is over, time words at the very end go on from these.
        trailing = any(after < piece.start <= after + 4 for piece in unused) and unused[-1].end == span.stop
        if trailing and start > span.start and after not in placed and tokens.words[after] not in _NEW_TOPIC:
            return range(after, span.stop)
        before = tokens.word(start - 1) if start - 1 in span and start - 1 not in placed else ""
        if before in _MODIFIERS or (before == "or" and _timeish(tokens.word(start - 2))):
            return range(max(span.start, start - 2), end)
    if not led and not vocabulary.FOREIGN_TIME_WORDS.isdisjoint(tokens.words):
        return span
    for index in span if not (headed and exact and not DAY_KEYS.isdisjoint(said)) else ():
        word = tokens.words[index]
        if word in _UNITS and index not in placed and not headed:
            near = tokens.words[max(span.start, index - 3) : index]
            if "every" in near or (not chosen and "in" in near):
                return range(index - len(near), index + 1)
        elif (
            word[0] == "'"
            and not exact
            and (tokens.word(index - 1) == "at" or re.match(r"'[\d:.]+[ap]m", word))
        ):
            return range(index, index + 1)
    return range(0)


def _continues(said: Fields, exact: bool, tokens: Tokens, index: int, span: range) -> bool:
    """Whether the word after some time words carries on from them."""
    word, following, last = tokens.words[index], tokens.word(index + 1), index + 1 == span.stop
    if word == "of" and said.keys() & {"monthdays", "nth", "edge"}:
        return True  # "the last day of the sprint"
    if word in vocabulary.SECOND_THOUGHTS or word == "of":
        return any(_timeish(tokens.word(index + n)) for n in range(1, 3 if word == "of" else 5))
    if word == "on":
        return DAY_KEYS.isdisjoint(said) and not _OCCASIONS.isdisjoint(tokens.words[index + 1 : index + 3])
    if following == "time" and (word in ("his", "her", "their", "your") or word.endswith("'s")):
        return True
    if word == "next":
        return following not in ("to", "door")
    if word == "in":
        return (
            "clocks" in said
            and "zone" not in said
            and following.isalpha()
            and find_zone(following) is not None
        )
    if word in _LINKS:
        return _timeish(following) or (word == "but" and following in ("not", "only"))
    if word in _EVENT_TIMES:
        return not exact and "part" not in said
    if word in vocabulary.LIMITS:
        return "repeat" in said and word != "without"
    if word[0].isdigit():
        return last or following in vocabulary.TIME_WORDS
    unknown_zone = "clocks" in said and re.fullmatch(r"[A-Z]{2,3}T", tokens.source(index, index + 1))
    return (
        word == "every"
        or (word in vocabulary.TIME_WORDS and word not in vocabulary.MONTHS)
        or bool(unknown_zone)
    )
