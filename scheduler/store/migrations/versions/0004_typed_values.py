"""Keys for people and places, text as spans, and codes in place of prose.

This file is frozen. It writes the formats as they were at this revision, and imports none of the models.
A column whose format changes gets a new name, so that an older node that is still running can write nothing.
What cannot be read is left as it is, and stays unreadable.
"""

import json
import re
from collections import defaultdict
from collections.abc import Callable, Collection
from datetime import UTC, datetime
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

Json = dict[str, Any]
_BATCH = 2000
_UNREADABLE = (ValueError, LookupError, TypeError, AttributeError, RecursionError)
_TIME = sa.DateTime(timezone=True)
_TYPES: dict[str, Any] = {"state": sa.JSON(none_as_null=True), "posted_at": _TIME, "invites": sa.Boolean()}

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
    _convert("run", "audience by reason output replies state", _run, through_schedule=True)
    _convert("revision", "by change stored", _revision, through_schedule=True)
    _convert_memory()
    _convert("schedule", "workspace owner channel stored reason remedy skips", _schedule)
    _convert("delivery", "workspace channel message run_id route note posted_in ts", _delivery)
    _convert("proposal", "workspace requester channel", _proposal)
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
    op.add_column("delivery", sa.Column("posted_at", _TIME))
    op.drop_index("schedule_channel", "schedule")


def _rename_and_drop_columns() -> None:
    for table, renamed in _RENAMED.items():
        for old, new in renamed.items():
            op.execute(f'ALTER TABLE "{table}" RENAME COLUMN "{old}" TO "{new}"')
    for table, names in _DROPPED.items():
        for name in names:
            op.execute(f'ALTER TABLE "{table}" DROP COLUMN "{name}"')
    op.create_index("schedule_place", "schedule", ["workspace_key", "place_key", "status", "next_at"])


def _convert(
    name: str, columns: str, convert: Callable[[Any], Json], *, through_schedule: bool = False
) -> None:
    """Give each row, with its columns as text, the values that `convert` returns for it."""
    table = sa.table(name, *map(sa.column, ["id", "schedule_id", *columns.split()]))
    selected = [sa.cast(table.c[column], sa.Text).label(column) for column in columns.split()]
    if through_schedule:
        selected.append(_workspace_of(table).label("workspace"))
    first = sa.select(table.c.id, *selected).order_by(table.c.id).limit(_BATCH)
    query = first
    while rows := op.get_bind().execute(query).all():
        _update(name, [{"which": row.id, **convert(row)} for row in rows])
        query = first.where(table.c.id > rows[-1].id)


def _update(name: str, changes: list[Json]) -> None:
    by_columns: defaultdict[tuple[str, ...], list[Json]] = defaultdict(list)
    for change in changes:
        by_columns[tuple(column for column in change if column != "which")].append(change)
    for columns, alike in by_columns.items():
        table = sa.table(name, sa.column("id"), *(sa.column(one, _TYPES.get(one)) for one in columns))
        op.get_bind().execute(table.update().where(table.c.id == sa.bindparam("which")), alike)


def _workspace_of(table: sa.TableClause) -> sa.ColumnElement[str]:
    schedule = sa.table("schedule", sa.column("id"), sa.column("workspace"))
    found = sa.select(schedule.c.workspace).where(schedule.c.id == table.c.schedule_id)
    return sa.func.coalesce(found.scalar_subquery(), "slack")


def _convert_workspaces(name: str, column_name: str) -> None:
    table = sa.table(name, sa.column(column_name))
    column = table.c[column_name]
    for workspace in op.get_bind().execute(sa.select(column).distinct()).scalars().all():
        op.execute(table.update().where(column == workspace).values({column: _workspace(workspace)}))


def _convert_memory() -> None:
    memory = sa.table("memory", sa.column("schedule_id"), sa.column("audience"))
    query = sa.select(memory.c.schedule_id, memory.c.audience, _workspace_of(memory)).distinct()
    found = op.get_bind().execute(query.where(memory.c.audience.not_in(("watch", "watch news")))).all()
    same = (memory.c.schedule_id == sa.bindparam("which")) & (memory.c.audience == sa.bindparam("old"))
    for first in range(0, len(found), _BATCH):
        changes = [
            {"which": id, "old": audience, "audience": _place(workspace, audience)}
            for id, audience, workspace in found[first : first + _BATCH]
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
        sa.Column("named_at", _TIME),
    )
    for row in rows:
        workspace = row.pop("workspace")
        row |= {"workspace_key": _workspace(workspace), "person_key": _person(workspace, row.pop("person"))}
    for first in range(0, len(rows), _BATCH):
        op.bulk_insert(new, rows[first : first + _BATCH])


# The rows.


def _schedule(row: Any) -> Json:
    return {
        "workspace": _workspace(row.workspace),
        "owner": _principal(row.workspace, row.owner),
        "channel": _place(row.workspace, row.channel),
        "stored": _definition(row.workspace, row.stored),
        "reason_json": _dump(_schedule_reason(row.reason, row.remedy)),
        "skips_json": _dump(_skips(row.skips)),
    }


def _skips(stored: str | None) -> list[Json] | None:
    try:
        return [{"first": first, "end": end} for first, end in json.loads(stored or "[]")] or None
    except _UNREADABLE:
        return None


def _revision(row: Any) -> Json:
    change = _change(row.change)
    return {
        "by": _principal(row.workspace, row.by),
        "kind": change["kind"],
        "change": _dump(change),
        "stored": _definition(row.workspace, row.stored) if row.stored else None,
    }


def _proposal(row: Any) -> Json:
    return {
        "workspace": _workspace(row.workspace),
        "requester": _person(row.workspace, row.requester),
        "channel": _place(row.workspace, row.channel),
    }


def _run(row: Any) -> Json:
    try:
        replies, output = _replies_and_output(row)
    except _UNREADABLE:
        replies, output = [], row.output
    try:
        state = _state(row.workspace, json.loads(row.state)) if row.state else {}
    except _UNREADABLE:
        state = {}
    return state | {
        "audience": _place(row.workspace, row.audience),
        "by": _principal(row.workspace, row.by) if row.by else None,
        "reason_json": _dump(_run_reason(row.reason)),
        "output_json": _dump(output or None),
        "replies_json": _dump(replies or None),
    }


def _state(workspace: str, state: Json) -> Json:
    addressee, private_to = state.pop("person", None), state.pop("to", None)
    if "definition" in state:
        state["definition"] = _definition(workspace, state["definition"])
    _recode_stages(state.get("task", {}))
    return {
        "addressee_key": _person(workspace, addressee) if addressee else None,
        "private_to_key": _person(workspace, private_to) if private_to else None,
        "thread": state.pop("thread", None),
        "questions_asked": int(state.pop("asked", 0)),
        "state": state or None,
    }


def _recode_stages(task: Json) -> None:
    """A reviewed agent, which may be one of several steps, notes the stage that it last announced."""
    for scope in (task, *task.values()):
        if isinstance(scope, dict) and scope.get("doing") in _STAGES:
            scope["doing"] = _STAGES[scope["doing"]]


def _replies_and_output(row: Any) -> tuple[list[Json], str | Json]:
    """A question's output is its answer, or a line for each reply that came before its deadline."""
    old = json.loads(row.replies or "[]")
    summarised = _count_summarised(old, row.output)
    is_answered = row.reason == "answered" and bool(old) and old[0]["text"] == row.output
    replies = [
        {
            "by": _principal(row.workspace, reply["by"]),
            "text": reply["text"],
            "at": reply["at"],
            "message_id": reply.get("message"),
            "in_output": index < summarised or (is_answered and index == 0),
        }
        for index, reply in enumerate(old)
    ]
    return replies, _text(row.workspace, row.output, {_mention(reply["by"]) for reply in old[:summarised]})


def _count_summarised(replies: list[Json], output: str) -> int:
    summary = ""
    for count, reply in enumerate(replies, 1):
        summary += f"{_mention(reply['by'])}: {reply['text']}"
        if summary == output:
            return count
        summary += "\n"
    return 0


def _delivery(row: Any) -> Json:
    place, conversation = _place(row.workspace, row.channel), row.posted_in
    # A reply went to its conversation by that conversation's own id, even a direct one.
    if row.route and not _is_person(row.channel):
        conversation = conversation or row.channel
        asker = re.search(r'"person":"(\w+)"', row.route)
        if asker and row.channel.startswith("D"):
            place = _person(row.workspace, asker[1])
    try:
        notice = _dump({"message": _dump(_message(row.workspace, json.loads(row.message))), "kind": "worded"})
    except _UNREADABLE:
        notice = row.message
    is_time = re.fullmatch(r"\d{1,11}\.\d+", row.ts or "")
    return {
        "workspace": _workspace(row.workspace),
        "channel": place,
        "posted_in": conversation,
        "message": notice,
        "invites": row.run_id is not None and '"buttons":' in row.message,
        "note_json": _dump(_as_recorded(row.note)),
        "posted_at": datetime.fromtimestamp(float(row.ts), UTC) if is_time else None,
    }


# People and places.


def _within(workspace: str) -> str:
    return f"{workspace}:" if workspace in ("slack", "terminal") else f"slack:{workspace}"


def _workspace(workspace: str) -> str:
    return f"workspace:{_within(workspace)}"


def _is_person(id: str) -> bool:
    return id.startswith(("U", "W"))


def _mention(id: str) -> str:
    return f"<@{id}>" if _is_person(id) else id


def _person(workspace: str, id: str) -> str:
    return "local" if id == "terminal" else f"person:{_within(workspace)}/{id}"


def _place(workspace: str, id: str) -> str:
    if id == "terminal" or _is_person(id):
        return _person(workspace, id)
    return f"channel:{_within(workspace)}/{id}"


def _principal(workspace: str, id: str) -> str:
    if id == "operator":
        return "operator"
    if id == "whenbot":
        return "system:"
    if id.startswith("run "):
        return f"system:{id.removeprefix('run ')}"
    return _person(workspace, id)


# Text, messages and definitions.

_TOKEN = re.compile(r"(<[^<>\n]+>)")
_CHANNEL = re.compile(r"<#[A-Z0-9_]+(\|[^<>]*)?>")
_LOCAL_TIME = re.compile(r"<!date\^(\d{1,11})\^\{time\}\|([\w :]+)>")
_THREAD_LINK = re.compile(r"<https://slack\.com/archives/\w+/p\d+\|thread>")
_OWN_FIELDS = {"reminder": ("link", "nag", "until_done"), "question": ("link", "collect")}


def _dump(value: object) -> str | None:
    return None if value is None else json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _text(workspace: str, text: str, active: Collection[str]) -> str | Json:
    """Only the active tokens, and those of channels, become spans."""
    if workspace == "terminal":
        return text
    spans: list[str | Json] = []
    for index, piece in enumerate(_TOKEN.split(text)):
        is_span = index % 2 == 1 and (piece in active or _CHANNEL.fullmatch(piece))
        span = _span(workspace, piece) if is_span else piece
        if isinstance(span, str) and spans and isinstance(spans[-1], str):
            spans[-1] += span
        elif span:
            spans.append(span)
    if all(isinstance(span, str) for span in spans):
        return "".join(map(str, spans))
    return {"spans": spans}


def _span(workspace: str, token: str) -> str | Json:
    if time := _LOCAL_TIME.fullmatch(token):
        return {"at": datetime.fromtimestamp(int(time[1]), UTC).isoformat(), "fallback": time[2]}
    target, _, label = token[1:-1].partition("|")
    if target.startswith("!"):
        return {"group": target[1:], "label": label.removeprefix("@") or target[1:].partition("^")[0]}
    if target.startswith(("@", "#")):
        kind = "person" if target.startswith("@") else "channel"
        mention = {"of": f"{kind}:{_within(workspace)}/{target[1:]}"}
        return mention | {"label": label} if label else mention
    return {"url": target, "label": label} if label else target


def _message(workspace: str, old: Json) -> Json:
    live = old.pop("live", ())

    def text(markup: str) -> str | Json:
        tokens = _TOKEN.findall(markup)
        harmless = [one for one in tokens if _LOCAL_TIME.fullmatch(one) or _THREAD_LINK.fullmatch(one)]
        return _text(workspace, markup, [*live, *harmless])

    new = old | {name: text(old[name]) for name in ("title", "note") if name in old}
    if "text" in old and "format" not in old:
        new["text"] = text(old["text"])
    if "facts" in old:
        new["facts"] = [[label, text(value)] for label, value in old["facts"]]
    if "items" in old:
        new["items"] = [_message(workspace, item) for item in old["items"]]
    return new


def _definition(workspace: str, stored: str) -> str | None:
    try:
        old = json.loads(stored)
        to = {"place": _place(workspace, old["to"])}
        if old.get("thread") is not None:
            to["thread"] = old["thread"]
        if "people" in old:
            old["people"] = [_person(workspace, id) for id in old["people"]]
        rest = {name: old[name] for name in ("name", "people", "country", "missed", "overlap") if name in old}
        return _dump({"task": _task(workspace, old), "timing": old["timing"], "to": to} | rest)
    except _UNREADABLE:
        return stored


def _task(workspace: str, old: Json) -> Json:
    kind = old.get("kind", "reminder")
    is_code = kind in ("shell", "steps")
    text = old["task"] if is_code else _text(workspace, old["task"], old.get("mentions", ()))
    task = {"kind": kind, "text": text}
    if kind in _OWN_FIELDS:
        return task | {name: old[name] for name in _OWN_FIELDS[kind] if name in old}
    options = old.get("work", {})
    if options.get("assignee"):
        options["assignee"] = _person(workspace, options["assignee"])
    return task | {"options": options}


# Reasons and changes. Prose on which nothing depends is kept as it was recorded.

_SCHEDULE_REASONS = {
    "Its owner has left.": "owner_left",
    "Its owner can no longer post in the channel.": "owner_shut_out",
    "I cannot read what is stored for it.": "schedule_unreadable",
    "What is stored for its message is unreadable.": "message_unreadable",
}
_RESTORES = {
    "Resume it to run it now, or delete it if it has already run.": "restored_run_owed",
    "Resume it to go on from its next start. If a run is missing, also run it now.": "restored",
}
_REFUSALS = {
    "Invite me with /invite @Whenbot there, then try again.": "not_invited",
    "Edit it to post somewhere else.": "place_unusable",
    "Turn it on in the app's settings.": "messages_turned_off",
}
_RUN_REASONS = {
    "done": "done",
    "answered": "answered",
    "snoozed": "snoozed",
    "needs input": "needs_input",
    "queued behind the run before it": "queued",
    "the run before it was still active": "overlap",
}
_STAGES = {"waiting for worker": "with_worker", "driver reviewing": "with_reviewer"}
_CHANGES = {
    "created": "created",
    "paused": "paused",
    "resumed": "resumed",
    "activated": "activated",
    "undid the skips": "unskipped",
    "taken over": "taken_over",
    "expired": "expired",
    "deleted": "deleted",
}
_MEMORY_CHANGES = {"added to": "memory_added", "rewrote": "memory_rewritten", "deleted": "memory_deleted"}


def _as_recorded(prose: str) -> Json | None:
    return {"code": "as_recorded", "detail": prose} if prose else None


def _schedule_reason(reason: str, remedy: str) -> Json | None:
    if not reason:
        return None
    if code := _SCHEDULE_REASONS.get(reason) or _RESTORES.get(remedy):
        return {"code": code}
    if failing := re.fullmatch(r"It failed (\d+) times in a row, last with: (.*)", reason, re.S):
        return {"code": "keeps_failing", "count": int(failing[1]), "cause": _as_recorded(failing[2])}
    if remedy in _REFUSALS:
        return {"code": _REFUSALS[remedy], "detail": reason}
    return _as_recorded(reason)


def _run_reason(reason: str) -> Json | None:
    if reason in _RUN_REASONS:
        return {"code": _RUN_REASONS[reason]}
    if queue := re.fullmatch(r"waiting for the queue (.*)", reason, re.S):
        return {"code": "in_named_queue", "detail": queue[1]}
    return _as_recorded(reason)


def _change(prose: str) -> Json:
    if prose in _CHANGES:
        return {"kind": _CHANGES[prose]}
    if memory := re.fullmatch(r"(added to|rewrote|deleted) memory “(.*)”", prose):
        return {"kind": _MEMORY_CHANGES[memory[1]], "document": memory[2]}
    verb = prose.partition(" ")[0]
    return {"kind": verb if verb in ("changed", "paused", "skipped") else "other", "as_recorded": prose}
