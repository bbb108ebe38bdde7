"""The results of the actions that show something."""

from dataclasses import dataclass
from datetime import datetime, time
from typing import Literal

from bot.boundary.commands import ListSchedules
from bot.boundary.fields import Fields
from bot.results.agenda import Agenda
from bot.results.base import Result
from bot.results.changes import AboutSchedule
from bot.results.proposals import Card
from bot.results.summaries import Prospect, RevisionSummary, RunSummary, ScheduleSummary
from scheduler.model.definition import Kind
from scheduler.model.notices import Notice
from scheduler.model.periods import Period
from scheduler.model.principals import WorkspaceId
from scheduler.model.statuses import ScheduleStatus
from scheduler.model.text import Text


@dataclass(frozen=True, kw_only=True)
class Tally:
    """Of all the live schedules that a person may see."""

    by_status: dict[ScheduleStatus, int]
    troubled: int
    is_for_admin: bool


@dataclass(frozen=True, kw_only=True)
class Listing(Result):
    command: ListSchedules
    schedules: tuple[ScheduleSummary, ...]
    has_more: bool = False
    workspace_paused: bool = False
    tally: Tally | None = None  # if it lists other people's too


@dataclass(frozen=True, kw_only=True)
class Details(AboutSchedule):
    may_change: bool
    has_unfinished_runs: bool
    last_run: RunSummary | None


@dataclass(frozen=True, kw_only=True)
class Exported(Result):
    line: str
    is_masked: bool
    left_out: tuple[str, ...] = ()  # the names of attachments


@dataclass(frozen=True, kw_only=True)
class Timeline(Result):
    entries: tuple[RunSummary | RevisionSummary, ...]  # newest first


@dataclass(frozen=True, kw_only=True)
class Recalled:
    """A start of a reminder or question, with what the person did about it."""

    schedule_id: str
    run_id: str
    title: Text
    due_at: datetime
    is_done: bool
    snoozed_until: datetime | None
    answers: tuple[Text, ...]


@dataclass(frozen=True, kw_only=True)
class Recap(Result):
    sort: Literal["all", "done", "open", "answers"]
    entries: tuple[Recalled, ...]  # newest first
    has_more: bool
    is_of_the_last_week: bool  # as no period was said

    @property
    def to_be_done(self) -> tuple[Recalled, ...]:
        """Those that a "done" after it can be about."""
        if self.sort == "open":
            return self.entries
        return tuple(one for one in self.entries[:1] if self.sort == "all" and not one.is_done)


@dataclass(frozen=True, kw_only=True)
class Failed:
    """The runs of one schedule that failed, or that found its site or job down."""

    last: RunSummary
    count: int


@dataclass(frozen=True, kw_only=True)
class Outage:
    """A site that is down now, or a job that is overdue."""

    schedule_id: str
    title: Text
    since: datetime
    is_a_job: bool


@dataclass(frozen=True, kw_only=True)
class Failures(Result):
    period: Period
    outages: tuple[Outage, ...]
    failed: tuple[Failed, ...]  # newest first
    has_more: bool


@dataclass(frozen=True, kw_only=True)
class CheckIns:
    """Of a job that should check in."""

    has_address: bool
    last_at: datetime | None
    overdue_since: datetime | None
    expected_by: datetime | None


@dataclass(frozen=True, kw_only=True)
class Explanation(AboutSchedule):
    runs: tuple[RunSummary, ...]
    stopped_by: RevisionSummary | None  # the change that gave it its status, unless it is active
    is_overdue: bool
    workspace_paused: bool
    check_ins: CheckIns | None = None


@dataclass(frozen=True, kw_only=True)
class Documents(Result):
    schedule_id: str
    texts: dict[str, str]  # by name
    usual_name: str  # of the document that a first edit makes
    may_change: bool
    secrets_replaced: bool = False


@dataclass(frozen=True, kw_only=True)
class Preset:
    key: str
    name: str
    cron: str
    task: str
    kind: Kind = Kind.AGENT
    needs: Literal["repo", "channel"] | None = None
    likes_commands: bool = False  # it gets them if its owner may, and can do without
    fields: Fields  # the rest of it


@dataclass(frozen=True, kw_only=True)
class PresetList(Result):
    presets: tuple[Preset, ...]


@dataclass(frozen=True, kw_only=True)
class OwnSettings:
    default_time: time
    date_order: Literal["dmy", "mdy"] | None
    country: str | None


@dataclass(frozen=True, kw_only=True)
class Calendar:
    workspace: WorkspaceId
    zone: str | None
    country: str | None
    days_off: tuple[str, ...]
    days_worked: tuple[str, ...]
    paused: bool


@dataclass(frozen=True, kw_only=True)
class SettingsShown(Result):
    own: OwnSettings | None  # the operator has none
    zone: str
    zone_is_from_profile: bool
    may_tell_zone: bool = False
    calendar: Calendar


@dataclass(frozen=True, kw_only=True)
class WaitingRun:
    schedule_id: str
    question: Notice


@dataclass(frozen=True, kw_only=True)
class Unfinished(Result):
    runs: tuple[WaitingRun, ...]
    cards: tuple[Card, ...]  # the newest first
    is_asked_for: bool = False


@dataclass(frozen=True, kw_only=True)
class Overview(Result):
    """One person's page: what needs them, what comes next, their schedules, what ran, and their settings."""

    unfinished: Unfinished
    troubled: tuple[ScheduleSummary, ...]
    agenda: Agenda
    schedules: tuple[ScheduleSummary, ...]  # one page of them
    page: int
    has_more: bool
    recent: tuple[RunSummary, ...]
    settings: SettingsShown
    is_for_admin: bool


@dataclass(frozen=True, kw_only=True)
class FormOpened(Result):
    prospect: Prospect | None  # None for a new schedule


@dataclass(frozen=True, kw_only=True)
class DocumentOpened(Result):
    text: str


@dataclass(frozen=True, kw_only=True)
class HelpShown(Result):
    reactions_need: str | None = None  # a permission that the installation lacks


@dataclass(frozen=True, kw_only=True)
class Greeted(Result):
    pass
