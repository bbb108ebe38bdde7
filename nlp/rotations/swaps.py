"""Two people who trade turns, or their places in the order."""

from collections.abc import Sequence

from nlp.rotations.said import Party, Said, distinct
from nlp.rotations.wishes import ME, Swap
from nlp.utterances.finding.time_phrase import TimePhrase
from nlp.words.patterns import Pattern

_SWAPPING = Pattern(
    "(swap | swaps | swapping | swapped | swop | switch | switches | switching | switched | trade | trades | trading"
    " | traded | exchange | exchanging | flip) !([@@ | me] (in | out))"
    " | (change | changing) (places | turns | shifts | weeks)"
)
_FOR_GOOD = Pattern(
    "permanently | for good | from now [on] | going forward | always | in the order | positions | places | spots"
)
_TO = Pattern("to")


def swap_in(said: Said) -> tuple[Swap, range] | None:
    cue = said.find(_SWAPPING)
    if cue is None:
        return None
    clause = said.clause_of(cue)
    parties, times = said.parties_in(clause), said.times_for(clause)
    others = [party for party in parties if party.who != ME]
    if len(distinct(others)) > 2 or any(said.follows(_TO, party) for party in others):
        return None
    if said.has(_FOR_GOOD) and not any(time.has_day for time in times):
        times = ()
    people = distinct(others) if len(distinct(others)) == 2 else (ME, *distinct(others))
    if not others:
        return _of_two_days(said, parties, times, cue)
    own, theirs = _shared_out(times, parties, people[1], said)
    swap = Swap(
        person=people[0],
        other=people[1],
        when=said.when(own),
        other_when=said.when(theirs),
        for_good=said.has(_FOR_GOOD) and not times,
    )
    return swap, cue


def _of_two_days(
    said: Said, parties: Sequence[Party], times: Sequence[TimePhrase], cue: range
) -> tuple[Swap, range] | None:
    """As in "swap this week and next week", and "swap my turn with next week's"."""
    if len(times) == 2:
        return Swap(person="", other="", when=said.when(times[:1]), other_when=said.when(times[1:])), cue
    if any(party.is_owner for party in parties):
        return Swap(person=ME, other="", other_when=said.when(times)), cue
    return None


def _shared_out(
    times: Sequence[TimePhrase], parties: Sequence[Party], other: str, said: Said
) -> tuple[Sequence[TimePhrase], Sequence[TimePhrase]]:
    """The times of the first person's turn, and those of the other's."""
    named = next(party for party in parties if party.who == other)
    earlier = [time for time in times if time.words.start < named.index]
    later = [time for time in times if time.words.start > named.index]
    if (earlier and later) or named.is_owner:
        return earlier, later
    is_a_range = (
        len(times) == 2
        and len(said.when(times).periods) == 1
        and said.words[times[1].words.start - 1] != "and"
    )
    return (times[:1], times[1:]) if len(times) == 2 and not is_a_range else (times, ())
