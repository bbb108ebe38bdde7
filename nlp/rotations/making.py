"""A request for a new rotation that does not open with "remind": its people, its place, its time words and its task."""

import re
from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from nlp.pieces.find import find_chains
from nlp.pieces.piece import WEAK
from nlp.reading import Unclear
from nlp.words.patterns import Pattern
from nlp.words.tokenizer import tokenize
from nlp.words.tokens import Tokens
from nlp.words.vocabulary import word_set

_HINT = re.compile(
    r"rot[ae]|roster|turns?\b|robin|alternat|cycl|on.?call|\bnext\b|\bone\b|\b1\b|different", re.I
)
_SOMEONE = "(@@ | me | myself | i)"
_PEOPLE = Pattern(f"{_SOMEONE} {{{{, | and | & | / | + | - | > | → | then | or | plus}} {_SOMEONE}}}")
_NOUN = "(rotation | rota | roster | round robin | round-robin | rotating (schedule | reminder))"
_THE_NOUN = Pattern(f"{_NOUN} [schedule] | (on-call | oncall | on call) schedule")
_MAKING = Pattern(
    "{hey | hi | ok | okay | so | , | please | (can | could | would) (you | we) | let's | lets"
    " | (i | we) (want | need | would like) [you] [to] | (i'd | we'd) like [you] [to]}"
    " [set up | setup | set | create | make | start | schedule | add | run | begin | build | organize | organise"
    " | have | put | get | do] [me &(a | an) | us] [a | an] [new]"
)
_CHANGING = Pattern(
    "change | edit | update | swap | switch | remove | drop | take !turns | move | reorder | replace | delete | pause"
    " | skip | cancel | show | who | when | is | are | it | the &(rotation | rota | order) | and | for &@@"
)
_ADDING = Pattern("(add | put) (@@ | me)")
_REMINDING = Pattern("remind | ping | nudge | tell | notify | ask")
_TAKING_TURNS = Pattern(
    "[to | will | should | each | all] (take | takes | taking) (turns | it in turns | it in turn) [at | with | on | in]"
    " | in (turn | turns | rotation) | by turns | on [a] (rotation | rota | rotating basis) | alternately"
    " | [in | as] [a] (round robin | round-robin) [style | fashion] | 1 (at a time | after (the other | another))"
    " | a different (1 | person) [each time] | 1 [person] each time"
)
_ROTATING = Pattern(
    "[that | which | and | will | should | to] (rotate | rotates | rotating | rotated | alternate | alternates"
    " | alternating | cycle | cycles | cycling)"
)
_PICKING = Pattern(
    "[pick | choose | assign | select] (the next [1 | person] | 1 [person]) (of | from | among)"
)
_AMONG = word_set("between among amongst through across")
_BEFORE_PEOPLE = Pattern(
    "[with | and] [the] [following] (members | people | order | participants) [is | are | :] | in this order [:]"
    " | between | among | amongst | through | across | with | for | of | from | using | including | by | to | over"
)
_PLACE = Pattern(
    "[[and] (post | announce | posted | posting | announced) [it]] (in | on | to | for) [the] # [channel] | #"
)
_HERE = Pattern("[[and] (post | announce) [it]] (here | in this channel)")
_STARTING_WITH = Pattern(f"(starting | beginning | start | begin) with {_SOMEONE} | @@ (goes | is) first")
_BEFORE_A_TIME = Pattern(
    "[that | which | and | with] [a] (changes | change | changing | switches | switch | switching | swap | swaps"
    " | swapping | handover | handoff | hand-off | (hand | hands | handing) (over | off) | runs | repeats | repeating)"
    " | 1 [person] [each | &(per | a | each | every)]"
)
_AT_AN_EDGE = word_set(", . : - ; ! ? ( ) to for of on and with as called named please thanks that in at")
_ARTICLES = word_set("a an new")
_DETERMINERS = word_set("the our a an their")
# Of a rotation whose task has no words of its own.
_NO_TASK = "your turn"


class NewRotation(NamedTuple):
    targets: tuple[str, ...]  # its people in their order, and then its channel if it names one
    request: str  # the rest of it, in words that the grammar reads
    is_sure: bool  # it names a time or is said to be new, unlike "rotation: @a, @b", which may be a new order


def new_rotation_in(text: str) -> NewRotation | None:
    if "@" not in text or not _HINT.search(text):
        return None
    tokens = tokenize(text)
    starting = _first(tokens, _STARTING_WITH)
    runs = [run for run in _all(tokens, _PEOPLE) if run.start not in starting and "@@" in _words(tokens, run)]
    people = max(runs, key=len, default=range(0))
    opening = range(_MAKING.skip(tokens, 0))
    is_a_change = _CHANGING.is_at(tokens, opening.stop) or _ADDING.is_at(tokens, max(0, opening.stop - 1))
    marks = _marks(tokens, people, opening) if people and not is_a_change else []
    if not marks:
        return None
    place = next((one for one in _all(tokens, _PLACE)), range(0))
    before_people = next((one for one in _all(tokens, _BEFORE_PEOPLE) if one.stop == people.start), range(0))
    used = {*opening, *people, *starting, *place, *before_people, *_first(tokens, _HERE)}
    used.update(index for mark in marks for index in mark)
    times = _times(tokens, used)
    used.update(index for time in times for index in time)
    starts = {time.start for time in times}
    used.update(index for one in _all(tokens, _BEFORE_A_TIME) if one.stop in starts for index in one)
    lead_in = "ask me" if any(tokens.words[mark.start] == "ask" for mark in marks if mark) else "remind me"
    time_words = " ".join(tokens.source(time.start, time.stop) for time in times)
    task = (_task(tokens, used) or _NO_TASK).replace('"', "'")
    channels = [tokens.source(index, index + 1) for index in place if tokens.words[index] == "#"]
    return NewRotation(
        targets=(*_in_order(_named(tokens, people), _named(tokens, starting)), *channels),
        request=f'{lead_in} {time_words} "{task}"',
        is_sure=bool(times) or not _ARTICLES.isdisjoint(_words(tokens, opening)),
    )


def _marks(tokens: Tokens, people: range, opening: range) -> list[range]:
    """The words that make it a rotation, with any lead-in. None if it is no rotation."""
    is_several = len(_named(tokens, people)) > 1
    turns, noun = list(_all(tokens, _TAKING_TURNS)), _first(tokens, _THE_NOUN)
    picking = [one for one in _all(tokens, _PICKING) if one.stop == people.start]
    rotating = [one for one in _all(tokens, _ROTATING) if _rotates_people(tokens, one, people)]
    reminding = [one for one in _all(tokens, _REMINDING) if one.start < people.start]
    if reminding:
        # "Remind @a and @b about the key rotation" is for both at once.
        is_for_them = reminding[0].stop in (people.start, *(one.start for one in picking))
        marks = [*turns, *picking, *rotating]
        return [reminding[0], *marks] if is_several and is_for_them and marks else []
    before_noun = _words(tokens, range(noun.start))
    is_new = bool(noun) and "the" not in before_noun and "@@" not in before_noun
    is_said_to_be_new = is_new and not _ARTICLES.isdisjoint(_words(tokens, opening))
    if is_said_to_be_new or (is_several and (is_new or turns or picking or rotating)):
        is_on_call = tokens.word(noun.start).startswith("on")
        nouns = range(noun.stop - 1, noun.stop) if noun and is_on_call else noun
        return [nouns, *turns, *picking, *_all(tokens, _ROTATING)] if noun else [*turns, *picking, *rotating]
    return []


def _rotates_people(tokens: Tokens, verb: range, people: range) -> bool:
    """Unlike the verb of "@a and @b rotate the keys"."""
    if verb.start < people.start:
        return verb.stop == people.start or tokens.word(people.start - 1) in _AMONG
    return tokens.word(verb.stop) in (
        "",
        ".",
        ",",
        "on",
        "for",
        "as",
        "every",
        "each",
        "weekly",
        "daily",
        "monthly",
    )


def _times(tokens: Tokens, used: set[int]) -> list[range]:
    """Less those that describe something in the task, as in "write the weekly report"."""
    shown = ["," if index in used else word for index, word in enumerate(tokens.words)]
    try:
        chains = find_chains(tokens.with_words(shown, tokens.spans))
    except Unclear:
        return []
    times = []
    for chain in chains:
        start, end = chain[0].start, chain[-1].end
        describes = start > 0 and shown[start - 1] in _DETERMINERS and shown[end : end + 1] not in ([], [","])
        if not describes and any(piece.strength is not WEAK for piece in chain):
            times.append(range(start, end))
    return times


def _task(tokens: Tokens, used: set[int]) -> str:
    parts = []
    for is_used, group in groupby(range(len(tokens.words)), key=used.__contains__):
        indexes = [] if is_used else list(group)
        while indexes and tokens.words[indexes[0]] in _AT_AN_EDGE and not _is_on_call(tokens, indexes[0]):
            indexes.pop(0)
        while indexes and tokens.words[indexes[-1]] in _AT_AN_EDGE | _DETERMINERS:
            indexes.pop()
        if indexes:
            parts.append(tokens.source(indexes[0], indexes[-1] + 1))
    return " ".join(parts).strip('"“”')


def _is_on_call(tokens: Tokens, index: int) -> bool:
    return tokens.words[index] == "on" and tokens.word(index + 1) in ("call", "duty")


def _in_order(people: list[str], first: list[str]) -> list[str]:
    if not first or first[0] not in people:
        return [*first, *people]
    start = people.index(first[0])
    return people[start:] + people[:start]


def _named(tokens: Tokens, words: range) -> list[str]:
    return [
        tokens.source(index, index + 1) if tokens.words[index] == "@@" else "me"
        for index in words
        if tokens.words[index] in ("@@", "me", "myself", "i")
    ]


def _all(tokens: Tokens, pattern: Pattern) -> Iterable[range]:
    start = 0
    while start < len(tokens.words):
        end = pattern.skip(tokens, start)
        if end > start:
            yield range(start, end)
        start = max(end, start + 1)


def _first(tokens: Tokens, pattern: Pattern) -> range:
    return next(iter(_all(tokens, pattern)), range(0))


def _words(tokens: Tokens, words: range) -> list[str]:
    return tokens.words[words.start : words.stop]
