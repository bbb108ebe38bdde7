import pytest

from scheduler.errors import Refusal
from scheduler.work import outline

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
]


@pytest.mark.parametrize(("text", "cause"), MISTAKES)
def test_a_mistake_is_reported_with_its_place(text, cause):
    with pytest.raises(Refusal) as raised:
        outline.parse(text)
    assert cause in str(raised.value)


def test_windows_line_ends_and_a_steps_key_change_nothing():
    assert outline.parse("\ufeffsteps:\r\n" + LOOK.replace("\n", "\r\n")) == outline.parse(LOOK)
