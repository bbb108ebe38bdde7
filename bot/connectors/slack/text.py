"""Tidying what people type in Slack, and refusing what cannot be stored."""

import re

from nlp import intents, talk

_FORMATTED = re.compile(r"(```|[`*_])(?P<inside>(?:(?!\1).)+)\1", re.S)
_QUOTED = re.compile(r"^&gt; ?")
_SKIN_TONE = re.compile(r"(?<=:):skin-tone-[2-6]:")
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")


def unformatted(text: str, *, may_be_answer: bool) -> str:
    """A request without the code marks, emphasis or quote around it, and a 👍 without its skin tone."""
    toneless = _SKIN_TONE.sub("", text)
    if toneless != text and (intents.intent(toneless) or ("", {}))[0] in ("approve", "reject"):
        return toneless
    lines = [_QUOTED.sub("", line) for line in text.strip().splitlines()]
    whole = _FORMATTED.fullmatch(text.strip())
    if whole:
        inside = whole["inside"].strip()
    elif all(_FORMATTED.fullmatch(line) for line in lines):
        inside = "\n".join(_FORMATTED.sub(r"\g<inside>", line) for line in lines)
    elif all(_QUOTED.match(line) for line in text.strip().splitlines()):
        inside = "\n".join(lines)
    else:
        return text
    if may_be_answer and not (talk.asks_to_remind(inside) or talk.names_a_change(inside)):
        return text
    return inside


def flaw(value: object) -> str | None:
    """The refusal for a text, or a payload of texts, with a character that no database can store."""
    if isinstance(value, dict):
        return flaw(list(value.items()))
    if isinstance(value, list | tuple):
        return next(filter(None, map(flaw, value)), None)
    found = _UNSTORABLE.search(value) if isinstance(value, str) else None
    if found is None:
        return None
    what = "a NUL character" if found[0] == "\0" else "half of a character, a lone surrogate"
    return (
        f"That text holds {what} (U+{ord(found[0]):04X}), so I did nothing with it. Remove it and try again."
    )


def storable(text: str) -> str:
    """For text that is only read, with U+FFFD in place of what `flaw` would refuse."""
    return _UNSTORABLE.sub("\ufffd", text)
