"""The times in a message, each with the word before it that says what it is for.

The grammar would read "from 3 to 4" as one stretch. In a conversation it is as often an old time and a new
one, so the grammar is shown the times alone, and the words between them are read here.
"""

from collections.abc import Collection, Sequence
from dataclasses import replace

from nlp.pieces.fields import Fields, clashes
from nlp.pieces.find import find_chains
from nlp.pieces.piece import WEAK, Piece
from nlp.reading import Unclear
from nlp.utterances.finding.exceptions import with_exceptions_attached
from nlp.utterances.finding.time_phrase import NAME_A_DAY, Beside, Role, TimePart, TimePhrase
from nlp.utterances.finding.vocabulary import FILLER
from nlp.words.patterns import Pattern
from nlp.words.tokens import Tokens
from nlp.words.vocabulary import DETERMINERS, word_set

# The words before a time that give it a role.
_ROLES = {
    Role.REJECTED: Pattern(
        "(instead of | rather than | (in | at) [the] place of | not [more | just | only] | no more | no longer"
        " | said | wrote | typed) [at | on]"
    ),
    Role.THROUGH: Pattern("[up] (<me <run <go <walk through | until and including | to and including)"),
    Role.UNTIL: Pattern(
        "until | (start | turn | switch | pick) [it | them] (back | up | again) {up | on | again}"
        " | (retake | resume | restart) [it | them | the work]"
        " | [is] (back | returning | return | resume | resuming) [at work | in | to normal | to work]"
    ),
    Role.TO: Pattern("[up] to | into"),
    Role.FROM: Pattern(
        "(starting | beginning | start | starts | commencing | effective) [from | in | with | of]"
        " | [up] from | as (of | from) | between"
    ),
    Role.WHOLE_WEEK: Pattern("whole_week"),
}
_LONGEST_ROLE = 5  # words
_REJECTED_AFTER = Pattern(
    "[it] ([is] [way | a bit | a little [bit] | much] [too] (early | late) | is [way | a bit | much] too"
    " | (does | will | would) not work | never works | goes not | is (no | not) good"
    " | is (bad | wrong | out | impossible)"
    " | (is | 's) [a] [little | bit | too | very] (crazy | hectic | packed | difficult | tricky | no good)"
    " | i (have no time | is busy))"
)
_GOES_ON_AFTER = Pattern(
    "[it | i] [should | can | will]"
    " ((start | open | is) [it] (again | back) | go on | resume | continue | restart)"
)
_AFTER_AN_OWNER = word_set("'s one reminder alarm thing")
# Hidden from the grammar, unless they are part of one time.
_ROLE_WORDS = word_set("""
    to until through from starting beginning start starts commencing effective as between since ending ends
    stop except not never skip skipping exclude without no minus besides bar but only just
""")
_PART_OF_A_TIME = Pattern("(beginning | start) of | from now")
# As in "at 3, at 2 I am at lunch", which is no list of hours.
_BEFORE_A_REASON = Pattern(
    ", (at (SMALL | COLON_TIME) [am | pm] | in the (morning | afternoon | evening)) (i | we | it | there)"
    " | , (WEEKDAY | today | tomorrow | SMALL | COLON_TIME) (is | was | will | does) | . PLURAL_DAY"
)
_SECOND_THOUGHT = Pattern(
    "{, | - | .} (no make (it | that) | , say"
    " | {no | or} (sorry | wait | i mean | i beg your pardon | rather !than | make that | actually)"
    " {, | no | sorry | i mean | make (it | that)} | no [,] !(more | longer))"
)
_LISTING = word_set(", and / or")
_PREPOSITIONS = word_set("at on by around about for like say")
_HIDDEN = "_"


def find_times(tokens: Tokens, taken: Collection[int]) -> list[TimePhrase]:
    """`taken` holds the indexes of words that mean something else."""
    shown = [
        _HIDDEN if index in taken or _is_hidden(tokens, index) else word
        for index, word in enumerate(tokens.words)
    ]
    try:
        chains = find_chains(tokens.with_words(shown, tokens.spans))
    except Unclear:
        return []
    phrases: list[TimePhrase] = []
    for chain in chains:
        for pieces in _items([piece for piece in chain if piece.fields]):
            phrase = _phrase(tokens, pieces, phrases[-1] if phrases else None)
            is_ago = tokens.word(phrase.words.stop) == "ago"
            if is_ago or (tokens.word(phrase.words.start - 1) == "since" and not phrase.repeats):
                phrase = phrase.with_parts([*phrase.parts, TimePart("", {"past": True})])
            if phrase.length and _is_how_long_before(tokens, phrase):
                phrase = phrase.with_parts(
                    [TimePart(f"{phrase.text} before", {"offset": phrase.length.backwards()})]
                )
            if phrases and _is_taken_back(tokens, phrases[-1], phrase):
                phrase = _in_place_of(phrases.pop(), phrase)
            phrases.append(phrase)
    return with_exceptions_attached(tokens, phrases)


def _is_hidden(tokens: Tokens, index: int) -> bool:
    word = tokens.words[index]
    if word == "to" and (tokens.word(index - 1) == "quarter" or _is_minutes_to(tokens, index)):
        return False
    if word in (",", "."):
        return _BEFORE_A_REASON.is_at(tokens, index)
    return word in _ROLE_WORDS and not _PART_OF_A_TIME.is_at(tokens, index)


def _is_minutes_to(tokens: Tokens, index: int) -> bool:
    """As in "at ten to five". In "move it at 10 to 11" the numbers are not spelled out."""
    minutes = tokens.source(max(0, index - 1), index).lower()
    return minutes in ("five", "ten", "twenty", "twenty five") and tokens.word(index - 2) in (
        "at",
        "to",
        "until",
    )


def _items(chain: Sequence[Piece]) -> list[list[Piece]]:
    """The pieces of each time in a chain: "Friday at 3" is one, and "Friday and the 9th" are two."""
    items: list[list[Piece]] = []
    so_far: Fields = {}
    for piece in chain:
        if not items or _begins_an_item(so_far, piece):
            items.append([])
            so_far = {}
        items[-1].append(piece)
        so_far |= piece.fields
    return items


def _begins_an_item(so_far: Fields, piece: Piece) -> bool:
    new = piece.fields
    if clashes(so_far, new) or {".", "and", "then"} & set(piece.link):
        return True
    if "offset" in new and "repeat" in so_far:
        return True  # "every week an hour before"
    if "offset" in so_far and "part" not in new and so_far.keys() <= {"offset", "part"}:
        return True  # "an hour before my 3pm"
    dates_a_weekday = so_far.keys() == {"weekdays"} and not new.keys().isdisjoint({"dates", "monthdays"})
    are_both_days = not (NAME_A_DAY.isdisjoint(so_far) or NAME_A_DAY.isdisjoint(new))
    return "," in piece.link and are_both_days and not dates_a_weekday


def _phrase(tokens: Tokens, pieces: list[Piece], previous: TimePhrase | None) -> TimePhrase:
    words = range(pieces[0].start, pieces[-1].end)
    role = _role(tokens, words)
    if role is Role.PLAIN and previous:
        role = _role_after(tokens, previous, pieces[0])
    if role is Role.UNTIL and "bare_length" in pieces[0].fields:
        role = Role.PLAIN  # "push it back an hour"
    is_weak = len(pieces) == 1 and _is_weak(tokens, pieces[0], role)
    phrase = TimePhrase(words, tuple(_part(tokens, piece) for piece in pieces), role, is_weak)
    return replace(phrase, beside=_beside(tokens, previous, phrase)) if previous else phrase


def _beside(tokens: Tokens, previous: TimePhrase, phrase: TimePhrase) -> Beside | None:
    is_listed = tokens.words[previous.words.stop : phrase.words.start] in (
        ["and"],
        [",", "and"],
        ["plus"],
        [","],
    )
    if not (previous.has_day and is_listed):
        return None
    if phrase.offset and phrase.has_only("offset") and abs(phrase.offset.days) == 1:
        return Beside.AFTER if phrase.offset.days > 0 else Beside.BEFORE
    if phrase.fields.keys() - {"which"} != {"weekdays"}:
        return None
    if tokens.word(phrase.words.stop) in ("before", "prior"):
        return Beside.BEFORE
    is_after = tokens.word(phrase.words.stop) in ("after", "following") or "following" in phrase.text
    return Beside.AFTER if is_after else None


def _role_after(tokens: Tokens, previous: TimePhrase, piece: Piece) -> Role:
    between = tokens.words[previous.words.stop : piece.start]
    is_listed = bool(between) and _LISTING.issuperset(between)
    if previous.role is Role.TO and is_listed and not _BEFORE_A_REASON.is_at(tokens, piece.start - 1):
        return Role.TO  # "to Monday and Tuesday"
    if between == ["-"] and previous.has_day and not NAME_A_DAY.isdisjoint(piece.fields):
        return Role.THROUGH  # "19th-21st"
    return Role.PLAIN


def _is_weak(tokens: Tokens, piece: Piece, role: Role) -> bool:
    if piece.strength is not WEAK or "ahead" in piece.fields:
        return piece.fields.keys() == {"holidays"}
    following = tokens.word(piece.end)
    is_before_a_noun = following.isalpha() and following not in FILLER
    if "monthdays" in piece.fields:
        is_a_count = tokens.word(piece.start - 1) in DETERMINERS | {"her"} or following in ("in", "time", "i")
        return (is_before_a_noun or is_a_count) and not piece.prefix
    has_preposition = not {"at", "on", "by", "around"}.isdisjoint(piece.prefix)
    return not has_preposition and (role in (Role.PLAIN, Role.OWNER) or is_before_a_noun)


def _part(tokens: Tokens, piece: Piece) -> TimePart:
    words = [_as_typed(word) for word in tokens.words[piece.start : piece.end]]
    if "lasts" not in piece.fields:
        while len(words) > 1 and words[0] in _PREPOSITIONS:
            del words[0]
    if "h" in words and len(clocks := piece.fields.get("clocks", ())) == 1:
        words = ["at", f"{clocks[0].hour:02}:{clocks[0].past // 60:02}"]  # alone, "18 h" could be a length
    elif "clocks" in piece.fields and words[0] != "at":
        words = ["at", *(words[1:] if words[0] == "the" else words)]
    elif piece.fields.keys() == {"monthdays"} and words[0][0].isdigit():
        words = ["the", words[0] if words[0].endswith("th") else f"{words[0]}th", *words[1:]]
    return TimePart(" ".join(words), piece.fields)


def _as_typed(word: str) -> str:
    """The tokenizer's word for a zone, a cron line or an ISO time, spelled so that it makes it again."""
    kind, _, value = word.partition(":")
    if kind == "zone":
        return value.replace("~", " ")
    return value.replace("_", " ") if kind in ("iso", "cron") else word


def _role(tokens: Tokens, words: range) -> Role:
    is_a_length = (
        tokens.words[words.stop - 1] in ("day", "hour", "minute") and tokens.words[words.start] != "every"
    )
    if _REJECTED_AFTER.is_at(tokens, words.stop) and not is_a_length:
        return Role.REJECTED
    if tokens.words[max(0, words.start - 3) : words.start] == ["in", "addition", "to"]:
        return Role.PLAIN
    if _GOES_ON_AFTER.is_at(tokens, words.stop):
        return Role.UNTIL
    before = words.start - 1 if tokens.word(words.start - 1) in ("like", "about", "the") else words.start
    for start in range(max(0, before - _LONGEST_ROLE), before):
        for role, pattern in _ROLES.items():
            if before <= pattern.skip(tokens, start) <= words.start + 1:
                return role
    if tokens.word(words.start - 1) == "my" or tokens.word(words.stop) in _AFTER_AN_OWNER:
        return Role.OWNER
    return Role.PLAIN


def _is_how_long_before(tokens: Tokens, length: TimePhrase) -> bool:
    """As in "before the dentist by one hour"."""
    start = length.words.start
    return "before" in tokens.words[max(0, start - _LONGEST_ROLE - 1) : start]


def _is_taken_back(tokens: Tokens, earlier: TimePhrase, later: TimePhrase) -> bool:
    """As "2" is in "at 2, no sorry, 2:30"."""
    if later.role is Role.REJECTED or (later.has_day and not earlier.has_day):
        return False
    if earlier.words.stop == later.words.start and earlier.has_clock and later.has_clock:
        return later.role is Role.PLAIN and not earlier.has_day  # "at seven, er, seven fifteen"
    start = earlier.words.stop + 1 if tokens.word(earlier.words.stop) == "off" else earlier.words.stop
    end = _SECOND_THOUGHT.skip(tokens, start)
    # In "Friday, no standup Monday", the "no" belongs to the word after it.
    is_a_name_between = end < later.words.start and tokens.words[end] not in FILLER
    return end > start and abs(end - later.words.start) <= 1 and not is_a_name_between


def _in_place_of(earlier: TimePhrase, later: TimePhrase) -> TimePhrase:
    """The day stays in "Friday at 2, I mean 3"."""
    kept = [part for part in earlier.parts if not _is_said_again(part, later)]
    return replace(
        earlier,
        words=range(earlier.words.start, later.words.stop),
        parts=(*kept, *later.parts),
        is_weak=earlier.is_weak and later.is_weak,
    )


def _is_said_again(part: TimePart, later: TimePhrase) -> bool:
    if clashes(part.fields, later.fields):
        return True
    return later.has_day if part.names_a_day else later.has_hour
