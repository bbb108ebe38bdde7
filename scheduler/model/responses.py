"""What came of a run for a team, as a summary shows it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from scheduler.model.splitting import PART, split
from scheduler.model.teams import Member
from scheduler.model.text import Text

# Slack takes 50 blocks in a message, and a person's answers may need two.
_PEOPLE_ON_A_PAGE = 20


@dataclass(frozen=True)
class Response:
    member: Member
    answers: tuple[tuple[Text, Text], ...]  # each after its question

    @property
    def size(self) -> int:
        return sum(len(str(question)) + len(str(answer)) for question, answer in self.answers)


@dataclass(frozen=True, kw_only=True)
class Tally:
    """Each member is in exactly one of these."""

    responded: tuple[Member, ...] = ()  # with an answer, or with Done
    silent: tuple[Member, ...] = ()
    skipped: tuple[Member, ...] = ()
    away: tuple[Member, ...] = ()
    unreached: tuple[Member, ...] = ()
    to_be_asked: tuple[Member, ...] = ()

    @property
    def size(self) -> int:
        return self.expected + len(self.away)

    @property
    def expected(self) -> int:
        """How many could have responded."""
        return sum(map(len, (self.responded, self.silent, self.skipped, self.unreached, self.to_be_asked)))


def pages(responses: Sequence[Response]) -> list[tuple[Response, ...]]:
    """Each fits in one message. There is always a first, if only an empty one."""
    filled: list[list[Response]] = [[]]
    room = PART
    for response in responses:
        for piece in _pieces(response):
            if filled[-1] and (piece.size > room or len(filled[-1]) == _PEOPLE_ON_A_PAGE):
                filled.append([])
                room = PART
            filled[-1].append(piece)
            room -= piece.size
    return [tuple(page) for page in filled]


def _pieces(response: Response) -> Iterator[Response]:
    if response.size <= PART:
        yield response
        return
    for question, answer in response.answers:
        for text in split(answer, PART):
            yield Response(response.member, ((question, text),))
