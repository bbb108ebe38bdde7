"""Reactions, the snooze menu and the greeting, as Slack sends and draws them."""

from datetime import timedelta

from tests.harness import approve, ask, schedule, tasks


def due(bot, ann):
    schedule(ann, "remind me in 1 hour to stretch")
    bot.travel(timedelta(hours=1))
    return ann.wait_for("⏰")


def greetings(person):
    """Requests are answered in order, so any greeting has come once the next one is answered."""
    ask(person, "list")
    return [post for post in person.dm.posts if "Try it" in post.buttons]


def test_check_marks_approve_a_card_and_mark_its_reminder_done(bot, slack, ann, bob, ops):
    card = ask(ann, f"{slack.team.mention} remind us in 1 hour to vote", channel=ops)
    assert bob.react(card).ok
    assert ann.react(card, "eyes").ok
    ann.react(card)
    card.wait_for("Approved")
    assert tasks(bot) == ["vote"]
    schedule(ann, "remind me in 1 hour to stretch")
    bot.travel(timedelta(hours=1))
    reminder = ann.dm.wait_for("⏰")
    ann.react(reminder, "heavy_check_mark")
    reminder.wait_for("✓ Done")


def test_help_says_which_scope_reactions_lack(bot, slack, ann):
    slack.manifest.scopes = [scope for scope in slack.manifest.scopes if scope != "reactions:read"]
    assert "reactions:read" in ask(ann, "help").shown


def test_snooze_is_a_menu(bot, ann):
    reminder = due(bot, ann)
    assert reminder.buttons == ["Done"]
    assert reminder.options == ["20 minutes", "1 hour", "Tomorrow", "Next week", "Another time…"]
    ann.click(reminder, "Next week")
    reminder.wait_for("Jan 11")


def test_the_menu_asks_for_another_time(bot, ann):
    reminder = due(bot, ann)
    ann.click(reminder, "Another time…")
    ann.submit({"Until when?": "3pm"})
    reminder.wait_for("3:00 PM")


def test_a_newcomer_is_greeted_once_with_three_things_that_work(bot, ann):
    ann.open_home("messages")
    greeting = ann.wait_for("Hi!")
    for words in ("stretch", "expenses", "ship"):
        clicked = ann.click(greeting, "Try it", near=words)
        assert "Approve" in ann.wait_for(words, after=clicked).buttons
    ann.open_home("messages")
    assert greetings(ann) == [greeting]


def test_whoever_has_already_spoken_is_not_greeted(bot, ann):
    ask(ann, "help")
    ann.open_home("messages")
    assert greetings(ann) == []


def test_home_brings_no_greeting(bot, ann):
    ann.open_home()
    ann.wait_home()
    assert greetings(ann) == []


def by_shortcut(person, message, when):
    person.shortcut("remind_about", message)
    person.wait_modal()
    person.submit({"When should I remind you?": when})
    return person.wait_for("Approve", after=message)


def test_the_shortcut_waits_for_a_reply_and_not_for_a_bot(bot, ann, bob, ops):
    root = ann.say("Who can review?", ops)
    card = by_shortcut(ann, root, "tomorrow if nobody replies")
    assert "cancels itself" in card.shown
    approve(ann, card)
    ops.other_bot_says("Build passed", root)
    assert tasks(bot) == ["Who can review?"]
    bob.say("me", thread=root)
    assert tasks(bot) == []


def test_a_reply_during_an_outage_is_found_in_the_history(bot, ann, bob, ops):
    root = ann.say("Who can review?", ops)
    id = approve(ann, by_shortcut(ann, root, "in 1 hour unless someone replies"))
    bob.say("me", thread=root, deliver=False)
    bot.travel(timedelta(hours=1))
    bot.wait_run(id, "cancelled")
    ask(ann, "list")
    assert not any("⏰" in post.shown for post in ann.dm.posts)


def test_a_reminder_says_when_it_could_not_check(bot, ann, ops):
    approve(ann, by_shortcut(ann, ann.say("Who can review?", ops), "in 1 hour if no reply"))
    ops.remove_bot()
    bot.travel(timedelta(hours=1))
    assert "could not check for replies" in ann.wait_for("⏰").shown


def test_the_shortcut_says_where_replies_cannot_be_seen(bot, slack, ann, bob):
    for place in (slack.team.add_dm(ann, bob), slack.team.add_channel("misc", [ann], bot=False)):
        assert "either way" in by_shortcut(ann, ann.say("Ready?", place), "tomorrow if no reply").shown
