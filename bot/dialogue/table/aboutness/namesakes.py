"""Whether words only share a person's name with a schedule, and are about something else.

"Emma's recital is on Friday" has a word of "drive Emma to piano", and does not move it.
"""

from bot.boundary import commands
from bot.boundary.commands import Command
from bot.dialogue.table import doubts
from bot.dialogue.table.situation import RETIMING, Decision, Doubt, Situation, Which, commands_in
from nlp.utterances.finding.names import Name
from nlp.utterances.finding.parsed import Parsed
from nlp.utterances.finding.time_phrase import Role
from nlp.utterances.finding.vocabulary import OCCASIONS
from nlp.utterances.meanings import Act, Force, Mark
from nlp.utterances.utterance import Utterance
from nlp.words.vocabulary import word_set

_CHANGES = (*RETIMING, commands.Skip, commands.Remove)
_OF_A_CHANGE = (Mark.INSTEAD, Mark.NOUN, Mark.SAME_HOUR, Mark.NEGATION, Mark.NOW, Mark.ONCE)
_AFTER_A_PERSON = word_set("has have wants needs")
_BEFORE_A_PLACE = word_set("in at")


def checked(situation: Situation, decision: Decision) -> Decision:
    """Where a change rests on such a word, a new reminder is offered beside it or in its place."""
    said = situation.said
    changes = [command for command in commands_in(decision) if isinstance(command, _CHANGES)]
    names = [name for name in said.parsed.names if any(one.which in name.ids for one in changes)]
    if not names or any(len(name.stems) != 1 for name in names) or _asks_for_a_change(said):
        return decision
    if not all(said.parsed.clause_of(name).times for name in names):
        return decision  # the word is in a reason
    is_retimed = all(isinstance(one, RETIMING) for one in changes)
    if not all(
        _owns_something(said.parsed, name) or (is_retimed and _is_told_of(said.parsed, name))
        for name in names
    ):
        return decision
    as_new = commands.Propose(text=situation.text)
    if isinstance(decision, Which):
        return as_new  # several have the word, and none has the rest
    assert isinstance(decision, Command | Doubt)
    return doubts.between(situation, as_new, decision, schedule_id=changes[0].which)


def _asks_for_a_change(said: Utterance) -> bool:
    """A deed cannot lie ahead, so "is in" tells of none in "the checkup is in six weeks"."""
    parsed = said.parsed
    if not any(time.has_day or time.has_clock for time in parsed.times if not time.is_past):
        return True
    if parsed.has(*_OF_A_CHANGE) or parsed.times[0].role is Role.TO:
        return True
    is_today = all(time.is_today or time.is_past for time in parsed.times)
    verbs = [cue for cue in parsed.acts if cue.meaning is not Act.DONE or is_today]
    return any(cue.force > Force.HINT and cue.meaning is not Act.REMIND for cue in verbs)


def _owns_something(parsed: Parsed, name: Name) -> bool:
    """As in "Emma's recital". "Emma's lesson" can be any schedule that has her name."""
    owned = name.words.stop + 1
    is_a_thing = owned in parsed.loose and parsed.tokens.word(owned) not in OCCASIONS
    return parsed.word_after(name) == "'s" and is_a_thing


def _is_told_of(parsed: Parsed, name: Name) -> bool:
    """As in "Emma has a playdate on Saturday" and "Dad is in hospital from Friday"."""
    if parsed.word_before(name) in ("the", "my", "our"):
        return False
    rest = parsed.clause_of(name).from_word(name.words.stop)
    told = rest.before(rest.times[0].words.start) if rest.times else rest
    is_somewhere = told.opening == "is" and not _BEFORE_A_PLACE.isdisjoint(told.words[1:2])
    return bool(told.loose) and (told.opening in _AFTER_A_PERSON or is_somewhere) and not told.says("to")
