"""What became of a proposal."""

from dataclasses import replace

from bot.boundary import commands
from bot.boundary.message import Button, Message
from bot.results.drafts import (
    Bundle,
    Deletion,
    Moving,
    NewSchedule,
    Purpose,
    ScheduleChange,
    Skipping,
    TurnChange,
)
from bot.results.proposals import Card
from bot.views import schedules
from bot.views.cards import (
    bundles,
    facts,
    small_print,
)
from bot.views.reader import Reader
from bot.views.rotations import cards as rotation_cards
from scheduler.model.definition import Definition
from scheduler.model.statuses import ProposalStatus
from scheduler.model.text import joined

_APPROVED = {
    Purpose.EDIT: "Approved. The {kind} is changed.",
    Purpose.TAKE_OVER: "Approved. The {kind} is yours now.",
    Purpose.ACCEPT_HANDOVER: "Approved. The {kind} is yours now.",
    Purpose.ACTIVATE: "Approved. The {kind} is active.",
    Purpose.RESTORE: "Approved. The {kind} is back.",
}
CLOSED = {
    ProposalStatus.REJECTED: "Rejected. Nothing was scheduled or changed.",
    ProposalStatus.REPLACED: "Replaced by a newer proposal",
    ProposalStatus.EXPIRED: "This proposal has expired. Please ask again.",
}


def message(reader: Reader, card: Card) -> Message:
    draft, is_approved = card.draft, card.status is ProposalStatus.APPROVED
    if is_approved and isinstance(draft, Moving):
        return bundles.moved(reader, card, draft)
    if is_approved and isinstance(draft, Bundle):
        return bundles.carried_out(reader, draft)
    if is_approved and isinstance(draft, TurnChange):
        return rotation_cards.carried_out(reader, draft)
    if card.prospect is None or not isinstance(draft, NewSchedule | ScheduleChange):
        return replace(in_short(reader, card), title=bundles.title_of(card))
    prospect = card.prospect if is_approved else replace(card.prospect, starts=())
    summary = facts.summary(reader, card, draft, prospect, _outcome(reader, card))
    summary = replace(
        summary, note=joined([small_print.while_away(reader, card), small_print.ids(card)], " · ")
    )
    if card.approval and len(card.approval.schedule_ids) == 1 and prospect.definition.runs_only_when_asked:
        return replace(summary, buttons=(schedules.run_now(card.approval.schedule_ids[0]),))
    if not (card.absences and card.approval):
        return summary
    skip = commands.Skip(which=card.approval.schedule_ids[0], periods=card.absences)
    return replace(summary, buttons=(Button("Skip while I'm away", skip),))


def in_short(reader: Reader, card: Card) -> Message:
    """What became of one that is closed, for a reply beside the card itself."""
    return Message(text=_outcome(reader, card), note=small_print.ids(card))


def _outcome(reader: Reader, card: Card) -> str:
    if card.status is not ProposalStatus.APPROVED:
        return CLOSED[card.status]
    draft = card.draft
    match draft:
        case Deletion():
            return "Deleted."
        case Skipping():
            count = len(card.approval.schedule_ids) if card.approval else 0
            return f"Approved. Skipping {count} of yours {reader.periods([draft.period])}."
        case Moving():
            return bundles.outcome_of_move(reader, draft)
        case Bundle():
            return bundles.outcome(reader, draft)
        case TurnChange():
            return rotation_cards.outcome(draft)
    kind = schedules.noun(draft.sketch.definitions[0])
    if isinstance(draft, ScheduleChange):
        return _APPROVED[draft.purpose].format(kind=kind)
    if card.approval and card.approval.as_trial:
        return f"Approved. The {kind} runs once, and is kept as a draft."
    return _made(draft.sketch.definitions[0])


def _made(definition: Definition) -> str:
    kind = schedules.noun(definition)
    if definition.runs_only_when_asked:
        return f"Approved. The {kind} is saved, and runs when you ask for it."
    if definition.trigger:
        return f"Approved. The {kind} is set up, and its address comes by direct message."
    return f"Approved. The {kind} is scheduled."
