"""Ready-made tasks. Picking one makes a draft, which does nothing until a person completes and activates it."""

import tomllib
from dataclasses import replace
from functools import cache
from importlib.resources import files

from bot.actions import operator
from bot.actions.looking import listing
from bot.actions.making import proposing
from bot.actions.plan import Plan
from bot.asking import places
from bot.asking.context import RequestContext
from bot.boundary import commands
from bot.boundary.encoding import checked, decode_fields
from bot.boundary.problems import Cause, Refused
from bot.definitions import define
from bot.proposals import approval, requests
from bot.results.drafts import Destination
from bot.results.looks import Details, Preset, PresetList
from scheduler.model.definition import Definition, Kind
from scheduler.model.principals import LOCAL_PERSON, Address, Channel, Owner
from scheduler.model.text import Mention, joined
from scheduler.schedules import making
from scheduler.store.database import Transaction
from scheduler.store.tables import Schedule


def presets(context: RequestContext, command: commands.Presets) -> Plan:
    if not command.name:
        return PresetList(presets=_all())
    preset = _named(command.name)
    if preset.kind is Kind.STANDUP and context.request and context.service.abilities.channels:
        return _proposed_standup(context, preset, command)
    owner, address = _owner_and_address(context, command)
    definition = _definition(context, preset, address)
    places.check(context, definition)
    define.check_can_be_read(context, definition)

    def write(tx: Transaction) -> Details:
        approval.check_room(
            tx, address.workspace, owner, 1, context.services.settings.whenbot_schedules_per_person
        )
        [id] = making.create(tx, [making.New(address.workspace, owner, definition, draft=True)], context.me)
        return listing.details(context, tx, tx.get_one(Schedule, id))

    return write


@cache
def _all() -> tuple[Preset, ...]:
    table = tomllib.loads(files(__package__).joinpath("presets.toml").read_text("utf-8"))
    return tuple(
        checked(Preset, {"key": key, "fields": decode_fields(values), **values})
        for key, values in table.items()
    )


def _named(name: str) -> Preset:
    found = [preset for preset in _all() if _letters(name) in _letters(f"{preset.key}/{preset.name}")]
    if len(found) != 1:
        raise Refused(Cause.NO_SUCH_PRESET, known=", ".join(preset.key for preset in _all()))
    return found[0]


def _letters(words: str) -> str:
    return words.lower().replace("-", "").replace(" ", "")


def _proposed_standup(context: RequestContext, preset: Preset, command: commands.Presets) -> Plan:
    """It needs people, so it is a card that asks for them, and no draft."""
    here = context.chat.address.place
    to = command.to or joined([Mention(here if isinstance(here, Channel) else context.chat.sender)])
    fields = replace(preset.fields, kind=preset.kind, to=to, team=command.to or None)
    return proposing.offer(context, requests.from_fields(context, fields))


def _owner_and_address(context: RequestContext, command: commands.Presets) -> tuple[Owner, Address]:
    if command.to:
        return context.me, Address(operator.place_named(context, "to", command.to, context.asker.workspace))
    if context.request:
        return context.me, Address(context.request.sender)
    return LOCAL_PERSON, Address(LOCAL_PERSON)


def _definition(context: RequestContext, preset: Preset, address: Address) -> Definition:
    """Its agent is chosen, and its rights are checked, when it is activated."""
    fields = replace(preset.fields, kind=preset.kind)
    if preset.kind is Kind.STANDUP:
        fields = replace(fields, team=joined([Mention(address.place)]))
    if preset.likes_commands and context.services.setup.may_run_commands(context.me):
        fields = replace(fields, commands=True)
    definition = define.define(context, fields, Destination(address=address)).definition
    options = definition.work_options
    if options is None:
        return definition
    return definition.with_options(
        options.model_copy(update={"needs": preset.needs, "agent": None, "granted": False})
    )
