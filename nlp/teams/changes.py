"""Words that change a team, its questions or its summary: "add @sam to the standup", "drop question 2"."""

import re
from dataclasses import dataclass, field

from nlp.pieces.find import find_chains
from nlp.reading import Unclear
from nlp.talk import correction_cues, openings
from nlp.words.patterns import Pattern
from nlp.words.tokenizer import tokenize
from nlp.words.tokens import Tokens
from nlp.words.vocabulary import word_set

from . import own_clocks, people, question_changes, summary
from .question_changes import QuestionChange
from .summary import Summary

_ADD = Pattern("add | include | invite | put | bring [in] | plus | also [ask | remind | add | include]")
_REMOVE = Pattern(
    "remove | drop | exclude | delete | kick | take [out | off] | leave [out] | without | minus | except [for] | not"
    " | (don't | do not | no longer) (ask | include | remind) | stop (asking | reminding)"
)
_SWAP = Pattern("replace | swap | switch")
_WITH = Pattern("with | for | by")
_INSTEAD_OF = Pattern("instead of | in place of | replaces")
_ONLY = Pattern(
    "(only | just) [ask | remind | for] | ask only | make it | (team | people | members) (is | are | to | :)"
)
_ADDED = Pattern("too | as well | (is joining | joins | joined | has joined | should be (in | on))")
_REMOVED = Pattern(
    "out | off | (has left | left | is leaving | is no longer (in | on))"
    " | (shouldn't | should not | doesn't need to | does not need to) be (in | on | part of | asked)"
)
_ONE_CLOCK = Pattern(
    "(turn off | switch off | disable | no | stop using | (don't | do not) use | not [in]"
    " | without) [their] (own | local)"
    " (time (zone | zones) | timezones | timezone | zones | times | time | clocks)"
    " | (own | local) (time zones | timezones | zones | times | time) off"
    " | [ask | remind] [everyone | everybody | all | them] [all] [at] [the] same (time"
    " | moment) [for (everyone | everybody | all)]"
    " | [use | in] 1 (time zone | timezone | zone) [for (everyone | everybody | all)]"
    " | [use | in] my (time zone | timezone | time) for (everyone | everybody | all)"
)
_OWN_CLOCKS = Pattern(
    "[turn on | switch on | enable] (own | local) (time zones | timezones | zones | times) [on]"
)
_EACH = Pattern(
    "[ask | remind | send | dm] [it | them | everyone | every (person | 1)] (privately | individually | separately)"
)
_SUMMARY = Pattern("summary | digest | recap | deadline | answer | answers | responses | replies | results")
_PADDING = word_set("""
, . - : ! ( ) * and also please can could would will you we let's lets ok okay actually oh no yes hey sorry wait but
the our my this that it to from in into on of for too instead now then thanks should be move change set make switch
push shift ask post send put share have i want rather anymore schedule team goes go 's use run reminder back again
""")
_LONGEST_NAME = 4
_HINT = re.compile(
    r"[@#“\"]|question|\bq\d|summar|digest|recap|deadline|answers|replies|results|zone|local|\btime\b|moment|wherever"
    r"|collect|\bme\b|everyone|everybody|channel|room|group|chat|team|privately|individually|separately|\bask\b|clock|wait|\bthem\b",
    re.I,
)
_REASON = re.compile(
    r"(?:[,;.]| -|,? (?:because|since|as)) (?:he|she|they)\b(?:['’]\w+| is| are| has| have)[^@#]*$", re.I
)
# "The summary comes too late, post it at 1" is "the summary, post it at 1".
_COMPLAINT = re.compile(
    r" (?:is|comes|arrives|goes out) (?:a bit |way |much |far )?too (?:late|early|soon)\b"
    r"(?: for [@\w ]{1,30}(?=[,.;]))?",
    re.I,
)
_PURPOSE = re.compile(
    r",? (?:so (?:that )?(?:every|we |they |people |the |all |i )[^@#\d]*|from now on\W*|going forward\W*)$",
    re.I,
)
_DOES_NOT_BELONG = re.compile(
    r"\b(?:should(?:n['’]t| not)|does(?:n['’]t| not) need to) be (?:in|on|part|asked)\b", re.I
)
_MOVES_SOMEBODY = re.compile(
    r"\b(?:add|put|remove|drop|take|kick|exclude|include|invite|replace)"
    r" (?!(?:the|a|an|my|it|that|this|me) )[^\W\d]+(?:,? (?:and )?[^\W\d]+){0,3}?"
    r" (?:to|from|off|out|back|on|in|with)\b",
    re.I,
)
_OUT_OF_EVERYTHING = re.compile(
    r"\b(?:remove|take|drop) (?:@\S+|him|her|them) (?:from|off(?: of)?|out of)"
    r" (?:everything|all (?:of )?(?:my |our |the )?(?:schedules|teams|stand-?ups and rotations))(?:,? please)?\W*$",
    re.I,
)


@dataclass
class Change:
    """People are mentions as they were typed, or "me" or "us"."""

    add: list[str] = field(default_factory=list)
    remove: list[str] = field(default_factory=list)
    only: list[str] = field(default_factory=list)
    named: list[str] = field(default_factory=list)  # with no word of what is to be done with them
    summary: Summary = field(default_factory=Summary)
    speaks_of_answers: bool = False  # and not only of "it"
    own_clocks: bool | None = None
    each: bool = False
    question: QuestionChange | None = None
    time_words: str = ""  # of a further correction, as in "and make it 10"
    name: list[str] = field(default_factory=list)  # the other words, which may say which schedule is meant


def read(text: str) -> Change | None:
    """None if the words ask for no such change, or for more than that."""
    if not _HINT.search(text):
        return None
    if found := question_changes.read(text):
        question, name = found
        return Change(question=question, name=[word for word in name.lower().split() if word not in _PADDING])
    tokens, change = tokenize(_PURPOSE.sub("", _REASON.sub("", _COMPLAINT.sub("", text)))), Change()
    try:
        times = {chain[0].start: chain[-1].end for chain in find_chains(tokens)}
    except Unclear:
        return None  # it has too many time words to be a change
    index = 0
    while index < len(tokens.words) and len(change.name) <= _LONGEST_NAME:
        if (after := _clause(tokens, index, change)) > index:
            index = after
        elif index in times and tokens.words[index] != "daily":
            if not {"and", ","} & set(tokens.words[:index]):
                return None  # "remove @sam next week" is not for good
            change.time_words += f" {tokens.source(index, times[index])}"
            index = times[index]
        else:
            if tokens.words[index] not in _PADDING:
                change.name.append(tokens.source(index, index + 1).lower().removesuffix("'s"))
            index += 1
    if change.only:
        change.remove = []  # whoever is not among those is out anyway
    says_nothing = change == Change(name=change.name, time_words=change.time_words)
    return None if says_nothing or len(change.name) > _LONGEST_NAME else change


def may_name_a_colleague(text: str) -> bool:
    """As "take Sam off the standup" does. Only such a message is searched for their names."""
    return bool(
        _MOVES_SOMEBODY.match(correction_cues.unpadded(text))
        or _OUT_OF_EVERYTHING.search(text)
        or _DOES_NOT_BELONG.search(text)
    )


def leaver_in(text: str) -> str | None:
    """The mention in "@sam has left, remove him from everything"."""
    mentions = set(re.findall(r"@[\w.-]*\w", text))
    is_asked_for = _OUT_OF_EVERYTHING.search(text) and not openings.has_lead_in(text)
    return mentions.pop() if is_asked_for and len(mentions) == 1 else None


def _clause(tokens: Tokens, index: int, change: Change) -> int:
    if (after := _ONE_CLOCK.skip(tokens, index)) > index:
        change.own_clocks = False
    elif (after := max(_OWN_CLOCKS.skip(tokens, index), own_clocks.skip(tokens, index))) > index:
        change.own_clocks = True
    elif (after := _EACH.skip(tokens, index)) > index:
        change.each = True
    elif found := summary.clause_at(tokens, index) or _summary_of_one_named(tokens, index, change):
        change.summary, after = change.summary.updated(found[0]), found[1]
        change.speaks_of_answers |= any(_SUMMARY.is_at(tokens, one) for one in range(index, after))
    else:
        after = _people(tokens, index, change)
    return after


def _summary_of_one_named(tokens: Tokens, index: int, change: Change) -> tuple[Summary, int] | None:
    """As in "the summary of the standup to 1pm"."""
    if not _SUMMARY.is_at(tokens, index):
        return None
    for start in range(index + 2, min(index + _LONGEST_NAME + 4, len(tokens.words))):
        said, end = summary.details_at(tokens, start)
        if end > start:
            between = range(index + 1, start)
            names = (one for one in between if tokens.words[one] not in _PADDING | {"time", "channel"})
            change.name += (tokens.source(one, one + 1).lower() for one in names)
            return said, end
    return None


def _people(tokens: Tokens, index: int, change: Change) -> int:
    if (after := _swapped(tokens, index, change)) > index:
        return after
    for verb, listed in ((_ADD, change.add), (_REMOVE, change.remove), (_ONLY, change.only)):
        if (first := verb.skip(tokens, index)) > index and (found := people.list_at(tokens, first)):
            listed += found.members
            change.remove += found.left_out
            return _REMOVED.skip(tokens, found.end) if verb is _REMOVE else found.end
    return _with_no_verb(tokens, index, change)


def _swapped(tokens: Tokens, index: int, change: Change) -> int:
    """ "Replace @sam with @kim", or "@kim instead of @sam"."""
    start = _SWAP.skip(tokens, index)
    first = people.list_at(tokens, start)
    if first is None:
        return index
    middle = (_WITH if start > index else _INSTEAD_OF).skip(tokens, first.end)
    second = people.list_at(tokens, middle) if middle > first.end else None
    if second is None:
        return index
    old, new = (first, second) if start > index else (second, first)
    change.remove += old.members
    change.add += new.members
    return second.end


def _with_no_verb(tokens: Tokens, index: int, change: Change) -> int:
    found = people.list_at(tokens, index)
    is_a_place = tokens.word(index - 1) in ("in", "to", "into", "on", "from") and tokens.word(index) != "@@"
    if found is None or (is_a_place and found.members == ("us",)):
        return index
    if is_a_place:
        change.summary = change.summary.updated(Summary(to=found.members[0]))
        return found.end
    change.remove += found.left_out
    if (
        found.left_out
        and "#" not in tokens.words[index : found.end]
        and "not" in tokens.words[index : found.end]
    ):
        change.add += found.members  # "@kim, not @sam"
        return found.end
    if (after := _REMOVED.skip(tokens, found.end)) > found.end:
        change.remove += found.members
    elif (after := _ADDED.skip(tokens, found.end)) > found.end or tokens.word(index - 1) == "and":
        change.add += found.members
    else:
        change.named += found.members
    return after
