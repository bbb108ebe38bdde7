"""Looking, and the settings."""

from dataclasses import dataclass
from typing import Literal

from bot.boundary.commands.base import Command, OnSchedule, Pickable
from scheduler.model.periods import Period
from scheduler.model.text import Text


@dataclass(frozen=True, kw_only=True)
class ListSchedules(Command):
    action = "list"
    all: bool = False
    everyones: bool = False  # all that the person may see, and not just their own business
    paused: bool = False
    repeats: bool | None = None  # only those that repeat, or only those that do not
    on_demand: bool = False  # only those that have no time
    ended: Literal["", "deleted", "expired"] = ""  # only those that are over in this way
    channel: Text = ""
    page: int = 0


@dataclass(frozen=True, kw_only=True)
class ShowAgenda(Pickable):
    """With no period, the next seven days."""

    action = "agenda"
    during: str = ""
    periods: tuple[Period, ...] = ()  # in place of those words
    page: int = 0


@dataclass(frozen=True, kw_only=True)
class ShowFound(Pickable):
    """What a search came to."""

    action = "found"
    words: Text  # that were looked for
    ids: tuple[str, ...] = ()  # the best first
    has_more: bool = False
    are_only_near: bool = False  # nothing matched, and these come nearest
    are_for_a_colleague: bool = False  # whose agenda was asked for
    as_a_task: Text = ""  # the whole message, if that may have been one


@dataclass(frozen=True, kw_only=True)
class Show(OnSchedule):
    action = "show"


@dataclass(frozen=True, kw_only=True)
class Copy(OnSchedule):
    action = "copy"


@dataclass(frozen=True, kw_only=True)
class History(OnSchedule):
    action = "history"
    limit: int | None = None
    revisions: bool = True
    failed: bool = False  # only the runs that went wrong
    transcript: bool = False  # of one run, which `which` may name by its own id
    page: int = 0  # of the transcript, once one is turned to


@dataclass(frozen=True, kw_only=True)
class LookBack(OnSchedule):
    """At the person's own reminders that have come, or at their answers."""

    action = "look_back"
    sort: Literal["all", "done", "open", "answers"] = "all"
    periods: tuple[Period, ...] = ()


@dataclass(frozen=True, kw_only=True)
class ShowFailures(Command):
    """With no period, those of the last seven days."""

    action = "failures"
    period: Period | None = None


@dataclass(frozen=True, kw_only=True)
class Explain(OnSchedule):
    action = "why"


@dataclass(frozen=True, kw_only=True)
class ShowOverview(Command):
    action = "home"
    page: int = 0


@dataclass(frozen=True, kw_only=True)
class ShowUnfinished(Command):
    """The questions and the proposals that were left open."""

    action = "unfinished"
    is_asked_for: bool = False  # and not only shown as a chat starts


@dataclass(frozen=True, kw_only=True)
class OpenForm(OnSchedule):
    """For a new schedule, or with the values of a schedule or a proposal."""

    action = "new"
    proposal: str = ""


@dataclass(frozen=True, kw_only=True)
class OpenDocument(OnSchedule):
    """A memory document's text, for the input that edits it."""

    action = "open_document"
    name: str


@dataclass(frozen=True, kw_only=True)
class Greet(Command):
    """The person has opened their conversation with Whenbot, and has said nothing."""

    action = "greet"
    is_asked_for: bool = False  # they pressed Start, and so wait for an answer


@dataclass(frozen=True, kw_only=True)
class Help(Command):
    action = "help"


@dataclass(frozen=True, kw_only=True)
class ChangeSettings(Command):
    """With nothing to change, it shows them."""

    action = "settings"
    default_time: str = ""
    date_order: str = ""
    country: str = ""
    # The workspace's
    zone: str = ""
    holidays: str = ""
    day_off: str = ""
    day_worked: str = ""
    # A button names one of the person's own, and asks for its text.
    field: str = ""
    text: str = ""


@dataclass(frozen=True, kw_only=True)
class SetZone(Command):
    """For a person whose service does not know their zone. What has waited for it then goes on."""

    action = "my_zone"
    text: str = ""  # a place, a zone, or the time that it is there


@dataclass(frozen=True, kw_only=True)
class DropHeld(Command):
    """Forget the requests that wait for the person's zone."""

    action = "drop_held"
