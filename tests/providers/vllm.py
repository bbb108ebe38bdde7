"""vLLM with a small window, serving a model that thinks aloud, and started without a reasoning parser."""

import json

from tests.loopback import Model, Refused


class VLLM(Model):
    NAME = "Qwen/Qwen3-8B"

    def __init__(self):
        super().__init__()
        self.window, self.has_tool_parser = 8192, True

    def check(self, request):
        super().check(request)
        if request["model"] != self.NAME:
            raise Refused(f"The model `{request['model']}` does not exist.", 404, "NotFoundError")
        if request.get("tools") and not self.has_tool_parser:
            raise Refused(
                '"auto" tool choice requires --enable-auto-tool-choice and --tool-call-parser to be set'
            )
        if any(message["role"] == "system" for message in request["messages"][1:]):
            raise Refused("System message must be at the beginning.")
        for message in request["messages"]:
            for call in message.get("tool_calls", []):
                _check_arguments(call["function"]["arguments"])
        self._check_window(request)

    def _check_window(self, request):
        used = len(json.dumps([request["messages"], request.get("tools")])) // 4
        wanted = request.get("max_completion_tokens") or request.get("max_tokens") or 0
        sizes = f"This model's maximum context length is {self.window} tokens and your request has {used} input tokens"
        if used >= self.window:
            raise Refused(f"{sizes}. Please reduce the length of the input messages.")
        if used + wanted > self.window:
            raise Refused(f"'max_tokens' or 'max_completion_tokens' is too large: {wanted}. {sizes}.")

    def message(self, step):
        message = super().message(step)
        content = f"<think>\nPrivate thought.\n</think>\n\n{message.get('content') or ''}"
        empty = {
            "refusal": None,
            "annotations": None,
            "function_call": None,
            "reasoning": None,
            "tool_calls": [],
        }
        return empty | message | {"content": content}

    def error(self, refused):
        return {"error": {"message": refused.message, "type": "BadRequestError", "code": refused.status}}


def _check_arguments(arguments):
    """They are decoded for the chat template, which goes through their items."""
    try:
        json.loads(arguments or "{}").items()
    except (ValueError, AttributeError) as error:
        raise Refused(str(error)) from None
