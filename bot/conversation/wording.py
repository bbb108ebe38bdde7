"""How schedules and times are put into words, for every card and list."""

import re
from datetime import datetime
from zoneinfo import ZoneInfo

from bot.boundary.message import Button
from bot.conversation import work
from bot.conversation.legacy import TERMINAL, Definition, Message, mention
from bot.conversation.turn import Turn
from bot.views.reasons import remedy, worded
from scheduler.schedules import occurrences
from scheduler.store.tables import Schedule
from scheduler.tasks.steps import syntax
from scheduler.timing import cron_line, say_time
from scheduler.timing.words import say_length

_BROADCAST = re.compile(r"<!(\w+)(?:\^[^>|]*)?(?:\|@?([^>]*))?>")
_MISSED = {"skip": "a missed start is skipped", "retry": "a missed start is retried with backoff"}


def button(label: str, command: str, **args: object) -> Button:
    return Button(label=label, command=command, args=args)


def moment(turn: Turn, at: datetime, zone: str, shared: bool = False) -> str:
    """A time in the schedule's zone, and in the reader's where that differs."""
    theirs, mine = (say_time(at, name, turn.tx.now) for name in (zone, turn.context.zone))
    if shared:
        # Slack fills this in for each reader.
        return f"{theirs} (<!date^{at.timestamp():.0f}^{{time}}|{mine.rpartition(' at ')[2]}> your time)"
    if theirs == mine:
        return theirs
    same_day = len({at.astimezone(ZoneInfo(name)).date() for name in (zone, turn.context.zone)}) == 1
    return f"{theirs} ({mine.rpartition(' at ')[2] if same_day else mine} your time)"


def assumptions(assumed: tuple[str, ...]) -> str:
    return f"Assumed: {'; '.join(assumed)}." if assumed else ""


def quiet(text: str, definition: Definition) -> str:
    """Text from a task, with @here and the like spelled out, so that showing it alerts nobody."""
    return _BROADCAST.sub(lambda m: f"@{m[2] or m[1]}" if m[0] in definition.mentions else m[0], text)


def body(definition: Definition) -> Message:
    """The task. A command is shown as code, so that no character of it is taken for formatting."""
    if definition.kind in ("shell", "steps"):
        return Message(
            text=syntax.sketch(definition.task) if definition.kind == "steps" else definition.task,
            format="code",
        )
    return Message(text=quiet(definition.shown_task, definition))


def live(definition: Definition, *people: str) -> tuple[str, ...]:
    named = (
        mention(place)
        for place in (definition.to, *definition.people, *people, definition.work.assignee)
        if place
    )
    return (*(token for token in definition.mentions if not token.startswith("<!")), *named)


def where(turn: Turn, definition: Definition) -> str:
    turns = len(definition.people) > 1
    people = ", ".join("you" if id == turn.me else mention(id) for id in definition.people)
    if definition.to == TERMINAL:
        return "the terminal chat"
    if definition.to[0] in "CDG":
        place = f"a thread in {mention(definition.to)}" if definition.thread else mention(definition.to)
        return f"{place}, for {people}{' in turn' * turns}" if people else place
    who = f"{people} in turn" if turns else "you" if definition.to == turn.me else mention(definition.to)
    return f"{'this thread of the' if definition.thread else 'a'} direct message to {who}"


def facts(turn: Turn, definition: Definition, starts: list[datetime]) -> list[tuple[str, str]]:
    timing = definition.timing
    cron = cron_line(timing)
    summary = turn.describe(definition)
    in_channel = bool(turn.incoming.ts) and not turn.incoming.direct
    ahead = [moment(turn, at, timing.zone, in_channel and at == starts[0]) for at in starts]
    pings = [
        quiet(token, definition)
        for token in definition.mentions
        if token[1] in "@!" and not definition.is_work
    ]
    policies = [
        _MISSED.get(definition.missed),
        definition.overlap == "queue" and "one run queues behind an active one",
        definition.nag and f"repeats every {say_length(definition.nag)} until done, ten times at most",
        definition.until_done and "ends once you mark it done",
        definition.collect and f"collects replies for {say_length(definition.collect)}",
    ]
    rows = [
        ("Name", definition.name),
        ("When", summary if cron is None or cron in summary else f"{summary}\ncron `{cron}`"),
        ("Zone", timing.zone),
        (
            "Next",
            "\n".join(ahead)
            if timing.recurring or ahead != [say_time(at, timing.zone, turn.tx.now) for at in starts]
            else "",
        ),
        ("Where", where(turn, definition)),
        ("Notifies", ", ".join(pings)),
        ("About", definition.link),
        ("Also", "; ".join(str(policy) for policy in policies if policy)),
    ]
    return [(label, text) for label, text in rows if text] + work.facts(turn, definition)


def duration(seconds: float) -> str:
    if seconds < 60:
        return f"{seconds:.1f} s" if seconds < 10 else f"{seconds:.0f} s"
    return f"{seconds / 60:.0f} min" if seconds < 5400 else f"{seconds / 3600:.1f} h"


def status(schedule: Schedule) -> str:
    return (
        f"{schedule.status}: {worded(schedule.reason)} {remedy(schedule.reason, schedule.id)}".strip()
        if schedule.reason
        else schedule.status
    )


def item(turn: Turn, schedule: Schedule) -> Message:
    """A schedule as one entry of a list."""
    if not schedule.is_readable:
        return Message(text=turn.title(schedule), note=f"{schedule.id} · unreadable")
    definition = turn.flat(schedule)
    timing = definition.timing
    ahead = occurrences.upcoming(turn.tx, schedule, 1)
    notes = [
        schedule.id,
        (timing.recurring or not ahead) and turn.describe(definition),
        ahead and f"{'next ' * timing.recurring}{moment(turn, ahead[0], timing.zone)}",
        timing.zone != turn.context.zone and timing.zone,
        definition.to != turn.me and where(turn, definition),
        status(schedule) != "active" and status(schedule),
        work.problem(turn, schedule.definition),
    ]
    return Message(
        text=quiet(definition.title, definition),
        note=" · ".join(str(note) for note in notes if note),
        buttons=(button("Manage", "show", which=schedule.id),),
        live=live(definition),
    )
