"""Whole requests: the task, the target and the kind. The tables are model-labelled."""

from collections import Counter

import pytest

from nlp import amend, read, read_when
from tests.benchmarks import phrases
from tests.nlp.wednesday import CHANNEL, CONTEXT, OTHER, PAGE, PERSON, outcome, table

TASKS = table("""
remind me to call Sam tomorrow about the budget | call Sam about the budget | 03-11T09:00
remind me to look at 5 PRs tomorrow | look at 5 PRs | 03-11T09:00
remind me to review chapter 5 tomorrow | review chapter 5 | 03-11T09:00
remind me tomorrow 7pm spanish class | spanish class | 03-11T19:00
remind me to send the Friday report at 3pm | send the Friday report | 03-10T15:00
remind me to go to the 5th floor at 3 | go to the 5th floor | 03-10T15:00
remind me to review the second draft on Friday | review the second draft | 03-12T09:00
remind me to buy 1/2 lb of butter tomorrow | buy 1/2 lb of butter | 03-11T09:00
remind me to buy lunch tomorrow | buy lunch | 03-11T09:00
remind me to meditate for 10 minutes every day at 7am | meditate for 10 minutes | 03-11T07:00
remind me to meditate at 7am for 10 minutes | meditate for 10 minutes | 03-11T07:00
remind me to call Sam tomorrow for 30 min | call Sam for 30 min | 03-11T09:00
remind me to turn the heating on tomorrow at 6am | turn the heating on | 03-11T06:00
remind me to stop at 5pm | stop | 03-10T17:00
remind me to review notes from yesterday at 5pm | review notes from yesterday | 03-10T17:00
remind me to leave at 4:45 for the 5:10 train | leave for the 5:10 train | 03-10T16:45
remind me to plan next week on Friday at 4 | plan next week | 03-12T16:00
remind me to book a table for 7pm tomorrow at 10am | book a table for 7pm | 03-11T10:00
remind me to wish Jan happy birthday on May 5 | wish Jan happy birthday | 05-05T09:00
remind me to watch Saturday Night Live on Sunday at 8pm | watch Saturday Night Live | 03-14T20:00
remind me to go to PT tomorrow at 4 | go to PT | 03-11T16:00
remind me to *call Sam* _tomorrow_ at 3 :phone: | *call Sam* :phone: | 03-11T15:00
remind me to call the bank (tomorrow at 10), thanks! | call the bank | 03-11T10:00
remind me to see <the 3pm list> `sleep 5m` at 4 | see <the 3pm list> `sleep 5m` | 03-10T16:00
remind me tomorrow that the meeting is at 3 | the meeting is at 3 | 03-11T09:00
remind me that rent is due on the 1st | rent is due | 04-01T09:00
remind me at 9am to submit the report by Friday | submit the report by Friday | 03-11T09:00
remind me tomorrow at 9 to 给妈妈打电话 | 给妈妈打电话 | 03-11T09:00
remind me 10 minutes before the call at 4 | the call at 4 | 03-10T15:50
dentist tomorrow at 3pm, remind me 30 minutes before | dentist at 3pm | 03-11T14:30
call mom at 5, remind me | call mom | 03-10T17:00
hey, could you remind me tomorrow to buy milk please? | buy milk | 03-11T09:00
don’t let me forget to call mom at 6 | call mom | 03-10T18:00
set a daily reminder at 9 to take vitamins | take vitamins | 03-11T09:00
Reminder to self - pay gas bill - 20th March | pay gas bill | 03-20T09:00
gym 6pm | gym | 03-10T18:00
May I trouble you to remind me at 5 to lock up | lock up | 03-10T17:00
Before I forget: remind me at 5 to lock up | lock up | 03-10T17:00
Happy Wednesday! Remind me at 5 to lock up | lock up | 03-10T17:00
I have to lock up. Can you remind me at 5? | lock up | 03-10T17:00
we'd appreciate a reminder at 5 to lock up | lock up | 03-10T17:00
give me a shout at 5 to lock up, ta | lock up | 03-10T17:00
remember me at 5 to lock up. Thank you, you are a star | lock up | 03-10T17:00
remind me at 5 to lock up many thanks mate | lock up | 03-10T17:00
remind me at 5 that I must lock up | lock up | 03-10T17:00
set a reminder to lock up for Friday at 6pm | lock up | 03-12T18:00
remind me to ring Gran Boxing Day | ring Gran | 12-26T09:00
remind me to water the plants after lunch | water the plants | 03-11T13:00
If it isn't any bother, remind me at 5 to lock up thks | lock up | 03-10T17:00
remind me, if you could, at 5 to lock up | lock up | 03-10T17:00
May we have a reminder at 5 to lock up? | lock up | 03-10T17:00
pop in a reminder for 5pm to lock up | lock up | 03-10T17:00
don't remind me tomorrow, remind me Friday to call | call | 03-12T09:00
rent is due Friday, remind me the day before at 3 | rent is due Friday | 03-11T15:00
remind me tomorrow to look at 3 of the PRs | look at 3 of the PRs | 03-11T09:00
remind me daily at 6 to stretch (starting April 5) | stretch | 04-05T18:00
remind me daily at 6 to stretch, weekends only | stretch | 03-13T18:00
remind me Friday at 8 to text Jo and confirm tea on Sunday | text Jo and confirm tea on Sunday | 03-12T08:00
remind me at 5 that Jo is out, and on Monday work is remote | Jo is out, and on Monday work is remote | 03-10T17:00
remind me at 5 to ask Jo to remind me about the keys | ask Jo to remind me about the keys | 03-10T17:00
remind me to bid at 450 on Friday at 11 | bid at 450 | 03-12T11:00
remind me to ring Jo at 430 tomorrow | ring Jo | 03-11T16:30
remind me Friday to lock up. Make it 6pm | lock up | 03-12T18:00
gimme a wee nudge at 5 to lock up | lock up | 03-10T17:00
stick a reminder in for Friday at 8.45 to lock up | lock up | 03-12T08:45
""")

UNCLEAR = table("""
remind me to book a table for Friday
remind me to call Sam at 9 on my birthday
remind me to demo at 5pm on the last day of the sprint
remind me to demo every sprint at 10am
remind me every third pay cycle to save
remind me to call Sam at 3, actually make it 4
remind me to join the call tomorrow at 9am in Berlin
remind me to call Sam tomorrow after standup
remind me tomorrow about the meeting at 3
set a reminder to book a table for Friday at 7pm
remind me at 5 to plan tomorrow
remind me next week on June 7 to pay
This should go on until May 1, so remind me daily at 8 to stretch
use Tokyo time here, and remind me tomorrow at 9 to run
remind me tomorrow at 3 and again an hour later to check
remind me to call Sam tomorrow at 3 his time
remind me at 3 to cancel Friday
remind me at 3 to tell Sam I'm out tomorrow
remind me tomorrow to set the heating at 20
remind me every Monday of odd weeks to run
remind me daily at 6 save Sundays to run
remind me daily at 6 no later than April 5 to run
remind me daily at 6 to run. Not on weekends though.
remind me at 3 to call Sam, and again at 5
remind me at 3 to call Sam and at 5 to call Jo
remind me tomorrow at 3 to call Sam, then every week
remind me at 3 to call Sam, I mean 4
remind me at 3 about the rent. Change it to 4pm
remind me at 3 to pack and on Sunday at 6
sell the shares at 415 on Friday
remind me to meet Jo at 214 tomorrow
""")

TWO_REQUESTS = table("""
remind me Friday at 8 to pack and on Sunday at 6 to check in
remind me at 4 to pack, then at 6 call a cab
remind me at 4 to pack; book a cab tomorrow at 6
remind me at 4 to pack remind me to book a cab
remind me at 4 to pack. Also ping #ops on Friday to deploy
remind me at 4 about the rent and to pack on Friday
remind me to pack at 4 and book a cab on Friday
remind me to pack tomorrow at 4 and on Sunday at 6 to check in
every day at 8 post the news and on Fridays at 5 archive the channel
""")

TARGETS = table(f"""
/remind #ops "deploy" every Tuesday at 10am | reminder | #ops | deploy
remind {CHANNEL} at 5 to deploy | reminder | {CHANNEL} | deploy
remind @a and {PERSON} at 5 to deploy | reminder | @a {PERSON} | deploy
remind {PERSON}{CHANNEL}at 5 to deploy | reminder | {PERSON} {CHANNEL} | deploy
remind {PERSON} in {CHANNEL} at 5 to deploy | reminder | {CHANNEL} | {PERSON} deploy
remind me to read {PAGE},tomorrow | reminder | me | read {PAGE}
remind me at 5{PAGE} | reminder | me | {PAGE}
remind me {OTHER} at 5 | reminder | me | {OTHER}
remind everyone in #eng on Friday to fill in timesheets | reminder | #eng | fill in timesheets
remind @sam in #ops at 5 to deploy | reminder | #ops | @sam deploy
nudge us at 4 to wrap up | reminder | us | wrap up
tell #general at 5 that the build is frozen | reminder | #general | the build is frozen
schedule a message to #general tomorrow at 9: happy Friday | reminder | #general | happy Friday
remind me to ask Sam for the keys at 5 | reminder | me | ask Sam for the keys
ask @sam at 5 to send the keys | reminder | @sam | send the keys
every weekday at 5 ask me what I shipped | question | me | what I shipped
every weekday at 9 check it and tell #ops the news | work | #ops | check it and tell #ops the news
every morning, send me a summary of #support | work | me | send me a summary of #support
summarize the talk in #support daily at 6pm | work | here | summarize the talk in #support
every hour check the site and ping me if it is down | work | me | check the site and ping me if it is down
heads up to #web at 5: the cache is cold | reminder | #web | the cache is cold
defrag the disks at 2am | work | here | defrag the disks
at 6pm re-import prices | work | here | re-import prices
""")


@pytest.mark.parametrize(("text", "task", "start"), TASKS)
def test_the_task_is_told_from_the_time(text, task, start):
    report = read(text, CONTEXT).report(CONTEXT, 1)
    assert report["status"] == "ok"
    assert report["task"] == task
    assert report["next"][0][5:16] == start


@pytest.mark.filterwarnings("ignore:Flag style")
@pytest.mark.parametrize(("text",), UNCLEAR)
def test_what_would_take_a_guess_is_asked(text):
    assert read(text, CONTEXT).timing is None


@pytest.mark.parametrize(("text",), TWO_REQUESTS)
def test_a_second_request_is_not_lost(text):
    reading = read(text, CONTEXT)
    assert reading.timing is None
    assert not reading.unread
    assert "two requests" in reading.question
    assert amend(reading, reading.choices[0].reply, CONTEXT).status == "ok"


@pytest.mark.parametrize(("text", "kind", "targets", "task"), TARGETS)
def test_kinds_and_targets(text, kind, targets, task):
    reading = read(text, CONTEXT)
    assert reading.status == "ok"
    assert reading.kind == kind
    assert reading.targets == tuple(targets.split())
    assert reading.task == task


def test_turns():
    reading = read("remind @a, @b, @c in turn to take notes every Monday", CONTEXT)
    assert reading.targets == ("@a", "@b", "@c")
    assert reading.in_turn
    assert reading.task == "take notes"


def test_the_report():
    assert read("remind #ops every weekday at 9 to review PR#42", CONTEXT).report(CONTEXT, 2) == {
        "status": "ok",
        "task": "review PR#42",
        "target": "#ops",
        "recurring": True,
        "cron": "0 9 * * 1-5",
        "next": ["2027-03-11T09:00:00-05:00", "2027-03-12T09:00:00-05:00"],
        "summary": "every weekday at 9:00 AM",
        "assumed": ["9 means 9:00 AM"],
        "source": "rules",
    }


def test_small_talk_has_no_time_words():
    reading = read("thanks, that was the second best thing", CONTEXT)
    assert not reading.timed
    assert not reading.unread


@pytest.mark.parametrize(
    ("text", "task", "meaning"),
    [
        ("erinnere mich morgen um 9 Uhr an den Bericht", "den Bericht", "Thu, Mar 11 at 9:00 AM"),
        ("remind me mañana to call", "call", "Thu, Mar 11 at 9:00 AM"),
        ("remind me every blessed day at 9am to call", "call", "every day at 9:00 AM"),
    ],
)
@pytest.mark.filterwarnings("ignore:Flag style")
def test_other_parsers_only_suggest(text, task, meaning):
    reading = read(text, CONTEXT)
    assert reading.status == "ask"
    assert reading.unread
    picked = amend(reading, reading.choices[0].reply, CONTEXT)
    assert picked.task == task
    assert outcome(picked) == meaning


@pytest.mark.parametrize("case", phrases.load(phrases.CORPUS), ids=lambda case: case["text"])
def test_the_model_labelled_corpus(case):
    assert phrases.judge(case, phrases.report(case)) == "right"


@pytest.mark.skipif(not phrases.RECOGNIZERS.exists(), reason="the Recognizers-Text cases are not here")
def test_the_recognizers_cases():
    cases = phrases.load(phrases.RECOGNIZERS)
    verdicts = Counter(phrases.judge_recognizers(case, phrases.report(case)) for case in cases)
    assert verdicts["right"] >= 0.85 * len(cases)
    assert verdicts["wrong"] <= 0.02 * sum(not case["tags"] for case in cases)


@pytest.mark.parametrize("stand_in", [PERSON, CHANNEL, PAGE, OTHER])
def test_no_stand_in_is_given_back_in_part(stand_in):
    readings = [
        read(f"erinnere mich morgen um 9 Uhr an {stand_in}", CONTEXT),
        read(f"remind me at 9am {stand_in} time to call", CONTEXT),
    ]
    for size in range(60, 80):
        long = f"when {'y' * size} {stand_in} is done"
        readings += [read(f"remind me {long} to call", CONTEXT), read_when(long, CONTEXT)]
    for reading in readings:
        assert "zz" not in reading.to_json().replace(stand_in, "").lower()
