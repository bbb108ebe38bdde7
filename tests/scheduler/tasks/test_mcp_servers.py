"""An agent's MCP servers, as real processes, with a model's server that is as strict as OpenAI."""

import json
import shutil
import sys
from pathlib import Path

import pytest

from tests.loopback import Site, call
from tests.ports import free_port
from tests.providers import OpenAI, tool_server
from tests.scheduler.working import WorkingScheduler


@pytest.fixture
def model():
    with OpenAI() as model:
        yield model


@pytest.fixture
def run_with(migrated_file, tmp_path, model):
    def run_with(entry):
        Path("whenbot.toml").write_text(f"[mcp.odd]\n{entry}")
        url = f"sqlite:///{shutil.copy(migrated_file, tmp_path / 'whenbot.db')}"
        scheduler = WorkingScheduler(url, whenbot_config=Path("whenbot.toml"), **model.settings)
        return scheduler.do("look", "agent", tools="odd", permission_mode="auto")

    return run_with


def python(*arguments):
    return f"command = {json.dumps([sys.executable, *arguments])}"


def test_every_schema_is_taken_and_every_result_and_error_can_be_read(run_with, model):
    def call_the_long_names(request):
        return [(tool["name"], {}) for tool in request["tools"] if "very" in tool["name"]]

    names = ("documents", "figures", "picky", "crash", "bare")
    model.script = [[(f"odd__{name}", {}) for name in names], call_the_long_names]
    assert run_with(python(tool_server.__file__)).status == "completed"
    documents, figures, picky, crash, bare, *long = model.results
    assert documents.splitlines() == [
        "file:///a.md:",
        "Alpha",
        "file:///b.md:",
        "Beta",
        "A link to c.md: file:///c.md",
        "(content of the type image/png, which cannot be shown)",
    ]
    assert json.loads(figures) == {"open": True, "owner": None}
    assert picky == "Error: the server refused: Invalid arguments: project is required"
    assert crash.startswith("Error: the server stopped")
    assert bare == "called bare"
    assert long == ["called ry_a", "called ry_b"]
    [either] = [tool for tool in model.requests[0]["tools"] if tool["name"] == "odd__either"]
    assert set(either["parameters"]["properties"]) == {"id", "tags"}


def test_a_server_that_dies_at_its_start_is_named_with_the_cause(run_with, model):
    model.script = [call("odd__bare")]
    run = run_with(python("-c", "raise SystemExit('private words')"))
    assert run.status == "retrying"
    assert run.reason.detail == (
        "unavailable: the MCP server “odd” stopped, or closed the connection. Run whenbot doctor."
    )


def test_a_server_that_refuses_the_token_is_named_with_its_status(run_with):
    with Site() as site:
        site.pages["/mcp"] = 401
        assert "refused (HTTP 401)" in run_with(f'url = "{site.url}/mcp"').reason.detail


def test_a_server_that_is_down_is_named_with_the_cause(run_with):
    assert "connection" in run_with(f'url = "http://127.0.0.1:{free_port()}/mcp"').reason.detail
