"""Times of day, in seconds from the midnight that starts the day."""

from nlp.pieces.values import DAY, HOUR, Clock, Fields
from nlp.reading import Unclear

from .resolver import Resolver, say_seconds, seconds_of

NOON = 12 * HOUR
# Each part of the day: its usual hour, and the first and last that it can mean.
PARTS = {
    **{"morning": (9, 0, 12), "lunch": (12, 11, 15), "afternoon": (15, 12, 19), "eod": (17, 15, 24)},
    **{"evening": (18, 15, 24), "night": (20, 18, 29), "am": (9, 0, 11), "pm": (15, 12, 23)},
    **{"before lunch": (11, 7, 12), "after lunch": (13, 12, 18)},
}
_VAGUE = {"after work": (17, 18), "dinner": (18, 19), "bed": (21, 22)}


def readings(clock: Clock) -> tuple[int, int]:
    """A bare hour as am and as pm."""
    morning = clock.hour % 12 * HOUR + clock.past
    return morning, morning + NOON


def settle(clock: Clock, part: str | None = None) -> int:
    """The time that a clock means on a given day: a bare 7 to 11 is am, unless a part of the day overrides."""
    if clock.impossible:
        raise Unclear(f"There is no such time as {clock.impossible}. What time do you mean?")
    exact = clock.hour * HOUR + clock.past
    if not part:
        return readings(clock)[not 7 <= clock.hour <= 11] if clock.bare else exact
    _, first, last = PARTS[part]
    options = (*readings(clock)[::-1], readings(clock)[0] + DAY) if clock.bare else (exact, exact + DAY)
    if part == "morning" and clock.hour == 12:
        options = options[::-1]
    for option in options:
        if first * HOUR <= option < (last + 1) * HOUR:
            return option
    said = say_bare(clock) if clock.bare else say_seconds(exact)
    raise Unclear(
        f"{said} is not in the {part}. What time do you mean?",
        *(say_seconds(option) for option in readings(clock)),
    )


def say_bare(clock: Clock) -> str:
    return say_seconds(readings(clock)[0])[:-3].removesuffix(":00")


def note_bare(clock: Clock, seconds: int, resolver: Resolver, reply: str | None = "") -> None:
    other = say_seconds(seconds + NOON)
    note = f"{say_bare(clock)} means {say_seconds(seconds)}"
    resolver.assume(note, None if reply is None else other, reply or f"at {other}")


def times_of_day(fields: Fields, resolver: Resolver, alone: bool = True) -> list[int]:
    """The stated times, or the usual one for the part of the day, or the default."""
    part, clocks = fields.get("part"), fields.get("clocks", ())
    if "same_time" in fields and not clocks:
        return [seconds_of(resolver.local) - resolver.local.second]
    if not clocks:
        if vague := fields.get("vague"):
            hours = next((hours for name, hours in _VAGUE.items() if name in vague), ())
            if part:
                hours = (PARTS[part][0] + 2 * ("late" in vague) - 2 * ("early" in vague), PARTS[part][0])
            choices = [say_seconds(hour * HOUR) for hour in dict.fromkeys(hours)]
            raise Unclear(f"When is “{vague}”? Give me a day or a time.", *choices)
        part = part or ("eod" if fields.get("edge") == "end" else None)
        seconds = PARTS[part][0] * HOUR if part else seconds_of(resolver.context.default_time)
        name = {"eod": "end of day", None: "no time was given, so it"}.get(part, part)
        resolver.assume(f"{name} {'means' if part else 'is'} {say_seconds(seconds)}")
        return [seconds]
    if not part and fields.get("vague", "").endswith(("dinner", "bed", "bedtime", "after work")):
        part = "evening"
    times: list[int] = []
    for clock in clocks:
        seconds = settle(clock, part)
        if clock.bare and not part:
            # A list runs through the day: "at 8, 2 and 8".
            seconds += NOON * bool(times and seconds <= times[-1] and seconds < NOON)
            note_bare(
                clock,
                seconds,
                resolver,
                "" if alone and len(clocks) == 1 and "other_slots" not in fields else None,
            )
        times.append(seconds)
    return times


def window(fields: Fields, resolver: Resolver) -> tuple[int, int]:
    """The ends of "from 9 to 5". The last is later than the first, if need be on the next day."""
    opening, closing = fields["window"]
    first, last = settle(opening, fields.get("part")), settle(closing)
    if opening.bare and not closing.bare and "part" not in fields:
        # "7 to 9pm" is two hours, "9 to 5pm" is eight.
        first = min(readings(opening), key=lambda option: (last - option - 1) % DAY)
    elif opening.bare and closing.bare and opening.hour in (5, 6) and closing.hour < opening.hour:
        first = readings(opening)[0]
    if closing.bare and opening != Clock(0):
        last = min(readings(closing), key=lambda option: (option - first - 1) % DAY)
    if opening.bare or closing.bare or "office" in fields:
        resolver.assume(f"the hours are {say_seconds(first)} to {say_seconds(last)}")
    first %= DAY
    return first, first + (last - first - 1) % DAY + 1
