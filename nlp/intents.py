"""Sentences that manage schedules. A new wording is one more pattern; group names are the arguments."""

import re
from functools import cache

_THINGS = r"(?:reminders?|schedules?|tasks?|jobs?|questions?)"
_WHICH = r"(?P<which>.+?)"
_MAYBE = rf"(?: {_WHICH})??"
_ALL = rf"(?P<everything>everything|all(?: {_THINGS})?)"
_LIST = r"(?:list|ls|show(?: me)?|what are)"
_PERSON = r"(?P<to><@\w+(?:\|[^>]*)?>|@\S+)"
_PERIOD = (
    r"(?P<during>(?:(?:for|during|on|in) )?(?:(?:this|next|the next \w+) (?:weeks?|months?|days|weekend)"
    r"|today|tomorrow|(?:this |next )?\w+day|\d+ (?:days?|weeks?|months?)"
    r"|(?:the )?(?:\d+\w* (?:of )?)?(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:uary|ruary|ch|il|e|y|ust"
    r"|tember|ober|ember)?\b.*)(?:'s)?)"
)

# The first match wins.
_PATTERNS = (
    (
        "interview",
        r"(?:help me (?:to )?)?(?:set ?up|create) an? (?:new )?(?:scheduled )?(?:task|job)|interview",
    ),
    ("presets", r"(?:(?:list|show)(?: me)? )?(?:the )?presets?|(?:use (?:the )?)?presets? (?P<name>.+)"),
    ("presets", r"use (?:the )?(?P<name>.+) preset"),
    ("memory", rf"(?:show (?:me )?)?(?:the |its )?memory(?:(?: of| for)? {_WHICH})?"),
    ("help", r"help(?: me)?|\?|hi|hello|hey|what can you do|how does this work|usage|commands"),
    ("thanks", r"thanks?(?: you)?(?: so much| a lot)?|thx|ty|cheers|great|cool|nice|perfect"),
    ("approve", r"approved?|yes|y|yep|yeah|ok(?:ay)?|sure|confirm|go ahead|do it|looks good|lgtm|:\+1:|👍"),
    ("reject", r"reject|no|n|nope|never ?mind|forget it|cancel"),
    ("done", r"done|did it|it's done|mark (?:it |this )?(?:as )?(?:done|complete)"),
    ("snooze", r"(?:snooze|remind me again)(?: it| this)?(?: (?:for |until |till |to )?(?P<text>.+))?"),
    ("answer", r"(?:answer|reply)(?: (?P<run>[0-9a-f]{12}|[a-z]\d[a-z\d]{6}))?:? (?P<text>.+)"),
    (
        "list",
        rf"(?:{_LIST} )?(?:(?:all|my|the) )*(?P<paused>paused)(?: {_THINGS}| ones)?|what's paused(?P<_paused>)",
    ),
    (
        "list",
        rf"{_LIST}(?: all| the)?(?: {_THINGS})? (?P<channel>here|(?:in|for) (?:this channel|<#[^>]+>)|<#[^>]+>)",
    ),
    ("list", rf"(?:{_LIST} )?(?P<channel>this channel)(?:'s)?(?: {_THINGS})?"),
    ("list", r"what(?:'s| is) scheduled (?P<channel>here|in this channel)"),
    ("list", rf"{_LIST} (?P<all>all|everything)(?: (?:of )?(?:my |the )?{_THINGS})?"),
    ("list", rf"list|ls|(?:{_LIST} )?(?:my |the )?(?:upcoming |active )?{_THINGS}|list mine"),
    ("list", rf"what(?:'s| is) (?:scheduled|next|coming up)|what {_THINGS} do i have(?: set)?"),
    ("settings", r"(?:show )?(?:my )?(?:settings|preferences)"),
    ("settings", r"set (?:my )?default (?:hour|time) to (?P<default_time>.+)"),
    ("settings", r"set (?:my )?date order to (?P<date_order>.+)"),
    (
        "settings",
        r"set (?:the )?(?:workspace|our)(?:'s)? (?:holiday )?(?:country|holidays) to (?P<holidays>.+)",
    ),
    ("settings", r"set (?:the )?(?:workspace|our)(?:'s)? (?:time ?)?zone to (?P<zone>.+)"),
    ("settings", r"set (?:my )?(?:holiday )?(?:country|holidays) to (?P<country>.+)"),
    ("settings", r"mark (?P<day_off>.+?) (?:as )?(?:off|a day off|a holiday)"),
    ("settings", r"mark (?P<day_worked>.+?) (?:as )?(?:worked|a (?:work|working|business) ?day)"),
    (
        "why",
        rf"why (?:didn't|did not|hasn't|wasn't|isn't|doesn't|won't) {_WHICH} (?:run|fire|post|go|sen[dt])\w*\b.*",
    ),
    ("why", rf"why did {_WHICH} (?:fail|not \w+|stop).*|why (?:didn't|did not) i get (?P<_which>.+)"),
    ("why", rf"what happened (?:to|with) {_WHICH}|why"),
    ("history", rf"(?:show (?:me )?)?(?:the |my )?(?:history|runs)(?:(?: of| for)? {_WHICH})?"),
    ("history", rf"show (?:me )?{_WHICH}(?:'s)? history"),
    ("copy", rf"(?:copy|export|show){_MAYBE} as json|export (?P<_which>.+)"),
    ("pause", rf"(?:pause|stop) {_ALL}"),
    ("resume", rf"(?:resume|unpause) {_ALL}"),
    ("pause", rf"(?:pause|suspend|mute){_MAYBE} (?:until|till|til) (?P<until>.+)"),
    (
        "pause",
        rf"(?:pause|suspend|mute){_MAYBE} (?P<until>for (?:an?|the next|\w+) (?:\w+ )?(?:hour|day|week|month)s?)",
    ),
    ("pause", rf"(?:pause|suspend|mute|disable|turn off){_MAYBE}"),
    ("resume", rf"(?:resume|unpause|unmute|re-?enable|enable|activate|turn on){_MAYBE}"),
    ("skip", rf"skip{_MAYBE} {_PERIOD}"),
    ("skip", rf"skip {_PERIOD} {_WHICH}"),
    (
        "skip",
        rf"skip(?: the)?(?: next)?(?: one| time| run| occurrence)?(?: of| for)?{_MAYBE}(?: once| next time)?",
    ),
    ("cancel", rf"(?:cancel|stop|abort|kill) (?:the |this |that )?(?:current )?run(?: of| for)?{_MAYBE}"),
    ("cancel", rf"(?:cancel|stop|abort|kill) {_WHICH}(?:'s)? run"),
    ("run", rf"(?:run|trigger){_MAYBE}(?: right)?(?: now| again)?"),
    ("remove", rf"(?:delete|remove|rm|cancel|stop|drop|get rid of){_MAYBE}"),
    ("handover", rf"(?:hand ?over|hand|give|transfer|reassign){_MAYBE}(?: over)? to {_PERSON}"),
    ("adopt", rf"(?:adopt|take over){_MAYBE}"),
    ("edit", rf"rename{_MAYBE} to (?P<name>.+)"),
    ("edit", rf"(?:change|move|edit|update|reschedule){_MAYBE}(?: to|:) (?P<text>.+)"),
    ("edit", r"(?:edit|change|update) (?P<which>[a-z]\d[a-z\d]{6}|this|it) (?P<text>.+)"),
    ("edit", rf"(?:edit|change|reschedule){_MAYBE}"),
    ("show", rf"(?:show(?: me)?|details(?: of| for)?|describe|when is){_MAYBE}"),
)
_POLITE = re.compile(
    r"^(?:(?:hey|hi|ok|please|pls|(?:can|could|would) you)[ ,]+)+|[ ,]+(?:please|pls|thanks)$", re.I
)
_LEAD_IN = re.compile(
    r"\b(?:remind(?:er)?\b(?! me again)|(?:ask|ping|nudge|tell|notify|alert) (?:me|us|[@#<])|let me forget)",
    re.I,
)
_CORRECTION = re.compile(
    r"^\W*(?:no|nope|actually|sorry|oops|make (?:it|that)|(?:change|move|push|do) (?:it|that|the te)|only|but|and)\b"
    r"|\binstead\W*$",
    re.I,
)


@cache
def _compiled() -> list[tuple[str, re.Pattern[str]]]:
    return [(name, re.compile(pattern, re.I | re.S)) for name, pattern in _PATTERNS]


def intent(text: str) -> tuple[str, dict[str, str]] | None:
    """The action that a sentence may be asking for. The caller checks that `which` names a schedule."""
    plain = re.sub(r"[^\S\n]+", " ", text.replace("’", "'").replace("\u200b", "")).strip()
    if not re.match(r"answer|reply", plain, re.I):
        # Longer than any command, and the patterns are not linear.
        if len(plain) > 400:
            return None
        plain = _POLITE.sub("", plain.rstrip(".!?") or plain).strip("*_` ")
    for name, pattern in _compiled():
        if match := pattern.fullmatch(plain):
            found = {
                key.lstrip("_"): value or "yes"
                for key, value in match.groupdict().items()
                if value is not None
            }
            return name, found
    return None


def has_lead_in(text: str) -> bool:
    """Whether it opens a new request, as "remind me" does."""
    return bool(_LEAD_IN.search(text))


def is_correction(text: str) -> bool:
    return bool(_CORRECTION.search(text))
