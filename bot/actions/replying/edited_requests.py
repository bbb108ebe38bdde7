"""A message that asked for schedules was edited. The card or the schedule of each changed line follows.

Of the proposals that a line has led to, only the latest keeps the message's id.
"""

from collections import defaultdict
from dataclasses import dataclass, field
from itertools import product

from sqlmodel import col, select
from sqlmodel.sql.expression import SelectOfScalar

import nlp
from bot.actions.plan import Plan
from bot.asking import rights
from bot.asking.context import RequestContext
from bot.boundary.commands import MessageEdited
from bot.boundary.problems import Cause, Refused
from bot.boundary.spans import Legend, as_words
from bot.proposals import cards, offers, requests, rewording, rows, sketches
from bot.results.base import Result, Silence
from bot.results.drafts import Approval, NewSchedule, Purpose, ScheduleChange, Sketch
from bot.results.proposals import Card, Proposed, ProposedSeveral, Reproposed
from nlp.clauses import policy
from nlp.lists import typed_list
from nlp.talk import openings
from scheduler.model.definition import MAX_STEPS
from scheduler.model.statuses import ProposalStatus, ScheduleStatus
from scheduler.store.database import Transaction
from scheduler.store.tables import Proposal, Schedule, new_id

_MOST_LINES = 50
# The proposals of a message, by the line that asked for them.
_ByLine = dict[str, list[Proposal]]


@dataclass
class _Consequences:
    offered: list[offers.Offer] = field(default_factory=list)
    outdated: list[Proposal] = field(default_factory=list)  # no line stands for them any more


def follow(context: RequestContext, command: MessageEdited) -> Plan:
    by_line = _proposals_of(context, command)
    if not by_line:
        return Silence()
    legend = Legend().extended(command.text).extended(command.before)
    lines = _lines(context, as_words(command.text).strip(), was_a_list=len(by_line) > 1)
    gone = [line for line in by_line if line not in lines]
    fresh = [line for line in lines if line not in by_line]
    successors = _successors(gone, fresh)
    found = _Consequences()
    for line in gone:
        if line in successors:
            old = requests.from_words(context, legend.restored(line), may_ask_model=False)
            new = requests.from_words(context, legend.restored(successors[line]))
            for row in by_line[line]:
                _reword(context, row, old.sketch, new.sketch, found)
        else:
            found.outdated += by_line[line]
    for line in fresh:
        if line not in successors.values() and _is_request(context, line):
            found.offered.append(offers.prepare(context, requests.from_words(context, legend.restored(line))))
    if not (found.offered or found.outdated):
        return Silence()
    return lambda tx: _carry_out(context, tx, command, found)


def has_proposals(context: RequestContext, command: MessageEdited) -> bool:
    return bool(_proposals_of(context, command))


def _proposals_of(context: RequestContext, command: MessageEdited) -> _ByLine:
    """Empty unless each came from a line of its own, as nothing else can be matched with the new text."""
    by_line: _ByLine = defaultdict(list)
    proposals = list(context.rows.exec(_of_message(context, command)))
    before = as_words(command.before).strip()
    for row in proposals:
        draft = rows.draft_of(row)
        if not isinstance(draft, NewSchedule | ScheduleChange):
            return {}
        if draft.sketch.reading.request:
            by_line[draft.sketch.reading.request].append(row)
        elif isinstance(draft, NewSchedule) and len(proposals) == 1:
            by_line[before].append(row)
        else:
            return {}
    return {} if before and len(by_line) > len(typed_list.items(before)) else dict(by_line)


def _of_message(context: RequestContext, command: MessageEdited) -> SelectOfScalar[Proposal]:
    query = select(Proposal).filter_by(
        workspace=context.asker.workspace,
        requester=context.me,
        place=context.chat.address.place,
        message_id=command.message,
    )
    return query.where(Proposal.status != ProposalStatus.REPLACED).order_by(col(Proposal.created_at))


def _lines(context: RequestContext, words: str, *, was_a_list: bool) -> list[str]:
    """The requests in a text. One request may run over several lines."""
    if len(words) > 2 * MAX_STEPS:
        raise Refused(Cause.TOO_LONG)
    lines = list(dict.fromkeys(filter(None, typed_list.items(words))))
    if len(lines) > _MOST_LINES:
        if was_a_list or all(map(openings.has_lead_in, lines)):
            raise Refused(Cause.TOO_MANY_LINES, most=_MOST_LINES)
        return [words]
    if was_a_list or (len(lines) > 1 and all(_is_request(context, line) for line in lines)):
        return lines
    return [words]


def _is_request(context: RequestContext, line: str) -> bool:
    return openings.has_lead_in(line) or nlp.read(policy.lift(line)[0], context.asker.language).status == "ok"


def _successors(gone: list[str], fresh: list[str]) -> dict[str, str]:
    """The new line that each old one became. Those with the most words in common go together first."""
    words = {line: set(line.casefold().split()) for line in (*gone, *fresh)}

    def likeness(pair: tuple[str, str]) -> float:
        old, new = words[pair[0]], words[pair[1]]
        return len(old & new) / max(1, len(old | new))

    successors: dict[str, str] = {}
    for old, new in sorted(product(gone, fresh), key=likeness, reverse=True):
        if old not in successors and new not in successors.values():
            successors[old] = new
    return successors


def _reword(context: RequestContext, row: Proposal, old: Sketch, new: Sketch, found: _Consequences) -> None:
    draft = rows.draft_of(row)
    assert isinstance(draft, NewSchedule | ScheduleChange)
    if rows.is_open(row, context.now):
        if sketch := rewording.reworded(draft.sketch, old, new):
            found.offered.append(offers.prepare(context, draft.model_copy(update={"sketch": sketch}), row))
        return
    for schedule in _schedules_of(context, row, draft):
        if schedule.status is ScheduleStatus.EXPIRED and not rewording.is_retimed(old, new):
            continue
        change = sketches.change_of(context, schedule, Purpose.EDIT, draft.sketch.here)
        if sketch := rewording.reworded(change.sketch, old, new):
            offer = offers.prepare(context, change.model_copy(update={"sketch": sketch}))
            if not offer.card.changes_nothing:
                found.offered.append(offer)
                found.outdated.append(row)


def _schedules_of(
    context: RequestContext, row: Proposal, draft: NewSchedule | ScheduleChange
) -> list[Schedule]:
    """Those that the person may still edit."""
    if isinstance(draft, ScheduleChange):
        ids: tuple[str, ...] = (draft.schedule_id,)
    else:
        ids = Approval.model_validate_json(row.approval).schedule_ids if row.approval else ()
    schedules = (context.rows.get(Schedule, id) for id in ids)
    return [
        schedule
        for schedule in schedules
        if schedule
        and schedule.status is not ScheduleStatus.DELETED
        and schedule.is_readable
        and rights.may_change(context.asker, schedule)
        and rights.may_edit(context.asker, schedule)
    ]


def _carry_out(
    context: RequestContext, tx: Transaction, command: MessageEdited, found: _Consequences
) -> Result:
    siblings = tx.exec(_of_message(context, command)).all()
    batch = next((row.batch for row in siblings if row.batch), None)
    withdrawn = []
    for seen in found.outdated:
        row = tx.get_one(Proposal, seen.id)
        row.message_id = None
        if rows.is_open(row, tx.now):
            row.status = ProposalStatus.REJECTED
            withdrawn.append(cards.card(context, tx, row, rows.draft_of(row)))
    for offer in found.offered:
        offers.store(context, tx, offer)
    if len(remaining := tx.exec(_of_message(context, command)).all()) > 1:
        batch = batch or new_id()
        for row in remaining:
            row.batch = batch
    return _result(context, found.offered, withdrawn)


def _result(context: RequestContext, offered: list[offers.Offer], withdrawn: list[Card]) -> Result:
    if len(offered) + len(withdrawn) > 1:
        return ProposedSeveral(cards=(*withdrawn, *(offer.card for offer in offered)))
    if withdrawn:
        return Reproposed(card=withdrawn[0], replaced_id=withdrawn[0].id)
    if not offered:
        return Silence()
    [offer] = offered
    # In a channel, the card of a change was shown in private, where it cannot be updated.
    if offer.replaced_id and (context.chat.is_direct or isinstance(offer.card.draft, NewSchedule)):
        return Reproposed(card=offer.card, replaced_id=offer.replaced_id)
    return Proposed(card=offer.card, replaced_id=offer.replaced_id, subject=offer.subject)
