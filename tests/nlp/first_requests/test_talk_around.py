"""The reasons, remarks and conditions that people wrap a request in."""

import pytest

from nlp import amend, read
from nlp.clauses.policy import lift
from nlp.tasks import watching
from tests.nlp.wednesday import CONTEXT, PAGE, outcome, table

# The request, its task and its schedule.
READ = table("""
remind me to pay Jo on Friday, she asked on Monday | pay Jo, she asked on Monday | Fri, Mar 12 at 9:00 AM
remind me to ring Jo tomorrow she called at 3 | ring Jo she called at 3 | Thu, Mar 11 at 9:00 AM
remind me tomorrow at 8am to ring Jo, her exam is tomorrow | ring Jo, her exam is today | Thu, Mar 11 at 8:00 AM
remind me today at 8pm to ring Jo, her exam is tomorrow | ring Jo, her exam is tomorrow | Wed, Mar 10 at 8:00 PM
note to self, and this is important: remind me at 8pm to lock up | lock up | Wed, Mar 10 at 8:00 PM
remind me to cook at 5pm, we eat at 7 | cook, we eat at 7 | Wed, Mar 10 at 5:00 PM
remind me daily at 10pm to lock up, we left it open twice | lock up, we left it open twice | every day at 10:00 PM
we ran out twice last week. remind me Saturdays at 10 to shop | shop | every Saturday at 10:00 AM
when we spoke she seemed ill, remind me at 5pm to ring her | ring her | Wed, Mar 10 at 5:00 PM
remind me to wash tomorrow after my shift, it ends at 3 | wash after my shift, it ends at 3 | Thu, Mar 11 at 3:00 PM
remind me to get the cake tomorrow, the shop shuts at 4 | get the cake, the shop shuts at 4 | Thu, Mar 11 at 9:00 AM
remind me to call mum, it's her birthday tomorrow | call mum, it's her birthday | Thu, Mar 11 at 9:00 AM
remind me about the lunch, it's on Friday at 12:30 | the lunch | Fri, Mar 12 at 12:30 PM
remind me to buy bread, baked beans at 5pm | buy bread, baked beans | Wed, Mar 10 at 5:00 PM
remind me to call Gail, 3pm works | call Gail | Wed, Mar 10 at 3:00 PM
remind me to order pills, maybe Friday? | order pills | Fri, Mar 12 at 9:00 AM
remind me an hour before the demo tomorrow at 3 | the demo at 3 | Thu, Mar 11 at 2:00 PM
the demo is in 2 weeks, remind me the day before to print | print | Tue, Mar 23 at 9:00 AM
I'm on earlies Thu and Fri, remind me at 5 both days to pack | pack | Thu, Mar 11 at 5:00 AM and Fri, Mar 12 at 5:00 AM
PE is on Mondays and Fridays, remind me at 7 those mornings to pack | pack | every Monday and Friday at 7:00 AM
I'm in Leeds on the 12th, remind me at 8am that day to pack | pack | Fri, Mar 12 at 8:00 AM
remind me Mondays at 6am to run until the race on May 9 | run | every Monday at 6:00 AM, until Sun, May 9
remind me daily at 7am to pack once school starts on April 5 | pack | every day at 7:00 AM, starting Mon, Apr 5
remind me at 5pm on gym days (Mon and Wed) to eat | eat | every Monday and Wednesday at 5:00 PM
remind me at 9 on Monday nights to pack | pack | every Monday at 9:00 PM
remind me daily at 8am to ring while I'm away till Sunday | ring | every day at 8:00 AM, until Sun, Mar 14
remind me to water it so it won't die every day at 8 | water it so it won't die | every day at 8:00 AM
remind me at 5pm to agree on delivery days | agree on delivery days | Wed, Mar 10 at 5:00 PM
remind me every morning at 7 to wash, Jo comes on Fridays | wash, Jo comes on Fridays | every day at 7:00 AM
remind me at 5pm to get Zoe, Mark can't today | get Zoe, Mark can't today | Wed, Mar 10 at 5:00 PM
remind me at 10am to post it, Friday I mean | post it | Fri, Mar 12 at 10:00 AM
I want to cut down, ask me every night at 10 how many I had | how many I had | every day at 10:00 PM
""")

# The request, a button under its question, and the schedule that follows.
ASKED = table("""
remind me at 7am on school days to pack | every weekday | every weekday at 7:00 AM
remind me to cover the bike at 9 on frosty nights | every night | every day at 9:00 PM
on days when I have clinic, remind me at 7am to pack | every day | every day at 7:00 AM
remind me daily at 8am to run, I don't work Sundays | Yes, leave them out | every Monday to Saturday at 8:00 AM
remind me to iron before my shift tomorrow, I start at 7 | 1 hour before 7 | Thu, Mar 11 at 6:00 AM
remind me during my shift Friday to ask about leave | at noon | Fri, Mar 12 at 12:00 PM
remind me to book it tomorrow at 9, actually make it 10 | 10 | Thu, Mar 11 at 10:00 AM
I have Rex till Sunday, remind me daily at 6pm to feed him | till Sunday | every day at 6:00 PM, until Sun, Mar 14
remind me every school day at 7am to pack | every weekday | every weekday at 7:00 AM
remind me daily at 8am to run, I start on Monday | Yes | every day at 8:00 AM, starting Mon, Mar 15
remind me to ring Jo, she called at 3 | in 1 hour | Wed, Mar 10 at 3:20 PM
remind me every other Monday to pay, the next is March 22 | Yes | every other Monday at 9:00 AM, starting Mon, Mar 22
""")

CONDITIONS = table("""
remind me tomorrow at 8 to take a coat, but only if it rains | only if it rains
if it's dry, remind me tomorrow at 9 to mow | if it's dry
remind me daily at 1 to go out when the weather's ok | when the weather's ok
remind me to stretch every day unless I'm away | unless I'm away
remind me every Friday at 4 to do timesheets while Dan is away | while Dan is away
remind me every Monday at 10 to chase Acme until they pay | until they pay
remind me at 4pm to water the fern when I'm in the office | when I'm in the office
remind me daily at 4pm to shut the hens in during the winter, foxes came | during the winter
remind me every Monday at 9am to nap on night shift days | on night shift days
""")

NO_CONDITIONS = [
    "remind me at 5 to ask Raj if the server is fixed",
    "remind me at 5 to check if it rained",
    "while I have you, remind me at 5 to call Jo",
    "remind me at 6 to stir the soup until it thickens",
    "remind me to buy milk when I finish work at 5",
    "remind me every day at 5 to count the till",
    "remind me every day at 7 to walk even if it rains",
    "remind me on Friday at 5 to plan what to do on rainy days",
    "remind me at 5 to eat, I forget when I'm busy",
]


@pytest.mark.parametrize(("text", "task", "schedule"), READ)
def test_talk_leaves_the_task_whole_and_the_time_right(text, task, schedule):
    reading = read(text, CONTEXT)
    assert reading.task == task
    assert outcome(reading) == schedule


@pytest.mark.parametrize(("text", "button", "schedule"), ASKED)
def test_what_talk_leaves_open_is_one_button_away(text, button, schedule):
    question = read(text, CONTEXT)
    assert question.status == "ask"
    replies = {choice.label: choice.reply for choice in question.choices}
    assert outcome(amend(question, replies[button], CONTEXT)) == schedule


@pytest.mark.parametrize(
    ("text", "button"),
    [
        ("I'm on nights this week, remind me daily at 7pm to eat", "Only this week"),
        ("remind me daily at 7pm to ring while I'm away this week", "Only this week"),
        ("remind me daily at 7pm to take it, the course is 5 days", "Only for 5 days"),
    ],
)
def test_an_end_that_talk_hints_at_is_offered(text, button):
    reading = read(text, CONTEXT)
    replies = {choice.label: choice.reply for choice in reading.choices}
    assert outcome(amend(reading, replies[button], CONTEXT)) == "every day at 7:00 PM, until Sun, Mar 14"


def test_a_second_thought_about_the_time_is_no_part_of_the_task():
    assert read("remind me at 5 to call Ana, no wait 6", CONTEXT).task == "call Ana"


@pytest.mark.parametrize(("text", "condition"), CONDITIONS)
def test_a_condition_stays_in_the_text_and_is_said_to_be_unchecked(text, condition):
    reading = read(text, CONTEXT)
    assert condition in reading.task
    assert f"it comes either way, as I can't tell “{condition}” by the clock" in reading.assumed


@pytest.mark.parametrize("text", NO_CONDITIONS)
def test_a_clause_of_the_task_is_no_condition(text):
    reading = read(text, CONTEXT)
    assert reading.status == "ok"
    assert "either way" not in " ".join(reading.assumed)


@pytest.mark.parametrize(
    ("clause", "seconds"),
    [
        (", nag me if I ignore it", 1800),
        (" and remind me again if I don't reply", 1800),
        (" and if I don't answer remind me again", 1800),
        (" and chase me every 10 minutes", 600),
    ],
)
def test_a_wish_to_be_nagged_leaves_the_text(clause, seconds):
    rest, policies = lift(f"remind me at 5 to pay{clause}")
    assert rest == "remind me at 5 to pay"
    assert policies.nag == seconds


@pytest.mark.parametrize(
    ("text", "needs_a_model"),
    [
        (f"tell me if {PAGE} goes under 40, ours broke", False),
        (f"tell me if {PAGE} goes under 40 ours broke", False),
        (f"tell me if {PAGE} changes, I need to tell the client", False),
        (f"tell me if {PAGE} goes down since customers are complaining", False),
        (f"I'm a bit skint so tell me if {PAGE} goes under 40", False),
        (f"tell me if {PAGE} changes (boss asked)", False),
        (f"tell me if {PAGE} goes under 40, it has to be red", True),
        (f"tell me if {PAGE} goes under 40, I want the red one", True),
    ],
)
def test_a_remark_is_no_condition_of_a_watch(text, needs_a_model):
    assert watching.has_condition(watching.beside_its_aim(text)) == needs_a_model


def test_nagging_at_the_only_pace_leaves_the_text():
    reading = read(lift("remind me to drink and nag me every hour")[0], CONTEXT)
    assert reading.task == "drink"
    assert outcome(reading) == "every hour"


def test_a_watch_takes_no_time_from_a_remark():
    assert not read(f"ours died this morning, tell me if {PAGE} goes under 40", CONTEXT).timed
