"""Split a request into its lead-in, its time words and its task."""

from nlp.asides.conditions import SEASON, is_leading_condition
from nlp.asides.remarks import PAUSES, is_told_of_the_past, remarks_in
from nlp.asides.statements import ends_in_the_past
from nlp.pieces.fields import BOUND_KEYS, DAY_KEYS, TIME_KEYS, clashes, field_names
from nlp.pieces.find import find_chains
from nlp.pieces.piece import EXTRA, WEAK, Chain, Piece, fields_of
from nlp.reading import Choice, Unclear
from nlp.sentence.amounts import check_amount, find_amount
from nlp.sentence.choose import KEEP, choose, counts_from
from nlp.sentence.details import SUBJECTS
from nlp.sentence.preamble import read_preamble
from nlp.sentence.remarked.cuts import as_read_on_the_day, cuts_for, stale_by_then
from nlp.sentence.remarked.times import check_hours_of_pace, choose_in_remarks
from nlp.sentence.second_request import find_second_request
from nlp.sentence.sentence import Joiner, Sentence
from nlp.sentence.slips import mended
from nlp.sentence.task import text_of
from nlp.sentence.unplaced import note_condition, note_unplaced
from nlp.tasks.watching import is_watch
from nlp.words.tokenizer import tokenize
from nlp.words.vocabulary import COURTESY, WEEKDAYS, word_set

_TWO_REQUESTS = "That looks like two requests. Could you send each on its own line?"
WHICH_DAY = "Which day should I remind you?"
_DAYS = field_names("weekdays dates monthdays holiday")
_OPENS_A_REASON = word_set(", . - because since")
_ENDS_A_REASON = word_set(", . - : so and but then")
_OF_THE_PAST = word_set("was were had did woke went ate took came saw met spoke got left since it's")
_LONGEST_EVENT = 4  # words
_BEFORE_A_LEAD_IN = word_set(", please can could would will you just")
_DAYS_OF_A_TOPIC = {"tomorrow's": "tomorrow", "tomorrows": "tomorrow"} | {f"{day}'s": day for day in WEEKDAYS}


def split(text: str) -> Sentence:
    tokens = mended(tokenize(text))
    sentence = Sentence(tokens, find_chains(tokens))
    read_preamble(sentence)
    _give_day_to_aside(sentence)
    _fence_off_lead_in(sentence)
    _find_remarks(sentence)
    early = list(sentence.chosen)  # the time words before the task
    try:
        _choose_in_task(sentence)
        if sentence.aside:
            _check_aside(sentence)
        elif sentence.joiner is Joiner.TASK_FIRST:
            _note_other_day(sentence, _other_days(_chains_within(sentence.chains, sentence.span)))
            _take_repeat_of_task(sentence)
        elif sentence.joiner is Joiner.TO:
            _note_other_day(sentence, _other_days(_chains_within(sentence.chains, _closing_reason(sentence))))
        _check_places(sentence)
        _check_day_of_topic(sentence)
        if sentence.must_repeat:
            _make_it_repeat(sentence)
    except Unclear as problem:
        sentence.problem = problem
    sentence.chosen.sort(key=lambda chain: chain[0].start)
    note_condition(sentence)
    note_unplaced(sentence, timed_early=bool(early))
    _write_task(sentence, early)
    return sentence


def _give_day_to_aside(sentence: Sentence) -> None:
    """The day that opens "Friday is the launch, so remind me at 9" is the launch's."""
    aside, chosen = sentence.aside, sentence.chosen
    if aside and chosen and chosen[0][-1].end == aside.start and sentence.tokens.word(aside.start) == "is":
        sentence.aside = range(chosen.pop(0)[0].start, aside.stop)


def _fence_off_lead_in(sentence: Sentence) -> None:
    """Make commas of words that follow the task, or "Friday" would seem to describe them in "Friday alert me"."""
    tokens, stop = sentence.tokens, sentence.span.stop
    if stop == len(tokens.words) and not sentence.closing:
        return
    fences = list(sentence.closing)
    if sentence.span and tokens.word(stop).replace("'", "").isalpha():
        fences.append(stop)
    if fences:
        words = ["," if index in fences else word for index, word in enumerate(tokens.words)]
        sentence.tokens = tokens.with_words(words, tokens.spans)


def _find_remarks(sentence: Sentence) -> None:
    tokens, span = sentence.tokens, sentence.span
    if sentence.kind == "work" and is_watch(tokens.text):
        # A watch needs no time, so it takes none from "ours broke today, tell me if it gets cheaper".
        sentence.remarks = remarks_in(tokens, sentence.chains, span)
        sentence.chains = [
            chain
            for chain in sentence.chains
            if "repeat" in fields_of(chain) or not sentence.remark_at(chain[0].start)
        ]
    elif sentence.is_plainly_a_request:
        remarks = remarks_in(tokens, sentence.chains, span)
        sentence.remarks = [remark for remark in remarks if remark.start > span.start]
        if sentence.remarks and _runs_on_into_the_time(sentence, sentence.remarks[-1]):
            del sentence.remarks[-1]


def _runs_on_into_the_time(sentence: Sentence, remark: range) -> bool:
    """As in "water them so they don't die every day at 8", which has no pause and no other time."""
    tokens, chains = sentence.tokens, sentence.chains
    if sentence.chosen or tokens.words[remark.start] in PAUSES:
        return False
    if len(chains) != 1 or chains[0][-1].end != remark.stop:
        return False
    return tokens.words[remark.start] == "so" or ends_in_the_past(
        tokens.words[remark.start : chains[0][0].start]
    )


def _check_places(sentence: Sentence) -> None:
    """In "remind #crew #snacks order at 10", the second channel may as well be the task's first word."""
    if sentence.loose_place is None:
        return
    tokens, index = sentence.tokens, sentence.loose_place
    cut = tokens.spans[index][0]
    before, after = tokens.text[:cut].rstrip(), tokens.text[cut:]
    place = tokens.source(index, index + 1)
    raise Unclear(
        f"Should the reminder also go to {place}?",
        Choice("Yes, there too", f"{before} and {after}"),
        Choice("No, it is part of the text", f"{before}: {after}"),
    )


def _check_day_of_topic(sentence: Sentence) -> None:
    """In "remind me about tomorrow's meeting at 3", the hour may be today's or the meeting's."""
    tokens, span = sentence.tokens, sentence.span
    day = _DAYS_OF_A_TOPIC.get(tokens.word(span.start))
    if day and sentence.fields.keys() == {"clocks"} and sentence.chosen[0][0].start in span:
        raise Unclear(WHICH_DAY, day, "today")
    # The same goes for "Wednesday's the launch, remind me at 8".
    for word in tokens.words[sentence.aside.start : sentence.aside.stop]:
        if word in _DAYS_OF_A_TOPIC and sentence.fields.keys() == {"clocks"}:
            raise Unclear(WHICH_DAY, "today", _DAYS_OF_A_TOPIC[word].capitalize())


def _make_it_repeat(sentence: Sentence) -> None:
    """A "recurring reminder" for Monday is for every Monday."""
    said = sentence.fields
    if not said or "repeat" in said:
        return
    if said.keys().isdisjoint({"weekdays", "monthdays"}):
        raise Unclear("How often should it repeat?", "every day", "every weekday", "every week")
    last = sentence.chosen[-1][-1]
    last.fields = last.fields | {"repeat": True}


def _choose_in_task(sentence: Sentence) -> None:
    """Add to the schedule those time words inside the task that are not the task's own."""
    chains = _chains_within(sentence.chains, sentence.span)
    second_request = find_second_request(sentence, chains)
    if second_request:
        chains = _chains_within(chains, range(sentence.span.start, second_request))
    amount = find_amount(sentence, chains)
    if amount:
        remaining = ([piece for piece in chain if piece is not amount] for chain in chains)
        chains = [chain for chain in remaining if chain]
    if own := [chain for chain in chains if not sentence.remark_at(chain[0].start)]:
        choose(sentence, own)
    if remarked := [chain for chain in chains if chain not in own]:
        choose_in_remarks(sentence, remarked)
    if second_request:
        raise Unclear(_TWO_REQUESTS, Choice("It is one request", KEEP))
    if amount:
        check_amount(sentence, amount)


def _chains_within(chains: list[Chain], span: range) -> list[Chain]:
    """The chains, cut down to the pieces that lie inside some words."""
    within = []
    for chain in chains:
        if chain[-1].start < span.start:
            continue
        if part := [piece for piece in chain if piece.start in span and piece.end <= span.stop]:
            within.append(part)
    return within


def _check_aside(sentence: Sentence) -> None:
    """Words before a late lead-in are dropped, so they must not hold a condition or the day."""
    tokens, aside = sentence.tokens, sentence.aside
    first_word = tokens.words[aside.start]
    goes_on_from_time = any(chain[-1].end == aside.start for chain in sentence.chosen)
    chains = [chain for chain in sentence.chains if chain[0].start in aside]
    if chains and _leads_up_to_lead_in(sentence, chains[-1]):
        sentence.chosen.insert(0, chains.pop())
    chains = [chain for chain in chains if not is_told_of_the_past(chain[0], tokens)]
    said = sentence.fields
    limits = BOUND_KEYS | {"zone"} if "repeat" in said else {"zone"}
    drops_a_limit = bool(limits & fields_of(*chains).keys() - said.keys())
    days = _other_days(chains)
    is_a_season = "repeat" in said and SEASON.is_at(tokens, aside.start)
    is_a_condition = is_a_season or is_leading_condition(tokens.words[aside.start : aside.stop])
    if drops_a_limit or is_a_condition or (goes_on_from_time and first_word not in SUBJECTS):
        sentence.unplaced = tokens.source(aside.start, aside.stop).strip(" ,")
    elif chains and (counts_from(said, chains[-1]) or (days and (not said or sentence.points_back))):
        sentence.chosen.append(chains[-1])
    elif not said and len(chains) == 1 and _is_hour_of_an_event(sentence, chains[0]):
        sentence.chosen.append(chains[0])
        sentence.note = f"“{sentence.time_words}” is also when I remind you"
    else:
        check_hours_of_pace(sentence, chains)
        _note_other_day(sentence, days)


def _is_hour_of_an_event(sentence: Sentence, chain: Chain) -> bool:
    """As in "gym 7am, remind me to pack shoes". A longer aside may tell of the past, or of someone else."""
    words = sentence.tokens.words[sentence.aside.start : chain[0].start]
    is_sure = chain[0].strength is not WEAK or "at" in chain[0].prefix
    if not is_sure or not fields_of(chain).keys() <= {"clocks", "part", "relative_day"}:
        return False
    is_a_story = any(word in SUBJECTS or word in _OF_THE_PAST or word.endswith("ed") for word in words)
    return "clocks" in fields_of(chain) and 0 < len(words) <= _LONGEST_EVENT and not is_a_story


def _other_days(chains: list[Chain]) -> list[Piece]:
    """The pieces that name a day, other than today."""
    pieces = [piece for chain in chains for piece in chain]
    return [piece for piece in pieces if _is_another_day(piece)]


def _is_another_day(piece: Piece) -> bool:
    fields = piece.fields
    if "monthdays" in fields and piece.strength is WEAK and not piece.prefix:
        return False  # "my first day"
    is_days_ahead = "ahead" in fields and fields["ahead"].has_days and "bare_length" not in fields
    is_a_later_week = "period" in fields and fields["period"].later > 0
    return (
        is_days_ahead or is_a_later_week or bool(fields.get("relative_day")) or not _DAYS.isdisjoint(fields)
    )


def _closing_reason(sentence: Sentence) -> range:
    """The words after the task in "to leave, the party is on Friday"."""
    span, words = sentence.span, sentence.tokens.words
    return range(next((index for index in span if words[index] in _OPENS_A_REASON), span.stop), span.stop)


def _note_other_day(sentence: Sentence, days: list[Piece]) -> None:
    """In "the exam is on Friday, remind me at 8", the hour may be today's or Friday's."""
    ahead = [day for day in days if not is_told_of_the_past(day, sentence.tokens)]
    if ahead and sentence.chosen and sentence.fields.keys() <= {"clocks", "part"}:
        sentence.other_day = ahead[-1]


def _take_repeat_of_task(sentence: Sentence) -> None:
    """In "timesheets are due every Friday, remind me at 3", nobody means just today."""
    chain = next((chain for chain in sentence.chains if sentence.other_day in chain), [])
    days = [piece for piece in chain if piece.fields.keys().isdisjoint(TIME_KEYS | {"until"})]
    if not fields_of(days).keys().isdisjoint({"repeat", "of_each"}):
        sentence.chosen.append(days)
        sentence.other_day = None


def _leads_up_to_lead_in(sentence: Sentence, chain: Chain) -> bool:
    """As in "I'm off now, at 5 remind me". In "I fly on Friday remind me at 5", the day is the flight's.

    In "two things for Friday remind me at 5", it heads the request.
    """
    tokens = sentence.tokens
    between = tokens.words[chain[-1].end : sentence.aside.stop]
    if not _BEFORE_A_LEAD_IN.issuperset(between):
        return False
    if tokens.word(chain[0].start - 1) in _ENDS_A_REASON:
        return True
    said, fields = sentence.fields, fields_of(chain)
    if between or (said and chain[0].strength in (WEAK, EXTRA)) or clashes(said, fields):
        return False
    is_a_heading = tokens.word(chain[0].start) == "for" and SUBJECTS.isdisjoint(
        tokens.words[: chain[0].start]
    )
    return not said or is_a_heading or "repeat" in fields or DAY_KEYS.isdisjoint(fields)


def _write_task(sentence: Sentence, early: list[Chain]) -> None:
    tokens, chosen = sentence.tokens, sentence.chosen
    cuts = [cut for chain in chosen if chain[0].start in sentence.span for cut in cuts_for(sentence, chain)]
    if cuts and not early and "for" in chosen[0][0].prefix and not sentence.closing:
        sentence.note = f"“{sentence.time_words}” is when it runs, and not part of the task"
    if early and len(chosen) > len(early) and counts_from(fields_of(*early), []):
        # In "10 minutes before the call at 3", the call's own time is worth keeping.
        cuts = stale_by_then(fields_of(*early), _chains_within(chosen, sentence.span))
    if sentence.closing:
        cuts = sorted([*cuts, sentence.closing], key=lambda cut: cut.start)
    task = as_read_on_the_day(text_of(tokens, sentence.span, cuts), sentence)
    if not task:
        sentence.task = sentence.implied_task
        return
    if sentence.mentions:
        task = " ".join([*sentence.mentions, task])
    # In "could you ask me…?" the question mark is the request's, and not the question's.
    if (
        sentence.kind == "question"
        and not cuts
        and tokens.text.rstrip().endswith("?")
        and tokens.words[0] not in COURTESY
    ):
        task += "?"
    sentence.task = task
