"""Slack's refusals, and which of them mean that the app has a bug."""

APP_FAULTS = {
    "exchanged_trigger_id",
    "expired_trigger_id",
    "invalid_arguments",
    "invalid_blocks",
    "invalid_blocks_format",
    "invalid_cursor",
    "invalid_metadata_format",
    "invalid_trigger_id",
    "markdown_text_conflict",
    "metadata_too_large",
    "missing_scope",
    "msg_blocks_too_long",
    "msg_too_long",
    "no_text",
    "not_allowed_token_type",
    "not_authed",
    "not_enabled",
    "push_limit_reached",
    "unknown_method",
    "used_url",
    "view_too_large",
}


class Refusal(Exception):
    def __init__(self, code, detail="", **extra):
        super().__init__(f"{code}: {detail}" if detail else code)
        self.code, self.detail, self.extra = code, detail, extra

    def body(self):
        body = {"ok": False, "error": self.code}
        if self.detail:
            body["response_metadata"] = {"messages": [f"[ERROR] {self.detail}"]}
        return body | self.extra
