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
