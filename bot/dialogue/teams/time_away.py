"""Words about absences that are known, and about a day that a whole team has off."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from bot.asking import teams
from bot.asking.context import RequestContext
from bot.boundary import commands
from bot.boundary.commands import Command
from bot.boundary.spans import Legend
from bot.dialogue.table.focus import Expects, Focus
from bot.dialogue.table.situation import Decision, behind_a_card, each_of, together
from bot.dialogue.teams import colleagues, in_view
from nlp.teams import time_away
from nlp.teams.time_away import Revision, Want, Wish
from nlp.utterances.finding.time_phrase import Role
from nlp.utterances.meanings import Act
from nlp.utterances.periods import periods_of
from scheduler.model.periods import Period, merged
from scheduler.schedules import absences, occurrences


def command_for(context: RequestContext, focus: Focus, words: str, legend: Legend) -> Command | None:
    if focus.expects is Expects.TASK:
        return None
    if time_away.may_name_a_colleague(words):
        words, legend = colleagues.with_mentions(context, words, legend)
    wish = time_away.wish_in(words, context.asker.language)
    if wish is None:
        return None
    if wish.want is Want.LOOK and wish.person != "me":
        return commands.ShowAbsences(person=legend.restored(wish.person), periods=wish.periods)
    if focus.cards_are_last and wish.want is not Want.LOOK:
        return None  # it may correct the card
    if wish.want is Want.CLOSE:
        return _skipping_their_teams(context, wish.periods)
    return _about_their_own(context, focus, words, wish)


def in_place_of_known(context: RequestContext, words: str, decision: Decision) -> Decision:
    """New days off take the place of the old ones if the words say so. The card names both."""
    decision = _back_later(context, words, decision) or decision
    if decision == commands.ComeBack() and _has_yet_to_leave(context):
        return behind_a_card(commands.ComeBack())  # "I'm back" may only be from lunch
    if not isinstance(decision, commands.GoAway) or decision.instead_of or not decision.periods:
        return decision
    own, new = _own(context), Period(decision.periods[0].first, decision.periods[-1].end)
    match time_away.revision_in(words, context.asker.language):
        case Revision.MOVED:
            return replace(decision, instead_of=_longest(own))
        case Revision.INSTEAD:
            # One Friday takes the place of another day, and not of a fortnight.
            alike = [old for old in own if _length(new) / 2 <= _length(old) <= _length(new) * 2]
            return replace(decision, instead_of=tuple(alike[:1]))
        case Revision.BACK:
            cut_short = (old for old in own if new.overlaps(old) and new.end < old.end)
            return replace(decision, instead_of=tuple(Period(new.end, old.end) for old in cut_short))
    return decision


def _back_later(context: RequestContext, words: str, decision: Decision) -> Command | None:
    """Whoever is "coming back early, only off until Wednesday" is not back yet."""
    if each_of(decision) != (commands.ComeBack(),):
        return None
    parsed = in_view.utterance(context, words).parsed
    ahead = [time for time in parsed.times if time.role is Role.UNTIL and not (time.is_past or time.is_today)]
    ends = [time for time in ahead if parsed.clause_of(time).has(Act.AWAY)]
    periods = tuple(periods_of(ends, context.asker.language))
    return commands.GoAway(periods=periods) if periods else None


def _own(context: RequestContext) -> tuple[Period, ...]:
    return merged(absence.period for absence in absences.ahead(context.rows, context.chat.sender))


def _has_yet_to_leave(context: RequestContext) -> bool:
    own = _own(context)
    return bool(own) and context.now < own[0].first


def _length(period: Period) -> timedelta:
    return period.end - period.first


def _longest(periods: tuple[Period, ...]) -> tuple[Period, ...]:
    """Empty if there are none."""
    return tuple(sorted(periods, key=_length)[-1:])


def _shifted(context: RequestContext, period: Period, days: int) -> Period:
    """On their own clock, so that whole days stay whole across a clock change."""
    zone, by = ZoneInfo(context.asker.language.zone), timedelta(days=days)
    first, end = ((moment.astimezone(zone) + by).astimezone(UTC) for moment in (period.first, period.end))
    return Period(first, end)


def _about_their_own(context: RequestContext, focus: Focus, words: str, wish: Wish) -> Command | None:
    own = _own(context)
    if wish.want is Want.RETURN:
        return _back_on(context, own, wish.periods[0].first)
    said = in_view.utterance(context, words)
    names_a_schedule = any(name.is_sure for name in said.parsed.names)  # as "cancel my trip" may
    may_go_on = wish.want is not Want.LOOK and focus.expects in (Expects.ANSWER, Expects.ANOTHER_SKIP)
    if not own and (names_a_schedule or may_go_on):
        return None
    if wish.want is Want.LOOK:
        return commands.ShowAbsences(person="me", periods=wish.periods)
    if wish.want is Want.MOVE:
        return commands.GoAway(periods=wish.periods, instead_of=_longest(own))
    if wish.want is Want.SHIFT:
        shifted = tuple(_shifted(context, period, wish.days) for period in _longest(own))
        return commands.GoAway(periods=shifted, instead_of=_longest(own))
    if not wish.periods and (len(own) > 1 or names_a_schedule):
        return commands.ShowAbsences(person="me")  # with a button to call off each
    return commands.ComeBack(periods=wish.periods)


def _back_on(context: RequestContext, own: tuple[Period, ...], day: datetime) -> Command | None:
    """The absence that has that day, or else the present one, ends then."""
    having_it = (one for one in own if one.first < day < one.end)
    absence = next(having_it, None) or next((one for one in own if context.now in one), None)
    if absence is None or day <= context.now:
        return None
    dropped = (Period(day, absence.end),) if day < absence.end else ()
    return commands.GoAway(periods=(Period(max(absence.first, context.now), day),), instead_of=dropped)


def _skipping_their_teams(context: RequestContext, periods: tuple[Period, ...]) -> Command | None:
    """Rotations go on, as somebody is on call on a holiday too."""
    due = [
        schedule
        for schedule in teams.owned(context)
        if any(occurrences.between(context.rows, schedule, one.first, one.end, 1) for one in periods)
    ]
    return together(commands.Skip(which=schedule.id, periods=periods) for schedule in due) if due else None
