"""How a run of time words stands to the words around it."""

from typing import Literal

from nlp.pieces.fields import DAY_KEYS, ONE_DAY_KEYS, Piece, clashes
from nlp.pieces.phrasing import EXTRA, NAME, SURE, WEAK
from nlp.pieces.values import DAY, Fields
from nlp.words import vocabulary
from nlp.words.tokens import Tokens

Chain = list[Piece]
# Free to be the schedule; the time of something else ("is due Friday"); or part of the task ("for Friday").
Ownership = Literal["free", "described", "owned"]

_PREPOSITIONS = vocabulary.word_set("in on from between")
_TAKE_THE = vocabulary.word_set("monthdays nth dates edge weekend period relative_day offset weekdays")
_LABELS = vocabulary.word_set("clocks part weekdays dates zone monthdays")
_MARKED = vocabulary.word_set("start until skip before after window minutes")
PLANNING = vocabulary.word_set("plan review prep prepare recap summarize summarise discuss if whether")
_BEFORE_AN_HOUR = vocabulary.word_set("back up out off him her them it me us home")
_PARTICLES = {
    "by": vocabulary.word_set("stop drop swing come pop"),
    "on": vocabulary.word_set("today tomorrow tonight in every this"),
}


def fields_of(*runs: Chain) -> Fields:
    fields: Fields = {}
    for run in runs:
        for piece in run:
            fields |= piece.fields
    return fields


def has_preposition(piece: Piece, tokens: Tokens) -> bool:
    return len(piece.prefix) > piece.prefix.count("the") or tokens.words[piece.start] in _PREPOSITIONS


def _noun_follows(piece: Piece, tokens: Tokens) -> bool:
    word = tokens.word(piece.end)
    if word == "of" and piece.strength is WEAK and "clocks" in piece.fields:
        return True  # "look at 3 of the PRs"
    return len(word) > 1 and word[0].isalpha() and word not in vocabulary.SMALL_WORDS


def _modifies_noun(run: Chain, tokens: Tokens) -> bool:
    """As in "the Friday 3pm demo", "on the 5th floor" and "at 10 Downing Street"."""
    first = run[0]
    if first.strength in (SURE, EXTRA) or not _noun_follows(run[-1], tokens):
        return False
    if any(has_preposition(piece, tokens) or piece.link for piece in run[1:]):
        return False
    if "the" in tokens.words[first.start : first.start + 2] or not has_preposition(first, tokens):
        return True
    return len(run) == 1 and first.strength is WEAK and tokens.word(first.end) not in vocabulary.VERBS


def _is_task(run: Chain, tokens: Tokens, in_task: bool) -> bool:
    """Whether a run's last piece goes with what follows: "tomorrow lunch with Sam", "at 5, 3 boxes"."""
    last, word = run[-1], tokens.word(run[-1].end)
    if tokens.splits_a_word(last.end):
        return True
    if in_task and len(run) > 1 and (span := last.fields.get("lasts")) and last.strength is EXTRA:
        # "Tomorrow for 2 days" and "at 7 for 10 minutes" are how long the task takes.
        said = fields_of(run[:-1])
        one_off = "repeat" not in said and not said.keys().isdisjoint(ONE_DAY_KEYS | {"which", "period"})
        return one_off or 0 < span.seconds <= said.get("pace", DAY)
    if len(run) == 1 or has_preposition(last, tokens) or tokens.splits_a_word(last.start):
        return False
    noun, before = _noun_follows(last, tokens) and word not in vocabulary.VERBS, fields_of(run[:-1])
    if last.strength is SURE:
        return False
    if last.fields.get("part") == "lunch":
        return word not in ("to", "that", "about", "remind") and bool(word or last.link or "clocks" in before)
    if clashes(before, last.fields) and "and" not in last.link:
        return noun or last.strength is not NAME
    if last.strength is WEAK and "clocks" in last.fields:
        return noun and (word.endswith("s") or bool(last.link) or in_task)
    if "zone" in last.fields and in_task:
        return noun and last.fields["zone"] in vocabulary.US_ZONES
    return noun and bool(last.link or not last.fields.keys() & _LABELS)


def _trimmed(run: Chain, tokens: Tokens, in_task: bool) -> Chain:
    while run and _is_task(run, tokens, in_task):
        run = run[:-1]
    return run


def in_head(run: Chain, runs: list[Chain], tokens: Tokens) -> Chain:
    """The part of a run before the task that is surely about the schedule."""
    if not (run := _trimmed(run, tokens, in_task=False)):
        return run
    first, word = run[0], tokens.word(run[-1].end)
    bare = not has_preposition(first, tokens)
    if not first.fields or (bare and first.fields.get("part") == "lunch"):
        return []
    if len(run) == 1 and "zone" in first.fields and _noun_follows(first, tokens):
        return []
    closed = word in ("to", "that", "", "reminder", "timer", "remind", ":", "-")
    if len(run) == 1 and bare and first.strength is WEAK and not closed:
        return run if "bare_length" in first.fields and (word in vocabulary.VERBS or word == ",") else []
    if (
        _modifies_noun(run, tokens)
        and not closed
        and word not in vocabulary.VERBS
        and (bare or "the" in first.prefix)
    ):
        # "Friday report, every Monday at 9"
        for other in runs:
            if other[0].start > run[-1].end and other[0].strength is not WEAK:
                later = fields_of(other)
                if clashes(fields_of(run), later, strict=True):
                    return []
                if "every" in first.fields and later.keys() & {"repeat", "relative_day"}:
                    return []
    return run


def in_body(run: Chain, tokens: Tokens, body: range) -> list[tuple[Chain, Ownership]]:
    """A run inside the task, in parts that each have one ownership."""
    for index in range(1, len(run)):
        if "for" in run[index].prefix and "repeat" not in fields_of(run) and _is_other(run, index, tokens):
            return [*in_body(run[:index], tokens, body), *in_body(run[index:], tokens, body)]
    run = _trimmed(run, tokens, in_task=True)
    while run and _opens_nothing(run, tokens, body):
        run = run[1:]
    if not run or _modifies_noun(run, tokens):
        return []
    first = run[0]
    before = tokens.word(first.start - 1) if first.start > body.start else ""
    bare_day = not has_preposition(first, tokens) and (
        first.strength in (NAME, WEAK) or "relative_day" in first.fields
    )
    bound = first.fields.keys() & _MARKED and len(run) > 1 and "repeat" not in fields_of(run)
    owned = (
        "for" in first.prefix or "past" in first.fields or bound or (bare_day and before in vocabulary.OWNERS)
    )
    size = _own_part(run, apart=bool(owned) or (bare_day and before in PLANNING))
    ownership: Ownership = "described" if before in vocabulary.DESCRIBERS else "free"
    if owned or (size < len(run) and ownership == "free"):
        ownership = "owned"
    return [(run[:size], ownership), *in_body(run[size:], tokens, body)]


def _is_other(run: Chain, index: int, tokens: Tokens) -> bool:
    """As in "at 4:45 for the 5:10 train"."""
    return _modifies_noun(run[index:], tokens) or clashes(fields_of(run[:index]), run[index].fields, True)


def _opens_nothing(run: Chain, tokens: Tokens, body: range) -> bool:
    """Whether a run's first piece is the task's: "chapter 5 tomorrow", "for 10 minutes every day"."""
    first = run[0]
    _release_particle(first, tokens)
    names, before = first.fields.keys(), tokens.word(first.start - 1) if first.start > body.start else ""
    if tokens.splits_a_word(first.start):
        return True
    if first.strength is EXTRA:
        return len(run) > 1 and not names & _MARKED and first.fields.get("vague") != "later"
    if first.strength is SURE or (len(run) > 1 and tokens.words[first.end - 1] == "of"):
        return False
    if has_preposition(first, tokens) and ("for" not in first.prefix or names & {"dates", "holiday"}):
        return False
    if before in vocabulary.DETERMINERS or ("the" in first.prefix and not names & _TAKE_THE):
        return not _modifies_noun(run, tokens)
    if first.strength is NAME or before in (",", "-", ":", "("):
        return False
    if "clocks" in names:
        return not (before in _BEFORE_AN_HOUR and len(run) > 1 and "clocks" not in fields_of(run[1:]))
    the_fifth = "the" in first.prefix and tokens.words[first.end - 1].endswith("th") and "monthdays" in names
    return not (the_fifth and before not in vocabulary.VERBS and (len(run) > 1 or first.end == body.stop))


def _own_part(run: Chain, apart: bool) -> int:
    """How many pieces go with the first. One that is `apart` from the schedule ends at any other day."""
    if "past" in run[0].fields:
        return 1
    for index in range(1, len(run)):
        so_far, piece = fields_of(run[:index]), run[index]
        if apart:
            again = so_far.keys() & (DAY_KEYS | _MARKED) and piece.fields.keys() & DAY_KEYS and piece.prefix
            ends = bool(again) or "repeat" in piece.fields or clashes(so_far, piece.fields, strict=True)
            ends = ends or (not _MARKED.isdisjoint(so_far) and piece.strength is SURE)
        else:
            relative = "relative_day" in piece.fields or (
                "ahead" in piece.fields and piece.fields["ahead"].seconds
            )
            relative = relative or ("repeat" in piece.fields and "ahead" in so_far)
            ends = bool(relative) and not piece.link and clashes(so_far, piece.fields, strict=True)
        if ends:
            # The piece before goes with the rest if it completes it: "for Friday | at 5pm every day".
            last = run[index - 1]
            moves = index > 1 and (last.strength is SURE or "at" in last.prefix)
            return index - (moves and not clashes(last.fields, fields_of(run[index:]), strict=True))
    return len(run)


def _release_particle(piece: Piece, tokens: Tokens) -> None:
    """Leave "on" and "by" with their verbs: "turn the heating on tomorrow", "stop by tonight"."""
    word = piece.prefix[0] if piece.prefix else ""
    neighbour = tokens.word(piece.start + (1 if word == "on" else -1))
    particle = neighbour in _PARTICLES.get(word, ()) and (word == "by" or piece.strength is SURE)
    if particle or word in ("come", "say"):
        piece.start, piece.prefix = piece.start + 1, piece.prefix[1:]
