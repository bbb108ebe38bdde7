"""A message with its people and its times picked out, for the readers of each kind of wish."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from rapidfuzz.distance import OSA

from nlp.reading import Context
from nlp.rotations.names import ON_CALL
from nlp.rotations.wishes import ME, When
from nlp.utterances.finding.time_phrase import ENDS, Role, TimePhrase
from nlp.utterances.finding.times import find_times
from nlp.utterances.finding.words import plain_words
from nlp.utterances.hours_of_a_day import with_hours_joined
from nlp.utterances.periods import periods_of
from nlp.words.patterns import Pattern
from nlp.words.tokens import Tokens
from nlp.words.vocabulary import word_set

TURNS = word_set("turn turns shift shifts slot slots stint duty duties")
ROTATIONS = word_set("rotation rotations rota rotas roster rosters")
_SPEAKER = word_set("i me my mine myself")
_ONLY_ASKING = {("show", "me"), ("tell", "me"), ("help", "me")}
_SLIPS = {"trun": "turn", "tunr": "turn", "shfit": "shift"}
_ON_CALL = Pattern("on call | on cal | on-call | oncall | on - call")
_CARRYING = word_set("have has got carry carries carrying hold holds holding take takes taking")
# As in "@sam's standing in for me", where it is no "whose".
_AFTER_IS = Pattern(
    "covering | standing | filling | stepping | subbing | taking | doing | swapping | leaving"
)
_NO_TIME = Pattern(
    "second !(week | WEEKDAY | of) | <the <on <from <until <to NTH !(week | WEEKDAY | of | MONTH)"
    " | this (time | once | round) !(next | tomorrow) | all &(this | next) | from now on"
)
_COUNTED_TURNS = Pattern("SMALL [WORD] (turns | shifts | slots)")
_MY_WEEK = Pattern("(my | 's) [next] week !(of | off)")
_ENDS_A_CLAUSE = word_set(". ? ! ; because since so but")
_OPENS_A_REMARK = Pattern(
    "(, | - | and) (i | he | she | they | we | it | can | could | would | please | thanks) | as (i | he | she)"
)
_TWO_SUBJECTS = Pattern("@@ and i")


@dataclass(frozen=True)
class Party:
    """Somebody who is named."""

    index: int
    who: str
    is_owner: bool  # as in "my turn" and "@sam's"


@dataclass(frozen=True)
class Said:
    tokens: Tokens
    parties: tuple[Party, ...]
    times: tuple[TimePhrase, ...]
    context: Context

    @property
    def words(self) -> list[str]:
        return self.tokens.words

    def find(self, pattern: Pattern) -> range | None:
        """The words of its first match."""
        for start in range(len(self.words)):
            if (end := pattern.skip(self.tokens, start)) > start:
                return range(start, end)
        return None

    def has(self, pattern: Pattern) -> bool:
        return self.find(pattern) is not None

    def follows(self, pattern: Pattern, party: Party) -> bool:
        """Whether the party comes straight after a match."""
        starts = range(max(0, party.index - 4), party.index)
        return any(pattern.skip(self.tokens, start) == party.index for start in starts)

    def clause_of(self, cue: range) -> range:
        """The words around a cue, without a reason or a remark beside them."""
        cuts = [index for index in range(len(self.words)) if self._is_cut(index)]
        first = max((cut for cut in cuts if cut <= cue.start), default=0)
        return range(first, min((cut for cut in cuts if cut >= cue.stop), default=len(self.words)))

    def parties_in(self, clause: range) -> list[Party]:
        return [party for party in self.parties if party.index in clause]

    def times_for(self, clause: range) -> Sequence[TimePhrase]:
        """The clause's own, or else those of the reason: "I'm out next week, can @sam cover?"."""
        return [time for time in self.times if time.words.start in clause] or self.times

    def when(self, times: Sequence[TimePhrase]) -> When:
        if not times:
            return When()
        start = times[0].words.start
        if times[0].role in (Role.FROM, *ENDS):
            start -= 1
        words = self.tokens.source(start, times[-1].words.stop)
        is_open_ended = times[-1].role is Role.FROM
        if is_open_ended or any(time.repeats or time.is_past for time in times):
            return When(words)
        return When(words, tuple(periods_of(with_hours_joined(times), self.context)))

    def _is_cut(self, index: int) -> bool:
        if index > 0 and _TWO_SUBJECTS.is_at(self.tokens, index - 1) and self._opens_a_clause(index - 1):
            return False
        return self.words[index] in _ENDS_A_CLAUSE or _OPENS_A_REMARK.is_at(self.tokens, index)

    def _opens_a_clause(self, index: int) -> bool:
        return index == 0 or self.words[index - 1] in {
            *_ENDS_A_CLAUSE,
            ",",
            "hey",
            "hi",
            "fyi",
            "can",
            "could",
        }


def take_apart(text: str, context: Context) -> Said:
    tokens = _simplified(plain_words(text))
    no_times = [
        index
        for index in range(len(tokens.words))
        if _NO_TIME.is_at(tokens, index) or _COUNTED_TURNS.is_at(tokens, index)
    ]
    found = find_times(tokens, no_times)
    has_a_sure_one = any(not time.is_weak or time.is_a_month for time in found)
    return Said(tokens, tuple(_parties(tokens)), tuple(found) if has_a_sure_one else (), context)


def distinct(parties: Iterable[Party]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(party.who for party in parties))


def _simplified(tokens: Tokens) -> Tokens:
    """With one word for "on call" and one for a mention's "'s". "My week" is a turn, and no time."""
    words: list[str] = []
    spans: list[tuple[int, int]] = []
    index = 0
    while index < len(tokens.words):
        word, end = tokens.words[index], index + 1
        if (after := _ON_CALL.skip(tokens, index)) > index:
            word, end = ON_CALL, after
        elif (word, tokens.word(index + 1)) == ("'", "s"):
            word, end = "is" if _AFTER_IS.is_at(tokens, index + 2) else "'s", index + 2
        elif (word, tokens.word(index + 1)) == ("the", "pager") and tokens.word(index - 1) in _CARRYING:
            word, end = ON_CALL, index + 2
        elif word in _SLIPS:
            word = _SLIPS[word]
        elif OSA.distance(word, "rotation", score_cutoff=1) == 1 and word[0] == "r" and word not in ROTATIONS:
            word = "rotation"
        words.append(word)
        spans.append((tokens.spans[index][0], tokens.spans[end - 1][1]))
        index = end
    joined = tokens.with_words(words, spans)
    for index in range(len(words)):
        if (end := _MY_WEEK.skip(joined, index)) > index and joined.word(end) != "'s":
            words[end - 1] = "turn"
    return tokens.with_words(words, spans)


def _parties(tokens: Tokens) -> Iterable[Party]:
    for index, word in enumerate(tokens.words):
        if word == "@@":
            yield Party(index, tokens.source(index, index + 1), is_owner=tokens.word(index + 1) == "'s")
        elif word in _SPEAKER and (tokens.word(index - 1), word) not in _ONLY_ASKING:
            yield Party(index, ME, is_owner=word in ("my", "mine"))
