"""Reading and editing a schedule's memory."""

import secrets

from bot.boundary.message import Button
from bot.conversation import access, editing
from bot.conversation.legacy import Message, clip
from bot.conversation.turn import Reply, Turn
from scheduler.model.errors import Refusal
from scheduler.schedules import memory
from scheduler.tasks.work import masking


def memory_(
    turn: Turn,
    which: str = "",
    name: str = "",
    text: str | None = None,
    append: str | None = None,
    delete: bool = False,
) -> Reply:
    changes = text is not None or append is not None or delete
    schedule = editing.editable(turn, which) if changes else access.find(turn, which, "see")
    if not turn.flat(schedule).is_work:
        raise Refusal("Only work has a memory.")
    warning = ""
    if changes:
        # Agents read memory, and would take *** for the text itself.
        words = masking.conceal(append or text or "", turn.services.setup.secrets, secrets.token_hex(16))
        if words != masking.readable(append or text or ""):
            warning = "Memory holds no secrets, so I saved a stand-in for each."
        memory.write(
            turn.tx,
            schedule,
            schedule.place,
            name or memory.DEFAULT,
            words,
            append=append is not None,
            by=turn.who,
        )
    documents = memory.read(turn.tx, schedule.id, schedule.place)
    if name and not changes:
        if name not in documents:
            raise Refusal(f"There is no document “{name}”. There are: {', '.join(documents) or 'none'}.")
        documents = {name: documents[name]}

    def button(label: str, asks: str = "", **args: object) -> Button:
        return Button(label=label, command="memory", args={"which": schedule.id, **args}, asks=asks)

    if turn.operator or len(documents) <= 1:
        name, whole = next(iter(documents.items()), (memory.DEFAULT, ""))
        shown = (
            "\n\n".join(f"# {title}\n{body}" for title, body in documents.items())
            if len(documents) > 1
            else whole
        )
        edit = (
            button("Edit", f"The text of “{name}”", name=name)
            if len(whole) <= editing.EDITABLE
            else button("Clear", name=name, delete=True)
        )
        note = warning
        if len(documents) == 1:
            note = f"{name} · {warning}" if warning else name
        message = Message(title=f"Memory of {schedule.id}", text=shown or "Nothing yet.", note=note)
        return Reply(message.but(buttons=(edit,) * access.changes(turn, schedule)), data=documents)
    items = [
        Message(title=title, text=clip(body, 200), buttons=(button("Open", name=title),))
        for title, body in documents.items()
    ]
    return Reply(Message(title=f"Memory of {schedule.id}", items=tuple(items), note=warning), data=documents)


def present_text(turn: Turn, which: str, name: str) -> str:
    """For the input that edits a document."""
    schedule = editing.editable(turn, which)
    return memory.read(turn.tx, schedule.id, schedule.place).get(name, "")
