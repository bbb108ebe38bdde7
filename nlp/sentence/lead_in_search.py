"""Find the lead-in: at the start of a request, after a reason, or around the task."""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import islice, pairwise

from nlp.asides.statements import is_statement
from nlp.sentence import lead_ins, work
from nlp.sentence.details import pass_details, pass_joiner, pass_note, take_time_words
from nlp.sentence.lead_ins import FRAMES, LEAD_INS, LeadIn
from nlp.sentence.sentence import JOINING_WORDS, Joiner, Sentence
from nlp.tasks import watching
from nlp.words.patterns import Found
from nlp.words.tokens import Tokens
from nlp.words.vocabulary import VERBS, word_set

# After these, somebody else does the reminding, or nobody.
_BEFORE_NO_LEAD_IN = word_set("don't not never will should would might")
# "Send payment reminder" is all task.
_HANDLING_A_REMINDER = word_set("send post email write draft delete cancel remove pause move skip")
_SURELY_A_REMINDER = word_set("remind reminder reminded alarm forget remember")
_OTHERS = word_set("him her them")
_PAUSES = word_set(", . -")
_BEFORE_A_FRESH_START = _PAUSES | {":"}
_POINTING_BACK = word_set("it them that him her")
_MOST_LATE_TRIES = 24
# The words that each of these can start with, so that most words are passed at a glance.
_STARTS_A_LEAD_IN = {key for lead_in in LEAD_INS for key in lead_in.pattern.first_keys}


def find_lead_in(sentence: Sentence, start: int, end: int) -> int | None:
    """Read the lead-in at `start`, or else a later one. The result is where the task starts."""
    after_must = lead_ins.MUST.skip(sentence.tokens, start)
    # In "I need to call Sam. Remind me at 5" the second lead-in is the one that counts.
    if after_must > start and sentence.tokens.word(after_must) in VERBS:
        task_start = _read_late_lead_in(sentence, range(after_must, end))
        return _read_lead_in(sentence, start) if task_start is None else task_start
    if restart := _fresh_start(sentence, range(start, end)):
        sentence.aside = range(start, restart)
        start = restart
    task_start = _read_lead_in(sentence, start)
    return _read_late_lead_in(sentence, range(start, end)) if task_start is None else task_start


def _fresh_start(sentence: Sentence, span: range) -> int | None:
    """Where the request starts anew in "note to self, and this is important: remind me at 8 to lock up"."""
    words = sentence.tokens.words
    restart = next((index for index in span if words[index] == "remind"), span.start)
    if restart == span.start or words[restart - 1] not in _BEFORE_A_FRESH_START:
        return None
    rest = words[restart : span.stop]
    if "to" not in rest or not _POINTING_BACK.isdisjoint(rest):
        return None
    if any(chain[0].start < restart for chain in sentence.chains):
        return None
    pauses = [index for index in range(span.start, restart) if words[index] in _BEFORE_A_FRESH_START]
    between = [words[first + 1 : stop] for first, stop in pairwise(pauses)]
    is_only_talk = all(is_statement(clause) or "".join(clause).endswith("ly") for clause in between)
    opening = range(span.start, pauses[0])
    is_only_a_lead_in = any(
        one.pattern.skip(sentence.tokens, opening.start) >= opening.stop for one in LEAD_INS
    )
    return restart if between and is_only_talk and is_only_a_lead_in else None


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
        is_sent = tokens.words[index] == "a" and tokens.words[span.start] in _HANDLING_A_REMINDER
        if not (is_anothers or is_sent or before in _BEFORE_NO_LEAD_IN):
            yield index


def read_frame(sentence: Sentence, start: int, end: int) -> int | None:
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
                return take_time_words(sentence, after)
    after = lead_ins.BOOKING.skip(tokens, start)
    if after > start and not work.is_work(sentence, range(start, end)):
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
        needs_only_a_pause = lead_in.sets_a_note or lead_in.after_a_pause
        may_stand_here = not sentence.aside or lead_in.anywhere or (needs_only_a_pause and follows_a_pause)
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
    if not work.is_work(sentence, aside):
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
    sentence.implied_task = lead_in.task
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
    if tokens.words[end - 1] == "remind" and tokens.word(end) in _OTHERS:
        sentence.targets = _spoken_of(sentence) or ("@" + tokens.source(end, end + 1),)
        end += 1
    elif tokens.words[end - 1] == "remind" and _is_whom_to_remind(sentence, end):
        sentence.targets = ("@" + tokens.source(end, end + 1),)
        end += 1
    elif match[0].startswith("send ") and not sentence.targets and _is_addressee(tokens, end):
        sentence.targets = ("@" + tokens.source(end + 1, end + 2),)
        end += 2
    if _follows_a_channel(sentence) and not any(one.startswith("#") for one in sentence.targets):
        sentence.mentions = [who for who in sentence.targets if who.startswith("@")]
        sentence.targets = lead_ins.targets_in(tokens, sentence.aside.start, sentence.aside.stop)
    if lead_in.needs_a_note:
        end = pass_note(sentence, end)
        if end == found.end:
            return None
    end = pass_details(sentence, end)
    next_word = ":" if sentence.joiner is Joiner.COLON else tokens.word(end)
    if not lead_in.allows(tokens.words[:end], next_word, sentence.targets):
        return None
    sentence.kind = lead_in.kind
    return pass_joiner(sentence, end)


def _spoken_of(sentence: Sentence) -> tuple[str, ...]:
    """Whom "him" means in "@lee owes me a draft, remind him". Of several, only "them" can mean anybody."""
    tokens = sentence.tokens
    mentions = (index for index in range(sentence.aside.stop) if tokens.words[index] == "@@")
    named = tuple(dict.fromkeys(tokens.source(index, index + 1) for index in mentions))
    return named if len(named) == 1 or " remind them " in tokens.line else ()


def _follows_a_channel(sentence: Sentence) -> bool:
    """As in "in #ops, remind @devs"."""
    words = [sentence.tokens.words[index] for index in sentence.aside]
    return words in (["in", "#"], ["in", "#", ","])


def _asks_for_a_watch(sentence: Sentence, found: Found) -> bool:
    """As "notify me of changes to example.com" does, and "ping me to check it for changes" does not."""
    if "remind" in found.match[0] or sentence.kind == "question":
        return False
    if sentence.joiner is Joiner.TO and " to changes " not in sentence.tokens.line:
        return False
    return sentence.joiner not in (Joiner.THAT, Joiner.COLON) and watching.is_watch(sentence.tokens.text)


def _ends_with_a_loose_place(sentence: Sentence, end: int, task_start: int) -> bool:
    """As in "remind #crew #snacks order" and "remind #ops @sam is away". People may be listed like that."""
    last_two = tuple(sentence.tokens.words[max(0, end - 2) : end])
    if last_two == ("#", "#"):
        return True
    return last_two in (("#", "@@"), ("@@", "#"), ("me", "#"), ("me", "@@")) and task_start == end


def _is_addressee(tokens: Tokens, index: int) -> bool:
    """As in "send a reminder to Sam about the invoice"."""
    names_somebody = tokens.word(index) == "to" and lead_ins.is_name(tokens.word(index + 1))
    return names_somebody and tokens.word(index + 2) in JOINING_WORDS


def _is_whom_to_remind(sentence: Sentence, index: int) -> bool:
    """As in "remind Sam at 5 to pay". In "remind dentist tomorrow" the word is all the task there is."""
    tokens = sentence.tokens
    if not lead_ins.is_name(tokens.word(index)):
        return False
    is_capitalized = tokens.source(index, index + 1)[0].isupper()
    return is_capitalized or any(word in JOINING_WORDS or word in VERBS for word in tokens.words[index + 1 :])
