"""Who would get the first start of a draft, and when on their own clocks."""

from collections.abc import Mapping, Sequence
from datetime import datetime

from bot.asking.context import RequestContext
from bot.boundary.directory import NotGranted, Profile
from bot.results.proposals import Arrival, Audience
from scheduler.model.definition import Definition, Question, Standup
from scheduler.model.principals import Channel, Person
from scheduler.model.teams import Member, Team, deadline_of
from scheduler.model.text import GroupMention
from scheduler.schedules import occurrences


def audience(context: RequestContext, definitions: Sequence[Definition], start: datetime) -> Audience | None:
    """None unless it goes to a team, or to several people."""
    first = definitions[0]
    if first.team:
        return _of_a_team(context, first, first.team, start)
    people = {one.to.place: one for one in definitions if isinstance(one.to.place, Person)}
    if len(people) < 2:
        return None
    arrivals = []
    for person, definition in people.items():
        profile = context.directory.profile(person)
        if profile and (starts := occurrences.first_starts(context.rows, definition, 1)):
            arrivals.append(Arrival(Member(person, profile.name, profile.zone), starts[0]))
    return Audience(arrivals=tuple(arrivals))


def _of_a_team(context: RequestContext, definition: Definition, team: Team, start: datetime) -> Audience:
    directory, workspace, left = context.directory, definition.to.workspace, set(team.left)
    found: dict[Channel | GroupMention, Mapping[Person, Profile]] = {
        channel: directory.channel_people(channel) or {} for channel in team.channels
    }
    try:
        found |= {group: directory.group_people(workspace, group.group) or {} for group in team.groups}
    except NotGranted:
        return Audience(arrivals=())  # approving it will say which permission is missing
    profiles = dict(directory.people(workspace, team.people) or {}) if team.people else {}
    for people in found.values():
        profiles.update(people)
    members = [Member(person, one.name, one.zone) for person, one in profiles.items() if person not in left]
    task, timing = definition.task, definition.timing
    is_summed_up = isinstance(task, Question | Standup)
    collect = task.collect if isinstance(task, Question | Standup) else None
    return Audience(
        arrivals=tuple(Arrival(member, member.time_of(start, timing, team)) for member in members),
        sizes={source: len(people.keys() - left) for source, people in found.items()},
        summary_at=deadline_of(start, timing, team, collect, members) if is_summed_up else None,
    )
