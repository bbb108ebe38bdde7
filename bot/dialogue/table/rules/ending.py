"""Giving a repeat another end or first day. "Until Friday" would else be taken for a pause, a skip or a snooze."""

from dataclasses import replace
from datetime import date, datetime, time, timedelta
from itertools import islice
from zoneinfo import ZoneInfo

from bot.boundary import commands
from bot.boundary.commands import Command
from bot.boundary.fields import Fields
from bot.dialogue.table import due_times, targets
from bot.dialogue.table.focus import CardKind
from bot.dialogue.table.shelf import Known
from bot.dialogue.table.situation import Decision, Situation
from nlp.meaning.dates import shift
from nlp.talk import openings
from nlp.utterances.changes import new_end
from nlp.utterances.changes.new_end import LastDay, MoreDays, MoreStarts, NewEnd, NoEnd
from nlp.utterances.finding.time_phrase import Role
from nlp.utterances.meanings import Act, Mark
from nlp.utterances.periods import periods_of
from nlp.words.patterns import Pattern
from scheduler.timing import Timing, TimingError, series

_SECOND = timedelta(seconds=1)
# For what ends on March 11, "the 9th" is in March.
_NEAR_THE_END = timedelta(days=14)
_MOST_COUNTED = 1000
_MOST_OTHER_WORDS = 2
_BEGINS = Pattern(
    "{actually | oh | ok | no | but | and | please | lets | (can | could) (you | we | it) | make it | ,}"
    " ((start | begin) [it | that] | [the] 1th (one | 1) [is]) [on | from]"
)


def another_end(situation: Situation) -> Decision | None:
    said, focus = situation.said, situation.focus
    if start := _another_first_day(situation):
        return start
    end = new_end.new_end(said.parsed)
    if end is None or not _is_all_that_is_asked(situation):
        return None
    if focus.last_card and (not said.targets or said.names(focus.last_card.schedule_id)):
        return _on_the_card(situation, end)

    def edit(situation: Situation, known: Known) -> Command | None:
        if known.timing is None or not known.repeats or _may_mean_a_break(situation, known):
            return None
        left = len(due_times.upcoming(situation, known.id, _MOST_COUNTED)) if known.timing.count else 0
        timing = _ended(situation, replace(known.timing, count=left or None), end)
        return commands.Edit(which=known.id, fields=Fields(timing=timing)) if timing else None

    return targets.each(situation.saying(replace(said, unknown="", times=())), edit)


def _another_first_day(situation: Situation) -> Command | None:
    """Such as "start today", under the card of a repeat or just after its approval."""
    parsed, card = situation.said.parsed, situation.focus.last_card
    day = parsed.times[0] if len(parsed.times) == 1 else None
    if day is None or not day.has_day or day.has_hour or day.repeats:
        return None
    says_no_more = parsed.from_word(day.words.stop).text.strip(" .?!") in ("", "please", "instead")
    begins = _BEGINS.match(parsed.tokens, parsed.span.start)
    if not says_no_more or begins is None or begins.end != day.words.start:
        return None
    words = f"starting {day.text}"
    if card:
        repeats = card.reading and card.reading.timing and card.reading.timing.recurring
        return commands.Amend(proposal=card.id, text=words) if repeats else None
    known = situation.subject if situation.focus.invites_a_correction else None
    return commands.Edit(which=known.id, text=words) if known and known.repeats else None


def _is_all_that_is_asked(situation: Situation) -> bool:
    said, parsed = situation.said, situation.said.parsed
    if openings.is_enquiry(said.text) and said.act is Act.LOOK:
        return False
    if len({name.ids for name in parsed.names if name.is_sure}) > max(len(said.targets), 1):
        return False
    others = new_end.other_words(parsed)
    if not said.names_surely:
        if said.targets and new_end.is_spelled_out(parsed) and said.act is not Act.REMIND:
            return len(others) <= 1  # "my gym membership ends in May"
        return not others and not (situation.focus.questions and not said.points)
    if said.act is Act.REMIND:
        return not others and new_end.is_spelled_out(parsed)
    return len(others) <= _MOST_OTHER_WORDS or new_end.is_spelled_out(parsed)


def _may_mean_a_break(situation: Situation, known: Known) -> bool:
    """With no verb for it, only a repeat that has an end, and is named, is given another."""
    said = situation.said
    assert known.timing
    if known.is_paused and said.act is Act.RESUME:
        return True
    if new_end.is_spelled_out(said.parsed):
        return False
    has_an_end = bool(known.timing.until or known.timing.count)
    asks_for_time = said.says("give me", "i need", "remind") and not said.has(Mark.NOUN)
    return not (has_an_end and said.names_surely) or asks_for_time


def _on_the_card(situation: Situation, end: NewEnd) -> Command | None:
    """A bare "until Friday" is left to the grammar, as any other correction is."""
    card = situation.focus.card
    assert card
    proposed = card.reading.timing if card.reading and card.kind in (CardKind.NEW, CardKind.EDIT) else None
    if not (proposed and proposed.recurring and new_end.is_spelled_out(situation.said.parsed)):
        return None
    timing = _ended(situation, proposed, end)
    return commands.Amend(proposal=card.id, fields=Fields(timing=timing)) if timing else None


def _ended(situation: Situation, timing: Timing, end: NewEnd) -> Timing | None:
    """None if no start would be left. The timing's count is of the starts from now on."""
    now, workdays = situation.language.now, situation.language.workdays
    endless = replace(timing, until=None, count=None)
    try:
        match end:
            case NoEnd():
                return endless
            case MoreStarts():
                left = 0 if end.from_now else _starts_left(situation, timing)
                return series.without_count(replace(endless, count=left + end.count), now, workdays)
        day = _last_day(situation, series.without_count(timing, now, workdays), end)
        if day is None:
            return None
        ended = series.ending(endless, datetime.combine(day, time(23, 59, 59), ZoneInfo(timing.zone)))
    except (TimingError, OverflowError):
        return None
    return ended if next(ended.starts(now, workdays), None) else None


def _starts_left(situation: Situation, timing: Timing) -> int:
    if timing.count or timing.until is None:
        return timing.count or 0
    return len(
        list(islice(timing.starts(situation.language.now, situation.language.workdays), _MOST_COUNTED))
    )


def _last_day(situation: Situation, timing: Timing, end: LastDay | MoreDays) -> date | None:
    language, old = situation.language, timing.until
    if isinstance(end, MoreDays):
        since = language.now if end.from_now or old is None else old
        return shift(since.astimezone(ZoneInfo(timing.zone)).date(), end.length, language.workdays)
    if old and end.is_later and (end.time.has_only("weekdays") or end.time.has_only("monthdays")):
        language = replace(language, now=max(language.now, old + _SECOND))
    elif old and end.time.has_only("monthdays"):
        language = replace(language, now=max(language.now, old - _NEAR_THE_END))
    periods = periods_of([end.time.in_role(Role.PLAIN)], language)
    return situation.local(periods[-1].end - _SECOND).date() if periods else None
