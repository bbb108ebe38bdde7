"""Rules for a new reminder that takes its time or its task from another."""

from dataclasses import replace

from bot.boundary import commands
from bot.boundary.commands import Command
from bot.dialogue.table import due_times, targets
from bot.dialogue.table.building import lead_times
from bot.dialogue.table.focus import CardKind, Expects
from bot.dialogue.table.shelf import Known
from bot.dialogue.table.situation import Decision, Situation, together
from nlp.pieces.fields import TIME_KEYS
from nlp.pieces.values import NO_LENGTH
from nlp.utterances.changes import new_times
from nlp.utterances.excerpts import request_tasks, trimming
from nlp.utterances.finding.cues import Cue
from nlp.utterances.finding.names import Name
from nlp.utterances.finding.parsed import Parsed, gap
from nlp.utterances.finding.time_phrase import Role, TimePart, TimePhrase
from nlp.utterances.meanings import Act, Mark
from nlp.utterances.utterance import Utterance

# How many words may stand between "an hour before" and the name of what it is before.
_NEAR = 4


def relative(situation: Situation) -> Decision | None:
    """Such as "ten minutes before the vet" and "my train is at 6, tell me an hour ahead"."""
    parsed = situation.said.parsed
    offset = _offset(situation.said)
    if offset is None:
        return lead_times.on_its_morning(situation) or _on_the_morning_of_another(situation)
    others = [time for time in parsed.times if time.words != offset.words and not time.is_past]
    anchor = _anchor(parsed, offset)
    if any(_is_counted_from(time, offset, anchor) for time in others):
        return None
    if anchor:
        return _from_another(situation, offset, others, anchor)
    timing = situation.as_request.timing
    if timing and timing.rolling:
        return None  # "2 hours after each run"
    if stated := lead_times.ahead_of_an_event(situation, offset, others):
        return stated
    if parsed.word_after(offset) in ("the", "my") and offset.words.stop + 1 in parsed.loose:
        return None  # it is before something that is no schedule of theirs
    if any(gap(offset, time) >= 0 and _gives_its_own_start(time, offset) for time in others):
        return None  # the grammar counts from that, whatever is in view
    return _from_another(situation, offset, others, None)


def _on_the_morning_of_another(situation: Situation) -> Decision | None:
    """Such as "remind me the morning of the dentist", and "that morning too" with the dentist in view."""
    said, parsed = situation.said, situation.said.parsed
    if not parsed.says(*lead_times.ITS_MORNING) or not (said.act is Act.REMIND or said.has(Mark.ALSO)):
        return None
    if said.act not in (None, Act.REMIND) or not all(
        TIME_KEYS.issuperset(time.fields) for time in parsed.times
    ):
        return None
    morning = parsed.span.start + parsed.words.index("morning")
    rest = parsed.from_word(morning)
    ends = next(
        (index for index in rest.span if parsed.tokens.words[index] in ("to", "about")), rest.span.stop
    )
    if parsed.before(ends).loose or parsed.before(morning).says("to", "about"):
        return None  # it is the morning of something else, or a part of the task
    hours = [part.words for time in parsed.times for part in time.parts if "clocks" in part.fields]
    command = commands.ProposeLike(
        offset=NO_LENGTH,
        from_event=True,
        when=" ".join([*hours, "in the morning"]),
        task=situation.legend.restored(parsed.from_word(ends + 1).text if ends < rest.span.stop else ""),
    )
    decision = _like(situation.saying(replace(said.about(range(parsed.span.start, ends)), times=())), command)
    return None if not hours and _is_too_early_for_it(situation, decision) else decision


def _is_too_early_for_it(situation: Situation, decision: Decision | None) -> bool:
    """Whether the other comes before the hour that "the morning" stands for."""
    if not isinstance(decision, commands.ProposeLike):
        return False
    starts = due_times.upcoming(situation, decision.which, 1)
    return any(situation.local(start).time() <= situation.language.default_time for start in starts)


def likewise(situation: Situation) -> Decision | None:
    """Such as "the same on Friday" and "do this every week", for a task that is in view."""
    said = situation.said
    times = new_times.wanted(said.parsed.times if said.follows_done else said.times)
    if not times or not _asks_for_it_again(situation, times):
        return None
    has_own_task = said.cue is None or bool(request_tasks.task_after(said.parsed, said.cue))
    if said.act is Act.REMIND and has_own_task and not said.points:
        return None
    if said.cue and said.act is Act.REMIND and _tells_of_another_event(said, said.cue):
        return None
    when = " ".join(time.text for time in times if time.has_day or "same_time" not in time.fields)
    if said.act is Act.REMIND and len(said.times) == 2 and _are_both_wanted(said.parsed, *said.times):
        when = " and ".join(time.text for time in said.times)
    return _like(situation.saying(said.without_unknown()), commands.ProposeLike(when=when))


def another_at_its_hour(situation: Situation) -> Decision | None:
    """Such as "and recycling every other Tuesday, same time", which has a task of its own."""
    said, parsed = situation.said, situation.said.parsed
    is_added = parsed.opening in ("and", "also", "plus") or said.has(Mark.ALSO)
    if not (is_added and parsed.says("same time")) or said.targets or parsed.has(Mark.POINTER, Mark.INSTEAD):
        return None
    days = [part.words for time in parsed.times for part in time.parts if "same_time" not in part.fields]
    if said.act not in (None, Act.REMIND) or said.has_clock or situation.focus.expects is Expects.RESPONSE:
        return None
    task = trimming.gist(parsed)
    if not parsed.loose or any(
        time.words.start in range(parsed.loose[0], parsed.loose[-1]) for time in parsed.times
    ):
        return None
    command = commands.ProposeLike(
        when=" ".join(days), each_time=not days, task=situation.legend.restored(task)
    )
    return _like(situation.saying(replace(said, unknown="", times=())), command)


def _are_both_wanted(parsed: Parsed, first: TimePhrase, second: TimePhrase) -> bool:
    """As in "at 2 and again at 3"."""
    return parsed.within(range(first.words.stop, second.words.start)).says("and again")


def _tells_of_another_event(said: Utterance, lead_in: Cue) -> bool:
    """As in "Tom wants the logos by 4, so remind me at 2 and again at 3", whose "again" is not of what is in view."""
    has_two_times = len(said.parsed.from_word(lead_in.words.stop).times) > 1
    return has_two_times and bool(said.parsed.before(lead_in.words.start).loose) and not said.targets


def _asks_for_it_again(situation: Situation, times: list[TimePhrase]) -> bool:
    said = situation.said
    if said.has(Mark.SAME) or said.follows_done:
        return True
    if said.targets or (said.says("add", "give") and times[-1].length):
        return False  # "add another 10 minutes" puts it off
    if said.has(Mark.AGAIN) and said.act is not Act.SNOOZE:
        return True
    is_about_it = said.points or not said.parsed.clause_of(times[0]).loose
    is_a_habit = any(time.repeats for time in times) and is_about_it and not said.has(Mark.INSTEAD)
    return is_a_habit and situation.focus.expects is Expects.RESPONSE


def _offset(said: Utterance) -> TimePhrase | None:
    offsets = [time for time in said.parsed.times if time.offset and not time.has_day]
    offset = next(iter(offsets), None)
    if offset and said.parsed.has(Mark.NO, Mark.REGRET):
        offset = offset.with_parts(offsets[-1].parts)  # "two hours before the vet, no, three hours before"
    if said.has(Mark.ALSO):
        return offset or _added_earlier(said)
    if said.act not in (None, Act.REMIND, Act.LOOK, Act.SNOOZE):
        return None
    if offset and said.act is None and offset.text.endswith("early"):
        return None  # "the rota a day early" moves it
    return offset or (_added_earlier(said) if said.has(Mark.AGAIN) else None)


def _added_earlier(said: Utterance) -> TimePhrase | None:
    """As in "also a day earlier", which adds a reminder where "a day earlier" moves one."""
    for time in said.times:
        if time.length and said.has(Mark.EARLIER):
            return time.with_parts([TimePart(time.text, {"offset": time.length.backwards()})])
    return None


def _anchor(parsed: Parsed, offset: TimePhrase) -> Name | None:
    name = next((one for one in parsed.names if 0 <= gap(offset, one) <= _NEAR), None)
    if name is None or parsed.within(range(offset.words.stop + 1, name.words.start)).says("to"):
        return None  # it is a word of the new task
    return name


def _is_counted_from(time: TimePhrase, offset: TimePhrase, anchor: Name | None) -> bool:
    """The grammar itself reads "2 days before March 3" and "10 minutes before the call at 4"."""
    if time.repeats or time.role is Role.OWNER:
        return False
    if anchor and anchor.is_faint and gap(anchor, time) == 0:
        return time.has_clock
    is_hour_on_that_day = offset.fields["offset"].has_days and time.has_hour and not time.has_day
    return 0 <= gap(offset, time) <= 1 and not (time.offset or is_hour_on_that_day)


def _gives_its_own_start(time: TimePhrase, offset: TimePhrase) -> bool:
    if time.role is not Role.PLAIN or time.offset:
        return False
    return lead_times.names_its_starts(time, offset) if time.repeats else time.has_day


def _from_another(
    situation: Situation, offset: TimePhrase, others: list[TimePhrase], anchor: Name | None
) -> Decision | None:
    """One reminder for each lead of "the day before and an hour before", if they are of one schedule."""
    parsed = situation.said.parsed
    offsets = [time for time in lead_times.offsets_from(parsed, offset) if time.words != offset.words]
    if not offsets or len({name.ids for name in parsed.names}) > 1 or len(parsed.all(Act.REMIND)) > 1:
        return _with_one_lead(situation, offset, others, anchor)
    anchor = anchor or _anchor(parsed, offsets[-1])
    hours = [time for time in others if not time.offset]
    each = [_with_one_lead(situation, one, hours, anchor) for one in (offset, *offsets)]
    found = [one for one in each if isinstance(one, Command)]
    return together(found) if len(found) == len(each) else each[0]


def _with_one_lead(
    situation: Situation, offset: TimePhrase, others: list[TimePhrase], anchor: Name | None
) -> Decision | None:
    said, parsed = situation.said, situation.said.parsed
    lead_in = parsed.first(Act.REMIND) or Cue((anchor or offset).words, Act.REMIND)
    up_to_the_name = range(offset.words.stop, (anchor or offset).words.stop)
    says_every = parsed.has(Mark.EACH) or "every" in parsed.from_word(offset.words.stop).words[:2]
    command = commands.ProposeLike(
        offset=offset.fields["offset"],
        from_event=parsed.word_after(offset) != "that" and not parsed.says("the reminder", "that one"),
        each_time=says_every or said.has(Mark.SERIES) or any(time.repeats for time in others),
        when=_hour_on_that_day(offset, others),
        task=situation.legend.restored(request_tasks.task_after(parsed, lead_in, up_to_the_name)),
    )
    named_in = anchor.words if anchor else range(parsed.span.start, offset.words.start)
    return _like(situation.saying(said.about(named_in)), command)


def _hour_on_that_day(offset: TimePhrase, others: list[TimePhrase]) -> str:
    """As in "the day before at 8" and "the night before"."""
    if not offset.fields["offset"].has_days:
        return ""
    hours = [time for time in others if time.has_hour and time.role is not Role.OWNER and not time.has_day]
    words = [time.text for time in hours]
    is_left_open = all(clock.bare for time in hours for clock in time.fields.get("clocks", ()))
    has_a_part = any("part" in time.fields for time in hours)
    if offset.fields.get("part") in ("evening", "night") and is_left_open and not has_a_part:
        words.append("in the evening")
    return " ".join(words)


def _like(situation: Situation, command: commands.ProposeLike) -> Decision | None:
    focus, said = situation.focus, situation.said
    card = None if said.targets else focus.last_card
    if card and card.kind is CardKind.NEW:
        return replace(command, proposal=card.id)
    if card and card.kind is CardKind.OTHER and said.act is None and command.offset is None:
        return None  # under a card that skips a day, "the same on Friday" asks for no new reminder
    if not (said.targets or focus.schedule_ids or targets.describing(situation)):
        return None

    def build(situation: Situation, known: Known) -> Command:
        owners = [time for time in said.parsed.times if time.role is Role.OWNER]
        starts = due_times.starts_at(situation, known.id, owners) if owners else []
        if command.offset is None:
            starts += [post.due_at for post in focus.reminders if post.schedule_id == known.id]
        return replace(command, which=known.id, start=next(iter(starts), None))

    return targets.each(situation, build)
