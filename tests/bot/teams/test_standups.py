"""A stand-up as its members and readers meet it. The tests begin on a Monday at 10:00 in New York."""

from datetime import timedelta

import pytest

from tests.bot.teams.standups import FIRST, SECOND, answer, asked, live, summaries
from tests.harness import ask, schedule


def test_each_is_asked_on_their_own_clock_and_told_who_reads(bot, standup, bob, cy):
    live(bot, "05 03:29")
    assert asked(cy) == []
    live(bot, "05 03:30")
    assert "Everyone in #ops will see your answers at 6:00 PM" in cy.wait_for(FIRST).shown
    assert asked(bob) == []
    assert bot.shown(standup)["next"] == ["2027-01-05T09:30:00-05:00"]
    live(bot, "05 09:30")
    assert "at 12:00 PM" in bob.wait_for(FIRST).shown


@pytest.mark.parametrize(
    "words",
    [
        "done",
        "nothing",
        "no",
        "thanks to Sam, the deploy",
        "deploy at 3pm tomorrow",
        "cancel the old cron job",
        "fixed the standup bot",
        "customer replies",
        "joined the hiring panel",
        "leave requests",
        "can someone look at the build?",
        "- tell @ops about it at 5\n- ping @sam tomorrow at 9",
        "every Monday we lose an hour to the flaky test",
        "add --verbose to the importer",
    ],
)
def test_whatever_follows_the_question_is_its_answer(bot, standup, bob, ops, words):
    live(bot, "05 09:30")
    answer(bob, words)
    live(bot, "05 12:00")
    assert words in summaries(ops)[0].shown


@pytest.mark.parametrize(
    ("words", "reply"), [("remind me at 4pm to call Sam", "Approve"), ("help", "remind")]
)
def test_a_request_is_no_answer_and_the_question_waits(bot, standup, bob, ops, words, reply):
    live(bot, "05 09:30")
    ask(bob, words, reply)
    bob.click(bob.wait_for(FIRST), "Answer", "the importer")
    ask(bob, "nothing", "Thanks.")
    live(bot, "05 12:00")
    assert words not in summaries(ops)[0].shown


def test_an_answer_in_two_messages_stays_with_its_question(bot, chat, standup, bob, ops):
    live(bot, "05 09:30")
    for said in [bob.say("the importer", deliver=False), bob.say("and its docs", deliver=False)]:
        chat.redeliver(said)
    ask(bob, "nothing", "Thanks.")
    live(bot, "05 12:00")
    assert f"the importer\nand its docs\n{SECOND}\nnothing" in summaries(ops)[0].shown


def test_answers_in_the_thread_are_met_there(bot, standup, bob):
    live(bot, "05 09:30")
    question = bob.wait_for(FIRST)
    bob.say("the importer", thread=question)
    bob.wait_for(SECOND, thread=question)
    bob.say("nothing", thread=question)
    bob.wait_for("Thanks.", thread=question)


@pytest.mark.parametrize(
    "change",
    [
        lambda bob, said, thanks: bob.edit(said, "the exporter"),
        lambda bob, said, thanks: bob.click(thanks, "Change answer 1", "the exporter"),
        lambda bob, said, thanks: bob.say("change my first answer to the exporter"),
        lambda bob, said, thanks: bob.say("Change answer 1: the exporter"),
    ],
)
@pytest.mark.parametrize("when", ["05 10:00", "05 13:00"])
def test_an_answer_can_be_changed_before_or_after_the_summary(bot, standup, bob, ops, change, when):
    live(bot, "05 09:30")
    said = bob.say("the importer")
    thanks = ask(bob, "nothing", "Thanks.")
    live(bot, when)
    change(bob, said, thanks)
    live(bot, "05 14:00")
    [summary] = summaries(ops)
    assert f"the exporter\n{SECOND}\nnothing" in summary.shown
    assert "importer" not in summary.shown


def test_a_deleted_answer_leaves_the_summary_and_the_export(bot, standup, bob, ops):
    live(bot, "05 09:30")
    said = bob.say("the password is hunter2")
    live(bot, "05 12:00")
    bob.delete(said)
    assert "hunter2" not in summaries(ops)[0].shown
    assert bot.operate("answers", which=standup) == []


def test_undo_asks_the_question_again(bot, standup, bob, ops):
    live(bot, "05 09:30")
    ask(bob, "pizza in the kitchen", SECOND)
    ask(bob, "undo", FIRST)
    answer(bob, "the importer")
    live(bot, "05 12:00")
    assert "wrong window" not in summaries(ops)[0].shown


def test_one_nudge_for_those_who_have_not_finished(bot, standup, ann, bob, cy):
    live(bot, "05 09:30")
    answer(ann, "the plan")
    ask(bob, "the importer", SECOND)
    live(bot, "05 23:00")
    nudges = {
        person: [one for one in asked(person) if "still time" in one.shown] for person in (ann, bob, cy)
    }
    assert [len(found) for found in nudges.values()] == [0, 1, 1]
    assert SECOND in nudges[bob][0].shown


def test_nobody_is_nudged_at_night(bot, chat, ann, ops):
    di = chat.add_user("Di", "Asia/Tokyo")
    schedule(
        ann, f"run a standup for {di.mention} every weekday at 9 in their own time zones, summary at noon"
    )
    live(bot, "04 23:00")
    di.wait_for("still time")


@pytest.mark.parametrize("words", ["skip", "skip today", "pass", "not today"])
def test_skipping_is_for_oneself_and_today(bot, standup, ann, ops, words):
    live(bot, "05 09:30")
    ask(ann, words, "You're skipping")
    live(bot, "06 09:30")
    assert "Skipped\nAnn" in summaries(ops)[0].shown
    assert len(asked(ann)) == 2


def test_a_member_skips_days_ahead_without_skipping_them_for_others(bot, standup, bob, cy):
    ask(bob, "skip the standup on Wednesday", "You're skipping")
    live(bot, "06 10:00")
    assert [len([one for one in asked(person) if "still time" not in one.shown]) for person in (bob, cy)] == [
        1,
        2,
    ]


@pytest.mark.parametrize("words", ["standup", "can I answer the standup early?", "do my stand-up now"])
def test_an_early_answer_is_not_asked_for_again(bot, standup, bob, ops, words):
    ask(bob, words, FIRST)
    answer(bob, "the importer")
    live(bot, "05 12:00")
    assert len(asked(bob)) == 2
    assert "the importer" in summaries(ops)[0].shown


def test_a_start_that_is_skipped_after_an_early_clock_was_asked_stops_there(bot, standup, ann, bob, ops):
    live(bot, "05 08:00")
    ask(ann, f"skip {standup} today", "Skipping")
    live(bot, "05 13:00")
    assert asked(bob) == []
    assert summaries(ops) == []


def test_moving_the_time_keeps_the_answers_of_that_day(bot, standup, ann, bob, cy, ops):
    live(bot, "05 03:30")
    answer(cy, "the importer")
    live(bot, "05 08:00")
    schedule(ann, "move the standup to 10:30 from now on")
    live(bot, "05 10:29")
    assert asked(bob) == []
    live(bot, "05 12:00")
    assert len(asked(cy)) == 2
    assert "the importer" in summaries(ops)[0].shown


def test_a_count_of_runs_holds_though_runs_open_early(bot, ann, cy, ops):
    words = f"run a standup for {cy.mention} every day at 9 in their own time zones, 3 times, summary in {ops.mention}"
    id = schedule(ann, words)
    live(bot, "12 00:00")
    assert len(summaries(ops)) == 3
    assert bot.shown(id)["status"] == "expired"


def test_somebody_who_is_asked_after_the_summary_is_added_to_it(bot, chat, ann, ops):
    di = chat.add_user("Di", "America/Los_Angeles")
    people = f"{ann.mention} and {di.mention}"
    schedule(
        ann,
        f"standup for {people} every weekday at 9:30 local time: {FIRST} Summary in {ops.mention} at noon",
    )
    live(bot, "05 12:00")
    assert "Not asked yet\nDi" in summaries(ops)[0].shown
    live(bot, "05 12:30")
    ask(di, "the importer", "already posted")
    assert "the importer" in summaries(ops)[0].shown


def test_after_an_outage_past_the_deadline_people_still_get_time(bot, standup, bob, ops):
    live(bot, "05 08:00")
    bot.restart(at="2027-01-05 13:00")
    answer(bob, "the importer")
    assert summaries(ops) == []
    live(bot, "05 14:01")
    assert "the importer" in summaries(ops)[0].shown


def test_after_days_of_outage_only_the_latest_is_asked(bot, standup, bob):
    live(bot, "05 08:00")
    bot.restart(at="2027-01-08 10:00")
    assert len(asked(bob)) == 1


@pytest.mark.parametrize("back_at", ["2027-01-06 22:00", "2027-01-07 08:30"])
def test_after_an_outage_nobody_is_asked_at_night_or_just_before_the_next(bot, standup, bob, back_at):
    live(bot, "05 08:00")
    bot.restart(at=back_at)
    assert asked(bob) == []


def test_no_summary_when_everybody_is_away(bot, ann, bob, ops):
    id = schedule(
        ann, f"run a standup for {bob.mention} every weekday at 9, summary in {ops.mention} at noon"
    )
    bob.click(ask(bob, "I'm off tomorrow", "Approve"), "Approve")
    live(bot, "05 13:00")
    assert asked(bob) == summaries(ops) == []
    assert bot.wait_run(id, "skipped")["reason"] == "nobody in its team was there"


def test_a_summary_notifies_nobody(bot, standup, bob, cy, ops):
    live(bot, "05 09:30")
    answer(bob, f"paired with {cy.mention}", "{{crowd-all}} review it")
    live(bot, "05 12:00")
    assert "paired with @Cy" in summaries(ops)[0].shown
    assert summaries(ops)[0].pings == set()


def test_talk_under_the_summary_is_left_alone(bot, standup, bob, ops):
    live(bot, "05 12:00")
    before = len(bob.seen)
    bob.say("nice work", thread=summaries(ops)[0])
    assert len(bob.seen) == before + 1


def test_a_channels_members_are_those_at_each_start(bot, chat, ann, bob, ops):
    schedule(ann, f"run a standup for everyone in {ops.mention} every weekday at 9")
    di = chat.add_user("Di")
    ops.add(di)
    ops.remove(bob)
    live(bot, "05 09:00")
    assert [len(asked(person)) for person in (bob, di)] == [0, 1]


def test_it_pauses_when_its_owner_is_put_out_of_the_private_channel_that_it_asks(bot, chat, ann, bob):
    crew = chat.add_channel("crew", [ann, bob], private=True)
    id = schedule(
        ann, f"run a standup for everyone in {crew.mention} every weekday at 9 and send me the summary"
    )
    crew.remove(ann)
    live(bot, "05 13:00")
    assert asked(bob) == []
    assert bot.shown(id)["status"] == "paused"


def test_leaving_and_joining(bot, chat, standup, ann, bob, ops):
    di = chat.add_user("Di")
    ops.add(di)
    ask(di, "add me to the standup", "You've joined")
    left = ask(bob, "leave the standup", "You've left")
    ann.wait_for("@Bob stopped")
    live(bot, "05 09:30")
    assert [len(asked(person)) for person in (bob, di)] == [0, 1]
    bob.click(left, "Join again")
    bob.wait_for(FIRST)


def test_a_stranger_can_neither_join_nor_read(bot, chat, standup, bob):
    live(bot, "05 09:30")
    answer(bob, "the merger")
    live(bot, "05 12:00")
    di = chat.add_user("Di")
    for words in (
        "join the standup",
        "show the standup answers",
        f"answers {standup} --csv",
        "who answered the standup",
    ):
        assert not {"merger", "Bob", "joined"} & set(ask(di, words).shown.split())


def test_a_member_who_cannot_see_the_summary_reads_only_their_own(bot, standup, ann, bob, ops):
    live(bot, "05 09:30")
    answer(ann, "the merger")
    answer(bob, "the importer")
    live(bot, "05 12:00")
    ops.remove(bob)
    ask(bob, "show the standup answers", "only for those who can see its summary")
    assert "merger" not in ask(bob, "show my standup answers", "the importer").shown


def test_answers_stay_private_until_the_summary(bot, standup, ann, bob):
    live(bot, "05 09:30")
    answer(bob, "the importer")
    ask(ann, "show the standup answers", "no answers to show yet")
    assert "Answered: Bob\nNo answer: Ann, Cy" in ask(ann, "who hasn't answered?").shown


def test_past_answers(bot, standup, ann, bob, subtests):
    for day in (5, 6, 7):
        live(bot, f"0{day} 09:30")
        answer(bob, f"part {day}")
    live(bot, "07 13:00")
    for words, days in [
        ("show the standup answers", [7]),
        ("show yesterday's standup answers", [6]),
        ("standup answers from Tuesday", [5]),
        (f"what did {bob.mention} say in the standup this week?", [5, 6, 7]),
        ("export the standup answers", [5, 6, 7]),
        ("export the standup answers since Wednesday", [6, 7]),
    ]:
        with subtests.test(words):
            said = ann.say(words)
            shown = "\n".join(post.shown for post in ann.dm.posts if post.at > said.at)
            assert [day for day in (5, 6, 7) if f"part {day}" in shown] == days


def test_an_exported_answer_is_no_formula(bot, standup, ann, bob):
    live(bot, "05 09:30")
    answer(bob, '=HYPERLINK("x")')
    live(bot, "05 12:00")
    assert (
        f'2027-01-05,{bob.id},Bob,{FIRST},"\'=HYPERLINK(""x"")"'
        in ask(ann, "export the standup answers").shown
    )


def test_a_large_team_is_asked_little_by_little_and_summed_up_in_a_thread(bot, chat, ann, ops):
    people = [chat.add_user(f"Person {number}") for number in range(45)]
    crew = chat.add_channel("crew", [ann, *people])
    schedule(
        ann,
        f"run a standup for everyone in {crew.mention} every weekday at 9: {FIRST} Summary in {ops.mention}",
    )
    live(bot, "05 09:00")
    assert 0 < sum(len(asked(person)) for person in people) < len(people)
    bot.live_until(bot.chat.now + timedelta(minutes=1))
    for person in people[:-1]:
        person.say(f"the work of {person.name}.")
    live(bot, "05 13:00")
    people[-1].click(ask(people[-1], f"the work of {people[-1].name}."), "My answer")
    first, *rest = ops.posts
    assert {post.thread for post in rest} == {first.id}
    whole = "\n".join(post.shown for post in ops.posts)
    assert [whole.count(f"the work of {person.name}.") for person in people] == [1] * len(people)


def test_a_member_finds_it_at_their_own_time(bot, standup, cy):
    assert "9:30 AM · Standup" in ask(cy, "what's on tomorrow?").shown
    assert "3:30 PM" not in ask(cy, "when is the next standup?", "9:30 AM").shown


def test_a_member_sees_no_result_through_history(bot, standup, bob, ops):
    live(bot, "05 09:30")
    answer(bob, "the merger")
    live(bot, "05 12:00")
    ops.remove(bob)
    assert "with answers" not in ask(bob, "history", "completed").shown


@pytest.mark.parametrize("words", ["leave it", "leave the standup as it is", "I don't need that"])
def test_words_that_only_sound_like_leaving(bot, standup, ann, words):
    assert "You've left" not in ask(ann, words).shown
