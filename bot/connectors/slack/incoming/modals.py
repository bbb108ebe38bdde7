"""What all modals share: their frame, their inputs, and what they carry until they are sent."""

from typing import Any

from pydantic import BaseModel

from bot.boundary.message import Message
from bot.boundary.request import Request
from bot.connectors.slack import blocks
from bot.connectors.slack.blocks import Block, plain
from scheduler.model.text import clip

# What is in each input, by its name.
Entered = dict[str, Any]


class Carried(BaseModel, frozen=True):
    """A modal's private metadata."""

    request: Request  # that opened it
    initial: dict[str, str] | None = None  # for an edit: inputs that are sent only if they are changed
    tokens: tuple[str, ...] = ()  # the mentions and links in the task that stay active
    had_reference: bool = False


def card(message: Message) -> Block:
    return frame("Whenbot", "card", blocks.page([message]))


def question(asks: str, request: Request, document: str | None = None) -> Block:
    """For the text that a button needs: one line, or a document to edit."""
    if document is None:
        field = text_input({}, "text", clip(asks, 300))
    else:
        field = text_input({"text": document}, "text", clip(asks, 300), optional=True, multiline=True)
    return frame("Whenbot", "question", [field], Carried(request=request), "Send")


def frame(
    title: str, name: str, drawn: list[Block], carried: Carried | None = None, submit: str = ""
) -> Block:
    view = {
        "type": "modal",
        "callback_id": name,
        "title": plain(title, 24),
        "close": plain("Close", 24),
        "blocks": drawn,
    }
    if carried:
        view["private_metadata"] = carried.model_dump_json(exclude_defaults=True)
    if submit:
        view["submit"] = plain(submit, 24)
    return view


def input_block(name: str, label: str, element: Block, hint: str = "", *, optional: bool = False) -> Block:
    block = {"type": "input", "block_id": name, "label": plain(label, 2000), "optional": optional}
    if hint:
        block["hint"] = plain(hint, 2000)
    return block | {"element": element | {"action_id": name}}


def text_input(
    values: Entered, name: str, label: str, hint: str = "", *, optional: bool = False, **more: Any
) -> Block:
    element = {"type": "plain_text_input", **more}
    if values.get(name):
        element["initial_value"] = str(values[name])
    return input_block(name, label, element, hint, optional=optional)


def select_input(values: Entered, name: str, label: str, choices: dict[str, str]) -> Block:
    options = {value: {"text": plain(text, 75), "value": value} for value, text in choices.items()}
    initial = options.get(values.get(name, ""), next(iter(options.values())))
    return input_block(
        name, label, {"type": "static_select", "options": [*options.values()], "initial_option": initial}
    )


def number_input(name: str, label: str, *, optional: bool = False) -> Block:
    element = {"type": "number_input", "is_decimal_allowed": False, "min_value": "1"}
    return input_block(name, label, element, optional=optional)


def entered(view: Block) -> Entered:
    """Those that are not empty."""
    values = {}
    for name, elements in view["state"]["values"].items():
        for element in elements.values():
            found = next(
                (value for key, value in element.items() if key.startswith(("value", "selected_"))), None
            )
            if isinstance(found, list):
                found = [one["value"] if isinstance(one, dict) else one for one in found]
            elif isinstance(found, dict):
                found = found["value"]
            if found:
                values[name] = found
    return values
