"""The open card of a new or changed schedule."""

from dataclasses import replace

from bot.boundary import commands
from bot.boundary.message import Button, Message
from bot.results.drafts import (
    NewSchedule,
    Purpose,
    ScheduleChange,
)
from bot.results.proposals import Card
from bot.results.summaries import Prospect
from bot.views import problems, schedules
from bot.views.cards import (
    alternatives,
    card_buttons,
    facts,
    questions,
    small_print,
)
from bot.views.reader import Reader
from scheduler.model.text import joined

_PROPOSES = {
    Purpose.EDIT: "Change this {kind}?",
    Purpose.TAKE_OVER: "Take over this {kind}?",
    Purpose.ACCEPT_HANDOVER: "Take over this {kind}?",
    Purpose.ACTIVATE: "Activate this {kind}?",
    Purpose.RESTORE: "Restore this {kind}?",
}


def message(reader: Reader, card: Card, draft: NewSchedule | ScheduleChange) -> Message:
    if draft.sketch.problem or card.prospect is None:
        return questions.unready(reader, card, draft.sketch)
    if card.changes_nothing:
        return _needless(reader, card, draft, card.prospect)
    if card.is_overdue:
        return _overdue(reader, card, draft, card.prospect)
    notes = joined(
        [
            *small_print.about_people(reader, card, draft),
            *small_print.notes(reader, card, draft, card.prospect),
        ],
        " ",
    )
    return replace(
        facts.summary(reader, card, draft, card.prospect, _question(draft, card.prospect)),
        note=joined([notes, small_print.ids(card)], " · "),
        buttons=(
            card_buttons.approve(card),
            Button("Edit", commands.Edit(proposal=card.id)),
            card_buttons.reject(card),
            *alternatives.offered(reader, card, draft, card.prospect),
        ),
    )


def _overdue(reader: Reader, card: Card, draft: NewSchedule | ScheduleChange, prospect: Prospect) -> Message:
    buttons = [
        Button("Pick another time", commands.Amend(proposal=card.id), asks="When instead?"),
        card_buttons.reject(card),
    ]
    if not prospect.definition.timing.recurring:
        buttons.insert(
            0, Button("Send it now", commands.Approve(proposal=card.id, now=True), style="primary")
        )
    return replace(
        facts.summary(reader, card, draft, prospect, "That time has passed."), buttons=tuple(buttons)
    )


def _needless(reader: Reader, card: Card, draft: NewSchedule | ScheduleChange, prospect: Prospect) -> Message:
    return replace(
        facts.summary(reader, card, draft, prospect, "It is like that already, so nothing would change."),
        note=small_print.ids(card),
        buttons=(
            *alternatives.readings(card, draft.sketch),
            Button("Change it", commands.Amend(proposal=card.id), asks=problems.WHAT_SHOULD_CHANGE),
            Button("Leave it", commands.Reject(proposal=card.id)),
        ),
    )


def _question(draft: NewSchedule | ScheduleChange, prospect: Prospect) -> str:
    if isinstance(draft, ScheduleChange):
        return _PROPOSES[draft.purpose].format(kind=schedules.noun(draft.before))
    if prospect.definition.runs_only_when_asked:
        return f"Save this {schedules.noun(prospect.definition)}, to run when you ask?"
    if prospect.definition.trigger:
        return f"Set up this {schedules.noun(prospect.definition)}?"
    return f"Schedule this {schedules.noun(prospect.definition)}?"
