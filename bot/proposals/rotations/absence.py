"""What somebody's absence does to the rotations that they have a part in."""

from collections.abc import Sequence

from bot.asking import rotations
from bot.asking.context import RequestContext
from bot.proposals.rotations import telling
from bot.results.drafts import LostTurn
from scheduler.model.periods import Period
from scheduler.model.principals import Person
from scheduler.model.rotations.covers import Cover
from scheduler.schedules import lifecycle
from scheduler.schedules.rotations import Forecast, involved
from scheduler.store.tables import Schedule


def lost_turns(context: RequestContext, periods: Sequence[Period]) -> tuple[LostTurn, ...]:
    """The first of each rotation."""
    me, lost = context.chat.sender, []
    for schedule in _with_them(context):
        before = Forecast(context.rows, schedule)
        passes = (Cover(period.first, period.end, me, None) for period in periods)
        after = before.as_if(before.queue, (*before.covers, *passes))
        pairs = zip(before.until(periods[-1].end), after.turns(), strict=False)
        changed = [new for old, new in pairs if old.person == me != new.person]
        if changed:
            title = lifecycle.title(schedule)
            lost.append(LostTurn(title=title, at=changed[0].at, to=changed[0].person))
    return tuple(lost)


def whom_to_tell(context: RequestContext) -> dict[str, set[Person]]:
    """By rotation, who can be told. Call it before the write."""
    return {schedule.id: telling.reachable(context, schedule, ()) for schedule in _with_them(context)}


def _with_them(context: RequestContext) -> list[Schedule]:
    return [schedule for schedule in rotations.theirs(context) if context.me in involved(schedule)]
