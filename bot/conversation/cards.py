"""A proposal as a card, in each of its states."""

from datetime import datetime
from itertools import islice

from sqlmodel import select

from bot.boundary.message import Button
from bot.conversation import drafts, wording
from bot.conversation.drafts import Draft, Skips
from bot.conversation.legacy import Definition, Message, clip, is_person
from bot.conversation.turn import Turn
from bot.exchange.names import name_of
from bot.views.reasons import worded
from nlp.options import DEFAULT_NAG
from scheduler.model.masking import mask_addresses
from scheduler.model.reasons import Reason, Why, is_because
from scheduler.pages.fetch import address_in
from scheduler.schedules import lifecycle
from scheduler.store.tables import Proposal, Schedule
from scheduler.timing import say_time

CHANGE = "What should change? For example “make it 10”, “weekdays only” or “Berlin time”."
_LISTED = 20
_KINDS = {
    "reminder": "a reminder",
    "question": "a question",
    "watch": "a page watch",
    "agent": "an agent task",
    "shell": "a shell command",
    "steps": "a list of steps",
}


def card(turn: Turn, proposal: Proposal) -> Message:
    draft = Draft.of(proposal)
    if proposal.status != "open":
        shown = _summary(turn, draft, proposal.status == "approved") if draft.definitions else Message()
        return shown.but(title=proposal.outcome)

    def button(label: str, command: str, style: str = "", asks: str = "", **args: object) -> Button:
        fields = {"label": label, "command": command, "style": style, "asks": asks}
        return Button.model_validate(fields | {"args": {"proposal": proposal.id, **args}})

    if draft.deletes:
        entry = wording.item(turn, turn.tx.get_one(Schedule, draft.changes))
        return entry.but(
            title="Delete this?", buttons=(button("Delete", "approve", "danger"), button("Keep it", "reject"))
        )

    if draft.skips:
        return _skips(turn, draft.skips).but(
            buttons=(button("Approve", "approve", "primary"), button("Reject", "reject", "danger"))
        )

    if asking := draft.asking:
        options = [button(choice, "amend", text=choice) for choice in asking.choices]
        return Message(
            text=asking.question,
            buttons=(*options, button("Answer", "amend", asks=asking.question), button("Cancel", "reject")),
        )

    reading = draft.reading
    choices = [button(clip(choice.label, 75), "amend", text=choice.reply) for choice in reading.choices]
    reject = button("Reject", "reject", "danger")
    if draft.problem:
        again = (button("Try again", "amend"), button("Change it", "amend", asks=CHANGE), reject)
        switch = (button("Make it a reminder", "amend", kind="reminder"),) * (
            reading.kind == "work" and draft.extras.get("kind") != "reminder"
        )
        return Message(
            text=mask_addresses(draft.problem),
            note=clip(mask_addresses(reading.task), 200),
            buttons=(*again, *switch),
        )
    if not draft.definitions:
        question = mask_addresses(str(reading.question))
        buttons = (*choices, button("Answer", "amend", asks=question), button("Cancel", "reject"))
        return Message(text=question, note=clip(mask_addresses(reading.task), 200), buttons=buttons)

    definition = draft.definitions[0]
    message = _summary(turn, draft, True)
    if is_overdue(turn, draft):
        now = [] if definition.timing.recurring else [button("Send it now", "approve", "primary", now=True)]
        other = button("Pick another time", "amend", asks="When instead?")
        return message.but(title="That time has passed", buttons=(*now, other, reject))

    notes = [
        wording.assumptions((*reading.assumed, *draft.assumed)),
        reading.source == "llm" and "A model read this, so check the time.",
        draft.run_too and "It also runs once when you approve.",
        drafts.fell_back(turn, draft)
        and f"I can only remind you of this. Doing it {worded(Reason(Why.NEEDS_MODEL))}",
        turn.tx.workspace(turn.ws).paused
        and "An admin has paused everything, so it will wait for that to end.",
        _standing(turn, draft),
        draft.session and "It ends with this chat.",
    ]
    if definition.thread and definition.people == (turn.me,):
        choices.append(button("DM me instead", "amend", to=turn.me, thread=None, people=[]))
    if definition.kind == "question" and not definition.collect and definition.to[0] in "CG":
        choices.append(button("Collect replies for 2 hours", "amend", collect=7200))
    if definition.until_done:
        choices.append(button("Repeat each one until done", "amend", until_done=False, nag=DEFAULT_NAG))
    if not draft.changes:
        choices += [
            button(f"Make it {_KINDS[kind]}", "amend", kind=kind) for kind in _other_kinds(turn, draft)
        ]
    if draft.trial and definition.is_work:
        choices.insert(0, button("Approve one trial run", "approve", trial=True))
    if (
        draft.trial
        and definition.kind == "agent"
        and definition.work.agent
        and not definition.work.agent.command
    ):
        choices.append(button("Draft steps", "draft_steps"))
    return message.but(
        title=_title(draft),
        note=" ".join(str(note) for note in notes if note),
        buttons=(button("Approve", "approve", "primary"), button("Edit", "edit"), reject, *choices),
    )


def _skips(turn: Turn, skips: Skips) -> Message:
    listed = (turn.tx.get(Schedule, id) for id in skips.schedules[:_LISTED])
    notes = ["One-time reminders, and what you run for other people, go on."]
    if len(skips.schedules) > _LISTED:
        notes.insert(0, f"And {len(skips.schedules) - _LISTED:,} more.")
    return Message(
        title=f"Skip these from {turn.say_time(skips.first)} until {turn.say_time(skips.end)}?",
        items=tuple(wording.item(turn, schedule).but(buttons=()) for schedule in listed if schedule),
        note=" ".join(notes),
    )


def is_overdue(turn: Turn, draft: Draft) -> bool:
    definition = draft.definitions[0]
    unchanged = draft.before is not None and draft.before.endswith(definition.to_json())
    return not (first_starts(turn, definition) or unchanged)


def first_starts(turn: Turn, definition: Definition) -> list[datetime]:
    timing = definition.timing
    workdays = turn.tx.workspace(turn.ws).workdays(definition.country)
    return list(islice(timing.starts(turn.tx.now, workdays), min(3, timing.count or 3)))


def _title(draft: Draft) -> str:
    if draft.takes_over:
        return f"Take over {draft.changes}?"
    if draft.activates:
        return f"Activate {draft.changes}?"
    if draft.changes:
        return f"Change {draft.changes}?"
    return f"Schedule this {_KINDS[draft.definitions[0].kind].partition(' ')[2]}?"


def _summary(turn: Turn, draft: Draft, with_starts: bool) -> Message:
    first = draft.definitions[0]
    facts = dict(wording.facts(turn, first, first_starts(turn, first) if with_starts else []))
    facts["Where"] = "; ".join(wording.where(turn, definition) for definition in draft.definitions)
    return wording.body(first).but(
        facts=tuple(facts.items()),
        live=wording.live(first, *(other.to for other in draft.definitions if is_person(other.to))),
    )


def _standing(turn: Turn, draft: Draft) -> str:
    """What is worth knowing about the schedule that it changes, one that it would double, or its recipient."""
    definition = draft.definitions[0]
    if draft.changes:
        schedule = turn.tx.get_one(Schedule, draft.changes)
        stays = schedule.status == "paused" and not (
            (draft.takes_over and is_because(schedule.reason, Why.OWNER_LEFT))
            or (definition.to != name_of(schedule.place) and lifecycle.resumes_when_moved(schedule))
        )
        return "It stays paused until you resume it." * stays
    same = select(Schedule.id).filter_by(
        workspace=turn.ws, owner=turn.who, status="active", stored=turn.unflat(definition).to_json()
    )
    if twin := turn.tx.exec(same.limit(1)).first():
        return f"You already have this, as {twin}."
    person = turn.look_up(definition.to) if is_person(definition.to) and definition.to != turn.me else None
    for at in first_starts(turn, definition)[:1]:
        if person and person.zone and person.zone != definition.timing.zone:
            return f"For them, that is {say_time(at, person.zone, turn.tx.now)}."
    return ""


def _other_kinds(turn: Turn, draft: Draft) -> list[str]:
    definition = draft.definitions[0]
    could = {
        "reminder": True,
        "agent": bool(turn.services.setup.agents) or draft.reading.kind == "work",
        "watch": bool(address_in(definition.task)),
        "question": definition.task.endswith("?"),
    }
    return [kind for kind, possible in could.items() if possible and kind != definition.kind]
