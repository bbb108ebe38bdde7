"""Rules for words that name a schedule with no verb of ours, where its own state leaves one likely meaning."""

from dataclasses import replace

from bot.boundary import commands
from bot.boundary.commands import Command
from bot.dialogue.table import due_times, targets
from bot.dialogue.table.rules import retiming
from bot.dialogue.table.shelf import Known
from bot.dialogue.table.situation import Decision, Situation
from nlp.utterances.meanings import Mark
from nlp.utterances.ranking import Closeness


def resumption(situation: Situation) -> Decision | None:
    """A paused schedule, and "again" or "back"."""
    marks = situation.said.parsed.marks
    if (
        marks.isdisjoint({Mark.AGAIN, Mark.LATER})
        or Mark.NEGATION in situation.said.marks
        or situation.said.times
    ):
        return None

    def build(situation: Situation, known: Known) -> Command | None:
        return commands.Resume(which=known.id) if targets.is_paused(known) else None

    return _for_the_named(situation, build)


def absence_of_one(situation: Situation) -> Decision | None:
    """A repeat, one day on which it is due, and a "no" somewhere."""
    parsed = situation.said.parsed
    periods = situation.periods([time for time in parsed.times if time.has_day])
    if (
        Mark.NEGATION not in parsed.marks
        or len(periods) != 1
        or any("clocks" in time.fields for time in parsed.times)
    ):
        return None

    def build(situation: Situation, known: Known) -> Command | None:
        is_due = known.repeats and due_times.is_due_in(situation, known.id, periods)
        return commands.Skip(which=known.id, periods=periods) if is_due else None

    return _for_the_named(situation, build)


def new_time(situation: Situation) -> Decision | None:
    """ "Could you ... the review at 5?", with a verb that is not known."""
    said = situation.said
    if said.parsed.marks & {Mark.SAME_HOUR, Mark.NOW} and len(said.parsed.times) == 1 and not said.times:
        return _for_the_named(situation.saying(replace(said, times=said.parsed.times)), retiming.retimed)
    has_an_hour = any("clocks" in time.fields for time in said.times)
    if (
        not (said.has(Mark.REQUEST) and has_an_hour)
        or said.opens_with_verb
        or said.closeness is not Closeness.DIRECT
    ):
        return None
    return (
        _for_the_named(situation, retiming.retimed)
        if all(target.is_exact for target in said.targets)
        else None
    )


def _for_the_named(situation: Situation, build: targets.Build) -> Decision | None:
    said = situation.said
    if not said.targets or said.targets[0].is_slight or situation.focus.questions:
        return None
    return targets.each(situation.saying(said.without_unknown()), build)
