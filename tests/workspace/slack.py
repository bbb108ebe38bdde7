"""The whole loopback Slack: its workspaces, its switches and its record of what the app did."""

import asyncio
import secrets
import threading
import time
from contextlib import contextmanager
from itertools import count

from .manifest import Manifest
from .network.delivery import Delivery
from .network.faults import PASSING, Hold, Rule
from .network.server import Server
from .team import Team


class Slack:
    def __init__(self, manifest=None):
        self.manifest = Manifest(manifest)
        self.app_id, self.client_id = "A0WHENBOT00", "1000.2000"
        self.signing_secret, self.client_secret = secrets.token_hex(16), secrets.token_hex(16)
        self.app_token = f"xapp-1-{secrets.token_hex(12)}"

        self.events_url = None  # None sends payloads over Socket Mode
        self.echo = True  # the app hears of its own messages
        self.app_mention_in_dms = False  # undocumented, but it has been seen
        self.limits = False
        self.scarce_history = False  # the limit on apps sold outside the Marketplace
        self.latency = 0
        self.ack_timeout = self.trigger_lifetime = 3

        self.calls, self.acks, self.violations, self.rules, self.teams = [], [], [], [], []
        self.tokens, self.refresh_tokens, self.codes, self.triggers, self.responders = {}, {}, {}, {}, {}
        self.lock = threading.Condition()
        self.serial, self.last_micros = count(1), 0
        self.team = self.add_team("Acme")
        self.delivery = Delivery(self)
        self.files, self.downloads = {}, {}
        self.server = Server(self)
        self.api_url = f"{self.server.url}/api/"

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def close(self):
        self.server.close()

    def env(self, *, socket=True):
        variables = {"SLACK_BOT_TOKEN": self.team.bot_token, "SLACK_API_URL": self.api_url}
        if socket:
            variables["SLACK_APP_TOKEN"] = self.app_token
        else:
            variables["SLACK_SIGNING_SECRET"] = self.signing_secret
        return variables

    def add_team(self, name=None):
        with self.changing():
            self.teams.append(Team(self, name or f"Team {len(self.teams) + 1}"))
            return self.teams[-1]

    def next_id(self, prefix):
        return f"{prefix}0{next(self.serial):09X}"

    def next_ts(self):
        with self.lock:
            self.last_micros = max(self.last_micros + 1, time.time_ns() // 1000)
            return "{}.{:06}".format(*divmod(self.last_micros, 10**6))

    @contextmanager
    def changing(self):
        with self.lock:
            try:
                yield
            finally:
                self.lock.notify_all()

    def wait_until(self, condition, timeout=10, describe=None):
        """Gives the condition's first true value. It runs under the lock, so it must not call Slack."""
        deadline = time.monotonic() + timeout
        with self.lock:
            while not (result := condition()):
                if (left := deadline - time.monotonic()) <= 0:
                    lines = [describe() if describe else "The condition never held.", "Last calls:"]
                    lines += [f"  {c.method} -> {c.outcome} {str(c.args)[:200]}" for c in self.calls[-8:]]
                    lines += [f"Not acked: {ack}" for ack in self.acks[-8:] if not ack.ok]
                    lines += [f"Violation: {violation}" for violation in self.violations]
                    raise AssertionError(f"After {timeout} s: " + "\n".join(lines))
                # The cap is for conditions on things outside Slack, which wake nobody.
                self.lock.wait(min(left, 0.05))
            return result

    @property
    def connections(self):
        return len(self.delivery.sockets)

    def wait_connected(self, count=1, timeout=20):
        """Wait for `count` Socket Mode connections, or for events_url to accept one."""
        if self.events_url:
            self.server.run(self.delivery.wait_listening(timeout))
            return
        if self.connections:
            # They may belong to an app that was just killed, so let the server notice.
            self.server.run(asyncio.sleep(0.01))
        self.wait_until(
            lambda: self.connections >= count, timeout, lambda: f"{self.connections} of {count} connections"
        )

    def refresh_sockets(self):
        """Ask every Socket Mode client to reconnect, as Slack does every few hours."""
        self.server.run(self.delivery.refresh_sockets())

    def drop_sockets(self):
        for socket in list(self.delivery.sockets):
            self.server.run(socket.close())

    def redeliver(self, message, retry_num=1, reason="http_timeout"):
        message.acks = self.delivery.events(message.events, retry_num, reason)
        return message.ack

    def calls_to(self, method):
        return [call for call in self.calls if call.method == method]

    def fail(self, method, fault, times=1, channel=None, team=None):
        """`fault` is an error code, an HTTP status or a fault such as Drop(). times=None lasts until cleared."""
        return self.add_rule(Rule(method, [fault], times, channel, team))

    def flaky(self, method, rate, seed=0, faults=PASSING):
        return self.add_rule(Rule(method, faults, times=None, channel=None, team=None, rate=rate, seed=seed))

    def hold(self, method, *, after=True, channel=None, team=None):
        hold = Hold(self, after=after)
        hold.rule = self.fail(method, hold, channel=channel, team=team)
        return hold

    def add_rule(self, rule):
        with self.lock:
            self.rules = [*(each for each in self.rules if each.left), rule]
        return rule

    def heal(self):
        self.rules = []
