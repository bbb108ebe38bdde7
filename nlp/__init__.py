"""Text to a reading. Pure: every call is given the time and the zone, and stores nothing."""

from .corrections import amend
from .grammar import read, read_period, read_when, reading_of
from .model import Model, read_with_model
from .reading import Choice, Context, Reading
from .zones import find_zone

__all__ = [
    "Choice",
    "Context",
    "Model",
    "Reading",
    "amend",
    "find_zone",
    "read",
    "read_period",
    "read_when",
    "read_with_model",
    "reading_of",
]
