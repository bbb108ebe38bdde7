"""What pieces state, and what they say together."""

from collections.abc import Sequence
from dataclasses import dataclass

from nlp.reading import Unclear
from nlp.words.vocabulary import word_set

from .phrasing import SURE, Strength
from .values import Fields

# The keys of Fields. A schedule has one or more slots, each with its days and times, and one set of the rest.
TIME_KEYS = word_set("clocks part same_time vague window or_clock office minutes pace in_hours rolling")
ONE_DAY_KEYS = word_set(
    "relative_day dates numeric_date holiday past ahead instant vague_day"
)  # each names a day by itself
DAY_KEYS = ONE_DAY_KEYS | word_set("""
    weekdays which weekend monthdays nth business months year period edge every times_per of_each each_year
    or_alternate offset bare_length unitless vague_repeat unsupported cron said_on beside note
""")
BOUND_KEYS = word_set("start until lasts count skip from_now country")
TWO_TIMES = "I see two different times there. Which one do you mean?"


@dataclass
class Piece:
    start: int
    end: int
    fields: Fields
    strength: Strength
    prefix: Sequence[str] = ()  # its preposition and "the"
    link: Sequence[str] = ()  # the words between it and a piece just before it


def clashes(a: Fields, b: Fields, strict: bool = False) -> bool:
    """Whether two things cannot both be said of one start. Strictly, "tomorrow" and "Friday" clash too."""
    for name in a:
        if name in b and name != "skip" and a[name] != b[name]:
            return True
    for one, other in ((a, b), (b, a)):
        if "instant" in one or "cron" in one or ("ahead" in one and one["ahead"].seconds):
            if other.keys() & (TIME_KEYS | DAY_KEYS) and other != {"relative_day": 0}:
                return True
        elif (
            one.keys() & ONE_DAY_KEYS
            and strict
            and other.keys() & (ONE_DAY_KEYS | {"weekdays", "monthdays", "period", "months"})
        ):
            return True
    return False


def combine(pieces: Sequence[Piece]) -> Fields:
    """One set of fields. Further slots, as in "Monday at 9 and Friday at 5", are listed under `also`."""
    shared: Fields = {}
    slots: list[Fields] = [{}]
    weekly = set()  # the slots with an "every" of their own, as in "every Monday and every other Friday"
    for piece in pieces:
        slot, own = slots[-1], {}
        for name, value in piece.fields.items():
            if name in TIME_KEYS or name in DAY_KEYS:
                own[name] = value
            elif name == "skip":
                shared[name] = [*shared.get(name, ()), *value]
            elif shared.setdefault(name, value) != value:
                raise Unclear(TWO_TIMES, unread=True)
        if "repeat" in shared and not ONE_DAY_KEYS.isdisjoint(own) and {"by", "later"} & {*piece.prefix}:
            raise Unclear("Is that day the start or the end? Say “starting” or “until”.", unread=True)
        if slot and own:
            listed = "and" in piece.link and "then" not in piece.link
            again = listed and any(
                slot.keys() & group and own.keys() & group for group in (TIME_KEYS, DAY_KEYS)
            )
            clash = clashes(slot, own)
            if again or (clash and {",", "and", "/"} & {*piece.link}):
                slots.append(slot := {})
            elif clash:
                raise Unclear(TWO_TIMES, unread=True)
        slot |= own
        if piece.fields.keys() == {"repeat", "weekdays"} and piece.strength is SURE:
            weekly.add(id(slot))
    if len(slots) == 1:
        return shared | slots[0]
    _share(slots, weekly)
    return shared | slots[0] | {"other_slots": slots[1:]}


def _share(slots: list[Fields], weekly: set[int]) -> None:
    """A slot with no days or no times takes its neighbour's."""
    for order in (slots[::-1], slots):
        for source, slot in zip(order, order[1:], strict=False):  # noqa: RUF007
            if not slot.keys() & TIME_KEYS:
                slot |= {name: source[name] for name in source.keys() & TIME_KEYS}
    for order in (slots, slots[::-1]):
        for source, slot in zip(order, order[1:], strict=False):  # noqa: RUF007
            if not slot.keys() & DAY_KEYS:
                slot |= {name: source[name] for name in source.keys() & DAY_KEYS}
            elif (
                slot.keys() & DAY_KEYS <= {"weekdays", "nth", "monthdays"}
                and id(slot) not in weekly
                and source.get("every", (1,))[0] > 1
            ):
                slot["every"] = source["every"]
