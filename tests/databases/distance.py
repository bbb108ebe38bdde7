"""Puts a server on loopback at a distance: a relay that delays each direction by half a round trip.

It is a process of its own, so that the work of its user does not add to the delay.
"""

import asyncio
import subprocess
import sys
from contextlib import contextmanager
from functools import partial

from sqlalchemy import make_url

from tests.ports import free_port
from tests.shell import ROOT


@contextmanager
def away(database_url, round_trip):
    """Gives the URL that leads through the relay."""
    url, port = make_url(database_url), free_port()
    command = [sys.executable, "-m", __name__, str(port), str(url.port), str(round_trip)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=ROOT) as relay:
        try:
            assert relay.stdout.readline(), "the relay did not start"
            yield str(url.set(port=port))
        finally:
            relay.kill()


class _End(asyncio.Protocol):
    def __init__(self, delay, other=None, target=None):
        self._delay, self._other, self._target = delay, other, target
        self._last = 0

    def connection_made(self, transport):
        self._transport = transport
        if self._target:
            transport.pause_reading()
            self._connecting = asyncio.create_task(self._connect())

    async def _connect(self):
        far_end = partial(_End, self._delay, self._transport)
        try:
            self._other, _ = await asyncio.get_running_loop().create_connection(
                far_end, "127.0.0.1", self._target
            )
        except OSError:
            self._transport.close()
        else:
            self._transport.resume_reading()

    def data_received(self, data):
        self._later(self._other.write, data)

    def connection_lost(self, _):
        if self._other:
            self._later(self._other.close)

    def _later(self, action, *args):
        loop = asyncio.get_running_loop()
        # Timers for the same moment have no order.
        self._last = max(self._last + 1e-6, loop.time() + self._delay)
        loop.call_at(self._last, action, *args)


async def _relay(port, target, round_trip):
    near_end = partial(_End, round_trip / 2, target=target)
    server = await asyncio.get_running_loop().create_server(near_end, "127.0.0.1", port)
    print("ready", flush=True)
    await server.serve_forever()


if __name__ == "__main__":
    asyncio.run(_relay(int(sys.argv[1]), int(sys.argv[2]), float(sys.argv[3])))
