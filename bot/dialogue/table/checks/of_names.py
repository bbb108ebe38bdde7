"""Signs that a command is for another schedule than was meant, or for more of them."""

from bot.boundary import commands
from bot.boundary.commands import Command
from bot.dialogue.table.situation import Situation
from nlp.utterances.finding.time_phrase import Role
from nlp.utterances.meanings import Act, Force, Mark
from nlp.utterances.ranking import is_imperative
from nlp.words.vocabulary import word_set

_BEFORE_A_LANDMARK = word_set("after before during")
_OF_A_DAY = word_set("day night morning afternoon evening lunch weekend early late")  # "night shift"
_BEFORE_A_NAME = 3  # words, as in "after Emma's"


def names_less_than_all(situation: Situation, command: Command) -> bool:
    """As "skip the Wednesday order" does, even if no schedule goes by "order"."""
    said = situation.said
    if isinstance(command, commands.OnSchedule) and command.which:
        return False
    if said.cue is None or said.act is Act.AWAY:
        return False
    if said.has(Mark.POINTERS) and said.targets:
        return True
    if said.has(Mark.ALL, Mark.EVERYTHING):
        return False
    is_told = said.force < Force.ORDER or is_imperative(said.parsed, said.cue)
    return bool(said.clause.loose) and (not is_told or said.act is Act.SKIP)


def rests_on_a_name_in_passing(situation: Situation, command: Command) -> bool:
    """As in "my hands are in the dough, I'll do it at 3", just after another schedule's reminder."""
    assert isinstance(command, commands.OnSchedule)
    said, subject = situation.said, situation.focus.subject
    # A later part of a message can take its name from an earlier one.
    name = next((name for name in said.parsed.names if command.which in name.ids), None)
    if name is None or not said.names(command.which) or command.which == subject:
        return False
    clause = said.parsed.clause_of(name)
    is_in_a_story = bool(clause.loose) and not clause.times and not clause.acts
    if subject and is_in_a_story and len(name.stems) == 1 and not said.is_one_clause:
        return True
    return said.force is Force.HINT and not name.is_sure and bool(clause.loose)


def takes_a_landmark(situation: Situation, command: Command) -> bool:
    """As in "dog food after the lesson, like 11:30", where the lesson only says when."""
    assert isinstance(command, commands.OnSchedule)
    said = situation.said
    name = next((name for name in said.parsed.names if command.which in name.ids), None)
    if name is None or any(cue.force > Force.HINT for cue in said.parsed.acts):
        return False
    before = said.parsed.clause_of(name).before(name.words.start)
    return bool(before.loose) and not _BEFORE_A_LANDMARK.isdisjoint(before.words[-_BEFORE_A_NAME:])


def takes_a_noun_for_its_verb(situation: Situation, command: Command) -> bool:
    """As in "oil change on Thursday" and "picnic in Central Park", read as orders about what is in view."""
    said, parsed = situation.said, situation.said.parsed
    if len(parsed.acts) != 1 or parsed.names or said.points or said.has_time_as(Role.TO, Role.UNTIL):
        return False
    cue = parsed.acts[0]
    is_a_bare_verb = cue.force is Force.ORDER and len(cue.words) == 1
    before = parsed.word_before(cue)
    ends_a_compound = (
        cue.words.start - 1 in parsed.loose and not before.endswith("ly")
    ) or before in _OF_A_DAY
    return is_a_bare_verb and ends_a_compound and situation.could_be_a_request


def is_kept_after_all(situation: Situation, command: Command) -> bool:
    """As in "pause the gym, no wait, keep the gym"."""
    assert isinstance(command, commands.OnSchedule)
    parsed = situation.said.parsed
    regret = parsed.first(Mark.REGRET)
    names = [name for name in parsed.names if command.which in name.ids]
    if regret is None or not names or names[-1].words.start < regret.words.stop:
        return False
    clause = parsed.clause_of(names[-1])
    return "keep" in clause.before(names[-1].words.start).words[-_BEFORE_A_NAME:] and not clause.times


def goes_elsewhere_instead(situation: Situation, command: Command) -> bool:
    """As in "Kim is out, so send tomorrow's report to Lee instead", where nothing is called off."""
    parsed = situation.said.parsed
    instead = parsed.first(Mark.INSTEAD)
    if instead is None:
        return False
    clause = parsed.clause_of(instead)
    is_called_off = clause.has(Act.SKIP, Act.CANCEL, Act.PAUSE, Act.DELETE, Act.AWAY, Mark.NEGATION, Mark.NO)
    return not is_called_off and any(clause.from_word(name.words.stop).says("to") for name in clause.names)
