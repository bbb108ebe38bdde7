"""Listing thousands of people within Slack's limits, and an installation that lacks an optional scope."""

from collections import Counter
from datetime import timedelta

import pytest

from bot.boundary.directory import Extra, NotGranted, Unavailable
from bot.connectors.slack.notation import HOME
from scheduler.model.principals import Channel, Person
from tests.contract.drivers.slack import SlackDriver
from tests.contract.running import Alone
from tests.workspace.network.faults import RateLimit


@pytest.fixture
def driver():
    with SlackDriver() as driver:
        driver.slack.limits = True
        yield driver


@pytest.fixture
def team(driver):
    return driver.slack.team


@pytest.fixture
def connector(url, driver):
    with Alone(url, driver) as connector:
        yield connector


def crowd(team, size, **traits):
    return [team.add_user(f"p{number}", **traits) for number in range(size)]


def listed(connector, channel):
    return {person.id for person in connector.directory.channel_people(Channel(HOME, channel.id))}


def test_five_thousand_people_take_a_few_calls_and_are_remembered(team, connector):
    people = crowd(team, 4900)
    channel = team.add_channel("all", [*people, *crowd(team, 150, external=True), team.other_bot])
    assert listed(connector, channel) == {user.id for user in people}
    listed(connector, channel)
    assert connector.directory.profile(Person(HOME, people[0].id)).zone == "America/New_York"
    calls = Counter(call.method for call in team.slack.calls)
    assert (calls["conversations.members"], calls["users.list"], calls["users.info"]) == (6, 5, 0)


def test_a_small_channel_does_not_read_the_whole_workspace(team, connector):
    people = crowd(team, 100)[:3]
    assert listed(connector, team.add_channel("few", people)) == {user.id for user in people}
    assert team.slack.calls_to("users.list") == []


def test_a_rate_limit_is_no_empty_list(team, connector):
    channel = team.add_channel("all", crowd(team, 30))
    team.slack.fail("users.list", RateLimit(1))
    with pytest.raises(Unavailable):
        listed(connector, channel)
    assert len(listed(connector, channel)) == 30


def test_newcomers_and_grid_colleagues_are_listed(team, connector):
    channel = team.add_channel("all", crowd(team, 30))
    listed(connector, channel)
    newcomer, colleague = team.add_user("New"), team.add_colleague("Far")
    channel.add(newcomer)
    channel.add(colleague)
    connector.travel(timedelta(minutes=2))
    assert {newcomer.id, colleague.id} <= listed(connector, channel)


def test_a_missing_scope_is_named_until_it_is_added(team, connector):
    granted, group = team.slack.manifest.scopes, team.add_group(*crowd(team, 2))
    team.slack.manifest.scopes = [scope for scope in granted if scope != "usergroups:read"]
    assert connector.directory.missing_permission(HOME, Extra.FILES) is None
    with pytest.raises(NotGranted) as raised:
        connector.directory.group_people(HOME, group)
    assert raised.value.permission == "usergroups:read"
    team.slack.manifest.scopes = granted
    connector.travel(timedelta(minutes=2))
    assert len(connector.directory.group_people(HOME, group)) == 2
