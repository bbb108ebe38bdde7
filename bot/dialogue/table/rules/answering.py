"""Rules for words while a question is open."""

from bot.boundary import commands
from bot.boundary.commands import Command
from bot.dialogue.table.focus import Expects, Option, Post
from bot.dialogue.table.situation import Decision, Doubt, Situation, Which
from bot.results.base import Remark, Remarked, Silence
from nlp.talk import correction_cues, openings
from nlp.tasks import watching
from nlp.utterances.meanings import COURTESIES, Act, Mark
from nlp.utterances.set_phrases import new_answer
from nlp.utterances.utterance import Utterance
from nlp.words.vocabulary import word_set

_LOOKS = (
    commands.ShowAgenda,
    commands.ListSchedules,
    commands.History,
    commands.ShowFailures,
    commands.Help,
    commands.Show,
)
_HOW_IT_IS = ("fine", "great", "alright", "all right", "all good", "well", "excellent", "lovely", "perfect")
_BESIDE_A_NUMBER = word_set("about around like maybe roughly just only ish or so i think , .")
_NEVER_ANSWERS = (commands.Undo, commands.OnProposal, commands.ProposeLike, Remarked)


def in_its_thread(situation: Situation) -> Decision | None:
    """Every message is the answer, but for words to Whenbot by name and a bare command about "this"."""
    said, post = situation.said, situation.focus.questions[0]
    if post.is_waiting and post.is_work and said.is_just("cancel", "stop", "abort"):
        return commands.Cancel(which=post.run_id)
    if _is_a_command(situation, post):
        return None
    return _answer(situation, post) if post.is_waiting else _after_the_answer(situation, post)


def _is_a_command(situation: Situation, post: Post) -> bool:
    said = situation.said
    if said.act in (None, Act.DONE) or not (said.is_order or said.is_just("help")):
        return False
    if situation.addressed and not situation.is_direct:
        return True  # to Whenbot by name
    if not said.is_bare:
        return False
    is_about_this = (said.says("this") and said.points) or said.names_an_id or said.is_just("cancel run")
    return is_about_this or not (post.is_waiting or said.act is Act.LOOK)


def _after_the_answer(situation: Situation, post: Post) -> Decision | None:
    said = situation.said
    if said.is_bare and said.has(Mark.THANKS) and not said.times:
        return Silence()
    if text := new_answer(said.text):
        return commands.Answer(run=post.run_id, text=situation.legend.restored(text), replaces=True)
    if not situation.addressed:
        return _answer(situation, post) if post.may_answer else Silence()
    if openings.asks_to_remind(said.text) or (said.times and correction_cues.is_correction(said.text)):
        return None
    return _answer(situation, post)


def changed_answer(situation: Situation) -> Decision | None:
    focus = situation.focus
    text = new_answer(situation.said.text)
    post = focus.answered or next(iter(focus.questions), None)
    if text is None or post is None:
        return None
    if post.expects is Expects.PERMISSION and not focus.in_thread:
        return Remarked(remark=Remark.USE_THE_THREAD)
    words = situation.legend.restored(text)
    return commands.Answer(run=post.run_id, text=words, replaces=not post.is_waiting)


def afterthought(situation: Situation) -> Decision | None:
    """Words that mean nothing else, after a team's run has thanked them or has been called off."""
    focus, post = situation.focus, situation.focus.for_member
    if post is None or focus.expects is not Expects.ANSWER or focus.subject != post.schedule_id:
        return None
    answer = _answer(situation, post)
    return answer if post.is_called_off else Doubt(meanings=(answer,))  # its refusal says why


def answer_or_else(situation: Situation, other: Decision | None) -> Decision | None:
    """Outside its thread, a command, request, look-up or greeting is never an answer.

    `other` is what the words would mean with no question open.
    """
    said, focus = situation.said, situation.focus
    if isinstance(other, commands.Snooze) and _is_only_a_number(said) and not focus.questions[0].is_work:
        return Doubt(meanings=(_answer(situation, focus.questions[0]), other))
    if other is not None and _is_plainly_no_answer(said, other):
        return other
    if focus.expects is Expects.CORRECTION and isinstance(other, commands.Edit) and said.points:
        return other  # "it" is what they have just approved
    is_yes_or_no = said.has(Mark.YES, Mark.NEGATION)
    # "Fine, thanks" is how people answer "how did it go?".
    says_how = focus.expects is Expects.ANSWER and said.has(Mark.THANKS) and said.says(*_HOW_IT_IS)
    is_a_courtesy = said.is_bare and said.has(*COURTESIES)
    if is_a_courtesy and not (is_yes_or_no or says_how):
        return None
    # Work acts on its answer, so it takes one only while its question is the last thing said.
    takers = [post for post in focus.questions if not post.is_work or post.schedule_id == focus.subject]
    if not takers:
        return other
    if takers[0].expects is Expects.PERMISSION:
        return other or Remarked(remark=Remark.USE_THE_THREAD)
    is_only_a_yes = said.is_bare and any(len(cue.words) == 1 for cue in said.parsed.all(Mark.YES))
    if is_only_a_yes and focus.expects is not Expects.ANSWER:
        return other
    return _answer_or_ask(situation, takers, other)


def _answer_or_ask(situation: Situation, takers: list[Post], other: Decision | None) -> Decision:
    said = situation.said
    answer = _answer(situation, takers[0])
    if isinstance(other, Command) and _is_likely(situation, other):
        return Doubt(meanings=(answer, other))
    # One word under a reminder is as likely a mistyped "done" as the answer to an older question.
    is_a_lone_word = situation.focus.expects is Expects.RESPONSE and said.text.strip(" .!").isalpha()
    may_be_about_the_last = bool(said.parsed.times or said.parsed.acts or said.points or is_a_lone_word)
    names_the_question = any(said.names(post.schedule_id) for post in takers) and not said.parsed.acts
    if may_be_about_the_last and not names_the_question and situation.focus.expects is not Expects.ANSWER:
        return Doubt(meanings=(answer,))
    if not names_the_question and (reminder := _reminder_on_a_later_day(situation, takers[0])):
        run = reminder.run_id
        return Doubt(meanings=(answer, commands.Done(run=run), commands.Snooze(run=run)))
    may_put_it_off = said.says("question") or (
        said.says("later", "more late") and len(said.parsed.loose) <= 2
    )
    gives_a_zone = bool(said.targets) and any(time.has_only("zone") for time in said.times)
    if said.text.rstrip().endswith("?") or said.has(Mark.ABOUT_THE_BOT) or may_put_it_off or gives_a_zone:
        return Doubt(meanings=(answer,))
    newest: dict[str, Option] = {}
    for post in takers:
        newest.setdefault(post.schedule_id, Option(post.schedule_id, _answer(situation, post)))
    return Which(tuple(newest.values())) if len(newest) > 1 else answer


def _reminder_on_a_later_day(situation: Situation, question: Post) -> Post | None:
    """The one that has just come. "I'm up" is more likely said to that than to last night's question."""
    focus = situation.focus
    if focus.expects is not Expects.RESPONSE or not focus.reminders:
        return None
    reminder = focus.reminders[0]
    is_later = situation.local(reminder.due_at).date() > situation.local(question.due_at).date()
    return reminder if is_later and not reminder.is_done else None


def _is_only_a_number(said: Utterance) -> bool:
    """As "about 45" is, which may be minutes or an answer. "In 45" and "45 more" are minutes."""
    numbers = [word for word in said.parsed.words if word.isdecimal()]
    return len(numbers) == 1 and _BESIDE_A_NUMBER.issuperset(set(said.parsed.words) - set(numbers))


def _is_plainly_no_answer(said: Utterance, other: Decision) -> bool:
    first = other.commands[0] if isinstance(other, commands.ProposeTogether) else other
    if isinstance(first, commands.Snooze | commands.Done):
        return True
    if isinstance(other, _NEVER_ANSWERS) or (isinstance(other, _LOOKS) and said.is_bare):
        return True
    if said.act is Act.REMIND or openings.asks_to_remind(said.text):
        return True
    if isinstance(other, commands.ShowFound | commands.ShowAgenda):
        return _is_plainly_a_question(said)
    has_object = said.names_directly or said.has(Mark.THIS, Mark.ALL, Mark.EVERYTHING)
    has_a_time = any(not time.is_weak for time in said.times)  # "make it 4" may give a number
    return (
        said.is_order
        and (has_object or has_a_time)
        and said.is_plain
        and not isinstance(other, commands.Propose)
    )


def _is_plainly_a_question(said: Utterance) -> bool:
    if said.cue is None or said.act is not Act.LOOK:
        return False
    if said.text.rstrip().endswith("?"):
        return True
    if said.times and not said.parsed.from_word(said.cue.words.start).loose:
        return True
    return bool(said.targets) and said.parsed.acts[0].words.start == said.parsed.span.start


def _is_likely(situation: Situation, other: Command) -> bool:
    """Whether the words, which may well be an answer, are worth a question."""
    said = situation.said
    if isinstance(other, commands.Propose):
        if watching.is_watch(said.text):
            return True  # it needs no time, though "watch my demo at URL" may be an answer
        timing = situation.as_request.timing
        has_an_hour = any(time.has_clock and not time.is_weak for time in said.parsed.times)
        return timing is not None and (timing.recurring or has_an_hour) and len(said.parsed.clauses) <= 2
    if isinstance(other, commands.ShowFound | commands.Show):
        return False
    if said.is_order and not said.unknown:
        return True
    if isinstance(other, commands.Edit) and any(
        post.is_from_another and post.schedule_id == other.which for post in situation.focus.questions
    ):
        return False  # "until five" tells a colleague something, and is no change to their question
    is_about_the_question = any(said.names(post.schedule_id) for post in situation.focus.questions)
    return bool(said.times) and said.is_plain and not is_about_the_question


def _answer(situation: Situation, post: Post) -> Command:
    return commands.Answer(run=post.run_id, text=situation.text)
