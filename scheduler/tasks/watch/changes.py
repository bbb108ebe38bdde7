"""Which lines of a page were edited, added, removed or moved."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache, partial
from typing import Literal

from rapidfuzz import fuzz

from scheduler.pages.content import PLACE_SEPARATOR, Line
from scheduler.tasks.watch import alignment, noise
from scheduler.tasks.watch.alignment import Gap

# How many new lines are tried as the edited form of an old one, and how alike they must be, in percent.
_CANDIDATES, _ALIKE = 10, 55
_NEIGHBOUR_LENGTH = 200


@dataclass(frozen=True)
class LineChange:
    kind: Literal["edited", "added", "removed", "moved"]
    place: str
    old: str = ""
    new: str = ""
    follows: str = ""  # the line before it
    former_place: str = ""


class _Version:
    def __init__(self, lines: list[Line], without_stamps: Callable[..., str]) -> None:
        self.lines = lines
        quiet_place = cache(partial(_quiet_place, without_stamps))
        self.unstamped = [without_stamps(line.text, self.before(at)) for at, line in enumerate(lines)]
        for at in noise.item_dates([line.text for line in lines]):
            self.unstamped[at] = lines[at].text
        # What is compared: the lines without their noise.
        self.keys = [
            Line(quiet_place(line.place), noise.without_ages(text))
            for line, text in zip(lines, self.unstamped, strict=True)
        ]

    def before(self, at: int) -> str:
        return self.lines[at - 1].text if at else ""


def _quiet_place(without_stamps: Callable[..., str], place: str) -> str:
    names = place.split(PLACE_SEPARATOR)
    return PLACE_SEPARATOR.join(noise.without_ages(without_stamps(name)) for name in names)


def between(old: list[Line], new: list[Line], checks: noise.Checks) -> list[LineChange]:
    if _differ_only_in_stamps(old, new, checks):
        return []
    without_stamps = cache(noise.without_stamps)  # most lines are in both versions
    return _Comparison(_Version(old, without_stamps), _Version(new, without_stamps), checks).changes()


def _differ_only_in_stamps(old: list[Line], new: list[Line], checks: noise.Checks) -> bool:
    """Most checks end here, having looked closely at a line or two."""
    if len(old) != len(new):
        return False
    for was, now in zip(old, new, strict=True):
        if was == now:
            continue
        if was.place != now.place or noise.without_stamps(was.text) != noise.without_stamps(now.text):
            return False
        if noise.leapt(was.text, now.text, checks) or any(map(noise.may_date_an_item, (was.text, now.text))):
            return False
    return True


class _Comparison:
    """Pairs each old line with the new line that it became, trying the surest signs first."""

    def __init__(self, old: _Version, new: _Version, checks: noise.Checks) -> None:
        self._old, self._new, self._checks = old, new, checks
        stayed = alignment.matches(old.keys, new.keys)
        self._gaps = list(alignment.gaps(stayed, len(old.keys), len(new.keys)))
        self._became = dict(stayed)
        self._was = {new_at: old_at for old_at, new_at in stayed}
        self._moved: set[int] = set()
        self._renamed: set[int] = set()  # under a name that an edit to one of the item's lines changed

    def changes(self) -> list[LineChange]:
        for gap in self._gaps:
            if len(gap.old) == len(gap.new) == 1:
                self._pair_by(gap, lambda key: key.place)
        whole = Gap(range(len(self._old.keys)), range(len(self._new.keys)))
        self._moved.update(self._pair_by(whole, lambda key: key))
        for gap in self._gaps:
            self._pair_edits(gap)
            self._pair_renamed(gap)
        self._pair_edits_of_moved_items(whole)
        return _without_echoes(list(self._listed()))

    def _unpaired(self, gap: Gap) -> tuple[list[int], list[int]]:
        return [at for at in gap.old if at not in self._became], [at for at in gap.new if at not in self._was]

    def _pair(self, old_at: int, new_at: int) -> None:
        self._became[old_at], self._was[new_at] = new_at, old_at

    def _pair_by(self, gap: Gap, sign: Callable[[Line], Hashable]) -> list[int]:
        gone, come = self._unpaired(gap)
        waiting = _grouped(self._old, gone, sign)
        paired = []
        for new_at in come:
            if same := waiting[sign(self._new.keys[new_at])]:
                self._pair(same.popleft(), new_at)
                paired.append(new_at)
        return paired

    def _pair_edits(self, gap: Gap) -> None:
        gone, come = self._unpaired(gap)
        newcomers = _grouped(self._new, come, lambda key: key.place)
        for place, olds in _grouped(self._old, gone, lambda key: key.place).items():
            news = newcomers[place]
            if len(olds) == len(news):
                for old_at, new_at in zip(olds, news, strict=True):
                    self._pair(old_at, new_at)
            else:
                self._pair_alike(olds, news)

    def _pair_edits_of_moved_items(self, whole: Gap) -> None:
        gone, come = self._unpaired(whole)
        olds = _grouped(self._old, gone, lambda key: key.place)
        news = _grouped(self._new, come, lambda key: key.place)
        for place in {self._new.keys[at].place for at in self._moved} - {""}:
            self._pair_alike(olds[place], news[place])

    def _pair_alike(self, olds: Iterable[int], news: deque[int]) -> None:
        for old_at in olds:
            text = self._old.keys[old_at].text[:300]
            candidates = [news[index] for index in range(min(len(news), _CANDIDATES))]
            scores = {at: fuzz.ratio(text, self._new.keys[at].text[:300]) for at in candidates}
            if scores and scores[best := max(scores, key=scores.__getitem__)] >= _ALIKE:
                self._pair(old_at, best)
                news.remove(best)

    def _pair_renamed(self, gap: Gap) -> None:
        """Lines that stayed as they were, while their heading or item got another name."""
        gone, come = self._unpaired(gap)
        old_texts = [self._old.keys[at].text for at in gone]
        new_texts = [self._new.keys[at].text for at in come]
        same = alignment.matches(old_texts, new_texts)
        # A few equal lines are chance, as when two items have the same status.
        if 2 * len(same) >= max(len(gone), len(come)):
            for old_index, new_index in same:
                self._pair(gone[old_index], come[new_index])
            places = {self._old.keys[at].place for at in gone}, {self._new.keys[at].place for at in come}
            if same and len(gone) == len(come) == len(same) + 1 and all(len(one) == 1 for one in places):
                self._pair_by(gap, lambda _: None)
                self._renamed.update(come)

    def _listed(self) -> Iterator[LineChange]:
        removed: defaultdict[int, list[int]] = defaultdict(list)
        for gap in self._gaps:
            removed[gap.new.start] += self._unpaired(gap)[0]
        for new_at in range(len(self._new.lines) + 1):
            for old_at in removed.get(new_at, ()):
                line = self._old.lines[old_at]
                yield LineChange("removed", line.place, old=line.text, follows=_label(self._old, old_at))
            if new_at < len(self._new.lines) and (change := self._change_at(new_at)):
                yield change

    def _change_at(self, new_at: int) -> LineChange | None:
        new, old_at = self._new.lines[new_at], self._was.get(new_at)
        if old_at is None:
            return LineChange("added", new.place, new=new.text, follows=_label(self._new, new_at))
        old = self._old.lines[old_at]
        if self._is_edited(old_at, new_at):
            return LineChange("edited", new.place, old.text, new.text, _label(self._new, new_at))
        if new_at in self._moved:
            return LineChange("moved", new.place, new=new.text, follows=_neighbour(self._new, new_at))
        if new_at in self._renamed:
            return None
        old_place, new_place = self._old.keys[old_at].place, self._new.keys[new_at].place
        if old_place != new_place and not noise.is_clock(old_place, new_place, self._checks):
            return LineChange("moved", new.place, new=new.text, former_place=old.place or "no heading")
        return None

    def _is_edited(self, old_at: int, new_at: int) -> bool:
        if self._old.lines[old_at].text == self._new.lines[new_at].text:
            return False
        old, new = self._old.keys[old_at].text, self._new.keys[new_at].text
        if old != new and not noise.is_clock(old, new, self._checks):
            return True
        if old == new and noise.leapt(
            self._old.lines[old_at].text, self._new.lines[new_at].text, self._checks
        ):
            return True
        return noise.became_newer(self._old.unstamped[old_at], self._new.unstamped[new_at])


def _grouped(
    version: _Version, positions: list[int], sign: Callable[[Line], Hashable]
) -> defaultdict[Hashable, deque[int]]:
    groups: defaultdict[Hashable, deque[int]] = defaultdict(deque)
    for at in positions:
        groups[sign(version.keys[at])].append(at)
    return groups


def _neighbour(version: _Version, at: int) -> str:
    text = version.before(at)
    return text if len(text) <= _NEIGHBOUR_LENGTH else f"…{text[-_NEIGHBOUR_LENGTH:].partition(' ')[2]}"


def _label(version: _Version, at: int) -> str:
    """The line before it, unless that is about something else."""
    if at and version.lines[at].place and version.lines[at - 1].place != version.lines[at].place:
        return ""
    return _neighbour(version, at)


def _without_echoes(changes: list[LineChange]) -> list[LineChange]:
    """A new or renamed heading gives each line under it another place, which is no news of its own."""
    kept: list[LineChange] = []
    for change in changes:
        if not (change.former_place and kept and _explains(kept[-2:], change)):
            kept.append(change)
    return kept


def _explains(latest: list[LineChange], echo: LineChange) -> bool:
    old_names, new_names = (set(place.split(PLACE_SEPARATOR)) for place in (echo.former_place, echo.place))
    names = [name.rstrip("…") for name in old_names ^ new_names if name]
    return any(
        change.former_place == echo.former_place or name in change.old[:300] or name in change.new[:300]
        for change in latest
        for name in names
    )
