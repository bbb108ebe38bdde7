"""What people say of their own time zone: a place, a zone's name, an offset, or the time that it is there."""

import re
import unicodedata
from datetime import UTC, datetime, timedelta

from nlp.words import regions
from nlp.words.countries import country_named
from nlp.words.plain_text import straightened
from nlp.words.zones import SHARED, find_zone

LONGEST = 120
_ZONE = r"(?:time ?-?zone|tz|zone)"
_PADDING = re.compile(
    r"^(?:(?:oh|ok|okay|sure|sorry|actually|well|um+|hi|hey|no|yes|btw|please|(?:can|could) you)[ ,!]+)+"
    r"|(?:[ ,]+(?:please|pls|thanks|thank you|btw))+$"
)
# These are about the zone whatever has been asked.
_OUTRIGHT = re.compile(
    rf"(?:(?:set|change|switch|update) )?(?:my|the) {_ZONE}(?: is(?: now)?| to|:|) (?P<own>.+)"
    rf"|(?:set )?(?:time ?zone|tz)(?: is| to|:|) (?P<bare>.+)"
    rf"|(?:i'?m|i am) in (?:the )?(?P<within>.+) {_ZONE}"
)
_NEWS = re.compile(
    r"(?:i'?m|i am) (?:now )?on .+ time(?: now)?|i(?:'ve| have)?(?: just)? moved to .+"
    r"|(?:i'?m|i am) (?:now in .+|in .+ now)|(?:it'?s|it is) \d.* (?:here|for me|where i am)(?: now)?"
)
_OPENING = re.compile(
    r"(?:(?:i|we)(?:'?m|'re| am| are|'ve| have)? )?(?:(?:just|now|currently|right now|here) )*"
    r"(?:(?:it'?s|it is|that'?s|use|same as|(?:my|the) (?:local )?time is|local time(?: is|:)?) )?"
    r"(?:(?:now|currently|about|around|almost|nearly) )*"
    r"(?:(?:live|living|based|located|work|working|moved) )?(?:(?:in|on|at|from|near|to) )?(?:the )?"
)
_CLOSING = re.compile(
    rf"(?:[ ,]+(?:here|there|now|right now|at the moment|atm|for me|where i am|my time|local time|area|{_ZONE}))+$"
)
_CLOCK = re.compile(
    r"(?P<hour>\d{1,2})(?:[:.h]?(?P<minute>[0-5]\d))? ?(?:o'?clock ?|h)?"
    r"(?:(?P<half>[ap])\.?m\.?|(?:in the|at) (?P<part>morning|afternoon|evening|night))?"
)
_NAMED_HOURS = {"noon": "12pm", "midday": "12pm", "midnight": "12am"}
_BETWEEN_PLACES = re.compile(r" ?[,()] ?| in | - | time ")
_DAY = timedelta(days=1)
# How far a clock may be from what is said of it: "3pm" is a rounder thing to say than "3:07".
_TO_THE_HOUR, _ROUGHLY, _EXACTLY = timedelta(minutes=40), timedelta(minutes=20), timedelta(minutes=7)
# Hardly anybody outside Manila and Dhaka means those by these.
_PLAIN_ENOUGH = ("pst", "bst")


def is_outright(text: str) -> bool:
    """As "my time zone is Berlin" is, which can be about nothing else."""
    return bool(_OUTRIGHT.fullmatch(_plain(text)))


def is_news(text: str) -> bool:
    """As "I've moved to Lisbon" and "it's 3pm here" are."""
    return bool(_NEWS.fullmatch(_plain(text)))


def tells_of_their_home(text: str) -> bool:
    """As "I live in Chicago" does, where "I'm in Chicago" may be for a day."""
    return bool(re.search(r"\b(?:live|living|based|moved)\b", _plain(text)))


def is_about_themselves(text: str) -> bool:
    """As "I'm in Berlin" is, where "Berlin time" may be about a reminder."""
    return bool(re.match(r"(?:i|im|we)\b", _plain(text)))


def is_about_their_own(text: str) -> bool:
    """As "set my time zone to Berlin" is, where "set the time zone to Berlin" may be about a reminder."""
    return is_about_themselves(text) or "my" in _plain(text).split()


def is_only_a_clock(text: str) -> bool:
    """As "3pm" is, which may as well be the time of a reminder."""
    return bool(_CLOCK.fullmatch(_core(text)))


def zones_meant(text: str, now: datetime) -> tuple[str, ...]:
    """One if the words are clear, several if they are doubtful, and none if they are not understood."""
    if len(text) > LONGEST:
        return ()
    words = _core(text)
    if clock := _CLOCK.fullmatch(words):
        return _by_clock(clock, now)
    return regions.distinct(_of_place(words) or _of_several(words, now), now)


def _plain(text: str) -> str:
    words = straightened(unicodedata.normalize("NFKC", text).lower()).replace("−", "-")
    return _PADDING.sub("", " ".join(words.split()).strip(' .!"“”`'))


def _core(text: str) -> str:
    words = _plain(text)
    if outright := _OUTRIGHT.fullmatch(words):
        words = outright["own"] or outright["bare"] or outright["within"]
    opening = _OPENING.match(words)
    words = _CLOSING.sub("", words[opening.end() if opening else 0 :])
    return _NAMED_HOURS.get(words, words)


def _of_place(words: str) -> tuple[str, ...]:
    name = unicodedata.normalize("NFKD", words).encode("ascii", "ignore").decode().strip(' "')
    name = name.removesuffix(" time").removeprefix("the ")
    if not re.search(r"\d", name):
        name = name.replace(".", "")
    if parts := regions.of_part(name):
        return parts
    zone = None if name in regions.WIDE_COUNTRIES else find_zone(name) or find_zone(f"{name} time")
    if zone and name in _PLAIN_ENOUGH:
        return (zone,)
    if zone:
        return (zone, *SHARED.get(name, ()))
    if country := country_named(name):
        return regions.of_country(country.partition("-")[0])
    return _of_place(name.removesuffix(" city")) if name.endswith(" city") else ()


def _of_several(words: str, now: datetime) -> tuple[str, ...]:
    """ "Leipzig, Germany" needs only one known part. In "Paris, Texas" the two disagree."""
    pieces = [piece for piece in _BETWEEN_PLACES.split(words) if piece]
    if len(pieces) == 1:
        head, _, last = words.rpartition(" ")
        pieces = [head, last] if _of_place(head) and _of_place(last) else []
    known = [zones for piece in pieces if (zones := _of_place(piece))]
    if known and len(pieces[-1]) == 2 and not _of_place(pieces[-1]):
        # "TX" is a state, and "DE" a state or a country.
        known.append((*regions.of_country(pieces[-1].upper()), *regions.of_country("US")))
    clocks = [{regions.clock_of(zone, now) for zone in zones} for zones in known]
    every = tuple(zone for zones in known for zone in zones)
    agreed = tuple(zone for zone in every if all(regions.clock_of(zone, now) in one for one in clocks))
    return agreed or every


def _by_clock(clock: re.Match[str], now: datetime) -> tuple[str, ...]:
    minute, utc = int(clock["minute"] or 0), now.astimezone(UTC)
    leeway = _leeway(minute)
    found = []
    for hour in _hours(clock):
        said = utc.replace(hour=hour, minute=minute, second=0)
        # By how much each offset's clock is off, whichever day it is there.
        gaps = {
            (offset, zone): abs((utc + offset - said + _DAY / 2) % _DAY - _DAY / 2)
            for offset, zone in regions.by_offset(now).items()
        }
        near = sorted((place for place, gap in gaps.items() if gap <= leeway), key=gaps.__getitem__)
        spot_on = [place for place in near if gaps[place] <= _EXACTLY]
        whole = [place for place in near if not place[0] % timedelta(hours=1)]
        # A half hour's zone that fits exactly does not rule out a whole hour's clock that was rounded.
        found += [_at(*place) for place in dict.fromkeys([*spot_on, *whole]) or near]
    return tuple(found)


def _leeway(minute: int) -> timedelta:
    if minute == 0:
        return _TO_THE_HOUR
    return _ROUGHLY if minute % 15 == 0 else _EXACTLY


def _hours(clock: re.Match[str]) -> tuple[int, ...]:
    hour, part = int(clock["hour"]), clock["part"]
    if hour > 12 or clock["hour"].startswith("0"):
        return (hour,) if hour < 24 else ()
    if not (clock["half"] or part):
        return hour % 12, hour % 12 + 12
    is_small_hour = part == "night" and hour % 12 < 6
    is_before_noon = clock["half"] == "a" or part == "morning" or is_small_hour
    return (hour % 12 + (0 if is_before_noon else 12),)


def _at(offset: timedelta, best_known: str) -> str:
    """A clock tells the offset, and not the place. Only whole hours have zones that are no place."""
    hours, rest = divmod(offset, timedelta(hours=1))
    return best_known if rest else find_zone(f"utc{hours:+}") or best_known
