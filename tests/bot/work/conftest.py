import subprocess
from pathlib import Path

import pytest

from bot.connectors.slack.connector import SlackConnector
from tests.harness import MONDAY, Bot
from tests.loopback import Model, Site


@pytest.fixture(autouse=True)
def unpaced(monkeypatch):
    """Slack's own tests cover its pace of one post a second."""
    monkeypatch.setattr(SlackConnector, "pace", 0)


@pytest.fixture
def model():
    with Model() as model:
        yield model


@pytest.fixture
def site():
    with Site() as site:
        yield site


@pytest.fixture
def bot(slack, url, model, ann):
    allowed = {"whenbot_admins": ann.id, "whenbot_allow_shell": True, "whenbot_allow_hosts": "127.0.0.1"}
    with Bot(slack, url, at=MONDAY, **model.settings, **allowed) as bot:
        yield bot


@pytest.fixture
def start(bot, ann, ops):
    """Add a task for #ops that is due at once, and give its id."""

    def start(task="look around", **fields):
        fields = {"kind": "agent", "to": ops.id, "owner": ann.id, "at": bot.db.clock().isoformat()} | fields
        return bot.operate("add", task=task, **{name: value for name, value in fields.items() if value})["id"]

    return start


@pytest.fixture
def configure(bot):
    def configure(text):
        Path("whenbot.toml").write_text(text)
        bot.restart(whenbot_config=Path("whenbot.toml"))

    return configure


@pytest.fixture
def git(tmp_path):
    """Runs git in a new repository, which has one commit on main."""

    def git(*args, folder=tmp_path / "repo"):
        command = ["git", "-C", folder, "-c", "user.name=Test", "-c", "user.email=test@example.com", *args]
        return subprocess.run(command, check=True, capture_output=True, text=True).stdout.strip()

    git.path = tmp_path / "repo"
    git.path.mkdir()
    git("init", "--initial-branch=main")
    (git.path / "app.py").write_text("print('hello')\n")
    git("add", ".")
    git("commit", "-m", "Start")
    return git
