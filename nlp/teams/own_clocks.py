"""The words that put a time on each person's own clock."""

from nlp.words.patterns import Pattern
from nlp.words.tokens import Tokens
from nlp.words.vocabulary import TIME_WORDS, word_set

_WHOSE = (
    "(their | his | her | everyone's | everybody's | everyones | people's | recipient's | recipients [']"
    " | members ' | (every | the) (person's | persons | member's | members | recipient's | user's | one's)"
    " | (your | every) &(own | local))"
)
_WHICH = "{own | local | respective | individual | home}"
_ZONE = "(time (zone | zones) | time-zone | time-zones | timezone | timezones | tz | tzs | zone | zones)"
_FOR_EACH = "[for (every (person | member | 1 | of them) | everyone | everybody | them)]"
_EACH = "[(every | all) [person | member | 1 | of them] &(in | on | at)]"
_BY = "(in | on | at | by | using | use | with | per | according to | based on | respecting | respect | following)"
# These can mean nothing else, wherever they stand.
_ANYWHERE = Pattern(
    f"{_EACH} {_BY} ({_WHOSE} {_WHICH} {_ZONE} | {_WHOSE} (own | local) (clock | clocks)"
    f" | {_WHOSE} [own] local (time | times)"
    f" | (local | own | individual) {_ZONE}) {_FOR_EACH}"
    " | wherever (they | every (person | 1 | of them) | everyone | people) (are | is | live | happen to be) [based]"
    " | in (whatever | whichever) (time zone | timezone) (they are | they're) [in]"
)
# These could be part of a task, as in "to log their time".
_BESIDE_A_TIME = Pattern(
    f"{_EACH} [{_BY}] ({_WHOSE} {_WHICH} ({_ZONE} | time | times | clock | clocks)"
    f" | (local | own) {_WHICH} ({_ZONE} | time | times) | local to (them | every (person | 1))"
    f" | (local | locally) &(to | that | about | what | how | if | whether | , | . | : | for | every)) {_FOR_EACH}"
)
_ONLY_LOCAL = word_set("local locally")
_CLOCK_ENDS = word_set("am pm noon midnight oclock")
_PAUSES = word_set(", ( - .")


def skip(tokens: Tokens, index: int) -> int:
    """The index after such words, where no task can stand. It is `index` if there are none."""
    if tokens.word(index) in _ONLY_LOCAL and index == len(tokens.words) - 1:
        return index + 1
    return max(_ANYWHERE.skip(tokens, index), _BESIDE_A_TIME.skip(tokens, index))


def find(tokens: Tokens) -> range | None:
    """Such words in a request or a correction."""
    for index in range(len(tokens.words)):
        end = skip(tokens, index)
        if end > index and (_ANYWHERE.is_at(tokens, index) or _is_beside_a_time(tokens, index, end)):
            return range(index, end)
    return None


def _is_beside_a_time(tokens: Tokens, index: int, end: int) -> bool:
    before = tokens.word(index - 1)
    is_set_off = before in _PAUSES or index == 0
    if is_set_off and tokens.word(end) in ("", ")", ",", ".", "please", "instead"):
        return True
    if before in _PAUSES:
        before = tokens.word(index - 2)
    if before in _CLOCK_ENDS or before[:1].isdigit():
        return True
    return before in TIME_WORDS and before.endswith(
        ("day", "days", "morning", "afternoon", "evening", "tomorrow")
    )
