"""What the number of stored schedules costs."""

import json
import os
import time
from pathlib import Path
from statistics import median, quantiles

from tests.benchmarks.requests import lateness, proposal_time
from tests.benchmarks.support.figures import Figure
from tests.benchmarks.support.rig import fill, fresh, seconds, stored

# "The same as with few schedules" allows this much for noise.
SAME = 1.25


def import_time(count):
    file = Path("schedules.jsonl")
    file.write_text("".join(json.dumps(line) + "\n" for line in stored(range(count))))
    with fresh() as (shell, _):
        shell.run("settings")  # makes the tables
        return seconds(shell.run, "import", file)


def start_time(shell, slack):
    began = time.perf_counter()
    process = shell.serve(slack)
    took = time.perf_counter() - began
    process.terminate()
    process.wait(30)
    return took


def idle(process, window):
    """Percent of a core, and resident megabytes."""

    def usage():
        fields = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()
        user, system, pages = int(fields[11]), int(fields[12]), int(fields[21])
        return (user + system) / os.sysconf("SC_CLK_TCK"), pages * os.sysconf("SC_PAGE_SIZE") / 1e6

    time.sleep(1)
    before, _ = usage()
    time.sleep(window)
    after, memory = usage()
    return 100 * (after - before) / window, memory


def with_stored(count, quick, most_start=None, most_request=50):
    with fresh() as (shell, slack):
        fill(shell, count)
        start = median(start_time(shell, slack) for _ in range(1 if quick else 3))
        process = shell.serve(slack)
        request = proposal_time(slack, 20 if quick else 100)
        late = quantiles(lateness(shell, slack, 20 if quick else 200, gap=0.04), n=100, method="inclusive")
        cpu, memory = idle(process, 2 if quick else 10)
    return [
        Figure(f"{count:,} stored: start-up", start, "s", most_start),
        Figure(f"{count:,} stored: request to proposal", request, "ms", most_request),
        Figure(f"{count:,} stored: lateness, 99th percentile", late[-1], "ms", most=250),
        Figure(f"{count:,} stored: idle CPU", cpu, "%", most=3),
        Figure(f"{count:,} stored: idle memory", memory, "MB", most=200),
    ]


def run(quick):
    start, request, *_ = few = with_stored(1000, quick)
    yield from few
    yield from with_stored(10_000 if quick else 1_000_000, quick, start.value * SAME, request.value * SAME)
    yield Figure("Importing 5,000", import_time(5000), "s", most=3)
    if not quick:
        yield Figure("Importing 50,000", import_time(50_000), "s")
