"""News in the past tense that is about a task's thing, and is not that the task was done."""

from nlp.utterances.deeds import is_past
from nlp.utterances.finding.names import stem
from nlp.utterances.finding.parsed import Parsed
from nlp.words.vocabulary import word_set

_MISHAPS = word_set("lost misplaced forgot broke spilled spilt burnt burned ruined hated")
_MISHAPS_OF_TWO_WORDS = ("ran out", "ran low", "gave up", "threw up", "messed up", "screwed up", "used up")
# After one of these, the verb has not dealt with the task's own thing: "thought about it", "ordered more".
_AT_ONE_REMOVE = word_set("about more new another")
_SEEKING = word_set("looked searched asked waited")


def tells_of_something_else(parsed: Parsed, task: str) -> bool:
    """As "I ran out of vitamins" and "ordered more" do, unless the task has those words too."""
    own = {stem(word) for word in task.lower().split()}
    verbs = [
        index for index in parsed.span if is_past(parsed.tokens.words[index]) or _is_a_mishap(parsed, index)
    ]
    if not verbs or any(stem(parsed.tokens.words[index]) in own for index in verbs):
        return False
    return all(_is_a_mishap(parsed, index) or _is_at_one_remove(parsed, index, own) for index in verbs)


def _is_a_mishap(parsed: Parsed, verb: int) -> bool:
    word = parsed.tokens.word
    return word(verb) in _MISHAPS or f"{word(verb)} {word(verb + 1)}" in _MISHAPS_OF_TWO_WORDS


def _is_at_one_remove(parsed: Parsed, verb: int, own: set[str]) -> bool:
    following = parsed.tokens.word(verb + 1)
    is_sought = following == "for" and parsed.tokens.word(verb) in _SEEKING
    return (is_sought or following in _AT_ONE_REMOVE) and stem(following) not in own
