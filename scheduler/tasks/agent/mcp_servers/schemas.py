"""A tool's schema as models' servers take it. They refuse a whole request for some forms that MCP allows.

A schema is only ever loosened, and the MCP server still checks the arguments by its own.
"""

from scheduler.tasks.agent.tool_calls import JsonSchema

_COMBINED = ("allOf", "anyOf", "oneOf")
_NOT_AT_THE_TOP = (*_COMBINED, "not", "enum", "$schema")


def for_models(schema: JsonSchema) -> JsonSchema:
    plain = {name: value for name, value in schema.items() if name not in _NOT_AT_THE_TOP}
    return _with_items(plain | {"type": "object", "properties": _properties(schema)})


def _properties(schema: JsonSchema) -> JsonSchema:
    """Its own, and those of the schemas that it combines."""
    found: JsonSchema = {}
    for keyword in _COMBINED:
        branches = schema.get(keyword)
        for branch in branches if isinstance(branches, list) else []:
            if isinstance(branch, dict):
                found = _merged(found, _properties(branch))
    own = schema.get("properties")
    return found | own if isinstance(own, dict) else found


def _merged(first: JsonSchema, second: JsonSchema) -> JsonSchema:
    differing = {name for name in first.keys() & second.keys() if first[name] != second[name]}
    return first | second | {name: {"anyOf": [first[name], second[name]]} for name in differing}


def _with_items(schema: JsonSchema) -> JsonSchema:
    """OpenAI and Gemini want to be told what an array holds, even if it is anything."""
    mended = {name: _mended(value) for name, value in schema.items()}
    types = schema.get("type")
    if types == "array" or (isinstance(types, list) and "array" in types):
        mended.setdefault("items", {})
    return mended


def _mended(value: object) -> object:
    if isinstance(value, dict):
        return _with_items(value)
    if isinstance(value, list):
        return [_mended(one) for one in value]
    return value
