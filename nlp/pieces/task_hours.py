"""What a task says about a bare hour: nobody is woken at 6 in the evening, or has dinner at 7 in the morning."""

import re
from typing import NamedTuple

from nlp.pieces.fields import Fields
from nlp.pieces.values import Half


class _Habit(NamedTuple):
    task: re.Pattern[str]  # how the task begins
    half: Half
    hours: range  # the bare hours that it settles


def _habit(beginning: str, half: Half, first: int, last: int) -> _Habit:
    return _Habit(re.compile(rf"(?:{beginning})\b", re.I), half, range(first, last + 1))


# The task has to be the meal itself, as a dinner may be booked or shopped for at any hour.
_MEAL = (
    r"(?:(?:have|eat|make|cook|start|serve|grab|join|(?:go|leave|meet \w+) (?:to|for)) )?"
    r"(?:(?:a|the|my|our|team|family|birthday|client) ){0,2}"
)
_IS_THE_MEAL = r"(?=$| (?:with|at|in|for|meeting|party)\b)"
_DO_MY = r"(?:(?:take|do|start|go for|go on|give \w+) )?(?:(?:my|the|a|an|our|his|her) )?"
# The first that fits counts.
_HABITS = (
    _habit(r"(?:wake|get)\b.*\bnap", "pm", 1, 7),
    _habit(r"wake|wakeup|get up|get out of bed|get the (?:kids|children) up", "am", 1, 11),
    _habit(rf"{_MEAL}breakfast{_IS_THE_MEAL}|{_DO_MY}morning", "am", 5, 11),
    _habit(rf"{_MEAL}(?:dinner|supper){_IS_THE_MEAL}|{_DO_MY}(?:evening|night|nightly|bedtime)", "pm", 4, 11),
    _habit(
        r"(?:go|get|head|put (?:the )?\w+) to (?:bed|sleep)|get ready for bed|(?:bed|sleep)$", "pm", 6, 11
    ),
)
_EARLY_START = _habit(r".*\b(?:earlies|early (?:shift|start|train|flight)s?)", "am", 3, 6)


def with_half_from_task(fields: Fields, task: str) -> Fields:
    """The fields, with their one bare hour leaning to the half of the day in which the task is done."""
    return _leaning(fields, task, _HABITS)


def with_half_from_talk(fields: Fields, request: str) -> Fields:
    """As in "I'm on an early shift tomorrow, remind me at 5 to pack"."""
    return _leaning(fields, request, (_EARLY_START,))


def _leaning(fields: Fields, words: str, habits: tuple[_Habit, ...]) -> Fields:
    clocks = fields.get("clocks", ())
    if len(clocks) != 1 or not clocks[0].bare:
        return fields
    for habit in habits:
        if clocks[0].hour in habit.hours and habit.task.match(words):
            leaning = clocks[0]._replace(leaning=habit.half)
            return fields | {"clocks": (leaning,)}
    return fields
