"""Read what comes before the task: greetings, the lead-in with its targets, time words and the joiner."""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import islice

from nlp.words.patterns import Found
from nlp.words.tokens import Tokens
from nlp.words.vocabulary import COURTESY, VERBS, word_set

from . import lead_ins
from .lead_ins import LEAD_INS, LeadIn
from .ownership import part_before_task
from .sentence import Joiner, Sentence
from .task import end_before_closing

SUBJECTS = word_set("i i'm i've i'd we it's there's")
_PADDING = word_set(", . - : / ( ) * please again kindly just and also maybe then")
_PRONOUNS = word_set("it this that them about of do so")
_JOINERS = {
    "to": Joiner.TO,
    "that": Joiner.THAT,
    "about": Joiner.ABOUT,
    "re": Joiner.ABOUT,
    "regarding": Joiner.ABOUT,
    "of": Joiner.OF,
    "for": Joiner.OF,
    "with": Joiner.WITH_TEXT,
}
_MOST_LATE_TRIES = 8
# The words that each of these can start with, so that most words are passed at a glance.
_STARTS_A_LEAD_IN = {key for lead_in in LEAD_INS for key in lead_in.pattern.first_keys}
_STARTS_A_LATE_LEAD_IN = {
    key for lead_in in LEAD_INS if lead_in.anywhere for key in lead_in.pattern.first_keys
}
_STARTS_A_DETAIL = _PADDING.union(
    lead_ins.IN_TURN.first_keys,
    lead_ins.PLACE.first_keys,
    lead_ins.NOTE.first_keys,
    lead_ins.POLITE.first_keys,
)


def read_preamble(sentence: Sentence) -> None:
    """Fill in all that comes before the task, and which words the task is."""
    tokens = sentence.tokens
    start = _pass_opening(sentence)
    end = end_before_closing(tokens, start, len(tokens.words))
    after_lead_in = _find_lead_in(sentence, start, end)
    if after_lead_in is not None:
        start = after_lead_in
    elif sentence.chosen and tokens.word(start) == "to":  # "at 5 to call Sam"
        start += 1
        sentence.has_lead_in = True
        sentence.joiner = Joiner.TO
    elif lead_ins.is_order(tokens, start):
        sentence.kind = "work"
        sentence.targets = (lead_ins.work_target(tokens),)
    if sentence.aside and _PRONOUNS.issuperset(tokens.words[start:end]):
        # In "I need to call Sam. Remind me about it at 5", what seemed an aside is the task.
        start, end = sentence.aside.start, sentence.aside.stop
        sentence.span = range(start, end_before_closing(tokens, start, end))
        sentence.aside = range(0)
        sentence.joiner = Joiner.TASK_FIRST
        return
    if len(sentence.targets) > 1:
        end = _end_before_in_turn(sentence, start, end)
    sentence.span = range(start, max(start, end))


def _end_before_in_turn(sentence: Sentence, start: int, end: int) -> int:
    for index in range(max(start + 1, end - 3), end):
        if lead_ins.IN_TURN.skip(sentence.tokens, index) == end:
            sentence.in_turn = True
            end = index
    return end


def _pass_opening(sentence: Sentence) -> int:
    """Pass greetings and time words. The result is the index of the lead-in or the task."""
    tokens = sentence.tokens
    index = 0
    if tokens.word(0) == "@@" and (tokens.word(1) in COURTESY or tokens.word(1) == "remind"):
        index = 1  # whom it is said to
    while index < len(tokens.words):
        after = max(_take_time_words(sentence, index), lead_ins.OPENING.skip(tokens, index))
        if after > index:
            index = after
        elif tokens.words[index] in COURTESY:
            index += 1
        else:
            break
    return index


def _take_time_words(sentence: Sentence, index: int) -> int:
    """Give the schedule any time words at an index before the task. The result is the index after them."""
    for chain in sentence.chains:
        if chain[0].start <= index < chain[-1].end:
            rest = [piece for piece in chain if piece.start >= index]
            part = part_before_task(rest, sentence.chains, sentence.tokens)
            if part and part[0].start == index:
                sentence.chosen.append(part)
                return part[-1].end
            break
    return index


def _find_lead_in(sentence: Sentence, start: int, end: int) -> int | None:
    """Read the lead-in at `start`, or else a later one. The result is where the task starts."""
    tokens = sentence.tokens
    after_must = lead_ins.MUST.skip(tokens, start)
    # In "I need to call Sam. Remind me at 5" the second lead-in is the one that counts.
    if after_must == start or " remind me " not in tokens.line:
        task_start = _read_lead_in(sentence, start, late=False)
        if task_start is not None:
            return task_start
    for index in islice(_late_starts(tokens, range(after_must, end)), _MOST_LATE_TRIES):
        task_start = _read_lead_in(sentence, index, late=True)
        if task_start is not None:
            sentence.aside = range(after_must, index)
            return task_start
    return None


def _late_starts(tokens: Tokens, span: range) -> Iterator[int]:
    """Where a lead-in may start after other words. In "check it and ping me" it is a step of the work."""
    for index in span:
        if index == 0 or tokens.words[index] not in _STARTS_A_LATE_LEAD_IN:
            continue
        word, before = tokens.words[index], tokens.words[index - 1]
        follows_on = before in ("and", "then", "to") and tokens.word(index - 2) != "you"
        is_step = follows_on and tokens.words[span.start] in VERBS
        is_refused = word == "remind" and before in ("don't", "not", "never")
        if not (is_step or is_refused):
            yield index


def _read_lead_in(sentence: Sentence, index: int, *, late: bool) -> int | None:
    """Read the first lead-in that fits at an index. The result is where the task starts."""
    key = sentence.tokens.keys[index]
    if key not in _STARTS_A_LEAD_IN:
        return None
    for lead_in in LEAD_INS:
        if key not in lead_in.pattern.first_keys or (late and not lead_in.anywhere):
            continue
        if found := lead_in.pattern.match(sentence.tokens, index):
            task_start = _try_lead_in(sentence, lead_in, found)
            if task_start is not None:
                return task_start
    return None


def _try_lead_in(sentence: Sentence, lead_in: LeadIn, found: Found) -> int | None:
    """Read its targets, time words and joiner, and take them back if what follows shows it to be none."""
    tokens, chosen_before = sentence.tokens, list(sentence.chosen)
    end, match = found
    if match.lastgroup:  # the `who` or `whom` of its pattern
        left, right = match.span(match.lastgroup)
        sentence.targets = lead_ins.targets_in(
            tokens, bisect_left(tokens.offsets, left), bisect_left(tokens.offsets, right)
        )
    if tokens.words[end - 1] == "remind" and lead_ins.is_name(tokens.word(end)):
        sentence.targets = ("@" + tokens.source(end, end + 1),)
        end += 1
    end, names_a_reminder = _pass_details(sentence, end)
    next_word = ":" if sentence.joiner is Joiner.COLON else tokens.word(end)
    if names_a_reminder or lead_in.allows(next_word, sentence.targets):
        sentence.kind = lead_in.kind
        sentence.has_lead_in = True
        return _pass_joiner(sentence, end)
    sentence.chosen = chosen_before
    sentence.targets = ()
    sentence.joiner = Joiner.NONE
    return None


def _pass_details(sentence: Sentence, index: int) -> tuple[int, bool]:
    """Pass the time words and the place after a lead-in.

    The result is the index after them, and whether the "reminder" of "set a daily reminder" was among them.
    """
    tokens = sentence.tokens
    names_a_reminder = False
    while index < len(tokens.words):
        if tokens.words[index] == "to" and tokens.word(index + 1) in VERBS:
            break
        if (after := _take_time_words(sentence, index)) > index:
            sentence.joiner = Joiner.NONE  # a colon before time words joins nothing
        elif tokens.keys[index] not in _STARTS_A_DETAIL:
            break
        elif not sentence.targets and (after := lead_ins.NOTE.skip(tokens, index)) > index:
            names_a_reminder = True
        elif (after := _pass_detail(sentence, index)) == index:
            break
        index = after
    return index, names_a_reminder


def _pass_detail(sentence: Sentence, index: int) -> int:
    """Pass "in turn", a place, a courtesy or a word of padding, if one is there."""
    tokens = sentence.tokens
    if (after := lead_ins.IN_TURN.skip(tokens, index)) > index:
        sentence.in_turn = True
        return after
    if (after := lead_ins.PLACE.skip(tokens, index)) > index:
        if tokens.words[after - 1] not in ("dm", "privately"):
            sentence.mentions = [who for who in sentence.targets if who.startswith("@")]
            sentence.targets = lead_ins.targets_in(tokens, index, after)
        return after
    if (after := lead_ins.POLITE.skip(tokens, index)) > index:
        return after
    if tokens.words[index] in (":", "-"):
        sentence.joiner = Joiner.COLON
    return index + 1 if tokens.words[index] in _PADDING else index


def _pass_joiner(sentence: Sentence, index: int) -> int:
    tokens, word = sentence.tokens, sentence.tokens.word(index)
    after = index if sentence.kind == "question" else lead_ins.JOINER.skip(tokens, index)
    if after > index and _leads_to_a_verb(tokens, after):
        sentence.joiner = Joiner.TO
    elif sentence.kind == "question" or word in SUBJECTS or word == "saying":
        sentence.joiner = Joiner.THAT
    elif after > index:
        sentence.joiner = _JOINERS[word]
    while tokens.word(after) in (":", ",", "please"):
        after += 1
    return after


def _leads_to_a_verb(tokens: Tokens, after_joiner: int) -> bool:
    """As "to", "so I can" and "that I must" do."""
    last_word = tokens.words[after_joiner - 1]
    return last_word in ("to", "should", "must", "can") or lead_ins.MUST.is_at(tokens, after_joiner)
