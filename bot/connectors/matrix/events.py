"""An event in a room. Its content is whatever its sender liked, so each part is read with care."""

import re
import time
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, timedelta
from typing import Any, Self

from bot.connectors.matrix.homeserver import Json

MESSAGE, ENCRYPTED, MEMBER = "m.room.message", "m.room.encrypted", "m.room.member"
REDACTION, TOMBSTONE = "m.room.redaction", "m.room.tombstone"
RELATION = "m.relates_to"
# What Whenbot adds to its own messages: the delivery's key, the choices, and who is being answered.
KEY, CHOICES, ANSWERS = "whenbot.key", "whenbot.choices", "whenbot.answers"
_EVENT_ID = re.compile(r"\$[!-~]{1,254}")
_LATEST_MILLISECOND = 4e12


def part_of(value: Any, *path: str) -> Json:
    """Empty if it is missing, or no object."""
    for name in path:
        value = value.get(name) if isinstance(value, dict) else None
    return value if isinstance(value, dict) else {}


def text_in(value: Any, *path: str) -> str:
    """Empty if it is missing, or no string."""
    found = part_of(value, *path[:-1]).get(path[-1])
    return found if isinstance(found, str) else ""


def texts_in(value: Any, *path: str) -> list[str]:
    found = part_of(value, *path[:-1]).get(path[-1])
    return [one for one in found if isinstance(one, str)] if isinstance(found, list) else []


def time_of(raw: Json) -> datetime:
    return datetime.fromtimestamp(_seconds(raw["origin_server_ts"]), UTC)


def _seconds(milliseconds: object) -> float:
    return min(max(milliseconds, 0), _LATEST_MILLISECOND) / 1000 if isinstance(milliseconds, int) else 0


@dataclass(frozen=True, kw_only=True)
class Event:
    room: str
    id: str
    type: str
    sender: str
    at: datetime  # on the clock of its sender's server
    born: float  # the same moment on `time.monotonic`, whatever any clock says
    content: Json
    state_key: str | None = None
    redacts: str = ""
    unsigned: Json = field(default_factory=dict)  # what the homeserver adds
    # Of one that was decrypted: its key and its place in that key's sequence, which only a replay shares.
    seal: str = ""

    @classmethod
    def parse(cls, room: str, raw: Json) -> Self:
        # It moved into the content in version 11 of rooms. The homeserver checks it only in a redaction.
        redacts = text_in(raw, "redacts") or text_in(raw, "content", "redacts")
        return cls(
            room=room,
            id=raw["event_id"],
            type=raw["type"],
            sender=raw["sender"],
            at=time_of(raw),
            born=time.monotonic() - _seconds(part_of(raw, "unsigned").get("age")),
            content=part_of(raw, "content"),
            state_key=raw.get("state_key"),
            redacts=_event_id(redacts) if raw["type"] == REDACTION else "",
            unsigned=part_of(raw, "unsigned"),
        )

    @property
    def age(self) -> timedelta:
        return timedelta(seconds=time.monotonic() - self.born)

    @property
    def is_message(self) -> bool:
        """One that takes a line in the room, whether or not it can be read."""
        return self.type in (MESSAGE, ENCRYPTED) and bool(self.content) and not (self.edits or self.reacts_to)

    @property
    def was_encrypted(self) -> bool:
        return self.type == ENCRYPTED or bool(self.seal)

    @property
    def is_from_program(self) -> bool:
        return self.content.get("msgtype") == "m.notice" or KEY in self.content

    @property
    def thread(self) -> str:
        return self._related("m.thread")

    @property
    def edits(self) -> str:
        return self._related("m.replace")

    @property
    def reacts_to(self) -> str:
        return self._related("m.annotation")

    @property
    def follows(self) -> str:
        """The message that it replies to. In a thread, clients name the latest here, unasked."""
        return _event_id(text_in(self.content, RELATION, "m.in_reply_to", "event_id"))

    @property
    def replies_to(self) -> str:
        """The message that its sender chose to reply to."""
        return "" if part_of(self.content, RELATION).get("is_falling_back") else self.follows

    def membership_of(self, user: str) -> str:
        """What it makes of that person, such as "join". Empty if that does not change, as with a new name."""
        if self.type != MEMBER or self.state_key != user:
            return ""
        membership = text_in(self.content, "membership")
        return "" if membership == text_in(self.unsigned, "prev_content", "membership") else membership

    def edited_by(self, edit: "Event") -> Self:
        """Only its own sender can edit a message, and never its place in a thread."""
        new = part_of(edit.content, "m.new_content")
        is_downgrade = self.was_encrypted and not edit.was_encrypted
        is_edit = edit.type == MESSAGE and edit.state_key is None and edit.edits == self.id
        if edit.sender != self.sender or not is_edit or not new or is_downgrade:
            return self
        kept = {name: self.content[name] for name in (KEY, ANSWERS) if name in self.content}
        return replace(self, content=kept | new | {RELATION: part_of(self.content, RELATION)})

    def _related(self, kind: str) -> str:
        is_that_kind = text_in(self.content, RELATION, "rel_type") == kind
        return _event_id(text_in(self.content, RELATION, "event_id")) if is_that_kind else ""


def _event_id(text: str) -> str:
    return text if _EVENT_ID.fullmatch(text) else ""
