"""The cards that move starts, or change several things at once."""

from datetime import datetime

from bot.boundary import commands
from bot.boundary.message import Button, Message
from bot.results.drafts import Bundle, Entry, Moving, Standing
from bot.results.proposals import Card
from bot.views import reasons, undoing
from bot.views.reader import Reader
from scheduler.model.statuses import ScheduleStatus
from scheduler.model.text import Text, joined, without_group_mentions
from scheduler.timing import say_time

# Slack takes 50 blocks in a message, and an entry needs two.
_LISTED, _TIMES = 20, 10
_EVERYTHING_PAUSED = "Everything is paused, and running work is stopped. Say “resume everything” to go on."


def moving(reader: Reader, card: Card, draft: Moving) -> Message:
    count = len(draft.shifts)
    question = "Move just this one?" if count == 1 else f"Move just these {count}?"
    notes = ["The other times stay as they are."]
    if draft.joins_another:
        notes.append("It is already due at the new time, and will come only once then.")
    buttons = [Button("Approve", commands.Approve(proposal=card.id), style="primary")]
    if draft.fits_series:
        buttons.append(Button("Every time", commands.Rescope(proposal=card.id, whole_series=True)))
    buttons += [
        Button("Another time", commands.Amend(proposal=card.id), asks="When instead?"),
        Button("Reject", commands.Reject(proposal=card.id), style="danger"),
    ]
    return Message(
        title=_title(card),
        text=question,
        facts=_shifts(reader, draft),
        note=f"{' '.join(notes)} · {draft.schedule_id}",
        buttons=tuple(buttons),
    )


def moved(reader: Reader, card: Card, draft: Moving) -> Message:
    if len(draft.shifts) == 1:
        text = f"Approved. Moved to {reader.time_in(draft.zone, draft.shifts[0].to)}."
    else:
        text = f"Approved. Moved {len(draft.shifts)} starts."
    return Message(title=_title(card), text=text, facts=_shifts(reader, draft), note=draft.schedule_id)


def bundle(reader: Reader, card: Card, draft: Bundle) -> Message:
    if _only_deletes(draft):
        yes = Button("Delete", commands.Approve(proposal=card.id), style="danger")
        no = Button("Keep it" if len(draft.entries) == 1 else "Keep them", commands.Reject(proposal=card.id))
    else:
        yes = Button("Approve", commands.Approve(proposal=card.id), style="primary")
        no = Button("Reject", commands.Reject(proposal=card.id), style="danger")
    question, note = _question(reader, draft)
    return Message(
        title=question, items=_items(reader, draft), note=joined([_more(draft), note], " "), buttons=(yes, no)
    )


def carried_out(reader: Reader, draft: Bundle) -> Message:
    return Message(
        title=f"Approved. {_outcome(reader, draft)}", items=_items(reader, draft), note=_more(draft)
    )


def _question(reader: Reader, draft: Bundle) -> tuple[str, str]:
    """With the note that goes under the entries."""
    match draft.occasion:
        case commands.GoAway(periods=periods) if draft.entries:
            return (
                f"Skip these while you're away, {reader.periods(periods)}?",
                "One-time reminders, and what goes to other people too, go on.",
            )
        case commands.GoAway(periods=periods):
            return f"Note that you're away {reader.periods(periods)}?", "None of your repeats is due then."
        case commands.ClearPeriods(periods=periods):
            return f"Clear {reader.periods(periods)}?", "What you run for other people goes on."
        case commands.ChangeZone(zone=zone):
            return f"Move these to {zone} time?", "Each keeps its time of day. What goes to others stays."
        case commands.Pause():
            return (
                "Pause everything in this workspace?",
                "That stops everybody's schedules, and the work that is running, until an admin resumes them.",
            )
        case commands.Resume():
            return "Resume everything in this workspace?", ""
    if _only_deletes(draft):
        return "Delete this?" if len(draft.entries) == 1 else f"Delete these {len(draft.entries)}?", ""
    return "Make this change?" if len(draft.entries) == 1 else "Make these changes?", ""


def _outcome(reader: Reader, draft: Bundle) -> str:
    match draft.occasion:
        case commands.GoAway(periods=periods):
            skipping = f" Skipping {len(draft.entries)} of yours." if draft.entries else ""
            return f"You're away {reader.periods(periods)}.{skipping}"
        case commands.ClearPeriods(periods=periods):
            return f"Cleared {reader.periods(periods)}."
        case commands.ChangeZone(zone=zone):
            return f"Moved to {zone} time."
        case commands.Pause():
            return _EVERYTHING_PAUSED
        case commands.Resume():
            return "Everything is running again."
    return "Deleted." if _only_deletes(draft) else "Done."


def _only_deletes(draft: Bundle) -> bool:
    return bool(draft.entries) and all(isinstance(one.command, commands.Remove) for one in draft.entries)


def _more(draft: Bundle) -> str:
    return f"And {len(draft.entries) - _LISTED:,} more." if len(draft.entries) > _LISTED else ""


def _items(reader: Reader, draft: Bundle) -> tuple[Message, ...]:
    return tuple(
        Message(
            title=without_group_mentions(entry.title),
            text=_change(reader, entry),
            note=entry.schedule_id or "",
        )
        for entry in draft.entries[:_LISTED]
    )


def _change(reader: Reader, entry: Entry) -> str:
    if entry.before and entry.after:
        after = _standing(reader, entry, entry.after)
        return f"Before: {_standing(reader, entry, entry.before)}\nAfter: {_effect(reader, entry)}{after}"
    match entry.command:
        case commands.RunNow():
            return "Run it once now."
        case commands.Done():
            return "Mark it done."
        case commands.Snooze(text=until):
            return f"Snooze it: {until}."
        case commands.Stop():
            return "Stop getting it."
        case commands.Undo():
            return f"Undo {undoing.deeds(entry.undoes)}."
    return "End your time away, so that your repeats come again."


def _effect(reader: Reader, entry: Entry) -> str:
    if entry.skipped:
        return f"skips {' and '.join(map(reasons.skipped_starts, entry.skipped))}; "
    if isinstance(entry.command, commands.Unskip):
        return f"back on {reader.periods(entry.command.periods)}; "
    return ""


def _standing(reader: Reader, entry: Entry, standing: Standing) -> str:
    if standing.next is None:
        return "nothing more is due" if standing.status is ScheduleStatus.ACTIVE else standing.status.value
    if isinstance(entry.command, commands.ChangeZone):
        return f"next {say_time(standing.next, standing.zone, reader.now)}, {standing.zone}"
    soonest = f"next {reader.time_in(standing.zone, standing.next)}"
    return f"paused; {soonest}" if standing.status is ScheduleStatus.PAUSED else soonest


def _title(card: Card) -> Text:
    return without_group_mentions(card.schedules[0].title) if card.schedules else ""


def _shifts(reader: Reader, draft: Moving) -> tuple[tuple[str, Text], ...]:
    def listed(times: list[datetime]) -> str:
        lines = [reader.time_in(draft.zone, at) for at in times[:_TIMES]]
        if len(times) > _TIMES:
            lines.append(f"and {len(times) - _TIMES} more")
        return "\n".join(lines)

    return (
        ("Before", listed([shift.start for shift in draft.shifts])),
        ("After", listed([shift.to for shift in draft.shifts])),
    )
