"""What every result has, and those that belong to no one kind of action."""

from dataclasses import dataclass
from enum import Enum, auto

from bot.boundary.commands import Command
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
    GREETING = auto()
    FAREWELL = auto()
    KNOWS_ZONES = auto()
    READS_ENGLISH = auto()
    IS_A_PROGRAM = auto()
    NOTHING_CHANGED = auto()
    AWAY_WHEN = auto()
    WHICH_DAYS = auto()
    ONLY_THEY_CAN = auto()
    ONLY_THEY_SEE = auto()
    PERSON_OR_WORDS = auto()
    OTHERS_GO_ON = auto()
    USE_THE_THREAD = auto()
    NO_PROPOSAL = auto()
    USE_THE_CARD = auto()
    WAITS_ON_CARD = auto()
    # Answers to questions about Whenbot
    CLOCK = auto()
    WHO_SEES = auto()
    WHAT_IS_KEPT = auto()
    WHY_CARDS = auto()
    ONLY_IN_CHAT = auto()
    NO_LOCATION = auto()
    NO_QUIET_HOURS = auto()
    SNOOZE_LENGTH = auto()
    COMES_ONCE = auto()
    AFTER_AN_OUTAGE = auto()
    SKIP_OR_PAUSE = auto()


@dataclass(frozen=True, kw_only=True)
class Remarked(Result):
    remark: Remark


@dataclass(frozen=True)
class Choice:
    schedule: ScheduleSummary
    command: Command  # that picking it gives


@dataclass(frozen=True, kw_only=True)
class WhichSchedule(Result):
    choices: tuple[Choice, ...]
    has_more: bool


@dataclass(frozen=True, kw_only=True)
class Unsure(Result):
    """The words were not understood, or can be taken in several ways."""

    schedule: ScheduleSummary | None  # this and the time are what was caught
    time_words: str
    meanings: tuple[Command, ...]
    other_thing: Text = ""  # what was named, if the schedule has only a part of those words
    left_over: Text = ""  # words that ask for something which the meanings do not do
    ways_on: tuple[Command, ...] = ()  # that the words do not point to, but that may lead on


@dataclass(frozen=True, kw_only=True)
class WhatShouldChange(Result):
    command: Command  # which takes the answer as its text


@dataclass(frozen=True, kw_only=True)
class WordsWanted(Result):
    question: str = ""  # with none, the command is a whole new request
    command: Command  # which takes the answer as its text
