"""A member's words as an answer to a team's question, or as a change to an earlier answer."""

from dataclasses import replace

from bot.asking.context import RequestContext
from bot.boundary import commands
from bot.boundary.commands import Command
from bot.boundary.spans import Legend
from bot.dialogue.table.focus import Expects, Focus, Post
from bot.dialogue.table.situation import Doubt
from bot.dialogue.teams import in_view, making
from nlp.answers import headings, new_answers, wishes
from nlp.talk import openings
from nlp.teams import question_changes
from nlp.utterances.meanings import TIMING_ACTS, Act
from nlp.utterances.set_phrases import set_phrase
from scheduler.model.text import GroupMention, Mention, spans_of
from scheduler.store.tables import Schedule

# No command that a member might send in place of an answer is longer.
_LONGEST_COMMAND = 80
# Each button of a question about an answer must hold all of it.
_LONGEST_ASKED_ABOUT = 600


def change_in(context: RequestContext, focus: Focus, words: str, legend: Legend) -> Command | Doubt | None:
    post = in_view.answered_post(context, focus)
    if post is None or focus.expects is Expects.TASK:
        return None
    change = new_answers.change_in(words, in_view.questions_of(context, post))
    if change is None:
        return None
    if change.adds and change.question is None:
        return commands.AnswerNow(run=post.run_id)  # which has a button for each answer
    text = legend.restored(change.text)
    answer = commands.Answer(
        run=post.run_id, text=text, asked=change.question, adds=change.adds, replaces=not change.adds
    )
    if change.says_answer:
        return answer
    if focus.cards_are_last or _is_about_a_schedule(context, post, words):
        return None
    if post.is_waiting and not change.adds and " my " not in f" {words.lower()}":
        return None  # "change the plan to use one database" is work
    is_in_view = focus.summary or post == in_view.own_post(context, focus)
    return (
        answer
        if is_in_view and not post.is_waiting
        else Doubt(meanings=(answer, commands.AnswerNow(run=post.run_id)))
    )


def _is_about_a_schedule(context: RequestContext, post: Post, words: str) -> bool:
    """As "change question 2 to…" is, and "change my plan to Friday" if a reminder is called that."""
    said = in_view.utterance(context, words)
    names_another = said.names_directly and said.names_surely and not said.names(post.schedule_id)
    return names_another or question_changes.read(words) is not None


def answer_in(context: RequestContext, focus: Focus, words: str, legend: Legend) -> Command | Doubt | None:
    """It takes whatever is not plainly for Whenbot. `publishing` then asks where that may be too much."""
    post = in_view.own_post(context, focus)
    if post is None or not (post.is_waiting or focus.in_thread) or _is_for_whenbot(context, words, focus):
        return None
    if not focus.in_thread and _makes_or_changes_a_team(context, words, legend):
        return None
    return _answer(context, post, focus, words, legend)


def _answer(context: RequestContext, post: Post, focus: Focus, words: str, legend: Legend) -> Command | Doubt:
    phrase = set_phrase(words)
    if phrase and phrase.action == commands.Answer.action and words.lower().startswith("answer:"):
        words = phrase.values["text"]
    answer = commands.Answer(run=post.run_id, text=legend.restored(words), asked=post.question)
    if focus.card and not focus.in_thread and not post.question and _goes_on_about_a_card(words):
        return Doubt(meanings=(answer, commands.Amend(proposal=focus.card.id, text=answer.text)))
    if post.question and not focus.in_thread and new_answers.is_an_afterthought(words):
        return replace(answer, asked=post.question - 1, adds=True)
    if post.question == 0 and len(words) <= _LONGEST_ASKED_ABOUT and _may_answer_each(context, post, words):
        return Doubt(meanings=(answer, replace(answer, asked=None, for_each=True)))
    return answer


def _may_answer_each(context: RequestContext, post: Post, words: str) -> bool:
    split = headings.split(words, in_view.questions_of(context, post))
    return split is not None and not split.is_sure


def _goes_on_about_a_card(words: str) -> bool:
    """The question may have come while they were typing."""
    return words.lower().startswith(("it ", "it's ", "that ", "make it ", "actually", "no, "))


def _is_for_whenbot(context: RequestContext, words: str, focus: Focus) -> bool:
    """An answer may well name times, tasks and schedules, so only a request or a bare command is taken for none."""
    first_words = [" ".join(line.split()[:5]) for line in words.splitlines() if line.strip()]
    if not focus.in_thread and all(map(openings.asks_to_remind, first_words)):
        return True
    if "\n" in words or len(words) > _LONGEST_COMMAND:
        return False
    said = in_view.utterance(context, words)
    if focus.in_thread:
        return said.is_bare and said.act is Act.SNOOZE
    names_another = said.names_directly and said.names_surely and not said.names(focus.subject)
    opens_with_its_verb = said.cue is not None and said.cue.words.start == 0
    if names_another and opens_with_its_verb and said.act in TIMING_ACTS and said.is_one_clause:
        return True  # the table asks, unless it is plain
    if said.act is Act.AWAY and said.says("was"):
        return False  # "I was off yesterday" is why they have done nothing
    return said.is_bare and said.act not in (None, Act.DONE, Act.REMIND) and not wishes.tells_of_work(words)


def _makes_or_changes_a_team(context: RequestContext, words: str, legend: Legend) -> bool:
    """Only in words that stand by themselves: they name its people, or a schedule that is theirs to change."""
    names_people = any(isinstance(span, Mention | GroupMention) for span in spans_of(context.chat.text))
    if names_people and making.request_in(context.asker.language, Focus(), words, legend):
        return True
    change = making.change_in(context, Focus(), words, legend)
    if not isinstance(change, commands.Edit):
        return change is not None
    return context.rows.get_one(Schedule, change.which).owner == context.me
