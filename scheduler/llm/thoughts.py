"""Some models think aloud in their answer, between tags. That is not for people to read."""

import re

_TAG = "(?:think|thinking|thought)"
_CODE = r"(?P<code>```.*?```|`[^`\n]*`)"
_THOUGHT_OR_CODE = re.compile(rf"{_CODE}|<(?P<tag>{_TAG})>(?:(?!<{_TAG}>).)*?</(?P=tag)>\s*", re.DOTALL)
_OPENING_THOUGHT = re.compile(rf"\s*<({_TAG})>.*?(?:</\1>|\Z)", re.DOTALL)
_TAG_OR_CODE = re.compile(rf"{_CODE}|<think>|(?P<end></think>)", re.DOTALL)


def without_thoughts(text: str) -> str:
    """Tags in code are the answer's own."""
    answer = _THOUGHT_OR_CODE.sub(lambda found: found["code"] or "", text[_start_of_answer(text) :])
    return answer if answer == text else answer.strip()


def _start_of_answer(text: str) -> int:
    if opening := _OPENING_THOUGHT.match(text):
        return opening.end()
    # Many chat templates write the opening tag themselves, and the reply has only the closing one.
    first_tag = next((found for found in _TAG_OR_CODE.finditer(text) if not found["code"]), None)
    return first_tag.end() if first_tag and first_tag["end"] else 0
