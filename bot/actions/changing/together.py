"""Proposing any commands, so that nothing of them happens until it is approved."""

from bot.actions.changing import (
    bundles,
    days_off,
    editing,
    entries,
    moving,
    skipping,
    steering,
    undoing,
    zones,
)
from bot.actions.making import proposing, relative
from bot.actions.plan import Plan
from bot.actions.rotations import changing as rotation_changing
from bot.asking import finding
from bot.asking.context import RequestContext
from bot.boundary import commands
from bot.boundary.commands import Command
from bot.boundary.problems import Cause, Problem, Refused, problem_of
from bot.proposals import offers, requests, rows
from bot.results.drafts import Bundle, Draft, Entry
from bot.results.proposals import Proposed, ProposedSeveral
from scheduler.model.errors import Refusal
from scheduler.model.principals import Person
from scheduler.model.statuses import LIVE, ScheduleStatus
from scheduler.store.database import Transaction
from scheduler.timing import TimingError

MAX_COMMANDS = 200
# A card of its own, or entries of the card that they share.
Part = Draft | list[Entry]


def propose_together(context: RequestContext, command: commands.ProposeTogether) -> Plan:
    if len(command.commands) > MAX_COMMANDS:
        raise Refused(Cause.TOO_MANY_LINES, most=MAX_COMMANDS)
    parts: list[Part] = []
    refusals: list[Refusal | TimingError] = []
    for one in command.commands:
        try:
            parts.append(_part(context, one))
        except (Refusal, TimingError) as refusal:
            refusals.append(refusal)
    drafts = _drafts(parts)
    if not drafts:
        raise refusals[0] if refusals else Refused(Cause.NOTHING_TO_CHANGE)
    corrected = rows.find(context, command.replaces) if command.replaces else None
    prepared = [offers.prepare(context, drafts[0], corrected)]
    prepared += [offers.prepare(context, draft) for draft in drafts[1:]]
    problems: tuple[Problem, ...] = tuple(map(problem_of, refusals))

    def write(tx: Transaction) -> Proposed | ProposedSeveral:
        offers.store_together(context, tx, prepared)
        if len(prepared) == 1 and not problems:
            only = prepared[0]
            return Proposed(card=only.card, replaced_id=only.replaced_id, subject=only.subject)
        return ProposedSeveral(cards=tuple(one.card for one in prepared), left_out=problems)

    return write


def _drafts(parts: list[Part]) -> list[Draft]:
    # Two wordings may come to the same command.
    once = {entry.command: entry for part in parts if isinstance(part, list) for entry in part}
    # A schedule is deleted only after whatever else is asked of it.
    shared = tuple(sorted(once.values(), key=lambda entry: isinstance(entry.command, commands.Remove)))
    own = [part for part in parts if not isinstance(part, list)]
    return [Bundle(kind="bundle", entries=shared), *own] if shared else own


def _part(context: RequestContext, command: Command) -> Part:
    return (
        _own_card(context, command) or _card_for_all_of_theirs(context, command) or _entries(context, command)
    )


def _own_card(context: RequestContext, command: Command) -> Draft | None:
    match command:
        case commands.Propose():
            return requests.proposed(context, command)
        case commands.Add():
            proposing.check_chat_fields(command.fields)
            return requests.from_fields(context, command.fields)
        case commands.ProposeLike():
            return relative.draft(context, command)
        case commands.Edit(proposal=""):
            return editing.draft(context, command)
        case commands.MoveStarts():
            return moving.draft(context, command)
        case commands.ChangeOrder():
            return rotation_changing.order_draft(context, command)
    return None


def _card_for_all_of_theirs(context: RequestContext, command: Command) -> Draft | None:
    match command:
        case commands.GoAway():
            return days_off.absence_draft(context, command)
        case commands.Skip(mine=True):
            return days_off.absence_draft(context, days_off.as_absence(context, command))
        case commands.ClearPeriods():
            return days_off.clearing_draft(context, command)
        case commands.ChangeZone():
            return zones.draft(context, command)
    return None


def _entries(context: RequestContext, command: Command) -> Part:
    match command:
        case commands.Pause(everything=True) | commands.Resume(everything=True):
            return steering.everything_draft(context, command)
        case commands.Pause():
            return _pauses(context, command)
        case commands.Resume():
            return _resumes(context, command)
        case commands.Remove():
            return _deletions(context, command)
        case commands.Skip():
            schedule = finding.to_change(context, command.which)
            return [entries.skips(context, schedule, skipping.planned(context, schedule, command))]
        case commands.Unskip():
            return [entries.unskipping(context, finding.to_change(context, command.which), command)]
    return [_as_it_is(context, command)]


def _pauses(context: RequestContext, command: commands.Pause) -> list[Entry]:
    until = steering.end_of_pause(context, command)
    if command.mine:
        schedules = steering.owned(context, context.rows, ScheduleStatus.ACTIVE)
    else:
        schedules = [finding.to_change(context, command.which, prefer=[ScheduleStatus.ACTIVE])]
    return [entries.pausing(context, schedule, until) for schedule in schedules]


def _resumes(context: RequestContext, command: commands.Resume) -> Part:
    if command.mine:
        schedules = list(
            filter(steering.can_go_on, steering.owned(context, context.rows, ScheduleStatus.PAUSED))
        )
    else:
        schedules = [steering.to_resume(context, command)]
        if schedules[0].status is ScheduleStatus.DRAFT:
            return steering.activation(context, schedules[0])
    return [
        entries.resuming(context, one, steering.left_after_resuming(one, context.now)) for one in schedules
    ]


def _deletions(context: RequestContext, command: commands.Remove) -> list[Entry]:
    if command.mine:
        return [entries.deleting(context, one) for one in steering.owned(context, context.rows, *LIVE)]
    schedule = finding.to_see(context, command.which)
    if schedule.owner != context.me and isinstance(schedule.place, Person):
        return [entries.about(schedule, commands.Stop(which=schedule.id))]
    return [entries.deleting(context, finding.to_change(context, schedule.id))]


def _as_it_is(context: RequestContext, command: Command) -> Entry:
    bundles.write_for(context, command)  # refuses now what it would refuse on approval
    match command:
        case commands.RunNow():
            schedule = finding.to_change(context, command.which)
            return entries.about(schedule, commands.RunNow(which=schedule.id))
        case commands.Done() | commands.Snooze():
            return entries.about(finding.run_to_see(context, command.run)[0], command)
        case commands.Undo():
            return undoing.entry(context, command)
        case commands.ComeBack():
            return Entry(command=command)
    raise Refused(Cause.NOT_ON_A_CARD)
