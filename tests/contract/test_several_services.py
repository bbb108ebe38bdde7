"""One node with one inbox serves Slack and the terminal at once."""

from datetime import timedelta

import pytest

from tests.contract.drivers.slack import SlackDriver
from tests.contract.drivers.terminal import TerminalDriver
from tests.contract.running import WholeNode
from tests.harness import id_in


@pytest.fixture
def in_slack():
    with SlackDriver() as driver:
        yield driver


@pytest.fixture
def in_terminal():
    with TerminalDriver() as driver:
        yield driver


def approved(driver):
    driver.type("approve")
    return id_in(driver.wait_for("Approved.").text)


def all_seen(driver):
    return "\n".join(seen.text for seen in driver.seen())


def test_each_service_has_only_its_own_proposals_schedules_and_posts(url, in_slack, in_terminal):
    # Both are admins, and still neither reaches into the other's service.
    with WholeNode(url, [in_slack, in_terminal], whenbot_admins=in_slack.person.id) as node:
        in_slack.type("remind me every day at noon to juggle")
        in_slack.wait_for("juggle")
        in_terminal.type("remind me every day at noon to whistle")
        in_terminal.wait_for("whistle")
        juggling, whistling = approved(in_slack), approved(in_terminal)
        for driver, theirs in ((in_slack, whistling), (in_terminal, juggling)):
            for words in ("list all", "history", "pause all my reminders", "resume all my reminders"):
                driver.type(words)
            driver.type(f"pause {theirs}")
            driver.wait_for("I can't find a schedule like that")
        node.travel(timedelta(hours=2))
        in_slack.wait_for("⏰ juggle")
        in_terminal.wait_for("⏰ whistle")
    assert "whistle" not in all_seen(in_slack)
    assert "juggle" not in all_seen(in_terminal)


def test_only_the_person_at_the_machine_may_run_commands(url, in_slack, in_terminal):
    with WholeNode(url, [in_slack, in_terminal], whenbot_allow_shell=True):
        for driver in (in_slack, in_terminal):
            driver.type("every night at 2 run `true`")
        in_slack.wait_for("their owner in WHENBOT_ADMINS")
        approved(in_terminal)
        in_slack.type("approve")
        in_slack.type("list")
        in_slack.wait_for("Nothing is scheduled")
