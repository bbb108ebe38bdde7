"""Words about a request whose card is out of view, or was rejected."""

from dataclasses import replace

from bot.asking.context import RequestContext
from bot.boundary import commands
from bot.dialogue.table.situation import Decision, Doubt, Situation
from bot.dialogue.ways_on.dead_ends import is_a_dead_end, wants_it_back
from bot.proposals import rows
from bot.results.drafts import NewSchedule
from nlp.utterances.finding.names import stems_of
from nlp.utterances.finding.vocabulary import COMMON
from nlp.utterances.meanings import Mark
from scheduler.model.statuses import ProposalStatus
from scheduler.store.tables import Proposal

_MOST_SEARCHED = 20


def in_place_of(context: RequestContext, situation: Situation, decision: Decision) -> Decision | None:
    said = situation.said
    # "Approve the lunch one" must not approve the only card that is open, if that is another.
    approves_by_name = isinstance(decision, commands.Approve) and said.has(Mark.NOUN) and not said.is_bare
    if not (approves_by_name or (is_a_dead_end(situation, decision) and not said.names_surely)):
        return None
    row = _meant(situation, rows.unapproved(context, _MOST_SEARCHED))
    if row is None or (approves_by_name and row.status is ProposalStatus.OPEN):
        return None
    kind = commands.Review if row.status is ProposalStatus.OPEN else commands.ProposeAgain
    if said.has(Mark.YES) or wants_it_back(said):
        return kind(proposal=row.id)
    if isinstance(decision, Doubt):
        return replace(decision, meanings=(kind(proposal=row.id), *decision.meanings))
    if isinstance(decision, commands.ShowFound) and row.status is ProposalStatus.OPEN:
        return kind(proposal=row.id)
    guesses = [decision] if isinstance(decision, commands.Propose | commands.ProposeTogether) else []
    return Doubt(meanings=(kind(proposal=row.id), *guesses))


def _meant(situation: Situation, unapproved: list[Proposal]) -> Proposal | None:
    """The newest of those that share the most words with the message."""
    said = situation.said
    stems = set(stems_of(said.text)) - set(stems_of(" ".join(COMMON)))
    drafts = ((row, rows.draft_of(row)) for row in unapproved)
    shared = [
        (row, len(stems.intersection(stems_of(draft.sketch.reading.task))))
        for row, draft in drafts
        if isinstance(draft, NewSchedule)
    ]
    named = [(row, count) for row, count in shared if count]
    if named:
        return max(named, key=lambda pair: pair[1])[0]
    rejected = (row for row, _ in shared if row.status is ProposalStatus.REJECTED)
    return next(rejected, None) if said.says("rejected", "unreject") else None
