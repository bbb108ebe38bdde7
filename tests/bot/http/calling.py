"""A sender of webhooks, and schedules for it to call."""

import http.client
import time
from contextlib import closing
from typing import NamedTuple

from scheduler.schedules.addresses import digest_of

PUBLIC = {"WHENBOT_PUBLIC_URL": "http://127.0.0.1"}


class Answer(NamedTuple):
    status: int
    text: str


def send(port, secret, body=None, method="POST", headers=None):
    with closing(http.client.HTTPConnection("127.0.0.1", port, timeout=30)) as connection:
        connection.request(method, f"/hooks/{secret}", body, headers or {})
        response = connection.getresponse()
        return Answer(response.status, response.read().decode())


def send_until_accepted(ports, secret, body, delivery_id):
    """As a careful sender does, through a balancer that knows these ports."""
    deadline = time.monotonic() + 60
    while time.monotonic() < deadline:
        for port in list(ports):
            try:
                answer = send(port, secret, body, headers={"Idempotency-Key": delivery_id})
            except (OSError, http.client.HTTPException):
                continue
            assert answer.status == 200, answer
            return
        time.sleep(0.05)
    raise TimeoutError(f"nobody took {delivery_id}")


def add_hooks(shell, channels):
    """One that posts in each channel, whose secret is that channel's id."""
    shell.load(
        {"webhook": True, "to": channel.id, "task": "called", "address_hash": digest_of(channel.id)}
        for channel in channels
    )
