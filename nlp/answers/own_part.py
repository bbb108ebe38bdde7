"""What a member says about their own part in a stand-up. Any other clause is their reason, and is not kept."""

import re
from dataclasses import dataclass
from enum import Enum, auto

from nlp.answers import scope, wishes
from nlp.past_periods import Span
from nlp.reading import Context
from nlp.words.plain_text import lowered


class Want(Enum):
    SIT_OUT = auto()
    WITHDRAW = auto()  # answers that they have given
    HOLD_BACK = auto()  # the same, said of a summary that is still to come
    START_OVER = auto()
    ONLY_ME = auto()  # and not the whole team


@dataclass(frozen=True, kw_only=True)
class Wish:
    want: Want
    name: tuple[str, ...] = ()  # the words for the stand-up, if it is named
    period: Span | None = None
    is_personal: bool = False  # its own clause says "I" or "my"


_LONGEST = 240
_RITUAL = re.compile(r"\b(?:stand[- ]?up|check[- ]?in|retro|scrum)s?\b")
_BETWEEN_CLAUSES = re.compile(
    r"[,;:.!?()…]+(?:\s|$)|\s[-–—(]+\s?|—|\s(?:because|cause|cos|as|since|so|but)\s"
    r"|(?<!can)(?<!could)(?<!may)\s(?=i['’]?m\b|i am\b|i have\b|i've\b)"
)
_OPENING = (
    r"(?:(?:hey|hi|ok|okay|so|oh|no|please|pls|sorry|actually|oops|wait|just|and|i think|(?:can|could|would) you) )*"
    r"(?:(?:can|could|may) (?:i|we) |let me |let's |i(?:'ll| will|'?m| am|'d)? )?"
    r"(?:(?:want|need|have|like|going) to |gonna |wanna |gotta |rather )?(?:just )?"
)
_ANSWERS = r"(?:answers|replies|responses|updates?|entry|part)"
_MINE = (
    rf"(?:all (?:of )?)?(?:(?:my|today's) (?P<before>(?:\S+ ){{0,3}}){_ANSWERS}"
    r"|(?:what|everything|anything) i (?:just )?(?:said|wrote|sent|typed|answered))"
)
_REST = r"\b(?P<rest>.*)"
_OTHERS = r"(?:the (?:others|rest|team)(?: of \w+(?: team)?)?|every(?:one|body) else)"
_PHRASINGS = tuple(
    (want, re.compile(f"{_OPENING}(?:{pattern})(?: please| thanks)?"))
    for want, pattern in (
        (
            Want.WITHDRAW,
            rf"(?:delete|remove|withdraw|retract|erase|wipe|clear|drop|discard|scrap|hide|pull|unpost"
            rf"|take (?:back|down|out)) {_MINE}{_REST}",
        ),
        (Want.WITHDRAW, rf"(?:take|get) {_MINE} (?:back|down|out|off){_REST}"),
        (
            Want.WITHDRAW,
            r"(?:delete|remove|take) (?:me|that|it|mine) (?:from|out of|off)(?P<rest> .*summary.*)",
        ),
        (
            Want.HOLD_BACK,
            rf"(?:don'?t|do not|you didn't|you not) (?:post|share|publish|send|show|include|put|want) {_MINE}{_REST}",
        ),
        (Want.HOLD_BACK, rf"(?:keep|leave) {_MINE} (?:private|out|off){_REST}"),
        (Want.HOLD_BACK, r"(?:don'?t|do not) (?:post|share|publish) (?:those|any of (?:that|it))"),
        (Want.WITHDRAW, r"(?:scrap|scratch|delete|withdraw|forget) all (?:of )?(?:that|those)"),
        (
            Want.START_OVER,
            r"(?:start|begin)(?P<before> (?:my|the) (?:\S+ ?){1,2})? (?:all )?(?:over|again|afresh"
            r"|from (?:scratch|the (?:top|start|beginning)))(?: again)?",
        ),
        (Want.START_OVER, r"(?:redo|restart|reset)(?P<rest> (?:all )?my .+| the questions| that| it)?"),
        (
            Want.SIT_OUT,
            rf"(?:skip(?:ping)?|pass(?:ing)?|sit(?:ting)? (?:this one |this |today )?out){_REST}",
        ),
        (Want.SIT_OUT, rf"(?:can'?t|cannot|won'?t) make it{_REST}"),
        (Want.SIT_OUT, rf"(?:count|leave) me out{_REST}"),
        (
            Want.SIT_OUT,
            r"(?:not (?:doing|joining|attending|in|at|up for|(?:going to|gonna) (?:do|make|join))|miss(?:ing)?"
            r"|(?:can'?t|cannot|won'?t|will not)(?: be able to| be)? (?:make|do|doing|at|in|attend|join|joining))"
            rf"(?P<rest> .*{_RITUAL.pattern}.*)",
        ),
        (Want.SIT_OUT, rf"no (?P<before>(?:\S+ )?(?:{_RITUAL.pattern}|updates?)) (?:for|from) me{_REST}"),
        (
            Want.ONLY_ME,
            r"(?:meant |mean |it's |it was )?(?:just|only) (?:not |for |skip )?(?:me|mine|myself)",
        ),
        (
            Want.ONLY_ME,
            r"(?:meant |mean )?(?:for )?me only|not for (?:every(?:one|body)|the (?:whole )?team)",
        ),
        (Want.ONLY_ME, rf"{_OTHERS} (?:should |can |will |are |is )?still\b.*|keep it for {_OTHERS}"),
    )
)
# These say more about the wish, and name no stand-up.
_NAMELESS = frozenset(
    ("posted", "shared", "published", "channel", "anywhere", "public", "update", "mine", "morning", "round")
)
_THE_ANSWER = r"(?:(?:that|it)(?:'s| is| was) )?my answer"
_IT_IS = re.compile(
    rf"(?:yes|yeah|yep|yup|y|sure|ok|okay)(?:,? (?:please|it is|{_THE_ANSWER}))?|{_THE_ANSWER}"
)
_IT_IS_NOT = re.compile(
    r"no|nope|n|never ?mind|(?:no,? )?(?:something else|(?:(?:that|it)(?:'s| is| was) )?not (?:my|an) answer)"
)


def read(text: str, context: Context) -> Wish | None:
    if len(text) > _LONGEST or "\n" in text.strip():
        return None
    clauses = [one.strip() for one in _BETWEEN_CLAUSES.split(lowered(text)) if one.strip()]
    for want, pattern in _PHRASINGS:
        for clause in clauses:
            match = pattern.fullmatch(clause)
            if match is None:
                continue
            rest = " ".join(filter(None, match.groupdict().values()))
            words, period = wishes.name_and_period(rest, context, looks_back=want is Want.WITHDRAW)
            name = tuple(word for word in words if word not in _NAMELESS and not word.startswith("#"))
            # "Skip the flaky test" is about work.
            if "@" not in rest and (not name or names_a_standup(" ".join(name))):
                is_personal = scope.speaks_for_themselves(clause)
                return Wish(want=want, name=name, period=period, is_personal=is_personal)
    return None


def names_a_standup(text: str) -> bool:
    return bool(_RITUAL.search(text.lower()))


def confirms(text: str) -> bool | None:
    """What it says to "Is that your answer?", if that is all it says."""
    plain = lowered(text).strip(" .!")
    if _IT_IS.fullmatch(plain):
        return True
    return False if _IT_IS_NOT.fullmatch(plain) else None
