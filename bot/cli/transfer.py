"""Schedules to and from files."""

import json
import re
import sys
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AwareDatetime, BaseModel, Field, ValidationError
from rich.console import Console
from rich.progress import track
from sqlmodel import col, select

from bot import conversation, storable
from bot.cli import databases
from bot.cli.operator import operator
from bot.connectors.notations import NOTATIONS
from bot.conversation import editing, records
from bot.conversation.turn import Turn
from bot.settings import environment
from scheduler.model.errors import Refusal
from scheduler.model.periods import Period
from scheduler.model.principals import OPERATOR
from scheduler.model.statuses import LIVE
from scheduler.runs import restore
from scheduler.schedules import lifecycle, memory
from scheduler.store.database import Transaction
from scheduler.store.tables import Schedule
from scheduler.timing import TimingError

MAX_LINES = 2_000_000
_AT_A_TIME = 5000


class Progress(BaseModel):
    """What an exported line holds besides the definition."""

    id: Annotated[str, Field(pattern=r"^[a-z]\d[a-z\d]{6}$")] | None = None
    status: Literal["active", "paused", "draft", "expired", "deleted"] = "active"
    starts: int = Field(default=0, ge=0, lt=2**31)
    turn: int = Field(default=0, ge=0, lt=2**31)
    skips: list[tuple[AwareDatetime, AwareDatetime]] | None = None
    resumes: AwareDatetime | None = None
    memory: dict[str, str] = {}


Line = tuple[lifecycle.New, Progress | None]


def export() -> None:
    db, count = databases.to_copy(environment.load()), 0
    restore.hold_work(db, going_live=False)
    with db.read() as tx:
        live = select(Schedule).where(col(Schedule.status).in_(LIVE), col(Schedule.session).is_(None))
        for schedule in tx.exec(live.order_by(col(Schedule.created_at), col(Schedule.id))):
            if schedule.is_readable:
                print(json.dumps(records.exported(tx, schedule, NOTATIONS), ensure_ascii=False))
                count += 1
            else:
                print(f"{schedule.id} is unreadable, and was left out.", file=sys.stderr)
    sys.stdout.flush()
    print(f"Exported {databases.counted(count)} from {db.name}.", file=sys.stderr)


def import_(file: Path, as_json: bool) -> None:
    try:
        text = (sys.stdin.buffer.read() if str(file) == "-" else file.read_bytes()).decode("utf-8-sig")
    except OSError as error:
        raise Refusal(f"Cannot read {file}: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise Refusal(f"{file} is not UTF-8 text. Save it as UTF-8.") from None
    # Not splitlines, which also splits at characters that JSON allows inside a string.
    texts = re.split(r"\r\n|\r|\n", text)
    if len(texts) > MAX_LINES:
        raise Refusal(f"One import takes {MAX_LINES:,} lines at most.")
    services, incoming = operator()
    lines = conversation.consider(services, incoming, lambda turn: list(_read(turn, texts)))
    with services.db.write() as tx:
        ids = [
            id
            for first in range(0, len(lines), _AT_A_TIME)
            for id in _store(tx, lines[first : first + _AT_A_TIME])
        ]
    same = f" {len(lines) - len(ids):,} were already here." if len(ids) < len(lines) else ""
    print(json.dumps(ids) if as_json else f"Imported {databases.counted(len(ids))}.{same}")


def _read(turn: Turn, texts: list[str]) -> Iterator[Line]:
    console = Console(stderr=True)
    for number, text in enumerate(track(texts, "Reading", console=console, disable=len(texts) < 1000), 1):
        try:
            if text := text.strip().lstrip("\ufeff"):
                yield _line(turn, text)
        except (Refusal, TimingError) as refusal:
            raise Refusal(f"Line {number}: {refusal} Nothing was imported.") from None


def _line(turn: Turn, text: str) -> Line:
    try:
        fields = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise Refusal(
            f"It is not JSON ({getattr(error, 'msg', 'too deep')}); each schedule takes one line."
        ) from None
    if not isinstance(fields, dict):
        raise Refusal('It is not a JSON object like {"when": "every day at 9", "task": "…"}.')
    for name, value in fields.items():
        storable.check(name, "A field's name")
        storable.check(value, f"“{name}”")
    given: dict[str, Any] = {
        name.strip().lower(): value for name, value in fields.items() if value not in (None, "")
    }
    own = {name: given.pop(name) for name in Progress.model_fields if name in given}
    try:
        progress = Progress(**own) if own else None
    except ValidationError as invalid:
        first = invalid.errors()[0]
        raise Refusal(f"“{first['loc'][0]}” is not valid: {first['msg']}.") from None
    new = editing.from_operator(turn, given)[0]
    if progress:
        new = replace(
            new, **progress.model_dump(include={"id", "starts", "turn"}), draft=progress.status == "draft"
        )
    return new, progress


def _store(tx: Transaction, lines: list[Line]) -> list[str]:
    named = select(Schedule.id).where(col(Schedule.id).in_([new.id for new, _ in lines if new.id]))
    here = set(tx.exec(named.where(Schedule.status != "deleted")))
    lines = [line for line in lines if line[0].id not in here]
    ids = lifecycle.create(tx, [new for new, _ in lines], OPERATOR)
    for id, (_, progress) in zip(ids, lines, strict=True):
        if progress and progress.skips:
            tx.get_one(Schedule, id).skips = tuple(Period(*pair) for pair in progress.skips)
        if (
            progress
            and progress.status == "paused"
            and (schedule := tx.get_one(Schedule, id)).status == "active"
        ):
            lifecycle.pause(tx, schedule, OPERATOR, until=progress.resumes)
        for name, text in progress.memory.items() if progress else ():
            schedule = tx.get_one(Schedule, id)
            memory.write(tx, schedule, schedule.place, name, text, append=False, by=OPERATOR)
    return ids
