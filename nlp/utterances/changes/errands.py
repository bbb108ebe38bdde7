"""What is left of a task with several items, such as "buy milk and dog food", when some are done or dropped."""

import re

from nlp.sentence.lead_ins import MUST
from nlp.utterances import deeds
from nlp.utterances.finding.names import stem, stems_of
from nlp.utterances.finding.parsed import Parsed
from nlp.utterances.meanings import Act, Mark
from nlp.utterances.parts import opening_of
from nlp.words.vocabulary import VERBS

_TASK = re.compile(r"(?P<verb>\w+(?: (?:up|out|off|in))?) (?P<items>[\w ,'’&-]+)")
_BETWEEN_ITEMS = re.compile(r", (?:and )?| and | & ")
_STRIKING = re.compile(
    r"\b(?:take|remove|drop|delete|cross|scratch|strike|leave|knock) (?P<things>.+?) (?:off|from|out)\b", re.I
)
_BEFORE_WHAT_IS_LEFT = ("except", "but", "apart from", "out of", "still", "forgot", "no", "not")
_CHANGES = (Act.REWORD, Act.RENAME, Act.DELETE, Act.CANCEL, Act.SKIP, Act.PAUSE, Act.LOOK)


def still_to_do(parsed: Parsed, task: str) -> str:
    """The task with only those items. Nothing, unless the words tell some of its items from the others."""
    verb, items = _verb_and_items(task)
    if len(items) < 2 or parsed.has(*_CHANGES):
        return ""
    if parsed.has(Mark.QUESTION) and not parsed.has(Mark.REQUEST):
        return ""
    left, done = [], []
    for item in items:
        lead = _words_before(parsed, item)
        if lead and _says_it_is_left(lead):
            left.append(item)
        elif lead and _says_it_is_done(lead):
            done.append(item)
    if done and not left:
        # With no time, an item that is named only goes on with the list of what they got.
        left = [one for one in items if one not in done and (parsed.times or not _words_before(parsed, one))]
    return _with_only(left, verb, items)


def struck_off(parsed: Parsed, task: str) -> str:
    """The task less the milk, for "take milk off it" and "remove the milk from the list". Else nothing."""
    verb, items = _verb_and_items(task)
    struck = _STRIKING.search(parsed.text)
    if struck is None or parsed.times or parsed.has(Mark.NEGATION):
        return ""
    stems = set(stems_of(struck["things"]))
    return _with_only([item for item in items if stems.isdisjoint(stems_of(item))], verb, items)


def _verb_and_items(task: str) -> tuple[str, list[str]]:
    found = _TASK.fullmatch(task)
    return (found["verb"], _BETWEEN_ITEMS.split(found["items"])) if found else ("", [])


def _with_only(left: list[str], verb: str, items: list[str]) -> str:
    if not 0 < len(left) < len(items):
        return ""
    has_own_verb = left[0] != items[0] and left[0].split()[0].lower() in VERBS and len(left[0].split()) > 1
    listed = " and ".join(filter(None, [", ".join(left[:-1]), left[-1]]))
    return listed if has_own_verb else f"{verb} {listed}"


def _words_before(parsed: Parsed, item: str) -> Parsed | None:
    """Those of the clause that first names it."""
    stems = set(stems_of(item))
    for clause in parsed.clauses:
        named = [index for index in clause.span if stem(parsed.tokens.words[index]) in stems]
        if named:
            return clause.before(named[-1])
    return None


def _says_it_is_left(lead: Parsed) -> bool:
    is_singled_out = lead.has(Act.SNOOZE, Act.REMIND) and lead.says("just", "only")
    return is_singled_out or lead.says(*_BEFORE_WHAT_IS_LEFT)


def _says_it_is_done(lead: Parsed) -> bool:
    return lead.says("got") or any(map(deeds.is_past, lead.words))


def next_step(parsed: Parsed) -> Parsed | None:
    """What follows the deed in "call done. follow up with them in 3 days". "Do it again" is no other errand."""
    for clause in parsed.clauses[1:]:
        start = MUST.skip(parsed.tokens, opening_of(clause))
        deed, step = parsed.before(clause.span.start), parsed.from_word(start)
        if step.opening not in VERBS or start not in step.loose or len(clause.times) != 1:
            continue
        is_done = deeds.is_done(deed) and not (deed.times or deed.has(Mark.NEGATION, Mark.QUESTION))
        is_ahead = not (clause.times[0].is_past or clause.times[0].is_weak)
        if is_done and is_ahead and not (clause.acts or step.has(Mark.AGAIN, Act.REMIND, Act.SNOOZE)):
            return step
    return None
