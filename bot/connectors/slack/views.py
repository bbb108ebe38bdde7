"""Home and the modals."""

import asyncio
import json
import logging
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from bot import conversation
from bot.commands import Command
from bot.connectors.notations import NOTATIONS
from bot.connectors.slack import blocks, errors, form
from bot.connectors.slack.inbox import Inbox
from bot.connectors.slack.installs import Installs
from bot.connectors.slack.placing import Envelope
from bot.conversation import Incoming, Reply, Services, documents, editing, fields, legacy, overview
from bot.conversation.legacy import Message
from bot.conversation.turn import Turn
from bot.exchange.names import workspace_named
from scheduler.model.errors import Refusal
from scheduler.timing import TimingError

log = logging.getLogger(__name__)
T = TypeVar("T")


class Views:
    def __init__(self, services: Services, installs: Installs, inbox: Inbox) -> None:
        self._services, self._installs, self._inbox = services, installs, inbox
        inbox.on_answered = self.show

    async def show(self, envelope: Envelope, replies: list[Reply]) -> None:
        """Draw the answer to a click on Home or in a modal, where the click was."""
        incoming, origin, message = envelope.incoming, envelope.origin, replies[-1].message
        if origin.home:
            is_settings = (
                incoming.command is not None and incoming.command.name == "settings" and message.facts
            )
            await self.home(incoming, above=[] if is_settings else [message])
        elif origin.modal:
            await self._call(incoming, "views.update", view_id=origin.modal, view=_card(message))

    async def home(self, incoming: Incoming, page: int = 0, above: list[Message] | None = None) -> None:
        drawn = _page(above or [])[:40] + [{"type": "divider"}] * bool(above)
        drawn += _page(await self._consider(incoming, lambda turn: overview.overview(turn, page)))
        await self._call(
            incoming, "views.publish", user_id=incoming.person, view={"type": "home", "blocks": drawn[:100]}
        )

    async def ask(self, envelope: Envelope, asks: str, trigger: str) -> None:
        command, present = envelope.incoming.command, None
        if command and command.name == "memory":
            with suppress(Refusal):  # it is said when they send
                present = await self._consider(
                    envelope.incoming, lambda turn: documents.present_text(turn, **command.args)
                )
        view = form.question(
            asks, {"envelope": envelope.model_dump(mode="json", exclude_defaults=True)}, present
        )
        method = "views.push" if envelope.origin.modal else "views.open"
        await self._call(envelope.incoming, method, trigger_id=trigger, view=view)

    async def open_form(self, envelope: Envelope, trigger: str) -> bool:
        """False if the person may not, which the conversation then explains."""
        incoming, modal = envelope.incoming, envelope.origin.modal
        assert incoming.command
        edits = incoming.command.args
        building = asyncio.ensure_future(
            self._consider(incoming, lambda turn: editing.starting_values(turn, **edits))
        )
        await asyncio.wait([building], timeout=1)
        if not (building.done() or modal):
            # The trigger lasts three seconds.
            opened = await self._call(
                incoming, "views.open", trigger_id=trigger, view=_card(Message(text="One moment…"))
            )
            modal = opened and opened["view"]["id"]
        try:
            values = await building
        except Refusal:
            return False
        metadata: dict[str, Any] = {"envelope": envelope.model_dump(mode="json", exclude_defaults=True)}
        metadata |= {"edits": {name: values.get(name) for name in form.KEPT}} if edits else {}
        metadata |= {"had_reference": bool(values.get("reference"))}
        where = {"view_id": modal} if modal else {"trigger_id": trigger}
        await self._call(
            incoming, "views.update" if modal else "views.open", view=form.view(values, metadata), **where
        )
        return True

    async def reshape_form(self, incoming: Incoming, view: dict[str, Any]) -> None:
        drawn = form.view(form.entered(view), json.loads(view["private_metadata"]))
        await self._call(incoming, "views.update", view_id=view["id"], view=drawn)

    async def submit_form(self, envelope: Envelope, view: dict[str, Any], key: str) -> dict[str, Any]:
        """The acknowledgement: errors beside the inputs, or the proposal to approve."""
        incoming, values = envelope.incoming, form.entered(view)
        before = json.loads(view["private_metadata"]).get("edits", {})
        given = {
            name: value
            for name, value in form.fields(values).items()
            if (value or None) != (before.get(name) or None)
        }
        if json.loads(view["private_metadata"]).get("had_reference"):
            given.setdefault("files", {"reference": ""})
        try:
            fields.zone_of(values["tz"])
        except Refusal as refusal:
            return {"response_action": "errors", "errors": {"tz": str(refusal)}}
        try:
            if given.keys() & {*fields.TIME_FIELDS}:
                given["tz"] = values["tz"]
                await self._consider(incoming, lambda turn: fields.timing_of(dict(given), turn.context))
        except (Refusal, TimingError) as refusal:
            return {"response_action": "errors", "errors": {form.timing_input(values): str(refusal)}}
        assert incoming.command
        edits = incoming.command.args
        name = "amend" if "proposal" in edits else "edit" if edits else "add"
        incoming = incoming.model_copy(update={"command": Command(name, edits | given)})
        if name == "amend" and not (envelope.origin.modal or envelope.origin.home):
            await self._inbox.receive([key], Envelope(incoming=incoming, origin=envelope.origin))
            return {}
        [reply] = await self._inbox.aside(conversation.handle, self._services, incoming)
        if not reply.card_of:
            return {"response_action": "errors", "errors": {"task": reply.message.text}}
        return {"response_action": "update", "view": _card(reply.message)}

    async def _consider(self, incoming: Incoming, take: Callable[[Turn], T]) -> T:
        return await self._inbox.aside(conversation.consider, self._services, incoming, take)

    async def _call(self, incoming: Incoming, method: str, **args: Any) -> Any:
        _, client = await self._installs.get(workspace_named(incoming.workspace))
        try:
            return await client.api_call(method, json=args)
        except errors.FAULTS as error:
            # Nothing is lost: a view is drawn again at the next click.
            log.warning("%s failed: %s", method, errors.code(error))
            return None


def _page(messages: list[Message]) -> list[blocks.Block]:
    return blocks.page(legacy.with_spans(message, legacy.HOME, NOTATIONS) for message in messages)


def _card(message: Message) -> blocks.Block:
    return form.modal("Whenbot", _page([message]))
