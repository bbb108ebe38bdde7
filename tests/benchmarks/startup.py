"""How long a person waits for a command."""

import subprocess
import time
from statistics import median

from tests.benchmarks.support.figures import Figure
from tests.benchmarks.support.rig import fill, fresh, seconds
from tests.benchmarks.support.terminal import chat


def chat_ready(shell):
    began = time.perf_counter()
    with chat(shell):
        return time.perf_counter() - began


def command(shell, args):
    """Waiting with a timeout would poll, and so add up to 50 ms."""
    assert shell.launch(args, {}, stdout=subprocess.DEVNULL).wait() == 0


def run(quick):
    rounds = range(1 if quick else 7)
    with fresh() as (shell, _):
        yield Figure("Chat ready, first use", chat_ready(shell), "s", most=2)
        fill(shell, 100)
        yield Figure("Chat ready", median(chat_ready(shell) for _ in rounds), "s", most=2)
        for args, most in ((["parse", "every weekday at 9 plan"], 0.3), (["--help"], 0.3), (["list"], None)):
            yield Figure(
                f"whenbot {args[0]}", median(seconds(command, shell, args) for _ in rounds), "s", most
            )
