"""The terminal chat through pipes, read as it writes so that no polling is timed."""

import subprocess
import sys
import threading
from contextlib import contextmanager


@contextmanager
def chat(shell, timeout=120):
    """Once the chat is ready, gives a function that types a line and waits for some text."""

    def wait_for(wanted):
        assert any(wanted in line for line in process.stdout), f"the chat never said {wanted!r}"

    def say(text, wanted):
        print(text, file=process.stdin, flush=True)
        wait_for(wanted)

    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-m", "bot"], env=shell.env, text=True, **pipes) as process:
        limit = threading.Timer(timeout, process.kill)
        limit.start()
        try:
            wait_for("is ready")
            yield say
        finally:
            limit.cancel()
            process.kill()
