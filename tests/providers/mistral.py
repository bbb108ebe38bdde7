"""Mistral with a reasoning model, whose content is a list of parts. It refuses every field that it does not know."""

from itertools import pairwise

from tests.loopback import Model, Refused

_FIELDS = {"model", "messages", "tools", "tool_choice", "response_format", "reasoning_effort", "stream"}
_FIELDS |= {"max_tokens", "temperature", "top_p", "n", "stop"}
_MESSAGE_FIELDS = {"role", "content", "tool_calls", "tool_call_id", "name", "prefix"}


class Mistral(Model):
    NAME = "magistral-medium-latest"

    def check(self, request):
        super().check(request)
        unknown = request.keys() - _FIELDS
        for message in request["messages"]:
            unknown |= message.keys() - _MESSAGE_FIELDS
        if unknown:
            detail = [{"type": "extra_forbidden", "loc": ["body", name]} for name in unknown]
            raise Refused({"detail": detail}, 422)
        roles = [message["role"] for message in request["messages"]]
        if ("tool", "user") in pairwise(roles):
            raise Refused("Unexpected role 'user' after role 'tool'")

    def message(self, step):
        message = super().message(step)
        parts = [{"type": "thinking", "thinking": [{"type": "text", "text": "Private thought."}]}]
        if message.get("content"):
            parts.append({"type": "text", "text": message["content"]})
        return {"tool_calls": None, "prefix": False} | message | {"content": parts}

    def error(self, refused):
        return {"object": "error", "message": refused.message, "type": refused.code, "code": None}
