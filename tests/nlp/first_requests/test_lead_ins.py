"""First requests as people type and dictate them. All the tables here are model-written and model-labelled.

A row of lead_ins.txt is a request, its task and its first start, with a * if it repeats.
"""

from pathlib import Path

import pytest

from nlp import amend, read
from tests.benchmarks import phrases
from tests.nlp.wednesday import CONTEXT, PAGE, outcome, table

pytestmark = pytest.mark.filterwarnings("ignore:Flag style")

HERE = Path(__file__).parent
# Their times are right, but a stray word stays in the task.
WITH_A_STRAY_WORD = [
    "remind me to to order the cake on on tuesday afternoon",
    "Could you remind me about the laundry room booking on Sunday kl 13:00",
]

KINDS = table(f"""
water the plants at 9 | reminder
check the oven in 20 minutes | reminder
send the contract to Jo on Friday | reminder
renew the certificate on Friday | reminder
read "War and Peace" every night | reminder
drop the car off for its service on Friday | reminder
review the pull request tomorrow | reminder
review the merges every night | work
check the deploy in 20 minutes | work
summarize the day at 6pm | work
every morning tell me a joke | work
take a snapshot every night | work
empty /var/tmp daily | work
read {PAGE} daily | work
count the sign-ups every Monday and report | work
schedule the backup for Friday | work
every hour send an alert if the site is down | work
every hour check the disk, alert me if it is full | work
restart the server, ping me at 5 | reminder
notify me of changes to {PAGE} daily | work
alert me to changes on {PAGE} every morning | work
set an alert for changes on {PAGE} every hour | work
notify me at 5 about {PAGE} | reminder
ping me at 5 to see if {PAGE} changed | reminder
remind me daily to check {PAGE} for changes | reminder
""")

# A request, the start of its question, and what the last choice makes of it.
QUESTIONS = table("""
I have a flight on Friday remind me at 5 to pack | Which day | pack | Fri, Mar 12 at 5:00 PM
the rent is due on Friday, remind me at 9am | Which day | the rent is due on Friday | Fri, Mar 12 at 9:00 AM
remind me about tomorrow's meeting at 3pm | Which day | tomorrow's meeting | Wed, Mar 10 at 3:00 PM
set a recurring reminder at 9am to stretch | How often | stretch | every Wednesday at 9:00 AM
/remind #crew #snacks order at 10am | Should the reminder also go | #snacks order | Thu, Mar 11 at 10:00 AM
remind #ops @sam is away at 5 | Should the reminder also go | @sam is away | Wed, Mar 10 at 5:00 PM
""")


def summed_up(text):
    reading = read(text, CONTEXT)
    if reading.status != "ok" or (reading.kind, reading.targets) != ("reminder", ("me",)):
        return text, reading.kind, outcome(reading)
    report = reading.report(CONTEXT, 1)
    return text, reading.task, ("*" if report["recurring"] else "") + report["next"][0][5:16]


def test_the_lead_in_is_no_part_of_the_task():
    rows = table((HERE / "lead_ins.txt").read_text())
    assert [summed_up(text) for text, _, _ in rows] == rows


@pytest.mark.parametrize(
    ("word", "request_"),
    [
        ("remind", "{} me tomorrow to pay"),
        ("notify", "{} me tomorrow to pay"),
        ("create", "{} a reminder tomorrow to pay"),
        ("reminder", "set a {} tomorrow to pay"),
        ("notification", "send me a {} tomorrow to pay"),
        ("forget", "don't let me {} to pay tomorrow"),
    ],
)
def test_any_letter_of_a_lead_in_may_be_lost_doubled_or_swapped(word, request_):
    typos = set()
    for index in range(1, len(word)):
        before, letter, after = word[:index], word[index], word[index + 1 :]
        typos |= {before + after, before + letter * 2 + after, before + after[:1] + letter + after[1:]}
    assert [typo for typo in sorted(typos) if read(request_.format(typo), CONTEXT).task != "pay"] == []


def test_the_messy_requests():
    cases = phrases.load(HERE / "model_labelled_messy.jsonl")
    verdicts = {case["text"]: phrases.judge(case, phrases.report(case)) for case in cases}
    misses = {text: verdict for text, verdict in verdicts.items() if verdict != "right"}
    assert misses == dict.fromkeys(WITH_A_STRAY_WORD, "words")


@pytest.mark.parametrize(("text", "kind"), KINDS)
def test_only_what_a_program_can_do_is_work(text, kind):
    reading = read(text, CONTEXT)
    assert reading.status == "ok"
    assert reading.kind == kind


@pytest.mark.parametrize(("text", "question", "task", "schedule"), QUESTIONS)
def test_a_doubt_is_settled_with_one_click(text, question, task, schedule):
    reading = read(text, CONTEXT)
    assert reading.question.startswith(question)
    picked = amend(reading, reading.choices[-1].reply, CONTEXT)
    assert picked.task == task
    assert outcome(picked) == schedule


def test_a_second_place_can_be_confirmed():
    reading = read("/remind #crew #snacks order at 10am", CONTEXT)
    assert amend(reading, reading.choices[0].reply, CONTEXT).targets == ("#crew", "#snacks")


@pytest.mark.parametrize(
    ("text", "targets"),
    [
        ("remind #crew and #snacks order at 10", ("#crew", "#snacks")),
        ("remind #crew, #snacks at 10 to order", ("#crew", "#snacks")),
        ("remind @ann @bob standup at 10", ("@ann", "@bob")),
        ("send a reminder to Sam about the invoice tomorrow", ("@Sam",)),
    ],
)
def test_clear_targets_are_not_asked_about(text, targets):
    reading = read(text, CONTEXT)
    assert reading.status == "ok"
    assert reading.targets == targets


@pytest.mark.parametrize(
    "text",
    [
        "remind me to move the meeting from 3pm to 4pm",
        "remind me from 9 to 5 to stretch",
        "remind me at a random time between 3 and 4 to stretch",
        "woke up at 5am, remind me to nap",
    ],
)
def test_an_hour_that_may_not_be_the_reminders_is_asked_about(text):
    assert read(text, CONTEXT).status == "ask"
