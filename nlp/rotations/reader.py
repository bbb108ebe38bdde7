"""What a message asks of a rotation, if it can be read that way. The caller knows whether there is such a rotation."""

import re
from collections import defaultdict
from collections.abc import Sequence

from nlp.reading import Context
from nlp.rotations import covers, looks, orders, retractions, swaps
from nlp.rotations.names import ON_CALL
from nlp.rotations.said import ROTATIONS, TURNS, Said, take_apart
from nlp.rotations.wishes import ME, Cover, Deed, Look, Retraction, Swap, Wish
from nlp.talk import openings
from nlp.utterances.finding.vocabulary import ID
from nlp.words.patterns import Pattern
from nlp.words.vocabulary import VERBS, word_set

_LONGEST = 600
_SHORT = 15  # words
# Every wish has one of these, and most other messages are spared the rest by it.
_HINT = re.compile(
    r"@|\b(?:who|which of|next person|turn|shift|rot[ae]|roster|on.?cal|duty|order|swap|switch"
    r"|pager|trade|cover|override|un-?swap|join|leave|revers"
    r"|(?:am|do|will|was) i\b|i.{0,6} (?:take|do|pass|go|have|get|handle)|me (?:off|out|in|on|up|to|from)"
    r"|me (?:first|last|next)|(?:add|remove|drop|skip|make) me|my (?:next )?(?:week|slot))",
    re.I,
)
# Only such a message is searched for members' names.
_ABOUT_TURNS = re.compile(
    r"\b(?:sw[ao]p|switch|pass over|pager|trad(?:e|ing)|cover|sub(?:s|bing)?\b"
    r"|hand\w* (?:it )?o(?:ver|ff) to|back from|tak\w+ over"
    r"|(?:take \w+ off|remove \w+ from|add \w+ to) \w|(?:takes?|do) (?:it|this|that)\b|\w+['’]s (?:next )?week\b"
    r"|^skip\b|^(?:put|move) \w+ (?:before|after|first|last)"
    r"|(?:fill|stand)\w* in|turn|shift|rot[ae]|roster|on.?cal|who\S* (?:is |comes |goes )?(?:after|before))",
    re.I,
)
_ASKS_TO_BE_TOLD = re.compile(r"\b(?:tell me|let me know),? (?=who|when)", re.I)
_REFUSING = Pattern(
    "<can not | never | no need | (thanks | thank you | cheers | grateful) {@@ | , | so | much | again | a lot} for"
)
_ONLY_OF_TURNS = Pattern("(my | 's) [next] [SMALL] (turn | turns) | i (next | up) | the order")
_ENQUIRY = Pattern(
    "what !(if | about) | when | where | why | how !about | (do | did | does | is | was | have) (i | you)"
    " | (do | did | does | is | was) @@ | have @@ !(cover | take | do | handle | fill | stand | step | swap | switch)"
)
# "Covering for @sam" and "swapped with @sam" tell what is so, and ask for nothing.
_REPORTING = word_set(
    "i @@ covering covered swapping swapped switching switched trading traded taking took doing"
)
_ASKS_FOR_COVER = Pattern("who (can | could | wants to) (cover | take)")
_HANDING_ON = Pattern(
    "{ok | please | ,} ((can | could | let) @@ | @@ (will | can)) (take | cover | do | handle)"
    " (it | (this | that) [one | 1]) [over] [for me] [instead] {please | . | ?}"
)
_CANNOT_DO = Pattern("i (can | will) not [is able to] (do | make | take)")
_VOLUNTEERING = Pattern(
    "{ok | yes | sure | ,} (i (will | can) | let me) (take | cover | grab) [it | this [one] | that [one]] [over] [.]"
)
_SAYS_NO_NAME = word_set("""
    a about actually after again ahead all already also am an and any anybody anyone anymore are around as at away
    back before behind being between both bottom but by can could currently did do does doing down due during each
    end everyone finally first followed for from front get gets getting give go goes going good got had has have he
    hello her here hey hi him his how i if in instead into is it just know last let lets like list look looks me
    member members mine moment my myself need needs new next no now of off ok on once one only onto or our out over
    part people permanently person place places please position positions responsible right s schedule scheduled
    see she should show so somebody someone sorry spots still supposed take takes taking tell thanks that the their
    them then there they this through time to too top until up upcoming us want wants was we week well what when which
    while who whole_week whom whos whose will with would yes you always forward second beginning start coming
    parental annual longer starting sick ill ooo unavailable vacation holiday leave pto
    long agreed offered kindly company team line reminder rest calendar current charge order change set make
    update edit use put move turn covering working handling
    hand handover round carry carries carrying hold holds holding able
""")
_NO_NAMES = _SAYS_NO_NAME | VERBS | word_set("april may june august jan jun mon sat sun day")


def wish_in(text: str, context: Context) -> Wish | None:
    text = _ASKS_TO_BE_TOLD.sub("", text)
    if len(text) > _LONGEST or not _HINT.search(text) or openings.has_lead_in(text):
        return None
    said = take_apart(text, context)
    if "reminder" in said.words and not ROTATIONS.intersection(said.words) and not looks.asks_who(said):
        return None
    worded = _deed_in(said)
    found = worded or looks.terse_look_in(said)
    if found is None or any(time.repeats for time in said.times if isinstance(found[0], Look)):
        return None
    deed, cue = found
    clause = said.clause_of(cue)
    refusal = said.find(_REFUSING)
    if isinstance(deed, Retraction):
        clause, refusal = range(cue.stop, clause.stop), None  # the words before it give the reason
    if refusal and refusal.start in clause and refusal.start < cue.start:
        return None
    if said.tokens.word(cue.stop) == "it" and not covers.is_telling(said) and (why := said.find(_CANNOT_DO)):
        # "I can't do triage, can @kim take it?" has the name in its reason.
        clause = range(min(why.stop, clause.start), clause.stop)
    channels = [said.tokens.source(at, at + 1) for at, word in enumerate(said.words) if word == "#"]
    return Wish(
        deed=deed,
        name=_name(said, clause, cue),
        channel=channels[0] if channels else "",
        speaks_of_turns=any(_speaks_of_turns(said, index) for index in range(len(said.words))),
        is_telling=_is_telling(said, deed),
        opens_with_its_verb=cue.start == (1 if said.words[0] == "please" else 0)
        and said.words[0] not in _REPORTING,
        is_alone=len(said.words) <= _SHORT and not any(map(str.isalpha, said.words[: clause.start])),
        is_terse=worded is None,
    )


def may_name_members(text: str) -> bool:
    return len(text) <= _LONGEST and bool(_ABOUT_TURNS.search(text)) and not openings.has_lead_in(text)


def with_mentions(text: str, people: Sequence[tuple[str, str]]) -> str:
    """`people` has each one's name and mention. A name that two share, or that is also a word, stays as it is."""
    known: defaultdict[str, set[str]] = defaultdict(set)
    for name, mention in people:
        for form in (name.lower(), *name.lower().split()[:1]):
            if form and form not in _NO_NAMES:
                known[form].add(mention)
    for form in sorted(known, key=len, reverse=True):
        if len(known[form]) == 1 and form in text.lower():
            text = re.sub(rf"(?<![\w#@-])@?{re.escape(form)}(?![\w-])", min(known[form]), text, flags=re.I)
    return text


def volunteers(text: str, context: Context) -> bool:
    """Whether all that it says is "I'll take it"."""
    if len(text) > _LONGEST:
        return False
    said = take_apart(text, context)
    return _VOLUNTEERING.skip(said.tokens, 0) == len(said.words) > 0


def stand_in_named(text: str, context: Context) -> str | None:
    """The mention, if all that it says is "can @sam take this one?"."""
    if len(text) > _LONGEST or "@" not in text:
        return None
    said = take_apart(text, context)
    return said.parties[0].who if _HANDING_ON.skip(said.tokens, 0) == len(said.words) > 0 else None


def follow_up_in(text: str, context: Context) -> Look | None:
    """For a message straight after an answer about turns."""
    return looks.follow_up_in(take_apart(text, context)) if len(text) <= _LONGEST else None


def _is_telling(said: Said, deed: Deed) -> bool:
    if isinstance(deed, Look):
        return looks.asks_who(said) or said.has(_ONLY_OF_TURNS)
    if isinstance(deed, Retraction):
        return True
    names_another = any(party.who != ME for party in said.parties)
    if isinstance(deed, Swap):
        return names_another or said.has(_ONLY_OF_TURNS)
    if isinstance(deed, Cover):
        return covers.is_telling(said) or said.has(_ONLY_OF_TURNS) or (deed.is_pass and names_another)
    return (names_another and not ROTATIONS.isdisjoint(said.words)) or (
        "order" in said.words and bool(deed.order or deed.reverse or deed.move)
    )


def _deed_in(said: Said) -> tuple[Deed, range] | None:
    look = None if said.has(_ASKS_FOR_COVER) else looks.look_in(said)
    if _ENQUIRY.is_at(said.tokens, 0):
        return look
    readers = (retractions.retraction_in, swaps.swap_in, covers.cover_in, orders.reorder_in)
    return look or next(filter(None, (read(said) for read in readers)), None)


def _speaks_of_turns(said: Said, index: int) -> bool:
    """ "Turn" and "shift" are also verbs."""
    word = said.words[index]
    if word in ("turn", "shift"):
        return index > 0 and said.words[index - 1] not in ("please", "you", "to", "and", ",", ".")
    return word in TURNS or word in ROTATIONS or word == ON_CALL


def _name(said: Said, clause: range, cue: range) -> tuple[str, ...]:
    timed = {index for time in said.times for index in time.words}
    verbs = {cue.start, *(words.start for pattern in orders.VERBS if (words := said.find(pattern)))}
    left = []
    for index, word in enumerate(said.words):
        is_free = index in clause and index not in timed and index not in verbs
        if word == ON_CALL or ID.fullmatch(word) or (is_free and _may_name(said, index, cue)):
            left.append(said.tokens.source(index, index + 1).strip("\"“”'") if word == '"' else word)
    return tuple(dict.fromkeys(left))


def _may_name(said: Said, index: int, cue: range) -> bool:
    word = said.words[index]
    is_part_of_the_verb = index in cue and said.words[index - 1] in ("@@", "i", "not", "will", "to")
    is_known = word in _SAYS_NO_NAME or word in TURNS or word in ROTATIONS or word == "not"
    return (word[0].isalpha() or word == '"') and not (is_known or is_part_of_the_verb)
