"""A schedule's secret address on cards, in lists and in replies."""

from datetime import datetime

from bot.results.summaries import HookSummary, Prospect
from bot.views.reader import Reader
from scheduler.model.definition import AgentTask, Definition, ShellCommand, Steps, Watch
from scheduler.model.hooks.triggers import OnCall, OnSilence
from scheduler.timing import describe
from scheduler.timing.words import say_length

_DAY, _HOUR = 86400, 3600


def when(prospect: Prospect, now: datetime) -> str:
    timing, trigger = prospect.definition.timing, prospect.definition.trigger
    times = describe(timing, now, prospect.workdays)
    match trigger:
        case None:
            return times
        case OnCall():
            calls = f"when {trigger.caller} calls" if trigger.caller else "when its address is called"
            return calls if timing.is_on_demand else f"{times}, and {calls}"
        case OnSilence(seconds=seconds):
            if seconds:
                return f"after {_length(seconds)} without a check-in"
            days, at, hour = times.rpartition(" at ")
            return f"due to check in {days} by {hour}" if at else f"due to check in {times}"


def what_a_call_does(definition: Definition) -> str:
    if isinstance(definition.trigger, OnSilence):
        return "tells once, and again when it is back"
    if definition.trigger is None:
        return ""
    match definition.task:
        case ShellCommand():
            return "the payload is in $WHENBOT_PAYLOAD"
        case Steps():
            return "the payload is {{ payload }}, and in commands $WHENBOT_PAYLOAD"
        case AgentTask(options=options):
            asks = ", and then asks before each command" if options.commands else ""
            return f"the agent reads the payload{asks}"
        case Watch():
            return ""
    return "the payload is posted with it"


def last_call(reader: Reader, hook: HookSummary | None) -> str:
    if hook is None:
        return ""
    if not hook.has_address:
        return "it has no address yet"
    last = reader.time(hook.called_at) if hook.called_at else "none yet"
    return f"{last} · overdue" if hook.is_silent else last


def in_a_list(reader: Reader, hook: HookSummary | None) -> str:
    if hook is None or not hook.has_address:
        return last_call(reader, hook)
    return f"last call: {last_call(reader, hook)}"


def _length(seconds: int) -> str:
    """Grace makes odd lengths, and nobody says "396 minutes"."""
    odd = seconds % _HOUR
    if odd and seconds > 2 * _HOUR:
        return f"{say_length(seconds - odd)} and {say_length(odd)}"
    return say_length(seconds, _DAY if seconds > _DAY else _HOUR)
