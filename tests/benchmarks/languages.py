"""Score requests in other languages, with no model: python -m tests.benchmarks.languages [--quiet] FILE..."""

import sys
from collections import Counter
from datetime import datetime
from zoneinfo import ZoneInfo

from nlp import Context, amend, read
from tests.benchmarks.phrases import ROOT, load, share

CORPUS = ROOT / "tests/nlp/languages/model_labelled.jsonl"
VERDICTS = ("read right", "offered right", "asked", "wrong time", "wrong button")


def context_of(case):
    return Context(datetime.fromisoformat(case["now"]).replace(tzinfo=ZoneInfo(case["tz"])), case["tz"])


def is_right(case, reading):
    """A label has the one start of a one-off, or the first few of a repeat. One with none expects a question."""
    expected = [datetime.fromisoformat(start) for start in case.get("next") or ()]
    starts = reading.report(context_of(case), max(2, len(expected)))["next"]
    return bool(expected) and [datetime.fromisoformat(start) for start in starts] == expected


def judge(case):
    """Every button is pressed, and one that leads to any other time makes the case wrong."""
    context = context_of(case)
    reading = read(case["text"], context)
    if reading.timing:
        return "read right" if is_right(case, reading) else "wrong time"
    if not reading.choices:
        return "asked"
    pressed = [amend(reading, choice.reply, context) for choice in reading.choices]
    return "offered right" if all(is_right(case, one) for one in pressed) else "wrong button"


def score(paths, *, lists_misses):
    cases = [case for path in paths for case in load(path)]
    counts = Counter()
    for case in cases:
        counts[verdict := judge(case)] += 1
        if lists_misses and not verdict.endswith("right"):
            got = read(case["text"], context_of(case)).report(context_of(case), 1)
            print(f"{verdict}: {case['text']!r} at {case['now']}, wanted {case.get('next')}")
            print(f"    got {got['summary'] or got['choices']}")
    for verdict in VERDICTS:
        share(verdict, counts[verdict], len(cases))


if __name__ == "__main__":
    files = [argument for argument in sys.argv[1:] if argument != "--quiet"]
    if not files:
        sys.exit(__doc__)
    score(files, lists_misses="--quiet" not in sys.argv)
