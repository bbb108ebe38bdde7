"""Who may do what. Every action reaches a schedule through `find`, and a run through `find_run`."""

import re
from typing import Literal

from sqlalchemy import ColumnElement, or_, true
from sqlmodel import col, select

from bot.boundary.message import Button
from bot.commands import Command
from bot.conversation import wording
from bot.conversation.legacy import Message, is_person, place_of
from bot.conversation.turn import Reply, Turn
from bot.exchange.names import name_of
from bot.views.reasons import remedy
from scheduler.model.errors import Refusal
from scheduler.model.statuses import LIVE
from scheduler.store.tables import Run, Schedule

Right = Literal["see", "change"]
_ID = re.compile(r"[a-z]\d[a-z\d]{6}")
_THIS = {"this", "it", "that", "these"}
_NOUNS = {"reminder", "reminders", "schedule", "question", "task", "job", "one", "watch"}
_FILLER = (
    _NOUNS
    | _THIS
    | {"the", "my", "our", "a", "an", "about", "to", "for", "of", "called", "named", "next", "last", "page"}
)
CHOICES = 8
OUTSIDER = "I take requests only from people in the organisation that installed me."


class Missing(Refusal):
    """The same for a schedule that is hidden as for one that does not exist."""

    def __init__(self, sentence: str = "I can't find a schedule like that. Say “list” to see yours.") -> None:
        super().__init__(sentence)


class Several(Refusal):
    def __init__(self, turn: Turn, found: list[Schedule]) -> None:
        super().__init__(f"That could be any of: {', '.join(schedule.id for schedule in found[:CHOICES])}.")
        self.turn, self.found = turn, found
        self.reply = Reply(Message(text=str(self)), refused=True)

    def offer(self, command: Command) -> None:
        """Turn the matches into a choice that repeats the command."""
        if self.turn.operator:
            return
        items = []
        for schedule in self.found[:CHOICES]:
            args = command.args | {"which": schedule.id}
            pick = Button(
                label=f"{command.name.title().replace('Why', 'Check')} {schedule.id}",
                command=command.name,
                args=args,
            )
            items.append(wording.item(self.turn, schedule).but(buttons=(pick,)))
        more = "There are more. Add a word or give the id." if len(self.found) > CHOICES else ""
        self.reply = Reply(Message(text="Which one do you mean?", items=tuple(items), note=more))


def find(turn: Turn, which: str, right: Right, prefer: tuple[str, ...] = LIVE) -> Schedule:
    """By id, by words from its task, or as "this". Of several, those with a preferred status count."""
    words = re.findall(r"\w+", re.sub(r"['’]s\b", "", which.casefold()))
    telling = [word for word in words if word not in _FILLER]
    id = None
    if len(telling) == 1 and _ID.fullmatch(telling[0]):
        id = telling[0]
    elif not telling and not _names_a_group(words):
        id = turn.about
    schedule = turn.tx.get(Schedule, id) if id else None
    if schedule is None or not sees(turn, schedule):
        schedule = _by_words(turn, telling, bool(_NOUNS & set(words)), prefer)
    if right == "change":
        if not changes(turn, schedule):
            raise Refusal(
                f"Only its owner or an admin can change that schedule. {remedy(schedule.reason, schedule.id)}".strip()
            )
        if schedule.status == "deleted":
            raise Refusal(f"{schedule.id} was deleted.")
    turn.named = schedule.id
    return schedule


def find_run(turn: Turn, id: str) -> tuple[Schedule, Run]:
    run = turn.tx.get(Run, id)
    schedule = turn.tx.get(Schedule, run.schedule_id) if run else None
    if not (run and schedule and (sees(turn, schedule) or _is_for_me(turn, run, schedule))):
        raise Refusal("I can't find that run.")
    return schedule, run


def sees(turn: Turn, schedule: Schedule) -> bool:
    if turn.operator:
        return True
    if schedule.workspace != turn.ws:
        return False
    if turn.who in (schedule.owner, schedule.place):
        return True
    if is_person(name_of(schedule.place)):
        return schedule.is_readable and turn.who in schedule.definition.people
    if turn.is_member(name_of(schedule.place)):
        return True
    channel = turn.admin and turn.slow(
        turn.services.directory.channel, turn.workspace, name_of(schedule.place)
    )
    return bool(channel and not channel.private)


def changes(turn: Turn, schedule: Schedule) -> bool:
    return (
        turn.operator or schedule.owner == turn.who or (turn.admin and not is_person(name_of(schedule.place)))
    )


def steers(turn: Turn, schedule: Schedule) -> bool:
    """Who may answer work, which then acts with its owner's rights."""
    return turn.operator or turn.me in (
        name_of(schedule.owner),
        turn.flat(schedule).work.assignee,
        *turn.settings.whenbot_admins,
    )


def sees_result(turn: Turn, run: Run) -> bool:
    """Of a visible schedule. Moving it, or handing it over, does not show old results to a new audience."""
    if turn.operator or turn.who in (run.audience, run.addressee):
        return True
    return (
        not is_person(name_of(run.audience))
        and run.audience == turn.tx.get_one(Schedule, run.schedule_id).place
    )


def nearby(turn: Turn) -> list[ColumnElement[bool]]:
    """Conditions that each pick some of the schedules that are the person's business here, by an index."""
    if turn.operator:
        return [true()]
    here = col(Schedule.workspace) == turn.ws
    places = {turn.me}
    if not turn.incoming.direct and turn.is_member(turn.incoming.channel):
        places.add(turn.incoming.channel)
    return [
        here & (col(Schedule.owner) == turn.who),
        here & col(Schedule.place).in_([place_of(turn.workspace, id) for id in places]),
    ]


def _names_a_group(words: list[str]) -> bool:
    """ "My reminders" and "my reminder" are not whatever was last dealt with, which may be a team's."""
    return bool({"my", "our", "reminders"} & set(words)) and not _THIS & set(words)


def _is_for_me(turn: Turn, run: Run, schedule: Schedule) -> bool:
    return schedule.workspace == turn.ws and run.private_to == turn.who


def _by_words(turn: Turn, words: list[str], by_time: bool, prefer: tuple[str, ...]) -> Schedule:
    query = select(Schedule).where(or_(*nearby(turn)))
    matching = query.where(*(col(Schedule.words).contains(_stem(word), autoescape=True) for word in words))
    live = col(Schedule.status).in_(LIVE)
    found = _with_words(words, list(turn.tx.exec(matching.where(live).limit(200))))
    if not found and words and by_time:
        # "The Friday reminder" names a time, not a task.
        for schedule in (one for one in turn.tx.exec(query.where(live).limit(200)) if one.is_readable):
            told = f"{schedule.words} {turn.describe(turn.flat(schedule))}".casefold()
            told = re.sub(r"(\d+)(?::00)? ([ap]m)", r"\g<0> \1\2", told)
            found += [schedule] * all(re.search(rf"\b{word}", told) for word in words)
    if not found:
        over = matching.where(Schedule.status == "expired").order_by(col(Schedule.created_at).desc())
        found = _with_words(words, list(turn.tx.exec(over.limit(CHOICES + 1))))
    if not found:
        raise Missing
    found = [schedule for schedule in found if schedule.status in prefer] or found
    if len(found) > 1:
        raise Several(turn, found)
    return found[0]


def _with_words(words: list[str], found: list[Schedule]) -> list[Schedule]:
    """Whole words first, so that "Sam" is not Samantha. A number is only ever whole."""
    whole = [rf"(?<![a-z\d]){_stem(word)}s?(?![a-z\d])" for word in words]
    begun = [
        one if word.isdecimal() else rf"(?<![a-z]){_stem(word)}"
        for word, one in zip(words, whole, strict=True)
    ]
    for patterns in (whole, begun):
        if matches := [one for one in found if all(re.search(pattern, one.words) for pattern in patterns)]:
            return matches
    return []


def _stem(word: str) -> str:
    return word.removesuffix("s") if len(word) > 3 else word
