import random
import re

import pytest

from bot.connectors.slack import blocks, text
from scheduler.model.message import Message

PIECES = [
    "<!here>",
    "<@U1>",
    "<",
    ">",
    "&",
    "&lt;",
    "@here",
    "_@channel_",
    "!",
    "![x](u)",
    "|",
    " ",
    "\n",
    "https://a.example/?a&b",
    "```",
]


@pytest.mark.parametrize("seed", range(20))
def test_text_stays_text(seed):
    typed = "".join(random.Random(seed).choices(PIECES, k=600))
    assert not re.search("<[!@]", text.mrkdwn(typed) + blocks.fallback(Message(text=typed)))
    assert not re.search(r"<[!@]|!\[|(?<![a-z/])@(here|channel)", text.markdown(typed))
    assert text.read(text.escape(typed)) == (typed, ())
    assert all(len(block["text"]["text"]) <= 3000 for block in blocks.blocks(Message(text=typed)))


def test_slacks_own_links_are_undone_and_labelled_ones_kept():
    sent = "<http://a.example|a.example> <https://b.example/?x=1&amp;y=2> <https://c.example|the doc> <@U1>"
    words, tokens = text.read(sent)
    assert words == "a.example https://b.example/?x=1&y=2 <https://c.example|the doc> <@U1>"
    assert text.mrkdwn(words, tokens).endswith(
        "<https://b.example/?x=1&amp;y=2> <https://c.example|the doc> <@U1>"
    )
