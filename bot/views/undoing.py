"""The button that undoes a change, and what is said once it has."""

from collections.abc import Sequence
from dataclasses import replace

from bot.boundary import commands
from bot.boundary.message import Button, Message
from bot.boundary.reply import Reply, Update
from bot.results.drafts import Deed
from bot.results.undoing import Undoable, Undone
from bot.views import entries, notices
from bot.views.reader import Reader

_DEEDS = {
    Deed.APPROVAL: "the approval",
    Deed.EDIT: "the change",
    Deed.MOVE: "the move",
    Deed.TURNS: "the change of turns",
    Deed.SKIP: "the skip",
    Deed.UNSKIP: "bringing it back",
    Deed.PAUSE: "the pause",
    Deed.RESUME: "resuming it",
    Deed.DELETION: "the deletion",
    Deed.RESTORATION: "restoring it",
    Deed.LEAVING: "your time away",
    Deed.RETURN: "your return",
    Deed.DONE: "marking it done",
    Deed.SNOOZE: "the snooze",
    Deed.ANSWER: "your answer",
}


def buttons(reader: Reader, result: Undoable) -> tuple[Button, ...]:
    """Where buttons are typed numbers, the answer to a later question could be taken for this one."""
    if result.step is None or not reader.abilities.buttons:
        return ()
    return (Button("Undo", commands.Undo(step=result.step)),)


def deeds(done: Sequence[Deed]) -> str:
    return " and ".join(_DEEDS[deed] for deed in done)


def undone(reader: Reader, result: Undone) -> list[Reply]:
    items = tuple(replace(entries.item(reader, one), buttons=()) for one in result.schedules)
    message = Message(text=f"Undid {deeds(result.deeds)}.", items=items)
    updates = [
        Update(message=Message(note="Approved, and then undone"), proposal_id=id)
        for id in result.proposal_ids
    ]
    if run := result.reopened:
        updates.append(Update(message=notices.message_of(run.invitation, reader.terms), run_id=run.run_id))
    # A card or a reminder has an update of its own, so the answer does not take its place.
    return [*(Reply(None, update=update) for update in updates), Reply(message, replaces=not updates)]
