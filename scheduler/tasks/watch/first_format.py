"""Pages as version 0.1 saved them: their bare text. The first check after an upgrade reads them that way too."""

import json
import re
from html.parser import HTMLParser

from scheduler.pages import reading
from scheduler.pages.content import Body
from scheduler.tasks.watch import noise, report

_HIDDEN = frozenset(["script", "style", "noscript", "template", "svg"])
_EMPHASIS = ("b", "em", "i", "mark", "s", "small", "strong", "sub", "sup", "u")
_INLINE = frozenset(["a", "abbr", "code", "font", "label", "span", "time", *_EMPHASIS])
_CELLS = ("td", "th")
_MASK = "***"


def compare(saved: str, body: Body, checks: noise.Checks) -> report.Report | None:
    now = _masked_like(saved, _text(body))
    if now == saved:
        return None
    old, new = (
        reading.read(Body(text.encode(errors="replace"), "text/plain", "utf-8", body.base))
        for text in (saved, now)
    )
    return report.compare(old.text, new.text, checks)


def _text(body: Body) -> str:
    text = body.data.decode(body.charset or "utf-8", errors="replace").replace("\0", "")
    if "html" in body.media_type:
        reader = _Reader()
        reader.feed(text)
        reader.close()
        lines = (" ".join(line.split()) for line in "".join(reader.parts).split("\0"))
        text = "\n".join(filter(None, lines))
    try:
        return json.dumps(json.loads(text), indent=1, sort_keys=True, ensure_ascii=False)
    except (ValueError, RecursionError):
        return "\n".join(" ".join(line.split()) for line in text.splitlines())


def _masked_like(saved: str, text: str) -> str:
    """Secrets were masked before the text was saved, so a mask stands for any word."""
    saved_lines = set(saved.split("\n"))
    masked = {
        line: re.compile(r"\S+(?: \S+)?".join(map(re.escape, line.split(_MASK))))
        for line in saved_lines
        if _MASK in line
    }

    def as_saved(line: str) -> str:
        if line in saved_lines:
            return line
        return next((original for original, pattern in masked.items() if pattern.fullmatch(line)), line)

    return "\n".join(map(as_saved, text.split("\n")))


class _Reader(HTMLParser):
    """Ends each line with NUL."""

    def __init__(self) -> None:
        super().__init__()
        self.parts: list[str] = []
        self._hidden = 0

    def handle_starttag(self, tag: str, attrs: object) -> None:
        if tag in _HIDDEN:
            self._hidden += 1
        if tag not in _INLINE:
            self.parts.append(" " if tag in _CELLS else "\0")

    def handle_endtag(self, tag: str) -> None:
        if tag in _HIDDEN and self._hidden:
            self._hidden -= 1
        if tag not in _INLINE and tag not in _CELLS:
            self.parts.append("\0")

    def handle_data(self, data: str) -> None:
        if not self._hidden:
            self.parts.append(data)
