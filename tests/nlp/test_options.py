import pytest

from nlp.options import lift


@pytest.mark.parametrize(
    ("text", "rest", "nag"),
    [
        ("every day at 11 to sign until it's done", "every day at 11 to sign", 1800),
        ("every Monday to sign, until I say done", "every Monday to sign", 1800),
        ("at 5 to sign every 10 min until I say done", "at 5 to sign", 600),
    ],
)
def test_until_done_is_told_apart_from_the_nag(text, rest, nag):
    assert lift(text) == (rest, {"nag": nag, "until_done": True})
