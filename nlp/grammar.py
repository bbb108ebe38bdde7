"""Text in, reading out."""

from collections.abc import Sequence, Set
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

from scheduler.timing import Timing, TimingError

from .fallbacks import parsers
from .meaning.bounds import days_of
from .meaning.days import shift
from .meaning.once import just_before, moments_of, once
from .meaning.repeats import is_repeat, repeat
from .meaning.resolver import Resolver, seconds_of
from .pieces.fields import DAY_KEYS, TIME_KEYS, Piece, combine
from .pieces.find import find_chains
from .pieces.phrasing import NAME, SURE
from .pieces.values import Fields
from .reading import LONGEST, Context, Kind, Reading, Unclear
from .sentence.split import Sentence, split
from .words.tokens import tokenize
from .words.vocabulary import word_set

ASK_TASK = "What should I remind you of?"
_USUAL_TIMES = ("in 1 hour", "tomorrow at 9am", "every weekday at 9am")
_BETWEEN = word_set(", . - : ( ) / and then but again also please")


def read(text: str, context: Context) -> Reading:
    if len(text) > LONGEST:
        return Reading("ask", question=f"That is too long for me: keep it under {LONGEST:,} characters.")
    if foreign := parsers.other_language(text, context):
        return foreign
    try:
        sentence = split(text)
    except Unclear as problem:
        return asking(Reading("ask", timed=True), problem)
    timed = bool(sentence.chosen or sentence.unplaced or sentence.problem) or any(
        piece.strength in (SURE, NAME) for run in sentence.runs for piece in run
    )
    task = sentence.task
    if sentence.kind == "work" and task.lower() in ("wake me up", "wake me"):
        sentence.kind, sentence.targets, task = "reminder", (), "wake up"
    reading = Reading("ask", task, sentence.kind, sentence.targets or ("me",), sentence.in_turn, timed=timed)
    try:
        if sentence.problem:
            raise sentence.problem
        if sentence.unplaced:
            raise _unplaced(sentence, context)
        if not sentence.chosen:
            raise Unclear("When?" if sentence.kind == "work" else "When should I remind you?", *_USUAL_TIMES)
        reading = resolve(reading, combine(sentence.pieces), context)
        return replace(reading, assumed=(sentence.note, *reading.assumed)) if sentence.note else reading
    except Unclear as problem:
        said = ((sentence.time_words, today(context)),) if sentence.chosen else ()
        return asking(replace(reading, said=said), problem)


def _unplaced(sentence: Sentence, context: Context) -> Unclear:
    if sentence.unplaced.lower().startswith(("when", "once", "if", "as soon", "unless")):
        return Unclear(
            f"I can't tell “{sentence.unplaced[:80]}” by the clock. What time should I use?",
            *_USUAL_TIMES[:2],
            unread=True,
        )
    guesses = parsers.guesses(f"{sentence.time_words} {sentence.unplaced}".strip(), context)
    choices = [guess for guess in guesses if read_when(guess, context).timing]
    ending = (
        "Did you mean this?"
        if choices
        else "When do you mean? Say it like “Friday at 3pm” or “every weekday at 9”."
    )
    return Unclear(f"I didn't understand “{sentence.unplaced[:80]}”. {ending}", *choices, unread=True)


def today(context: Context) -> str:
    return context.now.astimezone(ZoneInfo(context.zone)).date().isoformat()


def asking(reading: Reading, problem: Unclear) -> Reading:
    return replace(
        reading,
        status="ask",
        timing=None,
        assumed=(),
        question=problem.question,
        choices=problem.choices,
        unread=problem.unread,
    )


def resolve(reading: Reading, fields: Fields, context: Context, needs_task: bool = True) -> Reading:
    """The reading with the timing that the fields give. Raises Unclear."""
    resolver = Resolver(context, fields.get("zone"))
    if "or_clock" in fields and "pace" not in fields:
        fields = {name: value for name, value in fields.items() if name != "window"} | {
            "clocks": (fields["or_clock"],)
        }
    if "lasts" in fields and fields.keys() <= {"lasts", "zone"}:
        fields = {"ahead": fields["lasts"]}  # "a timer for 10 minutes"
    try:
        if "clocks" in fields.get("before", ()) and not fields.keys() & {
            "pace",
            "clocks",
            "offset",
            "other_slots",
        }:
            fields = just_before(fields, resolver)
        timing = repeat(fields, resolver) if is_repeat(fields, resolver) else once(fields, resolver)
    except TimingError as error:
        raise Unclear(f"{error} When do you want it?") from None
    except (OverflowError, ValueError):
        raise Unclear("That is too far away. When do you mean?") from None
    done = bool(reading.task) or not needs_task
    return Reading(
        "ok" if done else "ask",
        *(reading.task, reading.kind, reading.targets, reading.in_turn, timing),
        question=None if done else ASK_TASK,
        choices=tuple(resolver.choices) if done else (),
        assumed=tuple(resolver.assumed),
        source=reading.source,
        timed=True,
    )


def only_time_words(text: str, padding: Set[str] = _BETWEEN) -> Sequence[Piece]:
    """The pieces of a text that holds nothing else."""
    if len(text) > LONGEST:
        return ()
    tokens = tokenize(text)
    pieces = [piece for run in find_chains(tokens) for piece in run]
    placed = {index for piece in pieces for index in range(piece.start, piece.end)}
    return pieces if all(i in placed or word in padding for i, word in enumerate(tokens.words)) else ()


def read_when(text: str, context: Context) -> Reading:
    """Read a text that is all time words."""
    try:
        if not (pieces := only_time_words(f"cron {text}") or only_time_words(text)):
            question = (
                f"I didn't understand “{text[:80]}”. Say it like “Friday at 3pm” or “every weekday at 9”."
            )
            raise Unclear(question, unread=bool(text.strip()))
        return resolve(Reading("ok"), combine(pieces), context, needs_task=False)
    except Unclear as problem:
        said = () if problem.unread else ((text, today(context)),)
        return asking(Reading("ask", timed=bool(said), said=said), problem)


def read_period(text: str, context: Context) -> tuple[datetime, datetime] | None:
    """The start and the (exclusive) end of "next week", "March 3 to 7" or "2 weeks", in UTC."""
    try:
        fields = combine(only_time_words(text))
        resolver = Resolver(context, fields.pop("zone", None))
        if span := fields.get("lasts") or (fields.get("ahead") if "bare_length" in fields else None):
            day = shift(resolver.local.date(), span, context.workdays)
            end = (
                resolver.at(day, seconds_of(resolver.local)) if day != resolver.local.date() else resolver.now
            )
            return resolver.now, end + timedelta(seconds=span.seconds)
        if fields.keys() & (TIME_KEYS | {"instant"}) or "ahead" in fields:
            moment = moments_of(fields, resolver)[0].astimezone(UTC)
            return moment, moment
        first, last = _period_days(fields, resolver)
        return resolver.at(first, 0), resolver.at(last + timedelta(1), 0)
    except (Unclear, OverflowError, ValueError):
        return None


def _period_days(fields: Fields, resolver: Resolver) -> tuple[date, date]:
    if fields.keys() == {"until"} and fields["until"]:
        return resolver.today, days_of({**fields["until"], "bound_word": ""}, resolver)[1]
    days = fields.get("weekdays", ())
    if (
        "repeat" in fields
        or "other_slots" in fields
        or len(fields.get("dates", ())) > 1
        or not fields.keys() & (DAY_KEYS | {"until"})
    ):
        raise Unclear("That is not one stretch of days.")
    first, last = days_of({**fields, "bound_word": ""}, resolver)
    if len(days) > 1 and (days[-1] - days[0]) % 7 != len(days) - 1:
        raise Unclear("That is not one stretch of days.")
    return first, last + timedelta(max(0, len(days) - 1))


def reading_of(timing: Timing, task: str, kind: Kind, targets: Sequence[str], context: Context) -> Reading:
    """A stored schedule as a reading, so that `amend` can edit it."""
    return Reading("ok", task, kind, tuple(targets), timing=timing, timed=True)
