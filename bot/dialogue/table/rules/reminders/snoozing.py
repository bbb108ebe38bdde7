"""Rules for words that put off a reminder or a question that has come."""

import nlp
from bot.boundary import commands
from bot.boundary.commands import Command
from bot.dialogue.table import targets
from bot.dialogue.table.focus import Expects, Post
from bot.dialogue.table.shelf import Known
from bot.dialogue.table.situation import Decision, Doubt, Situation, behind_a_card, together
from nlp.utterances import deeds
from nlp.utterances.changes import new_times, people
from nlp.utterances.excerpts import request_tasks
from nlp.utterances.finding.cues import Cue
from nlp.utterances.finding.parsed import Parsed
from nlp.utterances.finding.time_phrase import Role, TimePhrase
from nlp.utterances.meanings import Act, Force, Mark
from nlp.utterances.ranking import is_imperative
from nlp.utterances.utterance import Utterance
from nlp.words.vocabulary import word_set
from scheduler.timing import Once, Timing, describe

_LAST_HOUR = 12
_BEFORE_AN_HOUR = word_set("at until to by around")
_NO_SNOOZE = (Act.LOOK, Act.LIST, Act.SKIP, Act.DELETE, Act.PAUSE, Act.AWAY, Act.CLEAR, Act.UNDO, Act.DONE)
_OF_A_SNOOZE = (Mark.AGAIN, Mark.LATER, Mark.INSTEAD)
# With so many words that are not accounted for, a clause tells of something else.
_A_STORY = 3
_OF_ANOTHER_TRY = word_set("try retry trying again")
_BESIDE_A_TRY = _OF_ANOTHER_TRY | word_set("them him her call")


def snooze(situation: Situation) -> Decision | None:
    said, post = situation.said, _snoozed(situation)
    if post and (put_off := _another_try(situation, post) or _held_until(situation, post)):
        return put_off
    if post is None and (again := _snoozed_anew(situation)):
        return again
    if post is None or said.has(Mark.SERIES, Mark.NEXT) or said.follows_done or _has_own_task(situation):
        return None
    if any(time.repeats and time.has_clock for time in said.times) or _moves_another_days(said):
        return None
    if any(time.offset and sum(time.offset) < 0 for time in said.parsed.times):
        return None  # "half an hour before" is before something else
    if said.says("morning of the", "morning of my") and not any(time.has_day for time in said.times):
        return None
    times = _times(said)
    is_held_for_a_while = said.act is Act.PAUSE and bool(times) and times[-1].length is not None
    if said.act in _NO_SNOOZE and not is_held_for_a_while:
        return None
    if post.expects is Expects.ANSWER and not _is_asked_for(said):
        return None  # "at 3" and "14" may well be the answer
    if _is_not_for_today(situation, post):
        return behind_a_card(
            commands.Snooze(run=post.run_id, text=_at_its_own_hour(situation, post, "tomorrow"))
        )
    return _until_then(situation, post, times) if times else _for_a_while(situation, post)


def after_an_offer(situation: Situation) -> Command | None:
    """A time alone, such as "in an hour", after a card or a question that has offered to snooze a reminder."""
    said, focus = situation.said, situation.focus
    post = next(
        (one for one in focus.reminders if one.schedule_id == focus.subject and not one.is_done), None
    )
    known = situation.subject
    if post is None or known is None or focus.expects is Expects.RESPONSE:
        return None
    if not said.is_bare or said.targets or said.act not in (None, Act.MOVE, Act.SNOOZE):
        return None
    if len(said.times) != 1 or said.has_repeat or said.has(Mark.SERIES) or said.times[0].offset:
        return None
    card = focus.last_card
    is_offered = card is not None and [type(one) for one in card.asks_for] == [commands.Snooze]
    is_from_now = said.act is None and "ahead" in said.times[0].fields
    if not (is_offered or (card is None and (known.is_over or is_from_now))):
        return None
    command = commands.Snooze(run=post.run_id, text=_until(said, list(said.times)))
    return commands.ProposeTogether(commands=(command,), replaces=card.id) if card else behind_a_card(command)


def put_off_for_an_absence(situation: Situation) -> Decision | None:
    """In "I'm out today, can I do it tomorrow?", only today is a day off."""
    said, focus = situation.said, situation.focus
    if focus.expects is not Expects.RESPONSE or said.act is not Act.AWAY or said.is_one_clause:
        return None
    post, last = _snoozed(situation), said.parsed.clauses[-1]
    is_about_it = last.says("it", "this") and last.says("i") and len(last.loose) <= 1 and not last.names
    if post is None or not is_about_it or len(last.times) != 1 or last.times[0].is_past:
        return None
    if last.has(Mark.NEGATION, Act.AWAY, Act.SKIP, Act.CANCEL):
        return None
    put_off = commands.Snooze(run=post.run_id, text=_until(said, list(last.times)))
    absence = said.parsed.before(last.span.start)
    days_off = situation.time_off([time for time in absence.times if not (time.is_past or time.repeats)])
    return together([put_off, commands.GoAway(periods=days_off)] if days_off else [put_off])


def _another_try(situation: Situation, post: Post) -> Command | None:
    """In "was on hold and gave up, try tomorrow", what comes first is a story, whatever its verbs."""
    said = situation.said
    if post.expects is not Expects.RESPONSE or len(said.parsed.clauses) < 2:
        return None
    last = said.parsed.clauses[-1]
    story = said.parsed.before(last.span.start)
    is_a_setback = story.has(Act.PAUSE, Act.CANCEL) or last.says("retry")
    if not is_a_setback or any(_is_an_order(story, cue) for cue in story.acts):
        return None
    if len(last.times) != 1 or last.times[0].repeats or last.times[0].is_past or last.names:
        return None
    if not _BESIDE_A_TRY.issuperset(last.loose_words) or last.has(
        Mark.NEGATION, Mark.SERIES, *_NO_SNOOZE, Act.CANCEL
    ):
        return None
    command = commands.Snooze(run=post.run_id, text=_until(said, list(last.times)))
    if not _OF_ANOTHER_TRY.isdisjoint(last.words):
        return command
    known = situation.shelf.get(post.schedule_id)
    return behind_a_card(command) if known and not known.repeats else None


def _is_an_order(parsed: Parsed, cue: Cue) -> bool:
    return cue.force >= Force.ORDER and parsed.first_word_of(cue) != "on" and is_imperative(parsed, cue)


def _held_until(situation: Situation, post: Post) -> Command | None:
    """A one-time reminder that has come has nothing left to pause, so "hold it until 5" snoozes it."""
    said = situation.said
    if said.act is not Act.PAUSE or [time.role for time in said.times] != [Role.UNTIL] or said.unknown:
        return None
    known = situation.shelf.get(post.schedule_id)
    if known is None or not (known.is_over or known.snoozed):
        return None
    return commands.Snooze(run=post.run_id, text=said.times[0].text)


def _snoozed_anew(situation: Situation) -> Decision | None:
    """By its name, long after its post."""
    said = situation.said
    if said.act is not Act.SNOOZE or not (said.targets and said.times):
        return None

    def build(situation: Situation, known: Known) -> Command | None:
        if known.snoozed is None:
            return None
        return commands.Snooze(run=known.snoozed.run_id, text=_until(said, list(said.times)))

    return targets.each(situation, build)


def _is_not_for_today(situation: Situation, post: Post) -> bool:
    """As "not tonight" says, of a reminder that would never come again."""
    said, known = situation.said, situation.shelf.get(post.schedule_id)
    is_only_today = [(time.is_today, time.role) for time in said.parsed.times] == [(True, Role.REJECTED)]
    return is_only_today and said.is_bare and known is not None and not known.repeats


def _snoozed(situation: Situation) -> Post | None:
    said, focus = situation.said, situation.focus
    posts = [*focus.reminders, *(post for post in focus.questions if not post.is_work)]
    named = next((post for post in posts if said.names(post.schedule_id)), None)
    is_beside_its_time = said.cue is not None or any(
        said.parsed.clause_of(one).times for one in said.parsed.names
    )
    stops_one = said.is_order and said.act is Act.CANCEL and said.is_bare  # however faint its name
    if said.names_directly and is_beside_its_time and (named or said.names_surely or stops_one):
        if named is None or said.has_time_as(Role.OWNER):
            return None
        return named if said.act is Act.SNOOZE or named.schedule_id == focus.subject else None
    if focus.expects in (Expects.RESPONSE, Expects.ANSWER):
        return next((post for post in posts if post.schedule_id == focus.subject), None)
    return posts[0] if posts and said.act is Act.SNOOZE else None


def _moves_another_days(said: Utterance) -> bool:
    """As "move the one on January 19 to Thursday" does."""
    if said.act is not Act.MOVE or len(said.times) < 2 or said.times[-1].role is not Role.TO:
        return False
    old = said.times[0]
    return old.has_day and not old.is_today and old.role not in (Role.TO, Role.REJECTED)


def _has_own_task(situation: Situation) -> bool:
    """As "try me at 5 to call Sam" and "dentist tomorrow at 9" have."""
    said, parsed = situation.said, situation.said.parsed
    if said.cue and said.act is Act.SNOOZE:
        task = request_tasks.attached_task(parsed, said.cue)
        return task is not None and task.opening == "to" and bool(task.loose)
    if said.act in (Act.REMIND, Act.MOVE) or said.points or said.has(*_OF_A_SNOOZE) or not parsed.times:
        return False
    time = parsed.times[-1]
    if "more" in parsed.words_of(time) or (time.length and not parsed.clause_of(time).loose):
        return False  # "ten more minutes"
    loose = parsed.clause_of(time).loose
    return bool(loose) and (said.is_one_clause or len(loose) >= _A_STORY)


def _times(said: Utterance) -> list[TimePhrase]:
    """Of several, those nearest to the words that ask."""
    found = said.parsed.times
    times = new_times.wanted(found if len(found) == 1 else [time for time in found if not time.repeats])
    times = [time for time in times if time in said.times] or times
    # "Not this evening, Monday at 9"
    times = [time for time in times if not said.parsed.clause_of(time).has(Mark.NEGATION)] or times
    if said.cue and said.act is Act.SNOOZE:
        return [time for time in times if time.words.start > said.cue.words.start] or times
    return times


def _is_asked_for(said: Utterance) -> bool:
    if said.act in (Act.SNOOZE, Act.REMIND):
        return not said.says("wake")  # "wake me at 5" has a task of its own
    if said.has(Mark.AGAIN) and said.has(Mark.REQUEST):
        return True
    return said.has(Mark.LATER, Mark.AGAIN) and len(said.parsed.loose) < _A_STORY


def _until_then(situation: Situation, post: Post, times: list[TimePhrase]) -> Decision | None:
    said = situation.said
    words = _until(said, times)
    if "same time" in words or (words and said.parsed.has(Mark.SAME_HOUR)):
        words = _at_its_own_hour(situation, post, words)
    timing = nlp.read_when(words, situation.language).timing
    if not words or (timing and timing.recurring) or (said.act is Act.CANCEL and not said.has(*_OF_A_SNOOZE)):
        return None
    command = commands.Snooze(run=post.run_id, text=words)
    if _may_be_for_a_duty(situation):
        return Doubt(meanings=(command, commands.Propose(text=situation.text)))
    return command if _is_sure(situation, post, times) else behind_a_card(command)


def _at_its_own_hour(situation: Situation, post: Post, words: str) -> str:
    """The same time is the one at which it was due, however late the reply."""
    language = situation.language
    as_it_was = nlp.reading_of(Timing(language.zone, Once(post.due_at)), "it", "reminder", ("me",))
    timing = nlp.amend(as_it_was, words, language).timing
    return describe(timing, language.now) if timing and timing != as_it_was.timing else words


def _may_be_for_a_duty(situation: Situation) -> bool:
    """As in "I have to lock up. Can you remind me at 5?", where the duty may be a reason or a task."""
    said = situation.said
    if said.cue is None or said.act is not Act.REMIND or said.points or said.has(*_OF_A_SNOOZE):
        return False
    before = said.parsed.before(said.cue.words.start)
    has_a_duty = before.says("have to", "need to", "must") and bool(before.loose or before.names)
    return has_a_duty and not said.names(situation.focus.subject)


def _is_sure(situation: Situation, post: Post, times: list[TimePhrase]) -> bool:
    said, parsed = situation.said, situation.said.parsed
    if deeds.is_done(parsed) or people.recipients(parsed) or post.schedule_id != situation.focus.subject:
        return said.verb == "snooze" and said.is_bare
    if len(times) > 1 or len(parsed.times) > 2 or any(time.repeats for time in parsed.times):
        return False
    clause = parsed.clause_of(times[-1])
    if said.cue and said.act is Act.SNOOZE:
        # The time of another clause may be that of a reason.
        return clause.holds(said.cue) or not (clause.loose and said.clause.times)
    if parsed.before(clause.span.start).loose and any(time.has_day for time in times):
        return False  # it may be done for now, and wanted again on that day
    return not clause.loose and all(post.schedule_id in name.ids for name in parsed.names)


def _for_a_while(situation: Situation, post: Post) -> Command | None:
    said = situation.said
    if not (said.act is Act.SNOOZE or _says_later(said)) or (said.unknown and not situation.focus.in_thread):
        return None
    command = commands.Snooze(run=post.run_id)
    return behind_a_card(command) if said.parsed.has_unread_time else command


def _says_later(said: Utterance) -> bool:
    cue = said.parsed.first(Mark.LATER)
    if cue is None or said.parsed.first_word_of(cue) == "back":
        return False
    return said.act is Act.REMIND or not said.parsed.clause_of(cue).loose


def _until(said: Utterance, times: list[TimePhrase]) -> str:
    last = times[-1]
    if last.length:
        return f"in {last.text.removeprefix('for ')}"
    if last.number and len(times) == 1:
        around = (said.parsed.word_before(last), said.parsed.first_word_of(last))
        replaces_an_hour = said.says("not work") and said.parsed.has_time_as(Role.REJECTED)
        if last.number > _LAST_HOUR or (_BEFORE_AN_HOUR.isdisjoint(around) and not replaces_an_hour):
            return f"in {last.number} minutes"  # "give me 10"
    return " ".join(time.text for time in times if not time.length)
