"""Times that get a question on Wednesday 2027-03-10 at 14:20 in New York. The table is model-labelled."""

import pytest

from nlp import read
from tests.nlp.wednesday import CONTEXT, table

QUESTIONS = table("""
tomorrow at half past noon am | There is no such time as noon am
on Feb 30 | There is no February 30
next Tuesday and then every second Tuesday | Which Tuesdays do you mean?
at 25:00 | There is no such time as 25:00
today at 9am | Wed, Mar 10 at 9:00 AM has already passed
yesterday | That is in the past
on March 10 at 9:30 | Wed, Mar 10 at 9:30 AM has already passed
on 4/5 | Is 4/5 April 5 or May 4?
on Friday March 13 | Mar 13 is a Saturday
Friday the 14th | The next 14th is a Sunday
today | What time today?
later | When is “later”? Give me a day or a time
in a few days | When is “in a few days”? Give me a day or a time
tomorrow after work | When is “after work”? Give me a day or a time
after 5pm | How long after? Give me the day and time that you want
at 9 or 10 | I didn't understand “or 10”
tomorrow after standup | I can't tell “after standup” by the clock
when the build is done | I can't tell “when the build is done” by the clock
at 9am Narnia time | I don't know the time zone “Narnia Time”
tomorrow morning at 7pm | 7:00 PM is not in the morning
every 10 seconds | The shortest repeat is one minute
every 0 days | The shortest repeat is one minute
every second Tuesday | Which Tuesdays do you mean?
bimonthly | How often is “bimonthly”?
twice a week | Which 2 days?
every Feb 30 | There is no February 30
every day until last Tuesday | That is in the past
every Monday except Mondays | That would never run
61 9 * * * | The cron line “61 9 * * *” has a bad minute
tomorrow and every Friday | That is a single day and a repeat, so it takes two schedules
in 99999 years | That is too far away
every day until the launch | I didn't understand “until the launch”
every 2 weeks on the 16th | Is that every 2 weeks, or on a day of the month?
at 3 April 5 | I didn't understand “at 3 April 5”
before 2:30 | That is within half an hour
every day sans Monday at 11am | I didn't understand “sans Monday at 11am”
tomorrow, no wait, Friday | I didn't understand “no wait, Friday”
every second Monday from April 12 | Which Mondays do you mean?
after the 5th | How long after?
on 3 March 2020 | Tue, Mar 3, 2020 at 9:00 AM has already passed
early April | Which day is “early april”?
every 3 hours from 9am to 2pm, 4 times a day | Those hours hold 2 starts
""")


@pytest.mark.filterwarnings("ignore:Flag style")
@pytest.mark.parametrize(("words", "cause"), QUESTIONS)
def test_a_question_names_the_cause(words, cause):
    reading = read(f"remind me {words} to stretch", CONTEXT)
    assert reading.status == "ask"
    assert reading.timing is None
    assert reading.timed
    assert reading.question.startswith(cause)
    assert reading.unread == cause.startswith(("I didn't understand", "I can't tell"))


@pytest.mark.parametrize(
    "words",
    [
        "10 minutes before every meeting",
        "at a random time between 9 and 5",
        "every day at a random time between 9 and 5",
        "the Friday before every board meeting",
    ],
)
def test_no_time_is_suggested_for_what_the_clock_cannot_tell(words):
    reading = read(f"remind me {words} to stretch", CONTEXT)
    assert reading.status == "ask"
    assert reading.choices == ()
