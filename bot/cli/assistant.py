"""What an assistant may do over MCP: look, and propose. It can approve nothing."""

import secrets

from bot.actions.looking import listing
from bot.asking import context as contexts
from bot.asking import summarising
from bot.boundary import commands, storable
from bot.boundary.problems import Cause, Problem
from bot.boundary.request import Origin, Request
from bot.cli import operator
from bot.cli.records import Record, Records
from bot.connectors import known
from bot.conversation import stages
from bot.inbox import stored
from bot.proposals import requests
from scheduler.cluster import heartbeat
from scheduler.model.errors import Refusal
from scheduler.model.principals import LOCAL_PERSON, Address, Person

PAGE = 100


class Assistant:
    def __init__(self, owner_id: str | None) -> None:
        owner = known.place_of(owner_id) if owner_id else LOCAL_PERSON
        if not isinstance(owner, Person):
            raise Refusal(operator.sentence(Problem(Cause.NOT_A_PERSONS_ID, {"words": str(owner_id)})))
        self._owner, self._services = owner, operator.services()

    def schedules(self, page: int) -> list[Record]:
        query = listing.listed(commands.ListSchedules())
        if self._owner != LOCAL_PERSON:
            query = query.filter_by(workspace=self._owner.workspace, owner=self._owner)
        usual = known.usual_workspace(self._services.settings)
        workspace = usual if self._owner == LOCAL_PERSON else self._owner.workspace
        with contexts.of_operator(self._services, workspace) as context:
            records = Records(self._services.notations, context.asker.language.zone, context.now)
            found = context.rows.exec(query.offset(max(page, 0) * PAGE).limit(PAGE)).all()
            return list(
                map(records.schedule, summarising.schedules(context.rows, self._services.setup, found))
            )

    def propose(self, text: str) -> str:
        storable.check(text, "The request")
        db, person = self._services.db, self._owner
        request = Request(
            sender=person, address=Address(person), said_at=db.clock(), command=commands.Propose(text=text)
        )
        self._check_is_whole(request, text)
        if person == LOCAL_PERSON:
            return self._propose_in_terminal(request)
        # As if the person had asked: the server reads it in their zone and with their rights.
        stored.store(
            db, None, [stored.full_key(request, secrets.token_hex(12))], stored.Body(request=request)
        )
        title = self._services.chat[person.workspace.service].title
        return f"It goes to the person's direct messages in {title}, and waits there for approval."

    def _check_is_whole(self, request: Request, text: str) -> None:
        """An assistant cannot be asked back."""
        with operator.refusals_worded(), contexts.of_request(self._services, request) as context:
            reading = requests.from_words(context, text).sketch.reading
        if reading.status != "ok":
            raise Refusal(f"{reading.question} Send the whole request again.")

    def _propose_in_terminal(self, request: Request) -> str:
        with self._services.db.read() as tx:
            is_open = heartbeat.is_served(tx, LOCAL_PERSON.workspace.service)
        # With no chat open nothing is posted, as the next one shows the card when it starts.
        [reply] = stages.answer(
            self._services, request if is_open else request.but(origin=Origin(view="assistant"))
        )
        assert reply.message
        facts = "; ".join(f"{label}: {value}" for label, value in reply.message.facts)
        return f"It waits for approval in the terminal chat (whenbot). {reply.message.text}. {facts}"
