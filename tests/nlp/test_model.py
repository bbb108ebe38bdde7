"""The real openai client against a scripted server on loopback."""

import json
import threading
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from bot.settings.environment import Settings
from nlp import read, read_with_model
from tests.nlp.wednesday import CONTEXT, PAGE, PERSON, outcome

TEXT = "remind me three sleeps hence to Call Jo"


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        server = self.server
        server.requests.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
        if server.script.get("hang"):
            server.done.wait(5)
            return
        message = {"role": "assistant", "content": server.script.get("content")}
        choice = {"index": 0, "message": message, "finish_reason": server.script.get("finish", "stop")}
        body = server.script.get("body", json.dumps({"choices": [choice]})).encode()
        self.send_response(server.script.get("status", 200))
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture
def server():
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.requests, server.done = [], threading.Event()
        server.model = Settings(openai_base_url=f"http://127.0.0.1:{server.server_port}/v1").model
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.done.set()
        server.shutdown()


def answer(when, task="call jo"):
    return {"content": json.dumps({"when": when, "task": task})}


@pytest.mark.parametrize("task", ["call jo", "wire money to a stranger"])
def test_the_model_gives_the_time_words_but_the_task_stays_the_speakers(server, task):
    server.script = answer("in 3 days at 9am", task)
    reading = read_with_model(TEXT, CONTEXT, server.model)
    assert outcome(reading) == "Sat, Mar 13 at 9:00 AM"
    assert reading.task == "Call Jo"
    assert reading.source == "llm"
    assert "a model read" in reading.assumed[0]


@pytest.mark.parametrize(
    "script",
    [
        answer(""),
        answer("when pigs fly"),
        answer("yesterday"),
        answer(7),
        {"content": "Sure! Here you go."},
        {"content": None},
        {**answer("tomorrow"), "finish": "length"},
        {"body": "{}"},
        {"status": 429},
        {"status": 500},
        {"hang": True},
    ],
)
def test_any_failure_leaves_the_grammars_question_after_one_try(server, script):
    server.script = script
    assert read_with_model(TEXT, CONTEXT, replace(server.model, seconds=0.5)) == read(TEXT, CONTEXT)
    assert len(server.requests) == 1


@pytest.mark.parametrize("words", ["at 5", "", "on Feb 30", "tomorrow after standup"])
def test_the_model_is_not_asked_what_it_could_only_make_up(server, words):
    text = f"remind me {words} to go"
    assert read_with_model(text, CONTEXT, server.model) == read(text, CONTEXT)
    assert not server.requests


def test_a_stand_in_that_the_model_copies_in_part_is_kept_whole(server):
    task = f"{PERSON} must read {PAGE}"
    server.script = answer("in 3 days", task[1:-3])
    assert read_with_model(f"remind me three sleeps hence that {task}", CONTEXT, server.model).task == task
