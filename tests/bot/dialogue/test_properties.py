"""What holds for any words: seeded, and through the whole bot in memory where history matters."""

import logging
import random
import re
from datetime import datetime, timedelta

import pytest

from nlp.utterances.finding.act_phrasings import ACTS
from scheduler.model.definition import Kind
from scheduler.model.statuses import ProposalStatus
from scheduler.store.tables import Proposal
from tests.bot.dialogue import desk
from tests.bot.dialogue.desk import MemoryShelf, furnish, once, repeat
from tests.chat import Bot
from tests.dialogues import state

# None is due before Thursday, so nothing is posted unless a test asks for it.
SHELF = MemoryShelf(
    review=repeat("do the sales review", "0 11 * * 4,5"),
    shipped=repeat("what I shipped", "0 17 * * 5", kind=Kind.QUESTION),
    vet=once("take Milo to the vet", "07 15:00"),
    bank=once("call the bank", "08 13:00"),
    mum=once("call Mum", "10 19:00"),
)
HORIZON = datetime(2027, 1, 25)


def parted(text):
    return [words.strip() for line in text.strip().splitlines() for words in line.split("|")]


NAMING_NOTHING = parted("""
    yes | ok | no | done | ✅ | later | snooze 10 | give me 10 | at 3 | 4pm | Friday | make it 4 | thanks | never mind
    pause it | delete it | skip it | cancel that | move it to Saturday | skip the next one | not on Fridays any more
    and Thursdays | the second one | both | same on Saturday | 10 minutes before that too | the billing fix
    should say timesheets | do this every week | run it now | and the day after? | pause this | delete this
""")
NAMING_ONE = parted("""
    no review on Friday | move the vet to 4 | delete the call reminder | what's on Thursday? | I've called the bank
    remind me on Friday at 9 to vote | pause the review | when is the vet?
""")
SENTENCES = NAMING_NOTHING + NAMING_ONE
# Each leaves the schedules as they were. A word in brackets is a schedule that is posted.
LOOKS = parted(
    "list | what's on Friday? | show the vet | delete the call reminder | edit the review | hi | blorp"
)
CARDS = parted("""
    remind me on Saturday at 2 to mow | remind me to ring the plumber | delete the vet | move Friday's review to 3
""")
POSTS = ["[review]", "[shipped]"]


@pytest.fixture
def bot(chat, emptied_database):
    with Bot(chat, emptied_database, whenbot_requests_per_minute=10**6) as bot:
        yield bot


class Owner:
    """A person with the shelf's schedules."""

    def __init__(self, bot):
        self.bot, self.user = bot, bot.chat.add_user("Ann")
        self.ids = furnish(bot, self.user, SHELF)

    def take(self, turn):
        """Gives Whenbot's last message."""
        if turn in POSTS:
            self.bot.operate("run", which=self.ids[turn.strip("[]")])
        else:
            self.user.say(turn)
        return self.user.dm.posts[-1]

    def answer_to(self, words):
        """All that is shown anew or changed, with no ids, so that two people's can be compared."""
        said = self.user.say(words)
        shown = [note.shown for note in self.user.dm.posts if note.changed_at > said.at]
        return [re.sub(r"\b[a-z]\d[a-z\d]{6}\b", "ID", text) for text in shown]


def twins_after(bot, rng, turns):
    """Two people with the same schedules, of whom only the first has a history."""
    talker, silent = Owner(bot), Owner(bot)
    history = rng.choices(turns, k=rng.randint(1, 3))
    for turn in history:
        talker.take(turn)
    return talker, silent, history


def test_stale_history_changes_no_decision(bot):
    rng = random.Random(1)
    trials = [(words, *twins_after(bot, rng, LOOKS + CARDS + POSTS)) for words in rng.sample(SENTENCES, 16)]
    bot.travel(timedelta(hours=25))
    for words, talker, silent, history in trials:
        assert talker.answer_to(words) == silent.answer_to(words), (history, words)


def test_superseded_history_changes_no_decision(bot):
    rng = random.Random(2)
    for words in rng.sample(SENTENCES, 16):
        talker, silent, history = twins_after(bot, rng, LOOKS)
        last = rng.choice([*CARDS, *POSTS, "show the bank", "what's on Thursday?", "no review on Thursday"])
        talker.take(last)
        silent.take(last)
        assert talker.answer_to(words) == silent.answer_to(words), (history, last, words)


@pytest.mark.parametrize("words", ["4pm", "make it 4", "yes", "never mind", "later"])
def test_a_card_that_a_question_has_superseded_takes_no_words(bot, words):
    talker, silent = Owner(bot), Owner(bot)
    talker.take("remind me to ring the plumber")
    talker.take("[shipped]")
    silent.take("[shipped]")
    assert talker.answer_to(words) == silent.answer_to(words)


def subjects_of(owner, cards):
    """How each schedule stands, and what each card proposes."""
    standings = state.read(owner.bot.db, owner.bot.chat, HORIZON)
    found = {key: standings[id] for key, id in owner.ids.items()}
    with owner.bot.db.read() as tx:
        rows = {key: tx.get_one(Proposal, id) for key, id in cards.items()}
        return found | {key: (row.status is ProposalStatus.OPEN, row.draft) for key, row in rows.items()}


THREADS = {
    "review": "[review]",
    "shipped": "[shipped]",
    "bank": "show the bank",
    "mow": "remind me on Saturday at 2 to mow",
    "vote": "remind me on Friday at 9 to vote",
}


@pytest.mark.parametrize("seed", range(2))
def test_words_in_one_thread_never_touch_anothers_subject(bot, seed):
    rng, owner = random.Random(seed), Owner(bot)
    threads = {key: owner.take(THREADS[key]) for key in rng.sample(list(THREADS), len(THREADS))}
    cards = {key: threads[key].button("Approve").command.proposal for key in ("mow", "vote")}
    before, history = subjects_of(owner, cards), []
    for words in rng.sample(NAMING_NOTHING, len(NAMING_NOTHING)):
        key = rng.choice(list(threads))
        history.append((key, words))
        said = owner.user.say(words, thread=threads[key])
        for note in [note for note in owner.user.dm.posts if note.at > said.at]:
            for label in {"Approve", "Approve all", "Delete"}.intersection(note.buttons):
                owner.user.click(note, label)
        after = subjects_of(owner, cards)
        assert {other for other in before if after[other] != before[other]} <= {key}, history
        before = after


PIECES = [
    sorted({word for _, _, phrasings in ACTS for word in re.findall(r"\b[a-z]+\b", phrasings)}),
    parted("""
        move | skip | no | not | delete | pause | resume | remind me | undo | done | snooze | rename | show | why
        instead | also | again | same | from now on | just | only | all | everything | it | that | both | the next | and
        to | from | until | before | after | should say | earlier | later | because | but | the last one | first
    """),
    parted(
        "review | the vet | bank | call | Mum | shipped | k7w02xqz | z9zzzzzz | @jo | #ops | https://a.example"
    ),
    parted("""
        tomorrow | Friday | Fridays | Thursday's | next week | this weekend | 3 | 3pm | 0 | 24:00 | 25:61 | 99999999999
        the 31st | Feb 30 | April 5 to 9 | yesterday | an hour | 10 minutes | 0 days | 9999 years | every day | noon
        every 0 minutes | tonight | the day after | 2 days before | Berlin time | Dec 31 9999 | 1/1/0001 | -5
        1.5 hours
    """),
    [*",.;:?!\"'`()[]{}<>*_-/\\&%", "...", "\n", "\t", "’", "—"],
    [
        "✅",
        "👍🏽",
        ":tada:",
        "👨‍👩‍👧",
        "İ",
        "ß",
        "ﬁ",
        "²",
        "½",
        "٣",
        "３",
        "明天",
        "\u200b",
        "\u202e",
        "\u0301",
        "\xa0",
    ],
]
EVENTS = parted("""
    nothing | card remind me on Friday at 3 to mow | card remind me every Monday to mow | card remind me to mow
    card remind me at 3 | moving review | deleting vet | approved review | approved vet | shown vet bank mum
    agenda 7 | skipped review 7 | which bank mum | reminder review bank | question shipped | thread shipped
    answered shipped | permission shipped
""")


def jumble(rng):
    pieces = [rng.choice(kind) for kind in rng.choices(PIECES, [3, 6, 3, 5, 1, 1], k=rng.randint(1, 9))]
    return "".join(piece + rng.choices([" ", ", ", ""], [10, 1, 1])[0] for piece in pieces).strip() or "?"


@pytest.mark.filterwarnings("ignore:Flag style")
@pytest.mark.parametrize("event", EVENTS)
def test_no_words_make_the_table_raise(event):
    rng, focus = random.Random(event), desk.focus_after(SHELF, event)
    for _ in range(50):
        words = jumble(rng)
        assert desk.decision(SHELF, focus, words, addressed=rng.random() < 0.9) is not None, words


@pytest.mark.filterwarnings("ignore:Flag style")
def test_no_words_make_the_bot_break(bot, caplog):
    rng = random.Random(3)
    for turn in LOOKS + CARDS + POSTS:
        owner = Owner(bot)
        last = owner.take(turn)
        for _ in range(3):
            words = jumble(rng)
            owner.user.say(words, thread=rng.choice([None, None, last]))
            assert [one for one in caplog.records if one.levelno >= logging.ERROR] == [], (turn, words)
