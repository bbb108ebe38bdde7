"""The clauses of a message that tell of the speaker's life and ask for nothing: "the shop shuts at 5"."""

from collections.abc import Sequence
from dataclasses import replace

from nlp.asides.kinds_of_days import kind_of_days
from nlp.asides.statements import ends_in_the_past, is_statement
from nlp.pieces.find import find_chains
from nlp.reading import Unclear
from nlp.utterances import deeds
from nlp.utterances.finding.cues import Cue
from nlp.utterances.finding.parsed import Parsed
from nlp.utterances.finding.time_phrase import Role
from nlp.utterances.meanings import Act, Force, Mark
from nlp.utterances.parts import link_of, without_link
from nlp.utterances.ranking import is_imperative
from nlp.words.tokenizer import tokenize
from nlp.words.vocabulary import VERBS, word_set

# A clause with one of these is a part of the order.
_OF_THE_ORDER = (
    Mark.REQUEST,
    Mark.INSTEAD,
    Mark.SERIES,
    Mark.ONCE,
    Mark.FOR_NOW,
    Mark.SAME_HOUR,
    Mark.SAME,
    Mark.UNCHANGED,
    Mark.ALL,
    Mark.POSITION,
    Mark.INCLUSIVE,
    Act.REMIND,
    Act.SNOOZE,
    Act.DONE,
)
# An order may end with one of these, as it may with a time.
_LAST_WORDS = (Mark.INSTEAD, Mark.SERIES, Mark.ONCE, Mark.FOR_NOW, Mark.ALSO, Mark.LATER, Mark.NOW)
_PEOPLE = word_set("i we he she they")
_OF_ITS_REACH = ("if", "unless", "except", "either", "also", "as well")


def statements_in(parsed: Parsed) -> list[Parsed]:
    """Each with the times that it goes on to list, as in "he comes between 8 and 12"."""
    found: list[Parsed] = []
    for clause in _with_run_ons_cut(parsed).clauses:
        follows_one = bool(found) and found[-1].span.stop == clause.span.start
        if follows_one and found[-1].times and _only_lists_a_time(clause):
            found[-1] = parsed.within(range(found[-1].span.start, clause.span.stop))
        elif _is_a_statement(clause):
            found.append(clause)
    return found


def text_without(parsed: Parsed, statements: Sequence[Parsed]) -> str:
    """The other clauses as they were typed."""
    starts = [parsed.span.start, *(one.span.stop for one in statements)]
    stops = [*(one.span.start for one in statements), parsed.span.stop]
    stretches = (without_link(parsed.within(span)) for span in map(range, starts, stops) if span)
    return ", ".join(one.text for one in stretches if one.text.strip(" .,?"))


def is_about_the_past(words: Parsed) -> bool:
    """As "I was up till 3" and "just got off a 12 hour shift" are."""
    return ends_in_the_past(words.words) or words.says("just got")


def is_for_a_kind_of_days(parsed: Parsed, verb: Cue) -> bool:
    """As "on gym days, move it to 6" and "move it to 6 on gym days" are."""
    heading, order = parsed.before(verb.words.start), parsed.clause_of(verb).from_word(verb.words.start)
    return _has_a_kind_of_days(order) or (heading.opening == "on" and _has_a_kind_of_days(heading))


def _has_a_kind_of_days(words: Parsed) -> bool:
    tokens = tokenize(words.text)
    try:
        return kind_of_days(tokens, find_chains(tokens)) is not None
    except Unclear:
        return False


def _with_run_ons_cut(parsed: Parsed) -> Parsed:
    ends = {time.words.stop for time in parsed.times} | {cue.words.stop for cue in parsed.all(*_LAST_WORDS)}
    starts = {clause.start for clause in parsed.clause_spans}
    starts.update(index for index in parsed.span[1:] if _opens_a_clause(parsed, index, ends))
    ordered = sorted(starts)
    return replace(parsed, clause_spans=tuple(map(range, ordered, [*ordered[1:], parsed.span.stop])))


def _opens_a_clause(parsed: Parsed, index: int, ends: set[int]) -> bool:
    """As "I" does in "ten more minutes I get off at 5"."""
    word, spans = parsed.tokens.word, parsed.tokens.spans
    if word(index - 1) == "lol" or "(" in parsed.tokens.text[spans[index - 1][1] : spans[index][0]]:
        return True
    if word(index) == "as":
        return word(index + 1) in _PEOPLE and word(index - 1) not in ("soon", "long", "same", "time")
    if word(index) == ",":
        return any(time.words.start == index + 1 and parsed.word_after(time) == "is" for time in parsed.times)
    has_an_order_before = index in ends and any(
        len(one.span) > 1 for one in parsed.before(index).clauses[-1:]
    )
    return has_an_order_before and (word(index) in _PEOPLE or _has_an_empty_it(parsed.from_word(index)))


def _only_lists_a_time(clause: Parsed) -> bool:
    says_more = clause.loose or clause.cues or clause.names
    return link_of(clause).words == ["and"] and bool(clause.times) and not says_more


def _is_a_statement(clause: Parsed) -> bool:
    if clause.says("i was going to") and clause.tokens.word(clause.span.stop) == "but":
        return True  # they have thought better of it
    if clause.has(*_OF_THE_ORDER) or clause.says(*_OF_ITS_REACH) or clause.words[-1:] == ["too"]:
        return False
    if deeds.tells_of_doing(clause):
        return False
    if any(_asks(clause, cue) for cue in clause.acts) or _speaks_of_a_schedule(clause):
        return False
    rest = without_link(clause)
    if rest.opening == "as":
        rest = rest.from_word(rest.span.start + 1)
    return _has_the_form_of_one(rest)


def _has_the_form_of_one(clause: Parsed) -> bool:
    corrects_the_order = clause.has(Mark.REGRET) or clause.says("mean", "said", "want", "need")
    if clause.opening in _PEOPLE and not corrects_the_order:
        is_a_state = clause.tokens.word(clause.span.start + 1) in ("is", "have")
        return bool(clause.loose) or (is_a_state and not clause.has_time_as(Role.FROM))
    if not clause.loose:
        return clause.says("got off", "is my")  # "got off a 12 hour shift" has only words that we know
    if is_statement(clause.words) or clause.says("is", "was", "have"):
        return True
    is_clipped = len(clause.loose) > 1 and clause.opening not in VERBS  # "dinner with the in-laws at 7"
    return is_clipped and not clause.names


def _asks(clause: Parsed, cue: Cue) -> bool:
    if cue.meaning is Act.AWAY:
        is_their_own = clause.says("i", "we", "me") or not clause.before(cue.words.start).loose
        return is_their_own and any(time.has_day_to_come for time in clause.times)
    is_told_of = is_about_the_past(clause.before(cue.words.start))  # "I had to cancel the sitter"
    return cue.force >= Force.ORDER and is_imperative(clause, cue) and not is_told_of


def _speaks_of_a_schedule(clause: Parsed) -> bool:
    """As "they can do it on Friday" does."""
    is_one_of_them = clause.says("reminder", "one") and not clause.says("a", "an")
    points = is_one_of_them or clause.has(Mark.POINTER, Mark.THIS, Mark.POINTERS)
    return points and not _has_an_empty_it(without_link(clause))


def _has_an_empty_it(clause: Parsed) -> bool:
    """The "it" of "it's my birthday on Friday" points at nothing."""
    return clause.words[:3] in (["it", "is", "my"], ["it", "is", "our"])
