from datetime import timedelta

from tests.chat import ABILITIES, Bot, Porch
from tests.harness import MONDAY
from tests.loopback import Site


def test_a_stamp_that_leaps_is_news_after_weeks_of_the_same_bytes(emptied_database):
    """The leap is measured against the time since the last look, and not since the last difference."""
    chat = Porch(MONDAY, ABILITIES)
    ann = chat.add_user("Ann")
    with Site() as site, Bot(chat, emptied_database, whenbot_allow_hosts="127.0.0.1") as bot:
        site.pages["/"] = "<p>Terms of use</p><p>Last updated: 2027-01-04</p>"
        id = bot.operate(
            "add", task=f"{site.url}/", kind="watch", cron="0 12 * * *", owner=ann.id, to=ann.id
        )["id"]
        bot.travel(timedelta(days=1))
        bot.travel(timedelta(days=30))
        site.pages["/"] = "<p>Terms of use</p><p>Last updated: 2027-02-04</p>"
        bot.travel(timedelta(days=1))
        assert "+ Last updated: 2027-02-04" in bot.runs(id)[0]["output"]
