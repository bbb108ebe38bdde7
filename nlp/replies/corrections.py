"""A reply to a reading: an answer to its question, or a correction that keeps the rest."""

import re
from dataclasses import replace
from datetime import date
from zoneinfo import ZoneInfo

from nlp.grammar import ASK_TASK, asking, only_time_words, read, resolve, today
from nlp.pieces.fields import DAY_KEYS, combine
from nlp.pieces.values import Fields, length
from nlp.reading import LONGEST, Context, Reading, Unclear
from nlp.sentence.choose import KEEP
from nlp.sentence.lead_ins import IN_TURN, targets_in
from nlp.sentence.split import split
from nlp.sentence.task import unquoted
from nlp.words.patterns import Pattern
from nlp.words.tokens import Tokens, tokenize
from nlp.words.vocabulary import word_set
from scheduler.timing import Once, Timing, describe

from .merge import added, merged, swapped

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
_NOT_THAT = Pattern("not [at | on] (SURE_TIME | SMALL | today | tomorrow | WEEKDAY) (, [but] | but)")
_AMOUNT = Pattern("LENGTH | NUMBER")
_MOVE = Pattern(
    "[by | the] size=(LENGTH | day | week) way=(later | earlier | sooner | before | after)"
    " | (back | by) [by] back=LENGTH | [bring it] forward [by] forward=LENGTH"
)
_ADDS = re.compile(r"(?i)^\W*(and|also|add|include|plus)\b|\b(too|as well)\W*$")
_DROPS = re.compile(r"(?i)^(drop|remove|leave out|take out)\b")
_PADDING = word_set(
    ", . - : ( ) / * and then but please instead only just also too as well thanks add include plus ok rather"
)
_EDITING = word_set("make move change set stop start add remove drop cancel keep")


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
    rest, rejected = _correction(tokens, bool(reading.timing and reading.timing.recurring))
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
    if reading.timing and (words_now := swapped(said[0][0], rejected, rest)):
        said = ((words_now, said[0][1]),)
        return _resolved(changed, _so_far(said), said, context)
    rest = _as_pace(_DROPS.sub("except", rest), _so_far(said))
    for text in (rest, f"{rest} time", f"cron {rest}"):  # "Berlin" is "Berlin time"
        if only_time_words(text, _PADDING):
            said += ((text, today(context)),)
            return _resolved(changed, _so_far(said), said, context)
    return _new_request(reading, reply, context)


def _as_pace(text: str, fields: Fields) -> str:
    """Under "every 15 minutes", "30" and "30 minutes" are the new pace."""
    tokens = tokenize(text)
    if "pace" not in fields or "rolling" in fields or _AMOUNT.skip(tokens, 0) < len(tokens.words):
        return text
    unit = (
        "hours" if fields["in_hours"] and tokens.words[0] not in ("15", "20", "30", "45", "90") else "minutes"
    )
    return f"every {text} {unit}" if text.strip().isdigit() else f"every {text}"


def _correction(tokens: Tokens, repeats: bool) -> tuple[str, str]:
    """A reply less "no, make it" and "not 9", and the words that it rejects."""
    start, size = _PREFACE.skip(tokens, 0), len(tokens.words)
    # Under a repeat, "not Saturday, Sunday" leaves both out.
    if (end := _NOT_THAT.skip(tokens, start)) > start and not (
        repeats and tokens.words[end - 2].endswith("day")
    ):
        return tokens.source(_PREFACE.skip(tokens, end), size), tokens.source(start + 1, end - 1)
    for index in range(start + 1, size):
        day_for_day = (
            tokens.words[index] == "not" and index + 2 == size and tokens.words[start].endswith("day")
        )
        if _REJECTED.skip(tokens, index) > index or (day_for_day and "every" not in tokens.words):
            return tokens.source(start, index), tokens.source(
                size - 1 - (tokens.words[-1] in ("am", "pm")), size
            )
    return tokens.source(start, size), ""


def _with_targets(reading: Reading, text: str) -> tuple[Reading, str]:
    """The reading with the targets that a reply names, and the rest of the reply."""
    tokens = tokenize(text)
    for start in range(len(tokens.words)):
        if (end := _NEW_TARGET.skip(tokens, start)) > start:
            targets = ("me",) if tokens.words[end - 1] == "dm" else targets_in(tokens, start, end)
            if _ADDS.search(text) and start < 2:
                targets = tuple(dict.fromkeys((*reading.targets, *targets)))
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
    task = "" if _PADDING.issuperset(tokenize(fresh.task).words) else fresh.task  # "remind Sam instead"
    return _with_task(replace(reading, targets=fresh.targets, kind=fresh.kind), task)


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
    text = describe(timing, context.now, context.workdays)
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
        if _ADDS.search(text):
            fields = added(fields, new)
        else:
            fields = merged(fields, new, just="just" in text.lower().split())
    return fields


def _moved(fields: Fields, text: str) -> Fields | None:
    """The fields after "an hour later"."""
    tokens = tokenize(text)
    found = _MOVE.match(tokens, 0)
    if not found or not _PADDING.issuperset(tokens.words[found[0] :]):
        return None
    if fields.keys() & {"pace", "cron"}:
        raise Unclear("Only times of day can be moved.")
    size, back, forward, way = found[1].group("size", "back", "forward", "way")
    by = length(size or back or forward)
    moved = {"offset": by.backwards() if forward or way in ("earlier ", "sooner ", "before ") else by}
    return (
        fields
        | moved
        | {name: [slot | moved for slot in fields[name]] for name in fields.keys() & {"other_slots"}}
    )
