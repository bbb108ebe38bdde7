"""A child process that gets none of Whenbot's secrets, and outlives neither its time nor Whenbot."""

import os
import selectors
import subprocess
import tempfile
from collections.abc import Mapping, Sequence
from contextlib import ExitStack, suppress

from scheduler.errors import Failure
from scheduler.work.job import Job

KEPT = 8000  # bytes of output, half from each end
_MARGIN = 500  # read beyond each cut, so that a secret across it is still masked whole
_INHERITED = ("PATH", "HOME", "USER", "LOGNAME", "SHELL", "LANG", "LC_ALL", "TZ", "TMPDIR")


def environment(*more: str) -> dict[str, str]:
    return {name: os.environ[name] for name in (*_INHERITED, *more) if name in os.environ}


def run(job: Job, command: Sequence[str], env: Mapping[str, str], input: str = "") -> tuple[int, str]:
    """The exit status and the output. Without a working folder, it runs in an empty one."""
    with ExitStack() as stack:
        stdin = stack.enter_context(tempfile.TemporaryFile("w+", encoding="utf-8"))
        stdin.write(input)
        stdin.seek(0)
        folder = job.folder or stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
        pipes = {"stdin": stdin.fileno(), "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        try:
            child = subprocess.Popen(command, cwd=folder, env=env, start_new_session=True, **pipes)  # type: ignore[call-overload]
        except OSError as error:
            raise Failure(f"Cannot start {command[0]}: {error.strerror}.") from None
        stack.enter_context(child)
        # This ends the whole group when its input closes: on leaving this block, or if Whenbot is killed.
        guard = ["/bin/sh", "-c", f"read _; kill -9 -{child.pid} 2>/dev/null"]
        stack.enter_context(subprocess.Popen(guard, stdin=subprocess.PIPE, env={}, start_new_session=True))
        output = _Output(job)
        try:
            _follow(job, child, output)
        except Failure as failure:
            raise Failure(str(failure), output.text()) from None
        return child.returncode, output.text()


def _follow(job: Job, child: subprocess.Popen[bytes], output: "_Output") -> None:
    assert child.stdout
    with selectors.DefaultSelector() as selector:
        selector.register(child.stdout, selectors.EVENT_READ)
        checked = 0.0
        while True:
            left, ended = job.seconds_left(), child.poll() is not None
            if abs(left - checked) > 0.3:
                job.check()
                checked = left
            chunk = os.read(child.stdout.fileno(), 1 << 16) if selector.select(0 if ended else 0.1) else None
            if chunk:
                output.add(chunk)
            elif ended:
                return
            elif chunk is not None:
                with suppress(subprocess.TimeoutExpired):
                    child.wait(0.1)


class _Output:
    def __init__(self, job: Job) -> None:
        self._mask, self._head, self._tail, self._size = job.setup.mask, b"", b"", 0

    def add(self, chunk: bytes) -> None:
        self._size += len(chunk)
        self._head = (self._head + chunk)[:KEPT]
        self._tail = (self._tail + chunk)[-KEPT // 2 - _MARGIN :]

    def text(self) -> str:
        head, tail = (self._mask(part.decode(errors="replace")) for part in (self._head, self._tail))
        if self._size <= KEPT:
            return head
        return f"{head[: KEPT // 2]}\n… cut: {self._size:,} bytes in all …\n{tail[_MARGIN:]}"
