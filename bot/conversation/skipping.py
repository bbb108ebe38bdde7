"""Skipping starts: one schedule's at once, or all that come to a person by a card."""

import re
from datetime import datetime

from sqlmodel import select

import nlp
from bot.conversation import drafts, proposals
from bot.conversation.drafts import Skips
from bot.conversation.turn import Reply, Turn
from scheduler.model.errors import Refusal
from scheduler.model.periods import Period
from scheduler.schedules import occurrences
from scheduler.store.tables import Schedule

# Beyond this many starts, a skip is confirmed by its period and not by its last start.
_COUNTED = 1000


def period(turn: Turn, text: str) -> tuple[datetime, datetime]:
    words = re.sub(r"(?i)^(for|during|on|in) ", "", text.removesuffix("'s"))
    found = nlp.read_period(words, turn.context)
    if found is None:
        raise Refusal(f"I can't read “{text}” as a period. Try “next week”, “February” or “2 weeks”.")
    return found


def next_starts(turn: Turn, schedule: Schedule, count: int) -> tuple[Period, Period, str]:
    """The period that holds the next starts, and its words."""
    ahead = occurrences.upcoming(turn.tx, schedule, count)
    if not ahead:
        raise Refusal(f"{schedule.id} has no start ahead to skip.")
    return Period(ahead[0], ahead[-1] + occurrences.TICK), Period(ahead[0], ahead[-1]), _from_to(turn, ahead)


def starts_during(turn: Turn, schedule: Schedule, text: str) -> tuple[Period, Period, str]:
    first, end = period(turn, text)
    hit = occurrences.between(turn.tx, schedule, first, end, _COUNTED)
    if not hit:
        raise Refusal(f"{schedule.id} has no start then.")
    if len(hit) == _COUNTED:
        return Period(first, end), Period(hit[0], end), f"{turn.say_time(hit[0])} until {turn.say_time(end)}"
    return Period(first, end), Period(hit[0], hit[-1]), _from_to(turn, hit)


def offer_for_all(turn: Turn, text: str) -> Reply:
    """The repeats that this person made for themselves. What they run for others goes on."""
    first, end = period(turn, text)
    owned = select(Schedule).filter_by(workspace=turn.ws, owner=turn.who, status="active")
    ids = tuple(
        schedule.id
        for schedule in turn.tx.exec(owned).all()
        if _is_own_repeat(turn, schedule) and occurrences.between(turn.tx, schedule, first, end, 1)
    )
    if not ids:
        raise Refusal("None of your own repeats is due then. To skip anything else, name it.")
    draft = drafts.new(turn, nlp.read("", turn.context))
    return proposals.offer(turn, draft.but(skips=Skips(schedules=ids, first=first, end=end)))


def _is_own_repeat(turn: Turn, schedule: Schedule) -> bool:
    if not schedule.is_readable:
        return False
    definition = turn.flat(schedule)
    return definition.timing.recurring and (definition.people or (definition.to,)) == (turn.me,)


def _from_to(turn: Turn, starts: list[datetime]) -> str:
    if len(starts) == 1:
        return turn.say_time(starts[0])
    return f"{turn.say_time(starts[0])} to {turn.say_time(starts[-1])}"
