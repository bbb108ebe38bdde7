"""The schedule that a person last dealt with, which "it" then means."""

from dataclasses import dataclass
from datetime import datetime

from bot.asking import word_order
from bot.asking.context import preferences_of
from bot.boundary.request import Request
from scheduler.store.database import Transaction


@dataclass(frozen=True)
class Focus:
    schedule_id: str | None = None  # None if it has moved on since the words were typed
    since: datetime | None = None


def of(rows: Transaction, request: Request) -> Focus:
    preferences = preferences_of(rows, request.sender)
    if word_order.is_overtaken(rows, request, word_order.focus_of(request.sender)):
        return Focus(None, preferences.named_at)
    return Focus(preferences.named, preferences.named_at)


def move(tx: Transaction, request: Request, schedule_id: str) -> None:
    subject = word_order.focus_of(request.sender)
    if not word_order.is_overtaken(tx, request, subject):
        word_order.note(tx, request, subject)
        preferences = preferences_of(tx, request.sender)
        preferences.named, preferences.named_at = schedule_id, tx.now
        tx.add(preferences)
