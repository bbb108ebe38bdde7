"""Read a message once, into one utterance for each thing that it asks for."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from nlp.utterances import deeds
from nlp.utterances.changes import new_words, people
from nlp.utterances.finding.cues import Cue
from nlp.utterances.finding.names import Name, Names
from nlp.utterances.finding.parsed import Found, Parsed, gap
from nlp.utterances.finding.parsing import parse
from nlp.utterances.finding.time_phrase import Role, TimePhrase
from nlp.utterances.meanings import Act, Force, Mark
from nlp.utterances.objects import Closeness, main_names, target_of, unknown_object
from nlp.utterances.parts import cut_at, is_a_request, link_of, opening_of, parts_of
from nlp.utterances.ranking import likely_cues, main_cue
from nlp.utterances.utterance import Utterance
from nlp.words.vocabulary import DETERMINERS, VERBS

# A longer message is a request or an answer, and is not searched for cues.
LONGEST = 600
# These count wherever they stand. Other marks count only near the verb or the name.
_SOCIAL = {Mark.YES, Mark.NO, Mark.THANKS, Mark.GREETING, Mark.FAREWELL, Mark.ABOUT_THE_BOT, Mark.REGRET}
_OPEN_A_REASON = {"because", "cause"}
_POINTED = (Role.TO, Role.FROM, Role.UNTIL, Role.REJECTED)
_POSITIONS = {"top": 0, "former": 0, "second": 1, "last": -1, "final": -1, "bottom": -1, "latter": -1}
_MOST_OTHER_READINGS = 2
_MOST_ANCHORS = 3
_SHORT_NOUN = (2, 3)  # words, with its "the"
# A reason may stand between two wishes, so the cut can be some clauses after the first.
_REACH = 4
_LINKS = (".", "and", "also", "then", "plus")
_STEERING = (Act.SKIP, Act.CANCEL, Act.DELETE, Act.PAUSE, Act.MOVE)
_ABOUT_DAYS = (Act.AWAY, Act.CLEAR, Act.SNOOZE)


class Understanding(NamedTuple):
    whole: Utterance
    parts: list[Utterance]  # one for each thing that the message asks for


def understand(text: str, names: Names) -> Understanding:
    parsed = parse(text if len(text) <= LONGEST else "", names)
    whole = replace(_read(parsed, main_cue(parsed), names), text=text)
    stretches = parts_of(parsed)
    if len(stretches) == 1:
        return Understanding(whole, [whole])
    return Understanding(whole, _read_in_turn(stretches, names))


def other_cuts(said: Utterance, parts: Sequence[Utterance], clause: Parsed) -> Iterator[list[Utterance]]:
    """Ways to cut a message once more, so that this clause comes into another part. The likeliest is first."""
    parsed = said.parsed
    starts = {0, *(part.parsed.span.start for part in parts)}
    index = parsed.clause_spans.index(clause.span)
    near = [one for one in parsed.clauses[max(0, index - 1) : index + _REACH] if one.span.start not in starts]
    near.sort(key=lambda one: (not link_of(one).says(*_LINKS), one.span != clause.span))
    for one in near:
        yield _read_in_turn(cut_at(parsed, sorted({*starts, one.span.start})), said.known)


def _read_in_turn(stretches: list[Parsed], names: Names) -> list[Utterance]:
    first, *others = (_read(part, main_cue(part), names) for part in stretches)
    parts = [first]
    for part in others:
        parts.append(_following(parts[-1], part))
    if parts[1].follows_done and first.act is None and (done := first.parsed.first(Act.DONE)):
        parts[0] = _read(first.parsed, done, names)  # alone, its other words would outweigh the cue
    return parts


def other_readings(said: Utterance) -> list[Utterance]:
    """By the next likeliest cues, for when the first leads to nothing."""
    cues = [cue for cue in likely_cues(said.parsed) if cue.meaning is not said.act and cue.force > Force.HINT]
    readings = (_read(said.parsed, cue, said.known) for cue in cues[:_MOST_OTHER_READINGS])
    return [replace(reading, text=said.text) for reading in readings]


def readings_as(said: Utterance, act: Act) -> Iterator[Utterance]:
    """As if it asked for this act: by a cue for that if it has one, and else by its name or one of its times."""
    parsed = said.parsed
    names = main_names(parsed, None)[0][:1]
    ahead = [time for time in reversed(parsed.times) if not time.is_past]
    times = sorted(ahead, key=lambda time: not (time.has_day or time.has_clock))
    anchors: list[Found] = [*parsed.all(act), *names, *times]
    if act in _ABOUT_DAYS:
        anchors = [*parsed.all(act), *times, *names]
    # A name that no schedule has stays unknown, or the last schedule would be taken in its place.
    unknown = said.unknown if said.is_order and not names and act not in _ABOUT_DAYS else ""
    for words in [anchor.words for anchor in anchors[:_MOST_ANCHORS]] or [parsed.span[:1]]:
        if words:
            reading = _read(parsed, Cue(words, act, Force.NEWS), said.known)
            yield replace(reading, text=said.text, unknown=unknown)


def with_last_time(said: Utterance) -> Utterance:
    """As a correction in which the earlier times are part of the reason."""
    times = [time for time in said.parsed.times if time.has_clock or time.has_day or time.repeats]
    return replace(said, act=Act.MOVE, cue=None, targets=(), unknown="", times=tuple(times[-1:]))


def with_place_in_list(said: Utterance) -> Utterance:
    """For after a list, when "the first" right after the verb is a place in it and no day of the month."""
    parsed = said.parsed
    if said.cue is None or said.targets or not parsed.times:
        return said
    time, *others = parsed.times
    is_spelled_out = parsed.text_of(time).lower().removeprefix("the ").isalpha()
    if not (time.has_only("monthdays") and is_spelled_out and gap(said.cue, time) == 0):
        return said
    with_place = replace(parsed, cues=(*parsed.cues, Cue(time.words, Mark.POSITION)), times=tuple(others))
    return replace(_read(with_place, said.cue, said.known), text=said.text)


def as_next_request(later: Utterance, lead_in: str, day: str) -> Utterance:
    """Words such as "at 2 see Lee" as a whole request, after one that named a day."""
    text = later.text
    if day and not any(time.has_day or time.repeats or "ahead" in time.fields for time in later.parsed.times):
        text = f"{day} {text}"
    if later.act is not Act.REMIND:
        text = f"{lead_in} {text}"
    return replace(later, text=text, act=Act.REMIND, cue=None, day=day)


def position_in(words: list[str]) -> int | None:
    """The place in a list that some words name, from 0."""
    for word in words:
        if word in _POSITIONS:
            return _POSITIONS[word]
        number = word.removesuffix("th")
        if number.isdecimal() and int(number) > 0:
            return int(number) - 1
    return None


def _read(parsed: Parsed, cue: Cue | None, known: Names) -> Utterance:
    naming = parsed
    if cue and cue.meaning in (Act.RENAME, Act.REWORD):
        naming = new_words.saying_which(parsed, cue)
        in_new_words = parsed.from_word(naming.span.stop).names
        parsed = replace(parsed, names=tuple(name for name in parsed.names if name not in in_new_words))
    names, closeness = main_names(parsed, cue)
    near = _near_clauses(parsed, cue, names)
    times = [time for clause in near for time in clause.times]
    if any(clause.has(Mark.THAT_DAY) for clause in near) and not any(time.has_day for time in times):
        times = [*_days_pointed_at(parsed, names), *times]
    taken = {time.words for time in times}
    names_directly = bool(names) and closeness is Closeness.DIRECT
    position = parsed.first(Mark.POSITION)
    return Utterance(
        text=parsed.text,
        parsed=parsed,
        known=known,
        cue=cue,
        act=cue.meaning if cue and isinstance(cue.meaning, Act) else None,
        force=cue.force if cue else Force.HINT,
        marks=frozenset(mark for clause in near for mark in clause.marks) | (parsed.marks & _SOCIAL),
        targets=tuple(target_of(parsed, name, known) for name in names),
        closeness=closeness,
        times=tuple(times),
        times_in_passing=tuple(time for time in parsed.times if time.words not in taken),
        unknown=unknown_object(naming, cue) if cue and not names_directly else "",
        position=position_in(parsed.words_of(position)) if position else None,
    )


def _near_clauses(parsed: Parsed, cue: Cue | None, names: list[Name]) -> list[Parsed]:
    """Those that belong to what is asked for, and are no reason or aside."""
    has_lone_time = any(one.times and (one.has(Mark.INSTEAD) or not one.loose) for one in parsed.clauses)
    if not (cue or names or has_lone_time):
        return parsed.clauses
    near = [clause for clause in parsed.clauses if _is_near(parsed, clause, cue, names)]
    if (cue or names) and any("times_per" not in time.fields for one in near for time in one.times):
        return near
    return [clause for clause in parsed.clauses if clause in near or _may_give_the_time(clause)]


def _may_give_the_time(clause: Parsed) -> bool:
    """As "really it is 8:15" may, for a verb or a name that has none."""
    if (
        clause.names
        or clause.has(Mark.UNCHANGED, Mark.NEGATION)
        or clause.says("i", "we", "he", "she", "they")
    ):
        return False
    has_a_time = any(not time.is_past and not time.is_weak for time in clause.times)
    is_marked = clause.has(Mark.POINTER, Mark.ALSO, Mark.REQUEST, Mark.INSTEAD) or not clause.says(
        "is", "was"
    )
    return has_a_time and is_marked and len(clause.loose) <= 1


def _is_near(parsed: Parsed, clause: Parsed, cue: Cue | None, names: list[Name]) -> bool:
    if cue and clause.holds(cue):
        return True
    if any(clause.holds(name) for name in names):
        return not _only_introduces_the_name(parsed, clause, cue)
    if _is_a_reason(parsed, clause) or (cue and _is_only_the_setting(parsed, clause, cue)):
        return False
    if cue and cue.meaning is Act.MOVE and clause.times and _is_kept_at_its_hour(parsed, clause):
        return True
    if not clause.loose or (cue is None and clause.has(Mark.REQUEST) and clause.times):
        return True
    takes_no_new_time = cue is not None and cue.force >= Force.ORDER and cue.meaning is not Act.MOVE
    if takes_no_new_time and len(clause.loose) > 1:
        return False
    return any(time.role in _POINTED and not time.is_past for time in clause.times)


def _is_kept_at_its_hour(parsed: Parsed, clause: Parsed) -> bool:
    """As the day is in "I must send it on Thursday, same time"."""
    following = parsed.from_word(clause.span.stop).clauses[:1]
    return any(one.has(Mark.SAME_HOUR) and not one.times for one in following)


def _is_a_reason(parsed: Parsed, clause: Parsed) -> bool:
    """Or else about what is to stay as it is."""
    opening = clause.words[:2]
    if clause.names or clause.has(Mark.UNCHANGED, Act.AWAY) or ("but" in opening and clause.has(Mark.YES)):
        return True
    if clause.times and clause.word_after(clause.times[0]) == "i" and clause.says("is"):
        return True  # "at 2 I am at lunch"
    if clause.has(Mark.NEGATION) and not clause.has_time_as(Role.REJECTED) and _is_outbid(parsed, clause):
        return True
    return not _OPEN_A_REASON.isdisjoint(opening) and not clause.has_time_as(*_POINTED)


def _is_only_the_setting(parsed: Parsed, clause: Parsed, cue: Cue) -> bool:
    """As the month is in "she's away, in January of all times, so no cello on the 27th"."""
    own_times = parsed.clause_of(cue).times
    if cue.meaning is Act.LOOK and own_times and clause.span.stop <= cue.words.start:
        return True  # what comes before a question only leads up to it
    are_months = bool(clause.times) and all(time.is_a_month for time in clause.times)
    return are_months and any(time.has_day for time in own_times)


def _is_outbid(parsed: Parsed, clause: Parsed) -> bool:
    """As the first is in "he's not in tomorrow, rather Monday"."""
    later = parsed.from_word(clause.span.stop)
    return bool(later.times) and later.has(Mark.INSTEAD)


def _only_introduces_the_name(parsed: Parsed, clause: Parsed, cue: Cue | None) -> bool:
    """As the first clause does in "the Friday review ruins my weekend, could you do it on Tuesdays"."""
    if cue:
        return bool(parsed.clause_of(cue).times) and len(clause.loose) > 2
    asking = [one for one in parsed.clauses if one.has(Mark.REQUEST) and one.times and one is not clause]
    return bool(asking and clause.loose)


def _days_pointed_at(parsed: Parsed, names: list[Name]) -> list[TimePhrase]:
    """Those that "that day" means."""
    days = [time for time in parsed.times if time.has_day]
    days = [time for time in days if time.fields.keys() - {"months", "year", "period"}] or days
    return [time.in_role(Role.OWNER) if names and time.role is Role.PLAIN else time for time in days]


def _following(earlier: Utterance, later: Utterance) -> Utterance:
    """A later part takes from the one before it the verb, the name or the day that it leaves out."""
    start = opening_of(later.parsed)
    later = later.from_word(start)
    if not later.parsed.from_word(start).has(Mark.ALSO):
        later = replace(later, marks=later.marks - {Mark.ALSO})  # "and also" only joins the parts
    if later.act is Act.REMIND and earlier.act in (Act.CANCEL, Act.DELETE):
        later = _without_instead(later, start)  # it takes the place of the one that goes
    opens_with_its_cue = later.cue is not None and later.cue.words.start == start
    is_a_change = opens_with_its_cue and bool(later.targets) and later.act is not Act.REMIND
    if (earlier.act is Act.REMIND or is_a_request(earlier.parsed)) and not is_a_change:
        return as_next_request(_with_verb_of(earlier, later, start), _lead_in(earlier), _day_of(earlier))
    is_an_order = later.force is Force.ORDER and (bool(later.targets) or later.act in _STEERING)
    if deeds.is_done(earlier.parsed) and not (is_an_order or (earlier.is_order and earlier.act in _STEERING)):
        return replace(later, follows_done=True, targets=later.targets or earlier.targets)
    if later.act is None:
        later = replace(later, act=earlier.act, force=earlier.force, times=later.times or earlier.times)
    if not later.targets and later.act is not Act.REMIND:
        later = replace(later, targets=earlier.targets)
    return later


def _with_verb_of(earlier: Utterance, later: Utterance, start: int) -> Utterance:
    """In "to call the bank at 2 and the vet at 3", the vet is to be called too."""
    rest, words = later.parsed.from_word(start), earlier.parsed.words
    if rest.opening not in DETERMINERS or not rest.times or rest.acts or rest.says("is", "to"):
        return later
    if len(rest.before(rest.times[0].words.start).span) not in _SHORT_NOUN:
        return later
    for before, verb, after in zip(words, words[1:], words[2:], strict=False):
        if before == "to" and verb in VERBS and after in DETERMINERS:
            return replace(later, text=f"to {verb} {later.text}")
    return later


def _without_instead(request: Utterance, start: int) -> Utterance:
    rest = request.parsed.from_word(start)
    cue = rest.first(Mark.INSTEAD)
    if cue is None:
        return request
    text = f"{rest.before(cue.words.start).text} {rest.from_word(cue.words.stop).text}".strip()
    return replace(request, text=text, marks=request.marks - {Mark.INSTEAD})


def _lead_in(request: Utterance) -> str:
    task_start = min(request.parsed.loose, default=request.parsed.span.stop)
    named = people.recipients(request.parsed.before(task_start))
    return f"remind {' and '.join(named) or 'me'}"


def _day_of(request: Utterance) -> str:
    """That of its own time, or else one that heads it: "for Friday: remind me at 10"."""
    own = request.clause.times or request.parsed.times
    heading = request.parsed.before(request.cue.words.start).times if request.cue else ()
    for time in (*own[:1], *(one for one in heading if not one.is_past)):
        if day := " ".join(part.words for part in time.parts if part.names_a_day or "repeat" in part.fields):
            return day
    return request.day
