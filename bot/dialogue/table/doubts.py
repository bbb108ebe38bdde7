"""What to offer for words that were not understood, or that can be taken in several ways."""

from collections.abc import Sequence
from dataclasses import replace

from bot.boundary import commands
from bot.boundary.commands import Command
from bot.dialogue.table import targets
from bot.dialogue.table.building import retiming
from bot.dialogue.table.focus import Expects
from bot.dialogue.table.shelf import Known
from bot.dialogue.table.situation import Doubt, Situation, behind_a_card
from nlp.utterances.changes import new_times


def with_likely_meanings(situation: Situation, likeliest: Sequence[Command] = ()) -> Doubt:
    """What was caught, and the likely meanings."""
    said = situation.said
    ids = targets.aim(situation.saying(said.without_unknown())).ids if said.targets else []
    if not said.targets and said.points and not situation.focus.cards_are_last:
        ids = list(situation.focus.schedule_ids)
    known = situation.shelf.get(ids[0]) if len(ids) == 1 else None
    meanings = _for_schedule(situation, known) if known else _for_days(situation)
    meanings = [*_for_a_reminder(situation, known), *meanings]
    if situation.as_request.status == "ok":
        meanings.append(commands.Propose(text=situation.text))
    post, focus = situation.focus.for_member, situation.focus
    if post and focus.expects is Expects.ANSWER and known and known.id == post.schedule_id == focus.subject:
        # "I am blocked after all" seems to name the stand-up, by a word of its questions.
        meanings.insert(0, commands.Answer(run=post.run_id, text=situation.text))
    may_be_done = any(isinstance(one, commands.Done) for one in meanings)
    just_come = focus.subject if may_be_done and not said.parsed.times else None
    return Doubt(
        schedule_id=known.id if known else just_come,
        time_words=_time_words(situation),
        meanings=tuple(dict.fromkeys([*likeliest, *meanings])),
    )


def between(situation: Situation, *readings: Command | Doubt, schedule_id: str | None = None) -> Doubt:
    """A question with all their meanings, in this order. If one is a question already, it keeps its words."""
    meanings: list[Command] = []
    doubt = Doubt(schedule_id=schedule_id, time_words=_time_words(situation))
    for reading in readings:
        if isinstance(reading, Doubt):
            doubt = reading
            meanings += reading.meanings
        else:
            meanings.append(reading)
    return replace(doubt, meanings=tuple(dict.fromkeys(meanings)))


def _time_words(situation: Situation) -> str:
    said = situation.said
    times = said.times or said.times_in_passing
    return ", ".join(map(said.parsed.text_of, times[:2]))


def _for_a_reminder(situation: Situation, known: Known | None) -> list[Command]:
    """The one that is named, or else the one that has just come."""
    focus, said = situation.focus, situation.said
    just_come = focus.subject if focus.expects is Expects.RESPONSE else None
    id = known.id if known else just_come
    post = next((post for post in focus.reminders if post.schedule_id == id and not post.is_done), None)
    if post is None or (said.targets and known is None):
        return []
    ahead = [time.text for time in new_times.wanted(said.parsed.times) if not (time.repeats or time.is_weak)]
    snooze = commands.Snooze(run=post.run_id)
    return [replace(snooze, text=" ".join(ahead)) if ahead else snooze, commands.Done(run=post.run_id)]


def _for_schedule(situation: Situation, known: Known) -> list[Command]:
    meanings: list[Command] = []
    if moved := retiming.retimed(situation, known):
        meanings.append(moved)
    periods = situation.periods(situation.said.times)
    if known.repeats and (not periods or any(situation.shelf.starts(known.id, one, 1) for one in periods)):
        meanings.append(commands.Skip(which=known.id, periods=periods))
    if not situation.said.times:
        meanings += [commands.Edit(which=known.id), commands.Remove(which=known.id)]
    return [*meanings, commands.Show(which=known.id)]


def _for_days(situation: Situation) -> list[Command]:
    periods = situation.periods(situation.said.times)
    if not periods:
        return []
    return [commands.ShowAgenda(periods=periods), behind_a_card(commands.GoAway(periods=periods))]
