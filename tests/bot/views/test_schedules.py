"""How a schedule is shown to those who did not make it."""

from tests.harness import approve, ask, schedule


def test_times_appear_in_the_readers_zone_too(bot, chat, ann, ops):
    id = schedule(ann, f"remind {ops.mention} every day at 9am to stand up")
    berliner = chat.add_user("Berliner", tz="Europe/Berlin")
    ops.add(berliner)
    assert "9:00 AM (3:00 PM your time)" in ask(berliner, f"show {id}").shown


def test_credentials_in_an_address_are_masked_wherever_it_shows(bot, ann, bob, ops):
    address = "http://user:hunter2@status.example.com/all?page=2&token=abc123"
    card = ask(ann, f"{bot.chat.mention} every Friday tell us when {address} changes", channel=ops)
    id = approve(ann, card)
    for words in ("list here", f"show {id}", f"copy {id} as JSON", f"why {id}", f"history of {id}"):
        ask(bob, f"{bot.chat.mention} {words}", channel=ops)
    ask(ann, f"delete {id}", "status.example.com/all?page=2")
    everything = str([bot.chat.sent, bot.operate("list"), bot.operate("history", which=id)])
    assert "hunter2" not in everything
    assert "abc123" not in everything
