"""Conditions that no clock can tell, such as "unless it has rained". They stay in the text, and the card says so."""

from itertools import pairwise

from nlp.asides.remarks import PAUSES
from nlp.asides.statements import ends_in_the_past, is_subject
from nlp.words.patterns import Pattern
from nlp.words.quotes import quotation
from nlp.words.tokens import Tokens
from nlp.words.vocabulary import CONDITIONS, word_set

_SUBJECT = "(I | i'm | i've | we're | it | it's | its | he | he's | she | she's | they | they're | there's | the | my)"
_SEASON = "(summer | winter | spring | autumn | term | semester | season | holidays | half-term | half term)"
# These can only be conditions.
_PLAIN = Pattern(
    "[but] (only (if | when | while | during) | unless | except (if | when | while | during) | (as | so) long as"
    f" | (provided | providing | assuming) &({_SUBJECT} | that) | weather permitting | depending on)"
)
_AFTER_A_PAUSE = Pattern("assuming | provided | providing")
# These may as well open what is to be asked or told.
_IF = Pattern("[but] <even <as <what if !(you | possible | not | so | (it's | that's) (no | ok | okay))")
_WHEN = Pattern(f"<even (when | whenever | once) &{_SUBJECT} | as soon as !possible")
_BEFORE_A_QUESTION = word_set(
    "check see know confirm decide wonder verify remember note explain say about of"
)
_FINDING_OUT = Pattern("(find | work | figure) out")
_BEFORE_WHO_IS_ASKED = word_set("ask tell with")
# These limit a repeat. For a single time they are about the task: "stir it until it thickens".
_OF_A_REPEAT = Pattern(
    "<the until | <a while | during | for the (rest | duration) of | [but] (only | not) (on | in) | term time"
    f" | (in | over | through) [the] [!(during | in) WORD [WORD]] {_SEASON} | this {_SEASON}"
    " | on [the] [WORD [WORD]] week | (not | except) WORD (day | week)"
)
_FIRST_KEYS = _PLAIN.first_keys.union(*(one.first_keys for one in (_IF, _WHEN, _OF_A_REPEAT)))
# These limit a time, where "when" may take its place.
BESIDE_A_TIME = Pattern("[only] if | unless | while | except (if | when) | as long as | provided")
SEASON = Pattern(f"(in | over | through | throughout | for) [the] {_SEASON} | this {_SEASON}")


def note_on(condition: str) -> str:
    return f"it comes either way, as I can't tell {quotation(condition)} by the clock"


def is_leading_condition(words: list[str]) -> bool:
    """Whether the words before a request are one, and not a reason.

    "As I am forgetful", "when we spoke she was ill" and "if I don't I am fined" are reasons.
    """
    if not words or words[0] not in CONDITIONS or words[-1] == "so":
        return False
    if words[0] == "as":
        return words[1:2] in (["soon"], ["long"], ["of"])
    if "you" in words or words[1:2] == ["again"]:
        return False  # "while I have you", "once again"
    is_a_whole_sentence = sum(map(is_subject, words)) > 1 and "and" not in words
    is_a_story = words[0] == "when" and ends_in_the_past(words) and "i've" not in words
    return not (is_a_whole_sentence or is_a_story)


def condition_in(
    tokens: Tokens, task: list[int], *, repeats: bool, is_an_order: bool, hour_at: int
) -> range | None:
    """The first among a task's words, which are given without its time words and remarks.

    `hour_at` is the index of the schedule's hour. In "when I finish work at 5", that says when it is.
    """
    if _FIRST_KEYS.isdisjoint(tokens.keys[index] for index in task):
        return None
    may_be_a_question = not is_an_order
    for before, index in pairwise(task):
        previous = tokens.words[before]
        may_be_a_question = may_be_a_question or previous in _BEFORE_WHO_IS_ASKED
        follows_a_pause = tokens.word(index - 1) in PAUSES
        is_asked = (
            may_be_a_question
            or previous in _BEFORE_A_QUESTION
            or _FINDING_OUT.is_at(tokens, max(0, before - 1))
        )
        is_free = not is_asked or (follows_a_pause and is_an_order)
        opens = (
            _PLAIN.is_at(tokens, index)
            or (follows_a_pause and _AFTER_A_PAUSE.is_at(tokens, index))
            or (is_free and _IF.is_at(tokens, index))
            or (is_free and hour_at < index and _WHEN.is_at(tokens, index))
            or (is_an_order and repeats and _OF_A_REPEAT.is_at(tokens, index))
        )
        if opens:
            return _to_end_of_clause(tokens, index, task)
    return None


def _to_end_of_clause(tokens: Tokens, start: int, task: list[int]) -> range:
    stop = start + 1
    while stop in task and tokens.words[stop] not in PAUSES:
        stop += 1
    return range(start + 1 if tokens.words[start] == "but" else start, stop)
