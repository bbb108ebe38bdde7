"""Starts `python -m bot` cheaply, as a fork of a server that has already imported the slow modules.

The forkserver of `multiprocessing` does not serve. Its server cannot be given an environment or a module path,
and each of its children imports the parent's main script again.
"""

import multiprocessing
import os
import signal
import socket
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path


class Forks:
    """The server starts at the first fork, and imports Whenbot from `root`."""

    def __init__(self, root):
        self._env = os.environ | {"PYTHONPATH": str(root)}
        self._root, self._server, self._starting = root, None, threading.Lock()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if self._server:
            self._requests.close()
            self._server.kill()
            self._server.wait()

    def suits(self, env):
        """Whether a fork would behave like a new interpreter with this environment."""
        # The system libraries of macOS do not survive a fork.
        return sys.platform == "linux" and _read_at_start(env) == _read_at_start(self._env)

    def start(self, args, env, constants, largest_file, *, stdin, stdout, stderr):
        with self._starting:
            if not self._server:
                self._start_server()
        ours, theirs = multiprocessing.Pipe()
        with theirs:
            socket.send_fds(self._requests, [b"."], [one.fileno() for one in (theirs, stdin, stdout, stderr)])
        ours.send((args, env, Path.cwd(), constants, largest_file))
        return Fork(args, ours)

    def _start_server(self):
        self._requests, theirs = socket.socketpair()
        command = [sys.executable, "-m", f"{__name__}.server"]
        # Python remembers whether its output can seek. A socket cannot, which holds for any that a fork gets.
        with theirs:
            self._server = subprocess.Popen(
                command, env=self._env, cwd=self._root, stdin=theirs, stdout=theirs
            )


class Fork:
    """A forked process, with the methods of `subprocess.Popen` that wait and signal."""

    def __init__(self, args, reports):
        self.args, self._reports = args, reports
        self.pid, self.returncode = reports.recv(), None

    def poll(self):
        with suppress(subprocess.TimeoutExpired):
            self.wait(0)
        return self.returncode

    def wait(self, timeout=None):
        if self.returncode is None:
            if not self._reports.poll(timeout):
                raise subprocess.TimeoutExpired(self.args, timeout)
            self.returncode = self._reports.recv()
            self._reports.close()
        return self.returncode

    def send_signal(self, number):
        if self.poll() is None:
            with suppress(ProcessLookupError):
                os.kill(self.pid, number)

    def terminate(self):
        self.send_signal(signal.SIGTERM)

    def kill(self):
        self.send_signal(signal.SIGKILL)


def _read_at_start(env):
    """The variables that Python and the loader read only once, so that a fork cannot change them."""
    return {name: value for name, value in env.items() if name.startswith(("PYTHON", "LANG", "LC_", "LD_"))}
