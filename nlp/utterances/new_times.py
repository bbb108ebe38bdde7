"""The new time that an utterance asks for, in words that `nlp.amend` reads."""

from collections.abc import Sequence
from datetime import datetime
from zoneinfo import ZoneInfo

from nlp.pieces.fields import clashes
from nlp.reading import Context
from nlp.words.vocabulary import WEEKDAYS
from scheduler.timing import Timing

from .finding.times import Role, TimePhrase
from .meanings import Act, Mark
from .utterance import Utterance

_PUT_OFF = (
    "push",
    "pushed",
    "delay",
    "delayed",
    "postpone",
    "postponed",
    "bump",
    "bumped",
    "snooze",
    "defer",
)
_BROUGHT_ON = ("anticipate", "prepone", "advance")
_BOUNDS = {Role.FROM: "starting", Role.UNTIL: "until", Role.THROUGH: "through"}


def wanted(times: Sequence[TimePhrase]) -> list[TimePhrase]:
    """Less those that are rejected, past, or overruled by a later one."""
    usable = [time for time in times if time.role is not Role.REJECTED and "past" not in time.fields]
    if any("clocks" in time.fields for time in usable):
        usable = [time for time in usable if "times_per" not in time.fields]  # "twice a day, so add 8pm"
    if any(time.has_hour and time.role is not Role.OWNER for time in usable):
        usable = [time for time in usable if time.has_day or time.role is not Role.OWNER]
    if (
        any(time.has_hour or time.has_day for time in usable)
        and len(usable) > 1
        and not any(time.role is Role.OWNER for time in usable)
    ):
        usable = [
            time
            for time in usable
            if not time.length
            or "lasts" in time.fields
            or (time is usable[-1] and not any(one.has_hour for one in usable))
        ]
    usable = [time for time in usable if time.fields.keys() - {"until", "once"} or time.fields.get("until")]
    usable = [time for time in usable if time.fields.keys() != {"count"} or time is usable[-1]]
    kept: list[TimePhrase] = []
    for time in usable:
        kept = [earlier for earlier in kept if not _is_overruled(earlier, time)]
        kept.append(time)
    return kept


def _is_overruled(earlier: TimePhrase, later: TimePhrase) -> bool:
    is_listed = later.words.start - earlier.words.stop <= 1 and later.role is earlier.role
    if is_listed or earlier.role in _BOUNDS or later.role in _BOUNDS:
        return False
    return clashes(earlier.fields, later.fields) and not (earlier.has_day and not later.has_day)


def as_correction(
    said: Utterance, times: Sequence[TimePhrase], before: Timing | None, context: Context
) -> str:
    """`before` is the timing that is corrected, if it matters that it repeats."""
    if len(times) == 1 and times[0].length and times[0].role is not Role.TO and (way := _way(said)):
        return f"{times[0].text.removeprefix('for ')} {way}"
    if len(times) == 1 and times[0].fields.keys() == {"offset"}:
        return times[0].text.replace("early", "earlier")
    repeats = before is not None and before.recurring
    kept = [time for time in times if not (repeats and _is_today(time))]
    words = " ".join(_joined(kept, repeats=repeats))
    if not words:
        return ""
    if (
        said.has(Mark.ALSO) or said.parsed.tokens.word(0) in ("and", "plus")
    ) and "instead" not in said.parsed.tokens.words:
        return f"also {words}"
    if repeats and len(kept) == 1 and (old := _rejected_like(said, kept[0])):
        return f"{_singular(kept[0])} instead of {_singular(old)}"
    return words


def _way(said: Utterance) -> str | None:
    verb = said.parsed.tokens.words[said.cue.words.start] if said.cue else ""
    if said.has(Mark.EARLIER) or verb in _BROUGHT_ON:
        return "earlier"
    if said.has(Mark.LATER) or verb in _PUT_OFF or said.act is Act.SNOOZE or "by " in said.parsed.tokens.line:
        return "later"
    return None


def _is_today(time: TimePhrase) -> bool:
    """ "From today" changes nothing of a repeat."""
    return time.fields == {"relative_day": 0}


def _joined(times: Sequence[TimePhrase], *, repeats: bool) -> list[str]:
    words: list[str] = []
    previous = None
    # A bound reads best last, as "starting Feb 1 at 9" would make the hour a part of it.
    for time in sorted(times, key=lambda time: time.role in _BOUNDS):
        parts = [part.words.removeprefix("of ") for part in time.parts]
        is_a_bound = time.role in _BOUNDS and not (time.role is Role.UNTIL and time.has_hour)
        if is_a_bound and (repeats or any(one.repeats for one in times)):
            hours = [part.words for part in time.parts if "clocks" in part.fields and time.has_day]
            words = [*hours, *words, _BOUNDS[time.role], *(part for part in parts if part not in hours)]
            continue
        if previous and clashes(previous.fields, time.fields):
            words.append("and")
        words += parts
        previous = time
    return words


def _rejected_like(said: Utterance, new: TimePhrase) -> TimePhrase | None:
    """The one weekday or hour whose place a new one takes."""
    for name in ("weekdays", "clocks"):
        if new.fields.keys() - {"repeat"} == {name} and len(new.fields.get(name, ())) == 1:  # type: ignore[arg-type]
            for time in said.times:
                is_old = time.role in (Role.REJECTED, Role.OWNER, Role.FROM) and time is not new
                if is_old and time.fields.keys() - {"repeat"} == {name}:
                    return time
    return None


def _singular(time: TimePhrase) -> str:
    return (
        WEEKDAYS[time.fields["weekdays"][0]] if "weekdays" in time.fields else time.text.removeprefix("at ")
    )


def day_of(moment: datetime, context: Context) -> str:
    return moment.astimezone(ZoneInfo(context.zone)).strftime("on %B %d, %Y")
