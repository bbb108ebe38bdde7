"""One model for each kind of proposal, requests that name no service, and commands in buttons.

Frozen, like the revision before it. What cannot be read is left as it is.
"""

import json
import re
from typing import Any

import sqlalchemy as sa
from alembic import op

from scheduler.store.migrations.first_format import batches, definitions, places, texts
from scheduler.store.migrations.first_format.batches import UNREADABLE, Json, dump

revision = "0005"
down_revision = "0004"

_RUN_ID = re.compile(r"[0-9a-f]{12}")
_ASSUMPTIONS = {
    "no time was given, so every hour": "hourly",
    "no time was given, so every 10 minutes": "every_ten_minutes",
    "a model drafted these steps": "steps_by_model",
    "a run proposed this": "proposed_by_run",
}
# A change's extras repeat the whole definition, which is now kept apart.
_NOT_FIELDS = ("to", "thread", "people", "work", "session")
_MANNERS = {
    "post": "post",
    "update": "edit",
    "ephemeral": "private",
    "respond": "private",
    "replace": "replace_private",
}


def upgrade() -> None:
    for name in ("approval", "run_id", "message_id", "batch"):
        op.add_column("proposal", sa.Column(name, sa.String()))
    op.add_column("proposal", sa.Column("typed_at", sa.DateTime(timezone=True)))
    batches.convert("proposal", "workspace_key thread draft status outcome", _proposal)
    op.execute("ALTER TABLE proposal DROP COLUMN outcome")
    batches.convert("delivery", "workspace_key notice_json route", _delivery)
    _convert_requests()


def _proposal(row: Any) -> Json:
    try:
        old = json.loads(row.draft)
        draft = _draft(places.workspace_in(row.workspace_key), old)
    except UNREADABLE:
        return {"status": "expired"}
    is_from_run = bool(_RUN_ID.fullmatch(row.thread or ""))
    return {
        "draft": dump(draft),
        "approval": dump(_approval(old, row.outcome)) if row.status == "approved" else None,
        "thread": None if is_from_run else row.thread,
        "run_id": row.thread if is_from_run else None,
        "message_id": old.get("message"),
        "batch": old.get("message") if draft["kind"] == "new" else None,
    }


def _approval(old: Json, outcome: str) -> Json:
    ids = [old["changes"]] if old.get("changes") else outcome.rpartition(": ")[2].split(", ")
    return {"schedule_ids": ids, "as_trial": "kept as a draft" in outcome}


def _draft(workspace: str, old: Json) -> Json:
    if old.get("deletes"):
        return {"kind": "deletion", "schedule_id": old["changes"]}
    sketch = _sketch(workspace, old)
    if old.get("asking"):
        return {"kind": "interview", "sketch": sketch, "topic": old["asking"]["topic"]}
    if not old.get("changes"):
        return {
            "kind": "new",
            "sketch": sketch,
            "runs_too": old.get("run_too", False),
            "offers_trial": old.get("trial", False),
        }
    owner, _, before = old["before"].partition(" ")
    return {
        "kind": "change",
        "purpose": _purpose(old),
        "sketch": sketch,
        "schedule_id": old["changes"],
        "owner": places.principal(workspace, owner),
        "before": json.loads(str(definitions.definition(workspace, before))),
    }


def _purpose(old: Json) -> str:
    if old.get("takes_over"):
        return "take_over" if old.get("message") else "accept_handover"
    return "activate" if old.get("activates") else "edit"


def _sketch(workspace: str, old: Json) -> Json:
    reading, extras, assumed = json.loads(old["reading_json"]), old.get("extras", {}), old.get("assumed", [])
    reading["assumed"] += [words for words in assumed if words not in _ASSUMPTIONS]
    # The reading keeps its tokens, and the legend says what they stand for.
    tokens = [*old.get("tokens", ()), *(target for target in reading["targets"] if target.startswith("<"))]
    spans = {token: texts.span(workspace, token) for token in tokens}
    sketch = {
        "reading": dump(reading),
        "legend": {"spans": {token: span for token, span in spans.items() if isinstance(span, dict)}},
        "fields": {name: value for name, value in extras.items() if name not in _NOT_FIELDS},
        "here": _address(workspace, old["here"]["channel"], old["here"].get("thread")),
        "assumptions": [_ASSUMPTIONS[words] for words in assumed if words in _ASSUMPTIONS],
        "session_only": old.get("session", False),
        "definitions": [
            json.loads(str(definitions.definition(workspace, json.dumps(one))))
            for one in old.get("definitions", ())
        ],
    }
    if "to" in extras:
        people = [places.person(workspace, id) for id in extras.get("people", ())]
        sketch["destination"] = {
            "address": _address(workspace, extras["to"], extras.get("thread")),
            "people": people,
        }
    if old.get("problem"):
        sketch["problem"] = {
            "cause": "as_said",
            "values": {"sentence": texts.text(workspace, old["problem"], ())},
        }
    return sketch


def _address(workspace: str, id: str, thread: str | None) -> Json:
    return {"place": places.place(workspace, id), "thread": thread}


def _delivery(row: Any) -> Json:
    try:
        notice = json.loads(row.notice_json)
        notice["message"] = dump(_with_commands(json.loads(notice["message"])))
        route = _route(places.workspace_in(row.workspace_key), json.loads(row.route)) if row.route else None
    except UNREADABLE:
        return {"route": row.route}
    return {"notice_json": dump(notice), "route": dump(route)}


def _with_commands(message: Json) -> Json:
    for button in message.get("buttons", ()):
        button["command"] = [button["command"], button.pop("args", {})]
    for item in message.get("items", ()):
        _with_commands(item)
    return message


def _route(workspace: str, old: Json) -> Json:
    return {
        "manner": _MANNERS[old["how"]],
        "person": places.person(workspace, old["person"]),
        "message_id": old.get("ts"),
        "private_handle": old.get("url"),
        "is_awaited": old["how"] != "update",
    }


def _convert_requests() -> None:
    table = sa.table("request", sa.column("key"), sa.column("body"))
    for key, body in op.get_bind().execute(table.select().where(table.c.body.is_not(None))).all():
        try:
            request = _request(json.loads(body))
        except UNREADABLE:
            continue
        op.execute(table.update().where(table.c.key == key).values(body=dump({"request": request})))


def _request(envelope: Json) -> Json:
    old, origin = envelope["incoming"], envelope.get("origin", {})
    workspace, command = old["workspace"], old.get("command")
    if command and command[0] == "reread":
        command[0] = "revise_reply"
    return {
        "sender": places.person(workspace, old["person"]),
        "address": _address(workspace, old["channel"], old.get("thread")),
        "said_at": old["said_at"],
        "text": texts.text(workspace, old.get("text", ""), old.get("tokens", ())),
        "command": command,
        "addressed": old.get("addressed", True),
        "is_slash_command": old.get("slash", False),
        "origin": {
            "conversation_id": old.get("conversation") or None,
            "message_id": old.get("ts"),
            "clicked_id": origin.get("clicked"),
            "clicked_private": origin.get("ephemeral", False),
            "private_handle": origin.get("response_url"),
            "in_own_thread": origin.get("under_bot", False),
            "view": "home" if origin.get("home") else origin.get("modal"),
        },
    }
