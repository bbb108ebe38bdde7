"""The moment at which the examples are said, and the stand-ins in them."""

from datetime import datetime
from zoneinfo import ZoneInfo

from nlp import Context
from nlp.words.stand_ins import Sort, word

ZONE = "America/New_York"
PERSON, CHANNEL = word(Sort.PERSON, 1234567), word(Sort.CHANNEL, 2345678)
PAGE, OTHER = word(Sort.PAGE, 3456789), word(Sort.OTHER, 4567890)


def said_at(now="2027-03-10T14:20", zone=ZONE, **settings):
    return Context(datetime.fromisoformat(now).replace(tzinfo=ZoneInfo(zone)), zone, **settings)


CONTEXT = said_at()


def outcome(reading, context=CONTEXT):
    """The schedule in words with any other zone, or the question."""
    if reading.status == "ask":
        return reading.question
    zone = reading.timing.zone
    return reading.report(context, 0)["summary"] + ("" if zone == context.zone else f" [{zone}]")


def table(text):
    """Rows of cells, split at " | "."""
    return [tuple(cell.strip() for cell in line.split(" | ")) for line in text.strip().splitlines() if line]
