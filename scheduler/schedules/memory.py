"""Named Markdown documents that last from one run of a schedule to the next."""

import re

from sqlmodel import col, select

from scheduler.model.errors import Refusal
from scheduler.store.database import Transaction
from scheduler.store.tables import Memory, Revision, Schedule

DEFAULT = "notes"
MAX_DOCUMENTS, MAX_LENGTH = 20, 20_000


def read(tx: Transaction, schedule_id: str, audience: str) -> dict[str, str]:
    query = select(Memory).filter_by(schedule_id=schedule_id, audience=audience).order_by(col(Memory.name))
    return {document.name: document.text for document in tx.exec(query)}


def write(
    tx: Transaction, schedule: Schedule, audience: str, name: str, text: str, append: bool, by: str
) -> None:
    """Replacing a document with nothing deletes it."""
    if not re.fullmatch(r"\w[\w .-]{0,59}", name):
        raise Refusal("A document's name has up to 60 letters, digits, spaces, dots and dashes.")
    documents, text = read(tx, schedule.id, audience), text.replace("\0", "").rstrip().lstrip("\r\n")
    whole = f"{documents.get(name, '')}\n{text}".strip("\n") if append else text
    if len(whole) > MAX_LENGTH:
        raise Refusal(f"A document holds {MAX_LENGTH:,} characters. Replace it with a shorter one.")
    if name not in documents and len(documents) == MAX_DOCUMENTS:
        raise Refusal(f"A schedule keeps {MAX_DOCUMENTS} documents at most.")
    document = tx.merge(Memory(schedule_id=schedule.id, audience=audience, name=name, text=whole))
    tx.flush()
    if not whole:
        tx.delete(document)
    verb = "added to" if append else "rewrote" if whole else "deleted"
    tx.add(Revision(schedule_id=schedule.id, at=tx.now, by=by, change=f"{verb} memory “{name}”"))
