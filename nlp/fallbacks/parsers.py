"""Other parsers, for what the grammar cannot read. Neither says when it is wrong, so they only suggest."""

import re
from collections.abc import Iterator
from datetime import datetime, time
from zoneinfo import ZoneInfo

from nlp.reading import Choice, Context, Reading
from nlp.words.vocabulary import FOREIGN_LEAD_INS, FOREIGN_TIME_WORDS
from scheduler.timing import say_time

_LEAD_IN = re.compile(
    r"\W*(?:" + "|".join(f"(?P<{code}>{lead})" for code, lead in FOREIGN_LEAD_INS.items()) + r")\b", re.I
)
_JOINER = re.compile(r"^[^\w@#]*(?:(?:daran|an|que|de|di|da|om|aan|para|о|об|d(?=['’]))\b[^\w@#]*)?", re.I)
_HOUR = re.compile(
    r"\b(a las?|um|às?|alle|om|в) (\d\d?)(?:[:.h](\d\d)|h)?(?: uhr| heures?| uur)?(?![\w:])", re.I
)
_REPEATS = re.compile(r"\b(?:cada|tod[oa]s|jede[nrs]?|täglich|chaque|tous|toutes|ogni|elke|кажд\w+)\b", re.I)
# recurrent looks up bounds, exceptions and positions with rrule, which may search without end.
_SEARCHES = re.compile(
    r"\b(?:start|begin|from|end|until|thr|except|for|of|in|0+\b)|(?:st|second|\dnd|rd|(?<!mon)th)\b", re.I
)
_LONGEST_SPAN = 80
_MOST_WORDS = 40
_MOST_TIME_WORDS = 7
_MOST_YEARS_AHEAD = 50


def guesses(span: str, context: Context) -> list[str]:
    """What some isolated time words might mean, in words that the grammar reads."""
    if len(span) > _LONGEST_SPAN or _REPEATS.search(span):
        return []
    if re.search(r"\b(every|each|daily|weekly|monthly|yearly)\b", span, re.I):
        return [] if _SEARCHES.search(span) else _repeat(span, context)
    has_foreign_letter = re.search(r"[^\W\x00-\x7f]", span)
    if not has_foreign_letter and FOREIGN_TIME_WORDS.isdisjoint(span.lower().split()):
        return []
    moment = _date(span, [*FOREIGN_LEAD_INS, "ja", "zh"], context)
    return [moment] if moment else []


def other_language(text: str, context: Context) -> Reading | None:
    """A request with a lead-in in another language: the time is looked for at either end of the rest."""
    lead_in = _LEAD_IN.match(text)
    if not lead_in:
        return None
    language = str(lead_in.lastgroup)
    words = text[lead_in.end() :].split()
    if len(words) <= _MOST_WORDS and not _REPEATS.search(text):
        for span, task in _times_and_tasks(words):
            if moment := _date(span.strip(",.!?"), [language], context):
                return Reading(
                    "ask",
                    task=_JOINER.sub("", task).rstrip(".!?"),
                    question=f"Did you mean {moment}?",
                    choices=(Choice(moment, moment),),
                    timed=True,
                    unread=True,
                )
    question = (
        "I didn't find the time in that. Say it in English, like “Friday at 3pm” or “every weekday at 9”."
    )
    return Reading("ask", task=_JOINER.sub("", " ".join(words)), question=question, timed=True, unread=True)


def _times_and_tasks(words: list[str]) -> Iterator[tuple[str, str]]:
    """Each way to take time words off one end, the longest first, with the task that is left."""
    for size in range(min(_MOST_TIME_WORDS, len(words)), 0, -1):
        yield " ".join(words[:size]), " ".join(words[size:])
        yield " ".join(words[-size:]), " ".join(words[:-size])


def _date(span: str, languages: list[str], context: Context) -> str | None:
    if len(span) > _LONGEST_SPAN:
        return None
    import dateparser

    zone = ZoneInfo(context.zone)
    now = context.now.astimezone(zone).replace(tzinfo=None)
    # dateparser takes a bare hour for a month, so the hour is written out for it.
    span = _HOUR.sub(lambda hour: f"{hour[2]}:{hour[3] or '00'}", span)
    settings = {"RELATIVE_BASE": now, "PREFER_DATES_FROM": "future", "RETURN_AS_TIMEZONE_AWARE": False}
    try:
        found: datetime | None = dateparser.parse(span, languages=languages, settings=settings)
    except Exception:  # it raises many kinds on odd text
        return None
    if found and ":" not in span and found.time() in (now.time(), time()):
        # It gives a day with no hour the present time, or midnight.
        found = datetime.combine(found.date(), context.default_time)
    if not found or found <= now or found.year > now.year + _MOST_YEARS_AHEAD:
        return None
    return say_time(found.replace(tzinfo=zone), context.zone, context.now)


def _repeat(span: str, context: Context) -> list[str]:
    import recurrent

    now = context.now.astimezone(ZoneInfo(context.zone)).replace(tzinfo=None)
    try:
        rule = recurrent.parse(span, now)
        return [recurrent.format(rule, now)] if isinstance(rule, str) else []
    except Exception:  # it raises many kinds on odd text
        return []
