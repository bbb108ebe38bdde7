"""A request in another language gets the grammar's own question, and no other rule acts on a part of it."""

from tests.harness import ask, schedule


def test_a_request_is_offered_whole_or_asked_about(bot, ann):
    for text, wanted in (
        ("Erinnere mich morgen um halb 10 an den Zahnarzt", "Did you mean Tue, Jan 5 at 9:30 AM?"),
        ("remind me demain à 8h signer le formulaire", "Did you mean Tue, Jan 5 at 8:00 AM?"),
        ("tous les lundis à 9h faire le planning", "Did you mean every Monday at 9:00 AM?"),
        ("in 1,5 Stunden Ofen aus", "I read times in English"),
        ("roz 9am remind me to take my pills", "I read times in English"),
    ):
        assert wanted in ask(ann, text).shown, text
        ask(ann, "cancel")


def test_an_answer_keeps_the_task(bot, ann):
    ask(ann, "remind me to call Sam", "When")
    assert "call Sam" in ask(ann, "morgen um halb 10", "9:30 AM").shown


def test_a_correction_is_not_taken_for_a_new_request(bot, ann):
    ask(ann, "remind me tomorrow at 9 to run", "Approve")
    assert "I couldn't use that" in ask(ann, "lieber um 10 Uhr").shown


def test_a_schedule_with_a_foreign_name_can_be_managed(bot, ann):
    schedule(ann, 'remind me every day at 11am "Zahnarzt morgen"')
    assert "Paused" in ask(ann, "pause Zahnarzt morgen").shown
