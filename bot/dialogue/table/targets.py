"""Which schedules an utterance is about: by name, by place in a list, by when they are due, or as "it"."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from itertools import islice

from bot.boundary import commands
from bot.boundary.commands import Command
from bot.dialogue.table import due_times
from bot.dialogue.table.focus import Option
from bot.dialogue.table.shelf import Known
from bot.dialogue.table.situation import Decision, Situation, Which, behind_a_card, together
from nlp.utterances.finding.names import stems_of
from nlp.utterances.finding.parsed import gap
from nlp.utterances.finding.time_phrase import Role, TimePhrase
from nlp.utterances.meanings import Act, Mark
from nlp.utterances.objects import Closeness, Target
from nlp.utterances.utterance import Utterance
from scheduler.model.definition import Kind

MOST_CHOICES = 8
MOST_AT_ONCE = 50
_CALLS_OFF = (Act.SKIP, Act.CANCEL, Act.DELETE, Act.PAUSE, Act.AWAY)
_NOUN_REACH = 2  # words after a name, as in "the gym class reminders"
_EXCEPT = {"except", "but", "besides", "apart", "than"}
# The command for one schedule, or None if the words make none for it.
Build = Callable[[Situation, Known], Command | None]


@dataclass(frozen=True)
class Aim:
    groups: tuple[tuple[str, ...], ...] = ()  # for each thing that was meant, the schedules that could be it
    is_sure: bool = False

    @property
    def ids(self) -> list[str]:
        return list(dict.fromkeys(id for group in self.groups for id in group))


def aim(situation: Situation) -> Aim:
    said, shown = situation.said, situation.focus.schedule_ids
    if said.position is not None and len(shown) > 1 and said.position < len(shown):
        return Aim(((shown[said.position],),), is_sure=True)
    if questions := _their_questions(situation):
        return Aim((questions,), is_sure=True)
    if _is_by_name(situation):
        return _by_name(situation)
    if said.unknown:
        return Aim()
    if said.wants_repeats is not None:
        return _all_that_fit(situation)
    return _by_time(situation) or _by_focus(situation)


def each(situation: Situation, build: Build) -> Decision | None:
    """The command for the schedule that is meant, a card for several, or a question if it is unclear."""
    aimed, built = aim(situation), []
    for group in aimed.groups:
        options = _options(situation, group, build)
        if len(options) > 1:
            return Which(tuple(options[:MOST_CHOICES]), has_more=len(options) > MOST_CHOICES)
        built += [option.command for option in options]
    if len(built) > 1:
        return together(built)
    if not built:
        return None
    is_sure = aimed.is_sure and situation.said.is_plain and len(aimed.groups) == 1
    return built[0] if is_sure else behind_a_card(built[0])


def only_one_or_which(options: Sequence[Option]) -> Command | Which | None:
    """The command of a single option, or the question of which is meant."""
    if len(options) > 1:
        return Which(tuple(options[:MOST_CHOICES]), has_more=len(options) > MOST_CHOICES)
    return options[0].command if options else None


def not_found(situation: Situation) -> Command:
    return commands.ShowFound(words=situation.legend.restored(situation.said.unknown))


def describing(situation: Situation) -> list[TimePhrase]:
    """The times that can only say which schedule is meant, as in "my 3pm" and "from 3 to 4"."""
    said = situation.said
    is_a_move = said.act is Act.MOVE and said.has_time_as(Role.TO)
    found: list[TimePhrase] = []
    for time in said.times:
        if time.role is Role.TO:
            break
        goes_on = bool(found) and gap(found[-1], time) <= 1  # "Friday's 3pm"
        is_old = is_a_move or goes_on or time.role in (Role.OWNER, Role.REJECTED)
        if is_old and time.role is not Role.UNTIL and (time.has_day or time.has_hour):
            found.append(time)
    return found


def soonest_first(situation: Situation, ids: Iterable[str]) -> list[str]:
    """Those that have no next start come last."""
    next_starts, now = situation.shelf.next_starts, situation.language.now
    return sorted(ids, key=lambda id: (next_starts.get(id) is None, next_starts.get(id) or now, id))


def live_if_any(situation: Situation, ids: Iterable[str]) -> list[str]:
    """Those that are over count only if no other fits."""
    ordered = soonest_first(situation, ids)
    return [id for id in ordered if id in situation.shelf.next_starts] or ordered


def _options(situation: Situation, group: Sequence[str], build: Build) -> list[Option]:
    options = []
    for id in group:
        known = situation.shelf.get(id)
        if known and (command := build(situation, known)):
            options.append(Option(id, command))
        if len(options) > MOST_CHOICES:
            break
    return options


def _their_questions(situation: Situation) -> tuple[str, ...]:
    """Those that "the evening question" can be. No reminder is called that."""
    said = situation.said
    if said.names_surely or said.unknown or said.has(Mark.ALL, Mark.POINTERS):
        return ()
    if not any(said.parsed.words_of(cue) == ["question"] for cue in said.clause.all(Mark.NOUN)):
        return ()
    in_view = situation.focus.schedule_ids
    soonest = soonest_first(situation, situation.shelf.next_starts)[:MOST_AT_ONCE]
    theirs = map(situation.shelf.get, dict.fromkeys([*in_view, *soonest]))
    ids = [known.id for known in theirs if known and known.kind is Kind.QUESTION]
    if times := describing(situation):
        ids = due_times.described(situation, ids, times) or ids
    return tuple([id for id in ids if id in in_view] or ids)


def _is_by_name(situation: Situation) -> bool:
    said = situation.said
    if not said.targets:
        return False
    if said.unknown:
        return _is_pointed_at(situation)
    if said.closeness is Closeness.DIRECT or not (said.points and situation.focus.subject):
        return True
    # "It" is what was last spoken of, unless a name has come before it in this message.
    return said.closeness is Closeness.BEFORE and not all(target.is_slight for target in said.targets)


def _is_pointed_at(situation: Situation) -> bool:
    """As in "the vet rang, cancel it"."""
    return situation.said.closeness is Closeness.BEFORE and situation.said.points


def _are_excepted(said: Utterance) -> bool:
    """As the pills are in "pause everything except the pills"."""
    if not said.parsed.names:
        return False
    before = said.parsed.before(said.parsed.names[0].words.start)
    is_after_except = not _EXCEPT.isdisjoint(before.words[-3:])
    return is_after_except and before.has(Mark.ALL, Mark.EVERYTHING, Act.AWAY, Act.CLEAR)


def _by_name(situation: Situation) -> Aim:
    said = situation.said
    if _are_excepted(said):
        return _all_that_fit(situation, spared={id for target in said.targets for id in target.all_ids})
    groups: list[tuple[str, ...]] = []
    for target in said.targets:
        ids = _narrowed(situation, target)
        if _is_for_all(said) and len(ids) <= MOST_AT_ONCE and not target.is_id:
            groups += [(id,) for id in live_if_any(situation, target.all_ids)]
        else:
            groups.append(tuple(ids))
    return Aim(tuple(dict.fromkeys(groups)), is_sure=said.names_directly or _is_pointed_at(situation))


def _is_for_all(said: Utterance) -> bool:
    """Not in "I have two gym reminders, delete the new one", nor in "no plants today, I just did them"."""
    is_for_one = said.clause.has(Mark.NOUN) and not said.clause.has(Mark.POINTERS, Mark.ALL)
    if is_for_one or not said.has(Mark.POINTERS, Mark.ALL):
        return False
    parsed = said.parsed
    up_to_the_names = (parsed.clause_of(name).before(name.words.stop + _NOUN_REACH) for name in parsed.names)
    return said.says("both", "them all") or any(one.has(Mark.POINTERS, Mark.ALL) for one in up_to_the_names)


def _narrowed(situation: Situation, target: Target) -> list[str]:
    """Of several with those words, the ones that fit the rest of what was said."""
    if len(target.ids) < 2:
        return list(target.ids)  # with no need to read every schedule's next start
    said, subject = situation.said, situation.focus.subject
    ids = live_if_any(situation, target.ids)
    if len(ids) <= MOST_AT_ONCE:
        ids = [id for id in ids if not _is_named_only_by_its_event(situation, id, target)] or ids
    if said.act not in (Act.DELETE, Act.LOOK):
        wants_paused = said.act is Act.RESUME
        ids = [id for id in ids if _is_stopped(situation, id) == wants_paused] or ids
    times = describing(situation)
    if not times and said.act in _CALLS_OFF:
        times = [time for time in said.times if time.role is Role.PLAIN]
    if times and len(ids) > 1:
        ids = due_times.described(situation, ids, times) or ids
    if subject and subject in ids and said.has(Mark.POINTER, Mark.THIS):
        return [subject]
    return ids


def _is_named_only_by_its_event(situation: Situation, id: str, target: Target) -> bool:
    """ "The vet" is the reminder of the vet, rather than "find the carrier" ten minutes before it."""
    known = situation.shelf.get(id)
    if known is None or known.event is None:
        return False
    return set(stems_of(target.words)).isdisjoint(stems_of(known.task))


def _is_stopped(situation: Situation, id: str) -> bool:
    """One on demand has no next start either, but it is the very thing to run."""
    if situation.shelf.next_starts.get(id):
        return False
    known = situation.shelf.get(id) if situation.said.act is Act.RUN else None
    return not (known and known.is_on_demand)


def _all_that_fit(situation: Situation, spared: Collection[str] = ()) -> Aim:
    """As in "pause my recurring reminders" and "cancel everything tomorrow except the pills"."""
    said, shelf = situation.said, situation.shelf
    ids = soonest_first(situation, shelf.next_starts)
    if said.act is Act.RESUME:
        ids = [id for id in ids if shelf.next_starts[id] is None]
    elif periods := situation.periods(describing(situation) if said.act is Act.MOVE else said.times):
        ids = shelf.due_in(periods, len(ids))
    # One-time reminders still come to someone who is away.
    repeats = True if said.parsed.has(Act.AWAY) else said.wants_repeats
    others = (shelf.get(id) for id in ids if id not in spared)
    fitting = (known.id for known in others if known and repeats in (None, known.repeats))
    groups = tuple((id,) for id in islice(fitting, MOST_AT_ONCE + 1))
    return Aim(groups) if len(groups) <= MOST_AT_ONCE else Aim()


def _by_time(situation: Situation) -> Aim | None:
    said, focus = situation.said, situation.focus
    times = describing(situation)
    may_be_another = not focus.subject or (said.act in _CALLS_OFF and not said.has(Mark.POINTER, Mark.THIS))
    if not times and said.has(Mark.NOUN) and may_be_another:
        times = [time for time in said.times if time.role is Role.PLAIN]  # "the reminder at 3"
    if not times:
        return None
    ids = due_times.described(situation, focus.schedule_ids, times)
    ids = ids or due_times.described(situation, list(situation.shelf.next_starts), times)
    are_owners = all(time.role is Role.OWNER for time in times)
    if ids:
        return Aim((tuple(ids),), is_sure=are_owners)
    return Aim() if are_owners and not focus.subject else None


def _by_focus(situation: Situation) -> Aim:
    said, shown = situation.said, situation.focus.schedule_ids
    if said.says("my next", "my calendar", "my schedule"):
        return _any_of_theirs(situation) if said.has(Mark.NEXT) else Aim()
    if said.has(Mark.POINTERS) and 1 < len(shown) <= MOST_AT_ONCE:
        return Aim(tuple((id,) for id in shown))
    if said.has(Mark.ALL, Mark.EVERYTHING) and not (said.points and len(shown) == 1):
        return Aim()
    if shown:
        return Aim((shown,), is_sure=True)
    if situation.focus.in_thread or not (said.points or said.is_bare):
        return Aim()
    return _any_of_theirs(situation)


def _any_of_theirs(situation: Situation) -> Aim:
    """With nothing in view, "it" can be any schedule."""
    next_starts = situation.shelf.next_starts
    live = soonest_first(situation, next_starts)
    if situation.said.act is Act.RESUME:
        live = [id for id in live if next_starts[id] is None] or live
    elif situation.said.has(Mark.NEXT):
        live = live[:1]
    return Aim((tuple(live),), is_sure=len(live) == 1) if live else Aim()
