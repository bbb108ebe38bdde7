"""Watches, commands, steps and agents: those that had run, and those that were waiting."""

from pathlib import Path

from tests.upgrade.thing import TUESDAY, TUESDAY_AT_11, WEDNESDAY


def watch(it):
    yield from _is_quiet_until_a_change(it, "/shop.html", "$10", "$12")


def watch_json(it):
    yield from _is_quiet_until_a_change(it, "/status.json", '"up"', '"down"')


def watch_password(it):
    yield from _is_quiet_until_a_change(it, "/members.html", "Tuesday", "Thursday")


def watch_changed(it):
    """The page changed while Whenbot was being upgraded."""
    it.site.pages["/news.html"] = it.site.pages["/news.html"].replace("May", "June")
    yield TUESDAY
    assert it.wait_run("completed", 2)["reason"].startswith("changed")
    assert "May" in it.new("June").shown


def shell(it):
    assert it.run_again()["output"].strip() == "a*b 42"
    it.new("a*b 42")


def failed(it):
    it.say(f"why didn't {it.id} run?", "exit status 3")


def steps(it):
    it.run_again()
    it.new("counted 41")


def agent(it):
    it.run_again()
    it.new("Heard: list tickets")
    [prompt] = it.prompts("Launch is in May.")
    assert '"model": "chosen"' in prompt
    assert '"reasoning_effort": "low"' in prompt


def reviewed(it):
    it.run_again()
    it.new("Heard: list tickets")
    [review] = it.prompts('"reasoning_effort": "high"')
    assert '"model": "strict"' in review


def memory(it):
    assert it.bot.operate("memory", which=it.id) == {"seen": "bug 17"}
    it.run_again()
    assert "bug 17" in it.prompts("note bugs")[0]


def follow_up(it):
    it.say("show me which ones", "Heard: show me which ones", thread=it.old("stale"))
    [prompt] = it.prompts("show me which ones")
    assert "Two tickets are stale." in prompt


def agent_choice(it):
    it.click("Yes", "Heard: Yes")
    _finishes_the_same_run(it)
    assert it.bot.operate("memory", which=it.id) == {"notes": "saw three branches"}


def agent_answer(it):
    it.enter("Answer…", "only the oldest", "Heard: only the oldest")
    _finishes_the_same_run(it)


def agent_in_words(it):
    it.say("keep the newest", "Heard: keep the newest", thread=it.old("❓"))
    _finishes_the_same_run(it)
    [prompt] = it.prompts("keep the newest")
    assert "prune branches" in prompt
    assert "Delete 3 branches?" in prompt


def agent_unanswered(it):
    assert it.runs[0]["status"] == "waiting"
    yield TUESDAY_AT_11
    assert "nobody answered" in it.wait_run("failed")["reason"]


def assignee(it):
    it.click("No", "Heard: No", by=it.bob)
    _finishes_the_same_run(it)


def allow(it):
    it.click("Allow", "Heard:")
    _finishes_the_same_run(it)
    assert Path("allow/report.txt").read_text() == "All is well."


def deny(it):
    it.click("Deny", "Heard:")
    _finishes_the_same_run(it)
    assert not Path("deny/report.txt").exists()


def review_accepted(it):
    it.person.click(it.old(button="Accept"), "Accept")
    assert _finishes_the_same_run(it)["output"] == "Two tickets are stale."


def review_sent_back(it):
    it.person.say("add their numbers", thread=it.old("❓"))
    assert "add their numbers" in _finishes_the_same_run(it)["output"]


def steps_asking(it):
    it.click("later", "shipping 41 later")
    _finishes_the_same_run(it)
    assert not Path("log").exists(), "a finished step ran again"


def queue(it):
    holder = it.people["queue_holder"]
    assert it.runs[0]["status"] == "pending"
    holder.say("go", thread=it.old("Ready?", by=holder))
    it.new("my turn came")
    _finishes_the_same_run(it)


def overlap(it):
    """One run was to be retried, and another was queued behind it."""
    it.wait_run("completed", 2)
    queued, retried = it.runs
    assert retried["retries"] == 1
    assert retried["ended_at"] <= queued["started_at"]


def _is_quiet_until_a_change(it, path, old, new):
    posts = it.count("")
    yield TUESDAY
    assert it.wait_run("completed", 2)["deliveries"] == [], "a false alarm"
    it.site.pages[path] = it.site.pages[path].replace(old, new)
    yield WEDNESDAY
    assert it.wait_run("completed", 3)["reason"].startswith("changed")
    assert old.strip('"') in it.new(new.strip('"')).shown
    assert it.count("") == posts + 1


def _finishes_the_same_run(it):
    run = it.wait_run("completed")
    assert len(it.runs) == 1
    return run
