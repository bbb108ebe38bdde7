"""Which of a message's names its verb is about, or which words stand where a name should."""

import math
from dataclasses import dataclass, replace
from enum import Enum, auto

from nlp.utterances.finding.cues import Cue
from nlp.utterances.finding.names import Name, Names
from nlp.utterances.finding.parsed import Found, Parsed, gap
from nlp.utterances.finding.time_phrase import TimePhrase
from nlp.utterances.finding.vocabulary import OCCASIONS
from nlp.utterances.meanings import Act, Force, Mark
from nlp.words.vocabulary import DETERMINERS

# A name starts with its weight, up to this, and gains or loses the rest.
_MOST_WEIGHT = 2
_FOR_A_STRAY_WORD = -0.7
_IN_THE_VERBS_CLAUSE = 4
_BEFORE_THE_VERBS_CLAUSE = 0.3
_EACH_WORD_AWAY_IN_ITS_CLAUSE = -0.15
_EACH_WORD_AWAY = -0.02


class Closeness(Enum):
    """Where a name stands."""

    DIRECT = auto()  # in the clause of the verb
    BEFORE = auto()
    AFTER = auto()


@dataclass(frozen=True)
class Target:
    """Something that the speaker named, and the schedules that go by those words."""

    words: str
    with_stray_words: str
    ids: frozenset[str]
    all_ids: frozenset[str]  # with those that have more words than were said
    is_exact: bool  # no other word beside it makes it a different thing
    is_id: bool
    is_slight: bool  # it rests on one word that is common, misspelt, or a small part of the task


def main_names(parsed: Parsed, cue: Cue | None) -> tuple[list[Name], Closeness]:
    """The name that the cue is about, and any that are listed with it."""
    if not parsed.names:
        return [], Closeness.DIRECT
    best = max(parsed.names, key=lambda name: _fit(parsed, name, cue))
    names = _listed_with(parsed, best)
    if cue is None or any(parsed.clause_of(name).holds(cue) for name in names):
        return names, Closeness.DIRECT
    return names, Closeness.BEFORE if best.words.start < cue.words.start else Closeness.AFTER


def target_of(parsed: Parsed, name: Name, known: Names) -> Target:
    ids = name.ids
    for other in parsed.names:
        if not ids.isdisjoint(other.ids) and not parsed.has(Mark.POINTERS):
            ids &= other.ids  # a name elsewhere says which of them: "Marco left, drop the 1:1"
    beside = [index for index in (name.words.start - 1, name.words.stop) if index in parsed.loose]
    reach = [*name.words, *beside]
    has_stray_word = _has_stray_word(parsed, name)
    return Target(
        words=parsed.text_of(name),
        with_stray_words=parsed.tokens.source(min(reach), max(reach) + 1),
        ids=known.fullest(replace(name, ids=ids)),
        all_ids=ids,
        is_exact=not has_stray_word and parsed.word_before(name) not in ("a", "an"),
        is_id=name.is_id,
        is_slight=not name.is_sure or (len(name.stems) == 1 and has_stray_word),
    )


def unknown_object(parsed: Parsed, cue: Cue) -> str:
    """The words between a verb and the end of its object. For news, those after "the" before it."""
    clause, words = parsed.clause_of(cue), parsed.tokens.words
    if parsed.words_of(cue)[-1] in ("it", "later", "again"):
        return ""  # it has its object
    loose = [index for index in clause.loose if index in parsed.span and words[index].isalpha()]
    loose = [index for index in loose if words[index].removesuffix("s") not in OCCASIONS]
    end = _end_of_object(clause.from_word(cue.words.stop), is_a_question=cue.meaning is Act.LOOK)
    found = [index for index in loose if cue.words.stop <= index < end]
    if not found and cue.force < Force.ORDER:
        found = [index for index in loose if index < cue.words.start and words[index - 1] in DETERMINERS]
    return parsed.tokens.source(found[0], found[-1] + 1) if found else ""


def _end_of_object(rest: Parsed, *, is_a_question: bool) -> int:
    """It ends at "it", "I" or a time, but goes on after "that", "Friday's" and "the nightly"."""
    times = [time for time in rest.times if not describes_a_noun(rest, time)]
    found: list[Found] = [*rest.all(Mark.POINTER, Mark.THIS), *times]
    ends = [
        one.words.start for one in found if rest.words_of(one)[-1] != "that" and rest.word_after(one) != "'s"
    ]
    if not is_a_question:
        ends += [index for index in rest.span if rest.tokens.words[index] in ("i", "we")]
    return min(ends, default=rest.span.stop)


def describes_a_noun(parsed: Parsed, time: TimePhrase) -> bool:
    """As "nightly" does in "the nightly backup", and "evening" in "the evening walk"."""
    is_an_adjective = time.has_only("part") or (time.repeats and parsed.words_of(time)[-1].endswith("ly"))
    has_a_determiner = not DETERMINERS.isdisjoint((parsed.word_before(time), parsed.words_of(time)[0]))
    return is_an_adjective and has_a_determiner and parsed.is_telling_at(time.words.stop)


def _fit(parsed: Parsed, name: Name, cue: Cue | None) -> float:
    if name.is_id:
        return math.inf
    clause = parsed.clause_of(name)
    fit = min(name.weight, _MOST_WEIGHT)
    if _has_stray_word(parsed, name):
        fit += _FOR_A_STRAY_WORD
    if cue is None:
        signs = [clause.has(Mark.NEGATION), clause.has(Mark.INSTEAD), clause.has(Mark.NOUN), clause.times]
        return fit + sum(1 for sign in signs if sign)
    if is_taken_back(parsed, name):
        return -math.inf
    distance = gap(cue, name)
    if clause.holds(cue):
        return fit + _IN_THE_VERBS_CLAUSE + _EACH_WORD_AWAY_IN_ITS_CLAUSE * abs(distance)
    if distance < 0:
        fit += _BEFORE_THE_VERBS_CLAUSE
    return fit + _EACH_WORD_AWAY * abs(distance)


def is_taken_back(parsed: Parsed, name: Name) -> bool:
    """As the trailer is in "delete the trailer, no, not the trailer, the anvil"."""
    later = parsed.from_word(name.words.stop)
    if later.names and later.before(later.names[0].words.start).says("i mean"):
        return True
    same = [
        other for other in parsed.names if other.ids == name.ids and not other.stems.isdisjoint(name.stems)
    ]
    return len(same) > 1 and "not" in parsed.before(same[-1].words.start).words[-2:]


def _listed_with(parsed: Parsed, best: Name) -> list[Name]:
    """As in "the gym and the standup"."""
    names = list(parsed.names)
    first = last = names.index(best)
    while first and _are_listed(parsed, names[first - 1], names[first]):
        first -= 1
    while last + 1 < len(names) and _are_listed(parsed, names[last], names[last + 1]):
        last += 1
    return names[first : last + 1]


def _are_listed(parsed: Parsed, first: Name, second: Name) -> bool:
    between = parsed.within(range(first.words.stop, second.words.start))
    has_link = between.says("and", "or", "nor", "/", "plus") or between.words in ([","], [",", "the"])
    is_a_statement = between.says("i", "we", "is", ".") and not between.has(Mark.FILLER)
    if not has_link or between.acts or len(between.loose) > 1 or is_a_statement:
        return False
    opens_a_clause = parsed.word_after(second) in ("is", "was", "will", "has", "have")
    return first.ids != second.ids and not opens_a_clause


def _has_stray_word(parsed: Parsed, name: Name) -> bool:
    """Whether a word beside it may make it another thing, as "membership" does to "gym"."""
    beside = range(max(0, name.words.start - 1), name.words.stop + 1)
    return any(index in beside and parsed.tokens.words[index] not in OCCASIONS for index in parsed.loose)
