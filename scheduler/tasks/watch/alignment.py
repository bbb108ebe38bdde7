"""Where two sequences differ, at a cost that grows with their length and not with its square."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein

# An exact alignment is quadratic, so it is made for this many items at a time.
_WINDOW = 1000


class Gap(NamedTuple):
    """Items that went, and those that came in their place."""

    old: range
    new: range


def matches(old: Sequence[Hashable], new: Sequence[Hashable]) -> list[tuple[int, int]]:
    """The positions of the items that stayed, in order."""
    numbers: dict[Hashable, int] = {}
    before, after = ([numbers.setdefault(item, len(numbers)) for item in items] for items in (old, new))
    anchors = _anchors(before, after) if max(len(old), len(new)) > _WINDOW else []
    found = list(anchors)
    for gap in gaps(anchors, len(old), len(new)):
        found += _matches_within(before, after, gap)
    return sorted(found)


def gaps(matched: Sequence[tuple[int, int]], old_length: int, new_length: int) -> Iterator[Gap]:
    old_start = new_start = 0
    for old_stop, new_stop in [*matched, (old_length, new_length)]:
        if old_stop > old_start or new_stop > new_start:
            yield Gap(range(old_start, old_stop), range(new_start, new_stop))
        old_start, new_start = old_stop + 1, new_stop + 1


def _anchors(old: list[int], new: list[int]) -> list[tuple[int, int]]:
    """Of the items that occur once on each side, the most that kept their order, as in patience diff."""
    old_counts, new_counts = Counter(old), Counter(new)
    positions = {item: at for at, item in enumerate(new) if new_counts[item] == 1 and old_counts[item] == 1}
    old_positions = {positions[item]: at for at, item in enumerate(old) if item in positions}
    ends: list[int] = []  # for each length, the lowest position at which a rising series of that length ends
    previous: dict[int, int | None] = {}
    for position in old_positions:
        length = bisect_left(ends, position)
        previous[position] = ends[length - 1] if length else None
        ends[length : length + 1] = [position]
    rising = []
    last = ends[-1] if ends else None
    while last is not None:
        rising.append((old_positions[last], last))
        last = previous[last]
    return rising[::-1]


def _matches_within(old: list[int], new: list[int], gap: Gap) -> Iterator[tuple[int, int]]:
    old_at, new_at = gap.old.start, gap.new.start
    while old_at < gap.old.stop and new_at < gap.new.stop:
        old_stop, new_stop = min(old_at + _WINDOW, gap.old.stop), min(new_at + _WINDOW, gap.new.stop)
        found = [
            (old_at + block.a + step, new_at + block.b + step)
            for block in Levenshtein.editops(old[old_at:old_stop], new[new_at:new_stop]).as_matching_blocks()
            for step in range(block.size)
        ]
        if (old_stop, new_stop) == (gap.old.stop, gap.new.stop):
            yield from found
            return
        # A window's end is arbitrary, so the matches near it are looked for again in the next.
        kept = found[: len(found) // 2 + 1]
        yield from kept
        if len(found) > _WINDOW // 10:
            old_at, new_at = kept[-1][0] + 1, kept[-1][1] + 1
        else:
            old_at, new_at = old_stop, new_stop
