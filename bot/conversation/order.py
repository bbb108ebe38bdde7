"""Words apply to what stood when they were typed, though a chat service may deliver them late or out of order."""

from sqlmodel import col, select

from bot.conversation.turn import Turn
from scheduler.model.errors import Refusal
from scheduler.store.tables import Delivery, LastWord


def is_overtaken(turn: Turn, subject: str) -> bool:
    """Whether something that was said later about this subject has already been acted on."""
    typed_at = turn.incoming.typed_at
    if typed_at is None:
        return False
    last = turn.tx.get(LastWord, (turn.ws, subject))
    return last is not None and last.typed_at > typed_at


def overtaken(turn: Turn) -> set[str]:
    """Every such subject."""
    typed_at = turn.incoming.typed_at
    if typed_at is None:
        return set()
    later = select(LastWord.subject).where(LastWord.workspace == turn.ws, LastWord.typed_at > typed_at)
    return set(turn.tx.exec(later))


def note(turn: Turn, subject: str) -> None:
    typed_at = turn.incoming.typed_at
    if typed_at and not is_overtaken(turn, subject):
        turn.tx.merge(LastWord(workspace=turn.ws, subject=subject, typed_at=typed_at))


def check(turn: Turn, subject: str) -> None:
    if is_overtaken(turn, subject):
        raise Refusal("That reached me late, after something that was said later, so I changed nothing.")


def claim(turn: Turn, subject: str) -> None:
    """Have the last word on a subject, unless later words had it."""
    check(turn, subject)
    note(turn, subject)


def focus_of(turn: Turn) -> str:
    """The subject that stands for what "it" means to this person."""
    return f"focus {turn.me}"


def was_visible(turn: Turn, post: Delivery) -> bool:
    """Whether a post was there to be read when the words were typed."""
    typed_at = turn.incoming.typed_at
    if typed_at and post.posted_at:
        return post.posted_at <= typed_at
    return post.attempted_at is not None and post.attempted_at <= turn.incoming.said_at


def card_was_visible(turn: Turn, proposal: str) -> bool:
    posts = select(Delivery).where(col(Delivery.proposal_id) == proposal)
    return any(was_visible(turn, post) for post in turn.tx.exec(posts))
