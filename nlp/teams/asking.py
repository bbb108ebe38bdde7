"""A question or a reminder for each of several people: "ask everyone in #ops privately at 4 how it went"."""

from dataclasses import dataclass

from nlp.pieces.find import find_chains
from nlp.sentence import lead_ins
from nlp.words.patterns import Pattern
from nlp.words.tokenizer import tokenize
from nlp.words.tokens import Tokens
from nlp.words.vocabulary import word_set

from . import hints, own_clocks, people, summary
from .people import People
from .summary import Summary

# The grammar reads the request with this in place of the whole list.
SOMEBODY = "@somebody"
_ASK = Pattern("ask | poll | survey | check [in] with")
_REMIND = Pattern("remind | ping | nudge | tell | notify | message | dm | send [a] (reminder | dm) to | send")
_A_NOTE = Pattern("a (reminder | dm | nudge | direct message)")
_EACH = Pattern(
    "privately | individually | separately | directly | in private | 1 by 1 | one-by-one"
    " | (by | via | over | in | as | through) [a | their] (dm | dms | (direct | private) (message | messages))"
)
_PADDING = word_set(", - : ( ) . * please hey hi ok okay can could would will you and also just")
_CLOSINGS = word_set(". ) please thanks")
_WONDERS = word_set("what how which who")
_LOOKS_AHEAD = word_set(
    "will can could would should must going plan planning expect need needs want they'll you'll"
)
_MOST_CLAUSE_WORDS = 40


@dataclass(frozen=True)
class Asking:
    text: str  # for the grammar
    people: People
    each: bool
    summary: Summary


def take_apart(text: str) -> Asking | None:
    """None unless it has more than the grammar reads: a summary, "privately", an exception or a long list."""
    if not hints.may_be_for_each(text):
        return None
    tokens = tokenize(text)
    times = {piece.start: piece.end for chain in find_chains(tokens) for piece in chain}
    verb, markers = _pass_details(tokens, times, 0)
    is_a_question = _ASK.is_at(tokens, verb)
    after_verb = max(_ASK.skip(tokens, verb), _REMIND.skip(tokens, verb))
    found = people.list_at(tokens, after_verb) if after_verb > verb else None
    if found is None or found.members == ("me",):
        return None
    lead_in_end = _A_NOTE.skip(tokens, found.end)
    if tokens.words[after_verb - 1] == "send" and lead_in_end == found.end:
        return None  # "send #ops the report" is no reminder
    task_start, more_markers = _pass_details(tokens, times, lead_in_end)
    markers += more_markers
    is_for_places = not any(member.startswith("@") for member in found.members)
    each = bool(markers) or found.one_by_one or (is_for_places and "dm" in tokens.words[verb:lead_in_end])
    said, end = Summary(), len(tokens.words)
    if is_a_question and tokens.word(task_start) != "to":
        said, clauses = _summary_in(tokens, task_start, is_for_many=each or len(found.members) > 1)
        markers += clauses
        end = min((clause.start for clause in clauses if clause.start > task_start), default=end)
    if last := _last_marker(tokens, task_start, end):
        markers.append(last)
        each = True
    is_much = len(found.members) > hints.FEW or (
        is_a_question and after_verb > verb and tokens.words[verb] in ("poll", "survey")
    )
    if not (each or found.left_out or said != Summary() or is_much):
        return None
    lead_in = f"{'ask' if is_a_question else 'remind'} {SOMEBODY}"
    changes = [(range(verb, lead_in_end), lead_in), *((marker, "") for marker in markers)]
    return Asking(_with_changes(tokens, changes), found, each or bool(found.left_out), said)


def _pass_details(tokens: Tokens, times: dict[int, int], index: int) -> tuple[int, list[range]]:
    """Pass time words, padding and words such as "privately". The result has the places of the last."""
    markers = []
    while index < len(tokens.words):
        if index in times:
            index = times[index]
        elif (after := own_clocks.skip(tokens, index)) > index:
            index = after
        elif (after := _EACH.skip(tokens, index)) > index or tokens.source(
            index, index + 1
        ).lower() == "each":
            markers.append(range(index, max(after, index + 1)))
            index = markers[-1].stop
        elif tokens.words[index] in _PADDING and not (markers and tokens.word(index - 1) == ":"):
            index += 1
        elif (after := lead_ins.OPENING.skip(tokens, index)) > index:
            index = after
        else:
            break
    return index, markers


def _last_marker(tokens: Tokens, task_start: int, end: int) -> range | None:
    """One after the task has to be set off from it, unless it is about the channel that the task is not."""
    end = end - 1 if tokens.word(end - 1) == "." else end
    for index in range(max(task_start + 1, end - 5), end):
        if _EACH.skip(tokens, index) == end and tokens.word(index - 1) in (",", ".", "-"):
            is_after_a_question = tokens.source(index - 1, index) == "?"
            return range(index if is_after_a_question else index - 1, end)
    return None


def _summary_in(tokens: Tokens, task_start: int, *, is_for_many: bool) -> tuple[Summary, list[range]]:
    """The clauses that end the request."""
    size = len(tokens.words)
    for start in range(max(task_start + 1, size - _MOST_CLAUSE_WORDS), size):
        is_set_off = (
            tokens.words[start] in (",", "and", "then", "-", "with", "(") or tokens.words[start - 1] in '."'
        )
        is_bare_deadline = (
            tokens.words[start] == "by" and is_for_many and _looks_back(tokens, task_start, start)
        )
        if not (is_set_off or is_bare_deadline or tokens.words[start] in ("collect", "gather")):
            continue
        said, end = _clauses_at(tokens, start)
        is_last = _CLOSINGS.issuperset(tokens.words[end:]) and "?" not in tokens.source(start, size)
        if is_last and said != Summary():
            return said, [range(start, size)]
    return Summary(), []


def _clauses_at(tokens: Tokens, end: int) -> tuple[Summary, int]:
    said = Summary()
    while True:
        index = end + 1 if tokens.word(end) in (".", ",", "(") else end
        found = summary.clause_at(tokens, index)
        if found is None and tokens.word(index) == "by":
            found = summary.details_at(tokens, index)
        if found is None or found[1] == index:
            return said, end
        said, end = said.updated(found[0]), found[1]


def _looks_back(tokens: Tokens, task_start: int, end: int) -> bool:
    """The "by noon" of "what they did by noon" is for the answers, and that of "what they can do by noon" is not."""
    return tokens.word(task_start) in _WONDERS and _LOOKS_AHEAD.isdisjoint(tokens.words[task_start:end])


def _with_changes(tokens: Tokens, changes: list[tuple[range, str]]) -> str:
    text = tokens.text
    for words, new in sorted(changes, key=lambda change: change[0].start, reverse=True):
        start, end = tokens.spans[words.start][0], tokens.spans[words.stop - 1][1]
        text = text[:start] + new + text[end:] if new else text[:start].rstrip() + text[end:]
    return text.strip()
