"""What the readers in this folder ask about a member's post, and about the words that follow it."""

from bot.asking.context import RequestContext
from bot.boundary import commands
from bot.dialogue.stored_shelf import StoredShelf
from bot.dialogue.table.focus import Expects, Focus, Post
from nlp.utterances.reader import understand as utterances_of
from nlp.utterances.utterance import Utterance
from scheduler.store.tables import Participant, Run, Schedule
from scheduler.tasks.teams import posts

# After these, the last thing shown is what bare words such as "add @sam" go on from.
GOES_ON = (Expects.REMARK, Expects.CORRECTION, Expects.CHANGE)


def own_post(context: RequestContext, focus: Focus) -> Post | None:
    """What a team's run last said to this member, if nothing else has been said since."""
    post = focus.for_member
    if post is None or focus.cards_are_last or context.chat.is_slash_command:
        return None
    if (unconfirmed := unconfirmed_answer(focus)) and unconfirmed.run == post.run_id:
        return post
    return post if focus.expects is Expects.ANSWER and focus.subject == post.schedule_id else None


def answered_post(context: RequestContext, focus: Focus) -> Post | None:
    """The one whose answers a change is for. It can be an earlier one, unless another question has come between."""
    summary = focus.summary
    if summary and context.chat.addressed and context.rows.get(Participant, (summary.run_id, context.me)):
        return summary
    return own_post(context, focus) or (None if focus.answered or focus.in_thread else focus.for_member)


def unconfirmed_answer(focus: Focus) -> commands.Answer | None:
    """The one that Whenbot has just asked about."""
    asked = focus.options[0].command if focus.expects is Expects.REMARK and focus.options else None
    return asked if isinstance(asked, commands.Answer) and not focus.cards_are_last else None


def questions_of(context: RequestContext, post: Post) -> list[str]:
    schedule, run = context.rows.get_one(Schedule, post.schedule_id), context.rows.get_one(Run, post.run_id)
    return list(map(str, posts.questions_of(schedule, run)))


def utterance(context: RequestContext, words: str, *also_known: str) -> Utterance:
    """As the table would read the words. It knows the names of their schedules, and of those with these ids."""
    return utterances_of(words, StoredShelf(context, set(also_known)).names)[0]
