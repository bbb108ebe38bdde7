"""A remark never overrules the request. It may say what that leaves open: "tomorrow after work, I finish at 3"."""

from nlp.asides.remarks import is_denied, is_told_of_the_past
from nlp.pieces.fields import BOUND_KEYS, field_names, has_day, has_hour, step_size, step_unit
from nlp.pieces.piece import Chain, fields_of
from nlp.reading import Choice, Unclear
from nlp.sentence.choose import (
    KEEP,
    USUAL_TIMES,
    WHEN,
    as_choice,
    ask_if_it_is_when,
    choose,
    competes,
    counts_from,
)
from nlp.sentence.sentence import Sentence
from nlp.words.vocabulary import WEEKDAYS, word_set

_TOO_LATE = word_set("closes close shuts shut expires deadline due")
_STARTING = word_set("start starts begin begins")
_NO_FIRST_DAY = field_names("repeat ahead")
_LIMITS_OF_A_PACE = BOUND_KEYS | field_names("repeat window office zone")
_LEADS = ("30 minutes", "1 hour")
_FOLLOWS_AN_EVENT = word_set("after when once")


def choose_in_remarks(sentence: Sentence, remarked: list[Chain]) -> None:
    """Add to the schedule what these time words settle. Raises Unclear where that takes a guess."""
    ahead = [chain for chain in remarked if not is_told_of_the_past(chain[0], sentence.tokens)]
    if not sentence.chosen:
        if not ahead:
            raise Unclear(WHEN, *USUAL_TIMES)
        choose(sentence, ahead)
        return
    check_hours_of_pace(sentence, ahead)
    for chain in ahead:
        if "repeat" in sentence.fields:
            _check_days_of_repeat(sentence, chain)
        if counts_from(sentence.fields, chain) or "unitless" in fields_of(chain):  # "I get in about 9"
            choose(sentence, [chain])
        elif not competes(sentence.fields, fields_of(chain)) and not _is_ruled_out(sentence, chain):
            _complete_with(sentence, chain)


def check_hours_of_pace(sentence: Sentence, talk: list[Chain]) -> None:
    """The hours in "every hour, I work 9 to 5" may be those of the reminders."""
    said = sentence.fields
    if "pace" not in said or "window" in said:
        return
    for chain in talk:
        if "window" in fields_of(chain) and not is_denied(chain[0], sentence.tokens):
            raise ask_if_it_is_when(sentence.chosen[0], chain, sentence.tokens)


def _is_ruled_out(sentence: Sentence, chain: Chain) -> bool:
    """As in "tomorrow, I'm busy at 3" and "every morning, the nurse comes on Tuesdays"."""
    said, more = sentence.fields, fields_of(chain)
    if "pace" in said:
        return more.keys().isdisjoint(_LIMITS_OF_A_PACE)
    if "repeat" in said and has_day(more):
        return step_unit(said) in (None, "day")
    return more.keys() <= {"clocks", "part"} and is_denied(chain[0], sentence.tokens)


def _complete_with(sentence: Sentence, chain: Chain) -> None:
    words, more = sentence.tokens.words, fields_of(chain)
    if has_hour(sentence.fields) or not more.keys() <= {"clocks", "part", "after"}:
        choose(sentence, [chain])
        return
    task = words[sentence.span.start : sentence.remarks[0].start]
    hour = as_choice(chain, sentence.tokens).reply.removeprefix("at ")
    if "clocks" in more and "before" in task:  # "before my shift, I start at 7"
        event = f"{sentence.time_words} at {hour}"
        raise Unclear(WHEN, *(Choice(f"{lead} before {hour}", f"{lead} before {event}") for lead in _LEADS))
    if "after" in more or not _FOLLOWS_AN_EVENT.isdisjoint(task):
        sentence.chosen.append(chain)
    elif _TOO_LATE.isdisjoint(words[chain[0].start - 2 : chain[0].start]):  # "tomorrow, the shop shuts at 4"
        choose(sentence, [chain])


def _check_days_of_repeat(sentence: Sentence, chain: Chain) -> None:
    """As in "every day, I don't work Sundays" and "every other Monday, the next is on the 18th"."""
    said, more = sentence.fields, fields_of(chain)
    if "weekdays" in more and is_denied(chain[0], sentence.tokens):
        denied = more["weekdays"]
        days = " and ".join(f"{WEEKDAYS[day].capitalize()}s" for day in denied)
        if not set(denied).isdisjoint(said.get("weekdays", denied)):
            yes = Choice("Yes, leave them out", f"except {days}")
            raise Unclear(f"Should I leave out {days}?", yes, Choice("No", KEEP))
    elif has_day(more) and more.keys().isdisjoint(_NO_FIRST_DAY) and "start" not in said:
        skips_weeks = step_size(said) > 1 and "weekdays" in said
        if not skips_weeks and sentence.tokens.word(chain[0].start - 1) not in _STARTING:
            return
        day = as_choice(chain, sentence.tokens).reply
        raise Unclear(f"Should it start {day}?", Choice("Yes", f"starting {day}"), Choice("No", KEEP))
