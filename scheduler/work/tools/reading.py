"""The tools that read pages and channels."""

from scheduler.definition import TERMINAL
from scheduler.work import fetch
from scheduler.work.job import Job
from scheduler.work.tools.tool import Tool, tool


def tools(job: Job) -> list[Tool]:
    def fetch_web_page(url: str) -> str:
        """A web page's text. Only hosts that the task or a person named can be fetched: ask for any other."""
        # Not memory, pages or results, any of which a stranger may have written.
        trusted = [job.definition.task, job.state.get("named", ""), *job.work.skills.values()]
        return fetch.page(url, job.setup.allow_hosts, fetch.sites_in(" ".join(trusted)).__contains__)

    def read_channel(channel: str, hours: int = 24) -> str:
        """A Slack channel's recent messages, by its id or #name."""
        return job.world.read_channel(job, channel, min(max(hours, 1), 24 * 31))

    in_slack = job.schedule.workspace != TERMINAL
    return [tool(fetch_web_page, looks=True), *[tool(read_channel, looks=True)] * in_slack]
