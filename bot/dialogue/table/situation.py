"""What a rule of the table is given, and what it can decide."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property
from zoneinfo import ZoneInfo

import nlp
from bot.boundary import commands
from bot.boundary.commands import Command
from bot.boundary.spans import Legend
from bot.dialogue.table.focus import Focus, Option
from bot.dialogue.table.shelf import Known, Shelf
from bot.results.base import Result
from nlp.clauses import policy
from nlp.utterances.finding.exceptions import with_rejected_as_exceptions
from nlp.utterances.finding.time_phrase import Role, TimePhrase
from nlp.utterances.meanings import Mark
from nlp.utterances.periods import periods_of
from nlp.utterances.utterance import Utterance
from scheduler.model.periods import Period
from scheduler.model.text import Text

# These take effect with no card.
AT_ONCE = (
    commands.Skip,
    commands.Unskip,
    commands.Pause,
    commands.Resume,
    commands.RunNow,
    commands.Done,
    commands.Snooze,
    commands.ComeBack,
    commands.Undo,
)
# These propose a new schedule.
PROPOSING = (commands.Propose, commands.ProposeLike)
# These give a schedule a new time.
RETIMING = (commands.Edit, commands.MoveStarts)


@dataclass(frozen=True)
class Which:
    """Several schedules fit."""

    options: tuple[Option, ...]
    has_more: bool = False


@dataclass(frozen=True, kw_only=True)
class Doubt:
    """The words were not understood, or can be taken in several ways."""

    schedule_id: str | None = None  # this and the time are what was caught
    time_words: str = ""
    meanings: tuple[Command, ...] = ()
    other_thing: Text = ""  # what was named, if the schedule has only a part of those words
    left_over: Text = ""  # words that ask for something which the meanings do not do


Decision = Command | Which | Doubt | Result


@dataclass(frozen=True, kw_only=True)
class Situation:
    said: Utterance
    focus: Focus
    shelf: Shelf
    language: nlp.Context
    legend: Legend = field(default_factory=Legend)
    addressed: bool = True  # false for a reply in a channel's thread that does not name Whenbot
    is_direct: bool = True
    is_slash_command: bool = False

    @property
    def text(self) -> Text:
        return self.legend.restored(self.said.text)

    @cached_property
    def as_request(self) -> nlp.Reading:
        return nlp.read(policy.lift(self.said.text)[0], self.language)

    @property
    def could_be_a_request(self) -> bool:
        """It has a task and a time, even if one must ask which time, as in "dentist on 2/3"."""
        reading = self.as_request
        return reading.status == "ok" or bool(reading.task and reading.timed and not reading.unread)

    @property
    def subject(self) -> Known | None:
        """The one schedule that "it" means."""
        return self.shelf.get(self.focus.subject) if self.focus.subject else None

    @property
    def explains_a_vague_time(self) -> bool:
        """As "work ends at 6" does, under a card that asks when "after work" is."""
        card = self.focus.card
        asked_about = card.reading.vague_time.lower().split() if card and card.reading else []
        return bool(self.said.times) and self.said.parsed.opening in asked_about[1:]

    @property
    def sets_policy(self) -> bool:
        return bool(policy.lift(self.said.text)[1])

    def periods(self, times: Sequence[TimePhrase]) -> tuple[Period, ...]:
        return tuple(periods_of(times, self.language))

    def time_off(self, times: Sequence[TimePhrase]) -> tuple[Period, ...]:
        """With Friday in "until Friday inclusive", and without it in "next week, not Friday"."""
        if self.said.parsed.has(Mark.INCLUSIVE):
            times = [time.in_role(Role.THROUGH) if time.role is Role.UNTIL else time for time in times]
        return self.periods(with_rejected_as_exceptions(self.said.parsed.tokens, times))

    @property
    def that_day(self) -> tuple[Period, ...]:
        """What "that day" means when the message names none: the last agenda or skip."""
        return self.focus.periods if self.said.has(Mark.THAT_DAY) else ()

    def local(self, moment: datetime) -> datetime:
        return moment.astimezone(ZoneInfo(self.language.zone))

    def saying(self, said: Utterance) -> "Situation":
        return replace(self, said=said)


# It passes by returning None.
Rule = Callable[[Situation], Decision | None]
# It is also given the parts of a message that asks for several things.
Decide = Callable[[Situation, Sequence[Utterance]], Decision]


def first_of(rules: Sequence[Rule], situation: Situation) -> Decision | None:
    for rule in rules:
        if decision := rule(situation):
            return decision
    return None


def is_a_vain_search(decision: Decision) -> bool:
    return isinstance(decision, commands.ShowFound) and not decision.ids


def together(several: Iterable[Command]) -> Command:
    """One card for them all, even if some were behind cards of their own."""
    return commands.ProposeTogether(commands=tuple(one for command in several for one in each_of(command)))


def each_of(decision: Decision) -> tuple[Command, ...]:
    """The commands that it carries out or proposes."""
    if isinstance(decision, commands.ProposeTogether):
        return decision.commands
    return (decision,) if isinstance(decision, Command) else ()


def commands_in(decision: Decision) -> list[Command]:
    """Those that it carries out, proposes or offers."""
    if isinstance(decision, Which):
        return [one for option in decision.options for one in each_of(option.command)]
    if isinstance(decision, Doubt):
        return [one for meaning in decision.meanings for one in each_of(meaning)]
    return list(each_of(decision))


def behind_a_card(command: Command) -> Command:
    return commands.ProposeTogether(commands=(command,)) if isinstance(command, AT_ONCE) else command
