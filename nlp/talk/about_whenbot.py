"""Words about Whenbot itself: what it holds, what it can do, and what it has done wrong."""

import re
from enum import Enum, auto

from nlp.talk import openings
from nlp.words.plain_text import lowered


class Matter(Enum):
    OPEN_CARDS = auto()
    DELETED = auto()
    FINISHED = auto()
    PAUSED = auto()
    TIDYING = auto()
    WHAT_CAME = auto()
    LAST_CHANGE = auto()
    TIME_OFF = auto()
    SETTINGS = auto()
    LANGUAGE = auto()
    CLOCK = auto()
    PRIVACY = auto()
    KEPT_DATA = auto()
    APPROVALS = auto()
    OTHER_SERVICES = auto()
    LOCATION = auto()
    QUIET_HOURS = auto()
    SNOOZE_LENGTH = auto()
    NO_RESPONSE = auto()
    OUTAGE = auto()
    SKIP_OR_PAUSE = auto()


_LONGEST = 120
_POST = r"(?:reminders?|notifications?|alerts?|alarms?|pings?)"
_THEM = rf"(?:{_POST}|schedules|ones|things|stuff)"
_WHAT = (
    rf"(?:what|which|anything)(?: {_THEM})?(?:'?s| is| are| has| have| got| was| were)?(?: been)?(?: still)?"
)
_PART = r"(?:morning|afternoon|evening|tonight)"
_CONSENT = r"(?:approv\w+|confirm\w*)"
_GADGET = r"(?:phone|mobile|laptop|desktop|watch|e-?mail|sms|whatsapp)"
_CALENDAR = r"(?:(?:google|outlook|apple|icloud|work) calendar|gcal|outlook|ical|ics|todoist|alexa|siri)"
_LANGUAGE = (
    r"(?:english|spanish|french|german|italian|dutch|portuguese|polish|swedish|russian|ukrainian|turkish|arabic"
    r"|hindi|chinese|japanese|korean|another language)"
)
# The first that is found anywhere in a message wins.
_PHRASINGS = {
    Matter.APPROVALS: (
        rf"(?:always|stop|off|disable|without|why)\b.*\b(?:approve|approvals?|confirm|confirmations?)"
        rf"|auto[- ]?{_CONSENT}|(?:approve|confirm) (?:every|each) (?:time|single \w+)"
    ),
    Matter.OPEN_CARDS: (
        rf"(?:wait\w*|pending|needs?|left|have)(?: (?:for|on|to))?(?: (?:my|me to|be))? (?:{_CONSENT}|ok|okay)"
        r"|(?:i|me) (?:still )?(?:have |need |got )?to (?:accept|agree to|sign off)(?: on)?$"
        rf"|(?:haven'?t|not|didn'?t)(?: i| yet| been)* (?:approved?|confirm(?:ed)?)|un(?:approved|confirmed)"
        rf"|(?:open|pending|waiting|outstanding|any|my) (?:cards|proposals?|drafts|requests|approvals)"
        r"|^(?:list|show)(?: me)?(?: the| all)* (?:cards|proposals|drafts)$"
        rf"|{_WHAT} (?:pending|waiting(?: (?:for|on) me)?)$|(?:show(?: me)?|where'?s|where is) (?:the|that) card"
    ),
    Matter.DELETED: (
        rf"deleted {_THEM}|{_WHAT} deleted|(?:what|which \w+) (?:did|have) i (?:just )?(?:delete|remove)d?"
        r"|(?:trash|recycle|recycling) (?:folder|bin)\W*$|recently deleted"
    ),
    Matter.FINISHED: (
        rf"(?:show|list|see)(?: me)?(?: my| the| all)* (?:old|past|expired|finished) {_THEM}"
        rf"|(?:what|which) {_THEM} (?:have |are )?(?:finished|expired|ended|over)"
    ),
    Matter.PAUSED: (
        rf"(?:{_WHAT}|any(?: of (?:mine|them|my {_THEM})| {_THEM})?(?: that(?:'s| is| are))?)"
        r" (?:(?:turned|switched) off|disabled|inactive|(?:on hold|frozen)$)"
    ),
    Matter.TIDYING: (
        r"^(?:(?:please|can you|could you|help me|let'?s|i want to) )*"
        r"(?:(?:clean|tidy|sort)(?: up| out)?|organi[sz]e|archive|prune|declutter|go through)"
        r"(?: all| my| the| old| stale)+ (?:reminders|schedules)(?: up| out)?(?:,? please)?$"
    ),
    Matter.WHAT_CAME: (
        rf"(?:what(?:'?s| is| was)|resend|repeat|show(?: me)?) (?:the|my|your|that) (?:last|latest) (?:{_POST}|one)"
        r"(?: (?:that )?(?:you sent|i got))?$|what did you (?:just )?(?:send|remind me (?:of|about))$"
        r"|^catch me up$|what happened while i was|^(?:my )?(?:stats|statistics)$"
    ),
    Matter.LAST_CHANGE: (
        r"what (?:did|have) (?:i|you) just (?:change|do|done)d?|^did (?:that|it) (?:work|save|go through)$"
        r"|^(?:is|was) (?:it|that) saved$"
    ),
    Matter.TIME_OFF: r"(?:am i|have me|got me) (?:still )?(?:marked|down|set)(?: as| to)? (?:away|off|ooo)",
    Matter.SNOOZE_LENGTH: r"snooze (?:length|duration|interval)|default snooze|snooze\b.*\bdefault",
    Matter.QUIET_HOURS: (
        r"quiet (?:hours|time)|^(?:please )?(?:don'?t|do not|never) (?:ever )?(?:message|ping|disturb|notify) me"
        r" (?:after \d+(?::\d\d)? ?(?:pm)?|before \d+(?::\d\d)? ?(?:am)?|at night)$"
    ),
    Matter.SETTINGS: (
        r"(?:^(?:open|change|edit)|(?:are|show|see|i change|to|find)(?: me)?)"
        r"(?: my| your| the)? (?:settings|preferences)$"
        r"|default (?:\w+ )?(?:time|hour)"
        r"|(?:24|12)[- ]?(?:h|hr|hour) (?:time|clock|format)|(?:time|date) format|(?:day|month)[- ]first"
        rf"|week (?:starts|should start|begins) on|when i say {_PART}|{_PART} means"
    ),
    Matter.LANGUAGE: (
        r"^(?:(?:please|can you|could you) )*(?:speak|talk|reply|respond|write|switch)(?: to me)?(?: in| to)?"
        rf" {_LANGUAGE}(?: to me| from now on)?(?:,? please)?$"
    ),
    Matter.CLOCK: (
        r"what(?:'?s the)? (?:time|day|date)(?: is it| do you think it is)(?: today| now| here)?$|your clock"
        r"|what'?s (?:the (?:time|date)|today'?s date)$|(?:what|which) time ?zone (?:are|do) you"
    ),
    Matter.PRIVACY: (
        rf"(?:can|who can|does|do|will) (?!i |you |we )(?:\S+ ){{0,3}}(?:see|read) (?:my {_THEM}|this|these)"
        rf"|(?:{_POST}|this|these) (?:private|public|confidential)"
    ),
    Matter.KEPT_DATA: (
        r"(?:download|export|keep|store|delete|erase|with|to)(?: all)? my (?:data|account)$"
        r"|(?:forget|delete|erase) everything (?:you know )?about me"
    ),
    Matter.LOCATION: rf"location(?:[- ]based)? {_POST}|gps|geofenc\w+|^can you remind me when i (?:get|arrive) \w+$",
    Matter.OTHER_SERVICES: (
        rf"you (?:also )?(?:e-?mail|text|sms|whatsapp|phone) (?:me|my phone)(?: instead| too)?$"
        rf"|{_POST} (?:to|on|by|via) (?:my )?{_GADGET}|(?:sync|import|integrat|connect|link)\w*\b.*\b{_CALENDAR}"
        rf"|(?:put|add|sync|export|copy|send)(?: all)? (?:these|those|them|my (?:agenda|{_THEM}))"
        rf" (?:in|into|on|to|with) (?:my )?(?:calendar|{_CALENDAR})(?:,? please)?$"
    ),
    Matter.NO_RESPONSE: r"if i (?:ignore|miss|don'?t (?:answer|reply|respond))",
    Matter.OUTAGE: r"(?:if|when|while) you(?:'re| are| go) (?:offline|down)",
    Matter.SKIP_OR_PAUSE: r"difference between (?:skip|pause|snooze)|what does (?:skip|pause|snooze) (?:mean|do)",
}
_MATTERS = {matter: re.compile(rf"\b(?:{phrasing})\b") for matter, phrasing in _PHRASINGS.items()}
_ASKS = re.compile(
    r"(?:(?:hey|hi|ok|so|wait|and|please)\W+)*(?:how|wh(?:at|ich|y|ere|o|en)|do(?:es)?|did|is|are|am|was|can|could"
    r"|will|any(?:thing)?|show|list)\b(?! not\b)"
)
_TO_WHENBOT = re.compile(rf"\b(?:you|your|{_POST}|asking me|default)\b")
# Beside so many words, those of a matter are no part of a task or a story.
_FEW_MORE = 5

_SENT = r"(?:remind|ping|notif|alert|warn|nudg|sen[dt]|w[ao]ke)\w*"
_FAULTY = r"(?:twice|two times|(?:\w+ \w+ |too |so )?(?:late|early)|(?:at|on) the wrong \w+)"
_COMPLAINTS = (
    rf"you (?:still |just )?(?:didn'?t|did not|never|haven'?t|forgot to|failed to) {_SENT}",
    rf"you were (?:supposed|meant) to {_SENT}",
    r"^(?:\w+,? )?you (?:forgot|missed|skipped)\b",
    rf"you (?:just )?(?:reminded|pinged|notified|sent|woke)\b.*\b{_FAULTY}",
    rf"^why (?:did|do|are) you (?:keep )?{_SENT}",
    r"^why\b.*\btwice",
    rf"(?:(?:didn'?t|did not|never|not|haven'?t) (?:get|got|getting|receiv\w+|had|see|seen)|i missed)\b.*\b{_POST}",
    rf"(?:{_POST}|one|that|it) (?:came|arrived|fired?|went off|go off|rang) {_FAULTY}",
    rf"{_POST} was {_FAULTY}",
    r"something(?:'s| is) (?:off|wrong) with",
    rf"{_POST} (?:(?:is|are|did)(?:n'?t| not)|never|stopped) (?:work|com|cam|fir|arriv|go off|went|show)",
    rf"{_POST} (?:still )?working",
    r"^nothing (?:came|arrived|fired|went off)\b",
    rf"^where (?:was|were) (?:my|the) .*{_POST}",
    rf"^(?:was|were) (?:the|my) .*{_POST} sent",
)
_COMPLAINT = re.compile(rf"\b(?:{'|'.join(_COMPLAINTS)})")
_OBJECTION = re.compile(
    r"(?:(?:no|nope|hey|hm+|wait)\W+)*(?:"
    r"(?:(?:that|this|it)(?:'?s| is| was)? ?)?(?:not|n'?t) what i (?:meant|said|wanted|asked(?: for)?)"
    r"|you(?:'ve| have)? (?:misunderstood|misheard|misread)(?: me| that| it)?"
    r"|you(?:'ve| have)? got (?:it|that|me) wrong)"
)
_RECAP = re.compile(
    r"(?:my |a |the )?(?:dai|week|month)ly (?:review|report|summary|overview|recap|digest)(?:,? (?:please|pls))?"
)


def matter_in(text: str) -> Matter | None:
    """None unless the words ask about it, are said to Whenbot, or say little else."""
    words = _plain(text)
    for matter, phrasing in _MATTERS.items():
        if found := _outside_a_task(phrasing, words):
            says_little_else = len(words.split()) - len(found[0].split()) <= _FEW_MORE
            return matter if asks(text) or says_little_else or _TO_WHENBOT.search(words) else None
    return None


def asks(text: str) -> bool:
    """Whether it opens as a question does, or as a wish to be shown something."""
    return bool(_ASKS.match(_plain(text)))


def is_a_complaint(text: str) -> bool:
    """That a post did not come, came twice, or came at the wrong time."""
    return bool(_outside_a_task(_COMPLAINT, _plain(text)))


def is_an_objection(text: str) -> bool:
    """That Whenbot has misunderstood, with no word of what was meant."""
    return bool(_OBJECTION.fullmatch(_plain(text)))


def may_ask_for_a_recap(text: str) -> bool:
    """As "weekly review please" may, though it also reads as a task and a repeat."""
    return bool(_RECAP.fullmatch(_plain(text)))


def _outside_a_task(pattern: re.Pattern[str], words: str) -> re.Match[str] | None:
    """What follows "remind me to" can be any words."""
    found = pattern.search(words)
    before = words[: found.start()].removeprefix("tell me ") if found else ""
    return None if openings.has_lead_in(before) else found


def _plain(text: str) -> str:
    return lowered(text).strip(" .!?") if len(text) <= _LONGEST else ""
