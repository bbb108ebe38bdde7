"""What becomes of a kept reply when its message is edited or deleted."""

from sqlalchemy import String, cast
from sqlmodel import col, select

from bot.conversation import requests
from bot.conversation.turn import Reply, Turn
from bot.exchange.names import workspace_named
from nlp import intents
from scheduler.store import outbox
from scheduler.store.database import Database
from scheduler.store.tables import Run, Schedule
from scheduler.tasks import replies


def revise_reply(turn: Turn, message: str, text: str, before: str = "") -> list[Reply]:
    """An edited message that was no reply may be a direct request, whose card then follows it."""
    if found := _find(turn, message, before):
        run, index = found
        had_lead_in = turn.write(run.replies[index].text) == _answer_in(before) != before.strip()
        replies.replace(turn.tx, run, index, turn.read(_answer_in(text) if had_lead_in else text.strip()))
    elif turn.incoming.direct:
        return requests.reread(turn, message, text)
    return []


def withdraw_reply(turn: Turn, message: str, before: str = "") -> list[Reply]:
    if found := _find(turn, message, before):
        replies.replace(turn.tx, *found, None)
    return []


def _answer_in(text: str) -> str:
    """The words without a leading "answer:"."""
    name, args = intents.intent(text) or ("", {})
    return args["text"] if name == "answer" else text.strip()


def _find(turn: Turn, message: str, before: str) -> tuple[Run, int] | None:
    """The run that keeps the message, and its place among that run's replies."""
    for id in turn.slow(_runs_that_mention, turn.services.db, turn.workspace, message):
        run = turn.tx.get_one(Run, id)
        for index, reply in enumerate(run.replies or ()):
            if reply.message_id == message:
                return run, index
    # A reply that was stored without its message's id is known by its author and its words.
    for run in _runs_here(turn):
        for index, reply in enumerate(run.replies or ()):
            if not reply.message_id and (reply.by, turn.write(reply.text)) == (turn.who, before.strip()):
                return run, index
    return None


def _runs_that_mention(db: Database, workspace: str, message: str) -> list[str]:
    """No index serves this search, so it is made without the writer's lock."""
    query = select(Run.id).join(Schedule, col(Schedule.id) == Run.schedule_id)
    query = query.where(
        Schedule.workspace == workspace_named(workspace), cast(Run.replies, String).contains(message)
    )
    with db.read() as tx:
        return list(tx.exec(query))


def _runs_here(turn: Turn) -> list[Run]:
    incoming, tx = turn.incoming, turn.tx
    if incoming.thread:
        posts = outbox.in_thread(tx, turn.here, incoming.thread, incoming.conversation)
    elif incoming.direct:
        posts = outbox.latest(tx, turn.here)
    else:
        return []
    ids = dict.fromkeys(post.run_id for post in posts if post.run_id)
    return [run for id in ids if (run := tx.get(Run, id))]
