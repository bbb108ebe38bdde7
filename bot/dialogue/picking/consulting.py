"""Asking the model, and making sure that nothing it picks can happen without approval."""

from collections.abc import Sequence
from dataclasses import replace

from bot.asking.context import RequestContext
from bot.boundary import commands
from bot.boundary.commands import Command, Pickable
from bot.dialogue.picking import building, gaps, picks
from bot.dialogue.picking.briefing import briefing
from bot.dialogue.table.situation import Decision, Situation


def second_opinion(context: RequestContext, situation: Situation, decision: Decision) -> Pickable | None:
    """None if the rules' decision stands."""
    model = context.services.settings.model
    if model is None or not gaps.is_gap(context, situation, decision):
        return None
    told = briefing(context, situation)
    context.before_waiting()
    try:
        built = [
            building.command_for(building.Picked(pick, situation, told.id_of(pick.n)))
            for pick in picks.picks_for(told.text, model)
        ]
    except building.Unusable:
        return None  # half of what was asked for would look like all of it
    command = _as_one(list(dict.fromkeys(built)))
    return replace(command, by_model=True) if command else None


def _as_one(built: Sequence[Command]) -> Pickable | None:
    """A look or a correction cannot be part of a card, so a mix of those and changes gives None."""
    if not built:
        return None
    if not any(isinstance(command, Pickable) for command in built):
        return commands.ProposeTogether(commands=tuple(built))
    if len(built) == 1 and isinstance(built[0], Pickable):
        return built[0]
    found = [command.ids[0] for command in built if isinstance(command, commands.ShowFound)]
    if len(found) == len(built):
        return commands.ShowFound(words="", ids=tuple(found))
    agendas = [command for command in built if isinstance(command, commands.ShowAgenda)]
    if len(agendas) == len(built):
        return commands.ShowAgenda(periods=tuple(period for one in agendas for period in one.periods))
    return None
