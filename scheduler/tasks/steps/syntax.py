"""Steps, read from YAML. Every mistake is found here, with its line, before anything is approved."""

import re
from collections.abc import Callable
from functools import lru_cache

import yaml

from scheduler.model import definition
from scheduler.model.errors import Refusal
from scheduler.tasks.steps.step import (
    AcquireStep,
    AgentStep,
    AskStep,
    Condition,
    Fields,
    FieldType,
    IfStep,
    LoopStep,
    PostStep,
    ReleaseStep,
    RunStep,
    Step,
    SwitchStep,
    contains,
    most_taken,
)

MAX_LOOP, MAX_STEPS = 20, 1000
MAX_BRACKETS = 30
REFERENCE = re.compile(r"\{\{ {0,3}([^{}\s]+) {0,3}\}\}")
PAYLOAD = "payload"  # of the call that started the run; no step gives it
_CONDITION = re.compile(r"(\w+\.\w+|payload)(?:\s*+(==|!=|<=|>=|<|>)\s*+(.+))?")
_NAME = re.compile(r"[a-z][a-z\d_]*")
# What each kind of step may have besides its own key.
_OTHER_KEYS: dict[str, set[str]] = {
    "agent": {"id", "fields"},
    "run": {"id", "may_fail"},
    "ask": {"id", "choices"},
    "post": set(),
    "acquire": set(),
    "release": set(),
    "if": {"then", "else"},
    "switch": {"cases", "default"},
    "loop": {"do", "until"},
}
_PLAIN_TYPES: tuple[FieldType, ...] = ("text", "number", "boolean")
_RESULT_OF_RUN: Fields = {"output": "text", "stderr": "text", "status": "number", "ok": "boolean"}
_Keys = dict[str, yaml.Node]


class _Loader(yaml.BaseLoader):
    """Refuses, as it reads, the two things whose cost grows faster than the text."""

    def fetch_flow_collection_start(self, token_class: type[yaml.Token]) -> None:
        if self.flow_level >= MAX_BRACKETS:
            raise Refusal(
                f"Line {self.line + 1}: the YAML has more than {MAX_BRACKETS} brackets open at once."
            )
        super().fetch_flow_collection_start(token_class)

    def fetch_alias(self) -> None:
        raise Refusal("Steps cannot use YAML aliases (*name). Put quotes around text that starts with *.")


@lru_cache(maxsize=256)
def parse(text: str) -> list[Step]:
    if len(text) > definition.MAX_STEPS:
        raise Refusal(f"Steps have {definition.MAX_STEPS:,} characters at most.")
    try:
        # Nodes keep their lines, and leave "no" and "1.10" as they were typed.
        root = yaml.compose(text, _Loader)
        if isinstance(root, yaml.MappingNode) and [key.value for key, _ in root.value] == ["steps"]:
            root = root.value[0][1]
        steps = _steps(root, {})
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise Refusal(
            f"Line {line}: that is not valid YAML ({error.problem}). Put quotes around text with a colon."
        ) from None
    # The last two come from impossible escapes.
    except (yaml.YAMLError, RecursionError, ValueError, OverflowError):
        raise Refusal("The steps are not valid YAML.") from None
    if most_taken(steps) > MAX_STEPS:
        raise Refusal(f"With their loops, these could take more than {MAX_STEPS:,} steps.")
    return steps


def has_agent(text: str) -> bool:
    return contains(parse(text), AgentStep)


def has_command(text: str) -> bool:
    return contains(parse(text), RunStep)


def _mistake(node: yaml.Node | None, what: str) -> Refusal:
    return Refusal(f"Line {node.start_mark.line + 1 if node else 1}: {what}")


def _steps(node: yaml.Node | None, known: Fields) -> list[Step]:
    if not isinstance(node, yaml.SequenceNode) or not node.value:
        raise _mistake(node, "this should be a list of steps, each starting with “- ”.")
    return [_step(child, known) for child in node.value]


def _step(node: yaml.Node, known: Fields) -> Step:
    """`known` gathers the fields of the steps so far, as "id.field"."""
    keys = _mapping(node)
    kinds = [key for key in keys if key in _OTHER_KEYS]
    if len(kinds) != 1:
        raise _mistake(node, f"a step is exactly one of: {', '.join(_OTHER_KEYS)}.")
    [kind] = kinds
    for key, value in keys.items():
        if key != kind and key not in _OTHER_KEYS[kind]:
            allowed = ", ".join(sorted(_OTHER_KEYS[kind])) or "nothing more"
            raise _mistake(value, f"“{kind}” has no “{key}”. It can have: {allowed}.")
    return _READERS[kind](keys, known)


def _agent(keys: _Keys, known: Fields) -> AgentStep:
    task = _template(keys["agent"], known)
    fields: Fields = {}
    if "fields" in keys:
        fields = {name: _type(value) for name, value in _mapping(keys["fields"]).items()}
    if not all(_NAME.fullmatch(name) for name in fields):
        raise _mistake(keys["fields"], "a field's name has small letters, digits and _.")
    return AgentStep(task, _declared_id(keys, {"output": "text", **fields}, known), fields)


def _run(keys: _Keys, known: Fields) -> RunStep:
    command = _text(keys["run"])
    if any(reference in known for reference in REFERENCE.findall(command)):
        raise _mistake(
            keys["run"], 'results are not pasted into commands. Use a variable, as in "$review_summary".'
        )
    may_fail = "may_fail" in keys and _text(keys["may_fail"]).lower() in ("true", "yes")
    return RunStep(command, _declared_id(keys, _RESULT_OF_RUN, known), may_fail=may_fail)


def _ask(keys: _Keys, known: Fields) -> AskStep:
    question = _template(keys["ask"], known)
    choices = _texts(keys["choices"]) if "choices" in keys else ()
    answer: FieldType = choices if choices else "text"
    return AskStep(question, _declared_id(keys, {"answer": answer}, known), choices)


def _if(keys: _Keys, known: Fields) -> IfStep:
    then = _required(keys, "then", of="if")
    condition = _condition(keys["if"], known)
    return IfStep(condition, _text(keys["if"]), _steps(then, known), _optional_steps(keys, "else", known))


def _switch(keys: _Keys, known: Fields) -> SwitchStep:
    reference = _text(keys["switch"])
    listed = _required(keys, "cases", of="switch")
    field_type = _type_of(keys["switch"], reference, known)
    cases = {}
    for value, branch in _mapping(listed).items():
        _check_value(branch, value, field_type)
        cases[value] = _steps(branch, known)
    return SwitchStep(reference, cases, _optional_steps(keys, "default", known))


def _loop(keys: _Keys, known: Fields) -> LoopStep:
    laps = _text(keys["loop"])
    listed = _required(keys, "do", of="loop")
    if not (laps.isdecimal() and len(laps) < 10 and 1 <= int(laps) <= MAX_LOOP):
        raise _mistake(keys["loop"], f"“loop” takes the most times that it may repeat, from 1 to {MAX_LOOP}.")
    body = _steps(listed, known)  # before the condition, which may refer to it
    until = _condition(keys["until"], known) if "until" in keys else None
    return LoopStep(int(laps), body, until)


_READERS: dict[str, Callable[[_Keys, Fields], Step]] = {
    "agent": _agent,
    "run": _run,
    "ask": _ask,
    "post": lambda keys, known: PostStep(_template(keys["post"], known)),
    "acquire": lambda keys, known: AcquireStep(_text(keys["acquire"])),
    "release": lambda keys, known: ReleaseStep(_text(keys["release"])),
    "if": _if,
    "switch": _switch,
    "loop": _loop,
}


def _required(keys: _Keys, name: str, *, of: str) -> yaml.Node:
    if name not in keys:
        raise _mistake(keys[of], f"“{of}” needs “{name}”.")
    return keys[name]


def _optional_steps(keys: _Keys, name: str, known: Fields) -> list[Step]:
    return _steps(keys[name], known) if name in keys else []


def _declared_id(keys: _Keys, gives: Fields, known: Fields) -> str | None:
    """A step that has an id makes the fields that it gives known to later steps."""
    if "id" not in keys:
        return None
    step_id = _text(keys["id"])
    is_taken = any(reference.startswith(f"{step_id}.") for reference in known)
    if is_taken or not _NAME.fullmatch(step_id):
        raise _mistake(keys["id"], "an id is used once, and has small letters, digits and _.")
    known.update({f"{step_id}.{name}": field_type for name, field_type in gives.items()})
    return step_id


def _template(node: yaml.Node, known: Fields) -> str:
    """Text that may refer to earlier results."""
    text = _text(node)
    for reference in REFERENCE.findall(text):
        _type_of(node, reference, known)
    return text


def _condition(node: yaml.Node, known: Fields) -> Condition:
    if not (match := _CONDITION.fullmatch(_text(node).strip())):
        raise _mistake(node, "a condition compares one field with one value, as in review.severity == high.")
    reference, operator, value = match.groups()
    field_type = _type_of(node, reference, known)
    if operator is None and field_type == "boolean":
        return Condition(reference, "==", "true")
    if operator is None or (operator not in ("==", "!=") and field_type != "number"):
        raise _mistake(node, f"compare {reference} with == or !=.")
    value = value.strip("\"'")
    _check_value(node, value, field_type)
    return Condition(reference, operator, value)


def _check_value(node: yaml.Node, value: str, field_type: FieldType) -> None:
    options = ("true", "false") if field_type == "boolean" else field_type
    if isinstance(options, tuple) and value.casefold() not in map(str.casefold, options):
        raise _mistake(node, f"“{value}” is not one of: {', '.join(options)}.")
    if field_type == "number" and not re.fullmatch(r"-?\d+(\.\d+)?", value):
        raise _mistake(node, f"“{value}” is not a number.")


def _type_of(node: yaml.Node, reference: str, known: Fields) -> FieldType:
    if reference == PAYLOAD:
        return "text"
    if reference not in known:
        raise _mistake(node, f"no earlier step gives “{reference}”. There are: {', '.join(known) or 'none'}.")
    return known[reference]


def _type(node: yaml.Node) -> FieldType:
    if isinstance(node, yaml.SequenceNode):
        return _texts(node)
    for field_type in _PLAIN_TYPES:
        if _text(node) == field_type:
            return field_type
    raise _mistake(node, "a field is text, number, boolean, or a list of values.")


def _mapping(node: yaml.Node) -> _Keys:
    if not isinstance(node, yaml.MappingNode):
        raise _mistake(node, "this should be “name: value”.")
    found = {_text(key): value for key, value in node.value}
    if len(found) < len(node.value):
        raise _mistake(node, "a name is given twice. Is a “- ” missing?")
    return found


def _texts(node: yaml.Node) -> tuple[str, ...]:
    if not isinstance(node, yaml.SequenceNode) or not node.value:
        raise _mistake(node, "this should be a list, such as [yes, no].")
    return tuple(map(_text, node.value))


def _text(node: yaml.Node) -> str:
    if not isinstance(node, yaml.ScalarNode) or not node.value.strip():
        raise _mistake(node, "this should be text. Put quotes around text that starts with { or [.")
    return str(node.value)
