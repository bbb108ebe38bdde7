"""The process that `Forks` forks. Each request is a connection and three streams, sent to standard input."""

import atexit
import gc
import os
import pkgutil
import runpy
import signal
import socket
import sys
import tempfile
import threading
import time
from importlib import import_module
from multiprocessing.connection import Connection
from pathlib import Path

# What `bot` imports, and what Whenbot or a library imports only on first use.
LIBRARIES = (
    "aiohttp.web",
    "alembic.command",
    "alembic.config",
    "apscheduler.schedulers.asyncio",
    "cryptography.fernet",
    "dateparser",
    "dbos",
    "holidays",
    "openai.resources.chat",
    "prompt_toolkit",
    "psycopg",
    "pydantic_settings",
    "rich.markdown",
    "rich.progress",
    "slack_bolt.adapter.socket_mode.aiohttp",
    "slack_bolt.async_app",
    "sqlalchemy.dialects.postgresql",
    "sqlalchemy.dialects.sqlite",
    "typer",
    "uvloop",
)
# `bot` is not among them, as it finds the user's folders while it is imported.
PACKAGES = ("nlp", "scheduler")
# The command line ends in another way once this has been imported.
NODE = "scheduler.cluster.node"


def main():
    # Or every fork would compile `bot` anew.
    sys.dont_write_bytecode = False
    status = 1

    def leave():
        sys.stdout.flush()
        sys.stderr.flush()
        os._exit(status)

    # The first handler runs last. It saves a fork from taking all the modules apart, which outlasts most commands.
    atexit.register(leave)
    preload()
    connection, *streams = fork_for_each_request()
    with Connection(connection) as reports:
        args, env, folder = reports.recv()
        fork_and_report(reports, streams)
    settle_in(args, env, folder, streams)
    try:
        runpy.run_module("bot", run_name="__main__", alter_sys=True)
    except SystemExit as end:
        status = end.code
        raise


def preload():
    own = [name for package in PACKAGES for name in modules_of(package)]
    own.remove(NODE)
    gc.disable()
    for name in (*LIBRARIES, *own):
        import_module(name)
    # A collection in a fork would otherwise touch, and so copy, all of this memory.
    gc.freeze()
    gc.enable()
    assert NODE not in sys.modules, "a preloaded module imports the node"
    assert threading.active_count() == 1, "a preloaded module starts a thread, which a fork would lose"


def modules_of(package):
    found = pkgutil.walk_packages(import_module(package).__path__, f"{package}.")
    # Only alembic can import a migration.
    return [module.name for module in found if ".migrations" not in module.name]


def fork_for_each_request():
    """Returns only in a fork, with the descriptors of its request."""
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # leaves no zombies
    with socket.socket(fileno=os.dup(0)) as requests:
        while descriptors := socket.recv_fds(requests, 1, 4)[1]:
            if os.fork() == 0:
                signal.signal(signal.SIGCHLD, signal.SIG_DFL)
                return descriptors
            close_all(descriptors)
    sys.exit()


def fork_and_report(reports, streams):
    """Returns only in a fork. Its parent stays behind, as nobody else can learn how it ended."""
    pid = os.fork()
    if pid == 0:
        return
    try:
        close_all(streams)
        reports.send(pid)
        reports.send(os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]))
    finally:
        os._exit(0)


def settle_in(args, env, folder, streams):
    """Take on what a new interpreter would have started with."""
    for number, stream in enumerate(streams):
        os.dup2(stream, number)
    close_all(streams)
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(env)
    time.tzset()
    tempfile.tempdir = None
    sys.path[0] = str(Path.cwd())
    sys.argv[1:] = args


def close_all(descriptors):
    for descriptor in descriptors:
        os.close(descriptor)


if __name__ == "__main__":
    main()
