"""What the table is known to get wrong. Each must fail, so its line has to go once it is mended."""

import pytest

from tests.nlp.wednesday import table

# The focus, and the sentence.
FALLS_SHORT = set(
    table("""
""")
)


def if_it_falls_short(focus, words):
    return pytest.mark.xfail((focus, words) in FALLS_SHORT, strict=True, reason="the table falls short")


def cases(rows):
    """Each row begins with a focus and a sentence."""
    return [pytest.param(*row, id=" | ".join(row[:2]), marks=if_it_falls_short(*row[:2])) for row in rows]
