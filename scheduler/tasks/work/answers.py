"""What a person means by an answer to a run's question."""

import re
from collections.abc import Sequence

_YES = (
    r"allow|accept|approve|yes|y|yep|yeah|sure|ok|okay|go ahead|do it"
    r"|lgtm|(?:looks|sounds) good|👍|:\+1:|:thumbsup:"
)
_AGREEMENT = re.compile(rf"(?:{_YES})(?:,? (?:{_YES}|please|thanks))*")
_NO = ("no", "n", "nope", "no thanks")


def agrees(answer: str) -> bool:
    return bool(_AGREEMENT.fullmatch(_plain(answer).removeprefix("answer:").strip()))


def rejects(answer: str) -> bool:
    return _plain(answer) in ("reject", *_NO)


def choice_meant(answer: str, choices: Sequence[str]) -> str | None:
    meanings = [_plain(answer)]
    if agrees(answer):
        meanings.append("yes")
    elif _plain(answer) in _NO:
        meanings.append("no")
    for meaning in meanings:
        for choice in choices:
            if _plain(choice) == meaning:
                return choice
    return None


def _plain(text: str) -> str:
    return text.casefold().strip(" .!")
