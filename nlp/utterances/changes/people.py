"""The people and channels that a message names as the place for something to go."""

from nlp.utterances.finding.parsed import Parsed
from nlp.utterances.meanings import Mark
from nlp.utterances.parts import opening_of
from nlp.words.vocabulary import word_set

_MENTIONS = ("@@", "#")
_HELPING_VERBS = word_set("is 's was have had did does")


def recipients(parsed: Parsed) -> tuple[str, ...]:
    """Less those after "not", as in "for @sam, not me", and those who are only spoken of."""
    found = []
    is_rejected = False
    for index, word in zip(parsed.span, parsed.words, strict=True):
        if word in ("not", "instead") and parsed.tokens.word(index + 1) not in (",", ".", ""):
            is_rejected = True
        elif word in _MENTIONS and not is_rejected and not _is_spoken_of(parsed, index):
            found.append(parsed.tokens.source(index, index + 1))
        elif word in (*_MENTIONS, "me", ",", ".", "but"):
            is_rejected = False
    return tuple(dict.fromkeys(found))


def is_for_somebody(parsed: Parsed) -> bool:
    """As "anything for Lee on Friday?" is. Only a mention or a capital letter shows a word to be a name."""
    tokens = parsed.tokens
    return any(
        tokens.words[index] == "@@" or (index in parsed.loose and tokens.source(index, index + 1).istitle())
        for index in parsed.span
        if tokens.word(index - 1) == "for"
    )


def tells_of_somebody(parsed: Parsed) -> bool:
    return any(_is_spoken_of(parsed, index) for index in parsed.span)


def _is_spoken_of(parsed: Parsed, index: int) -> bool:
    """As in "@lee is late" and "has @lee replied?". In "@lee is doing it", the task may be Lee's."""
    word = parsed.tokens.word
    if word(index) != "@@":
        return False
    clause = next((one for one in parsed.clauses if index in one.span), parsed)
    opens_a_question = word(index - 1) in _HELPING_VERBS and index - 1 == opening_of(clause)
    if opens_a_question and clause.from_word(index + 1).loose:
        return True
    is_given_the_task = clause.has(Mark.POINTER, Mark.THIS, Mark.NOUN, Mark.ALSO, Mark.INSTEAD)
    return word(index + 1) in _HELPING_VERBS and not is_given_the_task


def as_correction(parsed: Parsed) -> str:
    """In words that the grammar reads, or "" if it names nobody."""
    named = recipients(parsed)
    if not named and parsed.says("me") and parsed.says(*_MENTIONS, "here"):
        named = ("me",)
    if not named or parsed.says("in turn", "in turns", "taking turns"):
        return ""
    is_added = parsed.has(Mark.ALSO) or "and" in (parsed.opening, _word_before_a_mention(parsed))
    return f"{'and' if is_added else 'for'} {' and '.join(named)}"


def _word_before_a_mention(parsed: Parsed) -> str:
    first = next((index for index in parsed.span[1:] if parsed.tokens.words[index] in _MENTIONS), None)
    return "" if first is None or parsed.opening in _MENTIONS else parsed.tokens.words[first - 1]
