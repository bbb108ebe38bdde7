"""Which view words which result."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from bot.boundary import commands
from bot.boundary.message import Button, Message
from bot.boundary.problems import Problem
from bot.boundary.reply import Reply, Update
from bot.boundary.terms import USUAL, Terms
from bot.results import base, looks, proposals, teams
from bot.results import changes as changed
from bot.results.agenda import Agenda, Found
from bot.results.base import Result
from bot.results.rotations import TurnsShown
from bot.results.transcripts import TranscriptShown
from bot.results.undoing import Undone
from bot.results.zones import ZoneSet, ZoneSetElsewhere, ZoneWanted
from bot.views import asking_back, changes, problems, undoing
from bot.views.cards import closed, pasted_list, proposal_card
from bot.views.hooks import replies as hook_replies
from bot.views.looking import agenda, help, history, listings, own_zone, settings, transcripts
from bot.views.reader import Reader
from bot.views.rotations import turns
from bot.views.teams import guidance
from bot.views.teams import replies as team_replies
from scheduler.model.statuses import ProposalStatus
from scheduler.model.text import filled, joined

R = TypeVar("R", bound=Result)
View = Callable[[Reader, Any], Reply | list[Reply]]
_BY_MODEL = "A model read your words, so check that this is what you meant."


def present(reader: Reader, result: Result) -> list[Reply]:
    worded = VIEWS[type(result)](reader, result)
    replies = worded if isinstance(worded, list) else [worded]
    return [_saying_a_model_read_it(reply) for reply in replies] if reader.was_read_by_model else replies


def _saying_a_model_read_it(reply: Reply) -> Reply:
    if reply.message is None:
        return reply
    note = joined(filter(None, [_BY_MODEL, reply.message.note]), " ")
    return replace(reply, message=replace(reply.message, note=note))


def declined(problem: Problem, terms: Terms = USUAL) -> Reply:
    return Reply(Message(text=problems.sentence(problem, terms)), problem=problem)


def _card(reader: Reader, card: proposals.Card) -> Reply:
    return Reply(
        proposal_card.message(reader, card), public=proposal_card.is_public(card), proposal_id=card.id
    )


def _proposed(reader: Reader, result: proposals.Proposed) -> Reply:
    reply = _card(reader, result.card)
    if result.replaced_id is None:
        return reply
    replaced = Update(
        message=Message(note=closed.CLOSED[ProposalStatus.REPLACED]), proposal_id=result.replaced_id
    )
    return replace(reply, replaces=True, update=replaced)


def _proposed_several(reader: Reader, result: proposals.ProposedSeveral) -> list[Reply]:
    replies = [_card(reader, card) for card in result.cards]
    replies += [_left_out(reader, problem) for problem in result.left_out]
    ready = tuple(card.id for card in result.cards if proposal_card.can_be_approved(card))
    if len(ready) > 1:
        together = Button("Approve all", commands.ApproveAll(ids=ready))
        replies.append(Reply(Message(text=f"{len(ready)} are ready.", buttons=(together,))))
    return replies


def _left_out(reader: Reader, problem: Problem) -> Reply:
    return Reply(Message(text=filled("I left one out. {why}", why=problems.sentence(problem, reader.terms))))


def _reproposed(reader: Reader, result: proposals.Reproposed) -> Reply:
    update = Update(message=proposal_card.message(reader, result.card), proposal_id=result.replaced_id)
    return Reply(None, proposal_id=result.card.id, update=update)


def _decided(reader: Reader, result: proposals.Decided) -> Reply:
    card, message = result.card, proposal_card.message(reader, result.card)
    if undo := undoing.buttons(reader, result):
        message = replace(message, buttons=(*message.buttons, *undo))
    update = Update(message=message, proposal_id=card.id)
    if card.status is not ProposalStatus.OPEN and reader.abilities.edits and not reader.pressed_button:
        # Typed words get only the outcome, as the card itself says the rest.
        outcome = replace(closed.in_short(reader, card), buttons=undo)
        return Reply(outcome, public=proposal_card.is_public(card), update=update)
    return Reply(
        message, public=proposal_card.is_public(card), replaces=True, proposal_id=card.id, update=update
    )


def _decided_several(reader: Reader, result: proposals.DecidedSeveral) -> list[Reply]:
    approved = [card for card in result.cards if card.status is ProposalStatus.APPROVED]
    return [
        *_redrawn(reader, result.cards),
        Reply(
            Message(
                text=f"Approved {len(approved)} of {len(result.cards)}.",
                buttons=undoing.buttons(reader, result),
            ),
            replaces=True,
        ),
    ]


def _rejected_several(reader: Reader, result: proposals.SeveralRejected) -> list[Reply]:
    text = closed.CLOSED[ProposalStatus.REJECTED] if result.cards else "None of those was still waiting."
    return [*_redrawn(reader, result.cards), Reply(Message(text=text), replaces=True)]


def _redrawn(reader: Reader, cards: Sequence[proposals.Card]) -> list[Reply]:
    return [
        Reply(None, update=Update(message=proposal_card.message(reader, card), proposal_id=card.id))
        for card in cards
    ]


def _words(kind: type[R], view: Callable[[Reader, R], Reply | list[Reply]]) -> tuple[type[Result], View]:
    """Only so that mypy checks each pair."""
    return kind, view


VIEWS = dict(
    [
        _words(base.Silence, lambda reader, result: []),
        _words(base.Declined, lambda reader, result: declined(result.problem, reader.terms)),
        _words(base.Remarked, asking_back.remarked),
        _words(base.WhichSchedule, asking_back.which_schedule),
        _words(base.Unsure, asking_back.unsure),
        _words(base.WhatShouldChange, asking_back.what_should_change),
        _words(base.WordsWanted, asking_back.words_wanted),
        _words(ZoneWanted, own_zone.wanted),
        _words(ZoneSet, own_zone.noted),
        _words(ZoneSetElsewhere, own_zone.set_elsewhere),
        _words(proposals.Proposed, _proposed),
        _words(proposals.ProposedSeveral, _proposed_several),
        _words(proposals.ListProposed, pasted_list.proposed),
        _words(proposals.SeveralRejected, _rejected_several),
        _words(proposals.Reproposed, _reproposed),
        _words(proposals.Decided, _decided),
        _words(proposals.DecidedSeveral, _decided_several),
        _words(proposals.Reviewed, lambda reader, result: _card(reader, result.card)),
        _words(changed.Added, changes.added),
        _words(changed.Edited, changes.edited),
        _words(changed.AddressOffered, hook_replies.offered),
        _words(changed.AddressReplaced, hook_replies.replaced),
        _words(changed.Paused, changes.paused),
        _words(changed.Resumed, changes.resumed),
        _words(changed.Skipped, changes.skipped),
        _words(changed.Unskipped, changes.unskipped),
        _words(changed.CameBack, changes.came_back),
        _words(Undone, undoing.undone),
        _words(changed.Deleted, changes.deleted),
        _words(changed.Stopped, changes.stopped),
        _words(changed.HandoverOffered, changes.handover_offered),
        _words(changed.PausedMine, changes.paused_mine),
        _words(changed.ResumedMine, changes.resumed_mine),
        _words(changed.DeleteMineOffered, changes.delete_mine_offered),
        _words(changed.DeletedMine, changes.deleted_mine),
        _words(changed.EverythingSteered, changes.everything_steered),
        _words(changed.RunStarted, changes.run_started),
        _words(changed.RunsCancelled, changes.runs_cancelled),
        _words(changed.Answered, changes.answered),
        _words(changed.ReplyChanged, changes.reply_changed),
        _words(changed.MarkedDone, changes.marked_done),
        _words(changed.Snoozed, changes.snoozed),
        _words(teams.MemberResponded, team_replies.responded),
        _words(teams.DoneTakenBack, team_replies.done_taken_back),
        _words(teams.RunHurried, team_replies.hurried),
        _words(teams.Guidance, guidance.guidance),
        _words(teams.SatOut, team_replies.sat_out),
        _words(teams.MembershipChanged, team_replies.membership),
        _words(teams.AttendanceShown, team_replies.attendance),
        _words(teams.AbsencesShown, team_replies.absences),
        _words(teams.TallyShown, team_replies.tally),
        _words(teams.AnswersShown, team_replies.answers),
        _words(looks.Listing, listings.listing),
        _words(Agenda, agenda.agenda),
        _words(TurnsShown, turns.shown),
        _words(Found, agenda.found),
        _words(looks.Details, listings.details),
        _words(looks.Exported, listings.exported),
        _words(looks.PresetList, listings.presets),
        _words(looks.Overview, listings.overview),
        _words(looks.Unfinished, listings.unfinished),
        _words(looks.Timeline, history.timeline),
        _words(looks.Failures, history.failures),
        _words(looks.Recap, history.recap),
        _words(TranscriptShown, transcripts.transcript),
        _words(looks.Explanation, history.explanation),
        _words(looks.SettingsShown, settings.shown),
        _words(looks.Documents, settings.documents),
        _words(looks.DocumentOpened, settings.document),
        _words(looks.FormOpened, settings.form),
        _words(looks.Greeted, help.greeting),
        _words(looks.HelpShown, help.shown),
    ]
)
