"""Agents and phrases against a strict stand-in for each provider."""

import json

import pytest
from sqlmodel import select

from scheduler.llm import client, dialects
from scheduler.store.tables import Run
from tests.harness import ask, soon
from tests.loopback import call
from tests.providers import VLLM, DeepSeek, Gemini, Mistral, OpenAI

QUESTION = call("request_user_input", question="Delete 3 branches?", choices=["Yes", "No"])


class OpenAIThroughGateway(OpenAI):
    pass


@pytest.fixture(params=[OpenAI, OpenAIThroughGateway, Gemini, DeepSeek, VLLM, Mistral])
def model(request, monkeypatch):
    with request.param() as model:
        if request.param is OpenAI:
            monkeypatch.setattr(dialects, "OPENAI", f"{model.url}/v1")
            monkeypatch.setattr(OpenAI, "settings", model.settings | {"openai_base_url": None})
        yield model
    forget_servers()


def forget_servers():
    """As a new process has."""
    client._LEARNT.clear()
    client.connection.cache_clear()


def test_ask_restart_reply_finish(bot, start, model, ann, ops):
    model.script = [
        call("get_scheduled_task"),
        call("update_scheduled_task_state", content="saw three") + QUESTION,
        call("notify_scheduled_task_run", message="Deleting now."),
        "Deleted.",
    ]
    id = start(effort="high")
    question = ops.wait_for("Delete 3 branches?")
    bot.wait_run(id, "waiting")
    forget_servers()
    bot.restart()
    ann.say("Yes", thread=question)
    ops.wait_for("Deleted.", thread=question)
    run = bot.wait_run(id, "completed")
    assert run["output"] == "Deleted."
    assert model.results[1:3] == ["Saved.", "Yes"]
    assert run["tokens"] == 4 * (100 + getattr(model, "THOUGHT_TOKENS", 0))
    last = model.requests[-1]
    assert last.get("reasoning_effort", last.get("reasoning")) in ("high", {"effort": "high"})
    # Only a dialect is learnt from a refusal, once in each process. What must be sent back is never missing.
    assert len(model.refusals) == {OpenAIThroughGateway: 4, VLLM: 2}.get(type(model), 0)


@pytest.mark.parametrize("model", [OpenAIThroughGateway, Gemini, DeepSeek, VLLM], indirect=True)
def test_a_new_process_finishes_the_run_of_one_that_was_killed(shell, slack, model, ann, ops):
    model.script = [call("get_scheduled_task"), QUESTION, "Deleted."]
    shell.env |= {name.upper(): value for name, value in model.settings.items()}
    shell.load([{"kind": "agent", "task": "tidy up", "at": soon(0), "to": ops.id, "owner": ann.id}])
    first = shell.serve(slack)
    question = ops.wait_for("Delete 3 branches?")
    first.kill()
    first.wait()
    shell.serve(slack)
    ann.say("Yes", thread=question)
    ops.wait_for("Deleted.", thread=question)
    assert model.results[-1] == "Yes"


def test_a_run_that_was_stored_without_what_the_server_wants_back_still_resumes(bot, start, model, ann, ops):
    model.script = [QUESTION, call("get_scheduled_task"), "Deleted."]
    id = start()
    question = ops.wait_for("Delete 3 branches?")
    bot.wait_run(id, "waiting")
    with bot.db.write() as tx:
        run = tx.exec(select(Run)).one()
        state = run.load_state()
        asked = state.progress.author.messages[-1]
        asked.echo = None
        asked.tool_calls[0].id = "call_old"
        run.save_state(state)
    ann.say("Yes", thread=question)
    assert bot.wait_run(id, "completed")["output"] == "Deleted."


def test_work_that_a_reviewer_sends_back_and_a_garbled_call_both_go_on(bot, start, model):
    def outcome(summary, **more):
        return call("report_agent_outcome", status="completed", summary=summary, **more)

    model.script = [
        [("get_scheduled_task", '{"cut": "sho')],
        outcome("Draft one."),
        outcome("Add numbers.", fields={"verdict": "revise"}),
        "Draft two.",
        outcome("Good.", fields={"verdict": "accept"}),
    ]
    id = start(reviewer_model=model.NAME)
    assert bot.wait_run(id, "completed")["output"] == "Draft two."


def test_a_phrase_is_read(bot, model, ann):
    model.script = [json.dumps({"when": "in 3 days at 9am", "task": "call Jo"})]
    assert "a model read" in ask(ann, "remind me three sleeps hence to call Jo").shown


def test_an_error_is_posted_in_the_servers_words_without_the_key(bot, start, model, ops):
    model.script = [(403, "denied", f"The key {model.KEY} may not use this model.")]
    start()
    assert "“The key *** may not use this model”" in ops.wait_for("This run failed").text


@pytest.mark.parametrize("model", [Gemini], indirect=True)
def test_a_call_that_fails_twice_alike_is_withheld_for_one_turn(bot, start, model):
    failing = call("fetch_web_page", url="not an address")
    model.script = [failing, failing, call("get_scheduled_task"), call("get_scheduled_task"), "Done."]
    bot.wait_run(start(), "completed")
    offered = ["fetch_web_page" in json.dumps(request["tools"]) for request in model.requests]
    assert offered == [True, True, False, True, True]
    assert "failed twice" in model.requests[2]["messages"][-1]["content"]
