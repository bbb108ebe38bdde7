"""Text to a reading. Pure: every call is given the time and the zone, and stores nothing."""

from .dated import amend
from .fallbacks.client import Model
from .fallbacks.model import read_with_model
from .grammar import read, read_period, read_when, reading_of
from .reading import Choice, Context, Reading
from .repeating import Pace, Repeat, Repeating, read_repeat
from .words.zones import find_zone

__all__ = [
    "Choice",
    "Context",
    "Model",
    "Pace",
    "Reading",
    "Repeat",
    "Repeating",
    "amend",
    "find_zone",
    "read",
    "read_period",
    "read_repeat",
    "read_when",
    "read_with_model",
    "reading_of",
]
