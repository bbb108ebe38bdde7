"""The grammar's speed, as phrases.py prints it."""

import io
import re
from contextlib import redirect_stdout

from tests.benchmarks import phrases
from tests.benchmarks.figures import Figure


def run(quick):
    with redirect_stdout(io.StringIO()) as printed:
        phrases.speed(5 if quick else 30)
    ours, theirs = map(float, re.findall(r"(-?\d+) µs a phrase", printed.getvalue()))
    yield Figure("Reading a phrase (peer: recurrent, dateparser, rrule)", ours, "µs", peer=theirs)
