"""A first request is proposed whole, whatever the person has already and whatever Whenbot said last."""

import re
from functools import cache

import pytest

from bot.boundary import commands
from bot.boundary.spans import Legend
from bot.dialogue import fixed_forms
from bot.dialogue.table.decide import decide
from bot.dialogue.table.situation import Situation
from bot.dialogue.teams import making
from nlp.utterances.reader import understand
from tests.benchmarks import phrases
from tests.bot.dialogue import desk
from tests.bot.dialogue.desk import MemoryShelf, once, repeat
from tests.nlp import test_kinds, test_manual, test_requests
from tests.nlp.wednesday import PAGE

pytestmark = pytest.mark.filterwarnings("ignore:Flag style")

# Their words come up often in the requests.
SHELF = MemoryShelf(
    sam=once("call Sam about the budget", "07 15:00"),
    plants=repeat("water the plants", "0 8 * * 3"),
    standup=repeat("join the team standup meeting", "30 9 * * 1-5"),
    report=repeat("send the weekly report", "0 16 * * 5"),
    rent=repeat("pay the rent", "0 9 1 * *"),
    stretch=repeat("stretch", "0 15 * * *"),
    prs=repeat("review open PRs before the deploy", "0 11 * * 1-5"),
    lock=repeat("lock up the office", "0 17 * * 1-5"),
    dentist=once("book the dentist", "08 10:00"),
    gym=repeat("go to the gym", "0 18 * * 1,3"),
    prices=repeat("check the site for price changes and news", "0 12 * * *"),
    milk=once("buy milk for mom", "05 17:00"),
)
FOCI = ["nothing", "approved sam", "card remind me on Friday at 3 to call the bank", "reminder gym"]
# The corpora have these for other reasons: they are two requests, an enquiry, or have no clear task and time.
NO_SINGLE_REQUEST = {
    "remind me at 3 to call Sam and at 5 to call Jo",
    "remind me at 4 to pack and on Friday to pay rent",
    "remind me at 10 instead",
    "ask me again on Thursday",
    "what's new on URL",
    "what's new about Postgres on URL",
    "what changed in URL regarding pricing",
    "what is URL about",
    "sell the shares at 415 on Friday",
    "every 3 business days",
    "every 3 days after I'm done",
    "every Monday, or Tuesday if it's a holiday",
    # Each may as well be about a schedule or a reminder here, so it is asked about.
    "gym 6pm",
    "I have to lock up. Can you remind me at 5?",
    "every 2 hours from 9 to 5 on weekdays",
}
# An address is typed as it is in the terminal, and comes from Slack as a stand-in.
ADDRESSES = ("https://site.example/a", PAGE)


def in_the_docs():
    rows = (example.values[0] for example in test_manual.examples())
    yield from (row["Request"] for row in rows if "Request" in row)
    for page in [phrases.ROOT / "README.md", *sorted(phrases.ROOT.glob("docs/**/*.md"))]:
        yield from re.findall(
            r"(?<!`)`((?:remind|every|ask|tell me when|watch) [^`]{15,})`(?!`)", page.read_text()
        )


def requests():
    yield from (case["text"] for case in phrases.load(phrases.CORPUS))
    yield from (row[0] for row in (*test_requests.TASKS, *test_requests.UNCLEAR, *test_requests.TARGETS))
    yield from (words for words, _ in test_kinds.CASES)
    for path in sorted(phrases.ROOT.glob("tests/nlp/first_requests/*.jsonl")):
        yield from (case["text"] for case in phrases.load(path))
    yield from in_the_docs()


REQUESTS = [words for words in dict.fromkeys(requests()) if words not in NO_SINGLE_REQUEST]


@cache
def understood(words):
    """Reading takes most of the time, and does not depend on the focus."""
    return understand(words, SHELF.names)


def by_the_table(in_view, words):
    whole, parts = understood(words)
    return decide(Situation(said=whole, focus=in_view, shelf=SHELF, language=desk.LANGUAGE), parts)


def decided(in_view, words):
    as_it_stands = (
        fixed_forms.from_flags(words, Legend())
        or making.request_in(desk.LANGUAGE, in_view, words, Legend())
        or fixed_forms.from_set_phrase(words, Legend())
    )
    return as_it_stands or by_the_table(in_view, words)


def proposed_text(decision):
    return decision.text if isinstance(decision, commands.Propose) else None


def is_proposed_whole(in_view, words):
    wordings = {words.replace("URL", address) for address in ADDRESSES}
    return all(proposed_text(decided(in_view, one)) == one for one in wordings)


@pytest.mark.parametrize("focus", FOCI)
def test_each_is_proposed_whole(focus):
    in_view = desk.focus_after(SHELF, focus)
    assert [words for words in REQUESTS if not is_proposed_whole(in_view, words)] == []


@pytest.mark.parametrize(
    "words",
    [
        "on days when I have clinic, remind me at 7 to pack my bag",
        "if it's dry tomorrow, remind me at 9 to mow the lawn",
        "whenever I have a late shift remind me at 1pm to cook",
        "remind me when I get home to wash the car",
        "in the winter, remind me every day at 4pm to shut the hens in",
        "I'm off on Friday, remind me at 10 that day to wash the car",
    ],
)
def test_words_before_a_request_that_bear_on_its_time_are_kept(words):
    assert is_proposed_whole(desk.focus_after(SHELF, "nothing"), words)
