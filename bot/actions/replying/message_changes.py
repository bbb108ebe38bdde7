"""A message was edited or deleted: the reply that was kept of it follows, or the card that it asked for."""

from sqlalchemy import String, cast
from sqlmodel import col, select

from bot.actions.plan import Plan, Write
from bot.actions.replying import edited_requests
from bot.asking.context import RequestContext
from bot.boundary import commands
from bot.boundary.spans import Legend, as_words
from bot.results.base import Silence
from nlp.utterances.set_phrases import set_phrase
from scheduler.model.replies import KeptReply
from scheduler.model.text import Text, without_guessed_links
from scheduler.store import outbox
from scheduler.store.database import Transaction
from scheduler.store.tables import Run, Schedule
from scheduler.tasks import replies


def edited(context: RequestContext, command: commands.MessageEdited) -> Plan:
    found = _kept(context, command.message, command.before)
    if found is None:
        return edited_requests.follow(context, command) if context.chat.addressed else Silence()
    run, reply = found
    had_lead_in = reply.text == _answer_in(command.before) != _stripped(command.before)
    return _replacing(run, reply, _answer_in(command.text) if had_lead_in else _stripped(command.text))


def deleted(context: RequestContext, command: commands.MessageDeleted) -> Plan:
    found = _kept(context, command.message, command.before)
    return _replacing(*found, None) if found else Silence()


def _replacing(seen: Run, reply: KeptReply, text: Text | None) -> Write:
    def write(tx: Transaction) -> Silence:
        run = tx.get(Run, seen.id)
        if run and reply in run.replies:
            replies.replace(tx, run, run.replies.index(reply), text)
        return Silence()

    return write


def _kept(context: RequestContext, message_id: str, before: Text) -> tuple[Run, KeptReply] | None:
    query = select(Run).join(Schedule, col(Schedule.id) == Run.schedule_id)
    # Only narrows the search: the replies themselves decide.
    may_hold_it = cast(Run.replies, String).contains(message_id, autoescape=True)
    for run in context.rows.exec(query.where(Schedule.workspace == context.asker.workspace, may_hold_it)):
        for reply in run.replies:
            if reply.message_id == message_id:
                return run, reply
    # A reply that was stored without its message's id is known by its author and its words.
    for run in _runs_here(context):
        for reply in run.replies:
            if reply.message_id is None and (reply.by, reply.text) == (context.me, _stripped(before)):
                return run, reply
    return None


def _runs_here(context: RequestContext) -> list[Run]:
    request = context.chat
    place, thread = request.address.place, request.address.thread
    if thread:
        posts = outbox.in_thread(context.rows, place, thread, request.origin.conversation_id)
    elif request.is_direct:
        posts = outbox.latest(context.rows, place)
    else:
        return []
    ids = dict.fromkeys(post.run_id for post in posts if post.run_id)
    return [run for id in ids if (run := context.rows.get(Run, id))]


def _answer_in(text: Text) -> Text:
    """The words without a leading "answer:"."""
    action, values = set_phrase(as_words(text)) or ("", {})
    if action != commands.Answer.action:
        return _stripped(text)
    return without_guessed_links(Legend().extended(text).restored(values["text"]))


def _stripped(text: Text) -> Text:
    return without_guessed_links(Legend().extended(text).restored(as_words(text).strip()))
