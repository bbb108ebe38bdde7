"""Every action, by name. Sentences, buttons, forms and flags all end here."""

from collections.abc import Callable

from bot.commands import Command
from bot.conversation import (
    approval,
    corrections,
    documents,
    editing,
    help,
    history,
    listing,
    manage,
    order,
    preferences,
    presets,
    proposals,
    requests,
    responses,
    revisions,
)
from bot.conversation.access import OUTSIDER, Several
from bot.conversation.turn import Reply, Turn
from scheduler.model.errors import Refusal

ACTIONS: dict[str, Callable[..., Reply | list[Reply]]] = {
    "help": help.help_,
    "thanks": help.thanks,
    "propose": requests.propose,
    "remind_about": requests.remind_about,
    "reread": requests.reread,
    "amend": corrections.amend,
    "approve": approval.approve,
    "approve_all": approval.approve_all,
    "review": proposals.review,
    "reject": approval.reject,
    "add": editing.add,
    "edit": editing.edit,
    "handover": editing.handover,
    "adopt": editing.adopt,
    "list": listing.list_,
    "show": listing.show,
    "copy": listing.copy,
    "history": history.history,
    "why": history.why,
    "pause": manage.pause,
    "resume": manage.resume,
    "skip": manage.skip,
    "run": manage.run,
    "cancel": manage.cancel,
    "remove": manage.remove,
    "stop": manage.stop,
    "answer": responses.answer,
    "revise_reply": revisions.revise_reply,
    "withdraw_reply": revisions.withdraw_reply,
    "done": responses.done,
    "snooze": responses.snooze,
    "memory": documents.memory_,
    "presets": presets.presets,
    "interview": requests.begin_interview,
    "draft_steps": corrections.draft_steps,
    "settings": preferences.settings,
}
# These change nothing, so the command line runs them without holding up the clock.
LOOKS = {"list", "show", "copy", "history", "why"}


def perform(turn: Turn, command: Command) -> list[Reply]:
    if turn.person.outsider and command.name not in ("answer", "revise_reply", "withdraw_reply"):
        raise Refusal(OUTSIDER)
    args = {name: value for name, value in command.args.items() if name != "json"}
    try:
        replies = ACTIONS[command.name](turn, **args)
    except Several as several:
        several.offer(Command(command.name, args))
        raise
    if turn.named and not turn.operator and not order.is_overtaken(turn, order.focus_of(turn)):
        order.note(turn, order.focus_of(turn))
        turn.preferences.sqlmodel_update({"named": turn.named, "named_at": turn.tx.now})
        turn.tx.add(turn.preferences)
    return replies if isinstance(replies, list) else [replies]
