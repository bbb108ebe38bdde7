"""From a sentence to a post, with no model."""

import json
from datetime import timedelta

import pytest

from tests.harness import approve, ask, schedule
from tests.loopback import Raw

PLANS = "<h2>Solo</h2><p>{} a month</p><h2>Team</h2><p>{} a month</p>"


def shop(price):
    return f"<h1>Kettle</h1><p>{price}</p>"


def feed(*titles):
    items = "".join(
        f"<item><title>{one}</title><link>https://a.example/{one}</link></item>" for one in titles
    )
    return Raw(f'<rss version="2.0"><channel><title>News</title>{items}</channel></rss>'.encode(), "text/xml")


def as_json(**fields):
    return Raw(json.dumps(fields).encode(), "application/json")


def test_a_threshold_fires_on_the_crossing_and_re_arms(site, ann, check):
    site.pages["/"] = shop("$59.99")
    card = ask(ann, f"tell me if the price on {site.url}/ drops below $50")
    assert "The price is $59.99" in card.shown
    approve(ann, card)
    [post] = check(shop("<s>$59.99</s> $45"))
    assert "The price is $45, which is below $50. It was $59.99." in post
    assert [len(check(shop(price))) for price in ("$40", "$50", "$49.99")] == [0, 0, 1]


@pytest.mark.parametrize("is_approved", [False, True])
@pytest.mark.parametrize(
    ("words", "shown"),
    [
        ("check every 10 minutes", "every 10 minutes"),
        ("actually, poll the page daily at 8am", "every day at 8:00 AM"),
        ("change the kettle watch to below 45 dollars", "below $45"),
        ("change the kettle one to below 45 dollars", "below $45"),
        ("at 5", "below $50"),
        ("make the kettle threshold 45", "below $45"),
    ],
)
def test_words_about_a_watch_change_it(site, ann, words, shown, is_approved):
    site.pages["/kettle"] = shop("$59.99")
    card = ask(ann, f"tell me if the price on {site.url}/kettle drops below $50")
    if is_approved:
        approve(ann, card)
    changed = ask(ann, words).shown
    assert "this page watch?" in changed
    assert shown in changed


def test_listing_drafts_shows_the_open_card(site, ann):
    site.pages["/"] = shop("$59.99")
    ask(ann, f"tell me if the price on {site.url}/ drops below $50")
    assert "Schedule this page watch?" in ask(ann, "list drafts").shown


def test_the_card_says_that_it_holds_already(site, ann, check):
    site.pages["/"] = shop("$45")
    card = ask(ann, f"tell me if the price on {site.url}/ drops below $50")
    assert "That is so already" in card.shown
    approve(ann, card)
    assert [len(check(shop(price))) for price in ("$45", "$55", "$45")] == [0, 0, 1]


@pytest.mark.parametrize(
    "answer", [None, "2", "the second one", "Team", "the $80 one", "the team plan please"]
)
def test_it_asks_which_of_several_prices(site, ann, check, answer):
    site.pages["/"] = PLANS.format("$60", "$80")
    question = ask(ann, f"tell me if the price on {site.url}/ drops below $50")
    assert "1. Solo › $60 a month\n2. Team › $80 a month" in question.shown
    assert "Approve" not in question.buttons
    event = ann.say(answer) if answer else ann.click(question, "2. $80")
    approve(ann, ann.wait_for("The price is $80", after=event))
    assert check(PLANS.format("$40", "$80")) == []
    assert "$45" in check("<h2>Free</h2><p>$0 a month</p>" + PLANS.format("$40", "$45"))[0]


def test_a_lost_value_is_told_to_the_owner_once(bot, site, ann, ops, check):
    site.pages["/"] = page = shop("$59") + "<p>Shipping: $5</p>"
    question = ask(ann, f"tell {ops.mention} if the price on {site.url}/ drops below $50")
    id = approve(ann, ann.wait_for("The price is $59", after=ann.click(question, "1. $59")))
    gone = shop("Currently unavailable") + "<p>Shipping: $5</p>"
    assert "no longer find the price" in check(gone)[0]
    assert [check(gone) for _ in range(6)] == [[]] * 6
    assert bot.shown(id)["status"] == "active"
    assert "works again" in check(page, ops)[0]


def test_words_that_appear(site, ann, check):
    site.pages["/"] = shop("Not in stock")
    card = ask(ann, f'check {site.url}/ every hour and tell me when it says "In stock"')
    assert "does not say “In stock”" in card.shown
    approve(ann, card)
    assert [
        len(check(shop(text))) for text in ("Gone", "IN&nbsp;STOCK", "In stock!", "Gone", "In stock")
    ] == [0, 1, 0, 0, 1]


def test_new_items_of_a_feed_since_the_card(site, ann, ops, check):
    site.pages["/"] = feed("v1")
    card = ask(ann, f"tell {ops.mention} about new releases on {site.url}/")
    assert "v1 https://a.example/v1" in card.shown
    approve(ann, card)
    [post] = check(feed("v3", "v2", "v1"), ops)
    assert "• v3 https://a.example/v3\n• v2 https://a.example/v2" in post
    assert check(feed("v3"), ops) == []
    assert check(feed("v1", "v3", "v2"), ops) == []


def test_a_page_that_names_its_feed_offers_it(site, ann):
    site.pages = {
        "/": '<link rel="alternate" type="application/atom+xml" href="/feed"><p>v1',
        "/feed": feed("v1"),
    }
    card = ask(ann, f"tell me about new releases on {site.url}/")
    assert "not a feed" in card.shown
    ann.wait_for("v1 https://a.example/v1", after=ann.click(card, "Watch its feed"))


def test_one_part_by_selector_or_path(site, ann, check):
    site.pages["/"] = '<p class="pricing">$4</p><p>One</p>'
    card = ask(ann, f"watch `.pricing` on {site.url}/")
    assert "$4" in card.shown
    approve(ann, card)
    assert check(site.pages["/"]) + check('<p class="pricing">$4</p><p>Two</p>') == []
    assert "- $4\n+ $5" in check('<p class="pricing">$5</p><p>Three</p>')[0]
    assert "can't find “.pricing”" in check("<p>$5</p>")[0]


def test_a_json_path(site, ann, check):
    site.pages["/"] = as_json(status="ok", load=1)
    schedule(ann, f"watch `$.status` on {site.url}/")
    assert check(as_json(status="ok", load=2)) + check(as_json(status="ok", load=3)) == []
    assert '- "ok"\n+ "bad"' in check(as_json(status="bad", load=3))[0]


def test_a_json_value_is_compared_whole(site, ann, check):
    site.pages["/"] = as_json(status="ok")
    schedule(ann, f'tell me when `$.status` on {site.url}/ is not "ok"')
    assert [len(check(as_json(status=status))) for status in ("OK", "ok, but degraded")] == [0, 1]


def test_a_number_is_the_same_as_a_string(site, ann, check):
    site.pages["/"] = as_json(queue=20, workers=4)
    schedule(ann, f"tell me when the queue on {site.url}/ goes above 100")
    assert "150" in check(as_json(queue="150", workers=4))[0]


def test_a_selector_that_is_none_is_refused(site, ann):
    assert "not a CSS selector" in ask(ann, f"watch `.a >> [` on {site.url}/").shown


def test_a_changes_button_ignores_that_part_and_loses_nothing_else(site, ann, check):
    page = "<h1>Club</h1><p>Fee: {}</p><p>Visitors today: {}</p>".format
    schedule(ann, f"watch {site.url}/")
    check(page("$4", 10))
    check(page("$4", 12))
    click = ann.click(ann.wait_for("+ Visitors"), "Ignore “Visitors today: …” under “Club”")
    ann.click(ann.wait_for("Change this page watch?", after=click), "Approve")
    [post] = check(page("$5", 1300))
    assert "+ Fee: $5" in post
    assert "Visitors" not in post
    assert check(page("$5", 7)) == []


def test_an_outage_is_told_once_and_so_is_its_end(bot, site, ann, ops, check):
    site.pages["/"] = Raw(b"\x89PNG", "image/png")
    card = ask(ann, f"tell {ops.mention} if {site.url}/ is down")
    assert "It is up." in card.shown
    id = approve(ann, card)
    answers = iter([503])
    assert check(lambda _: next(answers, "Fine"), ops) == []
    [post] = check(503, ops)
    assert "is down. The page answered 503." in post
    assert bot.shown(id)["status"] == "active"
    [post] = check("Fine", ops)
    assert "is back up, after 1 hour." in post


@pytest.mark.parametrize(
    ("words", "shown"),
    [
        ("make it $40", "is below $40"),
        ("make it 45 instead of 50", "is below $45"),
        ("alert me at $45 instead", "is below $45"),
        ("no, 1,200", "is below $1,200"),
        ("actually above $70", "is above $70"),
        ('tell me when it says "Sale" instead', "“Sale” appears"),
        ("any change", "only when the page changes"),
        ("ignore the footer", "the footer"),
        ("skip the ads and the sidebar please", "the ads; the sidebar"),
        ("only `p`", "only p"),
        ("every 10 minutes", "is below $50"),
    ],
)
@pytest.mark.parametrize("is_approved", [False, True])
def test_corrections(site, ann, words, shown, is_approved):
    site.pages["/"] = shop("$59")
    card = ask(ann, f"tell me if the price on {site.url}/ drops below $50")
    if is_approved:
        approve(ann, card)
    corrected = ask(ann, words)
    assert shown in corrected.shown
    assert "Approve" in corrected.buttons


def test_a_condition_beyond_the_rules_is_refused_with_no_model(site, ann):
    card = ask(ann, f"tell me when {site.url}/ drops below $50 and ships to Leeds")
    assert "without a model" in card.shown
    assert "Approve" not in card.buttons


def test_flags_set_and_clear_the_aim(bot, site, ann, check):
    site.pages["/"] = PLANS.format("$60", "$45")
    said = {"condition": "below $50", "value": "Team", "ignore": ["the footer", "#clock"]}
    id = bot.operate("add", task=f"{site.url}/", cron="0 * * * *", to=ann.id, owner=ann.id, **said)["id"]
    assert "$45" in check(site.pages["/"])[0]
    bot.operate("edit", which=id, condition="none", unignore=["the footer"])
    assert bot.shown(id)["watch"] == {
        "condition": None,
        "part": None,
        "ignored": [{"kind": "css", "text": "#clock", "place": ""}],
    }


def test_a_command_tells_once_and_on_recovery(bot, ann, tmp_path):
    bot.restart(whenbot_allow_shell=True, whenbot_admins=frozenset([ann.id]))
    command = f"ls {tmp_path}/ready"
    id = bot.operate("add", kind="shell", task=command, cron="0 * * * *", to=ann.id, notify="once")["id"]
    bot.live_until(bot.chat.now + timedelta(hours=7))
    assert len([post for post in ann.dm.posts if "failed" in post.shown]) == 1
    assert bot.shown(id)["status"] == "active"
    count = len(ann.dm.posts)
    (tmp_path / "ready").touch()
    bot.live_until(bot.chat.now + timedelta(hours=3))
    [post] = ann.dm.posts[count:]
    assert "works again, after failing for 7 hours" in post.shown


def test_a_part_is_heeded_again_and_the_watch_can_still_be_edited(bot, site, ann):
    site.pages["/"] = shop("$59")
    id = schedule(ann, f"watch {site.url}/ and ignore the footer")
    ann.click(ask(ann, "stop ignoring the footer"), "Approve")
    bot.operate("edit", which=id, when="every day at 9")
    assert bot.shown(id)["watch"] is None
    assert "footer" not in bot.shown(id)["task"]


def test_a_watch_is_corrected_by_its_name(bot, site, ann):
    site.pages["/"] = shop("$59")
    said = {"cron": "0 * * * *", "to": ann.id, "owner": ann.id}
    bot.operate("add", kind="watch", name="Pricing", task=f"{site.url}/", **said)
    assert "Ignores: the footer" in ask(ann, "ignore the footer on the pricing watch").shown


def test_a_check_that_finds_several_prices_names_those_that_can_be_picked(bot, site, ann, check):
    page, mine = shop("Price: $45") + "<p>Shipping $5</p>", {"to": ann.id, "owner": ann.id}
    id = bot.operate("add", task=f"{site.url}/", cron="0 * * * *", condition="below $50", **mine)["id"]
    assert "--value such as “Kettle › Price: …” or “Kettle › Shipping …”" in check(page)[0]
    bot.operate("edit", which=id, value="Kettle › Price: …")
    assert "The price is $45" in "".join(check(page))
