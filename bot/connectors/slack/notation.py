"""Slack's ids and tokens, as the command line and JSON have them. Here nothing is escaped."""

import re
from collections.abc import Collection
from datetime import UTC, datetime

from scheduler.model.principals import Channel, Person, Place, WorkspaceId
from scheduler.model.text import GroupMention, Link, LocalTime, Mention, Span, Text, joined, spans_of

SERVICE = "slack"
# The workspace of SLACK_BOT_TOKEN. It goes without its id, so the command line needs no call to Slack.
HOME = WorkspaceId(SERVICE)
TOKEN = re.compile(r"(<[^<>\n]+>)")
_ID = re.compile(r"<[@#](?P<in_token>[CDGUW][A-Z0-9_]+)(?:\|[^>]*)?>|(?P<bare>[CDGUW][A-Z0-9_]+)")
# This alerts nobody and hides no address.
_CHANNEL = re.compile(r"<#[A-Z0-9_]+(\|[^<>]*)?>")
_LOCAL_TIME = re.compile(r"<!date\^(\d{1,11})\^\{time\}\|([\w :]+)>")


class SlackNotation:
    id_hint = "a Slack id such as C0123ABCD"

    def place(self, workspace: WorkspaceId, id_or_token: str) -> Place | None:
        found = _ID.fullmatch(id_or_token.strip())
        if found is None:
            return None
        id = found["in_token"] or found["bare"]
        return Person(workspace, id) if id.startswith(("U", "W")) else Channel(workspace, id)

    def whole_channel(self, name: str) -> GroupMention | None:
        return GroupMention(name, name)

    def read(self, workspace: WorkspaceId, markup: str, active: Collection[str]) -> Text:
        if "<" not in markup:
            return markup
        spans: list[Span] = []
        for piece in TOKEN.split(markup):
            is_active = piece in active and TOKEN.fullmatch(piece)
            spans.append(span_of(workspace, piece) if is_active or _CHANNEL.fullmatch(piece) else piece)
        return joined(spans)

    def write(self, text: Text) -> str:
        return "".join(token_of(span) or str(span) for span in spans_of(text))

    def tokens(self, text: Text) -> list[str]:
        return sorted({token for span in spans_of(text) if (token := token_of(span))})

    def link(self, conversation_id: str, message_id: str) -> str | None:
        return f"https://slack.com/archives/{conversation_id}/p{message_id.replace('.', '')}"


def time_of(ts: str) -> datetime:
    return datetime.fromtimestamp(float(ts), UTC)


def span_of(workspace: WorkspaceId, token: str) -> Span:
    if time := _LOCAL_TIME.fullmatch(token):
        return LocalTime(datetime.fromtimestamp(int(time[1]), UTC), time[2])
    target, _, label = token[1:-1].partition("|")
    sign, id = target[:1], target[1:]
    if sign == "@":
        return Mention(Person(workspace, id), label)
    if sign == "#":
        return Mention(Channel(workspace, id), label)
    if sign == "!":
        return GroupMention(id, label.removeprefix("@") or _kind_of_group(id))
    return Link(target, label) if label else target


def token_of(span: Span) -> str | None:
    """None for a span that is written as plain text."""
    match span:
        case Mention(of, label):
            sign = "@" if isinstance(of, Person) else "#"
            return f"<{sign}{of.id}|{label}>" if label else f"<{sign}{of.id}>"
        case GroupMention(group, label):
            return f"<!{group}>" if label == _kind_of_group(group) else f"<!{group}|@{label}>"
        case Link(url, label, guessed=False):
            return f"<{url}|{label}>"
        case LocalTime(at, fallback):
            return f"<!date^{at.timestamp():.0f}^{{time}}|{fallback}>"
    return None


def _kind_of_group(group: str) -> str:
    """Such as "here", or "subteam" for subteam^S0123."""
    return group.partition("^")[0]
