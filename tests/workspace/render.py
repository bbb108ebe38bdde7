"""Draws messages and views roughly as Slack would, through headless Chromium."""

import os
import re
import shutil
import subprocess
import tempfile
from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

from .formats import forms
from .formats.blocks import options, visible
from .render_text import clock, from_markdown, mrkdwn, plain
from .surfaces import View

FLAGS = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--hide-scrollbars",
]
MEASURE = "<script>document.title = document.querySelector('main').offsetHeight</script>"


def div(classes, *children):
    return f'<div class="{classes}">{"".join(children)}</div>'


def class_names(base, **switches):
    """The base class, and each further one that is switched on."""
    return " ".join([base, *(name for name, is_on in switches.items() if is_on)])


class Painter:
    def __init__(self, surface, tz):
        self.surface, self.team, self.tz = surface, surface.team, tz
        self.typed, self.errors = getattr(surface, "typed", {}), getattr(surface, "errors", {})

    def text(self, node):
        if node["type"] == "mrkdwn":
            return div("text", mrkdwn(node["text"], self.team, self.tz))
        return div("text", plain(node.get("text") or node["alt_text"]))

    def held(self, element, value):
        if element["type"] == "datetimepicker":
            at = datetime.fromtimestamp(value, ZoneInfo(self.tz))
            return f"{at:%b} {at.day}, {at.year} at {clock(at)}"
        names = []
        for each in value if isinstance(value, list) else [value]:
            each = str(forms.readable(each))
            known = self.team.users.get(each) or self.team.channels.get(each)
            names.append(known.name if known else each)
        return ", ".join(names)

    def tick_list(self, element, shape, picked):
        rows = []
        for option in options(element):
            checked = "checked" if option in picked else ""
            rows.append(div("section", f"<input type={shape} {checked}>", self.text(option["text"])))
        return div("", *rows)

    def element(self, block, element):
        kind = element["type"]
        if kind == "button":
            return div(f"button {element.get('style', '')}", self.text(element["text"]))
        if kind not in forms.KEYS:
            return div("button", "···") if kind == "overflow" else ""
        value = forms.value(block, element, self.typed)
        if kind == "checkboxes":
            return self.tick_list(element, "checkbox", value)
        if kind == "radio_buttons":
            return self.tick_list(element, "radio", [value])
        words = self.held(element, value) if value else element.get("placeholder", {}).get("text", "")
        classes = class_names("box", empty=not value, tall=element.get("multiline"))
        return div(classes, div("text", plain(words)), "" if kind.endswith("_input") else "▾")

    def input(self, block):
        return div(
            "input",
            f"<b>{plain(block['label']['text'])}</b>",
            " <small>(optional)</small>" if block.get("optional") else "",
            self.element(block, block["element"]),
            div("hint", plain(block.get("hint", {}).get("text", ""))),
            div("error", plain(self.errors.get(forms.name(block, block["element"]), ""))),
        )

    def block(self, block):
        match block["type"]:
            case "section":
                text = self.text(block["text"]) if "text" in block else ""
                fields = div("fields", *map(self.text, block["fields"])) if "fields" in block else ""
                accessory = self.element(block, block["accessory"]) if "accessory" in block else ""
                return div("section", div("grow", text, fields), accessory)
            case "context":
                return div("context", *map(self.text, block["elements"]))
            case "header":
                return f"<h2>{self.text(block['text'])}</h2>"
            case "divider":
                return "<hr>"
            case "actions":
                return div("actions", *(self.element(block, each) for each in block["elements"]))
            case "input":
                return self.input(block)
            case "markdown":
                return self.text({"type": "mrkdwn", "text": from_markdown(block["text"])})
        return div("text", plain(block.get("alt_text") or "".join(visible(block, self.team))))

    def message(self):
        message, name = self.surface, plain(self.surface.user.name)
        is_app = bool(message.user.bot_id)
        body = [self.text({"type": "mrkdwn", "text": message.text})]
        if is_app and message.blocks:
            body = map(self.block, message.blocks)
        note = clock(datetime.fromtimestamp(message.posted_at, ZoneInfo(self.tz)))
        if message.ephemeral:
            note += " · Only visible to you"
        badge = " <small class=badge>APP</small>" if is_app else ""
        head = div("name", name, badge, f" <small>{note}</small>")
        avatar = div(class_names("avatar", app=is_app), name[0].upper())
        classes = class_names("message", ephemeral=message.ephemeral, reply=message.thread_ts)
        return div(classes, avatar, div("grow", head, *body))

    def view(self):
        data, body = self.surface.data, map(self.block, self.surface.blocks)
        if data["type"] == "home":
            return div("home", *body)
        close = div("button", self.text(data["close"]) if "close" in data else "Cancel")
        submit = div("button primary", self.text(data["submit"])) if "submit" in data else ""
        return div(
            "modal", f"<h1>{self.text(data['title'])}</h1>", *body, f"<footer>{close}{submit}</footer>"
        )


def page(surfaces, tz):
    painters = [Painter(surface, tz) for surface in surfaces]
    body = "".join(p.view() if isinstance(p.surface, View) else p.message() for p in painters)
    style = Path(__file__).with_suffix(".css").read_text()
    return f"<!doctype html><meta charset=utf-8><style>{style}</style><main>{body}</main>{MEASURE}"


def chromium(folder, *arguments):
    program = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)
    assert program, "Pictures need chromium on PATH"
    sandbox = ["--no-sandbox"] if os.geteuid() == 0 else []
    command = [program, *FLAGS, *sandbox, f"--user-data-dir={tempfile.mkdtemp(dir=folder)}", *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=True, timeout=60).stdout


def render(surfaces, png_path, tz="America/New_York", width=720):
    """Draw a message, a view or a list of them. Dates are shown in `tz`."""
    surfaces = surfaces if isinstance(surfaces, list | tuple) else [surfaces]
    png_path = Path(png_path).resolve()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        source = Path(folder, "page.html")
        source.write_text(page(surfaces, tz), encoding="utf-8")
        # A screenshot is the size of the window, so the page is laid out once to learn its height.
        laid_out = chromium(folder, f"--window-size={width},600", "--dump-dom", source.as_uri())
        height = re.search(r"<title>(\d+)</title>", laid_out)[1]
        size = [f"--window-size={width},{height}", "--force-device-scale-factor=2"]
        chromium(folder, *size, f"--screenshot={png_path}", source.as_uri())
    return png_path
