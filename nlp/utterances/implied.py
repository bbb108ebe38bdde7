"""News that asks for something with no verb of ours: "no review on Friday", "I paid the rent"."""

from .finding.cues import Cue
from .finding.names import Name, stem
from .finding.parsed import Parsed
from .finding.times import Role
from .finding.vocabulary import PAST_TENSES
from .meanings import Act, Force, Mark

_OF_A_CHANGE = {Mark.SERIES, Mark.INSTEAD, Mark.ONCE, Mark.ALSO, Mark.SAME_HOUR}


def implied_cues(parsed: Parsed) -> list[Cue]:
    """At most one for each name."""
    found = []
    for name in parsed.names:
        clause = parsed.clause_at(name.words.start)
        if cue := _changed(parsed, clause, name) or _negated(clause, name) or _done(clause, name):
            found.append(cue)
    return found


def _changed(parsed: Parsed, clause: Parsed, name: Name) -> Cue | None:
    if any(cue.meaning not in (Act.MOVE, Act.DONE) and cue.force > Force.HINT for cue in clause.acts):
        return None
    roles = {time.role for time in clause.times}
    is_replaced = Role.REJECTED in {time.role for time in parsed.times} and len(parsed.times) > 1
    is_marked = (
        bool(clause.marks & _OF_A_CHANGE)
        or Role.TO in roles
        or Mark.FILLER not in clause.marks
        and not {"just", "only"}.isdisjoint(clause.tokens.words[clause.span.start : clause.span.stop])
    )
    if (
        parsed.marks & {Mark.SAME_HOUR, Mark.INSTEAD}
        and len([time for time in parsed.times if time.has_day]) > 1
    ):
        return Cue(name.words, Act.MOVE, Force.NEWS)  # "can't do it today, Monday same time"
    if Mark.NEGATION in clause.marks and any(
        time.role is Role.UNTIL and time.has_hour for time in clause.times
    ):
        return Cue(name.words, Act.MOVE, Force.NEWS)  # "the plumber is not coming until 2"
    is_marked = is_marked or (Mark.NOW in clause.marks and clause.tokens.word(name.words.stop) == "is")
    if clause.times and (is_replaced or (is_marked and Mark.NEGATION not in clause.marks)):
        return Cue(name.words, Act.MOVE, Force.NEWS)
    return None


def _negated(clause: Parsed, name: Name) -> Cue | None:
    negation = clause.first(Mark.NEGATION)
    if negation is None or Mark.QUESTION in clause.marks or (name.weight < 1 and clause.loose):
        return None
    is_about_the_past = clause.tokens.word(negation.words.start - 1) in ("have", "did", "was")
    return None if is_about_the_past else Cue(negation.words, Act.CANCEL, Force.NEWS)


def _done(clause: Parsed, name: Name) -> Cue | None:
    """A word of its task in the past tense."""
    is_ahead = any(
        "past" not in time.fields and time.fields.get("relative_day") != 0 for time in clause.times
    )
    if is_ahead or clause.marks & {Mark.QUESTION, Mark.NEGATION}:
        return None
    for index in sorted(name.matched):
        word = clause.tokens.words[index]
        if word in PAST_TENSES or (word.endswith("ed") and stem(word) != word):
            return Cue(range(index, index + 1), Act.DONE, Force.NEWS)
    return None
