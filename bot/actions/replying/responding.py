"""Responding to a reminder or question: marking it done, and snoozing it."""

from datetime import datetime

from sqlalchemy import and_
from sqlmodel import col, select

from bot.actions.plan import Plan
from bot.actions.replying import aftermath
from bot.actions.teams import taking_part
from bot.asking import finding, rights, summarising, teams, word_order
from bot.asking.context import RequestContext
from bot.boundary import commands
from bot.boundary.problems import Cause, Refused
from bot.boundary.request import Request
from bot.definitions import timings
from bot.results.changes import MarkedDone, Snoozed
from scheduler.clock import starts
from scheduler.model.definition import Kind, Question, Reminder
from scheduler.model.notices import Notice, ReminderDue
from scheduler.model.principals import Person, Principal
from scheduler.model.reasons import Reason, Why
from scheduler.model.replies import KeptReply
from scheduler.model.statuses import UNFINISHED_RUNS, DeliveryStatus, RunStatus, ScheduleStatus
from scheduler.model.text import without_guessed_links
from scheduler.runs import endings
from scheduler.schedules import lifecycle, occurrences, snoozes
from scheduler.store import outbox
from scheduler.store.database import Transaction
from scheduler.store.tables import Delivery, Run, Schedule
from scheduler.tasks import askers, marks

_DONE = Reason(Why.DONE)
_LONGEST_DONE = 3  # words, as in "all done, thanks"


def done(context: RequestContext, command: commands.Done) -> Plan:
    me = context.chat.sender
    seen, seen_run = _posted(context, command.run)
    if seen.definition.team:
        return taking_part.done(context, seen_run)
    if seen.definition.kind is not Kind.REMINDER:
        raise Refused(Cause.NOT_A_REMINDER)
    typed, note = context.chat.text, teams.with_names(context, without_guessed_links(command.note))

    def write(tx: Transaction) -> MarkedDone:
        word_order.claim(tx, context.request, word_order.reminder_for(me, seen_run.id))
        schedule, run = finding.again(tx, seen), tx.get_one(Run, seen_run.id)
        went_on = _runs_until_done(schedule)
        shared = marks.shared_run(tx, schedule, run)
        if shared is None and run.status in UNFINISHED_RUNS:
            _drop_unsent_post(tx, run)
        invitation = None if shared is run else invitation_of(tx, run)
        tells_asker = _names_an_asker(invitation) and me == (run.private_to or run.addressee or run.audience)
        if shared is None:
            _mark_done(tx, schedule, run, me)
            if tells_asker:
                askers.show_done(tx, run, is_done=True)
            if tells_asker and note:
                askers.show_answer(tx, run, KeptReply(by=me, text=note, at=tx.now))
        else:
            if command.for_everyone:
                marks.mark_for_everyone(tx, schedule, shared, me)
            else:
                marks.mark(tx, schedule, shared, me, context.asker.profile.name)
            aftermath.show_marks(context, tx, schedule, shared)
        return MarkedDone(
            run=summarising.run(context, schedule, run),
            invitation=invitation,
            ended_series=went_on and not _runs_until_done(schedule),
            is_shared=shared is not None,
            is_for_everyone=command.for_everyone,
            untold=typed if tells_asker and not note and len(str(typed).split()) > _LONGEST_DONE else "",
            has_passed_on_a_note=tells_asker and bool(note),
        )

    return write


def _drop_unsent_post(tx: Transaction, run: Run) -> None:
    """They were quicker than it."""
    is_unsent = col(Delivery.status) == DeliveryStatus.PENDING
    outbox.cancel(tx, and_(col(Delivery.run_id) == run.id, col(Delivery.invites), is_unsent))


def _names_an_asker(invitation: Notice | None) -> bool:
    return isinstance(invitation, ReminderDue) and invitation.announcement.told is not None


def _mark_done(tx: Transaction, schedule: Schedule, run: Run, me: Person) -> None:
    """Of a reminder that is for one person."""
    if run.reason != _DONE:
        endings.finish(tx, run, RunStatus.COMPLETED, _DONE)
        occurrences.count_from_done(tx, schedule)
    for snoozed in snoozes.of(tx, schedule):
        is_of_its_start = snoozed.snooze_of == (run.snooze_of or run.id)
        if snoozed.id == starts.snooze_id(run, me) or (is_of_its_start and snoozed.by == me):
            endings.cancel(tx, snoozed, _DONE)
    if _runs_until_done(schedule):
        lifecycle.end(tx, schedule, ScheduleStatus.EXPIRED, me)
        for other in endings.with_status(tx, schedule, UNFINISHED_RUNS):
            endings.cancel(tx, other, _DONE)


def snooze(context: RequestContext, command: commands.Snooze) -> Plan:
    me = context.chat.sender
    seen, seen_run = _posted(context, command.run)
    if seen.definition.team:
        return taking_part.snooze(
            context, seen_run, timings.end_of_snooze(command.text, context.asker.language)
        )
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
            run=summarising.run(context, schedule, run),
            invitation=invitation_of(tx, run) if run.private_to or isinstance(run.audience, Person) else None,
            until=until,
        )

    return write


def waiting_here(context: RequestContext) -> list[Run]:
    """The runs that waited for an answer in this conversation when the words were typed, newest first."""
    request, rows = context.chat, context.rows
    query = select(Run, Schedule).where(Schedule.id == Run.schedule_id, Run.status == RunStatus.WAITING)
    here = query.where(rights.is_posted_in(request.sender.workspace, request.address.place))
    newest = rows.exec(here.order_by(col(Run.due_at).desc()).limit(20)).all()
    asking = [run for run, schedule in newest if takes_answers(schedule) and schedule.definition.team is None]
    return [run for run in asking if was_asked(rows, request, run)]


def takes_answers(schedule: Schedule) -> bool:
    return schedule.is_readable and schedule.definition.kind is not Kind.REMINDER


def _ask_again(tx: Transaction, schedule: Schedule, run: Run, by: Principal, at: datetime) -> None:
    """In the same place, whoever snoozes it, as the answer is owed to those who asked."""
    if run.status is not RunStatus.WAITING and _pending_snooze(tx, run, by) is None:
        raise Refused(Cause.NO_LONGER_WAITING)
    starts.snooze(tx, schedule, run, by, at)
    again = tx.get_one(Run, starts.snooze_id(run, by))
    again.addressee, again.private_to = run.addressee, None


def _pending_snooze(tx: Transaction, run: Run, by: Principal) -> Run | None:
    snoozed = tx.get(Run, starts.snooze_id(run, by))
    return snoozed if snoozed and snoozed.status is RunStatus.PENDING else None


def was_asked(tx: Transaction, request: Request, run: Run) -> bool:
    """Whether the run's present question was there to be read."""
    asked = outbox.last_invitation(tx, run.id)
    return asked is not None and word_order.was_visible(request, asked)


def _posted(context: RequestContext, run_id: str) -> tuple[Schedule, Run]:
    if not run_id:
        raise Refused(Cause.NO_REMINDER_HERE)
    schedule, run = finding.run_to_see(context, run_id)
    finding.check_readable(schedule)
    return schedule, run


def _runs_until_done(schedule: Schedule) -> bool:
    task = schedule.definition.task
    is_going_on = schedule.status in (ScheduleStatus.ACTIVE, ScheduleStatus.PAUSED)
    return isinstance(task, Reminder) and task.until_done and is_going_on


def invitation_of(tx: Transaction, run: Run) -> Notice | None:
    posted = outbox.last_invitation(tx, run.id)
    return posted.notice if posted and posted.status is not DeliveryStatus.CANCELLED else None
