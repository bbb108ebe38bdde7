"""Deciding what typed words are: a command, an answer, a correction or a new request."""

import re
from datetime import timedelta

from bot import commands
from bot.commands import Command
from bot.conversation import access, actions, proposals
from bot.conversation.access import Missing
from bot.conversation.drafts import Draft
from bot.conversation.turn import Reply, Turn, say
from bot.conversation.wording import button
from nlp import intents, options
from scheduler import outbox
from scheduler.definition import MAX_TASK
from scheduler.errors import Refusal
from scheduler.tables import Delivery, Proposal, Run, Schedule

MAX_LINES = 50
# For how long words that are not in a thread still belong to the last card or post.
RECENT = timedelta(hours=1)
_EXPLICIT = re.compile(r"this(?: \w+)?|[a-z]\d[a-z\d]{6}", re.I)
_BULLET = re.compile(r"^\s*(?:[-*•]|\d+[.)])\s+")


def route(turn: Turn) -> list[Reply]:
    incoming = turn.incoming
    if incoming.command:
        return actions.perform(turn, incoming.command)
    text = incoming.text.strip()
    proposal = _look_around(turn)
    intent = Command(*found) if (found := intents.intent(text or "help")) else None
    if incoming.thread and turn.run and _is_answer(turn, turn.run, intent, proposal):
        return actions.perform(turn, Command("answer", {"run": turn.run.id, "text": text}))
    if not incoming.addressed and not _concerns_me(turn, intent, proposal):
        return []
    if len(text) > MAX_TASK + 500:
        raise Refusal(f"That is too long: I read {MAX_TASK:,} characters at most.")
    if typed := commands.from_chat(text):
        return actions.perform(turn, typed)
    if intent and (replies := _by_intent(turn, intent, proposal)) is not None:
        return replies
    if proposal and _is_correction(turn, text, proposal):
        replies = actions.perform(turn, Command("amend", {"proposal": proposal.id, "text": text}))
        return replies if incoming.addressed or replies[0].card_of else []
    return _request(turn, text) if incoming.addressed else []


def _look_around(turn: Turn) -> Proposal | None:
    """Settle what "this" means, and find the open proposal that the words may be about."""
    incoming, tx = turn.incoming, turn.tx
    if incoming.thread:
        posts = outbox.in_thread(tx, turn.workspace, incoming.conversation, incoming.thread)
    else:
        posts = outbox.latest(tx, turn.workspace, incoming.channel) if incoming.direct else []
    found = [run for id in dict.fromkeys(post.run_id for post in posts) if id and (run := tx.get(Run, id))]
    turn.run = next((run for run in found if run.status == "waiting"), found[0] if found else None)
    carded = [tx.get(Proposal, id) for id in dict.fromkeys(post.proposal_id for post in posts) if id]
    mine = [card for card in carded if card and card.requester == turn.me and card.status == "open"]
    made = [card.schedule_id for card in carded if card and card.schedule_id]
    turn.about = turn.run.schedule_id if turn.run else made[0] if made else None
    for proposal in mine or proposals.waiting(turn, 1, channel=incoming.channel, thread=incoming.thread):
        if incoming.thread or _is_latest(turn, proposal, posts):
            return proposal
    return None


def _is_latest(turn: Turn, proposal: Proposal, posts: list[Delivery]) -> bool:
    asked_since = turn.run and turn.run.status == "waiting" and posts[0].created_at > proposal.created_at
    return turn.tx.now - proposal.created_at < RECENT and not asked_since


def _is_answer(turn: Turn, run: Run, intent: Command | None, proposal: Proposal | None) -> bool:
    """In a run's thread, "done" or "skip it" may well be the answer. Only a plain command is not."""
    schedule = turn.tx.get_one(Schedule, run.schedule_id)
    if schedule.definition.kind == "reminder" or (
        proposal and (run.status != "waiting" or proposal.thread != run.id)
    ):
        return False
    if run.status != "waiting":
        onlooker = (
            schedule.definition.is_work and not turn.incoming.addressed and not access.steers(turn, schedule)
        )
        is_command = intent and re.fullmatch(rf"|it|{_EXPLICIT.pattern}", intent.args.get("which", ""), re.I)
        return not (onlooker or is_command or re.search(r"\bremind\b", turn.incoming.text, re.I))
    return not (intent and (intent.name == "cancel" or _EXPLICIT.fullmatch(intent.args.get("which", ""))))


def _concerns_me(turn: Turn, intent: Command | None, proposal: Proposal | None) -> bool:
    """Channel talk is left alone, unless it is plainly about what the thread is about."""
    if proposal:
        return intent is None or intent.name in ("approve", "reject", "edit")
    if not (intent and turn.about) or intent.name in ("help", "thanks", "approve", "reject", "answer"):
        return False
    bare = "which" not in intent.args and turn.incoming.text.strip(" ?").lower() != "why"
    return bare or bool(re.fullmatch(rf"it|{_EXPLICIT.pattern}", intent.args.get("which", ""), re.I))


def _by_intent(turn: Turn, intent: Command, proposal: Proposal | None) -> list[Reply] | None:
    """None if the words turn out not to be a command."""
    name, args = intent
    if proposal and Draft.model_validate_json(proposal.draft).deletes:
        confirms = name == "remove" and args.get("which", "it") == "it"
        name, proposal = (
            "approve" if confirms else name,
            proposal if confirms or name in ("approve", "reject") else None,
        )
    if proposal and _asks_for_task(proposal) and name not in ("reject", "help", "list"):
        return None
    if name in ("approve", "reject"):
        if proposal:
            return actions.perform(turn, Command(name, {"proposal": proposal.id}))
        return None if _question_waits(turn) else [say("No proposal is waiting here.")]
    if (
        proposal
        and name == "edit"
        and args.get("which", "it").lower() in ("it", "this", "that", "the text", "the time")
    ):
        return (
            None
            if args.keys() - {"which"}
            else actions.perform(turn, Command("edit", {"proposal": proposal.id}))
        )
    if options.lift(turn.incoming.text)[1] and "text" not in args:
        return None
    if name == "done" and _question_waits(turn):
        return None
    try:
        return actions.perform(turn, intent)
    except Missing:
        # "Delete old logs every Friday" is a task, if no schedule goes by those words.
        if proposal or (turn.incoming.slash and name == "run" and " " in args.get("which", "")):
            return None
        names_one = re.search(r"\b(reminder|schedule)\b", args.get("which", ""), re.I)
        if (
            names_one
            or args.keys() & {"until", "during", "text"}
            or not proposals.read(turn, turn.incoming.text).timed
        ):
            raise
        return None


def _asks_for_task(proposal: Proposal) -> bool:
    draft = Draft.model_validate_json(proposal.draft)
    return bool(draft.asking) or (draft.reading.timing is not None and not draft.reading.task)


def _question_waits(turn: Turn) -> bool:
    """Whether the last thing posted in a direct conversation is a question that is still open."""
    run = turn.run
    waits = run is not None and run.status == "waiting" and turn.incoming.direct
    return bool(run and waits and turn.tx.get_one(Schedule, run.schedule_id).definition.kind != "reminder")


def _is_correction(turn: Turn, text: str, proposal: Proposal) -> bool:
    if Draft.model_validate_json(proposal.draft).deletes:
        return False
    if intents.is_correction(text) or (
        _asks_for_task(proposal) and not re.search(r"\bremind me\b", text, re.I)
    ):
        return True
    fresh = proposals.read(turn, text)
    if turn.incoming.slash and not fresh.timed:
        return False
    return not (fresh.task and (intents.has_lead_in(text) or fresh.status == "ok"))


def _request(turn: Turn, text: str) -> list[Reply]:
    lines = [_BULLET.sub("", line) for line in text.splitlines() if line.strip()]
    if len(lines) > 1 and all(intents.has_lead_in(line) for line in lines):
        return _several(turn, lines)
    if turn.run and _question_waits(turn) and not turn.incoming.slash and not intents.has_lead_in(text):
        # An answer often holds time words ("shipped it today"), but seldom a repeat.
        timing = proposals.read(turn, text).timing
        if not (timing and timing.recurring):
            return actions.perform(turn, Command("answer", {"run": turn.run.id, "text": text}))
    return actions.perform(turn, Command("propose", {"text": text}))


def _several(turn: Turn, lines: list[str]) -> list[Reply]:
    if len(lines) > MAX_LINES:
        raise Refusal(f"One message can hold {MAX_LINES} requests at most.")
    for line in lines:
        proposals.read(turn, line)  # first, as each slow call starts the turn again
    replies = [reply for line in lines for reply in actions.perform(turn, Command("propose", {"text": line}))]
    ready = [reply.card_of for reply in replies if reply.message.buttons[0].command == "approve"]
    if len(ready) < 2:
        return replies
    return [
        *replies,
        say(f"{len(ready)} are ready.", buttons=(button("Approve all", "approve_all", proposals=ready),)),
    ]
