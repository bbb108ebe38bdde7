"""A throwaway PgBouncer in transaction mode, in front of one database on loopback."""

import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import make_url

from tests.ports import free_port
from tests.waiting import until

# With round robin, each transaction gets another server than the last.
_SETTINGS = """
[databases]
{url.database} = host={url.host} port={url.port} user={url.username}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
server_round_robin = 1
max_client_conn = 500
"""


def installed():
    return shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")


@contextmanager
def in_front_of(database_url):
    """Gives the URL that leads through it."""
    url, port = make_url(database_url), free_port()
    # PgBouncer refuses to run as root.
    user = "nobody" if os.geteuid() == 0 else None
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)
        settings = Path(folder, "pgbouncer.ini")
        settings.write_text(_SETTINGS.format(url=url, port=port))
        with subprocess.Popen([installed(), "--quiet", settings], user=user) as process:
            try:
                until(lambda: _listens(port))
                yield str(url.set(port=port))
            finally:
                process.kill()


def _listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
