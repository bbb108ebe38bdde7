"""Cut a message that asks for several things into one part for each."""

from nlp.pieces.fields import DAY_KEYS
from nlp.utterances import deeds
from nlp.utterances.finding.cues import Cue
from nlp.utterances.finding.parsed import Parsed
from nlp.utterances.finding.time_phrase import Role, TimePhrase
from nlp.utterances.finding.vocabulary import BREAKS, FILLER
from nlp.utterances.meanings import Act, Force, Mark
from nlp.utterances.ranking import is_imperative, main_cue
from nlp.words.vocabulary import VERBS, word_set

MOST_PARTS = 10
_CHANGES = (Act.MOVE, Act.SKIP, Act.CANCEL, Act.DELETE, Act.PAUSE, Act.RESUME, Act.RUN, Act.SNOOZE, Act.DONE)
_OPENINGS = BREAKS | word_set("also again another one please oh secondly thirdly")
_OPEN_A_REASON = BREAKS - word_set(", . and then plus")
_POINTING_AT_A_DAY = (
    "that day",
    "that morning",
    "that afternoon",
    "that evening",
    "that night",
    "on the day",
)
_OF_A_STATEMENT = word_set("if that who when he she they it him her them is for")


def parts_of(parsed: Parsed) -> list[Parsed]:
    starts = [0]
    follows_a_request = False
    for clause in parsed.clauses[1:]:
        if len(starts) == MOST_PARTS:
            break
        left = parsed.within(range(starts[-1], clause.span.start))
        in_a_request = follows_a_request or is_a_request(left)
        if in_a_request:
            begins_another = _has_task(left) and bool(left.times) and _follows_a_request(left, clause)
        else:
            begins_another = _follows_other_words(left, parsed.from_word(clause.span.start))
        if begins_another:
            link = left.clauses[-1]  # the ". oh" of "… tonight. oh and to lock up at 11"
            starts.append(link.span.start if _OPENINGS.issuperset(link.words) else clause.span.start)
            follows_a_request = in_a_request
    return cut_at(parsed, starts)


def cut_at(parsed: Parsed, starts: list[int]) -> list[Parsed]:
    return [parsed.within(span) for span in map(range, starts, [*starts[1:], parsed.span.stop])]


def opening_of(part: Parsed) -> int:
    """The index of its first word after any "and then"."""
    return next((index for index in part.span if part.tokens.words[index] not in _OPENINGS), part.span.start)


def link_of(part: Parsed) -> Parsed:
    """The "and then" that it opens with, if any."""
    return part.before(opening_of(part))


def without_link(part: Parsed) -> Parsed:
    return part.from_word(opening_of(part))


def is_a_request(part: Parsed) -> bool:
    """With a lead-in, or as in "tomorrow at 9 call Sam"."""
    if part.has(Act.REMIND):
        return True
    if not part.times or any(cue.force > Force.HINT for cue in part.acts):
        return False
    time = part.times[0]
    opens_with_an_hour = time.words.start == part.span.start and time.has_clock and not time.repeats
    return opens_with_an_hour and part.word_after(time) in VERBS


def _follows_other_words(left: Parsed, right: Parsed) -> bool:
    """Whether `right` begins another part, after words that are no request."""
    clause = right.clauses[0]
    asks_again = right.has(Act.REMIND, Act.SNOOZE, Mark.AGAIN, Mark.SAME) or clause.says("same time")
    is_relative = any(time.offset for time in right.times)
    if deeds.is_done(left) and asks_again and not is_relative and any(map(_is_ahead, clause.times)):
        return True
    cue = main_cue(left)
    if cue is None:
        return left.has_time_as(Role.TO) and clause.has_time_as(Role.TO) and _names_another(left, clause)
    if _is_in_passing(left, cue):
        return False
    if cue.force < Force.ORDER and clause.has(Mark.POINTER, Mark.POINTERS):
        return False  # news, and then what to do about it
    is_whole_request = clause.has(Act.REMIND) and _has_task(clause)
    if cue.meaning in (Act.AWAY, Act.CLEAR) and not left.names:
        leans_on_it = not {"so", "-"}.isdisjoint(clause.words[:2]) or clause.says(*_POINTING_AT_A_DAY)
        return bool(left.times) and is_whole_request and not leans_on_it
    if cue.meaning not in (*_CHANGES, Act.AWAY) or not (left.names or left.has(Mark.NOUN, Mark.POSITION)):
        return False
    if clause.has(Act.REMIND):
        return is_whole_request and (cue.force is Force.ORDER or left.has_time_as(Role.TO))
    return _follows_a_change(left, clause, cue)


def _is_in_passing(part: Parsed, cue: Cue) -> bool:
    """Whether a verb of ours only tells of something, as "drop" does in "they drop the kids off"."""
    clause = part.clause_of(cue)
    if "because" in clause.words[:2]:
        return True
    rests_on_one_word = bool(clause.names) and all(len(name.stems) == 1 for name in clause.names)
    is_told = cue.force is Force.ORDER and is_imperative(part, cue)
    if (
        rests_on_one_word
        and not is_told
        and not clause.has_time_as(Role.TO)
        and (clause.loose or cue not in part.cues)
    ):
        return True
    if cue.force is not Force.ORDER or not part.loose:
        return False
    return not is_imperative(part, cue) or (bool(clause.loose) and not clause.names)


def _is_ahead(time: TimePhrase) -> bool:
    return time.has_hour or not (time.is_past or time.is_today)


def _has_task(part: Parsed) -> bool:
    lead_in = part.first(Act.REMIND)
    after = part.from_word(lead_in.words.stop) if lead_in else part
    return bool(after.loose or after.names or after.acts)


def _names_another(left: Parsed, clause: Parsed) -> bool:
    return bool(left.names and clause.names) and all(one.ids != clause.names[0].ids for one in left.names)


def _follows_a_change(left: Parsed, clause: Parsed, first: Cue) -> bool:
    orders = [cue for cue in clause.all(*_CHANGES) if cue.force is Force.ORDER]
    if _names_another(left, clause):
        has_own_time = bool(clause.times and left.times) and not clause.loose
        return bool(orders) or has_own_time
    # "Skip it tomorrow and move Friday's to 10"
    is_linked = any(word in ("and", "then", "also", "plus") for word in clause.words[:3])
    is_about_another_day = bool(left.times) and clause.has_time_as(Role.OWNER)
    return is_linked and is_about_another_day and any(cue.meaning is not first.meaning for cue in orders)


def _follows_a_request(left: Parsed, clause: Parsed) -> bool:
    start = opening_of(clause)
    link, rest = clause.before(start), clause.from_word(start)
    if clause.has(Act.REMIND):
        return bool(clause.times) and (_has_task(clause) or clause.times[0].offset is not None)
    if clause.names and any(cue.words.start == start for cue in clause.all(*_CHANGES)):
        return clause.has(Mark.NOUN) or rest.opening in ("skip", "pause", "unpause")
    if not clause.times or not _OPEN_A_REASON.isdisjoint(link.words):
        return False
    time = clause.times[0]
    if not _is_a_time_of_its_own(left, time):
        return False
    if time.words.start == start:
        return _opens_a_task(clause.from_word(time.words.stop), time)
    before_its_time = rest.before(time.words.start + 1)
    is_a_task = rest.opening in VERBS | {"to", "about"} and _OF_A_STATEMENT.isdisjoint(before_its_time.words)
    # The first task must end in its time too: "at 9 to call Sam and confirm lunch at 1" is one task.
    ends_in_a_time = _OPENINGS.issuperset(left.from_word(left.times[-1].words.stop).words)
    if ends_in_a_time and link.says("and") and _is_the_same_for_another(left, rest):
        return True
    return is_a_task and link.says("and", "then") and ends_in_a_time and time.has_hour


def _is_the_same_for_another(left: Parsed, rest: Parsed) -> bool:
    """As in "the water bill on the 20th and the gas bill on the 25th"."""
    earlier, time = left.times[-1], rest.times[0]
    thing = rest.before(time.words.start)
    is_a_thing = bool(thing.loose or thing.names) and thing.opening not in VERBS and not thing.acts
    is_alike = len({(one.has_day, one.has_hour, one.repeats) for one in (earlier, time)}) == 1
    if len(left.times) > 1 or rest.first_word_of(time) == "for":
        return False  # "the hotel for Friday and the car for Saturday" are booked at one time
    is_last = time.words.stop == rest.span.stop and not _OF_A_STATEMENT.intersection(thing.words)
    return is_a_thing and is_alike and is_last and not thing.says("i", "we")


def _is_a_time_of_its_own(left: Parsed, time: TimePhrase) -> bool:
    """An hour is not, if the first request still lacks one."""
    if time.is_weak or time.role is not Role.PLAIN:
        return False
    if time.has_hour:
        return any(one.has_hour for one in left.times)
    return not DAY_KEYS.isdisjoint(time.fields)


def _opens_a_task(rest: Parsed, time: TimePhrase) -> bool:
    if not rest.words:
        return False
    if rest.opening in ("to", "about", "that"):
        return len(rest.words) > 1
    if rest.opening in ("of", "for"):
        return not VERBS.isdisjoint(rest.words[1:2])
    if rest.words[1:2] == ["is"]:
        return False  # "and on Monday work is remote"
    return rest.opening in VERBS or (time.has_hour and rest.opening.isalpha() and rest.opening not in FILLER)
