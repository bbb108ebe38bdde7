"""DeepSeek in thinking mode, its default. See https://api-docs.deepseek.com/guides/thinking_mode."""

import json

from tests.loopback import Model, Refused


class DeepSeek(Model):
    NAME = "deepseek-v4-pro"

    def __init__(self):
        super().__init__()
        self._thoughts = {}  # by the id of the first call that came with each

    def check(self, request):
        super().check(request)
        form = request.get("response_format", {}).get("type")
        if form == "json_schema":
            raise Refused("This response_format type is unavailable now")
        if form == "json_object" and "json" not in json.dumps(request["messages"]).lower():
            raise Refused("Prompt must contain the word 'json' in some form to use 'response_format'.")
        for message in request["messages"]:
            if '"image_url"' in json.dumps(message.get("content")):
                raise Refused(
                    "Failed to deserialize the JSON body: unknown variant `image_url`, expected `text`"
                )
            if message["role"] == "assistant" and request.get("tools"):
                self._check_thought(message)

    def _check_thought(self, message):
        given = message.get("reasoning_content")
        calls = message.get("tool_calls")
        own = self._thoughts.get(calls[0]["id"]) if calls else None
        if given is None or own not in (None, given):
            raise Refused("The `reasoning_content` in the thinking mode must be passed back to the API.")

    def answer(self, path, headers, body):
        status, headers, text = super().answer(path, headers, body)
        return status, headers, f"\n\n{text}"  # it keeps a slow request alive with empty lines

    def message(self, step):
        message, thought = super().message(step), f"Private thought {len(self.requests)}."
        for index, call in enumerate(message.get("tool_calls", [])):
            call |= {"index": index, "id": f"call_{index:02}_{len(self.requests)}"}
            self._thoughts[call["id"]] = thought
        return message | {"content": message.get("content") or "", "reasoning_content": thought}
