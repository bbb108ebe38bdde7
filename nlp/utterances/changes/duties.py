"""A task and its time that are told as a duty, or as one more thing: "I need to renew the permit on Friday"."""

import re
from typing import NamedTuple

from nlp.utterances.finding.parsed import Parsed, indexes_of
from nlp.utterances.finding.time_phrase import Role
from nlp.utterances.meanings import Mark
from nlp.words.patterns import Pattern
from nlp.words.vocabulary import VERBS, word_set

_PADDING = word_set("oh ok so actually btw and then please , . : -")
_ADDS = Pattern("also | plus | oh [,] and | ((one | 1) more [thing] | another [one] | new) &(: | -)")
_OBLIGES = Pattern(
    "[i | we] [is] [also | still | really] ((need | have | got | have got | supposed | meant) to | should | must)"
)
_NO_PART_OF_IT = re.compile(r"(?:,? (?:too|as well|also))?[.!]*$|, like(?= )", re.I)
_OF_A_CHANGE = (Mark.INSTEAD, Mark.SERIES, Mark.ONCE, Mark.SAME, Mark.SAME_HOUR, Mark.NEGATION, Mark.QUESTION)
_OF_A_SCHEDULE = (Mark.NOUN, Mark.POINTER, Mark.POINTERS)


class Duty(NamedTuple):
    words: str  # as they would follow "remind me", with the space or colon between
    task: Parsed  # with its time, unless that came first
    is_added: bool  # by "also" or "too", or as "one more"
    is_obliged: bool  # by "I need to" or the like
    is_next_errand: bool  # as "and call Lee at 2" is
    has_a_day: bool

    def request(self, last_day: str) -> str:
        """`last_day` is that of the request before it, if any."""
        is_for_that_day = last_day and self.is_next_errand and not self.has_a_day
        lead_in = f"remind me {last_day}" if is_for_that_day else "remind me"
        return lead_in + self.words


class _Opening(NamedTuple):
    stop: int
    adds: bool
    obliges: bool
    time_words: list[str]


def duty_in(parsed: Parsed) -> Duty | None:
    opening = _opening(parsed)
    task = parsed.from_word(opening.stop)
    has_a_verb = opening.obliges or task.opening in VERBS
    follows_on = opening.adds or (has_a_verb and parsed.before(opening.stop).says("and"))
    if not (opening.time_words or task.times) or task.has(*_OF_A_CHANGE, *_OF_A_SCHEDULE):
        return None
    if not (follows_on and _is_an_errand(task)) and not _is_all_a_task(parsed, task, opening):
        return None
    words = _NO_PART_OF_IT.sub("", task.text)
    when = "".join(f" {time}" for time in opening.time_words)
    return Duty(
        words=f"{when} to {words}" if has_a_verb else f"{when}: {words}",
        task=task,
        is_added=follows_on or task.from_word(opening.stop + 1).has(Mark.ALSO),
        is_obliged=opening.obliges,
        is_next_errand=follows_on and has_a_verb,
        has_a_day=any(time.has_day or time.repeats or "ahead" in time.fields for time in parsed.times),
    )


def has_errand_after_a_story(parsed: Parsed) -> bool:
    """As "Leo has a cough, give him his medicine at 8" has. Its first time is the errand's."""
    timed = next((clause for clause in parsed.clauses if clause.times), None)
    if timed is None or timed.span.start == parsed.span.start:
        return False
    task = parsed.from_word(_opening(timed).stop)
    return not (task.acts or task.has(*_OF_A_CHANGE, *_OF_A_SCHEDULE)) and _is_an_errand(task)


def _is_an_errand(task: Parsed) -> bool:
    """A verb and a new object, whatever reason follows. "Do Friday" has no object."""
    later_clauses = [span.start for span in task.clause_spans if span.start > task.span.start]
    first = task.before(min(later_clauses, default=task.span.stop))
    has_an_object = any(word.isalpha() for word in first.from_word(task.span.start + 1).loose_words)
    is_ahead = any(not time.is_past and (time.has_clock or not time.length) for time in task.times)
    is_a_change = bool(first.names) or task.has_time_as(Role.TO, Role.REJECTED)
    return task.opening in VERBS and has_an_object and is_ahead and not is_a_change


def _is_all_a_task(parsed: Parsed, task: Parsed, opening: _Opening) -> bool:
    """With no reason or news beside it."""
    if task.has(Mark.ALL) or any(time.role is not Role.PLAIN or time.is_past for time in parsed.times):
        return False
    has_a_verb = opening.obliges or task.opening in VERBS
    is_one_phrase = len(parsed.clauses) == 1 and not task.marks
    if not (opening.adds or has_a_verb or is_one_phrase):
        return False
    telling = [one for one in parsed.clauses if any(index in task.span for index in one.loose)]
    goes_on = any(one.opening != "and" or one.says("i", "we") for one in telling[1:])
    if not telling or goes_on or len(task.loose) + len(task.acts) + len(task.names) < 2:
        return False
    # "Tell me what's on Friday", "also, the office is closed on Friday"
    return not task.says("me", "do not") and (has_a_verb or not task.says("i", "we", "is", "was", "due"))


def _opening(parsed: Parsed) -> _Opening:
    """All that comes before the task, in any order."""
    tokens, index = parsed.tokens, parsed.span.start
    adds, obliges, time_words = False, False, []
    while index < parsed.span.stop:
        time = next((one for one in parsed.times if one.words.start == index), None)
        if (after := _ADDS.skip(tokens, index)) > index:
            adds = True
        elif (after := _OBLIGES.skip(tokens, index)) > index:
            obliges = True
        elif time:
            time_words.append(parsed.text_of(time))
            after = max(indexes_of([time])) + 1
        elif tokens.words[index] in _PADDING:
            after = index + 1
        else:
            break
        index = after
    return _Opening(index, adds, obliges, time_words)
