"""Who counts as a newcomer."""

from datetime import timedelta

from tests.chat import events
from tests.harness import schedule


def visit(chat, person):
    """Gives how many greetings they then have."""
    chat.tell(chat.event(events.Visited, person))
    return len([post for post in person.dm.posts if "Try it" in post.buttons])


def test_the_greeting_is_not_repeated_after_a_restart(bot, chat, ann):
    assert visit(chat, ann) == 1
    bot.restart(timedelta(days=400))
    assert visit(chat, ann) == 1


def test_the_owner_of_a_schedule_is_no_newcomer(bot, chat, ann, ops):
    schedule(ann, f"{chat.mention} remind us tomorrow to vote", channel=ops)
    assert visit(chat, ann) == 0


def test_a_colleagues_reminder_leaves_one_a_newcomer(bot, chat, ann, bob):
    schedule(ann, f"remind {bob.mention} in 1 hour to vote")
    bot.travel(timedelta(hours=1))
    assert visit(chat, bob) == 1


def test_no_greeting_buries_a_question(bot, chat, ann, bob):
    schedule(ann, f"ask {bob.mention} in 1 hour how it went")
    bot.travel(timedelta(hours=1))
    assert visit(chat, bob) == 0
