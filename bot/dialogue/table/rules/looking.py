"""Rules for questions about what is scheduled."""

from datetime import datetime, time
from zoneinfo import ZoneInfo

from bot.boundary import commands
from bot.dialogue.table import due_times, targets
from bot.dialogue.table.focus import Expects
from bot.dialogue.table.shelf import Known
from bot.dialogue.table.situation import Decision, Situation
from nlp.meaning.dates import shift
from nlp.pieces.values import Length
from nlp.utterances import new_words
from nlp.utterances.finding.times import Role, TimePart, TimePhrase
from nlp.utterances.meanings import Act, Force, Mark
from nlp.utterances.ranking import Closeness
from scheduler.model.periods import Period

_MOST_FOUND = 10
_OPENS_ONE = ("show", "view", "display", "open")
_ON_ONE: dict[Act, type[commands.OnSchedule]] = {
    Act.DETAILS: commands.Show,
    Act.HISTORY: commands.History,
    Act.WHY: commands.Explain,
    Act.MEMORY: commands.Memory,
    Act.EXPORT: commands.Copy,
    Act.ADOPT: commands.Adopt,
}


def found_by_name(situation: Situation) -> Decision | None:
    said = situation.said
    is_in_passing = said.closeness is not Closeness.DIRECT and not said.has(
        Mark.POINTER, Mark.THIS, Mark.POINTERS
    )
    if not said.targets or (is_in_passing and (said.unknown or said.parsed.times)):
        return None
    if all(target.is_slight for target in said.targets) and _days(situation):
        return None  # "what meetings do I have tomorrow?"
    next_starts = situation.shelf.next_starts
    ids = {id for target in said.targets for id in target.all_ids}
    ids = ids & next_starts.keys() or ids
    is_opened = (
        said.cue is not None
        and said.closeness is Closeness.DIRECT
        and said.parsed.tokens.words[said.cue.words.start] in _OPENS_ONE
    )
    if len(aimed := targets.aim(situation).ids) == 1 and (is_opened or said.targets[0].is_id):
        return commands.Show(which=aimed[0])
    soonest = sorted(ids, key=lambda id: (str(next_starts.get(id) or "~"), id))
    return commands.ShowFound(
        words=situation.legend.restored(said.targets[0].with_stray_words),
        ids=tuple(soonest[:_MOST_FOUND]),
        has_more=len(soonest) > _MOST_FOUND,
        are_only_near=all(target.is_slight and not target.is_exact for target in said.targets),
    )


def found_by_time(situation: Situation) -> Decision | None:
    """ "What is my 3pm?" """
    times = situation.said.times
    is_one = any(time.role is Role.OWNER and time.has_day for time in times) and situation.said.has(Mark.NOUN)
    if not is_one and not any(
        "clocks" in time.fields and time.role in (Role.OWNER, Role.PLAIN) for time in times
    ):
        return None
    ids = due_times.described(situation, list(situation.shelf.next_starts), times)
    if not ids and _days(situation):
        return None
    words = " ".join(situation.said.parsed.tokens.source(time.words.start, time.words.stop) for time in times)
    return commands.ShowFound(words=words, ids=tuple(ids[:_MOST_FOUND]), has_more=len(ids) > _MOST_FOUND)


def agenda(situation: Situation) -> Decision | None:
    periods = _days(situation) or following(situation)
    if not periods and situation.said.act is Act.LOOK and not situation.said.unknown:
        periods = situation.periods([one for one in situation.said.times_in_passing if one.has_day])
    return commands.ShowAgenda(periods=periods) if periods else None


def another_day(situation: Situation) -> Decision | None:
    """After an agenda: "and Thursday?" """
    said = situation.said
    if said.targets or said.act not in (None, Act.LOOK) or any("clocks" in one.fields for one in said.times):
        return None
    clauses = [said.parsed.clause_at(one.words.start) for one in said.times]
    is_alone = any(len(clause.loose) <= (Mark.QUESTION in clause.marks) for clause in clauses)
    return agenda(situation) if is_alone else None


def following(situation: Situation) -> tuple[Period, ...]:
    """ "The day after", counted from the last agenda or skip."""
    earlier = situation.focus.periods
    offset = next((one.fields["offset"] for one in situation.said.times if "offset" in one.fields), None)
    if offset is None or not offset.has_days:
        return ()
    if not earlier:
        tomorrow = _day_after(situation, situation.language.now, Length(days=1))
        return (
            (Period(tomorrow, _day_after(situation, tomorrow, Length(days=1))),) if offset.days == 1 else ()
        )
    if offset.days == 1:
        first = max(period.end for period in earlier) - due_times.MINUTE
        return (Period(_day_after(situation, first, offset), _day_after(situation, first, Length(days=2))),)
    to_its_end = offset._replace(days=offset.days + 1)
    return tuple(
        Period(
            _day_after(situation, period.first, offset),
            _day_after(situation, period.end - due_times.MINUTE, to_its_end),
        )
        for period in earlier
    )


def listed(situation: Situation) -> Decision | None:
    said, words = situation.said, situation.said.parsed.tokens.words
    channel = next((one for one in new_words.recipients(said.parsed) if one.startswith("#")), "")
    is_list = said.act is Act.LIST or said.has(Mark.ALL, Mark.EVERYTHING, Mark.PAUSED, Mark.HERE)
    if not is_list or (said.unknown and not channel) or (said.act is None and not said.is_bare):
        return None
    return commands.ListSchedules(
        paused=said.has(Mark.PAUSED),
        # Also those that are over, but only for these very words.
        all=words[-2:] in (["list", "all"], ["list", "everything"], ["show", "all"]),
        channel=situation.legend.restored(channel) or ("here" if said.has(Mark.HERE) else ""),
    )


def the_subject(situation: Situation) -> Decision | None:
    said = situation.said
    is_about_it = said.has(Mark.POINTER, Mark.THIS, Mark.POSITION) or (
        said.is_bare and said.text[:4].lower() == "show"
    )
    if not is_about_it or said.unknown or not situation.focus.schedule_ids:
        return None
    return targets.each(situation, lambda _, known: commands.Show(which=known.id))


def nothing_found(situation: Situation) -> Decision | None:
    said, words = situation.said, situation.said.parsed.tokens.words
    asks_for_one = said.has(Mark.NOUN, Mark.ALL) or not {
        "when",
        "about",
        "for",
        "set",
        "show",
        "find",
    }.isdisjoint(words)
    if not (said.unknown and asks_for_one) or said.force < Force.ORDER or said.has(Mark.ABOUT_THE_BOT):
        return None
    # One that is over is not among the names, and the handler also looks there.
    return commands.Show(which=said.unknown) if words[0] == "show" else targets.not_found(situation)


def what_is_next(situation: Situation) -> Decision | None:
    said = situation.said
    clause = said.parsed.clause_at(said.cue.words.start) if said.cue else said.parsed
    if len(said.parsed.loose) > 2 and not (
        said.has(Mark.NEXT) or len(clause.acts) > 1 or Mark.QUESTION in clause.marks
    ):
        return None
    is_about_the_future = len(clause.acts) > 1 or said.has(Mark.NEXT, Mark.NOUN) or len(clause.span) > 3
    is_one_word = (
        said.cue is not None
        and len(said.parsed.span) <= 3
        and said.parsed.tokens.words[0] not in ("what", "when", "which")
    )
    if (
        said.cue is None
        or clause.loose
        or said.has(Mark.ABOUT_THE_BOT, Mark.POINTER)
        or not (is_about_the_future or is_one_word)
    ):
        return None
    return commands.ShowAgenda()


def on_one(situation: Situation) -> Decision | None:
    """History, details and the like. The handler also knows the schedules that are over."""
    said = situation.said
    assert said.act
    kind = _ON_ONE[said.act]
    if said.act is Act.HISTORY and not (
        said.targets or said.unknown or said.points or situation.focus.in_thread
    ):
        return commands.History()

    def build(situation: Situation, known: Known) -> commands.Command:
        return kind(which=known.id)

    if said.act is Act.WHY and not (
        said.targets or situation.focus.subject or said.unknown or said.has(Mark.NOUN)
    ):
        return None
    if said.unknown and not (said.act is Act.WHY and said.points):
        return kind(which=said.unknown)
    return targets.each(situation.saying(said.without_unknown()), build) or kind(which=said.named)


def _days(situation: Situation) -> tuple[Period, ...]:
    times = [_as_days(one) for one in situation.said.times if one.role is not Role.REJECTED]
    if situation.focus.expects is Expects.ANOTHER_DAY and len(times) == 1 and "offset" in times[0].fields:
        return ()
    return situation.periods(times)


def _as_days(phrase: TimePhrase) -> TimePhrase:
    """ "What do I have on Tuesdays?" is answered by the next one."""
    if phrase.fields.keys() != {"weekdays", "repeat"}:
        return phrase
    return phrase.with_parts([TimePart(phrase.text, {"weekdays": phrase.fields["weekdays"]})])


def _day_after(situation: Situation, moment: datetime, offset: Length) -> datetime:
    """The midnight that begins the day which is so far from the moment's."""
    zone = ZoneInfo(situation.language.zone)
    day = shift(moment.astimezone(zone).date(), offset, situation.language.workdays)
    return datetime.combine(day, time(), zone)
