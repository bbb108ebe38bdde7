"""From text with Slack's tokens to spans."""

import re
from collections.abc import Collection
from datetime import UTC, datetime

from scheduler.store.migrations.first_format import places
from scheduler.store.migrations.first_format.batches import Json

_TOKEN = re.compile(r"(<[^<>\n]+>)")
_CHANNEL = re.compile(r"<#[A-Z0-9_]+(\|[^<>]*)?>")
_LOCAL_TIME = re.compile(r"<!date\^(\d{1,11})\^\{time\}\|([\w :]+)>")
_THREAD_LINK = re.compile(r"<https://slack\.com/archives/\w+/p\d+\|thread>")


def text(workspace: str, markup: str, active: Collection[str]) -> str | Json:
    """Only the active tokens, and those of channels, become spans."""
    if workspace == "terminal":
        return markup
    spans: list[str | Json] = []
    for index, piece in enumerate(_TOKEN.split(markup)):
        is_span = index % 2 == 1 and (piece in active or _CHANNEL.fullmatch(piece))
        one = span(workspace, piece) if is_span else piece
        if isinstance(one, str) and spans and isinstance(spans[-1], str):
            spans[-1] += one
        elif one:
            spans.append(one)
    if all(isinstance(one, str) for one in spans):
        return "".join(map(str, spans))
    return {"spans": spans}


def span(workspace: str, token: str) -> str | Json:
    if time := _LOCAL_TIME.fullmatch(token):
        return {"at": datetime.fromtimestamp(int(time[1]), UTC).isoformat(), "fallback": time[2]}
    target, _, label = token[1:-1].partition("|")
    if target.startswith("!"):
        return {"group": target[1:], "label": label.removeprefix("@") or target[1:].partition("^")[0]}
    if target.startswith(("@", "#")):
        kind = "person" if target.startswith("@") else "channel"
        mention = {"of": f"{kind}:{places.within(workspace)}/{target[1:]}"}
        return mention | {"label": label} if label else mention
    return {"url": target, "label": label} if label else target


def message(workspace: str, old: Json) -> Json:
    live = old.pop("live", ())

    def converted(markup: str) -> str | Json:
        tokens = _TOKEN.findall(markup)
        harmless = [one for one in tokens if _LOCAL_TIME.fullmatch(one) or _THREAD_LINK.fullmatch(one)]
        return text(workspace, markup, [*live, *harmless])

    new = old | {name: converted(old[name]) for name in ("title", "note") if name in old}
    if "text" in old and "format" not in old:
        new["text"] = converted(old["text"])
    if "facts" in old:
        new["facts"] = [[label, converted(value)] for label, value in old["facts"]]
    if "items" in old:
        new["items"] = [message(workspace, item) for item in old["items"]]
    return new
