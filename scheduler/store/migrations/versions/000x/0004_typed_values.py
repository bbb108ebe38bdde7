"""Keys for people and places, text as spans, and codes in place of prose.

This file is frozen. It writes the formats as they were at this revision, and imports none of the models.
A column whose format changes gets a new name, so that an older node that is still running can write nothing.
What cannot be read is left as it is, and stays unreadable.
"""

import json
import re
from datetime import UTC, datetime
from typing import Any

import sqlalchemy as sa
from alembic import op

from scheduler.store.migrations.first_format import batches, definitions, places, reasons, texts
from scheduler.store.migrations.first_format.batches import BATCH, TIME, UNREADABLE, Json, dump

revision = "0004"
down_revision = "0003"


_RENAMED = {
    "workspace": {"id": "id_key"},
    "request": {"workspace": "workspace_key"},
    "lastword": {"workspace": "workspace_key"},
    "hold": {"workspace": "workspace_key"},
    "spending": {"workspace": "workspace_key"},
    "proposal": {"workspace": "workspace_key", "requester": "requester_key", "channel": "place_key"},
    "revision": {"by": "by_key", "change": "change_json"},
    "run": {"audience": "audience_key", "by": "by_key"},
    "schedule": {
        "workspace": "workspace_key",
        "owner": "owner_key",
        "channel": "place_key",
        "stored": "definition_json",
    },
    "delivery": {
        "workspace": "workspace_key",
        "channel": "place_key",
        "message": "notice_json",
        "posted_in": "conversation_id",
        "ts": "message_id",
    },
}
_ADDED_TEXT = {
    "schedule": ("reason_json", "skips_json"),
    "run": ("reason_json", "output_json", "replies_json", "addressee_key", "private_to_key", "thread"),
    "delivery": ("note_json",),
}
_DROPPED = {
    "schedule": ("reason", "remedy", "skips"),
    "run": ("reason", "output", "replies"),
    "delivery": ("note",),
}


def upgrade() -> None:
    _add_columns()
    # These three look up their schedule's workspace, so they come before the schedules.
    batches.convert("run", "audience by reason output replies state", _run, through_schedule=True)
    batches.convert("revision", "by change stored", _revision, through_schedule=True)
    _convert_memory()
    batches.convert("schedule", "workspace owner channel stored reason remedy skips", _schedule)
    batches.convert("delivery", "workspace channel message run_id route note posted_in ts", _delivery)
    batches.convert("proposal", "workspace requester channel", _proposal)
    _convert_preferences()
    op.execute("DELETE FROM lastword")
    for table in ("request", "hold", "spending"):
        _convert_workspaces(table, "workspace")
    _convert_workspaces("workspace", "id")
    _rename_and_drop_columns()


# The tables.


def _add_columns() -> None:
    for table, names in _ADDED_TEXT.items():
        for name in names:
            op.add_column(table, sa.Column(name, sa.String()))
    op.add_column("run", sa.Column("questions_asked", sa.Integer(), nullable=False, server_default="0"))
    op.add_column("revision", sa.Column("kind", sa.String(), nullable=False, server_default="other"))
    op.add_column("delivery", sa.Column("invites", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.add_column("delivery", sa.Column("posted_at", TIME))
    op.drop_index("schedule_channel", "schedule")


def _rename_and_drop_columns() -> None:
    for table, renamed in _RENAMED.items():
        for old, new in renamed.items():
            op.execute(f'ALTER TABLE "{table}" RENAME COLUMN "{old}" TO "{new}"')
    for table, names in _DROPPED.items():
        for name in names:
            op.execute(f'ALTER TABLE "{table}" DROP COLUMN "{name}"')
    op.create_index("schedule_place", "schedule", ["workspace_key", "place_key", "status", "next_at"])


def _convert_workspaces(name: str, column_name: str) -> None:
    table = sa.table(name, sa.column(column_name))
    column = table.c[column_name]
    for workspace in op.get_bind().execute(sa.select(column).distinct()).scalars().all():
        op.execute(
            table.update().where(column == workspace).values({column: places.workspace_key(workspace)})
        )


def _convert_memory() -> None:
    memory = sa.table("memory", sa.column("schedule_id"), sa.column("audience"))
    query = sa.select(memory.c.schedule_id, memory.c.audience, batches.workspace_of(memory)).distinct()
    found = op.get_bind().execute(query.where(memory.c.audience.not_in(("watch", "watch news")))).all()
    same = (memory.c.schedule_id == sa.bindparam("which")) & (memory.c.audience == sa.bindparam("old"))
    for first in range(0, len(found), BATCH):
        changes = [
            {"which": id, "old": audience, "audience": places.place(workspace, audience)}
            for id, audience, workspace in found[first : first + BATCH]
        ]
        op.get_bind().execute(memory.update().where(same), changes)


def _convert_preferences() -> None:
    """SQLite cannot change a primary key, so the table is made anew."""
    old = sa.Table("preferences", sa.MetaData(), autoload_with=op.get_bind())
    rows = [dict(row) for row in op.get_bind().execute(old.select()).mappings()]
    op.drop_table("preferences")
    new = op.create_table(
        "preferences",
        sa.Column("person_key", sa.String(), primary_key=True),
        sa.Column("workspace_key", sa.String(), nullable=False),
        sa.Column("default_time", sa.String(), nullable=False),
        sa.Column("date_order", sa.String()),
        sa.Column("country", sa.String()),
        sa.Column("named", sa.String()),
        sa.Column("named_at", TIME),
    )
    for row in rows:
        workspace = row.pop("workspace")
        row |= {
            "workspace_key": places.workspace_key(workspace),
            "person_key": places.person(workspace, row.pop("person")),
        }
    for first in range(0, len(rows), BATCH):
        op.bulk_insert(new, rows[first : first + BATCH])


# The rows.


def _schedule(row: Any) -> Json:
    return {
        "workspace": places.workspace_key(row.workspace),
        "owner": places.principal(row.workspace, row.owner),
        "channel": places.place(row.workspace, row.channel),
        "stored": definitions.definition(row.workspace, row.stored),
        "reason_json": dump(reasons.schedule_reason(row.reason, row.remedy)),
        "skips_json": dump(_skips(row.skips)),
    }


def _skips(stored: str | None) -> list[Json] | None:
    try:
        return [{"first": first, "end": end} for first, end in json.loads(stored or "[]")] or None
    except UNREADABLE:
        return None


def _revision(row: Any) -> Json:
    change = reasons.change(row.change)
    return {
        "by": places.principal(row.workspace, row.by),
        "kind": change["kind"],
        "change": dump(change),
        "stored": definitions.definition(row.workspace, row.stored) if row.stored else None,
    }


def _proposal(row: Any) -> Json:
    return {
        "workspace": places.workspace_key(row.workspace),
        "requester": places.person(row.workspace, row.requester),
        "channel": places.place(row.workspace, row.channel),
    }


def _run(row: Any) -> Json:
    try:
        replies, output = _replies_and_output(row)
    except UNREADABLE:
        replies, output = [], row.output
    try:
        state = _state(row.workspace, json.loads(row.state)) if row.state else {}
    except UNREADABLE:
        state = {}
    return state | {
        "audience": places.place(row.workspace, row.audience),
        "by": places.principal(row.workspace, row.by) if row.by else None,
        "reason_json": dump(reasons.run_reason(row.reason)),
        "output_json": dump(output or None),
        "replies_json": dump(replies or None),
    }


def _state(workspace: str, state: Json) -> Json:
    addressee, private_to = state.pop("person", None), state.pop("to", None)
    if "definition" in state:
        state["definition"] = definitions.definition(workspace, state["definition"])
    _recode_stages(state.get("task", {}))
    return {
        "addressee_key": places.person(workspace, addressee) if addressee else None,
        "private_to_key": places.person(workspace, private_to) if private_to else None,
        "thread": state.pop("thread", None),
        "questions_asked": int(state.pop("asked", 0)),
        "state": state or None,
    }


def _recode_stages(task: Json) -> None:
    """A reviewed agent, which may be one of several steps, notes the stage that it last announced."""
    for scope in (task, *task.values()):
        if isinstance(scope, dict) and scope.get("doing") in reasons.STAGES:
            scope["doing"] = reasons.STAGES[scope["doing"]]


def _replies_and_output(row: Any) -> tuple[list[Json], str | Json]:
    """A question's output is its answer, or a line for each reply that came before its deadline."""
    old = json.loads(row.replies or "[]")
    summarised = _count_summarised(old, row.output)
    is_answered = row.reason == "answered" and bool(old) and old[0]["text"] == row.output
    replies = [
        {
            "by": places.principal(row.workspace, reply["by"]),
            "text": reply["text"],
            "at": reply["at"],
            "message_id": reply.get("message"),
            "in_output": index < summarised or (is_answered and index == 0),
        }
        for index, reply in enumerate(old)
    ]
    return replies, texts.text(
        row.workspace, row.output, {places.mention(reply["by"]) for reply in old[:summarised]}
    )


def _count_summarised(replies: list[Json], output: str) -> int:
    summary = ""
    for count, reply in enumerate(replies, 1):
        summary += f"{places.mention(reply['by'])}: {reply['text']}"
        if summary == output:
            return count
        summary += "\n"
    return 0


def _delivery(row: Any) -> Json:
    place, conversation = places.place(row.workspace, row.channel), row.posted_in
    # A reply went to its conversation by that conversation's own id, even a direct one.
    if row.route and not places.is_person(row.channel):
        conversation = conversation or row.channel
        asker = re.search(r'"person":"(\w+)"', row.route)
        if asker and row.channel.startswith("D"):
            place = places.person(row.workspace, asker[1])
    try:
        notice = dump(
            {"message": dump(texts.message(row.workspace, json.loads(row.message))), "kind": "worded"}
        )
    except UNREADABLE:
        notice = row.message
    is_time = re.fullmatch(r"\d{1,11}\.\d+", row.ts or "")
    return {
        "workspace": places.workspace_key(row.workspace),
        "channel": place,
        "posted_in": conversation,
        "message": notice,
        "invites": row.run_id is not None and '"buttons":' in row.message,
        "note_json": dump(reasons.as_recorded(row.note)),
        "posted_at": datetime.fromtimestamp(float(row.ts), UTC) if is_time else None,
    }
