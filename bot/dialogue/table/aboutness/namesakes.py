"""Whether words only share a word with a schedule, and are about something else.

"Skip the pill box" has a word of "take my pills", and "Emma has a playdate on Friday" one of "drive Emma to piano".
"""

from dataclasses import replace

from bot.boundary import commands
from bot.boundary.commands import Command
from bot.dialogue.table import doubts
from bot.dialogue.table.shelf import Known
from bot.dialogue.table.situation import RETIMING, Decision, Doubt, Situation, Which, commands_in, each_of
from nlp.utterances.changes.duties import has_errand_after_a_story
from nlp.utterances.changes.other_things import other_thing
from nlp.utterances.finding.names import Name
from nlp.utterances.finding.parsed import Parsed
from nlp.utterances.finding.time_phrase import Role
from nlp.utterances.meanings import Act, Force, Mark
from nlp.utterances.utterance import Utterance
from nlp.words.vocabulary import word_set

_CHANGES = (*RETIMING, commands.Skip, commands.Unskip, commands.Remove, commands.Pause, commands.Resume)
_OF_A_CHANGE = (Mark.INSTEAD, Mark.NOUN, Mark.SAME_HOUR, Mark.NEGATION, Mark.NOW, Mark.ONCE)
_AFTER_A_PERSON = word_set("has have wants needs")
_BEFORE_A_PLACE = word_set("in at")


def checked(situation: Situation, decision: Decision) -> Decision:
    """A change that rests on such a word is only offered. If the words may be a request, that is offered too."""
    offered = commands_in(decision)
    changed = [known for one in offered if (known := _changed_by(situation, one))]
    named = [known for known in changed if _names_of(situation, known)]
    if not named:
        return decision
    things = [_other_thing(situation, known) for known in named]
    is_retimed = all(isinstance(one, RETIMING) for one in offered if isinstance(one, _CHANGES))
    is_news = all(things) or (is_retimed and all(_is_news_of_a_person(situation, known) for known in named))
    is_an_errand = is_retimed and has_errand_after_a_story(situation.said.parsed)
    may_be_new = is_an_errand or (is_news and _may_be_a_request(situation.said))
    as_new = [commands.Propose(text=situation.text)] if may_be_new else []
    if isinstance(decision, Which):
        return as_new[0] if as_new else decision  # several have the word, and none has the rest
    if not (as_new or any(things)) or not isinstance(decision, Command | Doubt):
        return decision
    done = each_of(decision)
    # The question shows the schedule, so one command needs no card after it.
    doubt = doubts.between(situation, *as_new, done[0] if len(done) == 1 else decision)
    known, thing = max(zip(named, things, strict=True), key=lambda pair: bool(pair[1]))
    return replace(doubt, schedule_id=known.id, other_thing=situation.legend.restored(thing))


def _changed_by(situation: Situation, command: Command) -> Known | None:
    if isinstance(command, commands.Edit) and not situation.said.parsed.times:
        return None  # it gets new words, which are bound to differ from the old
    if isinstance(command, (*_CHANGES, commands.RunNow)):
        return situation.shelf.get(command.which)
    if isinstance(command, commands.Done):
        posts = (post for post in situation.focus.posts if post.run_id == command.run)
        return next((situation.shelf.get(post.schedule_id) for post in posts), None)
    return None


def _names_of(situation: Situation, known: Known) -> list[Name]:
    return [name for name in situation.said.parsed.names if known.id in name.ids]


def _other_thing(situation: Situation, known: Known) -> str:
    """Its words, if each name that fits the schedule is part of one."""
    said = situation.said
    is_what_the_verb_is_about = said.is_one_clause or (said.names_directly and said.cue is not None)
    if known.id == situation.focus.subject and not is_what_the_verb_is_about:
        return ""  # it is in view, and its name is in a reason
    task = f"{known.task} {known.event.name}" if known.event else known.task
    things = [other_thing(said.parsed, name, task) for name in _names_of(situation, known)]
    return things[0] if all(things) else ""


def _may_be_a_request(said: Utterance) -> bool:
    """A deed cannot lie ahead, so "is in" tells of none in "the checkup is in six weeks"."""
    parsed = said.parsed
    if not any(time.has_day or time.has_clock for time in parsed.times if not time.is_past):
        return False
    if parsed.has(*_OF_A_CHANGE) or parsed.times[0].role is Role.TO:
        return False
    if not all(parsed.clause_of(name).times for name in parsed.names):
        return False  # the name is in a reason
    is_today = all(time.is_today or time.is_past for time in parsed.times)
    verbs = [cue for cue in parsed.acts if cue.meaning is not Act.DONE or is_today]
    return not any(cue.force > Force.HINT and cue.meaning is not Act.REMIND for cue in verbs)


def _is_news_of_a_person(situation: Situation, known: Known) -> bool:
    return all(_is_told_of(situation.said.parsed, name) for name in _names_of(situation, known))


def _is_told_of(parsed: Parsed, name: Name) -> bool:
    """As in "Emma has a playdate on Saturday" and "Dad is in hospital from Friday"."""
    if len(name.stems) != 1 or parsed.word_before(name) in ("the", "my", "our"):
        return False
    rest = parsed.clause_of(name).from_word(name.words.stop)
    told = rest.before(rest.times[0].words.start) if rest.times else rest
    is_somewhere = told.opening == "is" and not _BEFORE_A_PLACE.isdisjoint(told.words[1:2])
    return bool(told.loose) and (told.opening in _AFTER_A_PERSON or is_somewhere) and not told.says("to")
