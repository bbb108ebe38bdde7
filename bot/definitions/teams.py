"""A definition's team, from fields, and who may have one."""

import re
from collections.abc import Iterable
from dataclasses import replace
from datetime import timedelta
from itertools import islice, pairwise

import nlp
from bot.asking import places
from bot.asking.context import RequestContext
from bot.boundary.encoding import checked
from bot.boundary.fields import Fields
from bot.boundary.problems import Cause, Refused
from bot.definitions import timings
from scheduler.model.definition import Definition, Kind
from scheduler.model.principals import LOCAL_PERSON, Channel, Person, WorkspaceId
from scheduler.model.teams import MAX_MEMBERS, Deadline, Team
from scheduler.model.text import GroupMention, Mention, Text, joined, spans_of
from scheduler.schedules import occurrences
from scheduler.timing import Timing

NOBODY = "none"
Source = Person | Channel | GroupMention
_SHORTEST_GAP = timedelta(hours=1)
_STARTS_LOOKED_AT = 60


def team_of(
    context: RequestContext, fields: Fields, timing: Timing, workspace: WorkspaceId, before: Definition | None
) -> Team | None:
    earlier = before.team if before else None
    kind = fields.kind or (before.kind if before else Kind.REMINDER)
    has_team = earlier is not None if fields.team is None else fields.team not in ("", NOBODY)
    if not has_team:
        if kind is Kind.STANDUP or fields.team == "":
            raise Refused(Cause.WHO_IS_ASKED)
        return None
    if kind.is_work:
        raise Refused(Cause.WORK_HAS_NO_TEAM)
    values: dict[str, object] = dict(earlier or Team())
    if fields.without is not None:
        values["left"] = _people(sources_in(context, fields.without, workspace))
    if fields.team:
        sources = sources_in(context, fields.team, workspace)
        if len(sources) > MAX_MEMBERS:
            raise Refused(Cause.TOO_MANY_TARGETS, most=f"{MAX_MEMBERS:,}")
        values.update(
            people=_people(sources),
            channels=[one for one in sources if isinstance(one, Channel)],
            groups=[one for one in sources if isinstance(one, GroupMention)],
        )
    if fields.their_zone is not None:
        values["own_clocks"] = fields.their_zone
    if kind is Kind.REMINDER or fields.collect is not None:
        values["deadline"] = None
    if kind is not Kind.REMINDER and fields.collect_until:
        end = timings.end_of_collecting(fields.collect_until, timing, _language(context, timing))
        values["deadline"] = end if isinstance(end, Deadline) else None
    return _without_those_who_left(checked(Team, values))


def wait_in(context: RequestContext, fields: Fields, timing: Timing) -> Fields:
    """A team's time of day for the summary takes the place of its task's length."""
    if not fields.collect_until:
        return fields
    end = timings.end_of_collecting(fields.collect_until, timing, _language(context, timing))
    return replace(fields, collect_until=None, collect="off" if isinstance(end, Deadline) else end)


def sources_in(context: RequestContext, text: Text, workspace: WorkspaceId) -> list[Source]:
    """The people, channels and groups among mentions, or among ids with commas between them."""
    found: list[Source] = []
    for span in spans_of("" if text == NOBODY else text):
        words = re.findall(r"[^\s,]+", span) if isinstance(span, str) else [joined([span])]
        found += (_source(context, word, workspace) for word in words if word != "and")
    return list(dict.fromkeys(found))


def sources_of(team: Team) -> list[Source]:
    return [*team.people, *team.channels, *team.groups]


def as_text(sources: Iterable[Source]) -> Text:
    return joined((one if isinstance(one, GroupMention) else Mention(one) for one in sources), " ")


def check(context: RequestContext, definition: Definition) -> None:
    """Only a full member of a channel may have its people asked. The operator may have anybody."""
    team = definition.team
    if team is None:
        return
    workdays = occurrences.workdays_for(context.rows, definition)
    starts = islice(definition.timing.starts(context.now, workdays), _STARTS_LOOKED_AT)
    if any(later - earlier < _SHORTEST_GAP for earlier, later in pairwise(starts)):
        raise Refused(Cause.TEAM_TOO_OFTEN)
    if context.request is None:
        return
    me, directory = context.request.sender, context.directory
    if context.asker.profile.guest:
        raise Refused(Cause.GUEST)
    for channel in team.channels:
        places.check_channel(context, channel, in_thread=False)
    for group in team.groups:
        if directory.group_people(me.workspace, group.group) is None:
            raise Refused(Cause.UNKNOWN_GROUP, group=str(group))


def check_newcomers(context: RequestContext, team: Team, earlier: Team | None) -> None:
    """One who was in it before and has been deactivated since stands in the way of no change."""
    known = set(earlier.people) if earlier else set()
    new = tuple(person for person in team.people if person not in known)
    if context.request is None or not new:
        return
    reachable = context.directory.people(context.asker.workspace, new) or {}
    if missing := [person for person in new if person not in reachable]:
        raise Refused(Cause.UNREACHABLE_MEMBER, person=Mention(missing[0]))


def _language(context: RequestContext, timing: Timing) -> nlp.Context:
    """The operator has no clock of their own, so their words are on the schedule's."""
    return context.asker.language if context.request else replace(context.asker.language, zone=timing.zone)


def _source(context: RequestContext, word: Text, workspace: WorkspaceId) -> Source:
    first, *_ = spans_of(word)
    if isinstance(first, Mention):
        return first.of
    if context.request is None:
        return _by_id(context, str(word), workspace)
    crowd = places.crowd_named(context, word)
    if crowd and not crowd.is_whole_channel:
        return crowd
    here = context.request.address
    if crowd or word in (places.US, places.HERE):
        if isinstance(here.place, Person) and context.service.abilities.channels:
            raise Refused(Cause.WHO_IS_ASKED)
        return here.place
    return places.place_of(context, word, here)


def _by_id(context: RequestContext, id: str, workspace: WorkspaceId) -> Source:
    if workspace == LOCAL_PERSON.workspace:
        if id != LOCAL_PERSON.id:
            raise Refused(Cause.TEAM_NEEDS_DESTINATION)
        return LOCAL_PERSON
    first, *_ = spans_of(context.services.notations[workspace.service].read(workspace, id, [id]))
    if isinstance(first, GroupMention) and not first.is_whole_channel:
        return first
    place = places.named(context, id, workspace)
    if place is None:
        raise places.not_an_id(context, "team", id, workspace)
    return place


def _people(sources: list[Source]) -> list[Person]:
    return [one for one in sources if isinstance(one, Person)]


def _without_those_who_left(team: Team) -> Team:
    left = set(team.left)
    people = tuple(person for person in team.people if person not in left)
    if not (people or team.channels or team.groups):
        raise Refused(Cause.WHO_IS_ASKED)
    return team.model_copy(update={"people": people})
