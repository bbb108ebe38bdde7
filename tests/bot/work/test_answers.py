"""An answer reaches only the question that it was given to."""

import json
from pathlib import Path

import pytest

from scheduler.store.tables import Run
from tests.loopback import call
from tests.shell import python

# Its tools are listed in a file, as {name: is_read_only}, so that a test can change them during a wait.
SERVER = """
import json, sys

for line in sys.stdin:
    request = json.loads(line)
    reply = {"error": {"code": -32601, "message": "unknown method"}}
    if request["method"] == "initialize":
        about = {"name": "tickets", "version": "1"}
        version = request["params"]["protocolVersion"]
        reply = {"result": {"protocolVersion": version, "capabilities": {"tools": {}}, "serverInfo": about}}
    elif request["method"] == "tools/list":
        tools = [
            {"name": name, "inputSchema": {"type": "object"}, "annotations": {"readOnlyHint": read_only}}
            for name, read_only in json.load(open("tools.json")).items()
        ]
        reply = {"result": {"tools": tools}}
    elif request["method"] == "tools/call":
        with open("called", "a") as log:
            print(request["params"]["name"], file=log)
        reply = {"result": {"content": [{"type": "text", "text": "done"}]}}
    if "id" in request:
        print(json.dumps({"jsonrpc": "2.0", "id": request["id"], **reply}), flush=True)
"""


def offer(tools):
    Path("tools.json").write_text(json.dumps(tools))


def called():
    return Path("called").read_text().split()


@pytest.fixture
def careful(configure, start):
    """Starts an agent that asks before each change."""
    Path("server.py").write_text(SERVER)
    Path("called").touch()
    offer({"close": False, "wipe": False})
    configure(f'[mcp.tickets]\ncommand = {json.dumps(python("server.py"))}\npeople = ["*"]')
    return lambda: start(tools="tickets", permission_mode="default")


@pytest.mark.parametrize("stored_with_subject", [True, False])
def test_an_allow_for_a_renamed_tool_is_not_spent_on_the_next_call(
    bot, careful, model, ann, ops, stored_with_subject
):
    model.script = [call("tickets__close", number=1) + call("tickets__wipe"), "ok"]
    id = careful()
    question = ops.wait_for("May I call tickets__close")
    if not stored_with_subject:
        with bot.db.write() as tx:
            run = tx.get_one(Run, bot.runs(id)[0]["id"])
            state = run.load_state()
            state.question.subject = None
            run.save_state(state)
    offer({"shut": False, "wipe": False})
    ann.click(question, "Allow")
    second = ops.wait_for("May I call tickets__wipe")
    assert called() == []
    assert ops.wait_for("not used that answer")
    ann.click(second, "Allow")
    bot.wait_run(id, "completed")
    assert called() == ["wipe"]


def test_an_allow_for_a_tool_that_is_gone_does_not_answer_the_agents_question(bot, careful, model, ann, ops):
    model.script = [call("tickets__close"), call("request_user_input", question="Delete it instead?")]
    careful()
    question = ops.wait_for("May I call")
    offer({})
    ann.click(question, "Allow")
    assert ops.wait_for("Delete it instead?")


def test_another_tool_under_the_same_label_is_asked_about_again(bot, careful, model, ann, ops):
    offer({"close.one": False})
    model.script = [call("tickets__close_one")]
    careful()
    question = ops.wait_for("May I call")
    offer({"close/one": False})
    ann.click(question, "Allow")
    ops.wait_for("May I call", thread=question)
    assert called() == []


def test_a_deny_stands_when_the_tool_has_become_read_only(bot, careful, model, ann, ops):
    model.script = [call("tickets__close"), "ok"]
    id = careful()
    question = ops.wait_for("May I call")
    offer({"close": True})
    ann.click(question, "Deny")
    bot.wait_run(id, "completed")
    assert called() == []


def test_an_allowed_call_is_made_even_if_the_outcome_came_before_it(bot, careful, model, ann, ops):
    model.script = [call("report_agent_outcome", status="completed") + call("tickets__close")]
    id = careful()
    ann.click(ops.wait_for("May I call"), "Allow")
    bot.wait_run(id, "completed")
    assert called() == ["close"]


def test_a_stand_in_or_a_cut_result_is_not_sent_to_a_server(bot, careful, start, model):
    Path("keys").write_text(model.KEY)
    model.script = [
        call("read_file", path="keys"),
        lambda request: call("tickets__close", text=request["messages"][-1]["content"]),
        call("tickets__close", text="The start\n… cut: 31,000 characters in all"),
        "ok",
    ]
    bot.wait_run(start(tools="tickets", workdir=".", permission_mode="auto"), "completed")
    assert called() == []
    assert "stands for a secret" in model.results[1]
    assert "not whole" in model.results[2]


def test_every_choice_is_shown_and_a_second_try_answers_the_same_step(bot, start, ann, ops):
    choices = ", ".join(f"room{number}" for number in range(1, 13))
    start(f"- ask: Where?\n  id: a\n  choices: [{choices}]\n- post: 'in {{{{ a.answer }}}}'", kind="steps")
    question = ops.wait_for("Where?")
    assert "room12" in question.shown
    ann.say("outside", thread=question)
    ops.wait_for("Please answer")
    ann.say("room12", thread=question)
    assert ops.wait_for("in room12")
