"""A throwaway PostgreSQL server on loopback."""

import os
import shutil
import subprocess
import tempfile
from functools import cached_property
from itertools import count
from pathlib import Path

import psycopg

from tests.databases import templates
from tests.ports import free_port


def installed():
    """The folder of the server's programs. Debian keeps them off the PATH."""
    found = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    return Path(found).resolve().parent if found else None


class Server:
    def __init__(self, *, durable=False):
        self.port, self._names = free_port(), count()
        self._in_use = []
        self._options = f"-h 127.0.0.1 -p {self.port} -k '' -c max_connections=200"
        if not durable:
            self._options += " -c fsync=off"

    def __enter__(self):
        self._folder = tempfile.mkdtemp()
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run("initdb", "--auth=trust", "--username=whenbot", "--encoding=UTF8", "--no-sync")
        self.start()
        return self

    def __exit__(self, *_):
        # The data is about to be deleted, so nothing needs to be written out first.
        self._run("pg_ctl", "stop", "--mode=immediate")
        shutil.rmtree(self._folder)

    def start(self):
        self._run("pg_ctl", "start", "--wait", "-l", f"{self._folder}/log", "-o", self._options)

    def stop(self):
        self._run("pg_ctl", "stop", "--mode=fast")

    def new_database(self):
        return self._create("template1")

    def migrated_database(self):
        return self._create(self._migrated_template)

    def drop_databases(self):
        """Each is hundreds of files, which are quick to delete only until they have been written to the disk."""
        while self._in_use:
            self._execute(f"DROP DATABASE {self._in_use.pop()} WITH (FORCE)")

    @cached_property
    def _migrated_template(self):
        self._execute("CREATE DATABASE migrated")
        templates.migrate(self._url("migrated"))
        return "migrated"

    def _create(self, template):
        name = f"test{next(self._names)}"
        self._execute(f"CREATE DATABASE {name} TEMPLATE {template}")
        self._in_use.append(name)
        return self._url(name)

    def _execute(self, statement):
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            connection.execute(statement)

    def _url(self, name):
        return f"postgresql://whenbot@127.0.0.1:{self.port}/{name}"

    def _run(self, program, *args):
        command = [installed() / program, "-D", f"{self._folder}/data", *args]
        subprocess.run(command, user=self._user, cwd=self._folder, check=True, stdout=subprocess.DEVNULL)
