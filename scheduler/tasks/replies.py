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


def supersede(tx: Transaction, run: Run, reply: KeptReply) -> KeptReply | None:
    """Put a reply in the place of its author's answer, or else of their last reply. None if they have none."""
    theirs = [index for index, earlier in enumerate(run.replies) if earlier.by == reply.by]
    if not theirs:
        return None
    in_output = [index for index in theirs if run.replies[index].in_output]
    index = (in_output or theirs)[-1]
    # It takes the new message's id, so that an edit of the old message no longer reaches it.
    kept = dataclasses.replace(reply, in_output=bool(in_output))
    run.replies = (*run.replies[:index], kept, *run.replies[index + 1 :])
    replace(tx, run, index, reply.text)
    return kept


def _summary(run: Run) -> Text:
    return joined((_line(reply, reply.text) for reply in run.replies if reply.in_output), "\n")


def _line(reply: KeptReply, text: Text) -> Text:
    return joined([mention_of(reply.by), ": ", text])
