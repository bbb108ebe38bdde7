"""Signs that a message corrects an earlier one, and the corrections that are not about its time."""

import re
from typing import NamedTuple

from nlp.words.vocabulary import VERBS

# The "and" of "and @sam" is no padding: without it, Sam would take the place of the others.
_PADDING = re.compile(
    r"^\W*(?:(?:yes|yeah|ok|okay|sure|actually|sorry|oops|but|and(?! +[@#])|thanks)\b[ ,]*)+"
    r"|\s+(?:works|is|would be|suits me)(?: (?:better|best|fine|for me))+\W*$",
    re.I,
)
_CHANGE = r"^\W*(?:no\b|nope|(?:make|change|move|push) (?:it|that)\b|change the (?:text|time))|\binstead\W*$"
_CORRECTION = re.compile(rf"{_CHANGE}|^\W*(?:only|(?:do|send|post|check|call|name|rename) it)\b", re.I)
_SWAP = re.compile(
    r"(?:(?:change|replace) (?P<changed>.+?) (?:to|with)|not (?P<rejected>.+?),(?: but)?) (?P<new>.+?)\.?",
    re.I,
)
_NAMING = re.compile(r"(?:(?:call|name) it|rename (?:it |this )?to) (.+)", re.I)
_NO_PING = re.compile(
    r"(?:(?:don['’]?t|do not|no need to|stop|without|no) (?:ping|notif|mention|tag|alert)\w*"
    r"(?: (?:anyone|anybody|everyone|everybody|them|people|the (?:channel|group|team)|@\w+))?"
    r"|(?:ping|notify|mention|tag) (?:nobody|no one)"
    r"|(?:without|no|drop|remove) (?:the )?(?:@\w+|ping|mention))\W*(?:please\W*)?",
    re.I,
)
# No correction is this long, and the patterns for one are slow on a long text.
_LONGEST_CORRECTION = 400


class Swap(NamedTuple):
    old: str
    new: str


def is_correction(text: str) -> bool:
    """Whether it may be about something said before, as "make it 4" and "sorry, Friday" are."""
    plain = unpadded(text)
    if _CORRECTION.search(plain) or swap(text):
        return True
    was_padded = plain != text.strip()
    return was_padded and len(plain.split()) <= 3


def names_a_change(text: str) -> bool:
    """Whether it is a correction even though it could be read as a whole request."""
    return bool(re.search(_CHANGE, unpadded(text), re.I))


def unpadded(text: str) -> str:
    """ "Yes, but Wednesday works better" is "Wednesday"."""
    return _PADDING.sub("", text.strip()) if len(text) < _LONGEST_CORRECTION else text


def swap(text: str) -> Swap | None:
    """The old and new words of "change Sam to Pam" or "not Sam, Pam"."""
    match = _SWAP.fullmatch(text) if len(text) < _LONGEST_CORRECTION else None
    if not match:
        return None
    old = match["changed"] or match["rejected"]
    return Swap(old.strip('"“”'), match["new"].strip('"“”'))


def naming(text: str) -> str | None:
    """The name in "call it standup"."""
    match = _NAMING.fullmatch(text)
    return match[1].strip('"“”.') if match else None


def reads_as_a_task(name: str) -> bool:
    """As "put the bins out" does, and the titles "Weekly call" and "Call notes" do not."""
    verb, _, rest = name.partition(" ")
    return verb in VERBS and bool(rest)


def wants_no_ping(text: str) -> bool:
    """As "don't ping anyone" and "without @here" do."""
    return bool(_NO_PING.fullmatch(text.strip()) or _NO_PING.fullmatch(unpadded(text)))
