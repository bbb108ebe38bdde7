"""The new words that a correction gives, which are kept as they were typed."""

from nlp.utterances.excerpts.trimming import NO_TASK, SENTENCE_ENDS, TRAILING, text_up_to
from nlp.utterances.finding.cues import Cue
from nlp.utterances.finding.parsed import Parsed, indexes_of
from nlp.utterances.meanings import Act, Mark
from nlp.words.patterns import Pattern

_NEW_NAME = Pattern("to [say | read] | as | : | say | says | read | reads")
_SAY = Pattern(
    "{no | actually | just | please | can you | could you | make it | have it | it should | ,} say"
)


def words_after(parsed: Parsed, cue: Cue) -> str:
    """What follows "should say" or "rename the vet one to"."""
    rest = _given_after(parsed, cue)
    return text_up_to(rest, SENTENCE_ENDS | {"not"} if rest.says(",") else {"?"}).strip("\"“”'‘’")


def saying_which(parsed: Parsed, cue: Cue) -> Parsed:
    """The words before the new ones, if they say which schedule is meant: "call it | the dentist's bill"."""
    before = parsed.before(_given_after(parsed, cue).span.start)
    return before if before.names or before.says("it", "that", "this", "one") else parsed


def _given_after(parsed: Parsed, cue: Cue) -> Parsed:
    rest = parsed.from_word(cue.words.stop)
    asks_again = (one for one in rest.clauses if one.opening == "." and one.has(Act.REWORD))
    rest = rest.before(next((one.span.start for one in asks_again), rest.span.stop))
    if parsed.words_of(cue)[-1] not in ("say", "says", "read", "it", "is"):
        ends = (_NEW_NAME.skip(rest.tokens, one) for one in rest.span if _NEW_NAME.is_at(rest.tokens, one))
        rest = rest.from_word(next(ends, rest.span.stop))
    return rest


def said_instead(parsed: Parsed) -> str:
    """The new words of "say water the plants instead". In "say 10 instead" they are a time."""
    start = _SAY.skip(parsed.tokens, parsed.span.start)
    ending = [word for word in parsed.words if word not in TRAILING - {"instead"}][-1:]
    if start == parsed.span.start or ending != ["instead"]:
        return ""
    rest = parsed.from_word(start)
    timed = indexes_of(parsed.times)
    untimed = (parsed.tokens.words[index] for index in rest.span if index not in timed)
    if all(word in NO_TASK or word.isdecimal() or word == "only" for word in untimed):
        return ""
    return text_up_to(rest, set()).strip("\"“”'‘’")


def after_the_name(parsed: Parsed, cue: Cue | None) -> str:
    """The words of "edit the vet one make it 11" that say what to change."""
    objects = [*parsed.all(Mark.POINTER, Mark.THIS, Mark.NOUN)[:1], *parsed.names[:1], cue]
    rest = parsed.from_word(max((one.words.stop for one in objects if one), default=parsed.span.start))
    if rest.opening in ("to", ":"):
        rest = rest.from_word(rest.span.start + 1)
    return text_up_to(rest, set())


def without_preamble(parsed: Parsed) -> str:
    """The "to call mom" of "oh sorry, to call mom", or "" if nothing comes before it."""
    for clause in parsed.clauses:
        if clause.loose or clause.names or clause.acts or clause.times:
            start = clause.span.start + 1 if clause.opening == "." else clause.span.start
            return text_up_to(parsed.from_word(start), set()) if clause.span.start else ""
    return ""


def as_correction(task: str) -> str:
    """Words that `nlp.amend` reads as giving a schedule this task."""
    return f"change the text to {task}"
