"""Files that come with a request, and what an agent can be given of each."""

import base64
import codecs
import re
from dataclasses import dataclass
from enum import StrEnum, auto

from scheduler.model.work.agent_messages import Image

# By how the file begins, as its name may be wrong. These are the kinds that models take.
_IMAGES = {
    "image/png": re.compile(rb"\x89PNG\r\n"),
    "image/jpeg": re.compile(rb"\xff\xd8\xff"),
    "image/gif": re.compile(rb"GIF8[79]a"),
    "image/webp": re.compile(rb"RIFF.{4}WEBP", re.S),
}


@dataclass(frozen=True)
class SentFile:
    id: str  # the service's own
    name: str


class Hindrance(StrEnum):
    NOT_GRANTED = auto()
    UNAVAILABLE = auto()
    UNREADABLE = auto()
    TOO_LARGE = auto()


@dataclass(frozen=True)
class Unattached:
    name: str
    why: Hindrance
    permission: str = ""  # that the installation lacks


def content_of(data: bytes) -> Image | str | None:
    """None for what is neither an image nor text."""
    for media_type, opening in _IMAGES.items():
        if opening.match(data):
            return Image(media_type=media_type, data=base64.b64encode(data).decode())
    is_utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = data.decode("utf-16" if is_utf16 else "utf-8-sig")
    except UnicodeDecodeError:
        return None
    return None if "\0" in text or text.startswith("%PDF-") else text
