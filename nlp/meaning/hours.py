"""Times of day, in seconds from the midnight that starts the day."""

from typing import NamedTuple

from nlp.meaning.resolver import Resolver, say_seconds
from nlp.pieces.fields import Fields, Shade
from nlp.pieces.values import DAY, HOUR, NOON, Clock
from nlp.reading import GuessedHour, Unclear
from scheduler.timing.wall_clock import seconds_of


class PartOfDay(NamedTuple):
    """The hour that it means alone, and the first and last that it can hold. 24 and on are after midnight."""

    usual: int
    first: int
    last: int


class BothHalves(NamedTuple):
    """What a bare hour can mean."""

    am: int
    pm: int


class Hours(NamedTuple):
    """A stretch of the day. The last is later than the first, if need be on the next day."""

    first: int
    last: int


PARTS = {
    "morning": PartOfDay(9, first=0, last=12),
    "before lunch": PartOfDay(11, first=7, last=12),
    "lunch": PartOfDay(12, first=11, last=15),
    "after lunch": PartOfDay(13, first=12, last=18),
    "afternoon": PartOfDay(15, first=12, last=19),
    "eod": PartOfDay(17, first=15, last=24),
    "evening": PartOfDay(18, first=15, last=24),
    "night": PartOfDay(20, first=16, last=29),
    "am": PartOfDay(9, first=0, last=11),
    "pm": PartOfDay(15, first=12, last=23),
}
_SHORT_WINDOW = 3 * HOUR
_HOURS_LATER = {"early": -1, "mid": 0, "late": 1}
_HOURS_TO_OFFER = {"after work": (17, 18), "dinner": (18, 19), "bed": (21, 22)}
_IN_THE_EVENING = ("dinner", "bed", "bedtime", "after work")


def both_halves(clock: Clock) -> BothHalves:
    am = clock.hour % 12 * HOUR + clock.past
    return BothHalves(am, am + NOON)


def settle(clock: Clock, part: str | None = None) -> int:
    """The time that a clock means on a given day: a bare 7 to 11 is am, unless a part of the day overrides."""
    if clock.impossible:
        raise Unclear(f"There is no such time as {clock.impossible}. What time do you mean?")
    if part:
        return _settle_within(clock, part)
    if not clock.bare:
        return clock.hour * HOUR + clock.past
    am, pm = both_halves(clock)
    if clock.leaning:
        return am if clock.leaning == "am" else pm
    return am if 7 <= clock.hour <= 11 else pm


def _settle_within(clock: Clock, part: str) -> int:
    am, pm = both_halves(clock)
    exact = clock.hour * HOUR + clock.past
    options = [pm, am, am + DAY] if clock.bare else [exact, exact + DAY]
    if part == "morning" and clock.hour == 12:
        options.reverse()  # "12 in the morning" is not noon
    for option in options:
        if PARTS[part].first <= option // HOUR <= PARTS[part].last:
            return option
    said = _say_bare(clock) if clock.bare else say_seconds(exact)
    raise Unclear(f"{said} is not in the {part}. What time do you mean?", say_seconds(am), say_seconds(pm))


def _say_bare(clock: Clock) -> str:
    digits, _meridiem = say_seconds(clock.hour * HOUR + clock.past).split()
    return digits.removesuffix(":00")


def note_half_of_day(clock: Clock, seconds: int, resolver: Resolver, reply_for_other: str | None) -> None:
    """State what a bare hour was taken for. Given a reply that means the other half, offer that too."""
    resolver.guessed_hours.append(GuessedHour(_say_bare(clock), "AM" if seconds % DAY < NOON else "PM"))
    note = f"{_say_bare(clock)} means {say_seconds(seconds)}"
    if reply_for_other:
        resolver.assume(note, instead=say_seconds(seconds + NOON), reply=reply_for_other)
    else:
        resolver.assume(note)


def times_of_day(fields: Fields, resolver: Resolver, *, only_slot: bool = True) -> list[int]:
    """The stated times, or the usual one for the part of the day, or the default."""
    clocks = fields.get("clocks")
    if not clocks:
        return [_time_without_a_clock(fields, resolver)]
    part = fields.get("part")
    if not part and fields.get("vague", "").endswith(_IN_THE_EVENING):
        part = "evening"
    if not part and "shade" in fields and clocks[0].bare:
        part = _part_of_shade(fields)  # "early, at 6"
    # A reply with another time would replace all of them.
    can_offer_other = only_slot and len(clocks) == 1 and "other_slots" not in fields
    times: list[int] = []
    for clock in clocks:
        seconds = settle(clock, part)
        if clock.bare and not part:
            if times and seconds <= times[-1] and seconds < NOON:
                seconds += NOON  # a list runs through the day: "at 8, 2 and 8"
            reply = f"at {say_seconds(seconds + NOON)}" if can_offer_other else None
            note_half_of_day(clock, seconds, resolver, reply)
        times.append(seconds)
    return times


def _time_without_a_clock(fields: Fields, resolver: Resolver) -> int:
    if "same_time" in fields:
        return seconds_of(resolver.local) - resolver.local.second
    part = fields.get("part")
    if vague := fields.get("vague"):
        choices = [say_seconds(hour * HOUR) for hour in _hours_to_offer(vague)]
        raise Unclear(f"When is “{vague}”? Give me a day or a time.", *choices, vague_time=vague)
    if not part and fields.get("edge") == "end":
        part = "eod"
    if shade := fields.get("shade"):
        return _shaded_time(shade, part or _part_of_shade(fields), resolver)
    if part:
        seconds = PARTS[part].usual * HOUR
        resolver.assume(f"{'end of day' if part == 'eod' else part} means {say_seconds(seconds)}")
    else:
        seconds = seconds_of(resolver.context.default_time)
        resolver.assume(f"no time was given, so it is {say_seconds(seconds)}")
    return seconds


def _part_of_shade(fields: Fields) -> str:
    """Early in a day is its morning, and late is its evening."""
    return "morning" if fields["shade"] == "early" else "evening"


def _shaded_time(shade: Shade, part: str, resolver: Resolver) -> int:
    hour = PARTS[part].usual + _HOURS_LATER[shade]
    if (shade, part) == ("mid", "morning"):
        hour += 1  # the usual hour of the morning is its start
    resolver.assume(f"{shade} {part} means {say_seconds(hour * HOUR)}")
    return hour * HOUR


def _hours_to_offer(vague: str) -> tuple[int, ...]:
    return next((hours for name, hours in _HOURS_TO_OFFER.items() if name in vague), ())


def window_hours(fields: Fields, resolver: Resolver) -> Hours:
    """The ends of "from 9 to 5", with a note if they took a guess."""
    hours = _ends_of_window(fields)
    if any(end.bare for end in fields["window"]) or "office" in fields:
        resolver.assume(f"the hours are {say_seconds(hours.first)} to {say_seconds(hours.last)}")
    return hours


def start_of_short_window(fields: Fields) -> Clock | None:
    """The 3pm of "3-4pm". Over a longer stretch, a repeat or some other hour is as likely to be meant."""
    first, last = _ends_of_window(fields)
    if last - first > _SHORT_WINDOW:
        return None
    opening, closing = fields["window"]
    return opening if opening.bare and closing.bare else Clock(first // HOUR, past=first % HOUR)


def _ends_of_window(fields: Fields) -> Hours:
    opening, closing = fields["window"]
    first = settle(opening, fields.get("part"))
    last = settle(closing)
    if opening.bare and not closing.bare and "part" not in fields:
        # "7 to 9pm" is two hours, "9 to 5pm" is eight.
        first = min(both_halves(opening), key=lambda option: _seconds_until(option, last))
    elif opening.bare and closing.bare and opening.hour in (5, 6) and closing.hour < opening.hour:
        first = both_halves(opening).am  # "6 to 2" is a day's work, and not a night's
    if closing.bare and opening != Clock(0):
        last = min(both_halves(closing), key=lambda option: _seconds_until(first, option))
    first %= DAY
    return Hours(first, first + _seconds_until(first, last))


def _seconds_until(first: int, last: int) -> int:
    """From one time of day to the next time that it is another: a whole day if they are the same."""
    return (last - first) % DAY or DAY
