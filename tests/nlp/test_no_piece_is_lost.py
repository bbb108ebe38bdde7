"""Changing any one piece of a phrase must change its schedule, or the grammar has dropped that piece."""

from collections import Counter
from itertools import permutations

import pytest

from nlp import read_when
from tests.nlp.wednesday import CONTEXT, table

# Each row is one kind of piece, with two values.
PIECES = table("""
at 4pm | at 7pm
in the morning | in the evening
from 9am to 11am | from 1pm to 4pm
at :15 | at :45
before 4pm | before 7pm
tomorrow | the day after tomorrow
on Monday | on Thursday
next Monday | next Thursday
on June 7 | on July 9
on Easter Monday | on Labor Day
on the 16th | on the 22nd
the second Friday | the third Friday
in May | in August
next week | the week after next
next month | the month after next
at the end of May | mid May
at the end of the month | in the middle of the month
in 2 days | in 3 days
in 2 weeks | in 5 weeks
in 2 hours | in 3 hours
2 days before June 7 | 3 days before June 7
the Friday before June 9 | the Monday before June 9
2027-06-07T10:00 | 2027-06-08T10:00
every 2 days | every 3 days
every 2 business days | every 3 business days
every 2 weeks | every 3 weeks
every 2 months | every 5 months
every Tuesday | every Friday
every 2 hours | every 3 hours
every 50 minutes | every 70 minutes
2 hours after each run | 3 hours after each run
0 9 * * 1 | 0 9 * * 2
starting April 5 | starting April 20
until October 5 | until October 20
for 20 weeks | for 30 weeks
4 times | 6 times
except Tuesdays | except Mondays and Fridays
Tokyo time | Berlin time
""")
# Many pairs make no sense and are asked about. At least this many of the 2,812 phrases are read both ways.
FLOOR = 1050


@pytest.fixture(scope="module")
def compared():
    """Each phrase of two pieces that gives a schedule with both values of one: that piece, and both schedules."""
    found = []
    for one, two in permutations(PIECES, 2):
        text = f"{one[0]} {two[0]}"
        if not (first := read_when(text, CONTEXT).timing):
            continue
        for values, changed in ((one, f"{one[1]} {two[0]}"), (two, f"{one[0]} {two[1]}")):
            if second := read_when(changed, CONTEXT).timing:
                found.append((text, values, first, second))
    return found


def test_every_piece_counts(compared):
    assert [text for text, _, first, second in compared if first == second] == []


def test_enough_phrases_are_read_for_that_to_mean_something(compared):
    assert len(compared) >= FLOOR


def test_every_kind_of_piece_is_read_beside_some_other(compared):
    times_read = Counter(values for _, values, _, _ in compared)
    assert [values for values in PIECES if times_read[values] < 2] == []
