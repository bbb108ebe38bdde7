"""News of an event moves the reminders that come ahead of it: "the dentist moved to Friday at 11".

The table decides as it would for any reminder, but on a shelf where these are due when their event is.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import nlp
from bot.boundary import commands
from bot.boundary.commands import Command
from bot.boundary.fields import Fields
from bot.boundary.spans import as_words
from bot.definitions.events import counted_back
from bot.dialogue.table import due_times, targets
from bot.dialogue.table.building import retiming
from bot.dialogue.table.event_shelf import EventShelf
from bot.dialogue.table.focus import Expects
from bot.dialogue.table.shelf import Known
from bot.dialogue.table.situation import (
    RETIMING,
    Decide,
    Decision,
    Doubt,
    Situation,
    Which,
    each_of,
    together,
)
from nlp.pieces.values import Length
from nlp.utterances.changes import events as event_words
from nlp.utterances.changes import new_times
from nlp.utterances.finding.names import stems_of
from nlp.utterances.utterance import Utterance
from scheduler.model.definition import Event

# The reminders of one event. The first stands for them all.
Group = list[Known]

_COMPARED = 3  # starts, as one of two repeats may have had today's already


def with_events_in_mind(situation: Situation, parts: Sequence[Utterance], decide: Decide) -> Decision:
    if not (situation.addressed and situation.said.parsed.times):
        return decide(situation, parts)
    if decision := _another_lead(situation) or _moved(situation, parts, decide):
        return decision
    return _under_its_card(situation, decide(situation, parts))


def _another_lead(situation: Situation) -> Decision | None:
    """Such as "make it two hours before", which counts from the event and not from the reminder."""
    said, focus = situation.said, situation.focus
    lead = event_words.new_lead(said)
    if lead is None:
        return None
    when = new_times.as_correction(said, new_times.wanted(lead.event_times))
    if focus.last_card and (not said.targets or said.names(focus.last_card.schedule_id)):
        event = _with_lead(focus.last_card.event, lead.offset) if lead.is_from_the_event else None
        return (
            commands.Amend(proposal=focus.last_card.id, text=when, fields=Fields(event=event))
            if event
            else None
        )

    is_timed = any(time.has_clock for time in lead.event_times)

    def edit(situation: Situation, known: Known) -> Command | None:
        if known.event:
            event = _with_lead(known.event, lead.offset) if lead.is_from_the_event or when else None
        elif is_timed and due_times.starts_at(situation, known.id, lead.event_times):
            name = str(situation.legend.restored(known.task))
            event = counted_back(name, lead.offset, keeps_hour=False)
        else:
            return None
        words = when if known.event else ""
        return commands.Edit(which=known.id, text=words, fields=Fields(event=event)) if event else None

    return targets.each(situation.saying(replace(said, unknown="", times=())), edit)


def _with_lead(event: Event | None, offset: Length) -> Event | None:
    if event is None or (event.keeps_hour and not offset.has_days):
        return None
    return counted_back(event.name, offset, keeps_hour=event.keeps_hour)


def _under_its_card(situation: Situation, decision: Decision) -> Decision:
    """Says whose time a correction gives, if the words do."""
    card, said = situation.focus.card, situation.said
    if not (isinstance(decision, commands.Amend) and decision.text and card and card.event):
        return decision
    if event_words.is_of_the_reminder(said):
        return replace(decision, fields=replace(decision.fields, is_event_time=False))
    if event_words.names_it(said, card.event.name) or event_words.is_news_of_it(said):
        return replace(decision, fields=replace(decision.fields, is_event_time=True))
    return decision


def _moved(situation: Situation, parts: Sequence[Utterance], decide: Decide) -> Decision | None:
    """None unless the words give an event another time."""
    if event_words.is_of_the_reminder(situation.said) and len(parts) < 2:
        return None
    reminders = _spoken_of(situation, parts)
    if not reminders:
        return None
    shelf = EventShelf(situation.shelf, {one.id: one.event.ahead for one in reminders if one.event})
    # A reminder that has come is not put off by such news. It gets a new time, as any other does.
    focus = replace(
        situation.focus,
        reminders=tuple(post for post in situation.focus.reminders if post.schedule_id not in shelf.leads),
        expects=Expects.REMARK if situation.focus.expects is Expects.RESPONSE else situation.focus.expects,
    )
    at_events = replace(situation, shelf=shelf, focus=focus)
    groups = _groups(at_events, reminders)
    followers = {one.id for group in groups.values() for one in group[1:]}
    said, *parts = (
        _without(event_words.with_start_as_new_time(one), followers) for one in (situation.said, *parts)
    )
    at_events = at_events.saying(said)
    decision = decide(at_events, parts)
    is_only_unsure = isinstance(decision, Doubt) and not (decision.left_over or decision.other_thing)
    if is_only_unsure and event_words.states_its_time(said):
        decision = targets.each(at_events.saying(said.without_unknown()), retiming.retimed) or decision
    return _for_groups(at_events, decision, groups)


def _spoken_of(situation: Situation, parts: Sequence[Utterance]) -> list[Known]:
    """The schedules that the words name, unless none of those has an event that they name too."""
    said, subject = situation.said, situation.focus.subject
    ids = {id for one in (said, *parts) for target in one.targets for id in target.all_ids}
    is_in_view = not ids and subject is not None and event_words.is_news_of_it(said)
    if is_in_view and subject:
        ids = {subject}
    if len(ids) > targets.MOST_AT_ONCE:
        return []
    named = [known for known in map(situation.shelf.get, sorted(ids)) if known and known.timing]
    ahead = [one for one in named if one.event and (is_in_view or event_words.names_it(said, one.event.name))]
    return [*ahead, *(one for one in named if one.event is None)] if ahead else []


def _groups(situation: Situation, reminders: list[Known]) -> dict[str, Group]:
    """By the id of the first of each, which is the one that knows the event's time best."""
    groups: dict[str, Group] = {}
    for one in sorted(reminders, key=lambda one: (bool(one.event and one.event.keeps_hour), one.is_over)):
        first = next(
            (id for id, group in groups.items() if _share_an_event(situation, group[0], one)), one.id
        )
        groups.setdefault(first, []).append(one)
    return groups


def _share_an_event(situation: Situation, one: Known, other: Known) -> bool:
    if not (one.event or other.event) or one.repeats != other.repeats:
        return False
    name, others = (set(stems_of(known.event.name if known.event else known.task)) for known in (one, other))
    if not (name <= others or others <= name):
        return False
    times, other_times = (due_times.upcoming(situation, known.id, _COMPARED) for known in (one, other))
    if other.event and other.event.keeps_hour:
        days = {situation.local(at).date() for at in times}
        return any(situation.local(at).date() in days for at in other_times)
    return not set(times).isdisjoint(other_times)


def _without(said: Utterance, followers: set[str]) -> Utterance:
    narrowed = []
    for target in said.targets:
        all_ids = target.all_ids - followers
        narrowed.append(replace(target, ids=target.ids - followers or all_ids, all_ids=all_ids))
    return replace(said, targets=tuple(target for target in narrowed if target.ids))


def _for_groups(situation: Situation, decision: Decision, groups: Mapping[str, Group]) -> Decision | None:
    def for_all(command: Command) -> Command:
        each = [one for part in each_of(command) for one in _for_its_group(situation, part, groups)]
        if each == list(each_of(command)):
            return command
        return together(each) if len(each) > 1 else each[0]

    changed: Decision
    match decision:
        case Which(options=options):
            changed = replace(
                decision, options=tuple(replace(one, command=for_all(one.command)) for one in options)
            )
        case Doubt(meanings=meanings):
            changed = replace(decision, meanings=tuple(map(for_all, meanings)))
        case Command():
            changed = for_all(decision)
        case _:
            return None
    return None if changed == decision else changed


def _for_its_group(situation: Situation, command: Command, groups: Mapping[str, Group]) -> list[Command]:
    if not (isinstance(command, RETIMING) and command.which in groups):
        return [command]
    first, *others = groups[command.which]
    if not any(
        time.has_day or time.repeats or (time.length and time.length.has_days)
        for time in situation.said.times
    ):
        others = [one for one in others if not (one.event and one.event.keeps_hour)]
    if isinstance(command, commands.MoveStarts):
        return [replace(command, which=one.id, of_event=bool(one.event)) for one in (first, *others)]
    if not _is_a_new_time(situation, first.id, command):
        return [command]
    return [
        replace(command, which=one.id, fields=Fields(is_event_time=True if one.event else None))
        for one in (first, *others)
    ]


def _is_a_new_time(situation: Situation, id: str, edit: commands.Edit) -> bool:
    known = situation.shelf.get(id)
    if known is None or edit.fields.given():
        return False
    before = retiming.reading_of(known)
    return nlp.amend(before, as_words(edit.text), situation.language).timing != before.timing
