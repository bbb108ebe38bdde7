"""What a rotation's post says about its turn, and what people are told when their turns change."""

from collections.abc import Sequence

from bot.boundary.message import Message
from scheduler.model.notices import Moment, Stint, TurnsChanged
from scheduler.model.principals import Person
from scheduler.model.rotations.turns import Turn
from scheduler.model.text import Span, Text, filled, joined, mention_of, without_notifying
from scheduler.timing import say_time

# In place of a name that the service did not give.
UNNAMED = "a colleague"
_MOST_DATES = 5


def about_turn(turn: Turn) -> Text:
    """A holiday is told as any other absence, as colleagues need know no more."""
    if turn.person is None:
        return "Nobody has this turn, as nobody in the rotation is there"
    said: list[Text] = ["Your turn"]
    if turn.covers_for:
        said = [filled("Your turn, in place of {person}", person=mention_of(turn.covers_for))]
    if turn.away:
        sentence = "{people} is away" if len(turn.away) == 1 else "{people} are away"
        said.append(filled(sentence, people=listed([mention_of(person) for person in turn.away])))
    return joined(said, " · ")


def turns_changed(notice: TurnsChanged) -> Message:
    if notice.is_member == notice.was_member:
        sentence = "{by} changed the turns."
    else:
        sentence = (
            "{by} added you to this rotation." if notice.is_member else "{by} took you off this rotation."
        )
    by = mention_of(notice.by) if isinstance(notice.by, Person) else "Whoever runs Whenbot"
    facts = {
        "Now yours": _stints(notice.gained),
        "No longer yours": _stints(notice.lost),
        "Your next turn": _time(notice.next_turn) if notice.next_turn else "",
    }
    if facts["Your next turn"] == facts["Now yours"]:
        del facts["Your next turn"]
    return Message(
        title=without_notifying(notice.title),
        text=filled(sentence, by=by),
        facts=tuple((label, value) for label, value in facts.items() if value),
        note=f"ID {notice.schedule_id}",
    )


def listed(names: Sequence[Text | Span]) -> Text:
    """As in "a, b and c"."""
    return joined([joined(names[:-1], ", "), *names[-1:]], " and ")


def _stints(stints: Sequence[Stint]) -> str:
    lines = [
        f"{_time(one.first)} until {_time(one.end)}" if one.end else _time(one.first)
        for one in stints[:_MOST_DATES]
    ]
    if len(stints) > _MOST_DATES:
        lines.append(f"and {len(stints) - _MOST_DATES} more")
    return "\n".join(lines)


def _time(moment: Moment) -> str:
    return say_time(moment.at, moment.zone, moment.now)
