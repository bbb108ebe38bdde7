"""The parts that a change's post offers to ignore. Each is as narrow as will still know the change again."""

from rapidfuzz.distance import Prefix

from scheduler.model.watches.aim import WILDCARD, Part
from scheduler.pages import parts
from scheduler.pages.content import PLACE_SEPARATOR, Line
from scheduler.tasks.watch.changes import LineChange

_MOST_OFFERS, _MOST_TRIED, _LONGEST = 3, 12, 200


def offers(changes: list[LineChange], page: list[Line]) -> tuple[Part, ...]:
    found = dict.fromkeys(filter(None, (_part_of(change, page) for change in changes[:_MOST_TRIED])))
    places = {part.text for part in found if part.kind == "place"}
    return tuple(part for part in found if part.kind == "place" or part.place not in places)[:_MOST_OFFERS]


def _part_of(change: LineChange, page: list[Line]) -> Part | None:
    if change.kind == "edited":
        shape = parts.shape_of(change.new)
        if shape == parts.shape_of(change.old) and len(shape) <= _LONGEST:
            return Part("line", shape, change.place)
        opening = change.old[: min(Prefix.similarity(change.old, change.new), _LONGEST)].rpartition(" ")[0]
        is_its_own = sum(line.place == change.place and line.text.startswith(opening) for line in page) == 1
        if is_its_own and any(map(str.isalpha, opening)):
            return Part("line", f"{opening} {WILDCARD}", change.place)
    # An item of a list has a place of its own, and the next to come will have another.
    heading = change.place if change.kind == "edited" else change.place.partition(PLACE_SEPARATOR)[0]
    for candidate in dict.fromkeys([heading, change.place.rpartition(PLACE_SEPARATOR)[2], change.place]):
        inside = sum(parts.is_under(line.place, candidate) for line in page)
        if candidate and 0 < inside <= len(page) / 2:
            return Part("place", candidate)
    if change.kind == "edited" and 0 < len(change.follows) <= _LONGEST:
        return Part("after", change.follows, change.place)
    return None
