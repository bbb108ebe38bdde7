"""An agent that runs commands: who gets one, and what it can do."""

import json
import re
import sys

import pytest

from scheduler.model.errors import Refusal
from tests.harness import approve, ask, slash
from tests.loopback import Model, call
from tests.scheduler.working import WorkingScheduler

SENTENCE = "run the unit tests at 9 and fix what fails"


def offered(model):
    return {tool["function"]["name"] for tool in model.requests[-1]["tools"]}


def mender(request):
    """It knows nothing of the repository: each call is made from what the tools returned."""
    results = [one["content"] for one in request["messages"] if one["role"] == "tool"]
    test_command = re.search(r"Test with `(.*)`", request["messages"][0]["content"])[1]
    last = results[-1] if results else "Written."
    if last == "Written.":
        return call("run_command", command=test_command)
    if last.startswith("exit status 1"):
        return call("search_files", pattern=f"def {re.search(r'FAIL: test_([a-z_]+)', last)[1]}(")
    if last.startswith("exit status 0"):
        return call("commit_changes", message="Undo the change that broke a test")
    if found := re.match(r"(\S+):\d+: def", last):
        return call("git_log", path=found[1])
    if re.match(r"[0-9a-f]{7,} \w{3} \d{4}-", last):
        return call("git_diff", commit=last.split()[0])
    if "diff --git" in last:
        path, before, after = (
            re.search(rf"^{sign}(.*)", last, re.M)[1] for sign in (r"\+{3} b/", "- ", r"\+ ")
        )
        return call("edit_file", path=path, old_text=after, new_text=before)
    return "The tests pass again."


def test_an_agent_finds_a_failing_test_mends_it_and_leaves_a_branch(bot, configure, model, git, ann):
    (git.path / "AGENTS.md").write_text(f"Test with `{sys.executable} -B -m unittest`.\n")
    (git.path / "prices.py").write_text("def with_tax(net):\n    return net * 120 // 100\n")
    (git.path / "test_prices.py").write_text(
        "import unittest\nimport prices\n\nclass Prices(unittest.TestCase):\n"
        "    def test_with_tax(self):\n        self.assertEqual(prices.with_tax(50), 60)\n"
    )
    git("add", ".")
    git("commit", "-m", "Add prices")
    (git.path / "prices.py").write_text("def with_tax(net):\n    return net // 100 * 120\n")
    git("commit", "-am", "Tidy")
    configure(f'[folders.shop]\npath = "{git.path}"\npeople = ["*"]')
    model.otherwise = mender

    card = ask(ann, SENTENCE, "Approve")
    assert "may run any command, and asks before each" in card.shown
    assert str(git.path) in card.shown
    id = approve(ann, card)
    bot.operate("run", which=id)
    question = card
    for tool in ["run_command", "edit_file", "run_command", "commit_changes"]:
        question = ann.wait_for(f"May I call {tool}?", after=question)
        ann.click(question, "Allow")
    result = ann.wait_for("The tests pass again.")

    branch = re.search(r"Kept the branch (\S+), with 1 commit", result.shown)[1]
    assert "net * 120 // 100" in git("show", f"{branch}:prices.py")
    assert "net // 100 * 120" in git("show", "main:prices.py")
    assert [one[:13] for one in model.results if one.startswith("exit")] == ["exit status 1", "exit status 0"]


def test_the_card_says_what_a_person_cannot_have_and_offers_what_they_can(bot, configure, git, ann, bob):
    assert "can list one for you in whenbot.toml" in ask(bob, SENTENCE, "Approve").shown
    configure("".join(f'[folders.{name}]\npath = "{git.path}"\npeople = ["*"]\n' for name in ("api", "web")))
    card = ask(bob, SENTENCE, "Approve")
    assert "It cannot run commands: that needs WHENBOT_ALLOW_SHELL" in card.shown
    assert "Let it run commands" not in card.buttons
    assert "Commands need WHENBOT_ALLOW_SHELL" in slash(bob, "add --cron @daily --commands -- test").shown

    card = ask(ann, SENTENCE, "Approve")
    card = ann.wait_for(str(git.path), after=ann.click(card, "Work in web"))
    card = ann.wait_for("It cannot run commands.", after=ann.click(card, "No commands"))
    assert bot.shown(approve(ann, card))["work"]["commands"] is False
    assert str(git.path) in ask(ann, "every night at 2 review the merges in api", "Approve").shown


def test_a_stored_task_gains_commands_only_when_told(bot, start, ann):
    id = start("run the unit tests", at=None, cron="0 9 * * *", permission_mode="auto")
    assert "may run any" not in slash(ann, f"edit {id} --name Tests", "Approve").shown
    approve(ann, slash(ann, f"edit {id} --commands", "may run any command, without asking"))
    assert bot.shown(id)["work"]["commands"] is True
    approve(ann, slash(ann, f"edit {id} --no-commands", "Approve"))
    assert bot.shown(id)["work"]["commands"] is False


def test_a_denied_command_does_not_run(bot, start, model, ann, ops, tmp_path):
    model.script = [call("run_command", command=f"touch {tmp_path}/ran")]
    id = start(commands=True)
    ann.click(ops.wait_for("May I call run_command?"), "Deny")
    bot.wait_run(id, "completed")
    assert not (tmp_path / "ran").exists()


def test_only_a_task_with_the_right_has_the_tool(url, model):
    scheduler = WorkingScheduler(url, **model.settings)
    scheduler.do("run the tests", "agent", permission_mode="auto")
    assert "run_command" not in offered(model)
    model.script = ["Done.", call("report_agent_outcome", status="completed", fields={"verdict": "accept"})]
    scheduler.do("run the tests", "agent", commands=True, reviewer="default")
    assert "run_command" not in offered(model)
    for flags, why in [
        ({"permission_mode": "plan"}, "COMMANDS_IN_PLAN_MODE|only reads"),
        ({"assignee": "U0456"}, "assignee"),
    ]:
        with pytest.raises(Refusal, match=f"(?i){why}"):
            scheduler.add_work("run the tests", "agent", commands=True, **flags)
    run = scheduler.start(scheduler.add_work("run the tests", "agent", commands=True))
    scheduler.worker._setup.allow_shell = False
    scheduler.worker.perform(run)
    assert "WHENBOT_ALLOW_SHELL" in str(scheduler.run(run).reason)


def test_a_command_goes_through_the_wrapper_and_gets_no_secret(url, model, tmp_path, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", Model.KEY)
    wrapper = json.dumps(["env", "BOX={workdir}"])
    (tmp_path / "w.toml").write_text(
        f'[agents.boxed]\nmodel = "m"\nbase_url = "{model.url}/v1"\nwrapper = {wrapper}'
    )
    scheduler = WorkingScheduler(url, **model.settings, whenbot_config=tmp_path / "w.toml")
    model.script = [
        call("run_command", command='echo "$BOX:$OPENAI_API_KEY" >&2; exit 3')
        + call("run_command", command="seq 50000")
    ]
    scheduler.do("look", "agent", agent="boxed", commands=True, permission_mode="auto", workdir=str(tmp_path))
    boxed, long = model.results
    assert boxed == f"exit status 3\n{tmp_path}:\n"
    assert re.fullmatch(r"exit status 0\n1\n.*… cut: [\d,]+ characters in all.*\n50000\n", long, re.S)


def test_git_is_not_run_in_a_worktree_that_a_command_has_replaced(url, model, git):
    model.script = [
        call("run_command", command="rm .git && git init -q") + call("commit_changes", message="All")
    ]
    scheduler = WorkingScheduler(url, **model.settings)
    run = scheduler.do("look", "agent", repo=str(git.path), commands=True, permission_mode="auto")
    assert model.results[1] == "Error: it is no longer a worktree."
    assert "still in" in run.output


def test_a_preset_runs_commands_only_for_those_who_may(bot, ann, bob):
    for person, is_allowed in [(ann, True), (bob, False)]:
        click = person.click(ask(person, "presets"), "Use", near="test coverage")
        assert ("may run any command" in person.wait_for("needs setup", after=click).shown) is is_allowed


def test_a_card_is_corrected_in_words(bot, ann):
    assert "may run any" not in ask(ann, "every day at 9 summarize the disk usage", "Approve").shown
    assert "may run any" in ask(ann, "let it run commands", "Approve").shown
    assert "may run any" not in ask(ann, "don't let it run commands", "Approve").shown


def test_the_form_has_commands_effort_and_the_reviewers_settings(bot, start, ann):
    id = start(at=None, cron="0 9 * * *", effort="low")
    chosen = {
        "May it run commands?": "Yes (admins)",
        "Effort": "high",
        "Reviewer's model": "strict",
        "Reviewer's effort": "medium",
        "Times that a reviewer may send work back": "0",
    }
    for entered, effort in [(chosen, "high"), ({"Effort": ""}, None)]:
        ann.click(ask(ann, f"show {id}"), "Edit")
        ann.wait_modal("Effort")
        assert ann.submit(entered) == {}
        work = bot.shown(approve(ann, ann.modal))["work"]
        ann.close_modal()
        assert (work["commands"], work["permission_mode"]) == (True, "default")
        assert work["agent"]["effort"] == effort
        assert (work["reviewer"]["model"], work["reviewer"]["effort"], work["rounds"]) == (
            "strict",
            "medium",
            0,
        )


@pytest.mark.parametrize(
    "words",
    [
        "can you run the test suite every night and fix any failures?",
        "tomorrow at 8 check whether the tests pass",
    ],
)
def test_an_order_to_run_something_is_no_look_at_the_agenda(bot, ann, words):
    assert "Schedule this agent task?" not in ask(ann, "did the tests run yesterday at 9?").shown
    assert "may run any command" in ask(ann, words).shown
