"""Clauses that set a policy and not a time. They are lifted out before the grammar reads the rest."""

import re
from collections.abc import Callable
from functools import cache
from typing import Any

from .reading import LONGEST

DEFAULT_NAG = 1800
_UNITS = {"s": 1, "m": 60, "h": 3600, "d": 86400}
_LENGTH = r"(?:an? |one |\d{1,6} ?)?(?:s|secs?|seconds?|m|mins?|minutes?|h|hrs?|hours?|d|days?)\b"
_IF_MISSED = r"if (?:it's |it is |it was |one is )?(?:missed|late)"
_MISSED = r"missed (?:runs|starts|ones)"
_IF_BUSY = r"if (?:it's |it is |one is |the last (?:one|run) is )?(?:still|already) running"
_DONE = (
    r"(?:un)?till? (?:i say (?:it's )?done|i(?:'m| am) done|i mark it (?:as )?done|it(?:'s| is) done|done)"
)
_NAG = r"(?:keep (?:reminding|nagging) me|nag me|repeat(?:ing)?(?: it)?)"
_REPLIES = r"(?:collect|gather)(?:ing)? (?:the )?(?:replies|answers|responses)"


def length(text: str) -> int | None:
    """Seconds in "30m", "2 hours" or "an hour"."""
    if not re.fullmatch(_LENGTH, text := text.strip().lower()):
        return None
    number, unit = re.findall(r"^(?:an? |one |(\d+) ?)?(\w)", text)[0]
    return int(number or 1) * _UNITS[unit]


def _until_done(match: re.Match[str]) -> dict[str, Any]:
    """With a pace or a word for nagging, each reminder repeats. Alone, the words say when it is all over."""
    if match["nag"] or match["pace"]:
        return {"nag": length(match["pace"] or "") or DEFAULT_NAG}
    return {"until_done": True}


_CLAUSES: tuple[tuple[str, Callable[[re.Match[str]], dict[str, Any]]], ...] = (
    (rf"skip(?: it)? {_IF_MISSED}|skip(?:ping)? {_MISSED}|{_IF_MISSED},? skip(?: it)?|(?:don't|do not|no) catch[ -]up",
     lambda _: {"missed": "skip"}),
    (rf"retry(?: it)? {_IF_MISSED}|retry(?:ing)? {_MISSED}|{_IF_MISSED},? retry(?: it)?",
     lambda _: {"missed": "retry"}),
    (rf"run (?:it )?(?:once )?late {_IF_MISSED}|run {_MISSED} late|{_IF_MISSED},? run (?:it )?(?:once )?late",
     lambda _: {"missed": "late"}),
    (rf"queue(?: it| one)? {_IF_BUSY}|{_IF_BUSY},? queue(?: it| one)?|queue overlap(?:s|ping runs)",
     lambda _: {"overlap": "queue"}),
    (rf"skip(?: it)? {_IF_BUSY}|{_IF_BUSY},? skip(?: it)?|skip overlap(?:s|ping runs)|no overlaps?",
     lambda _: {"overlap": "skip"}),
    (rf"(?P<nag>{_NAG} )?(?:every (?P<pace>{_LENGTH}) )?{_DONE}", _until_done),
    (rf"{_REPLIES} for (?P<long>{_LENGTH})", lambda match: {"collect": length(match["long"])}),
    (rf"{_REPLIES} (?:until|till|by) (?P<end>noon|\d{{1,2}}(?:[:.]\d\d)?(?: ?[ap]\.?m\b\.?)?)",
     lambda match: {"collect_until": match["end"]}),
    (r"(?:only (?:tell|notify) (?:me|us)|(?:tell|notify) (?:me|us) only) (?:if it fails|on failure)"
     r"|notify on failure(?: only)?",
     lambda _: {"notify": "failure"}),
    (r"(?:tell|notify) (?:me|us) (?:every time|after every run)|always notify", lambda _: {"notify": "always"}),
    (r"assign(?:ed)?(?: it)? to (?P<who><@\w+(?:\|[^<>]*)?>)$", lambda match: {"assignee": match["who"]}),
    (r"(?:in )?(?:his|her|their) (?:own |local )?time(?: ?zone)?(?= to | that | about |,|$)",
     lambda _: {"their_zone": True}),
    (r"(?:just |only )?for this (?:session|chat)(?: only)?|this session only", lambda _: {"session": True}),
)  # fmt: skip
_HINT = re.compile(
    r"miss|late|catch|running|overlap|done|collect|gather|notify|tell|assign|his |her |their |this (?:session|chat)"
)
_QUOTED = re.compile(r'"[^"]*"|“[^”]*”|`[^`]*`')


@cache
def _compiled() -> list[tuple[re.Pattern[str], Callable[[re.Match[str]], dict[str, Any]]]]:
    frame = r"[,;]? ?\(?\b(?:and |but )?(?:{})(?!\w)\)?"
    return [(re.compile(frame.format(pattern), re.I), build) for pattern, build in _CLAUSES]


def lift(text: str) -> tuple[str, dict[str, Any]]:
    """The text without its policy clauses, and what they set. Quoted text is left alone."""
    found: dict[str, Any] = {}
    if len(text) > LONGEST or not _HINT.search(text.lower()):
        return text, found
    masked = _masked(text)
    for pattern, build in _compiled():
        if match := pattern.search(masked):
            found |= build(match)
            text = (text[: match.start()] + text[match.end() :]).strip(" ,;")
            masked = _masked(text)
    return text, found


def _masked(text: str) -> str:
    """A text of the same length, with what is quoted blanked out."""
    # Each “ after the last ” would start a search to the end of the text, and find nothing.
    closed = text.rfind("”") + 1
    text = text[:closed] + text[closed:].replace("“", "\0")
    text = _QUOTED.sub(lambda quote: "\0" * len(quote[0]), text)
    return text.replace("’", "'").replace("\xa0", " ")
