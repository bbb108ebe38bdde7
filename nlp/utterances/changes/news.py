"""What a clause with a time gives news of, as "the sofa comes on Monday" does of the sofa."""

from typing import NamedTuple

from nlp.utterances.deeds import is_past
from nlp.utterances.finding.names import stems_of
from nlp.utterances.finding.parsed import Parsed
from nlp.utterances.finding.time_phrase import Role, TimePhrase
from nlp.utterances.finding.vocabulary import OCCASIONS, PAST_TENSES
from nlp.utterances.meanings import Act, Force, Mark
from nlp.words.vocabulary import DETERMINERS, VERBS, word_set

_BEFORE_A_SUBJECT = word_set(", . - and but so also oh actually btw plus")
_AFTER_A_SUBJECT = word_set("is 's have has will wants needs")
# These can stand for whatever was last spoken of.
_VAGUE_SUBJECTS = OCCASIONS | word_set("deadline due hour date reminder timing")


class News(NamedTuple):
    stems: frozenset[str]  # of the words before its time
    what_moved: str  # the "board meeting" of "board meeting got moved to Monday"


def news_in(clause: Parsed) -> News | None:
    """None if it has no subject of its own, as "it's on Monday" and "the meeting is on Monday" have not."""
    time = clause.times[0]
    lead = clause.before(time.words.start)
    what_moved = _what_moved(lead, time)
    if what_moved or _has_a_subject(lead, time):
        return News(frozenset(stems_of(lead.text)), what_moved)
    return None


def _what_moved(lead: Parsed, time: TimePhrase) -> str:
    verb = _verb_of_a_move(lead, time)
    if verb is None or lead.has(Mark.NOUN):
        return ""
    # It is the object in "Priya moved our coffee", and else the subject.
    for part in (lead.from_word(verb.stop), lead.before(verb.start)):
        telling = sorted([*part.loose, *(index for name in part.names for index in name.matched)])
        words = [part.tokens.words[index] for index in telling]
        if any(word.isalpha() and word not in _VAGUE_SUBJECTS and not word.endswith("ly") for word in words):
            return part.tokens.source(telling[0], telling[-1] + 1)
    return ""


def _verb_of_a_move(lead: Parsed, time: TimePhrase) -> range | None:
    """Before "to Monday", any news tells of one: "pulled in", "kicked"."""
    news = [cue for cue in lead.acts if cue.force is Force.NEWS]
    verbs = [cue.words for cue in news if cue.meaning is Act.MOVE or time.role is Role.TO]
    if time.role is Role.TO:
        verbs += [range(index, index + 1) for index in lead.loose if is_past(lead.tokens.words[index])]
    return next(iter(verbs), None)


def _has_a_subject(lead: Parsed, time: TimePhrase) -> bool:
    while lead.span and lead.opening in _BEFORE_A_SUBJECT:
        lead = lead.from_word(lead.span.start + 1)
    if lead.opening in DETERMINERS:
        lead = lead.from_word(lead.span.start + 1)
    elif not _opens_with_a_noun(lead, time):
        return False
    return lead.is_telling_at(lead.span.start) and lead.opening not in _VAGUE_SUBJECTS


def _opens_with_a_noun(lead: Parsed, time: TimePhrase) -> bool:
    """As "Tom is coming" does, and the one word before the day in "dentist Friday"."""
    word = lead.opening
    if word in VERBS or word in PAST_TENSES or word.endswith("ly") or not word.isalpha():
        return False
    if len(lead.span) < 2:
        return time.has_day or (time.repeats and not time.is_only_weekdays)
    following = lead.words[1]
    is_a_verb = following.endswith("s") and not VERBS.isdisjoint((following[:-1], following[:-2]))
    return is_a_verb or following in _AFTER_A_SUBJECT
