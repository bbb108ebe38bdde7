"""Words that change what a watch waits for, reads or ignores, and the answer to "Which price?"."""

from dataclasses import replace
from typing import TYPE_CHECKING

from bot.boundary.fields import Fields
from bot.definitions.watches import ALL, NONE
from bot.results.drafts import Sketch
from nlp.tasks import watching
from scheduler.model.definition import Kind
from scheduler.model.watches.aim import Part
from scheduler.model.watches.conditions import Threshold
from scheduler.timing import Calendar

if TYPE_CHECKING:
    from nlp.watches.corrections import Correction

_LAST_HOUR = 24


def corrected(sketch: Sketch, words: str) -> Sketch | None:
    """None unless it is a watch, and all the words are about its aim."""
    if not is_a_watch(sketch):
        return None
    from nlp.watches import corrections, picks, reader

    choices = [value for preview in sketch.previews for value in preview.choices]
    if name := picks.picked(words, choices):
        return sketch.but(fields=replace(sketch.fields, value=name))
    said = corrections.correction(words)
    if said is None or (said.limit and not _takes_a_limit(sketch, said)):
        return None
    fields = _with_parts(sketch.fields, said)
    if said.limit and isinstance(fields.condition, Threshold):
        limit, unit = said.limit
        fields = replace(
            fields, condition=replace(fields.condition, limit=limit, unit=unit or fields.condition.unit)
        )
    elif said.limit and (task := reader.with_limit(sketch.reading.task, *said.limit)):
        sketch = sketch.but(reading=replace(sketch.reading, task=task))
    elif said.limit:
        fields = replace(fields, condition=f"{said.limit[1]}{said.limit[0]}")
    elif said.condition or said.any_change:
        fields = replace(fields, condition=said.condition or NONE)
    return sketch.but(fields=fields)


def is_a_watch(sketch: Sketch) -> bool:
    if sketch.fields.kind:
        return sketch.fields.kind is Kind.WATCH
    return sketch.reading.kind == "work" and watching.is_watch(sketch.reading.task)


def _takes_a_limit(sketch: Sketch, said: "Correction") -> bool:
    """Under "every day at 8", "make it 9" is about the time."""
    from nlp.watches import reader

    assert said.limit
    limit, unit = said.limit
    timing = sketch.reading.timing
    if not unit and limit <= _LAST_HOUR and timing and isinstance(timing.rule, Calendar):
        return False
    conditions = (sketch.fields.condition, reader.read(sketch.reading.task).aim.condition)
    return bool(unit) or any(isinstance(one, Threshold) for one in conditions)


def _with_parts(fields: Fields, said: "Correction") -> Fields:
    ignore: tuple[str | Part, ...] = _each(fields.ignore)
    unignore = fields.unignore or ()
    if said.heeded is not None:
        ignore = tuple(part for part in ignore if said.heeded and part not in said.heeded)
        unignore = (*unignore, *(said.heeded or [ALL]))
    part = NONE if said.whole_page else said.part or fields.part
    return replace(fields, part=part, ignore=(*ignore, *said.ignored) or None, unignore=unignore or None)


def _each(ignore: str | tuple[str | Part, ...] | None) -> tuple[str | Part, ...]:
    return tuple(ignore.splitlines()) if isinstance(ignore, str) else ignore or ()
