"""How long `whenbot parse` takes over a phrase that it has not read before, beside the usual libraries."""

import json
import random
import re
import sys
from pathlib import Path
from string import ascii_lowercase
from subprocess import PIPE, Popen

from tests.benchmarks.phrases import CORPUS, ROOT, load
from tests.benchmarks.support.figures import Figure

OURS, PEER = "bot parse --json --count 8", "tests.benchmarks.peers.parsing"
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


def start(arguments):
    return Popen([sys.executable, "-m", *arguments.split()], stdin=PIPE, stdout=PIPE, cwd=ROOT)


def answer(process, cases):
    for case in cases:
        process.stdin.write(json.dumps({name: case[name] for name in ("text", "now", "tz")}).encode() + b"\n")
    process.stdin.flush()
    for _ in cases:
        assert "next" in json.loads(process.stdout.readline())


def seconds(process):
    """Its processor time so far, which a busy machine changes least."""
    nanoseconds = Path(f"/proc/{process.pid}/schedstat").read_text().split()[0]
    return int(nanoseconds) / 1e9


def run(quick):
    chance, corpus = random.Random(1), load(CORPUS)
    rounds = [[varied(case, chance) for case in corpus] for _ in range(10 if quick else 100)]
    count = len(rounds) * len(corpus)
    assert len({case["text"] for cases in rounds for case in cases}) == count
    with start(OURS) as ours, start(PEER) as peer:
        sides = (ours, peer)
        for side in sides:
            answer(side, corpus)
        start_up = {side: seconds(side) for side in sides}
        # The two take turns, so that both meet the same load.
        for cases in rounds:
            for side in sides:
                answer(side, cases)
        each = {side: (seconds(side) - start_up[side]) * 1e6 / count for side in sides}
    yield Figure("Reading a phrase (peer: recurrent, dateparser, rrule)", each[ours], "µs", peer=each[peer])
