"""Deciding what typed words are. Each reader in turn may take them, or pass by returning None."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

import nlp
from bot import commands
from bot.commands import Command
from bot.conversation import access, actions, cards, editing, requests
from bot.conversation.access import Missing
from bot.conversation.drafts import Draft
from bot.conversation.scene import Scene, look_around
from bot.conversation.turn import Reply, Turn, say
from bot.conversation.wording import button
from nlp import intents, kinds, options, talk
from scheduler.model.definition import MAX_STEPS
from scheduler.model.errors import Refusal
from scheduler.store.tables import Proposal, Schedule, new_id

MAX_LINES = 50
# What fits in a button.
_CARRIED = 800
_USE_THE_CARD = "If that was for the proposal, say “approve” or “reject”, or use its buttons."
Replies = list[Reply] | None


@dataclass
class Said:
    turn: Turn
    scene: Scene
    text: str
    name: str  # of the action that the words may ask for
    args: dict[str, str]

    def do(self, name: str, /, **args: object) -> list[Reply]:
        return actions.perform(self.turn, Command(name, args))

    def read(self) -> nlp.Reading:
        return requests.read(self.turn, self.text)

    @property
    def plain(self) -> str:
        return self.text.strip(" .!").lower()

    @property
    def only_answers(self) -> bool:
        """In its thread, a waiting run gets everything that is not said to Whenbot by name."""
        run, incoming = self.scene.asker, self.turn.incoming
        waits = run is not None and run.status == "waiting"
        return waits and bool(incoming.thread) and (incoming.direct or not incoming.addressed)

    @property
    def points(self) -> bool:
        """Whether it names a schedule beyond doubt: as "this", or by its id."""
        return bool(re.fullmatch(r"(this|these)( \w+)?|[a-z]\d[a-z\d]{6}", self.args.get("which", ""), re.I))


def route(turn: Turn) -> list[Reply]:
    incoming = turn.incoming
    if incoming.command:
        return actions.perform(turn, incoming.command)
    text = incoming.text.strip() or "help"
    if not incoming.addressed and text.startswith("<@"):
        return []
    if len(text) > 2 * MAX_STEPS:
        raise Refusal("That is too long for me to read.")
    said = Said(turn, look_around(turn), text, *intents.intent(text) or ("", {}))
    return next((replies for reader in _READERS if (replies := reader(said)) is not None), [])


def _flags(said: Said) -> Replies:
    if said.only_answers:
        return None
    command = said.turn.incoming.addressed and commands.from_chat(said.text)
    return said.do(command.name, **command.args) if command else None


def _for_a_run(said: Said) -> Replies:
    """After a question, "done" or "skip it" may well be the answer. Only a plain command is not."""
    turn, run, incoming = said.turn, said.scene.asker, said.turn.incoming
    if run is None:
        return None
    schedule, waits = turn.tx.get_one(Schedule, run.schedule_id), run.status == "waiting"
    if said.scene.latest is not run and (schedule.is_work or said.name):
        return None  # a stray "ok" must allow nothing
    if waits and schedule.is_work and said.plain in ("cancel", "stop", "abort"):
        return said.do("cancel", which=run.id)
    if said.name == "thanks" and not waits:
        return []
    only_answers = said.only_answers
    if _is_command(said, waits, only_answers):
        with suppress(*() if said.points else (Missing,)):
            return said.do(said.name, **said.args)
    if not only_answers and talk.asks_to_remind(said.text):
        return None
    if not waits and talk.is_correction(said.text) and access.changes(turn, schedule):
        return None
    if schedule.is_work and not (waits or incoming.addressed or access.steers(turn, schedule)):
        return []
    timing = said.read().timing if not incoming.thread and len(said.text) < _CARRIED else None
    if timing and (timing.recurring or re.search(r"\d", said.text)):
        answer = button("My answer", "answer", run=run.id, text=said.text)
        both = answer, button("Schedule it", "propose", text=said.text)
        return [say("Is that your answer, or something to schedule?", buttons=both)]
    return said.do("answer", run=run.id, text=said.text)


def _is_command(said: Said, waits: bool, only_answers: bool) -> bool:
    name, args = said.name, said.args
    if name in ("", "approve", "reject", "done", "thanks") or (
        name in ("help", "why") and not args and said.plain != "help"
    ):
        return False
    if name == "answer":
        return not said.turn.incoming.thread
    if said.points or (name == "cancel" and not args):
        return True
    if name == "cancel" or (name == "snooze" and args):
        return not only_answers
    only_looks = name in ("list", "help", "history", "settings", "presets")
    return not only_answers and (bool(args) or only_looks or not (waits and said.turn.incoming.direct))


def _for_a_proposal(said: Said) -> Replies:
    turn, proposal, draft, name = said.turn, said.scene.proposal, said.scene.draft, said.name
    if not (proposal and draft):
        return None
    if said.scene.latest is not proposal:
        return _for_an_older_proposal(said, proposal, draft)
    for offered in cards.card(turn, proposal).buttons:
        if said.plain == offered.label.lower() and not offered.asks:
            return said.do(offered.command, **offered.args)
    if draft.wants_words and name not in ("reject", "help") and said.plain != "list":
        return None if talk.asks_to_remind(said.text) else _amend(said, proposal)
    if draft.problem and name in ("approve", "done"):
        return said.do("amend", proposal=proposal.id)
    is_it = (
        re.fullmatch(r"(it|this|that)( \w+)?", said.args.get("which", "it"), re.I) and "mine" not in said.args
    )
    if name == "remove" and is_it:
        name = "approve" if draft.deletes and said.plain.startswith(("delete", "remove")) else "reject"
    if name == "approve_all" and not turn.incoming.addressed:
        return [say(_USE_THE_CARD)]
    if name in ("approve", "reject"):
        # In a channel, "yes" may be meant for a colleague.
        return said.do(name, proposal=proposal.id) if turn.incoming.addressed else [say(_USE_THE_CARD)]
    sets_policy = bool(options.lift(said.text)[1])
    if name == "thanks" or (
        name in ("pause", "skip", "run") and is_it and not (sets_policy or said.args.get("during"))
    ):
        return [say("That is not done yet: it waits for you on its card.")] * turn.incoming.addressed
    old = (talk.swap(said.text) or ("\0", ""))[0].lower()
    is_change = old in draft.reading.task.lower() or (name in ("edit", "skip") and is_it) or not name
    if draft.is_a_confirmation or not (is_change or (sets_policy and name == "skip")):
        return None
    fresh = said.read()
    is_whole = fresh.status == "ok" and not talk.is_correction(said.text)
    stands_alone = fresh.task and (is_whole or talk.has_lead_in(said.text))
    if stands_alone or "://" in said.text or (turn.incoming.slash and not fresh.timed):
        return None
    return _amend(said, proposal)


def _for_an_older_proposal(said: Said, proposal: Proposal, draft: Draft) -> Replies:
    """Something else has come since, so only words that can mean nothing else count."""
    if said.plain in ("approve", "reject") and not draft.is_a_confirmation:
        return said.do(said.plain, proposal=proposal.id)
    if said.name == "approve":
        return [say(_USE_THE_CARD)]
    named_since = (said.turn.preferences.named_at or proposal.created_at) > proposal.created_at
    return (
        _amend(said, proposal) if talk.is_correction(said.text) and not (named_since or said.name) else None
    )


def _amend(said: Said, proposal: Proposal) -> Replies:
    replies = said.do("amend", proposal=proposal.id, text=said.text)
    return replies if said.turn.incoming.addressed or replies[0].card_of else []


def _for_a_reminder(said: Said) -> Replies:
    """A time and nothing else, after a reminder, snoozes it."""
    if said.scene.reminder and not said.name and not talk.is_correction(said.text):
        reading, incoming = said.read(), said.turn.incoming
        # Outside its thread, "remind me tomorrow" may begin a new request.
        is_near = incoming.thread or not talk.has_lead_in(said.text)
        if is_near and reading.timing and not (reading.task or reading.timing.recurring):
            return said.do("snooze", text=re.sub(r"(?i)^.*\bremind me\b", "", said.text))
    return None


def _command(said: Said) -> Replies:
    turn, name, args = said.turn, said.name, said.args
    if not name or (name == "skip" and options.lift(said.text)[1]):
        return None
    if not turn.incoming.addressed:
        # Channel talk is left alone, unless it is plainly about what the thread is about.
        is_chatter = name in ("help", "thanks", "approve", "reject", "answer", "why") and not args
        if is_chatter or not turn.about or not (said.points or args.get("which", "it").lower() == "it"):
            return []
    if name in ("approve", "reject"):
        return [say("Noted." if said.scene.reminder else "No proposal is waiting here.")]
    try:
        return said.do(name, **args)
    except Missing:
        # "Delete old logs every Friday" is a task, if no schedule goes by those words.
        which = args.get("which", "")
        names_one = re.search(r"\b(reminder|schedule)\b", which, re.I) or "until" in args or said.points
        is_task = said.read().timed or (turn.incoming.slash and name == "run" and " " in which)
        if names_one or not is_task or (not which and name != "answer"):
            raise
        return None


def _correction(said: Said) -> Replies:
    """Such as "make it 4pm" or a bare time, just after dealing with a schedule or in its thread."""
    turn = said.turn
    if not (turn.about and turn.incoming.addressed) or talk.has_lead_in(said.text):
        return None
    reading = said.read()
    is_request = reading.status == "ok" and not talk.names_a_change(said.text)
    if (talk.is_correction(said.text) and not is_request) or (reading.timing and not reading.task):
        with suppress(editing.Unusable):
            return said.do("edit", text=said.text)
    return None


def _request(said: Said) -> Replies:
    turn, text = said.turn, said.text
    if not turn.incoming.addressed:
        return None
    lines = talk.lines(text)
    if len(lines) > MAX_LINES and all(map(talk.has_lead_in, lines)):
        raise Refusal(f"One message can hold {MAX_LINES} requests at most.")
    # All are read before any is proposed, as each slow call starts the turn again.
    if 1 < len(lines) <= MAX_LINES and all([_is_request(turn, line) for line in lines]):  # noqa: C419
        batch = new_id()
        replies = [reply for line in lines for reply in said.do("propose", text=line, batch=batch)]
        ready = [reply.card_of for reply in replies if reply.message.buttons[0].command == "approve"]
        together = say(f"{len(ready)} are ready.", buttons=(button("Approve all", "approve_all", ids=ready),))
        return replies + [together] * (len(ready) > 1)
    reading = said.read()
    is_work = reading.kind == "work" and " " in text
    may_be_one = (
        reading.timed or (reading.unread and len(text.split()) > 2) or is_work or kinds.is_watch(text)
    )
    if (
        talk.has_lead_in(text)
        or options.lift(text)[1]
        or (may_be_one and not talk.is_enquiry(text))
        or (turn.incoming.slash and " " in text)
    ):
        return said.do("propose", text=text)
    return [say("I didn't follow that. Try “remind me at 9 tomorrow to call Sam”, “list” or “help”.")]


def _is_request(turn: Turn, line: str) -> bool:
    reading = requests.read(turn, line)
    return talk.has_lead_in(line) or reading.status == "ok"


_READERS: tuple[Callable[[Said], Replies], ...] = (
    _flags,
    _for_a_run,
    _for_a_proposal,
    _for_a_reminder,
    _command,
    _correction,
    _request,
)
