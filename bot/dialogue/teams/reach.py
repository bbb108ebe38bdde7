"""The one check on a command that would skip or pause a schedule for all its people."""

from bot.asking import rights
from bot.asking.context import RequestContext
from bot.boundary import commands
from bot.boundary.commands import Command
from bot.dialogue.table.situation import Decision, Doubt, each_of
from bot.dialogue.teams.own_part import asks_them
from nlp.answers import own_part
from scheduler.model.periods import Period
from scheduler.store.tables import Schedule


def checked(context: RequestContext, words: str, decision: Decision) -> Decision:
    """Asks before a whole team is skipped or paused by a member who has spoken only of themselves."""
    deeds = each_of(decision)
    deed = deeds[0] if len(deeds) == 1 else None
    if not isinstance(deed, commands.Skip | commands.Pause) or not own_part.speaks_for_themselves(words):
        return decision
    schedule = context.rows.get(Schedule, deed.which)
    if schedule is None or not asks_them(context, schedule):
        return decision
    own: Command = commands.Leave(which=schedule.id)
    if isinstance(deed, commands.Skip):
        own = commands.SitOut(which=schedule.id, periods=deed.periods)
    elif deed.ends_at:
        own = commands.SitOut(which=schedule.id, periods=(Period(context.now, deed.ends_at),))
    if not rights.may_change(context.asker, schedule):
        return own if isinstance(own, commands.SitOut) else decision
    return Doubt(schedule_id=schedule.id, meanings=(own, deed))
