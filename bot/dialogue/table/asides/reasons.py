"""A reason may only fill in what an order leaves open.

In "move the vet to 4, I work until 3", the order has its hour, so the 3 is no new time. Such reasons are left out,
and the rest is decided again.
"""

from bot.boundary import commands
from bot.boundary.commands import Command
from bot.dialogue.table import due_times, leftovers
from bot.dialogue.table.focus import Expects
from bot.dialogue.table.situation import (
    AT_ONCE,
    PROPOSING,
    RETIMING,
    Decide,
    Decision,
    Doubt,
    Situation,
    behind_a_card,
    each_of,
)
from nlp.utterances.excerpts.reasons import is_about_the_past, statements_in, text_without
from nlp.utterances.finding.names import Name
from nlp.utterances.finding.parsed import Parsed
from nlp.utterances.finding.time_phrase import Role, TimePhrase
from nlp.utterances.meanings import Act, Mark
from nlp.utterances.objects import target_of
from nlp.utterances.ranking import main_cue
from nlp.utterances.reader import understand
from nlp.utterances.utterance import Utterance

_FEW_WORDS = 2


def settled(situation: Situation, as_typed: Decision, decide: Decide) -> Decision:
    """`as_typed` is what `decide` has made of the whole message."""
    if not _may_be_an_order(situation, as_typed):
        return as_typed
    reasons = [one for one in statements_in(situation.said.parsed) if _is_beside_the_point(situation, one)]
    order, change = _without(situation, reasons, decide)
    if change is None or (isinstance(as_typed, commands.GoAway) and order.act is None):
        return as_typed
    idle = [one for one in reasons if not _fills_in(situation, one, order, change)]
    if idle != reasons:
        _, change = _without(situation, idle, decide)
    if change is None or each_of(change) == each_of(as_typed):
        return as_typed
    if isinstance(as_typed, commands.Propose):
        return _snooze_or_request(change, as_typed, idle)
    return change if isinstance(as_typed, AT_ONCE) else behind_a_card(change)


def _may_be_an_order(situation: Situation, as_typed: Decision) -> bool:
    if not situation.addressed or situation.sets_policy or situation.focus.cards_are_last:
        return False
    if isinstance(as_typed, commands.ProposeTogether):
        return not any(
            isinstance(one, PROPOSING) for one in as_typed.commands
        )  # a statement may be the next task
    return not isinstance(as_typed, commands.Answer)


def _without(situation: Situation, reasons: list[Parsed], decide: Decide) -> tuple[Utterance, Command | None]:
    """The rest of the message, and the change to a schedule that it asks for by itself, if any."""
    said = situation.said
    words = text_without(said.parsed, reasons)
    if not words or not any(one.times or one.acts or one.names for one in reasons):
        return said, None
    order, parts = understand(words, said.known)
    if not order.is_order and (len(order.parsed.loose) > _FEW_WORDS or order.has(Mark.QUESTION)):
        return said, None  # the rest is talk too
    decision = decide(situation.saying(order), parts)
    is_a_change = leftovers.only_changes(decision) and not any(
        isinstance(one, PROPOSING) for one in each_of(decision)
    )
    return order, decision if is_a_change and isinstance(decision, Command) else None


def _snooze_or_request(change: Command, request: commands.Propose, reasons: list[Parsed]) -> Decision:
    """In "the bank opens at 11, remind me at 11:15", the reason may be the task. "I'm out until 11" is none."""
    if not isinstance(change, commands.Snooze):
        return request
    if any(one.has_time_as(Role.UNTIL) for one in reasons):
        return behind_a_card(change)
    return Doubt(meanings=(change, request))


def _is_beside_the_point(situation: Situation, statement: Parsed) -> bool:
    """Not if it names the order's schedule, or has news of another."""
    return all(_is_named_in_passing(situation, statement, name) for name in statement.names)


def _is_named_in_passing(situation: Situation, statement: Parsed, name: Name) -> bool:
    said = situation.said
    others = [one for one in said.parsed.names if not statement.holds(one) and one.is_sure]
    if any(not name.ids.isdisjoint(one.ids) for one in others):
        return False
    if situation.focus.subject in name.ids:
        return situation.focus.expects is Expects.RESPONSE and not others  # a reply needs no name
    is_a_verb = len(name.words) == 1 and statement.word_before(name) in ("is", "was", "will", "they")
    is_by_chance = is_a_verb or target_of(said.parsed, name, said.known).is_slight
    # "The dentist called, they moved me to Monday" is about the dentist, whatever is in view.
    may_be_the_topic = name.is_sure and not is_a_verb and statement.span.stop < said.parsed.span.stop
    if is_by_chance and (others or (situation.focus.subject and not may_be_the_topic)):
        return True
    cue = main_cue(statement)
    is_no_news = (cue is None or cue.meaning is Act.AWAY) and all(
        any(due_times.is_due_at(situation, id, time) for id in name.ids) for time in statement.times
    )
    return bool(others) and is_no_news and statement.says("i", "we")


def _fills_in(situation: Situation, reason: Parsed, order: Utterance, change: Command) -> bool:
    if all(time.is_past for time in reason.times):
        return False
    if order.parsed.has(Mark.THAT_DAY) or order.says("then"):
        return True
    return any(_leaves_open(situation, order, command, reason) for command in each_of(change))


def _leaves_open(situation: Situation, order: Utterance, command: Command, reason: Parsed) -> bool:
    """Whether the order lacks a time of the kind that the reason has."""
    own = [time for time in order.parsed.times if not (time.is_past or time.role is Role.REJECTED)]
    if order.act is not Act.AWAY:
        own = [time for time in own if not order.parsed.clause_of(time).has(Act.AWAY)]
    if isinstance(command, commands.Done | commands.Remove) and order.act in (Act.DELETE, Act.DONE):
        return False
    if not own:
        return _bears_on_a_timeless_order(command, reason)
    if isinstance(command, (*RETIMING, commands.Snooze)):
        return _lacks_a_day_or_an_hour(situation, order, command, reason)
    has_no_end = all(time.role is Role.FROM or not (_has_days(time) or time.length) for time in own)
    return has_no_end and any(map(_has_days, reason.times))


def _bears_on_a_timeless_order(command: Command, reason: Parsed) -> bool:
    """As in "I'm in Leeds on Friday, skip the gym" and "it is at 4 now, change it"."""
    has_days = any(map(_has_days, reason.times))
    if isinstance(command, RETIMING):
        return True
    if is_about_the_past(reason) and not has_days:
        return False
    return has_days or isinstance(command, commands.Snooze | commands.Done) or reason.has_time_as(Role.UNTIL)


def _lacks_a_day_or_an_hour(situation: Situation, order: Utterance, command: Command, reason: Parsed) -> bool:
    has_day = any(map(_has_days, order.parsed.times))
    has_hour = any(time.has_hour for time in order.parsed.times)
    days = [time for time in reason.times if _has_days(time)]
    hours = [time for time in reason.times if time.has_clock and time.role in (Role.PLAIN, Role.TO)]
    if not days:
        return bool(hours) and has_day and not has_hour and not reason.says("i", "we")
    known = situation.shelf.get(command.which) if isinstance(command, commands.OnSchedule) else None
    if known is None or not known.repeats:
        # "They can see him on Friday, so move the vet to 4"
        comes_first = reason.span.start == situation.said.parsed.span.start
        return (
            (comes_first or reason.says("tomorrow"))
            and order.has_clock
            and not (has_day or any(time.has_clock for time in days))
        )
    if isinstance(command, commands.MoveStarts) and command.periods:
        return False
    if isinstance(command, commands.Edit) and has_day:
        return False
    # The reason says which start moves, or from when.
    if any(time.role is Role.FROM for time in days):
        return True
    return not order.has(Mark.SERIES) and any(
        due_times.is_due_at(situation, known.id, _its_days(one)) for one in days
    )


def _has_days(time: TimePhrase) -> bool:
    return time.has_day_to_come or time.repeats


def _its_days(time: TimePhrase) -> TimePhrase:
    return time.with_parts([part for part in time.parts if part.names_a_day or "repeat" in part.fields])
