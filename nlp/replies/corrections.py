"""A reply to a reading: an answer to its question, or a correction that keeps the rest."""

import re
from dataclasses import replace
from datetime import date
from zoneinfo import ZoneInfo

from nlp.grammar import ASK_TASK, LONGEST, asking, only_time_words, read, resolve, today
from nlp.pieces.fields import DAY_KEYS, combine
from nlp.pieces.values import Fields, length
from nlp.reading import Context, Reading, Unclear
from nlp.sentence.choose import KEEP
from nlp.sentence.leads import IN_TURN, targets_in
from nlp.sentence.split import split
from nlp.sentence.task import unquoted
from nlp.words.patterns import Pattern
from nlp.words.tokens import Tokens, tokenize
from nlp.words.vocabulary import words
from scheduler.timing import Once, Timing, describe

from .overlay import added, overlaid

_PREFACE = Pattern(
    "{, | . | : | - | no !(end | ANY_DAY | HOLIDAYS) | nope | nah | yes | yeah | ok | okay | oh | oops"
    " | sorry"
    " | wait | actually | hmm | um | rather | please | maybe | let's | (can | could) (you | we) | i (mean"
    " | meant"
    " | said) | (how | what) about | [it] should be | better | use | try | do [it] | go with | it's | that's"
    " | i'm in | (timezone | [time] zone) [is] | (make | change | move | set | switch | push | shift"
    " | reschedule"
    " | update) [it | that | this | the (time zone | time | day | date | zone | timezone)] [to]}"
)
_NEW_TEXT = Pattern(
    "{no | actually | please | ,} ((change | set | make | update | edit) [the] (text | task | message"
    " | wording"
    " | reminder | question | title) (to [say] | say | :) | [the] (text | task | message) (: | should (be"
    " | say)"
    " | is) | (it should | make it | have it) say | rename [it] to | call it) [:]"
)
_NEW_TARGET = Pattern(
    "[[send | post | put] [it] (in | to | for | on) | remind | tell | dm] (WHO | [a | my] dm)"
)
_REJECTED = Pattern("instead of | rather than | not [at] (TIME | MERIDIEM | today | tomorrow)")
_MOVE = Pattern("[by] size=LENGTH way=(later | earlier | sooner) | (back | by) [by] back=LENGTH")
_PADDING = words(
    ", . - : ( ) / * and then but please instead only just also too as well thanks add ok rather"
)
_EDITING = words("make move change set stop start add remove cancel keep")


def amend(reading: Reading, reply: str, context: Context) -> Reading:
    """The reading after a reply. A reply that cannot be used gives the same reading back."""
    if not reply.strip() or len(reply) > LONGEST:
        return reading
    try:
        return _amend(reading, reply.strip(), context)
    except Unclear:
        return reading


def _amend(reading: Reading, reply: str, context: Context) -> Reading:
    tokens = tokenize(reply)
    if start := _NEW_TEXT.skip(tokens, 0):
        return _with_task(reading, reply[tokens.spans[start - 1][1] :])
    if reply == KEEP and reading.said:
        return _resolved(reading, _so_far(reading.said), reading.said, context)
    rest = _correction(tokens)
    if reading.question == ASK_TASK and reading.timing and not only_time_words(rest, _PADDING):
        sentence = split(reply)
        if not (sentence.led and sentence.chosen):
            task = sentence.task if sentence.led else re.sub(r"(?i)^(to|that|about) ", "", reply)
            return _with_task(reading, task)
    changed, rest = _with_targets(reading, rest)
    if _PADDING.issuperset(tokenize(rest).words):
        return changed
    said = ((_in_words(reading.timing, context), today(context)),) if reading.timing else reading.said
    if reading.timing and (moved := _moved(_so_far(said), rest)):
        return _resolved(changed, moved, said, context)
    for text in (rest, f"{rest} time", f"cron {rest}"):  # "Berlin" is "Berlin time"
        if only_time_words(text, _PADDING):
            said += ((text, today(context)),)
            return _resolved(changed, _so_far(said), said, context)
    return _new_request(reading, reply, context)


def _correction(tokens: Tokens) -> str:
    """A reply less "no, make it" and "not 9"."""
    start, size = _PREFACE.skip(tokens, 0), len(tokens.words)
    for index in range(start + 1, size):
        swapped = tokens.words[index] == "not" and index + 2 == size and tokens.words[start].endswith("day")
        if _REJECTED.skip(tokens, index) > index or (swapped and "every" not in tokens.words):
            return tokens.source(start, index)
    return tokens.source(start, size)


def _with_targets(reading: Reading, text: str) -> tuple[Reading, str]:
    """The reading with the targets that a reply names, and the rest of the reply."""
    tokens = tokenize(text)
    for start in range(len(tokens.words)):
        if (end := _NEW_TARGET.skip(tokens, start)) > start:
            targets = ("me",) if tokens.words[end - 1] == "dm" else targets_in(tokens, start, end)
            stop = IN_TURN.skip(tokens, end)
            rest = f"{tokens.source(0, start)} {tokens.source(stop, len(tokens.words))}"
            return replace(reading, targets=targets, in_turn=stop > end), rest
    return reading, text


def _new_request(reading: Reading, reply: str, context: Context) -> Reading:
    fresh = read(reply, context)
    if not fresh.task:
        return reading
    if not split(reply).led:
        whole = (
            fresh.status == "ok" and fresh.kind == "work" and fresh.task.split()[0].lower() not in _EDITING
        )
        return fresh if whole else reading
    if fresh.timed or not reading.timing:
        return fresh
    return _with_task(replace(reading, targets=fresh.targets, kind=fresh.kind), fresh.task)


def _with_task(reading: Reading, task: str) -> Reading:
    if not (task := unquoted(task.strip())):
        return reading
    return (
        replace(reading, status="ok", task=task, question=None)
        if reading.timing
        else replace(reading, task=task)
    )


def _resolved(
    reading: Reading, fields: Fields, said: tuple[tuple[str, str], ...], context: Context
) -> Reading:
    # An ok reading of time words alone, from `read_when`, stays complete without a task.
    try:
        return resolve(reading, fields, context, needs_task=reading.status == "ask")
    except Unclear as problem:
        return asking(replace(reading, said=said, timed=True), problem)


def _in_words(timing: Timing, context: Context) -> str:
    """The timing as time words, which is the form that replies are laid over."""
    text = describe(timing, context.now)
    if isinstance(timing.rule, Once) and not re.search(r", \d{4} ", text):
        # Without its year, a date that has just passed would move to the next.
        text = text.replace(" at ", f", {timing.rule.at.astimezone(ZoneInfo(timing.zone)).year} at ")
    return text if timing.zone == context.zone else f"{text} {timing.zone}"


def _so_far(said: tuple[tuple[str, str], ...]) -> Fields:
    fields: Fields = {}
    for text, day in said:
        try:
            new = combine(only_time_words(text, _PADDING))
        except Unclear:
            if text == said[-1][0]:
                raise
            continue
        if new.keys() & DAY_KEYS and "repeat" not in new:
            new["said_on"] = date.fromisoformat(day)
        if re.search(r"(?i)^\W*(and|also|add)\b|\b(too|as well)\W*$", text):
            fields = added(fields, new)
        else:
            fields = overlaid(fields, new, just="just" in text.lower().split())
    return fields


def _moved(fields: Fields, text: str) -> Fields | None:
    """The fields after "an hour later"."""
    tokens = tokenize(text)
    found = _MOVE.match(tokens, 0)
    if not found or not _PADDING.issuperset(tokens.words[found[0] :]):
        return None
    if fields.keys() & {"pace", "cron"}:
        raise Unclear("Only times of day can be moved.")
    by = length(found[1]["size"] or found[1]["back"])
    moved = {"offset": by.backwards() if found[1]["way"] in ("earlier ", "sooner ") else by}
    return (
        fields | moved | {name: [slot | moved for slot in fields[name]] for name in fields.keys() & {"also"}}
    )
