import random
import re

import pytest

from bot.boundary.message import Message
from bot.connectors.slack import blocks, markup
from bot.connectors.slack.notation import HOME
from scheduler.model.principals import Person
from scheduler.model.text import Link, Mention, spans_of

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
    assert not re.search("<[!@]", markup.mrkdwn(typed) + blocks.fallback(Message(text=typed)))
    assert not re.search(r"<[!@]|!\[|(?<![a-z/])@(here|channel)", markup.markdown(typed))
    assert markup.read(HOME, markup.escape(typed)) == typed
    assert all(len(block["text"]["text"]) <= 3000 for block in blocks.blocks(Message(text=typed)))


def test_slacks_own_links_are_undone_and_labelled_ones_kept():
    sent = "<http://a.example|a.example> <https://b.example/?x=1&amp;y=2> <https://c.example|the doc> <@U1>"
    words = markup.read(HOME, sent)
    assert spans_of(words) == (
        Link("http://a.example", "a.example", guessed=True),
        " https://b.example/?x=1&y=2 ",
        Link("https://c.example", "the doc"),
        " ",
        Mention(Person(HOME, "U1")),
    )
    assert markup.mrkdwn(words).endswith("<https://b.example/?x=1&amp;y=2> <https://c.example|the doc> <@U1>")
