"""Which of a message's cues is what the speaker wants, and which of its names is what they want it for.

People give reasons, and a reason can hold any word. A cue counts for more the more plainly it has an object.
"""

import math
from enum import Enum, auto

from .finding.cues import Cue
from .finding.names import Name
from .finding.parsed import Parsed
from .finding.times import Role
from .finding.vocabulary import OCCASIONS
from .implied import implied_cues
from .meanings import Act, Force, Mark

_OBJECTS = {Mark.POINTER, Mark.THIS, Mark.POINTERS, Mark.NOUN, Mark.POSITION, Mark.ALL, Mark.EVERYTHING}
_ABOUT_DAYS = (Act.LOOK, Act.CLEAR, Act.SKIP, Act.SNOOZE)
_SUBJECTS = {"i", "we", "he", "she", "they", "who", "which"}
_GOVERNING = (Act.CANCEL, Act.DELETE, Act.PAUSE, Act.SKIP, Act.MOVE)
_LEAST_SCORE = 3
# A question word governs a verb that follows within so many words: "when did I move it?"
_REACH = 6


class Closeness(Enum):
    """Where a name stands."""

    DIRECT = auto()  # in the clause of the verb
    BEFORE = auto()
    AFTER = auto()


def main_cue(parsed: Parsed) -> Cue | None:
    return next(iter(likely_cues(parsed)), None)


def likely_cues(parsed: Parsed) -> list[Cue]:
    """The likeliest first."""
    acts = [cue for cue in (*parsed.acts, *implied_cues(parsed)) if not _is_asked_about(parsed, cue)]
    scores = {cue: _score(parsed, cue) for cue in acts if cue.meaning is not Act.REMIND}
    ranked = sorted(
        (cue for cue in scores if scores[cue] >= _LEAST_SCORE),
        key=lambda cue: (-scores[cue], cue.words.start),
    )
    lead_in = next((cue for cue in acts if cue.meaning is Act.REMIND), None)
    if lead_in is None:
        return ranked
    if ranked and ranked[0].meaning is Act.HELP and ranked[0].force is Force.URGENT:
        return ranked
    if ranked and scores[ranked[0]] > Force.ORDER and not _opens_a_request(parsed, lead_in):
        return ranked
    return [lead_in]  # what follows it is the task, whatever its words


def _opens_a_request(parsed: Parsed, lead_in: Cue) -> bool:
    """It does not in "delete the one that asks me" or "remind me, when is the vet?"."""
    if parsed.times:
        return True
    if parsed.tokens.word(lead_in.words.stop + 1) in (",", "?"):
        return False
    return (
        lead_in.words.start <= parsed.span.start + 1 or parsed.tokens.words[lead_in.words.start] == "remind"
    )


def _is_asked_about(parsed: Parsed, cue: Cue) -> bool:
    clause = parsed.clause_at(cue.words.start)
    if cue.meaning is Act.LOOK and parsed.tokens.words[cue.words.start] in ("what", "which", "when", "how"):
        # It is no question after a verb of ours ("stop asking what I did"), or inside a statement.
        before = [
            one
            for one in clause.acts
            if one.words.start < cue.words.start and one.meaning in _GOVERNING and one.force is Force.ORDER
        ]
        is_a_conjunction = parsed.tokens.words[cue.words.start : cue.words.stop] == [
            "when"
        ] and parsed.tokens.word(cue.words.stop) in ("the", "my")
        return bool(before) or is_a_conjunction
    if (
        cue.meaning is Act.REMIND
        and Mark.QUESTION in clause.marks
        and clause.first(Act.LOOK)
        and parsed.tokens.word(cue.words.start - 1) == "you"
        and Mark.REQUEST not in clause.marks
    ):
        return True  # "you remind me which day?"
    if cue.meaning is Act.LOOK or (cue.force is Force.URGENT and cue.meaning is not Act.REWORD):
        return False
    return any(
        one.meaning in (Act.LOOK, Act.WHY) and one.force >= Force.ORDER
        and 0 <= cue.words.start - one.words.stop <= _REACH
        for one in parsed.clause_at(cue.words.start).acts
    )  # fmt: skip


def _score(parsed: Parsed, cue: Cue) -> int:
    clause = parsed.clause_at(cue.words.start)
    has_object = bool(clause.names or clause.marks & _OBJECTS)
    if (
        cue.meaning is Act.RUN
        and Mark.NOW not in clause.marks
        and any(name.words.start < cue.words.start for name in clause.names)
    ):
        return 0  # "the buses run late"
    if cue.meaning is Act.UNDO and cue.force is Force.URGENT:
        return 2 * cue.force
    if cue.meaning is Act.MOVE and cue.force < Force.ORDER:
        if not _has_time_near(parsed, clause) or (cue.force is Force.HINT and not has_object):
            return 0
    if cue.force is Force.URGENT and clause.loose and not has_object and cue.meaning is not Act.REWORD:
        return Force.NEWS if is_imperative(parsed, cue) else 0
    return cue.force + _for_object(clause, cue) + _for_times(cue, clause) + _for_manner(parsed, cue)


def _for_object(clause: Parsed, cue: Cue) -> int:
    opening = (
        1
        if clause.tokens.word(clause.span.start) == "so" or clause.tokens.word(clause.span.start + 1) == "so"
        else 0
    )
    if clause.names:
        fits = (
            3
            - _loose_between(clause, cue.words, name.words)
            - 2
            * (
                name.weight < 0.5
                and (bool(clause.loose) or clause.tokens.word(name.words.start - 1) in ("a", "an"))
            )
            for name in clause.names
        )
        return opening + max(0, *fits)
    objects = [
        one
        for one in clause.cues
        if one.meaning in _OBJECTS and clause.tokens.words[one.words.stop - 1] != "all"
    ]
    if objects or (Mark.ALL in clause.marks and not clause.loose):
        return opening + (2 if len(clause.loose) < 3 else 0)
    if clause.times:
        return opening
    return -3 if clause.loose and len(cue.words) < 3 else 1


def _loose_between(clause: Parsed, first: range, second: range) -> int:
    between = range(min(first.stop, second.stop), max(first.start, second.start))
    return sum(index in between for index in clause.loose)


def _for_manner(parsed: Parsed, cue: Cue) -> int:
    """ "Could you move it" asks for something, and "they move it every year" only tells of it."""
    clause = parsed.clause_at(cue.words.start)
    asks = any(one.meaning is Mark.REQUEST and one.words.start < cue.words.start for one in clause.cues)
    if cue.meaning is Act.AWAY and not _is_own_absence(parsed, clause, cue):
        return -6
    is_a_verb = cue.meaning is not Act.LOOK or parsed.tokens.words[cue.words.start] in (
        "show",
        "view",
        "find",
        "see",
    )
    if cue.force is not Force.ORDER or not is_a_verb or len(cue.words) > 2 or is_imperative(parsed, cue):
        return 2 if asks else 0
    return -2


def _is_own_absence(parsed: Parsed, clause: Parsed, cue: Cue) -> bool:
    """Not "Sam is away" or "the 18th is a holiday", which are reasons for what follows."""
    before = parsed.tokens.words[clause.span.start : cue.words.stop]
    return (
        bool(clause.names)
        or not {"i", "we", "me"}.isdisjoint(before)
        or {"is", "was", "'s", "it"}.isdisjoint(before)
    )


def is_imperative(parsed: Parsed, cue: Cue) -> bool:
    """Whether its verb has no subject before it."""
    clause = parsed.clause_at(cue.words.start)
    requests = [
        one.words for one in clause.cues if one.meaning is Mark.REQUEST and one.words.start < cue.words.start
    ]
    start = requests[-1].stop if requests else clause.span.start
    return cue.words.start - 1 not in clause.loose and _SUBJECTS.isdisjoint(
        parsed.tokens.words[max(start, cue.words.start - 3) : cue.words.start]
    )


def _has_time_near(parsed: Parsed, clause: Parsed) -> bool:
    return bool(clause.times) or any(not parsed.clause_at(time.words.start).loose for time in parsed.times)


def _for_times(cue: Cue, clause: Parsed) -> int:
    if cue.meaning is Act.MOVE and any(time.role is Role.TO for time in clause.times):
        return 3
    if cue.meaning is Act.DONE and (Mark.QUESTION in clause.marks or _is_still_to_come(cue, clause)):
        return -6  # "is there one already?"
    if cue.meaning is Act.AWAY and clause.times and not clause.names:
        return 3 + (clause.tokens.words[cue.words.start] == "i")
    if cue.meaning in _ABOUT_DAYS and clause.times and not clause.names:
        return 3 if cue.force > Force.HINT else 1
    return 1 if clause.times else 0


def _is_still_to_come(cue: Cue, clause: Parsed) -> bool:
    """ "Already" is no news of a deed in "tomorrow already at 2"."""
    is_ahead = any(
        time.has_hour and "past" not in time.fields or time.fields.get("relative_day") == 1
        for time in clause.times
    )
    return is_ahead and clause.tokens.words[cue.words.start] == "already"


def main_names(parsed: Parsed, cue: Cue | None) -> tuple[list[Name], Closeness]:
    """The name that the cue is about, and any that are listed with it."""
    if not parsed.names:
        return [], Closeness.DIRECT
    best = max(parsed.names, key=lambda name: _fit(parsed, name, cue))
    names = _listed_with(parsed, best)
    if cue is None or any(cue.words.start in parsed.clause_at(name.words.start).span for name in names):
        return names, Closeness.DIRECT
    return names, Closeness.BEFORE if best.words.start < cue.words.start else Closeness.AFTER


def _fit(parsed: Parsed, name: Name, cue: Cue | None) -> float:
    if not name.stems:
        return math.inf  # an id
    clause = parsed.clause_at(name.words.start)
    fit = min(name.weight, 2) - 0.7 * has_stray_word(parsed, name)
    if cue is None:
        return fit + len(clause.marks & {Mark.NEGATION, Mark.INSTEAD, Mark.NOUN}) + bool(clause.times)
    distance = name.words.start - cue.words.stop
    if cue.words.start in clause.span:
        return fit + 4 - 0.15 * abs(distance)
    return fit - 0.02 * abs(distance) + (0.3 if distance < 0 else 0)


def _listed_with(parsed: Parsed, best: Name) -> list[Name]:
    """As in "the gym and the standup". A name of the same schedules elsewhere may say which of them."""
    names = list(parsed.names)
    first = last = names.index(best)
    while first and _are_listed(parsed, names[first - 1], names[first]):
        first -= 1
    while last + 1 < len(names) and _are_listed(parsed, names[last], names[last + 1]):
        last += 1
    return names[first : last + 1]


def _are_listed(parsed: Parsed, first: Name, second: Name) -> bool:
    between = parsed.within(range(first.words.stop, second.words.start))
    words = parsed.tokens.words[first.words.stop : second.words.start]
    has_link = not {"and", "or", "nor", "/", "plus"}.isdisjoint(words) or words in ([","], [",", "the"])
    if not has_link or between.acts or len(between.loose) > 1 or {"i", "we", "is", "."} & set(words):
        return False
    after = parsed.tokens.word(second.words.stop)
    return first.ids != second.ids and after not in ("is", "was", "will", "has", "have")


def has_stray_word(parsed: Parsed, name: Name) -> bool:
    """Whether a word beside it may make it another thing, as "membership" does to "gym"."""
    beside = range(max(0, name.words.start - 1), name.words.stop + 1)
    return any(index in beside and parsed.tokens.words[index] not in OCCASIONS for index in parsed.loose)
