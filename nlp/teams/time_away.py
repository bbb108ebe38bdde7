"""Words about time away that is already known, or that is a whole team's. Plain news of one's own is an utterance."""

import re
from dataclasses import dataclass
from enum import Enum, auto

from nlp.corrections.reply_words import move_in
from nlp.past_periods import read_past
from nlp.reading import Context
from nlp.rotations.said import Said, take_apart
from nlp.words.patterns import Pattern
from nlp.words.vocabulary import word_set
from scheduler.model.periods import Period


class Want(Enum):
    LOOK = auto()
    CALL_OFF = auto()
    MOVE = auto()
    SHIFT = auto()  # by some days
    RETURN = auto()  # on a day
    CLOSE = auto()  # everybody is off


@dataclass(frozen=True)
class Wish:
    want: Want
    periods: tuple[Period, ...]
    person: str = ""  # of a look: "me", or a mention as it was typed
    days: int = 0  # of a shift


class Revision(Enum):
    """How news of time away bears on what was said before."""

    MOVED = auto()  # "my vacation got moved"
    INSTEAD = auto()
    BACK = auto()  # "I'm back on Wednesday"


_LONGEST = 160
_HINT = re.compile(
    r"\b(?:off|out|away|ooo|sick|absen\w+|vacations?|holidays?|leave|pto|trip|closed|shut|back|after all)\b",
    re.I,
)
_ASKS_OF_ONE = re.compile(r"(?:when['’]s|(?:when )?(?:is|was|will)) (?!i |my |it |the |there |any)", re.I)
_LEAVE = (
    "(vacation | vacations | holiday | holidays | leave | pto | absence | absences | (time | day | days) off)"
)
_AWAY = f"(out of [the] office | off [sick] | out [sick] | away | ooo | sick | absent | on {_LEAVE})"
_WILL_BE = "(is | was | will is | is going to is)"
_MINE = f"my [next | upcoming | planned] ({_LEAVE} | trip)"
_OPENING = "{actually | oh | ok | so | hey | hi | fyi | sorry | please | (can | could) you | , | -}"
_PHRASINGS = tuple(
    (want, Pattern(f"{_OPENING} ({notation})"))
    for want, notation in (
        (
            Want.LOOK,
            f"[tell me | show me | show] who [else | all | on (the | my) team] {_WILL_BE} [all] {_AWAY}",
        ),
        (Want.LOOK, f"[when] (is | was | will) (@@ | i | anyone | anybody) [is | still | next] {_AWAY}"),
        (Want.LOOK, f"(anyone | anybody) [else] {_AWAY}"),
        (Want.LOOK, "when (is | will) @@ [is] back"),
        (
            Want.LOOK,
            f"(when is | (show | list) [me]) (my | @@ 's | [the] team ['s]) [next | upcoming] {_LEAVE}",
        ),
        (Want.MOVE, f"(move | change | reschedule | shift) {_MINE} to"),
        (
            Want.MOVE,
            f"{_MINE} [has | got | was | is] [been] ((moved | changed | rescheduled | shifted) to | now)",
        ),
        (
            Want.RETURN,
            f"[i ({_WILL_BE} | will)] [actually | now] [come | coming] back [early | already]"
            " [(at | to) work | in the office]",
        ),
        (Want.CALL_OFF, f"(cancel | delete | remove | scrap | call off | forget) {_MINE}"),
        (Want.CALL_OFF, f"{_MINE} [has | got | was | is] [been] (cancelled | canceled | called off | off)"),
        (Want.CALL_OFF, f"i (is (not | no longer) | will not is) {_AWAY}"),
        (
            Want.CLOSE,
            f"(we {_WILL_BE} all | (everyone | everybody | the [whole] team) ({_WILL_BE} | 's)) {_AWAY}",
        ),
        (Want.CLOSE, f"(the | our) (office | company) {_WILL_BE} (closed | shut)"),
    )
)
# Without its "after all", this is only news of a day's work.
_AT_WORK = Pattern(
    f"{_OPENING} i (is | will is | will | can) (working | work | in [the office] | here | around)"
)
_AFTER_ALL = Pattern("after all")
_MOVED = "(moved | changed | rescheduled | shifted | pushed | postponed | delayed)"
_SHIFTING = Pattern(
    f"{_OPENING} ({_MINE} [has | got | was | is] [been] {_MOVED} | (move | shift | push | postpone) {_MINE})"
)
_REVISIONS = (
    (Revision.MOVED, Pattern(f"({_LEAVE} | trip) [dates] [has | have | got | was | is] [been] {_MOVED}")),
    (Revision.INSTEAD, Pattern("instead")),
    (
        Revision.BACK,
        Pattern(
            "(is | come | coming) back | returning | back (on | early | earlier | tomorrow | WEEKDAY)"
            f" | only {_AWAY} (until | through) | {_AWAY} only (until | through)"
        ),
    ),
)
_AROUND_THE_DAYS = word_set(
    "on for from to until through between and - , . ! ? the after all any more anymore now right instead please"
)


def wish_in(text: str, context: Context) -> Wish | None:
    """None if the message says anything more."""
    if len(text) > _LONGEST or not _HINT.search(text):
        return None
    said = take_apart(text, context)
    if days := _days_shifted(said):
        return Wish(Want.SHIFT, (), days=days)
    phrasings = (*_PHRASINGS, (Want.CALL_OFF, _AT_WORK)) if said.has(_AFTER_ALL) else _PHRASINGS
    for want, pattern in phrasings:
        end = pattern.skip(said.tokens, 0)
        if not end:
            continue
        periods = _periods_after(said, end, may_be_past=want is Want.LOOK)
        if periods is None or (not periods and want in (Want.MOVE, Want.CLOSE, Want.RETURN)):
            return None
        named = [party.who for party in said.parties if want is Want.LOOK]
        return Wish(want, periods, person=named[-1] if named else "")
    return None


def revision_in(text: str, context: Context) -> Revision | None:
    said = take_apart(text, context)
    return next((revision for revision, pattern in _REVISIONS if said.has(pattern)), None)


def _days_shifted(said: Said) -> int:
    end = _SHIFTING.skip(said.tokens, 0)
    by = move_in(said.tokens.source(end, len(said.words))) if 0 < end < len(said.words) else None
    return by.days if by and not (by.months or by.workdays or by.seconds) else 0


def may_name_a_colleague(text: str) -> bool:
    """As "is Kim off on Friday?" does."""
    return len(text) <= _LONGEST and bool(_ASKS_OF_ONE.match(text) and _HINT.search(text))


def _periods_after(said: Said, start: int, *, may_be_past: bool) -> tuple[Period, ...] | None:
    """None if the words from there on are more than days."""
    if _AROUND_THE_DAYS.issuperset(said.words[start:]):
        return ()
    words = said.tokens.source(start, len(said.words))
    rest = take_apart(words, said.context)
    timed = {index for time in rest.times for index in time.words}
    if not _AROUND_THE_DAYS.issuperset(word for index, word in enumerate(rest.words) if index not in timed):
        return None
    if may_be_past and "was" in said.words[:start]:
        past = read_past(words.strip("?.! "), said.context)
        return (Period(*past),) if past else None
    return rest.when(rest.times).periods or None
