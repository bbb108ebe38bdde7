"""A definition in words, for every card and list."""

from bot.boundary import commands
from bot.boundary.message import Button, Message
from bot.results.summaries import OverrideSummary, Prospect, ScheduleSummary
from bot.views import reasons, work
from bot.views.reader import Reader, named
from scheduler.model.definition import Definition, PostingTask, Question, Reminder, ShellCommand, Steps
from scheduler.model.principals import LOCAL_PERSON, Channel
from scheduler.model.statuses import ScheduleStatus
from scheduler.model.text import Code, Text, filled, joined, notifies, spans_of, without_group_mentions
from scheduler.tasks.steps import overview, syntax
from scheduler.timing import cron_line, describe, say_time
from scheduler.timing.words import say_length

Fact = tuple[str, Text]
EVERYTHING_PAUSED = "An admin has paused everything."
_IN_A_LIST = 3
_MISSED = {"skip": "a missed start is skipped", "retry": "a missed start is retried with backoff"}


def item(reader: Reader, schedule: ScheduleSummary) -> Message:
    """As one entry of a list."""
    prospect = schedule.prospect
    if prospect is None:
        return Message(text=schedule.title, note=f"{schedule.id} · unreadable")
    definition, timing = prospect.definition, prospect.definition.timing
    notes: list[Text] = [schedule.id]
    if timing.recurring or not prospect.starts:
        notes.append(when(reader, prospect))
    if prospect.starts:
        soonest = reader.time_in(timing.zone, prospect.starts[0])
        notes.append(f"next {soonest}" if timing.recurring else soonest)
    notes.append(overrides(reader, schedule, _IN_A_LIST, " · "))
    if timing.zone != reader.zone:
        notes.append(timing.zone)
    if definition.to.place != reader.me:
        notes.append(where(reader, definition))
    if schedule.status is not ScheduleStatus.ACTIVE or schedule.reason:
        notes.append(status(schedule))
    notes.append(reasons.worded(prospect.obstacle))
    return Message(
        text=without_group_mentions(schedule.title),
        note=joined(notes, " · "),
        buttons=(Button("Manage", commands.Show(which=schedule.id)),),
    )


def overrides(reader: Reader, schedule: ScheduleSummary, most: int, separator: str) -> str:
    """Its skipped and moved starts."""
    said = [_override(reader, one) for one in schedule.overrides[:most]]
    if len(schedule.overrides) > most:
        said.append(f"and {len(schedule.overrides) - most} more")
    return separator.join(said)


def _override(reader: Reader, override: OverrideSummary) -> str:
    if override.moved_to:
        return f"{reader.time(override.at)} moved to {reader.time(override.moved_to)}"
    if override.skipped:
        return f"skips {reader.periods([override.skipped])}"
    return f"skips {reader.time(override.at)}"


def body(definition: Definition) -> Message:
    """The task. A command is shown as code, so that no character of it is taken for formatting."""
    match definition.task:
        case ShellCommand(text=command):
            return Message(text=command, format="code")
        case Steps(text=steps):
            return Message(text=overview.of(syntax.parse(steps)), format="code")
    return Message(text=without_group_mentions(definition.shown_text))


def facts(reader: Reader, prospect: Prospect, places: Text | None = None) -> list[Fact]:
    definition = prospect.definition
    task = definition.task
    rows: list[Fact] = [
        ("Name", definition.name),
        ("When", _when_with_cron(reader, prospect)),
        ("Zone", definition.timing.zone),
        ("Next", _next(reader, prospect)),
        ("Where", places or where(reader, definition)),
    ]
    if isinstance(task, PostingTask):
        notified = joined(dict.fromkeys(span for span in spans_of(task.text) if notifies(span)), ", ")
        rows += [("Notifies", without_group_mentions(notified)), ("About", task.link)]
    rows.append(("Also", "; ".join(_policies(definition))))
    return [(label, text) for label, text in [*rows, *work.facts(reader, prospect)] if text]


def when(reader: Reader, prospect: Prospect) -> str:
    return describe(prospect.definition.timing, reader.now, prospect.workdays)


def where(reader: Reader, definition: Definition) -> Text:
    place, is_thread = definition.to.place, definition.to.thread is not None
    if place == LOCAL_PERSON:
        return "the terminal chat"
    people = joined(map(reader.you_or, definition.people), ", ")
    if len(definition.people) > 1:
        people = filled("{people} in turn", people=people)
    if isinstance(place, Channel):
        channel = filled("a thread in {channel}", channel=named(place)) if is_thread else named(place)
        return filled("{channel}, for {people}", channel=channel, people=people) if people else channel
    who = people if len(definition.people) > 1 else reader.you_or(place)
    return filled(
        "this thread of the direct message to {who}" if is_thread else "a direct message to {who}", who=who
    )


def status(schedule: ScheduleSummary) -> Text:
    if schedule.reason is None:
        return schedule.status.value
    because = joined([reasons.worded(schedule.reason), reasons.remedy(schedule.reason, schedule.id)], " ")
    return filled("{status}: {because}", status=schedule.status.value, because=because)


def assumptions(assumed: tuple[str, ...]) -> str:
    return f"Assumed: {'; '.join(assumed)}." if assumed else ""


def _when_with_cron(reader: Reader, prospect: Prospect) -> Text:
    summary, cron = when(reader, prospect), cron_line(prospect.definition.timing)
    if cron is None or cron in summary:
        return summary
    return filled("{summary}\ncron {line}", summary=summary, line=Code(cron))


def _next(reader: Reader, prospect: Prospect) -> Text:
    timing = prospect.definition.timing
    lines: list[Text] = [reader.time_in(timing.zone, at) for at in prospect.starts]
    if lines and reader.is_overheard:
        lines[0] = reader.time_for_all(timing.zone, prospect.starts[0])
    repeats_when = not timing.recurring and lines == [
        say_time(at, timing.zone, reader.now) for at in prospect.starts
    ]
    return "" if repeats_when else joined(lines, "\n")


def _policies(definition: Definition) -> list[str]:
    task, said = definition.task, []
    if definition.missed in _MISSED:
        said.append(_MISSED[definition.missed])
    if definition.overlap == "queue":
        said.append("one run queues behind an active one")
    if isinstance(task, Reminder) and task.nag:
        said.append(f"repeats every {say_length(task.nag)} until done, ten times at most")
    if isinstance(task, Reminder) and task.until_done:
        said.append("ends once you mark it done")
    if isinstance(task, Question) and task.collect:
        said.append(f"collects replies for {say_length(task.collect)}")
    return said
