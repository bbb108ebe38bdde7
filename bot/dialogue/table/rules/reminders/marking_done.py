"""Rules for words that say that a reminder is done."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from bot.boundary import commands
from bot.boundary.commands import Command
from bot.dialogue.table import targets
from bot.dialogue.table.building import finishing, steering
from bot.dialogue.table.focus import Expects, Post
from bot.dialogue.table.rules.cards import under_cards
from bot.dialogue.table.shelf import Known
from bot.dialogue.table.situation import Decision, Situation, behind_a_card, together
from nlp.meaning.hours import both_halves
from nlp.pieces.values import HOUR
from nlp.talk import short_answers
from nlp.utterances import deeds
from nlp.utterances.changes import errands
from nlp.utterances.finding.names import stem, stems_of
from nlp.utterances.finding.time_phrase import Role, TimePhrase
from nlp.utterances.meanings import Act, Force, Mark
from nlp.utterances.objects import Closeness
from scheduler.timing.wall_clock import seconds_of

_OF_ONE = (deeds.Ticked(), deeds.Ticked(place=-1))  # "mark it done", "the last one is done"


def done(situation: Situation) -> Decision | None:
    """Of the reminder that was just posted, if no other is named."""
    said, post = situation.said, _done_with(situation)
    if said.names_surely and said.closeness is not Closeness.AFTER and not said.names(post.schedule_id):
        return None
    if said.has(Mark.QUESTION) or any(time.has_hour and _is_ahead(time) for time in said.times):
        return None  # "I'll have it done by 5"
    if deeds.is_about_something_else(said.parsed) or said.says("not both", "not all"):
        return None
    command = commands.Done(run=post.run_id)
    if (
        said.is_bare
        and said.says("got it")
        and said.act is None
        and not (said.times or said.has(Mark.NEGATION))
    ):
        return behind_a_card(command)  # they may only have got the message
    if said.act is Act.DONE:
        return behind_a_card(command) if any(map(_is_ahead, said.parsed.times)) else command
    if said.act is not None or said.times or not deeds.tells_of_doing(said.parsed):
        return None
    # A verb that is not its own may tell of something else: "slammed".
    is_its_object = said.points and not deeds.has_it_as_subject(said.parsed)
    is_about_it = is_its_object or said.names(post.schedule_id) or said.has(Mark.YES, Mark.THANKS)
    return command if is_about_it else behind_a_card(command)


def done_earlier(situation: Situation) -> Command | None:
    """The time in "paid it this morning" and "ate at 5" is behind them, so it puts nothing off."""
    said, parsed = situation.said, situation.said.parsed
    if situation.focus.expects is not Expects.RESPONSE:
        return None
    post = _done_with(situation)
    if any(name.is_sure and post.schedule_id not in name.ids for name in parsed.names):
        return None
    timed = [clause for clause in parsed.clauses if clause.times]
    if (
        not timed
        or not all(map(deeds.opens_with_a_deed, timed))
        or not all(map(_may_be_behind, parsed.times))
    ):
        return None
    if any(cue.meaning is not Act.DONE and cue.force > Force.HINT for cue in parsed.acts):
        return None
    if parsed.has(Mark.QUESTION, Mark.NEGATION, Mark.AGAIN) or said.says("will", "but", "later"):
        return None
    command = commands.Done(run=post.run_id)
    is_about_it = said.points or said.names(post.schedule_id)
    if situation.focus.questions and not is_about_it:
        return None  # it may be the answer
    is_behind = all(_is_behind(situation, time) for time in parsed.times)
    return command if is_about_it and is_behind and said.is_one_clause else behind_a_card(command)


def _may_be_behind(time: TimePhrase) -> bool:
    if time.role is not Role.PLAIN or time.repeats:
        return False
    is_on_a_weekday = time.is_only_weekdays
    is_an_hour = time.has_hour and not time.has_day
    return time.is_past or time.is_today or is_on_a_weekday or is_an_hour or time.length is not None


def _is_behind(situation: Situation, time: TimePhrase) -> bool:
    """Whether that time of today has passed."""
    if not time.has_clock:
        return time.is_past or time.is_today
    clock = time.fields["clocks"][0]
    earliest = min(both_halves(clock)) if clock.bare else clock.hour * HOUR + clock.past
    return earliest <= seconds_of(situation.local(situation.language.now))


def _done_with(situation: Situation) -> Post:
    """The newest, unless the verb of "took it" is that of an earlier one."""
    posts = situation.focus.reminders
    with_the_verb = _with_that_verb(situation, posts)
    if with_the_verb is None or _is_the_same_errand(situation, posts[0], with_the_verb):
        return posts[0]
    return with_the_verb


def _is_the_same_errand(situation: Situation, newest: Post, earlier: Post) -> bool:
    """As "the prescription" is after "pick up the prescription", whose verb then fits both."""
    short, full = (situation.shelf.get(post.schedule_id) for post in (newest, earlier))
    return short is not None and full is not None and set(stems_of(short.task)) <= set(stems_of(full.task))


def _with_that_verb(situation: Situation, posts: Sequence[Post]) -> Post | None:
    words = situation.said.parsed.words
    verbs = {stem(word) for before, word in pairwise(["", *words]) if deeds.is_past(word) or before == "did"}
    verbs -= {"it", "that", "the", "my"}
    if not verbs:
        return None
    for post in posts:
        known = situation.shelf.get(post.schedule_id)
        if known and _has_verb(known, verbs):
            return post
    return None


def done_and_a_next_step(situation: Situation) -> Decision | None:
    """Such as "agency call done. follow up with them in 3 days", whose time is not the finished one's."""
    said, focus = situation.said, situation.focus
    step = errands.next_step(said.parsed)
    if step is None or focus.questions or focus.cards_are_last:
        return None
    request = commands.Propose(text=situation.legend.restored(f"remind me to {step.text}"))
    deed = replace(said.about(range(said.parsed.span.start, step.span.start)), times=())
    finished: Decision | None = None
    if deed.targets:
        finished = targets.each(situation.saying(deed), finishing.named)
    elif focus.expects is Expects.RESPONSE:
        finished = commands.Done(run=_done_with(situation).run_id)
    return together([finished, request]) if isinstance(finished, Command) else None


def done_for_everyone(situation: Situation) -> Decision | None:
    """In the reminder's thread, where these words are plain enough without Whenbot's name."""
    focus = situation.focus
    if focus.in_thread and focus.reminders and short_answers.is_done_for_everyone(situation.said.text):
        return commands.Done(run=focus.reminders[0].run_id, for_everyone=True)
    return None


def _is_ahead(time: TimePhrase) -> bool:
    is_only_today = time.is_today and not time.has_hour
    return not (time.is_past or time.is_weak or time.length or is_only_today)


def done_by_name(situation: Situation) -> Decision | None:
    said = situation.said
    if said.is_bare and not said.targets and not said.times:
        return _done_with_no_name(situation)
    if not said.targets or said.closeness is Closeness.AFTER:
        return None
    return targets.each(situation, finishing.named)


def _done_with_no_name(situation: Situation) -> Decision | None:
    """Such as "I already did it", of a reminder that has just been set."""
    said, focus = situation.said, situation.focus
    is_a_deed = said.points or said.says("already")
    if focus.expects is Expects.CORRECTION and focus.subject and is_a_deed:
        return targets.each(situation, steering.done)
    return None


def all_done(situation: Situation) -> Decision | None:
    """Such as "both done" and "I did all of those", and a "done" that comes after other talk."""
    focus = situation.focus
    if focus.cards_are_last and not under_cards.is_a_deed_beside_the_card(situation):
        return None
    if focus.expects in (Expects.CHOICE, Expects.ANSWER, Expects.PERMISSION):
        return None
    if partly := finishing.all_but_some(situation):
        return partly
    ticked = deeds.ticked_off(situation.said.parsed)
    if ticked:
        several = finishing.of_those_listed(situation, ticked) or finishing.of_those_that_came(
            situation, ticked
        )
        if several:
            return several
    return _done_after_other_talk(situation, is_plain=ticked in _OF_ONE) or _told_as_done(situation)


def _told_as_done(situation: Situation) -> Decision | None:
    """By name, in words that need no second look: "the flea stuff is done", "gave him the flea stuff"."""
    said, focus = situation.said, situation.focus
    if focus.questions or focus.expects is Expects.RESPONSE or said.parsed.times:
        return None
    if not (said.names_surely and said.is_one_clause) or said.has(Mark.QUESTION, Mark.NEGATION):
        return None
    if said.act is Act.DONE and said.is_bare:
        found = targets.each(situation, finishing.named)
        return found if isinstance(found, commands.Done) else None
    if said.act is not None or not deeds.is_past(said.parsed.opening):
        return None

    def build(situation: Situation, known: Known) -> Command | None:
        return finishing.named(situation, known) if _has_verb(known, {stem(said.parsed.opening)}) else None

    found = targets.each(situation, build)
    return behind_a_card(found) if isinstance(found, Command) else found


def _has_verb(known: Known, stems: set[str]) -> bool:
    return not stems.isdisjoint(map(stem, known.task.lower().split()))


def _done_after_other_talk(situation: Situation, *, is_plain: bool) -> Decision | None:
    """What has come and is still open is likelier done than what has only just been set."""
    said, focus = situation.said, situation.focus
    if focus.expects is Expects.RESPONSE or not focus.reminders or focus.questions:
        return None
    if said.parsed.times or said.has(Mark.QUESTION, Mark.NEGATION) or said.says("clear"):
        return None
    if said.act not in (None, Act.DONE) or not (is_plain or deeds.tells_of_doing(said.parsed)):
        return None
    posts = finishing.open_posts(situation)
    post = _with_that_verb(situation, posts)
    if post and all(post.schedule_id in name.ids for name in said.parsed.names):
        command = commands.Done(run=post.run_id)
        return command if is_plain else behind_a_card(command)
    is_of_the_new_one = focus.expects is Expects.CORRECTION and said.says("already")
    if not (posts and is_plain) or said.parsed.names or is_of_the_new_one:
        return None
    in_view = [post for post in posts if post.schedule_id == focus.subject]
    return behind_a_card(commands.Done(run=(in_view or posts)[0].run_id))
