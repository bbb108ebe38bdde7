"""What is known, and what gets assumed, while fields are turned into a timing."""

from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from nlp.pieces.values import DAY
from nlp.reading import Choice, Context, Unclear
from nlp.words.zones import find_zone
from scheduler.timing.wall_clock import instant
from scheduler.timing.words import say_clock, say_date


def time_of(seconds: int) -> time:
    return time(seconds // 3600 % 24, seconds // 60 % 60, seconds % 60)


def seconds_of(at: time | datetime) -> int:
    return at.hour * 3600 + at.minute * 60 + at.second


def say_seconds(seconds: int) -> str:
    return say_clock(time_of(seconds))


class Resolver:
    def __init__(self, context: Context, zone_words: str | None = None) -> None:
        zone = find_zone(zone_words, context.zone) if zone_words else context.zone
        if not zone:
            name = (zone_words or "").title()
            raise Unclear(
                f"I don't know the time zone “{name}”. Which city or UTC offset is that?",
                Choice("My own time zone", "my time"),
            )
        self.context, self.zone, self.tz = context, zone, ZoneInfo(zone)
        self.now = context.now.astimezone(UTC)
        self.local = self.now.astimezone(self.tz)
        # "Tomorrow" is the speaker's tomorrow, whatever zone the hour is in.
        self.today = (
            self.local if zone == context.zone else self.now.astimezone(ZoneInfo(context.zone))
        ).date()
        self.assumed: list[str] = []
        self.choices: list[Choice] = []

    def at(self, day: date, seconds: int) -> datetime:
        """The instant at a time of day, which may run over into the next day."""
        return instant(day + timedelta(seconds // DAY), time_of(seconds), self.tz)

    def say(self, day: date) -> str:
        return say_date(day, self.today)

    def assume(self, note: str, other: str | None = None, reply: str | None = None) -> None:
        """State an assumption, with the other reading if there is one."""
        if note not in self.assumed:
            self.assumed.append(note)
            if other:
                self.choices.append(Choice(f"{other} instead", reply or other))
