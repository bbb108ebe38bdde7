"""An RSS or Atom feed as lines: each item's title and link, then what it says."""

import io
from typing import Any

import feedparser
from selectolax.lexbor import LexborHTMLParser

from scheduler.pages import markup
from scheduler.pages.content import Body, Line, short_name

# Shown in another way, or not seen in a feed reader.
_NOT_LISTED = frozenset(["title", "link", "summary", "id"])


def lines(body: Body) -> list[Line]:
    """The feed's own date is left out, as it is a stamp of when the feed was made."""
    headers = {"content-location": body.base}
    if body.encoding:
        headers["content-type"] = f"application/xml; charset={body.encoding}"
    # Given bytes in place of a stream, feedparser would first try them as a file's name.
    feed = feedparser.parse(
        io.BytesIO(body.data), response_headers=headers, sanitize_html=False, resolve_relative_uris=False
    )
    found = [Line("", feed.feed[name]) for name in ("title", "subtitle", "link") if feed.feed.get(name)]
    for entry in feed.entries:
        found += _entry_lines(entry, body.base)
    return found


def _entry_lines(entry: Any, base: str) -> list[Line]:
    title = entry.get("title", "")
    if "html" in entry.get("title_detail", {}).get("type", ""):
        title = _words(title, base)
    contents = [entry.get("summary", ""), *(content.value for content in entry.get("content", ()))]
    texts = [f"{title} {entry.get('link') or entry.get('id', '')}".strip()]
    texts += [_words(content, base) for content in dict.fromkeys(contents) if content]
    texts += [f"attached: {enclosure.get('href', '')}" for enclosure in entry.get("enclosures", ())]
    texts += [f"category: {tag.get('term')}" for tag in entry.get("tags", ())]
    for key, value in sorted(entry.items()):
        if isinstance(value, str) and value and key not in _NOT_LISTED:
            texts.append(f"{key}: {value}")
    name = short_name(title or texts[0])
    return [Line(name, " ".join(text.split())) for text in texts if text]


def _words(html: str, base: str) -> str:
    return " ".join(line.text for line in markup.lines(LexborHTMLParser(html).root, base))
