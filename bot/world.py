"""What running work needs from the front ends: its owner's standing, channels, and proposals."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from bot import conversation
from bot.conversation import (
    Incoming,
    Services,
    cards,
    corrections,
    destinations,
    drafts,
    legacy,
    proposals,
    requests,
)
from bot.conversation.directory import Unavailable
from bot.conversation.legacy import Message, is_person, person_of
from bot.conversation.turn import OPERATOR, Turn
from bot.exchange.names import name_of
from bot.views.reasons import worded
from scheduler.model import principals
from scheduler.model.errors import PassingFailure, Refusal
from scheduler.model.notices import WorkProposal
from scheduler.model.reasons import Reason
from scheduler.runs import offboarding
from scheduler.store.database import Transaction
from scheduler.store.tables import Proposal, Schedule
from scheduler.tasks.work.job import Effect, Job


class World:
    def __init__(self, services: Services, in_slack: bool) -> None:
        self._services, self._directory, self._in_slack = services, services.directory, in_slack

    def check_owner(self, job: Job) -> None:
        """Slack's event about a deactivation may have been missed."""
        workspace, owner = name_of(job.schedule.workspace), name_of(job.schedule.owner)
        if self._in_slack and is_person(owner):
            with _patiently():
                person = self._directory.person(workspace, owner)
            if person and not person.reachable:
                with job.db.write() as tx:
                    offboarding.owner_left(tx, person_of(workspace, owner))
                job.check()
                raise Refusal("Its owner has left.")

    def explain(self, reason: Reason | None) -> str:
        return str(worded(reason))

    def can_read_channels(self, workspace: principals.WorkspaceId) -> bool:
        return workspace != principals.LOCAL_WORKSPACE

    def read_channel(self, job: Job, channel: str, hours: int) -> str:
        workspace, owner, audience = (
            name_of(job.schedule.workspace),
            name_of(job.schedule.owner),
            name_of(job.run.audience),
        )
        with _patiently():
            found = self._directory.channel(
                workspace, destinations.id_in(channel) or f"#{channel.lstrip('#')}"
            )
            may_read = (
                found
                and found.joined
                and (
                    self._directory.is_member(workspace, found.id, owner)
                    if is_person(owner)
                    else found.id == audience or not found.private
                )
            )
            if not (found and may_read):
                raise Refusal("That channel cannot be read: both the task's owner and Whenbot must be in it.")
            if audience not in (found.id, owner):
                there = None if is_person(audience) else self._directory.channel(workspace, audience)
                guest = is_person(audience) and getattr(
                    self._directory.person(workspace, audience), "guest", True
                )
                if found.private or guest or (there and there.shared):
                    raise Refusal("That channel cannot be read: this task's results go to people outside it.")
            lines = self._directory.messages(workspace, found.id, job.db.clock() - timedelta(hours=hours))
        return "\n".join(lines) or "(no messages)"

    def propose(self, job: Job, request: str, *, change_this: bool) -> Effect:
        schedule = job.schedule
        if name_of(schedule.owner) == OPERATOR or (is_person(name_of(schedule.owner)) and not self._in_slack):
            raise Refusal("Nobody can be asked to approve a proposal from here.")

        def prepare(turn: Turn) -> tuple[Proposal, Message]:
            if change_this:
                draft = drafts.of_schedule(turn, turn.tx.get_one(Schedule, schedule.id))
                changed = corrections.corrected(turn, draft, request, {})
            else:
                changed = requests.draft_from(turn, request)
            if changed is None or not (draft := drafts.complete(turn, changed)).definitions:
                raise Refusal(
                    (draft.problem or draft.reading.question if changed else "") or "That changes nothing."
                )
            # In no thread that a person types in, so a stray "yes" cannot approve it.
            proposal = proposals.stored(
                turn, draft.but(assumed=(*draft.assumed, "a run proposed this")), job.run.id
            )
            return proposal, cards.card(turn, proposal)

        asked = Incoming(
            workspace=name_of(schedule.workspace),
            person=name_of(schedule.owner),
            said_at=job.db.clock(),
            channel=name_of(job.run.audience),
        )
        with _patiently():
            proposal, card = conversation.consider(self._services, asked, prepare)

        def offer(tx: Transaction) -> str:
            tx.add(proposal)
            masked = card.but(text=job.setup.mask(card.text), note=job.setup.mask(card.note))
            shown = legacy.with_spans(masked, asked.workspace, self._services.notations)
            job.post(tx, WorkProposal(card=shown.to_json()), proposal.id)
            return "Proposed. It waits for a person's approval."

        return offer


@contextmanager
def _patiently() -> Iterator[None]:
    try:
        yield
    except Unavailable as error:
        raise PassingFailure(f"Slack did not answer ({error}).") from None
