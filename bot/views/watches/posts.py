"""What a monitor posts."""

from bot.boundary import commands
from bot.boundary.fields import Fields
from bot.boundary.message import Button
from bot.views.watches import words
from scheduler.model.notices import MAX_LABEL, WorkOutput
from scheduler.model.text import clip
from scheduler.model.watches.conditions import Moves, NewItems, OnThePage, Stock, Threshold, Words
from scheduler.model.watches.news import Down, News, Seen, Up, WorksAgain
from scheduler.model.watches.sightings import Item, Sighting

_MOST_ITEMS = 50
_UNITS = (("day", 86400), ("hour", 3600), ("minute", 60), ("second", 1))


def worded(news: News) -> str:
    match news:
        case Down():
            return f"🔴 {news.address} is down. {news.cause}"
        case Up(seconds_down=int(seconds)):
            return f"🟢 {news.address} is back up, after {_length(seconds)}."
        case Up():
            return f"{news.address} is up."
        case WorksAgain():
            return f"🟢 It works again, after failing for {_length(news.seconds_failing)}."
        case Seen(condition=NewItems(), sighting=Sighting(is_news=True, items=items)):
            count = "A new item" if len(items) == 1 else f"{len(items):,} new items"
            lines = [f"{count} on {news.address}", *(f"• {item(one)}" for one in items[:_MOST_ITEMS])]
            if len(items) > _MOST_ITEMS:
                lines.append(f"… and {len(items) - _MOST_ITEMS:,} more, not shown")
            return "\n".join(lines)
        case Seen():
            return f"{state(news.condition, news.sighting)}\n{news.address}"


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


def ignoring_buttons(notice: WorkOutput) -> tuple[Button, ...]:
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
