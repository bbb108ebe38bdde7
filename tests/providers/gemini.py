"""Gemini 3 behind its OpenAI-compatible address. See https://ai.google.dev/gemini-api/docs/thought-signatures."""

import secrets

from tests.loopback import Model, Refused

_FIELDS = {"model", "messages", "tools", "tool_choice", "response_format", "reasoning_effort", "stream"}
_FIELDS |= {"max_tokens", "max_completion_tokens", "temperature", "top_p", "n", "stop"}


class Gemini(Model):
    NAME = "gemini-3.6-flash"
    THOUGHT_TOKENS = 400

    def __init__(self):
        super().__init__()
        self._signatures = {"skip_thought_signature_validator"}

    def check(self, request):
        super().check(request)
        for name in request.keys() - _FIELDS:
            raise Refused(f'Invalid JSON payload received. Unknown name "{name}": Cannot find field.')
        if request.get("reasoning_effort", "low") not in ("minimal", "low", "medium", "high"):
            raise Refused(f"Invalid reasoning_effort: {request['reasoning_effort']}.")
        messages = request["messages"]
        # Only the turn since a person last spoke is checked, and only the first call of each step.
        turn = max(n for n, message in enumerate(messages) if message["role"] == "user")
        for message in messages[turn:]:
            if calls := message.get("tool_calls"):
                self._check_signature(calls[0])

    def _check_signature(self, call):
        signature = call.get("extra_content", {}).get("google", {}).get("thought_signature")
        if signature is None:
            raise Refused("Function call is missing a thought_signature in functionCall parts.")
        if signature not in self._signatures:
            raise Refused("Corrupted thought signature.")

    def completion(self, request, step):
        reply = super().completion(request, step)
        reply["usage"]["total_tokens"] += self.THOUGHT_TOKENS  # they are counted nowhere else
        return reply

    def message(self, step):
        message = super().message(step)
        if calls := message.get("tool_calls"):
            signature = secrets.token_urlsafe(60)
            self._signatures.add(signature)
            calls[0]["extra_content"] = {"google": {"thought_signature": signature}}
            del message["content"]
        return message

    def error(self, refused):
        return [{"error": {"code": refused.status, "message": refused.message, "status": "INVALID_ARGUMENT"}}]
