"""Rules for an order whose object is missing or left open."""

from itertools import pairwise

from bot.boundary import commands
from bot.dialogue.table import targets, whole_requests
from bot.dialogue.table.situation import Decision, Doubt, Situation
from nlp.utterances.finding.names import stems_of
from nlp.utterances.finding.time_phrase import Role
from nlp.utterances.meanings import Act, Mark
from nlp.utterances.objects import describes_a_noun
from nlp.words.vocabulary import TIME_WORDS


def none_by_that_name(situation: Situation) -> Decision | None:
    """Words such as "delete old logs on Friday" are a task, if no schedule goes by them."""
    said = situation.said
    is_no_task = said.act is Act.SKIP or said.verb == "do"  # "do not wake me"
    means_a_schedule = is_no_task or said.has(Mark.NOUN) or said.has_time_as(Role.UNTIL, Role.TO)
    opens_with_a_time = said.unknown.partition(" ")[0].lower() in TIME_WORDS  # "the evening yoga"
    if (said.times or opens_with_a_time) and all(describes_a_noun(said.parsed, time) for time in said.times):
        means_a_schedule = True
    if not said.is_order or (said.opens_with_verb and not means_a_schedule and situation.as_request.timed):
        return None
    if said.names_an_id:
        return commands.Show(which=said.named)  # its handler says that there is none
    if said.has(Mark.NOUN) and not said.named and (times := targets.describing(situation)):
        return commands.ShowFound(words=" ".join(map(said.parsed.text_of, times)))
    is_work = said.act is Act.RUN and " " in said.unknown and situation.is_slash_command
    return targets.not_found(situation) if said.unknown and not is_work else None


def one_day_or_another(situation: Situation) -> Decision | None:
    """As in "skip it on the 27th or the 28th", which leaves open which."""
    said = situation.said
    for first, second in pairwise(said.times):
        between = said.parsed.within(range(first.words.stop, second.words.start))
        if first.has_day and second.has_day and between.words == ["or"]:
            ids = targets.aim(situation).ids
            if len(ids) != 1:
                return None
            skips = (commands.Skip(which=ids[0], periods=situation.periods([day])) for day in (first, second))
            return Doubt(schedule_id=ids[0], meanings=tuple(skips))
    return None


def none_to_reword(situation: Situation) -> Decision | None:
    """In "the dentist one should say ask Lee", the new words do not say which schedule is meant."""
    said = situation.said
    if said.act is not Act.REWORD or said.cue is None or situation.focus.cards_are_last:
        return None
    in_view = stems_of(situation.subject.task) if situation.subject else ()
    if said.parsed.before(said.cue.words.start).names or not set(in_view).isdisjoint(stems_of(said.text)):
        return None
    named = said.clause.before(said.cue.words.start)
    if not (named.loose and named.has(Mark.NOUN)) or whole_requests.is_whole(situation):
        return None
    words = named.tokens.source(named.loose[0], named.loose[-1] + 1)
    return commands.ShowFound(words=situation.legend.restored(words))
