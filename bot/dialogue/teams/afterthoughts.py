"""Loose words that may change an answer which has been given, such as "no longer blocked"."""

from dataclasses import replace

from bot.asking.context import RequestContext
from bot.boundary import commands
from bot.boundary.commands import Command
from bot.boundary.spans import Legend
from bot.dialogue.table.focus import Focus, Post
from bot.dialogue.table.situation import Decision, Doubt, commands_in, is_a_vain_search
from bot.dialogue.teams import in_view
from nlp.answers import asides, new_answers
from nlp.answers.asides import Aside
from nlp.past_periods import read_past
from scheduler.model.periods import Period
from scheduler.model.text import Text

# Each button must hold all of it.
_LONGEST = 600


def offered(context: RequestContext, focus: Focus, words: str, decision: Decision) -> Doubt | None:
    """In place of a decision that makes nothing of the words."""
    is_lost = (isinstance(decision, Doubt) and not decision.left_over) or is_a_vain_search(decision)
    if not is_lost or len(words) > _LONGEST:
        return None
    post = in_view.own_post(context, focus)
    if post and not (post.is_waiting or post.is_called_off):
        return _to_a_team(context, post, words, decision)
    answered = focus.answered
    if answered and not (answered.is_for_member or answered.is_work or focus.cards_are_last):
        return _to_one_question(context, answered, words)
    return None


def _to_one_question(context: RequestContext, post: Post, words: str) -> Doubt | None:
    """As in "yesterday's flashcards was 45 btw"."""
    restated = new_answers.restated(words)
    said = in_view.utterance(context, words, post.schedule_id)
    if restated is None or not any(post.schedule_id in name.ids for name in said.parsed.names):
        return None
    language = context.asker.language
    days = (read_past(time.text.removesuffix("s").rstrip("'’"), language) for time in said.parsed.times)
    if any(day and post.due_at not in Period(*day) for day in days):
        return None  # only the last answer can be changed
    return Doubt(
        meanings=(commands.Answer(run=post.run_id, text=_as_text(context, restated), replaces=True),)
    )


def _to_a_team(context: RequestContext, post: Post, words: str, decision: Decision) -> Doubt | None:
    answers = [one for one in commands_in(decision) if isinstance(one, commands.Answer)]
    questions = in_view.questions_of(context, post)
    touched = new_answers.question_touched(words, questions)
    if any(one.asked is not None for one in answers) or (touched is None and not answers):
        return None
    if _is_about_something_else(context, post, words):
        return None
    added = commands.Answer(run=post.run_id, text=_as_text(context, words), asked=touched, adds=True)
    meanings: list[Command] = [added, replace(added, adds=False, replaces=True)]
    if touched is None:
        if isinstance(decision, Doubt) and len(decision.meanings) > 1:
            return None  # the table has other meanings to offer
        meanings = [replace(added, asked=len(questions) - 1)]
    requests = (one for one in commands_in(decision) if isinstance(one, commands.Propose))
    return Doubt(meanings=(*meanings, commands.AnswerNow(run=post.run_id), *requests))


def _is_about_something_else(context: RequestContext, post: Post, words: str) -> bool:
    """Another schedule, or an order or a question that does not speak of what is theirs."""
    said = in_view.utterance(context, words)
    if said.names_surely and not said.names(post.schedule_id):
        return True
    return not said.says("my") and (said.is_order or asides.sort_of(words) is Aside.TALK)


def _as_text(context: RequestContext, words: str) -> Text:
    return Legend().extended(context.chat.text).restored(words)
