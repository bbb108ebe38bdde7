"""Changing a draft, in words or by fields. What is not said stays."""

import re
from dataclasses import replace

import nlp
from bot.asking import places
from bot.asking.context import RequestContext
from bot.boundary.fields import Fields
from bot.boundary.spans import as_words
from bot.definitions import define, timings
from bot.proposals import crowds, events, reply_condition, sketches
from bot.proposals.hooks import drafting as hooks
from bot.proposals.rotations import targets as in_turn
from bot.proposals.teams import changing, gathering
from bot.proposals.watches import correcting as watch_words
from bot.results.drafts import Sketch
from nlp.clauses import no_reply, policy
from nlp.corrections.amending import names_only_a_start
from nlp.talk import correction_cues
from nlp.words.quotes import is_quoted
from scheduler.model.definition import Kind
from scheduler.model.text import Mention, Text, without_guessed_links
from scheduler.timing import UNKNOWN_ZONE, Timing


def corrected(context: RequestContext, sketch: Sketch, text: Text, fields: Fields) -> Sketch | None:
    """None if there are words, and they are of no use. Those that give the time it has leave it as it is."""
    return events.corrected(
        context, sketch, text, fields, lambda one: _on_a_clock(context, one, text, fields)
    )


def _on_a_clock(context: RequestContext, sketch: Sketch, text: Text, fields: Fields) -> Sketch | None:
    timing = sketch.reading.timing
    if timing is None or timing.zone != UNKNOWN_ZONE:
        return _corrected(context, sketch, text, fields)
    # It was made with no zone known, and a new time for it is on the person's own clock.
    theirs = replace(timing, zone=context.asker.language.zone)
    changed = _corrected(context, _timed(sketch, theirs), text, fields)
    return _timed(changed, timing) if changed and changed.reading.timing == theirs else changed


def _timed(sketch: Sketch, timing: Timing) -> Sketch:
    return sketch.but(reading=replace(sketch.reading, timing=timing))


def _corrected(context: RequestContext, sketch: Sketch, text: Text, fields: Fields) -> Sketch | None:
    worded = with_words(context, sketch, text) if text else sketch
    if worded is None and sketch.reading.timing and _is_a_time(context, sketch, text):
        worded = sketch
    return _with_fields(context, worded, fields) if worded else None


def wants_task(sketch: Sketch) -> bool:
    """Whether it has asked what to say, so that any words at all are the answer."""
    return sketch.reading.timing is not None and not sketch.reading.task


def with_words(context: RequestContext, sketch: Sketch, text: Text) -> Sketch | None:
    sketch, words = sketch.but(legend=sketch.legend.extended(text)), as_words(text)
    if limited := hooks.with_new_limit(context, sketch, words):
        return limited
    if aimed := watch_words.corrected(sketch, words):
        return aimed
    condition = no_reply.lift(words) if sketch.reading.kind == "reminder" else None
    if condition is None:
        return _reworded(context, sketch, text)
    rest = correction_cues.unpadded(condition.rest).strip(" .!")
    worded = _reworded(context, sketch, sketch.legend.restored(rest)) if rest else None
    return reply_condition.applied(context, worded or sketch, condition)


def _called(sketch: Sketch, name: str) -> Sketch:
    """A reminder posts its text and not its name, so "call it put the bins out" changes the text."""
    if sketch.reading.kind == "reminder" and correction_cues.reads_as_a_task(name):
        return sketches.with_reading(sketch, replace(sketch.reading, task=name))
    return sketches.with_fields(sketch, Fields(name=str(sketch.legend.restored(name))))


def _reworded(context: RequestContext, sketch: Sketch, text: Text) -> Sketch | None:
    words = as_words(text)
    if name := correction_cues.naming(words):
        return _called(sketch, name)
    if change := changing.change_for(sketch, words):
        return changing.changed(context, sketch, change)
    # A stored task has "example.de" as plain words, where the service makes a link of it in a new message.
    without_links = as_words(without_guessed_links(text))
    for wording in (words, without_links):
        if task := _swapped(sketch.reading.task, wording):
            return sketches.with_reading(sketch, replace(sketch.reading, task=task))
    if not wants_task(sketch) and (quiet := crowds.without_ping(context, sketch, words)):
        return sketches.with_reading(sketch, quiet)
    rest, policies = policy.lift(words if wants_task(sketch) else correction_cues.unpadded(words))
    if rest:
        reading = nlp.amend(sketch.reading, rest, context.asker.language)
        if reading == sketch.reading:
            reading = crowds.in_named_channel(context, sketch, rest) or reading
        elif reading.task == sketch.reading.task and reading.targets != sketch.reading.targets:
            reading = replace(reading, targets=crowds.targets_after(context, sketch, reading.targets))
            reading = in_turn.kept_in_turn(sketch.reading, reading)
        as_typed = is_quoted(reading.task, words) or (sketch.as_typed and reading.task == sketch.reading.task)
        if reading == sketch.reading and as_typed == sketch.as_typed and not policies:
            return None
        sketch = sketches.with_typed_cron(sketches.with_reading(sketch, reading), words).but(
            as_typed=as_typed
        )
    return gathering.gathered(context, sketches.with_policies(sketch, policies), policies)


def _is_a_time(context: RequestContext, sketch: Sketch, text: Text) -> bool:
    if names_only_a_start(sketch.reading, as_words(text)):
        return True
    untimed = nlp.Reading("ask", task=sketch.reading.task)
    return (
        nlp.amend(untimed, correction_cues.unpadded(as_words(text)), context.asker.language).timing
        is not None
    )


def _swapped(task: str, words: str) -> str | None:
    """The task after "change Sam to Pam", if it has a Sam."""
    swap = correction_cues.swap(words)
    if swap is None or swap[0].lower() in ("", "it", "this", "that"):
        return None
    old, new = swap
    changed, count = re.subn(rf"(?<!\w){re.escape(old)}(?!\w)", lambda _: new, task, flags=re.I)
    return changed if count else None


def _with_fields(context: RequestContext, sketch: Sketch, fields: Fields) -> Sketch:
    """The time, the task and the destination go into the reading, where later words can correct them."""
    kind = sketch.definitions[0].kind if sketch.definitions else sketch.fields.kind or Kind.REMINDER
    fields = define.from_flags(context, fields, kind, split_by_shell=False)
    language, reading = context.asker.language, sketch.reading
    if fields.changes_timing or fields.task:
        timing, assumed, guessed_hours = timings.timing_of(fields, language, reading.timing, reading.running)
        task = as_words(fields.task) if fields.task else reading.task
        reread = nlp.reading_of(timing, task, reading.kind, reading.targets)
        reread = replace(reread, assumed=assumed, guessed_hours=guessed_hours, in_turn=reading.in_turn)
        sketch = sketches.with_reading(sketch, reread)
        sketch = sketch.but(legend=sketch.legend.extended(fields.task or ""))
        sketch = sketches.with_typed_cron(sketch, fields.cron or fields.when or "")
        sketch = sketch.but(as_typed=sketch.as_typed or task != reading.task)
    if fields.to:
        target = Mention(context.chat.sender) if fields.to == places.ME else fields.to
        sketch = sketch.but(legend=sketch.legend.extended(target))
        targets = crowds.targets_after(context, sketch, (as_words(target),))
        moved = in_turn.kept_in_turn(sketch.reading, replace(sketch.reading, targets=targets, in_turn=False))
        sketch = sketch.but(reading=moved, destination=None)
    if fields.collect is not None:
        sketch = sketch.but(fields=replace(sketch.fields, collect_until=None))
    if fields.in_turn:
        sketch = in_turn.with_people(context, sketch, fields.in_turn)
    return sketches.with_fields(sketch, replace(fields.without_timing(), task=None, to=None, in_turn=None))
