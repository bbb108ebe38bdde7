"""Runs a command as the operator, and prints its reply as JSON, a table or text."""

import json
import sys
from typing import Any

from bot import conversation
from bot.cli import databases
from bot.commands import Command
from bot.connectors.notations import NOTATIONS
from bot.connectors.terminal import screen
from bot.conversation import Incoming, Reply, Services, legacy
from bot.conversation.directory import Local
from bot.conversation.legacy import HOME, TERMINAL, clip
from bot.conversation.turn import OPERATOR
from bot.settings import environment
from scheduler.model.errors import Refusal
from scheduler.store.database import Database, Missing

TABLE_ROWS = 50


def operator(command: Command | None = None, *, create: bool = True) -> tuple[Services, Incoming]:
    loaded = environment.load()
    db = databases.opened(loaded, create=create)
    asked = Incoming(workspace=HOME, person=OPERATOR, channel=OPERATOR, said_at=db.clock(), command=command)
    return Services(db, loaded, Local(), NOTATIONS), asked


def perform(command: Command) -> None:
    name, args = command
    as_json = args.get("json", False)
    if name == "history":
        args = {"revisions": False} | args if as_json else {"limit": TABLE_ROWS} | args
    try:
        # The other commands are about schedules that exist, so a new database cannot be what was meant.
        services, incoming = operator(Command(name, args), create=name in ("add", "presets", "settings"))
    except Missing as missing:
        if name not in ("list", "history") or "which" in args:
            raise
        _print_nothing(missing, as_json=as_json)
        return
    [reply] = conversation.handle(services, incoming)
    if reply.refused:
        raise Refusal(reply.message.text.replace("Say “list” to see yours", "See whenbot list --all"))
    _print(name, reply, services.db, as_json=as_json)


def _print_nothing(missing: Missing, *, as_json: bool) -> None:
    """A fresh install has an empty list, which is no error."""
    if as_json:
        print("[]")
        print(missing, file=sys.stderr)
    else:
        print(f"Nothing to show. {missing}")


def _print(name: str, reply: Reply, db: Database, *, as_json: bool) -> None:
    if as_json:
        print(json.dumps(reply.data, ensure_ascii=False))
    elif reply.data == []:
        print(f"Nothing to show in {db.name}.")
    elif name in ("list", "history"):
        _table([_schedule(row) if name == "list" else _entry(row) for row in reply.data])
    elif name == "add":
        print(reply.message.text)
        made = reply.data
        where = "It shows in the terminal chat; --to sends it to Slack." * (made["to"] == TERMINAL)
        notes = [
            f"{made['kind'].title()}, {made['summary']} ({made['tz']}).",
            reply.message.note,
            made["problem"],
            where,
        ]
        print(" ".join(filter(None, notes)), file=sys.stderr)
    else:
        print(
            "\n".join(text for _, text in screen.lines(legacy.with_spans(reply.message, TERMINAL, NOTATIONS)))
        )


def _schedule(row: dict[str, Any]) -> dict[str, Any]:
    return {
        "id": row["id"],
        "status": row["status"],
        "kind": row.get("kind"),
        "next": _short(*row.get("next") or [None]),
        "when": row.get("summary"),
        "zone": row.get("tz"),
        "to": row.get("to"),
        "task": row.get("name") or row["task"],
        "host": row.get("work", {}).get("host"),
        "note": row["reason"] or row.get("problem"),
    }


def _entry(row: dict[str, Any]) -> dict[str, Any]:
    return {
        "time": _short(row.get("due_at") or row["at"]),
        "schedule": row["schedule"],
        "run": row["id"] if row["type"] == "run" else "",
        "status": row["status"],
        "trigger": row.get("trigger"),
        "by": row["by"],
        "late": f"{row['lateness']:.1f}s{' (late)' * row['late']}" if row.get("lateness") is not None else "",
        "took": f"{row['duration']:.1f}s" if row.get("duration") is not None else "",
        "tokens": row.get("tokens"),
        "delivery": row.get("delivery"),
        "result": " · ".join(filter(None, [row.get("change"), row.get("reason"), row.get("output")])),
    }


def _short(moment: str | None) -> str:
    return (moment or "")[:16].replace("T", " ")


def _table(rows: list[dict[str, Any]]) -> None:
    cells = [{name: screen.safe(clip(str(value or ""), 70)) for name, value in row.items()} for row in rows]
    widths = {name: max(len(row[name]) for row in cells) for name in cells[0]}
    for row in [{name: name.upper() for name in widths}, *cells]:
        print(
            "  ".join(
                row[name].ljust(max(width, len(name))) for name, width in widths.items() if width
            ).rstrip()
        )
