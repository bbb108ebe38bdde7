import os

import pytest

from bot.connectors.slack.manifest import manifest
from tests import postgres as pg
from tests.harness import MONDAY, Bot, Shell
from tests.workspace import Slack


@pytest.fixture(autouse=True)
def isolated(monkeypatch, tmp_path):
    """No test sees the developer's settings or .env."""
    for name in list(os.environ):
        if name.startswith(("SLACK_", "OPENAI_", "WHENBOT_")):
            monkeypatch.delenv(name)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state"))
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="session")
def postgres():
    if not pg.installed():
        assert not os.environ.get("CI"), "CI must run the PostgreSQL tests"
        pytest.skip("PostgreSQL is not installed")
    with pg.Server() as server:
        yield server


@pytest.fixture
def url(tmp_path):
    return f"sqlite:///{tmp_path}/whenbot.db"


@pytest.fixture(params=["sqlite", "postgresql"])
def each_url(request, url):
    return url if request.param == "sqlite" else request.getfixturevalue("postgres").new_database()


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
