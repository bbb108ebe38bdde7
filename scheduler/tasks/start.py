"""A start that is about to become a run, and the first thing that the run says."""

import secrets
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from scheduler.model.message import Button, Message, is_person, mention
from scheduler.store.database import Transaction
from scheduler.store.outbox import Post
from scheduler.store.tables import Run, Schedule
from scheduler.timing import say_time


@dataclass
class Start:
    schedule: Schedule
    due_at: datetime
    trigger: str = "schedule"
    late: bool = False
    by: str | None = None
    skipped: str = ""  # the reason, if it is only recorded
    person: str | None = None  # whom it addresses
    to: str | None = None  # instead of the schedule's destination
    thread: str | None = None  # likewise
    run_id: str = field(default_factory=lambda: secrets.token_hex(6))

    @staticmethod
    def of(schedule: Schedule, run: Run) -> "Start":
        state = run.state or {}
        return Start(
            schedule,
            run.due_at,
            run.trigger,
            run.late,
            run.by,
            "",
            state.get("person"),
            state.get("to"),
            state.get("thread"),
            run.id,
        )

    @property
    def destination(self) -> str:
        to = self.schedule.channel
        # A rotation that has no channel goes to whoever's turn it is.
        return self.to or (self.person if self.person and is_person(to) else to)

    def post(self, message: Message, **how: Any) -> Post:
        schedule = self.schedule
        thread = schedule.definition.thread if self.destination == schedule.channel else None
        return Post(
            schedule.workspace,
            self.destination,
            message,
            self.thread or thread,
            self.run_id,
            created_at=self.due_at,
            **how,
        )

    def button(self, label: str, command: str, asks: str = "", **args: Any) -> Button:
        return Button(label=label, command=command, args={"run": self.run_id, **args}, asks=asks)

    def announce(self, tx: Transaction, icon: str, note: str, buttons: tuple[Button, ...]) -> Message:
        """The task's own words, with whom they are for and from."""
        schedule, definition, to = self.schedule, self.schedule.definition, self.destination
        text, live = f"{definition.task}\n{definition.link}".strip(), definition.mentions
        if self.person and not is_person(to):
            text, live = f"{mention(self.person)} {text}", (*live, mention(self.person))
        if is_person(to) and to != schedule.owner and is_person(schedule.owner):
            note, live = f"{note} from {mention(schedule.owner)}", (*live, mention(schedule.owner))
            if not self.to:
                buttons = (*buttons, Button(label="Stop these", command="stop", args={"which": schedule.id}))
        return self.signed(tx, Message(text=f"{icon} {text}", note=note, buttons=buttons, live=live))

    def signed(self, tx: Transaction, message: Message) -> Message:
        """With the schedule's id, and why it comes now if that is not its time."""
        notes, live = [message.note], message.live
        if self.late:
            notes.append(
                f"late: it was due {say_time(self.due_at, self.schedule.definition.timing.zone, tx.now)}"
            )
        if self.by and self.by != self.destination and is_person(self.by):
            notes.append(f"run by {mention(self.by)}")
            live = (*live, mention(self.by))
        return message.but(note=" · ".join(filter(None, [*notes, self.schedule.id])), live=live)


@dataclass(frozen=True)
class Opening:
    status: str
    post: Post | None = None
    wake_at: datetime | None = None


def keep_reply(tx: Transaction, run: Run, by: str, text: str) -> None:
    run.replies = [*(run.replies or ()), {"by": by, "text": text, "at": tx.now.isoformat()}]
