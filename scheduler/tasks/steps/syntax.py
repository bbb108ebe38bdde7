"""Steps, read from YAML. Every mistake is found here, with its line, before anything is approved."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache

import yaml

from scheduler.model import definition
from scheduler.model.errors import Refusal
from scheduler.model.text import clip

# A result field's type: "text", "number", "boolean", or an enum's values.
Fields = dict[str, str | tuple[str, ...]]
MAX_LOOP, MAX_STEPS = 20, 1000
MAX_BRACKETS = 30
REFERENCE = re.compile(r"\{\{ {0,3}([^{}\s]+) {0,3}\}\}")
_CONDITION = re.compile(r"(\w+\.\w+)(?:\s*+(==|!=|<=|>=|<|>)\s*+(.+))?")
# What each kind of step may have besides its own key, and the fields that its result always has.
_KINDS: dict[str, tuple[set[str], Fields]] = {
    "agent": ({"id", "fields"}, {"output": "text"}),
    "run": ({"id", "may_fail"}, {"output": "text", "stderr": "text", "status": "number", "ok": "boolean"}),
    "ask": ({"id", "choices"}, {"answer": "text"}),
    "post": (set(), {}),
    "acquire": (set(), {}),
    "release": (set(), {}),
    "if": ({"then", "else"}, {}),
    "switch": ({"cases", "default"}, {}),
    "loop": ({"do", "until"}, {}),
}


@dataclass
class Step:
    kind: str
    text: str
    id: str = ""
    fields: Fields = field(default_factory=dict)
    choices: tuple[str, ...] = ()
    may_fail: bool = False
    condition: tuple[str, str, str] | None = None  # a reference, an operator and a value
    branches: dict[str, list["Step"]] = field(default_factory=dict)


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
    except (
        yaml.YAMLError,
        RecursionError,
        ValueError,
        OverflowError,
    ):  # the last two from impossible escapes
        raise Refusal("The steps are not valid YAML.") from None
    if _most(steps) > MAX_STEPS:
        raise Refusal(f"With their loops, these could take more than {MAX_STEPS:,} steps.")
    return steps


def uses(text: str, kind: str) -> bool:
    return any(step.kind == kind for _, step in _walk(parse(text), 0))


def sketch(text: str) -> str:
    """For the card. A command is shown whole, as that is what is approved."""
    lines = []
    for depth, step in _walk(parse(text), 0):
        what = step.text.strip() if step.kind == "run" else clip(step.text, 70)
        until = (
            f" times at most, until {' '.join(step.condition)}"
            if step.kind == "loop" and step.condition
            else ""
        )
        gives = f" → {', '.join(step.fields)}" * bool(step.fields)
        lines.append(f"{'  ' * depth}{step.kind} {what}{until}{gives}".rstrip())
    return "\n".join(lines)


def _walk(steps: list[Step], depth: int) -> Iterator[tuple[int, Step]]:
    for step in steps:
        yield depth, step
        for name, branch in step.branches.items():
            labelled = name not in ("then", "do")
            if labelled:
                yield depth + (name != "else"), Step(f"{name.removeprefix('=')}:", "")
            yield from _walk(branch, depth + 1 + (labelled and name != "else"))


def _most(steps: list[Step]) -> int:
    return sum(
        1
        + (int(step.text) if step.kind == "loop" else 1) * max(map(_most, step.branches.values()), default=0)
        for step in steps
    )


def _mistake(node: yaml.Node | None, what: str) -> Refusal:
    return Refusal(f"Line {node.start_mark.line + 1 if node else 1}: {what}")


def _steps(node: yaml.Node | None, known: Fields) -> list[Step]:
    if not isinstance(node, yaml.SequenceNode) or not node.value:
        raise _mistake(node, "this should be a list of steps, each starting with “- ”.")
    return [_step(child, known) for child in node.value]


def _step(node: yaml.Node, known: Fields) -> Step:
    """`known` gathers the fields of the steps so far, as "id.field"."""
    keys = _mapping(node)
    kinds = [key for key in keys if key in _KINDS]
    if len(kinds) != 1:
        raise _mistake(node, f"a step is exactly one of: {', '.join(_KINDS)}.")
    kind, (allowed, gives) = kinds[0], _KINDS[kinds[0]]
    for key in keys.keys() - allowed - {kind}:
        raise _mistake(
            keys[key],
            f"“{kind}” has no “{key}”. It can have: {', '.join(sorted(allowed)) or 'nothing more'}.",
        )
    step = Step(kind, _text(keys[kind]))
    for reference in REFERENCE.findall(step.text) if kind in ("agent", "ask", "post") else ():
        _type_of(keys[kind], reference, known)
    if kind == "run" and any(reference in known for reference in REFERENCE.findall(step.text)):
        raise _mistake(
            keys[kind], 'results are not pasted into commands. Use a variable, as in "$review_summary".'
        )
    if kind in ("if", "switch", "loop"):
        _add_branches(step, keys, known)
    step.may_fail = "may_fail" in keys and _text(keys["may_fail"]).lower() in ("true", "yes")
    step.choices = _texts(keys["choices"]) if "choices" in keys else ()
    step.fields = (
        {name: _type(value) for name, value in _mapping(keys["fields"]).items()} if "fields" in keys else {}
    )
    if not all(re.fullmatch(r"[a-z][a-z\d_]*", name) for name in step.fields):
        raise _mistake(keys["fields"], "a field's name has small letters, digits and _.")
    if "id" in keys:
        step.id = _text(keys["id"])
        if not re.fullmatch(r"[a-z][a-z\d_]*", step.id) or any(
            name.startswith(f"{step.id}.") for name in known
        ):
            raise _mistake(keys["id"], "an id is used once, and has small letters, digits and _.")
        gives = gives | step.fields | ({"answer": step.choices} if step.choices else {})
        known |= {f"{step.id}.{name}": type for name, type in gives.items()}
    return step


def _add_branches(step: Step, keys: dict[str, yaml.Node], known: Fields) -> None:
    own, needed = keys[step.kind], {"if": "then", "switch": "cases", "loop": "do"}[step.kind]
    if needed not in keys:
        raise _mistake(own, f"“{step.kind}” needs “{needed}”.")
    if step.kind == "if":
        step.condition = _condition(own, known)
    if step.kind == "loop" and not (
        step.text.isdecimal() and len(step.text) < 10 and 1 <= int(step.text) <= MAX_LOOP
    ):
        raise _mistake(own, f"“loop” takes the most times that it may repeat, from 1 to {MAX_LOOP}.")
    if step.kind == "switch":
        type = _type_of(own, step.text, known)
        for value, branch in _mapping(keys["cases"]).items():
            _check_value(branch, value, type)
            step.branches[f"={value}"] = _steps(branch, known)
    step.branches |= {
        name: _steps(keys[name], known) for name in ("then", "else", "default", "do") if name in keys
    }
    if "until" in keys:
        step.condition = _condition(keys["until"], known)


def _condition(node: yaml.Node, known: Fields) -> tuple[str, str, str]:
    if not (match := _CONDITION.fullmatch(_text(node).strip())):
        raise _mistake(node, "a condition compares one field with one value, as in review.severity == high.")
    reference, operator, value = match[1], match[2] or "==", (match[3] or "true").strip("\"'")
    type = _type_of(node, reference, known)
    if (operator not in ("==", "!=") and type != "number") or (not match[2] and type != "boolean"):
        raise _mistake(node, f"compare {reference} with == or !=.")
    _check_value(node, value, type)
    return reference, operator, value


def _check_value(node: yaml.Node, value: str, type: str | tuple[str, ...]) -> None:
    options = ("true", "false") if type == "boolean" else type
    if isinstance(options, tuple) and value.casefold() not in map(str.casefold, options):
        raise _mistake(node, f"“{value}” is not one of: {', '.join(options)}.")
    if type == "number" and not re.fullmatch(r"-?\d+(\.\d+)?", value):
        raise _mistake(node, f"“{value}” is not a number.")


def _type_of(node: yaml.Node, reference: str, known: Fields) -> str | tuple[str, ...]:
    if reference not in known:
        raise _mistake(node, f"no earlier step gives “{reference}”. There are: {', '.join(known) or 'none'}.")
    return known[reference]


def _type(node: yaml.Node) -> str | tuple[str, ...]:
    if isinstance(node, yaml.SequenceNode):
        return _texts(node)
    if _text(node) not in ("text", "number", "boolean"):
        raise _mistake(node, "a field is text, number, boolean, or a list of values.")
    return _text(node)


def _mapping(node: yaml.Node) -> dict[str, yaml.Node]:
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
