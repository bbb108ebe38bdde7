import random
import subprocess
import sys
import time

import pytest

from nlp import Context, Reading, amend, read, read_period, read_when
from nlp.words import vocabulary
from scheduler.timing import describe
from tests.benchmarks.phrases import CORPUS, ROOT, load
from tests.nlp.wednesday import CONTEXT
from tests.scheduler.timing.samples import first, sample

WORDS = sorted(vocabulary.TIME_WORDS | vocabulary.SMALL_WORDS | vocabulary.JOINABLE | vocabulary.COURTESY)
ODD = """0 1 2 5 9 12 13 24 31 60 99 0900 2028 9999 99999999 1st 31st 0th 99th 9:30 25:61 4/5 0/0 2.5 17h30 :15 1/2
    2027-02-30 0000-01-01T00:00 9999-12-31T23:59Z 31.12.9999 UTC+99 PT Europe/Nowhere * */0 " ` < > @ann #ops ٣ ² İ 給
    quarter half business times twice holidays christmas easter rest each run cron"""


def test_a_summary_parses_back_to_the_same_timing():
    for seed in range(200):
        timing, now = sample(seed)
        if not (starts := first(timing, now, 30)):
            continue
        context, words = Context(now, timing.zone), describe(timing, now)
        again = read_when(words, context)
        assert again.timing, (seed, words, again.question)
        assert first(again.timing, now, 30) == starts, (seed, words)
        assert again.timing.count == timing.count, (seed, words)
        assert read_when(describe(again.timing, now), context).timing == again.timing, (seed, words)


def fuzzed(seed, phrases):
    rng = random.Random(seed)
    words = rng.choice(phrases).split() if seed % 2 else []
    for _ in range(rng.randint(1, 3 if words else 7)):
        words.insert(rng.randint(0, len(words)), rng.choice(rng.choice((WORDS, ODD.split()))))
    return "".join(word + rng.choice([" "] * 12 + ["", "-"]) for word in words)


@pytest.mark.filterwarnings("ignore:Flag style")
def test_fuzzed_text_never_raises():
    phrases = [case["text"] for case in load(CORPUS)]
    reading = read("remind me every Monday at 9 to plan", CONTEXT)
    for seed in range(250):
        text = fuzzed(seed, phrases)
        fresh = read(text, CONTEXT)
        for result in (fresh, read_when(text, CONTEXT), amend(reading, text, CONTEXT)):
            if result.status == "ok":
                assert result.report(CONTEXT, 2)["next"], text
            else:
                assert result.question, text
            assert Reading.from_json(result.to_json()) == result
        read_period(text, CONTEXT)
        reading = fresh


def test_a_repeat_that_would_hang_recurrent_is_not_given_to_it():
    assert read("17h30 remind me every day except the first Monday of 0 the month to run", CONTEXT).unread


@pytest.mark.parametrize(
    "unit", ["word ", "a ", "the ", "1 ", "“", "<a", "1-", "x", ", ", "monday ", "* ", "tell me "]
)
def test_the_longest_text_is_read_quickly(unit):
    text = ("remind me tomorrow to " + unit * 4000)[:4000]
    costs = []
    for _ in range(3):
        began = time.process_time()
        read(text, CONTEXT)
        costs.append(time.process_time() - began)
    assert min(costs) < 0.04  # twice the aim, for a busy machine
    assert "too long" in read(text + "x", CONTEXT).question


def test_an_everyday_phrase_loads_no_heavy_library():
    code = """
import sys, datetime, nlp
nlp.read("remind me every weekday at 9 to plan", nlp.Context(datetime.datetime.now(datetime.UTC), "UTC"))
assert not {"dateparser", "recurrent", "holidays", "openai", "pydantic", "sqlalchemy"} & sys.modules.keys()"""
    subprocess.run([sys.executable, "-c", code], check=True, cwd=ROOT)
