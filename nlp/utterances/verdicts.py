"""Whether an utterance says yes or no to what has been proposed."""

from nlp.utterances.finding.parsed import Parsed
from nlp.utterances.meanings import Act, Force, Mark
from nlp.utterances.utterance import Utterance


def says_yes(said: Utterance) -> bool:
    parsed = said.parsed
    cues = parsed.all(Mark.YES) or (parsed.all(Act.DONE) if said.is_bare else [])
    if not cues or says_no(said) or _asks_for_more(said):
        return False
    if parsed.has(Mark.QUESTION) or parsed.clause_of(cues[0]).has(Mark.NEGATION):
        return False
    if parsed.from_word(cues[-1].words.start).says("but", "i meant"):
        return False
    # "Ok" before other words may only be a way to begin.
    is_only_ok = [parsed.words_of(cue) for cue in cues] == [["ok"]]
    return not (is_only_ok and len(parsed.loose) > 1)


def takes_it_back(said: Utterance) -> bool:
    """Whether it ends in words such as "never mind", with no time after them."""
    cues = [cue for cue in said.parsed.all(Mark.NO) if len(cue.words) > 1]
    return bool(cues) and said.act is Act.CANCEL and not said.parsed.from_word(cues[-1].words.stop).times


def says_both(said: Utterance) -> bool:
    """As "yes, leave it" does, which may leave the proposal or what was before it."""
    parsed = said.parsed
    verbs = {parsed.first_word_of(cue) for cue in parsed.all(Mark.NO)}
    opens_with_yes = parsed.opening == "yes" and not parsed.has(Mark.REGRET, Mark.NEGATION)
    return opens_with_yes and bool(verbs) and verbs <= {"let", "leave", "keep"}


def says_no(said: Utterance) -> bool:
    cues = said.parsed.all(Mark.NO)
    if any(len(cue.words) > 1 for cue in cues) or (cues and not said.has(Mark.YES, Mark.QUESTION)):
        return True
    if said.act is Act.UNDO:
        return not said.unknown
    if said.times:
        return False
    if said.act in (Act.CANCEL, Act.DELETE):
        return not said.unknown or _is_a_bare_no(said)
    return _is_a_bare_no(said)


def _is_a_bare_no(said: Utterance) -> bool:
    return said.is_bare and said.has(Mark.NEGATION) and not said.has(Mark.YES)


def _asks_for_more(said: Utterance) -> bool:
    """A time or a verb does, unless the yes is about it or is the last word after a story."""
    parsed = said.parsed
    ahead = [time for time in parsed.times if not time.is_past]
    if not all(_is_agreed_to(parsed.clause_of(time).from_word(time.words.stop)) for time in ahead):
        return True
    if said.cue is None or said.act is Act.DONE or said.force is Force.HINT:
        return False
    return said.is_order or len(parsed.from_word(said.cue.words.stop).all(Mark.YES)) < 2


def _is_agreed_to(rest: Parsed) -> bool:
    """As the 2 is in "2 is fine"."""
    return any(cue.words.start == rest.span.start and len(cue.words) > 1 for cue in rest.all(Mark.YES))
