"""Rules for words after a reminder or a question has been posted."""

import nlp
from bot.boundary import commands
from bot.boundary.commands import Command
from bot.dialogue.table.focus import Expects, Option, Post
from bot.dialogue.table.situation import Decision, Doubt, Situation, Which, behind_a_card
from bot.results.base import Remark, Remarked, Silence
from nlp import talk
from nlp.utterances import new_times, new_words
from nlp.utterances.finding.times import TimePhrase
from nlp.utterances.meanings import Act, Force, Mark
from nlp.utterances.ranking import Closeness
from nlp.utterances.set_phrases import new_answer
from nlp.words.vocabulary import TIME_WORDS

_LAST_HOUR = 12
_NOT_A_SNOOZE = (Act.LOOK, Act.LIST, Act.SKIP, Act.DELETE, Act.PAUSE, Act.AWAY, Act.CLEAR, Act.UNDO, Act.DONE)
_LOOKS = (commands.ShowAgenda, commands.ListSchedules, commands.History, commands.Help, commands.Show)


def in_its_thread(situation: Situation) -> Decision | None:
    """Every message is the answer, but for words to Whenbot by name and a bare command about "this"."""
    said, post = situation.said, situation.focus.questions[0]
    word = said.text.strip(" .!").lower()
    if post.is_waiting and post.is_work and word in ("cancel", "stop", "abort"):
        return commands.Cancel(which=post.run_id)
    is_by_name = situation.addressed and not situation.is_direct
    is_about_this = (
        "this" in said.parsed.tokens.words
        and said.points
        or any(target.is_id for target in said.targets)
        or word == "cancel run"
    )
    is_command = said.act not in (None, Act.DONE) and (said.force >= Force.ORDER or word == "help")
    if is_command and (
        (is_about_this and said.is_bare)
        or is_by_name
        or not post.is_waiting
        and said.is_bare
        and said.act is not Act.LOOK
    ):
        return None
    if not post.is_waiting:
        return _after_the_answer(situation, post)
    return _answer(situation, post)


def _after_the_answer(situation: Situation, post: Post) -> Decision | None:
    said = situation.said
    if said.is_bare and said.has(Mark.THANKS) and not said.times:
        return Silence()
    if text := new_answer(said.text):
        return commands.Answer(run=post.run_id, text=situation.legend.restored(text), replaces=True)
    if situation.addressed and (
        talk.asks_to_remind(said.text) or talk.is_correction(said.text) and said.times
    ):
        return None
    return _answer(situation, post) if situation.addressed or post.may_answer else Silence()


def changed_answer(situation: Situation) -> Decision | None:
    text = new_answer(situation.said.text)
    post = situation.focus.answered or next(iter(situation.focus.questions), None)
    if text is None or post is None:
        return None
    return commands.Answer(
        run=post.run_id, text=situation.legend.restored(text), replaces=not post.is_waiting
    )


def done(situation: Situation) -> Decision | None:
    """Of the reminder that was just posted, if no other is named."""
    said, post = situation.said, situation.focus.reminders[0]
    if (
        said.targets
        and said.closeness is not Closeness.AFTER
        and post.schedule_id not in said.targets[0].ids
        and not said.targets[0].is_slight
    ):
        return None
    is_ahead = any(
        "past" not in time.fields and not time.is_weak and not time.length
        for time in said.times
        if time.has_hour
    )
    is_done = said.act is Act.DONE or (said.act is None and new_words.tells_of_doing(said.parsed))
    if not is_done or is_ahead or Mark.QUESTION in said.marks:
        return None
    return commands.Done(run=post.run_id)


def snooze(situation: Situation) -> Decision | None:
    said, focus = situation.said, situation.focus
    post = _snoozed(situation)
    if post is None or said.has(Mark.SERIES, Mark.NEXT) or said.follows_done or _has_own_task(situation):
        return None
    times = new_times.wanted(
        [time for time in said.parsed.times if not time.repeats or len(said.parsed.times) == 1]
    )
    times = [time for time in times if time in said.times] or times
    if said.cue and said.act is Act.SNOOZE:
        times = [time for time in times if time.words.start > said.cue.words.start] or times
    if said.act in _NOT_A_SNOOZE and not (said.act is Act.PAUSE and times and times[-1].length):
        return None
    is_asked_for = (
        said.act is Act.SNOOZE
        or said.act is Act.REMIND
        or (said.has(Mark.LATER, Mark.AGAIN) and len(said.parsed.loose) < 3)
    )
    if post.expects is Expects.ANSWER and not is_asked_for:
        return None  # "at 3" and "14" may well be the answer
    if times:
        words = _until(situation, times)
        command = commands.Snooze(run=post.run_id, text=words)
        if not words or said.act is Act.CANCEL and not said.has(Mark.AGAIN, Mark.LATER, Mark.INSTEAD):
            return None
        is_sure = said.act is Act.SNOOZE or not said.parsed.clause_at(times[-1].words.start).loose
        is_sure = is_sure and not said.parsed.first(Act.DONE) and len(said.parsed.times) <= len(times) + 1
        return command if is_sure else behind_a_card(command)
    is_later = said.act is Act.SNOOZE or _says_later(situation)
    if not is_later or (said.unknown and not focus.in_thread):
        return None
    words = said.parsed.tokens.words
    has_unread_time = any(
        words[index] in TIME_WORDS or words[index][0].isdigit() for index in said.parsed.loose
    )
    return (
        behind_a_card(commands.Snooze(run=post.run_id))
        if has_unread_time
        else commands.Snooze(run=post.run_id)
    )


def _says_later(situation: Situation) -> bool:
    parsed = situation.said.parsed
    cue = parsed.first(Mark.LATER)
    return (
        cue is not None
        and parsed.tokens.words[cue.words.start] == "later"
        and not parsed.clause_at(cue.words.start).loose
    )


def _snoozed(situation: Situation) -> Post | None:
    said, focus = situation.said, situation.focus
    posts = [*focus.reminders, *(post for post in focus.questions if not post.is_work)]
    if said.targets and said.closeness is Closeness.DIRECT:
        named = next((post for post in posts if post.schedule_id in said.targets[0].ids), None)
        is_a_snooze = said.act is Act.SNOOZE or named is not None and named.schedule_id == focus.subject
        if named or not said.targets[0].is_slight:
            return (
                named if is_a_snooze and not any(time.role.name == "OWNER" for time in said.times) else None
            )
    if focus.expects in (Expects.RESPONSE, Expects.ANSWER):
        return next((post for post in posts if post.schedule_id == focus.subject), None)
    return posts[0] if posts and said.act is Act.SNOOZE else None


def _has_own_task(situation: Situation) -> bool:
    """As "remind me at 5 to call Sam" and "dentist tomorrow at 9" have."""
    said, parsed = situation.said, situation.said.parsed
    if said.cue and said.act in (Act.REMIND, Act.SNOOZE):
        own = [name.words for name in parsed.names if situation.focus.subject in name.ids]
        task = new_words.task_after(parsed.clause_at(said.cue.words.start), said.cue, own)
        if said.act is Act.SNOOZE and "to" not in parsed.tokens.words[said.cue.words.stop :]:
            return False
        return bool(task) and any(
            index > said.cue.words.start for index in parsed.clause_at(said.cue.words.start).loose
        )
    if (
        not parsed.times
        or said.points
        or said.has(Mark.AGAIN, Mark.LATER, Mark.INSTEAD)
        or said.act is Act.MOVE
    ):
        return False
    clause = parsed.clause_at(parsed.times[-1].words.start)
    return bool(clause.loose) and (len(parsed.clauses) == 1 or len(clause.loose) > 2)


def _until(situation: Situation, times: list[TimePhrase]) -> str:
    last = times[-1]
    before = situation.said.parsed.tokens.words[max(0, last.words.start - 1) : last.words.start + 1]
    if last.length:
        words = f"in {last.text.removeprefix('for ')}"
    elif (
        last.number
        and len(times) == 1
        and (last.number > _LAST_HOUR or {"at", "until", "to", "by", "around"}.isdisjoint(before))
    ):
        words = f"in {last.number} minutes"
    else:
        words = " ".join(time.text for time in times if not time.length)
    reading = nlp.read_when(words, situation.language)
    return "" if reading.timing and reading.timing.recurring else words


def answer_or_else(situation: Situation, other: Decision | None) -> Decision | None:
    """Outside its thread, a command, request, look-up or greeting is never an answer."""
    said, focus = situation.said, situation.focus
    if other is not None and _is_plainly_no_answer(situation, other):
        return other
    if (
        said.is_bare
        and said.has(Mark.GREETING, Mark.THANKS, Mark.FAREWELL)
        and not said.has(Mark.YES, Mark.NEGATION)
    ):
        return None
    takers = [post for post in focus.questions if not post.is_work or post.schedule_id == focus.subject]
    if not takers or (
        said.is_bare
        and said.has(Mark.YES)
        and focus.expects is not Expects.ANSWER
        and takers[0].expects is Expects.ANSWER
    ):
        return other
    if takers[0].expects is Expects.PERMISSION:
        return other or Remarked(remark=Remark.USE_THE_THREAD)
    answers = [Option(post.schedule_id, _answer(situation, post)) for post in takers]
    if isinstance(other, Command) and _is_likely(situation, other):
        return Doubt(meanings=(*(option.command for option in answers[:1]), other))
    may_be_about_the_last = focus.expects is not Expects.ANSWER and bool(
        said.parsed.times or said.act or said.points
    )
    if said.text.rstrip().endswith("?") or said.has(Mark.ABOUT_THE_BOT) or may_be_about_the_last:
        return Doubt(meanings=(answers[0].command,))
    distinct = {option.schedule_id: option for option in reversed(answers)}
    return Which(tuple(reversed(distinct.values()))) if len(distinct) > 1 else answers[0].command


def _is_plainly_no_answer(situation: Situation, other: Decision) -> bool:
    said = situation.said
    if isinstance(other, commands.ProposeTogether) and isinstance(
        other.commands[0], commands.Snooze | commands.Done
    ):
        return True
    if isinstance(
        other, commands.Snooze | commands.Done | commands.Undo | commands.OnProposal | commands.ProposeLike
    ):
        return True
    if said.act is Act.REMIND or talk.asks_to_remind(said.text) or isinstance(other, Remarked):
        return True
    if isinstance(other, _LOOKS) and said.is_bare:
        return True
    if isinstance(other, commands.ShowFound | commands.ShowAgenda):
        is_bare_after = said.cue is not None and all(
            index < said.cue.words.start for index in said.parsed.loose
        )
        return said.act is Act.LOOK and (
            is_bare_after
            and bool(said.times)
            or said.text.rstrip().endswith("?")
            or said.parsed.span.start == said.parsed.acts[0].words.start
            and bool(said.targets)
        )
    has_object = bool(said.targets and said.closeness is Closeness.DIRECT) or said.has(
        Mark.THIS, Mark.ALL, Mark.EVERYTHING
    )
    return (
        said.force >= Force.ORDER
        and (has_object or bool(said.times))
        and said.is_plain
        and not isinstance(other, commands.Propose)
    )


def _is_likely(situation: Situation, other: Command) -> bool:
    """Whether the words, which may well be an answer, are worth a question."""
    said = situation.said
    if isinstance(other, commands.Propose):
        timing = situation.as_request.timing
        has_an_hour = any("clocks" in time.fields and not time.is_weak for time in said.parsed.times)
        return timing is not None and (timing.recurring or has_an_hour) and len(said.parsed.clauses) <= 2
    if isinstance(other, commands.ShowFound | commands.Show):
        return False
    is_about_the_question = any(situation.focus.subject in target.ids for target in said.targets)
    return (
        said.force >= Force.ORDER
        and not said.unknown
        or bool(said.times)
        and not is_about_the_question
        and said.is_plain
    )


def _answer(situation: Situation, post: Post) -> Command:
    return commands.Answer(run=post.run_id, text=situation.text)
