"""Words about a schedule that is deleted or finished, whose name the table does not know."""

from dataclasses import replace

from sqlmodel import col, select

from bot.asking import rights
from bot.asking.context import RequestContext
from bot.boundary import commands
from bot.dialogue.stored_shelf import IS_OVER, StoredShelf
from bot.dialogue.table import decide
from bot.dialogue.table.focus import Focus
from bot.dialogue.table.situation import Decision, Situation, commands_in
from bot.dialogue.ways_on.dead_ends import is_a_dead_end, wants_it_back
from nlp.utterances.meanings import Mark
from nlp.utterances.objects import Target
from nlp.utterances.reader import understand
from nlp.utterances.utterance import Utterance
from scheduler.model.statuses import ScheduleStatus
from scheduler.store.tables import Schedule

_MOST_SEARCHED, _MOST_SHOWN = 50, 3
# These may have been aimed at what is in view, for want of a name.
_ON_WHAT_IS_IN_VIEW = (commands.OnSchedule, commands.Undo, commands.Done, commands.Snooze)
_LOOKS = (commands.Explain, commands.History, commands.Show)
_NEW_TIMES = (commands.ProposeLike, commands.Edit, commands.MoveStarts)


def in_place_of(context: RequestContext, situation: Situation, decision: Decision) -> Decision | None:
    said, meant = situation.said, commands_in(decision)
    if resumed := _resumed_though_deleted(situation, decision):
        return resumed
    is_lost = is_a_dead_end(situation, decision) or decision == commands.History()
    is_on_one = bool(meant) and all(isinstance(one, _ON_WHAT_IS_IN_VIEW) for one in meant)
    names_a_live_one = said.names_surely and all(target.is_exact for target in said.targets)
    if names_a_live_one or not (is_lost or is_on_one) or not (said.parsed.loose or said.names_an_id):
        return None
    ids = _newest(context)
    if not ids:
        return None
    shelf = StoredShelf(context, ids)
    again, parts = understand(said.text, shelf.names)
    if not again.names_surely or not again.targets[0].ids.issubset(ids):
        return None
    if not (is_lost or _is_its_object(again, again.targets[0])):
        return None
    named = [id for id in ids if again.names(id)]
    with_its_name = replace(situation, said=again, shelf=shelf, focus=Focus())
    return _about(with_its_name, named, decide.decide(with_its_name, parts))


def _resumed_though_deleted(situation: Situation, decision: Decision) -> Decision | None:
    """Just after its deletion, a schedule is still in view."""
    meant = commands_in(decision)
    if len(meant) != 1 or not isinstance(meant[0], commands.Resume):
        return None
    return commands.Restore(which=meant[0].which) if _is_deleted(situation, meant[0].which) else None


def _newest(context: RequestContext) -> list[str]:
    over = select(Schedule.id).where(rights.their_business(context), IS_OVER)
    return list(context.rows.exec(over.order_by(col(Schedule.changed_at).desc()).limit(_MOST_SEARCHED)))


def _is_its_object(said: Utterance, target: Target) -> bool:
    """As it is in "undelete newspaper" and "skip the newspaper one", and not in "done, got the newspaper too"."""
    before_a_noun = (said.parsed.word_before(noun) for noun in said.parsed.all(Mark.NOUN))
    is_called_a_reminder = target.words.lower().split()[-1] in before_a_noun
    return is_called_a_reminder or (wants_it_back(said) and said.names_directly)


def _about(situation: Situation, ids: list[str], decision: Decision) -> Decision:
    """`decision` is what the table makes of the words, now that it knows the name."""
    said, deleted = situation.said, [id for id in ids if _is_deleted(situation, id)]
    if len(deleted) == 1 and wants_it_back(said):
        return commands.Restore(which=deleted[0])
    if isinstance(decision, _LOOKS) or (isinstance(decision, _NEW_TIMES) and said.times and not deleted):
        return decision
    return commands.ShowFound(words=situation.legend.restored(said.named), ids=tuple(ids[:_MOST_SHOWN]))


def _is_deleted(situation: Situation, id: str) -> bool:
    known = situation.shelf.get(id)
    return known is not None and known.status is ScheduleStatus.DELETED
