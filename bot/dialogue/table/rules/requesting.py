"""Rules for words that ask for a new schedule."""

from dataclasses import replace

import nlp
from bot.boundary import commands
from bot.boundary.commands import Command
from bot.dialogue.table import due_times, targets
from bot.dialogue.table.focus import CardKind, Expects
from bot.dialogue.table.rules import retiming
from bot.dialogue.table.shelf import Known
from bot.dialogue.table.situation import Decision, Situation
from nlp import kinds, options, talk
from nlp.utterances import new_times, new_words
from nlp.utterances.finding.cues import Cue
from nlp.utterances.finding.times import Role, TimePart, TimePhrase
from nlp.utterances.meanings import Act, Mark
from nlp.words.vocabulary import word_set

_SOCIAL = (Mark.THANKS, Mark.GREETING, Mark.FAREWELL, Mark.ABOUT_THE_BOT)
_SUBJECTS = word_set("i it we that they he she you what there who")
_MISTAKEN_LEAD_INS = word_set("recall prevent advise")
# How many words may stand between "an hour before" and the name of what it is before.
_NEAR = 4


def beyond_doubt(situation: Situation) -> Decision | None:
    """Work has no lead-in, and its words can hold any cue: "every day tell #ops what changed"."""
    said, reading = situation.said, situation.as_request
    if (
        any(target.is_id for target in said.targets)
        or said.has(Mark.NOUN, Mark.POINTER, Mark.THIS)
        and not _is_web(said.text)
    ):
        return None
    if _is_web(said.text) and said.act not in (Act.REWORD, Act.RENAME) and not talk.is_enquiry(said.text):
        return None if said.act in _STEERING and said.targets and not reading.timed else _propose(situation)
    opens_with_its_time = (
        bool(said.parsed.times) and said.parsed.times[0].words.start == said.parsed.span.start
    )
    if said.act is Act.REMIND or reading.status != "ok" or not (reading.timing and reading.timing.recurring):
        return None
    is_steering = (
        said.act in _STEERING
        and (said.targets or not said.parsed.loose)
        or said.has(Mark.SERIES, Mark.INSTEAD)
    )
    says_every = any(time.repeats and time.text.startswith("every") for time in said.parsed.times)
    is_work = said.opens_with_verb and says_every and (opens_with_its_time or not said.targets)
    return _propose(situation) if is_work and not is_steering else None


_STEERING = (Act.MOVE, Act.SKIP, Act.CANCEL, Act.DELETE, Act.PAUSE, Act.RESUME)


def relative(situation: Situation) -> Decision | None:
    """ "Ten minutes before the vet", "the day before that too", "my train is at 6, tell me an hour ahead"."""
    said = situation.said
    offset = next((time for time in said.parsed.times if "offset" in time.fields and not time.has_day), None)
    offset = offset or _as_offset(situation)
    if offset is None or said.act not in (None, Act.REMIND, Act.LOOK, Act.SNOOZE) and not said.has(Mark.ALSO):
        return None
    if said.act is None and offset.text.endswith("early") and not said.has(Mark.ALSO):
        return None  # "the rota a day early" moves it
    others = [time for time in said.parsed.times if time.words != offset.words and "past" not in time.fields]
    if any(
        0 <= time.words.start - offset.words.stop <= 1 and not time.repeats and time.role is not Role.OWNER
        for time in others
    ):
        return None  # "2 days before March 3" is the grammar's
    anchor = next(
        (one for one in said.parsed.names if 0 <= one.words.start - offset.words.stop <= _NEAR), None
    )
    if anchor and "to" in said.parsed.tokens.words[offset.words.stop : anchor.words.start][1:]:
        anchor = None
    if anchor is None and situation.as_request.timing and situation.as_request.timing.rolling:
        return None  # "2 hours after each run"
    if anchor is None and (stated := _stated_event(situation, offset, others)):
        return stated
    return _from_another(situation, offset, others, anchor.words if anchor else None)


def _as_offset(situation: Situation) -> TimePhrase | None:
    """ "Also a day earlier" adds a reminder, where "a day earlier" moves one."""
    said = situation.said
    time = next((time for time in said.times if time.length), None)
    if (
        time is None
        or time.length is None
        or not (said.has(Mark.EARLIER) and said.has(Mark.ALSO, Mark.AGAIN))
    ):
        return None
    return time.with_parts([TimePart(time.text, {"offset": time.length.backwards()})])


def _stated_event(situation: Situation, offset: TimePhrase, others: list[TimePhrase]) -> Decision | None:
    parsed = situation.said.parsed
    event = next(
        (time for time in others if offset.words.start not in parsed.clause_at(time.words.start).span), None
    )
    event = event or next((time for time in others if time.words.stop < offset.words.start), None)
    if event is None or event.repeats or event.role is Role.OWNER:
        return None
    if situation.as_request.status == "ok" and situation.as_request.task and _is_before(situation, event):
        return _propose(situation)
    lead_in = parsed.first(Act.REMIND)
    task = new_words.task_after(parsed, lead_in, []) if lead_in else ""
    about = parsed.within(range(parsed.clause_at(event.words.start).span.start, event.words.start))
    task = task or new_words.gist(about) or new_words.gist(parsed.clause_at(event.words.start))
    times = [time.text for time in others if time.words.start in parsed.clause_at(event.words.start).span]
    words = f"remind me {_before(offset)} {' '.join(times)}"
    return commands.Propose(text=situation.legend.restored(f'{words} "{task}"' if task else words))


def _before(offset: TimePhrase) -> str:
    length = offset.fields["offset"]
    size = " and ".join(
        f"{abs(count)} {unit}"
        for count, unit in (
            (length.months, "months"),
            (length.days, "days"),
            (length.seconds // 60, "minutes"),
        )
        if count
    )
    return f"{size} {'before' if sum(length) < 0 else 'after'}"


def _is_before(situation: Situation, event: TimePhrase) -> bool:
    """Whether the grammar has counted from the event by itself."""
    plain = nlp.read_when(event.text, situation.language).timing
    is_clean = len(situation.as_request.task.split()) <= 8
    return is_clean and plain is not None and situation.as_request.timing != plain


def _from_another(
    situation: Situation, offset: TimePhrase, others: list[TimePhrase], anchor: range | None
) -> Decision | None:
    said, parsed = situation.said, situation.said.parsed
    lead_in = parsed.first(Act.REMIND)
    before_anchor = range(offset.words.stop, anchor.stop) if anchor else range(0)
    task = new_words.task_after(parsed, lead_in or Cue(anchor or offset.words, Act.REMIND), [before_anchor])
    is_each = Mark.EACH in parsed.marks or Mark.SERIES in said.marks or any(time.repeats for time in others)
    is_each = is_each or "every" in parsed.tokens.words[offset.words.stop :][:2]
    hours = [time for time in others if time.has_hour and time.role is not Role.OWNER and not time.has_day]
    evening = ["in the evening"] if offset.fields.get("part") in ("evening", "night") and not hours else []
    command = commands.ProposeLike(
        offset=offset.fields["offset"],
        each_time=is_each,
        when=" ".join([time.text for time in hours] + evening) if offset.fields["offset"].has_days else "",
        task=situation.legend.restored(task),
    )
    return _like(
        situation.saying(said.about(anchor or range(parsed.span.start, offset.words.start))), command
    )


def likewise(situation: Situation) -> Decision | None:
    """ "The same on Friday", "do this every week": another reminder with a task that is in view."""
    said, focus = situation.said, situation.focus
    times = new_times.wanted(said.parsed.times if said.follows_done else said.times)
    repeats = any(time.repeats for time in times)
    is_again = said.has(Mark.SAME) or (
        said.has(Mark.AGAIN) and (said.follows_done or said.act is not Act.SNOOZE)
    )
    is_new_habit = repeats and focus.expects is Expects.RESPONSE and not said.has(Mark.INSTEAD)
    has_own_task = said.act is Act.REMIND and (
        said.cue is None or bool(new_words.task_after(said.parsed, said.cue, []))
    )
    if not times or not (is_again or is_new_habit or said.follows_done) or (has_own_task and not said.points):
        return None
    if said.targets and not said.has(Mark.SAME) and not said.follows_done:
        return None
    when = " ".join(time.text for time in times if "same_time" not in time.fields or time.has_day)
    return _like(situation.saying(said.without_unknown()), commands.ProposeLike(when=when))


def _like(situation: Situation, command: commands.ProposeLike) -> Decision | None:
    focus, said = situation.focus, situation.said
    if not said.targets and focus.cards_are_last and focus.card and focus.card.kind is CardKind.NEW:
        return replace(command, proposal=focus.card.id)
    if not (said.targets or focus.schedule_ids or targets.describing(situation)):
        return None

    def build(situation: Situation, known: Known) -> Command:
        post = next((post for post in focus.reminders if post.schedule_id == known.id), None)
        start = post.due_at if post and command.offset is None else None
        owners = [time for time in said.parsed.times if time.role is Role.OWNER]
        if owners and (starts := due_times.starts_at(situation, known.id, owners)):
            start = starts[0]
        return replace(command, which=known.id, start=start)

    return targets.each(situation, build)


def about_one_that_exists(situation: Situation) -> Decision | None:
    """ "Remind me about the vet at 4 instead" changes it, and so does "the vet one, remind me at 4"."""
    said = situation.said
    is_marked = said.has(Mark.INSTEAD, Mark.SERIES, Mark.ONCE) or any(
        time.role is Role.REJECTED for time in said.times
    )
    is_called_by_name = (
        bool(said.targets)
        and said.has(Mark.NOUN)
        and said.is_bare
        and (any(time.repeats for time in said.times) or not said.has(Mark.ALSO, Mark.AGAIN))
    )
    clause = said.parsed.clause_at(said.cue.words.start) if said.cue else said.parsed
    has_other_task = len(clause.loose) > any(target.is_exact for target in said.targets)
    if (
        not (is_marked or is_called_by_name)
        or has_other_task
        or not (said.targets or situation.focus.subject)
    ):
        return None
    return targets.each(situation.saying(said.without_unknown()), retiming.retimed)


def with_lead_in(situation: Situation) -> Decision | None:
    """If the grammar stumbles, it gets the request again in plainer words, and then without what came before."""
    said = situation.said
    is_mistaken = (
        said.cue is not None and said.parsed.tokens.words[said.cue.words.start] in _MISTAKEN_LEAD_INS
    )
    if situation.as_request.status == "ok" and not is_mistaken:
        return _propose(situation)
    for words in new_words.plainer_requests(said.text, said.parsed, said.cue, is_mistaken=is_mistaken):
        if nlp.read(options.lift(words)[0], situation.language).status == "ok":
            return commands.Propose(text=situation.legend.restored(words))
    return _propose(situation)


def without_lead_in(situation: Situation) -> Decision | None:
    """A time word alone does not make a request."""
    said, reading = situation.said, situation.as_request
    if (
        (talk.has_lead_in(said.text) and Mark.FILLER not in said.parsed.marks)
        or situation.sets_policy
        or (situation.is_slash_command and " " in said.text)
    ):
        return None if said.act is Act.CANCEL and "not" in said.parsed.tokens.words else _propose(situation)
    is_work = reading.kind == "work" and " " in said.text and said.opens_with_verb
    may_be_one = (
        reading.timed
        or (reading.unread and len(said.text.split()) > 2)
        or is_work
        or kinds.is_watch(said.text)
    )
    if not may_be_one or talk.is_enquiry(said.text) or _is_chat(situation):
        return None
    return _propose(situation)


def _is_chat(situation: Situation) -> bool:
    said, parsed = situation.said, situation.said.parsed
    if not parsed.times:
        return (
            said.has(*_SOCIAL)
            or len(parsed.clauses) > 2
            and not said.opens_with_verb
            and not situation.as_request.unread
        )
    if said.opens_with_verb and said.act not in (Act.SKIP, Act.LOOK):
        return not parsed.loose and not parsed.names
    clause = parsed.clause_at(parsed.times[0].words.start)
    has_an_hour = any("clocks" in time.fields and time.role is Role.PLAIN for time in parsed.times)
    if not (parsed.loose or parsed.names) or Mark.NEGATION in clause.marks or said.has(Mark.ABOUT_THE_BOT):
        return True
    if said.has(*_SOCIAL) or said.act is not None:
        return not (has_an_hour and (clause.loose or clause.names) and said.act is not Act.SKIP)
    if situation.as_request.status != "ok" and len(parsed.clauses) > 1 and not has_an_hour:
        return True
    is_a_remark = not _SUBJECTS.isdisjoint(
        parsed.tokens.words[clause.span.start : parsed.times[0].words.start]
    )
    is_a_duty = any(
        word in parsed.tokens.line for word in ("have to ", "need to ", "must ", "got to ", "should ", "due ")
    )
    is_a_remark = (
        is_a_remark
        or parsed.tokens.words[parsed.span.start] in _SUBJECTS
        or not {"is", "was"}.isdisjoint(parsed.tokens.words[clause.span.start : clause.span.stop])
    )
    return is_a_remark and not (has_an_hour or is_a_duty)


def _is_web(text: str) -> bool:
    return kinds.is_watch(text) or "`" in text and text.lstrip()[:1] != "`"


def _propose(situation: Situation) -> Command:
    return commands.Propose(text=situation.text)
