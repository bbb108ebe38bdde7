"""Which schedules an utterance is about: by name, by place in a list, by when they are due, or as "it"."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from bot.boundary import commands
from bot.boundary.commands import Command
from bot.dialogue.table import due_times
from bot.dialogue.table.focus import Option
from bot.dialogue.table.shelf import Known
from bot.dialogue.table.situation import Decision, Situation, Which, behind_a_card
from nlp.utterances.finding.times import Role, TimePhrase
from nlp.utterances.meanings import Act, Mark
from nlp.utterances.ranking import Closeness
from nlp.utterances.utterance import Target
from scheduler.model.statuses import LIVE, ScheduleStatus

MOST_CHOICES = 8
MOST_AT_ONCE = 50
Build = Callable[[Situation, Known], Command | None]


@dataclass(frozen=True)
class Aim:
    groups: tuple[tuple[str, ...], ...] = ()  # for each thing that was meant, the schedules that could be it
    is_sure: bool = False

    @property
    def ids(self) -> list[str]:
        return list(dict.fromkeys(id for group in self.groups for id in group))


def aim(situation: Situation) -> Aim:
    said, focus = situation.said, situation.focus
    if said.position is not None and len(focus.schedule_ids) > 1 and said.position < len(focus.schedule_ids):
        return Aim(((focus.schedule_ids[said.position],),), is_sure=True)
    means_the_focus = said.points and focus.subject is not None and not said.unknown
    is_in_passing = said.closeness is Closeness.AFTER or all(target.is_slight for target in said.targets)
    if said.targets and not (said.closeness is not Closeness.DIRECT and is_in_passing and means_the_focus):
        if not said.unknown or said.closeness is Closeness.BEFORE and said.points:
            return _by_name(situation)
    if said.unknown:
        return Aim()
    return _by_time(situation) or _by_focus(situation)


def each(situation: Situation, build: Build) -> Decision | None:
    """The command for the schedule that is meant, a card for several, or a question if it is unclear which."""
    aimed, built = aim(situation), []
    for group in aimed.groups:
        options = _options(situation, group, build)
        if len(options) > 1:
            return Which(tuple(options[:MOST_CHOICES]), has_more=len(options) > MOST_CHOICES)
        built += [option.command for option in options]
    if len(built) > 1:
        return commands.ProposeTogether(commands=tuple(built))
    if not built:
        return None
    is_sure = aimed.is_sure and situation.said.is_plain and len(aimed.groups) == 1
    return built[0] if is_sure else behind_a_card(built[0])


def not_found(situation: Situation) -> Command:
    return commands.ShowFound(words=situation.legend.restored(situation.said.unknown))


def describing(situation: Situation) -> list[TimePhrase]:
    """The times that can only say which schedule is meant, as in "my 3pm" and "from 3 to 4"."""
    times = situation.said.times
    has_new_time = any(time.role is Role.TO for time in times)
    found = []
    for index, time in enumerate(times):
        follows_an_owner = (
            index > 0 and times[index - 1] in found and time.words.start <= times[index - 1].words.stop + 1
        )
        is_old = time.role is Role.REJECTED or (
            has_new_time and situation.said.act is Act.MOVE and time.role is not Role.TO
        )
        if time.role is Role.TO:
            break
        if (time.role is Role.OWNER or follows_an_owner or is_old) and (time.has_day or time.has_hour):
            found.append(time)
    return found


def _options(situation: Situation, group: Sequence[str], build: Build) -> list[Option]:
    options = []
    for id in group:
        known = situation.shelf.get(id)
        if known and (command := build(situation, known)):
            options.append(Option(id, command))
        if len(options) > MOST_CHOICES:
            break
    return options


def _by_name(situation: Situation) -> Aim:
    said = situation.said
    groups: list[tuple[str, ...]] = []
    for target in said.targets:
        ids = _narrowed(situation, target)
        if said.has(Mark.POINTERS, Mark.ALL) and len(ids) <= MOST_AT_ONCE and not target.is_id:
            groups += [(id,) for id in _live(situation, sorted(target.all_ids))]
        else:
            groups.append(tuple(ids))
    is_pointed_at = said.closeness is Closeness.BEFORE and said.points
    return Aim(tuple(dict.fromkeys(groups)), is_sure=said.closeness is Closeness.DIRECT or is_pointed_at)


def _narrowed(situation: Situation, target: Target) -> list[str]:
    """Of several with those words, the ones that fit the rest of what was said."""
    if len(target.ids) < 2:
        return list(target.ids)  # with no need to read every schedule's next start
    next_starts = situation.shelf.next_starts
    ids = _live(situation, sorted(target.ids, key=lambda id: (str(next_starts.get(id) or "~"), id)))
    if len(ids) < 2:
        return ids
    wants_paused = situation.said.act is Act.RESUME
    if situation.said.act not in (Act.DELETE, Act.LOOK):
        ids = [id for id in ids if (next_starts.get(id) is None) == wants_paused] or ids
    times = describing(situation)
    if not times and situation.said.act in (Act.SKIP, Act.CANCEL, Act.DELETE, Act.PAUSE, Act.AWAY):
        times = [time for time in situation.said.times if time.role is Role.PLAIN]
    if times:
        ids = due_times.described(situation, ids, times) or ids
    if situation.focus.subject in ids and situation.said.has(Mark.POINTER, Mark.THIS):
        return [str(situation.focus.subject)]
    return ids


def _live(situation: Situation, ids: list[str]) -> list[str]:
    return [id for id in ids if id in situation.shelf.next_starts] or ids


def _by_time(situation: Situation) -> Aim | None:
    said, focus = situation.said, situation.focus
    times = describing(situation)
    if not times and said.has(Mark.NOUN) and not focus.subject:
        times = [time for time in said.times if time.role is Role.PLAIN]  # "the reminder at 3"
    if not times:
        return None
    for among in (focus.schedule_ids, list(situation.shelf.next_starts)):
        if ids := due_times.described(situation, among, times):
            return Aim((tuple(ids),), is_sure=all(time.role is Role.OWNER for time in times))
    return None


def _by_focus(situation: Situation) -> Aim:
    said, ids = situation.said, situation.focus.schedule_ids
    if said.has(Mark.POINTERS) and 1 < len(ids) <= MOST_AT_ONCE:
        return Aim(tuple((id,) for id in ids))
    if said.has(Mark.ALL, Mark.EVERYTHING) and not (said.points and len(ids) == 1):
        return Aim()
    if ids:
        return Aim((ids,), is_sure=True)
    if situation.focus.in_thread or not (said.points or said.is_bare):
        return Aim()
    next_starts = situation.shelf.next_starts
    live = sorted(next_starts, key=lambda id: (str(next_starts[id] or "~"), id))
    if said.act is Act.RESUME:
        live = [id for id in live if next_starts[id] is None] or live
    elif said.has(Mark.NEXT):
        live = live[:1]
    return Aim((tuple(live),), is_sure=len(live) == 1) if live else Aim()


def is_over(known: Known) -> bool:
    return known.status not in LIVE


def is_paused(known: Known) -> bool:
    return known.status in (ScheduleStatus.PAUSED, ScheduleStatus.DRAFT)
