"""Other parsers, for what the grammar cannot read. Neither says when it is wrong, so they only suggest."""

import re
from datetime import datetime
from zoneinfo import ZoneInfo

from nlp.reading import Choice, Context, Reading
from nlp.words.vocabulary import FOREIGN_LEADS, FOREIGN_TIME_WORDS
from scheduler.timing import say_time

_LEAD = re.compile(
    r"\W*(?:" + "|".join(f"(?P<{code}>{lead})" for code, lead in FOREIGN_LEADS.items()) + r")\b", re.I
)
_JOINER = re.compile(r"^\W*(?:(?:daran|an|que|de|di|da|om|aan|para|о|об|d(?=['’]))\b\W*)?", re.I)
_HOUR = re.compile(
    r"\b(a las?|um|às?|alle|om|в) (\d\d?)(?:[:.h](\d\d)|h)?(?: uhr| heures?| uur)?(?![\w:])", re.I
)
_REPEATS = re.compile(r"\b(?:cada|tod[oa]s|jede[nrs]?|täglich|chaque|tous|toutes|ogni|elke|кажд\w+)\b", re.I)
# recurrent looks up bounds, exceptions and positions with rrule, which may search without end.
_SEARCHES = re.compile(
    r"\b(?:start|begin|from|end|until|thr|except|for|of|in|0+\b)|(?:st|second|\dnd|rd|(?<!mon)th)\b", re.I
)
_LONGEST_SPAN = 80


def guesses(span: str, context: Context) -> list[str]:
    """What some isolated time words might mean, in words that the grammar reads."""
    if len(span) > _LONGEST_SPAN or _REPEATS.search(span):
        return []
    if re.search(r"\b(every|each|daily|weekly|monthly|yearly)\b", span, re.I):
        return [] if _SEARCHES.search(span) else _repeat(span, context)
    foreign = FOREIGN_TIME_WORDS.intersection(span.lower().split()) or re.search(r"[^\W\x00-\x7f]", span)
    moment = _date(span, [*FOREIGN_LEADS, "ja", "zh"], context) if foreign else None
    return [moment] if moment else []


def other_language(text: str, context: Context) -> Reading | None:
    """A request with a lead-in in another language: the time is looked for at either end of the rest."""
    if not (lead := _LEAD.match(text)):
        return None
    words, language = text[lead.end() :].split(), [lead.lastgroup or ""]
    for size in () if _REPEATS.search(text) or len(words) > 40 else range(min(7, len(words)), 0, -1):
        for span, task in ((words[:size], words[size:]), (words[-size:], words[:-size])):
            if moment := _date(" ".join(span).strip(",.!?"), language, context):
                return Reading(
                    "ask",
                    _JOINER.sub("", " ".join(task)).rstrip(".!?"),
                    question=f"Did you mean {moment}?",
                    choices=(Choice(moment, moment),),
                    timed=True,
                    unread=True,
                )
    question = (
        "I didn't find the time in that. Say it in English, like “Friday at 3pm” or “every weekday at 9”."
    )
    return Reading("ask", _JOINER.sub("", " ".join(words)), question=question, timed=True, unread=True)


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
    if found and ":" not in span and found.time() in (now.time(), datetime.min.time()):
        found = datetime.combine(found.date(), context.default_time)
    if not found or found <= now or found.year > now.year + 50:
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
