"""A watch's card looks at its page. No test may reach beyond this machine, so only loopback names are known."""

import socket

from scheduler.pages import fetch

_resolve = fetch.resolve


def _only_loopback(host):
    if host not in ("localhost", "127.0.0.1", "::1"):
        raise socket.gaierror(socket.EAI_NONAME, "Name or service not known")
    return _resolve(host)


def keep_to_this_machine():
    fetch.resolve = _only_loopback
