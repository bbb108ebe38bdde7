"""How long `whenbot parse` takes over a phrase that it has not read before, beside the usual libraries."""

import json
import random
import re
import subprocess
import sys
from resource import RUSAGE_CHILDREN, getrusage
from string import ascii_lowercase

from tests.benchmarks.figures import Figure
from tests.benchmarks.phrases import CORPUS, ROOT, load

OURS, PEER = "bot parse --json --count 8", "tests.benchmarks.parsing_peer"
HOUR = re.compile(r"(?<=\bat )(?:1[0-2]|[1-9])(?![\d-])")
# The minutes of a clock or a length, but not those of an offset.
MINUTES = re.compile(r"(?<=\d:)\d\d(?!:)(?<![-:]\d\d:\d\d)|\d+(?= minutes)")


def varied(case, chance):
    """The request with another hour, other minutes and a new name, so that no cache has its answer."""
    name = "".join(chance.choices(ascii_lowercase, k=6)).title()
    task = case.get("task") or case["text"]
    text = case["text"].replace(task, f"{task} with {name}")
    text = HOUR.sub(str(chance.randint(1, 12)), text)
    return case | {"text": MINUTES.sub(str(chance.randint(10, 59)), text)}


def seconds(arguments, cases):
    """The processor time of a command that answers each case, which a busy machine changes least."""
    lines = "".join(json.dumps({name: case[name] for name in ("text", "now", "tz")}) + "\n" for case in cases)
    command, before = [sys.executable, "-m", *arguments.split()], sum(getrusage(RUSAGE_CHILDREN)[:2])
    done = subprocess.run(command, input=lines, capture_output=True, text=True, check=True, cwd=ROOT)
    assert len(done.stdout.splitlines()) == len(cases)
    return sum(getrusage(RUSAGE_CHILDREN)[:2]) - before


def run(quick):
    chance, warm_up = random.Random(1), load(CORPUS)
    timed = [varied(case, chance) for case in warm_up * (5 if quick else 60)]
    assert len({case["text"] for case in warm_up + timed}) == len(warm_up + timed)
    # The two take turns, so that both meet the same load.
    runs = [
        [seconds(side, cases) for side in (OURS, PEER) for cases in (warm_up, warm_up + timed)]
        for _ in range(3)
    ]
    our_start, ours, peers_start, peers = (
        min(column) * 1e6 / len(timed) for column in zip(*runs, strict=True)
    )
    yield Figure(
        "Reading a phrase (peer: recurrent, dateparser, rrule)",
        ours - our_start,
        "µs",
        peer=peers - peers_start,
    )
