THREE = "2027-01-04 15:00"


def approve(person, words, channel=None):
    card = person.wait_for("Approve", after=person.say(words, channel))
    person.click(card, "Approve")
    return card
