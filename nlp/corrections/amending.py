"""A reply to a reading: an answer to its question, or a correction that keeps the rest."""

import re
from dataclasses import replace
from datetime import date

from nlp.corrections import reply_words
from nlp.corrections.from_timing import fields_from
from nlp.corrections.merge import added, merged, moved
from nlp.corrections.reply_words import PADDING, Correction
from nlp.corrections.swap import swapped
from nlp.grammar import read
from nlp.meaning.dates import with_clock_for_misfit_date
from nlp.pieces.combine import combine
from nlp.pieces.fields import DAY_KEYS, Fields
from nlp.pieces.neighbours import with_h_as_hour
from nlp.reading import LONGEST, Context, Reading, Unclear, said_today, with_question
from nlp.resolving import resolve
from nlp.sentence.choose import KEEP
from nlp.sentence.split import split
from nlp.time_words import only_time_words
from nlp.words.quotes import unquoted
from nlp.words.tokenizer import tokenize
from nlp.words.vocabulary import word_set
from scheduler.timing.words import ON_DEMAND

_EDITING_VERBS = word_set("make move change set stop start add remove drop cancel keep")
_JOINER = re.compile(r"^(to|that|about) ", re.I)
# As a whole reply, these say when.
_BY_HAND = re.compile(r"manual(ly)?|by hand|no (fixed |set )?time|when (i need it|needed)|as needed", re.I)
_USUALLY_MINUTES = ("15", "20", "30", "45", "90")


def amend(reading: Reading, reply: str, context: Context) -> Reading:
    """The reading after a reply. A reply that cannot be used gives the same reading back."""
    if not reply.strip() or len(reply) > LONGEST:
        return reading
    try:
        return _amend(reading, reply.strip(), context)
    except Unclear:
        return reading


def names_only_a_start(reading: Reading, reply: str) -> bool:
    """As "start today" does under a repeat. It is about that repeat, even if it changes nothing."""
    if reading.timing is None or not reading.timing.recurring:
        return False
    try:
        pieces = only_time_words(reply, PADDING)
    except Unclear:
        return False
    return len(pieces) == 1 and pieces[0].fields.keys() in ({"start"}, {"from_now"})


def fields_of(reply: str) -> Fields:
    """What it says of the time, if it has only time words."""
    try:
        return combine(only_time_words(reply, PADDING))
    except Unclear:
        return {}


def _amend(reading: Reading, reply: str, context: Context) -> Reading:
    tokens = tokenize(reply)
    if (text := reply_words.new_text(tokens)) is not None:
        return _with_task(reading, text)
    if reply == KEEP and reading.said:
        return _resolved(reading, _fields_so_far(reading, context), context)
    repeats = reading.timing is not None and reading.timing.recurring
    correction = reply_words.correction_in(tokens, repeats=repeats)
    lacks_only_task = reading.status == "ask" and reading.timing is not None
    if lacks_only_task and not only_time_words(correction.wanted, PADDING):
        sentence = split(reply)
        if not sentence.has_lead_in:
            return _with_task(reading, _JOINER.sub("", reply))
        if not sentence.chosen:
            return _with_task(reading, sentence.task)
    changed = reading
    if new := reply_words.new_targets(correction.wanted):
        targets = tuple(dict.fromkeys(reading.targets + new.targets)) if new.are_added else new.targets
        changed = replace(reading, targets=targets, in_turn=new.in_turn)
        correction = correction._replace(wanted=new.rest)
    if reply_words.is_padding(correction.wanted):
        return changed
    if retimed := _with_new_time(changed, correction, context):
        return retimed
    return _as_new_request(reading, reply, context)


def _with_new_time(reading: Reading, correction: Correction, context: Context) -> Reading | None:
    """None if the correction is not about the time."""
    has_timing = reading.timing is not None
    if has_timing:
        reading = replace(reading, corrected=reading.timing, said=())
    fields = _fields_so_far(reading, context)
    if has_timing:
        if by := reply_words.move_in(correction.wanted):
            return _resolved(reading, moved(fields, by), context)
        if changed := swapped(fields, correction.rejected, correction.wanted):
            return _resolved(reading, changed, context)
    if _BY_HAND.fullmatch(correction.wanted.strip(" .!")):
        correction = correction._replace(wanted=ON_DEMAND)
    wanted = _as_pace(reply_words.with_drop_as_except(correction.wanted), fields)
    wanted = _with_guessed_hour(wanted, reading)
    for text in (wanted, f"{wanted} time", f"cron {wanted}"):  # "Berlin" is "Berlin time"
        if only_time_words(text, PADDING):
            reading = replace(reading, said=(*reading.said, said_today(text, context)))
            return _resolved(reading, _fields_so_far(reading, context), context)
    return None


def _with_guessed_hour(text: str, reading: Reading) -> str:
    """Where "at 10" was taken for the morning, "in the evening" only mends that guess."""
    hour = reading.hour_taken_for("AM")
    if hour and [piece.fields for piece in only_time_words(text, PADDING)] == [{"part": "evening"}]:
        return f"at {hour} in the evening"
    return text


def _as_pace(text: str, fields: Fields) -> str:
    """Under "every 15 minutes", "30" and "30 minutes" are the new pace."""
    tokens = tokenize(text)
    if "pace" not in fields or "rolling" in fields or not reply_words.is_amount(tokens):
        return text
    if not text.strip().isdigit():
        return f"every {text}"
    if fields["in_hours"] and tokens.words[0] not in _USUALLY_MINUTES:
        return f"every {text} hours"
    return f"every {text} minutes"


def _as_new_request(reading: Reading, reply: str, context: Context) -> Reading:
    """A reply that is a request of its own replaces the reading. One with no time keeps the old time."""
    fresh = read(reply, context)
    if fresh.foreign and not (fresh.task or reading.timing or reading.said):
        # "Morgen um 9" answers "When?", and gets the question that it would get in a request.
        return replace(reading, question=fresh.question, choices=fresh.choices)
    if not fresh.task:
        return reading
    if not (reading.task or reading.timed) and _JOINER.match(reply):
        # After a bare "remind me", the reply is the rest of the request.
        rest = read(f"remind me {reply}", context)
        return replace(rest, targets=reading.targets, kind=reading.kind, in_turn=reading.in_turn)
    if not split(reply).has_lead_in:
        is_whole_work = fresh.status == "ok" and fresh.kind == "work"
        return fresh if is_whole_work and fresh.task.split()[0].lower() not in _EDITING_VERBS else reading
    if fresh.timed or not reading.timing:
        return fresh
    redirected = replace(reading, targets=fresh.targets, kind=fresh.kind)
    if reply_words.is_padding(fresh.task):
        return redirected  # "remind Sam instead"
    return _with_task(redirected, fresh.task)


def _with_task(reading: Reading, text: str) -> Reading:
    task = unquoted(text.strip())
    if not task:
        return reading
    if reading.timing:
        return replace(reading, status="ok", task=task, question=None)
    return replace(reading, task=task)


def _resolved(reading: Reading, fields: Fields, context: Context) -> Reading:
    # An ok reading of time words alone, from `read_when`, stays complete without a task.
    try:
        return resolve(reading, fields, context, needs_task=reading.status == "ask")
    except Unclear as problem:
        return with_question(replace(reading, timed=True), problem)


def _fields_so_far(reading: Reading, context: Context) -> Fields:
    """What the timing under correction and the time words come to, with each merged into those before it."""
    fields = fields_from(reading.corrected, context) if reading.corrected else {}
    said = reading.said
    for text, said_on in said:
        try:
            new = combine(only_time_words(text, PADDING))
        except Unclear:
            if text == said[-1].text:
                raise
            continue  # a later reply has taken the place of these
        new = with_clock_for_misfit_date(with_h_as_hour(new), date.fromisoformat(said_on))
        if new.keys() & DAY_KEYS and "repeat" not in new:
            new["said_on"] = date.fromisoformat(said_on)
        if reply_words.adds(text):
            fields = added(fields, new)
        else:
            says_just = "just" in text.lower().split()
            fields = merged(fields, new, says_just=says_just)
    return fields
