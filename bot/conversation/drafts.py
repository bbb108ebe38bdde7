"""A draft is what a proposal holds: the reading so far, and the definitions that approval would store."""

from datetime import datetime, timedelta
from typing import Any

from pydantic import BaseModel

import nlp
from bot.conversation import destinations, fields, work
from bot.conversation.destinations import Place
from bot.conversation.legacy import Definition, is_person, mention, owner_of
from bot.conversation.turn import Turn
from bot.exchange.names import name_of
from nlp import kinds, options
from scheduler.model.errors import Refusal
from scheduler.store.tables import Proposal, Schedule

_DESTINATION = ("to", "thread", "people")


class Asking(BaseModel, frozen=True):
    """The interview's open question."""

    topic: str
    question: str
    choices: tuple[str, ...]


class Skips(BaseModel, frozen=True):
    """Several schedules, to be skipped for one period."""

    schedules: tuple[str, ...]
    first: datetime
    end: datetime


class Draft(BaseModel, frozen=True):
    reading_json: str
    here: Place
    extras: dict[str, Any] = {}  # fields of the definition that the grammar does not read
    tokens: tuple[str, ...] = ()
    assumed: tuple[str, ...] = ()
    definitions: tuple[Definition, ...] = ()  # none while a question or problem is open
    problem: str = ""
    changes: str | None = None  # the schedule that it edits, hands over or deletes
    before: str | None = None  # that schedule's owner and definition, to notice a change meanwhile
    takes_over: bool = False
    deletes: bool = False
    activates: bool = False
    asking: Asking | None = None
    trial: bool = False  # offers to approve just one run
    message: str | None = None  # the ts of the request, in case it is edited
    typed_at: datetime | None = None  # of the words or click that asked for it
    batch: str | None = None  # shared by the proposals that one message made
    skips: Skips | None = None
    run_too: bool = False  # also run once on approval
    session: bool = False

    @staticmethod
    def of(proposal: Proposal) -> "Draft":
        return Draft.model_validate_json(proposal.draft)

    @property
    def reading(self) -> nlp.Reading:
        return nlp.Reading.from_json(self.reading_json)

    @property
    def is_a_confirmation(self) -> bool:
        """Whether it can only be approved or rejected, and not corrected."""
        return self.deletes or self.skips is not None

    @property
    def wants_words(self) -> bool:
        """Whether its question takes any text at all as the answer."""
        return bool(self.asking) or (self.reading.timing is not None and not self.reading.task)

    def but(self, **changes: Any) -> "Draft":
        return self.model_copy(update=changes)

    def with_options(self, options: dict[str, Any]) -> "Draft":
        extras = self.extras | {name: value for name, value in options.items() if name != "session"}
        return self.but(extras=extras, session=self.session or "session" in options)

    def with_reading(self, reading: nlp.Reading) -> "Draft":
        moved = (reading.targets, reading.in_turn) != (self.reading.targets, self.reading.in_turn)
        extras = {name: value for name, value in self.extras.items() if not (moved and name in _DESTINATION)}
        return self.but(reading_json=reading.to_json(), extras=extras, assumed=())


def new(turn: Turn, reading: nlp.Reading) -> Draft:
    incoming = turn.incoming
    here = Place(channel=incoming.channel, thread=incoming.thread)
    return Draft(
        reading_json=reading.to_json(),
        here=here,
        message=incoming.ts,
        extras={"country": turn.preferences.country},
    )


def of_schedule(turn: Turn, schedule: Schedule) -> Draft:
    definition = turn.flat(schedule)
    target = "me" if definition.to == turn.me else mention(definition.to)
    kind: Any = "work" if definition.is_work else definition.kind
    reading = nlp.reading_of(definition.timing, definition.task, kind, (target,), turn.context)
    extras = definition.model_dump(
        mode="json", exclude={"task", "timing", "mentions"} | ({"work"} if kind != "work" else set())
    )
    return new(turn, reading).but(
        extras=extras, tokens=definition.mentions, changes=schedule.id, before=fingerprint(turn, schedule)
    )


def fingerprint(turn: Turn, schedule: Schedule) -> str:
    return f"{name_of(schedule.owner)} {turn.flat(schedule).to_json()}"


def complete(turn: Turn, draft: Draft) -> Draft:
    """Work out the definitions, or what stands in their way."""
    draft = draft.but(tokens=tuple({*draft.tokens, *turn.incoming.tokens}), definitions=(), problem="")
    if draft.reading.status != "ok" or draft.is_a_confirmation or draft.asking:
        return draft
    try:
        definitions = _definitions(turn, draft)
        for definition in definitions:
            check(turn, definition)
            if (
                definition.is_work
                and draft.before
                and not (draft.takes_over or draft.before.startswith(f"{turn.me} "))
            ):
                raise Refusal(not_yours(str(draft.changes)))
    except Refusal as refusal:
        return draft.but(problem=str(refusal))
    return draft.but(definitions=definitions)


def check(turn: Turn, definition: Definition, owner: str | None = None) -> None:
    """Whether this person may have this, asked when it is proposed and again when it is approved."""
    destinations.check(turn, definition)
    if definition.is_work:
        turn.services.setup.permit(turn.unflat(definition), owner_of(turn.workspace, owner or turn.me))


def not_yours(id: str) -> str:
    return f"Work runs with its owner's rights. Say “adopt {id}” to make it yours first."


def fell_back(turn: Turn, draft: Draft) -> bool:
    """Whether words that ask for an agent become a reminder, for want of a model."""
    wants_agent = draft.reading.kind == "work" and kinds.of_work(draft.reading.task)[0] == "agent"
    return wants_agent and not (
        draft.extras.keys() & {"kind", "agent", "model"} or "default" in turn.services.setup.agents
    )


def _definitions(turn: Turn, draft: Draft) -> tuple[Definition, ...]:
    reading, extras = draft.reading, dict(draft.extras)
    if draft.session and not turn.services.session:
        raise Refusal("Only the terminal chat has sessions. Give an end instead, such as “for 2 hours”.")
    if end := extras.pop("collect_until", None):
        extras["collect"] = _seconds_until(turn, reading, end)
    kind, task = kinds.of_work(reading.task) if reading.kind == "work" else (reading.kind, reading.task)
    timing, their_zone = reading.timing, extras.pop("their_zone", False)
    if extras.get("until_done") and timing and not timing.recurring:
        # One reminder that lasts until it is done has to come again.
        extras |= {"until_done": False, "nag": extras.get("nag") or options.DEFAULT_NAG}
    common = {
        "kind": "reminder" if fell_back(turn, draft) else kind,
        "task": task if extras.get("kind", kind) == kind else reading.task,
        "mentions": sorted(token for token in draft.tokens if token in reading.task),
    }
    places = (
        [{}] if "to" in extras else destinations.resolve(turn, reading.targets, reading.in_turn, draft.here)
    )
    if draft.changes and len(places) > 1:
        raise Refusal("A schedule has one destination. Make another for the others.")
    made = [
        fields.define(work.snapshot(turn, common | {"timing": timing} | extras | place)) for place in places
    ]
    return tuple(_in_their_zone(turn, one) if their_zone else one for one in made)


def _in_their_zone(turn: Turn, definition: Definition) -> Definition:
    person = turn.look_up(definition.to) if is_person(definition.to) else None
    if not (person and person.zone):
        raise Refusal("I don't know their time zone. Name it, as in “Berlin time”.")
    return definition.but(timing=fields.moved(definition.timing, person.zone))


def _seconds_until(turn: Turn, reading: nlp.Reading, end: str) -> int:
    assert reading.timing
    first = next(reading.timing.starts(turn.context.now, turn.context.workdays), turn.context.now)
    until = nlp.read_when(f"at {end}", nlp.Context(first, reading.timing.zone)).timing
    if until is None or (deadline := next(until.starts(first), None)) is None:
        raise Refusal(f"I can't read “{end}” as the time to collect replies until.")
    return (deadline - first) // timedelta(seconds=1)
