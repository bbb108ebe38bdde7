"""One thing that a person says, read once: what they want done, to which schedules, and with which times."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from nlp.words.vocabulary import DETERMINERS, VERBS

from . import new_words
from .finding.cues import Cue
from .finding.names import Name, Names
from .finding.parsed import Parsed, parse
from .finding.times import Role, TimePhrase
from .finding.vocabulary import OCCASIONS
from .meanings import Act, Force, Mark
from .parts import opening_of, parts_of
from .ranking import Closeness, has_stray_word, is_imperative, likely_cues, main_cue, main_names

# A longer message is a request or an answer, and is not searched for cues.
LONGEST = 600
# These count wherever they stand. Other marks count only near the verb or the name.
_SOCIAL = {Mark.YES, Mark.NO, Mark.THANKS, Mark.GREETING, Mark.FAREWELL, Mark.ABOUT_THE_BOT, Mark.REGRET}
_POINTED = (Role.TO, Role.FROM, Role.UNTIL, Role.REJECTED)
_POSITIONS = {"top": 0, "former": 0, "second": 1, "last": -1, "final": -1, "bottom": -1, "latter": -1}


@dataclass(frozen=True)
class Target:
    """Something that the speaker named, and the schedules that go by those words."""

    words: str
    ids: frozenset[str]
    all_ids: frozenset[str]  # with those that have more words than were said
    is_exact: bool  # no other word beside it makes it a different thing
    is_id: bool
    is_slight: bool  # it rests on one word that is common, misspelt, or a small part of the task
    with_stray_words: str


@dataclass(frozen=True, kw_only=True)
class Utterance:
    text: str
    parsed: Parsed
    cue: Cue | None = None
    act: Act | None = None
    force: Force = Force.HINT
    marks: frozenset[Mark] = frozenset()
    targets: tuple[Target, ...] = ()
    closeness: Closeness = Closeness.DIRECT
    times: tuple[TimePhrase, ...] = ()  # near the verb or the name
    times_in_passing: tuple[TimePhrase, ...] = ()  # in a reason or an aside
    unknown: str = ""  # words in the place of a name that no schedule has
    position: int | None = None  # in a list, from 0; -1 is the last
    follows_done: bool = False  # it is the "and again on Friday" after "done"
    day: str = ""  # that an earlier request of the same message named
    known: Names

    def has(self, *marks: Mark) -> bool:
        return not self.marks.isdisjoint(marks)

    @property
    def named(self) -> str:
        return self.targets[0].words if self.targets else self.unknown

    def other_readings(self) -> list["Utterance"]:
        """By the next likeliest cues, for when the first leads to nothing."""
        cues = [
            cue for cue in likely_cues(self.parsed) if cue.meaning is not self.act and cue.force > Force.HINT
        ]
        return [replace(_read_by(cue, self.parsed, self.known), text=self.text) for cue in cues[:2]]

    def without_unknown(self) -> "Utterance":
        return replace(self, unknown="")

    def about(self, words: range) -> "Utterance":
        """With the name that stands among some of its words as its only one."""
        names = [name for name in self.parsed.names if name.words.start in words][-1:]
        targets = tuple(_target(self.parsed, name, self.known) for name in names)
        return replace(self, targets=targets, closeness=Closeness.DIRECT, unknown="")

    def from_word(self, index: int) -> "Utterance":
        return replace(self, text=self.parsed.tokens.source(index, self.parsed.span.stop))

    @property
    def points(self) -> bool:
        """Whether it speaks of "it", "that one" or "the reminder"."""
        in_cue = self.parsed.tokens.words[self.cue.words.start : self.cue.words.stop] if self.cue else []
        return self.has(Mark.POINTER, Mark.THIS, Mark.POINTERS, Mark.NOUN) or not {
            "it",
            "that",
            "this",
            "them",
        }.isdisjoint(in_cue[1:])

    @property
    def loose_words(self) -> list[str]:
        """Those in the verb's clause that are not accounted for."""
        clause = self.parsed.clause_at(self.cue.words.start) if self.cue else self.parsed
        return [clause.tokens.words[index] for index in clause.loose]

    @property
    def is_bare(self) -> bool:
        """Whether every word of it is accounted for."""
        return not self.parsed.loose

    @property
    def is_plain(self) -> bool:
        """Whether no word stands between its verb and its object that could change the meaning."""
        if not all(target.is_exact for target in self.targets) or self.unknown:
            return False
        if self.cue is None:
            return self.is_bare
        clause = self.parsed.clause_at(self.cue.words.start)
        if len(clause.loose) > 0 and (
            any(target.is_slight for target in self.targets) or not is_imperative(self.parsed, self.cue)
        ):
            return False
        if (
            len(self.times) > 2
            or len({time.role for time in self.times} - {Role.FROM}) > 1
            and not self.is_bare
        ):
            return False
        held = [
            self.cue.words,
            *(name.words for name in clause.names[:1]),
            *(time.words for time in clause.times[:1]),
        ]
        first, last = min(span.start for span in held), max(span.stop for span in held)
        return not any(first <= index < last for index in clause.loose)

    @property
    def opens_with_verb(self) -> bool:
        """As a task does that has no lead-in: "water the plants at 9"."""
        timed = {index for time in self.parsed.times for index in time.words}
        words = self.parsed.tokens.words
        first = next(
            (words[index] for index in self.parsed.span if index not in timed and words[index] != ","), ""
        )
        return first in VERBS


class Understanding(NamedTuple):
    whole: Utterance
    parts: list[Utterance]  # one for each thing that the message asks for


def understand(text: str, names: Names) -> Understanding:
    parsed = parse(text if len(text) <= LONGEST else "", names)
    whole = replace(_read(parsed, names), text=text)
    first, *others = parts_of(parsed)
    if not others:
        return Understanding(whole, [whole])
    parts = [_read(first, names)]
    for part in others:
        parts.append(_following(parts[-1], _read(part, names)))
    return Understanding(whole, parts)


def _following(earlier: Utterance, later: Utterance) -> Utterance:
    """A later part takes from the one before it the verb, the name or the day that it leaves out."""
    start = opening_of(later.parsed)
    later = later.from_word(start)
    is_order = later.cue is not None and later.cue.words.start == start and bool(later.targets)
    if earlier.act is Act.REMIND and not (is_order and later.act is not Act.REMIND):
        return as_next_request(later, _lead_in(earlier), _day_of(earlier))
    if (earlier.parsed.first(Act.DONE) or new_words.tells_of_doing(earlier.parsed)) and not (
        later.targets and later.force is Force.ORDER
    ):
        return replace(later, follows_done=True, targets=later.targets or earlier.targets)
    if later.act is None:
        later = replace(later, act=earlier.act, force=earlier.force)
    if not later.targets and later.act is not Act.REMIND:
        later = replace(later, targets=earlier.targets)
    return later


def as_next_request(later: Utterance, lead_in: str, day: str) -> Utterance:
    """ "At 2 see Lee" as a whole request, after one that named a day."""
    text = later.text
    if day and not any(time.has_day or time.repeats or "ahead" in time.fields for time in later.parsed.times):
        text = f"{day} {text}"
    if later.act is not Act.REMIND:
        text = f"{lead_in} {text}"
    return replace(later, text=text, act=Act.REMIND, cue=None, day=day)


def _lead_in(request: Utterance) -> str:
    people = new_words.recipients(
        request.parsed.within(range(request.parsed.span.start, _task_start(request)))
    )
    return f"remind {' and '.join(people) or 'me'}"


def _task_start(request: Utterance) -> int:
    return min(request.parsed.loose, default=request.parsed.span.stop)


def _day_of(request: Utterance) -> str:
    parts = [part for time in request.parsed.times[:1] for part in time.parts]
    return (
        " ".join(part.words for part in parts if part.names_a_day or "repeat" in part.fields) or request.day
    )


def _read(parsed: Parsed, known: Names) -> Utterance:
    return _read_by(main_cue(parsed), parsed, known)


def _read_by(cue: Cue | None, parsed: Parsed, known: Names) -> Utterance:
    names, closeness = main_names(parsed, cue)
    near = [parsed.within(span) for span in parsed.clauses]
    if cue or names or any(clause.times and not clause.loose for clause in near):
        near = [clause for clause in near if _is_near(parsed, clause, cue, names)]
    times = tuple(time for clause in near for time in clause.times)
    if any(Mark.THAT_DAY in clause.marks for clause in near) and not any(time.has_day for time in times):
        days = [time for time in parsed.times if time.has_day]
        days = [time for time in days if time.fields.keys() - {"months", "year", "period"}] or days
        meant = [time.in_role(Role.OWNER) if time.role is Role.PLAIN and names else time for time in days]
        times = (*meant, *times)
    return Utterance(
        text=parsed.text,
        parsed=parsed,
        known=known,
        cue=cue,
        act=cue.meaning if cue and isinstance(cue.meaning, Act) else None,
        force=cue.force if cue else Force.HINT,
        marks=frozenset(mark for clause in near for mark in clause.marks) | (parsed.marks & _SOCIAL),
        targets=tuple(_target(parsed, name, known) for name in names),
        closeness=closeness,
        times=times,
        times_in_passing=tuple(
            time for time in parsed.times if all(time.words != one.words for one in times)
        ),
        unknown="" if names and closeness is Closeness.DIRECT else _unknown(parsed, cue),
        position=_position(parsed),
    )


def _is_near(parsed: Parsed, clause: Parsed, cue: Cue | None, names: list[Name]) -> bool:
    """Whether a clause belongs to what is asked for, and is no reason or aside."""
    if cue and cue.words.start in clause.span:
        return True
    if any(name.words.start in clause.span for name in names):
        has_own_time = cue is not None and bool(parsed.clause_at(cue.words.start).times)
        return not (has_own_time and len(clause.loose) > 2)
    is_excepted = "but" in clause.tokens.words[clause.span.start :][:2] and Mark.YES in clause.marks
    if is_excepted or Mark.UNCHANGED in clause.marks or clause.names or clause.first(Act.AWAY):
        return False
    if not clause.loose or (cue is None and Mark.REQUEST in clause.marks and clause.times):
        return True
    takes_a_new_time = (
        cue is None or cue.force < Force.ORDER or cue.meaning is Act.MOVE or len(clause.loose) < 2
    )
    return takes_a_new_time and any(
        time.role in _POINTED and "past" not in time.fields for time in clause.times
    )


def _target(parsed: Parsed, name: Name, known: Names) -> Target:
    ids = name.ids
    for other in parsed.names:
        if len(ids) > 1 and not other.ids.isdisjoint(ids) and not other.ids.issuperset(ids):
            ids &= other.ids
    reach = [*name.words, *(one for one in parsed.loose if one in (name.words.start - 1, name.words.stop))]
    return Target(
        words=parsed.tokens.source(name.words.start, name.words.stop),
        ids=known.fullest(replace(name, ids=ids)),
        all_ids=ids,
        is_exact=not has_stray_word(parsed, name)
        and parsed.tokens.word(name.words.start - 1) not in ("a", "an"),
        is_id=not name.stems,
        is_slight=name.weight < 1 or (len(name.stems) == 1 and has_stray_word(parsed, name)),
        with_stray_words=parsed.tokens.source(min(reach), max(reach) + 1),
    )


def _unknown(parsed: Parsed, cue: Cue | None) -> str:
    """The words between a verb and the end of its object. For news, those after "the" before it."""
    if cue is None:
        return ""
    clause, words = parsed.clause_at(cue.words.start), parsed.tokens.words
    loose = [
        index
        for index in clause.loose
        if words[index].removesuffix("s") not in OCCASIONS and words[index].isalpha()
    ]
    pointers = [one.words for one in clause.cues if one.meaning in (Mark.POINTER, Mark.THIS)]
    ends = [
        span.start
        for span in (*pointers, *(time.words for time in clause.times))
        if span.start >= cue.words.stop
        and words[span.stop - 1] != "that"
        and parsed.tokens.word(span.stop) != "'s"
    ]
    found = [index for index in loose if cue.words.stop <= index < min(ends, default=clause.span.stop)]
    if cue.force < Force.ORDER and not found:
        found = [index for index in loose if index < cue.words.start and words[index - 1] in DETERMINERS]
    return parsed.tokens.source(found[0], found[-1] + 1) if found else ""


def _position(parsed: Parsed) -> int | None:
    cue = parsed.first(Mark.POSITION)
    for word in parsed.tokens.words[cue.words.start : cue.words.stop] if cue else ():
        if word in _POSITIONS:
            return _POSITIONS[word]
        if word.removesuffix("th").isdecimal():
            return int(word.removesuffix("th")) - 1
    return None
