from tests.harness import approve, ask, until


def test_a_watch_needs_no_model(bot, model, site, ann):
    card = ask(ann, f"tell me when {site.url}/price changes")
    assert "page watch" in card.shown and "every hour" in card.shown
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
    assert (
        "- $10\n+ $12" in change.shown
        and "Updated" not in change.shown
        and not change.pings
        and model.requests == []
    )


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
    assert (
        "private address" in bot.wait_run(start(site.url, kind="watch"), "failed")["reason"]
        and site.visits == []
    )
