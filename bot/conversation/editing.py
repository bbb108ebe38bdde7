"""Actions that make or change a definition from fields, and those that change its owner."""

import shlex
from pathlib import Path
from typing import Any

import nlp
from bot import storable
from bot.boundary.message import Button
from bot.conversation import (
    access,
    cards,
    corrections,
    destinations,
    drafts,
    fields,
    legacy,
    proposals,
    records,
    wording,
    work,
)
from bot.conversation.legacy import HOME, POSTING, TERMINAL, Message, is_person, mention, owner_of
from bot.conversation.turn import OPERATOR, Reply, Turn, say
from bot.exchange.names import name_of
from scheduler.model import principals
from scheduler.model.errors import Refusal
from scheduler.model.notices import Worded
from scheduler.model.principals import Address
from scheduler.runs import endings
from scheduler.schedules import lifecycle
from scheduler.store import outbox
from scheduler.store.outbox import NewDelivery
from scheduler.store.tables import Schedule

# What one of Slack's text inputs holds.
EDITABLE = 3000


class Unusable(Refusal):
    """The words change nothing."""


def add(turn: Turn, **given: Any) -> Reply:
    given = _with_task(turn, given, "reminder")
    if turn.operator:
        new, assumed = from_operator(turn, given)
        schedule = turn.tx.get_one(Schedule, lifecycle.create(turn.tx, [new], principals.OPERATOR)[0])
        return say(schedule.id, records.schedule(turn, schedule), note=wording.assumptions(assumed))
    timing, assumed = fields.timing_of(given, turn.context)
    if not given.get("task"):
        raise Refusal("The task is missing. Put it after --, as in: add --when “tomorrow 9” -- call Sam")
    given = _with_kind(_own(given), "reminder")
    target = "me" if given.get("kind", "reminder") in POSTING else "here"
    reading = nlp.reading_of(timing, given.pop("task"), "reminder", (given.pop("to", target),), turn.context)
    return proposals.offer(turn, drafts.new(turn, reading).with_options(given).but(assumed=assumed))


def from_operator(turn: Turn, given: dict[str, Any]) -> tuple[lifecycle.New, tuple[str, ...]]:
    """What `add`, or one line of an import, asks for."""
    owner, workspace = given.pop("owner", None), given.pop("workspace", None)
    if owner not in (None, TERMINAL, OPERATOR) and not (
        destinations.id_in(str(owner)) == owner and is_person(owner)
    ):
        raise Refusal(f"“owner” takes a Slack person's id such as U0123ABCD, not “{owner}”.")
    to = given.setdefault("to", owner or TERMINAL)
    if to == TERMINAL and owner not in (None, TERMINAL):
        raise Refusal("A schedule for the terminal cannot have a Slack owner.")
    assumed: tuple[str, ...] = ()
    if "timing" not in given:
        given["timing"], assumed = fields.timing_of(given, turn.context)
    definition = fields.define(work.snapshot(turn, _with_files(given, "reminder")))
    owner = owner or (to if to == TERMINAL or (is_person(to) and not definition.is_work) else OPERATOR)
    drafts.check(turn, definition, owner)
    workspace = TERMINAL if to == TERMINAL else str(workspace or HOME)
    made = turn.unflat(definition, workspace)
    return lifecycle.New(made.to.workspace, owner_of(workspace, owner), made), assumed


def edit(turn: Turn, which: str = "", proposal: str = "", text: str = "", **given: Any) -> Reply:
    """With nothing to change, ask what should. Slack opens its form instead."""
    if proposal:
        is_open = proposals.find(turn, proposal).status == "open"
        return _ask("amend", proposal=proposal) if is_open else corrections.amend(turn, proposal)
    schedule = editable(turn, which)
    given = _with_task(turn, given, turn.flat(schedule).kind)
    if turn.operator:
        return _edit_at_once(turn, schedule, given)
    if not (text or given):
        return _ask("edit", which=schedule.id)
    if "to" in given:
        given["to"] = destinations.id_in(given["to"]) or (turn.me if given["to"] == "me" else given["to"])
    draft = corrections.corrected(turn, drafts.of_schedule(turn, schedule), text, _own(given))
    if draft is None:
        raise Unusable(f"I couldn't use “{text}”. {cards.CHANGE}")
    return proposals.offer(turn, draft)


def starting_values(turn: Turn, which: str = "", proposal: str = "") -> dict[str, Any]:
    """What a form shows at first."""
    if turn.person.outsider:
        raise Refusal(access.OUTSIDER)
    if not (which or proposal):
        return {"tz": turn.context.zone}
    if proposal:
        row = proposals.find(turn, proposal)
        definitions = drafts.Draft.of(row).definitions if row.status == "open" else ()
    else:
        definitions = (turn.flat(editable(turn, which)),)
    if not definitions:
        raise Refusal("That proposal is no longer open.")
    timing = definitions[0].timing
    chosen = definitions[0].work
    values = dict(chosen) | {"tools": ", ".join(chosen.tools), "skill": ", ".join(chosen.skills)}
    values |= {"agent": chosen.agent and chosen.agent.profile, "model": chosen.agent and chosen.agent.model}
    values |= {
        "reviewer": chosen.reviewer and chosen.reviewer.profile,
        "reference": text if len(text := chosen.files.get("reference", "")) <= EDITABLE else "",
    }
    return values | dict(definitions[0]) | {"when": turn.describe(definitions[0]), "tz": timing.zone}


def editable(turn: Turn, which: str) -> Schedule:
    schedule = access.find(turn, which, "change")
    if turn.flat(schedule).is_work and not (turn.operator or schedule.owner == turn.who):
        raise Refusal(drafts.not_yours(schedule.id))
    return schedule


def handover(turn: Turn, to: str, which: str = "") -> Reply:
    schedule = access.find(turn, which, "change")
    id = destinations.id_in(to)
    if (
        name_of(schedule.workspace) == TERMINAL
        or not id
        or not is_person(id)
        or id == name_of(schedule.owner)
    ):
        raise Refusal("Name another person in its Slack workspace, picked from Slack's list.")
    person = turn.look_up(id)
    if person is None or person.outsider or not person.reachable:
        raise Refusal("That person cannot own a schedule.")
    theirs = turn.seen_by(person, name_of(schedule.workspace))
    proposal = proposals.stored(theirs, _taking_over(turn, schedule, id).but(message=None), None)
    turn.tx.add(proposal)
    card = cards.card(theirs, proposal)
    card = card.but(note=f"Offered by {mention(turn.me)}.", live=(*card.live, mention(turn.me)))
    notice = Worded(legacy.with_spans(card, theirs.workspace, turn.services.notations).to_json())
    outbox.send(turn.tx, [NewDelivery(Address(theirs.here), notice, proposal_id=proposal.id)])
    text = f"I've asked {mention(id)} to take over {schedule.id}. Until they accept, nothing changes."
    return say(text, records.schedule(turn, schedule), live=(mention(id),))


def adopt(turn: Turn, which: str = "") -> Reply:
    schedule = access.find(turn, which, "see")
    owner = turn.look_up(name_of(schedule.owner)) if is_person(name_of(schedule.owner)) else None
    if owner is None or owner.reachable:
        access.find(turn, schedule.id, "change")
    if schedule.owner == turn.who:
        raise Refusal("That schedule is already yours.")
    return proposals.offer(turn, _taking_over(turn, schedule, turn.me))


def _taking_over(turn: Turn, schedule: Schedule, heir: str) -> drafts.Draft:
    definition = turn.flat(schedule)
    if definition.to == name_of(schedule.owner):
        definition = definition.but(to=heir, thread=None)
    # What the operator granted was granted to the old owner.
    definition = definition.but(work=definition.work.model_copy(update={"granted": False}))
    draft = drafts.of_schedule(turn, schedule).with_options(
        {"to": definition.to, "thread": definition.thread}
    )
    return draft.but(takes_over=True, definitions=(definition,), here=destinations.Place(channel=heir))


def _edit_at_once(turn: Turn, schedule: Schedule, given: dict[str, Any]) -> Reply:
    if not given:
        raise Refusal("Say what to change, such as --when 'every day at 10', or the task after --.")
    if "owner" in given:
        raise Refusal("To give a schedule another owner, use whenbot handover.")
    before = turn.flat(schedule)
    given["timing"], assumed = fields.timing_of(given, turn.context, before.timing)
    moved = {"thread": None, "people": ()} if "to" in given else {}
    definition = fields.define(work.snapshot(turn, dict(before) | moved | _with_files(given, before.kind)))
    if (definition.to == TERMINAL) != (before.to == TERMINAL):
        raise Refusal("A schedule cannot move between the terminal and Slack. Add a new one.")
    drafts.check(turn, definition, name_of(schedule.owner))
    endings.redefine(
        turn.tx, schedule, turn.unflat(definition, name_of(schedule.workspace)), principals.OPERATOR
    )
    return say(f"Changed {schedule.id}.", records.schedule(turn, schedule), note=wording.assumptions(assumed))


def _with_task(turn: Turn, given: dict[str, Any], kind: str) -> dict[str, Any]:
    """Make the task of several arguments. In a command, each stays one argument."""
    if "words" not in given:
        return given
    words = given.pop("words")
    plain, quoted = " ".join(words), shlex.join(words)
    if given.get("kind", kind) != "shell":
        return given | {"task": plain}
    # In a chat no shell has read the line first, so a | may have been meant as a pipe or as text.
    if not turn.operator and quoted != plain:
        raise Refusal("Put the whole command after --, so that I keep it exactly as you typed it.")
    return given | {"task": quoted}


def _with_files(given: dict[str, Any], kind: str) -> dict[str, Any]:
    """Read the files that the operator named, and let work's options imply work."""
    try:
        if "steps" in given:
            given |= {"kind": "steps", "task": _text_of(Path(given.pop("steps")))}
        if "attach" in given:
            paths = [Path(name) for name in given.pop("attach")]
            given["files"] = {path.name: _text_of(path) for path in paths}
            if len(given["files"]) < len(set(paths)):
                raise Refusal("Two attached files have the same name. Rename one of them.")
    except TypeError:
        raise Refusal("“steps” takes a file's name, and “attach” a list of them.") from None
    return _with_kind(given, kind)


def _text_of(path: Path) -> str:
    try:
        text = path.read_text("utf-8-sig")
    except OSError as error:
        raise Refusal(f"Cannot read {path}: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise Refusal(f"Only UTF-8 text files can be used, and {path} is not one.") from None
    storable.check(text, str(path))
    return text


def _with_kind(given: dict[str, Any], kind: str) -> dict[str, Any]:
    options = sorted(given.keys() & work.OPTIONS)
    if options and given.get("kind", kind) in POSTING:
        if "kind" in given or not given.keys() & {"agent", "model", "permission_mode"}:
            raise Refusal(f"“{options[0]}” is for work. Give the kind: agent, shell, steps or watch.")
        return given | {"kind": "agent"}
    return given


def _own(given: dict[str, Any]) -> dict[str, Any]:
    if "owner" in given:
        raise Refusal("To give a schedule another owner, hand it over.")
    if given.keys() & {"steps", "attach"}:
        raise Refusal("Only the command line can read files. Paste the text into the form instead.")
    return given


def _ask(command: str, **args: str) -> Reply:
    button = Button(label="Change it", command=command, args=args, asks=cards.CHANGE)
    return Reply(Message(text=cards.CHANGE, buttons=(button,)), prompt=button)
