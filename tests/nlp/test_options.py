import pytest

from nlp.clauses.policy import Policies, lift


@pytest.mark.parametrize(
    ("text", "rest", "lifted"),
    [
        ("every day at 11 to sign until it's done", "every day at 11 to sign", Policies(until_done=True)),
        ("every Monday to sign, until I say done", "every Monday to sign", Policies(until_done=True)),
        ("at 5 to sign every 10 min until I say done", "at 5 to sign", Policies(nag=600)),
        ("every day at 5 to sign, nag me until done", "every day at 5 to sign", Policies(nag=1800)),
        ("remind me at 5 to sign, nag me", "remind me at 5 to sign", Policies(nag=1800)),
        ("remind me at 5 to sign (keep bugging me if I don't)", "remind me at 5 to sign", Policies(nag=1800)),
        ("remind me at 5 to sign and nag me every 10 min", "remind me at 5 to sign", Policies(nag=600)),
        ("I must sign at 5, nag me", "I must sign at 5, nag me", Policies()),
        ("remind me to drink, nag me every hour", "remind me to drink every hour", Policies()),
        ("remind me at 5 to tell Bob not to nag me", "remind me at 5 to tell Bob not to nag me", Policies()),
    ],
)
def test_until_done_is_told_apart_from_the_nag(text, rest, lifted):
    assert lift(text) == (rest, lifted)


@pytest.mark.parametrize(
    ("text", "rest", "lifted"),
    [
        ("every day at 9 back up, skip it if missed", "every day at 9 back up", Policies(missed="skip")),
        ("hourly sync (queue one if it’s still running)", "hourly sync", Policies(overlap="queue")),
        ("at 9 for updates and collect replies for an hour", "at 9 for updates", Policies(collect=3600)),
        ("hourly sync, no overlaps, always notify", "hourly sync", Policies(overlap="skip", notify="always")),
    ],
)
def test_a_clause_is_lifted_out(text, rest, lifted):
    assert lift(text) == (rest, lifted)


@pytest.mark.parametrize(
    "text", ['at 5 to say "skip it if missed"', "at 5 that the late train is still running"]
)
def test_other_words_are_left_alone(text):
    assert lift(text) == (text, Policies())


def test_policies_are_false_only_when_none_was_said():
    assert not Policies()
    assert Policies(collect=0)
