"""Split a request into its lead-in, its time words and its task."""

from nlp.pieces.fields import BOUND_KEYS
from nlp.pieces.find import find_chains
from nlp.pieces.piece import Chain, fields_of
from nlp.reading import Choice, Unclear
from nlp.words.tokenizer import tokenize
from nlp.words.vocabulary import CONDITIONS, COURTESY

from .amounts import check_amount, find_amount
from .choose import KEEP, choose, counts_from
from .preamble import SUBJECTS, read_preamble
from .second_request import find_second_request
from .sentence import Sentence
from .task import text_of, with_introduction
from .unplaced import note_unplaced

_TWO_REQUESTS = "That looks like two requests. Could you send each on its own line?"


def split(text: str) -> Sentence:
    tokens = tokenize(text)
    sentence = Sentence(tokens, find_chains(tokens))
    read_preamble(sentence)
    early = list(sentence.chosen)  # the time words before the task
    try:
        _choose_in_task(sentence)
        if sentence.aside:
            _check_aside(sentence)
    except Unclear as problem:
        sentence.problem = problem
    sentence.chosen.sort(key=lambda chain: chain[0].start)
    note_unplaced(sentence, timed_early=bool(early))
    _write_task(sentence, early)
    return sentence


def _choose_in_task(sentence: Sentence) -> None:
    """Add to the schedule those time words inside the task that are not the task's own."""
    chains = _chains_within(sentence.chains, sentence.span)
    second_request = find_second_request(sentence, chains)
    if second_request:
        chains = _chains_within(chains, range(sentence.span.start, second_request))
    amount = find_amount(sentence, chains)
    if amount:
        chains = [rest for chain in chains if (rest := [piece for piece in chain if piece is not amount])]
    if chains:
        choose(sentence, chains)
    if second_request:
        raise Unclear(_TWO_REQUESTS, Choice("It is one request", KEEP))
    if amount:
        check_amount(sentence, amount)


def _chains_within(chains: list[Chain], span: range) -> list[Chain]:
    """The chains, cut down to the pieces that lie inside some words."""
    within = []
    for chain in chains:
        if chain[-1].start < span.start:
            continue
        if part := [piece for piece in chain if piece.start in span and piece.end <= span.stop]:
            within.append(part)
    return within


def _check_aside(sentence: Sentence) -> None:
    """Words before a late lead-in are dropped, so they must not hold a condition or the day."""
    tokens, aside = sentence.tokens, sentence.aside
    first_word = tokens.words[aside.start]
    goes_on_from_time = any(chain[-1].end == aside.start for chain in sentence.chosen)
    chains = [chain for chain in sentence.chains if chain[0].start in aside]
    if chains and chains[-1][-1].end == aside.stop:
        sentence.chosen.insert(0, chains.pop())  # "I'm off now, at 5 remind me"
    said = fields_of(*sentence.chosen)
    limits = BOUND_KEYS | {"zone"} if "repeat" in said else {"zone"}
    drops_a_limit = bool(limits & fields_of(*chains).keys() - said.keys())
    days = [
        piece
        for chain in chains
        for piece in chain
        if piece.fields.keys() & {"relative_day", "weekdays", "dates"}
    ]
    if drops_a_limit or first_word in CONDITIONS or (goes_on_from_time and first_word not in SUBJECTS):
        sentence.unplaced = tokens.source(aside.start, aside.stop).strip(" ,")
    elif chains and (counts_from(said, chains[-1]) or (days and not said)):
        sentence.chosen.append(chains[-1])
    elif days and said.keys() <= {"clocks", "part"}:
        raise Unclear("Which day should I remind you?", "today", tokens.source(days[-1].start, days[-1].end))


def _write_task(sentence: Sentence, early: list[Chain]) -> None:
    tokens, chosen = sentence.tokens, sentence.chosen
    cuts = [with_introduction(chain, tokens) for chain in chosen if chain[0].start in sentence.span]
    if cuts and not early and "for" in chosen[0][0].prefix:
        sentence.note = f"“{sentence.time_words}” is when it runs, and not part of the task"
    if early and len(chosen) > len(early) and counts_from(fields_of(*early), []):
        # In "10 minutes before the call at 3", the call's own time is worth keeping.
        task = text_of(tokens, sentence.span, cuts=[])
    else:
        task = text_of(tokens, sentence.span, cuts)
    if not task:
        return
    if sentence.mentions:
        task = " ".join([*sentence.mentions, task])
    # In "could you ask me…?" the question mark is the request's, and not the question's.
    if (
        sentence.kind == "question"
        and not cuts
        and tokens.text.rstrip().endswith("?")
        and tokens.words[0] not in COURTESY
    ):
        task += "?"
    sentence.task = task
