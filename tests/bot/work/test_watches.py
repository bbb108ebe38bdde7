import base64
import gzip
import json
import resource
import threading
from datetime import timedelta
from pathlib import Path

import pytest

from scheduler.model.errors import Refusal
from scheduler.pages import processes
from scheduler.store.tables import Memory, Schedule
from tests.harness import approve, ask, operate
from tests.loopback import Raw, call
from tests.waiting import until


@pytest.fixture
def watch(bot, start, site):
    """Add an hourly watch for #ops."""

    def watch(task=f"{site.url}/", **fields):
        return start(task, kind="watch", at=None, cron="0 * * * *", **fields)

    return watch


@pytest.fixture
def check(bot, site):
    """Serve a page, let the next hour come, and give the run once it has ended."""

    def check(id, page=None):
        if page is not None:
            site.pages["/"] = page
        count = len(bot.runs(id))
        bot.travel(timedelta(hours=1))
        with bot.db.write():
            pass  # a commit wakes the clock
        until(lambda: len(runs := bot.runs(id)) > count and runs[0]["ended_at"], timeout=45)
        return bot.runs(id)[0]

    return check


def as_json(value):
    return Raw(json.dumps(value).encode(), "application/json")


def services(**statuses):
    return as_json({"services": [{"name": name, "state": state} for name, state in statuses.items()]})


def encoded(text, encoding):
    return Raw(f'<meta charset="{encoding}"><p>{text}</p>'.encode(encoding))


def feed(*titles):
    items = "".join(
        f"<item><title>{one}</title><link>https://news.example/{one}</link></item>" for one in titles
    )
    about = f"<title>News</title><description>{'All the news. ' * 30}</description>"
    return Raw(f'<rss version="2.0"><channel>{about}{items}</channel></rss>'.encode(), "application/rss+xml")


def posts(channel):
    return [post.shown for post in channel.posts]


def test_a_watch_needs_no_model(bot, model, site, ann):
    card = ask(ann, f"tell me when {site.url}/price changes")
    assert "page watch" in card.shown
    assert "every hour" in card.shown
    id = approve(ann, card)
    pages = [
        "<p>$10</p><p>Updated 10:00</p>",
        "<p>$10</p><p>Updated 11:00</p>",
        404,
        "<p>$12 @channel</p><p>Updated 12:00</p>",
    ]
    for count, site.pages["/price"] in enumerate(pages, 1):
        bot.travel(f"2027-01-04 {10 + count}:00")
        until(lambda: sum(bool(run["ended_at"]) for run in bot.runs(id)) == count)
    assert [run["reason"].split(":")[0] for run in bot.runs(id)] == [
        "changed",
        "check failed",
        "unchanged",
        "first check",
    ]
    change = ann.wait_for("changed")
    assert "- $10\n+ $12" in change.shown
    assert "Updated" not in change.shown
    assert not change.pings
    assert model.requests == []


def test_a_watchs_agent_is_called_only_on_a_change(bot, model, site, ann):
    id = approve(
        ann, ask(ann, f"every day at 9 check {site.url}/ for changes and explain what they mean for us")
    )
    for count, site.pages["/"] in enumerate(["one", "one", "two"], 1):
        bot.operate("run", which=id)
        bot.wait_run(id, "completed", count)
    [request] = model.requests
    assert "- one\n+ two" in request["messages"][1]["content"]
    model.script = ["It doubled."]
    ann.say("by how much?", thread=ann.wait_for("Done."))
    ann.wait_for("It doubled.")


def test_a_private_address_is_a_failed_check_unless_allowed(bot, start, site):
    bot.restart(whenbot_allow_hosts=frozenset())
    assert "private address" in bot.wait_run(start(site.url, kind="watch"), "failed")["reason"]
    assert site.visits == []


PLANS = "<h2>Solo</h2><p>{}</p><h2>Team</h2><p>{}</p>"
TABLE = "<table><tr><th><th>Solo<th>Team<tr><td>Backups<td>{}<td>{}</table>"
LONG = "<p>" + "These terms go on. " * 60 + "Refunds take {} days at most.</p>"
CHANGES = {
    "statuses swap": (services(Mail="down", Chat="up"), services(Mail="up", Chat="down"),
                      'Chat:\n- state: "up"\n+ state: "down"'),
    "prices swap": (PLANS.format("$4", "$9"), PLANS.format("$9", "$4"), "Team:\n- $9\n+ $4"),
    "a mark moves": (TABLE.format("Yes", ""), TABLE.format("", "Yes"), "+ Backups │ Solo: (empty) │ Team: Yes"),
    "a date": ("<dl><dt>Closes<dd>May 3, 2027</dl>", "<dl><dt>Closes<dd>April 9, 2027</dl>",
               "Closes:\n- May 3, 2027\n+ April 9, 2027"),
    "a time": (as_json({"starts": "2027-02-01T02:00:00Z"}), as_json({"starts": "2027-02-03T04:00:00Z"}),
               '+ starts: "2027-02-03T04'),
    "cp1251": (encoded("открыто", "windows-1251"), encoded("закрыто", "windows-1251"), "- открыто\n+ закрыто"),
    "latin-1": (encoded("Thé £2", "iso-8859-1"), encoded("Thé £3", "iso-8859-1"), "+ Thé £3"),
    "shift jis": (encoded("営業中", "shift_jis"), encoded("準備中", "shift_jis"), "+ 準備中"),
    "no text": (Raw(b"<p>Now \xe0\xe1</p>"), Raw(b"<p>Now \xe2\xe3</p>"), "cannot be read as text"),
    "a link": ('<a href="/1.zip">Get it</a>', '<a href="/2.zip">Get it</a>', "/2.zip"),
    "a feed": (feed("Old"), feed("Fresh", "Old"), "+ Fresh https://news.example/Fresh"),
    "a long paragraph": (LONG.format(14), LONG.format(90), "Refunds take 90 days at most."),
}  # fmt: skip


def test_each_change_is_posted_with_its_place(bot, watch, site, ann):
    paths = {name: "/" + name.replace(" ", "-") for name in CHANGES}
    ids = {name: watch(site.url + path, to=ann.id) for name, path in paths.items()}
    for version in (0, 1):
        site.pages = {paths[name]: pages[version] for name, pages in CHANGES.items()}
        bot.travel(timedelta(hours=1))
        runs = {name: bot.wait_run(id, "completed", version + 1) for name, id in ids.items()}
    missed = [name for name, (_, _, shown) in CHANGES.items() if shown not in runs[name]["output"]]
    assert missed == []
    ann.wait_for("- $9\n+ $4")


def test_a_page_without_text_is_a_failed_check(watch, check, ops):
    id = watch()
    assert (
        check(id, '<title>Shop</title><div id="root"></div><script src="a.js"></script>')["status"]
        == "failed"
    )
    ops.wait_for("does not run scripts")
    check(id, "<p>Open</p>")
    assert check(id, "")["reason"] == "check failed: The page is empty."
    assert check(id, "<p>Open</p>")["reason"] == "unchanged"


def test_a_failing_page_is_told_once_and_then_its_arrival(bot, watch, check, ops):
    id = watch()
    for _ in range(6):
        check(id, 404)
    assert bot.shown(id)["status"] == "active"
    check(id, "<p>Tickets are on sale</p>")
    ops.wait_for("Tickets are on sale")
    assert len(posts(ops)) == 2
    check(id, 404)
    assert check(id, 503)["retries"] == 0
    check(id, "<p>Tickets are on sale</p>")
    ops.wait_for("can be read again")
    assert len(posts(ops)) == 4


def test_a_brief_fault_is_tried_again_before_it_is_told(bot, watch, site, ops):
    id = watch()
    site.pages["/"] = 503
    bot.travel(timedelta(hours=1))
    bot.wait_run(id, "retrying")
    site.pages["/"] = "<p>Open</p>"
    bot.travel(timedelta(seconds=15))
    assert bot.wait_run(id, "completed")["reason"] == "first check"
    assert posts(ops) == []


@pytest.mark.parametrize("mend", ["the channel", "the destination"])
def test_a_change_that_could_not_be_posted_is_posted_later(bot, watch, check, slack, ops, ann, mend):
    id = watch()
    check(id, "<p>Open</p>")
    ops.archived = True
    check(id, "<p>Closed</p>")
    until(lambda: bot.shown(id)["status"] == "paused")
    if mend == "the channel":
        channel, ops.archived = ops, False
        bot.operate("resume", which=id)
    else:
        channel = slack.team.add_channel("shop", members=[ann])
        bot.operate("edit", which=id, to=channel.id)
    check(id)
    channel.wait_for("- Open\n+ Closed")
    assert "Closed" not in check(id)["output"]


def test_a_condition_is_refused_without_a_model(bot, site, ann):
    bot.restart(openai_api_key=None, openai_base_url=None)
    card = ask(ann, f"tell me when {site.url}/ has a kettle below $50")
    assert "Approve" not in card.buttons
    assert "condition" in card.shown
    with pytest.raises(Refusal, match="condition"):
        operate(bot.db, "add", kind="watch", cron="0 * * * *", task=f"{site.url}/ if the venue moves")


def test_a_condition_goes_to_the_agent(watch, check, model, site, ops):
    id = watch(f"tell me when {site.url}/ has a steel kettle below $50")
    check(id, "<h1>Kettle</h1><p>Steel</p><p>$70</p>")
    model.script = [
        call("report_agent_outcome", status="nothing_to_report", summary="Not yet."),
        "It is $45.",
    ]
    check(id, "<h1>Kettle</h1><p>Steel</p><p>$60</p>")
    check(id, "<h1>Kettle</h1><p>Steel</p><p>$45</p>")
    ops.wait_for("It is $45.")
    assert len(posts(ops)) == 1
    assert "Kettle" in model.requests[0]["messages"][1]["content"]


def test_the_agent_sees_what_stands_around_a_change_far_down_a_page(watch, check, model, site):
    def shop(stock):
        items = [f"<p>Item {n}</p><p>Made of steel</p><p>${n}.50</p><p>Sold out</p>" for n in range(1000)]
        items[900] = items[900].replace("Sold out", stock)
        return f"<h1>Kettles</h1>{''.join(items)}"

    id = watch(f"tell me when {site.url}/ has a kettle in stock below $1000")
    check(id, shop("Sold out"))
    check(id, shop("In stock"))
    told = model.requests[0]["messages"][1]["content"]
    assert "Item 900\nMade of steel\n$900.50\nIn stock\nItem 901" in told
    assert "Item 500" not in told


def test_a_change_is_shown_as_it_is_if_the_agent_fails(watch, check, model, site, ops):
    id = watch(f"explain what changed on {site.url}/")
    check(id, "one")
    model.script = [(400, "invalid_request_error")]
    check(id, "two")
    ops.wait_for("- one\n+ two")


def test_each_of_several_pages_is_watched(check, site, ann):
    site.pages["/b"] = "<p>Quiet</p>"
    id = approve(ann, ask(ann, f"tell me when {site.url}/ or {site.url}/b changes"))
    check(id, "<p>Same</p>")
    site.pages["/b"] = "<p>Loud</p>"
    check(id, 404)
    post = ann.wait_for("- Quiet\n+ Loud")
    assert "/b changed" in post.shown
    assert "404" in post.shown


@pytest.mark.parametrize("words", ["", "explain changes to "])
def test_an_address_works_with_its_secrets_and_never_shows_them(bot, watch, check, model, site, ops, words):
    def serve(text):
        wanted = "Basic " + base64.b64encode(b"ann:hunter22").decode()
        page = f'<p>{text} with s3cr3tvalue <a href="?token=s3cr3tvalue">again</a>'
        site.pages["/?token=s3cr3tvalue"] = lambda headers: (
            page if headers["Authorization"] == wanted else 401
        )

    address = site.url.replace("//", "//ann:hunter22@") + "/?token=s3cr3tvalue"
    masked = address.replace("hunter22", "***").replace("s3cr3tvalue", "***")
    model.script = [call("fetch_web_page", url=masked), "It says Second."]
    id = watch(words + address, name="Private page")
    check(id)
    for text in ("First", "Second"):
        serve(text)
        check(id)
    ops.wait_for("Second")
    seen = json.dumps([posts(ops), bot.runs(id), model.requests])
    assert "hunter22" not in seen
    assert "s3cr3tvalue" not in seen
    if words:
        assert "Second" in model.results[0]


def test_hostile_pages_end_in_time_and_within_bounds(watch, check):
    id = watch(timeout="30s")
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    deep = "[" * 900 + ",".join("1" * 200_000) + "]" * 900
    assert check(id, Raw(deep.encode(), "application/json"))["status"] == "completed"
    assert "empty" in check(id, "<a b='" * 300_000 + "<a")["reason"]
    assert "MB of memory" in check(id, "".join(f"<p><b a={n}>x" for n in range(5000)))["reason"]
    bomb = gzip.compress(b" " * 10**7) * 100
    assert "larger than" in check(id, Raw(bomb, headers={"Content-Encoding": "gzip"}))["reason"]
    twice = Raw(gzip.compress(bomb), headers={"Content-Encoding": "gzip, gzip"})
    assert "compressed" in check(id, twice)["reason"]
    assert resource.getrusage(resource.RUSAGE_SELF).ru_maxrss < 2 * peak


@pytest.mark.parametrize("slow", ["to read", "to answer"])
def test_a_slow_page_ends_at_the_timeout(watch, check, slow):
    over = threading.Event()
    page = "<div>" * 900_000 if slow == "to read" else lambda _: over.wait(60) and 404
    run = check(watch(timeout="1s"), page)
    over.set()
    assert "timed out" in run["reason"]


@pytest.mark.skipif(not Path("/proc").exists(), reason="reads /proc")
def test_cancel_ends_the_reading(bot, start, site):
    def children():
        return {
            pid for path in Path("/proc/self/task").glob("*/children") for pid in path.read_text().split()
        }

    processes.end_idle()
    others = children()
    site.pages["/"] = "<div>" * 900_000
    id = start(f"{site.url}/", kind="watch")
    until(lambda: children() - others)
    bot.operate("cancel", which=id)
    until(lambda: not children() - others)


OLD_PAGE = (
    "<title>Shop</title><h1>Tea</h1><table><tr><td>Green<td>{}</table><a href=/more>More</a><p>Updated {}"
)
OLD_TEXT = "Shop\nTea\nGreen $4\nMore\nUpdated 09:00"


@pytest.mark.parametrize(
    ("text", "page", "shown"),
    [
        (OLD_TEXT, OLD_PAGE.format("$4", "11:00"), "No change."),
        (OLD_TEXT, OLD_PAGE.format("$5", "11:00"), "- Green $4\n+ Green $5"),
        ("Region: ***\n\ufffd\ufffd", Raw(b"<meta charset=cp1251><p>Region: west<p>\xe4\xe0"), "No change."),
        ('{\n "a": 1.5,\n "b": "up"\n}', Raw(b'{"b":"down","a":1.50}', "application/json"),
         '```\n  a: 1.5\n- b: "up"\n+ b: "down"\n```'),
    ],
    ids=["same", "changed", "masked and garbled", "json"],
)  # fmt: skip
def test_a_page_saved_by_the_first_release_is_compared_fairly(bot, watch, check, site, text, page, shown):
    id = watch()
    with bot.db.write() as tx:
        tx.add(Memory(schedule_id=id, audience="watch", name=f"{site.url}/", text=text))
    assert shown in check(id, page)["output"]
    assert check(id)["reason"] == "unchanged"


def test_an_agent_reads_a_page_in_its_own_encoding(bot, start, model, site):
    site.pages["/"] = encoded("открыто", "windows-1251")
    model.script = [call("fetch_web_page", url=f"{site.url}/")]
    bot.wait_run(start(f"read {site.url}/"), "completed")
    assert "открыто" in model.results[0]


def test_a_stored_watch_whose_agent_judges_a_price_stays_as_it_is(bot, watch, check, model, site, ops):
    id = watch(f"explain changes to {site.url}/")
    with bot.db.write() as tx:
        stored = tx.get_one(Schedule, id)
        stored.stored = stored.stored.replace("explain changes to", "tell me if it drops below $50 on")
    bot.operate("edit", which=id, name="Kettle")
    check(id, "<p>$70</p>")
    check(id, "<p>$60</p>")
    assert "- $70\n+ $60" in model.requests[0]["messages"][1]["content"]


def test_a_watch_that_an_agent_proposes_is_not_fetched(start, model, site, ops):
    model.script = [call("propose_schedule", request=f"tell me when {site.url}/ changes"), "Proposed."]
    start()
    ops.wait_for("Schedule this page watch?")
    assert site.visits == []


def test_an_agent_tells_once_and_on_recovery(bot, start, check, model, ops):
    failing = call("report_agent_outcome", status="failed", summary="The queue is stuck.")
    model.script = [failing, failing, call("report_agent_outcome", status="nothing_to_report")]
    id = start("look at the queue", at=None, cron="0 * * * *", notify="once")
    assert [check(id)["status"] for _ in range(3)] == ["failed", "failed", "completed"]
    ops.wait_for("works again, after failing for 2 hours")
    assert len(posts(ops)) == 2


def test_the_form_sets_a_condition_and_shows_it_again(bot, site, ann):
    site.pages["/"] = "<p id=now>$59</p><p>$5</p>"
    ann.command("/schedule", "new")
    ann.wait_modal("Instructions")
    ann.fill({"Kind": "Page watch"})
    ann.wait_modal("Only this part")
    aim = {"Condition": "under $50", "Only this part": "#now", "Also ignore": "the footer\n.ad"}
    assert ann.submit({"Instructions": f"{site.url}/", "When": "every hour", **aim}) == {}
    assert "The price is $59" in ann.modal.shown
    id = approve(ann, ann.modal)
    ann.close_modal()
    ann.click(ask(ann, f"show {id}"), "Edit")
    assert ann.wait_modal("Only this part").values["Condition"] == "below $50"
    ann.submit({"Condition": ""})
    approve(ann, ann.modal)
    assert bot.shown(id)["watch"]["condition"] is None
    assert bot.shown(id)["watch"]["part"]["text"] == "#now"


def test_a_selector_typed_in_slack_and_a_changes_button(bot, check, site, ann):
    site.pages["/"] = page = "<main><p>Seen: 1</p><p>Open</p></main><p>One</p>"
    id = approve(ann, ask(ann, f"watch `body > main` on {site.url}/"))
    check(id)
    check(id, page.replace("1", "2").replace("One", "Two"))
    click = ann.click(ann.wait_for("+ Seen: 2"), "Ignore “Seen: …”")
    ann.wait_for("Ignores: “Seen: …”", after=click)
