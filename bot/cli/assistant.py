"""What an assistant may do over MCP: look, and propose. It can approve nothing."""

import secrets
from typing import Any

from sqlmodel import col, select

from bot import conversation, storable
from bot.cli.operator import operator
from bot.commands import Command
from bot.connectors.notations import NOTATIONS
from bot.connectors.slack.placing import Envelope
from bot.conversation import Incoming, Reply, legacy, records, requests
from bot.conversation.legacy import HOME, TERMINAL, is_person, person_of
from bot.exchange.names import workspace_named
from scheduler.cluster import heartbeat
from scheduler.model import principals
from scheduler.model.errors import Refusal
from scheduler.model.notices import Worded
from scheduler.model.principals import Address
from scheduler.model.statuses import LIVE
from scheduler.store import outbox
from scheduler.store.database import Transaction
from scheduler.store.outbox import NewDelivery
from scheduler.store.tables import Request, Schedule

PAGE = 100


class Assistant:
    def __init__(self, owner: str | None) -> None:
        if owner and not is_person(owner):
            raise Refusal("--owner takes a Slack person's id such as U0123ABCD.")
        self._owner = owner
        self._services, self._operator = operator()

    def schedules(self, page: int) -> list[dict[str, Any]]:
        query = select(Schedule).where(col(Schedule.status).in_(LIVE))
        query = (
            query.filter_by(workspace=workspace_named(HOME), owner=person_of(HOME, self._owner))
            if self._owner
            else query
        )
        query = query.order_by(col(Schedule.next_at).nulls_last()).offset(max(page, 0) * PAGE).limit(PAGE)
        return conversation.consider(
            self._services,
            self._operator,
            lambda turn: [records.schedule(turn, row) for row in turn.tx.exec(query)],
        )

    def propose(self, text: str) -> str:
        storable.check(text, "The request")
        db, person = self._services.db, self._owner or TERMINAL
        command = Command("propose", {"text": text})
        asked = Incoming(
            workspace=HOME if self._owner else TERMINAL,
            person=person,
            channel=person,
            said_at=db.clock(),
            command=command,
        )
        reading = conversation.consider(
            self._services, asked, lambda turn: requests.draft_from(turn, text).reading
        )
        if reading.status != "ok":
            raise Refusal(f"{reading.question} Send the whole request again.")
        if self._owner is None:
            [reply] = conversation.handle(self._services, asked, _show_in_open_chat)
            facts = "; ".join(f"{label}: {value}" for label, value in reply.message.facts)
            return f"It waits for approval in the terminal chat (whenbot). {reply.message.text}. {facts}"
        # As if the person had asked in Slack: the server reads it in their zone and with their rights.
        with db.write() as tx:
            body = Envelope(incoming=asked).model_dump_json()
            tx.add(
                Request(
                    key=secrets.token_hex(12), workspace=workspace_named(HOME), received_at=tx.now, body=body
                )
            )
        return "It goes to the person's direct messages in Slack, and waits there for approval."


def _show_in_open_chat(tx: Transaction, replies: list[Reply]) -> None:
    if any(TERMINAL in node.venues for node in heartbeat.alive(tx)):
        shown = [legacy.with_spans(reply.message, TERMINAL, NOTATIONS) for reply in replies]
        outbox.send(
            tx, [NewDelivery(Address(principals.LOCAL_PERSON), Worded(one.to_json())) for one in shown]
        )
