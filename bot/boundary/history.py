"""A channel's messages, as a person sees them."""

from dataclasses import dataclass
from datetime import datetime


@dataclass(frozen=True, kw_only=True)
class Said:
    at: datetime
    author: str  # their name
    author_id: str = ""
    text: str  # with names in place of mentions, and with what its attachments show
    files: tuple[str, ...] = ()  # their names
    reactions: tuple[tuple[str, int], ...] = ()  # each emoji, with how many gave it


@dataclass(frozen=True, kw_only=True)
class Thread:
    """A message and its replies, if it has any. It may have begun before the period that was asked for."""

    first: Said
    replies: tuple[Said, ...] = ()
    replies_left_out: int = 0


@dataclass(frozen=True, kw_only=True)
class ChannelHistory:
    threads: tuple[Thread, ...] = ()  # the one that was last active first
    has_more: bool = False
