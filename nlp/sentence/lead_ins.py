"""The words around a request that say who it is for and what kind it is."""

from dataclasses import dataclass

from nlp.reading import Kind
from nlp.words.patterns import Pattern
from nlp.words.tokens import Tokens
from nlp.words.vocabulary import SMALL_WORDS, TIME_WORDS, VERBS, word_set

_CONDITIONS = word_set("if when whenever with")
_SENDING = word_set(
    "post tell send report share notify alert message ping announce dm let give show warn say drop"
)


@dataclass(frozen=True)
class LeadIn:
    """The words that open a request, such as "remind me". `who` and `whom` in its pattern are the targets."""

    pattern: Pattern
    kind: Kind = "reminder"
    anywhere: bool = False  # it may follow other words: "I'm off now, remind me at 5"
    # The only words that may follow it: "tell me to stretch" is a reminder, "tell me the weather" is work.
    joiners: set[str] | None = None
    may_watch: bool = False  # a condition may not follow it: "ping me if the site is down" is work

    def allows(self, word: str, targets: tuple[str, ...]) -> bool:
        """Whether it is a lead-in, given the word after it and its time words."""
        if self.joiners is None:
            return not (self.may_watch and word in _CONDITIONS)
        if word == "about" and targets != ("me",):
            return False  # "tell #ops about the outage" is work
        return word in self.joiners


_TELLING = word_set('to that about saying i : "') | {""}
LEAD_INS = [
    LeadIn(Pattern("[do | keep] (remind | reminding) [who=WHO] | remember whom=(me | us)"), anywhere=True),
    LeadIn(Pattern("MAKE [who=WHO] A_NOTE [in &for] [(for | to) whom=WHO]"), anywhere=True),
    LeadIn(Pattern("(schedule | set up) a message (to | in | for) who=WHO")),
    LeadIn(Pattern("MAKE (a | an)"), joiners=set()),  # "set a daily reminder"
    LeadIn(Pattern("(don't | do not | never) let who=WHO forget"), anywhere=True),
    LeadIn(
        Pattern(
            "[a] [new | quick | friendly | gentle] (reminder | heads up | heads-up)"
            " [to self | [for | to &(# | @@)] who=WHO]"
        )
    ),
    LeadIn(
        Pattern("(ping | nudge | poke | bug | nag | buzz | prod | prompt | pester | rem | hit) who=WHO [up]"),
        anywhere=True,
        may_watch=True,
    ),
    LeadIn(Pattern("(notify | alert) who=WHO"), may_watch=True),
    LeadIn(Pattern("(tell | message | msg | dm | text | slack | warn) who=WHO"), joiners=_TELLING),
    LeadIn(Pattern("(send | shoot | drop) who=WHO a (message | dm | note | msg)"), joiners=_TELLING),
    LeadIn(Pattern("let who=WHO know"), joiners=_TELLING),
    LeadIn(Pattern("(ask | get) who=WHO"), joiners=word_set("to")),
    LeadIn(Pattern("(ask | quiz | check in with | check with) who=WHO"), "question"),
    LeadIn(Pattern("[I_MUST | help me] (remember | (don't | do not | not | mustn't | can't) forget)")),
    LeadIn(Pattern("(I (need | want | would like) | i'd like) (to be reminded | reminding) | jog my memory")),
    LeadIn(Pattern("note to self | todo | to-do | timer | alarm")),
    LeadIn(Pattern("make sure [that] I [remember | (don't | do not) forget] | I_MUST | need to | gotta")),
]

# What may come before a lead-in.
OPENING = Pattern(
    "(I (want | need | would like) | i'd like) you to | (be | make) sure to | remember to &remind"
    " | [you] mind &reminding | good PART | happy WEEKDAY | before I forget | while I remember | may &I"
    " | IF_YOU_PLEASE | is it possible to | if you (can | could) | do me a (favor | favour)"
)
JOINER = Pattern(
    "I_MUST | so [that] I (can | remember to | don't forget to) | to say &(\" | : | that) [that]"
    " | to | that | about | of | re | regarding | saying [that] | with the (message | text) | for"
)
PLACE = Pattern(
    "(in | on | to) ([the] # [channel] | here | (this | the) GROUP) | here | (via | by | in) [a] dm"
    " | privately"
)
IN_TURN = Pattern(
    "in (turn | turns | rotation) | taking turns | on rotation | rotating | round robin | round-robin"
    " | 1 at a time"
)
# What may come after the task.
CLOSING = Pattern(
    "please | THANKS {THANKS_MORE} | ok | okay | (will | would | can | could) you | kindly | if possible"
    " | if you (can | could | would | don't mind)"
)
POLITE = Pattern("IF_YOU_PLEASE | THANKS")
THANKS = Pattern("THANKS")
MUST = Pattern("I_MUST | need to | gotta")
NOTE = Pattern("NOTE [for me]")


def targets_in(tokens: Tokens, start: int, end: int) -> tuple[str, ...]:
    """The channels and people in some words. "Us" and "the team" are the place where it was said."""
    found = []
    for index in range(start, end):
        if tokens.words[index] in ("#", "@@"):
            found.append(tokens.source(index, index + 1))
        elif tokens.words[index] in ("me", "myself"):
            found.append("me")
    return tuple(dict.fromkeys(found)) if found else ("here",)


def is_name(word: str) -> bool:
    """Whether the word after "remind" is somebody's name."""
    return word.isalpha() and not (word in SMALL_WORDS or word in TIME_WORDS or word in VERBS)


def is_order(tokens: Tokens, index: int) -> bool:
    """Whether a task opens with a verb: a known one, or any word that takes "the" as in "defrag the disks"."""
    word = tokens.word(index)
    takes_object = is_name(word) and tokens.word(index + 1) in ("the", "all", "our")
    return takes_object or word.removeprefix("re-") in VERBS


def work_target(tokens: Tokens) -> str:
    """Where work reports: the last place that it is told to send something."""
    target = "here"
    told_to_send = False
    for index, word in enumerate(tokens.words):
        if word in _SENDING:
            told_to_send = True
        elif told_to_send and word in ("#", "@@", "me"):
            before = tokens.words[index - 1]
            if before in _SENDING or before in ("in", "to", "into", "with"):
                target = "me" if word == "me" else tokens.source(index, index + 1)
    return target
