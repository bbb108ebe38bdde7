"""Starts by day, and what a search found."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from itertools import groupby

from bot.boundary import commands
from bot.boundary.message import Button, Message
from bot.boundary.reply import Reply
from bot.results.agenda import Agenda, AgendaEntry, Found, Stretch
from bot.views import entries, schedules
from bot.views.reader import Reader, named
from bot.views.rotations import words as turn_words
from bot.views.watches import posts as watch_posts
from scheduler.model.principals import Person
from scheduler.model.reasons import Why, is_because
from scheduler.model.secrets.web_addresses import mask_addresses
from scheduler.model.statuses import RunStatus
from scheduler.model.text import Text, clip_spans, filled, joined, without_group_mentions
from scheduler.timing.words import DAY_NAMES, say_length, say_month_and_day

_MOST_STRETCHES = 6
_MOST_PERIODS_NAMED = 3
_MOST_PERIODS_IN_A_BUTTON = 20


def agenda(reader: Reader, result: Agenda) -> Reply:
    notes = [schedules.EVERYTHING_PAUSED] if result.workspace_paused else []
    buttons = []
    if result.page > 0:
        buttons.append(Button("Previous", commands.ShowAgenda(periods=result.periods, page=result.page - 1)))
    if result.has_more and len(result.periods) > _MOST_PERIODS_IN_A_BUTTON:
        notes.append("There is more. Ask for fewer days to see it.")
    elif result.has_more:
        buttons.append(Button("Next", commands.ShowAgenda(periods=result.periods, page=result.page + 1)))
    message = Message(
        text=_opening(reader, result),
        items=days(reader, result.entries),
        note=" ".join(notes),
        buttons=tuple(buttons),
    )
    return Reply(message, replaces=True)


def found(reader: Reader, result: Found) -> Reply:
    words = without_group_mentions(clip_spans(result.command.words, 100))
    nothing = filled("Nothing matches “{words}”.", words=words) if words else "Nothing matches."
    if not result.schedules:
        buttons = [Button("List all", commands.ListSchedules())]
        if task := result.command.as_a_task:
            buttons.append(Button("Make it a reminder", commands.Propose(text=task)))
        return Reply(Message(text=nothing, buttons=tuple(buttons)))
    is_one = len(result.schedules) == 1
    if result.command.are_for_a_colleague:
        text: Text = "Of somebody else's reminders, I can show you only those that you send them:"
    elif result.command.are_only_near:
        text = joined([nothing, "This comes nearest:" if is_one else "These come nearest:"], " ")
    elif result.are_over:
        text = "That one is over:" if is_one else "These are over:"
    else:
        text = "I found this one:" if is_one else "I found these:"
    items = tuple(entries.item(reader, schedule) for schedule in result.schedules)
    if news := _latest(reader, result):
        items = (replace(items[0], text=joined([items[0].text, news], "\n")),)
    note = "There are more. Add a word to narrow it down." if result.has_more else ""
    return Reply(Message(text=text, items=items, note=note))


def _latest(reader: Reader, result: Found) -> str:
    """What became of the one that was found."""
    if seen := result.last_seen:
        state = watch_posts.state(seen.condition, replace(seen.sighting, is_news=False))
        return f"{mask_addresses(state)}\nThat was {reader.time(seen.at)}."
    run = result.last_run
    if run and run.ended_at and is_because(run.reason, Why.DONE):
        return f"It was marked done {reader.time(run.ended_at)}."
    if run and run.status is RunStatus.COMPLETED:
        return f"It last came {reader.time(run.due_at)}."
    return ""


def days(reader: Reader, entries: Sequence[AgendaEntry]) -> tuple[Message, ...]:
    """An item for each day that has an entry."""
    return tuple(
        Message(title=heading(reader, day), text=joined((_line(reader, entry) for entry in of_day), "\n"))
        for day, of_day in groupby(entries, key=lambda entry: reader.local(entry.at).date())
    )


def heading(reader: Reader, day: date) -> str:
    today = reader.local(reader.now).date()
    name = reader.near(day, f"{DAY_NAMES[day.weekday()]}, {say_month_and_day(day, today)}")
    return name[0].upper() + name[1:]


def times(reader: Reader, entry: AgendaEntry) -> str:
    """As in "9:00 AM", or "every 5 minutes, 9:00 AM to 5:00 PM"."""
    if len(entry.stretches) > _MOST_STRETCHES:
        return f"{entry.count} times, {reader.clock(entry.at)} to {reader.clock(entry.stretches[-1].last)}"
    return "; ".join(_stretch(reader, stretch) for stretch in entry.stretches)


def task(entry: AgendaEntry) -> Text:
    title = without_group_mentions(entry.schedule.title)
    if entry.is_snooze:
        return filled("{title} (snoozed)", title=title)
    if entry.has_failed:
        return filled("{title} (failed)", title=title)
    return title


def nothing_then(reader: Reader, result: Agenda) -> str:
    can_be_named = 1 <= len(result.periods) <= _MOST_PERIODS_NAMED
    then = reader.periods(result.periods, " or ") if can_be_named else "then"
    return f"Nothing ran {then}." if _is_past(reader, result) else f"Nothing is due {then}."


def _opening(reader: Reader, result: Agenda) -> str:
    if result.entries:
        return "This is what ran." if _is_past(reader, result) else ""
    return "There is nothing more." if result.page else nothing_then(reader, result)


def _is_past(reader: Reader, result: Agenda) -> bool:
    return all(period.end <= reader.now for period in result.periods)


def _line(reader: Reader, entry: AgendaEntry) -> Text:
    return joined(
        [times(reader, entry), task(entry), _whose_turn(reader, entry) or _for_whom(reader, entry)], " · "
    )


def _for_whom(reader: Reader, entry: AgendaEntry) -> Text:
    """For what they have sent to a colleague, and will not get themselves."""
    definition = entry.schedule.prospect.definition if entry.schedule.prospect else None
    if definition is None or definition.team or entry.is_snooze:
        return ""
    place = definition.to.place
    return filled("to {who}", who=named(place)) if isinstance(place, Person) and place != reader.me else ""


def _whose_turn(reader: Reader, entry: AgendaEntry) -> Text:
    if entry.turn is None:
        return ""
    holder = turn_words.holder(reader, entry.turn)
    return holder if entry.count == 1 else filled("in turn, beginning with {holder}", holder=holder)


def _stretch(reader: Reader, stretch: Stretch) -> str:
    if stretch.count == 1:
        return reader.clock(stretch.first)
    pace = say_length(round(stretch.pace.total_seconds())).removeprefix("1 ")
    return f"every {pace}, {reader.clock(stretch.first)} to {reader.clock(stretch.last)}"
