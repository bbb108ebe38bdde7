"""The clause that says where and when answers are summed up: "and post the summary in #ops at noon"."""

from dataclasses import dataclass, replace

from nlp.words.patterns import Pattern
from nlp.words.tokens import Tokens

_ANSWERS = "(answers | answer | replies | responses | results | updates)"
_NOUN = "(summary | summaries | digest | recap | report | roundup | round-up | wrap-up)"
_SUMMARY = f"({_NOUN} [of [the | their] {_ANSWERS}])"
_THE = "[all [of]] [the | a | an | their | 1 | its | everyone's] [daily | weekly | final | combined | short]"
_POST = (
    "(post | posting | send | sending | share | sharing | put | putting | publish | publishing | deliver | drop"
    " | give | dm | message | forward | show | collect | collecting | gather | gathering | compile | get | dump"
    " | (i | we) (want | need) | (i'd | i would) like)"
)
_GOES = (
    "{should | will | must | can | to &(be | go) | be | is | are | gets | get | goes | go | going | comes | come"
    " | posted | sent | shared | published | delivered | due | out | back}"
)
_OPENING = "{, | and | then | but | with | please | also | -}"
# With these words it is the clause even if no time or place follows.
_TO_ME = Pattern(f"{_OPENING} (send | give | dm | message | show) me {_THE} ({_SUMMARY} | {_ANSWERS})")
_HEAD = Pattern(
    f"{_OPENING} ([{_POST} [back | out]] {_THE} ({_SUMMARY} | {_ANSWERS}) {_GOES}"
    f" | {_POST} (them | it | everything | it all | what they (say | said))"
    " | (summarize | summarise | summarized | summarised | summarizing | summarising | recap) [it"
    f" | them | {_THE} {_ANSWERS}]"
    f" | (sum | summed | summing | wrap) [it | them | {_THE} {_ANSWERS}] up [{_THE} {_ANSWERS}]"
    " | (report | reporting | reported) [back] | (post | posting | posted | publish | share | collect | collecting)"
    " | [a | the] (deadline | cutoff | cut-off) [is | of] | due | (close | closes | closing) [it]"
    " | [they | everyone | people] (have | has | get) &(until | LENGTH) | (give | giving) (them | everyone | people)"
    " | wait | reply &(by | within))"
)
_PLACE = Pattern(
    "[in | to | into | on | for | with | at] ([the] # [channel] | here | (this | the) [same] (ROOM | thread))"
    " | (to | for | with) [just | only] me [only] [privately | directly | (by | via | in | as) [a] dm]"
    " | (in | to) my (dm | dms) | (by | via | as) [a] dm | privately"
)
_OLD_PLACE = Pattern(
    "[,] (instead of | rather than | [and] not) [in | to] ([the] # [channel] | the channel | here | me)"
)
_DAY = (
    "([on] [this | next] WEEKDAY [PART] | tomorrow [PART] | today"
    " | [on] [the] (next | following | same) (day | morning))"
)
_CLOCK = "(TIME [in the PART] | eod | [the] end of [the] day | lunchtime | lunch [time])"
_ZONE = "[[in] ZONE [time] | my time | in my [own] (time zone | timezone | time)]"
DEADLINE = Pattern(f"{_DAY} [at] {_CLOCK} {_ZONE} | {_CLOCK} {_ZONE} [{_DAY}] | {_DAY}")
_BEFORE_A_DEADLINE = Pattern("at | by | until | before | around | no later than | to | for")
_LENGTH = Pattern("LENGTH")
_BEFORE_A_LENGTH = Pattern("for | after | within | in | to")
_AFTER_A_LENGTH = Pattern(
    "later | (after | afterwards) [that | asking | it starts | the start"
    " | (the last (person | 1) | everyone | everybody) (is | was | has been | gets) asked]"
    " | to (answer | reply | respond) | for (answers | replies | responses)"
)
_TO_ANSWER = Pattern("to (answer | reply | respond)")
_BETWEEN = Pattern("{, | : | * | - | >}")


@dataclass(frozen=True)
class Summary:
    """Each is None if it was not said."""

    to: str | None = None  # "me", "here", or a channel or person as it was typed
    until: str | None = None  # a time, in words
    after: str | None = None  # a length of time, in words

    def updated(self, later: "Summary") -> "Summary":
        timed = later if later.until or later.after else self
        return replace(timed, to=later.to or self.to)


def clause_at(tokens: Tokens, start: int) -> tuple[Summary, int] | None:
    """The clause, and the index after it."""
    if (end := _TO_ME.skip(tokens, start)) > start:
        summary, end = details_at(tokens, end)
        return Summary(to="me").updated(summary), end
    head_end = _HEAD.skip(tokens, start)
    if head_end == start:
        return None
    summary, end = details_at(tokens, head_end)
    return (summary, end) if end > head_end else None


def details_at(tokens: Tokens, end: int) -> tuple[Summary, int]:
    """A place and a time, in either order."""
    summary = Summary()
    while True:
        index = _BETWEEN.skip(tokens, end)
        if summary.to and (after := _OLD_PLACE.skip(tokens, end)) > end:
            end = after
            continue
        found = None if summary.to else _place_at(tokens, index)
        if found is None and not (summary.until or summary.after):
            found = _length_at(tokens, index) or _deadline_at(tokens, index)
        if found is None:
            return summary, end
        summary, end = summary.updated(found[0]), found[1]


def _place_at(tokens: Tokens, start: int) -> tuple[Summary, int] | None:
    if tokens.word(start) == "to" and tokens.word(start + 1) == "@@":
        return Summary(to=tokens.source(start + 1, start + 2)), start + 2
    end = _PLACE.skip(tokens, start)
    if end == start:
        return None
    words = tokens.words[start:end]
    if "#" in words:
        index = start + words.index("#")
        return Summary(to=tokens.source(index, index + 1)), end
    return Summary(
        to="here" if words[-1] in ("here", "channel", "room", "group", "chat", "topic", "thread") else "me"
    ), end


def _length_at(tokens: Tokens, start: int) -> tuple[Summary, int] | None:
    first = _BEFORE_A_LENGTH.skip(tokens, start)
    end = _LENGTH.skip(tokens, first)
    if end == first:
        return None
    return Summary(after=tokens.source(first, end)), _AFTER_A_LENGTH.skip(tokens, end)


def _deadline_at(tokens: Tokens, start: int) -> tuple[Summary, int] | None:
    first = _BEFORE_A_DEADLINE.skip(tokens, start)
    end = DEADLINE.skip(tokens, first)
    if end == first:
        return None
    return Summary(until=tokens.source(first, end)), _TO_ANSWER.skip(tokens, end)
