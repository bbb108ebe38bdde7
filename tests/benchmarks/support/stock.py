"""The peer: a reminder bot as the libraries' manuals would have it, in a process of its own."""

import json
import os
import subprocess
import sys
import time
from contextlib import ExitStack

from apscheduler.executors.pool import ThreadPoolExecutor
from apscheduler.jobstores.sqlalchemy import SQLAlchemyJobStore
from apscheduler.schedulers.background import BackgroundScheduler
from slack_sdk import WebClient
from slack_sdk.http_retry.builtin_handlers import RateLimitErrorRetryHandler, ServerErrorRetryHandler

LIFETIME = 600


class Stock(ExitStack):
    """Has the `load` and `serve` of a Shell, and uses its database file."""

    def __init__(self, shell):
        super().__init__()
        self.env = shell.env

    def load(self, lines):
        text = "".join(json.dumps(line) + "\n" for line in lines)
        subprocess.run(self._command("load"), input=text, env=self.env, text=True, check=True, timeout=600)

    def serve(self, slack):
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        process = subprocess.Popen(self._command("serve"), env=self.env | slack.env(), **pipes)
        self.enter_context(process)
        self.callback(process.kill)
        assert process.stdout.readline(), "the stock bot did not start"
        return process

    def _command(self, mode):
        return [sys.executable, "-m", __name__, mode]


def post(channel, text):
    client.chat_postMessage(channel=channel, text=text)


def start(paused):
    store = SQLAlchemyJobStore(
        os.environ["WHENBOT_DATABASE_URL"].replace("postgresql:", "postgresql+psycopg:")
    )
    if store.engine.name == "sqlite":
        with store.engine.connect() as connection:
            connection.exec_driver_sql("PRAGMA journal_mode=WAL")
    scheduler = BackgroundScheduler(
        jobstores={"default": store},
        executors={"default": ThreadPoolExecutor(50)},
        job_defaults={"misfire_grace_time": None},
    )
    scheduler.start(paused)
    return scheduler


if __name__ == "__main__":
    if sys.argv[1] == "load":
        scheduler = start(paused=True)
        for line in map(json.loads, sys.stdin):
            scheduler.add_job(post, "date", run_date=line["at"], args=[line["to"], line["task"]])
    else:
        client = WebClient(os.environ["SLACK_BOT_TOKEN"], base_url=os.environ["SLACK_API_URL"])
        client.retry_handlers += [RateLimitErrorRetryHandler(max_retry_count=200), ServerErrorRetryHandler(5)]
        start(paused=False)
        print("ready", flush=True)
        time.sleep(LIFETIME)
