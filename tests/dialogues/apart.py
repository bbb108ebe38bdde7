"""Playing dialogues outside pytest, in a folder and a database of their own."""

import os
from contextlib import chdir, contextmanager
from functools import cache
from tempfile import TemporaryDirectory

from tests.chat import database
from tests.dialogues.stage import Stage


@contextmanager
def alone():
    with TemporaryDirectory() as folder, chdir(folder):
        # The developer's settings, such as a model's key, would change what is measured.
        for name in list(os.environ):
            if name.startswith(("SLACK_", "OPENAI_", "WHENBOT_")):
                del os.environ[name]
        os.environ.update(XDG_CONFIG_HOME=folder, XDG_DATA_HOME=folder, XDG_STATE_HOME=folder)
        yield


def stage_for(person):
    db = _database()
    database.empty(db)
    return Stage(db, person[0].person)


@cache
def _database():
    return database.opened(f"{os.getpid()}.db")
