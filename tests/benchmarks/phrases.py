"""Score the phrase grammar.

python -m tests.benchmarks.phrases (score FILE... | recognizers | ctparse)
"""

import json
import sys
from collections import Counter
from datetime import datetime
from functools import partial
from pathlib import Path
from zoneinfo import ZoneInfo

from nlp import Context, read

ROOT = Path(__file__).parents[2]
CORPUS = ROOT / "tests/nlp/model_labelled_phrases.jsonl"
RECOGNIZERS = ROOT.parent / "shared/data/recognizers-en.jsonl"
CTPARSE = ROOT.parent / "shared/data/ctparse-en.jsonl"


def load(path):
    return [json.loads(line) for line in Path(path).read_text().splitlines() if line.strip()]


def report(case):
    zone = case.get("tz", "UTC")
    context = Context(datetime.fromisoformat(case["now"]).replace(tzinfo=ZoneInfo(zone)), zone)
    return read(case["text"], context).report(context, 8)


def judge(case, got):
    """One of right, words (the time is right but not the task or target), asked and wrong."""
    if case.get("status") == "ask":
        return "right" if got["status"] == "ask" else "wrong"
    if got["status"] == "ask":
        return "asked"
    expected, starts = ([datetime.fromisoformat(at) for at in side["next"]] for side in (case, got))
    # A label may list only the first few starts of a repeat. A label with one start allows no second.
    if starts[: max(2, len(expected))] != expected[:8]:
        return "wrong"
    return "right" if (got["task"], got["target"]) == (case["task"], case.get("target", "me")) else "words"


def judge_recognizers(case, got):
    """The file labels a date, a time or both. A sentence that is all time words has no task, but has starts."""
    if not got["next"]:
        return "asked"
    day, clock = got["next"][0][:10], got["next"][0][11:19]
    right = not got["recurring"] and case["date"] in (None, day) and case["time"] in (None, clock)
    return "right" if right else "wrong, tagged" if case["tags"] else "wrong"


def tally(cases, judge):
    counts = Counter()
    for case in cases:
        got = report(case)
        counts[verdict := judge(case, got)] += 1
        if verdict != "right":
            wanted = {name: case.get(name) for name in ("task", "target", "date", "time") if case.get(name)}
            print(
                f"{verdict}: {case['text']!r} at {case['now']}, wanted {wanted} {(case.get('next') or [])[:2]}"
            )
            print(f"    got {got['task']!r} for {got['target']}: {got.get('question') or got['summary']}")
    return counts


def share(name, count, total):
    print(f"{name}: {count} of {total} ({count / total:.1%})")


def score(*paths):
    cases = [case for path in paths for case in load(path)]
    counts = tally(cases, judge)
    share("time right", counts["right"] + counts["words"], len(cases))
    share("confidently wrong", counts["wrong"], len(cases))
    share("task and target also right", counts["right"], len(cases))


def score_outside_set(path):
    """A set that other people wrote and labelled. Tags mark the labels that go against our stated rules."""
    if not path.exists():
        sys.exit(f"Skipped: {path} is absent.")
    cases = load(path)
    counts = tally(cases, judge_recognizers)
    for verdict in ("right", "asked", "wrong, tagged"):
        share(verdict, counts[verdict], len(cases))
    share("wrong outside the tagged cases", counts["wrong"], sum(not case["tags"] for case in cases))


if __name__ == "__main__":
    commands = {
        "score": score,
        "recognizers": partial(score_outside_set, RECOGNIZERS),
        "ctparse": partial(score_outside_set, CTPARSE),
    }
    if len(sys.argv) < 2 or sys.argv[1] not in commands:
        sys.exit(__doc__)
    commands[sys.argv[1]](*sys.argv[2:])
