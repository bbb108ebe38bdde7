"""Rules for words that go on from Whenbot's last reply."""

from dataclasses import replace

from bot.boundary import commands
from bot.dialogue.table import due_times, targets
from bot.dialogue.table.focus import Option
from bot.dialogue.table.rules import steering
from bot.dialogue.table.situation import Decision, Situation, behind_a_card
from bot.results.base import Remark, Remarked
from nlp.utterances.meanings import Act, Force, Mark


def choice(situation: Situation) -> Decision | None:
    """After "Which one?": by its place, its words or its time, or all of them."""
    said, options = situation.said, situation.focus.options
    if said.act not in (None, Act.MOVE, Act.LOOK) and said.force >= Force.ORDER and not said.is_bare:
        return None
    if (
        said.has(Mark.POINTERS, Mark.ALL)
        and not said.parsed.names
        and not isinstance(options[0].command, commands.Answer)
    ):
        return commands.ProposeTogether(commands=tuple(option.command for option in options))
    picked = _picked(situation, options)
    if len(picked) == 1 and (said.force < Force.ORDER or not (said.times or said.act is Act.LOOK)):
        return picked[0].command if len(said.parsed.loose) < 3 else behind_a_card(picked[0].command)
    if said.is_bare and not said.targets and said.has(Mark.NO, Mark.NEGATION):
        return Remarked(remark=Remark.NOTHING_CHANGED)
    return None


def _picked(situation: Situation, options: tuple[Option, ...]) -> list[Option]:
    said = situation.said
    position = said.position
    if position is None and len(said.parsed.span) <= 3:
        words = [word.removesuffix("th") for word in said.parsed.tokens.words if word not in ("the", ".")]
        position = int(words[0]) - 1 if len(words) == 1 and words[0].isdecimal() else None
    if position is not None and -1 <= position < len(options):
        return [options[position]]
    named = [
        option for option in options if any(option.schedule_id in name.ids for name in said.parsed.names)
    ]
    for name in said.parsed.names:
        named = [option for option in named if option.schedule_id in name.ids] or named
    if len(named) == 1 or not said.parsed.times:
        return named
    ids = due_times.described(situation, [option.schedule_id for option in options], said.parsed.times)
    return [option for option in options if option.schedule_id in ids]


def another_skip(situation: Situation) -> Decision | None:
    """After a skip: "and the week after too", "the gym as well"."""
    said = situation.said
    is_added = (
        said.has(Mark.ALSO, Mark.SAME)
        or said.parsed.tokens.word(0) == "and"
        or "either " in said.parsed.tokens.line
    )
    if (
        said.act is not None
        and said.force > Force.HINT
        or not is_added
        or any(one.has_hour for one in said.times)
    ):
        return None
    if said.times and not said.targets or said.targets and situation.focus.subject in said.targets[0].ids:
        days = [one for one in said.times if not said.parsed.clause_at(one.words.start).loose] or said.times[
            :1
        ]
        again = replace(said, act=Act.SKIP, times=tuple(days), unknown="")
        return targets.each(situation.saying(again), steering.call_off)
    if said.targets and not said.times:
        periods = situation.focus.periods
        return targets.each(situation, lambda _, known: commands.Skip(which=known.id, periods=periods))
    return None


def what_should_change(situation: Situation) -> Decision | None:
    said, id = situation.said, situation.focus.subject
    if (
        id is None
        or said.act not in (None, Act.MOVE, Act.REWORD, Act.RENAME)
        or said.has(Mark.THANKS, Mark.GREETING)
    ):
        return None
    return None if said.is_bare and not said.times else commands.Edit(which=id, text=situation.text)
