"""A rotation's cards and posts as Slack takes them."""

from tests.harness import approve, ask, schedule


def test_a_swap_an_absence_and_the_post_that_follows(slack, bot, ann, bob, ops):
    cy = slack.team.add_user("Cy")
    people = f"{ann.mention}, {bob.mention} and {cy.mention}"
    schedule(ann, f"set up an on-call rotation with {people} every Monday at 9 in {ops.mention}")
    approve(ann, ask(ann, f"swap my turn on February 1 with {cy.mention}", "Swap these turns?"))
    cy.wait_for("changed the turns")
    card = ask(ann, "I'm away next week", "goes to")
    ann.click(card, "Approve")
    card.wait_for("Approved.")
    bot.travel("2027-01-11 09:00")
    post = bob.wait_for("Ann is away")
    assert post.pings == {bob.id}


def test_the_form_makes_a_rotation_and_an_edit_keeps_or_changes_its_people(bot, ann, bob, ops):
    ann.command("/schedule", "new")
    entered = {"Instructions": "on call", "When": "every Monday at 9", "Destination": ops}
    assert ann.submit(entered | {"People who take turns": [bob, ann]}) == {}
    id = approve(ann, ann.modal)
    for change, order in [
        ({"Name": "pager"}, [bob, ann]),
        ({"People who take turns": [ann, bob]}, [ann, bob]),
    ]:
        ann.click(ask(ann, f"show {id}"), "Edit")
        assert ann.submit(change) == {}
        approve(ann, ann.modal)
        assert bot.shown(id)["people"] == [person.id for person in order]
        assert bot.shown(id)["to"] == ops.id


def test_another_channel_in_the_form_keeps_the_people(bot, ann, bob, ops):
    id = schedule(ann, f"rotate triage between me and {bob.mention} every Monday at 9")
    ann.click(ask(ann, f"show {id}"), "Edit")
    assert ann.submit({"Destination": ops}) == {}
    approve(ann, ann.modal)
    assert bot.shown(id)["to"] == ops.id
    assert bot.shown(id)["people"] == [ann.id, bob.id]
