"""Where a second wish begins with no stop or "and" before it, as in "pause the gym resume the choir"."""

from collections.abc import Sequence
from itertools import pairwise

from nlp.utterances.finding.cues import Cue
from nlp.utterances.finding.names import Name
from nlp.utterances.finding.time_phrase import TimePhrase
from nlp.utterances.finding.vocabulary import BREAKS
from nlp.utterances.meanings import Act, Force, Mark
from nlp.words.tokens import Tokens

_CHANGES = (Act.MOVE, Act.SKIP, Act.CANCEL, Act.DELETE, Act.PAUSE, Act.RESUME)


def second_wishes(
    tokens: Tokens, cues: Sequence[Cue], times: Sequence[TimePhrase], names: Sequence[Name]
) -> set[int]:
    """The index of the first word of each. After a lead-in there are none, as a task can hold any words."""
    lead_in = next((cue for cue in cues if cue.meaning is Act.REMIND), None)
    sure = [
        name for name in names if name.is_sure and (not lead_in or name.words.stop <= lead_in.words.start)
    ]
    if not sure:
        return set()
    ends = {name.words.stop for name in sure} | {time.words.stop for time in times if not time.offset}
    verbs = [cue for cue in cues if _is_a_change(tokens, cue)]
    starts = set()
    for first, second in pairwise(sure):
        if not first.ids.isdisjoint(second.ids):
            continue
        start = (
            second.words.start - 1
            if tokens.word(second.words.start - 1) in ("the", "my")
            else second.words.start
        )
        verb = next((cue for cue in verbs if cue.words.stop == start), None)
        follows_a_time = any(time.words.stop == start and not time.offset for time in times)
        if verb and verb.words.start in ends and _has_a_wish(first, verbs, times, verb.words.start):
            starts.add(verb.words.start)
        elif follows_a_time and _is_timed(first, times) and _is_timed(second, times):
            starts.add(start)  # "vet to Friday rent to Monday"
    if lead_in and lead_in.words.start in ends and _follows_a_change(tokens, lead_in, sure[-1], verbs):
        starts.add(lead_in.words.start)
    return starts


def _follows_a_change(tokens: Tokens, lead_in: Cue, name: Name, verbs: Sequence[Cue]) -> bool:
    """As in "cancel the vet remind me to rebook"."""
    is_unbroken = BREAKS.isdisjoint(tokens.words[name.words.stop : lead_in.words.start])
    has_a_verb = any(0 <= name.words.start - cue.words.stop <= 1 for cue in verbs)
    return is_unbroken and has_a_verb and tokens.words[lead_in.words.start] == "remind"


def _is_a_change(tokens: Tokens, cue: Cue) -> bool:
    if cue.meaning is Mark.NEGATION:
        return tokens.words[cue.words.start] == "no"
    return cue.meaning in _CHANGES and cue.force is Force.ORDER


def _has_a_wish(name: Name, verbs: Sequence[Cue], times: Sequence[TimePhrase], end: int) -> bool:
    return any(cue.words.stop <= end for cue in verbs) or _is_timed(name, times)


def _is_timed(name: Name, times: Sequence[TimePhrase]) -> bool:
    return any(0 <= time.words.start - name.words.stop <= 1 for time in times)
