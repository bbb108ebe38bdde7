"""Reminders ahead of an event that the message itself tells of: "my train is at 6, tell me an hour ahead"."""

from collections.abc import Sequence

import nlp
from bot.boundary import commands
from bot.boundary.commands import Command
from bot.definitions import events
from bot.dialogue.table.situation import Situation, together
from nlp.meaning.hours import settle, start_of_short_window
from nlp.pieces.fields import TIME_KEYS
from nlp.pieces.values import HOUR, Length, Window
from nlp.utterances.changes import new_times
from nlp.utterances.excerpts import request_tasks, trimming
from nlp.utterances.finding.names import stems_of
from nlp.utterances.finding.parsed import Parsed, gap
from nlp.utterances.finding.time_phrase import ENDS, Role, TimePart, TimePhrase
from nlp.utterances.finding.vocabulary import FILLER
from nlp.utterances.meanings import Act, Mark
from nlp.utterances.parts import without_link
from scheduler.model.definition import Event

# A longer task has the reason in it too.
_LONGEST_CLEAN_TASK = 8  # words
ITS_MORNING = ("that morning", "the morning of", "same morning", "on the morning")
_BOUNDS = new_times.BOUNDS | {Role.TO: "until"}
_DATES = {"monthdays", "dates", "numeric_date", "nth"}


def ahead_of_an_event(situation: Situation, offset: TimePhrase, others: list[TimePhrase]) -> Command | None:
    """One reminder for each offset. `offset` is the first, and `others` are the message's other times."""
    parsed = situation.said.parsed
    first = _event(parsed, offset, others)
    if first is None:
        return None
    told = [first, *(time for time in others if _is_another_event(parsed, first, time))]
    by_event: dict[range, tuple[TimePhrase, list[TimePhrase]]] = {}
    for phrase in offsets_from(parsed, offset):
        if phrase.has_day and _has_its_event(phrase):
            event, lead = _event_and_offset(phrase)
            others = [*others, event]
        else:
            event, lead = _meant_by(parsed, phrase, told), phrase
        by_event.setdefault(event.words, (event, []))[1].append(lead)
    proposals = [
        proposal
        for event, offsets in by_event.values()
        for proposal in _ahead_of(situation, event, offsets, others, is_alone=len(by_event) == 1)
    ]
    return together(proposals) if len(proposals) > 1 else proposals[0]


def _is_another_event(parsed: Parsed, first: TimePhrase, time: TimePhrase) -> bool:
    """As the second is in "flight on Friday at 6 and train on Saturday at 9"."""
    clause = parsed.clause_of(time)
    if clause.holds(first) or time.offset or not (time.has_day or time.has_clock):
        return False
    is_its_first = all(one.offset for one in clause.before(time.words.start).times)
    return is_its_first and bool(_name(parsed, time))


def _has_its_event(offset: TimePhrase) -> bool:
    """As "Wednesday at 2, an hour before" has, which is one phrase."""
    return len(offset.parts) > 1 and "offset" in offset.parts[-1].fields


def _event_and_offset(phrase: TimePhrase) -> tuple[TimePhrase, TimePhrase]:
    return phrase.with_parts(phrase.parts[:-1]), phrase.with_parts(phrase.parts[-1:])


def _meant_by(parsed: Parsed, offset: TimePhrase, told: list[TimePhrase]) -> TimePhrase:
    """The event that is named after it, or else the last one that was told since the offset before."""
    rest = parsed.clause_of(offset).from_word(offset.words.stop)
    named = set(stems_of(rest.text)) if rest.span else set()
    for event in told:
        if rest.holds(event) or not named.isdisjoint(stems_of(_name(parsed, event))):
            return event
    earlier = [event for event in told if gap(event, offset) >= 0]
    if earlier and any(time.offset for time in parsed.before(earlier[-1].words.start).times):
        return earlier[-1]
    return told[0]


def _ahead_of(
    situation: Situation,
    event: TimePhrase,
    offsets: list[TimePhrase],
    others: list[TimePhrase],
    *,
    is_alone: bool,
) -> list[Command]:
    parsed, offset = situation.said.parsed, offsets[0]
    clause = parsed.clause_of(event)
    own = [time for time in others if clause.holds(time) and not time.offset]
    own = [time for time in own if not any(_is_hour_for(one, time) for one in offsets)]
    own += [time for time in others if time not in own and time.has_only("repeat", "every")]
    whens = [_counted(one, own, others) for one in offsets]
    remembered = [_remembered(situation, event, one, others) for one in offsets]
    if parsed.says("then and", "and then too", "at the time and", "and at the time"):
        whens.append(" ".join(time.text for time in own))
        remembered.append(None)
    has_two_hours = bool(_own_hour(offset, others)) and any(time.has_hour for time in own)
    is_simple = is_alone and len(whens) == 1 and not has_two_hours and not any(time.repeats for time in own)
    if is_simple and _has_been_counted(situation, event):
        return [commands.Propose(text=situation.text, event=remembered[0])]
    task = _task(parsed, event, is_simple=is_simple)
    whom = request_tasks.whom_to_remind(parsed)
    requests = (f'remind {whom} {when} "{task}"' if task else f"remind {whom} {when}" for when in whens)
    return [
        commands.Propose(text=situation.legend.restored(words), event=one)
        for words, one in zip(requests, remembered, strict=True)
    ]


def counted_by_the_grammar(situation: Situation) -> Event | None:
    """The event of a request such as "10 minutes before the call at 4"."""
    parsed = situation.said.parsed
    offsets = [time for time in parsed.times if time.offset]
    others = [time for time in parsed.times if not time.offset]
    if len(offsets) != 1:
        return None
    offset = offsets[0]
    if _has_its_event(offset):
        event, offset = _event_and_offset(offset)
        others = [event]
    if offset.has_day or not others or not _has_been_counted(situation, others[0]):
        return None
    return _remembered(situation, others[0], offset, others)


def on_its_morning(situation: Situation) -> Command | None:
    """As in "dentist Thursday at 2:30, remind me that morning", which is not at 2:30 AM."""
    parsed = situation.said.parsed
    lead_in = parsed.first(Act.REMIND)
    if lead_in is None or not parsed.times:
        return None
    event, asking = parsed.times[0], parsed.from_word(lead_in.words.stop)
    if not (event.has_day and event.has_clock) or gap(event, lead_in) < 0 or not asking.says(*ITS_MORNING):
        return None
    if not all(TIME_KEYS.issuperset(time.fields) for time in parsed.times[1:]):
        return None
    hour = " ".join(part.words for time in parsed.times[1:] for part in time.parts if "clocks" in part.fields)
    if not hour and settle(event.fields["clocks"][0]) < situation.language.default_time.hour * HOUR:
        return None  # the usual hour would be too late
    day = " ".join(part.words for part in event.parts if part.names_a_day)
    task = _task(parsed, event, is_simple=False)
    request = f'remind {request_tasks.whom_to_remind(parsed)} {day} {hour} in the morning "{task}"'
    return commands.Propose(text=situation.legend.restored(request))


def names_its_starts(time: TimePhrase, offset: TimePhrase) -> bool:
    """As "the 1st of every month" does. "Every month" and "on Mondays" only speak of another's starts."""
    if not _DATES.isdisjoint(time.fields):
        return True
    return time.has_clock and (bool(time.weekdays) or not offset.fields["offset"].has_days)


def _event(parsed: Parsed, offset: TimePhrase, others: list[TimePhrase]) -> TimePhrase | None:
    candidates = [time for time in others if not time.offset and not _is_hour_for(offset, time)]
    # "Morning!" is a greeting.
    candidates = [
        one for one in candidates if not (one.has_only("part") and one.words == parsed.clause_spans[0])
    ]
    events = [time for time in candidates if not parsed.clause_of(time).holds(offset)]
    events += [time for time in candidates if gap(time, offset) > 0]
    if len(offsets_from(parsed, offset)) > 1:
        events += [time for time in candidates if time.has_day]  # the grammar counts only one from it
    if not events or (events[0].role is Role.OWNER and not _opens_a_new_name(parsed, events[0])):
        return None
    event, clause = events[0], parsed.clause_of(events[0])
    if not event.repeats:
        return event
    if any(names_its_starts(time, offset) for time in clause.times):
        return event
    # "The bins go out on Thursdays" needs no hour for "the day before", if it is no schedule of theirs.
    is_news = bool(clause.loose) and not any(name.is_sure for name in clause.names)
    return event if is_news and event.weekdays and not clause.holds(offset) else None


def _opens_a_new_name(parsed: Parsed, time: TimePhrase) -> bool:
    """As in "my 3pm call with Dana", which is no schedule of theirs."""
    return time.has_clock and time.words.stop in parsed.loose and not parsed.names


def _remembered(
    situation: Situation, event: TimePhrase, offset: TimePhrase, others: list[TimePhrase]
) -> Event | None:
    name = str(situation.legend.restored(_name(situation.said.parsed, event)))
    return events.counted_back(name, offset.fields["offset"], keeps_hour=bool(_own_hour(offset, others)))


def _name(parsed: Parsed, event: TimePhrase) -> str:
    """The words around its time, less those of the request: "my train" and "call with Dana"."""
    clause = parsed.clause_of(event)
    before, after = clause.before(event.words.start), clause.from_word(event.words.stop)
    if offsets := [time for time in before.times if time.offset]:
        before = before.from_word(offsets[-1].words.stop)
    task = (index for index in after.span if parsed.tokens.words[index] in ("to", "about"))
    ends = [*task, *(cue.words.start for cue in after.all(Act.REMIND))]
    return trimming.gist(before) or trimming.gist(after.before(min(ends, default=after.span.stop)))


def offsets_from(parsed: Parsed, first: TimePhrase) -> list[TimePhrase]:
    if parsed.has(Mark.NO, Mark.REGRET):
        return [first]  # it is already the one that they ended up with
    later = [time for time in parsed.times if time.offset and gap(first, time) >= 0]
    return [*_apart(first), *(time for time in later if time.role is not Role.REJECTED)]


def _apart(offset: TimePhrase) -> list[TimePhrase]:
    """ "A day and an hour before" is two reminders, and not one that is 25 hours before."""
    length = offset.fields["offset"]
    if not (length.has_days and length.seconds and " and " in offset.text) or "half" in offset.text:
        return [offset]
    lengths = (length._replace(seconds=0), Length(seconds=length.seconds))
    return [offset.with_parts([TimePart("", {"offset": one})]) for one in lengths]


def _is_hour_for(offset: TimePhrase, time: TimePhrase) -> bool:
    """As in "the day before at 6"."""
    is_only_an_hour = TIME_KEYS.issuperset(time.fields)
    return offset.fields["offset"].has_days and is_only_an_hour and 0 <= gap(offset, time) <= 1


def _own_hour(offset: TimePhrase, others: Sequence[TimePhrase]) -> str:
    hours = [time.text for time in others if _is_hour_for(offset, time)]
    if offset.fields.get("part") in ("evening", "night"):
        hours.append("in the evening")
    return " ".join(hours)


def _counted(offset: TimePhrase, event: Sequence[TimePhrase], others: Sequence[TimePhrase]) -> str:
    """The night before a flight at 7:15 is not at 7:15, so an offset's own hour takes the event's place."""
    repeats = any(time.repeats for time in event)
    bounds = [time for time in event if repeats and time.role in _BOUNDS and time.has_day]
    parts = _up_to_its_start([time for time in event if time not in bounds])
    words = [part.words for part in parts]
    if hour := _own_hour(offset, others):
        words = [*(part.words for part in parts if not TIME_KEYS.issuperset(part.fields)), hour]
    exceptions = [word for time in event for word in time.exception_words]
    limits = [f"{_BOUNDS[time.role]} {time.text}" for time in bounds]
    return " ".join([_spelled(offset.fields["offset"]), *words, *limits, *exceptions])


def _up_to_its_start(event: list[TimePhrase]) -> list[TimePart]:
    """A course that is "7-9pm" or "from 7 to 9pm" starts at 7 PM, and its end has no bearing on the reminder."""
    parts = [part for time in event for part in time.parts]
    hours = [part for part in parts if part.fields.keys() & {"clocks", "window"}]
    fields = event[0].with_parts(parts).fields if event else {}
    if len(hours) == 2 and event[-1].role in ENDS and all("clocks" in part.fields for part in hours):
        fields = fields | {"window": Window(hours[0].fields["clocks"][0], hours[1].fields["clocks"][0])}
    clock = start_of_short_window(fields) if "window" in fields else None
    if clock is None:
        return parts
    hour, seconds = divmod(settle(clock, fields.get("part") if clock.bare else None), HOUR)
    start = TimePart(
        f"at {hour % 12 or 12}:{seconds // 60:02} {'am' if hour < 12 else 'pm'}", {"clocks": (clock,)}
    )
    return [*(part for part in parts if part not in hours), start]


def _spelled(offset: Length) -> str:
    counts = {"months": offset.months, "days": offset.days, "minutes": offset.seconds // 60}
    size = " and ".join(f"{abs(count)} {unit}" for unit, count in counts.items() if count)
    return f"{size} {'before' if sum(offset) < 0 else 'after'}"


def _task(parsed: Parsed, event: TimePhrase, *, is_simple: bool) -> str:
    lead_in, clause = parsed.first(Act.REMIND), parsed.clause_of(event)
    that_day = next((cue.words for cue in parsed.all(Mark.THAT_DAY)), range(0))
    if lead_in and (task := request_tasks.task_after(parsed, lead_in, that_day)):
        return task
    if event.role is Role.OWNER:
        return _name(parsed, event)
    if earlier := [time for time in clause.times if time.offset and gap(time, event) > 0]:
        return trimming.text_up_to(clause.from_word(earlier[-1].words.stop), set())
    # A reminder that comes well ahead is of more use if it says when the event is.
    is_short = len(clause.text.split()) <= _LONGEST_CLEAN_TASK and '"' not in clause.text
    if is_short and not is_simple and not clause.has(Act.REMIND) and (clause.loose or clause.names):
        return trimming.text_up_to(without_link(clause), set())
    return trimming.gist(clause.before(event.words.start)) or trimming.gist(clause)


def _has_been_counted(situation: Situation, event: TimePhrase) -> bool:
    """Whether the grammar has counted from the event by itself."""
    reading = situation.as_request
    task = reading.task.lower().split()
    if reading.status != "ok" or FILLER.issuperset(task) or len(task) > _LONGEST_CLEAN_TASK:
        return False
    return nlp.read_when(event.text, situation.language).timing not in (None, reading.timing)
