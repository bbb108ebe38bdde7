"""Ways to run Whenbot in a test: on a thread with a clock that can be moved, or as real processes."""

import asyncio
import json
import os
import re
import socket
import subprocess
import sys
import tempfile
import threading
import time
from datetime import UTC, datetime, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

from bot import conversation
from bot.app import wiring
from bot.commands import Command
from bot.connectors.notations import NOTATIONS
from bot.conversation import Incoming, Services
from bot.conversation.directory import Local
from bot.settings.environment import Settings
from scheduler.store.database import Database

ROOT = Path(__file__).parent.parent
NEW_YORK = ZoneInfo("America/New_York")


def at(text, zone=NEW_YORK):
    return datetime.fromisoformat(text).replace(tzinfo=zone).astimezone(UTC)


MONDAY = at("2027-01-04 10:00")


def soon(seconds):
    return (datetime.now(UTC) + timedelta(seconds=seconds)).isoformat()


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def until(condition, timeout=15):
    deadline = time.monotonic() + timeout
    while not (result := condition()):
        assert time.monotonic() < deadline, "the condition never held"
        time.sleep(0.02)
    return result


def approve(person, card):
    """Click Approve, and give the schedule's id."""
    person.click(card, "Approve")
    return re.search(r"Approved\. [\w ]+: (\w{8})", card.wait_for("Approved.").shown)[1]


def ask(person, text, wanted="", **where):
    """Say something, and give the bot's answer."""
    said = person.say(text, **where)
    return person.wait_for(lambda one: wanted in one.shown and one.channel is said.channel, after=said)


def slash(person, text, wanted="", channel=None):
    ack = person.command("/schedule", text, channel)
    return person.wait_for(wanted, after=ack)


def schedule(person, text, **where):
    return approve(person, ask(person, text, "Approve", **where))


def operate(db, command, settings=None, **args):
    """What the command line would print as JSON."""
    services = Services(db, settings or Settings(whenbot_timezone="America/New_York"), Local(), NOTATIONS)
    asked = {"workspace": "slack", "person": "operator", "channel": "operator", "said_at": db.clock()}
    [reply] = conversation.handle(services, Incoming(**asked, command=Command(command, args)))
    assert not reply.refused, reply.message.text
    return json.loads(json.dumps(reply.data))


class Bot:
    """`whenbot serve` on a thread. Its clock runs at the normal pace from wherever it was put."""

    def __init__(self, slack, url, at=None, socket=True, **settings):
        self.slack, self.port, self.socket = slack, free_port(), socket
        self._ahead = at - datetime.now(UTC) if at else timedelta()
        self.db = Database(url, lambda: datetime.now(UTC) + self._ahead)
        env = {name.lower(): value for name, value in slack.env(socket).items()}
        self.settings = Settings(**env | {"whenbot_timezone": "UTC", "whenbot_database_url": url} | settings)
        slack.events_url = None if socket else f"http://127.0.0.1:{self.port}/slack/events"

    def __enter__(self):
        self._loop, self._stop = asyncio.new_event_loop(), asyncio.Event()
        serving = wiring.serve(self.db, self.settings, "127.0.0.1", self.port, self._stop)
        self._thread = threading.Thread(target=self._loop.run_until_complete, args=[serving], daemon=True)
        self._thread.start()
        self.slack.wait_connected()
        return self

    def __exit__(self, *_):
        self._loop.call_soon_threadsafe(self._stop.set)
        self._thread.join()
        left = asyncio.all_tasks(self._loop)
        for task in left:
            task.cancel()
        if left:
            self._loop.run_until_complete(asyncio.wait(left))
        self._loop.close()
        self.db.engine.dispose()

    def restart(self, at=None, **settings):
        self.__exit__()
        if at:
            self.travel(at)
        self.settings = self.settings.model_copy(update=settings)
        self.__enter__()

    def travel(self, to):
        """To a New York time, or on by a length of time."""
        if isinstance(to, timedelta):
            self._ahead += to
        else:
            self._ahead = at(to) - datetime.now(UTC)

    def operate(self, command, **args):
        return operate(self.db, command, self.settings, **args)

    def runs(self, id):
        return self.operate("history", which=id, revisions=False)

    def wait_run(self, id, status, count=1):
        """The newest run, once this many have the status."""

        def found():
            runs = [run for run in self.runs(id) if run["status"] == status]
            return len(runs) >= count and runs[0]

        try:
            return until(found)
        except AssertionError:
            raise AssertionError(self.runs(id)) from None

    def shown(self, id):
        return self.operate("show", which=id)


class Shell:
    """`whenbot` as real processes."""

    def __init__(self, url):
        self.env = os.environ | {
            "WHENBOT_DATABASE_URL": url,
            "PYTHONPATH": str(ROOT),
            "TZ": "America/New_York",
        }
        self._started = []

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for process in self._started:
            process.kill()
            process.wait()
            process.log.close()

    def run(self, *args, input=None, ok=True, **env):
        command = [sys.executable, "-m", "bot", *map(str, args)]
        done = subprocess.run(
            command, input=input, env=self.env | env, capture_output=True, text=True, timeout=600
        )
        assert (done.returncode == 0) == ok and "Traceback" not in done.stderr, done.stdout + done.stderr
        return done

    def json(self, *args):
        return json.loads(self.run(args[0], "--json", *args[1:]).stdout)

    def load(self, lines):
        self.run("import", "-", input="".join(json.dumps(line) + "\n" for line in lines))

    def start(self, *args, **env):
        """`.output()` gives what it has printed so far."""
        log = tempfile.NamedTemporaryFile()  # noqa: SIM115
        command = [sys.executable, "-m", "bot", *map(str, args)]
        pipes = {"stdin": subprocess.PIPE, "stdout": log, "stderr": log}
        process = subprocess.Popen(command, env=self.env | env, text=True, bufsize=1, **pipes)
        process.log, process.output = log, Path(log.name).read_text
        self._started.append(process)
        return process

    def serve(self, slack, socket=True, **env):
        port = free_port()
        slack.events_url = None if socket else f"http://127.0.0.1:{port}/slack/events"
        process = self.start("serve", "--port", port, **slack.env(socket) | env)
        process.port = port
        until(lambda: "is ready" in process.output() or process.poll() is not None, timeout=60)
        assert process.poll() is None, process.output()
        return process
