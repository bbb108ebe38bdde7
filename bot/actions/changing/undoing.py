"""Keeping what each of a person's requests changed, and taking it back."""

from collections import Counter
from dataclasses import replace

from sqlmodel import col, select

from bot.actions.plan import Write
from bot.actions.replying import aftermath
from bot.asking import finding, rights, summarising
from bot.asking.context import RequestContext
from bot.boundary import commands
from bot.boundary.problems import Cause, Refused
from bot.definitions import define
from bot.proposals import approval
from bot.proposals.rotations import telling
from bot.proposals.rotations import undoing as turn_undoing
from bot.results import changes, looks, teams
from bot.results.base import Result
from bot.results.drafts import Bundle, Deed, Entry
from bot.results.proposals import Card, Decided, DecidedSeveral
from bot.results.undoing import Reopened, Undoable, Undone
from scheduler.model.definition import Definition
from scheduler.model.principals import Person
from scheduler.model.reasons import Why, is_because
from scheduler.model.statuses import LIVE, RunStatus, ScheduleStatus
from scheduler.runs import reversal
from scheduler.runs.journal import Effects, Final, Journal, MarkEffect, ReplyEffect, RunEffect, ScheduleEffect
from scheduler.schedules import lifecycle
from scheduler.store import outbox
from scheduler.store.database import Transaction
from scheduler.store.retention import UNDO_WITHIN
from scheduler.store.tables import Schedule, UndoStep

_LISTED = 20
# These count as a person's last change too, so that "undo" does not reach past them to something else.
_FINAL_RESULTS = (
    changes.RunStarted,
    changes.AddressReplaced,
    changes.RunsCancelled,
    changes.Stopped,
    teams.MemberResponded,
    teams.MembershipChanged,
    teams.SatOut,
    teams.RunHurried,
    changes.EverythingSteered,
    looks.Documents,
    looks.SettingsShown,
)
_FINAL_COMMANDS = (commands.RunNow, commands.Stop)


def kept(tx: Transaction, person: Person, write: Write) -> Result:
    """Make a change, and keep it as the person's last step."""
    journal = Journal(tx)
    result = write(tx)
    if journal.has_undone or not isinstance(result, (Undoable, *_FINAL_RESULTS)):
        return result
    effects = journal.effects()
    approved = [card for card in _cards(result) if card.id in effects.proposal_ids]
    if isinstance(result, _FINAL_RESULTS) or any(map(_is_final, approved)):
        effects = Effects(final=Final.OF_ITS_KIND)
    if not (_schedule_ids(effects) or effects.absences or effects.final):
        return result
    if isinstance(result, changes.Responded) and result.invitation:
        effects = effects.model_copy(update={"responded_to": result.run.id})
    step = UndoStep(workspace=person.workspace, person=person, at=tx.now, stored=effects.model_dump_json())
    tx.add(step)
    tx.flush()
    return replace(result, step=step.id) if isinstance(result, Undoable) and not effects.final else result


def undo(context: RequestContext, command: commands.Undo) -> Write:
    me, seen = context.chat.sender, _step(context, command)
    effects = Effects.model_validate_json(seen.stored)
    _check_allowed(context, effects)
    told = turn_undoing.whom_to_tell(context, effects)

    def write(tx: Transaction) -> Undone:
        step = tx.get(UndoStep, seen.id)
        if step is None or step.is_undone:
            raise Refused(Cause.ALREADY_UNDONE)
        step.is_undone = True
        _check_room(context, tx, effects)
        try:
            with telling.of_changes(tx, told, me):
                reversal.reverse(tx, effects, step.at, me)
        except reversal.TooLate:
            raise Refused(Cause.TOO_LATE_TO_UNDO) from None
        except reversal.ChangedSince:
            raise Refused(Cause.CHANGED_SINCE_THEN) from None
        aftermath.of_undo(context, tx, effects)
        ids = _schedule_ids(effects)
        listed = [tx.get_one(Schedule, id) for id in ids[:_LISTED]]
        return Undone(
            deeds=_deeds(effects),
            schedules=summarising.schedules(tx, context.services.setup, listed),
            reopened=_reopened(tx, effects),
            proposal_ids=effects.proposal_ids,
            subject=ids[0] if len(ids) == 1 else None,
        )

    return write


def entry(context: RequestContext, command: commands.Undo) -> Entry:
    """For a card, which is then bound to the step that is the last one now."""
    step = _step(context, command)
    effects = Effects.model_validate_json(step.stored)
    ids = _schedule_ids(effects)
    only = context.rows.get(Schedule, ids[0]) if len(ids) == 1 else None
    return Entry(
        command=commands.Undo(step=step.id),
        schedule_id=only.id if only else None,
        title=lifecycle.title(only) if only else "",
        undoes=_deeds(effects),
    )


def _step(context: RequestContext, command: commands.Undo) -> UndoStep:
    me, recent = context.chat.sender, select(UndoStep).where(UndoStep.at >= context.now - UNDO_WITHIN)
    if command.step is None:
        theirs = recent.filter_by(person=me, is_undone=False).order_by(col(UndoStep.id).desc())
        step = context.rows.exec(theirs.limit(1)).first()
        if step is None:
            raise Refused(Cause.NOTHING_TO_UNDO)
        return step
    step = context.rows.exec(recent.filter_by(id=command.step)).first()
    if step is None:
        raise Refused(Cause.TOO_OLD_TO_UNDO)
    if step.person != me:
        raise Refused(Cause.NOT_YOURS_TO_UNDO)
    return step


def _check_allowed(context: RequestContext, effects: Effects) -> None:
    """The person may have lost a right since, such as that to post where a deleted schedule did."""
    if effects.final is Final.WORK_BEGUN:
        raise Refused(Cause.WORK_HAS_BEGUN)
    if effects.final:
        raise Refused(Cause.CANNOT_BE_UNDONE)
    if turn_undoing.is_of_their_own_turns(context, effects):
        return
    schedules = context.rows.get_all(Schedule, _schedule_ids(effects))
    for id in _schedule_ids(effects):
        finding.to_see(context, id)
    for effect in effects.schedules:
        schedule, before = schedules[effect.id], effect.before
        if schedule.owner != effect.after.owner:
            raise Refused(Cause.CHANGED_SINCE_THEN)
        finding.check_readable(schedule)
        # Whoever is away, or marks a reminder done, may change that much of a colleague's schedule.
        if not (rights.may_change(context.asker, schedule) or effects.absences or effects.runs):
            raise Refused(Cause.NOT_OWNER, about=schedule.reason, id=schedule.id)
        if before and schedule.owner == context.me and _posts_anew(effect):
            define.check(context, Definition.from_json(before.stored), context.me)


def _posts_anew(effect: ScheduleEffect) -> bool:
    before, after = effect.before, effect.after
    if before is None:
        return False
    return before.stored != after.stored or (before.status in LIVE and after.status is not before.status)


def _check_room(context: RequestContext, tx: Transaction, effects: Effects) -> None:
    revived = Counter(
        effect.after.owner
        for effect in effects.schedules
        if effect.before and effect.before.status in LIVE and effect.after.status not in LIVE
    )
    most = context.services.settings.whenbot_schedules_per_person
    for owner, count in revived.items():
        if isinstance(owner, Person):
            approval.check_room(tx, owner.workspace, owner, count, most)


def _cards(result: Result) -> tuple[Card, ...]:
    match result:
        case Decided():
            return (result.card,)
        case DecidedSeveral():
            return result.cards
    return ()


def _is_final(card: Card) -> bool:
    draft = card.draft
    if not isinstance(draft, Bundle):
        return False
    steers_everything = isinstance(draft.occasion, commands.Pause | commands.Resume)
    return steers_everything or any(isinstance(one.command, _FINAL_COMMANDS) for one in draft.entries)


def _schedule_ids(effects: Effects) -> list[str]:
    responses: list[RunEffect | ReplyEffect | MarkEffect] = [*effects.runs, *effects.replies, *effects.marks]
    ids = [*(one.id for one in effects.schedules), *(one.schedule_id for one in responses)]
    return list(dict.fromkeys(ids))


def _reopened(tx: Transaction, effects: Effects) -> Reopened | None:
    post = outbox.last_invitation(tx, effects.responded_to) if effects.responded_to else None
    return Reopened(run_id=post.run_id, invitation=post.notice) if post and post.run_id else None


def _deeds(effects: Effects) -> tuple[Deed, ...]:
    if effects.absences:
        return (Deed.LEAVING if effects.absences[0].before is None else Deed.RETURN,)
    if effects.replies:
        return (Deed.ANSWER,)
    responses = [Deed.DONE] if effects.marks else []
    responses += [deed for run in effects.runs if (deed := _response(run))]
    changed = [deed for schedule in effects.schedules if (deed := _change(schedule))]
    return tuple(dict.fromkeys([*responses, *changed])) or (Deed.EDIT,)


def _response(effect: RunEffect) -> Deed | None:
    if is_because(effect.after.reason, Why.SNOOZED):
        return Deed.SNOOZE
    is_done = effect.after.status is RunStatus.COMPLETED and is_because(effect.after.reason, Why.DONE)
    return Deed.DONE if is_done else None


def _change(effect: ScheduleEffect) -> Deed | None:
    """None for a series that only ended because it was marked done."""
    before, after = effect.before, effect.after
    if before is None:
        return Deed.APPROVAL
    if turn_undoing.changes_turns(effect):
        return Deed.TURNS
    if before.status is ScheduleStatus.DELETED and after.status in LIVE:
        return Deed.RESTORATION
    if before.stored != after.stored:
        return Deed.EDIT
    if (before.status, before.resumes_at) != (after.status, after.resumes_at):
        by_status = {
            ScheduleStatus.DELETED: Deed.DELETION,
            ScheduleStatus.PAUSED: Deed.PAUSE,
            ScheduleStatus.ACTIVE: Deed.RESUME,
        }
        return by_status.get(after.status)
    added = [one for one in after.overrides if one not in before.overrides]
    if any(one.move for one in added):
        return Deed.MOVE
    is_new_skip = any(
        not any(old.first <= one.first and one.end <= old.end for old in before.overrides) for one in added
    )
    return Deed.SKIP if is_new_skip else Deed.UNSKIP
