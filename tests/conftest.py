import gc
import os
import shutil
from contextlib import closing
from unittest.mock import patch

import pytest

from bot.connectors.slack.manifest import manifest
from scheduler.store import sqlite
from scheduler.store.database import Database
from tests.chat import database
from tests.databases import postgres as pg
from tests.databases import templates
from tests.forking import Forks
from tests.harness import MONDAY, Bot
from tests.shell import ROOT, Shell
from tests.synapse import server as homeserver
from tests.waiting import until
from tests.workspace import Slack

SHARED_SYNAPSE = pytest.StashKey()


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_setupnodes(config):
    """The workers of a whole run share one Synapse, which starts while they are waiting for their imports."""
    if config.args_source is pytest.Config.ArgsSource.TESTPATHS and homeserver.PYTHON.exists():
        server = homeserver.Synapse()
        server.launch()
        config.add_cleanup(server.close)
        config.stash[SHARED_SYNAPSE] = (server.port, server.secret)


@pytest.hookimpl(optionalhook=True)
def pytest_configure_node(node):
    node.workerinput["synapse"] = node.config.stash.get(SHARED_SYNAPSE, None)


def pytest_collection():
    # As on Whenbot's command line, garbage is collected seldom, and not looked for in all that was imported.
    gc.set_threshold(100_000)


def pytest_collection_finish():
    gc.freeze()


def pytest_sessionfinish():
    gc.freeze()  # pytest collects several times on its way out


@pytest.fixture(autouse=True)
def isolated(monkeypatch, tmp_path):
    """No test sees the developer's settings or .env."""
    for name in list(os.environ):
        if name.startswith(("SLACK_", "MATRIX_", "TELEGRAM_", "OPENAI_", "WHENBOT_")):
            monkeypatch.delenv(name)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state"))
    monkeypatch.chdir(tmp_path)
    # No test speaks TLS, and each client of a model would take long to load the machine's certificates.
    monkeypatch.delenv("SSL_CERT_FILE", raising=False)
    monkeypatch.setenv("SSL_CERT_DIR", str(tmp_path))


@pytest.fixture(scope="session", autouse=True)
def unsynced():
    """No test cuts the power, so commits need not wait for the disk. Whenbot's own processes still do."""
    with patch.object(
        sqlite, "_commit_durably", lambda connection, _: connection.execute("PRAGMA synchronous=OFF")
    ):
        yield


@pytest.fixture(scope="session", autouse=True)
def forks():
    with Forks(ROOT) as Shell.forks:
        yield


@pytest.fixture(scope="session")
def postgres_server():
    if not pg.installed():
        assert not os.environ.get("CI"), "CI must run the PostgreSQL tests"
        pytest.skip("PostgreSQL is not installed")
    with pg.Server() as server:
        yield server


@pytest.fixture
def postgres(postgres_server):
    yield postgres_server
    postgres_server.drop_databases()


@pytest.fixture(scope="session")
def synapse(pytestconfig):
    if not homeserver.PYTHON.exists():
        assert not os.environ.get("CI"), "CI must run the Matrix tests"
        pytest.skip("Synapse is not installed: `make test` does that")
    if shared := getattr(pytestconfig, "workerinput", {}).get("synapse"):
        server = homeserver.Homeserver(*shared)
        until(server.answers, timeout=homeserver.SECONDS_TO_START)
        yield server
    else:
        with homeserver.Synapse() as server:
            yield server


@pytest.fixture(scope="session")
def migrated_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("template") / "whenbot.db"
    templates.migrate(f"sqlite:///{path}")
    return path


@pytest.fixture(scope="session")
def lasting_database(migrated_file, tmp_path_factory):
    if os.environ.get("ALL_ON_POSTGRESQL"):
        # It has a server to itself, as the databases on the shared one last only for a test.
        with pg.Server() as server, closing(Database(server.migrated_database())) as db:
            yield db
    else:
        with closing(database.opened(shutil.copy(migrated_file, tmp_path_factory.mktemp("lasting")))) as db:
            yield db


@pytest.fixture
def emptied_database(lasting_database):
    database.empty(lasting_database)
    return lasting_database


@pytest.fixture
def url(migrated_file, tmp_path):
    """A copy, as migrating a database takes longer than most tests."""
    return f"sqlite:///{shutil.copy(migrated_file, tmp_path / 'whenbot.db')}"


@pytest.fixture
def new_url(tmp_path):
    """No database is there yet."""
    return f"sqlite:///{tmp_path / 'new.db'}"


@pytest.fixture(params=["sqlite", "postgresql"])
def each_url(request, new_url):
    return new_url if request.param == "sqlite" else request.getfixturevalue("postgres").new_database()


@pytest.fixture(params=["sqlite", "postgresql"])
def each_migrated_url(request):
    """Quicker than `each_url`, for a test that does not need a missing or empty database."""
    if request.param == "postgresql":
        return request.getfixturevalue("postgres").migrated_database()
    return request.getfixturevalue("url")


@pytest.fixture
def slack():
    with Slack(manifest(None)) as slack:
        yield slack
        assert slack.violations == []


@pytest.fixture
def ann(slack):
    return slack.team.add_user("Ann")


@pytest.fixture
def bob(slack):
    return slack.team.add_user("Bob")


@pytest.fixture
def ops(slack, ann, bob):
    return slack.team.add_channel("ops", members=[ann, bob])


@pytest.fixture
def bot(slack, url):
    with Bot(slack, url, at=MONDAY) as bot:
        yield bot


@pytest.fixture
def shell(url):
    with Shell(url) as shell:
        yield shell
