"""Rules for questions about what is scheduled."""

from datetime import date, timedelta

from bot.boundary import commands
from bot.dialogue.table import due_times, targets
from bot.dialogue.table.focus import Expects
from bot.dialogue.table.situation import Decision, Situation, first_of
from nlp.utterances.changes import people
from nlp.utterances.finding.time_phrase import Role, TimePart, TimePhrase
from nlp.utterances.hours_of_a_day import has_some_hours, with_hours_joined
from nlp.utterances.meanings import Act, Force, Mark
from scheduler.model.periods import Period

MOST_FOUND = 10
_OPENS_ONE = ("show", "view", "display", "open")
# Only these very words also list the schedules that are over.
_WITH_THOSE_OVER = (["list", "all"], ["list", "everything"], ["show", "all"])
_OF_A_LIST = (Mark.ALL, Mark.EVERYTHING, Mark.PAUSED, Mark.HERE, Mark.REPEATING, Mark.ONE_TIME)
_OF_LOOKING = (Act.LOOK, Act.LIST, Act.REMIND)
_MOST_DAYS = 31
_SHORT = 3  # words


def look(situation: Situation) -> Decision | None:
    rules = (found_by_name, _found_by_time, agenda, listed, _the_subject, _nothing_found, _what_is_next)
    return first_of(rules, situation)


def found_by_name(situation: Situation) -> Decision | None:
    said = situation.said
    is_in_passing = not said.names_directly and not said.has(Mark.POINTER, Mark.THIS, Mark.POINTERS)
    if not said.targets or (is_in_passing and (said.unknown or said.parsed.times)):
        return None
    if all(target.is_slight for target in said.targets) and _days(situation):
        return None  # "what meetings do I have tomorrow?"
    aimed = targets.aim(situation).ids
    if len(aimed) == 1 and (said.names_an_id or (said.names_directly and said.verb in _OPENS_ONE)):
        return commands.Show(which=aimed[0])
    ids = targets.live_if_any(situation, {id for target in said.targets for id in target.all_ids})
    return commands.ShowFound(
        words=situation.legend.restored(said.targets[0].with_stray_words),
        ids=tuple(ids[:MOST_FOUND]),
        has_more=len(ids) > MOST_FOUND,
        are_only_near=all(target.is_slight and not target.is_exact for target in said.targets),
    )


def _found_by_time(situation: Situation) -> Decision | None:
    """As in "what is my 3pm?" and "which is the Monday one?"."""
    said = situation.said
    by_day = said.has(Mark.NOUN) and any(time.has_day and time.role is Role.OWNER for time in said.times)
    times = with_hours_joined(said.times) or (said.times_in_passing if said.has(Mark.POINTER) else ())
    by_hour = any(time.has_clock and time.role in (Role.OWNER, Role.PLAIN) for time in times)
    if not (by_day or by_hour):
        return None
    ids = due_times.described(situation, list(situation.shelf.next_starts), times)
    if not ids and _days(situation):
        return None
    words = " ".join(map(said.parsed.text_of, times))
    return commands.ShowFound(words=words, ids=tuple(ids[:MOST_FOUND]), has_more=len(ids) > MOST_FOUND)


def agenda(situation: Situation) -> Decision | None:
    said = situation.said
    periods = _days(situation) or due_times.following(situation)
    if not periods and said.act is Act.LOOK and not (said.unknown or said.has(Mark.PAUSED)):
        periods = situation.periods([time for time in said.times_in_passing if time.has_day])
    return commands.ShowAgenda(periods=periods) if periods else None


def slash_and_a_day(situation: Situation) -> Decision | None:
    """ "/schedule tomorrow" is no reply to whatever came last, unless that has asked for a time."""
    said = situation.said
    if not situation.is_slash_command or situation.focus.expects in (Expects.TIME, Expects.DECISION):
        return None
    is_only_days = said.is_bare and not (said.parsed.cues or said.parsed.names or said.has_clock)
    return agenda(situation) if is_only_days and all(time.has_day for time in said.times) else None


def another_day(situation: Situation) -> Decision | None:
    """After an agenda: "and Thursday?"."""
    said = situation.said
    has_an_hour = any(time.has_clock for time in with_hours_joined(said.times))
    if said.names_directly or said.act not in (None, Act.LOOK) or has_an_hour:
        return None
    for clause in map(said.parsed.clause_of, said.times):
        spare_words = 1 if clause.has(Mark.QUESTION) else 0
        if len(clause.loose) <= spare_words:
            return agenda(situation)
    return None


def listed(situation: Situation) -> Decision | None:
    said = situation.said
    channel = next((one for one in people.recipients(said.parsed) if one.startswith("#")), "")
    if said.act is not Act.LIST and not said.has(*_OF_A_LIST):
        return None
    is_for_some = bool(said.unknown) and not (said.has(Mark.ALL) and said.says("you is", "you have"))
    if (is_for_some and not channel) or (said.act is None and not said.is_bare):
        return None
    if not channel and said.has(Mark.HERE):
        channel = "here"
    return commands.ListSchedules(
        paused=said.has(Mark.PAUSED),
        repeats=True if said.has_repeat else said.wants_repeats,
        all=said.parsed.words[-2:] in _WITH_THOSE_OVER,
        channel=situation.legend.restored(channel),
    )


def _the_subject(situation: Situation) -> Decision | None:
    said = situation.said
    if said.unknown or not situation.focus.schedule_ids:
        return None
    if said.has(Mark.POINTER, Mark.THIS, Mark.POSITION) or (said.is_bare and said.parsed.opening == "show"):
        return targets.each(situation, lambda _, known: commands.Show(which=known.id))
    return None


def _nothing_found(situation: Situation) -> Decision | None:
    said = situation.said
    if not said.unknown or not said.is_order or said.has(Mark.ABOUT_THE_BOT):
        return None
    if said.verb == "what" and said.clause.has(Act.REMIND):
        return commands.ListSchedules()  # "what did I ask you to remind me about?"
    if not (said.has(Mark.NOUN, Mark.ALL) or said.says("when", "about", "for", "set", "show", "find")):
        return None
    # One that is over is not among the names, and the handler also looks there.
    return (
        commands.Show(which=said.unknown) if said.parsed.opening == "show" else targets.not_found(situation)
    )


def _what_is_next(situation: Situation) -> Decision | None:
    """As in "what's coming up?" and "agenda"."""
    said, clause = situation.said, situation.said.clause
    if said.cue is None or clause.loose or clause.times or said.has(Mark.ABOUT_THE_BOT, Mark.POINTER):
        return None
    if any(cue.meaning not in _OF_LOOKING and cue.force > Force.HINT for cue in clause.acts):
        return None  # the agenda does not answer "is there something to cancel?"
    if said.has(Mark.NEXT) or len(clause.acts) > 1:
        return commands.ShowAgenda()
    if len(said.parsed.loose) > 2 and not clause.has(Mark.QUESTION):
        return None
    is_one_word = len(said.parsed.span) <= _SHORT and said.parsed.opening not in ("what", "when", "which")
    return commands.ShowAgenda() if is_one_word or said.has(Mark.NOUN) or len(clause.span) > _SHORT else None


def _days(situation: Situation) -> tuple[Period, ...]:
    said = [time for time in with_hours_joined(situation.said.times) if "same_time" not in time.fields]
    times = [_as_days(time) for time in said if time.role is not Role.REJECTED]
    if situation.focus.expects is Expects.ANOTHER_DAY and len(times) == 1:
        if times[0].offset:
            return ()  # "the day after" counts from the last agenda
        if times[0].has_only("part") or (has_some_hours(times[0]) and not times[0].has_day):
            return situation.periods([times[0].on(day) for day in _days_shown(situation)])
    if len(times) == 1 and times[0].role is Role.TO and not situation.said.says("up to"):
        return situation.periods([times[0].in_role(Role.PLAIN)])  # "what am I committed to on Friday?"
    return situation.periods(times)


def _days_shown(situation: Situation) -> list[date]:
    """Those of the last agenda, which "and in the evening?" is about."""
    days: list[date] = []
    for period in situation.focus.periods:
        first, last = (situation.local(at).date() for at in (period.first, period.end - timedelta.resolution))
        days += [first + timedelta(later) for later in range(min((last - first).days + 1, _MOST_DAYS))]
    return days or [situation.language.today]


def _as_days(phrase: TimePhrase) -> TimePhrase:
    """The next Tuesday answers "what do I have on Tuesdays?"."""
    if not phrase.has_only("weekdays", "repeat"):
        return phrase
    return phrase.with_parts([TimePart(phrase.text, {"weekdays": phrase.weekdays})])
