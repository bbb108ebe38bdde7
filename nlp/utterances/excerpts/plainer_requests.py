"""A request in plainer words, for when the grammar stumbles over it as it was typed."""

import re

from nlp.asides.conditions import SEASON, is_leading_condition
from nlp.asides.kinds_of_days import kind_of_days
from nlp.pieces.find import find_chains
from nlp.pieces.piece import fields_of
from nlp.utterances.finding.cues import Cue
from nlp.utterances.finding.parsed import Parsed
from nlp.utterances.finding.time_phrase import Role
from nlp.utterances.meanings import Act
from nlp.words.tokenizer import tokenize

_FOREIGN_HOUR = re.compile(r"\bin \d", re.I)
_SECOND_THOUGHT = re.compile(r"\b(no,? wait|sorry|i mean|make that|actually(?!,? make)|or rather)\b", re.I)
_THINKING_ALOUD = re.compile(r"\b(?:see|think|no)\b", re.I)


def from_the_lead_in(parsed: Parsed, lead_in: Cue) -> str:
    """A request less the reason before it, or "" if that may bear on the request's time."""
    clause = parsed.clause_of(lead_in)
    dropped = parsed.before(clause.span.start)
    if dropped.has_time_as(Role.FROM, Role.UNTIL) or any("zone" in time.fields for time in dropped.times):
        return ""
    if _limits_the_time(parsed.before(lead_in.words.start).text):
        return ""
    times = [time.text for time in clause.before(lead_in.words.start).times]
    return " ".join([*times, parsed.from_word(lead_in.words.start).text])


def _limits_the_time(text: str) -> bool:
    """As "once the baby sleeps" and "on clinic days" do. "Before I go mad" is mostly a manner of speaking."""
    tokens = tokenize(text)
    chains = find_chains(tokens)
    if SEASON.is_at(tokens, 0) or kind_of_days(tokens, chains) or "window" in fields_of(*chains):
        return True
    return is_leading_condition(tokens.words) and tokens.words[0] not in ("before", "after")


def with_plain_lead_in(parsed: Parsed, lead_in: Cue) -> str:
    """With "remind me" in place of words that are meant as that, as in "recall me to call Sam"."""
    assert lead_in.meaning is Act.REMIND
    whom = "" if parsed.word_after(lead_in) in ("@@", "#") else "me "
    return f"remind {whom}{parsed.from_word(lead_in.words.stop).text}"


def takes_back_a_time(parsed: Parsed) -> bool:
    """As "tomorrow, I mean Thursday" does."""
    return any(_SECOND_THOUGHT.search(parsed.text_of(time)) for time in parsed.times)


def with_plain_hours(text: str, parsed: Parsed) -> str:
    """With each hour that was typed as "in 10:30" or "at, let's see, two" spelled as the grammar reads it."""
    for time in parsed.times:
        typed = parsed.text_of(time)
        is_odd = (time.has_clock and _FOREIGN_HOUR.search(typed)) or _THINKING_ALOUD.search(typed)
        is_an_hour = time.has_clock or "ahead" in time.fields
        if ((is_odd and is_an_hour) or _SECOND_THOUGHT.search(typed)) and time.role is Role.PLAIN:
            text = text.replace(typed, time.text)
    return text
