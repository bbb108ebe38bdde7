"""What a message asks for besides the things that a decision does.

The rules take a message's likeliest cue, and the rest for a reason. Here the rest is gone through: a clause is
left over if it has a wish of its own, and no command is about its schedule, its act or its task.
"""

from collections.abc import Sequence

import nlp
from bot.boundary import commands
from bot.boundary.commands import Command
from bot.dialogue.table import due_times
from bot.dialogue.table.focus import Expects
from bot.dialogue.table.situation import PROPOSING, RETIMING, Decision, Situation, each_of
from nlp.utterances.excerpts import request_tasks
from nlp.utterances.finding.cues import Cue
from nlp.utterances.finding.parsed import Parsed, indexes_of
from nlp.utterances.finding.time_phrase import Role
from nlp.utterances.meanings import Act, Force, Mark
from nlp.utterances.objects import is_taken_back
from nlp.utterances.parts import link_of, without_link
from nlp.utterances.ranking import is_imperative, main_cue
from nlp.words.vocabulary import word_set

_SMALL_WORDS = word_set("the my for on of with 's . ,")
_OF_ALL = (commands.GoAway, commands.ClearPeriods)
_MOVING = (*RETIMING, commands.Snooze)
_CALLING_OFF = (commands.Skip, commands.Pause, commands.Remove, commands.Edit, *_OF_ALL)
# The commands that can be what an act asks for.
_MET_BY: dict[Act | Mark, tuple[type[Command], ...]] = {
    Act.MOVE: _MOVING,
    Act.SNOOZE: (*_MOVING, *PROPOSING),
    Act.SKIP: _CALLING_OFF,
    Act.CANCEL: _CALLING_OFF,
    Act.DELETE: _CALLING_OFF,
    Act.PAUSE: _CALLING_OFF,
    Act.RESUME: (commands.Resume, commands.Unskip, commands.Pause, commands.Skip, *_OF_ALL),
}
_CHANGING = (*PROPOSING, *_MOVING, *_CALLING_OFF, commands.Resume, commands.Unskip, commands.Done)


def only_changes(decision: Decision) -> bool:
    """Whether it makes or changes schedules, and does nothing else."""
    done = each_of(decision)
    return bool(done) and all(isinstance(one, _CHANGING) for one in done)


def first_clause(situation: Situation, decision: Decision) -> Parsed | None:
    """The first clause that is left over."""
    said, done = situation.said, each_of(decision)
    if said.is_one_clause or not only_changes(decision):
        return None
    checks = (_is_about_another_schedule, _has_another_act, _reports_a_deed, _has_another_request)
    for clause in said.parsed.clauses:
        is_left = any(check(situation, clause, done) for check in checks)
        if is_left and not _is_explained(situation, clause, done):
            return clause
    return None


def _is_about_another_schedule(situation: Situation, clause: Parsed, done: Sequence[Command]) -> bool:
    parsed, touched = situation.said.parsed, _touched(situation, done)
    if any(not name.ids.isdisjoint(touched) for name in clause.names):
        return False
    names = [name for name in clause.names if name.is_sure and not is_taken_back(parsed, name)]
    if not names or clause.has(Act.REMIND):
        return False
    cue = main_cue(clause)
    ahead = [time for time in clause.times if not (time.is_past or time.is_weak)]
    is_due = any(due_times.is_due_at(situation, id, time) for id in names[0].ids for time in ahead)
    if cue is None:
        # "And the gym too", or "gym Friday" if that is news
        is_listed = clause.has(Mark.ALSO, Mark.SAME) or link_of(clause).says("and", "plus")
        is_terse = bool(touched) and _is_only_names_and_times(clause)
        return is_terse and (is_listed or (bool(ahead) and not is_due))
    if cue.meaning is Act.DONE:
        return _is_added(clause) and not clause.loose and bool(touched)
    if cue.meaning not in _MET_BY or (_is_for_all(done) and cue.meaning is not Act.MOVE):
        return False
    if _is_an_order(clause, cue):
        return True
    if cue.meaning is not Act.MOVE:
        return is_due
    is_news_of_its_own = _is_added(clause) and bool(ahead) and not (is_due or clause.loose)
    return is_news_of_its_own or any(time.role is Role.TO for time in ahead)


def _has_another_act(situation: Situation, clause: Parsed, done: Sequence[Command]) -> bool:
    """As the second clause has in "resume it, and move it to 7"."""
    cue = main_cue(clause)
    if cue is None or cue.meaning not in _MET_BY or clause.loose or not _is_an_order(clause, cue):
        return False
    if cue.meaning is Act.SKIP and clause.times and all(isinstance(one, commands.Edit) for one in done):
        # "Skip it tomorrow, and make it 10 from now on"
        return not (clause.has(Mark.SERIES) or clause.times[0].repeats) and situation.said.has(Mark.SERIES)
    if any(isinstance(one, _MET_BY[cue.meaning]) for one in done):
        return False
    if any(isinstance(one, PROPOSING) for one in done):
        return any(name.is_sure for name in clause.names)
    if cue.meaning is Act.MOVE:
        return bool(clause.times)
    if not any(isinstance(one, _MOVING) for one in done):
        return True
    # "Cancel Thursday's and make it Friday" is one move, and so is "hold it until 7".
    return cue.meaning in (Act.PAUSE, Act.RESUME) and not clause.times


def _reports_a_deed(situation: Situation, clause: Parsed, done: Sequence[Command]) -> bool:
    """As "done" does in "done, skip tomorrow", just after a reminder."""
    if situation.focus.expects is not Expects.RESPONSE or not clause.has(Act.DONE):
        return False
    if clause.loose or not all(time.is_today for time in clause.times) or clause.says("not", "no", "?"):
        return False
    return not any(isinstance(one, commands.Done | commands.Remove | commands.Snooze) for one in done)


def _has_another_request(situation: Situation, clause: Parsed, done: Sequence[Command]) -> bool:
    """Each "remind me to" needs a reminder of its own."""
    parsed = situation.said.parsed
    if not clause.has(Act.REMIND):
        return False
    so_far = [cue for cue in parsed.all(Act.REMIND) if cue.words.start < clause.span.stop]
    tasks = [task for cue in so_far if (task := request_tasks.attached_task(parsed, cue))]
    new_tasks = {tuple(task.loose_words) for task in tasks if task.opening == "to" and task.loose}
    is_timed = sum(not time.is_past for time in parsed.times) >= len(new_tasks)
    made = sum(isinstance(one, PROPOSING) for one in done)
    if not made and not (clause.times and not clause.names):
        return False
    return is_timed and len(new_tasks) > made


def _is_explained(situation: Situation, clause: Parsed, done: Sequence[Command]) -> bool:
    """As a reason, as what is to stay, as something that is then taken back, or as a part of a task."""
    link = link_of(clause)
    if link.says("because", "cause", "since", "if", "unless", "while") or clause.has(Mark.UNCHANGED):
        return True
    following = situation.said.parsed.from_word(clause.span.stop)
    if following.has(Mark.NO, Mark.REGRET) or following.says("i mean", "scratch that"):
        return True
    if clause.has(Act.REMIND) or link.says(".", "also", "oh"):
        return False
    if clause.tokens.word(link.span.stop) == "no":
        return False  # no task goes on with "and no gym tomorrow"
    return any(_holds_in_its_words(situation, one, clause) for one in done)


def _holds_in_its_words(situation: Situation, command: Command, clause: Parsed) -> bool:
    if isinstance(command, commands.Propose):
        words = nlp.read(str(command.text), situation.language).task
    elif isinstance(command, commands.ProposeLike):
        words = str(command.task)
    elif isinstance(command, commands.Edit):
        words = str(command.text)
    else:
        return False
    return any(clause.text_of(one) in words for one in clause.names or clause.acts)


def _is_only_names_and_times(clause: Parsed) -> bool:
    placed = indexes_of([*clause.cues, *clause.names, *clause.times])
    rest = without_link(clause)
    return all(index in placed or clause.tokens.words[index] in _SMALL_WORDS for index in rest.span)


def _is_added(clause: Parsed) -> bool:
    return link_of(clause).says(".", "and", "also", "plus")


def _is_an_order(clause: Parsed, cue: Cue) -> bool:
    is_in_a_story = bool(clause.before(cue.words.start).loose) or any(one.is_faint for one in clause.names)
    return cue.force >= Force.ORDER and is_imperative(clause, cue) and not is_in_a_story


def _is_for_all(done: Sequence[Command]) -> bool:
    return any(
        isinstance(one, _OF_ALL)
        or (isinstance(one, commands.Skip | commands.Pause | commands.Remove) and not one.which)
        for one in done
    )


def _touched(situation: Situation, done: Sequence[Command]) -> set[str]:
    posts = situation.focus.posts
    runs = {one.run for one in done if isinstance(one, commands.Done | commands.Snooze)}
    ids = {one.which for one in done if isinstance(one, commands.OnSchedule)}
    return (ids | {post.schedule_id for post in posts if post.run_id in runs}) - {""}
