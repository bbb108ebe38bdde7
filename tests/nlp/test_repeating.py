"""A repeat that is given in parts."""

from datetime import UTC, datetime

import pytest

import nlp
from nlp import Repeat, Repeating, read_repeat, read_when
from tests.nlp.wednesday import CONTEXT, outcome

DAYS = [
    (Repeat.DAILY, (), "", "every day"),
    (Repeat.WEEKLY, (0, 3), "", "every Monday and Thursday"),
    (Repeat.WEEKLY, (0, 1, 2, 3, 4, 5, 6), "", "every day"),
    (Repeat.MONTHLY, (), "1st and 15th", "on the 1st and 15th of every month"),
    (Repeat.MONTHLY, (), "1, 15 and last", "on the 1st, 15th and last day of every month"),
    (Repeat.MONTHLY, (), "last Friday", "on the last Friday of every month"),
    (Repeat.MONTHLY, (), "the last Friday", "on the last Friday of every month"),
    (Repeat.YEARLY, (), "Jan 15 and Jul 15", "on the 15th of every January and July"),
]
TIMES = [
    ("9am", "at 9am"),
    ("9h", "at 9am"),
    ("at 9am and 4:30pm", "at 9am and 4:30pm"),
    ("every 2 hours from 9 to 5", "every 2 hours from 9am to 5pm"),
    ("9am Berlin time", "at 9am Berlin time"),
]


@pytest.mark.parametrize(("every", "weekdays", "days", "days_in_words"), DAYS)
def test_parts_mean_what_a_sentence_would(every, weekdays, days, days_in_words):
    for times, times_in_words in TIMES:
        reading = read_repeat(Repeating(every, weekdays, days, times), CONTEXT)
        assert reading.status == "ok", times
        assert reading.timing == read_when(f"{days_in_words} {times_in_words}", CONTEXT).timing, times


def test_hourly_on_some_days():
    reading = read_repeat(Repeating(Repeat.WEEKLY, (5,), times="hourly"), CONTEXT)
    assert outcome(reading) == "every hour every Saturday"


@pytest.mark.parametrize(
    ("repeating", "quoted"),
    [
        (Repeating(Repeat.DAILY, times="whenever"), "“whenever”"),
        (Repeating(Repeat.DAILY, times="Friday"), "“Friday”"),
        (Repeating(Repeat.MONTHLY, days="payday", times="9am"), "“payday”"),
        (Repeating(Repeat.MONTHLY, days="5pm", times="9am"), "“5pm”"),
        (Repeating(Repeat.YEARLY, days="my birthday", times="9am"), "“my birthday”"),
        (Repeating(Repeat.WEEKLY, times="9am"), "which days"),
    ],
)
def test_a_part_that_cannot_be_read_is_a_question(repeating, quoted):
    reading = read_repeat(repeating, CONTEXT)
    assert reading.status == "ask"
    assert quoted in reading.question


@pytest.mark.parametrize("rolling", [False, True])
@pytest.mark.parametrize(
    ("count", "unit"), [(30, "minute"), (90, "minute"), (2, "hour"), (1, "day"), (3, "day"), (2, "week")]
)
def test_a_pace_is_what_its_words_would_be(count, unit, rolling):
    context = nlp.Context(datetime(2027, 3, 10, 14, 20, tzinfo=UTC), "UTC")
    words = f"every {count} {unit}s from the last run" if rolling else f"every {count} {unit}s"
    assert (
        nlp.read_repeat(nlp.Pace(count, unit, rolling), context).timing
        == nlp.read_when(words, context).timing
    )
