"""Questions about what has already come: "did I take my pills?", "what did I miss?", "what did I say?"."""

import re
from typing import Literal, NamedTuple

from nlp.past_periods import Span, read_past
from nlp.reading import Context
from nlp.words.plain_text import lowered

Sort = Literal["all", "done", "open", "answers"]

_LONGEST = 120
_OPENING = re.compile(r"^(?:(?:hey|hi|ok|oh|so|wait|hmm|um|please|and|can you|could you|tell me)\W+)+")
_CLOSING = re.compile(r"(?:\W+(?:yet|already|so far|please|again))*\W*$")
_WHEN = re.compile(
    r" (?P<words>today|tonight|yesterday|(?:this|last) \w+|(?:on|since) \w+|from (?:this |last )?\w+"
    r"|(?:in |over )?the (?:last|past) .+)$"
)
_DAYS_OF_PARTS = {"last night": "yesterday", "tonight": "today"} | {
    f"this {part}": "today" for part in ("morning", "afternoon", "evening")
}
_WHAT = r"(?:what|which)(?: reminders?| ones?| else)?"
_DO = (
    r"(?:do|done|accomplish(?:ed)?|achieved?|finish(?:ed)?|completed?"
    r"|(?:get|got|mark(?:ed)?) (?:as )?done|(?:tick|check)(?:ed)? off)"
)
_UNDONE = r"(?:still open|still pending|outstanding|overdue|undone|unfinished|not (?:yet )?done|missed)"
_SHOW = r"(?:(?:show|list|(?:can i )?see|view|give|read|pull up)(?: me)?(?: back)? )?"
_ASKED_WHAT = rf"(?:what (?:did|have) i|{_SHOW}what i(?:'ve| have)?)"
_SAID = (
    r"(?:say|said|(?:been )?(?:answer|reply|say)ing|answer(?:ed)?|write|wrote|written|repl(?:y|ied)"
    r"|t(?:ell|old) you)"
)
_ANSWERS = r"(?:past |last |previous |recent )?(?:answers?|replies|responses)"
_RECAP = re.compile(
    rf"{_SHOW}(?:an? |my |the )?(?:quick |weekly )?(?:recap|summary|summari[sz]e|sum up|review|look back)"
    r"(?: (?:of|at|on))?(?: (?:my|the) (?P<unit>day|week|month))?"
    r"|how (?:did i do|have i been doing|(?:did|was) (?:my|the) week(?: go)?)"
)
_FORMS: dict[Sort, re.Pattern[str]] = {
    "open": re.compile(
        rf"{_WHAT} (?:did|have) i (?:still )?(?:miss(?:ed)?|forget|forgotten|not {_DO})"
        rf"|{_WHAT} (?:have|did)n'?t i {_DO}|(?:did|have) i (?:miss(?:ed)?|forget|forgotten) (?:any|some)thing"
        rf"|(?:{_WHAT}(?:'?s| is| are)|(?:is |is there )?anything) (?:still )?{_UNDONE}"
        rf"|{_SHOW}(?:my |the |any )?{_UNDONE} (?:reminders|ones|things)"
    ),
    "done": re.compile(
        rf"{_WHAT} (?:did|have) i (?:already )?{_DO}|{_SHOW}(?:my )?(?:done|completed) (?:reminders|ones)"
        rf"|{_SHOW}what i (?:did|got done|finished)|what did i say i {_DO}"
    ),
    "answers": re.compile(
        rf"(?:{_ASKED_WHAT} {_SAID}|(?:{_SHOW}|what (?:were|was|are) )(?:all )?my {_ANSWERS})"
        r"(?: (?:to|for|at|in) (?P<question>(?!.*\bremind).+))?"
    ),
}
_HAS_COME = re.compile(
    r"(?:did|has) (?:the|my) (?P<thing>.+) (?:reminder|alarm|one) (?:go off|gone off|fired?|come|ring|rung)"
)
# Whether somebody else has done what they were reminded of.
_OF_ANOTHER = re.compile(
    r"(?:did|has|have) (?!(?:i|we|you|it|the|my|that|this|any\w*)\b)\S+ .+"
    r"|is (?!(?:it|the|my|that|this|\w+thing)\b)\S+ (?:done|finished) with .+"
    r"|any (?:word|news|update|reply|answer) from .+|is (?:the|my) .+ (?:done|finished|sent)"
)
_WHAT_THEY_DID = re.compile(r"(?:what|how)(?: \w+){0,3} (?:did|have) i (?P<deed>[^,.?!]+)")
_OF_ONE = re.compile(
    r"(?:when )?(?:did|have) i (?:already |last |actually |remember to )?(?P<verb>\w+) (?P<thing>.+)"
)
_FOR_NEWS = re.compile(
    r"^(?:how much|any (?:news|changes?|luck|updates?)|(?:did|has) (?:the|it)|current|latest)\b"
    r"|^(?:what|check|is)\b.*\b(?:price|costs?|stock|cheaper|going for)\b|^\w+ price\??$"
)
_ENDS_IN_A_NUMBER = r"[$€£]?\d[\d.,:]*(?: ?(?:[%$€£]|[ap]m|bucks|dollars|euros?|pounds|quid))?"
_IF_SO = re.compile(
    rf"(?:is|are|was) [^,.?!]*{_ENDS_IN_A_NUMBER}(?: now| yet| today| still)?\?*"
    rf"|[^,.?!]*\bstill\b[^,.?!]*{_ENDS_IN_A_NUMBER}(?: now| today)?\?+"
)
_WITH_A_NUMBER = re.compile(rf"(?:[^\W\d][\w']* ){{0,3}}{_ENDS_IN_A_NUMBER}(?: now| yet| still)?\?+")
# With one of these, a question is a polite way to ask for a change.
_SUGGESTS = re.compile(
    r"\b(?:can|could|would|will|shall|should|possible|ok|okay|make|change|set|move|push|do|try|lower|raise|check"
    r"|about|maybe|instead|rather|actually|to|every|daily|until|for|pause|skip|snooze|remind|tell|ping|alert)\b"
)
_COMPARES = re.compile(
    r"\b(?:under|below|over|above|than|least|most|exactly|when|if)\b|\bat \d|\d ?[ap]m|\d:"
)
# These ask what is scheduled, and not what was done.
_OF_SCHEDULING = re.compile(
    r"\b(?:remind\w*|alarms?|alerts?|schedul\w+|calendar|one|any\w*|something|you|it|that|a|an|for|to)\b"
    r"|^(?:set|add|put|ask|tell|told|say|said|have|had|got|get|ma[kd]e|creat|delet|cancel|paus|skip|mov|chang|not\b)"
)


class LookBack(NamedTuple):
    sort: Sort
    thing: str = ""  # the words for one reminder or question
    period: Span | None = None


def read(text: str, context: Context) -> LookBack | None:
    if len(text) > _LONGEST:
        return None
    words, period = _apart_from_its_period(text, context)
    for sort, form in _FORMS.items():
        if found := form.fullmatch(words):
            return LookBack(sort, found.groupdict().get("question") or "", period)
    if recap := _recap(words, period, context):
        return recap
    if came := _HAS_COME.fullmatch(words):
        return LookBack("all", came["thing"], period)
    one = _OF_ONE.fullmatch(words)
    if one is None or re.search("[,.?!]", words) or _OF_SCHEDULING.search(f"{one['verb']} {one['thing']}"):
        return None
    return LookBack("all", re.sub(r"^(?:the|my|our) ", "", one["thing"]), period)


def _recap(words: str, period: Span | None, context: Context) -> LookBack | None:
    """A "summary of my week" may be of what is to come, and a "review" may be a task."""
    found = _RECAP.fullmatch(words)
    is_over = period is not None and period[1] <= context.now and not words.endswith("review")
    if found is None or not (is_over or re.search("recap|look back|^how", words)):
        return None
    lately = "today" if found["unit"] == "day" else f"past {found['unit'] or 'week'}"
    return LookBack("all", period=period or read_past(lately, context))


def asks_what_they_did(text: str, context: Context) -> LookBack | None:
    """As "how many hours did I bill this week?" does, which their answers to a question may tell."""
    if len(text) > _LONGEST:
        return None
    words, period = _apart_from_its_period(text, context)
    asked = _WHAT_THEY_DID.fullmatch(words)
    if asked is None or _OF_SCHEDULING.search(asked["deed"]):
        return None
    return LookBack("answers", period=period)


def _apart_from_its_period(text: str, context: Context) -> tuple[str, Span | None]:
    words = _CLOSING.sub("", _OPENING.sub("", lowered(text)))
    period = None
    if when := _WHEN.search(words):
        period = read_past(_DAYS_OF_PARTS.get(when["words"], when["words"]), context)
        words = _CLOSING.sub("", words[: when.start()]) if period else words
    return words, period


def asks_about_another(text: str) -> bool:
    """As "did Lee send the contract?" and "any word from Lee?" do."""
    words = _CLOSING.sub("", _OPENING.sub("", lowered(text)))
    return len(text) <= _LONGEST and bool(_OF_ANOTHER.fullmatch(words)) and not re.search("[,.?!]", words)


def asks_for_news(text: str) -> bool:
    """Of a page that is watched: "has the kettle dropped?", "current price of the kettle"."""
    return len(text) <= _LONGEST and bool(_FOR_NEWS.search(_OPENING.sub("", lowered(text))))


def asks_if_so(text: str) -> bool:
    """Whether a number is right: "kettle still 59?", "is it under $50 yet?"."""
    words = lowered(text)
    return len(text) <= _LONGEST and bool(_IF_SO.fullmatch(words)) and not _SUGGESTS.search(words)


def asks_with_a_number(text: str) -> bool:
    """As "kettle 59?" does, where nothing makes the number a limit or a time."""
    words = lowered(text)
    if len(text) > _LONGEST or _SUGGESTS.search(words) or _COMPARES.search(words):
        return False
    return bool(_WITH_A_NUMBER.fullmatch(words))
