"""Which of the schedule's time words leave the task, where they also tell of something else."""

from nlp.asides.remarks import only_gives_the_time
from nlp.pieces.fields import Fields
from nlp.pieces.piece import Chain, Piece, fields_of
from nlp.sentence.sentence import Sentence
from nlp.sentence.task import with_introduction


def cuts_for(sentence: Sentence, chain: Chain) -> list[range]:
    """What some of the schedule's time words take out of the task. A remark would be a scrap without them."""
    remark = sentence.remark_at(chain[0].start)
    if remark is None:
        return [with_introduction(chain, sentence.tokens)]
    if only_gives_the_time(remark, chain, sentence.tokens):
        return [remark]
    return [range(piece.start, piece.end) for piece in chain if _counts_from_today(piece)]


def _counts_from_today(piece: Piece) -> bool:
    """Whether its words will be untrue by the time that the reminder comes."""
    return bool(piece.fields.get("relative_day")) or "ahead" in piece.fields


def as_read_on_the_day(task: str, sentence: Sentence) -> str:
    """In a reminder for tomorrow, the remark "her exam is tomorrow" becomes "her exam is today"."""
    said = sentence.fields
    if said.get("relative_day") != 1 or "repeat" in said or "offset" in said or sentence.kind == "work":
        return task
    tokens = sentence.tokens
    for chain in sentence.chains:
        remark = sentence.remark_at(chain[0].start)
        if remark is None or "part" in fields_of(chain):  # nobody says "today night"
            continue
        for piece in chain:
            if piece.fields.get("relative_day") == 1:
                up_to_the_day = tokens.source(remark.start, piece.end)
                day = tokens.source(piece.end - 1, piece.end)
                task = task.replace(up_to_the_day, f"{up_to_the_day.removesuffix(day)}today")
    return task


def stale_by_then(said: Fields, of_the_event: list[Chain]) -> list[range]:
    """An hour before "the dentist tomorrow at 2", it is no longer tomorrow. The day before, it is."""
    offset = said["offset"]
    stale = []
    for piece in (piece for chain in of_the_event for piece in chain):
        is_still_true = offset.has_days and piece.fields.get("relative_day") == 1
        if _counts_from_today(piece) and not is_still_true:
            stale.append(range(piece.start, piece.end))
    return stale
