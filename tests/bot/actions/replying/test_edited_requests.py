"""Editing a message that asked for schedules."""

from tests.harness import approve, ask, tasks

SAM = "remind me tomorrow at 9 to call Sam"
LEE = "remind me on Friday at 2pm to see Lee"


def open_cards(person):
    return [note for note in person.seen if "Approve" in note.buttons]


def test_an_approved_request_gets_a_card_for_the_change(bot, ann):
    said = ann.say(SAM)
    id = approve(ann, *open_cards(ann))
    ann.edit(said, SAM.replace("9", "10"))
    ann.edit(said, SAM.replace("9", "11"))
    assert bot.shown(id)["next"][0].startswith("2027-01-05T09:00")
    assert approve(ann, *open_cards(ann)) == id
    assert bot.shown(id)["next"][0].startswith("2027-01-05T11:00")
    bot.travel("2027-01-05 08:00")
    ann.edit(said, "remind me tomorrow at 11 to call Pam")
    approve(ann, *open_cards(ann))
    assert tasks(bot) == ["call Pam"]
    assert bot.shown(id)["next"][0].startswith("2027-01-05T11:00")


def test_corrections_outlast_an_edit_of_something_else(bot, ann):
    said = ann.say(SAM)
    card = ask(ann, "make it 10", "Approve")
    ann.edit(said, SAM.replace("Sam", "Pam"))
    assert "call Pam" in card.shown
    assert "10:00 AM" in card.shown


def test_an_edit_that_changes_nothing_says_nothing(bot, ann):
    said = ann.say("remind me in 20 minutes to call Sam")
    for words in ("please remind me in 20 minutes to call Sam", "remind me to call Sam in 20 mins"):
        before = [note.shown for note in ann.seen if note.from_app]
        ann.edit(said, words)
        assert [note.shown for note in ann.seen if note.from_app] == before
        for card in open_cards(ann):
            approve(ann, card)


def test_each_line_has_its_own_card(bot, ann):
    said = ann.say(f"{SAM}\n{LEE}")
    sam, lee = open_cards(ann)
    untouched = sam.content
    ann.edit(said, f"{SAM}\n{LEE.replace('2pm', '4pm')}")
    assert sam.content is untouched
    assert "4:00 PM" in lee.shown
    id = approve(ann, sam)
    ann.edit(said, f"{LEE.replace('2pm', '4pm')}\n{SAM.replace('Sam', 'Pam')}")
    assert approve(ann, open_cards(ann)[-1]) == id
    approve(ann, lee)
    assert tasks(bot) == ["call Pam", "see Lee"]


def test_lines_are_added_and_taken_out(bot, ann):
    said = ann.say(SAM)
    ann.edit(said, f"{LEE}\n{SAM}")
    sam, lee = open_cards(ann)
    ann.edit(said, f"{LEE}\n{SAM}\nthanks")
    assert open_cards(ann) == [sam, lee]
    ann.edit(said, LEE)
    assert open_cards(ann) == [lee]
    assert "see Lee" in lee.shown


def test_a_policy_that_is_taken_out_ends(bot, ann):
    said = ann.say(f"{SAM} until I say done")
    id = approve(ann, *open_cards(ann))
    assert bot.shown(id)["nag"]
    ann.edit(said, SAM)
    approve(ann, *open_cards(ann))
    assert bot.shown(id)["nag"] is None


def test_in_a_channel_only_while_it_is_addressed_to_whenbot(bot, chat, ann, ops):
    said = ann.say(f"{chat.mention} {SAM}", channel=ops)
    [card] = open_cards(ann)
    ann.edit(said, f"{chat.mention} {SAM.replace('9', '10')}")
    id = approve(ann, card)
    assert bot.shown(id)["next"][0].startswith("2027-01-05T10:00")
    ann.edit(said, "never mind")
    assert open_cards(ann) == []
    ann.edit(said, f"{chat.mention} {SAM.replace('9', '11')}")
    assert approve(ann, *open_cards(ann)) == id
    assert bot.shown(id)["next"][0].startswith("2027-01-05T11:00")


def test_an_edited_order_does_not_become_a_new_request(bot, ann):
    ann.say(SAM)
    id = approve(ann, *open_cards(ann))
    said = ann.say(f"move {id} to 10")
    ann.edit(said, f"move {id} to 11")
    assert not any("Schedule this" in card.shown for card in open_cards(ann))
