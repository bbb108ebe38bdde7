"""Puts a definition together from what was said, over what it was before."""

import shlex
from dataclasses import dataclass, replace

from bot.asking import places
from bot.asking.context import RequestContext
from bot.boundary.encoding import checked
from bot.boundary.fields import Fields
from bot.boundary.problems import Cause, Refused
from bot.definitions import tasks, timings, work_options
from bot.results.drafts import Destination
from scheduler.model.definition import Definition, Kind, Work
from scheduler.model.principals import Owner, Person, Place
from scheduler.model.text import joined
from scheduler.timing import Timing


@dataclass(frozen=True)
class Defined:
    definition: Definition
    assumed: tuple[str, ...]  # by the grammar, about the time


def define(
    context: RequestContext,
    fields: Fields,
    destination: Destination,
    before: Definition | None = None,
    running: Timing | None = None,
) -> Defined:
    """See `timings.timing_of` for `running`."""
    language = context.asker.language
    timing, assumed = timings.timing_of(fields, language, before.timing if before else None, running)
    if fields.their_zone:
        timing = _in_zone_of(context, destination.address.place, timing)
    values: dict[str, object] = dict(before) if before else {}
    values.update(
        task=tasks.task_of(context, fields, timing, destination, before.task if before else None),
        timing=timing,
        to=destination.address,
        people=destination.people,
        crowd=destination.crowd,
    )
    if destination.crowd and isinstance(values["task"], Work):
        raise Refused(Cause.WORK_PINGS_NOBODY)
    said = {
        "name": fields.name,
        "country": fields.country,
        "missed": fields.missed,
        "overlap": fields.overlap,
    }
    values.update({name: value for name, value in said.items() if value is not None})
    return Defined(checked(Definition, values), assumed)


def check(context: RequestContext, definition: Definition, owner: Owner) -> None:
    """Whether it may be had. Asked when it is proposed, and again when it is approved."""
    places.check(context, definition)
    context.services.setup.permit(definition, owner)


def destination_of(definition: Definition) -> Destination:
    return Destination(address=definition.to, people=definition.people, crowd=definition.crowd)


def from_flags(context: RequestContext, fields: Fields, kind_before: Kind, *, split_by_shell: bool) -> Fields:
    """Settles what flags leave open: the kind that an agent's options imply, and a task in several arguments."""
    kind = fields.kind or kind_before
    if not kind.is_work and (for_work := work_options.given(fields)):
        if fields.kind or not (fields.agent or fields.model or fields.permission_mode or fields.commands):
            raise Refused(Cause.OPTION_IS_FOR_WORK, name=for_work[0])
        fields = replace(fields, kind=Kind.AGENT)
    if fields.words is None:
        return fields
    if kind is not Kind.SHELL:
        return replace(fields, task=joined(fields.words, " "), words=None)
    arguments = [tasks.as_command(context, word) for word in fields.words]
    plain, quoted = " ".join(arguments), shlex.join(arguments)
    # In a chat no shell has read the line first, so a | may have been meant as a pipe or as text.
    if quoted != plain and not split_by_shell:
        raise Refused(Cause.COMMAND_AFTER_DASHES)
    return replace(fields, task=quoted, words=None)


def _in_zone_of(context: RequestContext, place: Place, timing: Timing) -> Timing:
    profile = context.directory.profile(place) if isinstance(place, Person) else None
    if profile is None or profile.zone is None:
        raise Refused(Cause.THEIR_ZONE_UNKNOWN)
    return timings.moved(timing, profile.zone)
