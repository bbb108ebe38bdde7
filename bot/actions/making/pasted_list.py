"""Reminders that were pasted from another tool's list become one batch of proposals."""

from itertools import islice

from sqlmodel import col, select

from bot.actions.plan import Plan
from bot.asking import places
from bot.asking.context import RequestContext
from bot.boundary import commands
from bot.boundary.fields import Fields
from bot.boundary.problems import Cause, Refused, problem_of
from bot.boundary.spans import Legend, as_words
from bot.proposals import cards, offers, requests, rows, sketches
from bot.results.drafts import Draft, NewSchedule
from bot.results.proposals import LeftOut, ListProposed, SeveralRejected
from nlp.lists import remind_list
from scheduler.model.definition import Definition, Kind
from scheduler.model.statuses import LIVE, ProposalStatus
from scheduler.model.text import Link, Span, Text, mapped, with_bare_addresses
from scheduler.store.database import Transaction
from scheduler.store.tables import Proposal, Schedule
from scheduler.timing import Interval

_MOST_ENTRIES = 50
_COMPARED = 8  # starts
_OPEN_SEARCHED = 4 * _MOST_ENTRIES


def entries_in(text: Text) -> list[remind_list.Entry] | None:
    return remind_list.entries(as_words(mapped(text, _label_of_action)))


def propose_list(context: RequestContext, command: commands.ProposeList) -> Plan:
    entries, legend = entries_in(command.text) or [], Legend().extended(command.text)
    if len(entries) > _MOST_ENTRIES:
        raise Refused(Cause.TOO_MANY_LINES, most=_MOST_ENTRIES)
    existing, proposed = _existing(context), set[str]()
    prepared, left_out = [], []
    for entry in entries:
        try:
            offer = _offer(context, entry, legend)
            likeness = _proposes(context, offer.card.draft)
            if likeness <= existing:
                raise Refused(Cause.ALREADY_SCHEDULED)
            if likeness <= proposed:
                raise Refused(Cause.LISTED_TWICE)
        except Refused as refusal:
            left_out.append(LeftOut(line=legend.restored(entry.line), problem=problem_of(refusal)))
        else:
            proposed |= likeness
            prepared.append(offer)
    outdated = [
        row.id
        for row in rows.open_ones(context, _OPEN_SEARCHED)
        if _proposes(context, rows.draft_of(row)) & proposed
    ]

    def write(tx: Transaction) -> ListProposed:
        # Or approving both this list and its earlier copy would double everything.
        _close(tx, outdated, ProposalStatus.REPLACED)
        for offer in prepared:
            # They have no cards of their own, which could follow an edit of the message.
            offer.row.message_id = None
        offers.store_together(context, tx, prepared)
        return ListProposed(cards=tuple(offer.card for offer in prepared), left_out=tuple(left_out))

    return write


def with_its_list(context: RequestContext, command: commands.Reject) -> commands.Command:
    """A plain "no" is for the whole card."""
    row = rows.find(context, command.proposal)
    draft = rows.draft_of(row)
    if not (isinstance(draft, NewSchedule) and draft.shares_a_card):
        return command
    return commands.RejectAll(ids=tuple(one.id for one in rows.open_here(context) if one.batch == row.batch))


def reject_all(context: RequestContext, command: commands.RejectAll) -> Plan:
    ids = [rows.find(context, id).id for id in command.ids]

    def write(tx: Transaction) -> SeveralRejected:
        rejected = _close(tx, ids, ProposalStatus.REJECTED)
        return SeveralRejected(
            cards=tuple(cards.card(context, tx, row, rows.draft_of(row)) for row in rejected)
        )

    return write


def _close(tx: Transaction, ids: list[str], status: ProposalStatus) -> list[Proposal]:
    """Gives those that were still open."""
    still_open = [row for id in ids if rows.is_open(row := tx.get_one(Proposal, id), tx.now)]
    for row in still_open:
        row.status = status
    return still_open


def _offer(context: RequestContext, entry: remind_list.Entry, legend: Legend) -> offers.Offer:
    if entry.is_past:
        raise Refused(Cause.LISTED_AS_PAST)
    draft = requests.from_words(context, legend.restored(entry.request), may_ask_model=False)
    reading = draft.sketch.reading
    # Words that the grammar could not place end up in the task.
    if reading.status != "ok" or (entry.task and reading.task.split() != entry.task.split()):
        raise Refused(Cause.LINE_UNREAD)
    if places.HERE in reading.targets and context.chat.is_direct:
        raise Refused(Cause.CHANNEL_UNNAMED)
    sketch = sketches.with_fields(draft.sketch, Fields(kind=Kind.REMINDER)).but(is_private=True)
    offer = offers.prepare(context, NewSchedule(kind="new", sketch=sketch, shares_a_card=True))
    assert isinstance(offer.card.draft, NewSchedule)
    if problem := offer.card.draft.sketch.problem:
        raise Refused(problem.cause, about=problem.about, **problem.values)
    if offer.card.is_overdue:
        raise Refused(Cause.LISTED_AS_PAST)
    return offer


def _label_of_action(span: Span) -> Span:
    """Delete and its like may be pasted as the links that they were."""
    return span.label if isinstance(span, Link) and remind_list.is_action(span.label) else span


def _existing(context: RequestContext) -> set[str]:
    theirs = select(Schedule).filter_by(workspace=context.asker.workspace, owner=context.me)
    live = context.rows.exec(theirs.where(col(Schedule.status).in_(LIVE)))
    return {_likeness(context, schedule.definition) for schedule in live if schedule.is_readable}


def _proposes(context: RequestContext, draft: Draft) -> set[str]:
    definitions = draft.sketch.definitions if isinstance(draft, NewSchedule) else ()
    return {_likeness(context, definition) for definition in definitions}


def _likeness(context: RequestContext, definition: Definition) -> str:
    """What is the same in two copies of a list, even if they were made on different days."""
    timing = definition.timing
    # An interval counts from its approval, so its starts differ.
    when = (
        timing.rule
        if isinstance(timing.rule, Interval)
        else list(islice(timing.starts(context.now), _COMPARED))
    )
    return f"{definition.to.place.key} {when} {with_bare_addresses(definition.task.text)}"
