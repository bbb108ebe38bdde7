"""Time words and what they mean on Wednesday 2027-03-10 at 14:20 in New York. The tables are model-labelled."""

from collections import Counter
from datetime import date, time

import pytest

from nlp import find_zone, read, read_period, read_when
from scheduler.timing import Workdays
from tests.benchmarks import phrases
from tests.nlp.wednesday import CONTEXT, outcome, said_at, table

ONCE = table("""
tomorrow at half past noon pm | Thu, Mar 11 at 12:30 PM
at 9 tomorrow | Thu, Mar 11 at 9:00 AM
tmrw 9 | Thu, Mar 11 at 9:00 AM
tommrw | Thu, Mar 11 at 9:00 AM
on wedsday at 4 | Wed, Mar 10 at 4:00 PM
in 2 wekks | Wed, Mar 24 at 2:20 PM
tomorow mornign | Thu, Mar 11 at 9:00 AM
first thing tomorrow | Thu, Mar 11 at 9:00 AM
tomorrow at 0900 | Thu, Mar 11 at 9:00 AM
tomorrow, 9 a.m. | Thu, Mar 11 at 9:00 AM
9 o'clock tomorrow | Thu, Mar 11 at 9:00 AM
at 9 | Wed, Mar 10 at 9:00 PM
at 8am | Thu, Mar 11 at 8:00 AM
at 11 | Thu, Mar 11 at 11:00 AM
at 17.30 | Wed, Mar 10 at 5:30 PM
at 17h30 | Wed, Mar 10 at 5:30 PM
at half past five | Wed, Mar 10 at 5:30 PM
half 5 | Wed, Mar 10 at 5:30 PM
at 1730 hrs | Wed, Mar 10 at 5:30 PM
at ten to five | Wed, Mar 10 at 4:50 PM
today at 2:40 | Wed, Mar 10 at 2:40 PM
tonight at 9 | Wed, Mar 10 at 9:00 PM
tonight at midnight | Thu, Mar 11 at 12:00 AM
tonight at 1am | Thu, Mar 11 at 1:00 AM
Friday at midnight | Sat, Mar 13 at 12:00 AM
tomorrow arvo | Thu, Mar 11 at 3:00 PM
by Friday EOD | Fri, Mar 12 at 5:00 PM
Friday lunchtime | Fri, Mar 12 at 12:00 PM
on Wednesday | Wed, Mar 17 at 9:00 AM
this Wednesday at 4 | Wed, Mar 10 at 4:00 PM
next Friday | Fri, Mar 19 at 9:00 AM
Friday next week | Fri, Mar 19 at 9:00 AM
Monday week | Mon, Mar 22 at 9:00 AM
next to next week | Mon, Mar 22 at 9:00 AM
next month | Thu, Apr 1 at 9:00 AM
end of the week | Fri, Mar 12 at 5:00 PM
end of the month | Wed, Mar 31 at 5:00 PM
this weekend | Sat, Mar 13 at 9:00 AM
mid-April | Thu, Apr 15 at 9:00 AM
in 2h30m | Wed, Mar 10 at 4:50 PM
in two and a half hours | Wed, Mar 10 at 4:50 PM
in three quarters of an hour | Wed, Mar 10 at 3:05 PM
20m | Wed, Mar 10 at 2:40 PM
in 3 business days | Mon, Mar 15 at 2:20 PM
in a fortnight's time | Wed, Mar 24 at 2:20 PM
in 2 weeks at 10 | Wed, Mar 24 at 10:00 AM
this time next week | Wed, Mar 17 at 2:20 PM
same time tomorrow | Thu, Mar 11 at 2:20 PM
on 15/3 at 2 | Mon, Mar 15 at 2:00 PM
Mon 15 March 9:00 | Mon, Mar 15 at 9:00 AM
the morning of March 15 | Mon, Mar 15 at 9:00 AM
on 2027-03-15 | Mon, Mar 15 at 9:00 AM
Friday the 19th | Fri, Mar 19 at 9:00 AM
March 15 and 20 | Mon, Mar 15 at 9:00 AM and Sat, Mar 20 at 9:00 AM
last thing on Friday | Fri, Mar 12 at 5:00 PM
on the 1st of next month | Thu, Apr 1 at 9:00 AM
the first Friday of July | Fri, Jul 2 at 9:00 AM
2 days before March 20 | Thu, Mar 18 at 9:00 AM
the day before Christmas | Fri, Dec 24 at 9:00 AM
on Easter Monday | Mon, Mar 29 at 9:00 AM
at 3pm PT | Wed, Mar 10 at 3:00 PM [America/Los_Angeles]
at 9am London time | Thu, Mar 11 at 9:00 AM [Europe/London]
tomorrow at 10:00 UTC+2 | Thu, Mar 11 at 10:00 AM [Etc/GMT-2]
tomorrow at 9 europe/berlin | Thu, Mar 11 at 9:00 AM [Europe/Berlin]
tomorrow 9am (Pacific) | Thu, Mar 11 at 9:00 AM [America/Los_Angeles]
tomorrow at 9am Hong Kong | Thu, Mar 11 at 9:00 AM [Asia/Hong_Kong]
tomorrow at 9 and 3 | Thu, Mar 11 at 9:00 AM and Thu, Mar 11 at 3:00 PM
on Monday and again on Thursday | Thu, Mar 11 at 9:00 AM and Mon, Mar 15 at 9:00 AM
in 1,5 hours | Wed, Mar 10 at 3:50 PM
a week today at 11 | Wed, Mar 17 at 11:00 AM
a fortnight tomorrow | Thu, Mar 25 at 9:00 AM
two weeks on Friday | Fri, Mar 26 at 9:00 AM
3 weeks from today on Friday | Fri, Apr 2 at 9:00 AM
in 2 months on the 16th | Sun, May 16 at 9:00 AM
at sharp 4:15 | Wed, Mar 10 at 4:15 PM
tomorrow after lunch | Thu, Mar 11 at 1:00 PM
Friday before lunch | Fri, Mar 12 at 11:00 AM
before 5pm | Wed, Mar 10 at 4:30 PM
the Friday before Christmas | Fri, Dec 24 at 9:00 AM
the Monday after Thanksgiving | Mon, Nov 29 at 9:00 AM
the last business day before April 5 | Fri, Apr 2 at 9:00 AM
in two hours and three quarters | Wed, Mar 10 at 5:05 PM
in an hour and 15 | Wed, Mar 10 at 3:35 PM
at 8 of the evening | Wed, Mar 10 at 8:00 PM
in the end of the week | Fri, Mar 12 at 5:00 PM
the weekend after next | Sat, Mar 27 at 9:00 AM
Friday at 12nn | Fri, Mar 12 at 12:00 PM
in 20 mints | Wed, Mar 10 at 2:40 PM
at the end of Q3 | Thu, Sep 30 at 5:00 PM
start of Q1 | Sat, Jan 1, 2028 at 9:00 AM
at 18 hrs | Wed, Mar 10 at 6:00 PM
Wednesday night at 5 | Wed, Mar 10 at 5:00 PM
5pm tonight | Wed, Mar 10 at 5:00 PM
Tuesday late afternoon | Tue, Mar 16 at 4:00 PM
on Friday in the early evening | Fri, Mar 12 at 5:00 PM
early tomorrow | Thu, Mar 11 at 8:00 AM
early tomorrow at 6 | Thu, Mar 11 at 6:00 AM
late tonight | Wed, Mar 10 at 9:00 PM
tomorrow mid-morning | Thu, Mar 11 at 10:00 AM
29.11. | Mon, Nov 29 at 9:00 AM
on 4.5. | Tue, May 4 at 9:00 AM
Sunday 17.10 | Sun, Oct 17 at 9:00 AM
Friday 17.10 | Fri, Mar 12 at 5:10 PM
9.10 23:00 | Sat, Oct 9 at 11:00 PM
26.9 around 17.30 | Sun, Sep 26 at 5:30 PM
tomorrow 9.10 | Thu, Mar 11 at 9:10 AM
05.12.2027 | Sun, Dec 5 at 9:00 AM
Friday 4/6 | Fri, Jun 4 at 9:00 AM
on 2/6/2027 | Wed, Jun 2 at 9:00 AM
April 7 th | Wed, Apr 7 at 9:00 AM
20 of next month | Tue, Apr 20 at 9:00 AM
2h | Wed, Mar 10 at 4:20 PM
by 16h | Wed, Mar 10 at 4:00 PM
16h tomorrow | Thu, Mar 11 at 4:00 PM
16h | Wed, Mar 10 at 4:00 PM
tomorrow 18.15 h | Thu, Mar 11 at 6:15 PM
Friday 12 March at 9h30 | Fri, Mar 12 at 9:30 AM
Thursday 9h GMT | Thu, Mar 11 at 9:00 AM [UTC]
2pmTuesday | Tue, Mar 16 at 2:00 PM
4:30 p m | Wed, Mar 10 at 4:30 PM
in 1:30 | Wed, Mar 10 at 3:50 PM
in 1 and a 1/2 hours | Wed, Mar 10 at 3:50 PM
in 3/4 h | Wed, Mar 10 at 3:05 PM
2d, 3hr and 10min | Fri, Mar 12 at 5:30 PM
next Tuesday +10 days | Fri, Mar 26 at 9:00 AM
April 10 minus 3 days | Wed, Apr 7 at 9:00 AM
last Friday in October | Fri, Oct 29 at 9:00 AM
Mon, 15 Mar 2027 14:30:00 +0100 | Mon, Mar 15 at 2:30 PM [Etc/GMT-1]
15MAR28 | Wed, Mar 15, 2028 at 9:00 AM
5. 4. 2027 | Mon, Apr 5 at 9:00 AM
16 Nov 1930 | Tue, Nov 16 at 7:30 PM
Tue 16 Nov 2015 | Tue, Nov 16 at 8:15 PM
16 Nov 2030 | Sat, Nov 16, 2030 at 9:00 AM
Monday (15.03) | Mon, Mar 15 at 9:00 AM
Monday the 15 | Mon, Mar 15 at 9:00 AM
Monday next | Mon, Mar 15 at 9:00 AM
tomorrow, 11.03. | Thu, Mar 11 at 9:00 AM
tomorrow approx. 10:00 | Thu, Mar 11 at 10:00 AM
tomorrow ca. 10:00 | Thu, Mar 11 at 10:00 AM
tomorrow at 9: 30 am | Thu, Mar 11 at 9:30 AM
tomorrow at eighteen hundred | Thu, Mar 11 at 6:00 PM
this PM | Wed, Mar 10 at 3:00 PM
""")

REPEATS = table("""
weekly | every Wednesday at 9:00 AM
monthly | on the 10th of every month at 9:00 AM
quarterly | on the 1st of every January, April, July and October at 9:00 AM
yearly | every year on March 10 at 9:00 AM
every Mon-Fri 9am | every weekday at 9:00 AM
on weekday mornings | every weekday at 9:00 AM
Mon/Wed/Fri at 7:30 | every Monday, Wednesday and Friday at 7:30 AM
each Tues & Thurs @ 4:30p | every Tuesday and Thursday at 4:30 PM
every weekend at 10 | every Saturday and Sunday at 10:00 AM
every Friday at midnight | every Saturday at 12:00 AM
on the 1st and 15th | on the 1st and 15th of every month at 9:00 AM
on the 31st of every month | on the 31st of every month at 9:00 AM
the last business day of the quarter | on the last business day of every March, June, September and December at 9:00 AM
on the 2nd and 4th Tuesday at 6pm | on the second and fourth Tuesday of every month at 6:00 PM
at the end of every month | on the last day of every month at 5:00 PM
3 days before the end of every month | on the fourth to last day of every month at 5:00 PM
every other Tuesday | every other Tuesday at 9:00 AM, starting Tue, Mar 16
fortnightly from 19 March | every other Friday at 9:00 AM, starting Fri, Mar 19
every 3 weeks on Monday | every 3 weeks on Monday at 9:00 AM, starting Mon, Mar 15
every 6 months | every 6 months on the 10th at 9:00 AM, starting Fri, Sep 10
every 3rd day | every 3 days at 9:00 AM, starting Thu, Mar 11
every Monday at 9 and Friday at 5 | every Monday at 9:00 AM and every Friday at 5:00 PM
every day at 9:15, 1 and 5:45pm | every day at 9:15 AM, 1:00 PM and 5:45 PM
every morning and evening | every day at 9:00 AM and 6:00 PM
twice a day at 8 and 8 | every day at 8:00 AM and 8:00 PM
every 15 minutes | every 15 minutes
every 45 minutes | every 45 minutes
every 2 hours from 9 to 5 on Mon and Wed | every 2 hours from 9:00 AM to 5:00 PM every Monday and Wednesday
every half hour during business hours | every 30 minutes from 9:00 AM to 5:00 PM every weekday
every hour at :15 | every hour at :15
every hour from 10pm to 2am | every hour from 10:00 PM to 2:00 AM
every 4 hours starting at 8am | every 4 hours, starting Thu, Mar 11 at 8:00 AM
every hour tomorrow | every hour, starting Thu, Mar 11, until Thu, Mar 11
every 15 minutes until 5pm | every 15 minutes, until Wed, Mar 10 at 5:00 PM
2 hours after each run | 2 hours after each run
every 3 days from the last run | 3 days after each run
0 9 * * 1-5 | every weekday at 9:00 AM
cron `0 0 31 * *` | on the cron line 0 0 31 * *
every day until June 1 | every day at 9:00 AM, until Tue, Jun 1
every weekday through Friday | every weekday at 9:00 AM, until Fri, Mar 12
daily at 8am for 2 weeks | every day at 8:00 AM, until Wed, Mar 24
at 8am for 10 days | every day at 8:00 AM, until Sat, Mar 20
every Monday, 5 times | every Monday at 9:00 AM, 5 times
every day next week | every day at 9:00 AM, starting Mon, Mar 15, until Sun, Mar 21
every Monday in April | every Monday in April at 9:00 AM, starting Thu, Apr 1, until Fri, Apr 30
every day but Sunday | every Monday to Saturday at 9:00 AM
every business day except US holidays | every business day at 9:00 AM, except US holidays
every weekday except Dec 24 to Jan 2 | every weekday at 9:00 AM, except Dec 24 to Jan 2, 2028
every Friday except the last Friday of the month | every Friday at 9:00 AM, except the last Friday of every month
Mondays at 4 until 19th April | every Monday at 4:00 PM, until Mon, Apr 19
every other Friday at 9, beginning April 9 | every other Friday at 9:00 AM, starting Fri, Apr 9
on the 3rd of February, June and October | on the 3rd of every February, June and October at 9:00 AM
on all working days at 8 | every business day at 8:00 AM
monthly once on the 4th | on the 4th of every month at 9:00 AM
always on Tuesday at 2 | every Tuesday at 2:00 PM
every Friday before noon | every Friday at 11:30 AM
every 3 business days | every 3 business days at 9:00 AM, starting Thu, Mar 11
every other weekday at 4 | every other business day at 4:00 PM, starting Wed, Mar 10
weekdays bar Friday at 8 | every Monday to Thursday at 8:00 AM
weekly on a Monday | every Monday at 9:00 AM
all the Sundays | every Sunday at 9:00 AM
daily up to and including April 2 | every day at 9:00 AM, until Fri, Apr 2
daily from Monday and running until April 2 | every day at 9:00 AM, starting Mon, Mar 15, until Fri, Apr 2
daily at 21h until 25/03 | every day at 9:00 PM, until Thu, Mar 25
every Friday, three times in all | every Friday at 9:00 AM, 3 times
every Monday from June to August | every Monday at 9:00 AM, starting Tue, Jun 1, until Tue, Aug 31
on the 1st through the 3rd of every month | on the 1st, 2nd and 3rd of every month at 9:00 AM
every Monday and every other Friday | every Monday at 9:00 AM and every other Friday at 9:00 AM, starting Fri, Mar 12
every hour until 5 on weekdays | every hour from 12:00 AM to 5:00 PM every weekday
every day of the week except Sunday | every Monday to Saturday at 9:00 AM
daily for the whole of April | every day in April at 9:00 AM, starting Thu, Apr 1, until Fri, Apr 30
all next week at 6 | every day at 6:00 PM, starting Mon, Mar 15, until Sun, Mar 21
daily at 6 (weekdays only) | every weekday at 6:00 PM
daily but only on weekdays | every weekday at 9:00 AM
every second Monday from March 22 | every other Monday at 9:00 AM, starting Mon, Mar 22
weekdays on the hour from 9 to 11 | every weekday at 9:00 AM, 10:00 AM and 11:00 AM
daily at 8 during 2 weeks | every day at 8:00 AM, until Wed, Mar 24
daily until April 2 inclusive | every day at 9:00 AM, until Fri, Apr 2
all the evenings | every day at 6:00 PM
on weekly basis | every Wednesday at 9:00 AM
after every 2 hours | every 2 hours
at 10 to every hour | every hour at :50
every hour and a half | every 90 minutes
every Monday with effect from 5 April | every Monday at 9:00 AM, starting Mon, Apr 5
0\t9\t*\t*\t1 | every Monday at 9:00 AM
@daily | every day at 12:00 AM
0 9 * * SAT-SUN | every Saturday and Sunday at 9:00 AM
0 9 * * mon-sun | every day at 9:00 AM
every 2 hours on Monday from 9am, 4 times a day | every 2 hours from 9:00 AM to 3:00 PM every Monday
every day 16h | every day at 4:00 PM
every 30 minutes until 17h | every 30 minutes, until Wed, Mar 10 at 5:00 PM
every 29.11. | every year on November 29 at 9:00 AM
early every morning | every day at 8:00 AM
every 3 days after I'm done | 3 days after each time it is done
2 weeks after I last did it | 14 days after each time it is done
daily until 29.11. | every day at 9:00 AM, until Mon, Nov 29
daily from 1.4. to 9.4. | every day at 9:00 AM, starting Thu, Apr 1, until Fri, Apr 9
""")

QUESTIONS = table("""
tomorrow at half past noon am | There is no such time as noon am
on Feb 30 | There is no February 30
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
tomorrow after standup | I didn't understand “after standup”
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


@pytest.mark.parametrize(("words", "meaning"), ONCE + REPEATS)
def test_time_words(words, meaning):
    reading = read(f"remind me {words} to stretch", CONTEXT)
    assert outcome(reading) == meaning
    assert reading.task == "stretch"
    assert read_when(words, CONTEXT).timing == reading.timing


@pytest.mark.parametrize(
    ("text", "task", "meaning"),
    table("""
wake me up at 6 tomorrow | wake up | Thu, Mar 11 at 6:00 AM
remind me at 5 to get up | get up | Thu, Mar 11 at 5:00 AM
remind me at 8 to make breakfast | make breakfast | Thu, Mar 11 at 8:00 AM
remind me Friday at 7 to have dinner with Sam | have dinner with Sam | Fri, Mar 12 at 7:00 PM
remind me Friday at 9 to book dinner | book dinner | Fri, Mar 12 at 9:00 AM
remind me at 5 to buy breakfast cereal | buy breakfast cereal | Wed, Mar 10 at 5:00 PM
remind me daily at 9 to take my evening pills | take my evening pills | every day at 9:00 PM
remind me to call Sam on 29.11. | call Sam | Mon, Nov 29 at 9:00 AM
remind me to call Sam 29.11. at 5pm | call Sam | Mon, Nov 29 at 5:00 PM
remind me to call Sam tomorrow 9.10. | call Sam | Thu, Mar 11 at 9:10 AM
remind me at 5 to install Python 3.11. | install Python 3.11 | Wed, Mar 10 at 5:00 PM
remind me to release 2.4 on Friday | release 2.4 | Fri, Mar 12 at 9:00 AM
remind me tomorrow to fast 16h | fast 16h | Thu, Mar 11 at 9:00 AM
remind me tomorrow at 8 to review dinner | review dinner | Thu, Mar 11 at 8:00 AM
remind me to log 8h tomorrow | log 8h | Thu, Mar 11 at 9:00 AM
remind me to leave early tomorrow | leave early | Thu, Mar 11 at 9:00 AM
remind me tomorrow late fees | late fees | Thu, Mar 11 at 9:00 AM
"""),
)
def test_time_words_beside_a_task(text, task, meaning):
    reading = read(text, CONTEXT)
    assert outcome(reading) == meaning
    assert reading.task == task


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


@pytest.mark.parametrize(
    ("words", "context", "meaning"),
    [
        ("4/5", said_at(date_order="dmy"), "Tue, May 4 at 9:00 AM"),
        ("tomorrow", said_at(default_time=time(8, 30)), "Thu, Mar 11 at 8:30 AM"),
        (
            "in 1 business day",
            said_at(workdays=Workdays(off=frozenset({date(2027, 3, 11)}))),
            "Fri, Mar 12 at 2:20 PM",
        ),
        ("in 24 hours", said_at("2027-03-13T12:00"), "Sun, Mar 14 at 1:00 PM"),
        ("in 1 day", said_at("2027-03-13T12:00"), "Sun, Mar 14 at 12:00 PM"),
        ("Sunday at 2:30am", CONTEXT, "Sun, Mar 14 at 3:00 AM"),
        ("tonight at 2am", said_at("2027-03-11T00:30"), "Thu, Mar 11 at 2:00 AM"),
        ("tomorrow at 11pm Tokyo time", CONTEXT, "Thu, Mar 11 at 11:00 PM [Asia/Tokyo]"),
        ("tomorrow at 9 IST", said_at(zone="Europe/Dublin"), "Thu, Mar 11 at 9:00 AM"),
        ("2027-03-11T09:00:00Z", CONTEXT, "Thu, Mar 11 at 4:00 AM"),
        ("at 11:30", said_at("2027-03-10T23:28"), "Wed, Mar 10 at 11:30 PM"),
        ("at 6:30", said_at("2027-03-10T06:10"), "Wed, Mar 10 at 6:30 AM"),
        ("at 12:15", said_at("2027-03-10T23:28"), "Thu, Mar 11 at 12:15 AM"),
        ("at 6:30", said_at("2027-03-10T04:10"), "Wed, Mar 10 at 6:30 PM"),
        ("05.12.2027", said_at(date_order="mdy"), "Wed, May 12 at 9:00 AM"),
        ("30 2 1 1 0", CONTEXT, "on the cron line 30 2 1 1 0"),
    ],
)
def test_the_context_counts(words, context, meaning):
    assert outcome(read_when(words, context), context) == meaning


@pytest.mark.parametrize(
    ("words", "line"),
    [
        ("every weekday at 9", "0 9 * * 1-5"),
        ("every 2 hours", "0 */2 * * *"),
        ("every day at 9 and 5:30", None),
        ("the 31st of every month", None),
        ("every business day", None),
    ],
)
def test_cron_lines(words, line):
    assert read_when(words, CONTEXT).report(CONTEXT, 1)["cron"] == line


@pytest.mark.parametrize(
    ("words", "start", "end"),
    table("""
next week | 2027-03-15T00:00 | 2027-03-22T00:00
February | 2028-02-01T00:00 | 2028-03-01T00:00
Friday | 2027-03-12T00:00 | 2027-03-13T00:00
Monday to Wednesday | 2027-03-15T00:00 | 2027-03-18T00:00
April 3 to 7 | 2027-04-03T00:00 | 2027-04-08T00:00
20th to 22nd | 2027-03-20T00:00 | 2027-03-23T00:00
19th-21st | 2027-03-19T00:00 | 2027-03-22T00:00
20th-22nd next month | 2027-04-20T00:00 | 2027-04-23T00:00
28th to 3rd | 2027-03-28T00:00 | 2027-04-04T00:00
Dec 24 to Jan 2 | 2027-12-24T00:00 | 2028-01-03T00:00
12h | 2027-03-10T14:20 | 2027-03-11T02:20
2 weeks | 2027-03-10T14:20 | 2027-03-24T14:20
"""),
)
def test_periods(words, start, end):
    assert read_period(words, CONTEXT) == (said_at(start).now, said_at(end).now)


@pytest.mark.parametrize(
    "words",
    ["", "the cows come home", "every Monday", "Monday and Thursday", "Feb 30", "forever starting May"],
)
def test_not_a_period(words):
    assert read_period(words, CONTEXT) is None


@pytest.mark.parametrize(
    ("words", "zone"),
    [
        ("america/new_york", "America/New_York"),
        ("EDT", "America/New_York"),
        ("Buenos Aires", "America/Buenos_Aires"),
        ("UTC-8", "Etc/GMT+8"),
        ("+05:30", "Asia/Kolkata"),
        ("UTC+15", None),
        ("Narnia", None),
    ],
)
def test_zones(words, zone):
    assert find_zone(words) == zone


@pytest.mark.skipif(not phrases.CTPARSE.exists(), reason="the ctparse cases are not here")
def test_the_ctparse_cases():
    cases = phrases.load(phrases.CTPARSE)
    verdicts = Counter(phrases.judge_recognizers(case, phrases.report(case)) for case in cases)
    assert verdicts["right"] >= 0.82 * len(cases)
    assert verdicts["wrong"] <= 0.005 * sum(not case["tags"] for case in cases)
