"""What running work needs from the chat services: whether its owner is still there, channels, and proposals."""

import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from datetime import timedelta

from bot.asking import context as contexts
from bot.asking.context import RequestContext
from bot.asking.services import Services
from bot.boundary.directory import ChannelInfo, Directory, Unavailable
from bot.boundary.problems import Refused
from bot.boundary.request import Request
from bot.conversation import stages
from bot.proposals import corrections, offers, requests, sketches
from bot.results.drafts import Assumption, NewSchedule, Purpose, ScheduleChange
from bot.views import problems, reasons
from bot.views.cards import proposal_card
from bot.views.looking import channel as channel_views
from bot.views.watches import posts as watch_posts
from scheduler.model.errors import PassingFailure, Refusal
from scheduler.model.notices import WorkProposal
from scheduler.model.principals import Address, Channel, Owner, Person, Place, WorkspaceId, has_the_machine
from scheduler.model.reasons import Reason
from scheduler.model.watches.news import News
from scheduler.runs import offboarding
from scheduler.store.database import Transaction
from scheduler.store.tables import Schedule
from scheduler.tasks.work.job import Effect, Job

_HERE = re.compile(r"here|this (?:channel|room|group|chat|topic)", re.I)


class ChatForWork:
    """Its refusals go to an agent, as a tool's result."""

    def __init__(self, services: Services, reachable: Collection[str]) -> None:
        """`reachable` names the services whose directories this node can ask."""
        self._services, self._reachable = services, reachable

    def check_owner(self, job: Job) -> None:
        """The service's event about a deactivation may have been missed."""
        owner = job.schedule.owner
        if not isinstance(owner, Person) or owner.workspace.service not in self._reachable:
            return
        with _patiently():
            profile = self._services.directory(owner.workspace).profile(owner)
        if profile and not profile.reachable:
            with job.db.write() as tx:
                offboarding.owner_left(tx, owner)
            job.stop_if_over()
            raise Refusal("Its owner has left.")

    def can_read_channels(self, workspace: WorkspaceId) -> bool:
        return self._services.chat[workspace.service].abilities.history

    def read_channel(self, job: Job, channel: str, hours: int, skip: int) -> str:
        workspace, owner, audience = job.schedule.workspace, job.schedule.owner, job.run.audience
        with _patiently():
            directory = self._services.directory(workspace)
            is_here = isinstance(audience, Channel) and _HERE.fullmatch(channel.strip())
            found = self._channel(workspace, audience.id if is_here else channel)
            if not (found and found.joined and _may_read(directory, owner, found, audience)):
                raise Refusal("That channel cannot be read: both the task's owner and Whenbot must be in it.")
            if audience not in (found.channel, owner) and (
                found.private or _has_outsiders(directory, audience)
            ):
                raise Refusal("That channel cannot be read: this task's results go to people outside it.")
            since = job.db.clock() - timedelta(hours=hours)
            reader = owner if isinstance(owner, Person) else None
            history = directory.messages(found.channel, since, skip, reader)
        return channel_views.for_agent(history, job.definition.timing.zone, job.instructions, skip)

    def propose(self, job: Job, request: str, *, change_this: bool) -> Effect:
        owner = job.schedule.owner
        if not isinstance(owner, Person) or not (
            owner.workspace.service in self._reachable or has_the_machine(owner)
        ):
            raise Refusal("Nobody can be asked to approve a proposal from here.")
        asked = Request(sender=owner, address=Address(job.run.audience), said_at=job.db.clock())
        with _patiently(), contexts.of_request(self._services, asked) as context:
            offer = offers.prepare(
                context, _draft(context, job.schedule.id, request, change_this=change_this)
            )
            card = proposal_card.message(stages.reader_of(context), offer.card)
        if offer.card.prospect is None:
            raise Refusal(str(card.text))  # its question, or its problem
        offer.row.run_id = job.run.id

        def store(tx: Transaction) -> str:
            offers.store(context, tx, offer)
            job.post(tx, WorkProposal(card=card.to_json()), offer.row.id)
            return "Proposed. It waits for a person's approval."

        return store

    def explain(self, reason: Reason | None) -> str:
        return str(reasons.worded(reason))

    def word(self, news: Sequence[News]) -> str:
        return watch_posts.worded(news)

    def _channel(self, workspace: WorkspaceId, id_or_name: str) -> ChannelInfo | None:
        name = id_or_name.strip().removeprefix("#")
        place = self._services.notations[workspace.service].place(workspace, name)
        if isinstance(place, Channel):
            return self._services.directory(workspace).channel(place)
        return self._services.directory(workspace).channel_named(workspace, name)


def _draft(
    context: RequestContext, schedule_id: str, words: str, *, change_this: bool
) -> NewSchedule | ScheduleChange:
    draft: NewSchedule | ScheduleChange
    if change_this:
        schedule = context.rows.get_one(Schedule, schedule_id)
        draft = sketches.change_of(context, schedule, Purpose.EDIT, context.chat.address)
        sketch = corrections.with_words(context, draft.sketch, words)
    else:
        draft = requests.from_words(context, words)
        sketch = draft.sketch
    if sketch is None:
        raise Refusal("That changes nothing.")
    sketch = sketch.but(assumptions=(*sketch.assumptions, Assumption.PROPOSED_BY_RUN))
    return draft.model_copy(update={"sketch": sketch})


def _may_read(directory: Directory, owner: Owner, info: ChannelInfo, audience: Place) -> bool:
    if isinstance(owner, Person):
        return directory.is_member(info.channel, owner)
    return info.channel == audience or not info.private


def _has_outsiders(directory: Directory, audience: Place) -> bool:
    """Whether it reaches somebody who cannot open the workspace's public channels."""
    if isinstance(audience, Person):
        profile = directory.profile(audience)
        return profile is None or profile.guest
    info = directory.channel(audience)
    return info is not None and info.shared


@contextmanager
def _patiently() -> Iterator[None]:
    try:
        yield
    except Unavailable as error:
        raise PassingFailure(f"The chat service did not answer ({error}).") from None
    except Refused as refused:
        raise Refusal(str(problems.sentence(refused.problem))) from None
