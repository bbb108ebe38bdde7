"""Reading Block Kit: the elements of a block, their labels and the text on show."""

from itertools import count

from .text import as_read, unescape

serial = count(1)


def walk(node):
    if isinstance(node, dict):
        yield node
        node = list(node.values())
    if isinstance(node, list):
        for child in node:
            yield from walk(child)


def controls(block):
    if block["type"] == "actions":
        return block["elements"]
    element = block.get("accessory") or block.get("element")
    return [element] if element and element["type"] != "image" else []


def options(element):
    groups = element.get("option_groups", [element])
    return [option for group in groups for option in group.get("options", [])]


def label(item):
    return unescape(item["text"]["text"])


def with_ids(blocks):
    """Slack makes up the ids an app leaves out, and discards that of a markdown block."""
    for block in blocks:
        if "block_id" not in block or block["type"] == "markdown":
            block["block_id"] = f"b{next(serial)}"
        for element in controls(block):
            element.setdefault("action_id", f"a{next(serial)}")
    return blocks


def choices(block):
    """Everything one click can pick, as (label, element, option or None)."""
    for element in controls(block):
        if element["type"] == "button":
            yield label(element), element, None
        for option in options(element):
            yield label(option), element, option


def visible(node, team):
    """The pieces of text on show. Closed menus and confirm dialogs hide theirs."""
    if isinstance(node, list):
        for child in node:
            yield from visible(child, team)
    elif isinstance(node, dict):
        kind = node.get("type")
        if kind in ("mrkdwn", "markdown"):
            yield as_read(node["text"], team)
        elif isinstance(node.get("text"), str):
            yield unescape(node["text"])
        else:
            keys = ["label", "text", "description", "fields", "elements", "accessory", "element", "hint"]
            keys.append("options" if kind in ("checkboxes", "radio_buttons") else "initial_option")
            yield from visible([node.get(key) for key in keys], team)
            if node.get("initial_value") and kind != "rich_text_input":
                yield node["initial_value"]
