"""Responding to a run, and what a team's members and readers do."""

from dataclasses import dataclass

from bot.boundary.commands.base import Command, OnSchedule
from scheduler.model.periods import Period
from scheduler.model.text import Text


@dataclass(frozen=True, kw_only=True)
class Answer(Command):
    action = "answer"
    text: Text = ""
    run: str = ""  # or a schedule's id
    asked: int | None = None  # which of the run's questions a button belongs to
    replaces: bool = False  # takes the place of the person's earlier answer
    adds: bool = False  # goes after any earlier answer to its question, even from a button
    for_each: bool = False  # its parts answer a stand-up's questions, one each


@dataclass(frozen=True, kw_only=True)
class Done(Command):
    action = "done"
    run: str = ""
    for_everyone: bool = False  # in a channel, where it is otherwise one person's
    note: Text = ""  # for whoever sent them the reminder


@dataclass(frozen=True, kw_only=True)
class Snooze(Command):
    action = "snooze"
    run: str = ""
    text: str = "20 minutes"


@dataclass(frozen=True, kw_only=True)
class MessageEdited(Command):
    action = "revise_reply"
    message: str
    text: Text
    before: Text = ""


@dataclass(frozen=True, kw_only=True)
class MessageDeleted(Command):
    action = "withdraw_reply"
    message: str
    before: Text = ""


@dataclass(frozen=True, kw_only=True)
class AnswerNow(OnSchedule):
    """Ask me its questions, though my time has not come."""

    action = "answer_now"
    run: str = ""  # in place of a schedule
    periods: tuple[Period, ...] = ()  # with none, the start that is under way or comes next


@dataclass(frozen=True, kw_only=True)
class SitOut(OnSchedule):
    """One member skips, and it goes on for the others."""

    action = "sit_out"
    run: str = ""  # in place of a schedule
    periods: tuple[Period, ...] = ()  # as for `AnswerNow`
    unskips: bool = False  # they have just skipped those periods for everybody, by mistake


@dataclass(frozen=True, kw_only=True)
class WithdrawAnswers(OnSchedule):
    """All of one member's, also from a summary that is posted."""

    action = "withdraw_answers"
    run: str = ""  # in place of a schedule
    periods: tuple[Period, ...] = ()  # with none, the last run that they answered
    again: bool = False  # they start over, and do not sit it out


@dataclass(frozen=True, kw_only=True)
class TakeBackAnswer(Command):
    """Or a member's Done."""

    action = "take_back"
    run: str


@dataclass(frozen=True, kw_only=True)
class Join(OnSchedule):
    action = "join"


@dataclass(frozen=True, kw_only=True)
class Leave(OnSchedule):
    action = "leave"


@dataclass(frozen=True, kw_only=True)
class WhoAnswered(OnSchedule):
    """Or who has marked a reminder done."""

    action = "who_answered"
    run: str = ""  # in place of a schedule
    periods: tuple[Period, ...] = ()  # with none, its latest run


@dataclass(frozen=True, kw_only=True)
class ShowAttendance(OnSchedule):
    """How often each member of a team has responded."""

    action = "attendance"
    periods: tuple[Period, ...] = ()  # with none, its latest runs
    person: Text = ""


@dataclass(frozen=True, kw_only=True)
class ShowAbsences(Command):
    action = "absences"
    periods: tuple[Period, ...] = ()  # with none, all that are ahead
    person: Text = ""  # with none, the asker and their colleagues


@dataclass(frozen=True, kw_only=True)
class SumUpNow(OnSchedule):
    """Post the summary of a team's latest run ahead of its time."""

    action = "sum_up"


@dataclass(frozen=True, kw_only=True)
class NudgeTeam(OnSchedule):
    """Those whom its latest run still waits for."""

    action = "nudge"


@dataclass(frozen=True, kw_only=True)
class ShowAnswers(OnSchedule):
    action = "answers"
    during: str = ""
    periods: tuple[Period, ...] = ()  # in place of those words
    person: Text = ""
    about: str = ""  # words for the one question that is of interest, such as "blockers"
    csv: bool = False
