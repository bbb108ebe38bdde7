"""Responding to what a run has posted: answering it, marking it done, snoozing it."""

from datetime import datetime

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
from bot.results.changes import Answered, MarkedDone, Snoozed
from scheduler.clock import starts
from scheduler.model.definition import Kind, Question, Reminder
from scheduler.model.notices import Notice, ReminderDue
from scheduler.model.principals import Person, Principal
from scheduler.model.reasons import Reason, Why, is_because
from scheduler.model.replies import KeptReply
from scheduler.model.statuses import UNFINISHED_RUNS, Receipt, RunStatus, ScheduleStatus
from scheduler.model.text import Text, without_guessed_links
from scheduler.runs import endings
from scheduler.schedules import lifecycle, occurrences
from scheduler.store import outbox
from scheduler.store.database import Transaction
from scheduler.store.tables import Run, Schedule
from scheduler.tasks import askers, kinds, marks, question, replies

MAX_REPLIES = 5000
_SCHEDULE_ID_LENGTH = 8
_RUNS_SEARCHED = 20
_DONE = Reason(Why.DONE)


def answer(context: RequestContext, command: commands.Answer) -> Plan:
    request = context.request
    answered = _answered_before(context, command.run) if command.replaces else None
    seen, seen_run = finding.run_to_see(context, answered or _run_to_answer(context, command.run))
    if not seen.is_readable:
        raise Refused(Cause.UNREADABLE)
    if seen.definition.team:
        return taking_part.answer(context, command, seen_run)
    if not rights.may_answer(context, seen):
        raise Refused(Cause.NOT_YOURS_TO_ANSWER)
    if answered and seen.is_work:
        raise Refused(Cause.NO_LONGER_WAITING)  # the work has already acted on the first answer
    text = as_kept(context, seen, command.text)

    def write(tx: Transaction) -> Answered:
        schedule, run = finding.again(tx, seen), tx.get_one(Run, seen_run.id)
        message_id = request.origin.message_id if request else None
        reply = KeptReply(by=context.me, text=text, at=tx.now, message_id=message_id)
        is_question = schedule.definition.kind is Kind.QUESTION
        if is_question:
            run = _after_snooze(tx, run, context.me)
        was_waiting = run.status is RunStatus.WAITING
        if answered and (earlier := replies.last_of(tx, run, context.me)):
            word_order.claim(tx, request, run.id)
            # It takes the new message's id, so that an edit of the old message no longer reaches it.
            earlier.text, earlier.at, earlier.message_id = text, tx.now, message_id
            receipt = Receipt.COLLECTED if was_waiting else Receipt.KEPT
            if earlier.in_output:
                receipt = question.follow_replies(tx, schedule, run)
        else:
            receipt = _take(tx, request, command, schedule, run, reply)
        is_settled = was_waiting and run.status is not RunStatus.WAITING
        asker = askers.of(tx, run) if is_question and isinstance(run.audience, Person) else None
        return Answered(
            run=summarising.run(context, schedule, run),
            invitation=_invitation(tx, run) if is_settled else None,
            receipt=receipt,
            text=text,
            goes_to_sender=schedule.place == context.me or bool(asker),
            asker=asker.person if asker else None,
        )

    return write


def as_kept(context: RequestContext, schedule: Schedule, text: Text) -> Text:
    text = without_guessed_links(text)
    return text if schedule.is_work else teams.with_names(context, text)


def done(context: RequestContext, command: commands.Done) -> Plan:
    me = context.chat.sender
    seen, seen_run = _posted(context, command.run)
    if seen.definition.team:
        return taking_part.done(context, seen_run)
    if seen.definition.kind is not Kind.REMINDER:
        raise Refused(Cause.NOT_A_REMINDER)

    def write(tx: Transaction) -> MarkedDone:
        word_order.claim(tx, context.request, word_order.reminder_for(me, seen_run.id))
        schedule, run = finding.again(tx, seen), tx.get_one(Run, seen_run.id)
        went_on = _runs_until_done(schedule)
        shared = marks.shared_run(tx, schedule, run)
        invitation = None if shared is run else _invitation(tx, run)
        if shared is None:
            _mark_done(tx, schedule, run, me)
            if _names_an_asker(invitation) and me == (run.private_to or run.addressee or run.audience):
                askers.show_done(tx, run, is_done=True)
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
        )

    return write


def _names_an_asker(invitation: Notice | None) -> bool:
    return isinstance(invitation, ReminderDue) and invitation.announcement.told is not None


def _mark_done(tx: Transaction, schedule: Schedule, run: Run, me: Person) -> None:
    """Of a reminder that is for one person."""
    if run.reason != _DONE:
        endings.finish(tx, run, RunStatus.COMPLETED, _DONE)
        occurrences.count_from_done(tx, schedule)
    if snoozed := _pending_snooze(tx, run, me):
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
            invitation=_invitation(tx, run) if run.private_to or isinstance(run.audience, Person) else None,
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
    return [run for run in asking if _was_asked(rows, request, run)]


def takes_answers(schedule: Schedule) -> bool:
    return schedule.is_readable and schedule.definition.kind is not Kind.REMINDER


def _ask_again(tx: Transaction, schedule: Schedule, run: Run, by: Principal, at: datetime) -> None:
    """In the same place, whoever snoozes it, as the answer is owed to those who asked."""
    if run.status is not RunStatus.WAITING and _pending_snooze(tx, run, by) is None:
        raise Refused(Cause.NO_LONGER_WAITING)
    starts.snooze(tx, schedule, run, by, at)
    again = tx.get_one(Run, starts.snooze_id(run, by))
    again.addressee, again.private_to = run.addressee, None


def _after_snooze(tx: Transaction, run: Run, by: Principal) -> Run:
    """The run that takes the answer. A question that is answered after all is not asked again."""
    while is_because(run.reason, Why.SNOOZED) and (again := tx.get(Run, starts.snooze_id(run, by))):
        if again.status is RunStatus.PENDING:
            endings.cancel(tx, again, Reason(Why.ANSWERED))
            run.status = RunStatus.WAITING
            break
        run = again
    return run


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
        if replies.last_of(context.rows, run, context.me):
            return run.id
    return None


def _take(
    tx: Transaction,
    request: Request | None,
    command: commands.Answer,
    schedule: Schedule,
    run: Run,
    reply: KeptReply,
) -> Receipt:
    """Typed words are kept whenever they come. A button, or the command line, answers only an open question."""
    if replies.count(tx, run) >= MAX_REPLIES:
        raise Refused(Cause.TOO_MANY_REPLIES, most=MAX_REPLIES)
    is_waiting = run.status is RunStatus.WAITING
    summary = None if schedule.is_work else question.summary_post(tx, run)
    if request is None or request.command:
        if not (is_waiting or summary) or command.asked not in (None, run.questions_asked):
            raise Refused(Cause.NO_LONGER_WAITING)
    elif is_waiting and schedule.is_work and not _was_asked(tx, request, run):
        raise Refused(Cause.TYPED_BEFORE_QUESTION)
    word_order.note(tx, request, run.id)
    if request and summary and not request.addressed and request.address.thread == summary.message_id:
        replies.keep(tx, run, reply)  # talk under the summary is no answer to the question
        return Receipt.KEPT
    return kinds.of(schedule).reply(tx, schedule, run, reply)


def _was_asked(tx: Transaction, request: Request, run: Run) -> bool:
    """Whether the run's present question was there to be read."""
    asked = outbox.last_invitation(tx, run.id)
    return asked is not None and word_order.was_visible(request, asked)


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
