"""A run's kept replies, and the copy of them that a question has as its output."""

import dataclasses

from scheduler.model.reasons import Why, is_because
from scheduler.model.replies import KeptReply
from scheduler.model.text import Text, joined, mention_of, without_notifying
from scheduler.store.database import Transaction
from scheduler.store.tables import Run


def keep(run: Run, reply: KeptReply) -> None:
    run.replies = (*run.replies, reply)


def keep_as_answer(run: Run, reply: KeptReply) -> None:
    keep(run, dataclasses.replace(reply, in_output=True))
    run.output = reply.text


def summarise(run: Run) -> Text:
    """Make the replies so far the run's output. Returns them for a post, which notifies only their authors."""
    run.replies = tuple(dataclasses.replace(reply, in_output=True) for reply in run.replies)
    run.output = _summary(run)
    return joined((_line(reply, without_notifying(reply.text)) for reply in run.replies), "\n")


def replace(tx: Transaction, run: Run, index: int, text: Text | None) -> None:
    """Follow an edit of a reply's message, or with None its deletion."""
    replies = list(run.replies)
    was_in_output = replies[index].in_output
    if text is None:
        del replies[index]
    else:
        replies[index] = dataclasses.replace(replies[index], text=text)
    run.replies = tuple(replies)
    if was_in_output:
        run.output = (text or "") if is_because(run.reason, Why.ANSWERED) else _summary(run)
    tx.add(run)


def _summary(run: Run) -> Text:
    return joined((_line(reply, reply.text) for reply in run.replies if reply.in_output), "\n")


def _line(reply: KeptReply, text: Text) -> Text:
    return joined([mention_of(reply.by), ": ", text])
