"""From prose to codes. Prose on which nothing depends is kept as it was recorded."""

import re

from scheduler.store.migrations.first_format.batches import Json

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
STAGES = {"waiting for worker": "with_worker", "driver reviewing": "with_reviewer"}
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


def as_recorded(prose: str) -> Json | None:
    return {"code": "as_recorded", "detail": prose} if prose else None


def schedule_reason(reason: str, remedy: str) -> Json | None:
    if not reason:
        return None
    if code := _SCHEDULE_REASONS.get(reason) or _RESTORES.get(remedy):
        return {"code": code}
    if failing := re.fullmatch(r"It failed (\d+) times in a row, last with: (.*)", reason, re.S):
        return {"code": "keeps_failing", "count": int(failing[1]), "cause": as_recorded(failing[2])}
    if remedy in _REFUSALS:
        return {"code": _REFUSALS[remedy], "detail": reason}
    return as_recorded(reason)


def run_reason(reason: str) -> Json | None:
    if reason in _RUN_REASONS:
        return {"code": _RUN_REASONS[reason]}
    if queue := re.fullmatch(r"waiting for the queue (.*)", reason, re.S):
        return {"code": "in_named_queue", "detail": queue[1]}
    return as_recorded(reason)


def change(prose: str) -> Json:
    if prose in _CHANGES:
        return {"kind": _CHANGES[prose]}
    if memory := re.fullmatch(r"(added to|rewrote|deleted) memory “(.*)”", prose):
        return {"kind": _MEMORY_CHANGES[memory[1]], "document": memory[2]}
    verb = prose.partition(" ")[0]
    return {"kind": verb if verb in ("changed", "paused", "skipped") else "other", "as_recorded": prose}
