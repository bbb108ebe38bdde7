"""What each of Slack's errors means for a post."""

from aiohttp import ClientConnectorError, ClientError
from slack_sdk.errors import SlackApiError

from scheduler.delivery.outlet import Undelivered
from scheduler.model.reasons import Why

FAULTS = (SlackApiError, ClientError, TimeoutError)
BAD_PAYLOAD = {
    *("invalid_blocks", "invalid_blocks_format", "msg_blocks_too_long", "msg_too_long"),
    *("no_text", "metadata_too_large", "markdown_text_conflict"),
}
BAD_TOKEN = {"account_inactive", "token_revoked", "token_expired", "invalid_auth", "not_authed"}
# A post waits for the operator to mend the installation: it is not lost.
_WAIT = BAD_TOKEN | {
    *("ratelimited", "rate_limited", "service_unavailable", "request_timeout"),
    *("team_added_to_org", "org_login_required", "missing_scope", "team_access_not_granted"),
    *("message_limit_exceeded", "accesslimited"),
}
_MAY_HAVE_POSTED = {"internal_error", "fatal_error"}
_DESTINATIONS = {
    "channel_not_found": ("I can no longer see its channel", Why.NOT_INVITED),
    "not_in_channel": ("I'm not in its channel", Why.NOT_INVITED),
    "is_archived": ("Its channel is archived", Why.PLACE_UNUSABLE),
    "user_disabled": ("Its recipient is deactivated", Why.PLACE_UNUSABLE),
    "messages_tab_disabled": ("My Messages tab is off", Why.MESSAGES_TURNED_OFF),
}


def code(error: BaseException) -> str:
    if not isinstance(error, SlackApiError):
        return type(error).__name__
    # For a body that is not JSON, the SDK hands over the bare HTTP response.
    data = getattr(error.response, "data", None)
    return str(data["error"]) if isinstance(data, dict) and data.get("error") else f"HTTP {_status(error)}"


def meaning(error: BaseException) -> Undelivered:
    name = code(error)
    if not isinstance(error, SlackApiError):
        return Undelivered("wait" if isinstance(error, ClientConnectorError) else "unknown", name)
    after = str(error.response.headers.get("Retry-After", ""))
    if _status(error) == 429 or (name in _WAIT and _status(error) < 500):
        return Undelivered("wait", name, float(after) if after.isdecimal() else None)
    if _status(error) >= 500 or name in _MAY_HAVE_POSTED or name.startswith("HTTP"):
        return Undelivered("unknown", name)
    cause, why = _DESTINATIONS.get(name, ("Slack refused the post", Why.PLACE_UNUSABLE))
    return Undelivered("refused", f"{cause} ({name}).", why=why)


def _status(error: SlackApiError) -> int:
    return int(getattr(error.response, "status_code", None) or error.response.status)
