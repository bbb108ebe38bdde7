"""Find a second request inside the task of the first, where it would be lost."""

from nlp.pieces.fields import clashes
from nlp.pieces.phrasing import EXTRA, SURE, WEAK
from nlp.words import vocabulary
from nlp.words.patterns import Pattern
from nlp.words.tokens import Tokens

from .choose import CLAUSES
from .lead_ins import is_name
from .ownership import Chain, fields_of, has_preposition, in_body

_BREAK = Pattern("(, | . | - | and | then | also | plus | but) {, | and | then | also | please}")
_LEAD = Pattern(
    "[(can | could | would) you] [please] [also] ((remind | ping | nudge) WHO | don't let WHO forget"
    " | (set | add) A_NOTE | another (1 | reminder))"
)
_OWN_LEAD = Pattern("remind me")
_STARTS = _BREAK.first | _OWN_LEAD.first
_JOINERS = ("to", "about", "that")


def second_request(
    head: list[Chain], body: list[Chain], tokens: Tokens, span: range, joiner: str
) -> int | None:
    """Where it starts, if there is one."""
    if _STARTS.isdisjoint(tokens.words[span.start + 1 : span.stop]):
        return None
    if not joiner and tokens.word(span.start) in vocabulary.SECOND_THOUGHTS:
        return None  # "tomorrow, no wait, Friday to call" has only one task
    free = [
        part for run in body for part, how in in_body(run, tokens, span) if how == "free" and _is_time(part)
    ]
    for index in span[1:]:
        if tokens.words[index] not in _STARTS:
            continue
        start = _BREAK.skip(tokens, index)
        earlier = [run for run in free if run[0].start < index]
        later = next((run for run in free if run[0].start >= start), None)
        if _OWN_LEAD.skip(tokens, start) > start and tokens.word(start - 1) not in ("to", "will", "should"):
            # In "check the site and remind me to fix it", the reminder is a step of the work.
            if (later and (head or earlier or joiner)) or (joiner and tokens.word(start + 2) in _JOINERS):
                return index
        elif start == index or not (head or earlier):
            continue
        elif earlier and earlier[-1][-1].end > index:
            if _splits(earlier[-1], start, tokens):
                return index
        elif any(_opens(run, start, tokens, joiner) for run in body) or (
            later and _has_own_time(later, tokens, range(index, start), earlier, joiner)
        ):
            return index
    return None


def _is_time(run: Chain) -> bool:
    return any(piece.strength is not EXTRA or piece.fields.keys() & {"part", "vague"} for piece in run)


def _opens(run: Chain, start: int, tokens: Tokens, joiner: str) -> bool:
    """Time words, then a task: "and on Friday to pay", "then at 5 call Jo", "and @sam at 5 to pay"."""
    if run[0].start != start + (tokens.word(start) in ("#", "@@", "me")) or not _is_time(run):
        return False
    marked = has_preposition(run[0], tokens)
    if not marked and ("the" in run[0].prefix or all(piece.strength is WEAK for piece in run)):
        return False
    end = run[-1].end + (tokens.word(run[-1].end) == ",")
    word, following = tokens.word(end), tokens.word(end + 1)
    if word in _JOINERS or word == ":":
        return bool(following) and (
            word != "to" or following not in vocabulary.DETERMINERS | vocabulary.TIME_WORDS
        )
    if joiner == "that":
        return False  # a new clause is more news
    if word in vocabulary.VERBS:  # but "and Friday review" may be a thing
        return marked or len(run) > 1 or run[0].strength is SURE or tokens.word(start - 1) != "and"
    return marked and len(run) > 1 and (is_name(word) or word in ("i", "we"))


def _splits(run: Chain, start: int, tokens: Tokens) -> bool:
    """Two times side by side, between two tasks: "call Sam at 9 and on Friday at 2 to pay"."""
    first, rest = [p for p in run if p.start < start], [p for p in run if p.start >= start]
    if not rest or rest[0].start != start or (rest[0].link == [","] and not _is_full_stop(start - 1, tokens)):
        return False
    task = tokens.word(run[-1].end) == "to" and tokens.word(run[-1].end + 1) in vocabulary.VERBS
    return task and clashes(fields_of(first), fields_of(rest), strict=True)


def _has_own_time(run: Chain, tokens: Tokens, link: range, earlier: list[Chain], joiner: str) -> bool:
    """A task, then time words. "And confirm lunch on Friday" only mentions a time, so "and" is too little."""
    word = tokens.word(link.stop)
    if not CLAUSES.isdisjoint(tokens.words[link.stop : run[0].start]):
        return False  # "and ask if he is free on Friday"
    if _LEAD.skip(tokens, link.stop) > link.stop:
        return bool(joiner) or tokens.word(run[-1].end) in _JOINERS
    if word == "about" or (word == "to" and tokens.word(link.stop + 1) in vocabulary.VERBS):
        return "and" in tokens.words[link.start : link.stop] or _is_full_stop(link.start, tokens)
    if word not in vocabulary.VERBS or joiner == "that" or tokens.word(link.stop + 1) in ("it", "that"):
        return False
    # In "run it daily and post it at 5", the two halves are one time.
    each_has_one = (
        earlier and "repeat" not in fields_of(*earlier) and "and" in tokens.words[link.start : link.stop]
    )
    return bool(each_has_one) or any(
        tokens.words[i] in ("then", "also") or _is_full_stop(i, tokens) for i in link
    )


def _is_full_stop(index: int, tokens: Tokens) -> bool:
    return tokens.source(index, index + 1) in (";", ".")
