"""Which schedules some words name: by words of their tasks, in any order or inflection, or with a typo."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import pairwise

from rapidfuzz import process
from rapidfuzz.distance import OSA

from nlp.utterances.finding.vocabulary import COMMON, FILLER, ID, OCCASIONS, PAST_TENSES
from nlp.words.tokens import Tokens
from nlp.words.vocabulary import DETERMINERS, TIME_WORDS, WEEKDAYS

_WORD = re.compile(r"\d+:\d+|[^\W_]+")
_ENDING = re.compile(r"(?<=\w{3})(?:ings?|(?<![aeiou])ngs?|ed|es|(?<!s)s)$")
_VOWELS = re.compile(r"(?<!^)[aeiou]")
_THEY_ARE_IN = re.compile(r"\b(?:i|we) (?:will )?is (?:in|at)$")  # "am" and "be" are read as "is"
_NO_KEYS = FILLER | {"s"}
_PARTICLES = frozenset({"up", "in", "out", "off"})
_BETWEEN_NAMES = frozenset({",", ".", "?", "but", "so", "not"})
_WIDEST_GAP = 3
_SHORTEST_PART = 4  # letters, of a compound word
_SURE, _NEAR, _SLIGHT = 1.0, 0.8, 0.4


@dataclass(frozen=True)
class Name:
    """Some words of a message, and the schedules that have them all."""

    words: range  # their indexes, with any small words between them
    ids: frozenset[str]
    stems: frozenset[str]  # of the schedules' words that matched
    weight: float  # 1 for each telling word, and less for a common or misspelt one
    matched: frozenset[int]  # the indexes of the words that matched

    @property
    def is_id(self) -> bool:
        return not self.stems

    @property
    def is_sure(self) -> bool:
        """Whether it has as much as one telling word, rightly spelt."""
        return self.weight >= _SURE

    @property
    def is_faint(self) -> bool:
        """Whether it rests on one common word."""
        return self.weight <= _SLIGHT


@lru_cache(maxsize=16384)
def stem(word: str) -> str:
    """The same for a word's inflections. It need not be a word itself."""
    word = _ENDING.sub("", PAST_TENSES.get(word, word))
    if len(word) > 3 and word[-1] == word[-2]:
        word = word[:-1]
    if len(word) > 3 and word.endswith("e"):
        return word[:-1]
    if len(word) > 2 and word.endswith("y"):
        return f"{word[:-1]}i"
    return word


@lru_cache(maxsize=8192)
def stems_of(text: str) -> tuple[str, ...]:
    return tuple(stem(word) for word in _WORD.findall(text.casefold()) if word not in _NO_KEYS)


@lru_cache(maxsize=8192)
def _keys_of(text: str) -> frozenset[str]:
    """Its stems, and each two words as one, so that "pickup" finds "pick up"."""
    words = _WORD.findall(text.casefold())
    keys = set(map(stem, set(words) - _NO_KEYS))
    if not _PARTICLES.isdisjoint(words):
        keys.update(stem(first + second) for first, second in pairwise(words) if second in _PARTICLES)
    return frozenset(keys)


class Names:
    """The words of a person's schedules."""

    def __init__(self, words_by_id: Iterable[tuple[str, str]]) -> None:
        self._words = dict(words_by_id)

    def find(self, tokens: Tokens, taken: Collection[int]) -> list[Name]:
        """`taken` holds the indexes of words that can go on a name, but not make one."""
        names: list[Name] = []
        for index in range(len(tokens.words)):
            for name in self._at(tokens, index, is_taken=index in taken):
                if names and _go_together(tokens, names[-1], name):
                    names[-1] = _joined(names[-1], name)
                else:
                    names.append(name)
        found = [name for name in names if self._stands_alone(name, taken) and self._is_a_name(tokens, name)]
        found = [name for name in found if not _only_describes_another(tokens, name, found)]
        found = [name for name in found if not _is_where_they_are(tokens, name)]
        return [replace(name, weight=_SLIGHT) if _is_indefinite(tokens, name) else name for name in found]

    def _stands_alone(self, name: Name, taken: Collection[int]) -> bool:
        """Time words make a name only if they are all of it, as "office hours" can be."""
        if not name.matched.issubset(taken):
            return True
        return len(name.stems) > 1 and any(set(self._telling(id)) <= name.stems for id in name.ids)

    def fullest(self, name: Name) -> frozenset[str]:
        """Those whose words it says in full, if any: "standup" is not "prepare the standup notes"."""
        full = {id for id in name.ids if name.stems.issuperset(stems_of(self._words.get(id, "")))}
        return frozenset(full) or name.ids

    def _telling(self, id: str) -> list[str]:
        return [one for one in stems_of(self._words.get(id, "")) if one not in _COMMON_STEMS]

    @cached_property
    def _ids_by_key(self) -> dict[str, set[str]]:
        by_key = defaultdict(set)
        for id, words in self._words.items():
            for key in _keys_of(words):
                by_key[key].add(id)
        return by_key

    def _at(self, tokens: Tokens, index: int, *, is_taken: bool) -> list[Name]:
        """A name for each word that matches. A quotation or a word with hyphens holds several."""
        typed, here = tokens.source(index, index + 1).casefold(), range(index, index + 1)
        if len(typed.split()) == len(tokens.words[index]) > 2:
            typed = tokens.words[index]  # "c r m"
        if ID.fullmatch(bare := typed.strip("`\"'“”")):
            return [Name(here, frozenset({bare}), frozenset(), 3 * _SURE, frozenset(here))]
        if tokens.splits_a_word(index) and not is_taken and tokens.words[index] != '"':
            return []
        if name := self._typed_as_two(tokens, index):
            return [name]
        if tokens.words[index] in FILLER:
            return []
        spelled = self._as_in_a_task(typed, tokens.words[index])
        words = [word for word in _WORD.findall(spelled) if word not in FILLER and word != "s"]
        found = (self._match(word, is_exact=is_taken) for word in words)
        names = [Name(here, ids, keys, weight, frozenset(here)) for keys, ids, weight in found if ids]
        if len(names) == 1 and "-" in typed and any(typed in self._words[id].split() for id in names[0].ids):
            return [replace(names[0], weight=_SURE)]  # "on-call" is telling, though "call" is common
        return names

    def _as_in_a_task(self, typed: str, standard: str) -> str:
        """Without its hyphen, or spelled out, if a task has it so: "follow-up", "hrs"."""
        spellings = (typed, typed.replace("-", ""), standard if standard.isalpha() else typed)
        return next((one for one in spellings if stem(one) in self._ids_by_key), typed)

    def _typed_as_two(self, tokens: Tokens, index: int) -> Name | None:
        """As in "news letter"."""
        if not tokens.word(index + 1):
            return None
        first, second = (tokens.source(one, one + 1).casefold() for one in (index, index + 1))
        joined, both = stem(first + second), range(index, index + 2)
        if not joined.isalpha() or len(second) < 2 or FILLER.issuperset((first, second)):
            return None
        if joined not in self._ids_by_key or stem(first) in self._ids_by_key:
            return None
        return Name(both, frozenset(self._ids_by_key[joined]), frozenset({joined}), _SURE, frozenset(both))

    def _match(self, word: str, *, is_exact: bool) -> tuple[frozenset[str], frozenset[str], float]:
        """The keys that a word stands for, their schedules, and how much it tells."""
        said = stem(word)
        keys, weight = [said], _SURE
        is_a_noun = word.endswith(("ing", "ngs")) and word.removesuffix("s") not in COMMON  # "the closing"
        if (said in _COMMON_STEMS and not is_a_noun) or not said.isalpha():
            weight = _SURE if ":" in said else _SLIGHT
        elif said not in self._ids_by_key and not is_exact:
            keys, weight = self._near(said), _NEAR
        ids = frozenset(id for key in keys for id in self._ids_by_key.get(key, ()))
        return frozenset(keys), ids, weight

    def _near(self, said: str) -> list[str]:
        """Keys of which it is a short form, a longer form or a misspelling."""
        if len(said) < 4:
            return []
        keys = self._keys_by_initial.get(said[0], [])
        kin = [key for key in keys if _are_kin(said, key)]
        kin = kin or self._keys_by_ending.get(said, [])
        if kin or len(said) < 5:
            # A short word is a slip only if it has just the letters of the key: "celo", "padle".
            return kin or [key for key in keys if len(key) == 5 and set(key) - {"e"} == set(said) - {"e"}]
        slips = 2 if len(said) > 7 else 1
        return [key for key, _, _ in process.extract(said, keys, scorer=OSA.distance, score_cutoff=slips)]

    @cached_property
    def _keys_by_ending(self) -> dict[str, list[str]]:
        """So that "fish" finds "zebrafish"."""
        by_ending = defaultdict(list)
        for key in filter(str.isalpha, self._ids_by_key):
            for start in range(_SHORTEST_PART, len(key) - _SHORTEST_PART + 1):
                by_ending[key[start:]].append(key)
        return by_ending

    @cached_property
    def _keys_by_initial(self) -> dict[str, list[str]]:
        by_initial = defaultdict(list)
        for key in self._ids_by_key:
            if len(key) > 3 and key not in _COMMON_STEMS:
                by_initial[key[0]].append(key)
        return by_initial

    def _is_a_name(self, tokens: Tokens, name: Name) -> bool:
        """Common words alone are one only after "the", before "reminder", or as all that a task says."""
        before, after = _word_before(tokens, name.words.start), tokens.word(name.words.stop)
        if name.weight >= _NEAR or any(name.stems == set(stems_of(self._words[id])) for id in name.ids):
            return True
        is_noun = before in DETERMINERS - {"a", "an"} or before in ("'s", "next", "no", "about")
        is_noun = is_noun or (
            before in WEEKDAYS and after in ("is", "will", "does", "to", "at")
        )  # "Sunday run"
        return tokens.words[name.words.start].isalpha() and (
            is_noun
            or _ends_a_compound(tokens, name)
            or after in ("one", "reminder", "thing")
            or len(name.stems) > 1
        )


_COMMON_STEMS = {stem(word) for word in COMMON | TIME_WORDS}
_OCCASION_STEMS = {stem(word) for word in OCCASIONS | TIME_WORDS}
_PARTS_OF_A_DAY = frozenset({"morning", "afternoon", "evening", "night"})
_AFTER_A_NOUN = frozenset({"", ",", ".", "?", "for", "until", "to", "on", "this", "next", "please"})


def _word_before(tokens: Tokens, index: int) -> str:
    """A part of the day does not count, so it is "the" for the walk of "the evening walk"."""
    word = tokens.word(index - 1)
    return tokens.word(index - 2) if word in _PARTS_OF_A_DAY else word


def _ends_a_compound(tokens: Tokens, name: Name) -> bool:
    """As "walks" does in "the dog walks". "The dentist call" is about the dentist."""
    word, start = tokens.word(name.words.start), name.words.start
    describes_it = tokens.word(start - 1) not in FILLER | TIME_WORDS
    is_after_one_word = describes_it and _word_before(tokens, start - 1) in ("the", "my", "our", "'s")
    is_last = tokens.word(name.words.stop) in _AFTER_A_NOUN or tokens.word(name.words.stop) in TIME_WORDS
    return len(name.words) == 1 and is_after_one_word and is_last and stem(word) not in _OCCASION_STEMS


def _only_describes_another(tokens: Tokens, name: Name, names: list[Name]) -> bool:
    """As the dog of "buy dog food" does in "the dog walks", if another schedule is about a walk."""
    following = (one for one in names if one.words.start == name.words.stop and one.is_faint)
    return len(name.words) == 1 and any(
        _ends_a_compound(tokens, one) and tokens.word(one.words.start).endswith("s") for one in following
    )


def _is_where_they_are(tokens: Tokens, name: Name) -> bool:
    """As in "I'll be in London", which says nothing of "check in for London"."""
    before = " ".join(tokens.words[max(0, name.words.start - 4) : name.words.start])
    return len(name.stems) == 1 and bool(_THEY_ARE_IN.search(before))


def _is_indefinite(tokens: Tokens, name: Name) -> bool:
    """As "a patient" and "I'm driving" are, which seldom mean the schedule that has the word."""
    is_alone = len(name.stems) == 1 and tokens.word(name.words.stop) not in OCCASIONS | {"reminder"}
    before = tokens.word(name.words.start - 1)
    is_a_verb = before == "is" and tokens.word(name.words.start - 2) == "i"
    return is_alone and (before in ("a", "an") or is_a_verb)


def _are_kin(said: str, key: str) -> bool:
    """As "temp" and "temperature", "rotation" and "rotate", or "jrnl" and "journal" are."""
    if key.startswith(said) or (len(key) > 4 and said.startswith(key)):
        return True
    return _VOWELS.sub("", key) == said


def _go_together(tokens: Tokens, first: Name, second: Name) -> bool:
    gap = tokens.words[first.words.stop : second.words.start]
    if first.is_id or second.is_id or len(gap) > _WIDEST_GAP or not _BETWEEN_NAMES.isdisjoint(gap):
        return False
    return not first.ids.isdisjoint(second.ids)


def _joined(first: Name, second: Name) -> Name:
    more = 0 if second.stems <= first.stems else second.weight
    return replace(
        first,
        words=range(first.words.start, second.words.stop),
        ids=first.ids & second.ids,
        stems=first.stems | second.stems,
        weight=first.weight + more,
        matched=first.matched | second.matched,
    )
