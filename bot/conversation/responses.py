"""Actions on what a run has posted: answering it, marking it done, snoozing it."""

from sqlmodel import col, select

from bot.conversation import access, fields, order, records
from bot.conversation.turn import Reply, Turn, say
from scheduler.clock import starts
from scheduler.model.definition import TERMINAL
from scheduler.model.errors import Refusal
from scheduler.model.message import Message, clip, mention
from scheduler.runs import endings
from scheduler.schedules import lifecycle
from scheduler.store import outbox
from scheduler.store.tables import Run, Schedule
from scheduler.tasks import kinds

MAX_REPLIES = 500


def answer(turn: Turn, text: str, run: str = "", asked: int | None = None) -> Reply:
    schedule, row = access.find_run(turn, _run_to_answer(turn, run))
    if schedule.definition.is_work and not access.steers(turn, schedule):
        raise Refusal("Only its owner or its assignee can answer this run.")
    if len(row.replies or ()) >= MAX_REPLIES:
        raise Refusal(f"A run keeps {MAX_REPLIES} replies at most.")
    clicked = turn.incoming.command is not None
    if clicked and (row.status != "waiting" or asked not in (None, (row.state or {}).get("asked"))):
        raise Refusal("That question no longer waits for an answer.")
    waited = row.status == "waiting"
    if waited and schedule.definition.is_work and not clicked and not was_asked(turn, row):
        raise Refusal("You wrote that before my last question, so I haven't taken it as the answer.")
    order.note(turn, row.id)
    said = kinds.of(schedule).reply(turn.tx, schedule, row, turn.me, text)
    if row.replies and turn.incoming.ts:
        # So that an edit or a deletion of the message can find its reply.
        row.replies = [*row.replies[:-1], row.replies[-1] | {"message": turn.incoming.ts}]
    if clicked and row.status != "waiting" and not turn.operator:
        answered = f"{mention(turn.me) if turn.me != schedule.channel else 'You'} answered: {clip(text, 300)}"
        return _in_place(turn, row, answered)
    if not said and turn.incoming.addressed:
        said = "Kept in this run's history."
    outdates = _marked(turn, row, "Answered") if waited and row.status != "waiting" else None
    return Reply(
        Message(text=said), row.status != "waiting", outdates=outdates, data=records.run(turn, row, [])
    )


def done(turn: Turn, run: str = "") -> Reply:
    schedule, row = _reminder(turn, run)
    if row.reason != "done":
        endings.finish(turn.tx, row, "completed", "done")
    if (snoozed := turn.tx.get(Run, starts.snooze_id(row, turn.me))) and snoozed.status == "pending":
        endings.cancel(turn.tx, snoozed, "done")
    note = "✓ Done" if turn.incoming.direct else f"✓ Done by {mention(turn.me)}"
    if schedule.definition.until_done and schedule.status in ("active", "paused"):
        lifecycle.end(turn.tx, schedule, "expired", turn.me)
        for other in endings.with_status(turn.tx, schedule, ["pending", "waiting"]):
            endings.cancel(turn.tx, other, "done")
        note += ", and that was the last one"
    return _in_place(turn, row, note)


def snooze(turn: Turn, run: str = "", text: str = "20 minutes") -> Reply:
    schedule, row = _reminder(turn, run)
    if schedule.status == "deleted":
        raise Refusal("That reminder was deleted.")
    until = fields.one_time(f"{text} minutes" if text.strip().isdecimal() else text, turn.context)
    starts.snooze(turn.tx, schedule, row, turn.me, until)
    said = f"Snoozed until {turn.say_time(until)}"
    return _in_place(turn, row, said) if turn.incoming.direct else say(f"{said}.")


def waiting_here(turn: Turn) -> list[Run]:
    """The runs that waited for an answer in a direct conversation when the words were typed, newest first."""
    query = select(Run).join(Schedule, col(Schedule.id) == Run.schedule_id).where(Run.status == "waiting")
    mine = query.where(Schedule.workspace == turn.workspace, Schedule.channel == turn.incoming.channel)
    newest = turn.tx.exec(mine.order_by(col(Run.due_at).desc()).limit(20))
    return [run for run in newest if takes_answers(turn, run) and was_asked(turn, run)]


def was_asked(turn: Turn, run: Run) -> bool:
    """Whether the run's present question was there to be read."""
    question = outbox.last_with_buttons(turn.tx, run.id)
    return question is not None and order.was_visible(turn, question)


def takes_answers(turn: Turn, run: Run) -> bool:
    schedule = turn.tx.get_one(Schedule, run.schedule_id)
    return schedule.is_readable and schedule.definition.kind != "reminder"


def _run_to_answer(turn: Turn, id: str) -> str:
    """From a run's id, a schedule's (which has eight characters), or none."""
    if not id:
        waiting = [] if turn.incoming.thread else waiting_here(turn)
    elif len(id) == 8:
        waiting = endings.with_status(turn.tx, access.find(turn, id, "see"), ["waiting"])[::-1]
    else:
        return id
    if not waiting:
        raise access.Missing("Nothing is waiting for an answer here.")
    if len(ids := dict.fromkeys(run.schedule_id for run in waiting)) > 1:
        raise Refusal(
            f"Several are waiting: {', '.join(ids)}. Reply under the one that you mean, or say “answer ID …”."
        )
    return waiting[0].id


def _reminder(turn: Turn, id: str) -> tuple[Schedule, Run]:
    if not (id or turn.run):
        raise Refusal("Say that in a reminder's thread, or use its buttons.")
    schedule, run = access.find_run(turn, id or (turn.run.id if turn.run else ""))
    if schedule.definition.kind != "reminder":
        raise Refusal("Only a reminder can be snoozed or marked done. A question waits until you answer.")
    order.claim(turn, f"{run.id} for {turn.me}")
    return schedule, run


def _in_place(turn: Turn, run: Run, note: str) -> Reply:
    """The run's own message gets the note in place of its buttons. Typed words also get it as their answer."""
    marked = _marked(turn, run, note)
    if marked and turn.incoming.command and turn.workspace != TERMINAL:
        return Reply(marked[1], replaces=True, outdates=marked)
    return Reply(Message(text=note, live=(mention(turn.me),)), outdates=marked)


def _marked(turn: Turn, run: Run, note: str) -> tuple[str, Message] | None:
    if (posted := outbox.last_with_buttons(turn.tx, run.id)) is None:
        return None
    shown = Message.model_validate_json(posted.message)
    return run.id, shown.but(
        note=f"{note} · {run.schedule_id}", buttons=(), live=(*shown.live, mention(turn.me))
    )
