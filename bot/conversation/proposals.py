"""From a request to a proposal, through its corrections, to approval or rejection."""

import re
from dataclasses import replace
from datetime import timedelta
from typing import Any

from sqlalchemy import func
from sqlmodel import col, select

import nlp
from bot.conversation import access, cards, drafts, fields, interview
from bot.conversation.drafts import Draft
from bot.conversation.turn import Reply, Turn, say
from nlp import kinds, options, talk
from scheduler import outbox, runs, schedules, starts
from scheduler.definition import Definition
from scheduler.errors import Refusal
from scheduler.message import Message, clip, mention
from scheduler.tables import Proposal, Schedule
from scheduler.timing import Cron, Interval, Once, Timing

LIFE = timedelta(days=7)
_REPEAT = re.compile(r"\[?(?P<pace>\d{1,6}(?P<unit>[smhd]))\]?\s+(?P<task>.+)", re.I | re.S)


def read(turn: Turn, text: str) -> nlp.Reading:
    return turn.slow(nlp.read, options.lift(text)[0], turn.context)


def propose(turn: Turn, text: str) -> Reply:
    return offer(turn, draft_from(turn, text))


def draft_from(turn: Turn, text: str) -> Draft:
    rest, lifted = options.lift(text)
    reading = turn.slow(nlp.read, rest, turn.context)
    if "nag" in lifted and not reading.timed:
        # "Every 30 minutes until I say done" gives the first time as well.
        reading = turn.slow(nlp.amend, reading, f"in {lifted['nag'] // 60} minutes", turn.context)
    repeat = _REPEAT.fullmatch(rest) if turn.incoming.slash else None
    if repeat or (turn.incoming.slash and reading.kind == "work" and not reading.timed):
        return _repeat(turn, repeat, rest).with_options(lifted)
    if not reading.timed and kinds.is_watch(rest):
        hourly = Timing(turn.context.zone, Cron("0 * * * *"))
        draft = drafts.new(turn, nlp.reading_of(hourly, rest, "work", reading.targets, turn.context))
        return draft.with_options(lifted).but(assumed=("no time was given, so every hour",))
    if reading.unread and (model := turn.settings.model):
        reading = turn.slow(nlp.read_with_model, rest, turn.context, model)
    return drafts.new(turn, reading).with_options(lifted)


def reread(turn: Turn, message: str, text: str) -> list[Reply]:
    """The request was edited. If its proposal is still open, the card follows."""
    for old in waiting(turn, 5, channel=turn.incoming.channel):
        if Draft.model_validate_json(old.draft).message == message:
            reply = offer(turn, draft_from(turn, text).but(message=message), old)
            return [Reply(Message(), card_of=reply.card_of, outdates=(old.id, reply.message))]
    return []


def begin_interview(turn: Turn) -> Reply:
    return offer(turn, interview.begin(turn))


def draft_steps(turn: Turn, proposal: str) -> Reply:
    found = find(turn, proposal)
    if found.status != "open":
        return _shown(turn, found)
    return offer(turn, interview.draft_steps(turn, Draft.model_validate_json(found.draft)), found)


def remind_about(turn: Turn, about: str, link: str, text: str) -> Reply:
    """A reminder that leads back to a message. Its words are quoted, so none is taken for a time."""
    quoted = clip(about, 200).replace('"', "'") or "this message"
    reading = turn.slow(nlp.read, f'remind me "{quoted}"', turn.context)
    reading = turn.slow(nlp.amend, reading, text, turn.context)
    return offer(turn, drafts.new(turn, reading).with_options({"link": link}))


def offer(turn: Turn, draft: Draft, replacing: Proposal | None = None) -> Reply:
    """Store a draft as a proposal. A correction is a new one, so a stale card can approve nothing."""
    draft, incoming = drafts.complete(turn, draft), turn.incoming
    proposal = stored(turn, draft, incoming.thread or (None if incoming.direct else incoming.ts))
    outdates = None
    if replacing:
        replacing.sqlmodel_update({"status": "replaced", "outcome": "Replaced by a newer proposal"})
        outdates = replacing.id, Message(note=replacing.outcome)
        if incoming.command:
            proposal.channel, proposal.thread = replacing.channel, replacing.thread
    turn.tx.add(proposal)
    # What is asked in public is answered in public. A stored schedule may be private.
    return Reply(cards.card(turn, proposal), not draft.changes, bool(replacing), proposal.id, outdates)


def stored(turn: Turn, draft: Draft, thread: str | None) -> Proposal:
    return Proposal(
        workspace=turn.workspace,
        requester=turn.me,
        channel=turn.incoming.channel,
        thread=thread,
        draft=draft.model_dump_json(exclude_defaults=True),
        created_at=turn.tx.now,
    )


def amend(turn: Turn, proposal: str, text: str = "", **changes: Any) -> Reply:
    """Correct a proposal with words, with fields, or with nothing, which checks it again."""
    row = find(turn, proposal)
    if row.status != "open":
        return _shown(turn, row)
    draft = corrected(turn, Draft.model_validate_json(row.draft), text, changes)
    if draft is None:
        return say(f"I couldn't use that. {cards.CHANGE}")
    return offer(turn, draft, row)


def corrected(turn: Turn, draft: Draft, text: str, changes: dict[str, Any]) -> Draft | None:
    """None if the words change nothing."""
    if draft.asking:
        return interview.answer(turn, draft, text) if text else draft
    if name := talk.naming(text):
        return draft.with_options({"name": name})
    old, new = talk.swap(text) or ("", "")
    in_task = old and old.lower() not in ("it", "this", "that") and re.compile(rf"\b{re.escape(old)}\b", re.I)
    if in_task and in_task.search(draft.reading.task):
        return draft.with_reading(replace(draft.reading, task=in_task.sub(lambda _: new, draft.reading.task)))
    rest, lifted = options.lift(text if draft.wants_words else talk.unpadded(text))
    reading = turn.slow(nlp.amend, draft.reading, rest, turn.context) if rest else draft.reading
    if rest and reading == draft.reading and not lifted:
        return None
    draft = draft.with_reading(reading) if rest else draft
    return with_fields(turn, draft, changes).with_options(lifted)


def with_fields(turn: Turn, draft: Draft, changes: dict[str, Any]) -> Draft:
    changes, reading = dict(changes), draft.reading
    if changes.keys() & {*fields.TIME_FIELDS, "tz", "task", "count", "last_day"}:
        timing, assumed = fields.timing_of(changes, turn.context, reading.timing)
        task = changes.pop("task", reading.task)
        reading = nlp.reading_of(timing, task, reading.kind, reading.targets, turn.context)
        draft = draft.with_reading(reading).but(assumed=assumed)
    if "to" in changes:
        changes = {"thread": None, "people": []} | changes
    return draft.with_options(changes)


def approve(turn: Turn, proposal: str, now: bool = False, trial: bool = False) -> Reply:
    row = find(turn, proposal)
    draft = Draft.model_validate_json(row.draft)
    if row.status == "open" and draft.deletes:
        schedule = access.find(turn, str(draft.changes), "change")
        row.sqlmodel_update({"status": "approved", "outcome": delete(turn, schedule)})
    if row.status != "open" or not draft.definitions or (cards.is_overdue(turn, draft) and not now):
        return _shown(turn, row)
    if now:
        at = Timing(draft.definitions[0].timing.zone, Once(turn.tx.now))
        draft = draft.but(definitions=tuple(definition.but(timing=at) for definition in draft.definitions))
        row.draft = draft.model_dump_json(exclude_defaults=True)
    for definition in draft.definitions:
        drafts.check(turn, definition)
    ids = [_change(turn, draft)] if draft.changes else _create(turn, draft, trial)
    done = "Taken over" if draft.takes_over else "Changed" if draft.changes else "Scheduled"
    done = "Activated" if draft.activates else "Running once and kept as a draft" if trial else done
    turn.named = ids[0]
    row.sqlmodel_update(
        {"status": "approved", "schedule_id": ids[0], "outcome": f"Approved. {done}: {', '.join(ids)}"}
    )
    return _shown(turn, row)


def approve_all(turn: Turn, proposals: list[str] | None = None) -> list[Reply]:
    if proposals is None:
        # Typed, it covers only the plain requests of the last message that made any.
        recent = [
            (one.id, Draft.model_validate_json(one.draft))
            for one in waiting(turn, 50, channel=turn.incoming.channel, thread=None)
        ]
        proposals = [
            id for id, draft in recent if draft.message == recent[0][1].message and not draft.changes
        ]
    replies = [approve(turn, id) for id in proposals]
    outdated = [Reply(Message(), outdates=reply.outdates) for reply in replies]
    done = sum(find(turn, id).status == "approved" for id in proposals)
    return [*outdated, Reply(Message(text=f"Approved {done} of {len(proposals)}."), replaces=True)]


def review(turn: Turn, proposal: str) -> Reply:
    return Reply(cards.card(turn, find(turn, proposal)))


def reject(turn: Turn, proposal: str) -> Reply:
    row = find(turn, proposal)
    if row.status == "open":
        row.sqlmodel_update({"status": "rejected", "outcome": "Rejected. Nothing was scheduled or changed."})
        draft = Draft.model_validate_json(row.draft)
        if draft.takes_over and draft.message is None and (schedule := turn.tx.get(Schedule, draft.changes)):
            declined = f"{mention(turn.me)} did not take over {schedule.id}."
            outbox.tell(turn.tx, schedule, Message(text=declined, live=(mention(turn.me),)))
    return _shown(turn, row)


def delete(turn: Turn, schedule: Schedule) -> str:
    schedules.end(turn.tx, schedule, "deleted", turn.me)
    runs.cancel_all(turn.tx, schedule, "its schedule was deleted")
    return f"Deleted {schedule.id}: {schedules.title(schedule)}"


def find(turn: Turn, id: str) -> Proposal:
    proposal = turn.tx.get(Proposal, id)
    if proposal is None or proposal.workspace != turn.workspace:
        raise Refusal("That proposal has expired. Please ask again.")
    if proposal.requester != turn.me:
        raise Refusal("Only the person who asked can decide on this.")
    if proposal.status == "open" and proposal.created_at + LIFE < turn.tx.now:
        proposal.sqlmodel_update(
            {"status": "expired", "outcome": "This proposal has expired. Please ask again."}
        )
    return proposal


def waiting(turn: Turn, limit: int, **where: str | None) -> list[Proposal]:
    """The person's open proposals, newest first."""
    query = select(Proposal).filter_by(workspace=turn.workspace, requester=turn.me, status="open", **where)
    fresh = query.where(Proposal.created_at >= turn.tx.now - LIFE)
    return list(turn.tx.exec(fresh.order_by(col(Proposal.created_at).desc()).limit(limit)))


def _shown(turn: Turn, proposal: Proposal) -> Reply:
    card = cards.card(turn, proposal)
    public = not Draft.model_validate_json(proposal.draft).changes
    return Reply(card, public, replaces=True, card_of=proposal.id, outdates=(proposal.id, card))


def _repeat(turn: Turn, match: re.Match[str] | None, text: str) -> Draft:
    """`/schedule 5m TASK`, or a task with no time at all."""
    pace, task = (match["pace"].lower(), match["task"]) if match else ("10m", text)
    seconds = options.length(pace) or 0
    if seconds < 60:
        raise Refusal(f"{pace} is too often. The quickest repeat is once a minute (1m).")
    timing = Timing(turn.context.zone, Interval(seconds))
    said = turn.slow(nlp.read, task, turn.context)
    reading = nlp.reading_of(timing, task if said.timed else said.task, said.kind, said.targets, turn.context)
    assumed = () if match else ("no time was given, so every 10 minutes",)
    return drafts.new(turn, reading).but(run_too=True, assumed=assumed)


def _create(turn: Turn, draft: Draft, trial: bool) -> list[str]:
    check_room(turn, len(draft.definitions))
    session = turn.services.session if draft.session else None
    news = [
        schedules.New(turn.workspace, turn.me, definition, session, draft=trial)
        for definition in draft.definitions
    ]
    ids = schedules.create(turn.tx, news, turn.me)
    for id in ids if draft.run_too or trial else ():
        starts.run_now(turn.tx, turn.tx.get_one(Schedule, id), turn.me)
    return ids


def _change(turn: Turn, draft: Draft) -> str:
    assert draft.changes
    definition: Definition = draft.definitions[0]
    schedule = (
        turn.tx.get(Schedule, draft.changes)
        if draft.takes_over
        else access.find(turn, draft.changes, "change")
    )
    if schedule is None or schedule.status == "deleted" or drafts.fingerprint(schedule) != draft.before:
        raise Refusal("That schedule has changed since this was proposed. Please ask again.")
    if draft.takes_over:
        check_room(turn, 1)
        if definition.is_work:
            runs.cancel_all(turn.tx, schedule, "its schedule changed hands")
        schedules.hand_over(turn.tx, schedule, turn.me)
    if definition != schedule.definition:
        runs.redefine(turn.tx, schedule, definition, turn.me)
    if draft.activates:
        schedules.resume(turn.tx, schedule, turn.me)
    return schedule.id


def check_room(turn: Turn, more: int) -> None:
    mine = select(func.count()).select_from(Schedule).filter_by(workspace=turn.workspace, owner=turn.me)
    most = turn.settings.whenbot_schedules_per_person
    if turn.tx.exec(mine.where(col(Schedule.status).in_(schedules.LIVE))).one() + more > most:
        raise Refusal(f"You have reached the limit of {most:,} schedules. Delete some first.")
