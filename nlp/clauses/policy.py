"""Clauses that set a policy and not a time. They are lifted out before the grammar reads the rest."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from nlp.reading import LONGEST, Unclear
from nlp.sentence.split import split
from nlp.teams import own_clocks, summary
from nlp.words.lengths import SHORT_LENGTH, seconds_in
from nlp.words.quotes import masked
from nlp.words.tokenizer import tokenize
from nlp.words.tokens import Tokens

DEFAULT_NAG = 1800  # seconds
_IF_MISSED = r"if (?:it's |it is |it was |one is )?(?:missed|late)"
_MISSED = r"missed (?:runs|starts|ones)"
_IF_BUSY = r"if (?:it's |it is |one is |the last (?:one|run) is )?(?:still|already) running"
_DONE = (
    r"(?:un)?till? (?:i say (?:it's )?done|i(?:'?m| am) done|i mark it (?:as )?done|it(?:'?s| is) done|done"
    r"|i(?:'?ve| have)? (?:actually )?(?:do|done|confirm|tick it off)(?: it| that| so)?(?=\W*$))"
)
# After a word for nagging, any deed will do: "until I pay it".
_DEED = r"(?:un)?till? i(?:'?ve| have)? (?:actually )?\w+(?: it| them| that)?(?=\W*$)"
_NAGGED = r"(?:me|us|them|him|her)"
_NAG = (
    rf"(?:keep (?:on )?(?:reminding|nagging|bugging|pinging|pestering) {_NAGGED}|(?:nag|bug|pester) {_NAGGED}"
    r"|(?:don'?t|do not) stop|(?:(?<=, )|(?<=and ))nag|repeat(?:ing)?(?: it)?)"
)
_PESTERING = (
    rf"keep (?:on )?(?:(?:reminding|pinging) {_NAGGED}|(?:nagging|bugging|pestering)(?: {_NAGGED})?|at {_NAGGED})"
    rf"|(?:nag|bug|pester|hound) {_NAGGED}|chase (?:me|us)|be (?:persistent|annoying)|(?:don'?t|do not) let up"
    r"|nag|with nagging"
)
_IF_NOT_DONE = r"if (?:i|they) (?:don'?t|do not|forget|haven'?t|ignore|miss)(?: \w+(?: it)?)?"
_AGAIN = rf"(?:remind|ping|nudge) {_NAGGED} again"
_NEW_CLAUSE = r"(?:(?<=[,;.!] )|(?<=and )|(?<=- )|(?<=\())"
_LEAD_IN = re.compile(r"\b(?:remind(?:er)?|(?:ping|nudge|alert|tell) (?:me|us))\b.+\w", re.I)
_TELL = r"(?:(?:tell|notify) (?:me|us)|post(?: it)?|report)"
_IF_OUTPUT = r"(?:if|when) (?:there(?:'s| is) (?:any )?output|it (?:prints|outputs) (?:something|anything))"
_IF_IT_FAILS = r"(?:(?:even )?(?:if|when) it (?:fails|keeps failing)|on failures?)"
_ALERT = r"(?:(?:tell|notify|alert|ping|warn)(?: me| us)?|let (?:me|us) know)"
_ON_FAILURE = r"(?:(?:if|when) it (?:fails|breaks|starts failing|starts to fail)|on failure)"
_ON_RECOVERY = (
    r"(?:on recovery|(?:if|when|once) it(?: recovers| (?:works|passes|succeeds) again"
    r"|(?:'s| is) (?:fixed|back(?: up| to normal)?|(?:working|ok|okay|fine) again)))"
)
_REPLIES = r"(?:collect|gather)(?:ing)? (?:the )?(?:replies|answers|responses)"


@dataclass(frozen=True)
class Policies:
    """What some clauses set. Each is None if it was not said, and the whole is false if none was."""

    missed: Literal["skip", "retry", "late"] | None = None
    overlap: Literal["queue", "skip"] | None = None
    nag: int | None = None  # the seconds after which a reminder that is not done comes again
    until_done: bool | None = None  # it is all over once a reminder is marked done
    collect: int | None = None  # the seconds for which replies are collected
    collect_until: str | None = None  # or the time of day until which they are, in words
    notify: Literal["failure", "output", "always", "once"] | None = None
    never_pause: bool | None = None  # however often it fails
    commands: bool | None = None  # an agent may run commands
    assignee: str | None = None  # a mention, as it was typed
    their_zone: bool | None = None  # the times are in the zone of the person who is reminded
    session: bool | None = None  # it ends with the terminal's session
    # Only `nlp.teams` reads these.
    summary_to: str | None = None  # where a team's answers go: "me", "here", or a mention
    each: bool | None = None  # each person of a channel gets it by direct message
    left_out: tuple[str, ...] | None = None  # mentions of those who do not
    name: str | None = None
    usual_questions: bool | None = None  # a stand-up was given none

    def __bool__(self) -> bool:
        return self is not _NONE and self != _NONE

    def stated(self) -> dict[str, object]:
        """Those that were said, by name, as `whenbot parse` shows them."""
        return {name: value for name, value in vars(self).items() if value is not None}

    def updated(self, later: "Policies") -> "Policies":
        return replace(self, **{name: getattr(later, name) for name in later.stated()})


@dataclass
class _Clause:
    pattern: str
    sets: Policies | Callable[[re.Match[str]], Policies]
    may_follow: Callable[[str], bool] = lambda before: True

    @cached_property
    def regex(self) -> re.Pattern[str]:
        """The pattern, with any comma, "and" or brackets that go out with it."""
        return re.compile(rf"(?:[,;]| -)? ?\(?\b(?:and |but )?(?:{self.pattern})(?!\w)\)?", re.I)


def _until_done(match: re.Match[str]) -> Policies:
    """With a pace or a word for nagging, each reminder repeats. Alone, the words say when it is all over."""
    if match["pace"]:
        return Policies(nag=seconds_in(match["pace"]) or DEFAULT_NAG)
    if match["nag"]:
        return Policies(nag=DEFAULT_NAG)
    return Policies(until_done=True)


def _pestering(pace: str) -> str:
    """As a last clause of its own."""
    return (
        rf"{_NEW_CLAUSE}(?:{_IF_NOT_DONE},? (?:please |just )?(?:{_PESTERING}|{_AGAIN})"
        rf"|(?:please |just )?(?:{_PESTERING}|{_AGAIN}(?=.* if )))(?: about (?:it|this|that))?{pace}"
        rf"(?: {_IF_NOT_DONE})?(?:,? please)?\)?[.!]*$"
    )


def _is_a_request(text: str) -> bool:
    """After "the rent is due on Friday", which is none, "nag me" is the lead-in itself."""
    return bool(_LEAD_IN.search(text))


def _is_a_timed_request(text: str) -> bool:
    """After "remind me to drink", which is none, a pace is the schedule's."""
    try:
        return _is_a_request(text) and bool(split(text).chosen)
    except Unclear:
        return False


_CLAUSES = (
    _Clause(
        rf"skip(?: it)? {_IF_MISSED}|skip(?:ping)? {_MISSED}|{_IF_MISSED},? skip(?: it)?"
        r"|(?:don't|do not|no) catch[ -]up",
        Policies(missed="skip"),
    ),
    _Clause(
        rf"retry(?: it)? {_IF_MISSED}|retry(?:ing)? {_MISSED}|{_IF_MISSED},? retry(?: it)?",
        Policies(missed="retry"),
    ),
    _Clause(
        rf"run (?:it )?(?:once )?late {_IF_MISSED}|run {_MISSED} late|{_IF_MISSED},? run (?:it )?(?:once )?late",
        Policies(missed="late"),
    ),
    _Clause(
        rf"queue(?: it| one)? {_IF_BUSY}|{_IF_BUSY},? queue(?: it| one)?|queue overlap(?:s|ping runs)",
        Policies(overlap="queue"),
    ),
    _Clause(
        rf"skip(?: it)? {_IF_BUSY}|{_IF_BUSY},? skip(?: it)?|skip overlap(?:s|ping runs)|no overlaps?",
        Policies(overlap="skip"),
    ),
    _Clause(
        rf"(?P<nag>{_NAG} )?(?:every (?P<pace>{SHORT_LENGTH}) )?(?:{_DONE}|(?(nag){_DEED}|(?!)))", _until_done
    ),
    # As a last clause of its own. In "nag me every hour to drink", the pace is the schedule's.
    _Clause(
        rf"(?:(?<=, )|(?<=and ))nag(?: them| him| her)? every (?P<pace>{SHORT_LENGTH})(?=\W*$)", _until_done
    ),
    _Clause(_pestering(""), Policies(nag=DEFAULT_NAG), may_follow=_is_a_request),
    _Clause(_pestering(rf" every (?P<pace>{SHORT_LENGTH})"), _until_done, may_follow=_is_a_timed_request),
    # In "remind me to drink and nag me every hour", the pace is the schedule's and the nagging adds nothing.
    _Clause(
        rf"(?:(?<=, )|(?<=and ))(?:nag|bug|pester) {_NAGGED}(?= every )", Policies(), may_follow=_is_a_request
    ),
    _Clause(
        rf"{_REPLIES} for (?P<long>{SHORT_LENGTH})", lambda match: Policies(collect=seconds_in(match["long"]))
    ),
    _Clause(
        rf"(?:only |just )?{_ALERT}(?: only| just)? once(?:,? {_ON_FAILURE})?,? (?:and|then|and then)(?: {_ALERT})?"
        rf"(?: again| once)? {_ON_RECOVERY}"
        rf"|(?:only )?{_ALERT}(?: only)? {_ON_FAILURE},? (?:and|or)(?: {_ALERT})?(?: again)? {_ON_RECOVERY}"
        rf"|(?:only {_ALERT}(?: only| just)?|{_ALERT} (?:only|just)) once {_ON_FAILURE}"
        rf"|(?:{_ALERT}) once (?:if|when) it (?:starts failing|fails)",
        Policies(notify="once"),
    ),
    # After "tell #dev", which stays, as it says where.
    _Clause(
        rf"(?:only |just )?once {_ON_FAILURE},? (?:and|then|and then)(?: again| once)? {_ON_RECOVERY}",
        Policies(notify="once"),
    ),
    _Clause(
        r"(?:only (?:tell|notify) (?:me|us)|(?:tell|notify) (?:me|us) only) (?:if it fails|on failure)"
        r"|notify on failure(?: only)?",
        Policies(notify="failure"),
    ),
    _Clause(
        r"(?:tell|notify) (?:me|us) (?:every time|after every run)|always notify", Policies(notify="always")
    ),
    _Clause(
        rf"only (?:{_TELL} )?{_IF_OUTPUT}|{_TELL} only {_IF_OUTPUT}"
        r"|(?:stay|be|keep) (?:quiet|silent) (?:if|when) there(?:'s| is) no output",
        Policies(notify="output"),
    ),
    _Clause(
        rf"never pause(?: it)?(?:,? {_IF_IT_FAILS}|(?=[,;.)]|$| and ))|(?:don't|do not) pause(?: it)?,? {_IF_IT_FAILS}"
        rf"|keep (?:it )?(?:going|running) {_IF_IT_FAILS}",
        Policies(never_pause=True),
    ),
    _Clause(
        r"(?:don't|do not|never) (?:let|allow) (?:it|the agent) (?:to )?run (?:any )?commands",
        Policies(commands=False),
    ),
    _Clause(r"(?:let|allow) (?:it|the agent) (?:to )?run commands", Policies(commands=True)),
    _Clause(
        r"assign(?:ed)?(?: it)? to (?P<who>@[\w.-]*\w)$",
        lambda match: Policies(assignee=match["who"]),
    ),
    _Clause(r"(?:just |only )?for this (?:session|chat)(?: only)?|this session only", Policies(session=True)),
)
_NONE = Policies()
# Each clause holds one of these, so most texts need only this one search.
_HINT = re.compile(
    r"missed|late\b|catch.up|running|overlap|done|collect|gather|notify|tell\s(?:me|us)|commands|assign"
    r"|this\s(?:session|chat)|output|prints|pause|fail|recover|again|nag|till?\si"
    r"|keep\s|bug\s|pester|hound|chase\s(?:me|us)|persistent|annoying|let\sup"
)
_OWN_CLOCKS_HINT = re.compile(
    r"local|zone|\btzs?\b|wherever|(?:h(?:is|er|eir)|'s|’s)\s(?:own|time|respective)"
)
_UNTIL = re.compile(rf"[,;]? ?\(?\b(?:and |but )?{_REPLIES} (?:until|till|by) ", re.I)
_GROUPS = ("everyone", "everybody", "team", "us", "channel", "all", "people", "standup")


def lift(text: str) -> tuple[str, Policies]:
    """The text without its policy clauses, and what they set. Quoted text is left alone."""
    if len(text) > LONGEST:
        return text, _NONE
    found, lower = _NONE, text.lower()
    if _OWN_CLOCKS_HINT.search(lower):
        text, found = _without_own_clocks(text)
    if not _HINT.search(lower):
        return text, found
    text, until = _without_deadline(text)
    found = found.updated(until)
    unquoted = masked(text)
    for clause in _CLAUSES:
        match = clause.regex.search(unquoted)
        if match and clause.may_follow(unquoted[: match.start()]):
            found = found.updated(clause.sets(match) if callable(clause.sets) else clause.sets)
            text = (text[: match.start()] + text[match.end() :]).strip(" ,;")
            unquoted = masked(text)
    return text, found


def _without_own_clocks(text: str) -> tuple[str, Policies]:
    tokens = tokenize(text)
    words = own_clocks.find(tokens)
    if words is None or _is_of_somebody_in_the_task(tokens, words):
        return text, _NONE
    before, after = text[: tokens.spans[words.start][0]].rstrip(), text[tokens.spans[words.stop - 1][1] :]
    if before.endswith("("):
        before, after = before[:-1].rstrip(), after.removeprefix(")")
    return (before.removesuffix(",") + after).strip(" ,;"), Policies(their_zone=True)


def _is_of_somebody_in_the_task(tokens: Tokens, words: range) -> bool:
    """In "call Dan at 2 his time", Dan is sent nothing, so nobody knows which zone is meant."""
    if tokens.words[words.start : words.stop] not in (["his", "time"], ["her", "time"], ["their", "time"]):
        return False
    before = tokens.words[: words.start]
    has_others = any(word[0] in "@#" or word in _GROUPS for word in tokens.words)
    return not has_others and not {"me", "with", "call", "ring", "phone"}.isdisjoint(before)


def _without_deadline(text: str) -> tuple[str, Policies]:
    match = _UNTIL.search(masked(text))
    if match is None:
        return text, _NONE
    rest = tokenize(text[match.end() :])
    end = summary.DEADLINE.skip(rest, 0)
    if not end:
        return text, _NONE
    after = rest.text[rest.spans[end - 1][1] :].removeprefix(")")
    return (text[: match.start()] + after).strip(" ,;"), Policies(collect_until=rest.source(0, end))
