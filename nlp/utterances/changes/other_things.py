"""Whether the words around a name make another thing of it: "the pill box" is not "take my pills"."""

import re

from nlp.utterances.finding.names import Name, stem, stems_of
from nlp.utterances.finding.parsed import Parsed, indexes_of
from nlp.utterances.finding.vocabulary import COMMON, FILLER, OCCASIONS
from nlp.words.verb_forms import BASE_OF_PAST, BASES
from nlp.words.vocabulary import DETERMINERS, TIME_WORDS, VERBS, word_set

# "The abstract deadline" is still the abstract, and "the vet's office" the vet.
_SAME_THING = OCCASIONS | word_set("""
    deadline reservation workout reading count question appointments meetings sessions classes lessons calls runs
    visits checks guys office receptionist secretary
""")
_SAYS_LITTLE = frozenset(map(stem, COMMON | TIME_WORDS | _SAME_THING))
_MEALS = word_set("breakfast lunch dinner")  # read as times, though "the team lunch" is a thing
_IS_SPELT_OUT = re.compile(r"(?=.*[aeiouy])[a-z-]{3,}")  # unlike "mtg" and "Q"
_SHORTEST_ROOT = 3  # letters, as of "pay" and "payment"
_VERBS = VERBS | BASES
_ADVERBS = word_set("along away forward")
_NO_CHANCE = 3  # so many words of a task are not said by chance
_BEFORE_A_VERB = word_set("i we you he she they to is have will not")
_AFTER_A_SUBJECT = word_set("is was have 's got will should needs reminder")


def other_thing(parsed: Parsed, name: Name, task: str) -> str:
    """The name with the word that sets it apart from the task, or "" if there is none."""
    if name.is_id or len(name.stems) >= _NO_CHANCE:
        return ""
    words = _with_another_noun(parsed, name, task) or _of_another_kind(parsed, name, task)
    return parsed.tokens.source(words.start, words.stop) if words else ""


def _with_another_noun(parsed: Parsed, name: Name, task: str) -> range | None:
    """The last noun says what a thing is: "the pill box", "Emma's recital"."""
    is_an_owner = parsed.word_after(name) == "'s"
    noun = name.words.stop + 1 if is_an_owner else name.words.stop
    is_foreign = _is_foreign(parsed, noun, task) or _is_another_meal(parsed, noun, task)
    if is_foreign and _is_a_noun(parsed, name, noun):
        return range(name.words.start, noun + 1)
    before = name.words.start - 2
    if parsed.word_before(name) == "with" and _is_another_meal(parsed, before, task):
        return range(before, name.words.stop)
    return None


def _of_another_kind(parsed: Parsed, name: Name, task: str) -> range | None:
    """As "the gas bill" is beside "pay the water bill". "The damn timesheet" goes against nothing in its task."""
    verb, _, rest = task.casefold().partition(" ")
    unsaid = set(stems_of(rest if verb in VERBS else task)) - _SAYS_LITTLE - set(stems_of(parsed.text))
    if not unsaid:
        return None
    start, stop = name.words.start, name.words.stop
    if not DETERMINERS.isdisjoint(parsed.words_of(name)):
        start = stop - 1  # it opens with the task's verb, as in "paid the gas bill"
    link = parsed.tokens.word(start - 1)
    before = start - 2 if link in ("'s", "with") else start - 1
    if _is_foreign(parsed, before, task) and (link == "'s" or _opens_a_noun_phrase(parsed, before)):
        return range(before, stop)  # also "Luna's vet" and "tennis with Priya"
    if parsed.word_after(name) == "with" and " with " in task and _is_foreign(parsed, stop + 1, task):
        return range(start, stop + 2)  # "coffee with Tom"
    return None


def _is_foreign(parsed: Parsed, index: int, task: str) -> bool:
    """Whether a telling word stands there that is no form of any in the task."""
    if index not in parsed.span or index in indexes_of([*parsed.cues, *parsed.times]):
        return False
    word = parsed.tokens.words[index]
    if word in FILLER or word in TIME_WORDS or word in _SAME_THING:
        return False
    is_a_past_tense = word.endswith("ed") or BASE_OF_PAST.get(word, word) != word
    if not _IS_SPELT_OUT.fullmatch(word) or is_a_past_tense or word in _ADVERBS or word.endswith("ly"):
        return False
    return not any(_are_forms_of_one(word, own) for own in re.findall(r"\w+", task.casefold()))


def _are_forms_of_one(first: str, second: str) -> bool:
    shorter, longer = sorted((first, second), key=len)
    is_its_root = len(shorter) >= _SHORTEST_ROOT and longer.startswith((shorter, stem(shorter)))
    return stem(first) == stem(second) or (is_its_root and shorter not in DETERMINERS)


def _is_another_meal(parsed: Parsed, index: int, task: str) -> bool:
    word = parsed.tokens.word(index)
    return word in _MEALS and word not in task.casefold()


def _opens_a_noun_phrase(parsed: Parsed, index: int) -> bool:
    word, before = parsed.tokens.word(index), parsed.tokens.word(index - 1)
    if before in DETERMINERS or before == "'s":
        return True
    may_be_a_verb = word in VERBS or word.endswith("ing") or before in _BEFORE_A_VERB
    return not may_be_a_verb and index - 1 not in parsed.loose


def _is_a_noun(parsed: Parsed, name: Name, index: int) -> bool:
    """Whether the word after a name is one, unlike those of "the sweep comes at 5" and "Brightwell dead"."""
    clause = parsed.clause_of(name)
    lead = clause.before(name.words.start)
    is_an_object = bool(lead.acts) or lead.says("no")
    is_before_a_verb = any(cue.words.start == index + 1 for cue in parsed.acts)
    if is_an_object or is_before_a_verb or parsed.tokens.word(index + 1) in _AFTER_A_SUBJECT:
        return True
    if parsed.word_after(name) == "'s":
        return not parsed.tokens.word(index).endswith("ing")  # "the vet's running late"
    return not _agrees_as_a_verb(parsed, index) and (
        bool(clause.times) or parsed.word_before(name) in DETERMINERS
    )


def _agrees_as_a_verb(parsed: Parsed, index: int) -> bool:
    """As the last word does in "the sweep comes" and "the images sync", and not in "the car wash"."""
    word = parsed.tokens.word(index)
    if word.endswith("s"):
        return not _VERBS.isdisjoint((word[:-1], word[:-2]))
    return word in _VERBS and parsed.tokens.word(index - 1).endswith("s")
