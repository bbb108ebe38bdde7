"""Typed words as a command."""

from collections.abc import Mapping

from bot.boundary import encoding
from bot.boundary.commands import Command
from bot.boundary.problems import Cause, Refused
from bot.boundary.spans import Legend
from bot.dialogue import flags

# `nlp.intents` gives the words that matched, such as "all my reminders", where a command has a switch.
_SWITCHES = {"mine", "everything", "all", "paused"}


def from_intent(action: str, words: Mapping[str, str], legend: Legend) -> Command:
    return _decoded(
        action, {name: True if name in _SWITCHES else value for name, value in words.items()}, legend
    )


def from_flags(words: str, legend: Legend) -> Command | None:
    """None if the words are a sentence."""
    try:
        flagged = flags.from_chat(words)
    except flags.OpenQuote:
        raise Refused(Cause.OPEN_QUOTE) from None
    except flags.BadFlags as bad:
        raise Refused(Cause.BAD_FLAGS, detail=str(legend.restored(str(bad)))) from None
    if flagged is None:
        return None
    if flagged.values.keys() & {"steps", "attach"}:
        raise Refused(Cause.FILES_FROM_COMMAND_LINE)
    return _decoded(flagged.action, flagged.values, legend)


def _decoded(action: str, values: Mapping[str, object], legend: Legend) -> Command:
    restored = dict(values)
    for name, value in values.items():
        if isinstance(value, str):
            takes_spans = encoding.takes_spans(action, name)
            restored[name] = legend.restored(value) if takes_spans else str(legend.restored(value))
        elif isinstance(value, list):
            restored[name] = [legend.restored(word) for word in value]
    return encoding.decode(action, restored)
