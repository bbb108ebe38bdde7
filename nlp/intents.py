"""Sentences that manage schedules. A new wording is one more pattern; group names are the arguments."""

import re
from functools import cache

_THINGS = r"(?:reminders?|schedules?|tasks?|jobs?|questions?)"
_WHICH = r"(?P<which>.+?)"
_MAYBE = rf"(?: {_WHICH})??"
_PLURAL = r"(?:reminders|schedules|tasks|jobs|questions|alerts|notifications)"
_MINE = rf"(?P<mine>all(?: of)?(?: my| the)?(?: {_PLURAL}| {_THINGS})?|(?:my )?{_PLURAL}|everything of mine)"
_RUN = r"(?:[0-9a-f]{12}|[a-z]\d[a-z\d]{6})"
_LIST = r"(?:list|ls|show(?: me)?|what are)"
_PERSON = r"(?P<to>@\S+)"
_MONTH = (
    r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?"
)
_PERIOD = (
    r"(?P<during>(?:(?:for|during|on|in) )?(?:(?:this|next|the next \w+) (?:weeks?|months?|days|weekend)"
    r"|today|tomorrow|(?:this |next )?\w+day|\d+ (?:days?|weeks?|months?)"
    rf"|(?:the )?(?:\d+\w* (?:of )?)?{_MONTH}\b.*)(?:'s)?)"
)
_PAUSE = rf"(?:pause|suspend|mute|disable|turn off)(?: {_MINE}| {_WHICH})??"
_SKIP = r"(?:skip|pause|cancel|suspend|mute|disable|turn off)"
_YES = (
    r"approved?|yes|y|yep|yeah|yup|ok(?:ay)?|sure|confirm|go ahead|do it|lgtm|perfect|correct|exactly"
    r"|(?:looks|sounds|all) (?:good|great|right|fine)|that's (?:right|correct|it|fine)"
    r"|:(?:\+1|thumbsup|white_check_mark|ok_hand):|[👍✅👌]"
)
_THANKS = (
    r"(?:many )?(?:thanks|thank you)(?: so much| a lot| again|,? that(?:'s| was| is) \w+)?|thx|ty|cheers"
    r"|(?:great|cool|nice|good)(?: work| job| one)?"
)

# The first match wins.
_PATTERNS = (
    ("interview", r"help me (?:to )?(?:set ?up|create) an? .+|(?:set ?up|create) an? (?:new )?(?:task|job)|interview"),
    ("presets", r"(?:(?:list|show)(?: me)? )?(?:the )?presets?"),
    ("presets", r"(?:use (?:the )?preset|presets) (?P<name>.+)|preset (?P<_name>\S+)"),
    ("presets", r"use (?:the )?(?P<name>.+) preset"),
    ("memory", rf"(?:show (?:me )?)?(?:the |its )?memory(?:(?: of| for)? {_WHICH})?"),
    ("help", r"help(?: me)?|\?|hi|hello|hey|there|what can you do|how (?:do i|does|to) .+|usage|commands"),
    ("approve_all", r"(?:approve|yes to) (?:them )?all"),
    ("approve", rf"(?:{_YES})(?:[ ,]+(?:{_YES}))?"),
    ("reject", r"(?:actually,? )?(?:reject|no|n|nope|nah|never ?mind|(?:forget|scrap) (?:it|that)|cancel)"),
    ("reject", r"👎|:(?:-1|thumbsdown|x):"),
    ("thanks", rf"{_THANKS}|(?::[\w+-]+: ?)+|[^\w\s?]+"),
    ("done", r"(?:all |it's |i'm )?done|(?:i )?(?:did|\w+ed|sent|paid) it"),
    ("done", r"mark (?:it |this )?(?:as )?(?:done|complete)"),
    ("snooze", r"not now|later|(?:snooze|remind me again)(?: it| this)?(?: (?:for |until |till |to )?(?P<text>.+))?"),
    ("answer", rf"(?:answer(?! to )|reply(?=:| {_RUN}))(?: (?P<run>{_RUN}))?:? (?P<text>.+)"),
    ("list", rf"(?:{_LIST} |what's )?(?:(?:all|my|the) )*(?P<paused>paused)(?: {_THINGS}| ones)?"),
    ("list", rf"{_LIST}(?: all| the)?(?: {_THINGS})? (?P<channel>here|(?:in |for )?(?:this channel|#[\w-]+))"),
    ("list", rf"(?:{_LIST} )?(?P<channel>this channel)(?:'s)?(?: {_THINGS})?"),
    ("list", r"what(?:'s| is) scheduled (?P<channel>here|in this channel)"),
    ("list", rf"{_LIST} (?P<all>all|everything)(?: (?:of )?(?:my |the )?{_THINGS})?"),
    ("list", rf"list(?: mine)?|ls|status|(?:{_LIST} )?(?:my |the )?(?:upcoming |active )?{_THINGS}(?: for \w+)?"),
    ("list", r"what(?:'s| is) (?:scheduled|next|coming up)(?: \w+){0,2}"),
    ("list", rf"what (?:{_THINGS} )?do i have(?: \w+){{0,2}}"),
    ("settings", r"(?:show )?(?:my )?(?:settings|preferences)|(?:set|change|what(?:'s| is)) my time ?zone.*"),
    ("settings", r"set (?:my )?default (?:hour|time) to (?P<default_time>.+)"),
    ("settings", r"set (?:my )?date order to (?P<date_order>.+)"),
    ("settings", r"set (?:the )?(?:workspace|our)(?:'s)? (?:holiday )?(?:country|holidays) to (?P<holidays>.+)"),
    ("settings", r"set (?:the )?(?:workspace|our)(?:'s)? (?:time ?)?zone to (?P<zone>.+)"),
    ("settings", r"set (?:my )?(?:holiday )?(?:country|holidays) to (?P<country>.+)"),
    ("settings", r"mark (?P<day_off>.+?) (?:as )?(?:off|a day off|a holiday)"),
    ("settings", r"mark (?P<day_worked>.+?) (?:as )?(?:worked|a (?:work|working|business) ?day)"),
    ("why", rf"why (?:didn't|did not|hasn't|wasn't|isn't|doesn't|won't) {_WHICH} (?:run|fire|post|go|sen[dt]).*"),
    ("why", rf"why did {_WHICH} (?:fail|not \w+|stop).*|why (?:didn't|did not) i get (?P<_which>.+)"),
    ("why", rf"what happened (?:to|with) {_WHICH}|why(?: (?P<_which>[a-z]\d[a-z\d]{{6}}))?"),
    ("history", rf"(?:show (?:me )?)?(?:the |my )?(?:history|runs)(?:(?: of| for)? {_WHICH})?"),
    ("history", rf"show (?:me )?{_WHICH}(?:'s)? history"),
    ("copy", rf"(?:copy|export|show){_MAYBE} as json|export (?P<_which>.+)"),
    ("pause", r"(?:pause|stop) (?P<everything>everything)"),
    ("resume", r"(?:resume|unpause) (?P<everything>everything)"),
    ("pause", rf"{_PAUSE} (?:until|till|til) (?P<until>.+)"),
    ("pause", rf"{_PAUSE} (?P<until>for (?:the next )?\w+ (?:hour|day|week|month)s?)"),
    ("skip", rf"{_SKIP} (?:{_MINE}|(?P<_mine>everything)) {_PERIOD}"),
    ("skip", rf"{_SKIP} {_PERIOD} {_MINE}"),
    ("skip", rf"{_SKIP}{_MAYBE} {_PERIOD}"),
    ("skip", rf"(?:skip|cancel) {_PERIOD} {_WHICH}"),
    ("skip", rf"skip(?: the)? next (?P<times>\d\d?)(?: times| runs)?(?: of)?{_MAYBE}"),
    ("skip", rf"skip(?: the)?(?: next)?(?: one| time| run| occurrence)?(?: of| for)?{_MAYBE}(?: once| next time)?"),
    ("pause", _PAUSE),
    ("resume", rf"(?:resume|unpause|unmute|unskip|restart|(?:re-?)?enable|activate|turn on)(?: {_MINE}| {_WHICH})??"),
    ("cancel", rf"(?:cancel|stop|abort|kill) (?:the |this |that )?(?:current )?run(?: of| for)?{_MAYBE}"),
    ("cancel", rf"(?:cancel|stop|abort|kill) {_WHICH}(?:'s)? run"),
    ("run", rf"(?:run|trigger){_MAYBE}(?: right)?(?: now| again)?"),
    ("remove", rf"stop (?:reminding|asking|watching|posting|checking)(?: me| us)?{_MAYBE}"),
    ("remove", rf"(?:delete|remove|rm|cancel|stop|drop|get rid of)(?: {_MINE}| {_WHICH})??"),
    ("handover", rf"(?:hand ?over|hand|give|transfer|reassign){_MAYBE}(?: over)? to {_PERSON}"),
    ("adopt", rf"(?:adopt|take over){_MAYBE}"),
    ("edit", rf"rename{_MAYBE} to (?P<name>.+)"),
    ("edit", rf"(?:change|move|edit|update|reschedule){_MAYBE}(?: to|:) (?P<text>.+)"),
    ("edit", rf"(?:push|move|bring) {_WHICH} (?P<text>(?:back|forward) .+|\w+ \w+ (?:later|earlier))"),
    ("edit", r"(?:edit|change|update) (?P<which>[a-z]\d[a-z\d]{6}|this|it) (?P<text>.+)"),
    ("edit", rf"(?:edit|change|reschedule){_MAYBE}"),
    ("show", rf"(?:show(?: me)?|details(?: of| for)?|describe|when(?:'s| is)){_MAYBE}"),
)  # fmt: skip
_EMOJI_STYLE = re.compile("[\U0001f3fb-\U0001f3ff\ufe0f]")  # skin tones, and the mark for colour
_POLITE = re.compile(
    r"^(?:(?:hey|hi|ok(?![ ,]+thank)|please|pls|now|thanks(?=[,!] (?!that))!?|(?:can|could|would) you)[ ,]+)+"
    r"|(?<!many)[ ,]+(?:please|pls|thanks|thank you)$",
    re.I,
)


@cache
def _compiled() -> list[tuple[str, re.Pattern[str]]]:
    return [(name, re.compile(pattern, re.I | re.S)) for name, pattern in _PATTERNS]


def intent(text: str) -> tuple[str, dict[str, str]] | None:
    """The action that a sentence may be asking for. The caller checks that `which` names a schedule."""
    plain = re.sub(r"[^\S\n]+", " ", text.replace("’", "'").replace("\u200b", "")).strip()
    if len(plain) < 20:
        plain = _EMOJI_STYLE.sub("", plain)
    if not re.match(r"answer|reply", plain, re.I):
        # Longer than any command, and the patterns are not linear.
        if len(plain) > 400:
            return None
        plain = _POLITE.sub("", plain.rstrip(".!?") or plain).strip("*_` ")
    plain = plain or text.strip()
    for name, pattern in _compiled():
        if (match := pattern.fullmatch(plain)) and not (name == "approve" and "?" in text):
            found = {key.lstrip("_"): value for key, value in match.groupdict().items() if value}
            return name, found
    return None
