"""A change that leaves a time word unread is offered as a likely meaning, and not proposed as the meaning."""

from bot.boundary import commands
from bot.boundary.commands import Command
from bot.dialogue.table.situation import Decision, Doubt, Situation
from nlp.utterances.utterance import Utterance
from nlp.words.vocabulary import MONTHS, WEEKDAYS, word_set

_REST_ON_TIMES = (
    commands.Edit,
    commands.MoveStarts,
    commands.Skip,
    commands.Snooze,
    commands.GoAway,
    commands.ClearPeriods,
    commands.ProposeLike,
)
_TIME_WORDS = word_set("half quarter minute hour week month weekly monthly daily") | {*WEEKDAYS, *MONTHS}
# An unread word bears on a time if it stands within so many words of it.
_REACH = 2


def checked(situation: Situation, decision: Decision) -> Decision:
    if not isinstance(decision, Command) or not _has_unread_time(situation.said):
        return decision
    first = decision.commands[0] if isinstance(decision, commands.ProposeTogether) else decision
    if not isinstance(first, _REST_ON_TIMES):
        return decision
    said = situation.said
    return Doubt(
        schedule_id=first.which if isinstance(first, commands.OnSchedule) and first.which else None,
        time_words=", ".join(map(said.parsed.text_of, said.times[:2])),
        meanings=(decision,),
    )


def _has_unread_time(said: Utterance) -> bool:
    for time in said.times:
        clause = said.parsed.clause_of(time)
        for index, word in zip(clause.loose, clause.loose_words, strict=True):
            is_near = time.words.start - _REACH <= index < time.words.stop + _REACH
            if is_near and (word in _TIME_WORDS or (word[0].isdigit() and index >= time.words.stop)):
                return True
    return False
