"""What the table is known to get wrong. Each must fail, so its line has to go once it is mended."""

import pytest

_BY_FOCUS = {
    "approved sam": [
        "Team meeting preparation. Please alarm me every Monday AM 9:30",
        "boss asked twice already lol. tmrw morning remind me to update the org chart",
    ],
    "card remind me": [
        "to call mom",
    ],
    "card remind me on Friday at 3 to call the bank": [
        "every hour check the site and ping me if it is down",
        "Team meeting preparation. Please alarm me every Monday AM 9:30",
        "k so demo dry run is what i need a reminder for, thursday 3:15pm",
        "boss asked twice already lol. tmrw morning remind me to update the org chart",
    ],
    "nothing": [
        "activate one reminder for tomorrow at the 10 for renew the passport",
        "k so demo dry run is what i need a reminder for, thursday 3:15pm",
        "Team meeting preparation. Please alarm me every Monday AM 9:30",
        "boss asked twice already lol. tmrw morning remind me to update the org chart",
        "what a day today",
        "don't wake me up tomorrow",
    ],
    "question shipped budget": [
        "budget is 1.2M",
    ],
    "reminder gym": [
        "Team meeting preparation. Please alarm me every Monday AM 9:30",
        "boss asked twice already lol. tmrw morning remind me to update the org chart",
    ],
    "shown vet gutters rent": [
        "move the first to Friday",
    ],
}
FALLS_SHORT = {(focus, words) for focus, sentences in _BY_FOCUS.items() for words in sentences}


def if_it_falls_short(focus, words):
    return pytest.mark.xfail((focus, words) in FALLS_SHORT, strict=True, reason="the table falls short")


def cases(rows):
    """Each row begins with a focus and a sentence."""
    return [pytest.param(*row, id=" | ".join(row[:2]), marks=if_it_falls_short(*row[:2])) for row in rows]
