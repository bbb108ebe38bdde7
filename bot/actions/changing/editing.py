"""Proposing a change to a schedule, or another owner for it."""

from bot.actions.making import proposing
from bot.actions.plan import Plan
from bot.asking import finding, places, summarising
from bot.asking.context import RequestContext, zone_of
from bot.boundary import commands
from bot.boundary.problems import Cause, Refused
from bot.definitions import define
from bot.proposals import cards, corrections, rows, sketches
from bot.results.base import WhatShouldChange, WordsWanted
from bot.results.changes import HandoverOffered
from bot.results.drafts import NewSchedule, Purpose, ScheduleChange
from bot.results.looks import FormOpened
from scheduler.model.definition import Definition
from scheduler.model.principals import Address, Person
from scheduler.store.database import Transaction
from scheduler.store.tables import Proposal, Schedule


def edit(context: RequestContext, command: commands.Edit) -> Plan:
    if command.proposal:
        amend = commands.Amend(proposal=command.proposal)
        if rows.is_open(rows.find(context, command.proposal), context.now):
            return WhatShouldChange(command=amend)
        return proposing.amend(context, amend)
    if command.text or command.fields.given():
        return proposing.offer(context, draft(context, command))
    schedule = finding.to_edit(context, command.which)
    return WhatShouldChange(command=commands.Edit(which=schedule.id), subject=schedule.id)


def draft(context: RequestContext, command: commands.Edit) -> ScheduleChange:
    proposing.check_chat_fields(command.fields)
    schedule = finding.to_edit(context, command.which)
    if not (command.text or command.fields.given()):
        raise Refused(Cause.CORRECTION_UNUSABLE)
    unchanged = sketches.change_of(context, schedule, Purpose.EDIT, context.chat.address)
    changed = corrections.corrected(context, unchanged.sketch, command.text, command.fields)
    if changed is None:
        raise Refused(Cause.EDIT_UNUSABLE, words=str(command.text))
    return unchanged.model_copy(update={"sketch": changed})


def open_form(context: RequestContext, command: commands.OpenForm) -> Plan:
    if not context.service.abilities.forms:
        return _in_place_of_a_form(context, command)
    if command.proposal:
        row = rows.find(context, command.proposal)
        draft = rows.draft_of(row)
        if not (rows.is_open(row, context.now) and isinstance(draft, NewSchedule | ScheduleChange)):
            raise Refused(Cause.PROPOSAL_CLOSED)
        if not draft.sketch.definitions:
            raise Refused(Cause.PROPOSAL_CLOSED)
        definition = draft.sketch.definitions[0]
    elif command.which:
        definition = finding.to_edit(context, command.which).definition
    else:
        return FormOpened(prospect=None)
    return FormOpened(prospect=summarising.prospect(context.rows, context.services.setup, definition, ()))


def _in_place_of_a_form(context: RequestContext, command: commands.OpenForm) -> Plan:
    if command.proposal or command.which:
        return edit(context, commands.Edit(which=command.which, proposal=command.proposal))
    return WordsWanted(command=commands.Propose(text=""))


def hand_over(context: RequestContext, command: commands.HandOver) -> Plan:
    schedule = finding.to_change(context, command.which)
    heir = places.named(context, command.to, schedule.workspace)
    if not isinstance(heir, Person) or heir == schedule.owner:
        raise Refused(Cause.NAME_AN_HEIR)
    profile = context.directory.profile(heir)
    if profile is None or not places.can_be_messaged(profile):
        raise Refused(Cause.CANNOT_OWN)
    draft = _taking_over(context, schedule, heir, Purpose.ACCEPT_HANDOVER)
    row = Proposal(
        workspace=heir.workspace,
        requester=heir,
        place=heir,
        thread=None,
        draft=rows.as_json(draft),
        created_at=context.now,
    )
    card = cards.card(context, context.rows, row, draft)
    summary = summarising.schedule(context.rows, context.services.setup, schedule)
    zone = zone_of(context.services, context.rows, heir, profile)

    def write(tx: Transaction) -> HandoverOffered:
        finding.again(tx, schedule)
        tx.add(row)
        return HandoverOffered(schedule=summary, heir=heir, heir_zone=zone, card=card, subject=schedule.id)

    return write


def adopt(context: RequestContext, command: commands.Adopt) -> Plan:
    schedule = finding.to_see(context, command.which)
    if not _owner_has_left(context, schedule):
        finding.to_change(context, schedule.id)
    if schedule.owner == context.me:
        raise Refused(Cause.ALREADY_YOURS)
    return proposing.offer(context, _taking_over(context, schedule, context.chat.sender, Purpose.TAKE_OVER))


def _owner_has_left(context: RequestContext, schedule: Schedule) -> bool:
    profile = context.directory.profile(schedule.owner) if isinstance(schedule.owner, Person) else None
    return profile is not None and not profile.reachable


def _taking_over(
    context: RequestContext, schedule: Schedule, heir: Person, purpose: Purpose
) -> ScheduleChange:
    finding.check_readable(schedule)
    definition = _without_grants(schedule.definition)
    if definition.to.place == schedule.owner:
        definition = definition.but(to=Address(heir))
    change = sketches.change_of(context, schedule, purpose, Address(heir))
    destination = define.destination_of(definition)
    return change.model_copy(
        update={"sketch": change.sketch.but(destination=destination, definitions=(definition,))}
    )


def _without_grants(definition: Definition) -> Definition:
    """What the operator granted was granted to the old owner."""
    options = definition.work_options
    return definition.with_options(options.model_copy(update={"granted": False})) if options else definition
