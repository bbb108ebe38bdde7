"""Correcting a reminder that comes ahead of an event. Time words may be the event's, or the reminder's own."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

import nlp
from bot.asking.context import RequestContext
from bot.boundary.fields import Fields
from bot.boundary.spans import as_words
from bot.definitions import events
from bot.results.drafts import Sketch
from nlp.reading import Unclear, with_question
from scheduler.model.definition import Event
from scheduler.model.text import Text
from scheduler.timing import Calendar, Cron, Once, Timing
from scheduler.timing.crontab import as_slot
from scheduler.timing.offsets import Inexact, offset_by
from scheduler.timing.words import say_clock, say_date

# Where only the day of an event is known, "two hours later" must not reach the next.
_MIDDAY = time(12)
_NO_EXACT_RULE = "No repeat of mine keeps exactly that far ahead of it. When do you want the reminder?"

Correct = Callable[[Sketch], Sketch | None]


def corrected(
    context: RequestContext, sketch: Sketch, text: Text, fields: Fields, correct: Correct
) -> Sketch | None:
    """`correct` applies the words and the fields to whichever time the sketch has."""
    event = sketch.fields.event
    if fields.event or (event and _is_the_events_time(sketch, text, fields)):
        return _with_event_corrected(context, sketch, fields, correct)
    changed = correct(sketch)
    old = sketch.reading.timing or sketch.reading.corrected
    if not (event and changed and old and changed.reading.timing):
        return changed
    kept = events.left_in_place(event, old, changed.reading.timing, context.asker.language)
    return changed.but(fields=replace(changed.fields, event=kept, is_event_time=None))


def _is_the_events_time(sketch: Sketch, text: Text, fields: Fields) -> bool:
    """Once the event has been spoken of, a bare "no, 11:30" is about it too. So is the other half of its hour."""
    if fields.is_event_time is not None:
        return fields.is_event_time
    if fields.says_when:
        return False
    is_a_choice = any(choice.reply == as_words(text) for choice in sketch.reading.choices)
    has_its_hour = sketch.fields.event is not None and not sketch.fields.event.keeps_hour
    return bool(sketch.fields.is_event_time) or (
        is_a_choice and has_its_hour and sketch.reading.status == "ok"
    )


def _with_event_corrected(
    context: RequestContext, sketch: Sketch, fields: Fields, correct: Correct
) -> Sketch | None:
    old, reading = sketch.fields.event, sketch.reading
    new = fields.event or old
    assert new
    try:
        at_event = replace(
            reading,
            timing=_at_the_event(reading.timing, old),
            corrected=_at_the_event(reading.corrected, old),
            running=_at_the_event(reading.running, old),
        )
        changed = correct(sketch.but(reading=at_event))
        if changed is None:
            return None
        has_moved = changed.reading.timing != at_event.timing
        own = reading.timing or reading.corrected
        ahead = replace(
            changed.reading,
            timing=_ahead(changed.reading.timing, new, own) if has_moved or new != old else reading.timing,
            corrected=_ahead(changed.reading.corrected, new, own),
            running=reading.running,
        )
    except Inexact:
        return sketch.but(reading=with_question(reading, Unclear(_NO_EXACT_RULE)))
    if has_moved:
        ahead = _with_the_new_time(context, ahead, new)
    is_event_time = has_moved or sketch.fields.is_event_time
    return changed.but(reading=ahead, fields=replace(changed.fields, event=new, is_event_time=is_event_time))


def _at_the_event(timing: Timing | None, event: Event | None) -> Timing | None:
    if timing is None or event is None:
        return timing
    moved = offset_by(timing, event.ahead)
    return _at_hour(moved, _MIDDAY) if event.keeps_hour else moved


def _ahead(timing: Timing | None, event: Event, own: Timing | None) -> Timing | None:
    """`own` is the reminder's timing so far."""
    if timing is None:
        return None
    moved = offset_by(timing, -event.ahead)
    return _at_hour(moved, _hour_of(own)) if event.keeps_hour and own else moved


def _at_hour(timing: Timing, hour: time) -> Timing:
    return offset_by(timing, _since_midnight(hour) - _since_midnight(_hour_of(timing)))


def _hour_of(timing: Timing) -> time:
    """The time of day of its starts, for one that has only one."""
    zone = ZoneInfo(timing.zone)
    if isinstance(timing.rule, Once):
        return timing.rule.at.astimezone(zone).time()
    if isinstance(timing.rule, Calendar):
        return timing.rule.slots[0].times[0]
    if isinstance(timing.rule, Cron) and (slot := as_slot(timing.rule)):
        return slot.times[0]
    raise Inexact


def _since_midnight(hour: time) -> timedelta:
    return datetime.combine(datetime.min, hour) - datetime.min


def _with_the_new_time(context: RequestContext, reading: nlp.Reading, event: Event) -> nlp.Reading:
    """A text such as "my train is at 6" is untrue once the train has moved, and nothing else says when it goes."""
    if not reading.task.startswith(event.name):
        return reading
    rest = nlp.read(f"remind me {reading.task.removeprefix(event.name)}", context.asker.language)
    if not rest.timed or len(rest.task.split()) > 2:
        return reading
    when = _time_of(event, reading.timing or reading.corrected, context.asker.language.now)
    return replace(reading, task=f"{event.name} {when}".rstrip())


def _time_of(event: Event, reminders: Timing | None, now: datetime) -> str:
    """As in "on Fri, Jan 8 at 11:00 AM", with only what is known and the same each time."""
    if reminders is None:
        return ""
    try:
        timing = offset_by(reminders, event.ahead)
        hour = "" if event.keeps_hour else f"at {say_clock(_hour_of(timing))}"
    except Inexact:
        return ""
    if not isinstance(timing.rule, Once):
        return hour
    zone = ZoneInfo(timing.zone)
    day = say_date(timing.rule.at.astimezone(zone).date(), now.astimezone(zone).date())
    return f"on {day} {hour}"
