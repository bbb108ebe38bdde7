"""Typos in a lead-in. A word is mended only where its neighbours call for it: "notfy me", "set a remainder"."""

from functools import lru_cache

from rapidfuzz.distance import OSA

from nlp.words.tokens import Tokens
from nlp.words.vocabulary import SMALL_WORDS, TIME_WORDS, VERBS, word_set

_BEFORE_ME = ("remind", "notify", "alert", "nudge")
_MAKERS = ("set", "create", "add", "make", "schedule", "need")
_NOTES = ("reminder", "alarm", "alert", "notification")
_BEFORE_A_NOTE = word_set("a an set add create need new daily weekly monthly")
_SLIPS_OF_ME = word_set("m mw mr ne em mee my mi")
_SLIPS_OF_TO = word_set("too ot 2 t ti tp yo toi tto")
_AFTER_ME = word_set("to that about at in on every next this") | TIME_WORDS
_WORDS_IN_THEIR_OWN_RIGHT = VERBS | SMALL_WORDS | word_set("reminded reminds reminders alerts alarms")
_LONG_WORD = 7  # letters, from which a word may have two slips


def mended(tokens: Tokens) -> Tokens:
    """The same words, with those of a lead-in in their standard spelling."""
    if " remind me " in f" {tokens.line}":
        return tokens
    words = list(tokens.words)
    for index, word in enumerate(words):
        before, after = tokens.word(index - 1), tokens.word(index + 1)
        if after in ("me", "us"):
            words[index] = _nearest(word, _BEFORE_ME)
        elif before == "remind" and word in _SLIPS_OF_ME and after in _AFTER_ME:
            words[index] = "me"
        elif before in _MAKERS and word == "and" and after in _NOTES:
            words[index] = "an"
        elif after in ("a", "an") and tokens.word(index + 2) in _NOTES:
            words[index] = _nearest(word, _MAKERS)
        elif before in _BEFORE_A_NOTE:
            words[index] = _nearest(word, _NOTES)
    return tokens if words == tokens.words else tokens.with_words(words, tokens.spans)


def is_slip_of_to(tokens: Tokens, index: int) -> bool:
    """As in "remind me too call Sam"."""
    return tokens.word(index) in _SLIPS_OF_TO and tokens.word(index + 1) in VERBS


@lru_cache(maxsize=1024)
def _nearest(typed: str, choices: tuple[str, ...]) -> str:
    if typed in _WORDS_IN_THEIR_OWN_RIGHT or typed in choices:
        return typed
    most_slips = 2 if len(typed) >= _LONG_WORD else 1
    for meant in choices:
        if typed[0] == meant[0] and OSA.distance(typed, meant) <= most_slips:
            return meant
    return typed
