"""News that asks for something with no verb of ours: "no review on Friday", "I paid the rent"."""

from nlp.utterances.finding.cues import Cue
from nlp.utterances.finding.names import Name, stem
from nlp.utterances.finding.parsed import Parsed
from nlp.utterances.finding.time_phrase import Role
from nlp.utterances.finding.vocabulary import PAST_TENSES
from nlp.utterances.meanings import Act, Force, Mark

_OF_A_CHANGE = (Mark.SERIES, Mark.INSTEAD, Mark.ONCE, Mark.ALSO, Mark.SAME_HOUR)


def implied_cues(parsed: Parsed) -> list[Cue]:
    """At most one for each name."""
    found = []
    for name in parsed.names:
        clause = parsed.clause_of(name)
        if _is_given_a_new_time(parsed, clause, name):
            found.append(Cue(name.words, Act.MOVE, Force.NEWS))
        elif cue := _negated(clause, name) or _done(clause, name):
            found.append(cue)
    return found


def _is_given_a_new_time(parsed: Parsed, clause: Parsed, name: Name) -> bool:
    if any(cue.meaning not in (Act.MOVE, Act.DONE) and cue.force > Force.HINT for cue in clause.acts):
        return False
    if clause.word_before(name) == "no":
        return False
    if parsed.has(Mark.SAME_HOUR, Mark.INSTEAD) and sum(time.has_day for time in parsed.times) > 1:
        return True  # "can't do the vet today, Monday same time"
    if all(time.is_past for time in clause.times):
        return False
    if parsed.has_time_as(Role.REJECTED) and len(parsed.times) > 1:
        return True  # "the vet is at 4, not 3"
    if clause.has(Mark.NEGATION):
        # "The plumber is not coming until 2"
        return any(time.role is Role.UNTIL and time.has_hour for time in clause.times)
    if clause.has(*_OF_A_CHANGE) or clause.has_time_as(Role.TO):
        return True
    is_limited = clause.says("just", "only") and not clause.has(Mark.FILLER) and len(clause.loose) <= 1
    return is_limited or (clause.has(Mark.NOW) and clause.word_after(name) == "is")


def _negated(clause: Parsed, name: Name) -> Cue | None:
    negation = clause.first(Mark.NEGATION)
    if negation is None or clause.has(Mark.QUESTION) or (clause.loose and not name.is_sure):
        return None
    if clause.word_before(negation) in ("have", "did", "was"):
        return None  # it is about the past
    return Cue(negation.words, Act.CANCEL, Force.NEWS)


def _done(clause: Parsed, name: Name) -> Cue | None:
    """A word of its task in the past tense."""
    if clause.has(Mark.QUESTION, Mark.NEGATION):
        return None
    if not all(
        time.is_past or time.is_today or time.has_only("part") or time.length for time in clause.times
    ):
        return None
    for index in sorted(name.matched):
        word = clause.tokens.words[index]
        if word in PAST_TENSES or (word.endswith("ed") and stem(word) != word):
            return Cue(range(index, index + 1), Act.DONE, Force.NEWS)
    return None
