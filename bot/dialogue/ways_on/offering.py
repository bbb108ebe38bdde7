"""What to say in place of a dead end, and what to offer beside a doubt."""

from dataclasses import replace

from bot.asking.context import RequestContext
from bot.boundary import commands
from bot.boundary.commands import Command
from bot.dialogue.presenting import Understood, fits_a_button
from bot.dialogue.table import doubts
from bot.dialogue.table.situation import Decision, Doubt, Situation, is_a_vain_search
from bot.dialogue.ways_on import ended, unapproved
from bot.dialogue.ways_on.dead_ends import is_a_dead_end, is_unclear
from bot.results.base import Remark, Remarked, Unsure
from bot.results.teams import Guidance
from nlp.talk import about_whenbot, own_zone
from nlp.teams import limits
from nlp.utterances.finding.names import stems_of
from scheduler.model.principals import Person
from scheduler.model.text import Mention, spans_of
from scheduler.store.tables import Schedule


def what_else_is_named(context: RequestContext, situation: Situation, decision: Decision) -> Decision | None:
    """Something that the table cannot know: a schedule that is over, an earlier request, a colleague or a place."""
    if not situation.addressed:
        return None
    finders = (
        _sent_to_a_colleague,
        unapproved.in_place_of,
        ended.in_place_of,
        _where_they_are,
        _hardly_a_task,
    )
    for find in finders:
        if found := find(context, situation, decision):
            return found
    return None


def with_ways_on(situation: Situation, understood: Understood) -> Understood:
    """For when nothing more can be made of the words."""
    said, as_a_task = situation.said, commands.Propose(text=situation.text)
    may_be_a_task = bool(said.parsed.loose) and not about_whenbot.asks(said.text) and fits_a_button(as_a_task)
    if isinstance(understood, commands.ShowFound) and is_a_vain_search(understood) and may_be_a_task:
        return replace(understood, as_a_task=situation.text)
    if isinstance(understood, Guidance) and (zone := limits.zone_of_a_stay(said.text)):
        return replace(
            understood, other_meanings=(commands.ChangeZone(zone=zone), *understood.other_meanings)
        )
    if not isinstance(understood, Unsure) or not is_unclear(understood):
        return understood
    ways: list[Command] = []
    is_proposed = any(isinstance(one, commands.Propose) for one in understood.meanings)
    if may_be_a_task and not is_proposed and (understood.schedule is None or said.opens_with_verb):
        ways.append(as_a_task)
    if understood.schedule is None and not understood.meanings:
        if situation.focus.cards:
            ways.append(commands.ShowUnfinished(is_asked_for=True))
        ways += [commands.ListSchedules(), commands.Help()]
    return replace(understood, ways_on=tuple(ways))


def _hardly_a_task(context: RequestContext, situation: Situation, decision: Decision) -> Decision | None:
    """As "make the dentist one louder" is, which has no time and names a schedule."""
    is_a_guess = isinstance(decision, commands.Propose) and is_a_dead_end(situation, decision)
    return doubts.with_likely_meanings(situation) if is_a_guess and situation.said.names_surely else None


def _sent_to_a_colleague(
    context: RequestContext, situation: Situation, decision: Decision
) -> Decision | None:
    """Of a colleague's agenda, that is all that they may see."""
    if decision != Remarked(remark=Remark.ONLY_THEY_SEE):
        return None
    shelf = situation.shelf
    live = (
        context.rows.get_one(Schedule, id) for id in shelf.sent_to_colleagues() if id in shelf.next_starts
    )
    ids = tuple(row.id for row in live if isinstance(row.place, Person) and _is_named(context, row.place))
    return commands.ShowFound(words="", ids=ids, are_for_a_colleague=True) if ids else None


def _is_named(context: RequestContext, person: Person) -> bool:
    text = context.chat.text
    if any(isinstance(span, Mention) and span.of == person for span in spans_of(text)):
        return True
    profile = (context.directory.people(person.workspace, (person,)) or {}).get(person)
    return profile is not None and not set(stems_of(profile.name)).isdisjoint(stems_of(str(text)))


def _where_they_are(context: RequestContext, situation: Situation, decision: Decision) -> Decision | None:
    """ "I live in Chicago" tells their zone. With a time, it may be only a visit."""
    said = situation.said
    if not (own_zone.is_about_themselves(said.text) and is_a_dead_end(situation, decision)):
        return None
    times = said.parsed.times
    words = said.parsed.before(times[0].words.start).text if times else said.text
    zones = () if own_zone.is_only_a_clock(words) else own_zone.zones_meant(words, context.now)
    if not zones:
        return None
    if own_zone.tells_of_their_home(words) and all(time.is_past for time in times):
        return commands.SetZone(text=words)
    others = decision.meanings if isinstance(decision, Doubt) else ()
    return Doubt(meanings=(commands.ChangeZone(zone=zones[0]), *others)) if len(zones) == 1 else None
