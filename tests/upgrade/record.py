"""Makes the files in data/, by using version 0.1.0 through its own test workspace.

    cd A_CHECKOUT_OF_c3a3803 && PYTHONPATH=. python -P PATH_TO/tests/upgrade/record.py

Each thing has a person of its own, who is named after the check that carries it on.
Ids, ports and paths are saved as ${placeholders}. The year is 2038, so that commands which read the real
clock find nothing overdue.
"""

import json
import os
import re
import tempfile
from pathlib import Path

import sqlalchemy
from bot.conversation.directory import Local
from bot.slack.manifest import manifest

from bot import conversation, terminal
from tests.bot.slack.test_set_up import install
from tests.harness import Bot, Shell, approve, ask, at, schedule, slash, until
from tests.loopback import Model, Site, call
from tests.workspace import Drop, Slack

DATA = Path(__file__).absolute().parent / "data"
TABLES = "workspace preferences request proposal schedule revision run memory spending hold delivery node"
FRIDAYS = "remind me every Friday at 9 to water the plants"
TIMINGS = [
    "the last Friday of each month at 3pm",
    "every other Thursday at 3pm, 5 times",
    "every 2 hours from 9 to 5 on Fridays",
    "every Friday at 9am and 4:30pm until March 1",
    "every year on Jan 15 and Jul 15 at 9am",
    "the last working day of each month at noon",
    "every Friday at 9 except holidays",
    "every 3 days at 8am starting February 1",
]
# What the model does first, by the task that it is given.
OPENINGS = {
    "prune branches": call("update_scheduled_task_state", content="saw three branches")
    + call("request_user_input", question="Delete 3 branches?", choices=["Yes", "No"]),
    "write the report": call("write_file", path="report.txt", content="All is well."),
    "note bugs": call("update_scheduled_task_state", name="seen", content="bug 17"),
    "plan ahead": call("propose_schedule", request="remind me every Thursday at 9 to file the report"),
    "move yourself": call("propose_schedule", request="make it 10am", change_this=True),
    "try twice": (503, "overloaded"),
}


def think(request):
    if request["model"] == "strict":
        return call(
            "report_agent_outcome", status="completed", summary="Too vague.", fields={"verdict": "ask"}
        )
    return OPENINGS.get(request["messages"][-1]["content"], "Two tickets are stale.")


def who(name):
    return team.users_by_name.get(name) or team.add_user(name)


def room(name):
    return team.channels_by_name.get(name) or team.add_channel(name, members=[who(name), bob, boss])


def add(name, task, **fields):
    fields = {"owner": who(name).id, "to": who(name).id, "when": "every Friday at 9"} | fields
    return bot.operate("add", task=task, **fields)["id"]


def run(name, task, status, **fields):
    id = add(name, task, **{"kind": "agent"} | fields)
    bot.operate("run", which=id)
    bot.wait_run(id, status)
    return id


def travel(to):
    bot.travel(to)
    slack.last_micros = int(at(to).timestamp() * 10**6)


def record_schedules():
    run("agent_unanswered", "prune branches", "waiting", when="in 2 years")
    ask(who("expired"), FRIDAYS)

    travel("2038-01-04 10:00")
    for name, text in {
        "one_time": "remind me tomorrow at 9 to call the dentist",
        "cron": "remind me every weekday at 3pm Berlin time to post a <b> & *c*, skip it if missed",
        "interval": "remind me every 90 minutes, 2 times, to drink",
        "rolling": "remind me 1 hour after each run to stretch",
        "nagging": "remind me at 11am to sign the form, every 15 minutes until I say done",
        "nagging_done": "remind me at 11am to sign the form, every 15 minutes until I say done",
        "working_days": "remind me every working day at 9 to open up",
        "stop_these": f"remind {bob.mention} every day at 11am to log hours",
        "collecting": f"ask {room('collecting').mention} at 11am what is blocking you, collect replies until noon",
        "lost_channel": f"remind {room('lost_channel').mention} every day at 11am to stand up",
        "lost_once": f"remind {room('lost_once').mention} at 11am to stand up",
        "orphaned": f"remind {room('orphaned').mention} every day at 9 to stand up",
        "mentions": f"remind {room('mentions').mention} tomorrow at 9 to wake <!here> and {bob.mention}"
        " with <https://example.com/plan?a=1|the plan>",
    }.items():
        schedule(who(name), text)
    for name in ("done", "snooze", "snooze_until", "snoozed", "snooze_in_words"):
        schedule(who(name), "remind me at 11am to pay the rent")
    for name in ("question", "question_button", "my_answer", "schedule_it", "cancel_run", "home"):
        schedule(who(name), "ask me every Monday at 11am what I shipped")
    turns = f"every day at 11am remind {bob.mention}, {boss.mention} in turn to take notes"
    schedule(who("rotation"), f"{team.mention} {turns}", channel=room("rotation"))
    root = bob.say("the deploy is slow", room("in_thread"))
    schedule(who("in_thread"), f"{team.mention} remind me tomorrow at 9 to look again", thread=root)
    who("about_a_message").shortcut("remind_about", bob.say("the review moved", room("about_a_message")))
    who("about_a_message").submit({"When should I remind you?": "tomorrow at 9am"})
    approve(who("about_a_message"), who("about_a_message").wait_for("Approve"))
    for name, text in {
        "skipped": "skip {}",
        "undo_skip": "skip {}",
        "paused_until": "pause {} until Wednesday",
    }.items():
        ask(who(name), text.format(schedule(who(name), "remind me every day at 9 to feed the cat")))
    bot.operate("add", when="every day at 9", to=room("operators").id, task="check the backups")
    for name in ("send_it_now", "another_time"):
        ask(who(name), "remind me in 5 minutes to eat")
    for name in ("lost_channel", "lost_once"):
        room(name).remove_bot()
    who("orphaned").deactivate()
    ask(boss, "set the workspace holidays to US")
    ask(boss, "mark January 5 as a day off")
    ask(boss, "mark January 9 as a working day")

    travel("2038-01-04 11:00:30")
    for name in ("send_it_now", "another_time"):
        card = who(name).wait_for("Approve")
        who(name).click(card, "Approve")
        card.wait_for("has passed")
    who("snoozed").wait_for(
        "Snoozed", after=who("snoozed").click(who("snoozed").wait_for("⏰"), "Snooze 20 min")
    )
    ask(bob, "the flaky build", "Noted", thread=room("collecting").wait_for("❓"))
    for name in ("my_answer", "schedule_it"):
        who(name).wait_for("❓")
        ask(who(name), "the export, tomorrow at 3pm", "Is that your answer")


def record_proposals():
    for name in ("approve", "approve_in_words", "corrected", "reject", "edit_card", "edited_request", "home"):
        ask(who(name), FRIDAYS)
    for name in ("no_time", "no_time_in_words", "no_time_cancelled"):
        ask(who(name), "remind me to call the plumber")
    for name in ("problem", "problem_changed", "problem_in_words"):
        closed = team.add_channel(name, members=[who(name)], private=True, bot=False)
        ask(who(name), f"remind {closed.mention} every Friday at 9 to vote", "/invite")
    for names, text in {
        "change change_in_words": "move {} to Thursday at 2pm",
        "deletion deletion_in_words deletion_kept": "delete {}",
        "resume": "pause {}",
        "resume_all": "pause all my reminders",
        "delete_all": "delete all my reminders",
        "manage": "show {}",
        "last_named": "show {}",
    }.items():
        for name in names.split():
            ask(who(name), text.format(schedule(who(name), FRIDAYS)))
    for name in ("handover", "handover_in_words"):
        ask(
            who(f"{name}_giver"),
            f"hand over {schedule(who(f'{name}_giver'), FRIDAYS)} to {who(name).mention}",
        )
    for name, text in {
        "preset": "",
        "activation": "activate it",
        "activation_in_words": "activate it",
    }.items():
        ask(who(name), "use the stand-up preset")
        if text:
            ask(who(name), text, "Approve")


def record_more_proposals():
    answers = [
        "Help me set up a task",
        "list stale tickets",
        "Say which are a week old.",
        "every Friday at 9",
    ]
    for name in ("interview_in_words", "interview", "trial", "draft_steps"):
        for text in answers[:3] if name == "interview_in_words" else answers:
            ask(who(name), text)
    for name in ("trial", "draft_steps"):
        ask(who(name), "me")
        ask(who(name), "default", "Approve")
    for name in ("approve_all", "one_of_several"):
        ask(who(name), f"- {FRIDAYS}\n- remind me every Thursday at 9 to buy milk", "2 are ready")
    ask(who("replaced"), FRIDAYS)
    ask(who("replaced"), "make it 10", "Approve")
    ask(who("other_reading"), "remind me on Friday at 7 to run")
    ask(who("which_date"), "remind me on 04.06.2038 to renew the lease")
    ask(who("other_kind"), "every Friday at 9 summarise the news")
    ask(who("collect_instead"), f"ask {room('collect_instead').mention} every Friday at 9 who is on call")
    ask(who("dm_instead"), f"{team.mention} {FRIDAYS}", thread=bob.say("hello", room("dm_instead")))
    ask(who("in_channel"), f"{team.mention} remind us every Friday at 9 to vote", channel=room("in_channel"))
    slash(who("slash_repeat"), "12h remind me to blink", "also runs once", channel=room("slash_repeat"))
    for name in ("by_a_run", "by_a_run_in_words"):
        run(name, "plan ahead", "completed")
    run("change_by_a_run", "move yourself", "completed")


def record_the_past():
    """Every shape of timing, option and history, which the JSON output is compared for."""
    for when in TIMINGS:
        add("history", "look", when=when, missed="retry")
    work = {"skills": {"tone": "Be brief."}, "tools": ["tracker"], "rounds": 5, "memory": False}
    work |= {"repo": str(Path.cwd()), "base": "main", "branch": "fixes", "fetch": True, "host": "build-1"}
    add("history", "mend", kind="agent", work=work, permission_mode="auto", notify="failure", timeout="10m")
    id = run("history", "how it went", "waiting", kind="question")
    ask(who("history"), "very well", "kept", thread=who("history").wait_for("❓"))
    approve(who("history"), ask(who("history"), f"rename {id} to Diary", "Approve"))
    bot.operate("run", which=id)
    bot.wait_run(id, "waiting")
    for command in ("cancel", "pause", "resume", "remove"):
        bot.operate(command, which=id)


def record_lists():
    for number in range(12):
        add("paging", f"chore {number}.", when=f"in {number + 10} days")
    ask(who("paging"), "list")
    who("paging").wait_home("Next", after=who("paging").open_home())
    second = ask(who("paging"), "list")
    who("paging").click(second, "Next")
    second.wait_for("Previous")
    for task in ("read the budget", "send the budget"):
        add("which_one", task)
    ask(who("which_one"), "pause budget", "Which one")
    ask(who("presets"), "presets")
    ask(who("needs_setup"), "use the critical bugs preset")
    ask(who("settings"), "settings")
    ask(who("preferences"), "set my default time to 8:30am", "8:30")
    ask(who("preferences"), "set my date order to day first", "day first")
    ask(who("preferences"), "set my country to DE-BY", "DE-BY")
    ask(who("cancel_run"), "show what I shipped", "Status")
    ask(boss, f"show {next(row['id'] for row in bot.operate('list') if row['owner'] == who('orphaned').id)}")
    who("home").wait_home("Needs you", after=who("home").open_home())
    services = conversation.Services(bot.db, bot.settings, Local(), session="chat")
    for line in ("remind me every Friday at 9 to back up", "approve", "remind me every Monday to sweep"):
        conversation.handle(services, terminal._incoming(services, line))


def record_work():
    site.pages = {f"/{page.name}": page.read_text() for page in (DATA / "pages").iterdir()}
    for name, page in {
        "watch": "shop.html",
        "watch_json": "status.json",
        "watch_changed": "news.html",
    }.items():
        run(name, f"{site.url}/{page}", "completed", kind="watch", when="every day at 9")
    run(
        "watch_password",
        site.url.replace("//", "//me:sesame@") + "/members.html",
        "completed",
        kind="watch",
        when="every day at 9",
    )
    run("shell", "echo 'a*b' $((6 * 7))", "completed", kind="shell", timeout="5m")
    run("failed", "echo no disk; exit 3", "failed", kind="shell")
    run("steps", "- run: echo 41\n  id: count\n- post: counted {{ count.output }}", "completed", kind="steps")
    Path("brief.txt").write_text("Launch is in May.")
    add("agent", "list tickets", kind="agent", model="chosen", effort="low", attach=["brief.txt"])
    add("reviewed", "list tickets", kind="agent", reviewer_model="strict", reviewer_effort="high")
    run("follow_up", "list tickets", "completed")
    for name in ("agent_choice", "agent_answer", "agent_in_words"):
        run(name, "prune branches", "waiting")
    run("assignee", "prune branches", "waiting", to=room("assignee").id, assignee=bob.id)
    for name in ("allow", "deny"):
        Path(name).mkdir()
        run(name, "write the report", "waiting", workdir=name, permission_mode="default")
    for name in ("review_accepted", "review_sent_back"):
        run(name, "list tickets", "waiting", reviewer_model="strict")
    asking = (
        "- run: echo once >> log; echo 41\n  id: count\n- ask: Ship it?\n  id: ship\n  choices: [now, later]"
    )
    asking += "\n- post: shipping {{ count.output }} {{ ship.answer }}"
    run(
        "steps_asking",
        "- loop: 1\n  do:\n" + re.sub("(?m)^", "    ", asking),
        "waiting",
        kind="steps",
        workdir=".",
    )
    run("queue_holder", "- acquire: deploy\n- ask: Ready?\n- release: deploy", "waiting", kind="steps")
    id = add("queue", "- acquire: deploy\n- post: my turn came", kind="steps")
    bot.operate("run", which=id)
    until(lambda: "queue deploy" in bot.runs(id)[0]["reason"])
    for name in ("memory", "memory_buttons"):
        id = run(name, "note bugs", "completed")
    bot.operate("memory", which=id, name="long", text="word " * 1000)
    ask(who("memory_buttons"), f"show {id}", "Status")
    menu = ask(who("memory_buttons"), f"memory of {id}", "Open")
    for near in ("seen", "long"):
        who("memory_buttons").wait_for(near, after=who("memory_buttons").click(menu, "Open", near=near))
    bot.operate("run", which=run("overlap", "try twice", "retrying", overlap="queue"))


def record_another_workspace():
    branch.bot_token = "token-for-the-branch"
    slack.tokens[branch.bot_token] = branch.tokens[-1]
    install(bot, branch)
    schedule(manager, "remind me at 11:05am to count the till")
    ask(manager, "pause everything", "Everything is paused")


def record_an_outage():
    card = ask(who("unanswered_click"), FRIDAYS)
    until(
        lambda: all(
            one["delivery"] not in ("pending", "sending") for one in bot.operate("history", revisions=False)
        )
    )
    slack.fail("conversations.history", 503, times=None)
    for name, posted in (("posted_unrecorded", True), ("unposted", False)):
        rule = slack.fail("chat.postMessage", Drop(after=posted), channel=who(name))
        for task in ("lock the door", "shut the window"):
            bot.operate("run", which=add(name, task))
            until(lambda: rule.hits)
    slack.fail("chat.postMessage", Drop(), channel=who("unposted_reply"))
    who("unposted_reply").say(FRIDAYS)
    who("unposted_reply").say("remind me every Thursday at 9 to buy milk")
    until(lambda: "buy milk" in str([row for row in rows() if row["table"] == "delivery"][-1]))
    slack.fail("users.info", 503, times=None)
    who("unanswered_click").move("America/New_York")
    who("unanswered_click").click(card, "Approve")
    who("unanswered_words").say("remind me in 2 hours to leave")
    who("unanswered_slash").command("/schedule", FRIDAYS, room("unanswered_slash"))


def rows():
    with bot.db.engine.connect() as connection:
        for name in TABLES.split():
            table = sqlalchemy.Table(name, sqlalchemy.MetaData(), autoload_with=connection)
            for row in connection.execute(table.select()).mappings():
                yield {"table": name, "row": {key: value for key, value in row.items() if value is not None}}


def workspace():
    people = [user for user in team.users.values() if not user.bot_id]
    for user in people:
        yield {"person": user.name, "admin": user.admin, "deleted": user.deleted}
    for name, channel in team.channels_by_name.items():
        members = [user.name for user in channel.members.values() if not user.bot_id]
        yield {
            "channel": name,
            "members": members,
            "private": channel.kind == "group",
            "bot": channel.has_bot,
        }


def messages():
    seen = {message.ts: message for user in team.users.values() for message in user.seen}
    for ts, one in sorted(seen.items()):
        head = {"channel": one.channel.id, "user": one.user.id, "ts": ts, "thread_ts": one.thread_ts}
        yield head | {
            "only_for": one.only_for and one.only_for.id,
            "text": one.text,
            "blocks": one.blocks,
            "metadata": one.metadata,
        }


def save(name, lines):
    names = {user.id: user.name for user in team.users.values() if not user.bot_id}
    names |= {team.users[id].dm.id: f"{name}_dm" for id, name in names.items()}
    names |= {channel.id: f"{name}_channel" for name, channel in team.channels_by_name.items()}
    names |= {team.bot.id: "bot", slack.server.url: "slack", model.url: "model", str(Path.cwd()): "folder"}
    names |= {branch.id: "branch", manager.id: "manager", manager.dm.id: "manager_dm"}
    names[site.url.removeprefix("http://")] = "site"
    text = "".join(json.dumps(line, ensure_ascii=False, default=str) + "\n" for line in lines)
    text = re.sub("|".join(map(re.escape, names)), lambda found: f"${{{names[found[0]]}}}", text)
    (DATA / f"{name}.jsonl").write_text(text)


with (
    tempfile.TemporaryDirectory() as folder,
    Slack(manifest(None)) as slack,
    Model() as model,
    Site() as site,
):
    os.chdir(folder)
    team, url, model.otherwise = slack.team, f"sqlite:///{folder}/whenbot.db", think
    branch = slack.add_team("Branch")
    manager = branch.add_user("manager", admin=True)
    bob, boss = who("bob"), team.add_user("boss", admin=True)
    admins = [who(name).id for name in ("shell", "failed", "steps", "steps_asking")]
    allowed = {"whenbot_admins": admins, "whenbot_allow_shell": True, "whenbot_allow_hosts": "127.0.0.1"}
    oauth = {"slack_client_id": slack.client_id, "slack_client_secret": slack.client_secret}
    oauth |= {
        "slack_signing_secret": slack.signing_secret,
        "whenbot_encryption_key": "a key for the upgrade test only, long enough",
        "whenbot_workspaces": "*",
    }
    bot = Bot(slack, url, whenbot_timezone="America/New_York", **model.settings, **allowed, **oauth)
    travel("2037-12-29 10:00")
    with bot:
        record_schedules()
        record_proposals()
        record_more_proposals()
        record_the_past()
        record_lists()
        record_work()
        record_another_workspace()
        record_an_outage()
    save("rows", rows())
    save("workspace", workspace())
    save("messages", messages())
    save("homes", ({"user": user.id, "view": user.home.data} for user in team.users.values() if user.home))
    bot.travel("2038-01-04 11:10")
    save("list", bot.operate("list", all=True))
    save("history", bot.operate("history", revisions=True))
    save("export", map(json.loads, Shell(url).run("export").stdout.splitlines()))
