"""What typed words may be about, going by where and when they were said."""

from dataclasses import dataclass
from datetime import timedelta

from bot.actions.replying import responding
from bot.asking import focus, word_order
from bot.asking.context import RequestContext
from bot.proposals import rows
from scheduler.model.statuses import ProposalStatus, RunStatus
from scheduler.store import outbox
from scheduler.store.tables import Proposal, Run, Schedule

# For how long words outside a thread still belong to the last card, question or schedule.
RECENT = timedelta(hours=24)


@dataclass
class Scene:
    about: str | None = None  # the schedule that "this" means
    run: Run | None = None  # in whose thread, or after whose post, the person spoke
    proposal: Proposal | None = None  # their own, and open when they typed
    question: Run | None = None  # a question or work that the words may answer
    reminder: Run | None = None
    latest: Proposal | Run | None = None  # the proposal or the question, unless something else came since


def look_around(context: RequestContext) -> Scene:
    thread = context.chat.address.thread
    scene = _in_thread(context, thread) if thread else _outside_threads(context)
    if scene.run and not _takes_answers(context, scene.run):
        scene.reminder = scene.run
    return scene


def _in_thread(context: RequestContext, thread: str) -> Scene:
    request, tx = context.chat, context.rows
    posts = outbox.in_thread(tx, request.address.place, thread, request.origin.conversation_id)
    runs = [run for id in dict.fromkeys(post.run_id for post in posts) if id and (run := tx.get(Run, id))]
    cards = [
        card
        for id in dict.fromkeys(post.proposal_id for post in posts)
        if id and (card := tx.get(Proposal, id))
    ]
    scene = Scene(proposal=_own_card(context, cards))
    if runs:
        scene.run = next((run for run in runs if run.status is RunStatus.WAITING), runs[0])
        scene.about = scene.run.schedule_id
    elif cards:
        scene.about = next((card.schedule_id for card in cards if card.schedule_id), None)
    elif request.addressed:
        scene.about = _last_named(context)
    if scene.run and _takes_answers(context, scene.run):
        # A run that waits comes before a proposal that it made itself.
        waits_itself = (
            scene.run.status is RunStatus.WAITING and scene.proposal and scene.proposal.run_id == scene.run.id
        )
        if scene.proposal is None or waits_itself:
            scene.question = scene.run
    scene.latest = scene.question or scene.proposal
    return scene


def _own_card(context: RequestContext, cards: list[Proposal]) -> Proposal | None:
    for card in cards:
        was_open = card.status is ProposalStatus.OPEN or word_order.is_overtaken(
            context.rows, context.chat, card.id
        )
        if card.requester == context.me and was_open and rows.stood(context, card):
            return card
    return next(iter(rows.standing(context)), None)


def _outside_threads(context: RequestContext) -> Scene:
    request, tx = context.chat, context.rows
    scene, since = Scene(about=_last_named(context)), focus.of(tx, request).since or context.now - RECENT
    posts = outbox.latest(tx, request.address.place) if request.is_direct else []
    if post := next((post for post in posts if word_order.was_visible(request, post)), None):
        scene.run = tx.get(Run, post.run_id)
        if scene.run and post.created_at > since:
            scene.about, since = scene.run.schedule_id, post.created_at
    question = _open_question(context, scene.run)
    asked = outbox.last_invitation(tx, question.id) if question else None
    # A chat with sessions shows open questions again each time that it starts.
    if asked and (request.session or context.now - asked.created_at < RECENT):
        scene.question = question
        if asked.created_at >= since or (scene.run is question and not scene.about):
            scene.latest = question
    proposal = next(iter(rows.standing(context)), None)
    # A run's proposal is decided in that run's thread, so that a stray "yes" cannot approve it.
    if proposal and context.now - proposal.created_at < RECENT and not proposal.run_id:
        scene.proposal = proposal
        if proposal.created_at >= since:
            scene.question, scene.latest = None, proposal
    return scene


def _open_question(context: RequestContext, last_to_post: Run | None) -> Run | None:
    request = context.chat
    waiting = responding.waiting_here(context) if request.is_direct and not request.is_slash_command else []
    if waiting and last_to_post and word_order.is_overtaken(context.rows, request, last_to_post.id):
        return last_to_post  # it has been answered since, which does not pass the words on to an older one
    return waiting[0] if waiting else None


def _takes_answers(context: RequestContext, run: Run) -> bool:
    return responding.takes_answers(context.rows.get_one(Schedule, run.schedule_id))


def _last_named(context: RequestContext) -> str | None:
    last = focus.of(context.rows, context.chat)
    return last.schedule_id if last.since and context.now - last.since < RECENT else None
