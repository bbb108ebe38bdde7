"""When a schedule starts. Pure: every call is given the time and stores nothing."""

from .crontab import cron_line
from .errors import TimingError
from .rules import Calendar, Cron, Days, Interval, Once, OnDemand, Slot
from .timing import Timing
from .words import describe, say_time
from .workdays import DayOffMove, Workdays

__all__ = [
    "Calendar",
    "Cron",
    "DayOffMove",
    "Days",
    "Interval",
    "OnDemand",
    "Once",
    "Slot",
    "Timing",
    "TimingError",
    "Workdays",
    "cron_line",
    "describe",
    "say_time",
]
