"""Responding to what a run has posted: answering it, marking it done, snoozing it."""

from datetime import datetime

from sqlmodel import col, select

from bot.actions.plan import Plan
from bot.asking import finding, rights, summarising, word_order
from bot.asking.context import RequestContext
from bot.boundary import commands
from bot.boundary.problems import Cause, Refused
from bot.boundary.request import Request
from bot.definitions import timings
from bot.results.changes import Answered, MarkedDone, Snoozed
from scheduler.clock import starts
from scheduler.model.definition import Kind, Question, Reminder
from scheduler.model.notices import Notice
from scheduler.model.principals import Principal
from scheduler.model.reasons import Reason, Why, is_because
from scheduler.model.replies import KeptReply
from scheduler.model.statuses import UNFINISHED_RUNS, Receipt, RunStatus, ScheduleStatus
from scheduler.model.text import without_guessed_links
from scheduler.runs import endings
from scheduler.schedules import lifecycle, occurrences
from scheduler.store import outbox
from scheduler.store.database import Transaction
from scheduler.store.tables import Run, Schedule
from scheduler.tasks import kinds, replies

MAX_REPLIES = 500
_SCHEDULE_ID_LENGTH = 8
_RUNS_SEARCHED = 20
_DONE = Reason(Why.DONE)


def answer(context: RequestContext, command: commands.Answer) -> Plan:
    request = context.request
    answered = _answered_before(context, command.run) if command.replaces else None
    seen, seen_run = finding.run_to_see(context, answered or _run_to_answer(context, command.run))
    if not seen.is_readable:
        raise Refused(Cause.UNREADABLE)
    if not rights.may_answer(context, seen):
        raise Refused(Cause.NOT_YOURS_TO_ANSWER)
    if answered and seen.is_work:
        raise Refused(Cause.NO_LONGER_WAITING)  # the work has already acted on the first answer
    text = without_guessed_links(command.text)

    def write(tx: Transaction) -> Answered:
        schedule, run = finding.again(tx, seen), tx.get_one(Run, seen_run.id)
        message_id = request.origin.message_id if request else None
        reply = KeptReply(by=context.me, text=text, at=tx.now, message_id=message_id)
        if schedule.definition.kind is Kind.QUESTION:
            _end_snooze(tx, run, context.me)
        was_waiting = run.status is RunStatus.WAITING
        if answered and (kept := replies.supersede(tx, run, reply)):
            word_order.claim(tx, request, run.id)
            receipt = _receipt_for(run, kept)
        else:
            _check_question_stands(tx, request, command, schedule, run)
            word_order.note(tx, request, run.id)
            receipt = kinds.of(schedule).reply(tx, schedule, run, reply)
        is_settled = was_waiting and run.status is not RunStatus.WAITING
        return Answered(
            run=summarising.run(context, schedule, run),
            invitation=_invitation(tx, run) if is_settled else None,
            receipt=receipt,
            text=text,
            goes_to_sender=schedule.place == context.me,
        )

    return write


def done(context: RequestContext, command: commands.Done) -> Plan:
    me = context.chat.sender
    seen, seen_run = _posted(context, command.run)
    if seen.definition.kind is not Kind.REMINDER:
        raise Refused(Cause.NOT_A_REMINDER)

    def write(tx: Transaction) -> MarkedDone:
        word_order.claim(tx, context.request, word_order.reminder_for(me, seen_run.id))
        schedule, run = finding.again(tx, seen), tx.get_one(Run, seen_run.id)
        if run.reason != _DONE:
            endings.finish(tx, run, RunStatus.COMPLETED, _DONE)
            occurrences.count_from_done(tx, schedule)
        if snoozed := _pending_snooze(tx, run, me):
            endings.cancel(tx, snoozed, _DONE)
        ends_series = _runs_until_done(schedule)
        if ends_series:
            lifecycle.end(tx, schedule, ScheduleStatus.EXPIRED, me)
            for other in endings.with_status(tx, schedule, UNFINISHED_RUNS):
                endings.cancel(tx, other, _DONE)
        summary = summarising.run(context, schedule, run)
        return MarkedDone(run=summary, invitation=_invitation(tx, run), ended_series=ends_series)

    return write


def snooze(context: RequestContext, command: commands.Snooze) -> Plan:
    me = context.chat.sender
    seen, seen_run = _posted(context, command.run)
    task = seen.definition.task
    is_question = isinstance(task, Question) and not task.collect
    if not (is_question or isinstance(task, Reminder)):
        raise Refused(Cause.NOT_A_REMINDER)
    if seen.status is ScheduleStatus.DELETED:
        raise Refused(Cause.REMINDER_DELETED)
    until = timings.end_of_snooze(command.text, context.asker.language)

    def write(tx: Transaction) -> Snoozed:
        word_order.claim(tx, context.request, word_order.reminder_for(me, seen_run.id))
        schedule, run = finding.again(tx, seen), tx.get_one(Run, seen_run.id)
        if is_question:
            _ask_again(tx, schedule, run, me, until)
        else:
            starts.snooze(tx, schedule, run, me, until)
        return Snoozed(
            run=summarising.run(context, schedule, run), invitation=_invitation(tx, run), until=until
        )

    return write


def waiting_here(context: RequestContext) -> list[Run]:
    """The runs that waited for an answer in this conversation when the words were typed, newest first."""
    request, rows = context.chat, context.rows
    query = select(Run, Schedule).where(Schedule.id == Run.schedule_id, Run.status == RunStatus.WAITING)
    here = query.where(rights.is_posted_in(request.sender.workspace, request.address.place))
    newest = rows.exec(here.order_by(col(Run.due_at).desc()).limit(20)).all()
    return [run for run, schedule in newest if takes_answers(schedule) and _was_asked(rows, request, run)]


def takes_answers(schedule: Schedule) -> bool:
    return schedule.is_readable and schedule.definition.kind is not Kind.REMINDER


def _ask_again(tx: Transaction, schedule: Schedule, run: Run, by: Principal, at: datetime) -> None:
    """In the same place, whoever snoozes it, as the answer is owed to those who asked."""
    if run.status is not RunStatus.WAITING and _pending_snooze(tx, run, by) is None:
        raise Refused(Cause.NO_LONGER_WAITING)
    starts.snooze(tx, schedule, run, by, at)
    again = tx.get_one(Run, starts.snooze_id(run, by))
    again.addressee, again.private_to = run.addressee, None


def _end_snooze(tx: Transaction, run: Run, by: Principal) -> None:
    """A question that is answered after all is not asked again."""
    if is_because(run.reason, Why.SNOOZED) and (again := _pending_snooze(tx, run, by)):
        endings.cancel(tx, again, Reason(Why.ANSWERED))
        run.status = RunStatus.WAITING


def _pending_snooze(tx: Transaction, run: Run, by: Principal) -> Run | None:
    snoozed = tx.get(Run, starts.snooze_id(run, by))
    return snoozed if snoozed and snoozed.status is RunStatus.PENDING else None


def _answered_before(context: RequestContext, id: str) -> str | None:
    """The newest run to which the person has replied: that one, one of that schedule, or with no id one here."""
    query = select(Run)
    if len(id) == _SCHEDULE_ID_LENGTH:
        query = query.where(Run.schedule_id == id)
    elif id:
        query = query.where(Run.id == id)
    else:
        posts = outbox.latest(context.rows, context.chat.address.place)
        query = query.where(col(Run.id).in_([post.run_id for post in posts]))
    for run in context.rows.exec(query.order_by(col(Run.due_at).desc()).limit(_RUNS_SEARCHED)):
        if any(reply.by == context.me for reply in run.replies):
            return run.id
    return None


def _receipt_for(run: Run, replacement: KeptReply) -> Receipt:
    if run.status is RunStatus.WAITING:
        return Receipt.COLLECTED
    return Receipt.ANSWERED if replacement.in_output else Receipt.KEPT


def _check_question_stands(
    tx: Transaction, request: Request | None, command: commands.Answer, schedule: Schedule, run: Run
) -> None:
    """Typed words are kept whenever they come. A button, or the command line, answers only an open question."""
    if len(run.replies) >= MAX_REPLIES:
        raise Refused(Cause.TOO_MANY_REPLIES, most=MAX_REPLIES)
    is_waiting = run.status is RunStatus.WAITING
    if request is None or request.command:
        if not is_waiting or command.asked not in (None, run.questions_asked):
            raise Refused(Cause.NO_LONGER_WAITING)
    elif is_waiting and schedule.is_work and not _was_asked(tx, request, run):
        raise Refused(Cause.TYPED_BEFORE_QUESTION)


def _was_asked(tx: Transaction, request: Request, run: Run) -> bool:
    """Whether the run's present question was there to be read."""
    question = outbox.last_invitation(tx, run.id)
    return question is not None and word_order.was_visible(request, question)


def _run_to_answer(context: RequestContext, id: str) -> str:
    """From a run's id, a schedule's, or none."""
    if len(id) == _SCHEDULE_ID_LENGTH:
        waiting = endings.with_status(context.rows, finding.to_see(context, id), [RunStatus.WAITING])[::-1]
    elif id:
        return id
    else:
        waiting = [] if context.chat.address.thread else waiting_here(context)
    if not waiting:
        raise Refused(Cause.NOTHING_WAITING)
    schedule_ids = dict.fromkeys(run.schedule_id for run in waiting)
    if len(schedule_ids) > 1:
        raise Refused(Cause.SEVERAL_WAITING, ids=", ".join(schedule_ids))
    return waiting[0].id


def _posted(context: RequestContext, run_id: str) -> tuple[Schedule, Run]:
    if not run_id:
        raise Refused(Cause.NO_REMINDER_HERE)
    schedule, run = finding.run_to_see(context, run_id)
    if not schedule.is_readable:
        raise Refused(Cause.UNREADABLE)
    return schedule, run


def _runs_until_done(schedule: Schedule) -> bool:
    task = schedule.definition.task
    is_going_on = schedule.status in (ScheduleStatus.ACTIVE, ScheduleStatus.PAUSED)
    return isinstance(task, Reminder) and task.until_done and is_going_on


def _invitation(tx: Transaction, run: Run) -> Notice | None:
    posted = outbox.last_invitation(tx, run.id)
    return posted.notice if posted else None
