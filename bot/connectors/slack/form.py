"""The form that makes or edits a schedule. Its timing inputs are put into words for the one grammar."""

import json
from collections.abc import Callable
from typing import Any

from bot.connectors.slack.blocks import Block, plain
from bot.conversation.editing import EDITABLE
from scheduler.model.definition import Kind
from scheduler.model.text import clip

Values = dict[str, Any]
_DAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")


def _input(name: str, label: str, element: Block, hint: str = "", optional: bool = False) -> Block:
    block = {"type": "input", "block_id": name, "label": plain(label, 2000), "optional": optional}
    return block | {"element": element | {"action_id": name}} | ({"hint": plain(hint, 2000)} if hint else {})


def _text(
    values: Values, name: str, label: str, hint: str = "", optional: bool = False, **more: Any
) -> Block:
    initial = {"initial_value": str(values[name])} if values.get(name) else {}
    return _input(name, label, {"type": "plain_text_input", **initial, **more}, hint, optional)


def _select(values: Values, name: str, label: str, choices: dict[str, str]) -> Block:
    options = {value: {"text": plain(text, 75), "value": value} for value, text in choices.items()}
    initial = options.get(values.get(name, ""), next(iter(options.values())))
    return _input(
        name, label, {"type": "static_select", "options": [*options.values()], "initial_option": initial}
    )


def _number(name: str, label: str, optional: bool = False) -> Block:
    return _input(
        name, label, {"type": "number_input", "is_decimal_allowed": False, "min_value": "1"}, "", optional
    )


def _times(values: Values) -> Block:
    return _text(values, "times", "At", "Such as “9am”, “9am and 4:30pm” or “every 2 hours from 9 to 5”.")


def _at(values: Values) -> str:
    times = values["times"].strip()
    return times if times.lower().startswith(("every", "at ", "hourly")) else f"at {times}"


def _every(values: Values) -> Values:
    length = f"{values['number']} {values['unit']}"
    return {
        "when": f"every {length} from the last run" if values["counted"] == "rolling" else f"every {length}"
    }


# For each way to repeat: its label, its inputs, and the time fields that they make.
_REPEATS: dict[str, tuple[str, Callable[[Values], list[Block]], Callable[[Values], Values]]] = {
    "words": (
        "In my own words",
        lambda v: [_text(v, "when", "When", "Such as “tomorrow at 9” or “every other Tuesday at 3pm”.")],
        lambda v: {"when": v["when"]},
    ),
    "once": (
        "Once",
        lambda v: [
            _input("date", "Date", {"type": "datepicker"}),
            _input("time", "Time", {"type": "timepicker"}),
        ],
        lambda v: {"at": f"{v['date']}T{v['time']}"},
    ),
    "every": (
        "Every so often",
        lambda v: [
            _number("number", "Every"),
            _select(v, "unit", "Unit", {unit: unit for unit in ("minutes", "hours", "days", "weeks")}),
            _select(
                v,
                "counted",
                "Counted",
                {"fixed": "At a fixed pace", "rolling": "From the end of the last run"},
            ),
        ],
        _every,
    ),
    "daily": ("Daily", lambda v: [_times(v)], lambda v: {"when": f"every day {_at(v)}"}),
    "weekly": (
        "Weekly",
        lambda v: [
            _input(
                "days",
                "On",
                {"type": "checkboxes", "options": [{"text": plain(d, 75), "value": d} for d in _DAYS]},
            ),
            _times(v),
        ],
        lambda v: {"when": f"every {', '.join(v['days'])} {_at(v)}"},
    ),
    "monthly": (
        "Monthly",
        lambda v: [_text(v, "on", "On the", "Such as “1st and 15th” or “last Friday”."), _times(v)],
        lambda v: {"when": f"every month on the {v['on'].removeprefix('the ')} {_at(v)}"},
    ),
    "yearly": (
        "Yearly",
        lambda v: [_text(v, "dates", "On", "Such as “March 3” or “Jan 15 and Jul 15”."), _times(v)],
        lambda v: {"when": f"every year on {v['dates']} {_at(v)}"},
    ),
    "cron": (
        "Cron",
        lambda v: [_text(v, "cron", "Cron line", "Such as 0 9 * * 1-5")],
        lambda v: {"cron": v["cron"]},
    ),
}
_KINDS = {
    "reminder": "Reminder",
    "question": "Question",
    "watch": "Page watch",
    "agent": "Agent task",
    "shell": "Shell command",
    "steps": "Steps (YAML)",
}
_MODES = {"plan": "Only read", "default": "Ask before each change", "auto": "Change without asking (admins)"}
_NOTIFY = {"agent": "When there is news", "always": "After every run", "failure": "Only on failure"}
_AGENT_TEXTS = {
    "agent": "Agent profile",
    "model": "Model",
    "reviewer": "Reviewer's profile",
    "tools": "MCP servers",
    "skill": "Skills",
}
_FOLDERS = {"workdir": "Working folder", "repo": "Repository"}
# Left as they were, these are not sent, so that an interval keeps its pace and a snapshot its model.
KEPT = ("when", "tz", "to", "assignee", *_AGENT_TEXTS, *_FOLDERS)
_MISSED = {"late": "Run once, late", "skip": "Skip it", "retry": "Retry with backoff"}
_OVERLAP = {"skip": "Skip the new one", "queue": "Queue one"}


def view(values: Values, metadata: Values) -> Block:
    repeats = values.get("repeats") or "words"
    picker: Block = {"type": "conversations_select", "filter": {"include": ["public", "private", "im"]}}
    if str(values.get("to", "U"))[0] in "CG":
        picker["initial_conversation"] = values["to"]
    too_long = len(values.get("task") or "") > EDITABLE
    drawn = [
        _select(values, "kind", "Kind", _KINDS) | {"dispatch_action": True},
        _text(
            {} if too_long else values,
            "task",
            "Instructions",
            "Leave empty to keep the present ones." * too_long,
            too_long,
            multiline=True,
        ),
        _select(values, "repeats", "Timing", {key: label for key, (label, _, _) in _REPEATS.items()})
        | {"dispatch_action": True},
        *_REPEATS[repeats][1](values),
    ]
    if repeats not in ("words", "once"):
        drawn += [_input("last_day", "Last day", {"type": "datepicker"}, optional=True)]
        drawn += [_number("count", "Number of times", optional=True)]
    drawn += [
        _text(values, "tz", "Time zone"),
        _input(
            "to",
            "Destination",
            picker,
            "Leave empty to keep it." if "edits" in metadata else "Leave empty for a direct message.",
            True,
        ),
        _text(values, "name", "Name", optional=True, max_length=80),
        _select(values, "missed", "If a start is missed", _MISSED),
        *_work(values),
    ]
    return modal(
        "Edit schedule" if "edits" in metadata else "New schedule", drawn, "form", metadata, "Preview"
    )


def _work(values: Values) -> list[Block]:
    kind = values.get("kind", "reminder")
    if not Kind(kind).is_work:
        return []
    assignee = {"type": "users_select"} | (
        {"initial_user": values["assignee"]} if values.get("assignee") else {}
    )
    drawn = [
        _select(values, "overlap", "If the last run is still active", _OVERLAP),
        _select(values, "notify", "Post", _NOTIFY),
        _input("assignee", "Assignee", assignee, optional=True),
    ]
    texts = {} if kind == "watch" else _FOLDERS if kind == "shell" else _AGENT_TEXTS | _FOLDERS
    if "agent" in texts:
        drawn.append(_select(values, "permission_mode", "Permissions", _MODES))
        drawn.append(_text(values, "reference", "Reference text", optional=True, multiline=True))
    return drawn + [_text(values, name, label, optional=True) for name, label in texts.items()]


def question(asks: str, metadata: Values, document: str | None = None) -> Block:
    """The text that a button needs: one line, or a document to edit."""
    line = _text({}, "text", clip(asks, 300))
    whole = _text({"text": document}, "text", clip(asks, 300), optional=True, multiline=True)
    return modal("Whenbot", [line if document is None else whole], "question", metadata, "Send")


def modal(
    title: str, drawn: list[Block], name: str = "card", metadata: Values | None = None, submit: str = ""
) -> Block:
    frame: Block = {
        "type": "modal",
        "callback_id": name,
        "title": plain(title, 24),
        "close": plain("Close", 24),
    }
    frame |= {"blocks": drawn, "private_metadata": json.dumps(metadata or {}, ensure_ascii=False)}
    return frame | ({"submit": plain(submit, 24)} if submit else {})


def entered(view: Values) -> Values:
    """What is in each input that is not empty."""
    values = {}
    for name, elements in view["state"]["values"].items():
        for element in elements.values():
            found = next(
                (value for key, value in element.items() if key.startswith(("value", "selected_"))), None
            )
            if isinstance(found, list):
                found = [option["value"] for option in found]
            if value := found["value"] if isinstance(found, dict) else found:
                values[name] = value
    return values


def fields(values: Values) -> Values:
    """The inputs as the fields of `add` and `edit`."""
    direct = (
        "task",
        "tz",
        "to",
        "kind",
        "missed",
        "overlap",
        "last_day",
        "count",
        "notify",
        "permission_mode",
    )
    given = {name: values[name] for name in direct if name in values} | {"name": values.get("name", "")}
    for block in _work(values):
        if block["block_id"] in KEPT:
            given[block["block_id"]] = values.get(block["block_id"], "")
    given |= {"files": {"reference": values["reference"]}} if "reference" in values else {}
    return given | _REPEATS[values["repeats"]][2](values)


def timing_input(values: Values) -> str:
    """The input beside which an error in the timing is shown."""
    return str(_REPEATS[values["repeats"]][1](values)[0]["block_id"])
