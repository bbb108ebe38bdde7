"""A message with all its cues, times and names found, and its words put into clauses."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

from nlp.utterances.meanings import Act, Force, Mark
from nlp.words.tokens import Tokens
from nlp.words.vocabulary import DETERMINERS, word_set

from .cues import Cue, find_cues
from .names import Name, Names
from .times import TimePhrase, find_times
from .vocabulary import BREAKS, FILLER, OCCASIONS
from .words import plain_words

# After "the", the words for these are still cues. Those for any other act are then part of a name.
_NOUNS = (Act.LOOK, Act.HISTORY, Act.DETAILS, Act.MEMORY, Act.AWAY, Act.REWORD)
_ALSO_TASKS = (Act.RUN, Act.HAND_OVER, Act.EXPORT, Act.MEMORY, Act.HISTORY, Act.AWAY, Act.CLEAR, Act.ADOPT)
_SUBJECTS = word_set("i we he she they it my there her his")
_AUXILIARIES = word_set("is do did have will")
_BEFORE_A_QUESTION = (
    BREAKS | word_set("ok hey hi hello oh now well wait also right please sorry just quick") | {""}
)


@dataclass(frozen=True)
class Parsed:
    tokens: Tokens
    span: range  # the indexes of its words, as it may be one part of a longer message
    cues: tuple[Cue, ...]
    times: tuple[TimePhrase, ...]
    names: tuple[Name, ...]
    clauses: tuple[range, ...]

    def within(self, span: range) -> "Parsed":
        return replace(
            self,
            span=span,
            cues=tuple(cue for cue in self.cues if cue.words.start in span),
            times=tuple(time for time in self.times if time.words.start in span),
            names=tuple(name for name in self.names if name.words.start in span),
            clauses=tuple(clause for clause in self.clauses if clause.start in span),
        )

    def clause_at(self, index: int) -> "Parsed":
        return self.within(next(clause for clause in self.clauses if index in clause))

    @property
    def text(self) -> str:
        return self.tokens.source(self.span.start, self.span.stop)

    @property
    def marks(self) -> set[Mark]:
        return {cue.meaning for cue in self.cues if isinstance(cue.meaning, Mark)}

    @property
    def acts(self) -> list[Cue]:
        return [cue for cue in self.cues if isinstance(cue.meaning, Act)]

    def first(self, meaning: Act | Mark) -> Cue | None:
        return next((cue for cue in self.cues if cue.meaning is meaning), None)

    @cached_property
    def loose(self) -> list[int]:
        """The indexes of the words that say something, and are no cue, time or name."""
        placed = _indexes(_spans(self.cues, self.times))
        placed.update(index for name in self.names for index in name.matched)
        return [
            index for index in self.span if index not in placed and self.tokens.words[index] not in FILLER
        ]


def parse(text: str, known: Names) -> Parsed:
    tokens = plain_words(text)
    cues = _without_negated([cue for cue in find_cues(tokens) if _is_meant(tokens, cue)], tokens)
    in_cues = _indexes(cue.words for cue in cues)
    times = find_times(tokens, in_cues)
    verbs = _indexes(cue.words for cue in cues if not _may_be_a_noun(tokens, cue))
    names = known.find(tokens, verbs | _indexes(time.words for time in times if not time.is_weak))
    in_names = {index for name in names for index in name.matched}
    times = [time for time in times if not _is_in_a_name(tokens, time, in_names)]
    cues = [cue for cue in cues if not _is_part_of_a_name(cue, cues, names, verbs)]
    whole = range(len(tokens.words))
    clauses = _clauses(tokens, [*_spans(cues, times, names), *_lists_of_days(times)], _run_ons(tokens, times))
    parsed = Parsed(tokens, whole, tuple(cues), tuple(times), tuple(names), clauses)
    cues = [cue for cue in cues if not _is_a_determiner(parsed, cue)]
    return replace(
        parsed, cues=tuple(cues), times=tuple(time for time in times if not _is_stray(parsed, time))
    )


def _spans(*found: Iterable[Cue | TimePhrase | Name]) -> list[range]:
    return [one.words for some in found for one in some]


def _lists_of_days(times: list[TimePhrase]) -> list[range]:
    """ "The Mondays and the Fridays" are in one clause."""
    return [
        range(first.words.start, second.words.stop)
        for first, second in pairwise(times)
        if second.words.start - first.words.stop == 1
        and not (first.has_hour or second.has_hour)
        and first.repeats == second.repeats
    ]


def _indexes(spans: Iterable[range]) -> set[int]:
    return {index for span in spans for index in span}


def _is_meant(tokens: Tokens, cue: Cue) -> bool:
    before, word = tokens.word(cue.words.start - 1), tokens.words[cue.words.start]
    if word == "which" and before == ",":
        return tokens.word(cue.words.stop) not in FILLER - {"one", "ones", "day", "time", "of"}
    if cue.meaning is Act.LOOK and word in _AUXILIARIES:
        return before in _BEFORE_A_QUESTION  # "is the vet on?", and not "the trouble is the vet"
    is_verb = (isinstance(cue.meaning, Act) and cue.meaning not in _NOUNS) or cue.meaning is Mark.LATER
    is_verb = is_verb or word in ("what", "how", "which", "when", "show", "view", "anything")
    return not (is_verb and before in DETERMINERS - {"her"})


def _without_negated(cues: list[Cue], tokens: Tokens) -> list[Cue]:
    """ "Do not delete it" asks for nothing."""
    kept: list[Cue] = []
    for cue in cues:
        last = kept[-1] if kept else None
        is_negated = (
            last is not None
            and last.meaning is Mark.NEGATION
            and tokens.words[last.words.start] in ("not", "never")
            and set(tokens.words[last.words.stop : cue.words.start]) <= {"to", "is", "yet", "quite", "really"}
        )
        if is_negated and cue.meaning not in (Act.LOOK, Act.RUN, Mark.SERIES) and cue.force > Force.HINT:
            kept[-1] = Cue(range(kept[-1].words.start, cue.words.stop), Mark.FILLER)
        else:
            kept.append(cue)
    return kept


def _is_in_a_name(tokens: Tokens, time: TimePhrase, in_names: set[int]) -> bool:
    """As "weekly" is in "the weekly report"."""
    telling = [index for index in time.words if tokens.words[index] not in ("the", "for", "on", "at")]
    return in_names.issuperset(telling)


def _may_be_a_noun(tokens: Tokens, cue: Cue) -> bool:
    """A schedule may be called "run" or "handover". A verb with "it" or "the" after it is none of those."""
    has_object = tokens.word(cue.words.stop) in ("it", "this", "that", "the", "my", "to")
    return cue.meaning in _ALSO_TASKS and len(cue.words) == 1 and not has_object


def _is_part_of_a_name(cue: Cue, cues: list[Cue], names: list[Name], verbs: set[int]) -> bool:
    """As "change" is in "delete change the filter"."""
    name = next((name for name in names if not name.matched.isdisjoint(cue.words)), None)
    if name is None or not isinstance(cue.meaning, Act):
        return False
    if name.words.start < cue.words.start or cue.force < Force.ORDER:
        return True
    if cue.words.start not in verbs and len(name.words) == 1:
        return len(names) == 1
    others = [one for one in cues if isinstance(one.meaning, Act) and name.matched.isdisjoint(one.words)]
    return any(one.force >= Force.NEWS for one in others)


def _run_ons(tokens: Tokens, times: list[TimePhrase]) -> set[int]:
    """Where dictation goes on with no stop, as in "skip it tomorrow I have a cold"."""
    return {
        time.words.stop
        for time in times
        if time.words.start > 1
        and tokens.word(time.words.stop) in _SUBJECTS
        and tokens.words[time.words.start - 1] not in BREAKS
    }


def _clauses(tokens: Tokens, unbroken: list[range], run_ons: set[int]) -> tuple[range, ...]:
    inside = _indexes(span[1:] for span in unbroken)
    starts = [0]
    for index in range(1, len(tokens.words)):
        if (
            tokens.words[index] in BREAKS - {"?"}
            and index not in inside
            and tokens.words[index - 1] not in BREAKS
        ):
            starts.append(index)
        elif (tokens.words[index - 1] == "?" and tokens.words[index] != "?") or index in run_ons - inside:
            starts.append(index)
    return tuple(map(range, starts, [*starts[1:], len(tokens.words)]))


def _is_a_determiner(parsed: Parsed, cue: Cue) -> bool:
    """As "that" is in "send that invoice"."""
    words, following = parsed.tokens.words, cue.words.stop
    is_pointing = cue.meaning in (Mark.POINTER, Mark.THIS) and words[following - 1] in (
        "this",
        "that",
        "these",
    )
    return (
        is_pointing
        and following in parsed.loose
        and words[following] not in OCCASIONS
        and words[following].isalpha()
    )


def _is_stray(parsed: Parsed, time: TimePhrase) -> bool:
    """A bare number among other words, as in "2 trays", is no time."""
    if not time.is_weak:
        return False
    clause = parsed.clause_at(time.words.start)
    beside = (time.words.start - 1, time.words.stop)
    if any(index in clause.loose for index in beside) or "holidays" in time.fields:
        return True
    if "clocks" not in time.fields:
        return len(parsed.clauses) > 3 or (bool(clause.loose) and not clause.acts)
    # A count, as in "two things"
    return (
        parsed.tokens.word(time.words.stop) in ("things", "reminders", "of")
        or any(name.words.start == time.words.stop for name in parsed.names)
        and parsed.tokens.word(time.words.start - 1) in DETERMINERS
        and parsed.tokens.text[parsed.tokens.spans[time.words.start][0]].isalpha()
        or parsed.tokens.word(time.words.start - 1) in ("these", "those")
    )
