"""What a watch posts."""

from collections.abc import Sequence

from bot.boundary import commands
from bot.boundary.fields import Fields
from bot.boundary.message import Button
from bot.views.watches import words
from scheduler.model.notices import MAX_LABEL, WatchNews, WorksAgain
from scheduler.model.text import clip
from scheduler.model.watches.conditions import Moves, NewItems, OnThePage, Stock, Threshold, Words
from scheduler.model.watches.news import (
    AgentFailed,
    Changed,
    CheckFailed,
    CheckWorksAgain,
    Down,
    ItemsFound,
    Late,
    News,
    PageStatus,
    ReadAtLast,
    Seen,
    Unchanged,
    Up,
)
from scheduler.model.watches.sightings import Item, Sighting

_STATUSES = {
    "saved": "I've saved {page} as it is now.",
    "readable again": "{page} can be read again, and is as it was.",
    "partly scripted": "Scripts fill in a part of {page}. I don't run them, so I watch only the rest.",
}
_FAILURES = {
    "unreadable": "⚠️ The check of {page} failed: {cause} I'll keep checking, and say when it can be read.",
    "not found": "⚠️ The check of {page} failed: {cause} I'll keep looking, and say when I find it.",
    "again": "⚠️ The check of {page} failed again: {cause}",
}
_UNITS = (("day", 86400), ("hour", 3600), ("minute", 60), ("second", 1))


def worded(news: Sequence[News]) -> str:
    return "\n\n".join(map(_paragraph, news))


def works_again(notice: WorksAgain) -> str:
    return f"🟢 It works again, after failing for {_length(notice.seconds_failing)}."


def _paragraph(news: News) -> str:
    match news:
        case str():
            return news
        case Late():
            return f"I could not post this earlier:\n{_paragraph(news.finding)}"
        case AgentFailed():
            return f"The agent could not look at this change, so it is shown as it is: {news.cause}"
        case CheckWorksAgain():
            return f"The check works again. {_of_a_condition(news.outcome)}"
        case Seen() | Down() | Up() | ItemsFound():
            return _of_a_condition(news)
        case _:
            return _of_a_page(news)


def _of_a_page(news: Changed | Unchanged | PageStatus | ReadAtLast | CheckFailed) -> str:
    match news:
        case Changed(was_failing=True):
            return f"{news.address} can be read again, and has changed:\n{_fenced(news.lines)}"
        case Changed():
            return f"{news.address} changed:\n{_fenced(news.lines)}"
        case Unchanged():
            return "No change."
        case PageStatus():
            return _STATUSES[news.status].format(page=news.address)
        case ReadAtLast():
            return f"{news.address} can be read now:\n{_fenced(news.excerpt)}"
        case CheckFailed():
            return _FAILURES[news.how].format(page=news.address, cause=news.cause)


def _of_a_condition(news: Seen | Down | Up | ItemsFound) -> str:
    match news:
        case Down():
            return f"🔴 {news.address} is down. {news.cause}"
        case Up(seconds_down=int(seconds)):
            return f"🟢 {news.address} is back up, after {_length(seconds)}."
        case Up():
            return f"{news.address} is up."
        case ItemsFound():
            lines = [f"• {item(one)}" for one in news.items]
            if news.count:
                count = "A new item" if news.count == 1 else f"{news.count:,} new items"
                lines.insert(0, f"{count} on {news.address}")
            if news.left_out:
                lines.append(f"… and {news.left_out:,} more, not shown")
            return "\n".join(lines)
        case Seen():
            return f"{state(news.condition, news.sighting)}\n{news.address}"


def _fenced(text: str) -> str:
    return "```\n" + text.replace("```", "'''") + "\n```"


def state(condition: OnThePage, seen: Sighting) -> str:
    match condition:
        case Threshold() | Moves():
            return _of_a_value(condition, seen)
        case Words() if seen.line:
            return f"The page says “{condition.text}”:\n{seen.line}"
        case Words():
            return f"The page {'no longer says' if seen.is_news else 'does not say'} “{condition.text}”."
        case Stock():
            is_in_stock = seen.holds == (condition.kind == "in stock")
            return f"It is {'in stock' if is_in_stock else 'not in stock'}:\n{seen.line}"
        case NewItems():
            return (
                f"The feed's first item is {item(seen.items[0])}" if seen.items else "There is no new item."
            )


def item(one: Item) -> str:
    return f"{one.title} {one.link}".strip()


def ignoring_buttons(notice: WatchNews) -> tuple[Button, ...]:
    if notice.ignorable is None or not notice.is_last_part:
        return ()
    return tuple(
        Button(
            clip(f"Ignore {words.part(part)}", MAX_LABEL),
            commands.Edit(which=notice.ignorable.schedule_id, fields=Fields(ignore=(part,))),
        )
        for part in notice.ignorable.parts
    )


def _of_a_value(condition: Threshold | Moves, seen: Sighting) -> str:
    assert seen.value
    sentence = f"{words.value_of(condition).capitalize()} is {seen.value.shown}"
    if seen.is_news and isinstance(condition, Threshold):
        sentence += f", which {words.limit_of(condition)}"
    sentence += f". It was {seen.was}." if seen.is_news and seen.was else "."
    return sentence if seen.value.context == seen.value.shown else f"{sentence}\n{seen.value.context}"


def _length(seconds: int) -> str:
    """In its two largest units, with no seconds beside minutes."""
    said: list[str] = []
    for unit, size in _UNITS:
        count, seconds = divmod(seconds, size)
        if count and (size > 1 or not said):
            said.append(f"{count} {unit}{'s' if count > 1 else ''}")
    return " ".join(said[:2]) or "a moment"
