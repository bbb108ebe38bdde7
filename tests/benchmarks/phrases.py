"""Score and time the phrase grammar.

python -m tests.benchmarks.phrases (score FILE... | recognizers | ctparse | speed)
"""

import json
import re
import subprocess
import sys
from collections import Counter
from datetime import datetime
from functools import partial
from itertools import islice
from pathlib import Path
from resource import RUSAGE_CHILDREN, getrusage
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


def with_libraries(line):
    """The job of `whenbot parse` done by recurrent, then dateparser, with rrule for the starts."""
    import dateparser
    import recurrent
    from dateutil.rrule import rrulestr

    case = json.loads(line)
    now, zone, starts = datetime.fromisoformat(case["now"]), ZoneInfo(case["tz"]), []
    # Neither library says which words it used, so the task is whatever follows the joining word.
    task = re.split(r" (?:to|that|about) ", case["text"], maxsplit=1)[-1]
    try:
        found = recurrent.parse(case["text"], now)
        found = found or dateparser.parse(case["text"], languages=["en"], settings={"RELATIVE_BASE": now})
        if isinstance(found, datetime):
            starts = [found]
        elif found and "INTERVAL=0" not in found:  # rrule would search without end
            starts = list(islice(rrulestr(found, dtstart=now), 8))
    except (ValueError, TypeError, OverflowError):
        found = None
    starts = [start.replace(tzinfo=zone).isoformat() for start in starts]
    return json.dumps({"task": task, "timing": str(found), "next": starts})


def libraries():
    for line in sys.stdin:
        print(with_libraries(line), flush=True)


def seconds(arguments, cases):
    """The processor time of a command that answers each case, which a busy machine changes least."""
    lines = "".join(json.dumps({name: case[name] for name in ("text", "now", "tz")}) + "\n" for case in cases)
    command, before = [sys.executable, "-m", *arguments.split()], sum(getrusage(RUSAGE_CHILDREN)[:2])
    done = subprocess.run(command, input=lines, capture_output=True, text=True, check=True, cwd=ROOT)
    assert len(done.stdout.splitlines()) == len(cases)
    return sum(getrusage(RUSAGE_CHILDREN)[:2]) - before


def speed(rounds=60):
    """Microseconds a phrase, less start-up: the best of three, taken in turn."""
    cases, sides = load(CORPUS), ("bot parse --json --count 8", "tests.benchmarks.phrases libraries")
    runs = [[seconds(side, cases * n) for side in sides for n in (1, rounds + 1)] for _ in range(3)]
    best = [min(column) * 1e6 / len(cases) / rounds for column in zip(*runs, strict=True)]
    ours, theirs = best[1] - best[0], best[3] - best[2]
    print(f"whenbot parse: {ours:.0f} µs a phrase")
    print(f"recurrent + dateparser + rrule: {theirs:.0f} µs a phrase ({theirs / ours:.1f} times as long)")


if __name__ == "__main__":
    commands = {
        "score": score,
        "recognizers": partial(score_outside_set, RECOGNIZERS),
        "ctparse": partial(score_outside_set, CTPARSE),
        "speed": speed,
        "libraries": libraries,
    }
    if len(sys.argv) < 2 or sys.argv[1] not in commands:
        sys.exit(__doc__)
    commands[sys.argv[1]](*sys.argv[2:])
