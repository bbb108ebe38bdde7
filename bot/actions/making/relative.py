"""A new reminder that takes its time, and perhaps its task, from a schedule or a proposal."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from itertools import islice

import nlp
from bot.actions.making import proposing
from bot.actions.plan import Plan
from bot.asking import finding
from bot.asking.context import RequestContext
from bot.boundary.commands import ProposeLike
from bot.boundary.fields import Fields
from bot.boundary.problems import Cause, Refused
from bot.boundary.spans import Legend, as_words
from bot.definitions import events
from bot.proposals import rows, sketches
from bot.results.drafts import NewSchedule, ScheduleChange
from nlp import relative_times
from nlp.pieces.values import NO_LENGTH, Length
from nlp.reading import Unclear, with_question
from scheduler.model.definition import Definition, Event, PostingTask
from scheduler.model.statuses import ProposalStatus
from scheduler.model.text import Text, clip
from scheduler.schedules import occurrences
from scheduler.store.tables import Schedule
from scheduler.timing import Once, Timing, Workdays, say_time

_FAR_AHEAD = timedelta(days=50 * 365)


@dataclass(frozen=True)
class _Other:
    """What the new reminder is counted from."""

    definition: Definition
    schedule: Schedule | None = None  # a proposal has none

    @property
    def task(self) -> Text:
        task = self.definition.task
        return task.text if isinstance(task, PostingTask) else self.definition.title

    @property
    def timing(self) -> Timing:
        """With only what is left of its count."""
        timing = self.definition.timing
        if self.schedule and timing.count and timing.count > self.schedule.starts:
            return replace(timing, count=timing.count - self.schedule.starts)
        return timing

    def workdays(self, context: RequestContext) -> Workdays:
        return occurrences.workdays_for(context.rows, self.definition)

    def starts_from(self, context: RequestContext, first: datetime, most: int) -> list[datetime]:
        if self.schedule and (self.schedule.next_at or self.schedule.wake_at):
            return occurrences.between(context.rows, self.schedule, first, context.now + _FAR_AHEAD, most)
        return list(islice(self.timing.starts(first, self.workdays(context)), most))


def propose_like(context: RequestContext, command: ProposeLike) -> Plan:
    return proposing.offer(context, draft(context, command))


def draft(context: RequestContext, command: ProposeLike) -> NewSchedule:
    other = _other(context, command)
    task = command.task or other.task
    command = _from_its_event(command, other)
    untimed = nlp.Reading("ask", task=as_words(task), timed=True)
    if command.each_time and other.timing.recurring:
        reading = _from_each_start(context, command, other, untimed)
        sketch = sketches.begin(context, reading, Legend().extended(task))
        sketch = sketches.with_fields(sketch, Fields(country=other.definition.country))
    else:
        reading = _from_one_start(context, command, other, untimed)
        sketch = sketches.begin(context, reading, Legend().extended(task))
    if not command.task and isinstance(other.definition.task, PostingTask) and other.definition.task.link:
        sketch = sketches.with_fields(sketch, Fields(link=other.definition.task.link))
    return NewSchedule(kind="new", sketch=sketches.with_fields(sketch, Fields(event=_event(command, other))))


def _from_its_event(command: ProposeLike, other: _Other) -> ProposeLike:
    """With an offset from the other's start, which is itself ahead of the event that was meant."""
    event, offset = other.definition.event, command.offset
    if not (command.from_event and event and offset) or (
        event.keeps_hour and offset.seconds and not offset.has_days
    ):
        return replace(command, from_event=False)
    ahead = event.ahead
    return replace(
        command, offset=offset._replace(days=offset.days + ahead.days, seconds=offset.seconds + ahead.seconds)
    )


def _event(command: ProposeLike, other: _Other) -> Event | None:
    """The other's own, or else the other itself."""
    theirs, offset = other.definition.event, command.offset
    if offset is None:
        return None
    if theirs is None:
        return events.counted_back(str(other.definition.title), offset, keeps_hour=bool(command.when))
    from_theirs = offset._replace(seconds=offset.seconds - theirs.lead)
    return events.counted_back(theirs.name, from_theirs, keeps_hour=theirs.keeps_hour or bool(command.when))


def _other(context: RequestContext, command: ProposeLike) -> _Other:
    which = command.which
    if command.proposal:
        row = rows.find(context, command.proposal)
        if row.status is not ProposalStatus.APPROVED or row.schedule_id is None:
            proposed = rows.draft_of(row)
            if not (rows.is_open(row, context.now) and isinstance(proposed, NewSchedule | ScheduleChange)):
                raise Refused(Cause.PROPOSAL_CLOSED)
            if not proposed.sketch.definitions:
                raise Refused(Cause.NEEDS_OWN_ANSWER)
            return _Other(proposed.sketch.definitions[0])
        which = row.schedule_id
    schedule = finding.to_see(context, which)
    finding.check_readable(schedule)
    return _Other(schedule.definition, schedule)


def _from_each_start(
    context: RequestContext, command: ProposeLike, other: _Other, untimed: nlp.Reading
) -> nlp.Reading:
    language = replace(context.asker.language, workdays=other.workdays(context))
    offset = command.offset or NO_LENGTH
    reading = relative_times.from_each_start(untimed, other.timing, offset, command.when, language)
    return _noting(reading, f"counted from each start of {_quoted(other)}")


def _from_one_start(
    context: RequestContext, command: ProposeLike, other: _Other, untimed: nlp.Reading
) -> nlp.Reading:
    """From the first start that gives a time ahead. If none does, the question about the first."""
    language, offset = context.asker.language, command.offset or NO_LENGTH
    unanswered = []
    for start in [command.start] if command.start else _likely_starts(context, other, offset):
        reading = relative_times.from_start(untimed, start, offset, command.when, language)
        if reading.timing:
            if command.from_event:
                return reading  # the card says how far ahead of the event it is
            when = say_time(start, language.zone, language.now)
            return _noting(reading, f"counted from {_quoted(other)} on {when}")
        unanswered.append(reading)
    if unanswered:
        return unanswered[0]
    return with_question(untimed, Unclear(f"{_quoted(other)} has no start ahead. When do you want this?"))


def _likely_starts(context: RequestContext, other: _Other, offset: Length) -> Iterator[datetime]:
    """The next starts, and then those about as far ahead as the offset reaches back."""
    ahead = other.starts_from(context, context.now, 2)
    yield from ahead
    if isinstance(other.timing.rule, Once):
        if not ahead:
            yield other.timing.rule.at
        return
    try:
        reach = relative_times.offset_from(context.now, offset.backwards(), context.asker.language)
    except Unclear:
        return
    # Time words may put the reminder later in its day than the offset alone does.
    for first in (reach - timedelta(days=1), reach):
        yield from other.starts_from(context, max(first, context.now), 4)


def _quoted(other: _Other) -> str:
    return f"“{clip(str(other.definition.title), 40)}”"


def _noting(reading: nlp.Reading, note: str) -> nlp.Reading:
    return replace(reading, assumed=(note, *reading.assumed)) if reading.timing else reading
