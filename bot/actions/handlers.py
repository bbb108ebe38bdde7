"""Which function handles which command."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeVar

from bot.actions import asking_first, greeting, operator, own_zone, settings
from bot.actions.changing import (
    addresses,
    days_off,
    documents,
    editing,
    moving,
    removing,
    skipping,
    steering,
    together,
    undoing,
    zones,
)
from bot.actions.looking import agenda, failures, history, listing, recap
from bot.actions.making import deciding, pasted_list, presets, proposing, relative
from bot.actions.plan import Plan
from bot.actions.replying import answering, message_changes, responding
from bot.actions.rotations import changing as changing_turns
from bot.actions.rotations import looking as looking_at_turns
from bot.actions.teams import hurrying, joining, reading, taking_part, whereabouts
from bot.asking import finding, summarising
from bot.asking.context import RequestContext
from bot.boundary import commands
from bot.boundary.commands import Command
from bot.boundary.problems import Cause, Refused
from bot.results.base import Choice, WhichSchedule
from scheduler.model.principals import Operator

C = TypeVar("C", bound=Command)
Handler = Callable[[RequestContext, Any], Plan]


def _handles(kind: type[C], handler: Callable[[RequestContext, C], Plan]) -> tuple[type[Command], Handler]:
    """Only so that mypy checks each pair."""
    return kind, handler


HANDLERS = dict(
    [
        _handles(commands.AskFirst, asking_first.ask),
        _handles(commands.Propose, proposing.propose),
        _handles(commands.ProposeSeveral, proposing.propose_several),
        _handles(commands.ProposeAgain, proposing.propose_again),
        _handles(commands.ProposeList, pasted_list.propose_list),
        _handles(commands.ProposeLike, relative.propose_like),
        _handles(commands.RemindAbout, proposing.remind_about),
        _handles(commands.Add, proposing.add),
        _handles(commands.BeginInterview, proposing.begin_interview),
        _handles(commands.Amend, proposing.amend),
        _handles(commands.DraftSteps, proposing.draft_steps),
        _handles(commands.Presets, presets.presets),
        _handles(commands.Approve, deciding.approve),
        _handles(commands.ApproveAll, deciding.approve_all),
        _handles(commands.Reject, deciding.reject),
        _handles(commands.RejectAll, pasted_list.reject_all),
        _handles(commands.Review, deciding.review),
        _handles(commands.Edit, editing.edit),
        _handles(commands.OpenForm, editing.open_form),
        _handles(commands.HandOver, editing.hand_over),
        _handles(commands.Adopt, editing.adopt),
        _handles(commands.Pause, steering.pause),
        _handles(commands.Resume, steering.resume),
        _handles(commands.Skip, days_off.skip),
        _handles(commands.Unskip, skipping.unskip),
        _handles(commands.MoveStarts, moving.move_starts),
        _handles(commands.Rescope, moving.rescope),
        _handles(commands.ProposeTogether, together.propose_together),
        _handles(commands.ClearPeriods, days_off.clear),
        _handles(commands.GoAway, days_off.go_away),
        _handles(commands.ComeBack, days_off.come_back),
        _handles(commands.ChangeZone, zones.change_zone),
        _handles(commands.Undo, undoing.undo),
        _handles(commands.RunNow, steering.run_now),
        _handles(commands.NewAddress, addresses.new_address),
        _handles(commands.Cancel, steering.cancel),
        _handles(commands.Remove, removing.remove),
        _handles(commands.Restore, removing.restore),
        _handles(commands.Stop, removing.stop),
        _handles(commands.Memory, documents.memory),
        _handles(commands.OpenDocument, documents.open_document),
        _handles(commands.ShowTurns, looking_at_turns.show_turns),
        _handles(commands.SwapTurns, changing_turns.swap),
        _handles(commands.CoverTurns, changing_turns.cover),
        _handles(commands.ChangeOrder, changing_turns.change_order),
        _handles(commands.Answer, answering.answer),
        _handles(commands.Done, responding.done),
        _handles(commands.Snooze, responding.snooze),
        _handles(commands.MessageEdited, message_changes.edited),
        _handles(commands.MessageDeleted, message_changes.deleted),
        _handles(commands.AnswerNow, taking_part.answer_now),
        _handles(commands.SitOut, taking_part.sit_out),
        _handles(commands.WithdrawAnswers, taking_part.withdraw),
        _handles(commands.TakeBackAnswer, taking_part.take_back),
        _handles(commands.Join, joining.join),
        _handles(commands.Leave, joining.leave),
        _handles(commands.WhoAnswered, reading.who_answered),
        _handles(commands.ShowAnswers, reading.answers),
        _handles(commands.ShowAttendance, reading.attendance),
        _handles(commands.ShowAbsences, whereabouts.show_absences),
        _handles(commands.SumUpNow, hurrying.sum_up),
        _handles(commands.NudgeTeam, hurrying.nudge),
        _handles(commands.ListSchedules, listing.list_schedules),
        _handles(commands.ShowAgenda, agenda.agenda),
        _handles(commands.ShowFound, agenda.found),
        _handles(commands.Show, listing.show),
        _handles(commands.Copy, listing.copy),
        _handles(commands.ShowOverview, listing.overview),
        _handles(commands.ShowUnfinished, listing.unfinished),
        _handles(commands.Greet, greeting.greet),
        _handles(commands.Help, listing.show_help),
        _handles(commands.History, history.history),
        _handles(commands.ShowFailures, failures.show),
        _handles(commands.LookBack, recap.look_back),
        _handles(commands.Explain, history.explain),
        _handles(commands.ChangeSettings, settings.change),
        _handles(commands.SetZone, own_zone.set_zone),
        _handles(commands.DropHeld, own_zone.drop_held),
    ]
)
# What a person gets a card for, or a page of, the operator gets at once and whole.
_FOR_THE_OPERATOR = dict(
    [
        _handles(commands.Add, operator.add),
        _handles(commands.Edit, operator.edit),
        _handles(commands.Remove, removing.at_once),
        _handles(commands.Pause, operator.pause),
        _handles(commands.Resume, operator.resume),
        _handles(commands.ListSchedules, operator.list_schedules),
        _handles(commands.History, operator.whole_history),
    ]
)
_OPEN_TO_OUTSIDERS = (commands.Greet, commands.Answer, commands.MessageEdited, commands.MessageDeleted)


def plan(context: RequestContext, command: Command) -> Plan:
    if context.asker.profile.outsider and not isinstance(command, _OPEN_TO_OUTSIDERS):
        raise Refused(Cause.OUTSIDER)
    handler = HANDLERS[type(command)]
    if isinstance(context.me, Operator):
        handler = _FOR_THE_OPERATOR.get(type(command), handler)
    try:
        return zones.noticing(context, command, handler(context, command))
    except finding.SeveralMatch as several:
        if not isinstance(command, commands.OnSchedule):
            raise Refused(Cause.NO_SUCH_SCHEDULE) from None
        shown = several.schedules[: finding.MAX_CHOICES]
        choices = (
            Choice(
                summarising.schedule(context.rows, context.services.setup, row),
                replace(command, which=row.id),
            )
            for row in shown
        )
        return WhichSchedule(choices=tuple(choices), has_more=len(several.schedules) > len(shown))
