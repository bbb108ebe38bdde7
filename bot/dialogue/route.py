"""Deciding what typed words are. Each reader in turn may take them, or pass by returning None."""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property

import nlp
from bot.actions.replying import responding
from bot.asking import finding, focus, rights
from bot.asking.context import RequestContext
from bot.boundary import commands, encoding
from bot.boundary.commands import Command
from bot.boundary.problems import Cause, Refused
from bot.boundary.request import Request
from bot.boundary.spans import Legend, as_words
from bot.dialogue import sentences
from bot.dialogue.scene import Scene, look_around
from bot.proposals import cards, corrections, rows, sketches
from bot.results.base import AnswerOrRequest, Declined, Remark, Remarked, Result, Silence
from bot.results.drafts import Deletion, Draft, Interview, NewSchedule, Purpose, ScheduleChange, Skipping
from bot.views import cards as card_views
from bot.views.reader import Reader
from nlp import intents, kinds, options, talk
from scheduler.model.definition import MAX_STEPS
from scheduler.model.principals import Person
from scheduler.model.statuses import UNFINISHED_RUNS, RunStatus
from scheduler.model.text import Mention, Text, spans_of
from scheduler.store.tables import Proposal, Run, Schedule

MAX_LINES = 50
# What fits in a button.
_CARRIED = 800
# A command to carry out, or what to say in place of one.
Understood = Command | Result


@dataclass
class Said:
    context: RequestContext
    reader: Reader
    scene: Scene
    words: str
    legend: Legend
    name: str  # of the action that the words may ask for
    args: dict[str, str]

    @property
    def request(self) -> Request:
        return self.context.chat

    @property
    def text(self) -> Text:
        return self.legend.restored(self.words)

    @property
    def plain(self) -> str:
        return self.words.strip(" .!").lower()

    @cached_property
    def reading(self) -> nlp.Reading:
        return nlp.read(options.lift(self.words)[0], self.context.asker.language)

    @property
    def sets_policy(self) -> bool:
        return bool(options.lift(self.words)[1])

    @property
    def only_answers(self) -> bool:
        """In its thread, a waiting run gets everything that is not said to Whenbot by name."""
        run, request = self.scene.question, self.request
        waits = run is not None and run.status is RunStatus.WAITING
        return waits and bool(request.address.thread) and (request.is_direct or not request.addressed)

    @property
    def points(self) -> bool:
        """Whether it names a schedule beyond doubt: as "this", or by its id."""
        return bool(re.fullmatch(r"(this|these)( \w+)?|[a-z]\d[a-z\d]{6}", self.args.get("which", ""), re.I))

    def command(self) -> Command:
        return _aimed(self, sentences.from_intent(self.name, self.args, self.legend))


def understand(context: RequestContext, reader: Reader) -> Understood:
    request = context.chat
    if request.unusable:
        return Declined(problem=request.unusable)
    if request.command:
        return request.command
    words = as_words(request.text).strip() or "help"
    opening = next((span for span in spans_of(request.text) if str(span).strip()), "")
    if not request.addressed and isinstance(opening, Mention) and isinstance(opening.of, Person):
        return Silence()
    if len(words) > 2 * MAX_STEPS:
        raise Refused(Cause.TOO_LONG)
    name, args = intents.intent(words) or ("", {})
    said = Said(context, reader, look_around(context), words, Legend().extended(request.text), name, args)
    for take in _READERS:
        if understood := take(said):
            return understood
    return Silence()


def _aimed(said: Said, command: Command) -> Command:
    """With "this" and "it" replaced by what they mean here."""
    about, run = said.scene.about, said.scene.run
    if isinstance(command, commands.Done | commands.Snooze) and run:
        return replace(command, run=run.id)
    if isinstance(command, commands.Cancel) and run and not command.which:
        return replace(command, which=run.id if run.status in UNFINISHED_RUNS else run.schedule_id)
    if isinstance(command, commands.History) and not (command.which or said.request.address.thread):
        return command  # of all their schedules
    if isinstance(command, commands.OnSchedule) and about and finding.points_at_something(command.which):
        return replace(command, which=about)
    return command


def _finds_nothing(said: Said, command: Command) -> bool:
    """Whether it names a schedule or a question, and there is no such thing."""
    context = said.context
    match command:
        case commands.Answer(run=""):
            return bool(said.request.address.thread) or not responding.waiting_here(context)
        case commands.History(which=""):
            return False
        case commands.Cancel() if context.rows.get(Run, command.which):
            return False
        case commands.OnSchedule() if not said.args.keys() & {"mine", "everything"}:
            return not finding.matches(context, command.which)
    return False


def _flags(said: Said) -> Understood | None:
    if said.only_answers or not said.request.addressed:
        return None
    command = sentences.from_flags(said.words, said.legend)
    return _aimed(said, command) if command else None


def _for_a_run(said: Said) -> Understood | None:
    """After a question, "done" or "skip it" may well be the answer. Only a plain command is not."""
    context, run, request = said.context, said.scene.question, said.request
    if run is None:
        return None
    schedule, waits = context.rows.get_one(Schedule, run.schedule_id), run.status is RunStatus.WAITING
    if said.scene.latest is not run and (schedule.is_work or said.name):
        return None  # a stray "ok" must allow nothing
    if waits and schedule.is_work and said.plain in ("cancel", "stop", "abort"):
        return commands.Cancel(which=run.id)
    if said.name == "thanks" and not waits:
        return Silence()
    if _is_command(said, waits=waits) and (said.points or not _finds_nothing(said, said.command())):
        return said.command()
    if not said.only_answers and talk.asks_to_remind(said.words):
        return None
    if not waits and talk.is_correction(said.words) and rights.may_change(context.asker, schedule):
        return None
    if schedule.is_work and not (waits or request.addressed or rights.may_answer(context, schedule)):
        return Silence()
    timing = said.reading.timing if not request.address.thread and _fits_a_button(said.text) else None
    if timing and (timing.recurring or re.search(r"\d", said.words)):
        return AnswerOrRequest(run_id=run.id, text=said.text)
    return commands.Answer(run=run.id, text=said.text)


def _fits_a_button(text: Text) -> bool:
    """A mention or a link takes far more room there than its stand-in does among the words."""
    _, values = encoding.encode(commands.Propose(text=text))
    return len(json.dumps(values, ensure_ascii=False)) < _CARRIED


def _is_command(said: Said, *, waits: bool) -> bool:
    name, args = said.name, said.args
    if name in ("", "approve", "reject", "done", "thanks"):
        return False
    if name in ("help", "why") and not args and said.plain != "help":
        return False
    if name == "answer":
        return not said.request.address.thread
    if said.points or (name == "cancel" and not args):
        return True
    if said.only_answers:
        return False
    only_looks = name in ("list", "help", "history", "settings", "presets")
    return bool(args) or only_looks or not (waits and said.request.is_direct)


def _for_a_proposal(said: Said) -> Understood | None:
    proposal, name, request = said.scene.proposal, said.name, said.request
    if proposal is None:
        return None
    draft = rows.draft_of(proposal)
    if said.scene.latest is not proposal:
        return _for_an_older_proposal(said, proposal, draft)
    if command := _button_named(said, proposal, draft):
        return command
    sketch = None if isinstance(draft, Deletion | Skipping) else draft.sketch
    wants_words = isinstance(draft, Interview) or (sketch and corrections.wants_task(sketch))
    if wants_words and name not in ("reject", "help") and said.plain != "list":
        return None if talk.asks_to_remind(said.words) else _amend(said, proposal, draft)
    if sketch and sketch.problem and name in ("approve", "done"):
        return commands.Amend(proposal=proposal.id)
    is_it = (
        re.fullmatch(r"(it|this|that)( \w+)?", said.args.get("which", "it"), re.I) and "mine" not in said.args
    )
    if name == "remove" and is_it:
        name = (
            "approve"
            if isinstance(draft, Deletion) and said.plain.startswith(("delete", "remove"))
            else "reject"
        )
    if name in ("approve", "reject", "approve_all") and not request.addressed:
        return Remarked(remark=Remark.USE_THE_CARD)  # in a channel, "yes" may be meant for a colleague
    if name in ("approve", "reject"):
        return _decision(name, proposal)
    steers_it = (
        name in ("pause", "skip", "run") and is_it and not (said.sets_policy or said.args.get("during"))
    )
    if name == "thanks" or steers_it:
        return Remarked(remark=Remark.WAITS_ON_CARD) if request.addressed else Silence()
    if sketch is None:
        return None
    swap = talk.swap(said.words)
    swaps_words = swap is not None and swap[0].lower() in sketch.reading.task.lower()
    is_change = swaps_words or (name in ("edit", "skip") and is_it) or not name
    if not (is_change or (said.sets_policy and name == "skip")):
        return None
    fresh, corrects = said.reading, talk.is_correction(said.words)
    stands_alone = fresh.task and ((fresh.status == "ok" and not corrects) or talk.has_lead_in(said.words))
    has_address = "://" in str(said.text) and not corrects
    if stands_alone or has_address or (request.is_slash_command and not fresh.timed):
        return None
    return _amend(said, proposal, draft)


def _button_named(said: Said, proposal: Proposal, draft: Draft) -> Command | None:
    card = cards.card(said.context, said.context.rows, proposal, draft)
    for button in card_views.message(said.reader, card).buttons:
        if said.plain == button.label.lower() and not button.asks:
            return button.command
    return None


def _for_an_older_proposal(said: Said, proposal: Proposal, draft: Draft) -> Understood | None:
    """Something else has come since, so only words that can mean nothing else count."""
    if said.plain in ("approve", "reject") and not isinstance(draft, Deletion | Skipping):
        return _decision(said.plain, proposal)
    if said.name == "approve":
        return Remarked(remark=Remark.USE_THE_CARD)
    named_at = focus.of(said.context.rows, said.request).since
    named_since = named_at is not None and named_at > proposal.created_at
    if talk.is_correction(said.words) and not (named_since or said.name):
        return _amend(said, proposal, draft)
    return None


def _decision(name: str, proposal: Proposal) -> Command:
    return (
        commands.Approve(proposal=proposal.id) if name == "approve" else commands.Reject(proposal=proposal.id)
    )


def _amend(said: Said, proposal: Proposal, draft: Draft) -> Understood:
    """Among colleagues, words that correct nothing were not meant for Whenbot."""
    amend = commands.Amend(proposal=proposal.id, text=said.text)
    if said.request.addressed or not isinstance(draft, NewSchedule | ScheduleChange):
        return amend
    return amend if corrections.with_words(said.context, draft.sketch, said.text) else Silence()


def _for_a_reminder(said: Said) -> Understood | None:
    """A time and nothing else, after a reminder, snoozes it."""
    if not said.scene.reminder or said.name or talk.is_correction(said.words):
        return None
    # Outside its thread, "remind me tomorrow" may begin a new request.
    is_near = said.request.address.thread or not talk.has_lead_in(said.words)
    if is_near and said.reading.timing and not (said.reading.task or said.reading.timing.recurring):
        return commands.Snooze(
            run=said.scene.reminder.id, text=re.sub(r"(?i)^.*\bremind me\b", "", str(said.text))
        )
    return None


def _command(said: Said) -> Understood | None:
    name, args, request = said.name, said.args, said.request
    if not name or (name == "skip" and said.sets_policy):
        return None
    if not request.addressed:
        # Channel talk is left alone, unless it is plainly about what the thread is about.
        is_chatter = name in ("help", "thanks", "approve", "reject", "answer", "why") and not args
        if is_chatter or not said.scene.about or not (said.points or args.get("which", "it").lower() == "it"):
            return Silence()
    if name in ("approve", "reject"):
        return Remarked(remark=Remark.NOTED if said.scene.reminder else Remark.NO_PROPOSAL)
    if name == "thanks":
        return Remarked(remark=Remark.WELCOME)
    command = said.command()
    # "Delete old logs every Friday" is a task, if no schedule goes by those words.
    which = args.get("which", "")
    names_one = re.search(r"\b(reminder|schedule)\b", which, re.I) or "until" in args or said.points
    if names_one or not (which or name == "answer") or not _finds_nothing(said, command):
        return command
    is_task = said.reading.timed or (request.is_slash_command and name == "run" and " " in which)
    return None if is_task else command


def _correction(said: Said) -> Understood | None:
    """Such as "make it 4pm" or a bare time, just after dealing with a schedule or in its thread."""
    context, about = said.context, said.scene.about
    if not (about and said.request.addressed) or talk.has_lead_in(said.words):
        return None
    is_request = said.reading.status == "ok" and not talk.names_a_change(said.words)
    if not (
        (talk.is_correction(said.words) and not is_request) or (said.reading.timing and not said.reading.task)
    ):
        return None
    unchanged = sketches.change_of(
        context, finding.to_edit(context, about), Purpose.EDIT, said.request.address
    )
    if corrections.with_words(context, unchanged.sketch, said.text) is None:
        return None
    return commands.Edit(which=about, text=said.text)


def _request(said: Said) -> Understood | None:
    words, request = said.words, said.request
    if not request.addressed:
        return None
    lines = talk.lines(words)
    if len(lines) > MAX_LINES and all(map(talk.has_lead_in, lines)):
        raise Refused(Cause.TOO_MANY_LINES, most=MAX_LINES)
    if 1 < len(lines) <= MAX_LINES and all(_is_request(said, line) for line in lines):
        return commands.ProposeSeveral(lines=tuple(map(said.legend.restored, lines)))
    if talk.has_lead_in(words) or said.sets_policy or (request.is_slash_command and " " in words):
        return commands.Propose(text=said.text)
    reading = said.reading
    is_work = reading.kind == "work" and " " in words
    may_be_one = (
        reading.timed or (reading.unread and len(words.split()) > 2) or is_work or kinds.is_watch(words)
    )
    if may_be_one and not talk.is_enquiry(words):
        return commands.Propose(text=said.text)
    return Remarked(remark=Remark.NOT_UNDERSTOOD)


def _is_request(said: Said, line: str) -> bool:
    return (
        talk.has_lead_in(line) or nlp.read(options.lift(line)[0], said.context.asker.language).status == "ok"
    )


_READERS: tuple[Callable[[Said], Understood | None], ...] = (
    _flags,
    _for_a_run,
    _for_a_proposal,
    _for_a_reminder,
    _command,
    _correction,
    _request,
)
