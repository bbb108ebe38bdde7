"""Actions that answer from the record."""

import re
from collections import defaultdict
from datetime import datetime
from typing import Any

from sqlalchemy import or_
from sqlmodel import col, select

from bot.conversation import access, records, wording
from bot.conversation.legacy import Message, clip, mention
from bot.conversation.turn import Reply, Turn, say
from bot.exchange.names import name_of
from bot.views.reasons import worded
from scheduler.schedules import occurrences
from scheduler.store.tables import Delivery, Revision, Run, Schedule

IN_CHAT = 20


def history(turn: Turn, which: str = "", limit: int | None = None, revisions: bool = True) -> Reply:
    """Runs and revisions on one timeline, newest first."""
    if not turn.operator:
        limit = min(limit or 10, IN_CHAT)
    entries = timeline(
        turn,
        access.find(turn, which, "see") if which or (turn.about and turn.incoming.thread) else None,
        limit,
        revisions,
    )
    if turn.operator:
        return say("", entries)
    if not entries:
        return say("Nothing has run yet.")
    return Reply(Message(title="History", items=tuple(item(turn, entry) for entry in entries)))


def timeline(
    turn: Turn, schedule: Schedule | None, limit: int | None, revisions: bool
) -> list[dict[str, Any]]:
    ids: Any = [schedule.id] if schedule else select(Schedule.id).where(or_(*access.nearby(turn)))
    everything = turn.operator and not schedule
    query = select(Run) if everything else select(Run).where(col(Run.schedule_id).in_(ids))
    found = turn.tx.exec(query.order_by(col(Run.due_at).desc()).limit(limit)).all()
    posts: defaultdict[str | None, list[Delivery]] = defaultdict(list)
    for first in range(0, len(found), 5000):
        of_runs = select(Delivery).where(
            col(Delivery.run_id).in_([run.id for run in found[first : first + 5000]])
        )
        for delivery in turn.tx.exec(of_runs.order_by(col(Delivery.id))):
            posts[delivery.run_id].append(delivery)
    entries = [(run.due_at, records.run(turn, run, posts[run.id])) for run in found]
    if revisions:
        changes = (
            select(Revision) if everything else select(Revision).where(col(Revision.schedule_id).in_(ids))
        )
        changed = turn.tx.exec(changes.order_by(col(Revision.id).desc()).limit(limit))
        entries += [(revision.at, records.revision(turn, revision)) for revision in changed]
    return [entry for _, entry in sorted(entries, key=lambda pair: pair[0], reverse=True)[:limit]]


def item(turn: Turn, entry: dict[str, Any]) -> Message:
    schedule = turn.tx.get_one(Schedule, entry["schedule"])
    when = turn.say_time(datetime.fromisoformat(entry.get("due_at") or entry["at"]))
    people = [entry["by"], *(reply["by"] for reply in entry.get("replies", ()))]
    live = tuple(mention(person) for person in people if person)
    if entry["type"] == "revision":
        return Message(note=f"{when} · {schedule.id} {entry['change']} by {mention(entry['by'])}", live=live)
    title, output = turn.title(schedule), entry["output"]
    result = (
        "" if clip(output, 80) == clip(title, 80) or output.startswith(title) else f"\n→ {clip(output, 300)}"
    )
    later = [
        f"\n{mention(one['by'])}: {clip(one['text'], 200)}"
        for one in entry["replies"][-3:]
        if one["text"] not in output
    ]
    return Message(
        text=title + result * bool(output) + "".join(later),
        note=f"{when} · {schedule.id} · {outcome(entry)}",
        live=live,
    )


def outcome(run: dict[str, Any]) -> str:
    notes = [
        f"{run['status']} ({run['reason']})" if run["reason"] else run["status"],
        f"run by {mention(run['by'])}" if run["by"] else run["trigger"] == "retry" and "a retry",
        (run["late"] or (run["lateness"] or 0) >= 2) and f"{wording.duration(run['lateness'] or 0)} late",
        (run["duration"] or 0) >= 1
        and run["reason"] != "answered"
        and f"took {wording.duration(run['duration'])}",
        run["status"] in ("running", "waiting") and run["thread"] and f"<{run['thread']}|thread>",
        run["tokens"] and f"{run['tokens']:,} tokens",
        {"sent": "posted", "failed": "not posted", "cancelled": None, None: None}.get(
            run["delivery"], "not yet posted"
        ),
    ]
    return " · ".join(note for note in notes if note)


def why(turn: Turn, which: str = "") -> Reply:
    schedule = access.find(turn, which, "see")
    lines = [f"{schedule.id}: {turn.title(schedule)}"]
    if turn.tx.workspace(schedule.workspace).paused:
        lines.append("An admin has paused everything.")
    if schedule.status != "active":
        last = (
            select(Revision).filter_by(schedule_id=schedule.id).where(col(Revision.kind) == schedule.status)
        )
        change = turn.tx.exec(last.order_by(col(Revision.id).desc()).limit(1)).first()
        since = f" since {turn.say_time(change.at)}, by {mention(name_of(change.by))}" if change else ""
        lines.append(f"It is {schedule.status}{since}. {worded(schedule.reason)}".strip())
    elif schedule.next_at and (turn.tx.now - schedule.next_at).total_seconds() > 5:
        lines.append("A start is overdue and waits for a running Whenbot.")
    recent = timeline(turn, schedule, 3, revisions=False)
    for run in recent:
        due = turn.say_time(datetime.fromisoformat(run["due_at"]))
        notes = {post["note"] for post in run["deliveries"] if post["status"] in ("pending", "sending")} - {
            ""
        }
        lines.append(f"{due}: {outcome(run)}" + "".join(f" ({note})" for note in notes))
    if not recent:
        lines.append("No start has been due yet.")
    for at in occurrences.upcoming(turn.tx, schedule, 1):
        lines.append(f"Next: {wording.moment(turn, at, schedule.definition.timing.zone)}.")
    live = tuple(re.findall(r"<@\w+>", "\n".join(lines[1:])))
    return say("\n".join(lines), records.schedule(turn, schedule) | {"runs": recent}, live=live)
