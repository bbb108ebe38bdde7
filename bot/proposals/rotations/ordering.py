"""The order that adding, removing or moving people comes to. It begins with whoever is next."""

from bot.asking import rotations
from bot.asking.context import RequestContext
from bot.boundary import commands
from bot.boundary.problems import Cause, Refused
from bot.proposals.rotations.changes import Arrangement
from bot.results.drafts import Rearranging
from scheduler.model.principals import Person
from scheduler.model.text import Mention
from scheduler.schedules.rotations import Forecast

Queue = tuple[Person, ...]


def changed(context: RequestContext, forecast: Forecast, command: commands.ChangeOrder) -> Arrangement:
    queue = reordered(context, forecast.queue, command)
    left = set(forecast.queue) - set(queue)
    only_leaves = len(left) == 1 and queue == tuple(person for person in forecast.queue if person not in left)
    return Arrangement(sort=Rearranging.ORDER, queue=queue, parties=tuple(left) if only_leaves else ())


def with_places_swapped(
    context: RequestContext, forecast: Forecast, command: commands.SwapTurns
) -> Arrangement:
    one, other = rotations.person_in(context, command.person), rotations.person_in(context, command.other)
    if one is None or other is None:
        raise Refused(Cause.NAME_WHOM_TO_SWAP_WITH)
    return Arrangement(sort=Rearranging.ORDER, queue=swapped(forecast.queue, one, other))


def swapped(queue: Queue, one: Person, other: Person) -> Queue:
    _check_members(queue, (one, other))
    return tuple({one: other, other: one}.get(person, person) for person in queue)


def reordered(context: RequestContext, queue: Queue, command: commands.ChangeOrder) -> Queue:
    """A newcomer goes last, so that nobody's next turn changes."""
    if command.during:
        raise Refused(Cause.ORDER_CHANGES_AT_ONCE, words=command.during)
    added, removed = rotations.people_in(context, command.add), rotations.people_in(context, command.remove)
    listed, moved = rotations.people_in(context, command.order), rotations.people_in(context, command.move)
    _check_members(queue, (*removed, *moved))
    is_placed = bool(command.position or command.after or command.before)
    if added and not is_placed and set(added) <= set(queue):
        raise Refused(Cause.ALREADY_IN_ROTATION, person=Mention(added[0]))
    if listed:
        queue = listed if command.only else (*listed, *_without(queue, listed))
    if command.reverse:
        queue = queue[::-1]
    placed = (*added, *moved) if is_placed else _without(added, queue)
    rest = _without(queue, placed)
    place = _place(context, rest, command)
    queue = _without((*rest[:place], *placed, *rest[place:]), removed)
    if not queue:
        raise Refused(Cause.LAST_IN_ROTATION)
    return queue


def _place(context: RequestContext, queue: Queue, command: commands.ChangeOrder) -> int:
    if beside := rotations.person_in(context, command.after or command.before):
        _check_members(queue, (beside,))
        return queue.index(beside) + (1 if command.after else 0)
    return command.position - 1 if command.position and command.position > 0 else len(queue)


def _without(queue: Queue, people: Queue) -> Queue:
    return tuple(person for person in queue if person not in people)


def _check_members(queue: Queue, people: Queue) -> None:
    for person in people:
        if person not in queue:
            raise Refused(Cause.NOT_IN_ROTATION, person=Mention(person))
