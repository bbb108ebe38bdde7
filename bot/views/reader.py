"""Whom a message is worded for."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from bot.boundary.connector import Abilities
from bot.exchange.names import name_of
from scheduler.model.periods import Period, day_of
from scheduler.model.principals import LOCAL_PERSON, Channel, Owner, Person, Place, Principal
from scheduler.model.text import LocalTime, Mention, Text, filled, joined
from scheduler.timing import say_time
from scheduler.timing.words import say_clock, say_date


@dataclass(frozen=True, kw_only=True)
class Reader:
    me: Owner
    zone: str
    now: datetime
    service: str  # its title
    abilities: Abilities
    is_direct: bool = True
    is_overheard: bool = False  # they wrote in a channel, where others read a public answer too
    pressed_button: bool = False
    addressed: bool = True

    def time(self, at: datetime) -> str:
        """On their own clock."""
        return say_time(at, self.zone, self.now)

    def time_in(self, zone: str, at: datetime) -> str:
        """In a schedule's zone, and in their own where that differs."""
        theirs, mine = say_time(at, zone, self.now), self.time(at)
        if theirs == mine:
            return theirs
        is_same_day = at.astimezone(ZoneInfo(zone)).date() == self.local(at).date()
        return f"{theirs} ({self.clock(at) if is_same_day else mine} your time)"

    def time_for_all(self, zone: str, at: datetime) -> Text:
        """In a schedule's zone, and on the clock of whoever looks at it."""
        return filled(
            "{theirs} ({own} your time)",
            theirs=say_time(at, zone, self.now),
            own=LocalTime(at, self.clock(at)),
        )

    def periods(self, periods: Iterable[Period]) -> str:
        """Whole days are named without their hours."""
        return " and ".join(map(self._period, periods))

    def _period(self, period: Period) -> str:
        last_day = day_of(period.end - timedelta(seconds=1), self.zone)
        if last_day.end != period.end:
            return f"from {self.time(period.first)} until {self.time(period.end)}"
        first_day = day_of(period.first, self.zone)
        if period.first > max(first_day.first, self.now):
            return f"from {self.time(period.first)} through {self.day(last_day.first)}"
        if first_day == last_day:
            return self.day(period.first)
        return f"{self.day(period.first)} to {self.day(last_day.first)}"

    def day(self, at: datetime) -> str:
        zone = ZoneInfo(self.zone)
        return say_date(at.astimezone(zone).date(), self.now.astimezone(zone).date())

    def you_or(self, other: Principal | Place) -> Text:
        return "you" if other == self.me else named(other)

    def local(self, at: datetime) -> datetime:
        return at.astimezone(ZoneInfo(self.zone))

    def clock(self, at: datetime) -> str:
        """The time of day on their own clock, to the minute."""
        return say_clock(self.local(at).time().replace(second=0))


def named(who: Principal | Place) -> Text:
    if isinstance(who, Person | Channel) and who != LOCAL_PERSON:
        return joined([Mention(who)])
    return name_of(who)
