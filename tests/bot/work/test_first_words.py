"""What kind of schedule a first request becomes, and where it goes."""

import pytest

from tests.harness import approve, ask


def test_a_chore_is_a_reminder_even_with_a_model(bot, ann):
    shown = bot.shown(approve(ann, ask(ann, "water the plants at 9", "Approve")))
    assert (shown["kind"], shown["task"], shown["to"]) == ("reminder", "water the plants", ann.id)


@pytest.mark.parametrize(
    ("words", "noun"),
    [
        ("review today's merges at 5pm", "agent task"),
        ("tomorrow at 8 look through this week's commits", "agent task"),
        ("fix the failing tests tonight at 11", "agent task"),
        ("when I ask, review the open PRs", "agent task"),
        ("review the PRs at 3", "reminder"),
        ("review the merges with Sam at 3", "reminder"),
        ("review the blood tests at 3", "reminder"),
    ],
)
def test_desk_work_for_one_time_is_an_agents_only_in_a_repository(bot, ann, words, noun):
    assert f"this {noun}" in ask(ann, words, "Approve").shown


@pytest.mark.parametrize(
    ("words", "when"),
    [
        ("notify me of changes to URL daily", "every day at 9:00 AM"),
        ("tell us every Friday when URL changes", "every Friday at 9:00 AM"),
        ("watch URL, skip weekends", "every hour, except every Saturday and Sunday"),
    ],
)
def test_a_watch_keeps_its_pace_and_its_days(bot, site, ann, words, when):
    card = ask(ann, words.replace("URL", site.url), "Approve")
    assert when in card.shown
    assert bot.shown(approve(ann, card))["kind"] == "watch"


def test_a_second_channel_with_no_and_may_be_the_text(bot, ann, ops):
    question = ask(ann, f"remind {ops.mention} #snacks order at 10", "also go to #snacks")
    ann.click(question, "No, it is part of the text")
    shown = bot.shown(approve(ann, question.wait_for("Approve")))
    assert (shown["to"], shown["task"]) == (ops.id, "#snacks order")
