"""A check mark on one of Whenbot's messages presses its Done or Approve button. Any other reaction means nothing."""

from bot.asking import finding
from bot.asking.context import RequestContext
from bot.boundary import commands
from bot.boundary.commands import Command
from bot.boundary.problems import Refused
from bot.proposals import rows
from bot.views import notices
from scheduler.store import outbox

# Without the variation selector that some services add.
_CHECK_MARKS = ("✅", "✔", "☑")


def command_of(context: RequestContext, emoji: str) -> Command | None:
    """None also for somebody who could not have pressed the button: people react for many reasons."""
    if not emoji.startswith(_CHECK_MARKS) or context.asker.profile.outsider:
        return None
    request = context.chat
    versions = outbox.of_message(context.rows, request.address.place, str(request.origin.clicked_id))
    # What it shows now counts only if it already did when the person reacted.
    if not versions or (versions[0].attempted_at or versions[0].created_at) > request.said_at:
        return None
    offered = (button.command for button in notices.message_of(versions[0].notice).buttons)
    try:
        return next((command for command in offered if _is_a_yes_of_theirs(context, command)), None)
    except Refused:
        return None


def _is_a_yes_of_theirs(context: RequestContext, command: Command) -> bool:
    match command:
        case commands.Done():
            finding.run_to_see(context, command.run)
            return True
        case commands.Approve(now=False, trial=False):
            return _had_seen(context, command.proposal)
        case commands.ApproveAll(ids=tuple() as ids):
            return all(_had_seen(context, id) for id in ids)
    return False


def _had_seen(context: RequestContext, proposal_id: str) -> bool:
    return rows.stood(context, rows.find(context, proposal_id))
