"""The state of inputs: finding one by its label, and the value Slack reports for it."""

from datetime import date, datetime, time
from typing import NamedTuple

from .blocks import choices, controls, label, options, visible
from .text import unescape


class Keys(NamedTuple):
    """Where an element has its initial value, and the key that its value is reported under."""

    initial: str
    reported: str


KEYS = {
    "plain_text_input": Keys("initial_value", "value"),
    "number_input": Keys("initial_value", "value"),
    "email_text_input": Keys("initial_value", "value"),
    "url_text_input": Keys("initial_value", "value"),
    "rich_text_input": Keys("initial_value", "rich_text_value"),
    "datepicker": Keys("initial_date", "selected_date"),
    "timepicker": Keys("initial_time", "selected_time"),
    "datetimepicker": Keys("initial_date_time", "selected_date_time"),
    "radio_buttons": Keys("initial_option", "selected_option"),
    "checkboxes": Keys("initial_options", "selected_options"),
}
for source, noun in [
    ("static", "option"),
    ("external", "option"),
    ("users", "user"),
    ("conversations", "conversation"),
    ("channels", "channel"),
]:
    KEYS[f"{source}_select"] = Keys(f"initial_{noun}", f"selected_{noun}")
    KEYS[f"multi_{source}_select"] = Keys(f"initial_{noun}s", f"selected_{noun}s")


def fields(blocks):
    return [(block, element) for block in blocks for element in controls(block) if element["type"] in KEYS]


def key(block, element):
    return block["block_id"], element["action_id"]


def name(block, element):
    title = block.get("label") or element.get("placeholder") or block.get("text")
    return unescape(title["text"]) if title else element["action_id"]


def find_field(view, wanted):
    if view is None:
        return None
    return next((field for field in fields(view.blocks) if name(*field) == wanted), None)


def find_choice(surface, wanted, near):
    """The (block, element, option) with this label: the first from the block that mentions `near` on."""
    blocks = surface.blocks
    if near:
        hits = [i for i, block in enumerate(blocks) if near in "\n".join(visible(block, surface.team))]
        blocks = blocks[hits[0] :] if hits else []
    found = [(block, *rest) for block in blocks for title, *rest in choices(block) if title == wanted]
    if not near:
        assert len(found) < 2, f"{wanted!r} appears {len(found)} times; pass near= to pick: {surface!r}"
    return found[0] if found else None


def is_multiple(element):
    return KEYS[element["type"]].reported.endswith("s")


def value(block, element, typed):
    if key(block, element) in typed:
        return typed[key(block, element)]
    if initial := element.get(KEYS[element["type"]].initial):
        return initial
    return [] if is_multiple(element) else None


def readable(held):
    if isinstance(held, list):
        return [readable(each) for each in held]
    return label(held) if isinstance(held, dict) and "value" in held else held


def report(block, element, typed):
    body = {"type": element["type"], KEYS[element["type"]].reported: value(block, element, typed)}
    if "timezone" in element:
        body["timezone"] = element["timezone"]
    return body


def state(blocks, typed):
    values = {}
    for block, element in fields(blocks):
        values.setdefault(block["block_id"], {})[element["action_id"]] = report(block, element, typed)
    return {"values": values}


def convert(element, given, suggest):
    """Turn what a test gives (a label, a user, a date) into what Slack holds."""
    if is_multiple(element):
        if isinstance(given, list | tuple | set):
            return [convert_one(element, each, suggest) for each in given]
        return [convert_one(element, given, suggest)] if given else []
    return None if given in (None, "") else convert_one(element, given, suggest)


def convert_one(element, given, suggest):
    kind = element["type"]
    if "option" in KEYS[kind].reported:
        return pick_option(element, given, suggest)
    if kind == "rich_text_input":
        return rich_text([{"type": "text", "text": given}])
    if kind == "datetimepicker":
        return int(given.timestamp() if isinstance(given, datetime) else given)
    if isinstance(given, date | time):
        return given.strftime("%H:%M" if kind == "timepicker" else "%Y-%m-%d")
    return given.id if hasattr(given, "id") else str(given)


def pick_option(element, given, suggest):
    """The option with this label. Failing that, an external menu gives the app's first suggestion."""
    external = "external" in element["type"]
    offered = options(suggest(given) if external else element)
    for option in offered:
        if label(option) == given:
            return option
    if external and offered:
        return offered[0]
    raise AssertionError(f"No option {given!r} in {[label(option) for option in offered]}")


def rich_text(elements):
    return {"type": "rich_text", "elements": [{"type": "rich_text_section", "elements": elements}]}


def client_errors(view):
    """What Slack's own client objects to, without asking the app."""
    errors = {}
    for block, element in fields(view.blocks):
        held = value(block, element, view.typed)
        if block["type"] == "input" and not held and not block.get("optional"):
            errors[name(block, element)] = "Please complete this required field."
        elif element["type"] == "plain_text_input" and held:
            least, most = element.get("min_length", 0), element.get("max_length", 3000)
            if not least <= len(held) <= most:
                errors[name(block, element)] = f"Please enter {least} to {most} characters."
    return errors
