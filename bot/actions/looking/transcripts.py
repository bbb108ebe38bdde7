"""Opening a run's transcript, for those who may see its result."""

from sqlmodel import col, select

from bot.asking import finding, rights, summarising
from bot.asking.context import RequestContext
from bot.boundary import commands
from bot.boundary.problems import Cause, Refused
from bot.results.transcripts import Entry, TranscriptShown
from scheduler.store.tables import Run, Schedule, TranscriptEntry
from scheduler.tasks import transcripts


def show(context: RequestContext, command: commands.History) -> TranscriptShown:
    schedule, run = _run(context, command.which)
    if not rights.may_see_result(context.asker, schedule, run):
        raise Refused(Cause.NO_SUCH_RUN)
    # A guest may be in the channel of the result, and not in those that the agent read.
    hides_channels = context.asker.profile.guest and run.audience != context.me
    return TranscriptShown(
        run=summarising.run(context, schedule, run),
        entries=tuple(
            _entry(row, hides_channels=hides_channels) for row in transcripts.of_run(context.rows, run.id)
        ),
        page=command.page if context.request else None,
    )


def _run(context: RequestContext, which: str) -> tuple[Schedule, Run]:
    """By its own id, or else a schedule's last run that began."""
    if context.rows.get(Run, which):
        return finding.run_to_see(context, which)
    schedule = finding.to_see(context, which)
    begun = select(Run).where(Run.schedule_id == schedule.id, col(Run.started_at).is_not(None))
    run = context.rows.exec(begun.order_by(col(Run.due_at).desc()).limit(1)).first()
    if run is None:
        raise Refused(Cause.NO_SUCH_RUN)
    return schedule, run


def _entry(row: TranscriptEntry, *, hides_channels: bool) -> Entry:
    is_hidden = hides_channels and row.name == "read_channel"
    return Entry(
        at=row.at,
        kind=row.kind,
        agent=row.agent,
        name=row.name,
        given=row.given,
        text=None if is_hidden else row.text,
    )
