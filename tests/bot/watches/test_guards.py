"""What a card may fetch, and where a private site's headers go."""

import threading
from pathlib import Path

import pytest

from scheduler.tasks.watch import preview
from tests.harness import approve, ask
from tests.loopback import Site

TOKEN = "plum-4417-orchard"


@pytest.fixture
def private(bot, site):
    def private(people='["*"]'):
        entry = f'[sites.wiki]\nurl = "{site.url}"\npeople = {people}\nheaders = {{ X-Pass = "{TOKEN}" }}'
        Path("whenbot.toml").write_text(entry)
        bot.restart(whenbot_config=Path("whenbot.toml"))

    return private


def locked(text):
    return lambda headers: f"<p>{text} {TOKEN}</p>" if headers.get("X-Pass") == TOKEN else 401


def test_a_card_does_not_fetch_a_private_address(bot, site, ann):
    bot.restart(whenbot_allow_hosts=frozenset())
    card = ask(ann, f"tell me if {site.url}/ is down")
    assert "private address" in card.shown
    assert "It is down" not in card.shown
    assert site.visits == []


def test_a_card_does_not_wait_for_a_slow_page(site, ann, monkeypatch):
    monkeypatch.setattr(preview, "SECONDS", 0.2)
    over = threading.Event()
    site.pages["/"] = lambda _: over.wait(30) and 404
    card = ask(ann, f"watch {site.url}/")
    over.set()
    assert "Approve" in card.buttons
    assert "⚠️" in card.shown


def test_headers_open_the_page_and_are_never_shown(bot, private, site, ann, check):
    private()
    site.pages["/"] = locked("One")
    card = ask(ann, f"watch {site.url}/")
    assert "One" in card.shown
    id = approve(ann, card)
    check(locked("One"))
    assert "+ Two" in check(locked("Two"))[0]
    assert TOKEN not in f"{ann.seen} {bot.runs(id)}"


def test_a_private_pages_card_is_not_for_the_channel(private, site, ann, bob, ops):
    private()
    site.pages["/"] = locked("Salaries")
    ann.command("/schedule", f"every hour tell me when {site.url}/ changes", channel=ops)
    ann.wait_for("Salaries")
    assert "Salaries" not in str(bob.seen)


def test_headers_are_only_for_those_who_are_listed(private, site, ann):
    private(people='["somebody else"]')
    site.pages["/"] = locked("One")
    assert "401" in ask(ann, f"watch {site.url}/").shown


@pytest.mark.parametrize("name", ["127.0.0.1", "localhost"])
def test_headers_do_not_follow_a_redirect_to_another_server(bot, private, site, ann, name):
    private()
    bot.restart(whenbot_allow_hosts=frozenset(["127.0.0.1", "localhost"]))
    with Site() as other:
        other.pages["/"] = lambda headers: f"<p>Got {'it' if headers.get('X-Pass') else 'nothing'}</p>"
        site.pages["/"] = ("redirect", other.url.replace("127.0.0.1", name))
        assert "Got nothing" in ask(ann, f"watch {site.url}/").shown


def test_another_host_cannot_redirect_to_the_private_one_to_get_in(bot, private, site, ann):
    private()
    bot.restart(whenbot_allow_hosts=frozenset(["127.0.0.1", "localhost"]))
    site.pages["/"] = locked("One")
    with Site() as other:
        other.pages["/"] = ("redirect", site.url)
        assert "401" in ask(ann, f"watch {other.url.replace('127.0.0.1', 'localhost')}/").shown
