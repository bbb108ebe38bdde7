"""What differs between two fetches of a page that has not changed. Anything in doubt is not noise."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta, tzinfo

from scheduler.pages.content import CELL_SEPARATOR

_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?"
_DAY = r"\d\d?(?:st|nd|rd|th)?"
_DATE = (
    r"(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]{0,6},? )?(?:\d{4}[-/]\d\d[-/]\d\d|\d\d?[/.]\d\d?[/.](?:\d\d){1,2}"
    rf"|{_MONTH} {_DAY}(?!\d)(?:,? \d{{4}})?|{_DAY} {_MONTH}(?:,? \d{{4}})?|today|yesterday)"
)
_CLOCK = (
    r"\d\d?:\d\d(?::\d\d(?:[.,]\d+)?)?(?: ?[ap]\.?m\b)?"
    r"(?: ?(?:z|utc|gmt|[+-]\d\d:?\d\d|(?-i:[A-Z]{1,3}T))\b)?"
)
_AGE = (
    r"\b(?:(?:about|over|almost|less than) )?(?P<count>\d{1,6}|an?|a few) ?"
    r"(?P<unit>(?:second|sec|minute|min|hour|hr|day|week|month|mo|year|yr)s?|[smhdwy]) ago\b"
    r"|\bjust now\b|\bmoments ago\b|\b(?P<yesterday>yesterday)\b"
)
_UNIT_SECONDS = {"mo": 2_592_000, "s": 1, "m": 60, "h": 3600, "d": 86_400, "w": 604_800, "y": 31_536_000}
_MOMENT = rf"(?:{_DATE}(?:t|,? (?:at )?){_CLOCK}(?: \d{{4}})?|{_CLOCK}(?:,? (?:on )?{_DATE})?)"
_STAMP = rf"(?:{_MOMENT}|{_DATE}|\d{{10,13}}\b|{_AGE})"
# A label must begin its sentence: "will be updated on March 3" and "Deadline updated: March 3" are news.
# In a table's later cells, "Updated" is about the row.
_BEGINNING = (
    rf"(?:^\W*|(?<=[,.;|·•–—-] )|(?<=\()|(?<!{CELL_SEPARATOR})\b(?=(?-i:Last |Updated|Generated|Page )))"
)
_SUBJECT = r"(?:(?:this )?(?:page|site|data|status|report|content|feed) (?:was )?)?"
_OTHER_LANGUAGES = (
    "stand|(?:zuletzt )?aktualisiert(?: am)?|letzte aktualisierung|(?:dernière )?mise? à jour(?: le)?"
    "|última actualización|actualizado(?: el)?|última atualização|atualizado(?: em)?|ultimo aggiornamento"
    "|laatst bijgewerkt(?: op)?|обновлено|最終更新|更新时间"
)
_LABEL = (
    rf"(?:{_BEGINNING}{_SUBJECT}(?:last[ _-])?(?:updated?|modified|generated|rendered|checked|refreshed|retrieved)"
    r"|\blast[ _-](?:checked|check|refreshed|refresh)|\b(?:server|current) (?:date|time)|\btoday is|^\W*timestamp"
    r"|\bpage (?:built|created|loaded|served|cached)"
    rf"|{_BEGINNING}(?:{_OTHER_LANGUAGES}))"
)
# No quote: a quoted value is JSON's, whose reader has left the stamps out already.
_JOINT = r"[^\w\"]{0,4}(?:(?:on|at|is)[^\w\"]{1,4})?"
_LABELLED = re.compile(rf"({_LABEL}{_JOINT}){_STAMP}", re.I)
_AS_OF = re.compile(rf"({_BEGINNING}{_SUBJECT}as of:? ){_MOMENT}", re.I)
_DURATION = re.compile(
    r"\b((?:rendered|generated|loaded|served|page (?:created|built))(?: on| at)?\W{1,4}in |(?:query|page) took "
    r"|(?:render(?:ing)?|page generation) time:? )[\d.]+ ?(?:ms|s|sec\w*)\b"
    r"(?:\W{1,3}(?:with |using |and )?\d+ (?:\w+ )?queries)?(?: (?:by|on|from) [\w.-]*\d[\w.-]*)?",
    re.I,
)
_REQUEST_ID = re.compile(
    r"\b((?:(?:request|ray|trace|correlation|session)[ _-]?id|served (?:by|from))\W{1,4})[\w.-]*\d[\w-]*",
    re.I,
)
# Parts of an address that track a visit or sign it, and lead to the same place whatever their value.
_VISIT = re.compile(
    r"([?&;](?:utm_\w+|fbclid|gclid|_ga|_|(?:php|j)?sess(?:ion)?(?:_?(?:id|key|token))?|sid|xsrf\w*"
    r"|_?csrf\w*|_?(?:wp)?nonce|x-(?:amz|goog)-[\w-]+"
    r"|signature|expires|cb|cache_?bust(?:er)?|nocache|rand|rnd|authenticity_token|_token)="
    r"|/cdn-cgi/l/email-protection#)[^&\s)\]]*",
    re.I,
)
# A number after a picture's address that is long enough to be a time. A short one, or a hash, names a version.
_CACHE_BUSTER = re.compile(
    r"(\.(?:png|jpe?g|gif|svg|webp|avif|ico)\?(?:(?:v|t|ts|ver|time|timestamp)=)?)\d{6,}", re.I
)
# The check is itself one of the visits that these count.
_HIT_COUNTER = re.compile(
    r"(\b(?:visitor (?:number|no\.?|#)|you are (?:our |the )?visitor|page has been (?:viewed|visited|accessed)"
    r"|(?:hit|visitor) counter:?|(?:page ?)?views:|hits:"
    r"|(?:users|visitors|guests) online(?: now)?:|viewed(?= \d[\d,.]* times)) ?)\d[\d,.]*"
    r"|\d+(?= (?:other )?(?:people|others|shoppers|visitors) (?:are )?(?:viewing|looking at) this)"
    r"|\b\d[\d,.]*(?= (?:(?:page ?)?views|visitors since"
    r"|(?:users|visitors|guests|readers|people) (?:are )?(?:currently )?online)\b)",
    re.I,
)
_AGES = re.compile(_AGE, re.I)
# Each pattern with the words that it needs, which are far quicker to look for.
_PATTERNS = {
    _LABELLED: re.compile(
        f"updat|modif|generat|render|check|refresh|retriev|time|date|today|page |{_OTHER_LANGUAGES}"
    ),
    _AS_OF: re.compile("as of"),
    _DURATION: re.compile(" in |took |time"),
    _REQUEST_ID: re.compile("request|ray|trace|correlation|session|served"),
    _VISIT: re.compile("=|#"),
    _CACHE_BUSTER: re.compile(r"\?"),
    _HIT_COUNTER: re.compile("visit|view|access|counter|looking|hits|online"),
}
_IN_ANY_STAMP = re.compile(r"[\d=#]| ago|just now|today|yesterday")
_DAY_OF_UPDATE = re.compile(rf"\b(?:updated|modified){_JOINT}{_DATE}\W*$", re.I)
_LABEL_ALONE = re.compile(rf"{_LABEL}{_JOINT}(?:on|at)?\W*", re.I)
_STAMP_ALONE = re.compile(_STAMP, re.I)
_EXACT_TIME = re.compile(
    r"(?:\d{4}-\d\d-\d\d[T ]|\b)\d\d:\d\d:\d\d(?:\.\d+)?(?:Z|[+-]\d\d:?\d\d)?|\b\d{10}(?:\d{3})?\b"
)
_CLOCK_ERROR = timedelta(minutes=2)
_DATES = re.compile(_DATE, re.I)
_DATE_FORMS = ("%Y-%m-%d", "%Y/%m/%d", "%d.%m.%Y", "%d.%m.%y", "%d/%m/%Y", "%m/%d/%Y", "%b %d %Y", "%d %b %Y")
# A weekday, a comma, the "th" of a day, and all but three letters of a month.
_LOOSE_PARTS = re.compile(r"^(?:mon|tue|wed|thu|fri|sat|sun)\S* |,|(?<=\d)[a-z]{2}|([a-z]{3})[a-z]*\.?")
# A page that is made on working days has a stamp that stands still over a long weekend.
_STAMP_LAG = timedelta(days=4)


@dataclass(frozen=True)
class Checks:
    """When the two versions were fetched."""

    earlier: datetime
    later: datetime
    zone: tzinfo


def without_stamps(text: str, line_before: str = "") -> str:
    """A stamp's label may stand on the line before it."""
    if len(line_before) < 40 and _STAMP_ALONE.fullmatch(text) and _LABEL_ALONE.fullmatch(line_before):
        return ""
    lowered = text.lower()
    if not _IN_ANY_STAMP.search(lowered):
        return text
    for pattern, hint in _PATTERNS.items():
        if hint.search(lowered):
            text = pattern.sub(r"\1", text)
    return text


def item_dates(texts: list[str]) -> set[int]:
    """Which lines date an item. A page was made once, so several days of an update are not its stamp."""
    found = {at for at, text in enumerate(texts) if may_date_an_item(text)}
    return found if len({texts[at] for at in found}) > 1 else set()


def may_date_an_item(text: str) -> bool:
    ending = text[-60:].lower()
    return ("updated" in ending or "modified" in ending) and bool(_DAY_OF_UPDATE.search(ending))


def without_ages(text: str) -> str:
    """An age such as "3 days ago" grows with no change to the page."""
    lowered = text.lower()
    if " ago" in lowered or "just now" in lowered or "yesterday" in lowered:
        return _AGES.sub("ago", text)
    return text


def leapt(old: str, new: str, checks: Checks) -> bool:
    """Whether a stamp moved further than the time between the checks, and so dates an edit to the page."""
    allowed = checks.later - checks.earlier + _STAMP_LAG
    for was, now in zip(_DATES.findall(old), _DATES.findall(new), strict=False):
        if was != now and "generated" not in new.lower() and _distance(was, now) > allowed:
            return True
    return False


def became_newer(old: str, new: str) -> bool:
    """An age that falls, as from "30 days ago" to "2 minutes ago", means that something happened."""
    pairs = zip(_AGES.finditer(old), _AGES.finditer(new), strict=False)
    return any(_seconds(later) < _seconds(earlier) and _seconds(earlier) >= 3600 for earlier, later in pairs)


def is_clock(old: str, new: str, checks: Checks) -> bool:
    """Whether the lines differ only in a time that was, at both checks, the time of the check."""
    if _EXACT_TIME.sub("", old) != _EXACT_TIME.sub("", new):
        return False
    earlier, later = _EXACT_TIME.findall(old), _EXACT_TIME.findall(new)
    return len(earlier) == len(later) and all(
        was == now or (_shows(was, checks.earlier, checks.zone) and _shows(now, checks.later, checks.zone))
        for was, now in zip(earlier, later, strict=True)
    )


def _distance(old: str, new: str) -> timedelta:
    """A day may stand before its month or after it, so this is the shortest of the readings."""
    was, now = (_LOOSE_PARTS.sub(r"\1", text.lower()) for text in (old, new))
    distances = []
    for form in _DATE_FORMS:
        with suppress(ValueError):
            distances.append(abs(datetime.strptime(now, form) - datetime.strptime(was, form)))
    return min(distances, default=timedelta())


def _seconds(age: re.Match[str]) -> int:
    if age["yesterday"]:
        return _UNIT_SECONDS["d"]
    if not age["unit"]:
        return 0
    count = int(age["count"]) if age["count"].isdigit() else 1
    return count * next(
        seconds for unit, seconds in _UNIT_SECONDS.items() if age["unit"].casefold().startswith(unit)
    )


def _shows(text: str, moment: datetime, local: tzinfo) -> bool:
    """A time with no zone may be in UTC or in the schedule's zone."""
    if text.isdigit():
        return abs(int(text[:10]) - moment.timestamp()) <= _CLOCK_ERROR.total_seconds()
    for zone in (UTC, local):
        dated = text if text[4] == "-" else f"{moment.astimezone(zone).date()}T{text}"
        try:
            shown = datetime.fromisoformat(dated)
        except ValueError:
            return False
        if abs(shown.replace(tzinfo=shown.tzinfo or zone) - moment) <= _CLOCK_ERROR:
            return True
    return False
