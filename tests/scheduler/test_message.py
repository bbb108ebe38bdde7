import random

import pytest

from scheduler.model.message import Button, Message, split


@pytest.mark.parametrize("seed", range(30))
def test_splitting_loses_nothing_and_breaks_no_code_block_or_link(seed):
    chance = random.Random(seed)
    words = [
        "word ",
        "\n",
        "<https://example.com|two words> ",
        "x" * 700 + " ",
        "é😀 ",
        "\n```\ncode\n" + "line\n" * 200 + "```\n",
    ]
    text = "".join(chance.choices(words, [50, 10, 5, 1, 5, 1], k=500))
    pieces = split(text, 500)
    assert all(len(piece) <= 500 and piece.count("```") % 2 == 0 for piece in pieces)
    assert all(piece.count("<") == piece.count(">") for piece in pieces)
    assert "".join("".join(pieces).replace("```", "").split()) == "".join(text.replace("```", "").split())


def test_the_title_comes_first_and_the_buttons_last():
    parts = Message(
        title="Report", text="line\n" * 2000, buttons=(Button(label="Done", command="done"),)
    ).parts()
    assert [(bool(part.title), bool(part.buttons)) for part in parts] == [
        (True, False),
        (False, False),
        (False, True),
    ]
