"""Short messages about a stand-up or a question: who has answered, past answers, joining, leaving, skipping."""

import re
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache

from nlp.grammar import read as read_request
from nlp.past_periods import Span, read_past
from nlp.reading import Context
from nlp.time_words import read_period
from nlp.words.plain_text import lowered
from nlp.words.vocabulary import word_set


class Want(Enum):
    TALLY = auto()
    ATTENDANCE = auto()
    READ = auto()
    EXPORT = auto()
    JOIN = auto()
    LEAVE = auto()
    SIT_OUT = auto()
    ANSWER_NOW = auto()
    LATER = auto()
    REVISE = auto()  # an answer, without saying to what
    TAKE_BACK = auto()
    NOT_DONE = auto()  # after all
    SUM_UP = auto()
    NUDGE = auto()


LOOKS = (Want.TALLY, Want.ATTENDANCE, Want.READ, Want.EXPORT)
HURRIES = (Want.SUM_UP, Want.NUDGE)


@dataclass(frozen=True, kw_only=True)
class Wish:
    want: Want
    name: tuple[str, ...] = ()  # the words that may name a schedule
    person: str = ""  # "me", or a mention as it was typed
    period: Span | None = None
    about: str = ""  # a word for the one question whose answers are wanted
    quotes_a_question: bool = False  # `about` counts only if one of the questions has that very word
    # If so, it is meant for Whenbot even where a question waits for its answer, or where no schedule has that name.
    is_sure: bool = False
    says_when: bool = False  # in words that give no period, as "so early" does


_LONGEST = 200
_ANSWERS = r"(?:answers?|repl(?:y|ies)|responses?|summar(?:y|ies)|updates|notes|results|reports?)"
_ANSWERED = (
    r"(?:do|answer(?:ed)?|repl(?:y|ied)|respond(?:ed)?|checked in|submit(?:ted)?|fill(?:ed)? (?:in|out)"
    r"|done|marked|ticked|posted|gotten back|got back|finished|completed)"
)
_HELPERS = r"(?:(?:has|have|is|are|did|does|else|all|already|still|not|yet|needs?|to|\w+n't|\w+nt) )*"
_SHOW = (
    r"(?:show|list|read|get|give|see|view|send|print|display|open|pull up|bring up"
    r"|(?:what|where) (?:are|were|was|is))"
)
_I_WOULD = r"(?:(?:can|could|may) i |i(?: want| need| would like|'d like| wanna)(?: to)? |let me |i'll )?"
_WHO = rf"(?:(?:tell|show) me |(?:let me )?see )?who(?:'s| all)? {_HELPERS}"
_SOMEBODY = r"(?:@\S+|i|any(?:one|body)|every(?:one|body)|they|people|the team)"
_SAID = r"(?:say|said|answer|answered|reply|write|report)"
_JOIN = (
    r"(?:re-?join|join|subscribe(?: me)?|sign (?:me )?up|opt (?:me )?(?:back )?in(?:to)?|count me in|include me"
    r"|(?:add|put) (?:me|myself)(?: back)?)"
)
_LEAVE = (
    r"(?:leave(?! it| that|.* (?:as|alone|be)\b)"
    r"|quit|unsubscribe(?: me)?|opt (?:me )?out|drop out|count me out|exclude me|remove me"
    r"|(?:remove|take|drop|get) (?:me|myself) (?:from|off|out)"
    r"|(?:stop|don't|do not) (?:ask(?:ing)?|send(?:ing)?|messag(?:e|ing)) me"
    r"|i (?:don't|do not|no longer) want to (?:be|do|take part))"
)
_SIT_OUT = r"(?:i'm |i am )?(?:skip(?:ping)?|pass(?:ing)?|sit(?:ting)? (?:this one |this |today )?out)"
_ABSENT = (
    r"(?:i )?(?:(?:can't|cannot|won't|will not)(?: be able to)? (?:make|do|be (?:at|in)|attend|join)"
    r"|will miss)|i'll miss"
)
_BEGIN = r"(?:answer|do|give|submit|fill (?:in|out)|take|ask me|(?:start|begin|send)(?= my))"
_AS_CSV = r"(?:as|in|to) (?:an? )?(?:csv|spreadsheet)(?: file)?"
_REST, _REST_WITH_ANSWERS = r"\b(?P<rest>.*)", rf"(?P<rest>.*\b{_ANSWERS}\b.*)"
_THAT_ANSWER = r"(?:my|that|the|an) (?:\S+ )?(?:answer|reply|update)"
_SUMMARY = r"(?:\S+ ){0,3}(?:summary|digest|recap|results|answers)(?: (?:of|for|from)(?: \S+){1,3}?)?"
_AT_ONCE = r"(?:(?:right )?now|early|already|right away|immediately|straight away)"
_PUBLISH = r"(?:post|send|publish|share|release)"
_CLOSE_AND = r"(?:(?:close|end|finish|wrap up) (?:it|(?:the |today's )?(?:stand[- ]?up|retro|round)) and )?"
_PROD = r"(?:nudge|ping|poke|chase|prod|remind|bug|re-?ask|ask)(?: up)?"
_THOSE_WHO = (
    r"(?:(?:(?:all )?(?:the )?(?:people|folks|ones|those)|(?:every|any)(?:one|body)) (?:who|that)|whoever)"
)
_NOT_YET = r"(?:still )?(?:\w+n'?t|\w+ not|(?:has|have|is|are) yet to)(?: yet)?"
_OBSTACLES = r"(?P<about>blockers?|blocked|impediments|obstacles|stuck)"
_CAME_UP = (
    r"(?:came|come|up|were|was|are|there|did|do|does|have|has|had|been|we|people|the team|any(?:one|body)"
    r"|report(?:ed)?|raised?|mention(?:ed)?)\b"
)
_TOOK_PART = rf"(?:{_ANSWERED}|miss(?:ed)?|skip(?:ped)?|attend(?:ed)?)"
# The first match wins. Words that match a group called "sure" could mean nothing else.
_PHRASINGS = (
    (Want.SUM_UP, rf"{_CLOSE_AND}{_PUBLISH}(?: out)? (?P<rest>{_SUMMARY})(?: out)? {_AT_ONCE}"),
    (Want.SUM_UP, r"(?:post|publish) (?P<rest>(?:the |today's )(?:stand[- ]?up |retro )?summary)"),
    (Want.SUM_UP, rf"(?:sum|wrap|close)(?: up| out)? (?P<rest>(?:\S+ ){{0,3}}?)(?:up )?{_AT_ONCE}"),
    (Want.SUM_UP, r"(?:don't|do not|stop|no need to) wait(?:ing)?\b.*\b(?:post|send) the summary(?: now)?"),
    (Want.NUDGE, rf"{_PROD} {_THOSE_WHO} {_NOT_YET} {_ANSWERED}{_REST}"),
    (Want.NUDGE, rf"{_PROD} {_THOSE_WHO}(?:'s| is| are) (?:still )?(?:missing|left|late){_REST}"),
    (Want.NUDGE, rf"{_PROD} the (?:stragglers|rest|others|missing (?:ones|people)){_REST}"),
    (Want.NUDGE, r"(?:nudge|ping|poke|chase|prod) (?:them|everyone|everybody)(?: up| all)?(?: again| now)?"),
    (Want.ATTENDANCE, rf"{_WHO}(?:missed|skipped|miss|(?:keeps|been) (?:missing|skipping)){_REST}"),
    (Want.ATTENDANCE, rf"how (?:often|many times) (?:has|have|did|does|do) {_SOMEBODY} {_TOOK_PART}{_REST}"),
    (Want.ATTENDANCE, rf"(?:{_SHOW} )?(?P<rest>(?:\S+ ){{0,3}}(?:attendance|participation)\b.*)"),
    (Want.READ, rf"(?:(?:are|were) there |{_SHOW} (?:me )?)(?:any |the |all )?{_OBSTACLES}{_REST}"),
    (
        Want.READ,
        rf"(?:any(?:one|body)?|{_WHO}(?:was |had )?|(?:is|was|does|did) {_SOMEBODY} (?:have )?)"
        rf"(?:any)? ?{_OBSTACLES}{_REST}",
    ),
    (Want.READ, rf"{_SHOW} (?:me )?(?P<rest>(?:\S+ ){{0,2}}\S+'s) {_OBSTACLES}"),
    (Want.READ, rf"(?:what|which) {_OBSTACLES}(?: {_CAME_UP})*{_REST}"),
    (
        Want.READ,
        rf"(?:summari[sz]e|(?:{_I_WOULD}(?:{_SHOW}|have) (?:me )?)?(?:an? )?(?:recap|digest|overview|rundown))"
        r" (?P<rest>.*\b(?:stand[- ]?up|check[- ]?in|retro|scrum)s?\b.*)",
    ),
    (
        Want.REVISE,
        rf"{_I_WOULD}(?:change|edit|update|correct|fix|redo) my (?P<rest>(?:\S+ ){{0,2}}{_ANSWERS})",
    ),
    (Want.TALLY, rf"{_WHO}(?P<sure>answer|repl|respon)\w*{_REST}"),
    (Want.TALLY, rf"{_WHO}(?:{_ANSWERED}|missing|left|outstanding)(?! (?:i|we|you)\b){_REST}"),
    (Want.TALLY, rf"who (?:are (?:we|you)|am i) (?:still )?(?:waiting (?:for|on)|missing){_REST}"),
    (Want.TALLY, rf"(?:has|have|did) {_SOMEBODY} (?:all |already )?{_ANSWERED}{_REST}"),
    (Want.TALLY, rf"how many (?:people )?{_HELPERS}{_ANSWERED}{_REST}"),
    (Want.TALLY, rf"(?:are there |got )?any {_ANSWERS}{_REST}"),
    (Want.TALLY, r"(?:what(?:'s| is) the )?(?:status|progress)(?P<rest> (?:of|on) .+)"),
    (Want.TALLY, r"(?P<rest>.+) (?:status|progress)"),
    (Want.EXPORT, rf"{_I_WOULD}(?:{_SHOW} )?(?:me )?an? (?:csv|spreadsheet|export)(?: file)? of{_REST}"),
    (Want.EXPORT, rf"{_I_WOULD}(?:export|download|dump) {_REST_WITH_ANSWERS}"),
    (Want.EXPORT, rf"(?:{_I_WOULD}{_SHOW} )?{_REST_WITH_ANSWERS} {_AS_CSV}"),
    (Want.READ, rf"{_I_WOULD}{_SHOW} (?:me )?{_REST_WITH_ANSWERS}"),
    (Want.READ, rf"(?:{_SHOW} (?:me )?)?what (?P<rest>i (?:said|wrote|answered)\b.*)"),
    (Want.READ, rf"what (?:did|has|have) (?P<rest>{_SOMEBODY} {_SAID}\b.*)"),
    (Want.READ, r"what(?:'s| is| was) @\S+ (?:working on|up to)\b(?P<rest>.*)"),
    (Want.READ, rf"what (?:did|has) (?!you )\w+ {_SAID}(?P<rest> (?:in|at|for|during) .+)"),
    (Want.READ, rf"{_I_WOULD}{_SHOW} (?:me )?(?P<rest>(?:last (?:\w+day|week)|yesterday)'s .+)"),
    (Want.READ, r"(?P<rest>(?:\S+ ){0,4}(?:answers|replies|responses)(?: (?:for|from|of|since|to) .+)?)"),
    (Want.READ, rf"(?:(?:are|were) there |did we have )?any (?:\w+ )??(?P<asked>\w{{4,}}s){_REST}"),
    (Want.JOIN, rf"{_I_WOULD}{_JOIN}{_REST}"),
    (Want.LEAVE, r"(?:stop|cancel|end|turn off) (?P<rest>.+) for me"),
    (Want.LEAVE, rf"{_I_WOULD}{_LEAVE}{_REST}"),
    (Want.SIT_OUT, rf"{_I_WOULD}{_SIT_OUT}{_REST}"),
    (Want.SIT_OUT, r"(?:not|no updates?(?: for| from me)?) (?P<rest>today)"),
    (Want.SIT_OUT, rf"(?:{_ABSENT}){_REST}"),
    (Want.SIT_OUT, r"stop|cancel"),
    (Want.LATER, r"(?:ask me |i'll (?:answer|do it) )?(?:later|not now|in a (?:bit|while|moment))"),
    (Want.TAKE_BACK, r"undo(?: that)?|go back|back|previous(?: question)?"),
    (Want.TAKE_BACK, rf"{_I_WOULD}(?:redo|change) the (?:last|previous) (?:one|answer|question)"),
    (Want.TAKE_BACK, rf"(?:delete|remove|withdraw|take back|ignore|scratch|undo) {_THAT_ANSWER}"),
    (Want.TAKE_BACK, r"(?:ignore|scratch|disregard) that|wrong (?:window|chat|thread|channel|place)"),
    (
        Want.TAKE_BACK,
        rf"(?:(?:that|this)(?: \S+)?|it)(?: was| is|'s)(?:n'?t| not) (?:meant (?:as |to be )?)?"
        rf"(?:{_THAT_ANSWER}|for (?:you|(?:the )?stand[- ]?up))",
    ),
    (
        Want.TAKE_BACK,
        r"(?:that|this|it)(?: one)? was (?:(?:meant|intended) for .+"
        r"|(?:for|about) (?:some(?:one|body|thing) else|(?:the|my|an?|another) (?:\S+ ){0,3}reminder))",
    ),
    (Want.TAKE_BACK, r"(?:don'?t|do not) (?:post|share|publish) (?:that|this|it)"),
    (Want.TAKE_BACK, r"(?:i )?did(?:n'?t| not) mean to (?:send|post|answer) (?:that|this|it)"),
    (
        Want.NOT_DONE,
        r"(?:(?:i'm|i am|it's|it is|that's) )?not (?:actually |really )?(?:done|finished)(?: yet| after all)?",
    ),
    (
        Want.NOT_DONE,
        r"i (?:have|did)(?:n'?t| not) (?:actually )?(?:done|do|finish(?:ed)?)(?: it| that)?(?: yet)?",
    ),
    (
        Want.NOT_DONE,
        r"(?:unmark|untick|uncheck|reopen)(?: it| that)?|mark (?:it|that) (?:as )?(?:not done|undone)",
    ),
    (Want.NOT_DONE, r"(?:i )?(?:clicked|pressed|hit|marked)(?: it| that)?(?: done)? by (?:mistake|accident)"),
    (Want.ANSWER_NOW, rf"{_I_WOULD}{_BEGIN}\b(?P<rest>.*\b(?:my|now|early|ahead|advance|already)\b.*)"),
    (Want.ANSWER_NOW, rf"{_I_WOULD}(?:answer|fill (?:in|out)){_REST}"),
    (Want.ANSWER_NOW, r"(?P<rest>stand[- ]?up|check[- ]?in|retro|scrum)(?: now| early)?"),
)
_PERSONAL = re.compile(r"\b(?:me|my|myself|i)\b|^(?:can't|cannot|won't)")
# Verbs with which people also begin a reminder, and the nouns that rule that out.
_ERRAND = re.compile(
    r"(?:join|leave|quit|submit|send|give|get|read|print|open|download|export|fill|take|do)\b"
)
_ONLY_OURS = re.compile(r"\b(?:answers?|replies|responses|summary|summaries|me|myself|it)\b")
_FOR_GOOD = re.compile(r"\b(?:from now on|going forward)\b")
_HOUR = re.compile(r"\b(?:at|by) (?:\d|noon)|\d ?[ap]m\b|\bin (?:\S+ ){1,3}(?:min(?:ute)?s?|hours?)\b")
_POLITE = re.compile(
    r"^(?:(?:hey|hi|ok|okay|so|please|pls|sorry|actually|oops|whoops|wait|just|go ahead and"
    r"|no(?=,? (?:that|this|it)\b)"
    r"|(?:can|could|would|will) you)[ ,]+)+"
    r"|(?:[ ,]+(?:please|pls|thanks|thank you))+$"
)
# These name no schedule.
_OF_TIME = word_set("yet so far still now early ahead advance already time")
_EMPTY = _OF_TIME | word_set(
    "the a an my our me myself i to for of on in into from at by with about it its this that these them those one"
    " back again any more anymore all past previous old earlier"
    " latest last recent question questions list as done up out is are be has have team team's people everyone"
    " everybody they their say said answer answered answers reply replies write wrote report reports response"
    " responses digest recap summary summaries updates notes results reminder attendance participation s"
)
_THE_QUESTIONS = r"(?:this|it|these|the rest|(?:the |my )?(?:stand[- ]?up|update|questions))"
_ASK_ME_AT = re.compile(
    r"(?:no,? |not now,? )?(?:(?:ask|ping|remind|try) me (?:again |later )?|(?:ask|try) again |come back "
    rf"|(?:can|could) {_THE_QUESTIONS} wait (?:until |till? |for )?"
    r"|(?:(?:can|could|may) i|let me|(?:i )?will|i'll) "
    rf"(?:answer|reply|get back to you|(?:answer|get to) {_THE_QUESTIONS}|fill (?:{_THE_QUESTIONS} )?(?:in|out)) "
    r")(?:after (?=\d|noon))?(?P<when>.+?)(?: again| instead)?"
)
_BETWEEN_CLAUSES = re.compile(r"[,;.!?]+\s+(?:so |but )?|\s(?:[-–—]|so|but)\s")
_QUESTION = re.compile(
    r"(?:(?:hey|hi|btw|also)\W+)?(?:can|could|may|would|will|do|does|is|are|who|what|when|why|how)\b[^.\n]*\?",
    re.I,
)
_ASKS_TO_BE_TOLD = re.compile(r"(?:show|give|tell) me\b|(?:what|which|when|who|did|has|have)\b.*\?$")
_ABOUT_SOMEBODY = re.compile(
    rf"\b(?:did|has|does|is|was) (?!i |you |it )\w+ (?:\w+ )?(?:{_SAID}|{_TOOK_PART}|(?:any )?block\w+)\b"
    rf"|\b[a-z]+['’]s (?:\w+ )?{_ANSWERS}\b|^what\b.* (?:working on|up to)\b",
    re.I,
)


@cache
def _compiled() -> list[tuple[Want, re.Pattern[str]]]:
    return [(want, re.compile(pattern)) for want, pattern in _PHRASINGS]


def read(text: str, context: Context) -> Wish | None:
    """Most of its phrasings can mean other things too, so the caller must find a schedule that fits."""
    if len(text) > _LONGEST or "\n" in text.strip():
        return None
    plain = _POLITE.sub("", lowered(text).strip(".!?*_ "))
    for want, pattern in _compiled():
        if match := pattern.fullmatch(plain):
            rest, about, asked = (match.groupdict().get(group) or "" for group in ("rest", "about", "asked"))
            name, period = name_and_period(rest, context, looks_back=want in LOOKS)
            if _is_an_errand(plain, name, period):
                return None
            if want in HURRIES and (_HOUR.search(plain) or (period and period[0] > context.now)):
                return None  # these are for now
            if want in LOOKS and _FOR_GOOD.search(plain):
                return None  # "send me the summary from now on" changes where it goes
            person, is_sure = _person(plain, rest, want), bool(match.groupdict().get("sure"))
            says_when = not _OF_TIME.isdisjoint(rest.split())
            return Wish(
                want=want,
                name=name,
                person=person,
                period=period,
                about=about or asked,
                quotes_a_question=bool(asked),
                is_sure=is_sure,
                says_when=says_when,
            )
    return None


def asked_for_at(text: str, context: Context) -> str | None:
    """The time in "ask me at 11 instead", "can this wait till 11?" and "I'll answer in an hour"."""
    if len(text) > _LONGEST:
        return None
    match = _ASK_ME_AT.fullmatch(_POLITE.sub("", lowered(text).strip(".!?")))
    if match is None:
        return None
    when = match["when"]
    if when.isdecimal():
        when = f"at {when}"  # a snooze would take a bare number for minutes
    reading = read_request(f"remind me {when}", context)
    return when if reading.timed and not reading.task else None


def asked_for_in_passing(text: str, context: Context) -> str | None:
    """The same from one clause. The others may be a reason, or the answer."""
    clauses = _BETWEEN_CLAUSES.split(text) if len(text) <= _LONGEST else []
    return next(filter(None, (asked_for_at(clause, context) for clause in clauses)), None)


def may_name_a_colleague(text: str) -> bool:
    """As "what did Sam say?" does. Only such a message is searched for their names."""
    return len(text) <= _LONGEST and bool(_ABOUT_SOMEBODY.search(text))


def is_a_question(text: str) -> bool:
    """Whether it opens with one, whatever follows."""
    return bool(_QUESTION.match(text.strip()))


def asks_to_be_told(text: str) -> bool:
    """A question, or an order such as "show me…". One that names somebody may be meant for them."""
    plain = _POLITE.sub("", lowered(text))
    return "@" not in text and (is_a_question(text) or bool(_ASKS_TO_BE_TOLD.match(plain)))


def tells_of_work(text: str) -> bool:
    """As "planning" and "moved it" do, by their first word."""
    return text.lower().partition(" ")[0].rstrip(".,!").endswith(("ing", "ed"))


def _is_an_errand(plain: str, name: tuple[str, ...], period: Span | None) -> bool:
    """Something to be reminded of, as in "join the standup at 9:30" and "submit my report on Friday"."""
    if not _ERRAND.match(plain):
        return False
    return bool(_HOUR.search(plain) or (period and not name and not _ONLY_OURS.search(plain)))


def _person(plain: str, rest: str, want: Want) -> str:
    if want in LOOKS and (mention := re.search(r"@[\w.-]*\w", plain)):
        return mention[0]
    words = rest if want in (Want.READ, Want.EXPORT) else re.sub(r"^(?:show|tell) me ", "", plain)
    return "me" if _PERSONAL.search(words) else ""


def name_and_period(rest: str, context: Context, *, looks_back: bool) -> tuple[tuple[str, ...], Span | None]:
    """The longest run of words that is a period, and what else there is."""
    words = re.findall(r"[@#]?\w(?:[\w./-]*\w)?", re.sub(r"'s\b", "", rest))
    for size in range(min(len(words), 6), 0, -1):
        for first in range(len(words) - size + 1):
            some = words[first : first + size]
            if set(some) <= _EMPTY or some[-1] in _EMPTY:
                continue
            period = (
                read_past(" ".join(some), context) if looks_back else read_period(" ".join(some), context)
            )
            if period:
                return _telling([*words[:first], *words[first + size :]]), period
    return _telling(words), None


def _telling(words: list[str]) -> tuple[str, ...]:
    return tuple(word for word in words if word not in _EMPTY and not word.startswith("@"))
