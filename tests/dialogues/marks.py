"""Brings a file's `falls_short` marks up to date, and leaves the rest of its text as it is."""

import yaml

from tests.dialogues.scripts import Verdict

_EXCUSABLE = (Verdict.MISSED, Verdict.WRONG_CARD)


def rewrite(path, verdicts):
    """Takes a verdict for each dialogue of the file, in order."""
    lines = [line for line in path.read_text().splitlines(keepends=True) if "falls_short:" not in line]
    people = yaml.compose("".join(lines), yaml.CBaseLoader).value
    dialogues = [dialogue for person in people for dialogue in _entry(person, "dialogues")[1].value]
    # From the end, so that the lines above keep their numbers.
    for dialogue, verdict in reversed(list(zip(dialogues, verdicts, strict=True))):
        if verdict in _EXCUSABLE:
            then = _entry(dialogue, "then")[0].start_mark
            lines.insert(then.line, f"{' ' * then.column}falls_short: {verdict}\n")
    path.write_text("".join(lines))


def _entry(mapping, name):
    return next((key, value) for key, value in mapping.value if key.value == name)
