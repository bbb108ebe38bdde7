import random

import pytest

from bot.boundary.commands import Help
from bot.boundary.message import Button, Message
from scheduler.model.splitting import split
from scheduler.model.text import Link, joined, spans_of

LINK = Link("https://example.com", "two words")


@pytest.mark.parametrize("seed", range(30))
def test_splitting_loses_nothing_and_breaks_no_code_block_or_link(seed):
    chance = random.Random(seed)
    words = [
        "word ",
        "\n",
        joined([LINK, " "]),
        "x" * 700 + " ",
        "é😀 ",
        "\n```\ncode\n" + "line\n" * 200 + "```\n",
    ]
    text = joined(chance.choices(words, [50, 10, 5, 1, 5, 1], k=500))
    pieces = split(text, 500)
    assert all(len(str(piece)) <= 500 for piece in pieces)
    assert all(str(piece).count("```") % 2 == 0 for piece in pieces)
    assert spans_of(joined(pieces)).count(LINK) == spans_of(text).count(LINK)
    assert "".join(str(joined(pieces)).replace("```", "").split()) == "".join(
        str(text).replace("```", "").split()
    )


def test_the_title_comes_first_and_the_buttons_last():
    parts = Message(
        title="Report", text="line\n" * 2000, buttons=(Button(label="Help", command=Help()),)
    ).parts()
    assert [(bool(part.title), bool(part.buttons)) for part in parts] == [
        (True, False),
        (False, False),
        (False, True),
    ]
