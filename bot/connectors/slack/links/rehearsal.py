"""Writing a request's links to suit its task, and keeping a guest from alerting a crowd.

A command needs the address of a labelled link, and a watch that of a bare host, while a reminder keeps both
as they were typed. Only the conversation knows which kind of task the words make or change, so a request
with such a link is first rehearsed in a transaction that is rolled back.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from bot import conversation
from bot.connectors.slack import markup as marks
from bot.connectors.slack.notation import HOME, token_of
from bot.conversation import Incoming, Reply, Services
from bot.conversation.drafts import Draft
from nlp import kinds
from scheduler.model.text import Link, spans_of
from scheduler.pages.fetch import address_in
from scheduler.store.database import Transaction
from scheduler.store.tables import Proposal


class Use(Enum):
    """What the text around a link is for."""

    PROSE = auto()
    COMMAND = auto()
    WATCH = auto()


_CROWD = re.compile(r"<!(here|channel|everyone|group|subteam)(?:\^\w+)?(?:\|@?([^<>]*))?>")
_USES = {"shell": Use.COMMAND, "steps": Use.COMMAND, "watch": Use.WATCH}


@dataclass
class _Rehearsed(Exception):
    """Rolls the rehearsal back."""

    drafts: list[Draft]


def read(markup: str, use: Callable[[Link], Use] = lambda _: Use.PROSE) -> tuple[str, tuple[str, ...]]:
    """What the person typed, and the tokens in it that Slack made, as opposed to ones typed out."""
    words, tokens = [], []
    for span in spans_of(marks.read(HOME, markup)):
        if isinstance(span, Link) and (written := _written(span, use(span))) is not None:
            words.append(written)
        elif token := token_of(span):
            words.append(token)
            tokens.append(token)
        else:
            words.append(str(span))
    return "".join(words), tuple(tokens)


def _written(link: Link, use: Use) -> str | None:
    """As plain text. None if its label is somebody's own words, which prose keeps."""
    if link.guessed:
        # A watch takes a host with a common ending by itself, and then prefers https.
        needs_scheme = use is Use.WATCH and link.url.startswith("http") and not address_in(link.label)
        return link.url if needs_scheme else link.label
    return None if use is Use.PROSE else link.url


def _quiet(token: str) -> str:
    return _CROWD.sub(lambda match: f"@{match[2] or match[1]}", token)


def worded(services: Services, incoming: Incoming, markup: str) -> Incoming:
    """The request, with its words read from Slack's markup."""
    drafts = []
    if read(markup) != read(markup, lambda _: Use.WATCH):
        drafts = _rehearse(services, _saying(incoming, *read(markup, lambda _: Use.WATCH)))
    words, tokens = read(markup, lambda link: _use(link, drafts))
    if crowds := [token for token in tokens if _CROWD.fullmatch(token)]:
        person = services.directory.person(incoming.workspace, incoming.person)
        if person is None or person.guest:
            words = re.sub("|".join(map(re.escape, set(crowds))), lambda hit: _quiet(hit[0]), words)
            tokens = tuple(token for token in tokens if not _CROWD.fullmatch(token))
    return _saying(incoming, words, tokens)


def _rehearse(services: Services, incoming: Incoming) -> list[Draft]:
    def roll_back(tx: Transaction, replies: list[Reply]) -> None:
        proposals = [tx.get_one(Proposal, reply.card_of) for reply in replies if reply.card_of]
        raise _Rehearsed([Draft.of(proposal) for proposal in proposals])

    try:
        conversation.handle(services, incoming, roll_back)
    except _Rehearsed as rehearsed:
        return rehearsed.drafts
    raise AssertionError("every request is recorded")


def _use(link: Link, drafts: list[Draft]) -> Use:
    """One message can hold several requests, so each link goes by the task that it is in."""
    for draft in drafts:
        if str(_written(link, Use.WATCH)) in draft.reading.task:
            return _USES.get(_kind(draft), Use.PROSE)
    return Use.PROSE


def _kind(draft: Draft) -> str:
    if "kind" in draft.extras:
        return str(draft.extras["kind"])
    if draft.reading.kind == "work":
        return kinds.of_work(draft.reading.task)[0]
    return draft.reading.kind


def _saying(incoming: Incoming, words: str, tokens: tuple[str, ...]) -> Incoming:
    if command := incoming.command:
        command = command._replace(args=command.args | {"text": words})
        return incoming.model_copy(update={"command": command, "tokens": tokens})
    return incoming.model_copy(update={"text": words, "tokens": tokens})
