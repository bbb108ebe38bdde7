"""A whole request in, a reading out. This takes a text through the four steps: words, pieces, sentence and meaning."""

import re
from dataclasses import replace
from zoneinfo import ZoneInfo

from nlp.asides.conditions import note_on
from nlp.clauses.leaning_times import in_plain_words
from nlp.clauses.on_demand import with_plain_frame
from nlp.fallbacks import repeat_guesses
from nlp.languages.noticing import needs_translation
from nlp.languages.request import take_apart
from nlp.meaning.hours import PARTS, both_halves, settle, start_of_short_window
from nlp.meaning.resolver import say_seconds
from nlp.pieces.combine import combine
from nlp.pieces.fields import TIME_KEYS, Fields, has_day, has_hour, without
from nlp.pieces.find import find_chains
from nlp.pieces.piece import NAME, SURE, Piece, fields_of
from nlp.pieces.task_hours import with_half_from_talk, with_half_from_task
from nlp.pieces.values import HOUR
from nlp.reading import LONGEST, Choice, Context, Reading, TimeWords, Unclear, said_today, with_question
from nlp.resolving import Untimed, resolve
from nlp.rotations.making import new_rotation_in
from nlp.sentence.choose import KEEP, USUAL_ONE_OFFS, USUAL_TIMES, WHEN, as_choice
from nlp.sentence.remarked.offers import end_to_offer
from nlp.sentence.sentence import Sentence
from nlp.sentence.split import WHICH_DAY, split
from nlp.time_words import SAY_IT_LIKE, read_when
from nlp.words.quotes import quotation
from nlp.words.tokenizer import tokenize
from nlp.words.vocabulary import WEEKDAYS
from scheduler.timing import Once, describe

_ENGLISH_ONLY = f"I read times in English. When do you mean? {SAY_IT_LIKE}"
_CONDITIONS = ("when", "once", "if", "as soon", "unless", "while")
_BESIDE_AN_EVENT = ("during", "before", "after", "at the start", "at the end")
_USUAL_HOURS = ("at 8am", "at noon", "at 3pm", "at 6pm")
_NEXT_DAY = re.compile(f"next (?={'|'.join(WEEKDAYS)})")


def read(text: str, context: Context) -> Reading:
    """Read a whole request."""
    if len(text) > LONGEST:
        return Reading("ask", question=f"That is too long for me: keep it under {LONGEST:,} characters.")
    try:
        sentence = in_plain_words(split(with_plain_frame(text)))
    except Unclear as problem:
        return with_question(Reading("ask", timed=True), problem)
    is_in_turn = sentence.in_turn and sentence.has_lead_in and len(sentence.targets) > 1
    if not is_in_turn and (rotation := new_rotation_in(text)):
        return replace(read(rotation.request, context), targets=rotation.targets, in_turn=True)
    if needs_translation(sentence):
        return _from_another_language(sentence, context)
    untimed = Untimed(sentence.task, sentence.kind, sentence.targets or ("me",), sentence.in_turn)
    try:
        reading = resolve(untimed, _schedule_fields(sentence, context), context)
        _check_other_day(sentence, reading, context)
    except Unclear as problem:
        said = (said_today(sentence.time_words, context),) if sentence.chosen else ()
        return with_question(_without_timing(sentence, said), problem)
    notes = _notes(sentence)
    if end := end_to_offer(sentence):
        notes.append("it has no end")
        reading = replace(reading, choices=(end, *reading.choices))
    return replace(reading, assumed=(*notes, *reading.assumed)) if notes else reading


def _notes(sentence: Sentence) -> list[str]:
    notes = [sentence.note] if sentence.note else []
    if condition := sentence.tokens.source(sentence.condition.start, sentence.condition.stop):
        notes.append(note_on(condition))
    return notes


def _without_timing(sentence: Sentence, said: tuple[TimeWords, ...] = ()) -> Reading:
    timed = bool(sentence.chosen or sentence.unplaced or sentence.problem) or any(
        piece.strength in (SURE, NAME) for chain in sentence.chains for piece in chain
    )
    return Reading(
        "ask",
        task=sentence.task,
        kind=sentence.kind,
        targets=sentence.targets or ("me",),
        in_turn=sentence.in_turn,
        timed=timed,
        said=said,
    )


def _from_another_language(sentence: Sentence, context: Context) -> Reading:
    """Always a question. It has a button if all the time words could be put into English."""
    text = sentence.tokens.text
    request = take_apart(text)
    choice = _as_choice(request.time.english, context) if request.time else None
    if request.has_lead_in or not sentence.has_lead_in:
        reading = Reading(
            "ask", task=request.task if choice else request.task_with_time, targets=request.targets
        )
    elif request.time and choice and (in_english := _whole_sentence(request.time.put_into(text))):
        reading = _without_timing(in_english)
    else:
        reading, choice = _without_timing(sentence), None
    reading = replace(reading, timed=True, unread=True, foreign=True)
    if choice:
        return replace(reading, question=f"Did you mean {choice.label}?", choices=(choice,))
    return replace(reading, question=_ENGLISH_ONLY)


def _whole_sentence(text: str) -> Sentence | None:
    """None if any of its words are in doubt."""
    try:
        sentence = split(text)
    except Unclear:
        return None
    return None if sentence.unplaced or sentence.problem else sentence


def _as_choice(time_words: str, context: Context) -> Choice | None:
    timing = read_when(time_words, context).timing
    if timing is None:
        return None
    # Some mean this week's Friday by "vendredi prochain", and some next week's.
    if read_when(_NEXT_DAY.sub("", time_words), context).timing != timing:
        return None
    label = describe(timing, context.now, context.workdays)
    # A date stays right if the button is pressed tomorrow.
    return Choice(label, label if read_when(label, context).timing == timing else time_words)


def _schedule_fields(sentence: Sentence, context: Context) -> Fields:
    if sentence.problem:
        raise sentence.problem
    if sentence.unplaced:
        raise _ask_about_unplaced(sentence, context)
    if not sentence.chosen:
        raise Unclear("When?" if sentence.kind == "work" else WHEN, *USUAL_TIMES)
    fields = combine(sentence.pieces)
    if "window" in fields:
        fields = _at_start_of_window(sentence, fields)
    if sentence.aside or sentence.remarks:
        fields = with_half_from_talk(fields, sentence.tokens.line)
    if sentence.implied_task:
        return with_half_from_task(fields, f"{sentence.implied_task} {sentence.task}")
    return fields


def _at_start_of_window(sentence: Sentence, fields: Fields) -> Fields:
    """A reminder for "3-4pm" comes at 3. In a task, "from 3 to 4" may be an old value and a new one."""
    piece = next((piece for piece in sentence.pieces if "window" in piece.fields), None)
    if piece is None or not fields.keys().isdisjoint({"repeat", "or_clock", "clocks"}):
        return fields
    if piece.start in sentence.span and "from" in sentence.tokens.words[piece.start : piece.end]:
        return fields
    start = start_of_short_window(fields)
    if start is None:
        return fields
    sentence.note = f"it is at the start of “{sentence.tokens.source(piece.start, piece.end)}”"
    return without(fields, {"window"}) | {"clocks": (start,)}


def _check_other_day(sentence: Sentence, reading: Reading, context: Context) -> None:
    """Ask about the "tomorrow" of "I fly tomorrow, remind me at 6am", unless that hour is tomorrow's anyway."""
    day = sentence.other_day
    if day is None:
        return
    on_that_day = _schedule_fields(sentence, context) | day.fields
    if resolve(reading, on_that_day, context).timing == reading.timing:
        return
    raise Unclear(WHICH_DAY, _nearest_day(reading, context), _on_the_events_day(sentence, day))


def _nearest_day(reading: Reading, context: Context) -> str:
    rule = reading.timing.rule if reading.timing else None
    is_later = isinstance(rule, Once) and rule.at.astimezone(ZoneInfo(context.zone)).date() > context.today
    return "tomorrow" if is_later else "today"


def _on_the_events_day(sentence: Sentence, day: Piece) -> str:
    """A bare hour is the last such before the event: 7 is 7 PM for a party at 8pm, and 6 is 6 AM for one at 9am."""
    words = sentence.tokens.source(day.start, day.end)
    event = fields_of(*(chain for chain in sentence.chains if day in chain))
    own, part = sentence.fields.get("clocks", ()), event.get("part")
    if len(own) != 1 or not own[0].bare or not (part or "clocks" in event):
        return words
    begins = settle(event["clocks"][0], part) if "clocks" in event else PARTS[part or ""].last * HOUR
    in_time = [hour for hour in both_halves(own[0]) if hour <= begins]
    return f"{words} at {say_seconds(max(in_time))}" if in_time else words


def _ask_about_unplaced(sentence: Sentence, context: Context) -> Unclear:
    quoted = quotation(sentence.unplaced)
    choices = _times_to_offer(sentence, context)
    has_only_a_day = _lacks_only_an_hour(sentence)
    opening = sentence.unplaced.lower()
    if opening.startswith(_CONDITIONS) or (has_only_a_day and opening.startswith(_BESIDE_AN_EVENT)):
        usual = _USUAL_HOURS if has_only_a_day else USUAL_ONE_OFFS
        return Unclear(
            f"I can't tell {quoted} by the clock. What time should I use?", *(choices or usual), unread=True
        )
    guess = repeat_guesses.guess_repeat(f"{sentence.time_words} {sentence.unplaced}".strip(), context)
    if guess and read_when(guess, context).timing:
        return Unclear(f"I didn't understand {quoted}. Did you mean this?", guess, unread=True)
    return Unclear(f"I didn't understand {quoted}. When do you mean? {SAY_IT_LIKE}", *choices, unread=True)


def _lacks_only_an_hour(sentence: Sentence) -> bool:
    """As "Friday before my shift" does. Of "the Friday before my shift", the day is not known either."""
    is_counted_from_an_event = any(
        "the" in piece.prefix for piece in sentence.pieces if "weekdays" in piece.fields
    )
    return has_day(sentence.fields) and TIME_KEYS.isdisjoint(sentence.fields) and not is_counted_from_an_event


def _times_to_offer(sentence: Sentence, context: Context) -> list[Choice]:
    """If the rest has an hour: the time words that end those in doubt, as in "no wait, 6", and the rest alone."""
    if not has_hour(sentence.fields) or not read_when(sentence.time_words, context).timing:
        return []
    tokens = tokenize(sentence.unplaced)
    if "every" in tokens.words:
        return []  # the rest is a part of some repeat
    choices = [Choice(f"Just {sentence.time_words}", KEEP)]
    chains = find_chains(tokens)
    if chains and len(tokens.words) - chains[-1][-1].end <= 1 and not sentence.condition:
        last = as_choice(chains[-1], tokens)
        if not {"and", "also", "again"}.isdisjoint(tokens.words):
            last = Choice(f"Also {last.label}", f"also {last.reply}")
        is_of_no_use = "skip" in fields_of(chains[-1]) and "repeat" not in sentence.fields
        if last.reply not in sentence.time_words and not is_of_no_use:
            choices.insert(0, last)
    return choices
