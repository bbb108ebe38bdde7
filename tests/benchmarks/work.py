"""Agents against a scripted model, watches, commands and MCP."""

import asyncio
import re
import sys
import time
from math import ceil
from pathlib import Path
from statistics import median

import mcp

from scheduler.store.database import Database
from tests.benchmarks.support.figures import Figure
from tests.benchmarks.support.rig import (
    add_channels,
    databases,
    fill,
    fresh,
    reminder,
    sleep_until,
    wait_posted,
)
from tests.harness import operate, soon
from tests.loopback import Model, Site, call
from tests.waiting import until


def serve(shell, slack, model, **env):
    env |= {name.upper(): value for name, value in model.settings.items()}
    return shell.serve(slack, WHENBOT_WORKSPACE_TOKENS=str(10**9), **env)


def threads(process):
    return int(re.search(r"Threads:\s+(\d+)", Path(f"/proc/{process.pid}/status").read_text())[1])


def waiting(database, count):
    with fresh(database) as (shell, slack), Model() as model:
        owner = slack.team.add_user("Owner")
        channels = add_channels(slack, count, [owner])
        model.otherwise = lambda asked: (
            "Done." if len(asked["messages"]) > 2 else call("request_user_input", question="Well?")
        )
        shell.load(
            {"at": soon(5), "kind": "agent", "to": one.id, "owner": owner.id, "task": "x"} for one in channels
        )
        first = serve(shell, slack, model)
        assert wait_posted(channels, timeout=900)
        first.terminate()
        first.wait()
        process = serve(shell, slack, model)
        slack.wait_connected()
        yield Figure(f"Threads with {count:,} runs waiting, {database}", threads(process), most=30)
        waits = []
        for channel in channels[:15]:
            began = time.time()
            owner.say("yes", thread=channel.posts[0])
            channel.wait_for("Done.")
            waits.append(model.requests[-1]["at"] - began)
        yield Figure(
            f"Reply to the next model call, median, {database}", 1000 * median(waits), "ms", most=300
        )
        yield Figure(f"The same, slowest, {database}", 1000 * max(waits), "ms", most=300)


def lateness_beside_agents():
    with fresh() as (shell, slack), Model() as model:
        model.otherwise = lambda _: time.sleep(2) or call("get_scheduled_task")
        shell.load(
            {"at": soon(3), "kind": "agent", "to": one.id, "task": "x"} for one in add_channels(slack, 50)
        )
        channels, first = add_channels(slack, 40), ceil(time.time() + 9)
        shell.load(reminder(channel, first + number / 4) for number, channel in enumerate(channels))
        serve(shell, slack, model)
        sleep_until(first)
        assert len(model.requests) >= 50
        assert wait_posted(channels)
        return max(channel.posts[0].posted_at - first - number / 4 for number, channel in enumerate(channels))


def run_now(site, **fields):
    """From another process's `run` to the result in Slack."""
    with fresh() as (shell, slack):
        db, [channel] = Database(shell.env["WHENBOT_DATABASE_URL"]), add_channels(slack, 1)
        shell.serve(slack, WHENBOT_ALLOW_HOSTS="127.0.0.1")
        id, waits = operate(db, "add", when="in 2 days", to=channel.id, **fields)["id"], []
        for number in range(5):
            site.pages["/"] = "".join(f"<p>Item {n} costs ${n + (n == number)}</p>" for n in range(20_000))
            time.sleep(1)
            began = time.time()
            operate(db, "run", which=id)
            until(lambda: len(channel.posts) > number)
            waits.append(channel.posts[-1].posted_at - began)
        return 1000 * median(waits)


async def assist(shell):
    server = mcp.StdioServerParameters(command=sys.executable, args=["-m", "bot", "mcp"], env=shell.env)
    calls = [("list_schedules", {}), ("propose_schedule", {"request": "remind me every Friday at 4 to vote"})]
    waits = {name: [] for name, _ in calls}
    async with mcp.Client(server) as client:
        for name, arguments in calls * 9:
            began = time.time()
            assert not (await client.call_tool(name, arguments)).is_error
            waits[name].append(1000 * (time.time() - began))
    return waits


def run(quick):
    for database in databases():
        yield from waiting(database, 200 if quick else 10_000 if database == "SQLite" else 1000)
    yield Figure("Worst lateness beside 50 slow agents", 1000 * lateness_beside_agents(), "ms", most=250)
    with Site() as site:
        yield Figure("Run now to posted, shell command", run_now(site, kind="shell", task="echo hello"), "ms")
        yield Figure(
            "Run now to posted, watch of 20,000 lines", run_now(site, kind="watch", task=site.url), "ms"
        )
    with fresh() as (shell, _):
        fill(shell, count := 1000 if quick else 100_000)
        for name, waits in asyncio.run(assist(shell)).items():
            yield Figure(f"MCP {name}, {count:,} stored", median(waits), "ms", most=100)
