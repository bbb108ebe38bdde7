"""The words around a request that say who it is for and what kind it is."""

from dataclasses import dataclass

from .patterns import Pattern
from .reading import Kind
from .tokens import Tokens
from .vocabulary import SMALL_WORDS, TIME_WORDS, VERBS, words

_GROUP = "(channel | team | group | thread | room | chat | conversation)"
_ONE = f"me | myself | us [all] | here | (everyone | everybody | all) [here] | (this | the | my | our) [whole] {_GROUP} | team | channel | [the] # [channel] | @@"
_WHO = f"({_ONE}) {{[, and | and | ,] (@@ | #) | (, and | and | ,) (me | myself) | and ({_ONE})}}"
_NOTE = "(reminder | alarm | timer | alert | nudge | ping | notification | heads-up | heads up)"
_MAKE = "(set [up] | create | add | make | schedule | put [in] | leave | send | give | shoot | drop | post | need | want | i (need | want) | i'd like | i would like | i (get | have))"
_A_NOTE = f"[a | an] [new | quick | little | friendly | gentle | recurring | repeating] {_NOTE}"
_I = "(i | we)"


@dataclass(frozen=True)
class Lead:
    pattern: Pattern
    kind: Kind = "reminder"
    anywhere: bool = False  # it may follow other words: "I'm off now, remind me at 5"
    needs_joiner: bool = False  # "tell me to stretch" is a reminder, "tell me the weather" is work


LEADS = [
    Lead(Pattern(f"[keep] (remind | reminding) [who=({_WHO})]"), anywhere=True),
    Lead(Pattern(f"{_MAKE} [who=({_WHO})] {_A_NOTE} [(for | to) whom=({_WHO})]"), anywhere=True),
    Lead(
        Pattern(
            f"{_MAKE} [a | an] &(daily | weekly | monthly | hourly | yearly | weekday | SURE_TIME | LENGTH)"
        ),
        needs_joiner=True,
    ),
    Lead(Pattern(f"(don't | do not | never) let who=({_WHO}) forget"), anywhere=True),
    Lead(Pattern(f"[a | new | quick | friendly | gentle] reminder [for | to &(# | @@)] [who=({_WHO})]")),
    Lead(
        Pattern(
            f"(ping | nudge | poke | bug | nag | buzz | prod | prompt | pester | rem | hit) who=({_WHO}) [up]"
        ),
        anywhere=True,
    ),
    Lead(
        Pattern(
            f"(tell | message | msg | dm | text | slack | notify | alert | warn | ask | get | have) who=({_WHO})"
        ),
        needs_joiner=True,
    ),
    Lead(Pattern(f"(send | shoot | drop) who=({_WHO}) a (message | dm | note | msg)"), needs_joiner=True),
    Lead(Pattern(f"let who=({_WHO}) know"), needs_joiner=True),
    Lead(Pattern(f"(ask | quiz | check in with | check with) who=({_WHO})"), "question"),
    Lead(Pattern(f"(notify | alert) who=({_WHO}) !(if | when | whenever | with)")),
    Lead(
        Pattern(
            f"[{_I} (need | have | got) to | {_I} (must | should | gotta) | help me] (remember | (don't | do not | not | mustn't | can't) forget)"
        )
    ),
    Lead(
        Pattern(
            f"{_I} (need | want | would like) to be reminded | i'd like to be reminded | note to self | todo | to-do | timer | alarm | jog my memory"
        )
    ),
    Lead(
        Pattern(
            f"make sure [that] {_I} [remember | (don't | do not) forget] | [{_I}] (need | have) to | i've got to | [{_I}] gotta | {_I} (must | should)"
        )
    ),
]
OPENING = Pattern(
    f"{_I} (want | need | would like) you to | i'd like you to | (be | make) sure to | remember to &remind | you mind | mind | good PART | is it possible to | if you (can | could)"
)
JOINER = Pattern(
    f"[that] {_I} (need | have | want | got) to | [that] {_I} (should | must | gotta) | so [that] {_I} (can | remember to | don't forget to)"
    " | to | that | about | of | re | regarding | saying [that] | to say | with the (message | text) | for | : | -"
)
PLACE = Pattern(
    f"(in | on | to) (where=([the] # [channel]) | here | (this | the) {_GROUP}) | here | (via | by | in | over) [a] dm=dm | private=privately"
)
IN_TURN = Pattern(
    "in (turn | turns | rotation) | taking turns | by turns | on rotation | rotating | round robin | round-robin | 1 at a time"
)
CLOSING = Pattern(
    "please | thanks [a lot | so much | in advance] | thank you [so much | very much] | thx | ty | tia | cheers | ok | okay | will you | would you | kindly"
)
NOTE = Pattern(f"{_NOTE} [for me]")
_SENDING = words(
    "post tell send report share notify alert message ping announce dm let give show warn say drop put"
)


def targets_in(tokens: Tokens, start: int, end: int) -> tuple[str, ...]:
    found = []
    for index in range(start, end):
        word = tokens.words[index]
        if word in ("#", "@@"):
            found.append(tokens.source(index, index + 1))
        elif word in ("me", "myself"):
            found.append("me")
    return tuple(dict.fromkeys(found)) or ("here",)


def bare_name(tokens: Tokens, index: int) -> bool:
    """Whether the word after "remind" is somebody's name."""
    word = tokens.word(index)
    return word.isalpha() and not (word in SMALL_WORDS or word in TIME_WORDS or word in VERBS)


def work_target(tokens: Tokens) -> str:
    """Where work reports: the last place that it is told to send something."""
    target, sending = "here", False
    for index, word in enumerate(tokens.words):
        before = tokens.word(index - 1)
        if word in ("#", "@@", "me") and (
            before in _SENDING or (sending and before in ("in", "to", "into", "on", "with"))
        ):
            target = "me" if word == "me" else tokens.source(index, index + 1)
        sending = sending or word in _SENDING
    return target
