"""Changing who is in a rotation, and in which order."""

from collections.abc import Sequence
from dataclasses import replace

from nlp.rotations.said import Party, Said, distinct
from nlp.rotations.wishes import LAST, ME, Reorder
from nlp.words.patterns import Pattern

_ROTATION = "(rotation | rota | roster | oncall)"
_ADDING = Pattern(
    "add | adds | adding | is added | include | join | joins | joining | joined | rejoin | insert"
    " | append | onboard | enrol | enroll"
    " | (sign | count | bring | slot | throw | loop) [@@ | me] (up | in | into | back)"
    " | (put | get | have) (@@ | me) {, | and | @@} (back (in | on | into) | in !front | on | into | onto)"
    f" | (is | should is) [now | also] (in | on | part of) the [WORD] {_ROTATION} | plus"
)
_ONE_MORE = Pattern(
    "((and | also) [also] (@@ | me) {, | and | @@} [too | as well] | (@@ | me) (too | as well)) {. | ! | please}"
)
_REMOVING = Pattern(
    "remove | removes | is (removed | taken (off | out)) | removing | drop | drops | dropping | delete"
    " | exclude | kick | unassign | without | minus"
    " | (take | get | pull | leave | count | opt) [@@ | me] {, | and | @@} (off | out) | (take | pull) (@@ | me) &from"
    " | leave | leaves | leaving | left | quit | quits | no longer | is (out of | off) the"
    f" | (want | wants) (out | off) | (do | does | should | will | must | is) not [want to]"
    f" ([is] (in | on | part of) | do | doing) [the] [WORD] {_ROTATION}"
)
# With nobody else named, "leave it" and "take that off my list" are about no rotation.
_ONESELF = Pattern(
    "(add | include | remove | drop | exclude | take | put | get | count | sign | leave | bring) me"
    " | (join | joining | rejoin | leave | leaving | quit | (opt | want | sign) (in | out | off | up) [of | for | to]"
    f" | not [want to] (is (in | on) | do)) [the] [WORD] {_ROTATION} !(as | alone | how | like | for | until)"
)
_REPLACING = Pattern(
    "replace | replaces | replacing | instead of | in place of | (swap | switch) [@@ | me] (in | out)"
)
_BEFORE_THE_OLD = Pattern(
    "replace | replaces | replacing | instead of | in place of | (swap | switch) out | in for"
)
_GOING_OUT = Pattern("(@@ | me) out")
_ORDER = Pattern("order | reorder | re-order | rearrange | sequence | sort | arrange | goes | go | then")
_NEW_MEMBERS = Pattern(f"change | set | make | update | edit | is | use | {_ROTATION} | in turn")
_ALL_OF_THEM = Pattern("in turn | only")
_REVERSING = Pattern("reverse | backwards | other way (round | around) | flip the order")
_THE_ORDER = Pattern(f"order | {_ROTATION}")
_MOVING = Pattern(
    "move | put | make | place | bump | push | send | let | (start | begin | continue | restart) [WORD] [WORD] [WORD]"
    " (with | from) | (goes | go | is | comes | should)"
)
_MOVING_ONESELF = Pattern(
    "(move | put | make | bump | let) me | i [will | want to | can] go (first | next | last)"
)
_POSITIONS = {
    1: Pattern("first | 1th | next | front | top | beginning | start | begin | continue | restart"),
    2: Pattern("second | 2th"),
    3: Pattern("3th"),
    4: Pattern("4th"),
    5: Pattern("5th"),
    LAST: Pattern("last | end | bottom | the back"),
}
_AFTER = Pattern("after | behind | between")
_BEFORE = Pattern("before | ahead of | in front of")
# One message may have several of these.
VERBS = (_ADDING, _REMOVING, _REPLACING)
_LISTING = (",", "and", "then", "to", "/", "-", "first", "finally", "followed", "by")


def reorder_in(said: Said) -> tuple[Reorder, range] | None:
    found = _replaced(said) or _added_or_removed(said) or _reversed(said) or _listed(said) or _moved(said)
    if found is None:
        return None
    reorder, cue = found
    dated = [time for time in said.times if time.words.start in said.clause_of(cue) and time.has_day]
    is_from_now = all(time.is_today for time in dated)
    return reorder if is_from_now else replace(reorder, when=said.when(dated)), cue


def _replaced(said: Said) -> tuple[Reorder, range] | None:
    cue = said.find(_REPLACING)
    if cue is None:
        return None
    parties = _meant(said, said.clause_of(cue))
    old = [
        one
        for one in parties
        if said.follows(_BEFORE_THE_OLD, one) or _GOING_OUT.is_at(said.tokens, one.index)
    ]
    new = [one for one in parties if one not in old]
    if len(old) != 1 or len(distinct(new)) != 1:
        return None
    return Reorder(add=distinct(new), remove=distinct(old), after=old[0].who), cue


def _added_or_removed(said: Said) -> tuple[Reorder, range] | None:
    if _ONE_MORE.skip(said.tokens, 0) == len(said.words):
        return Reorder(add=distinct(said.parties)), range(len(said.words))
    adding, removing = said.find(_ADDING), said.find(_REMOVING)
    cues = sorted(filter(None, (adding, removing)), key=lambda cue: cue.start)
    if not cues:
        return None
    clause = range(said.clause_of(cues[0]).start, said.clause_of(cues[-1]).stop)
    placed, parties = _with_place(said, _meant(said, clause) or list(said.parties))
    if not any(party.who != ME for party in parties) and not said.has(_ONESELF):
        return None
    by_cue: dict[range, list[Party]] = {cue: [] for cue in cues}
    for party in parties:
        by_cue[_cue_of(party, cues, said)].append(party)
    people = {cue: distinct(theirs) if parties else (ME,) for cue, theirs in by_cue.items()}
    added, removed = people[adding] if adding else (), people[removing] if removing else ()
    return replace(placed if added else Reorder(), add=added, remove=removed), cues[0]


def _cue_of(party: Party, cues: Sequence[range], said: Said) -> range:
    """In "add @a and drop @b" each follows their verb, and in "@a joins and @b leaves" each comes before it."""
    if said.tokens.word(cues[0].start - 1) == "@@" or said.tokens.word(cues[0].start - 2) == "@@":
        return next((cue for cue in cues if cue.stop > party.index), cues[-1])
    return next((cue for cue in reversed(cues) if cue.start <= party.index), cues[0])


def _reversed(said: Said) -> tuple[Reorder, range] | None:
    cue = said.find(_REVERSING)
    return (Reorder(reverse=True), cue) if cue and said.has(_THE_ORDER) else None


def _listed(said: Said) -> tuple[Reorder, range] | None:
    ordering = said.find(_ORDER)
    cue = ordering or said.find(_NEW_MEMBERS)
    parties = _meant(said, range(len(said.words)))
    if cue is None or len(distinct(parties)) < 2:
        return None
    between = said.words[parties[0].index : parties[-1].index]
    if not all(word in (*_LISTING, "@@", "me", "i", "myself", ".") or word.isdecimal() for word in between):
        return None
    if ordering is None and cue.start > parties[0].index and not said.has(_ALL_OF_THEM):
        return None  # "@a and @b are on call together" takes nobody off
    return Reorder(order=distinct(parties), only=ordering is None), cue


def _moved(said: Said) -> tuple[Reorder, range] | None:
    cue = said.find(_MOVING) or said.find(_POSITIONS[1]) or said.find(_POSITIONS[LAST])
    if cue is None:
        return None
    placed, parties = _with_place(said, _meant(said, said.clause_of(cue)))
    if placed == Reorder() or len(distinct(parties)) != 1:
        return None
    if parties[0].who == ME and not said.has(_MOVING_ONESELF):
        return None
    return replace(placed, move=distinct(parties)), cue


def _with_place(said: Said, parties: list[Party]) -> tuple[Reorder, list[Party]]:
    """Where somebody is to go, and the people who are not only named to say that."""
    for number, party in enumerate(parties):
        if said.follows(_AFTER, party):
            stop = number + 2 if said.tokens.word(party.index - 1) == "between" else number + 1
            return Reorder(after=party.who), parties[:number] + parties[stop:]
        if said.follows(_BEFORE, party):
            return Reorder(before=party.who), parties[:number] + parties[number + 1 :]
    timed = {index for time in said.times for index in time.words}
    for position, pattern in reversed(_POSITIONS.items()):
        if (words := said.find(pattern)) and words.start not in timed:
            return Reorder(position=position), parties
    return Reorder(), parties


def _meant(said: Said, clause: range) -> list[Party]:
    """Less the speaker of "I'd like to add @sam", and the owner of "my rotation"."""
    parties = [party for party in said.parties_in(clause) if not (party.is_owner and party.who == ME)]
    is_listed = len(parties) > 1 and said.tokens.word(parties[0].index + 1) in _LISTING
    if len(parties) > 1 and said.words[parties[0].index] == "i" and not is_listed:
        return parties[1:]
    return parties
