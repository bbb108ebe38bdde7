"""What every result has, and those that belong to no one kind of action."""

from dataclasses import dataclass
from enum import Enum, auto

from bot.boundary.commands import Command, OnSchedule
from bot.boundary.problems import Problem
from bot.results.summaries import ScheduleSummary
from scheduler.model.text import Text


@dataclass(frozen=True, kw_only=True)
class Result:
    subject: str | None = None  # the schedule that was dealt with, which "it" then means


@dataclass(frozen=True, kw_only=True)
class Silence(Result):
    """Nothing is said, as when colleagues talk among themselves."""


@dataclass(frozen=True, kw_only=True)
class Declined(Result):
    problem: Problem


class Remark(Enum):
    """What is said in place of doing anything."""

    WELCOME = auto()
    NOTED = auto()
    NOT_UNDERSTOOD = auto()
    NO_PROPOSAL = auto()
    USE_THE_CARD = auto()
    WAITS_ON_CARD = auto()


@dataclass(frozen=True, kw_only=True)
class Remarked(Result):
    remark: Remark


@dataclass(frozen=True, kw_only=True)
class WhichSchedule(Result):
    """Several match, and picking one repeats the command."""

    command: OnSchedule
    matches: tuple[ScheduleSummary, ...]
    has_more: bool


@dataclass(frozen=True, kw_only=True)
class AnswerOrRequest(Result):
    """The words could answer this run, or be something to schedule."""

    run_id: str
    text: Text


@dataclass(frozen=True, kw_only=True)
class WhatShouldChange(Result):
    command: Command  # which takes the answer as its text
