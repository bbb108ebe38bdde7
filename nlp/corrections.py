"""A reply to a reading: an answer to its question, or a correction that keeps the rest."""

import re
from dataclasses import replace
from datetime import date, timedelta
from zoneinfo import ZoneInfo

from scheduler.timing import Calendar, Once, Timing, describe

from .grammar import ASK_TASK, LONGEST, asking, only_time_words, read, resolve, today
from .hours import PARTS, readings
from .leads import IN_TURN, targets_in
from .patterns import Pattern
from .pieces import DAY_KEYS, ONE_DAY_KEYS, TIME_KEYS, combine
from .reading import Context, Reading, Unclear
from .scene import seconds_of
from .sentence import split
from .tokens import tokenize
from .values import DAY, HOUR, Clock, Fields, length
from .vocabulary import words

_PREFACE = re.compile(
    r"""(?:\W*\b(?:no(?!\ (?:end|weekends?|holidays))|nope|nah|yes|yeah|ok|okay|oh|oops|sorry|wait|actually|hmm+|um|rather|please|pls|maybe|let'?s|can\ you
    |could\ you|can\ we|i\ meant?|i\ said|(?:how|what)\ about|(?:it\ )?should\ be|better|use|try|do(?:\ it)?|go\ with
    |(?:make|change|move|set|switch|push|shift|reschedule|update)(?:\ (?:it|that|this|the\ (?:time|day|date|zone|timezone|time\ zone)))?(?:\ to)?
    |it'?s|that'?s|i'?m\ in|(?:time\ ?)?zone(?:\ is)?)\b)*[\s,.:!]*""",
    re.I | re.X,
)
_NEW_TEXT = re.compile(
    r"""\W*(?:(?:no|actually|please)\W+)*(?:(?:change|set|make|update|edit)\ (?:the\ )?(?:text|task|message|wording|reminder|question|title)(?:\ to(?:\ say)?\b|\ say\b|:)
    |(?:the\ )?(?:text|task|message)(?::|\ should\ (?:be|say)\b|\ is\b)|(?:it\ should|make\ it|have\ it)\ say\b|rename(?:\ it)?\ to\b|call\ it\b)[\s:]*(?P<text>.+)""",
    re.I | re.X | re.S,
)
_NEW_TARGET = re.compile(
    r"""(?:(?:(?:send|post|put)(?:\ it)?\ )?(?:in|to|for|on)\ |(?:remind|tell|dm|just|only)\ |^)
    (?P<who>(?:(?:<[\#@][^<>]+>|[\#@][^\W\d][\w.-]*|\b(?:me|here|this\ channel|the\ team|us|(?:a|my)\ dms?)\b)(?:,?\ and\ |,\ ?|\ (?=[<\#@]))?)+)""",
    re.I | re.X,
)
_NOT_THAT = re.compile(
    r",? (?:instead of|rather than) .*|(?<=\w),? not (?:at )?\d.*|(?<=day),? not \w+day\W*$|(?<=[ap]m),? not [ap]m",
    re.I,
)
_MOVE = Pattern("[by] size=LENGTH way=(later | earlier | sooner) | (back | by) [by] back=LENGTH")
_PADDING = words(
    ", . - : ( ) / * and then but please instead only just also too as well thanks add ok rather"
)
_REPEAT_KEYS = words(
    "repeat pace in_hours rolling window office minutes every per of_each start until lasts count skip from_now cron also before after"
)
_HOURS = words("clocks part vague or_clock before after")


def amend(reading: Reading, reply: str, context: Context) -> Reading:
    """The reading after a reply. A reply that cannot be used gives the same reading back."""
    reply = reply.strip()
    if not reply or len(reply) > LONGEST:
        return reading
    try:
        return _amend(reading, reply, context)
    except Unclear:
        return reading


def _amend(reading: Reading, reply: str, context: Context) -> Reading:
    if new_text := _NEW_TEXT.match(reply):
        return _with_task(reading, new_text["text"])
    rest = _NOT_THAT.sub("", _PREFACE.sub("", reply, count=1))
    if reading.question == ASK_TASK and reading.timing and not only_time_words(rest, _PADDING):
        sentence = split(reply)
        if not (sentence.led and sentence.chosen):
            return _with_task(
                reading, sentence.task if sentence.led else re.sub(r"(?i)^(to|that|about) ", "", reply)
            )
    changed = reading
    if target := _NEW_TARGET.search(rest):
        tokens, others = (
            tokenize(re.sub(r"(?i)(a|my) dms?\b", "me", target["who"])),
            rest.replace(target[0], " ", 1),
        )
        left = tokenize(others)
        in_turn = bool(left.words) and IN_TURN.skip(left, 0) == len(left.words)
        changed = replace(reading, targets=targets_in(tokens, 0, len(tokens.words)), in_turn=in_turn)
        if in_turn or _PADDING.issuperset(left.words):
            return changed
        rest = others
    if reading.timing and (moved := _moved(reading.timing, rest, context)):
        return _resolved(changed, moved, (), context)
    if rest.lower() == "as it is" and reading.said:
        return _resolved(changed, _so_far(reading.said), reading.said, context)
    if not only_time_words(rest, _PADDING):
        rest = next(
            (text for text in (f"{rest} time", f"cron {rest}", reply) if only_time_words(text, _PADDING)), ""
        )
    if rest:
        said = ((_in_words(reading.timing, context), today(context)),) if reading.timing else reading.said
        said += ((rest, today(context)),)
        return _resolved(changed, _so_far(said), said, context)
    fresh = read(reply, context)
    if split(reply).led and fresh.task:
        return (
            fresh
            if fresh.timed or not reading.timing
            else _with_task(replace(reading, targets=fresh.targets, kind=fresh.kind), fresh.task)
        )
    return (
        fresh
        if fresh.status == "ok"
        and fresh.kind == "work"
        and fresh.task.split()[0].lower()
        not in ("make", "move", "change", "set", "stop", "start", "add", "remove", "cancel", "keep")
        else reading
    )


def _with_task(reading: Reading, task: str) -> Reading:
    task = task.strip()
    if len(task) > 2 and task[0] in "\"“'‘" and len(tokenize(task).words) == 1:
        task = task[1:-1]
    if reading.timing and task:
        return replace(reading, status="ok", task=task, question=None)
    return replace(reading, task=task or reading.task)


def _resolved(
    reading: Reading, fields: Fields, said: tuple[tuple[str, str], ...], context: Context
) -> Reading:
    # A reading of time words alone, from `read_when`, stays complete without a task.
    needs_task = bool(reading.task) or reading.status == "ask"
    try:
        return resolve(reading, fields, context, needs_task)
    except Unclear as problem:
        return asking(replace(reading, said=said, timed=True), problem)


def _in_words(timing: Timing, context: Context) -> str:
    """The timing as time words, which is the form that replies are laid over."""
    zone = "" if timing.zone == context.zone else f" {timing.zone}"
    words = describe(timing, context.now)
    if isinstance(timing.rule, Once) and not re.search(r", \d{4} ", words):
        words = words.replace(" at ", f", {timing.rule.at.astimezone(ZoneInfo(timing.zone)).year} at ")
    return words + zone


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
        adding = bool(re.search(r"(?i)^\W*(and|also|add)\b|\b(too|as well)\W*$", text))
        fields = _added(fields, new) if adding else _overlaid(fields, new, "just" in text.lower().split())
    return fields


def _added(old: Fields, new: Fields) -> Fields:
    """ "And Fridays", "also at 5pm"."""
    names = [name for name in ("clocks", "weekdays", "monthdays") if name in old and name in new]
    if (
        len(names) == 1
        and new.keys() <= {*names, "repeat", "said_on"}
        and "dates" not in old.keys() - {"dates"}
        and (names == ["clocks"] or "repeat" in old)
    ):
        return old | {names[0]: old[names[0]] + new[names[0]]}
    if new.keys() & DAY_KEYS and new.keys() & TIME_KEYS:
        return old | {"also": [*old.get("also", ()), new]}
    return _overlaid(old, new, False)


def _without(fields: Fields, names: frozenset[str] | set[str]) -> Fields:
    kept = {name: value for name, value in fields.items() if name not in names}
    if "also" in kept:
        kept["also"] = [_without(slot, names) for slot in kept["also"]]
    return kept


def _overlaid(old: Fields, new: Fields, just: bool) -> Fields:
    """The new fields, with whatever they leave open taken from the old."""
    if not old:
        return new
    if new.keys() & {"instant", "cron"} or ("ahead" in new and new["ahead"].seconds):
        return {name: old[name] for name in old.keys() & {"zone"}} | new
    if "once" in new or (just and new.keys() & (ONE_DAY_KEYS | {"which"})):
        old = _without(old, _REPEAT_KEYS)
    elif (
        "repeat" in old
        and "repeat" not in new
        and new.keys() & (ONE_DAY_KEYS | {"period", "which"})
        and not old.keys() & {"dates", "numeric"}
        and old.get("every", (1, ""))[1] != "year"
    ):
        new = _without(new, DAY_KEYS) | {"start": {name: new[name] for name in new.keys() & DAY_KEYS}}
    if "pace" in new:
        old = _without(
            old,
            _HOURS
            | {"pace", "in_hours", "rolling", "cron", "from_now", "vague_repeat", "unsupported", "per"}
            | (set() if "repeat" in old else DAY_KEYS),
        )
    elif "window" in new:
        old = _without(old, _HOURS | {"office"})
    elif new.keys() & {"clocks", "part"}:
        new = _with_old_hour(old, new)
        days = {
            name: value
            for way in ("before", "after")
            for name, value in old.get(way, {}).items()
            if name in DAY_KEYS
        }
        old = (
            _without(
                old,
                TIME_KEYS
                | _HOURS
                | {"fold"}
                | ({"offset"} if "clocks" in new and old.get("offset", (0,))[-1] else set()),
            )
            | days
        )
    if new.keys() & DAY_KEYS:
        old = _without(old, _replaced_days(old, new))
        if "repeat" in old and "also" in old and "also" not in new:
            old["also"] = [slot | {name: new[name] for name in new.keys() & DAY_KEYS} for slot in old["also"]]
    elif "also" in old and "also" not in new:
        old["also"] = [slot | {name: new[name] for name in new.keys() & TIME_KEYS} for slot in old["also"]]
    if new.keys() & {"until", "lasts", "count"}:
        old = _without(old, {"until", "lasts", "count"})
    if "skip" in new:
        new = new | {"skip": [*old.get("skip", ()), *new["skip"]]}
    return old | new


def _replaced_days(old: Fields, new: Fields) -> set[str]:
    names = set(DAY_KEYS) | {"before", "after"}
    every = old.get("every", (1, "day"))
    if "every" in new:
        if "pace" not in new:
            names |= (
                {"pace", "in_hours", "rolling", "window", "minutes"}
                if new["every"] != (1, "day") or "weekdays" not in old
                else set()
            )
        # "Every 2 weeks" keeps the Tuesday.
        kept = {
            "week": {"weekdays"},
            "month": {"monthdays", "nth"} | ({"weekdays", "business"} if "nth" in old else set()),
            "year": {"dates"},
        }.get(new["every"][1], set())
        if new.keys() & DAY_KEYS == {"every"}:
            names -= kept | (
                {"dates"} if "repeat" not in old and "dates" in old and new["every"][1] != "day" else set()
            )
    elif "repeat" in old and "repeat" not in new:
        fits = {
            "week": {"weekdays"},
            "month": {"monthdays", "nth"},
            "quarter": {"monthdays", "nth"},
            "year": {"dates"},
        }
        if new.keys() & fits.get(every[1], set()):
            names -= {"every"}
            names |= {"start"} if every[0] > 1 else set()
    elif (
        "repeat" not in old
        and new.keys() & DAY_KEYS - {"said_on"} == {"weekdays"}
        and "repeat" not in new
        and "dates" not in old
    ):
        names -= {"period"}
    return names


def _with_old_hour(old: Fields, new: Fields) -> Fields:
    """ "Make it 10" stays in the same half of the day, and "pm" keeps the hour."""
    before: tuple[Clock, ...] = old.get("clocks", ())
    if "clocks" not in new:
        if len(before) != 1 or before[0].impossible:
            return new
        bare = before[0]._replace(bare=True)
        usual, first, last = PARTS[new["part"]]
        now_in_part = first <= before[0].hour <= last and not before[0].bare
        fits = any(max(first, 5) * HOUR <= at <= last * HOUR for at in readings(bare))
        return (
            new | {"clocks": (bare,)}
            if new["part"] in ("am", "pm")
            or (
                fits
                and not now_in_part
                and abs(usual % 12 - bare.hour % 12) <= 3
                and new["part"] not in ("lunch", "eod")
            )
            else new
        )
    if "part" in new or len(new["clocks"]) != 1 or not new["clocks"][0].bare:
        return new
    if len(before) == 1 and not before[0].bare and not before[0].impossible and before[0].hour >= 17:
        return new | (
            {"part": "night"}
            if new["clocks"][0].hour in range(7, 12) and abs(before[0].hour - 12 - new["clocks"][0].hour) <= 3
            else {}
        )
    if (
        len(before) == 1
        and not before[0].bare
        and 4 <= before[0].hour <= 8
        and new["clocks"][0].hour in (4, 5, 6)
        and abs(before[0].hour - new["clocks"][0].hour) <= 2
    ):
        return new | {"part": "am"}
    return new | ({"part": old["part"]} if "part" in old and not before else {})


def _moved(timing: Timing, text: str, context: Context) -> Fields | None:
    """The fields after "an hour later"."""
    tokens = tokenize(text)
    found = _MOVE.match(tokens, 0)
    if not found or not _PADDING.issuperset(tokens.words[found[0] :]):
        return None
    by = length(found[1]["size"] or found[1]["back"])
    by = by.backwards() if found[1]["way"] in ("earlier ", "sooner ") else by
    fields = combine(only_time_words(_in_words(timing, context)))
    if not isinstance(timing.rule, Once | Calendar) or "pace" in fields or "also" in fields and timing.count:
        raise Unclear("Only times of day can be moved.")
    return (
        fields
        | {"offset": by}
        | ({"also": [slot | {"offset": by} for slot in fields["also"]]} if "also" in fields else {})
    )
