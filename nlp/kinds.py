"""Which kind of work a task's words ask for."""

import re
from typing import Literal, NamedTuple

# "run `make backup`"
_QUOTED_COMMAND = re.compile(
    r"(?:run|exec|execute|shell:?|steps:?)(?: (?:the|this|these|following|shell|command|steps))*:?\s*"
    r"(?:```(?:(?:ya?ml|sh|bash)\n)?(?P<block>.+)```|`(?P<line>[^`]+)`)",
    re.I | re.S,
)
_STEPS = re.compile(r"\s*(?:#.*\n\s*)*(?:- \w+:|steps:)")
_WATCH = re.compile(
    r"\bwhat(?:['’]s| has| is)? (?:changed|new)\b|\bfor (?:any )?(?:changes|updates)\b|^(?:watch|monitor)\b"
    r"|\b(?:when|whenever|if)\b.{0,300}\b(?:changes|changed|updated|updates|drops|rises|appears)\b",
    re.I | re.S,
)
_URL = re.compile(r"https?://\S+|(?<![\w@./-])[\w.-]{1,250}\.(?:com|org|net|io|dev|edu|gov|co\.uk)\b\S*")
# The words of a watch that asks for nothing but the difference.
_PLAIN_WATCH = re.compile(
    r"[<#@]\S+|\b(?:tell|let|know|notify|alert|ping|post|report|check|watch|monitor|me|us|the|this|that|it|page|site"
    r"|status|and|at|on|in|to|for|of|any|anything|only"
    r"|when|whenever|if|what|s|is|has|gets|new|change[sd]?|update[sd]?)\b",
    re.I,
)
_MENTION = re.compile(r"<[@#!][^<>]*>|(?<!\S)[#@]\S+")
_CLAUSE_START = re.compile(r"\b(?:when|whenever|if|once|as soon as|for(?! (?:me|us)\b))\b", re.I)
_ANY_CHANGE = re.compile(
    r"\b(?:change[sd]?|update[sd]?|modified|edited|different"
    r"|new(?: (?:post|item|entry|entries|article|release|version|episode|content)s?)?)\b",
    re.I,
)
_INSTRUCTION = re.compile(
    r"(?:,|\band|\bthen|\bso) (?:please )?"
    r"(?:explain|summari[sz]e|describe|say|show|tell|send|post|give|translate|i|we)\b",
    re.I,
)
_FILLER = re.compile(
    r"\b(?:or|either|both|all|of|please|thanks|here|there|them|dm|way|are|appears?|published|posted)\b", re.I
)
_CONDITION = re.compile(
    r"\b(?:unless|except|ignor\w+|but|below|above|(?:under|over|hits|reaches) \W?\d+|than|exceeds?|drops?|falls?|rises?"
    r"|contains?|mentions?|mentioning|says|(?:in|out of) stock|sold out|only(?! (?:when|if|on|tell|post|notify)\b))\b"
    r"|\b(?:not|never|no longer|stops)\b|n['’]t\b"
    r"|[<>≤≥$€£¥] ?\d|\d ?[%$€£]",
    re.I,
)
_LINK = re.compile(r"<https?://[^<>]*>")
_BARE_HOST = re.compile(r"(?:\band|\bor|,) +([\w-]+(?:\.[\w-]+)*\.[a-z]{2,}\b\S*)", re.I)


class Work(NamedTuple):
    kind: Literal["shell", "steps", "watch", "agent"]
    task: str  # as that kind stores it


def of_work(task: str) -> Work:
    if match := _QUOTED_COMMAND.fullmatch(task.strip()):
        quoted = (match["block"] or match["line"]).strip("\n")
        return Work("steps" if _STEPS.match(quoted) else "shell", quoted)
    return Work("watch" if is_watch(task) else "agent", task)


def is_watch(task: str) -> bool:
    """Whether it names a page and asks about changes."""
    return bool(_URL.search(task) and _WATCH.search(task))


def wants_comment(task: str) -> bool:
    """Whether a watch asks for more than the difference, which takes an agent."""
    return _says_more_than_watch(_without_addresses(task))


def has_condition(task: str) -> bool:
    """Whether a watch asks to hear of some changes only, as in "when it drops below $50"."""
    words = _without_addresses(task)
    if _CONDITION.search(words):
        return True
    _, *clauses = _CLAUSE_START.split(words)
    return not all(_is_any_change(clause) for clause in clauses)


def unread_address(task: str) -> str | None:
    """A further address that lacks its scheme, and whose ending could as well be a file's."""
    match = _BARE_HOST.search(_without_addresses(task))
    return match[1] if match else None


def _without_addresses(task: str) -> str:
    """The words with "it" for each page, and without people and channels."""
    without_links = _LINK.sub("it", task)
    return _URL.sub("it", _MENTION.sub("", without_links))


def _is_any_change(clause: str) -> bool:
    """Whether the words after "when" or "for" speak of a change, and go on to say nothing about which."""
    if change := _ANY_CHANGE.search(clause):
        clause = clause[change.end() :]
    before_instruction = _INSTRUCTION.split(clause)[0]
    return not _says_more_than_watch(before_instruction)


def _says_more_than_watch(words: str) -> bool:
    others = _PLAIN_WATCH.sub("", _FILLER.sub("", words))
    return re.search(r"\w", others) is not None
