"""A change for days that only the speaker knows is no change for every day."""

from bot.boundary import commands
from bot.dialogue.table.situation import RETIMING, Decision, Situation, each_of
from bot.results.base import Remark, Remarked
from nlp.utterances.excerpts.reasons import is_for_a_kind_of_days
from nlp.utterances.meanings import Act


def checked(situation: Situation, decision: Decision) -> Decision:
    """For "on night shift days move the pills to 6", ask which days those are."""
    said = situation.said
    changes = [
        one for one in each_of(decision) if isinstance(one, (*RETIMING, commands.Skip, commands.Remove))
    ]
    schedules = [situation.shelf.get(one.which) for one in changes]
    if not any(known and known.repeats for known in schedules) or said.act in (Act.REWORD, Act.RENAME):
        return decision
    if any(time.has_day or time.weekdays for time in said.parsed.times):
        return decision
    if any(is_for_a_kind_of_days(said.parsed, verb) for verb in said.clause.acts):
        return Remarked(remark=Remark.WHICH_DAYS)
    return decision
