"""What a proposal holds: one model for each kind. Its JSON is what is stored."""

from datetime import datetime
from enum import StrEnum, auto
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, PlainSerializer, PlainValidator, TypeAdapter

import nlp
from bot.boundary.attachments import SentFile, Unattached
from bot.boundary.encoding import StoredCommand
from bot.boundary.fields import NOTHING, Fields
from bot.boundary.problems import Problem
from bot.boundary.spans import Legend
from scheduler.model.definition import Definition
from scheduler.model.periods import Period
from scheduler.model.principals import Address, Owner, Person
from scheduler.model.reasons import SkippedStarts
from scheduler.model.rotations.covers import Covers
from scheduler.model.statuses import ScheduleStatus
from scheduler.model.text import GroupMention, Text
from scheduler.model.watches.news import Preview


def _reading(stored: Any) -> nlp.Reading:
    return stored if isinstance(stored, nlp.Reading) else nlp.Reading.from_json(stored)


class Destination(BaseModel, frozen=True):
    address: Address
    people: tuple[Person, ...] = ()  # whom it addresses, in turn
    crowd: tuple[GroupMention, ...] = ()  # whom it notifies


class Assumption(StrEnum):
    """What Whenbot took for granted, besides what the grammar did."""

    HOURLY = auto()
    EVERY_FIVE_MINUTES = auto()
    EVERY_TEN_MINUTES = auto()
    STEPS_BY_MODEL = auto()
    PROPOSED_BY_RUN = auto()
    USUAL_QUESTIONS = auto()


class Unkept(StrEnum):
    """Why a reminder cannot cancel itself on a reply."""

    NO_THREAD = auto()
    NOT_INVITED = auto()
    UNHEARD = auto()
    UNKNOWN_SENDER = auto()


class Sketch(BaseModel, frozen=True):
    """All that has been said about a schedule so far, and what that comes to."""

    reading: Annotated[nlp.Reading, PlainValidator(_reading), PlainSerializer(nlp.Reading.to_json)]
    legend: Legend = Legend()  # the mentions and links that the reading's words stand for
    fields: Fields = NOTHING  # what the grammar does not read
    here: Address
    destination: Destination | None = None  # in place of the reading's targets, until those are corrected
    assumptions: tuple[Assumption, ...] = ()
    about: Address | None = None  # the thread of the message that it leads back to
    unkept: Unkept | None = None
    session_only: bool = False
    as_typed: bool = False  # the task was given in quotes or as a field, so a question is not reworded
    typed_cron: str = ""  # the last cron line that the person gave
    is_private: bool = False  # it may quote what others in the conversation must not see
    sent_files: tuple[SentFile, ...] = ()  # that came with the words, and have not been fetched
    files_link: str | None = None  # to the message that they came with
    unattached: tuple[Unattached, ...] = ()
    definitions: tuple[Definition, ...] = ()  # none while a question or a problem is open
    problem: Problem | None = None
    previews: tuple[Preview, ...] = ()  # of a watch's pages

    @property
    def task(self) -> Text:
        return self.legend.restored(self.reading.task)

    def but(self, **changes: Any) -> "Sketch":
        return self.model_copy(update=changes)


class NewSchedule(BaseModel, frozen=True):
    kind: Literal["new"]
    sketch: Sketch
    runs_too: bool = False  # once, on approval
    offers_trial: bool = False
    shares_a_card: bool = False  # with the rest of its batch


class Purpose(StrEnum):
    EDIT = auto()
    TAKE_OVER = auto()
    ACCEPT_HANDOVER = auto()  # a takeover that the owner offered
    ACTIVATE = auto()
    RESTORE = auto()  # after its deletion


class ScheduleChange(BaseModel, frozen=True):
    kind: Literal["change"]
    purpose: Purpose
    sketch: Sketch
    schedule_id: str
    # As they were when it was proposed. Approval is refused if either is different by then.
    owner: Owner
    before: Definition

    @property
    def changes_owner(self) -> bool:
        return self.purpose in (Purpose.TAKE_OVER, Purpose.ACCEPT_HANDOVER)


class Deletion(BaseModel, frozen=True):
    kind: Literal["deletion"]
    schedule_id: str


class Skipping(BaseModel, frozen=True):
    """An absence as the first release stored it."""

    kind: Literal["skipping"]
    schedule_ids: tuple[str, ...]
    period: Period


class Shift(BaseModel, frozen=True):
    start: datetime
    to: datetime


class Moving(BaseModel, frozen=True):
    """Some starts go to other times, and the series stays."""

    kind: Literal["moving"]
    schedule_id: str
    zone: str
    shifts: tuple[Shift, ...]
    joins_another: bool = False  # a start is due at one of the new times already
    of_event: bool = False  # the new time that was said is that of the event which it comes ahead of
    fits_series: bool = False  # the same change could be made to every start


class Rearranging(StrEnum):
    SWAP = auto()
    COVER = auto()
    PASS = auto()
    BACK = auto()  # from a swap, a cover or a pass
    ORDER = auto()  # or the members


class TurnShift(BaseModel, frozen=True):
    """Who has a turn before and after a change. None stands for nobody."""

    at: datetime
    until: datetime | None = None  # if it is only a part of a turn
    before: Person | None = None
    after: Person | None = None

    @property
    def key(self) -> tuple[datetime, Person | None, Person | None]:
        """The same at any time, though what is left of a turn under way grows shorter."""
        return self.until or self.at, self.before, self.after


class TurnChange(BaseModel, frozen=True):
    """A change of a rotation's order or covers, and what it was to do when it was proposed."""

    kind: Literal["turns"]
    sort: Rearranging
    schedule_id: str
    title: Text
    zone: str
    queue_before: tuple[Person, ...]  # each begins with whoever is next
    queue: tuple[Person, ...]
    covers: Covers = ()  # that are added
    dropped: Covers = ()
    parties: tuple[Person, ...] = ()  # each of whom may ask for it without owning the rotation
    shifts: tuple[TurnShift, ...] = ()
    unshown: int = 0  # how many more turns change hands
    told: tuple[Person, ...] = ()
    may_rearrange: bool = False
    keeps_covers: bool = False  # earlier ones, which stand between the new order and the turns


class Deed(StrEnum):
    """A change that can be undone."""

    APPROVAL = auto()
    EDIT = auto()
    MOVE = auto()
    TURNS = auto()
    SKIP = auto()
    UNSKIP = auto()
    PAUSE = auto()
    RESUME = auto()
    DELETION = auto()
    RESTORATION = auto()
    LEAVING = auto()
    RETURN = auto()
    DONE = auto()
    SNOOZE = auto()
    ANSWER = auto()


class StatusAndStart(BaseModel, frozen=True):
    status: ScheduleStatus
    zone: str
    next: datetime | None = None
    is_on_demand: bool = False


class Entry(BaseModel, frozen=True):
    """A command with all its words resolved, and what it was to do when it was proposed."""

    command: StoredCommand
    schedule_id: str | None = None
    title: Text = ""
    before: StatusAndStart | None = None
    after: StatusAndStart | None = None
    skipped: tuple[SkippedStarts, ...] = ()
    undoes: tuple[Deed, ...] = ()
    snoozed_until: datetime | None = None
    came_at: datetime | None = None  # the post that is to be marked done


class LostTurn(BaseModel, frozen=True):
    """A turn that somebody's absence gives to another."""

    title: Text
    at: datetime
    to: Person | None = None
    stays: bool = False  # it begins before they leave, and so is theirs until somebody covers


class Bundle(BaseModel, frozen=True):
    """Changes that one approval makes together."""

    kind: Literal["bundle"]
    occasion: StoredCommand | None = None  # the one command that they all follow from
    entries: tuple[Entry, ...] = ()
    # When it was proposed, if its occasion changes more schedules than it has entries for.
    cut_short_at: datetime | None = None
    lost_turns: tuple[LostTurn, ...] = ()
    is_in_a_team: bool = False  # said of somebody who goes away
    still_due: tuple[str, ...] = ()  # the titles of their one-time reminders that come all the same

    @property
    def schedule_ids(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(entry.schedule_id for entry in self.entries if entry.schedule_id))


class Topic(StrEnum):
    """In the order in which they are asked."""

    OUTCOME = auto()
    INSTRUCTIONS = auto()
    TIMING = auto()
    DESTINATION = auto()
    MODELS = auto()


class Interview(BaseModel, frozen=True):
    """A few questions, one at a time, that end in a `NewSchedule`."""

    kind: Literal["interview"]
    sketch: Sketch
    topic: Topic
    misunderstood: bool = False  # the last answer was of no use
    grammar_asks: str | None = None  # about that answer


Correctable = NewSchedule | ScheduleChange | Interview
Draft = Correctable | Deletion | Skipping | Moving | Bundle | TurnChange
DRAFT_JSON: TypeAdapter[Draft] = TypeAdapter(Annotated[Draft, Field(discriminator="kind")])


class Approval(BaseModel, frozen=True):
    """What came of a proposal that was approved."""

    schedule_ids: tuple[str, ...]
    as_trial: bool = False
