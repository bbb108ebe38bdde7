import pytest

from nlp.intents import intent

INTENTS = [
    ("Could you please list my reminders?", "list", {}),
    ("what’s paused", "list", {"paused": "paused"}),
    ("show this channel's schedules", "list", {"channel": "this channel"}),
    ("list all", "list", {"all": "all"}),
    ("Pause the budget reminder until Feb 1.", "pause", {"which": "the budget reminder", "until": "Feb 1"}),
    ("pause this for two weeks", "pause", {"which": "this", "until": "for two weeks"}),
    ("pause everything", "pause", {"everything": "everything"}),
    ("skip next week", "skip", {"during": "next week"}),
    ("skip standup tomorrow", "skip", {"which": "standup", "during": "tomorrow"}),
    ("skip the next standup", "skip", {"which": "standup"}),
    ("run the digest now", "run", {"which": "the digest"}),
    ("cancel the run of a3bcdefg", "cancel", {"which": "a3bcdefg"}),
    ("cancel the dentist reminder", "remove", {"which": "the dentist reminder"}),
    ("Why didn't the digest run this morning?", "why", {"which": "the digest"}),
    ("snooze for 20m", "snooze", {"text": "20m"}),
    ("hand the digest over to @ann", "handover", {"which": "the digest", "to": "@ann"}),
    ("move standup to 10:30", "edit", {"which": "standup", "text": "10:30"}),
]


@pytest.mark.parametrize(("text", "name", "args"), INTENTS)
def test_intents(text, name, args):
    assert intent(text) == (name, args)


@pytest.mark.parametrize(
    "text", ["remind me to pause the dryer at 5", "every day list the tickets", "x " * 2000]
)
def test_requests_are_not_intents(text):
    assert intent(text) is None
