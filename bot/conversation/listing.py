"""Actions that show schedules."""

import json

from sqlalchemy import ColumnElement, or_
from sqlmodel import col, select

from bot.conversation import access, destinations, history, records, wording
from bot.conversation.legacy import Message, mention, place_of
from bot.conversation.turn import Reply, Turn, say
from bot.conversation.wording import button
from bot.exchange.names import name_of
from scheduler.model.errors import Refusal
from scheduler.model.masking import mask_addresses
from scheduler.model.reasons import Why, is_because
from scheduler.model.statuses import LIVE, UNFINISHED_RUNS
from scheduler.runs import endings
from scheduler.schedules import occurrences
from scheduler.store.tables import Schedule

PAGE = 10


def list_(turn: Turn, all: object = False, paused: object = False, channel: str = "", page: int = 0) -> Reply:
    statuses = ("paused",) if paused else (*LIVE, "expired", "deleted") if all else LIVE
    query = select(Schedule).where(_scope(turn, channel), col(Schedule.status).in_(statuses))
    query = query.order_by(
        col(Schedule.next_at).nulls_last(), col(Schedule.created_at).desc(), col(Schedule.id)
    )
    if turn.operator:
        return say("", [records.schedule(turn, schedule) for schedule in turn.tx.exec(query)])
    found = turn.tx.exec(query.offset(page * PAGE).limit(PAGE + 1)).all()
    if not found and not page:
        return say(
            "Nothing is paused."
            if paused
            else "Nothing is scheduled. Try “remind me at 9 tomorrow to call Sam”."
        )
    same = {"all": bool(all), "paused": bool(paused), "channel": channel}
    pages = [button("Previous", "list", **same, page=page - 1)] * (page > 0)
    pages += [button("Next", "list", **same, page=page + 1)] * (len(found) > PAGE)
    message = Message(
        title="Paused schedules" if paused else "Schedules",
        items=tuple(wording.item(turn, schedule) for schedule in found[:PAGE]),
        note="An admin has paused everything." if turn.tx.workspace(turn.ws).paused else "",
        buttons=tuple(pages),
    )
    return Reply(message, replaces=True)


def show(turn: Turn, which: str = "") -> Reply:
    schedule = access.find(turn, which, "see")
    definition, id = turn.flat(schedule), schedule.id
    facts = wording.facts(turn, definition, occurrences.upcoming(turn.tx, schedule, 3))
    facts += [
        ("Status", wording.status(schedule)),
        ("Owner", "you" if schedule.owner == turn.who else mention(name_of(schedule.owner))),
    ]
    buttons = [button("History", "history", which=id), button("Copy as JSON", "copy", which=id)]
    if access.changes(turn, schedule) and schedule.status != "deleted":
        buttons[:0] = [
            button("Edit", "edit", which=id),
            *[button("Pause", "pause", which=id), button("Skip next", "skip", which=id)]
            * (schedule.status == "active"),
            *[button("Resume", "resume", which=id)] * (schedule.status == "paused"),
            *[button("Activate", "resume", which=id)] * (schedule.status == "draft"),
            button("Run now", "run", which=id),
            *[button("Cancel run", "cancel", which=id)]
            * bool(endings.with_status(turn.tx, schedule, UNFINISHED_RUNS)),
        ]
        buttons.append(button("Delete", "remove", which=id).model_copy(update={"style": "danger"}))
    if schedule.owner != turn.who and is_because(schedule.reason, Why.OWNER_LEFT):
        buttons.insert(0, button("Adopt", "adopt", which=id))
    if definition.work.agent and definition.work.memory:
        buttons.insert(-1, button("Memory", "memory", which=id))
    for run in history.timeline(turn, schedule, 1, revisions=False):
        facts.append(("Last run", history.outcome(run)))
    message = wording.body(definition).but(
        title=f"{definition.name or definition.kind.title()} · {id}",
        facts=tuple(facts),
        buttons=tuple(buttons),
        live=wording.live(definition, name_of(schedule.owner)),
    )
    return Reply(message, data=records.schedule(turn, schedule))


def copy(turn: Turn, which: str = "") -> Reply:
    schedule = access.find(turn, which, "see")
    line = json.dumps(records.exported(turn.tx, schedule, turn.services.notations), ensure_ascii=False)
    if schedule.is_work and not turn.operator and (masked := mask_addresses(line)) != line:
        return say(masked, format="code", note="Credentials are masked here. whenbot export keeps them.")
    return say(line, format="code")


def _scope(turn: Turn, channel: str) -> ColumnElement[bool]:
    if not channel:
        return or_(*access.nearby(turn))
    id = destinations.id_in(channel.split()[-1]) or turn.incoming.channel
    if turn.operator:
        named = destinations.id_in(channel) or channel
        workspaces = turn.tx.exec(select(col(Schedule.workspace)).distinct())
        return col(Schedule.place).in_([place_of(name_of(workspace), named) for workspace in workspaces])
    if id != turn.me and not turn.is_member(id):
        raise Refusal("Only a channel's members can see its schedules.")
    return (col(Schedule.workspace) == turn.ws) & (col(Schedule.place) == place_of(turn.workspace, id))
