"""Words that seem to be about the time but were not placed. Any of them blocks a confident reading.

Each search here gives the indexes of such words, or None.
"""

import re

from nlp.asides.conditions import condition_in
from nlp.pieces.fields import BOUND_KEYS, DAY_KEYS, Fields, field_names
from nlp.pieces.piece import WEAK, Chain, Piece, fields_of
from nlp.sentence.sentence import JOINING_WORDS, Joiner, Sentence
from nlp.sentence.task import with_introduction
from nlp.tasks.watching import is_watch
from nlp.words.tokens import Tokens
from nlp.words.verb_forms import BASES
from nlp.words.vocabulary import (
    COURTESY,
    DETERMINERS,
    EVENTS,
    LIMITS,
    MONTHS,
    SECOND_THOUGHTS,
    SMALL_WORDS,
    TASK_PREPOSITIONS,
    TIME_STARTERS,
    TIME_WORDS,
    VERBS,
    word_set,
)
from nlp.words.zones import find_zone

_UNITS = word_set("sec minute hour day week month year fortnight sprint shift payday semester term cycle")
_OCCASIONS = word_set("payday birthday anniversary")
_LINKS = word_set("or and at around but not only to then plus +")
_BEFORE_AN_EVENT = word_set("after before when once during")
_MODIFIERS = word_set("every other next not except alternate")
_TASK_STARTS = VERBS | DETERMINERS | word_set("i i'm i've we it's there's \"")
_NEW_TOPIC = TASK_PREPOSITIONS | DETERMINERS | word_set("that because so if when before after and")
_TIME_AFTER_ARTICLE = TIME_WORDS | word_set("same next last few")
_BREAKS = word_set(", . - ( and then")
_CHANGES = SECOND_THOUGHTS | word_set("again then mean meant repeat only")
_FILLERS = _BREAKS | _CHANGES | word_set(") i it make also but though too please")
_ENGLISH = SMALL_WORDS | VERBS | EVENTS | COURTESY | BASES
_EXACT_TIME = field_names("clocks pace instant cron ahead")
_COUNTING = ("second", "2th", "3th", "4th", "5th", "6th")


def note_condition(sentence: Sentence) -> None:
    """Note one that stands beside a time. With no time, the condition is all there is, and Whenbot asks."""
    said = sentence.fields
    if sentence.kind == "work" or not said or not sentence.is_plainly_a_request:
        return
    placed = {index for chain in sentence.chosen for index in range(chain[0].start, chain[-1].end)}
    task = [index for index in sentence.span if index not in placed and not sentence.remark_at(index)]
    hours = [piece.start for piece in sentence.pieces if not _EXACT_TIME.isdisjoint(piece.fields)]
    found = condition_in(
        sentence.tokens,
        task,
        repeats="repeat" in said,
        is_an_order=sentence.joiner not in (Joiner.THAT, Joiner.TASK_FIRST),
        hour_at=max(hours, default=-1 if "part" in said else len(sentence.tokens.words)),
    )
    sentence.condition = found or range(0)


def note_unplaced(sentence: Sentence, *, timed_early: bool) -> None:
    """Note the first such words. Those before the task's joiner, and an afterthought, are taken off the task."""
    tokens, span = sentence.tokens, sentence.span
    unplaced = None
    if not any(chain[0].start == span.start for chain in sentence.chosen):
        if span and _start_of_task_is_unmarked(sentence) and (sentence.has_lead_in or timed_early):
            unplaced = _before_task(sentence)
            if unplaced and tokens.word(unplaced.stop) in JOINING_WORDS:
                sentence.span = range(unplaced.stop + 1, max(unplaced.stop + 1, span.stop))
        if not unplaced and sentence.joiner in (Joiner.NONE, Joiner.OF):
            unplaced = _before_a_later_joiner(sentence)
    if not unplaced and (unplaced := _afterthought(sentence)):
        sentence.span = range(sentence.span.start, unplaced.start)
    if not unplaced:
        unplaced = _in_task(sentence)
    if not unplaced:
        unplaced = _hour_cut_off_from_its_day(sentence)
    if unplaced and not sentence.unplaced:
        sentence.unplaced = tokens.source(unplaced.start, unplaced.stop).strip(" ,.")


def _hour_cut_off_from_its_day(sentence: Sentence) -> range | None:
    """In "tomorrow ob 14:15 call Jo", a strange word keeps the hour in the task, and 9:00 would be assumed."""
    if not sentence.chosen or sentence.joiner is not Joiner.NONE:
        return None
    if not _EXACT_TIME.isdisjoint(sentence.fields):
        return None
    day_end = sentence.chosen[-1][-1].end
    for piece in _unused_pieces(sentence):
        if "clocks" in piece.fields and day_end <= piece.start <= day_end + 2:
            between = sentence.tokens.words[day_end : piece.start]
            if not any(word.isalpha() and word in _ENGLISH for word in between):
                return range(day_end, piece.end)
    return None


def _start_of_task_is_unmarked(sentence: Sentence) -> bool:
    if sentence.joiner is Joiner.NONE:
        return True
    return sentence.kind == "question" and sentence.tokens.word(sentence.span.start) not in ("if", "when")


def _unused_pieces(sentence: Sentence) -> list[Piece]:
    """The time words in the task that were not chosen, less the weak ones."""
    taken = {piece.start for piece in sentence.pieces}
    in_task = [piece for chain in sentence.chains for piece in chain if piece.start in sentence.span]
    unused = [piece for piece in in_task if piece.start not in taken and piece.strength is not WEAK]
    return [piece for piece in unused if not sentence.remark_at(piece.start)]


def _looks_like_time(word: str) -> bool:
    return word[:1].isdigit() or word in TIME_WORDS or word in ("every", "again", "at", "next")


def _up_to_joining_word(tokens: Tokens, span: range, candidates: range) -> range | None:
    """The task's first words, up to the first joining word at one of the candidate indexes."""
    for index in candidates:
        if tokens.words[index] in JOINING_WORDS:
            return range(span.start, index)
    return None


def _before_task(sentence: Sentence) -> range | None:
    """Words between the lead-in and a task with no joiner: "tomorrow after standup to …"."""
    tokens, span = sentence.tokens, sentence.span
    word = tokens.word(span.start)
    expects_joiner = sentence.has_lead_in and sentence.kind != "question"
    if expects_joiner and word not in _TASK_STARTS and (found := _up_to_further_time_words(sentence)):
        return found
    if word == "not" and tokens.word(span.start + 1) == "to":
        return None  # "remind me at 5 not to eat"
    if word in TIME_STARTERS or (word in TIME_WORDS and word not in MONTHS and not word.endswith("ly")):
        if found := _up_to_joining_word(tokens, span, span[1:]):
            return found
        return None if word in ("if", "for") else span[:4]
    if expects_joiner and tokens.word(span.start - 2) == "every" and tokens.word(span.start - 1) in _COUNTING:
        return _up_to_joining_word(tokens, span, span[1:5])  # "every third pay cycle to …"
    if word in ("the", "a", "an"):
        is_unknown = tokens.word(span.start + 1) in _TIME_AFTER_ARTICLE
    else:
        is_unknown = not (word in VERBS or word in SMALL_WORDS or word == '"')
    found = _up_to_joining_word(tokens, span, span[1:5]) if expects_joiner and is_unknown else None
    return None if found is None or _is_all_task(sentence, found) else found


def _is_all_task(sentence: Sentence, words: range) -> bool:
    """Whether words before a "to" or "about" start the task: "at 8 kids to school", but not "at 8 roz to call"."""
    tokens = sentence.tokens
    typed = tokens.words[words.start : words.stop]
    if not sentence.chosen or any(map(_looks_like_time, typed)):
        return False
    if sentence.closing or typed[0] in BASES or typed[0] in EVENTS:
        return True
    following = tokens.word(words.stop + 1)
    return tokens.words[words.stop] == "to" and following not in VERBS and following not in BASES


def _up_to_further_time_words(sentence: Sentence) -> range | None:
    """Time words that come before any task has begun: "every day bar Monday at 11 to …"."""
    tokens, span = sentence.tokens, sentence.span
    unused = _unused_pieces(sentence)
    if not unused or unused[0].start >= span.start + 5:
        return None
    found = _up_to_joining_word(tokens, span, range(unused[0].end, span.stop))
    return found if found and tokens.word(found.stop + 1) not in DETERMINERS else None


def _before_a_later_joiner(sentence: Sentence) -> range | None:
    """Words that only passed for the start of the task, as time words and a "to" come right after them."""
    if not sentence.has_lead_in or sentence.kind != "reminder":
        return None
    tokens, span = sentence.tokens, sentence.span
    joiner = next((index for index in span[1:7] if _is_joining_to(tokens, index)), None)
    if joiner is None:
        return None
    words = range(span.start, joiner)
    first_word = tokens.words[span.start]
    task_has_begun = first_word in VERBS and len(words) > 2
    none_chosen = not any(chain[0].start in words for chain in sentence.chosen)
    if none_chosen and not task_has_begun and tokens.words[joiner - 1] in TIME_WORDS:
        return words
    rest_is_chosen = any(
        chain[0].start == span.start + 1 and chain[-1].end == joiner for chain in sentence.chosen
    )
    return words if rest_is_chosen and first_word not in _TASK_STARTS else None


def _is_joining_to(tokens: Tokens, index: int) -> bool:
    following = tokens.word(index + 1)
    return tokens.words[index] == "to" and following not in TIME_WORDS and following not in DETERMINERS


def _afterthought(sentence: Sentence) -> range | None:
    """A clause after the task that holds nothing but more time: ", and again at 5", ". Not Fridays though"."""
    span = sentence.span
    if not sentence.chosen or sentence.chains[-1][0].start < span.start or sentence.joiner is Joiner.THAT:
        return None
    taken = {piece.start for piece in sentence.pieces}
    for chain in sentence.chains:
        is_spare = chain[0].start in span and taken.isdisjoint(piece.start for piece in chain)
        if is_spare and (found := _as_afterthought(chain, sentence.tokens, span)):
            return found
    return None


def _as_afterthought(chain: Chain, tokens: Tokens, span: range) -> range | None:
    first = chain[0]
    introduced = with_introduction(chain, tokens)
    if introduced.start < first.start and introduced.stop == span.stop:
        return introduced  # ". Make it 4"
    start, end = first.start, chain[-1].end
    while start > span.start and tokens.words[start - 1] in _FILLERS:
        start -= 1
    while end < span.stop and tokens.words[end] in _FILLERS:
        end += 1
    opening = tokens.words[start : first.start + 1]
    if start == span.start or end != span.stop or _BREAKS.isdisjoint(opening):
        return None
    is_bound = not BOUND_KEYS.isdisjoint(first.fields) and "lasts" not in first.fields
    changes = is_bound or not _CHANGES.isdisjoint(opening)
    adds = "and" in opening and ("also" in opening or "at" in first.prefix or "on" in first.prefix)
    return range(start, end) if changes or adds else None


def _in_task(sentence: Sentence) -> range | None:
    """Words in the task that would change the time."""
    chosen, span = sentence.chosen, sentence.span
    said = fields_of(*chosen)
    timed_early = bool(chosen) and chosen[0][0].start < span.start
    is_settled = timed_early and not _EXACT_TIME.isdisjoint(said) and not DAY_KEYS.isdisjoint(said)
    if is_settled and sentence.has_lead_in and chosen[-1][0].start < span.start:
        return None
    placed = {index for chain in chosen for index in range(chain[0].start, chain[-1].end)}
    for chain in chosen:
        if chain[0].start not in span:
            continue
        if found := _after_chosen(sentence, chain, said, placed):
            return found
        if found := _before_chosen(sentence, chain, placed):
            return found
    return None if is_settled else _lone_word(sentence, said, placed, timed_early=timed_early)


def _after_chosen(sentence: Sentence, chain: Chain, said: Fields, placed: set[int]) -> range | None:
    """Words that carry on from chosen ones: "at 5 or 6", "at 5 in Lisbon"."""
    tokens, span = sentence.tokens, sentence.span
    after = chain[-1].end
    if tokens.word(after) in (",", "(", "-"):
        after += 1
    if after in placed or after not in span or sentence.remark_at(after):
        return None
    if sentence.condition and sentence.condition.start in (after, after + 1):
        return None
    if sentence.kind == "work" and tokens.words[after] in ("when", "once") and is_watch(tokens.text):
        return None  # it says what the watch waits for
    if _carries_on(said, tokens, after, span):
        return range(after, min(after + 5, span.stop))
    if chain[0].start == span.start or tokens.words[after] in _NEW_TOPIC:
        return None
    # Once the task is over, time words at the very end go on from these.
    unused = _unused_pieces(sentence)
    if any(after < piece.start <= after + 4 for piece in unused) and unused[-1].end == span.stop:
        return range(after, span.stop)
    return None


def _before_chosen(sentence: Sentence, chain: Chain, placed: set[int]) -> range | None:
    """A word that changes the chosen ones after it: "not at 5", "4 or at 5"."""
    tokens, span, start = sentence.tokens, sentence.span, chain[0].start
    if start - 1 not in span or start - 1 in placed:
        return None
    before = tokens.words[start - 1]
    if before in _MODIFIERS or (before == "or" and _looks_like_time(tokens.word(start - 2))):
        return range(max(span.start, start - 2), chain[-1].end)
    return None


def _lone_word(sentence: Sentence, said: Fields, placed: set[int], *, timed_early: bool) -> range | None:
    """A unit or a garbled hour that is in no piece: "every other sprint", "at 9x30"."""
    tokens, span = sentence.tokens, sentence.span
    for index in span:
        word = tokens.words[index]
        if sentence.remark_at(index):
            continue
        if word in _UNITS and index not in placed and not timed_early:
            start = max(span.start, index - 3)
            near = tokens.words[start:index]
            if "every" in near or ("in" in near and not sentence.chosen):
                return range(start, index + 1)
        elif word[0] == "'" and _EXACT_TIME.isdisjoint(said) and _is_garbled_hour(tokens, index):
            return range(index, index + 1)
    return None


def _is_garbled_hour(tokens: Tokens, index: int) -> bool:
    return tokens.word(index - 1) == "at" or re.match(r"'[\d:.]+[ap]m", tokens.words[index]) is not None


def _carries_on(said: Fields, tokens: Tokens, index: int, span: range) -> bool:
    """Whether the word after some time words carries on from them."""
    word, following = tokens.words[index], tokens.word(index + 1)
    if word in SECOND_THOUGHTS:
        return any(map(_looks_like_time, tokens.words[index + 1 : index + 5]))
    if word in ("of", "on", "in"):
        return _preposition_carries_on(said, word, tokens.words[index + 1 : index + 3])
    if following == "time" and (word in ("his", "her", "their", "your") or word.endswith("'s")):
        return True
    if word == "next":
        return following not in ("to", "door")
    if word in _LINKS:
        return _looks_like_time(following) or (word == "but" and following in ("not", "only"))
    if word in _BEFORE_AN_EVENT:
        return _EXACT_TIME.isdisjoint(said) and "part" not in said
    if word in LIMITS:
        return "repeat" in said and word != "without"
    if word[0].isdigit():
        return index + 1 == span.stop or following in TIME_WORDS
    if word == "every" or (word in TIME_WORDS and word not in MONTHS):
        return True
    is_like_a_zone = re.fullmatch(r"[A-Z]{2,3}T", tokens.source(index, index + 1)) is not None
    return is_like_a_zone and "clocks" in said


def _preposition_carries_on(said: Fields, word: str, next_two: list[str]) -> bool:
    if word == "of":  # "the last day of the sprint"
        return bool(said.keys() & {"monthdays", "nth", "edge"}) or any(map(_looks_like_time, next_two))
    if word == "on":  # "at 9 on my birthday"
        return DAY_KEYS.isdisjoint(said) and not _OCCASIONS.isdisjoint(next_two)
    # "at 9 in Lisbon"
    if "clocks" not in said or "zone" in said or not next_two:
        return False
    return next_two[0].isalpha() and find_zone(next_two[0]) is not None
