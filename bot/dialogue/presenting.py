"""The table's questions as results that can be shown, each meaning on a button."""

import json

from bot.asking import rotations, summarising
from bot.asking.context import RequestContext
from bot.boundary import commands, encoding
from bot.boundary.commands import Command
from bot.dialogue.table.situation import Decision, Doubt, Which
from bot.results.base import Choice, Remark, Remarked, Result, Unsure, WhichSchedule
from bot.results.summaries import ScheduleSummary
from scheduler.store.tables import Schedule

# What fits in a button.
_CARRIED = 1500
# A command to carry out, or what to say in place of one.
Understood = Command | Result


def presentable(context: RequestContext, decision: Decision | Result) -> Understood:
    match decision:
        case Which():
            if not all(fits_a_button(option.command) for option in decision.options):
                return Remarked(remark=Remark.USE_THE_THREAD)
            choices = (Choice(_summary(context, one.schedule_id), one.command) for one in decision.options)
            return WhichSchedule(choices=tuple(choices), has_more=decision.has_more)
        case Doubt():
            if any(isinstance(one, commands.Answer) and not fits_a_button(one) for one in decision.meanings):
                return Remarked(remark=Remark.USE_THE_THREAD)
            return Unsure(
                schedule=_if_visible(context, decision.schedule_id) if decision.schedule_id else None,
                time_words=decision.time_words,
                other_thing=decision.other_thing,
                left_over=decision.left_over,
                meanings=tuple(filter(fits_a_button, decision.meanings)),
            )
    return decision


def _summary(context: RequestContext, id: str) -> ScheduleSummary:
    return summarising.schedule(context.rows, context.services.setup, context.rows.get_one(Schedule, id))


def _if_visible(context: RequestContext, id: str) -> ScheduleSummary | None:
    """The id may have been typed, and no handler has checked it yet."""
    schedule = context.rows.get(Schedule, id)
    return _summary(context, id) if schedule and rotations.may_ask(context, schedule) else None


def fits_a_button(command: Command) -> bool:
    """A mention or a link takes far more room there than its stand-in does among the words."""
    return len(json.dumps(encoding.encode(command), ensure_ascii=False)) < _CARRIED
