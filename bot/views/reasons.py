"""Reasons, their remedies, and changes, in words."""

from bot.boundary.terms import USUAL, Terms
from scheduler.model.principals import label_of
from scheduler.model.reasons import Change, ChangeKind, Reason, SkippedStarts, Why
from scheduler.model.text import Text, filled, mention_of
from scheduler.timing import say_time

_RESTORED = "The database was restored, and this may have run since the backup."

# A schedule's reason is a sentence. A run's follows its status, as in "cancelled (its chat ended)".
_REASONS = {
    Why.FAILED: "{detail}",
    Why.AS_RECORDED: "{detail}",
    Why.OWNER_LEFT: "Its owner has left.",
    Why.OWNER_SHUT_OUT: "Its owner can no longer post there.",
    Why.KEEPS_FAILING: "It failed {count} times in a row, last with: {cause}.",
    Why.SCHEDULE_UNREADABLE: "I cannot read what is stored for it.",
    Why.TEAM_UNKNOWN: "I can no longer see who is in its team, or its owner cannot.",
    Why.TEAM_TOO_LARGE: "Its team has grown to more than {count:,} people.",
    Why.RESTORED: _RESTORED,
    Why.RESTORED_RUN_OWED: _RESTORED,
    Why.NOT_INVITED: "{detail}",
    Why.PLACE_UNUSABLE: "{detail}",
    Why.MESSAGES_TURNED_OFF: "{detail}",
    Why.NOT_IN_GROUP: "{detail}",
    Why.CHAT_NOT_OPEN: "{detail}",
    Why.POSTING_KEPT_FAILING: "Posting kept failing ({detail}).",
    Why.MESSAGE_UNREADABLE: "What is stored for its message is unreadable.",
    Why.FOUND_AFTER_DOUBT: "found after an unknown outcome",
    Why.SENT_AGAIN: "sent again after a check",
    Why.SENT_AGAIN_UNCHECKED: "sent again without a check, so it may show twice ({detail})",
    Why.SET_ASIDE: "held back while everything was paused",
    Why.DAY_OFF: "day off: {detail}",
    Why.SKIPPED_ON_REQUEST: "skipped on request",
    Why.MOVED_AWAY: "moved to another time",
    Why.AWAY: "skipped while away",
    Why.NOBODY_THERE: "nobody in its team was there",
    Why.SCHEDULE_PAUSED: "its schedule was paused before it began",
    Why.OVERLAP: "the run before it was still active",
    Why.MISSED_OVERLAP: "missed: the run before it was still active",
    Why.MISSED_LATE: "missed: Whenbot could not start it on time",
    Why.MISSED_UNPOSTED: "missed: it was held up for too long",
    Why.MISSED_REPLACED: "missed: a later start ran in its place",
    Why.MISSED_EARLIER: "missed: {count:,} earlier starts since {since:%Y-%m-%d %H:%M} UTC",
    Why.CHECKED_IN: "it checked in on time",
    Why.NO_CHECK_IN: "it did not check in",
    Why.STILL_SILENT: "still no check-in, which was told before",
    Why.CHECKED_IN_AGAIN: "it checked in again",
    Why.COULD_NOT_LISTEN: "no check-in, but Whenbot was out of reach and may have missed it",
    Why.NO_ADDRESS: "it has no address to call yet",
    Why.HELD: "held back by a pause or a change",
    Why.QUEUED: "queued behind the run before it",
    Why.IN_NAMED_QUEUE: "waiting for the queue {detail}",
    Why.NEEDS_INPUT: "needs input",
    Why.AT_STEP: "step {detail}",
    Why.WITH_WORKER: "the agent is working",
    Why.WITH_REVIEWER: "the reviewer is checking",
    Why.DONE: "done",
    Why.NOBODY_LEFT: "everybody was done, snoozing or away",
    Why.NOT_MARKED_DONE: "not marked done",
    Why.SNOOZED: "snoozed",
    Why.ANSWERED: "answered",
    Why.SUMMED_UP: "summed up, with answers from {count:,}",
    Why.NO_ANSWER: "no answer in {count} days",
    Why.NOBODY_ANSWERED: "nobody answered in time",
    Why.COMMAND_SUCCEEDED: "exit status 0",
    Why.FIRST_CHECK: "first check",
    Why.PAGE_CHANGED: "changed",
    Why.PAGE_UNCHANGED: "unchanged",
    Why.CONDITION_MET: "condition met",
    Why.CONDITION_STILL_MET: "condition still met",
    Why.CONDITION_NOT_MET: "condition not met",
    Why.PAGE_DOWN: "down",
    Why.PAGE_UP: "up",
    Why.NOTHING_TO_REPORT: "checked: nothing to report",
    Why.NOTHING_LOOKED_AT: "not checked: the agent looked at nothing",
    Why.SCHEDULE_BUDGET_SPENT: "this schedule's budget of {count:,} tokens a day is used up",
    Why.WORKSPACE_BUDGET_SPENT: "the workspace's budget of {count:,} tokens a day is used up",
    Why.UNDELIVERED: "undelivered: {cause}",
    Why.RUN_UNREADABLE: "what is stored for it is unreadable",
    Why.NOT_RECORDED: "Whenbot could not record it",
    Why.HUNG: "outcome unknown: it hung, and did not stop at its timeout.",
    Why.HOST_LOST: (
        "outcome unknown: the host {detail} went away during the run. Start whenbot worker --host {detail} there."
    ),
    Why.CANCELLED_BY: "cancelled by {by}",
    Why.SCHEDULE_CHANGED: "its schedule was changed",
    Why.SOMEBODY_REPLIED: "somebody replied",
    Why.SCHEDULE_DELETED: "its schedule was deleted",
    Why.CHANGED_HANDS: "its schedule changed hands",
    Why.STOPPED_BY_RECIPIENT: "stopped by its recipient",
    Why.EVERYTHING_PAUSED: "an admin paused everything",
    Why.CANCELLED_OWNER_LEFT: "its owner left",
    Why.CANCELLED_OWNER_SHUT_OUT: "its owner can no longer post there",
    Why.UNINSTALLED: "Whenbot was uninstalled",
    Why.CHAT_ENDED: "its chat ended",
    Why.RESTORED_UNDER_WAY: "outcome unknown: it was under way when the restored backup was made",
    Why.NEEDS_REPOSITORY: "needs setup: edit it to give it a repository.",
    Why.NEEDS_CHANNEL: "needs setup: edit it to name the place to read, with a #, in its instructions.",
    Why.NEEDS_MODEL: (
        "needs setup: there is no model. Whoever runs Whenbot can set OPENAI_API_KEY or OPENAI_BASE_URL."
    ),
    Why.NO_SUCH_PROFILE: "needs setup: there is no agent profile “{detail}”. Add it to whenbot.toml.",
    Why.PROFILE_NAMES_NO_MODEL: "needs setup: the profile “{detail}” names no model. Give it one, or use --model.",
    Why.PROVIDER_CHANGED: "unavailable: its profile has another provider now. Edit it with --agent {detail}.",
    Why.KEY_NOT_SET: "needs setup: {detail} is not set.",
    Why.PROGRAM_NOT_INSTALLED: "unavailable: {detail} is not installed here.",
    Why.NO_SUCH_SERVER: "needs setup: there is no MCP server “{detail}”. Add it to whenbot.toml.",
    Why.SERVER_NOT_INSTALLED: "unavailable: the MCP server “{detail}” is not installed here.",
    Why.NO_SUCH_FOLDER: "unavailable: there is no folder {detail}. Make it, or edit the schedule.",
    Why.HOST_AWAY: "unavailable: the host {detail} is away. Start whenbot worker --host {detail} there.",
}
_REMEDIES = {
    Why.OWNER_LEFT: "A member can say “adopt {id}” to take it over.",
    Why.OWNER_SHUT_OUT: "Hand it over to a member, or choose another place.",
    Why.KEEPS_FAILING: "Mend the cause, then resume it.",
    Why.SCHEDULE_UNREADABLE: "Please make it anew.",
    Why.RESTORED: "Resume it to go on from its next start. If a run is missing, also run it now.",
    Why.RESTORED_RUN_OWED: "Resume it to run it now, or delete it if it has already run.",
    Why.NOT_INVITED: "{invite}",
    Why.PLACE_UNUSABLE: "Edit it to post somewhere else.",
    Why.MESSAGES_TURNED_OFF: "Turn it on in the app's settings.",
    Why.NOT_IN_GROUP: "Add me to the group, then resume it.",
    Why.CHAT_NOT_OPEN: "Resume it once they have opened a chat with me and pressed Start.",
}
_CHANGES = {
    ChangeKind.CREATED: "created",
    ChangeKind.CHANGED: "changed {fields}",
    ChangeKind.PAUSED: "paused",
    ChangeKind.RESUMED: "resumed",
    ChangeKind.ACTIVATED: "activated",
    ChangeKind.SKIPPED: "skipped",
    ChangeKind.UNSKIPPED: "brought back skipped starts",
    ChangeKind.MOVED: "moved a start",
    ChangeKind.COVERED: "changed whose turn it is",
    ChangeKind.UNDONE: "undid a change",
    ChangeKind.ADDRESS_REPLACED: "given a new address",
    ChangeKind.TAKEN_OVER: "taken over",
    ChangeKind.CALLED_OFF: "called off, as somebody replied",
    ChangeKind.EXPIRED: "expired",
    ChangeKind.DELETED: "deleted",
    ChangeKind.MEMORY_ADDED: "added to memory “{document}”",
    ChangeKind.MEMORY_REWRITTEN: "rewrote memory “{document}”",
    ChangeKind.MEMORY_DELETED: "deleted memory “{document}”",
    ChangeKind.OTHER: "changed",
}


def worded(reason: Reason | None) -> Text:
    if reason is None:
        return ""
    if reason.code is Why.DONE and reason.by:
        return filled("done for everyone by {who}", who=mention_of(reason.by))
    cause = worded(reason.cause)
    if reason.code is Why.KEEPS_FAILING:
        cause = str(cause).rstrip(".")  # its sentence has a stop of its own
    return _REASONS[reason.code].format(
        detail=reason.detail,
        by=label_of(reason.by) if reason.by else "",
        count=reason.count,
        since=reason.since,
        cause=cause,
    )


def remedy(reason: Reason | None, schedule_id: str, terms: Terms = USUAL) -> str:
    """What to do about a schedule that Whenbot has paused or marked."""
    if reason is None:
        return ""
    return _REMEDIES.get(reason.code, "").format(id=schedule_id, invite=terms.how_to_invite)


def worded_change(change: Change) -> Text:
    if change.as_recorded:
        return change.as_recorded
    if change.skipped:
        return f"skipped {_skipped_starts(change.skipped)}"
    if moved := change.moved:
        old, new = (say_time(at, moved.zone, moved.move.origin) for at in (moved.move.origin, moved.move.to))
        return f"moved {old} to {new}"
    if change.reason:
        return f"paused ({str(worded(change.reason)).rstrip('.')})"
    return _CHANGES[change.kind].format(
        fields=", ".join(change.fields) or "nothing", document=change.document
    )


def _skipped_starts(starts: SkippedStarts) -> str:
    first, end = (
        say_time(at, starts.zone, starts.confirmed_at) for at in (starts.shown.first, starts.shown.end)
    )
    if not starts.is_last_known:
        return f"{first} until {end}"
    if starts.shown.first == starts.shown.end:
        return first
    return f"{first} to {end}"
