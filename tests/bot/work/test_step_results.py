"""A step gets all of an earlier result, or the run says why not."""

import json
from pathlib import Path

import pytest

from tests.harness import MONDAY, Bot
from tests.loopback import call


def numbers(last):
    return "\n".join(map(str, range(1, last + 1)))


@pytest.fixture
def run(bot, start):
    def run(*steps, ends="completed", **options):
        return bot.wait_run(start(json.dumps(steps), kind="steps", workdir=".", **options), ends)

    return run


def test_commands_and_agents_get_the_whole_output_without_stderr(run, model):
    run(
        {"run": "echo warning >&2; seq 1 5000", "id": "a"},
        {"run": 'echo "$a_output" > got; echo "$a_stderr" > warned'},
        {"agent": "{{ a.output }}"},
    )
    assert Path("got").read_text() == numbers(5000) + "\n"
    assert Path("warned").read_text() == "warning\n"
    assert model.requests[0]["messages"][1]["content"] == numbers(5000)


def test_a_failure_shows_stderr_even_amid_much_output(run):
    failed = run({"run": "seq 9000; echo 'no such table' >&2; seq 9000; exit 1"}, ends="failed")
    assert "no such table" in failed["output"]
    assert "… cut:" in failed["output"]


def test_an_output_too_long_for_a_variable_is_a_file_and_fills_a_prompt(run, model):
    long = {"run": "seq 50000", "id": "a"}
    done = run(long, {"run": 'cp "$WHENBOT_RESULTS/a_output" got'}, {"agent": "{{ a.output }}"})
    assert Path("got").read_text() == numbers(50_000)
    assert model.requests[0]["messages"][1]["content"] == numbers(50_000)
    assert "$a_output was not set" in done["output"]
    failed = run(long, {"run": 'echo "$a_output" > cut'}, ends="failed")
    assert "limit for a variable is 128,000" in failed["reason"]
    assert not Path("cut").exists()


def test_an_output_past_the_limit_fails_only_the_step_that_needs_it(run):
    huge = {"run": "seq 200000", "id": "a"}
    run(huge, {"if": "a.ok", "then": [{"run": "true"}]})
    for step in ({"agent": "{{ a.output }}"}, {"run": 'cat "$WHENBOT_RESULTS/a_output"'}):
        assert "limit of 1,000,000 bytes" in run(huge, step, ends="failed")["reason"]


def test_a_variable_that_the_command_names_gets_room_first(run):
    steps = [{"run": "printf %0120000d 1", "id": f"s{number}"} for number in range(7)]
    done = run(*steps, {"run": 'printf %s "$s6_output" > got'}, notify="failure")
    assert Path("got").stat().st_size == 120_000
    assert "$s5_output was not set" in done["output"]


def test_a_command_gets_the_exact_bytes_after_a_wait(each_migrated_url, slack, model, ann, ops):
    data = b"  caf\xe9\r\n" + model.KEY.encode()
    Path("data").write_bytes(data)
    steps = [
        {"run": "cat data", "id": "a"},
        {"run": r"printf 'a\0b'", "id": "b"},
        {"ask": "Go on with {{ a.output }}?"},
        {"run": 'printf %s "$a_output" > got; cp "$WHENBOT_RESULTS/b_output" nul'},
    ]
    with Bot(
        slack, each_migrated_url, at=MONDAY, whenbot_admins=ann.id, whenbot_allow_shell=True, **model.settings
    ) as bot:
        now = bot.db.clock().isoformat()
        fields = {"kind": "steps", "to": ops.id, "owner": ann.id, "at": now, "workdir": "."}
        id = bot.operate("add", task=json.dumps(steps), **fields)["id"]
        question = ops.wait_for("Go on with")
        ann.say("yes", thread=question)
        bot.wait_run(id, "completed")
    assert model.KEY not in question.shown
    assert Path("got").read_bytes() == data
    assert Path("nul").read_bytes() == b"a\0b"


def test_a_command_is_not_given_a_mask_for_a_secret(run, model):
    Path("key").write_text(model.KEY)
    model.script = [lambda request: request["messages"][1]["content"]]
    failed = run(
        {"run": "cat key", "id": "a"},
        {"agent": "{{ a.output }}", "id": "b"},
        {"run": 'echo "$b_output" > key'},
        ends="failed",
    )
    assert "secret" in failed["reason"]
    assert Path("key").read_text() == model.KEY


def test_numbers_keep_their_digits(run, model):
    fields = {"order": 12345678901234567891, "price": 1234567.89, "tiny": 0.00000012, "round": 3000.0}
    model.script = [call("report_agent_outcome", status="completed", fields=fields)]
    run(
        {"agent": "count", "id": "a", "fields": dict.fromkeys(fields, "number")},
        {
            "if": "a.order > 12345678901234567890",
            "then": [{"run": "echo $a_order $a_price $a_tiny $a_round > got"}],
        },
    )
    assert Path("got").read_text() == "12345678901234567891 1234567.89 0.00000012 3000\n"


def test_an_outside_agents_output_is_whole_or_fails(run, configure):
    configure('[agents.counter]\ncommand = ["sh", "-c", "echo thinking >&2; seq $(tail -n 1)"]')
    run({"agent": "5000", "id": "a"}, {"run": 'printf %s "$a_output" > got'}, agent="counter")
    assert Path("got").read_text().rstrip() == numbers(5000)
    assert "limit of 1,000,000 bytes" in run({"agent": "200000"}, agent="counter", ends="failed")["reason"]
