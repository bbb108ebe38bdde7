"""From a flat definition to one with a kind of task."""

import json

from scheduler.store.migrations.first_format import places, texts
from scheduler.store.migrations.first_format.batches import UNREADABLE, Json, dump

_OWN_FIELDS = {"reminder": ("link", "nag", "until_done"), "question": ("link", "collect")}


def definition(workspace: str, stored: str) -> str | None:
    try:
        old = json.loads(stored)
        to = {"place": places.place(workspace, old["to"])}
        if old.get("thread") is not None:
            to["thread"] = old["thread"]
        if "people" in old:
            old["people"] = [places.person(workspace, id) for id in old["people"]]
        rest = {name: old[name] for name in ("name", "people", "country", "missed", "overlap") if name in old}
        return dump({"task": _task(workspace, old), "timing": old["timing"], "to": to} | rest)
    except UNREADABLE:
        return stored


def _task(workspace: str, old: Json) -> Json:
    kind = old.get("kind", "reminder")
    is_code = kind in ("shell", "steps")
    text = old["task"] if is_code else texts.text(workspace, old["task"], old.get("mentions", ()))
    task = {"kind": kind, "text": text}
    if kind in _OWN_FIELDS:
        return task | {name: old[name] for name in _OWN_FIELDS[kind] if name in old}
    options = old.get("work", {})
    if options.get("assignee"):
        options["assignee"] = places.person(workspace, options["assignee"])
    return task | {"options": options}
