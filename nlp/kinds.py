"""Which kind of work a task's words ask for."""

import re

_QUOTED = re.compile(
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
_PLAIN_WATCH = re.compile(
    r"[<#@]\S+|\b(?:tell|let|know|notify|alert|ping|post|report|check|watch|monitor|me|us|the|this|that|it|page|site"
    r"|status|and|at|on|in|to|for|of|any|anything|only"
    r"|when|whenever|if|what|s|is|has|gets|new|change[sd]?|update[sd]?)\b",
    re.I,
)


def of_work(task: str) -> tuple[str, str]:
    """The kind, and the task as that kind stores it."""
    if match := _QUOTED.fullmatch(task.strip()):
        quoted = (match["block"] or match["line"]).strip("\n")
        return "steps" if _STEPS.match(quoted) else "shell", quoted
    return "watch" if is_watch(task) else "agent", task


def is_watch(task: str) -> bool:
    return bool(_URL.search(task) and _WATCH.search(task))


def wants_comment(task: str) -> bool:
    """Whether a watch asks for more than the difference, which takes an agent."""
    return bool(re.search(r"\w", _PLAIN_WATCH.sub("", _URL.sub("", task))))
