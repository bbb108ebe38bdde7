"""Cut a message that asks for several things into one part for each."""

from nlp.pieces.fields import DAY_KEYS
from nlp.words.vocabulary import VERBS, word_set

from .finding.parsed import Parsed
from .finding.times import Role
from .finding.vocabulary import BREAKS, FILLER
from .meanings import Act, Force, Mark
from .new_words import tells_of_doing
from .ranking import is_imperative, main_cue

MOST_PARTS = 10
_CHANGES = (Act.MOVE, Act.SKIP, Act.CANCEL, Act.DELETE, Act.PAUSE, Act.RESUME, Act.RUN, Act.SNOOZE, Act.DONE)
_OPENINGS = BREAKS | word_set("also again another one please to about")
_NEW_CLAUSE = word_set("if that who when he she they it him her them is for")


def parts_of(parsed: Parsed) -> list[Parsed]:
    starts = [0]
    is_request = False
    for clause in parsed.clauses[1:]:
        left = parsed.within(range(starts[-1], clause.start))
        right = parsed.within(range(clause.start, parsed.span.stop))
        is_request = left.first(Act.REMIND) is not None or (is_request and len(starts) > 1)
        if len(starts) < MOST_PARTS and _begins_another(left, right, is_request=is_request):
            starts.append(clause.start)
    return [parsed.within(span) for span in map(range, starts, [*starts[1:], parsed.span.stop])]


def opening_of(part: Parsed) -> int:
    """The index of its first word after any "and then"."""
    words = part.tokens.words
    return next(
        (index for index in part.span if words[index] not in _OPENINGS - {"to", "about"}), part.span.start
    )


def _begins_another(left: Parsed, right: Parsed, *, is_request: bool) -> bool:
    first = right.within(right.clauses[0])
    if is_request:
        return _has_task(left) and bool(left.times) and _follows_a_request(left, first)
    cue = main_cue(left)
    if (
        (left.first(Act.DONE) or tells_of_doing(left))
        and _is_ahead(first)
        and (right.first(Act.REMIND) or _says_again(right))
    ):
        return True
    if cue is None:
        return _has_new_time(left) and _has_new_time(first) and _is_another_name(left, first)
    is_in_passing = (
        not is_imperative(left, cue)
        or left.clause_at(cue.words.start).loose
        and not left.clause_at(cue.words.start).names
    )
    if is_in_passing and cue.force is Force.ORDER and left.loose:
        return False
    if cue.force < Force.ORDER and first.marks & {Mark.POINTER, Mark.POINTERS}:
        return False  # news, and then what to do about it
    if cue.meaning not in _CHANGES or not (left.names or left.marks & {Mark.NOUN, Mark.POSITION}):
        return cue.meaning in (Act.AWAY, Act.CLEAR) and bool(left.times) and _is_whole_request(first)
    if first.first(Act.REMIND):
        return _is_whole_request(first) and (cue.force is Force.ORDER or _has_new_time(left))
    return _follows_a_change(left, first, cue.meaning)


def _is_ahead(clause: Parsed) -> bool:
    return any(
        "past" not in time.fields and time.fields.get("relative_day") != 0 or time.has_hour
        for time in clause.times
    )


def _says_again(clause: Parsed) -> bool:
    return bool(clause.marks & {Mark.AGAIN, Mark.SAME} or clause.first(Act.SNOOZE))


def _has_task(part: Parsed) -> bool:
    lead_in = part.first(Act.REMIND)
    after = part.within(range(lead_in.words.stop, part.span.stop)) if lead_in else part
    return bool(after.loose or after.names or after.acts)


def _is_whole_request(clause: Parsed) -> bool:
    return clause.first(Act.REMIND) is not None and _has_task(clause)


def _has_new_time(part: Parsed) -> bool:
    return any(time.role is Role.TO for time in part.times)


def _is_another_name(left: Parsed, clause: Parsed) -> bool:
    return bool(left.names and clause.names) and all(one.ids != clause.names[0].ids for one in left.names)


def _follows_a_change(left: Parsed, clause: Parsed, act: Act | Mark) -> bool:
    orders = [cue for cue in clause.acts if cue.meaning in _CHANGES and cue.force is Force.ORDER]
    is_linked = not {"and", "then", "also", "plus"}.isdisjoint(clause.tokens.words[clause.span.start :][:3])
    if _is_another_name(left, clause):
        has_own_time = bool(clause.times and left.times) and not clause.loose
        return bool(orders) or has_own_time
    # "Skip it tomorrow and move Friday's to 10"
    is_about_a_day = any(time.role is Role.OWNER for time in clause.times)
    return is_linked and is_about_a_day and bool(left.times) and any(cue.meaning is not act for cue in orders)


def _follows_a_request(left: Parsed, clause: Parsed) -> bool:
    words, start = clause.tokens.words, opening_of(clause)
    if clause.first(Act.REMIND):
        return bool(clause.times) and (_has_task(clause) or "offset" in clause.times[0].fields)
    if any(cue.meaning in _CHANGES and cue.words.start == start for cue in clause.acts) and clause.names:
        return Mark.NOUN in clause.marks or words[start] in ("skip", "pause", "unpause")
    if not clause.times or BREAKS.intersection(words[clause.span.start : start]) - {
        ",",
        ".",
        "and",
        "then",
        "plus",
    }:
        return False
    time = clause.times[0]
    has_own = (
        any(one.has_hour for one in left.times) if time.has_hour else not DAY_KEYS.isdisjoint(time.fields)
    )
    if time.is_weak or time.role is not Role.PLAIN or not has_own:
        return False
    if time.words.start == start:
        return _opens_a_task(clause, time.words.stop)
    before = words[start : time.words.start + 1]
    is_order = words[start] in VERBS | {"to", "about"} and _NEW_CLAUSE.isdisjoint(before)
    is_linked = not {"and", "then"}.isdisjoint(words[clause.span.start : start])
    # Only where the first task has its time at its end too: "at 9 to call Sam and confirm lunch at 1" is one task.
    ends_in_a_time = left.times[-1].words.stop == left.span.stop
    return is_order and is_linked and ends_in_a_time and time.has_hour


def _opens_a_task(clause: Parsed, index: int) -> bool:
    word, following = clause.tokens.word(index), clause.tokens.word(index + 1)
    if index >= clause.span.stop:
        return False
    if word in ("to", "about", "that"):
        return following != ""
    return word in VERBS or (word not in FILLER and clause.times[0].has_hour and word.isalpha())
