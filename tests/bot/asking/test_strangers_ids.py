"""Whatever is said around the id of somebody's private schedule, run or card, it stays unseen and unchanged."""

import logging
import os
import random
import re

import pytest

from tests.chat import Bot
from tests.harness import ask, at, schedule
from tests.shell import ROOT

SECRET = "zebra"
MESSAGES = int(os.environ.get("STRANGERS_MESSAGES", "60"))
_ID = re.compile(r"\b[a-z]\d[a-z\d]{6}\b")


@pytest.fixture
def bot(chat, emptied_database):
    with Bot(chat, emptied_database, whenbot_requests_per_minute=10**6) as bot:
        yield bot


def private_ids(bot, ann):
    cat = bot.chat.add_user("Cat")
    den = bot.chat.add_channel("den", [ann, cat], private=True)
    requests = [
        f"remind me every day at 11am to feed the {SECRET}",
        f"remind me at 10:30am to wash the {SECRET}",
        f"every day at 11am ask me how the {SECRET} is",
        f"every day at 11am ask everyone in {den.mention} where the {SECRET} is, and post a summary there",
        f"every day at 11am remind {ann.mention} and {cat.mention} in turn to brush the {SECRET} in {den.mention}",
    ]
    schedules = [schedule(ann, words) for words in requests]
    bot.live_until(at("2027-01-04 11:05"))
    ask(cat, f"the {SECRET} is out")
    card = ask(ann, f"remind me on Friday at 9 to sell the {SECRET}").button("Approve").command.proposal
    return [*schedules, *(run["id"] for id in schedules for run in bot.runs(id)), card]


def sentences_of_the_manual():
    pages = sorted((ROOT / "docs" / "reference").glob("*.md"))
    quoted = {found for page in pages for found in re.findall(r"`([^`\n]+)`", page.read_text())}
    return sorted(
        one for one in quoted if len(one.split()) > 1 and "://" not in one and not one.startswith("whenbot")
    )


def with_an_id(rng, sentence, id):
    words = sentence.split()
    start = rng.randint(1, len(words))
    words[start : start + rng.randint(0, 2)] = [id]
    return " ".join(words)


def listed(bot, ids):
    return [row for row in bot.operate("list", all=True) if row["id"] in ids]


def test_no_words_reach_a_private_thing_by_its_id(bot, ann, bob, ops, caplog):
    rng, ids, sentences = random.Random(1), private_ids(bot, ann), sentences_of_the_manual()
    schedule(bob, "remind me every Thursday at 2 to do the review")
    posts, schedules = [note.shown for note in ann.dm.posts], listed(bot, ids)
    for _ in range(MESSAGES):
        words = with_an_id(rng, rng.choice(sentences), rng.choice(ids))
        said = bob.say(words)
        # A button's command is checked only when it is pressed.
        for note in [note for note in bob.dm.posts if note.at > said.at]:
            offered = [button for button in note.content.buttons if not button.asks]
            aimed = [button for button in offered if set(_ID.findall(repr(button.command))) & set(ids)]
            if aimed:
                bob.click_button(note, rng.choice(aimed))
        shown = " ".join(note.shown for note in bob.dm.posts if note.changed_at > said.at)
        assert SECRET not in shown, words
        assert [one for one in caplog.records if one.levelno >= logging.ERROR] == [], words
    assert [note.shown for note in ann.dm.posts] == posts
    assert listed(bot, ids) == schedules
