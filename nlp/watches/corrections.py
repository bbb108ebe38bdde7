"""A reply that changes what a watch waits for, or which parts of its page count."""

import re
from dataclasses import dataclass
from decimal import Decimal

from nlp.watches import conditions, limits, parts
from nlp.watches.marked import Marked, marked
from nlp.watches.reader import as_compared
from scheduler.model.watches.aim import Part
from scheduler.model.watches.conditions import Condition, Threshold

_ANY_CHANGE = re.compile(
    r"(?:(?:on|of|about|for) )?(?:any|every|all) changes?|when(?:ever)? (?:it|anything) changes|no condition",
    re.I,
)
_WHOLE_PAGE = re.compile(r"(?:watch )?(?:the (?:whole|entire|full) page|all of it)", re.I)
_FILLER = re.compile(
    r"\b(?:no|nope|oh|ok|okay|actually|sorry|wait|please|pls|thanks|instead|rather|also|too|and|but|just|only|i meant?"
    r"|(?:can|could) you|let's|(?:make|change|set|lower|raise) (?:it|that|the (?:limit|threshold|price))(?: to)?"
    r"|(?:tell|ping|alert|notify) (?:me|us)(?: about| of)?|let (?:me|us) know|it should be"
    r"|from now on|watch(?: it)?|then)\b"
    r"|[,;!?]|\.(?!\w)",
    re.I,
)
# "At 5" is a time, and "at $5" is not. Of "instead of" and "rather than", the filler leaves one word.
_AMOUNT_ALONE = re.compile(rf"(?:at (?=[$€£]))?{limits.AMOUNT}(?: (?:not|of|than) \S+)?", re.I)
_BARE_NUMBER = re.compile(rf"(?:at )?{limits.AMOUNT}", re.I)
_SHORT_FORMS = ("when it {}", "when it is {}", "when {}")


@dataclass(frozen=True, kw_only=True)
class Correction:
    condition: Condition | None = None
    limit: tuple[Decimal, str] | None = None  # a new amount and its unit, for the threshold that it has
    part: Part | None = None
    ignored: tuple[Part, ...] = ()
    heeded: tuple[Part, ...] | None = None
    any_change: bool = False
    whole_page: bool = False


def correction(words: str) -> Correction | None:
    """None unless every word is accounted for."""
    said, heeded = parts.lift_heeded(marked(words))
    said, ignored = parts.lift_ignored(said)
    said, part = parts.lift_watched(said)
    rest = " ".join(_FILLER.sub(_kept_in_numbers, said.text).split())
    if rest in ("", "it"):
        is_any = part or ignored or heeded is not None
        return Correction(part=part, ignored=ignored, heeded=heeded) if is_any else None
    if _ANY_CHANGE.fullmatch(rest):
        return Correction(any_change=True, part=part, ignored=ignored, heeded=heeded)
    if _WHOLE_PAGE.fullmatch(rest):
        return Correction(whole_page=True, ignored=ignored, heeded=heeded)
    if (amount := _AMOUNT_ALONE.fullmatch(rest)) and not amount["noun"] and amount["scale"] != "m":
        return Correction(limit=(limits.amount(amount), limits.unit(amount)), ignored=ignored)
    condition = _condition_alone(Marked(rest, said.quoted))
    return Correction(condition=condition, part=part, ignored=ignored, heeded=heeded) if condition else None


def _kept_in_numbers(filler: re.Match[str]) -> str:
    """The comma of 1,200 and the "no" of "no longer" are no filler."""
    after = filler.string[filler.end() :]
    return filler[0] if re.match(r"\d| (?:longer|condition|more than|less than)", after) else " "


def _condition_alone(said: Marked) -> Condition | None:
    for form in ("{}", *_SHORT_FORMS):
        rest, condition = conditions.lift(Marked(form.format(said.text), said.quoted))
        # A bare number is no condition, and "at 5" is a time, though "when it is 5" is one.
        is_bare = isinstance(condition, Threshold) and _BARE_NUMBER.fullmatch(said.text)
        if condition and not is_bare and rest.text in ("when it changes", "changes", "for changes"):
            return as_compared(condition, said)
    return None
