"""Whom a wish about a team's schedule is for, and whether it is a wish yet."""

import re

from nlp.words.plain_text import lowered

_FIRST_PERSON = re.compile(
    r"\b(?:i|i'?m|me|my|mine|myself)\b|^(?:sorry )?(?:can'?t|cannot|won'?t) (?:do|make)\b"
)
_EVERYBODY = re.compile(r"\b(?:we|us|our|let's|every(?:one|body)(?! else)|team|all|nobody|no one|people)\b")
_MENTION = re.compile(r"@[\w.-]*\w")
_BETWEEN_CLAUSES = re.compile(
    r"[,;:.!?(]\s?|\s[-–—]+\s|\s(?:because|cause|as|since|so|while|until|till)\s", re.I
)
_CALLS_OFF = re.compile(r"\b(?:skip|pause|cancel|stop|delete|remove|drop|no|call off|done)\b", re.I)
_UNDECIDED = re.compile(
    r"\b(?:(?:should|shall|do|are) (?:we|i)|maybe|perhaps|might|probably|thinking|wonder(?:ing)?|if|whether|not sure)\b"
)


def speaks_for_themselves(text: str) -> bool:
    plain = lowered(text)
    return bool(_FIRST_PERSON.search(plain)) and not _EVERYBODY.search(plain)


def whom_it_is_for(text: str) -> str:
    """The mention in "pause it for @kim" and "@kim can't come", but not in the reason of "skip it, @kim is out"."""
    clauses = _BETWEEN_CLAUSES.split(text)
    wishes = [clause for clause in clauses if _CALLS_OFF.search(clause)] or clauses
    mention = _MENTION.search(wishes[0])
    return mention[0] if mention and not _EVERYBODY.search(lowered(wishes[0])) else ""


def is_undecided(text: str) -> bool:
    """As "should we skip it?" and "Sam asked if we could skip it" are."""
    return bool(_UNDECIDED.search(lowered(text)))
