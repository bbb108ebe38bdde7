"""What typed words may be about, going by where and when they were said."""

from dataclasses import dataclass
from datetime import timedelta

from bot.conversation import order, proposals, responses
from bot.conversation.drafts import Draft
from bot.conversation.turn import Turn
from scheduler.store import outbox
from scheduler.store.tables import Proposal, Run

# For how long words outside a thread still belong to the last card, question or schedule.
RECENT = timedelta(hours=24)


@dataclass
class Scene:
    proposal: Proposal | None = None  # the speaker's own, and open
    asker: Run | None = None  # a question or work that the words may answer
    reminder: Run | None = None
    latest: Proposal | Run | None = None  # which of the first two came last, unless something else came since

    @property
    def draft(self) -> Draft | None:
        return Draft.of(self.proposal) if self.proposal else None


def look_around(turn: Turn) -> Scene:
    """Also settles what "this" means, in `turn.about` and `turn.run`."""
    scene = _in_thread(turn) if turn.incoming.thread else _outside_threads(turn)
    if turn.run and not responses.takes_answers(turn, turn.run):
        scene.reminder = turn.run
    return scene


def _in_thread(turn: Turn) -> Scene:
    incoming, tx = turn.incoming, turn.tx
    posts = outbox.in_thread(tx, turn.here, str(incoming.thread), incoming.conversation)
    runs = [run for id in dict.fromkeys(post.run_id for post in posts) if id and (run := tx.get(Run, id))]
    cards = [
        card
        for id in dict.fromkeys(post.proposal_id for post in posts)
        if id and (card := tx.get(Proposal, id))
    ]
    turn.run = next((run for run in runs if run.status == "waiting"), runs[0] if runs else None)
    turn.about = (
        turn.run.schedule_id
        if turn.run
        else next((card.schedule_id for card in cards if card.schedule_id), None)
    )
    if not (runs or cards) and incoming.addressed:
        turn.about = _last_named(turn)
    mine = [card for card in cards if card.requester == turn.who and proposals.stood(turn, card)]
    proposal = next(
        (card for card in mine if card.status == "open" or order.is_overtaken(turn, card.id)), None
    ) or proposals.standing(turn, place=turn.here, thread=incoming.thread)
    # A run that waits comes before a proposal that it made itself.
    outranked = (
        turn.run and proposal and not (turn.run.status == "waiting" and proposal.thread == turn.run.id)
    )
    asker = turn.run if turn.run and responses.takes_answers(turn, turn.run) and not outranked else None
    return Scene(proposal, asker, latest=asker or proposal)


def _outside_threads(turn: Turn) -> Scene:
    incoming, tx, scene = turn.incoming, turn.tx, Scene()
    turn.about, since = _last_named(turn), turn.preferences.named_at or tx.now - RECENT
    posts = outbox.latest(tx, turn.here) if incoming.direct else []
    if post := next((post for post in posts if order.was_visible(turn, post)), None):
        turn.run = tx.get(Run, post.run_id)
        if turn.run and post.created_at > since:
            turn.about, since = turn.run.schedule_id, post.created_at
    run = next(iter(responses.waiting_here(turn)), None) if incoming.direct and not incoming.slash else None
    if run and turn.run and order.is_overtaken(turn, turn.run.id):
        run = turn.run  # it has been answered since, which does not pass the words on to an older one
    asked = run and outbox.last_invitation(tx, run.id)
    # The terminal shows open questions again each time that it starts.
    if asked and (turn.services.session or tx.now - asked.created_at < RECENT):
        scene.asker = run
        scene.latest = run if asked.created_at >= since or (turn.run is run and not turn.about) else None
    proposal = proposals.standing(turn, place=turn.here)
    if (
        proposal
        and tx.now - proposal.created_at < RECENT
        and not (proposal.thread and tx.get(Run, proposal.thread))
    ):
        scene.proposal = proposal
        if proposal.created_at >= since:
            scene.asker, scene.latest = None, proposal
    return scene


def _last_named(turn: Turn) -> str | None:
    mine = turn.preferences
    if order.is_overtaken(turn, order.focus_of(turn)):
        return None
    return mine.named if mine.named_at and turn.tx.now - mine.named_at < RECENT else None
