"""Whether a command leaves out something that was said. If so, it is only offered as a likely meaning."""

from collections.abc import Callable

from bot.boundary import commands
from bot.boundary.commands import Command
from bot.dialogue.table.checks import contradictions, of_names, of_requests, of_times
from bot.dialogue.table.situation import RETIMING, Decision, Situation

Check = Callable[[Situation, Command], bool]


def has_any(situation: Situation, decision: Decision) -> bool:
    if isinstance(decision, commands.ProposeTogether):
        return any(has_any(situation, command) for command in decision.commands)
    if not isinstance(decision, Command):
        return False
    return any(check(situation, decision) for check in _CHECKS.get(type(decision), ()))


def only_asks_who(situation: Situation, decision: Decision) -> bool:
    """The time in "who is on the call at 3?" is no new one, whichever schedule its words seem to name."""
    said = situation.said
    is_retimed = isinstance(decision, RETIMING)
    return is_retimed and said.parsed.opening == "who" and said.is_one_clause


def misreads_a_request(situation: Situation, command: Command) -> bool:
    """These signs hold however much the words lean to a new schedule."""
    checks = (of_requests.may_be_for_another, of_requests.calls_one_off, contradictions.drops_the_day)
    return any(check(situation, command) for check in checks)


_OF_ONE = (
    of_names.rests_on_a_name_in_passing,
    of_names.takes_a_landmark,
    of_names.takes_a_noun_for_its_verb,
    of_times.leaves_a_time_word,
)
_OF_ALL = (
    of_names.names_less_than_all,
    of_times.may_be_for_every_day,
    of_times.drops_an_exception,
    of_times.has_no_end,
    of_times.leaves_a_time_word,
    of_times.has_too_many_times,
)
_CHECKS: dict[type[Command], tuple[Check, ...]] = {
    commands.Propose: (of_requests.is_talk, of_requests.counts_from_another_schedule, misreads_a_request),
    commands.ProposeLike: (of_times.leaves_a_time_word,),
    commands.Amend: (of_times.leaves_a_time_word,),
    commands.Snooze: (of_times.leaves_a_time_word,),
    commands.Edit: (
        *_OF_ONE,
        of_times.has_too_many_times,
        of_times.speaks_of_one_start,
        of_times.drops_a_no,
        of_times.keeps_what_is_called_off,
        of_times.may_keep_the_old_hour,
        contradictions.lands_at_night,
        contradictions.has_the_wrong_days,
    ),
    commands.MoveStarts: (
        *_OF_ONE,
        of_times.has_too_many_times,
        of_times.speaks_of_the_series,
        of_times.moves_what_is_called_off,
        contradictions.lands_at_night,
    ),
    commands.Skip: (
        *_OF_ONE,
        of_times.has_too_many_times,
        of_times.speaks_of_the_series,
        of_times.has_an_idle_hour,
        of_times.has_second_thoughts,
        of_names.is_kept_after_all,
        of_names.goes_elsewhere_instead,
        of_times.skips_the_next_for_a_day,
        of_times.drops_an_exception,
    ),
    commands.Remove: (
        of_names.is_kept_after_all,
        of_names.rests_on_a_name_in_passing,
        of_names.takes_a_noun_for_its_verb,
        of_names.names_less_than_all,
        of_times.speaks_of_one_start,
        of_times.has_a_time_left_over,
        of_times.borrows_its_verb,
        of_times.drops_an_exception,
    ),
    commands.Pause: (
        of_names.is_kept_after_all,
        of_names.rests_on_a_name_in_passing,
        of_names.takes_a_noun_for_its_verb,
        of_names.names_less_than_all,
        of_times.drops_an_exception,
    ),
    commands.GoAway: _OF_ALL,
    commands.ClearPeriods: _OF_ALL,
}
