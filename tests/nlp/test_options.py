import pytest

from nlp.options import lift


@pytest.mark.parametrize(
    ("text", "rest", "lifted"),
    [
        ("every day at 11 to sign until it's done", "every day at 11 to sign", {"until_done": True}),
        ("every Monday to sign, until I say done", "every Monday to sign", {"until_done": True}),
        ("at 5 to sign every 10 min until I say done", "at 5 to sign", {"nag": 600}),
        ("every day at 5 to sign, nag me until done", "every day at 5 to sign", {"nag": 1800}),
    ],
)
def test_until_done_is_told_apart_from_the_nag(text, rest, lifted):
    assert lift(text) == (rest, lifted)
