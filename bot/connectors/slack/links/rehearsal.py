"""Writing a request's links to suit its task, and keeping a guest from alerting a crowd.

A command needs the address of a labelled link, and a watch that of a bare host, while a reminder keeps both
as they were typed. Only the conversation knows which kind of task the words make or change, so a request
with such a link is first rehearsed in a transaction that is rolled back.
"""

import re
from dataclasses import dataclass

from bot import conversation
from bot.connectors.slack import text
from bot.connectors.slack.links.link import Link, Use
from bot.conversation import Incoming, Reply, Services
from bot.conversation.drafts import Draft
from nlp import kinds
from scheduler.store.database import Transaction
from scheduler.store.tables import Proposal

_USES = {"shell": Use.COMMAND, "steps": Use.COMMAND, "watch": Use.WATCH}


@dataclass
class _Rehearsed(Exception):
    """Rolls the rehearsal back."""

    drafts: list[Draft]


def worded(services: Services, incoming: Incoming, markup: str) -> Incoming:
    """The request, with its words read from Slack's markup."""
    drafts = []
    if text.read(markup) != text.read(markup, lambda _: Use.WATCH):
        drafts = _rehearse(services, _saying(incoming, *text.read(markup, lambda _: Use.WATCH)))
    words, tokens = text.read(markup, lambda link: _use(link, drafts))
    if crowds := [token for token in tokens if text.alerts_a_crowd(token)]:
        person = services.directory.person(incoming.workspace, incoming.person)
        if person is None or person.guest:
            words = re.sub("|".join(map(re.escape, set(crowds))), lambda hit: text.quiet(hit[0]), words)
            tokens = tuple(token for token in tokens if not text.alerts_a_crowd(token))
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
        if str(link.written(Use.WATCH)) in draft.reading.task:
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
