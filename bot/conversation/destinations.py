"""From "me", "#ops" or "@sam" to a place that the bot can post in and the person may post in."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from pydantic import BaseModel

from bot.conversation.directory import Channel, Directory, Person
from bot.conversation.legacy import TERMINAL, Definition, is_person, mention
from bot.conversation.turn import Turn
from bot.views.reasons import INVITE
from scheduler.model.errors import Refusal

MAX_TARGETS = 25


class Place(BaseModel, frozen=True):
    """What "here" means."""

    channel: str
    thread: str | None = None


def resolve(turn: Turn, targets: Sequence[str], in_turn: bool, here: Place) -> list[dict[str, Any]]:
    """The destination fields of each definition: one for a rotation, else one for each target."""
    if len(targets) > MAX_TARGETS:
        raise Refusal(f"One request can name {MAX_TARGETS} people or channels at most.")
    places = list(dict.fromkeys(_place(turn, target, here) for target in targets))
    there = {"to": here.channel, "thread": here.thread}
    if in_turn and len(places) > 1:
        if not all(map(is_person, places)):
            raise Refusal("A rotation needs people, not channels.")
        return [there | {"people": tuple(places)}]
    if list(targets) == ["me"] and here.thread and not is_person(here.channel):
        return [there | {"people": (turn.me,)}]
    named_here = any(target in ("me", "here") for target in targets)
    return [there if named_here and place == here.channel else {"to": place} for place in places]


def check(turn: Turn, definition: Definition) -> None:
    """Refuse what the bot could not deliver, or the person could not post themselves."""
    if turn.operator or definition.to == turn.workspace == TERMINAL:
        return
    if TERMINAL in (definition.to, turn.workspace):
        raise Refusal("A schedule cannot move between the terminal and Slack. Add a new one.")
    own_thread = definition.thread and definition.people == (turn.me,)
    if turn.person.guest and not own_thread and {definition.to, *definition.people} != {turn.me}:
        raise Refusal("Guests can schedule only for themselves.")
    for id in {definition.to, *definition.people} - {turn.me}:
        if is_person(id):
            person = turn.look_up(id)
            if person is None or person.outsider or not person.reachable:
                raise Refusal("I can't message that person: they are deactivated, an app or from elsewhere.")
        else:
            _check_channel(turn, id, in_thread=bool(definition.thread))


def still_open(directory: Directory, workspace: str, owner: str, id: str, *, in_thread: bool) -> bool:
    """False only if the owner is known to be unable to post in a channel. It waits for the network."""
    person = directory.person(workspace, owner)
    # A deactivated owner's channel reminders go on until somebody adopts them.
    if person is None or not person.reachable:
        return True
    channel = directory.channel(workspace, id)
    if channel is None or not channel.joined:
        return True
    if needs_invitation(person, channel) and not directory.is_member(workspace, id, owner):
        return False
    allowed = _may_post(person, channel, lambda group: directory.group(workspace, group), in_thread=in_thread)
    return allowed is not False


def needs_invitation(person: Person, channel: Channel) -> bool:
    """A full member who has left a public channel can walk back in."""
    return channel.private or person.guest


def id_in(token: str) -> str | None:
    match = re.fullmatch(r"<[@#](\w+)(?:\|[^>]*)?>|([CDGUW][A-Z0-9_]+)", token.strip())
    return match[1] or match[2] if match else None


def _place(turn: Turn, target: str, here: Place) -> str:
    if target in ("me", "here"):
        return turn.me if target == "me" else here.channel
    if turn.workspace == TERMINAL:
        raise Refusal(f"The terminal chat can't reach {target}. Say “me”, or use whenbot add --to.")
    if id := id_in(target):
        return id
    if target.startswith("#"):
        if channel := turn.slow(turn.services.directory.channel, turn.workspace, target):
            return channel.id
        raise Refusal(f"I can't find {target}. If it is private: {INVITE}")
    raise Refusal(f"I can't tell who {target} is. Type @ and pick them from Slack's list.")


def _check_channel(turn: Turn, id: str, *, in_thread: bool) -> None:
    channel = turn.slow(turn.services.directory.channel, turn.workspace, id)
    # A private channel that the person is not in gets the same answer as one that the bot is not in.
    if channel is None or not channel.joined or (channel.private and not turn.is_member(id)):
        raise Refusal(f"I can't post in {mention(id)} for you: we both need to be in it. {INVITE}")
    if channel.archived:
        raise Refusal(f"{mention(id)} is archived. Choose another place.")
    if not turn.is_member(id):
        raise Refusal(f"You're not in {mention(id)}. Join it, then try again.")
    look_up = partial(turn.slow, turn.services.directory.group, turn.workspace)
    allowed = _may_post(turn.person, channel, look_up, in_thread=in_thread)
    if allowed is None:
        raise Refusal(
            f"Posting in {mention(id)} is limited to a user group whose members I can't see."
            " An admin can give me the usergroups:read scope."
        )
    if not allowed:
        raise Refusal(f"You can't post in {mention(id)}, so I can't do it for you.")


def _may_post(
    person: Person, channel: Channel, group: Callable[[str], frozenset[str] | None], *, in_thread: bool
) -> bool | None:
    """None if it depends on a user group that the bot cannot see."""
    posters = channel.thread_posters if in_thread else channel.posters
    if posters is None or person.admin or person.id in posters.people:
        return True
    if posters.full_members and not person.guest:
        return True
    groups = [group(id) for id in posters.groups]
    if any(people and person.id in people for people in groups):
        return True
    return None if None in groups else False
