"""Whether a clause tells something, as "ours broke" does, and whether it tells of the past."""

from collections.abc import Sequence

from nlp.words.verb_forms import BASE_OF_PAST, BASES
from nlp.words.vocabulary import DETERMINERS, SMALL_WORDS, TIME_STARTERS, TIME_WORDS, VERBS, word_set

_BEFORE_A_SUBJECT = word_set("and but so lol plus honestly apparently otherwise also")
_SUBJECTS = word_set("i we he she they nobody everyone someone ours mine")
# Each of these is a subject with its verb.
_CONTRACTIONS = word_set("""
    i'm i've i'll i'd we're we've we'll he's he'll he'd she's she'll she'd they're they've they'll they'd
    it's it'll that's there's
""")
COPULAS = word_set("is are am be it's its that's he's she's i'm we're they're")
_AUXILIARIES = word_set("is are has does will won't can't cannot isn't aren't doesn't should might")
# Few of these can be a plural noun, as "drinks" can.
_PRESENT = (
    (COPULAS - {"its", "am", "be"})
    | _AUXILIARIES
    | word_set("""
    have keep keeps gets goes comes takes needs wants says starts ends begins finishes opens closes shuts
    expires leaves arrives lands runs renews
""")
)
_SURELY_PAST = word_set("was were wasn't weren't had did didn't been")
_OPENS_NO_STATEMENT = (TIME_STARTERS - {"next"}) | word_set(
    "to about that which who what how why where whether with then"
)
_AFTER_A_VERB = SMALL_WORDS | TIME_WORDS | word_set("him her them us off down back here there wrong twice")
_LONGEST_SUBJECT = 4  # words


def is_subject(word: str) -> bool:
    return word in _SUBJECTS or word in _CONTRACTIONS


def is_statement(clause: Sequence[str]) -> bool:
    """Not so an order ("lock the door"), a thing ("baked beans") or a condition ("if it rains")."""
    words = list(clause)
    while words and words[0] in _BEFORE_A_SUBJECT:
        del words[0]
    if len(words) < 2:
        return False
    if is_subject(words[0]):
        return True
    if words[0] in _OPENS_NO_STATEMENT:
        return False
    if words[0] in VERBS or words[0] in BASES:
        return words[1] in _AUXILIARIES or words[1] in _SURELY_PAST  # "work is mad"
    for index, word in enumerate(words[: _LONGEST_SUBJECT + 1]):
        if word in _PRESENT or _is_a_past_verb(words, index):
            return True
        if index and (word in _SUBJECTS or word in _OPENS_NO_STATEMENT):
            return False  # "the shoes I bought"
    return False


def ends_in_the_past(words: Sequence[str]) -> bool:
    """Whether the last verb among some words is in the past, and with it any time words that follow."""
    for index in reversed(range(len(words))):
        word = words[index]
        if word in _PRESENT or word in _CONTRACTIONS or word in ("would", "got"):
            return False
        if _is_a_past_verb(words, index):
            return True
    return False


def _is_a_past_verb(words: Sequence[str], index: int) -> bool:
    """Not so in "the signed forms", "it is booked" and "smoked salmon"."""
    word = words[index]
    if word in _SURELY_PAST:
        return True
    has_the_form = word in BASE_OF_PAST or (len(word) > 3 and word.endswith("ed") and word[-3] != "e")
    if not has_the_form or word in BASES:
        return False
    before = words[index - 1] if index else ""
    if before in DETERMINERS or before in COPULAS or before in ("get", "gets", "being"):
        return False
    if before in _SUBJECTS or index + 1 == len(words):
        return True
    following = words[index + 1]
    return following in _AFTER_A_VERB or following[0].isdigit()
