import pytest

from scheduler.model.errors import Refusal
from scheduler.tasks.steps import syntax

LOOK = "- agent: look\n  id: look\n  fields: {level: [low, high], n: number}\n"
MISTAKES = [
    ("post: hello", "Line 1: this should be a list"),
    ("- post: a: b", "Line 1: that is not valid YAML"),
    ("- post: a\n- shout: b", "Line 2: a step is exactly one of"),
    ("- post: a\n  post: b", "given twice"),
    ("- ask: a\n  choice: [b]", "Line 2: “ask” has no “choice”"),
    ("- post: '{{ look.level }}'", "no earlier step gives"),
    (LOOK + "- if: look.level == severe\n  then: [post: a]", "Line 4: “severe” is not one of"),
    (LOOK + "- if: look.level > low\n  then: [post: a]", "with == or !="),
    (LOOK + "- if: len(look.level) == 3\n  then: [post: a]", "one field with one value"),
    (LOOK + "- switch: look.n\n  cases: {many: [post: a]}", "not a number"),
    (LOOK + "- run: echo {{ look.level }}", "not pasted into commands"),
    (LOOK + LOOK, "Line 5: an id is used once"),
    ("- loop: forever\n  do: [post: a]", "from 1 to 20"),
    (
        "- loop: 20\n  do:\n  - loop: 20\n    do:\n    - loop: 20\n      do: [post: a]",
        "more than 1,000 steps",
    ),
    ("- &a {post: a}\n- *a", "aliases"),
    ("[" * 5000, "YAML"),
    ("]" * 6000 + "[" * 6000, "YAML"),
    ("# " + "]" * 6000 + "\n" + "[" * 6000, "brackets open at once"),
    ("- post: '" + "}" * 3000 + "'\n- " + "{a: " * 3000, "Line 2: the YAML has more than 30 brackets"),
    ("- " * 9000, "YAML"),
    ("- post: a\n" * 3000, "20,000 characters"),
    ('- post: "\\UFFFFFFFF"', "not valid YAML"),
    ("- loop: 000000001" + "0" * 5000 + "\n  do: [post: a]", "from 1 to 20"),
]


@pytest.mark.parametrize(("text", "cause"), MISTAKES, ids=lambda text: text[:30])
def test_a_mistake_is_reported_with_its_place(text, cause):
    with pytest.raises(Refusal) as raised:
        syntax.parse(text)
    assert cause in str(raised.value)


def test_brackets_in_text_are_not_counted():
    [step] = syntax.parse("- run: echo " + "[" * 200)
    assert step.command.count("[") == 200


def test_windows_line_ends_and_a_steps_key_change_nothing():
    assert syntax.parse("\ufeffsteps:\r\n" + LOOK.replace("\n", "\r\n")) == syntax.parse(LOOK)
