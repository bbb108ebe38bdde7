"""Read what comes before the task: greetings, the lead-in with its targets, time words and the joiner."""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import islice

from nlp import kinds
from nlp.pieces.piece import WEAK
from nlp.words.patterns import Found
from nlp.words.tokens import Tokens
from nlp.words.vocabulary import COURTESY, DETERMINERS, EVENTS, VERBS, word_set

from . import lead_ins, work
from .lead_ins import FRAMES, LEAD_INS, LeadIn
from .ownership import part_before_task
from .sentence import JOINING_WORDS, Joiner, Sentence
from .slips import is_slip_of_to
from .task import end_before_closing, start_with_marks

SUBJECTS = word_set("i i'm i've i'd we it's there's")
_PADDING = word_set(", . - : / ( ) * > = please again kindly just and also maybe then")
_PRONOUNS = word_set("it this that them about of for do so , . please")
# These are courtesies only before a lead-in: "do remind me", but "do the dishes".
_MAY_START_A_TASK = word_set("do quick there right")
# After these, somebody else does the reminding, or nobody.
_BEFORE_NO_LEAD_IN = word_set("don't not never will should would might")
# "Send payment reminder" is all task.
_HANDLING_A_REMINDER = word_set("send post email write draft delete cancel remove pause move skip")
_SURELY_A_REMINDER = word_set("remind reminder reminded alarm forget remember")
_JOINERS = {
    "to": Joiner.TO,
    "that": Joiner.THAT,
    "about": Joiner.ABOUT,
    "re": Joiner.ABOUT,
    "regarding": Joiner.ABOUT,
    "of": Joiner.OF,
    "for": Joiner.OF,
    "so": Joiner.ABOUT,
    "on": Joiner.ABOUT,
    "bout": Joiner.ABOUT,
}
_AFTER_A_JOINER = word_set(": , please")
_PAUSES = word_set(", . -")
_BEFORE_NO_ECHO = _BEFORE_NO_LEAD_IN | word_set("to and i we they")
_LONGEST_ECHO = 6
_MOST_LATE_TRIES = 24
# The words that each of these can start with, so that most words are passed at a glance.
_STARTS_A_LEAD_IN = {key for lead_in in LEAD_INS for key in lead_in.pattern.first_keys}
_STARTS_A_DETAIL = _PADDING.union(
    lead_ins.IN_TURN.first_keys,
    lead_ins.PLACE.first_keys,
    lead_ins.POLITE.first_keys,
    lead_ins.ECHO.first_keys,
)


def read_preamble(sentence: Sentence) -> None:
    """Fill in all that comes before the task, and which words the task is."""
    tokens = sentence.tokens
    start = _pass_opening(sentence)
    end = end_before_closing(tokens, start, len(tokens.words))
    task_start = _find_lead_in(sentence, start, end)
    if task_start is None:
        task_start = _read_frame(sentence, start, end)
    if task_start is None:
        end = _end_before_echo(tokens, start, end)
        task_start = _without_lead_in(sentence, start, end)
    elif sentence.aside and _has_no_words_of_its_own(sentence, range(task_start, end)):
        _take_aside_for_task(sentence, range(task_start, end))
        return
    else:
        end = _end_before_echo(tokens, task_start, end)
    if len(sentence.targets) > 1:
        end = _end_before_in_turn(sentence, task_start, end)
    if task_start < end:
        task_start = start_with_marks(tokens, task_start)
    sentence.span = range(task_start, max(task_start, end))


def _without_lead_in(sentence: Sentence, start: int, end: int) -> int:
    """The result is where the task starts."""
    tokens = sentence.tokens
    if sentence.chosen and tokens.word(start) == "to":  # "at 5 to call Sam"
        sentence.has_lead_in = True
        sentence.joiner = Joiner.TO
        return start + 1
    if tokens.word(start) in ("it's", "its") and not EVENTS.isdisjoint(tokens.words[start:end]):
        return start + 1  # "it's Sam's birthday on Friday"
    if tokens.word(start) == "is" and _ends_time_words(sentence, start):
        return start + 1  # "July 12 is Sam's birthday"
    start = _with_first_word(sentence, start)
    if work.is_work(tokens, range(start, end)) or kinds.is_watch(tokens.text):
        sentence.kind = "work"
        sentence.targets = (work.work_target(tokens),)
    return start


def _with_first_word(sentence: Sentence, start: int) -> int:
    """Where a task starts whose first word may have been passed as a courtesy."""
    if sentence.tokens.word(start - 1) in _MAY_START_A_TASK and not _ends_time_words(sentence, start):
        return start - 1
    return start


def _ends_time_words(sentence: Sentence, index: int) -> bool:
    return any(chain[-1].end == index for chain in sentence.chosen)


def _has_no_words_of_its_own(sentence: Sentence, span: range) -> bool:
    """As "about it at 5" has none."""
    timed = {index for chain in sentence.chains for index in range(chain[0].start, chain[-1].end)}
    others = [sentence.tokens.words[index] for index in span if index not in timed]
    if lead_ins.POINTING_BACK.skip(sentence.tokens, span.start) == span.stop:
        return True
    return _PRONOUNS.issuperset(others) and (bool(others) or not span)


def _take_aside_for_task(sentence: Sentence, rest: range) -> None:
    """In "I need to call Sam. Remind me about it at 5", what seemed an aside is the task."""
    tokens, aside = sentence.tokens, sentence.aside
    sentence.chosen += [
        chain for chain in sentence.chains if chain[0].start in rest and chain[0].strength is not WEAK
    ]
    sentence.span = range(
        _with_first_word(sentence, aside.start), end_before_closing(tokens, aside.start, aside.stop)
    )
    sentence.aside = range(0)
    sentence.joiner = Joiner.TASK_FIRST


def _end_before_echo(tokens: Tokens, start: int, end: int) -> int:
    """Where the task ends in "I mustn't forget the rent, please remind me"."""
    for index in range(max(start + 1, end - _LONGEST_ECHO), end):
        if tokens.words[index - 1] not in _BEFORE_NO_ECHO and lead_ins.LAST_ECHO.skip(tokens, index) == end:
            return end_before_closing(tokens, start, index)
    return end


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
        elif (after := lead_ins.RECURRING.skip(tokens, index)) > index:
            sentence.must_repeat = True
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
    after_must = lead_ins.MUST.skip(sentence.tokens, start)
    # In "I need to call Sam. Remind me at 5" the second lead-in is the one that counts.
    if after_must > start and sentence.tokens.word(after_must) in VERBS:
        task_start = _read_late_lead_in(sentence, range(after_must, end))
        return _read_lead_in(sentence, start) if task_start is None else task_start
    task_start = _read_lead_in(sentence, start)
    return _read_late_lead_in(sentence, range(start, end)) if task_start is None else task_start


def _read_late_lead_in(sentence: Sentence, span: range) -> int | None:
    for index in islice(_late_starts(sentence.tokens, span), _MOST_LATE_TRIES):
        sentence.aside = range(span.start, index)
        task_start = _read_lead_in(sentence, index)
        if task_start is not None:
            return task_start
    sentence.aside = range(0)
    return None


def _late_starts(tokens: Tokens, span: range) -> Iterator[int]:
    """Where a lead-in may start after other words. In "ask Jo to ping me" it is a part of the task."""
    for index in span[1:]:
        if tokens.keys[index] not in _STARTS_A_LEAD_IN:
            continue
        before = tokens.words[index - 1]
        is_anothers = before == "to" and tokens.word(index - 2) != "you" and tokens.words[span.start] in VERBS
        if not (is_anothers or before in _BEFORE_NO_LEAD_IN):
            yield index


def _read_frame(sentence: Sentence, start: int, end: int) -> int | None:
    """Read a lead-in that has the task inside it. The result is where the task starts."""
    tokens = sentence.tokens
    for frame in FRAMES:
        after = frame.opening.skip(tokens, start) if frame.opening else start
        if after == start and (frame.opening or tokens.word(start) in _HANDLING_A_REMINDER):
            continue
        for index in range(after + 1, min(end, after + frame.longest + 1)):
            if (stop := frame.closing.skip(tokens, index)) > index:
                sentence.has_lead_in = sentence.sets_a_note = True
                sentence.closing = range(index, stop)
                return _take_time_words(sentence, after)
    if (after := lead_ins.BOOKING.skip(tokens, start)) > start and not work.is_work(
        tokens, range(start, end)
    ):
        sentence.sets_a_note = True
        return after
    return None


def _read_lead_in(sentence: Sentence, index: int) -> int | None:
    """Read the first lead-in that fits at an index, after any aside. The result is where the task starts."""
    key = sentence.tokens.keys[index]
    if key not in _STARTS_A_LEAD_IN:
        return None
    follows_a_pause = sentence.tokens.word(index - 1) in _PAUSES
    for lead_in in LEAD_INS:
        may_stand_here = not sentence.aside or lead_in.anywhere or (lead_in.sets_a_note and follows_a_pause)
        if key not in lead_in.pattern.first_keys or not may_stand_here:
            continue
        found = lead_in.pattern.match(sentence.tokens, index)
        if found and not _is_a_step(sentence, found):
            task_start = _try_lead_in(sentence, lead_in, found)
            if task_start is not None:
                return task_start
    return None


def _is_a_step(sentence: Sentence, found: Found) -> bool:
    """Whether a lead-in is the last step of some work, as in "check the site and ping me"."""
    tokens, aside = sentence.tokens, sentence.aside
    if not work.is_work(tokens, aside):
        return False
    if tokens.words[aside.stop - 1] in ("and", "then"):
        return True
    has_its_time = any(chain[0].start == found.end for chain in sentence.chains)
    return not has_its_time and _SURELY_A_REMINDER.isdisjoint(tokens.words[aside.stop : found.end])


def _try_lead_in(sentence: Sentence, lead_in: LeadIn, found: Found) -> int | None:
    """Read what goes with it, and take that back if what follows shows it to be none."""
    chosen_before = list(sentence.chosen)
    task_start = _pass_lead_in(sentence, lead_in, found)
    if task_start is None or _asks_for_a_watch(sentence, found):
        sentence.chosen = chosen_before
        sentence.kind = "reminder"
        sentence.targets = ()
        sentence.joiner = Joiner.NONE
        return None
    sentence.has_lead_in = True
    sentence.sets_a_note = lead_in.sets_a_note
    sentence.task = lead_in.task
    if _ends_with_a_loose_place(sentence, found.end, task_start):
        sentence.loose_place = found.end - 1
    return task_start


def _pass_lead_in(sentence: Sentence, lead_in: LeadIn, found: Found) -> int | None:
    """Read its targets, time words and joiner. The result is where the task starts."""
    tokens = sentence.tokens
    end, match = found
    if match.lastgroup:  # the `who` or `whom` of its pattern
        left, right = match.span(match.lastgroup)
        sentence.targets = lead_ins.targets_in(
            tokens, bisect_left(tokens.offsets, left), bisect_left(tokens.offsets, right)
        )
    if tokens.words[end - 1] == "remind" and _is_whom_to_remind(sentence, end):
        sentence.targets = ("@" + tokens.source(end, end + 1),)
        end += 1
    if lead_in.needs_a_note and (end := _pass_note(sentence, end)) == found.end:
        return None
    end = _pass_details(sentence, end)
    next_word = ":" if sentence.joiner is Joiner.COLON else tokens.word(end)
    if not lead_in.allows(next_word, sentence.targets):
        return None
    sentence.kind = lead_in.kind
    return _pass_joiner(sentence, end)


def _asks_for_a_watch(sentence: Sentence, found: Found) -> bool:
    """As "notify me of changes to example.com" does, and "ping me to check it for changes" does not."""
    if "remind" in found.match[0] or sentence.kind == "question":
        return False
    if sentence.joiner is Joiner.TO and " to changes " not in sentence.tokens.line:
        return False
    return sentence.joiner not in (Joiner.THAT, Joiner.COLON) and kinds.is_watch(sentence.tokens.text)


def _ends_with_a_loose_place(sentence: Sentence, end: int, task_start: int) -> bool:
    """As in "remind #crew #snacks order" and "remind #ops @sam is away". People may be listed like that."""
    last_two = sentence.tokens.words[max(0, end - 2) : end]
    if last_two == ["#", "#"]:
        return True
    return last_two in (["#", "@@"], ["@@", "#"], ["me", "#"], ["me", "@@"]) and task_start == end


def _is_whom_to_remind(sentence: Sentence, index: int) -> bool:
    """As in "remind Sam at 5 to pay". In "remind dentist tomorrow" the word is all the task there is."""
    tokens = sentence.tokens
    if not lead_ins.is_name(tokens.word(index)):
        return False
    is_capitalized = tokens.source(index, index + 1)[0].isupper()
    return is_capitalized or any(word in JOINING_WORDS or word in VERBS for word in tokens.words[index + 1 :])


def _pass_note(sentence: Sentence, start: int) -> int:
    """Pass "new daily 8am reminder". If no such noun comes, the result is `start`."""
    tokens, index = sentence.tokens, start
    while (end := lead_ins.NOTE.skip(tokens, index)) == index:
        if (after := lead_ins.RECURRING.skip(tokens, index)) > index:
            sentence.must_repeat = True
        elif (
            after := max(lead_ins.ADJECTIVE.skip(tokens, index), _take_time_words(sentence, index))
        ) == index:
            return start
        index = after
    return end


def _pass_details(sentence: Sentence, index: int) -> int:
    """Pass the time words and the place after a lead-in."""
    tokens = sentence.tokens
    while index < len(tokens.words):
        if tokens.keys[index] in _STARTS_A_DETAIL and (after := lead_ins.ECHO.skip(tokens, index)) > index:
            index = after
            continue
        if sentence.aside and (after := lead_ins.POINTING_BACK.skip(tokens, index)) > index:
            sentence.points_back = True
            index = after
            continue
        if tokens.words[index] == "to" and tokens.word(index + 1) in VERBS:
            break
        if (after := _take_time_words(sentence, index)) > index:
            sentence.joiner = Joiner.NONE  # a colon before time words joins nothing
        elif tokens.keys[index] not in _STARTS_A_DETAIL or (after := _pass_detail(sentence, index)) == index:
            break
        index = after
    return index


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
    if tokens.words[index] == "*" and not _joiner_comes(sentence, index + 1):
        return index  # the emoji is the task's
    if tokens.words[index] in (":", "-"):
        sentence.joiner = Joiner.COLON
    return index + 1 if tokens.words[index] in _PADDING else index


def _joiner_comes(sentence: Sentence, index: int) -> bool:
    """Whether there is one at an index, or after the time words there."""
    after_time = next((chain[-1].end for chain in sentence.chains if chain[0].start == index), index)
    return lead_ins.JOINER.is_at(sentence.tokens, after_time)


def _pass_joiner(sentence: Sentence, index: int) -> int:
    tokens, word = sentence.tokens, sentence.tokens.word(index)
    if sentence.kind == "question":
        sentence.joiner = Joiner.THAT
        return index
    if is_slip_of_to(tokens, index):
        sentence.joiner = Joiner.TO
        return index + 1
    after = lead_ins.JOINER.skip(tokens, index)
    if after > index and _leads_to_a_verb(tokens, after):
        sentence.joiner = Joiner.TO
    elif word in SUBJECTS or word == "saying":
        sentence.joiner = Joiner.THAT
    elif after > index:
        sentence.joiner = _JOINERS.get(word, Joiner.WITH_TEXT)
    while tokens.word(after) in _AFTER_A_JOINER:
        after += 1
    return after


def _leads_to_a_verb(tokens: Tokens, after_joiner: int) -> bool:
    """As "to", "so I can" and "that I must" do."""
    last_word = tokens.words[after_joiner - 1]
    if last_word in ("for", "of"):  # "for take the pills"
        return tokens.word(after_joiner) in VERBS and tokens.word(after_joiner + 1) in DETERMINERS
    return last_word in ("to", "should", "must", "can", "gotta") or lead_ins.MUST.is_at(tokens, after_joiner)
