"""Who is left when a channel's reminder comes again, and how it then calls them."""

from collections.abc import Sequence
from dataclasses import dataclass

from scheduler.model.principals import Person
from scheduler.model.teams import Member
from scheduler.model.text import GroupMention, Mention, Span, Text, joined, mapped, split_off_mentions
from scheduler.schedules import absences
from scheduler.store.database import Transaction
from scheduler.store.tables import Schedule
from scheduler.tasks import marks

# As many as one message holds. With more left, the crowd is called as at first.
_MOST_MENTIONED = 500
# A reminder that notified nobody does not begin to notify a large channel one by one.
_MOST_MENTIONED_UNASKED = 25


@dataclass(frozen=True)
class Stragglers:
    members: Sequence[Member]  # none if the service would not list them
    undone: Sequence[Member]
    left: Sequence[Member]  # of those, the ones who are neither snoozing nor away

    @property
    def are_all_done(self) -> bool:
        return bool(self.members) and not self.undone

    @property
    def is_nobody_left(self) -> bool:
        return bool(self.members) and not self.left

    def calling_them(self, schedule: Schedule, text: Text) -> Text:
        """The reminder's words, with those who are left in place of whom it first notified."""
        most = _MOST_MENTIONED if schedule.definition.addressed else _MOST_MENTIONED_UNASKED
        if len(self.left) == len(self.members) or len(self.left) > most:
            return text
        spared = {one.person: one.name for one in set(self.members) - set(self.left)}
        words = mapped(split_off_mentions(text)[1], lambda span: _quiet(span, spared))
        return joined([*(Mention(one.person) for one in self.left), words], " ")


def among(tx: Transaction, schedule: Schedule, run_id: str, members: Sequence[Member]) -> Stragglers:
    done = marks.done_by(tx, schedule, run_id)
    undone = [one for one in members if one.person not in done]
    zone = schedule.definition.timing.zone
    away = absences.absent(tx, {one.person: absences.OwnTime(tx.now, one.zone or zone) for one in undone})
    snoozing = {run.private_to for run in marks.snoozes(tx, schedule, run_id)}
    return Stragglers(
        members, undone, [one for one in undone if one.person not in away and one.person not in snoozing]
    )


def _quiet(span: Span, spared: dict[Person, str]) -> Span:
    if isinstance(span, Mention) and isinstance(span.of, Person) and span.of in spared:
        return str(Mention(span.of, spared[span.of]))
    return str(span) if isinstance(span, GroupMention) else span
