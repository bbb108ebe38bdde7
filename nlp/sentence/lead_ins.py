"""The words around a request that say who it is for and what kind it is."""

from dataclasses import dataclass
from typing import NamedTuple

from nlp.reading import Kind
from nlp.words.patterns import Pattern
from nlp.words.tokens import Tokens
from nlp.words.vocabulary import SMALL_WORDS, TIME_WORDS, VERBS, word_set

_CONDITIONS = word_set("if when whenever with")
_US = word_set("us everyone everybody all team channel group")
_REMINDERS = word_set("reminder alarm")

# Parts of the patterns below, in the same notation.
_WISH = "([I] (need | want | wanna | would like | would love | should like) | I wish | i'd (like | love))"
_SET = (
    "(set [up] | setup | create | make | schedule | activate | enable | program | start | turn on | save"
    " | register | enter | insert | log | arrange | (put | add | stick | chuck | pop) [in | on | up | down])"
)
_MAKE = (
    f"({_SET} | {_WISH} | leave | send | give | shoot | drop | post | I (get | have) | love | appreciate | use"
    " | do | like | get | fancy | throw | fix | keep | place | book [in] | fire [off] | provide | issue"
    " | (have | configure | trigger | sound | ring | show) &([me] (a | an)) | setting | adding | creating)"
)
_PLAIN_NOTE = "(reminder | reminders | alarm | alert | notification | notif)"
_NOTE = (
    f"({_PLAIN_NOTE} | timer | nudge | ping | heads-up | heads up | buzz | shout | poke | prod | yell | <give notice"
    " | warning | remind !SOMEONE | (wake up | wake-up | wakeup) (call | alarm))"
)
_ADJECTIVE = (
    "(new | quick | little | small | wee | tiny | short | kind | friendly | gentle | simple | urgent | important"
    " | automatic | calendar | slack | personal | single | 1 time | 1 off | one-time | one-off)"
)
_ARTICLE = "(a | an | 1 | another | some)"
_TOLD = "(reminded | notified | alerted | pinged | nudged | told | warned | prompted | woken [up] | awakened)"
_LIST = (
    "((to | on | in | into | onto) [my | the | our] [work | personal] (calendar | calender | diary | agenda"
    " | schedule | planner | reminders | (reminder | reminders | todo | to-do | to do | task) list | todos))"
)
_OCCASION = (
    "(meeting | appointment | appt | lunch | dinner | party | birthday | interview | lesson | class"
    " | practice | visit | session)"
)
_MUST = "(I_MUST | (i'm | I am) (supposed | meant) to | need to | have to | gotta | must)"
_WHEN_IT_IS = "when (it's | its | it is) &SURE_TIME"
_FOR_WHOM = "[please] [[for | to] who=WHO [up [with]]] [please]"
A_NOTE = f"[{_ARTICLE}] {{{_ADJECTIVE}}} {_NOTE}"


@dataclass(frozen=True)
class LeadIn:
    """The words that open a request, such as "remind me". `who` and `whom` in its pattern are the targets."""

    pattern: Pattern
    kind: Kind = "reminder"
    anywhere: bool = False  # it may follow other words: "I'm off now, remind me at 5"
    after_a_pause: bool = False  # it may follow other words that end with a comma or a full stop
    # The only words that may follow it: "tell me to stretch" is a reminder, "tell me the weather" is work.
    joiners: set[str] | None = None
    may_watch: bool = False  # a condition may not follow it: "ping me if the site is down" is work
    sets_a_note: bool = False  # so "for Friday" is when: "set a reminder for the party for Friday"
    needs_a_note: bool = False  # NOTE must follow it, after any time words: "set a daily 8am reminder"
    task: str = ""  # if no other is given

    def allows(self, before: list[str], word: str, targets: tuple[str, ...]) -> bool:
        """Whether it is a lead-in, given the words up to the end of its time words, and the word after them."""
        if self.joiners is None:
            return not (self.may_watch and word in _CONDITIONS and _REMINDERS.isdisjoint(before))
        if word == "about" and targets != ("me",):
            return False  # "tell #ops about the outage" is work
        return word in self.joiners


_TELLING = word_set('to that about saying i so : "') | {""}
LEAD_INS = [
    LeadIn(
        Pattern(
            "[do | keep] (remind | reminding | remindme | re mind) [[to &(me | us)] who=WHO]"
            " | (remember | reminder | alarm | intimate | (don't | do not) forget) whom=(me | us)"
        ),
        anywhere=True,
    ),
    LeadIn(
        Pattern(f"{_MAKE} {_FOR_WHOM} ({A_NOTE} | (the | my | this) {_PLAIN_NOTE}) [(for | to) whom=WHO]"),
        anywhere=True,
        may_watch=True,
        sets_a_note=True,
    ),
    LeadIn(Pattern("(schedule | set up) a message (to | in | for) who=WHO")),
    LeadIn(
        Pattern(f"{_MAKE} {_FOR_WHOM} [{_ARTICLE}]"),
        anywhere=True,
        may_watch=True,
        sets_a_note=True,
        needs_a_note=True,
    ),
    LeadIn(
        Pattern(
            f"({_SET} | new) [a | an] {{{_ADJECTIVE}}} (event | task | todo | to-do | note | memo | entry)"
            f" !(of | (in | to) (the | #)) | {_SET} [this | it] &{_LIST}"
            " | mark my (calendar | diary) | (make | take) [a] note"
            " | (put | jot | note | write) down !the | mark down | pencil in | note that | block (off | out)"
        ),
        sets_a_note=True,
    ),
    LeadIn(Pattern("(don't | do not | never) (let who=WHO | lemme) [to] (forget | miss)"), anywhere=True),
    LeadIn(
        Pattern(
            f"[a | an] {{{_ADJECTIVE}}} (reminder | heads up | heads-up | notification | alarm | timer"
            " | (reminders | rem) &:"
            " | alert !(SOMEONE | if | when)) [needed] [to self | [for | to &(# | @@)] who=WHO]"
        ),
        sets_a_note=True,
    ),
    LeadIn(Pattern(f"a {{{_ADJECTIVE}}} reminder"), anywhere=True, sets_a_note=True),
    LeadIn(Pattern(_ARTICLE), may_watch=True, sets_a_note=True, needs_a_note=True),
    LeadIn(
        Pattern(
            "(ping | nudge | poke | bug | nag | buzz | prod | prompt | pester | rem | hit | notify | alert) who=WHO"
            " [up] | hmu | (notify | nudge | ping) [please] &(at | to | on | in | every | about | tomorrow | today)"
        ),
        anywhere=True,
        may_watch=True,
    ),
    LeadIn(Pattern("(wake | get) who=(me | us) up | wake whom=(me | us)"), anywhere=True, task="wake up"),
    LeadIn(
        Pattern(
            "((tell | warn | inform | say | advise | advice | notice) [to] | message | msg | dm"
            " | text | slack | chase | bother | flag"
            " | (yell | holler | shout | scream) at) who=(me | us) | let whom=(me | us) know"
        ),
        anywhere=True,
        joiners=_TELLING,
    ),
    LeadIn(Pattern("(warn | inform) who=(me | us)"), joiners=word_set("of about")),
    LeadIn(Pattern("(tell | message | msg | dm | text | slack | warn) who=WHO"), joiners=_TELLING),
    LeadIn(Pattern("(send | shoot | drop) who=WHO a (message | dm | note | msg | text)"), joiners=_TELLING),
    LeadIn(Pattern("let who=WHO know | lmk"), joiners=_TELLING),
    LeadIn(Pattern("(ask | get) who=WHO"), joiners=word_set("to")),
    LeadIn(Pattern("(call | ring) who=me"), joiners=word_set("to about")),
    LeadIn(Pattern("ask who=me &(every | daily | at | tomorrow | tonight)"), "question", after_a_pause=True),
    LeadIn(Pattern("(ask | quiz | check in with | check with) who=WHO"), "question"),
    LeadIn(
        Pattern(
            f"({_WISH} [to] | i've got to | I (have to | must | should) | (can | could | may) I | I) (be | get) {_TOLD}"
            f" | {_WISH} (reminding | reminded) | jog my memory"
        ),
        anywhere=True,
        may_watch=True,
    ),
    LeadIn(
        Pattern(
            "(help | make | let) me (remember | to remember | think &to | not [to] forget)"
            " | (keep | stop) me [from] forgetting"
            " | (make | be) sure [that] I (remember | (don't | do not) (forget | miss))"
        ),
        anywhere=True,
    ),
    LeadIn(
        Pattern(
            "[I_MUST | need to | gotta | I] (remember | (don't | do not | not | mustn't | can't | cant | cannot)"
            " [want to | wanna] forget)"
        )
    ),
    LeadIn(Pattern("note to self | todo | to-do | to do &:")),
    LeadIn(Pattern(f"(make sure | ensure | see) [that] I | make me !(a | an) | {_MUST}")),
]


class Frame(NamedTuple):
    """A lead-in in two parts, with the task between them: "add the dentist to my calendar"."""

    opening: Pattern | None
    closing: Pattern
    longest: int  # the most words between them


FRAMES = [
    Frame(Pattern(f"{_SET} | mark | note | pencil [in] | write"), Pattern(f"[down] {_LIST}"), longest=20),
    Frame(
        Pattern(f"({_SET} | {_WISH} &(a | an)) [me] [{_ARTICLE} | my]"),
        Pattern(f"[as a] <a <an {_PLAIN_NOTE}"),
        longest=6,
    ),
    Frame(
        Pattern("(put | mark | note | jot | pencil) (a | an)"), Pattern("(down | in) &(for | on)"), longest=6
    ),
    Frame(Pattern("mark | save"), Pattern("[down] as"), longest=5),
    Frame(None, Pattern("<the <my <a <that <this <your <our reminder !(to (@@ | #))"), longest=8),
]

# A lead-in only where there is no other: "schedule lunch with Sam".
BOOKING = Pattern(
    f"(add | create | set [up] | put [in]) &([a | an] [WORD] {_OCCASION}) | schedule !(it | that | this | to)"
)

# What may come before a lead-in.
OPENING = Pattern(
    "(I (want | need | would like) | i'd like) you to | (be | make) sure to"
    " | (remember | (don't | do not) forget) to &(remind | (ping | notify | alert | wake | tell) me)"
    f" | ({_WISH} [to] | I_MUST | help me [to] | let's | go ahead and) &({_SET} [me] {A_NOTE})"
    " | [you] mind &(reminding | setting | adding | creating)"
    " | I_MUST &(remind (me | myself | to | about | at | on | tomorrow))"
    " | good PART | happy WEEKDAY | before I forget | while I (remember | think of it) | may &I"
    " | IF_YOU_PLEASE | is it possible to | if you (can | could) | do me a (favor | favour)"
    " | I (was wondering | wonder) if you | alexa | siri | (hey | ok | okay) google | assistant &, | yeah"
    " | I (should | would) be (grateful | obliged) if you | last 1 | you should"
    f" | k | excuse me | ugh | fyi | quick (1 | thing) | 1 more [thing] &(, | - | : | .) | {_WHEN_IT_IS}"
)
# What may come between a lead-in and the task, and says nothing more: "set an alarm to remind me to…".
ECHO = Pattern(
    "[to | and | that | which | that will] (remind | reminds | reminding | tell | tells | telling | alert | notify"
    " | alerting | notifying) (me | us) | to let me know | [to] remember &(to | that)"
    " | (not to | to not) forget | (set | sent | in | up | on) &(for | to | at) | to me | once &(at | on | tomorrow)"
    " | in order &to | [the] (reminder | message | title) (is | :)"
    " | [of] (the following | this | it) &(: | tomorrow | at)"
    " | (it's | its) &(for | about) | (to | that | which) (go | goes) off"
    " | (to | that | which) (repeats | &repeat) &(repeat | every | daily | weekly | monthly | yearly | on)"
    f" | for me | {_LIST} | (on | in | to) my phone | (for | about) &to | therefore | you &, | before I forget"
    f" | (it's | its | it is | that it's | that its) time &(to | for) | {_WHEN_IT_IS}"
)
JOINER = Pattern(
    "[that | because | cause | cuz] I_MUST"
    " | so [that] I (can | know to | remember [to] | don't (forget [to | about] | miss))"
    ' | to say &(" | : | that) [that] | [that | which] says | called | named | titled | labeled | labelled'
    " | [and] (call | name | label | title) it | bout | ab | (on | 4) &(the | my) | concerning | so that I"
    " | to | that | about | of | re | regarding | saying [that] | with the (message | text | title | note) | for"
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
    "[pretty] please | THANKS {THANKS_MORE | dear | love} | ok | okay | kindly | (will | would | can | could) you"
    " | if possible | if you (can | could | would | don't mind) | if (that's | thats | that is) (ok | okay | alright)"
    " | without fail | is what | so [that] I (remember | (don't | do not | won't | wont) forget) [it]"
    " | [because | cause | cuz | coz | cos | bc | or [else] | as | since | otherwise] <that <if (I | i'll | ill)"
    " {always | will | keep | might | definitely | def | totally | just | usually | tend to}"
    " (forget | forgetting | (lose | losing) track) [it | otherwise | again]"
)
# The same, but only after a pause or a time, as "tell Jo it's urgent" is all task.
REMARK = Pattern(
    "lol | lmao | haha | yeah | bye | (that's | thats | that is) (all | it)"
    " | (it's | its | it is | this is | very) [very | really | super] (important | urgent)"
    " | sir | lah | po | can | (is it | it is | is) possible | sorry for my english"
)
# The lead-in once more, after the task.
LAST_ECHO = Pattern(
    f"remind [me] | {_SET} [me] {A_NOTE} | (don't | do not) [let me] forget [it] | {_SET} (it | this | that) {_LIST}"
)
# How news opens, where the news is the task: "I have a haircut".
NEWS = Pattern("(I (have | have got | got) | i've got | there is | there's) &(a | an)")
FILLER = Pattern("like | you know | basically")
POLITE = Pattern("IF_YOU_PLEASE | THANKS")
THANKS = Pattern("THANKS")
MUST = Pattern(_MUST)
NOTE = Pattern(f"{_NOTE} | (message | text | dm) &(at | to | saying | every)")
# What points back at the words before a late lead-in: "the dentist is on Friday, remind me on the day".
POINTING_BACK = Pattern(
    "on (the | that) day | that day &(to | at) | at (that | the) time | that &PART | (this | that) 1"
)
ADJECTIVE = Pattern(f"{_ADJECTIVE} | a | an")
RECURRING = Pattern(
    f"(recurring | reoccurring | repeating | repeated | repeat | regular | standing) &{_NOTE}"
)


def targets_in(tokens: Tokens, start: int, end: int) -> tuple[str, ...]:
    """The channels and people in some words. "The team" and "everyone" are "us", unless those are named too."""
    found = []
    words = set(tokens.words[start:end])
    if words & _US and not words & {"#", "@@"}:
        found.append("us")
    for index in range(start, end):
        if tokens.words[index] in ("#", "@@"):
            found.append(tokens.source(index, index + 1))
        elif tokens.words[index] in ("me", "myself"):
            found.append("me")
    return tuple(dict.fromkeys(found)) if found else ("here",)


def is_name(word: str) -> bool:
    """Whether the word after "remind" is somebody's name."""
    return word.isalpha() and not (word in SMALL_WORDS or word in TIME_WORDS or word in VERBS)
