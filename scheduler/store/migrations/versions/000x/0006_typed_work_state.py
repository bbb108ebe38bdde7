"""One model for each kind of work in a run's state.

Frozen, like the revisions before it. What cannot be read is left as it is, so that its run fails
and does not start again from the beginning.
"""

import json
from typing import Any

import sqlalchemy as sa
from alembic import op

from scheduler.store.migrations.first_format import batches
from scheduler.store.migrations.first_format.batches import UNREADABLE, Json

revision = "0006"
down_revision = "0005"

_KEPT = {
    "posted": "has_posted",
    "named": "trusted_words",
    "salt": "salt",
    "seconds": "seconds",
    "calls": "model_calls",
    "updates": "updates",
    "proposals": "proposals",
}
_EVIDENCE = {None: "not_sought", False: "unreadable", True: "seen"}


def upgrade() -> None:
    op.add_column("run", sa.Column("state_json", sa.String()))
    run = sa.table("run", *map(sa.column, ("id", "schedule_id", "status", "state", "state_json")))
    schedule = sa.table("schedule", sa.column("id"), sa.column("definition_json"))
    definition = sa.select(schedule.c.definition_json).where(schedule.c.id == run.c.schedule_id)
    first = (
        sa.select(
            run.c.id,
            run.c.status,
            sa.cast(run.c.state, sa.Text).label("state"),
            definition.scalar_subquery().label("definition"),
        )
        .where(run.c.state.is_not(None))
        .order_by(run.c.id)
        .limit(batches.BATCH)
    )
    query = first
    while rows := op.get_bind().execute(query).all():
        changes = [{"which": row.id, "state_json": _converted(row)} for row in rows]
        op.get_bind().execute(run.update().where(run.c.id == sa.bindparam("which")), changes)
        query = first.where(run.c.id > rows[-1].id)
    op.execute("ALTER TABLE run DROP COLUMN state")


def _converted(row: Any) -> str:
    try:
        # In ASCII, as a command's output may hold lone surrogates, which no database takes.
        return json.dumps(_state(json.loads(row.state), row.status, row.definition))
    except UNREADABLE:
        return str(row.state)


def _state(old: Json, status: str, present_definition: str) -> Json:
    new = {new_name: old[name] for name, new_name in _KEPT.items() if name in old}
    # Only a follow-up that has not begun lacks a definition.
    new["definition"] = old.get("definition", present_definition)
    if "follow_up" in old:
        new["progress"] = _agent(old["task"])
    else:
        new["progress"] = _progress(json.loads(new["definition"])["task"]["kind"], old["task"])
    if words := old.get("follow_up"):
        _go_on(new["progress"]["author"]["messages"], words)
        new["trusted_words"] = f"{old.get('named', '')} {words}"
    if "answer" in old:
        new["question"] = {"kind": "answered", "subject": old.get("subject"), "text": old["answer"]}
    elif status == "waiting":
        new["question"] = {"kind": "awaiting", "subject": old.get("subject")}
    if checkout := old.get("checkout"):
        is_left = checkout.pop("left", False)
        new["checkout"] = checkout | {"is_left": is_left}
    return new


def _progress(kind: str, old: Json) -> Json:
    if kind == "agent":
        return _agent(old)
    if kind == "shell":
        return _shell(old)
    if kind == "steps":
        return _steps(old)
    return _watch(old)


def _watch(old: Json) -> Json:
    """Version 0.1 saved no findings, so its unfinished check looks at the page again."""
    if findings := old.get("findings"):
        findings["page_statuses"] = findings.pop("notices")
    return {"kind": "watch", "findings": findings, "commenter": _transcript(old)}


def _shell(old: Json) -> Json:
    return {"kind": "shell", "has_started": old.get("started", False)}


def _steps(old: Json) -> Json:
    new: Json = {"kind": "steps", "finished": {}, "notes": old.pop("notes", [])}
    for path, step in old.items():
        if "result" in step:
            new["finished"][path] = step["result"]
        else:
            is_announced = step.get("shown", False)
            new["under_way"] = {"path": path, "is_announced": is_announced, "progress": _step_progress(step)}
    return new


def _step_progress(old: Json) -> Json | None:
    if "messages" in old or "doing" in old:
        return _agent(old)
    if "started" in old:
        return _shell(old)
    if "since" in old:
        return {"kind": "queue", "since": old["since"]}
    return None


def _agent(old: Json) -> Json:
    return {
        "kind": "agent",
        "author": _transcript(old),
        "reviewer": _transcript(old["review"]) if "review" in old else None,
        "times_sent_back": old.get("rounds", 0),
        "announced": old.get("doing"),
    }


def _transcript(old: Json) -> Json:
    new = {
        "messages": [_message(message) for message in old.get("messages", ())],
        "outcome": old.get("outcome"),
        "evidence": _EVIDENCE[old.get("looked")],
        "bytes_seen": old.get("seen", {}),
        "is_changing": old.get("changing", False),
        "program": _shell(old),
    }
    if "question" in old:
        text, choices = old["question"]
        new["question"] = {"text": text, "choices": choices}
    return new


def _message(old: Json) -> Json:
    new = {"role": old["role"], "content": old["content"]}
    if old["role"] == "tool":
        new["call_id"] = old["tool_call_id"] or ""
    if "tool_calls" in old:
        new["tool_calls"] = [
            {
                "id": call["id"] or "",
                "name": call["function"]["name"] or "",
                "arguments": call["function"]["arguments"] or "",
            }
            for call in old["tool_calls"]
        ]
    return new


def _go_on(messages: list[Json], words: str) -> None:
    """A follow-up's words now join the messages when it is made, and not when it begins."""
    for answered, message in enumerate(reversed(messages)):
        if message["role"] != "tool":
            unanswered = message.get("tool_calls", ())[answered:]
            messages += [
                {"role": "tool", "call_id": call["id"], "content": "Not run."} for call in unanswered
            ]
            break
    messages.append({"role": "user", "content": words})
