"""The one check that a command on a team's schedule or a rotation reaches the people whom the words are about.

The table knows schedules and times, and not people. It takes "pause the standup for Kim" for a pause.
"""

from bot.asking import rights, summarising, teams
from bot.asking.context import RequestContext
from bot.boundary import commands
from bot.boundary.commands import Command
from bot.boundary.spans import Legend
from bot.dialogue.table.situation import Decision, Doubt, behind_a_card, each_of
from bot.dialogue.teams import colleagues, in_view
from bot.dialogue.teams.own_part import asks_them
from bot.results.base import Silence
from bot.results.teams import Guidance, Topic
from nlp.answers import scope
from nlp.utterances.meanings import Act
from scheduler.model.periods import Period
from scheduler.model.text import Text, joined
from scheduler.store.tables import Run, Schedule

_ForAll = commands.Skip | commands.Pause | commands.Remove
_LONGEST_DONE = 3  # words, as in "I did it"


def checked(context: RequestContext, words: str, decision: Decision) -> Decision:
    match each_of(decision):
        case (commands.Skip() | commands.Pause() | commands.Remove() as deed,):
            schedule = _if_shared(context, deed.which)
            return (schedule and _in_place_of_all(context, words, schedule, deed)) or decision
        case (commands.Done() | commands.Snooze() as response,) if response.run:
            run = context.rows.get(Run, response.run)
            schedule = _if_shared(context, run.schedule_id) if run else None
            return (
                run and schedule and _in_place_of_own(context, words, schedule, run, response)
            ) or decision
    return decision


def _if_shared(context: RequestContext, id: str) -> Schedule | None:
    schedule = context.rows.get(Schedule, id)
    is_shared = schedule and schedule.is_readable and (schedule.definition.team or schedule.in_turn)
    return schedule if is_shared else None


def _in_place_of_all(
    context: RequestContext, words: str, schedule: Schedule, deed: _ForAll
) -> Decision | None:
    may_change = rights.may_change(context.asker, schedule)
    if may_change and (colleague := _colleague_in(context, words)):
        return Guidance(
            topic=Topic.FOR_EVERYBODY,
            schedule=summarising.schedule(context.rows, context.services.setup, schedule),
            other_meanings=(*_for_a_colleague(context, schedule, deed, colleague), deed),
            subject=schedule.id,
        )
    if own := _only_for_them(context, words, schedule, deed):
        if may_change:
            return Doubt(schedule_id=schedule.id, meanings=(own, deed))
        return own if isinstance(own, commands.SitOut) else None
    return behind_a_card(deed) if scope.is_undecided(words) else None


def _only_for_them(context: RequestContext, words: str, schedule: Schedule, deed: _ForAll) -> Command | None:
    """For a member who has spoken only of themselves."""
    if not (scope.speaks_for_themselves(words) and teams.member_in(context, schedule)):
        return None
    if isinstance(deed, commands.Remove) and "me" not in words.lower().split():
        return None  # "delete my standup"
    periods = _periods_of(context, deed)
    if (periods or isinstance(deed, commands.Skip)) and asks_them(context, schedule):
        return commands.SitOut(which=schedule.id, periods=periods)
    return commands.Leave(which=schedule.id)  # a reminder cannot be sat out


def _in_place_of_own(
    context: RequestContext,
    words: str,
    schedule: Schedule,
    run: Run,
    response: commands.Done | commands.Snooze,
) -> Decision | None:
    """A response is its sender's own, and the words may be about another person, or about all."""
    if isinstance(response, commands.Snooze):
        said = in_view.utterance(context, words, schedule.id)
        if said.act is Act.MOVE and said.names(schedule.id) and rights.may_change(context.asker, schedule):
            edit = commands.Edit(which=schedule.id, text=response.text)
            return Doubt(schedule_id=schedule.id, meanings=(response, edit))
        return None
    is_anothers_turn = schedule.in_turn and run.addressee != context.me
    if is_anothers_turn and not context.chat.addressed and len(words.split()) > _LONGEST_DONE:
        return Silence()  # talk between colleagues
    if schedule.definition.team and _colleague_in(context, words):
        return Guidance(topic=Topic.EACH_MARKS_THEIR_OWN, other_meanings=(response,))
    return None


def _colleague_in(context: RequestContext, words: str) -> Text:
    """The mention of whom the wish is for. Empty if there is none."""
    words, legend = colleagues.with_mentions(context, words, Legend().extended(context.chat.text))
    return legend.restored(scope.whom_it_is_for(words))


def _for_a_colleague(context: RequestContext, schedule: Schedule, deed: _ForAll, who: Text) -> list[Command]:
    """Only they can sit out a team's run."""
    periods = _periods_of(context, deed)
    is_for_good = not (periods or isinstance(deed, commands.Skip))
    if not schedule.in_turn:
        return [commands.Edit(which=schedule.id, text=joined(["remove", who], " "))] if is_for_good else []
    if is_for_good:
        return [commands.ChangeOrder(which=schedule.id, remove=who)]
    return [commands.CoverTurns(which=schedule.id, person=who, periods=periods, nobody=True)]


def _periods_of(context: RequestContext, deed: _ForAll) -> tuple[Period, ...]:
    if isinstance(deed, commands.Pause) and deed.ends_at:
        return (Period(context.now, deed.ends_at),)
    return deed.periods if isinstance(deed, commands.Skip) else ()
