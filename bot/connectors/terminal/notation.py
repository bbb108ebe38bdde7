"""The terminal has one person, no channels and no markup."""

from collections.abc import Collection

from scheduler.model.principals import LOCAL_PERSON, Place, WorkspaceId
from scheduler.model.text import GroupMention, Text


class TerminalNotation:
    id_hint = f"only “{LOCAL_PERSON.id}” in the terminal's schedules"

    def place(self, workspace: WorkspaceId, id_or_token: str) -> Place | None:
        return LOCAL_PERSON if id_or_token == LOCAL_PERSON.id else None

    def whole_channel(self, name: str) -> GroupMention | None:
        return None

    def read(self, workspace: WorkspaceId, markup: str, active: Collection[str]) -> Text:
        return markup

    def write(self, text: Text) -> str:
        return str(text)

    def tokens(self, text: Text) -> list[str]:
        return []

    def link(self, conversation_id: str, message_id: str) -> str | None:
        return None
