"""Choose which time words inside the task are the schedule's."""

from nlp.pieces.fields import (
    BOUND_KEYS,
    TIME_KEYS,
    Fields,
    clashes,
    field_names,
    has_day,
    has_hour,
    step_unit,
)
from nlp.pieces.piece import EXTRA, NAME, WEAK, Chain, fields_of
from nlp.pieces.values import DAILY, DAY
from nlp.reading import Choice, Unclear
from nlp.sentence.ownership import PLANNING, OwnedChain, Owner, has_preposition, parts_in_task
from nlp.sentence.sentence import Joiner, Sentence
from nlp.words.tokens import Tokens
from nlp.words.vocabulary import EVENTS, VERBS, word_set

KEEP = "as it is"  # the reply that keeps the time words chosen so far
WHEN = "When should I remind you?"
USUAL_ONE_OFFS = ("in 1 hour", "tomorrow at 9am")
USUAL_TIMES = (*USUAL_ONE_OFFS, "every weekday at 9am")
CLAUSE_WORDS = word_set("that because since if whether what who")
SETTING_VERBS = word_set("set sell cap price bid")
_TOPIC_WORDS = word_set("about for regarding re before")
_BOOKING = word_set("schedule set put calendar reserve")
_ARRANGING = _BOOKING | word_set(
    "book order arrange plan prep prepare buy get move reschedule ready leave pack cook"
)
_SUBJECTS = word_set("i i'm i'll we we're we'll he she they it's")
_AFTER_A_CLAUSE = word_set(", . - : ) and then in to")
_NOT_A_TIME_ALONE = BOUND_KEYS | {"zone"}
_NARROWING = BOUND_KEYS | field_names("weekdays repeat business monthdays nth window clocks zone part")


def choose(sentence: Sentence, in_task: list[Chain]) -> None:
    """Add to the chosen time words those that complete them. Raises Unclear where that takes a guess."""
    tokens, chosen = sentence.tokens, sentence.chosen
    parts, extras = _parts_and_extras(sentence, in_task)
    if _is_on_demand(sentence, parts, [*in_task, *extras]):
        return
    said = fields_of(*chosen)
    if parts and counts_from(said, parts[-1].chain):
        chosen.append(parts[-1].chain)  # "10 minutes before the call at 3"
        return
    if parts and _leans_on_the_task(sentence, said, parts[-1].chain):
        chosen.append(parts[-1].chain)
        return
    free = [part.chain for part in parts if part.owner is Owner.NOBODY]
    if _NOT_A_TIME_ALONE.issuperset(said):
        if _first_is_a_topic(free, tokens):
            del free[0]
        first = free.pop(0) if free else _last_resort(sentence, parts, extras)
        if first:
            chosen.append(first)
    for chain in free:
        if _completes(sentence, chain):
            chosen.append(chain)
    if extras:
        said = fields_of(*chosen)
        chosen += [
            chain for chain in extras if chain not in chosen and _is_schedules_extra(sentence, chain, said)
        ]


def _is_on_demand(sentence: Sentence, parts: list[OwnedChain], candidates: list[Chain]) -> bool:
    """Whether words such as "when I ask" are all the schedule. Any times in the task are then its own."""
    tokens, chosen = sentence.tokens, sentence.chosen
    free = [part.chain for part in parts if part.owner is Owner.NOBODY]
    is_timed = any(has_hour(fields_of(chain)) or "repeat" in fields_of(chain) for chain in free)
    if fields_of(*chosen).keys() <= {"on_demand"} and not is_timed:
        closing = next((chain for chain in candidates if _closes_with_on_demand(sentence, chain)), None)
        if closing:
            chosen.append(closing)
    if fields_of(*chosen).keys() - {"zone"} != {"on_demand"}:
        return False
    for chain in free:
        if "repeat" in fields_of(chain):
            both = as_choice(chosen[-1], tokens), as_choice(chain, tokens)
            raise Unclear("Should that happen only when you ask, or repeat?", *both)
    return True


def _closes_with_on_demand(sentence: Sentence, chain: Chain) -> bool:
    """As "run it on demand, and post the result" does, and "pay the on demand bill" does not."""
    end = chain[-1].end
    is_last = end >= sentence.span.stop or sentence.tokens.word(end) in _AFTER_A_CLAUSE
    return is_last and fields_of(chain).keys() == {"on_demand"}


def _parts_and_extras(sentence: Sentence, in_task: list[Chain]) -> tuple[list[OwnedChain], list[Chain]]:
    """The time words that could be a schedule, and those that can only add to one."""
    parts, extras = [], []
    for chain in in_task:
        for part in parts_in_task(chain, sentence.tokens, sentence.span):
            if part.owner is Owner.TASK and _is_what_the_note_is_set_for(sentence, part.chain):
                part = OwnedChain(part.chain, Owner.NOBODY)
            if all(piece.strength is EXTRA for piece in part.chain):
                extras.append(part.chain)
            else:
                parts.append(part)
    return parts, extras


def _is_what_the_note_is_set_for(sentence: Sentence, chain: Chain) -> bool:
    """As in "add it to my calendar for Friday" and "set a reminder for the party for Saturday"."""
    if not sentence.sets_a_note or "for" not in chain[0].prefix:
        return False
    if sentence.closing:
        return chain[0].start == sentence.closing.stop
    is_arranged = not _ARRANGING.isdisjoint(sentence.tokens.words[sentence.span.start : chain[0].start])
    return not (is_arranged or sentence.chosen or sentence.joiner is Joiner.TO) and len(sentence.chains) == 1


def counts_from(said: Fields, chain: Chain) -> bool:
    """Whether the words so far are an offset, such as "the day before at 3", that a chain can anchor."""
    if "offset" not in said or not said.keys() <= {"offset", "part", "clocks"}:
        return False
    # In "an hour before 3", the offset has its anchor already.
    is_anchored = "clocks" in said and (said["offset"].seconds or "clocks" in fields_of(chain))
    return not is_anchored


def _leans_on_the_task(sentence: Sentence, said: Fields, chain: Chain) -> bool:
    """As in "her birthday is June 5, remind me every year" and "…, remind me that morning"."""
    if sentence.joiner is not Joiner.TASK_FIRST or clashes(said, fields_of(chain)):
        return False
    return said.keys() == {"repeat", "every"} or (sentence.points_back and not has_day(said))


def as_choice(chain: Chain, tokens: Tokens) -> Choice:
    start = chain[0].start
    if "for" in chain[0].prefix:
        start += 1
    text = tokens.source(start, chain[-1].end)
    return Choice(text, text)


def ask_if_it_is_when(sure: Chain, unsure: Chain, tokens: Tokens) -> Unclear:
    doubtful = as_choice(unsure, tokens)
    yes = Choice(f"Yes, {doubtful.label}", doubtful.reply)
    no = Choice(f"No, just {as_choice(sure, tokens).label}", KEEP)
    return Unclear(f"Is “{doubtful.label}” when I should remind you?", yes, no)


def _first_is_a_topic(free: list[Chain], tokens: Tokens) -> bool:
    """As "Friday" is in "see how Friday looks tomorrow"."""
    if len(free) < 2:
        return False
    first = free[0]
    is_bare_name = len(first) == 1 and first[0].strength is NAME and not has_preposition(first[0], tokens)
    return is_bare_name and clashes(fields_of(first), fields_of(free[-1]), strict=True)


def _last_resort(sentence: Sentence, parts: list[OwnedChain], extras: list[Chain]) -> Chain | None:
    """With no free time words, the only time mentioned will do, unless the task owns it."""
    of_events = [part.chain for part in parts if part.owner is Owner.EVENT]
    if len(of_events) == 1:
        return of_events[0]
    options = [part.chain for part in parts if "past" not in part.chain[0].fields]
    if len(options) == 1 and _is_scheduled_for(sentence, options[0]):
        return options[0]
    if options:
        raise Unclear(WHEN, *(as_choice(chain, sentence.tokens) for chain in options[:3]))
    # These cannot be a schedule, but they make for a question that names the cause.
    if parts:
        return parts[0].chain
    return next(
        (chain for chain in extras if chain[0].fields.keys() & {"before", "after", "vague", "part"}), None
    )


def _is_scheduled_for(sentence: Sentence, chain: Chain) -> bool:
    """As in "schedule the backup for Friday" and "set a reminder to call Sam for tomorrow at 9"."""
    words, span = sentence.tokens.words, sentence.span
    if sentence.joiner is Joiner.NONE and not _BOOKING.isdisjoint(words[: chain[0].start]):
        return True
    ends_the_task = "for" in chain[0].prefix and chain[-1].end == span.stop and "clocks" in fields_of(chain)
    # A table is booked "for" its own time.
    return ends_the_task and sentence.has_lead_in and _ARRANGING.isdisjoint(words[span.start :])


class _Gap:
    """What lies between the time words chosen so far and some later ones."""

    def __init__(self, sentence: Sentence, later: Chain) -> None:
        chosen, span = sentence.chosen, sentence.span
        # Whether the schedule's time words began before the task.
        self.timed_early = chosen[0][0].start not in span
        self.words = sentence.tokens.words[max(span.start, chosen[-1][-1].end) : later[0].start]
        self.first_word = self.words[0] if self.words else ""
        self.last_word = self.words[-1] if self.words else ""
        # A last "that" is a pronoun: "do that at 3".
        may_open_a_clause = self.words[:-1] if self.last_word == "that" else self.words
        self.opens_clause = sentence.joiner is Joiner.THAT or not CLAUSE_WORDS.isdisjoint(may_open_a_clause)
        self.opens_topic = sentence.joiner in (Joiner.ABOUT, Joiner.OF) or not _TOPIC_WORDS.isdisjoint(
            self.words
        )


def _completes(sentence: Sentence, chain: Chain) -> bool:
    """Whether later time words are the schedule's too, as in "tomorrow remind me to call Sam at 3"."""
    tokens = sentence.tokens
    said, more = sentence.fields, fields_of(chain)
    gap = _Gap(sentence, chain)
    if (
        said.get("every") == DAILY
        and "weekdays" in more
        and "only" in tokens.words[chain[0].start : chain[-1].end]
    ):
        return True  # "every day to stretch, weekdays only"
    is_topics_part_of_day = gap.opens_topic and "part" in more and has_hour(said) and not has_day(more)
    if competes(said, more) or is_topics_part_of_day:
        _ask_unless_it_is_the_tasks(sentence, chain, gap)
        return False
    if "repeat" in more and sentence.joiner is not Joiner.THAT:
        return True
    if gap.opens_clause and not (has_day(more) and gap.first_word == "i"):
        return False
    is_deadline = "by" in chain[0].prefix and gap.timed_early
    if is_deadline and not has_day(said):
        return False  # "at 9 to finish the report by Friday"
    may_be_topics = gap.opens_topic and "period" not in said and (has_day(more) or gap.last_word in EVENTS)
    if sentence.joiner is Joiner.TASK_FIRST:
        # "The flight is Friday, remind me at 5" may mean today. "I must call Sam tomorrow, …" does not.
        may_be_tasks = "relative_day" not in more or "clocks" in more
    else:
        may_be_tasks = gap.timed_early and _may_be_tasks(chain, gap, tokens)
    if is_deadline or may_be_topics or may_be_tasks:
        raise ask_if_it_is_when(sentence.chosen[-1], chain, tokens)
    return True


def competes(said: Fields, more: Fields) -> bool:
    """Whether they are two times, and not two halves of one."""
    if clashes(said, more, strict=True):
        return True
    open_ended = "period" in said or ("repeat" in said and step_unit(said) != "day")
    if open_ended and more.keys() <= _NARROWING and said.keys() & more.keys() <= {"repeat"}:
        return False  # "every hour … on weekdays", "next week … on Tuesday"
    return (has_day(said) and has_day(more)) or (has_hour(said) and has_hour(more))


def _ask_unless_it_is_the_tasks(sentence: Sentence, chain: Chain, gap: _Gap) -> None:
    """A second time is the task's own if it is in a clause or topic, or if the first came before the task."""
    if gap.opens_clause or gap.opens_topic:
        return
    said = sentence.fields
    both = as_choice(sentence.chosen[-1], sentence.tokens), as_choice(chain, sentence.tokens)
    if not gap.timed_early:
        raise Unclear("I see two times there. When should I remind you?", *both)
    if "repeat" in fields_of(chain) and "repeat" not in said and not has_hour(said):
        raise Unclear("Should that happen once, or repeat?", *both)


def _may_be_tasks(chain: Chain, gap: _Gap, tokens: Tokens) -> bool:
    """As in "plan tomorrow", "cancel Friday", "set the heating at 20" and "say we open at 10"."""
    first = chain[0]
    if gap.words[-3:] == ["and", "make", "it"]:  # of the task, or of the reminder
        return True
    if not has_preposition(first, tokens):
        follows_the_verb = len(gap.words) == 1 and gap.first_word in VERBS
        is_verbs_object = follows_the_verb and first.strength is NAME and "clocks" not in first.fields
        if is_verbs_object or (has_day(first.fields) and gap.last_word in PLANNING):
            return True
    is_bare_number = len(chain) == 1 and first.strength is WEAK and "clocks" in first.fields
    return (is_bare_number and gap.first_word in SETTING_VERBS) or not _SUBJECTS.isdisjoint(gap.words[1:])


def _is_schedules_extra(sentence: Sentence, chain: Chain, said: Fields) -> bool:
    """Whether a bound or zone is the schedule's. Only one that ends the task can be."""
    tokens, more = sentence.tokens, fields_of(chain)
    end = chain[-1].end
    if tokens.word(end) == ")":
        end += 1
    said_already = said.keys() & more.keys() - {"skip"}
    if end < sentence.span.stop or "for" in chain[0].prefix or said_already:
        return False
    if "zone" in more:
        return more["zone"].endswith("time") or tokens.word(chain[0].start - 1) in (",", "(")
    if "vague" in more or "part" in more:
        return bool(said) and TIME_KEYS.isdisjoint(said) and "ahead" not in said
    if "before" in more or "after" in more:
        return "pace" in said
    if "repeat" not in said or not more or "holidays" in more or "on_demand" in more:
        return False
    if "lasts" in more:
        # "For 10 minutes" is how long the task takes, unless the repeat is quicker.
        return more["lasts"].has_days or more["lasts"].seconds > said.get("pace", DAY)
    return "pace" in said or TIME_KEYS.isdisjoint(more)
