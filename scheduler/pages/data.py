"""JSON and XML as lines, each with the keys and the item that lead to it."""

import json
import re
from collections import Counter
from typing import Any
from xml.etree import ElementTree

from scheduler.pages.content import WORDED, Line, place, short_name

_NAMING_KEYS = ("name", "title", "label", "display_name", "tag_name", "key", "slug", "symbol", "sku")
_ADDRESS_KEYS = ("id", "url", "loc")
# What many items share, or what is likely to be the thing that changes.
_NO_NAME_KEY = re.compile(r"(?:type|typename|kind|status|state|^id)$", re.I)
_NAMES_SHOWN = 5
# Keys, without their dashes and underscores, that say when or how the answer was made.
_STAMP_KEY = re.compile(
    r"(?:last)?(?:generated|rendered|fetched|retrieved|checked|check|refreshed)(?:at|on|time)?"
    r"|(?:server|current|request)time(?:stamp)?|(?:request|trace|correlation|ray)id"
)
# Inside an item these are facts about the item, so they are stamps only at the top.
_TOP_STAMP_KEY = re.compile(
    r"(?:last)?(?:updated?|modified)(?:at|on|time)?|timestamp|now|asof|took(?:ms)?|generationtime(?:ms)?"
)
_TOP_NAMES = frozenset(["meta", "_meta", "metadata", "page"])
_TIME_VALUE = re.compile(r"\d{4}-\d\d-\d\d|\d\d?:\d\d|^\"?\d{10}|\b\d{4}\b.*[A-Za-z]|[A-Za-z].*\b\d{4}\b")
_UPDATE_KEY = re.compile("update|modified", re.I)
_DAY = re.compile(r'"(\d{4}-\d\d-\d\d)')

Names = tuple[str, ...]


class _Number(str):
    """A number as it was written, so that no digit is lost to rounding."""


def json_lines(text: str) -> list[Line]:
    """The order of items counts, and that of keys does not."""
    lines = []
    stack: list[tuple[Names, str, Any]] = [((), "", json.loads(text, parse_float=_Number, parse_int=_Number))]
    while stack:
        names, key, value = stack.pop()
        if not (isinstance(value, dict | list) and value):
            shown = _scalar(value)
            if not _is_stamp(names, key, shown):
                lines.append(Line(place(*names), f"{key}: {shown}" if key else shown))
            elif _UPDATE_KEY.search(key) and (day := _DAY.match(shown)):
                # Only the comparison can tell whether this is a stamp or the day of an edit.
                lines.append(Line(place(*names), f"Updated {day[1]} ({key})"))
            continue
        if key:
            lines.append(Line(place(*names), f"{key}:"))
            names = _deeper(names, key)
        if isinstance(value, dict):
            stack += [(names, name or '""', value[name]) for name in sorted(value, reverse=True)]
        else:
            stack += [(_deeper(names, _item_name(item)), "", item) for item in reversed(value)]
    return lines or [Line("", "{}")]


def xml_lines(source: bytes | str) -> list[Line]:
    lines = []
    repeated: set[ElementTree.Element] = set()  # the items of a list
    stack: list[tuple[Names, ElementTree.Element]] = [((), ElementTree.fromstring(source))]
    while stack:
        names, element = stack.pop()
        tag = _local(element.tag)
        attributes = {_local(name): value for name, value in sorted(element.attrib.items())}
        shown = [
            f'{name}="{value}"' for name, value in attributes.items() if not _is_stamp(names, name, value)
        ]
        text = " ".join(" ".join([element.text or "", *(child.tail or "" for child in element)]).split())
        if not _is_stamp(names[1:], tag, text):
            lines.append(Line(place(*names), f"{' '.join([tag, *shown])}: {text}".rstrip()))
        fields = {_local(child.tag): child.text or "" for child in element} | attributes
        name = _given_name(fields) or fields.get("id", "")
        if not name and element in repeated:
            name = _likely_name(fields)
        counts = Counter(child.tag for child in element)
        repeated.update(child for child in element if counts[child.tag] > 1)
        inside = _deeper(names, f"{tag} {name}")
        stack += [(inside, child) for child in reversed(element)]
    return lines


def _local(tag: str) -> str:
    return tag.rpartition("}")[2]


def _deeper(names: Names, name: str) -> Names:
    if not name:
        return names
    return (*names, short_name(name))[-_NAMES_SHOWN:]


def _scalar(value: Any) -> str:
    return str(value) if isinstance(value, _Number) else json.dumps(value, ensure_ascii=False)


def _item_name(item: Any) -> str:
    if isinstance(item, list):
        texts = [value for value in item if isinstance(value, str) and value]
        return texts[0] if texts else "item"
    if not isinstance(item, dict):
        return ""
    # Many formats wrap an item's own fields, as in "properties" or "attributes".
    fields: dict[str, str] = {}
    for part in [item, *(item[key] for key in sorted(item) if isinstance(item[key], dict))]:
        if part is item or not _given_name(fields):
            fields = {key: value for key, value in part.items() if isinstance(value, str) and value} | fields
    return _given_name(fields) or _likely_name(fields) or "item"


def _given_name(fields: dict[str, str]) -> str:
    """From a field that is meant to name it."""
    by_word = {key.lower(): fields[key].strip() for key in sorted(fields)}
    keys = [*_NAMING_KEYS, *(key for key in by_word if key.endswith(("name", "title")) and "type" not in key)]
    if name := next(filter(None, map(by_word.get, keys)), ""):
        return name
    return next(filter(WORDED.match, (by_word.get(key, "") for key in _ADDRESS_KEYS)), "")


def _likely_name(fields: dict[str, str]) -> str:
    """Its number, if it has one, with its first words. Failing those, its first date or figure."""
    texts = [
        fields[key]
        for key in sorted(fields)
        if not (isinstance(fields[key], _Number) or _NO_NAME_KEY.search(key) or _is_stamp_key((), key))
    ]
    name = next(filter(WORDED.match, texts), "")
    if "id" in fields:
        return f"{fields['id']} {name}".strip()
    numbers = [f"{key} {fields[key]}" for key in sorted(fields) if isinstance(fields[key], _Number)]
    return name or next(iter(texts + numbers), "")


def _is_stamp_key(names: Names, key: str) -> bool:
    word = re.sub(r"[-_ ]", "", key.lower())
    return bool(
        _STAMP_KEY.fullmatch(word) or (_TOP_NAMES.issuperset(names) and _TOP_STAMP_KEY.fullmatch(word))
    )


def _is_stamp(names: Names, key: str, value: str) -> bool:
    """`"checked": true` and `"updated": 3` have a stamp's key, but are facts."""
    if not _is_stamp_key(names, key):
        return False
    return key.lower().endswith(("id", "took", "ms")) or (len(value) < 50 and bool(_TIME_VALUE.search(value)))
