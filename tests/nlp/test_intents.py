import pytest

from nlp.intents import intent
from nlp.options import lift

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
    ("hand the digest over to <@U1>", "handover", {"which": "the digest", "to": "<@U1>"}),
    ("move standup to 10:30", "edit", {"which": "standup", "text": "10:30"}),
]
OPTIONS = [
    ("every day at 9 back up, skip it if missed", "every day at 9 back up", {"missed": "skip"}),
    ("hourly sync (queue one if it’s still running)", "hourly sync", {"overlap": "queue"}),
    ("at 5 to sign every 10 min until I say done", "at 5 to sign", {"nag": 600}),
    ("at 9 for updates and collect replies for an hour", "at 9 for updates", {"collect": 3600}),
    ('at 5 to say "skip it if missed"', 'at 5 to say "skip it if missed"', {}),
    ("at 5 that the late train is still running", "at 5 that the late train is still running", {}),
]


@pytest.mark.parametrize(("text", "name", "args"), INTENTS)
def test_intents(text, name, args):
    assert intent(text) == (name, args)


@pytest.mark.parametrize(
    "text", ["remind me to pause the dryer at 5", "every day list the tickets", "x " * 2000]
)
def test_requests_are_not_intents(text):
    assert intent(text) is None


@pytest.mark.parametrize(("text", "rest", "found"), OPTIONS)
def test_options(text, rest, found):
    assert lift(text) == (rest, found)
