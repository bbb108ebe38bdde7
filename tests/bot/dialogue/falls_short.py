"""What the table is known to get wrong. Each must fail, so its line has to go once it is mended."""

import pytest

_BY_FOCUS = {
    "card remind me": [
        "to call mom",
    ],
    "card remind me on Friday at 3 to call the bank": [
        "every hour check the site and ping me if it is down",
    ],
    "nothing": [
        "don't wake me up tomorrow",
    ],
    "question shipped budget": [
        "budget is 1.2M",
    ],
    "reminder gym": [
        "tomorrow at 9am daily huddle",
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
