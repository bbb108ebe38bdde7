"""Whether some words tell of a thing that has been done."""

import re
from dataclasses import dataclass

from nlp.utterances.finding.parsed import Parsed
from nlp.utterances.finding.vocabulary import PAST_TENSES
from nlp.utterances.meanings import Act, Force, Mark
from nlp.words.vocabulary import word_set

_BEFORE_A_DEED = word_set("i just have yes ok , . and already them") | {""}
_AFTER_A_DEED = word_set("it them that him her up off out . , yes thanks ticked done") | {""}
# These end as a verb in the past does, but tell of no deed.
_NO_DEEDS = word_set("need feed tried missed tired exhausted bored stressed swamped annoyed confused failed")
_ASKS_FOR_DEEDS = re.compile(
    r"\b(?:done|finish\w*|complet\w+|accomplish\w*|achiev\w+|ship\w*|work(?:ed)? on|progress|wins?|you do|i did)\b",
    re.I,
)
_LAUGHTER = word_set("lol haha hahaha lmao heh ha")

_TICKING = word_set("done did finished complete completed tick ticked check checked cross crossed mark")
_OF_TICKING = _TICKING | word_set("clear off lot rest first last top second pair")
# Cues for other acts, which beside those words are part of the ticking off.
_NO_OTHER_ACT = {"done with", "off", "cross off", "clear", "do", "i did"}
_EXCEPT = re.compile(r"\b(?:but|except|apart from)(?: for)?\b")
_TWO = re.compile(r"\b(?:both|pair of|done and done|done x 2)\b")
_COUNT = re.compile(r"\b(?P<which>those|these|all|the|first|last|1th|top) (?P<count>[2-9])\b(?! (?:am|pm))")
_OF_A_COUNT = re.compile(r"the|x|first|second|\d(?:th)?")
_ALL = re.compile(r"\b(?:everything|them all|all of|all (?:my |the )?reminders|the lot)\b")
_PLACE = re.compile(
    r"\b(?:the (?=\dth|\D)|number )(?:(?P<number>[1-9])(?:th)?|(?P<second>second)|(?P<last>last)|top)\b(?! \d)"
)


@dataclass(frozen=True, kw_only=True)
class Ticked:
    """Which of several things are said to be done."""

    count: int | None = None  # None for all of them, or if no number was said
    from_the_end: bool = False  # "the last two"
    place: int | None = None  # of one in a list, from 0; -1 is the last
    is_surely_several: bool = False  # "all done" and "those went out" are also said of one
    has_exception: bool = False  # the place or the names are of what is not done


def ticked_off(parsed: Parsed) -> Ticked | None:
    """For "both done", "I did all of those" and "the first two are done". None if the words say more."""
    clause = next((one for one in parsed.clauses if _only_ticks_off(one)), None)
    if clause is None or parsed.has(Mark.QUESTION) or parsed.says("not", "no", "never", "will"):
        return None
    if parsed.opening in ("is", "was", "have") or parsed.words[:2] in (["did", "i"], ["did", "you"]):
        return None  # a question with no mark
    others = (cue for cue in parsed.acts if cue.meaning is not Act.DONE and cue.force > Force.HINT)
    if not _NO_OTHER_ACT.issuperset(" ".join(parsed.words_of(cue)) for cue in others):
        return None
    line = " ".join(parsed.words)
    counted, place = _COUNT.search(line), _PLACE.search(line)
    is_two = bool(_TWO.search(line))
    # The grammar takes "the first two" and "x2" for times.
    if not all(_OF_A_COUNT.fullmatch(word) for time in parsed.times for word in parsed.words_of(time)):
        return None
    if parsed.times and not (counted or place or "x 2" in line):
        return None
    return Ticked(
        count=int(counted["count"]) if counted else 2 if is_two else None,
        from_the_end=bool(counted and counted["which"] == "last"),
        place=_index_of(place) if place else None,
        is_surely_several=bool(counted or is_two or _ALL.search(line)),
        has_exception=bool(_EXCEPT.search(line)),
    )


def _index_of(place: re.Match[str]) -> int:
    if place["last"]:
        return -1
    return 1 if place["second"] else int(place["number"] or 1) - 1


def _only_ticks_off(clause: Parsed) -> bool:
    tells_of_it = clause.has(Act.DONE) or clause.says("clear", *(_TICKING - {"mark", "check", "cross"}))
    if not (tells_of_it or (clause.says("off") and clause.says("check", "cross", "mark"))):
        return False
    return all(word in _OF_TICKING or word[0].isdigit() for word in clause.loose_words)


def is_about_something_else(parsed: Parsed) -> bool:
    """As "Halden paid!" and "lol, fair" are, whose verb has another subject, or which have none."""
    if parsed.has(Act.DONE, Mark.POINTER, Mark.POINTERS) or parsed.names:
        return False
    verb = next((index for index in parsed.span if is_past(parsed.tokens.words[index])), None)
    if verb is None:
        return parsed.opening in _LAUGHTER or not _NO_DEEDS.isdisjoint(parsed.words)
    subject = parsed.tokens.word(verb - 1)
    return verb - 1 in parsed.loose and not subject.endswith("ly")


def has_it_as_subject(parsed: Parsed) -> bool:
    """As "it rained" has, and "got it fixed" has not."""
    word = parsed.tokens.word
    return any(
        word(index) == "it"
        and is_past(word(index + 1))
        and word(index - 1) not in ("got", "get", "have", "had")
        for index in parsed.span
    )


def asks_what_was_done(question: str) -> bool:
    """As "What did you get done today?" does, and "How did you sleep?" does not."""
    return bool(_ASKS_FOR_DEEDS.search(question))


def is_done(parsed: Parsed) -> bool:
    return parsed.has(Act.DONE) or tells_of_doing(parsed)


def tells_of_doing(parsed: Parsed) -> bool:
    """As "sent it", "just took them" and "got it picked up" do."""
    if parsed.says("not", "no", "never"):
        return False
    word = parsed.tokens.word
    if is_past(parsed.opening) and parsed.names:
        return True
    return any(
        is_past(word(index)) and _may_be_their_verb(parsed, index) and word(index + 1) in _AFTER_A_DEED
        for index in parsed.span
    )


def _may_be_their_verb(parsed: Parsed, index: int) -> bool:
    """The "it" is what they have dealt with in "got it sorted", but not in "it snowed"."""
    word = parsed.tokens.word
    if word(index - 1) == "it":
        return word(index - 2) in ("got", "get", "have", "had")
    return word(index - 1) in _BEFORE_A_DEED


def opens_with_a_deed(clause: Parsed) -> bool:
    """As "ate at 5" and "yes I just rang them" do. "Moved it to 5" and "I said 5" give a new time."""
    verb = next((index for index in clause.span if clause.tokens.words[index] not in _BEFORE_A_DEED), None)
    if verb is None or clause.says("not", "no", "never", "for") or clause.has(Mark.QUESTION):
        return False
    if any(cue.meaning is not Act.DONE and cue.force > Force.HINT for cue in clause.acts):
        return False
    word = clause.tokens.words[verb]
    if word in ("put", "made"):
        return clause.says("out", "away", "in the", "on the") and not clause.has(Mark.REQUEST)
    if word in ("went", "had"):
        return not clause.says("had to")
    # With no object, "closed at 5" may tell how things are.
    has_an_object = bool(clause.names) or clause.has(Mark.POINTER, Mark.POINTERS)
    return is_past(word) and (has_an_object or not word.endswith("ed"))


def is_past(word: str) -> bool:
    if word in _NO_DEEDS:
        return False
    return word in PAST_TENSES or word in ("did", "made", "put") or word.endswith("ed")
