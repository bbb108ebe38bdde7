"""What each reply invites the person to say next. It is stored with the reply, in the write that sends it."""

from collections.abc import Collection
from datetime import datetime, timedelta

from sqlmodel import col, select

from bot.asking.held import Holding
from bot.boundary import commands
from bot.boundary.connector import Abilities
from bot.boundary.encoding import StoredCommand
from bot.boundary.request import Request
from bot.dialogue.table.focus import Expects, Option
from bot.results import agenda, base, changes, looks, proposals
from bot.results.base import Result
from bot.results.drafts import NewSchedule, ScheduleChange
from bot.results.rotations import TurnsShown
from bot.results.zones import ZoneSet, ZoneWanted
from scheduler.model.periods import Period
from scheduler.model.principals import Address
from scheduler.model.statuses import ProposalStatus
from scheduler.model.text import Mention, joined
from scheduler.store.database import Transaction
from scheduler.store.tables import StoredPrompt

# For how long words outside a thread can go on from a message.
FRESH = timedelta(hours=24)
_MOST_LISTED, _MOST_READ = 50, 10
_QUESTIONS = (Expects.WORDS, Expects.ZONE)
IN_PASSING = (*_QUESTIONS, Expects.NO_MORE)


class Prompt(Holding, frozen=True):
    expects: Expects
    until: datetime
    asked_at: datetime | None = None  # when the words that it answers were typed, on the service's clock
    only_looks: bool = False  # it leaves an open card in focus
    schedule_ids: tuple[str, ...] = ()
    run_id: str | None = None
    decided: str | None = None  # the proposal that was approved or rejected
    periods: tuple[Period, ...] = ()
    options: tuple[Option, ...] = ()
    then: StoredCommand | None = None  # which takes the next words as its text


def record(tx: Transaction, request: Request, prompt: Prompt, shown_at: Address) -> int | None:
    """Store it where its reply is shown, and give its id. A person may also go on where they asked."""
    if shown_at != request.address and prompt.expects not in _QUESTIONS:
        _store(tx, request, prompt, request.address)
    return _store(tx, request, prompt, shown_at)


def _store(tx: Transaction, request: Request, prompt: Prompt, address: Address) -> int | None:
    row = StoredPrompt(
        person=request.sender,
        place=address.place,
        thread=address.thread,
        body=prompt.model_dump_json(exclude_defaults=True),
        created_at=tx.now,
    )
    tx.add(row)
    tx.flush()
    return row.id


def latest(tx: Transaction, request: Request, ids: Collection[int] = ()) -> list[StoredPrompt]:
    """This person's here, newest first. In a thread, only its own, and those with the ids."""
    query = select(StoredPrompt).filter_by(person=request.sender, place=request.address.place)
    if thread := request.address.thread:
        query = query.where((col(StoredPrompt.thread) == thread) | col(StoredPrompt.id).in_(ids))
    return list(tx.exec(query.order_by(col(StoredPrompt.id).desc()).limit(_MOST_READ)))


def of(result: Result, request: Request, abilities: Abilities) -> Prompt | None:
    """None for a reply that leaves the focus where it was, as a refusal or a pleasantry does."""
    blank = Prompt(expects=Expects.REMARK, until=request.said_at + FRESH, asked_at=request.typed_at)
    values = (
        _of_question(result, request, abilities) or _of_card(result) or _of_look(result) or _of_change(result)
    )
    return blank.model_copy(update=values) if values else None


def closing(tx: Transaction, result: Result, request: Request, abilities: Abilities) -> Prompt | None:
    """For a reply with no prompt of its own that follows a question. After a refusal, they may try again."""
    if abilities.forms or isinstance(result, base.Declined | base.Silence):
        return None
    said = latest(tx, request)
    follows_a_question = bool(said) and Prompt.model_validate_json(said[0].body).expects in _QUESTIONS
    # In a thread, the question may be the message that opens it.
    if not (follows_a_question or (request.origin.in_own_thread and not said)):
        return None
    return Prompt(expects=Expects.NO_MORE, until=request.said_at + FRESH, asked_at=request.typed_at)


def _of_question(result: Result, request: Request, abilities: Abilities) -> dict[str, object]:
    match result:
        case base.WordsWanted():
            return {"expects": Expects.WORDS, "then": result.command}
        case base.WhatShouldChange(command=commands.Amend()) if not abilities.forms:
            return {"expects": Expects.WORDS, "then": result.command}
        case ZoneWanted(answer=None):
            # A form or a private handle will be gone by the time that it goes on.
            origin = request.origin.model_copy(update={"view": None, "private_handle": None})
            return {"expects": Expects.ZONE, "held": request.but(origin=origin)}
        case ZoneWanted():
            return {"expects": Expects.ZONE}
        case ZoneSet():
            return {"expects": Expects.NO_MORE}
    return {}


def _of_card(result: Result) -> dict[str, object]:
    match result:
        case (
            proposals.Proposed() | proposals.Reproposed() | proposals.Reviewed() | proposals.ProposedSeveral()
        ):
            return {"expects": Expects.DECISION, "schedule_ids": _subject(result)}
        case proposals.ListProposed() | looks.Unfinished(is_asked_for=True) if result.cards:
            return {"expects": Expects.DECISION}
        case proposals.Decided(card=card) if card.status is ProposalStatus.OPEN:
            return {"expects": Expects.DECISION}
        case proposals.Decided(card=card):
            is_correctable = card.approval is not None and isinstance(
                card.draft, NewSchedule | ScheduleChange
            )
            ids = _subject(result) or tuple(schedule.id for schedule in card.schedules)
            expects = Expects.CORRECTION if is_correctable else Expects.REMARK
            return {"expects": expects, "schedule_ids": ids, "decided": card.id}
        case proposals.DecidedSeveral():
            ids = tuple(id for card in result.cards if card.approval for id in card.approval.schedule_ids)
            return {"schedule_ids": ids}
    return {}


def _of_look(result: Result) -> dict[str, object]:
    match result:
        case agenda.Agenda():
            ids = tuple(dict.fromkeys(entry.schedule.id for entry in result.entries))[:_MOST_LISTED]
            return {
                "expects": Expects.ANOTHER_DAY,
                "only_looks": True,
                "schedule_ids": ids,
                "periods": result.periods,
            }
        case agenda.Found() | looks.Listing():
            return {"only_looks": True, "schedule_ids": tuple(schedule.id for schedule in result.schedules)}
        case looks.Failures():
            troubled = [one.schedule_id for one in result.outages]
            troubled += [one.last.schedule_id for one in result.failed]
            return {"only_looks": True, "schedule_ids": tuple(dict.fromkeys(troubled))[:_MOST_LISTED]}
        case looks.Recap() if result.to_be_done:
            options = tuple(
                Option(one.schedule_id, commands.Done(run=one.run_id)) for one in result.to_be_done
            )
            ids = tuple(dict.fromkeys(one.schedule_id for one in options))
            return {"only_looks": True, "schedule_ids": ids, "options": options}
        case looks.Details() | looks.Timeline() | looks.Recap() | looks.Explanation() | looks.Exported() if (
            result.subject
        ):
            return {"only_looks": True, "schedule_ids": _subject(result)}
        case TurnsShown():
            return _of_turns(result)
        case base.WhichSchedule():
            options = tuple(Option(choice.schedule.id, choice.command) for choice in result.choices)
            return {
                "expects": Expects.CHOICE,
                "options": options,
                "schedule_ids": tuple(one.schedule_id for one in options),
            }
        case base.Unsure(meanings=(commands.Answer() as answer, *_)):
            # The question is no longer the last thing said, and "yes" gives it this answer.
            return {"only_looks": True, "options": (Option("", answer),)}
        case base.Unsure(schedule=schedule) if schedule:
            return {"only_looks": True, "schedule_ids": (schedule.id,)}
    return {}


def _of_turns(result: TurnsShown) -> dict[str, object]:
    """Its one option is the question itself, which "and next week?" asks again."""
    ids = tuple(one.schedule.id for one in result.rotations)
    person = joined([Mention(result.person)]) if result.person else ""
    asked = commands.ShowTurns(which=result.subject or "", person=person)
    return {"only_looks": True, "schedule_ids": ids, "options": (Option(asked.which, asked),)}


def _of_change(result: Result) -> dict[str, object]:
    match result:
        case base.WhatShouldChange(command=commands.Edit()):
            return {"expects": Expects.CHANGE, "schedule_ids": _subject(result)}
        case changes.AddressOffered(schedule=schedule):
            confirmed = commands.NewAddress(which=schedule.id, confirmed=True)
            return {"schedule_ids": (schedule.id,), "options": (Option(schedule.id, confirmed),)}
        case changes.Skipped():
            periods = tuple(
                Period(one.shown.first, one.shown.end + timedelta(minutes=1)) for one in result.skipped
            )
            return {"expects": Expects.ANOTHER_SKIP, "schedule_ids": _subject(result), "periods": periods}
        case changes.Snoozed() | changes.MarkedDone():
            return {
                "expects": Expects.RESPONSE,
                "schedule_ids": (result.run.schedule_id,),
                "run_id": result.run.id,
            }
        case changes.Answered():
            return {"schedule_ids": (result.run.schedule_id,), "run_id": result.run.id}
    return {"schedule_ids": _subject(result)} if result.subject else {}


def _subject(result: Result) -> tuple[str, ...]:
    return (result.subject,) if result.subject else ()
