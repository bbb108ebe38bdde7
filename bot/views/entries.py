"""A schedule as one entry of a list: its title, and small print that says when and where it runs."""

from bot.boundary import commands
from bot.boundary.message import Button, Message
from bot.results.summaries import OverrideSummary, ScheduleSummary
from bot.views import reasons
from bot.views.hooks import schedules as hooks
from bot.views.reader import Reader
from bot.views.schedule_times import is_on_own_clocks, one_start, when_on_whose_clock, with_turn
from bot.views.schedules import run_now, status, where
from scheduler.model.statuses import ScheduleStatus
from scheduler.model.text import Text, filled, joined, without_group_mentions
from scheduler.timing import UNKNOWN_ZONE
from scheduler.timing.words import say_zone

_IN_A_LIST = 3


def item(reader: Reader, schedule: ScheduleSummary) -> Message:
    """As one entry of a list."""
    prospect = schedule.prospect
    if prospect is None:
        return Message(text=schedule.title, note=f"unreadable · {schedule.id}")
    definition, timing = prospect.definition, prospect.definition.timing
    notes: list[Text] = []
    if timing.recurring or definition.trigger or not (prospect.starts or schedule.snoozed_until(reader.me)):
        notes.append(when_on_whose_clock(reader, prospect))
    if prospect.starts:
        soonest = with_turn(
            reader, prospect, prospect.starts[0], one_start(reader, definition, prospect.starts[0])
        )
        notes.append(filled("next: {soonest}", soonest=soonest) if timing.recurring else soonest)
    notes.append(hooks.in_a_list(reader, schedule.hook))
    notes.append(overrides(reader, schedule, _IN_A_LIST, " · "))
    if timing.zone not in (reader.zone, UNKNOWN_ZONE) and not (
        timing.is_on_demand or is_on_own_clocks(definition)
    ):
        notes.append(say_zone(timing.zone) if reader.knows_zone or not prospect.starts else "")
    if definition.team or {definition.to.place, *definition.people} != {reader.me}:
        notes.append(where(reader, definition))
    if schedule.status is not ScheduleStatus.ACTIVE or schedule.reason:
        notes.append(status(reader, schedule))
    notes += [reasons.worded(prospect.obstacle), schedule.id]
    return Message(
        text=without_group_mentions(schedule.title),
        note=joined(notes, " · "),
        buttons=(*ways_back(reader, schedule), *_buttons_in_a_list(schedule)),
    )


def ways_back(reader: Reader, schedule: ScheduleSummary) -> tuple[Button, ...]:
    """Empty unless it is their own, and over."""
    if schedule.owner != reader.me:
        return ()
    if schedule.status is ScheduleStatus.DELETED:
        return (Button("Restore", commands.Restore(which=schedule.id)),)
    if schedule.status is ScheduleStatus.EXPIRED and not schedule.snoozed_until(reader.me):
        return (Button("Set it again", commands.Edit(which=schedule.id), asks="When should it come again?"),)
    return ()


def _buttons_in_a_list(schedule: ScheduleSummary) -> tuple[Button, ...]:
    manage = Button("Manage", commands.Show(which=schedule.id))
    if schedule.is_on_demand and schedule.status is ScheduleStatus.ACTIVE:
        return (manage, run_now(schedule.id))
    return (manage,)


def about(reader: Reader, schedule: ScheduleSummary, sentence: Text) -> Message:
    """A sentence under the schedule's title, with its entry's small print."""
    entry = item(reader, schedule)
    return Message(title=entry.text, text=sentence, note=entry.note)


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
