"""Words that change what a watch waits for, what it ignores or how often it checks.

The table would take "skip the ads" for a skip, and "check every minute" for a new reminder.
"""

import re

import nlp
from bot.asking import finding, rights
from bot.asking.context import RequestContext
from bot.boundary import commands
from bot.boundary.commands import Command
from bot.boundary.spans import Legend
from bot.dialogue import open_cards
from bot.dialogue.table.focus import Expects, Focus
from bot.proposals import sketches
from bot.proposals.watches import correcting
from bot.results.drafts import Purpose, Sketch
from nlp.talk import correction_cues, looking_back
from scheduler.model.definition import Kind
from scheduler.store.tables import Schedule

_LONGEST = 500
_THE_NAME = r"(?:the|my|our) (?P<name>[^,]{1,80}?)"
# As in "ignore the footer on the pricing watch".
_OF_A_NAMED_WATCH = re.compile(rf"(?P<change>.+?),? (?:on|in|for|of) {_THE_NAME} watch\W*", re.I)
# As in "make the kettle threshold 45". In "change the kettle to 9" the number may be a time.
_NAMED_WATCH_FIRST = re.compile(
    rf"(?:please )?(?:make|change|set|lower|raise) {_THE_NAME}"
    r" (?:(?:watch|alert|monitor|threshold|limit)(?: to)?|(?:one |thing )?to(?= \D)) (?P<change>.+)",
    re.I,
)
_CHECKS_WHEN = re.compile(
    r"(?:please )?(?:check|look|poll|refresh)(?: the (?:page|site))? (?P<when>.+)", re.I
)


def change_in(context: RequestContext, focus: Focus, words: str, legend: Legend) -> Command | None:
    if len(words) > _LONGEST or focus.expects is Expects.TASK or looking_back.asks_if_so(words):
        return None
    if not context.chat.addressed:
        return _for_the_card(context, focus, words, legend)
    if command := _for_the_named(context, focus, words, legend):
        return command
    if command := _for_the_card(context, focus, words, legend):
        return command
    if not focus.last_card and focus.subject and not looking_back.asks_with_a_number(words):
        change = _change_of(context, _stored_watch(context, focus.subject), words)
        if change:
            return commands.Edit(which=focus.subject, text=legend.restored(change))
    if named := _OF_A_NAMED_WATCH.fullmatch(words):
        from nlp.watches import corrections

        if corrections.correction(named["change"]):
            which = str(legend.restored(named["name"]))
            return commands.Edit(which=which, text=legend.restored(named["change"]))
    return None


def _for_the_card(context: RequestContext, focus: Focus, words: str, legend: Legend) -> Command | None:
    card = focus.last_card
    if card and (change := _change_of(context, open_cards.sketch_of(context, card), words)):
        return commands.Amend(proposal=card.id, text=legend.restored(change))
    return None


def _change_of(context: RequestContext, sketch: Sketch | None, words: str) -> str | None:
    """Those of the words that change it, if it is a watch and they are about nothing else."""
    if sketch is None or not correcting.is_a_watch(sketch):
        return None
    if correcting.corrected(sketch, words):
        return words
    if checks := _CHECKS_WHEN.fullmatch(correction_cues.unpadded(words)):
        reading = nlp.read(checks["when"], context.asker.language)
        if reading.timing and reading.timing.recurring and not reading.task:
            return checks["when"]
    return None


def _for_the_named(context: RequestContext, focus: Focus, words: str, legend: Legend) -> Command | None:
    """The one stored watch with that name, or else the watch on the open card."""
    named = _NAMED_WATCH_FIRST.fullmatch(words)
    if named is None:
        return None
    name = named["name"].lower()
    # A name such as "the reminder" matches every schedule.
    with_the_name = (one for one in finding.matches(context, name) if name.partition(" ")[0] in one.words)
    found = [one.id for one in with_the_name if _stored_watch(context, one.id)]
    if len(found) == 1 and (change := _change_of(context, _stored_watch(context, found[0]), named["change"])):
        return commands.Edit(which=found[0], text=legend.restored(change))
    on_the_card = focus.last_card.reading if focus.last_card else None
    if not found and on_the_card and name in on_the_card.task.lower():
        return _for_the_card(context, focus, named["change"], legend)
    return None


def _stored_watch(context: RequestContext, schedule_id: str) -> Sketch | None:
    schedule = context.rows.get(Schedule, schedule_id)
    if not (schedule and schedule.is_readable and schedule.definition.kind is Kind.WATCH):
        return None
    if not rights.may_see(context, schedule):
        return None
    return sketches.change_of(context, schedule, Purpose.EDIT, context.chat.address).sketch
