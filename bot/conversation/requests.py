"""From a new request to a draft, and its proposal."""

import re

import nlp
from bot.conversation import drafts, interview, proposals
from bot.conversation.drafts import Draft
from bot.conversation.legacy import Message, clip
from bot.conversation.turn import Reply, Turn
from nlp import kinds, options
from scheduler.model.errors import Refusal
from scheduler.timing import Cron, Interval, Timing

_REPEAT = re.compile(r"\[?(?P<pace>\d{1,6}[smhd])\]?\s+(?P<task>.+)", re.I | re.S)


def read(turn: Turn, text: str) -> nlp.Reading:
    return turn.slow(nlp.read, options.lift(text)[0], turn.context)


def propose(turn: Turn, text: str, batch: str | None = None) -> Reply:
    return proposals.offer(turn, draft_from(turn, text).but(batch=batch))


def draft_from(turn: Turn, text: str) -> Draft:
    rest, lifted = options.lift(text)
    reading = turn.slow(nlp.read, rest, turn.context)
    if (lifted.nag or lifted.until_done) and not reading.timed:
        # "Every 30 minutes until I say done" gives the first time as well.
        minutes = (lifted.nag or options.DEFAULT_NAG) // 60
        reading = turn.slow(nlp.amend, reading, f"in {minutes} minutes", turn.context)
    repeat = _REPEAT.fullmatch(rest) if turn.incoming.slash else None
    if repeat or (turn.incoming.slash and reading.kind == "work" and not reading.timed):
        return _repeat(turn, repeat, rest).with_options(lifted.stated())
    if not reading.timed and kinds.is_watch(rest):
        hourly = Timing(turn.context.zone, Cron("0 * * * *"))
        draft = drafts.new(turn, nlp.reading_of(hourly, rest, "work", reading.targets, turn.context))
        return draft.with_options(lifted.stated()).but(assumed=("no time was given, so every hour",))
    if reading.unread and (model := turn.settings.model):
        reading = turn.slow(nlp.read_with_model, rest, turn.context, model)
    return drafts.new(turn, reading).with_options(lifted.stated())


def reread(turn: Turn, message: str, text: str) -> list[Reply]:
    """The request was edited. If its proposal is still open, the card follows."""
    for old in proposals.waiting(turn, 5, place=turn.here):
        if Draft.of(old).message == message and proposals.stood(turn, old):
            reply = proposals.offer(turn, draft_from(turn, text).but(message=message), old)
            return [Reply(Message(), card_of=reply.card_of, outdates=(old.id, reply.message))]
    return []


def begin_interview(turn: Turn) -> Reply:
    return proposals.offer(turn, interview.begin(turn))


def remind_about(turn: Turn, about: str, link: str, text: str) -> Reply:
    """A reminder that leads back to a message. Its words are quoted, so none is taken for a time."""
    quoted = clip(about, 200).replace('"', "'") or "this message"
    reading = turn.slow(nlp.read, f'remind me "{quoted}"', turn.context)
    reading = turn.slow(nlp.amend, reading, text, turn.context)
    return proposals.offer(turn, drafts.new(turn, reading).with_options({"link": link}))


def _repeat(turn: Turn, match: re.Match[str] | None, text: str) -> Draft:
    """`/schedule 5m TASK`, or a task with no time at all."""
    pace, task = (match["pace"].lower(), match["task"]) if match else ("10m", text)
    seconds = options.length(pace) or 0
    if seconds < 60:
        raise Refusal(f"{pace} is too often. The quickest repeat is once a minute (1m).")
    timing = Timing(turn.context.zone, Interval(seconds))
    said = turn.slow(nlp.read, task, turn.context)
    reading = nlp.reading_of(timing, task if said.timed else said.task, said.kind, said.targets, turn.context)
    assumed = () if match else ("no time was given, so every 10 minutes",)
    return drafts.new(turn, reading).but(run_too=True, assumed=assumed)
