"""Choose which time words are the schedule and which belong to the task."""

from collections.abc import Iterator

from nlp.pieces.fields import BOUND_KEYS, DAY_KEYS, TIME_KEYS, Piece, clashes
from nlp.pieces.phrasing import EXTRA, NAME, WEAK
from nlp.pieces.values import DAY, Fields, Length
from nlp.reading import Choice, Unclear
from nlp.words import vocabulary
from nlp.words.tokens import Tokens

from .ownership import PLANNING, Chain, Ownership, fields_of, has_preposition, in_body

KEEP = "as it is"
CLAUSES = vocabulary.word_set("that because since if whether what who")
_TOPICS = vocabulary.word_set("about for regarding re before")
_BOOKING = vocabulary.word_set("schedule set put calendar reserve")
_ARRANGING = _BOOKING | vocabulary.word_set(
    "book order arrange plan prep prepare buy get move reschedule ready leave"
)
_SETTING = vocabulary.word_set("set sell cap price bid")
_PRICING = _SETTING | vocabulary.word_set(
    "buy short trade offer quote list value keep hold bake roast preheat limit"
)
_TRADES = (["buy"], ["sell"], ["short"])
_SUBJECTS = vocabulary.word_set("i i'm i'll we we're we'll he she they it's")
_NARROWING = BOUND_KEYS | vocabulary.word_set(
    "weekdays repeat business monthdays nth window clocks zone part"
)


def choose(head: list[Chain], body: list[Chain], tokens: Tokens, span: range, joiner: str) -> Iterator[Chain]:
    """The runs inside the task that complete those before it. Raises Unclear where that takes a guess."""
    if not body:
        return
    parts = [part for run in body for part in in_body(run, tokens, span)]
    extras = [run for run, _ in parts if all(piece.strength is EXTRA for piece in run)]
    parts = [(run, ownership) for run, ownership in parts if run not in extras]
    free = [run for run, ownership in parts if ownership == "free"]
    chosen, said = list(head), fields_of(*head)
    if parts and counts_from(said, parts[-1][0]):
        yield parts[-1][0]  # "10 minutes before the call at 3"
        return
    if not said.keys() - BOUND_KEYS - {"zone"}:
        if (
            len(free) > 1
            and _is_bare(free[0], tokens)
            and clashes(fields_of(free[0]), fields_of(free[-1]), True)
        ):
            del free[0]  # "see how Friday looks tomorrow"
        if first := free.pop(0) if free else _last_resort(parts, extras, tokens, span, joiner):
            chosen.append(first)
            yield first
    for run in free:
        if _completes(chosen, run, tokens, span, joiner):
            chosen.append(run)
            yield run
    said = fields_of(*chosen)
    yield from (run for run in extras if run not in chosen and _bounds(said, run, tokens, span))


def counts_from(said: Fields, run: Chain) -> bool:
    """Whether the words so far are an offset, such as "the day before at 3", that a run can anchor."""
    own_hour = "clocks" in said and (said.get("offset", Length()).seconds or "clocks" in fields_of(run))
    return "offset" in said and said.keys() <= {"offset", "part", "clocks"} and not own_hour


def _is_bare(run: Chain, tokens: Tokens) -> bool:
    return len(run) == 1 and run[0].strength is NAME and not has_preposition(run[0], tokens)


def _last_resort(
    parts: list[tuple[Chain, Ownership]], extras: list[Chain], tokens: Tokens, span: range, joiner: str
) -> Chain | None:
    """With no free run, the only time mentioned will do, unless the task owns it."""
    described = [run for run, ownership in parts if ownership == "described"]
    options = [run for run, _ in parts if "past" not in run[0].fields]
    if len(described) == 1:
        return described[0]
    if len(options) == 1 and not joiner and _BOOKING.intersection(tokens.words[: options[0][0].start]):
        return options[0]  # "schedule the backup for Friday"
    if len(options) == 1 and _is_set_for(options[0], tokens, span):
        return options[0]
    if options:
        raise Unclear("When should I remind you?", *(_as_choice(run, tokens) for run in options[:3]))
    # These cannot be a schedule, but they make for a question that names the cause.
    hints = [run for run in extras if run[0].fields.keys() & {"before", "after", "vague", "part"}]
    return next(iter([run for run, _ in parts] + hints), None)


def _is_set_for(run: Chain, tokens: Tokens, span: range) -> bool:
    """As in "set a reminder to call Sam for tomorrow at 9". A table is booked "for" its own time."""
    closing = "for" in run[0].prefix and run[-1].end == span.stop and "clocks" in fields_of(run)
    return (
        closing
        and "reminder" in tokens.words[: span.start]
        and _ARRANGING.isdisjoint(tokens.words[span.start :])
    )


def _as_choice(run: Chain, tokens: Tokens) -> Choice:
    text = tokens.source(run[0].start + ("for" in run[0].prefix), run[-1].end)
    return Choice(text, text)


def _has_hour(fields: Fields) -> bool:
    return bool(fields.keys() & {"clocks", "pace"} or ("ahead" in fields and fields["ahead"].seconds))


def _has_day(fields: Fields) -> bool:
    return "repeat" in fields or not DAY_KEYS.isdisjoint(fields)


def _competes(said: Fields, more: Fields) -> bool:
    """Whether two runs are two times, and not two halves of one."""
    if clashes(said, more, strict=True):
        return True
    open_ended = "period" in said or ("repeat" in said and said.get("every", (1, ""))[1] != "day")
    if open_ended and more.keys() <= _NARROWING and said.keys() & more.keys() <= {"repeat"}:
        return False  # "every hour … on weekdays", "next week … on Tuesday"
    return (_has_day(said) and _has_day(more)) or (_has_hour(said) and _has_hour(more))


def _completes(chosen: list[Chain], run: Chain, tokens: Tokens, span: range, joiner: str) -> bool:
    """Whether a later run is the schedule's too, as in "tomorrow remind me to call Sam at 3"."""
    said, more, headed = fields_of(*chosen), fields_of(run), chosen[0][0].start not in span
    between = tokens.words[max(span.start, chosen[-1][-1].end) : run[0].start]
    # A last "that" is a pronoun: "do that at 3".
    clause = joiner == "that" or not CLAUSES.isdisjoint(between[: -1 if between[-1:] == ["that"] else None])
    topic = joiner in ("about", "of", "re", "regarding", "for") or not _TOPICS.isdisjoint(between)
    first, second = _as_choice(chosen[-1], tokens), _as_choice(run, tokens)
    if (
        said.get("every") == (1, "day")
        and "weekdays" in more
        and "only" in tokens.words[run[0].start : run[-1].end]
    ):
        return True
    if _competes(said, more) or ("part" in more and _has_hour(said) and not _has_day(more) and topic):
        if headed and "repeat" in more and not (clause or topic or _has_hour(said) or "repeat" in said):
            raise Unclear("Should that happen once, or repeat?", first, second)
        if headed or clause or topic:
            return False
        raise Unclear("I see two times there. When should I remind you?", first, second)
    if "repeat" in more and joiner != "that":
        return True
    if clause and not (_has_day(more) and "i" in between[:1]):
        return False
    deadline = "by" in run[0].prefix and headed
    if deadline and not _has_day(said):
        return False  # "at 9 to finish the report by Friday"
    event = between[-1:] and between[-1] in vocabulary.EVENTS
    unsure = deadline or joiner == "before" or (headed and _may_be_task(between, run, tokens))
    if unsure or (topic and "period" not in said and (_has_day(more) or event)):
        raise _is_it_when(first, second)
    return True


def _is_it_when(sure: Choice, unsure: Choice) -> Unclear:
    yes, no = Choice(f"Yes, {unsure.label}", unsure.reply), Choice(f"No, just {sure.label}", KEEP)
    return Unclear(f"Is “{unsure.label}” when I should remind you?", yes, no)


def find_amount(body: list[Chain], tokens: Tokens, span: range) -> Piece | None:
    """An hour that may be a price, a setting or a room: "sell at 230", "buy AMD at 9", "meet at 214"."""
    for piece in (piece for run in body for piece in run):
        if piece.strength is not WEAK or "clocks" not in piece.fields or "at" not in piece.prefix:
            continue
        number, before = tokens.words[piece.end - 1], tokens.words[span.start : piece.start]
        if number[0] not in "123456789" or ":" in number:
            continue
        priced = not _PRICING.isdisjoint(before) and "up" not in before
        ticker = priced and tokens.source(piece.start - 1, piece.start).isupper() and before[-2:-1] in _TRADES
        if ticker or (len(number) > 2 and priced) or (len(number) == 3 and number[-1] not in "05"):
            return piece
    return None


def check_amount(amount: Piece, chosen: list[Chain], tokens: Tokens) -> None:
    """It is the task's if the schedule has an hour without it."""
    if not chosen:
        raise Unclear("When should I remind you?", _as_choice([amount], tokens))
    if not _has_hour(fields_of(*chosen)):
        raise _is_it_when(_as_choice(chosen[-1], tokens), _as_choice([amount], tokens))


def _may_be_task(between: list[str], run: Chain, tokens: Tokens) -> bool:
    """As in "plan tomorrow", "cancel Friday", "set the heating at 20" and "say we open at 10"."""
    first = run[0]
    if between[-3:] == ["and", "make", "it"]:  # of the task, or of the reminder
        return True
    if not has_preposition(first, tokens):
        named = len(between) == 1 and first.strength is NAME and "clocks" not in first.fields
        if named or (_has_day(first.fields) and not PLANNING.isdisjoint(between[-1:])):
            return True
    amount = len(run) == 1 and first.strength is WEAK and not _SETTING.isdisjoint(between[:1])
    return (amount and "clocks" in first.fields) or not _SUBJECTS.isdisjoint(between[1:])


def _bounds(said: Fields, run: Chain, tokens: Tokens, span: range) -> bool:
    """Whether a bound or zone that ends the task is the schedule's."""
    more = fields_of(run)
    if (
        run[-1].end + (tokens.word(run[-1].end) == ")") < span.stop
        or "for" in run[0].prefix
        or said.keys() & more.keys() - {"skip"}
    ):
        return False
    if "zone" in more:
        return more["zone"].endswith("time") or tokens.word(run[0].start - 1) in (",", "(")
    if "vague" in more or "part" in more:
        return bool(said) and not said.keys() & (TIME_KEYS | {"ahead"})
    if "before" in more or "after" in more:
        return "pace" in said
    if "repeat" not in said or not more or "holidays" in more:
        return False
    if span_of_time := more.get("lasts"):
        # "For 10 minutes" is how long the task takes, unless the repeat is quicker.
        return any(span_of_time[:3]) or bool(span_of_time.seconds > said.get("pace", DAY))
    return "pace" in said or TIME_KEYS.isdisjoint(more)
