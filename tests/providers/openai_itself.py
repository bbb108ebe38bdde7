"""OpenAI with a reasoning model: the Responses API, and Chat Completions, which refuses tools while it reasons.

The fields of a request are checked against the `openai` library's types, which are made from the API's description.
"""

import re
import secrets

from openai.types import responses
from openai.types.responses.response_create_params import ResponseCreateParamsNonStreaming

from tests.loopback import Model, Refused, as_json

_ITEMS = {
    "reasoning": responses.ResponseReasoningItemParam,
    "function_call": responses.ResponseFunctionToolCallParam,
    "function_call_output": responses.response_input_param.FunctionCallOutput,
}
_PARTS = {"assistant": {"output_text", "refusal"}, "user": {"input_text", "input_image"}}


class OpenAI(Model):
    NAME = "gpt-6-astra"

    def __init__(self):
        super().__init__()
        self._encrypted = {}  # by the id of its reasoning item
        self._reasoning_before = {}  # the id of a reasoning item, by that of the item that came with it

    @property
    def results(self):
        return [item["output"] for item in self.requests[-1]["input"] if "output" in item]

    def respond(self, path, request, key):
        if key != f"Bearer {self.KEY}":
            raise Refused(
                f"Incorrect API key provided: {key.removeprefix('Bearer ')}.", 401, "invalid_api_key"
            )
        if not path.endswith("/responses"):
            return super().respond(path, request, key)
        _check_fields(request, ResponseCreateParamsNonStreaming)
        _check_effort(request["model"], request.get("reasoning", {}).get("effort"))
        for tool in request.get("tools", []):
            _check_fields(tool, responses.FunctionToolParam)
            _check_schema(tool["name"], tool["parameters"], is_strict=tool["strict"] is not False)
        if form := request.get("text", {}).get("format"):
            _check_schema(form["name"], form["schema"], is_strict=form["strict"])
        self._check_input(request["input"])
        return self._response(request, self.next_step(request, key))

    def check(self, request):
        super().check(request)
        if "max_tokens" in request:
            raise Refused(
                "Unsupported parameter: 'max_tokens' is not supported with this model. "
                "Use 'max_completion_tokens' instead."
            )
        _check_effort(request["model"], request.get("reasoning_effort"))
        if request.get("tools") and request.get("reasoning_effort") != "none":
            raise Refused(
                f"Function tools with reasoning_effort are not supported for {request['model']} in "
                "/v1/chat/completions. To use function tools, use /v1/responses or set reasoning_effort to 'none'."
            )

    def _check_input(self, items):
        ids = [item.get("id") for item in items]
        for item in items:
            if item.get("type", "message") == "message":
                _check_message(item)
            else:
                _check_fields(item, _ITEMS[item["type"]])
            if (
                item.get("type") == "reasoning"
                and item.get("encrypted_content") != self._encrypted[item["id"]]
            ):
                raise Refused(f"Item with id '{item['id']}' not found. Items are not persisted.", 404)
            needed = self._reasoning_before.get(item.get("id"))
            if needed and needed not in ids:
                raise Refused(f"Item '{item['id']}' was provided without its required 'reasoning' item.")
        calls = [item["call_id"] for item in items if item.get("type") == "function_call"]
        outputs = [item["call_id"] for item in items if item.get("type") == "function_call_output"]
        if calls != outputs:
            raise Refused("No tool output found for function call.")

    def _response(self, request, step):
        thought = {
            "type": "reasoning",
            "id": _new_id("rs"),
            "summary": [],
            "encrypted_content": _new_id("gAAAA"),
        }
        self._encrypted[thought["id"]] = thought["encrypted_content"]
        usage = {"input_tokens": 90, "output_tokens": 10, "total_tokens": 100}
        reply = {"id": _new_id("resp"), "object": "response", "created_at": 0, "model": request["model"]}
        reply |= {"status": "completed", "error": None, "output": [thought], "usage": usage}
        if isinstance(step, dict):
            return reply | step
        for item in _output(step):
            self._reasoning_before[item["id"]] = thought["id"]
            reply["output"].append(item | {"status": "completed"})
        return reply


def said(text, phase="final_answer"):
    part = {"type": "output_text", "text": text, "annotations": [], "logprobs": []}
    return {"type": "message", "id": _new_id("msg"), "role": "assistant", "content": [part], "phase": phase}


def _output(step):
    if isinstance(step, str):
        return [said(step)]
    return [
        {"type": "function_call", "id": _new_id("fc"), "call_id": _new_id("call")}
        | {"name": name, "arguments": as_json(arguments)}
        for name, arguments in step
    ]


def _new_id(prefix):
    return f"{prefix}_{secrets.token_hex(12)}"


def _check_fields(given, typed_dict):
    for name in given.keys() - typed_dict.__annotations__.keys():
        raise Refused(f"Unknown parameter: '{name}'.")
    for name, annotation in typed_dict.__annotations__.items():
        if "Required[" in str(annotation) and name not in given:
            raise Refused(f"Missing required parameter: '{name}'.")


def _check_message(item):
    if item.keys() - {"type", "id", "role", "content", "status", "phase"}:
        raise Refused(f"Unknown parameter in {sorted(item)}.")
    if isinstance(item["content"], list):
        for part in item["content"]:
            if part["type"] not in _PARTS[item["role"]]:
                raise Refused(f"Invalid value: '{part['type']}'.")


def _check_effort(model, effort):
    supported = [None, "low", "medium", "high", "xhigh", *(["none"] if "luna" in model else [])]
    if effort not in supported:
        raise Refused(f"Unsupported value: '{effort}' is not supported with the '{model}' model.")


def _check_schema(name, schema, *, is_strict):
    if not re.fullmatch(r"[\w-]{1,64}", name, re.ASCII):
        raise Refused(f"Invalid name: '{name}'.")
    if schema.get("type") != "object" or schema.keys() & {"oneOf", "anyOf", "allOf", "enum", "not"}:
        raise Refused(
            f"Invalid schema for '{name}': it must have type 'object', and no union at the top level."
        )
    for part in _parts(schema):
        if part.get("type") == "array" and "items" not in part:
            raise Refused(f"Invalid schema for '{name}': array schema missing items.")
        if is_strict and part.get("type") == "object":
            is_closed = part.get("additionalProperties") is False
            if not is_closed or set(part.get("required", [])) != set(part.get("properties", {})):
                raise Refused(
                    f"Invalid schema for '{name}': every property must be required, and no other allowed."
                )
    if "properties" not in schema:
        raise Refused(f"Invalid schema for '{name}': object schema missing properties.")


def _parts(schema):
    if isinstance(schema, dict):
        yield schema
        schema = list(schema.values())
    if isinstance(schema, list):
        for inner in schema:
            yield from _parts(inner)
