"""Split a request into its lead-in, its time words and its task."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice

from nlp.pieces.fields import BOUND_KEYS, Piece
from nlp.pieces.find import find_chains
from nlp.pieces.phrasing import WEAK
from nlp.reading import Choice, Kind, Unclear
from nlp.words import vocabulary
from nlp.words.tokens import Tokens, tokenize

from . import lead_ins, unplaced
from .choose import KEEP, check_amount, choose, counts_from, find_amount
from .ownership import Chain, fields_of, in_head
from .second_request import second_request
from .task import closing, cut_from, text_of

TWO_REQUESTS = "That looks like two requests. Could you send each on its own line?"
_PADDING = vocabulary.word_set(", . - : / ( ) * please again kindly just and also maybe then")
_PRONOUNS = vocabulary.word_set("it this that them about of do so")
_SUBJECTS = vocabulary.word_set("i i'm i've i'd we it's there's")
_FIRST_WORDS = frozenset().union(*(lead.pattern.first for lead in lead_ins.LEAD_INS))
_DETAILS = _PADDING.union(
    *(p.first for p in (lead_ins.IN_TURN, lead_ins.PLACE, lead_ins.NOTE, lead_ins.COURTESY))
)
_LATE_LEADS = frozenset().union(*(lead.pattern.first for lead in lead_ins.LEAD_INS if lead.anywhere))


@dataclass
class Sentence:
    tokens: Tokens
    runs: list[Chain]
    kind: Kind = "reminder"
    targets: tuple[str, ...] = ()
    in_turn: bool = False
    mentions: list[str] = field(default_factory=list)  # the people in "remind @sam in #ops"
    led: bool = False  # it has a lead-in such as "remind me"
    joiner: str = ""  # "to", "that", "about" or ":"; "before" if the task came before the lead-in
    chosen: list[Chain] = field(default_factory=list)  # the schedule's time words
    task: str = ""
    problem: Unclear | None = None
    note: str = ""  # an assumption made in telling the time from the task
    unplaced: str = ""  # words that seem to be about time and were not understood

    @property
    def pieces(self) -> list[Piece]:
        return [piece for run in self.chosen for piece in run]

    @property
    def time_words(self) -> str:
        return " ".join(self.tokens.source(run[0].start, run[-1].end) for run in self.chosen)


def split(text: str) -> Sentence:
    tokens = tokenize(text)
    sentence = Sentence(tokens, find_chains(tokens))
    span, aside = _find_task(sentence)
    head = list(sentence.chosen)
    inside = [run for run in sentence.runs if run[-1].start >= span.start]
    body = [part for run in inside if (part := [p for p in run if p.start in span and p.end <= span.stop])]
    if second := second_request(head, body, tokens, span, sentence.joiner):
        body = [part for run in body if (part := [p for p in run if p.end <= second])]
    if amount := find_amount(body, tokens, span) if body else None:
        body = [part for run in body if (part := [p for p in run if p is not amount])]
    try:
        for run in choose(head, body, tokens, span, sentence.joiner):
            sentence.chosen.append(run)
        if second:
            raise Unclear(TWO_REQUESTS, Choice("It is one request", KEEP))
        if amount:
            check_amount(amount, sentence.chosen, tokens)
        if aside:
            _check_aside(sentence, aside)
    except Unclear as problem:
        sentence.problem = problem
    sentence.chosen.sort(key=lambda run: run[0].start)
    span = _check_leftovers(sentence, span, bool(head))
    # In "10 minutes before the call at 3", the call's own time is worth keeping.
    counted_from_task = head and len(sentence.chosen) > len(head) and counts_from(fields_of(*head), [])
    cuts = [(cut_from(tokens, run[0].start), run[-1].end) for run in sentence.chosen if run[0].start in span]
    if cuts and not head and "for" in sentence.chosen[0][0].prefix:
        sentence.note = f"“{sentence.time_words}” is when it runs, and not part of the task"
    sentence.task = text_of(tokens, span, [] if counted_from_task else cuts)
    if sentence.task and sentence.mentions:
        sentence.task = " ".join([*sentence.mentions, sentence.task])
    if sentence.kind == "question" and sentence.task and not cuts and text.rstrip().endswith("?"):
        sentence.task += "?" * (tokens.words[0] not in vocabulary.COURTESY)
    return sentence


def _find_task(sentence: Sentence) -> tuple[range, range]:
    """Read all that comes before the task. Gives the task's words, and any aside before a late lead-in."""
    tokens, aside = sentence.tokens, range(0)
    start = _opening(sentence)
    end = closing(tokens, start, len(tokens.words))
    # In "I need to call Sam. Remind me at 5" the second lead-in is the one that counts.
    must = lead_ins.MUST.skip(tokens, start)
    after = None if must > start and " remind me " in tokens.line else _lead(sentence, start, late=False)
    for index in islice(_late_leads(tokens, range(must, end)), 8) if after is None else ():
        if (after := _lead(sentence, index, late=True)) is not None:
            aside = range(must, index)
            break
    if after is not None:
        start = after
    elif sentence.chosen and tokens.word(start) == "to":
        start, sentence.led, sentence.joiner = start + 1, True, "to"
    elif lead_ins.is_order(tokens, start):
        sentence.kind, sentence.targets = "work", (lead_ins.work_target(tokens),)
    if aside and _PRONOUNS.issuperset(tokens.words[start:end]):
        sentence.joiner = "before"
        return range(aside.start, closing(tokens, aside.start, aside.stop)), range(0)
    for index in range(max(start + 1, end - 3), end) if len(sentence.targets) > 1 else ():
        if lead_ins.IN_TURN.skip(tokens, index) == end:
            sentence.in_turn, end = True, index
    return range(start, max(start, end)), aside


def _late_leads(tokens: Tokens, span: range) -> Iterator[int]:
    """Where a lead-in may start after other words. In "check it and ping me" it is a step of the work."""
    for index in span:
        if tokens.words[index] in _LATE_LEADS and index:
            step = tokens.words[index - 1] in ("and", "then", "to") and tokens.word(index - 2) != "you"
            refused = tokens.words[index - 1] in ("don't", "not", "never") and tokens.words[index] == "remind"
            if not (refused or (step and tokens.words[span.start] in vocabulary.VERBS)):
                yield index


def _take_run(sentence: Sentence, index: int) -> int:
    """Give the schedule the time words at an index before the task. The result is the index after them."""
    for run in sentence.runs:
        if run[0].start <= index < run[-1].end:
            part = in_head([piece for piece in run if piece.start >= index], sentence.runs, sentence.tokens)
            if part and part[0].start == index:
                sentence.chosen.append(part)
                return part[-1].end
            break
    return index


def _opening(sentence: Sentence) -> int:
    """Pass greetings and time words, up to the lead-in or the task."""
    tokens, index = sentence.tokens, 0
    while index < len(tokens.words):
        word, following = tokens.words[index], tokens.word(index + 1)
        after = max(_take_run(sentence, index), lead_ins.OPENING.skip(tokens, index))
        addressed = not index and word == "@@" and (following in vocabulary.COURTESY or following == "remind")
        if after == index and not (word in vocabulary.COURTESY or addressed):
            break
        index = max(after, index + 1)
    return index


def _lead(sentence: Sentence, index: int, late: bool) -> int | None:
    """Read a lead-in with its targets, time words and joining word. The result is where the task starts."""
    tokens, first = sentence.tokens, sentence.tokens.keys[index]
    for lead in lead_ins.LEAD_INS if first in _FIRST_WORDS else ():
        found = (
            first in lead.pattern.first and (lead.anywhere or not late) and lead.pattern.match(tokens, index)
        )
        if not found:
            continue
        (end, match), chosen = found, list(sentence.chosen)
        if match.lastgroup:
            left, right = match.span(match.lastgroup)
            sentence.targets = lead_ins.targets_in(
                tokens, bisect_left(tokens.offsets, left), bisect_left(tokens.offsets, right)
            )
        if tokens.words[end - 1] == "remind" and lead_ins.is_name(tokens.word(end)):
            sentence.targets, end = ("@" + tokens.source(end, end + 1),), end + 1
        end, noted = _details(sentence, end)
        if noted or lead.allows(tokens.word(end) if sentence.joiner != ":" else ":", sentence.targets):
            sentence.kind, sentence.led = lead.kind, True
            return _joiner(sentence, end)
        sentence.chosen, sentence.targets, sentence.joiner = chosen, (), ""
    return None


def _details(sentence: Sentence, index: int) -> tuple[int, bool]:
    """Pass the time words and the place after a lead-in, and the "reminder" of "set a daily reminder"."""
    tokens, noted = sentence.tokens, False
    while index < len(tokens.words):
        if tokens.words[index] == "to" and tokens.word(index + 1) in vocabulary.VERBS:
            break
        if (after := _take_run(sentence, index)) > index:
            sentence.joiner = ""
        elif tokens.keys[index] not in _DETAILS:
            break
        elif (after := lead_ins.IN_TURN.skip(tokens, index)) > index:
            sentence.in_turn = True
        elif (after := lead_ins.PLACE.skip(tokens, index)) > index:
            if tokens.words[after - 1] not in ("dm", "privately"):
                sentence.mentions = [who for who in sentence.targets if who.startswith(("@", "<@", "<!"))]
                sentence.targets = lead_ins.targets_in(tokens, index, after)
        elif not sentence.targets and (after := lead_ins.NOTE.skip(tokens, index)) > index:
            noted = True
        elif (after := lead_ins.COURTESY.skip(tokens, index)) > index:
            pass
        elif tokens.words[index] in _PADDING:
            sentence.joiner = ":" if tokens.words[index] in (":", "-") else sentence.joiner
            after = index + 1
        else:
            break
        index = after
    return index, noted


def _joiner(sentence: Sentence, index: int) -> int:
    tokens, word = sentence.tokens, sentence.tokens.word(index)
    after = index if sentence.kind == "question" else lead_ins.JOINER.skip(tokens, index)
    if after > index and (
        tokens.words[after - 1] in ("to", "should", "must", "can")
        or lead_ins.MUST.skip(tokens, after) > after
    ):
        sentence.joiner = "to"
    elif sentence.kind == "question" or word in _SUBJECTS or word == "saying":
        sentence.joiner = "that"
    elif after > index:
        sentence.joiner = word
    while tokens.word(after) in (":", ",", "please"):
        after += 1
    return after


def _check_aside(sentence: Sentence, aside: range) -> None:
    """Words before a late lead-in are dropped, so they must not hold a condition or the day."""
    tokens, word = sentence.tokens, sentence.tokens.words[aside.start]
    after_time = any(run[-1].end == aside.start for run in sentence.chosen)
    runs = [run for run in sentence.runs if run[0].start in aside]
    if runs and runs[-1][-1].end == aside.stop:
        sentence.chosen.insert(0, runs.pop())
    said = fields_of(*sentence.chosen).keys()
    days = [
        piece for run in runs for piece in run if piece.fields.keys() & {"relative_day", "weekdays", "dates"}
    ]
    dropped = fields_of(*runs).keys() - said
    limits = dropped & (BOUND_KEYS | {"zone"} if "repeat" in said else {"zone"})
    if limits or word in vocabulary.CONDITIONS or (after_time and word not in _SUBJECTS):
        sentence.unplaced = tokens.source(aside.start, aside.stop).strip(" ,")
    elif runs and (counts_from(fields_of(*sentence.chosen), runs[-1]) or (days and not said)):
        sentence.chosen.append(runs[-1])
    elif days and said <= {"clocks", "part"}:
        raise Unclear("Which day should I remind you?", "today", tokens.source(days[-1].start, days[-1].end))


def _check_leftovers(sentence: Sentence, span: range, headed: bool) -> range:
    """Note time words that were not placed. The result is the task's words, less those before it."""
    tokens, word, unread = sentence.tokens, sentence.tokens.word(span.start), range(0)
    open_ended = not sentence.joiner or (sentence.kind == "question" and word not in ("if", "when"))
    taken = {piece.start for run in sentence.chosen for piece in run}
    unused = [
        p
        for run in sentence.runs
        for p in run
        if p.start in span and p.start not in taken and p.strength is not WEAK
    ]
    starts_task = any(run[0].start == span.start for run in sentence.chosen)
    if span and open_ended and (sentence.led or headed) and not starts_task:
        unread = unplaced.before_task(unused, tokens, span, sentence.led and sentence.kind != "question")
        if unread and tokens.word(unread.stop) in ("to", "that", "about"):
            span = range(unread.stop + 1, max(unread.stop + 1, span.stop))
    if (
        sentence.led
        and sentence.kind == "reminder"
        and sentence.joiner in ("", "of", "for")
        and not starts_task
    ):
        unread = unread or unplaced.before_joiner(sentence.chosen, tokens, span)
    if sentence.chosen and sentence.joiner != "that" and sentence.runs[-1][0].start >= span.start:
        spare = [
            run for run in sentence.runs if run[0].start in span and taken.isdisjoint(p.start for p in run)
        ]
        unread = unread or unplaced.afterthought(spare, tokens, span)
    if unread := unread or unplaced.in_task(sentence.chosen, unused, tokens, span, sentence.led):
        sentence.unplaced = sentence.unplaced or tokens.source(unread.start, unread.stop).strip(" ,.")
    return span
