"""The periods that `--during` names. They are read as in a chat, but no word may be passed over."""

from datetime import time, timedelta
from zoneinfo import ZoneInfo

import nlp
from bot.boundary.problems import Cause, Refused
from bot.definitions import timings
from nlp.utterances.finding.parsed import indexes_of
from nlp.utterances.finding.time_phrase import ENDS, Role, TimePhrase
from nlp.utterances.finding.times import find_times
from nlp.utterances.finding.words import plain_words
from nlp.utterances.hours_of_a_day import with_hours_joined
from nlp.utterances.periods import periods_of
from nlp.words.vocabulary import word_set
from scheduler.model.periods import Period
from scheduler.timing.wall_clock import instant

_LINKS = word_set("""
    , . - / 's and or for during on in over the of from between starting to up until through including whole_week
""")


def periods(words: str, language: nlp.Context) -> list[Period]:
    tokens = plain_words(words)
    if past := _past(language).get(" ".join(tokens.words)):
        return [past]
    phrases = with_hours_joined(find_times(tokens, taken=()))
    has_an_hour = any(phrase.has_clock and not phrase.number for phrase in phrases)
    if has_an_hour or any("zone" in phrase.fields for phrase in phrases):
        return [timings.period(words, language)]  # a chat's periods are days on the person's own clock
    read = indexes_of(phrases)
    lengths = (phrase.words.start for phrase in phrases if phrase.length)
    read.update(index - 1 for index in lengths if tokens.word(index - 1) in ("next", "coming"))
    has_unread = any(index not in read and word not in _LINKS for index, word in enumerate(tokens.words))
    found = periods_of(phrases, language)
    if has_unread or not found or not all(_is_of_use(phrase, phrases, language) for phrase in phrases):
        raise Refused(Cause.NOT_A_PERIOD, words=words)
    return found


def _is_of_use(phrase: TimePhrase, phrases: list[TimePhrase], language: nlp.Context) -> bool:
    if phrase.repeats or phrase.role is Role.REJECTED:
        return False
    opens_a_range = phrase.number is not None and any(other.role in ENDS for other in phrases)
    return opens_a_range or bool(periods_of([phrase], language))


def _past(language: nlp.Context) -> dict[str, Period]:
    """The grammar looks only ahead, so these few are known by name."""
    zone = ZoneInfo(language.zone)
    today = language.now.astimezone(zone).date()
    monday, first_of_month = today - timedelta(today.weekday()), today.replace(day=1)
    days = {
        "yesterday": (today - timedelta(1), today),
        "last week": (monday - timedelta(7), monday),
        "last month": ((first_of_month - timedelta(1)).replace(day=1), first_of_month),
    }
    return {
        name: Period(instant(first, time(), zone), instant(end, time(), zone))
        for name, (first, end) in days.items()
    }
