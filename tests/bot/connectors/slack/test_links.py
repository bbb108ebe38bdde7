"""What Slack makes of a pasted or typed address, and what is stored for it."""

import pytest

from tests.harness import MONDAY, Bot, approve, ask, schedule, slash

ADDRESS = "https://example.com/reports/2027/january?a=1&b=2"
LABELLED = f"<{ADDRESS}|the report>"


@pytest.fixture
def bot(slack, url, ann):
    with Bot(slack, url, at=MONDAY, whenbot_admins=ann.id, whenbot_allow_shell=True) as bot:
        yield bot


def code_on(card):
    return card.shown.split("\n\n")[1]


def test_a_command_holds_the_address_and_its_card_shows_it(bot, ann):
    cases = {
        f"curl '{LABELLED}'": f"curl '{ADDRESS}'",
        f"curl '<{ADDRESS}|example.com/reports/…>'": f"curl '{ADDRESS}'",
        "curl <https://example.de/a|example.de/a>": "curl https://example.de/a",
        f"ping example.de && git clone git@example.com:a/b && curl {LABELLED}": (
            f"ping example.de && git clone git@example.com:a/b && curl {ADDRESS}"
        ),
        f"dial <tel:5550100123|555-010-0123> <mailto:a@example.de|Ann> {ann.mention} *x* &amp; _y_": (
            f"dial 555-010-0123 mailto:a@example.de {ann.mention} *x* &amp; _y_"
        ),
    }
    for typed, stored in cases.items():
        card = ask(ann, f"every day at 9 run `{typed}`", "Approve")
        assert code_on(card) == stored
        assert bot.shown(approve(ann, card))["task"] == stored


def test_so_do_steps_flags_and_edits(bot, ann):
    steps = schedule(ann, f"every day at 9 run ```- run: curl {LABELLED}```")
    assert bot.shown(steps)["task"] == f"- run: curl {ADDRESS}"

    id = approve(ann, slash(ann, f"add --when tomorrow --kind shell -- curl {LABELLED}", "Approve"))
    assert bot.shown(id)["task"] == f"curl {ADDRESS}"

    card = slash(ann, f"edit {id} -- wget {LABELLED}", "Approve")
    assert code_on(card) == f"wget {ADDRESS}"
    ann.click(card, "Approve")
    card.wait_for("Approved")
    assert bot.shown(id)["task"] == f"wget {ADDRESS}"

    said = ann.say("every day at 10 run `true`")
    card = ann.wait_for("10:00", after=said)
    ann.edit(said, f"every day at 10 run `head {LABELLED}`")
    assert code_on(card.wait_for("head")) == f"head {ADDRESS}"

    ann.say(f"edit {id} replace wget with <{ADDRESS}/2|this>")
    ann.wait_for(f"{ADDRESS}/2 {ADDRESS}")


def test_a_bare_host_is_an_address_for_a_watch(bot, ann):
    for words in ("tell me when example.de changes", "every day at 9 watch example.de"):
        shown = bot.shown(schedule(ann, words))
        assert shown["kind"] == "watch"
        assert "http://example.de" in shown["task"]
    card = slash(ann, "add --when tomorrow --kind watch -- example.de/news", "Approve")
    assert bot.shown(approve(ann, card))["task"] == "http://example.de/news"


def test_a_watch_of_a_bare_host_can_be_made_a_reminder_and_a_watch_again(bot, ann):
    card = ask(ann, "tell me when example.de changes", "Approve")
    ann.click(card, "Make it a reminder")
    ann.click(card, "Make it a page watch")
    shown = bot.shown(approve(ann, card.wait_for("Schedule this page watch?")))
    assert "http://example.de" in shown["task"]


def test_a_reminder_keeps_typed_words_and_pasted_addresses(bot, ann):
    cases = {
        "renew example.de": "renew example.de",
        f"read {LABELLED}": f"read {LABELLED}",
        f"read <{ADDRESS}|example.com/reports/…>": f"read {ADDRESS}",
        "read <https://example.de/a|example.de/a>": "read https://example.de/a",
    }
    for typed, stored in cases.items():
        assert bot.shown(schedule(ann, f"remind me tomorrow to {typed}"))["task"] == stored
