"""Actions on what a run has posted: answering it, marking it done, snoozing it."""

from sqlmodel import col, select

from bot.conversation import access, fields, order, records
from bot.conversation.legacy import TERMINAL, Message, clip, mention
from bot.conversation.turn import Reply, Turn, say
from bot.exchange.names import name_of
from scheduler.clock import starts
from scheduler.model.errors import Refusal
from scheduler.model.reasons import Reason, Why, is_because
from scheduler.model.replies import KeptReply
from scheduler.model.statuses import Receipt, RunStatus, ScheduleStatus
from scheduler.runs import endings
from scheduler.schedules import lifecycle
from scheduler.store import outbox
from scheduler.store.tables import Run, Schedule
from scheduler.tasks import kinds

MAX_REPLIES = 500
_RECEIPTS = {
    Receipt.KEPT: "",
    Receipt.COLLECTED: "Noted. I'll post the replies together at the deadline.",
    Receipt.ANSWERED: "Thanks, I've kept your answer.",
    Receipt.RESUMED: "Got it.",
    Receipt.STILL_WORKING: "I'm still working on this. Reply again once it's done.",
    Receipt.CANNOT_FOLLOW_UP: "I can't follow up: this schedule has been stopped or changed since.",
    Receipt.OTHER_RUN_ACTIVE: "Another run of this is under way. Ask again once it's done.",
    Receipt.FOLLOWING_UP: "On it.",
}


def answer(turn: Turn, text: str, run: str = "", asked: int | None = None) -> Reply:
    schedule, row = access.find_run(turn, _run_to_answer(turn, run))
    if turn.flat(schedule).is_work and not access.steers(turn, schedule):
        raise Refusal("Only its owner or its assignee can answer this run.")
    if len(row.replies or ()) >= MAX_REPLIES:
        raise Refusal(f"A run keeps {MAX_REPLIES} replies at most.")
    clicked = turn.incoming.command is not None
    if clicked and (row.status != "waiting" or asked not in (None, row.questions_asked)):
        raise Refusal("That question no longer waits for an answer.")
    waited = row.status == "waiting"
    if waited and turn.flat(schedule).is_work and not clicked and not was_asked(turn, row):
        raise Refusal("You wrote that before my last question, so I haven't taken it as the answer.")
    order.note(turn, row.id)
    kept = KeptReply(turn.who, turn.read(text), turn.tx.now, turn.incoming.ts)
    said = _RECEIPTS[kinds.of(schedule).reply(turn.tx, schedule, row, kept)]
    if clicked and row.status != "waiting" and not turn.operator:
        answered = (
            f"{mention(turn.me) if turn.me != name_of(schedule.place) else 'You'} answered: {clip(text, 300)}"
        )
        return _in_place(turn, row, answered)
    if not said and turn.incoming.addressed:
        said = "Kept in this run's history."
    outdates = _marked(turn, row, "Answered") if waited and row.status != "waiting" else None
    return Reply(
        Message(text=said), row.status != "waiting", outdates=outdates, data=records.run(turn, row, [])
    )


def done(turn: Turn, run: str = "") -> Reply:
    schedule, row = _reminder(turn, run)
    if not is_because(row.reason, Why.DONE):
        endings.finish(turn.tx, row, RunStatus.COMPLETED, Reason(Why.DONE))
    if (snoozed := turn.tx.get(Run, starts.snooze_id(row, turn.who))) and snoozed.status == "pending":
        endings.cancel(turn.tx, snoozed, Reason(Why.DONE))
    note = "✓ Done" if turn.incoming.direct else f"✓ Done by {mention(turn.me)}"
    if turn.flat(schedule).until_done and schedule.status in ("active", "paused"):
        lifecycle.end(turn.tx, schedule, ScheduleStatus.EXPIRED, turn.who)
        for other in endings.with_status(turn.tx, schedule, [RunStatus.PENDING, RunStatus.WAITING]):
            endings.cancel(turn.tx, other, Reason(Why.DONE))
        note += ", and that was the last one"
    return _in_place(turn, row, note)


def snooze(turn: Turn, run: str = "", text: str = "20 minutes") -> Reply:
    schedule, row = _reminder(turn, run)
    if schedule.status == "deleted":
        raise Refusal("That reminder was deleted.")
    until = fields.one_time(f"{text} minutes" if text.strip().isdecimal() else text, turn.context)
    starts.snooze(turn.tx, schedule, row, turn.who, until)
    said = f"Snoozed until {turn.say_time(until)}"
    return _in_place(turn, row, said) if turn.incoming.direct else say(f"{said}.")


def waiting_here(turn: Turn) -> list[Run]:
    """The runs that waited for an answer in a direct conversation when the words were typed, newest first."""
    query = select(Run).join(Schedule, col(Schedule.id) == Run.schedule_id).where(Run.status == "waiting")
    mine = query.where(Schedule.workspace == turn.ws, Schedule.place == turn.here)
    newest = turn.tx.exec(mine.order_by(col(Run.due_at).desc()).limit(20))
    return [run for run in newest if takes_answers(turn, run) and was_asked(turn, run)]


def was_asked(turn: Turn, run: Run) -> bool:
    """Whether the run's present question was there to be read."""
    question = outbox.last_invitation(turn.tx, run.id)
    return question is not None and order.was_visible(turn, question)


def takes_answers(turn: Turn, run: Run) -> bool:
    schedule = turn.tx.get_one(Schedule, run.schedule_id)
    return schedule.is_readable and turn.flat(schedule).kind != "reminder"


def _run_to_answer(turn: Turn, id: str) -> str:
    """From a run's id, a schedule's (which has eight characters), or none."""
    if not id:
        waiting = [] if turn.incoming.thread else waiting_here(turn)
    elif len(id) == 8:
        waiting = endings.with_status(turn.tx, access.find(turn, id, "see"), [RunStatus.WAITING])[::-1]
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
    if turn.flat(schedule).kind != "reminder":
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
    if (posted := outbox.last_invitation(turn.tx, run.id)) is None:
        return None
    shown = turn.posted(posted)
    return run.id, shown.but(
        note=f"{note} · {run.schedule_id}", buttons=(), live=(*shown.live, mention(turn.me))
    )
