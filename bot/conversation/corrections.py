"""Changing a proposal, in words or by fields."""

import re
from dataclasses import replace
from typing import Any

import nlp
from bot.conversation import cards, fields, interview, proposals
from bot.conversation.drafts import Draft
from bot.conversation.turn import Reply, Turn, say
from nlp import options, talk


def amend(turn: Turn, proposal: str, text: str = "", **changes: Any) -> Reply:
    """Correct a proposal with words, with fields, or with nothing, which checks it again."""
    row = proposals.find(turn, proposal)
    if row.status != "open":
        return proposals.shown(turn, row)
    if Draft.of(row).is_a_confirmation:
        return say("That card can only be approved or rejected.")
    draft = corrected(turn, Draft.of(row), text, changes)
    if draft is None:
        return say(f"I couldn't use that. {cards.CHANGE}")
    return proposals.offer(turn, draft, row)


def corrected(turn: Turn, draft: Draft, text: str, changes: dict[str, Any]) -> Draft | None:
    """None if the words change nothing."""
    if draft.asking:
        return interview.answer(turn, draft, text) if text else draft
    if name := talk.naming(text):
        return draft.with_options({"name": name})
    old, new = talk.swap(text) or ("", "")
    in_task = old and old.lower() not in ("it", "this", "that") and re.compile(rf"\b{re.escape(old)}\b", re.I)
    if in_task and in_task.search(draft.reading.task):
        return draft.with_reading(replace(draft.reading, task=in_task.sub(lambda _: new, draft.reading.task)))
    rest, lifted = options.lift(text if draft.wants_words else talk.unpadded(text))
    reading = turn.slow(nlp.amend, draft.reading, rest, turn.context) if rest else draft.reading
    if rest and reading == draft.reading and not lifted:
        return None
    draft = draft.with_reading(reading) if rest else draft
    return _with_fields(turn, draft, changes).with_options(lifted.stated())


def _with_fields(turn: Turn, draft: Draft, changes: dict[str, Any]) -> Draft:
    changes, reading = dict(changes), draft.reading
    if changes.keys() & {*fields.TIME_FIELDS, "tz", "task", "count", "last_day"}:
        timing, assumed = fields.timing_of(changes, turn.context, reading.timing)
        task = changes.pop("task", reading.task)
        reading = nlp.reading_of(timing, task, reading.kind, reading.targets, turn.context)
        draft = draft.with_reading(reading).but(assumed=assumed)
    if "to" in changes:
        changes = {"thread": None, "people": []} | changes
    return draft.with_options(changes)


def draft_steps(turn: Turn, proposal: str) -> Reply:
    found = proposals.find(turn, proposal)
    if found.status != "open":
        return proposals.shown(turn, found)
    return proposals.offer(turn, interview.draft_steps(turn, Draft.of(found)), found)
