"""The Block Kit rules that Slack enforces."""

import json
import re

from ..errors import Refusal
from .blocks import controls, options

SELECTS = {f"{source}_select" for source in ("static", "external", "users", "conversations", "channels")}
MULTI_SELECTS = {f"multi_{select}" for select in SELECTS}
PICKERS = SELECTS | {"checkboxes", "radio_buttons", "datepicker", "timepicker"}
TYPED = {"plain_text_input", "number_input", "email_text_input", "url_text_input", "rich_text_input"}
ELEMENTS = {
    "actions": PICKERS | {"button", "overflow", "datetimepicker"},
    "section": PICKERS | MULTI_SELECTS | {"button", "overflow"},
    "input": PICKERS | MULTI_SELECTS | TYPED | {"datetimepicker"},
}
BLOCK_KEYS = {
    "actions": "elements",
    "context": "elements",
    "divider": "",
    "header": "text level",
    "image": "image_url slack_file alt_text title",
    "input": "label element hint optional dispatch_action",
    "markdown": "text",
    "rich_text": "elements",
    "section": "text fields accessory expand",
}
BUTTON_KEYS = "type text action_id url value style confirm accessibility_label"
MOST_OPTIONS = {
    "static_select": 100,
    "multi_static_select": 100,
    "checkboxes": 10,
    "radio_buttons": 10,
    "overflow": 5,
}
FORMATS = {
    "initial_date": r"\d{4}-\d\d-\d\d",
    "initial_time": r"([01]\d|2[0-3]):[0-5]\d",
    "initial_date_time": r"\d{10}",
}


class Invalid(Exception):
    pass


def need(condition, problem):
    if not condition:
        raise Invalid(problem)


def only(node, keys):
    extra = set(node) - set(keys.split())
    need(not extra, f"invalid additional property: {sorted(extra)}")


def sized(node, key, most, kind=str, *, required=False, least=1):
    if required or key in node:
        value = node.get(key)
        need(isinstance(value, kind), f"{key} must be a {kind.__name__}, not {value!r}")
        need(least <= len(value) <= most, f"{key} has length {len(value)}, allowed {least} to {most}")
    return node.get(key, kind())


def text_object(node, most, *, plain=False):
    need(isinstance(node, dict), f"expected a text object, not {node!r}")
    allowed = ["plain_text"] if plain else ["plain_text", "mrkdwn"]
    need(node.get("type") in allowed, "wrong type of text")
    only(node, "type text emoji" if node["type"] == "plain_text" else "type text verbatim")
    sized(node, "text", most, required=True)


def text(node, key, most, *, plain=True, required=False):
    if required or key in node:
        try:
            text_object(node.get(key), most, plain=plain)
        except Invalid as problem:
            raise Invalid(f"{key}: {problem}") from None


def unique(items, key):
    values = [item[key] for item in items if key in item]
    need(len(values) == len(set(values)), f"duplicate {key} in {values}")


def check_options(element):
    kind = element["type"]
    if "option_groups" in element:
        for group in sized(element, "option_groups", 100, list):
            sized(group, "options", MOST_OPTIONS[kind], list, required=True)
            text(group, "label", 75, required=True)
    else:
        sized(element, "options", MOST_OPTIONS[kind], list, required=True)
        text(element, "label", 75)
    offered = options(element)
    plain = kind not in ("checkboxes", "radio_buttons")
    for option in offered:
        text(option, "text", 75, plain=plain, required=True)
        text(option, "description", 75, plain=plain)
        sized(option, "value", 75, required=True)
    initial = sized(element, "initial_options", 100, list)
    if "initial_option" in element:
        initial = [element["initial_option"]]
    for option in initial:
        need(option in offered, f"initial option {option} is not among the options")


def check_element(element, block, surface):
    kind = element.get("type")
    need(kind in ELEMENTS[block["type"]], f"{kind} is not allowed in {block['type']} blocks")
    if surface == "home":
        need(kind != "datetimepicker", "datetimepicker is not allowed in Home")
    need(None not in element.values(), f"{kind} has a null property")
    sized(element, "action_id", 255)
    text(element, "placeholder", 150)
    if kind == "button":
        only(element, BUTTON_KEYS)
        text(element, "text", 75, required=True)
        sized(element, "value", 2000)
        sized(element, "url", 3000)
        need(element.get("style", "primary") in ("primary", "danger"), "style must be primary or danger")
    if kind in MOST_OPTIONS:
        check_options(element)
    if kind == "plain_text_input":
        need(1 <= element.get("max_length", 1) <= 3000, "max_length must be 1 to 3000")
        sized(element, "initial_value", element.get("max_length", 3000), least=0)
    if kind == "number_input":
        need("is_decimal_allowed" in element, "number_input needs is_decimal_allowed")
        sized(element, "initial_value", 3000)
    for key, pattern in FORMATS.items():
        if key in element:
            need(re.fullmatch(pattern, str(element[key])), f"{key} is malformed")
    if "confirm" in element:
        check_confirm_dialog(element["confirm"])


def check_confirm_dialog(dialog):
    text(dialog, "title", 100, required=True)
    text(dialog, "text", 300, plain=False, required=True)
    text(dialog, "confirm", 30, required=True)
    text(dialog, "deny", 30, required=True)


def check_section(block):
    need("text" in block or "fields" in block, "a section needs text or fields")
    text(block, "text", 3000, plain=False)
    for field in sized(block, "fields", 10, list):
        text_object(field, 2000)


def check_context(block):
    for element in sized(block, "elements", 10, list, required=True):
        if element.get("type") != "image":
            text_object(element, 3000)


def check_block(block, surface):
    kind = block.get("type")
    need(kind in BLOCK_KEYS, f"unsupported type: {kind}")
    only(block, f"type block_id {BLOCK_KEYS[kind]}")
    need(None not in block.values(), f"{kind} has a null property")
    sized(block, "block_id", 255)
    if kind == "section":
        check_section(block)
    elif kind == "header":
        text(block, "text", 150, required=True)
    elif kind == "context":
        check_context(block)
    elif kind == "actions":
        sized(block, "elements", 25, list, required=True)
    elif kind == "input":
        text(block, "label", 2000, required=True)
        text(block, "hint", 2000)
        need(controls(block), "an input needs an element")
    elif kind == "image":
        sized(block, "alt_text", 2000, required=True)
    elif kind == "markdown":
        need(surface == "message", "markdown blocks are for messages only")
        need(block.get("text") and isinstance(block["text"], str), "a markdown block needs text")
    for element in controls(block):
        check_element(element, block, surface)
    unique(controls(block), "action_id")


def check_blocks(holder, surface):
    blocks = sized(holder, "blocks", 50 if surface == "message" else 100, list, required=True, least=0)
    for index, block in enumerate(blocks):
        try:
            check_block(block, surface)
        except (Invalid, AttributeError, KeyError, TypeError) as problem:
            raise Invalid(f"{problem} [json-pointer:/blocks/{index}]") from None
    unique(blocks, "block_id")


def check_message(blocks):
    if not isinstance(blocks, list):
        raise Refusal("invalid_blocks_format")
    try:
        check_blocks({"blocks": blocks}, "message")
    except Invalid as problem:
        raise Refusal("invalid_blocks", str(problem)) from None
    if sum(len(block["text"]) for block in blocks if block["type"] == "markdown") > 12_000:
        raise Refusal("msg_blocks_too_long")


def check_view(view, surface):
    try:
        need(isinstance(view, dict) and view.get("type") == surface, f"expected a view of type {surface}")
        keys = "type blocks private_metadata callback_id external_id"
        if surface == "modal":
            keys += " title submit close clear_on_close notify_on_close submit_disabled"
        only(view, keys)
        check_blocks(view, surface)
        sized(view, "private_metadata", 3000, least=0)
        sized(view, "callback_id", 255, least=0)
        if surface == "modal":
            text(view, "title", 24, required=True)
            text(view, "close", 24)
            text(view, "submit", 24, required=any(block["type"] == "input" for block in view["blocks"]))
    except Invalid as problem:
        raise Refusal("invalid_arguments", str(problem)) from None
    if len(json.dumps(view, ensure_ascii=False).encode()) > 250_000:
        raise Refusal("view_too_large")
