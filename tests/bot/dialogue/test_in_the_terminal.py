"""The terminal chat holds a conversation as any other does. Its clock is the real one."""

from datetime import UTC, datetime, timedelta


def add(shell, task, when):
    return shell.json("add", "--when", when, task)["id"]


def test_which_one_and_undo(shell):
    bank, mum = add(shell, "call the bank", "every day at 9am"), add(shell, "call Mum", "every day at 7pm")

    def statuses():
        return {row["id"]: row["status"] for row in shell.json("list")}

    shell.run(input="pause the call reminder\nthe bank one\n")
    assert statuses() == {bank: "paused", mum: "active"}
    shell.run(input="undo\npause the call reminder\nthe 7pm one\n")
    assert statuses() == {bank: "active", mum: "paused"}


def test_an_agenda_goes_on_to_the_next_day(shell):
    first = datetime.now(UTC).date() + timedelta(days=10)
    for days, task in enumerate(["see the vet", "pay the rent", "mow the lawn"]):
        add(shell, task, f"{first + timedelta(days)} at noon")
    said = shell.run(input=f"what's on {first:%B} {first.day}?\nand the day after?\n").stdout
    assert said.index("see the vet") < said.index("pay the rent")
    assert "mow the lawn" not in said
