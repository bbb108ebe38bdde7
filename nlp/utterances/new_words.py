"""The parts of a message that are to be kept as they were typed: a new task, a new name, an answer."""

import re

from rapidfuzz.distance import OSA

from nlp.words.patterns import Pattern
from nlp.words.vocabulary import DETERMINERS, VERBS, word_set

from .finding.cues import Cue
from .finding.parsed import Parsed
from .finding.times import Role
from .finding.vocabulary import FILLER, OCCASIONS, PAST_TENSES
from .meanings import Act, Mark

_ENDS = word_set(", . ? because")
_TRAILING = word_set("please thanks instead too also again ok and so but , . ? - :")
_NO_TASK = _TRAILING | word_set("do") | word_set("it that this them") | OCCASIONS - VERBS
_LIGHT_VERBS = word_set("give make do")
_NEW_NAME = Pattern("to [say | read] | as | : | say | says | read | reads")
_SWAPS = word_set("change replace swap switch")
_BEFORE_A_DEED = word_set("i just have yes ok , . and already") | {""}
_FOREIGN_HOUR = re.compile(r"\dh\b|\bin \d", re.I)
_LONGEST_SWAP = 4


def words_after(parsed: Parsed, cue: Cue) -> str:
    """What follows "should say" or "rename the vet one to"."""
    tokens, start = parsed.tokens, cue.words.stop
    if tokens.words[start - 1] not in ("say", "says", "read", "it"):
        ends = (_NEW_NAME.skip(tokens, index) for index in range(start, parsed.span.stop))
        start = next((end for index, end in enumerate(ends, start) if end > index), parsed.span.stop)
    return _run_from(parsed, start, ends=_ENDS | {"not"} if "," in tokens.words[start:] else {"?"}).strip(
        "\"“”'‘’"
    )


def task_after(parsed: Parsed, lead_in: Cue, without: list[range]) -> str:
    """The task of a request, less its times and the words in `without`."""
    words = parsed.tokens.words
    skipped = {index for span in (*without, *(time.words for time in parsed.times)) for index in span}
    first = lead_in.words.stop + (parsed.tokens.word(lead_in.words.stop) in ("me", "us"))
    last = next(
        (index for index in range(first, parsed.span.stop) if words[index] in (".", "?")), parsed.span.stop
    )
    free = [index for index in range(first, last) if index not in skipped and words[index] not in _NO_TASK]
    after_joiner = [
        index for index in free if words[index - 1] in ("to", "about", "that") and index - 1 not in skipped
    ]
    with_none = [
        index
        for index in free
        if words[index] in VERBS - _LIGHT_VERBS
        or (
            index in parsed.loose
            and index - 1 in {first - 1, *skipped}
            and index + 1 < last
            and words[index + 1] not in _TRAILING
        )
    ]
    if not (starts := after_joiner or with_none):
        return ""
    stop = min((index for index in skipped if index > starts[0]), default=parsed.span.stop)
    return _run_from(parsed.within(range(starts[0], stop)), starts[0], _ENDS)


def gist(parsed: Parsed) -> str:
    """What a clause such as "my train is at 6" is about."""
    telling = [*parsed.loose, *(index for name in parsed.names for index in name.matched)]
    if not telling:
        return ""
    first = min(telling)
    if parsed.tokens.word(first - 1) in DETERMINERS:
        first -= 1
    return parsed.tokens.source(first, max(telling) + 1)


def _run_from(parsed: Parsed, start: int, ends: set[str]) -> str:
    words = parsed.tokens.words
    while start < parsed.span.stop and words[start] in (":", "-", ","):
        start += 1
    stop = next((index for index in range(start, parsed.span.stop) if words[index] in ends), parsed.span.stop)
    instead = next(
        (index for index in range(start, stop - 1) if words[index : index + 2] == ["instead", "of"]), stop
    )
    stop = min(stop, instead)
    while stop > start and words[stop - 1] in _TRAILING:
        stop -= 1
    return parsed.tokens.source(start, stop)


def swapped(parsed: Parsed, task: str) -> str | None:
    """The task after "Pam, not Sam", "not Sam but Pam", "Pam instead of Sam" or "change Sam to Pam"."""
    words = parsed.tokens.words
    for index in parsed.span:
        is_rejecting = words[index] == "not" or words[index - 1 : index + 1] in (
            ["instead", "of"],
            ["rather", "than"],
        )
        if not (is_rejecting or words[index] in _SWAPS):
            continue
        old = _in_task(parsed, index + 1, task)
        if not old or any(
            old.start in time.words and not time.is_weak and len(parsed.times) > 1 for time in parsed.times
        ):
            continue
        new = _new_after(parsed, old.stop)
        if is_rejecting:
            new = _new_before(parsed, index - (words[index] != "not")) or new
        if new:
            return _replaced(task, parsed.tokens.source(old.start, old.stop), new)
    return _respelled(parsed, task)


def _respelled(parsed: Parsed, task: str) -> str | None:
    """ "Typo, flour" mends the word of the task that is nearly that."""
    typed = re.findall(r"\w+", parsed.text)
    is_mending = Mark.REGRET in parsed.marks or parsed.tokens.text.strip().startswith("*")
    if (
        not is_mending
        or not typed
        or len(typed) > _LONGEST_SWAP
        or len(typed[-1]) < 4
        or _whole(typed[-1]).search(task)
    ):
        return None
    near = [
        word
        for word in re.findall(r"\w+", task)
        if OSA.distance(word.lower(), typed[-1].lower()) <= 2 and word[0] == typed[-1][0]
    ]
    return _replaced(task, near[0], typed[-1]) if len(near) == 1 else None


def _in_task(parsed: Parsed, start: int, task: str) -> range | None:
    """The most words from here on that stand in the task. An article before them is passed over."""
    for first in (start, start + 1) if parsed.tokens.word(start) in DETERMINERS | {"to"} else (start,):
        for stop in range(min(first + _LONGEST_SWAP, parsed.span.stop), first, -1):
            is_telling = not FILLER.issuperset(parsed.tokens.words[first:stop])
            if is_telling and _whole(parsed.tokens.source(first, stop)).search(task):
                return range(first, stop)
    return None


def _new_after(parsed: Parsed, index: int) -> str:
    words = parsed.tokens.words
    start = index
    while start < parsed.span.stop and words[start] in word_set(", . - but to with for it is i meant mean"):
        start += 1
    is_a_time = any(start in time.words and time.fields.keys() != {"part"} for time in parsed.times)
    if is_a_time or (start == index and start not in parsed.loose):
        return ""
    return _run_from(parsed, start, _ENDS)


def _new_before(parsed: Parsed, index: int) -> str:
    stop = index - 1 if parsed.tokens.word(index - 1) in (",", "-", "and") else index
    start = stop
    is_cue = {one for cue in parsed.cues if cue.meaning not in (Act.RUN, Mark.NOUN) for one in cue.words}
    while start > parsed.span.start and start - 1 not in is_cue and _can_be_new(parsed, start - 1):
        start -= 1
    while start < stop and parsed.tokens.words[start] in DETERMINERS:
        start += 1
    return parsed.tokens.source(start, stop)


def _can_be_new(parsed: Parsed, index: int) -> bool:
    word = parsed.tokens.words[index]
    return (word not in FILLER or word in DETERMINERS) and not any(
        index in time.words for time in parsed.times
    )


def _whole(words: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w){re.escape(words.strip(chr(34) + '“”'))}(?!\w)", re.I)


def _replaced(task: str, old: str, new: str) -> str:
    """ "Call Pam, not Sam" makes "call Sam" into "call Pam", and not "call call Pam"."""
    new = new.strip('"“”')
    match = _whole(old).search(task)
    assert match
    before, new_words = task[: match.start()].split(), new.split()
    for count in range(min(len(before), len(new_words) - 1), 0, -1):
        if [word.lower() for word in before[-count:]] == [word.lower() for word in new_words[:count]]:
            new = " ".join(new_words[count:])
            break
    return _whole(old).sub(lambda _: new, task)


def recipients(parsed: Parsed) -> tuple[str, ...]:
    """The people and channels that it is to go to, less those after "not": "for @sam, not me"."""
    words, found = parsed.tokens.words, []
    is_rejected = False
    for index in parsed.span:
        if words[index] in ("not", "instead") and parsed.tokens.word(index + 1) not in (",", ".", ""):
            is_rejected = True
        elif words[index] in ("@@", "#", "me") and is_rejected:
            is_rejected = False
        elif words[index] in ("@@", "#"):
            found.append(parsed.tokens.source(index, index + 1))
        elif words[index] in (",", ".", "but"):
            is_rejected = False
    return tuple(found)


def new_recipients(parsed: Parsed) -> str:
    """As a correction that the grammar reads, or "" if it names none."""
    words = parsed.tokens.words
    people = recipients(parsed)
    if not people and "me" in words and not {"@@", "#", "here"}.isdisjoint(words):
        people = ("me",)
    if not people or "turn" in words:
        return ""
    is_added = Mark.ALSO in parsed.marks or words[0] == "and"
    return f"{'and' if is_added else 'for'} {' and '.join(people)}"


def after_the_name(parsed: Parsed, cue: Cue | None) -> str:
    """The words of "edit the vet one make it 11" that say what to change."""
    objects = [one.words for one in parsed.cues if one.meaning in (Mark.POINTER, Mark.THIS, Mark.NOUN)][:1]
    spans = [*objects, *(name.words for name in parsed.names[:1]), *([cue.words] if cue else [])]
    start = max((span.stop for span in spans), default=parsed.span.start)
    if parsed.tokens.word(start) in ("to", ":"):
        start += 1
    return _run_from(parsed, start, set())


def without_preamble(parsed: Parsed) -> str:
    """ "Oh sorry, to call mom" is "to call mom"."""
    for clause in map(parsed.within, parsed.clauses):
        if clause.loose or clause.names or clause.acts or clause.times:
            start = clause.span.start
            return _run_from(parsed, start + (parsed.tokens.words[start] == "."), set()) if start else ""
    return ""


def tells_of_doing(parsed: Parsed) -> bool:
    """As "sent it" and "just took them" do."""
    words = parsed.tokens.words
    if not {"not", "no", "never"}.isdisjoint(words):
        return False
    for index in parsed.span:
        is_past = (
            words[index] in PAST_TENSES
            or words[index] in ("did", "got", "made", "put")
            or words[index].endswith("ed")
        )
        has_object = parsed.tokens.word(index + 1) in (
            "it",
            "them",
            "that",
            "him",
            "her",
            "",
            ".",
            ",",
            "yes",
            "thanks",
        )
        if (
            is_past
            and has_object
            and words[index] != "got"
            and parsed.tokens.word(index - 1) in _BEFORE_A_DEED
        ):
            return True
    return False


def plainer_requests(text: str, parsed: Parsed, lead_in: Cue | None, *, is_mistaken: bool) -> list[str]:
    """A request from its lead-in on, and with each hour that was typed as "in 10:30" or "10h" spelled plainly."""
    tokens, tries = parsed.tokens, []
    if lead_in:
        start = lead_in.words.start
        rest = tokens.source(start + 1, parsed.span.stop)
        tries.append(f"remind {rest}" if is_mistaken else tokens.source(start, parsed.span.stop))
        is_after_a_time = any(time.words.stop <= start for time in parsed.clause_at(start).times)
        text = (
            f"{tokens.source(parsed.clause_at(start).span.start, start)} {tries.pop()}"
            if is_after_a_time
            else text
        )
    for words in [*tries, text]:
        for time in parsed.times:
            typed = tokens.source(time.words.start, time.words.stop)
            if "clocks" in time.fields and time.role is Role.PLAIN and _FOREIGN_HOUR.search(typed):
                words = words.replace(typed, time.text)
        tries.append(words)
    return tries
