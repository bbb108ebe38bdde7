"""Words that add things to a task: "oh and eggs"."""

import re
from typing import NamedTuple

from nlp.utterances.excerpts.trimming import text_up_to
from nlp.utterances.finding.parsed import Parsed
from nlp.utterances.meanings import Act, Force, Mark
from nlp.words.patterns import Pattern
from nlp.words.vocabulary import word_set

_ADDS = Pattern(
    "{oh | ok | actually | please | can you | could you | ,} ((and | also | plus) [also] [add] | add | put)"
)
_ADDED_TO = Pattern("(to | on | onto) (it | that | this | there | the | my)")
_NOTED = re.compile(
    r"(?P<opening>(?:please |can you )?(?:add|append) (?:this |a note )?to )?"
    r"(?P<name>[^:]+): (?P<also>also )?(?P<words>.+)",
    re.I,
)
_AFTER_THE_THINGS = re.compile(
    r" (?:when|whenever|before|after|if|once|while|because|so that|on (?:the|my) way|(?:at|from) the)\b", re.I
)
_LISTS_THINGS = re.compile(
    r"\b(?:buy|get|order|pick up|pack|bring|shop\w*|groceries|list|cancel|renew|pay|take|call|ring|text|email|invite)\b"
    r"(?!.* out$)",
    re.I,
)
_LONGEST_ADDITION = 6  # words
_NO_ADDITION = word_set("i we you he she they it is was if when what how why where who then so")
_OF_AN_ADDITION = {Mark.ALSO, Mark.REQUEST}


class Addition(NamedTuple):
    words: str
    to: range  # the indexes of the name of what gets them, if it is named
    is_verbatim: bool = False  # they are in quotes, or follow a colon


def addition(parsed: Parsed) -> Addition | None:
    """The eggs of "oh and eggs", "add eggs to that" and "put eggs on the milk reminder"."""
    tokens, span = parsed.tokens, parsed.span
    start = _ADDS.skip(tokens, span.start)
    if noted := _after_a_colon(parsed):
        return noted
    if start == span.start or parsed.times or parsed.says("@@", "#"):
        return None
    stop = next((index for index in range(start, span.stop) if _ADDED_TO.is_at(tokens, index)), span.stop)
    new, rest = parsed.within(range(start, stop)), parsed.from_word(stop)
    if not new.loose or len(new.span) > _LONGEST_ADDITION or not _NO_ADDITION.isdisjoint(new.words):
        return None
    if any(cue.force > Force.HINT for cue in new.acts) or not _OF_AN_ADDITION.issuperset(new.marks):
        return None
    if rest.loose or (rest.names and not rest.has(Mark.NOUN, Act.LIST) and rest.words[-1] != "list"):
        return None  # "add oil to the car" is a task, even if one of theirs is about the car
    if not rest.words and (new.names or parsed.before(start).says("put")):
        return None
    if rest.words and not (rest.names or rest.says("it", "that", "this", "there")):
        return None
    words = text_up_to(new, set()).removesuffix(" as well").strip('"“”').removeprefix("and ")
    is_quoted = any(mark in parsed.text for mark in '"“')
    return Addition(words, rest.span if rest.names else range(0), is_verbatim=is_quoted)


def _after_a_colon(parsed: Parsed) -> Addition | None:
    """The gels of "add to the run: bring gels" and "run: also bring gels"."""
    found = _NOTED.fullmatch(parsed.text)
    if found is None or not (found["opening"] or found["also"]):
        return None
    colon = next(
        (index for index in parsed.span if ":" in parsed.tokens.source(parsed.span.start, index + 1)), 0
    )
    name = parsed.before(colon)
    is_named = bool(name.names) and {"note", "details"}.issuperset(name.loose_words)
    if name.times or not (is_named or found["name"].lower() in ("it", "that")):
        return None
    return Addition(found["words"].rstrip(" ."), name.span if is_named else range(0), is_verbatim=True)


def may_add_a_person(task: str, added: Addition) -> bool:
    """As "Lee" may for "put the bins out". It is one more of a kind in "call Jo", and a brand in "buy milk"."""
    is_a_name = all(word.istitle() or word == "and" for word in added.words.split())
    takes_names = _LISTS_THINGS.search(task) or any(word.istitle() for word in task.split()[1:])
    return is_a_name and not (takes_names or added.is_verbatim)


def with_addition(task: str, words: str) -> str:
    """They join the things that the task lists, ahead of any "when I leave work"."""
    tail = _AFTER_THE_THINGS.search(task)
    things, rest = (task[: tail.start()], task[tail.start() :]) if tail else (task, "")
    if ", " in things:
        things = re.sub(r",? and (?!.* and )", ", ", things)
    return f"{things} and {words}{rest}"
