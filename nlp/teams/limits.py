"""Wishes at the edge of what teams and rotations do: those that cannot be met, and those about a team as a whole."""

import re
from enum import Enum, auto

from nlp.words.plain_text import lowered
from nlp.words.zones import find_zone


class Limit(Enum):
    OWN_TIME = auto()
    OWN_DAYS = auto()
    NO_NUDGES = auto()
    ONLY_SOME = auto()  # are asked on one day
    TURN_COUNTS = auto()
    WHOEVER_HAS_THE_TURN = auto()
    FIRST_TURN_NOW = auto()
    ELSEWHERE = auto()  # for some days, which may or may not be time off


_LONGEST = 200
_DAY = r"(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:days?)?\b"
_OPENING = r"(?:(?:hey|hi|ok|okay|so|fyi|btw|please|actually|sorry|and|(?:can|could|would) (?:you|we|i)|let's)[ ,]+)*"
_ON_CALL = r"on[- ]?call"
_PHRASINGS = (
    (
        Limit.OWN_TIME,
        r"(?:move|change|shift|push|do|have|get|make) my (?:stand[- ]?up|check[- ]?in)s? .*(?:\d|noon|later|earlier).*",
    ),
    (Limit.OWN_DAYS, rf"i (?:only work|work only|(?:don't|do not|never) work) (?:on |from )?{_DAY}.+"),
    (
        Limit.OWN_DAYS,
        r"i(?:'m| am) (?:off|out) (?:on )?\w+days|i (?:don't|do not|never) work (?:on )?\w+days",
    ),
    (
        Limit.OWN_DAYS,
        rf"i(?:'m| am| work) (?:part[- ]time|\w+ days a week|{_DAY}(?: to | through |-){_DAY}).*",
    ),
    (
        Limit.NO_NUDGES,
        r"(?:stop|quit|don't|do not|no more|turn off|switch off|disable) (?:sending )?(?:the )?(?:stand[- ]?up )?"
        r"(?:nudg\w+|(?:nag|chas|pester|bug|pok)\w* (?:people|everyone|everybody|them|us|the team))\b.*",
    ),
    (
        Limit.ONLY_SOME,
        r"(?:we(?:'re| are) all|every(?:one|body)(?:'s| is)|the (?:whole )?team is) (?:off|out|away)\b.*"
        r"\b(?:except|but|apart from|other than)\b.+"
        r"|every(?:one|body) (?:except|but|apart from) .+ is (?:off|out|away)\b.*",
    ),
    (
        Limit.TURN_COUNTS,
        rf"(?:how (?:many|often)(?=.* (?:has|have|did|was|were)\b)"
        r"|who(?:'s| has| had| did)(?=.* (?:most|least|fewest)\b))"
        rf".*\b(?:{_ON_CALL}|turns|shifts)\b.*",
    ),
    (
        Limit.WHOEVER_HAS_THE_TURN,
        rf"(?:remind|ask|tell|ping) (?:(?:whoever|(?:the )?(?:person|one) who)(?:'s| is| has)"
        rf" (?:{_ON_CALL}|on duty|the (?:turn|pager))|whoever's turn|the {_ON_CALL} (?:person|engineer))\b.*",
    ),
    (
        Limit.FIRST_TURN_NOW,
        r"(?:start|begin|starting|beginning|from|make it start|it should start)(?: it)?(?: from)?"
        r" (?:today|now|right now|right away|immediately)",
    ),
)
_COMPILED = [(limit, re.compile(f"{_OPENING}(?:{pattern})")) for limit, pattern in _PHRASINGS]
_ELSEWHERE = re.compile(
    rf"{_OPENING}i(?:'m| am|'ll be| will be) (?:working (?:from|in)|in) (?P<place>[^,]+?)"
    r" (?:this|next|all|for the|until|till|today|tomorrow|on|from)\b[^,]*"
)
_OWNER = "(?:the )?(?:new )?owner"
_NEW_OWNER = tuple(
    re.compile(f"{_OPENING}{pattern}")
    for pattern in (
        rf"(?:make|set|name) (?P<heir>\S+) (?:as )?{_OWNER}(?: (?:of|for) (?P<name>.+))?",
        r"(?:change|set|transfer|give) (?:the )?owner(?:ship)?(?: (?:of|for) (?P<name>.+))? to (?P<heir>\S+)",
        r"(?:let |have )?(?P<heir>\S+) (?:should |will |can )?own (?P<name>.+?)(?: from now on| now)?",
    )
)
_WHAT_THE_TEAM_HAS = re.compile(
    rf"{_OPENING}(?:what (?:does|do|has|have) (?:(?:the|my|our) team|we) (?:have|got)(?: got)?"
    r" (?:scheduled|set up|running|going)|what(?:'s| is) (?:scheduled|set up|running) for (?:the|my|our) team"
    r"|(?:show|list)(?: me)? (?:all )?(?:the |my |our )?team(?:'s)? (?:schedules?|reminders))"
)
_OF_A_ROTATION = re.compile(rf"\b(?:rotations?|rotas?|{_ON_CALL})\b")
_WANTS_ONE = re.compile(r"\b(?:run|set ?up|start|hold|host|create|automate|do|handle|want|need|like)\b")


def limit_in(text: str) -> Limit | None:
    plain = _plain(text)
    if zone_of_a_stay(text):
        return Limit.ELSEWHERE
    return next((limit for limit, pattern in _COMPILED if pattern.fullmatch(plain)), None)


def zone_of_a_stay(text: str) -> str | None:
    """Of the place in "I'm in London this week"."""
    away = _ELSEWHERE.fullmatch(_plain(text))
    return find_zone(away["place"]) if away else None


def new_owner_in(text: str) -> tuple[str, str] | None:
    """The one word for who, and any words for which schedule."""
    matches = (pattern.fullmatch(_plain(text)) for pattern in _NEW_OWNER)
    return next(((match["heir"], match["name"] or "") for match in matches if match), None)


def asks_what_the_team_has(text: str) -> bool:
    return bool(_WHAT_THE_TEAM_HAS.fullmatch(_plain(text)))


def names_a_rotation(text: str) -> bool:
    return bool(_OF_A_ROTATION.search(_plain(text)))


def may_want_one(text: str) -> bool:
    return bool(_WANTS_ONE.search(_plain(text)))


def _plain(text: str) -> str:
    return lowered(text).strip(" .!?").removesuffix(" please") if len(text) <= _LONGEST else ""
