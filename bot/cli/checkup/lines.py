"""A check's report, when it has several things to say."""

from collections.abc import Iterable

from scheduler.model.errors import Refusal

_MOST_PROBLEMS = 20


def joined(lines: Iterable[str]) -> str:
    return "\n      ".join(lines)


def refuse_if_any(problems: list[str]) -> None:
    if len(problems) > _MOST_PROBLEMS:
        problems = [*problems[:_MOST_PROBLEMS], f"… and {len(problems) - _MOST_PROBLEMS:,} more."]
    if problems:
        raise Refusal(joined(problems))
