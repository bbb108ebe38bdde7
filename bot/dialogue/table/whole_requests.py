"""Whether a message is a request in itself, whose task can hold any cue and a word of any other schedule."""

from bot.dialogue.table.focus import Expects
from bot.dialogue.table.situation import Situation
from nlp.sentence.sentence import Joiner, Sentence
from nlp.sentence.split import split
from nlp.talk import correction_cues, openings
from nlp.tasks import needs, watching
from nlp.utterances.excerpts import request_tasks
from nlp.utterances.finding.cues import Cue
from nlp.utterances.finding.parsed import Parsed
from nlp.utterances.finding.time_phrase import Role
from nlp.utterances.meanings import Act, Force, Mark
from nlp.utterances.utterance import Utterance
from nlp.watches.addresses import has_address
from nlp.words.vocabulary import VERBS

OF_A_CHANGE = (Mark.INSTEAD, Mark.SERIES, Mark.ONCE)
_STEERING = (Act.MOVE, Act.SKIP, Act.CANCEL, Act.DELETE, Act.PAUSE, Act.RESUME, Act.REWORD, Act.RENAME)
_OF_SOMETHING_KNOWN = (Mark.NOUN, Mark.THIS, Mark.SAME, Mark.SAME_HOUR, Mark.ALL, Mark.ALSO, Mark.NEXT)
_OF_ONE_THAT_EXISTS = (*OF_A_CHANGE, Mark.SAME, Mark.ALL, Mark.ALSO, Mark.AGAIN, Mark.LATER, Mark.EARLIER)
_BEFORE_A_DUTY = ("have", "need", "due", "supposed", "meant", "going", "got", "scheduled", "set", "reminded")
_NOT_JOINED = (Joiner.NONE, Joiner.TASK_FIRST)
# These may as well ask for the same reminder again.
_VERBS_OF_A_SNOOZE = ("remind", "ping", "nudge", "poke", "bug", "buzz", "ask", "tell", "hit", "try")


def is_whole(situation: Situation) -> bool:
    said = situation.said
    if said.names_an_id or said.follows_done:
        return False
    if _names_a_page_or_command(said.text):
        return not _is_about_a_page_they_have(said)
    if said.act is Act.REMIND and (said.cue is None or _has_attached_task(situation, said.cue)):
        return True
    if _is_an_order_to_run_something(situation) or _is_timed_by_an_event(said):
        return True
    if _opens_with_something_new(said):
        return situation.as_request.status == "ok" or said.is_bare
    return _is_a_task_with_a_time(situation) or _is_one_for_the_grammar(situation)


def _is_an_order_to_run_something(situation: Situation) -> bool:
    """As "can you run the tests every night?" and "at 8 check whether the tests pass" are, for all their cues."""
    said = situation.said
    if not said.parsed.times or said.targets or said.has(*OF_A_CHANGE) or situation.focus.cards_are_last:
        return False
    if not needs.of(said.text).commands:
        return False
    request = situation.as_request
    return request.status == "ok" and request.kind == "work" and needs.of(request.task).commands


def _is_timed_by_an_event(said: Utterance) -> bool:
    """As "remind me when I get home to call Jo" is. "Remind me when I have to call Jo" is an enquiry."""
    if not said.says("remind me when"):
        return False
    sentence = split(said.text)
    event = sentence.unplaced.lower().split()
    has_a_task = sentence.tokens.word(sentence.span.start) in VERBS
    return has_a_task and event[:1] == ["when"] and len(event) > 3 and event[-1] not in _BEFORE_A_DUTY


def _opens_with_something_new(said: Utterance) -> bool:
    """As "alarm 5am weekdays" and "add dinner with Sam on Friday" do."""
    parsed = said.parsed
    if not said.times or said.has(*OF_A_CHANGE):
        return False
    if parsed.opening == "add":
        return parsed.span.start + 1 in parsed.loose
    return parsed.opening == "alarm" and said.act is None and not said.targets


def _names_a_page_or_command(text: str) -> bool:
    return has_address(text) or ("`" in text and not text.lstrip().startswith("`"))


def _is_about_a_page_they_have(said: Utterance) -> bool:
    """As "pause the watch on URL" and "use URL instead" are, and "watch URL, skip the ads" is not."""
    if openings.is_enquiry(said.text):
        return not watching.is_watch(said.text) or said.is_one_clause
    if said.text.lower().startswith(("only ", "just ")) and watching.is_watch(said.text):
        return said.says("instead")  # "only watch the table on URL" is about a part of the page
    if said.has(Mark.INSTEAD):
        return True
    if said.act in (Act.REWORD, Act.RENAME):
        return not watching.is_watch(said.text)
    if said.cue is None or said.act not in _STEERING or not said.is_order:
        return not said.is_bare and correction_cues.is_correction(said.text)
    before = said.parsed.before(said.cue.words.start)
    opens_the_message = not (before.loose or before.names or before.times or before.has(Mark.NOUN))
    return opens_the_message and (bool(said.targets) or said.points or said.act is Act.MOVE)


def _has_attached_task(situation: Situation, lead_in: Cue) -> bool:
    """It has none in "remind me again at 5", or after the gym's reminder in "remind me of the gym at 5"."""
    said, focus = situation.said, situation.focus
    if said.has(Mark.SAME) or (said.has(Mark.INSTEAD) and (focus.cards_are_last or focus.subject)):
        return False
    task = request_tasks.attached_task(said.parsed, lead_in)
    if task is None:
        return False
    if _is_after_a_post(situation) and any(focus.subject in name.ids for name in task.names):
        return len(task.loose) > 1
    return bool(task.loose or task.names) or not task.has(Mark.POINTER, Mark.THIS)


def _is_a_task_with_a_time(situation: Situation) -> bool:
    """As "check the logs every hour and tell #ops what changed" and "call mom at 5, remind me" are."""
    said = situation.said
    task = next((clause for clause in said.parsed.clauses if clause.loose or clause.acts), said.parsed)
    head = said.parsed.before(task.span.stop)
    is_for_a_lead_in = said.cue is not None and said.act is Act.REMIND and not task.holds(said.cue)
    if not said.opens_with_verb or not (task.loose or said.act is Act.REMIND) or _is_steering(said, head):
        return False
    if not (head.times or is_for_a_lead_in) or situation.as_request.status != "ok":
        return False
    if head.says("every", "daily", "hourly") and any(time.repeats for time in head.times):
        return bool(said.parsed.loose) or (said.act is Act.REMIND and situation.as_request.kind == "work")
    if is_for_a_lead_in:
        return bool(task.loose) and not said.has(*_OF_ONE_THAT_EXISTS)
    return said.act is None and said.is_one_clause and said.has_clock and not said.marks


def _is_steering(said: Utterance, head: Parsed) -> bool:
    if said.has(*OF_A_CHANGE) or head.has(*_OF_SOMETHING_KNOWN, Mark.POINTER):
        return True
    if not said.names_surely:
        return bool(said.targets) and said.is_bare and said.has_time_as(Role.REJECTED)
    # A cue that is only implied stands on the name itself.
    has_a_verb = said.act in _STEERING and said.force > Force.HINT and said.cue in said.parsed.cues
    return has_a_verb or said.has_time_as(Role.TO, Role.REJECTED)


def _is_one_for_the_grammar(situation: Situation) -> bool:
    """It knows more lead-ins than are cues, such as "add it to my calendar", but also finds some by chance."""
    said = situation.said
    if not said.parsed.times or openings.is_enquiry(said.text) or said.has(*OF_A_CHANGE, Mark.SAME):
        return False
    if situation.as_request.status != "ok" or _calls_one_by_name(situation):
        return False
    sentence = split(said.text)
    return sentence.has_lead_in and bool(sentence.span) and _has_own_task(situation, sentence)


def _has_own_task(situation: Situation, sentence: Sentence) -> bool:
    said = situation.said
    if sentence.joiner is Joiner.TASK_FIRST:
        return False
    opens_plainly = sentence.joiner is Joiner.TO or (said.says("add") and len(said.parsed.loose) > 1)
    if said.has(*_OF_ONE_THAT_EXISTS) and not (opens_plainly and said.parsed.loose):
        return False
    if _is_after_a_post(situation) and _may_be_a_snooze(said, sentence):
        return False
    if sentence.closing and said.parsed.opening in ("add", "put"):
        return True  # "put the school play on my calendar"
    if said.cue is None or said.force is Force.HINT or said.act is Act.REMIND:
        return bool(said.parsed.loose or said.parsed.names) and not said.says("make me")
    # Another verb of ours is harmless only inside a task that is plainly marked as one.
    cue_start = said.parsed.tokens.spans[said.cue.words.start][0]
    task_start = sentence.tokens.spans[sentence.span.start][0]
    is_marked = sentence.joiner not in _NOT_JOINED or said.act is Act.SKIP  # "don't let me miss the game"
    return is_marked and 0 < task_start <= cue_start + len(said.verb) + 1


def _calls_one_by_name(situation: Situation) -> bool:
    """As "set the dentist reminder for 4" does."""
    said = situation.said
    if _is_after_a_post(situation) and said.names(situation.focus.subject):
        return True
    for cue in said.parsed.all(Mark.NOUN):
        before = said.parsed.clause_of(cue).before(cue.words.start)
        if before.says("the", "my") and (before.names or before.times or said.is_bare):
            return True
    return False


def _is_after_a_post(situation: Situation) -> bool:
    return situation.focus.expects in (Expects.RESPONSE, Expects.ANSWER)


def _may_be_a_snooze(said: Utterance, sentence: Sentence) -> bool:
    """What the grammar takes for the task of "remind me at 5, I have to go" is only a reason."""
    if said.has(Mark.POINTER, Mark.THIS) or not (said.parsed.loose or said.parsed.names):
        return True
    if not said.says(*_VERBS_OF_A_SNOOZE):
        return False
    words, start = sentence.tokens.words, sentence.span.start
    if not {"i", "i'm", "we", "need", "gotta"}.isdisjoint(words[max(0, start - 3) : start + 1]):
        return True
    return sentence.joiner is Joiner.NONE and words[start] not in VERBS
