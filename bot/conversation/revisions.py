"""What becomes of a kept reply when its message is edited or deleted."""

from itertools import accumulate

from sqlalchemy import String, cast
from sqlmodel import col, select

from bot.conversation import requests
from bot.conversation.turn import Reply, Turn
from nlp import intents
from scheduler.store import outbox
from scheduler.store.database import Database
from scheduler.store.tables import Run, Schedule
from scheduler.tasks import question


def revise_reply(turn: Turn, message: str, text: str, before: str = "") -> list[Reply]:
    """An edited message that was no reply may be a direct request, whose card then follows it."""
    if found := _find(turn, message, before):
        run, index = found
        had_lead_in = (run.replies or [])[index]["text"] == _answer_in(before) != before.strip()
        _replace(turn, run, index, _answer_in(text) if had_lead_in else text.strip())
    elif turn.incoming.direct:
        return requests.reread(turn, message, text)
    return []


def withdraw_reply(turn: Turn, message: str, before: str = "") -> list[Reply]:
    if found := _find(turn, message, before):
        _replace(turn, *found, None)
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
            if reply.get("message") == message:
                return run, index
    # A reply that was stored without its message's id is known by its author and its words.
    for run in _runs_here(turn):
        for index, reply in enumerate(run.replies or ()):
            if "message" not in reply and (reply["by"], reply["text"]) == (turn.me, before.strip()):
                return run, index
    return None


def _runs_that_mention(db: Database, workspace: str, message: str) -> list[str]:
    """No index serves this search, so it is made without the writer's lock."""
    query = select(Run.id).join(Schedule, col(Schedule.id) == Run.schedule_id)
    query = query.where(Schedule.workspace == workspace, cast(Run.replies, String).contains(message))
    with db.read() as tx:
        return list(tx.exec(query))


def _runs_here(turn: Turn) -> list[Run]:
    incoming, tx = turn.incoming, turn.tx
    if incoming.thread:
        posts = outbox.in_thread(tx, turn.workspace, incoming.thread, incoming.conversation, incoming.channel)
    elif incoming.direct:
        posts = outbox.latest(tx, turn.workspace, incoming.channel)
    else:
        return []
    ids = dict.fromkeys(post.run_id for post in posts if post.run_id)
    return [run for id in ids if (run := tx.get(Run, id))]


def _replace(turn: Turn, run: Run, index: int, text: str | None) -> None:
    """Change or remove a reply, and the copy of it that a question keeps as its output."""
    replies = list(run.replies or ())
    old = replies[index]
    summarised = _count_summarised(run)
    if text is None:
        del replies[index]
    else:
        replies[index] = old | {"text": text}
    run.replies = replies
    if index < summarised:
        run.output = question.summary(replies[: summarised - 1 if text is None else summarised])
    elif index == 0 and run.output == old["text"] and not turn.tx.get_one(Schedule, run.schedule_id).is_work:
        run.output = text or ""


def _count_summarised(run: Run) -> int:
    """How many replies the output lists. Those that came after the deadline are not among them."""
    replies = run.replies or []
    ends = accumulate(len(question.summary([reply])) + len("\n") for reply in replies)
    count = sum(1 for end in ends if end <= len(run.output) + len("\n"))
    return count if question.summary(replies[:count]) == run.output else 0
