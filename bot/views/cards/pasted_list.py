"""A pasted list of reminders as one card, and the lines that are not on it."""

from itertools import groupby

from bot.boundary import commands
from bot.boundary.message import Button, Message
from bot.boundary.reply import Reply
from bot.results.proposals import Card, LeftOut, ListProposed
from bot.views import problems, schedule_times, schedules
from bot.views.reader import Reader
from scheduler.model.text import Text, clip_spans, filled, joined, notifies, spans_of, without_notifying
from scheduler.timing.words import say_zone

_LONGEST_QUOTE = 150


def proposed(reader: Reader, result: ListProposed) -> list[Reply]:
    """What is left out comes first and apart, so that it is still there after the card has been answered."""
    replies = [Reply(_left_out(reader, result.left_out))] if result.left_out else []
    if not result.cards:
        return replies
    ids = tuple(card.id for card in result.cards)
    card = Message(
        title="Schedule this reminder?" if len(ids) == 1 else f"Schedule these {len(ids)} reminders?",
        text=joined((_entry(reader, card) for card in result.cards), "\n"),
        note="Afterwards, delete the originals with /remind list, or each will come twice.",
        buttons=(
            Button("Approve all", commands.ApproveAll(ids=ids), style="primary"),
            Button("Reject", commands.RejectAll(ids=ids), style="danger"),
        ),
    )
    return [*replies, Reply(card)]


def _entry(reader: Reader, card: Card) -> Text:
    assert card.prospect
    definition = card.prospect.definition
    facts: list[Text] = [schedule_times.when(reader, card.prospect)]
    if definition.timing.zone != reader.zone:
        facts.append(say_zone(definition.timing.zone))
    if not schedules.comes_here(reader, definition):
        facts.append(schedules.where(reader, definition))
    if any(map(notifies, spans_of(definition.task.text))):
        facts.append("notifies those it names")
    task = without_notifying(definition.task.text)
    return filled("• “{task}” · {facts}", task=task, facts=joined(facts, " · "))


def _left_out(reader: Reader, lines: tuple[LeftOut, ...]) -> Message:
    def why(line: LeftOut) -> str:
        return str(problems.sentence(line.problem))

    items = []
    for _, group in groupby(sorted(lines, key=why), key=why):
        alike = list(group)
        quotes = (joined(["• ", without_notifying(clip_spans(one.line, _LONGEST_QUOTE))]) for one in alike)
        items.append(joined([problems.sentence(alike[0].problem, reader.terms), *quotes], "\n"))
    title = "I left out 1 line" if len(lines) == 1 else f"I left out {len(lines)} lines"
    return Message(title=title, text=joined(items, "\n\n"))
