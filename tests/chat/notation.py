"""Porch's ids are person-1, room-2 and crowd-here. In double braces, an id is a mention."""

import re

from scheduler.model.principals import Channel, Person, WorkspaceId
from scheduler.model.text import GroupMention, Mention, joined, spans_of

WORKSPACE = WorkspaceId("porch", "acme")
_TOKEN = re.compile(r"(\{\{(?:person|room|crowd)-\w+\}\})")


class PorchNotation:
    id_hint = "a Porch id such as room-12"

    def place(self, workspace, id_or_token):
        id = id_or_token.strip(" {}")
        if re.fullmatch(r"person-\d+", id):
            return Person(workspace, id)
        if re.fullmatch(r"room-\d+", id):
            return Channel(workspace, id)
        return None

    def whole_channel(self, name):
        return GroupMention(f"crowd-{name}", name)

    def read(self, workspace, markup, active):
        spans = []
        for piece in _TOKEN.split(markup):
            is_active = _TOKEN.fullmatch(piece) and (piece in active or piece.startswith("{{room-"))
            spans.append(self._span(workspace, piece) if is_active else piece)
        return joined(spans)

    def write(self, text):
        return "".join(_token(span) or str(span) for span in spans_of(text))

    def tokens(self, text):
        return sorted({token for span in spans_of(text) if (token := _token(span))})

    def link(self, conversation_id, message_id):
        return f"https://porch.example/{conversation_id}/{message_id}"

    def _span(self, workspace, token):
        if place := self.place(workspace, token):
            return Mention(place)
        id = token.strip("{}")
        return GroupMention(id, id.removeprefix("crowd-"))


def mention(id):
    return "{{" + id + "}}"


def typed(words):
    """What a person types, with each of its mentions active."""
    return PorchNotation().read(WORKSPACE, words, _TOKEN.findall(words))


def _token(span):
    match span:
        case Mention():
            return mention(span.of.id)
        case GroupMention():
            return mention(span.group)
    return None
