"""Typos in a lead-in. A word is mended only where its neighbours call for it: "notfy me", "set a remainder"."""

import re
from functools import lru_cache

from nlp.words.tokens import Tokens
from nlp.words.vocabulary import SMALL_WORDS, TIME_WORDS, VERBS, word_set

_BEFORE_ME = ("remind", "remember", "notify", "alert", "nudge")
_MAKERS = ("set", "create", "add", "make", "schedule", "need")
_NOTES = ("reminder", "alarm", "alert", "notification")
_BEFORE_A_NOTE = word_set("a an set add create need new daily weekly monthly")
_SLIPS_OF_ME = word_set("m mw mr ne em mee my mi")
_SLIPS_OF_DONT = word_set("dnt don dotn donot dun")
_SLIPS_OF_TO = word_set("too ot 2 t ti tp yo toi tto")
_AFTER_ME = word_set("to that about at in on every next this") | TIME_WORDS
_WORDS_IN_THEIR_OWN_RIGHT = (
    VERBS | SMALL_WORDS | word_set("reminded reminds reminders alerts alarms forgot news")
)
_BEFORE_A_REQUEST = word_set("please , .") | {""}
_HESITATIONS = word_set("um umm uh uhh erm")
_STUTTERED = ("a", "the", "to", "at")
_STUTTER = re.compile(rf" ({'|'.join(_STUTTERED)}) \1 ")
_LONG_WORD = 8  # letters, from which a word may have two slips


def mended(tokens: Tokens) -> Tokens:
    """The words without the stumbles of dictation, and with those of a lead-in in their standard spelling."""
    words = tokens.words
    if not _HESITATIONS.isdisjoint(words) or _STUTTER.search(tokens.line):
        kept = [index for index in range(len(words)) if not _is_a_stumble(tokens, index)]
        tokens = tokens.with_words([words[index] for index in kept], [tokens.spans[index] for index in kept])
    if " remind me " in f" {tokens.line}":
        return tokens
    words = [_meant(tokens, index) for index in range(len(tokens.words))]
    return tokens if words == tokens.words else tokens.with_words(words, tokens.spans)


def _is_a_stumble(tokens: Tokens, index: int) -> bool:
    word = tokens.words[index]
    return word in _HESITATIONS or (word in _STUTTERED and word == tokens.word(index + 1))


def _meant(tokens: Tokens, index: int) -> str:
    before, word, after = tokens.word(index - 1), tokens.words[index], tokens.word(index + 1)
    if after in ("me", "us"):
        return _nearest(word, _BEFORE_ME)
    if before == "remind" and word in _SLIPS_OF_ME and after in _AFTER_ME:
        return "me"
    if before in _MAKERS and word == "and" and after in _NOTES:
        return "an"
    if after in _NOTES or (after in ("a", "an") and tokens.word(index + 2) in _NOTES):
        return _nearest(word, _MAKERS)
    if before in _BEFORE_A_NOTE:
        return _nearest(word, _NOTES)
    if after == "let" and word in _SLIPS_OF_DONT:
        return "don't"
    if before in ("me", "don't"):
        return _nearest(word, ("forget",))
    if before in _BEFORE_A_REQUEST and after in ("to", ":", "for"):
        return _nearest(word, ("remember", "reminder"))
    return word


def is_slip_of_to(tokens: Tokens, index: int) -> bool:
    """As in "remind me too call Sam"."""
    return tokens.word(index) in _SLIPS_OF_TO and tokens.word(index + 1) in VERBS


@lru_cache(maxsize=1024)
def _nearest(typed: str, choices: tuple[str, ...]) -> str:
    if typed in _WORDS_IN_THEIR_OWN_RIGHT or typed in choices:
        return typed
    for meant in choices:
        if typed[0] == meant[0] and _is_close(typed, meant):
            return meant
    return typed


def _is_close(typed: str, meant: str) -> bool:
    from rapidfuzz.distance import OSA  # slow to import, and most requests need none

    most_slips = 2 if len(meant) >= _LONG_WORD else 1
    return OSA.distance(typed, meant) <= most_slips
