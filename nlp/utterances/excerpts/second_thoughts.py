"""Where the speaker takes back what they have just typed: "delete it, no wait, pause it"."""

from typing import NamedTuple

from nlp.utterances.excerpts.reasons import statements_in
from nlp.utterances.finding.parsed import Parsed
from nlp.utterances.parts import without_link
from nlp.words.patterns import Pattern

_TURN = Pattern("""
    [, | .] [oh | or] (
        (wait | actually | sorry) [, | .] (no | never mind | (forget | scratch | scrap) (it | that)) |
        no [, | .] (wait | actually | sorry | (forget | scratch | scrap) (it | that)) |
        never mind | scratch that | or actually | or no &(, | .) | but do not !WORD
    )
""")
# What is left to say once all has been taken back.
_NOTHING_INSTEAD = Pattern("""
    {, | . | no | please | thanks | sorry | just | ok | actually | never mind | do not [bother | do (it | that)] |
    (leave | keep | forget) (it | that | them) | as (it | they) (is | was) | (it | that) is (fine | ok) | alone}
""")
_SETTING_OFF = (",", ".", "oh", "actually", "wait")


class Turn(NamedTuple):
    before: Parsed
    after: Parsed
    is_set_off: bool  # by a comma or the like, so that it cannot be the end of a task


def last_turn(parsed: Parsed) -> Turn | None:
    turn = None
    index = parsed.span.start + 1
    while index < parsed.span.stop:
        if found := _TURN.match(parsed.tokens, index):
            after = without_link(parsed.from_word(found.end))
            turn = Turn(parsed.before(index), after, is_set_off=parsed.tokens.word(index) in _SETTING_OFF)
            index = found.end
        else:
            index += 1
    return turn


def puts_nothing_in_its_place(turn: Turn) -> bool:
    """A reason may follow: "no wait, don't, they're overflowing"."""
    after = turn.after
    reasons = statements_in(after)
    if reasons and reasons[-1].span.stop == after.span.stop:
        verdict = after.before(reasons[-1].span.start)
        if verdict.says("do not", "leave", "keep"):
            after = verdict
    found = _NOTHING_INSTEAD.match(after.tokens, after.span.start)
    return not after.span or (found is not None and found.end >= after.span.stop)
