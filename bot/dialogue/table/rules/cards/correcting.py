"""Rules for words that correct an open card, or a schedule that has just been approved."""

from collections.abc import Sequence
from datetime import timedelta
from itertools import islice, takewhile

import nlp
from bot.boundary import commands
from bot.boundary.commands import Command
from bot.dialogue.table import due_times, targets
from bot.dialogue.table.aboutness import new_errands
from bot.dialogue.table.building import retiming
from bot.dialogue.table.focus import CardKind, Expects, OpenCard
from bot.dialogue.table.rules import everything
from bot.dialogue.table.shelf import Known
from bot.dialogue.table.situation import Decision, Situation
from bot.results.base import Remark, Remarked
from nlp.clauses import policy
from nlp.corrections import amending, reply_words
from nlp.talk import correction_cues, openings, short_answers
from nlp.utterances import verdicts
from nlp.utterances.changes import additions, errands, new_times, new_words, people, swaps
from nlp.utterances.finding.names import stems_of
from nlp.utterances.finding.time_phrase import Role
from nlp.utterances.meanings import Act, Force, Mark
from nlp.utterances.parts import opening_of
from nlp.utterances.reader import as_next_request
from nlp.utterances.utterance import Utterance
from nlp.words.tokenizer import tokenize
from nlp.words.vocabulary import DETERMINERS, VERBS
from scheduler.model.definition import Kind
from scheduler.model.periods import Period
from scheduler.model.text import Text

_WEEK = timedelta(7)
_MOST_COMPARED = 400  # starts
_CHANGES = (None, Act.MOVE, Act.REWORD, Act.RENAME)
_OF_A_CORRECTION = (Mark.INSTEAD, Mark.ALSO, Mark.REGRET, Mark.NO, Mark.YES, Mark.NEGATION, Mark.POINTER)


def missing_words(situation: Situation) -> Decision | None:
    """When a card has asked for words, nearly any will do."""
    said, card = situation.said, situation.focus.card
    if card is None or card.expects is not Expects.TASK or openings.asks_to_remind(said.text):
        return None
    if said.is_bare and not said.targets and (verdicts.says_no(said) or said.act in (Act.HELP, Act.LIST)):
        return None
    if _asks_for_an_agenda(said, card):
        return None
    words = new_words.without_preamble(said.parsed) if card.reading else ""
    return _amend(situation, card, words or said.text)


def _asks_for_an_agenda(said: Utterance, card: OpenCard) -> bool:
    """In an interview, "weekly summary" or "Monday's overview" says what the task is to give."""
    if card.reading is None and not said.says("show", "list"):
        return False
    return said.is_bare and bool(said.times) and said.act is Act.LOOK and said.force is Force.ORDER


def about_its_channel(situation: Situation) -> Decision | None:
    """A wish for no ping, or a channel's bare name, which other rules would take for a name or a remark."""
    said, focus = situation.said, situation.focus
    card = focus.last_card
    wants_no_ping = correction_cues.wants_no_ping(said.text)
    if card is None:
        if wants_no_ping and focus.invites_a_correction and focus.subject:
            return commands.Edit(which=focus.subject, text=situation.text)
        return None
    if card.reading is None:
        return None
    says_no_more = said.act is None and not said.times and not said.has(Mark.YES, Mark.NO, Mark.THANKS)
    is_a_name = (
        card.has_problem
        and says_no_more
        and not verdicts.says_no(said)
        and short_answers.channel_name(said.text)
    )
    return _amend(situation, card, said.text) if wants_no_ping or is_a_name else None


def another_request(situation: Situation) -> Decision | None:
    """Such as "and at 2 to call Lee", which takes the day of the card before it."""
    said, card = situation.said, situation.focus.card
    parsed, start = said.parsed, opening_of(said.parsed)
    if card is None or card.kind is not CardKind.NEW or not (card.reading and card.reading.timing):
        return None
    if parsed.opening not in ("and", "then", "also", "plus") or not parsed.times:
        return None
    time = parsed.times[0]
    task = parsed.clause_of(time).from_word(time.words.stop)
    if time.words.start > start + 2 or not (task.loose or task.names) or task.has(Mark.ALSO):
        return None
    request = as_next_request(said.from_word(start), "remind me", new_errands.day_of_the_card(situation))
    return commands.Propose(text=situation.legend.restored(request.text))


def added_words(situation: Situation) -> Decision | None:
    """Such as "and eggs", just after "buy milk", and "add eggs to the milk reminder"."""
    said, focus = situation.said, situation.focus
    addition = additions.addition(said.parsed)
    if addition is None:
        return None

    def correction(task: str) -> Text:
        return situation.legend.restored(
            new_words.as_correction(additions.with_addition(task, addition.words))
        )

    def edit(situation: Situation, known: Known) -> Command | None:
        is_a_reminder = known.kind is Kind.REMINDER and not known.is_over
        return commands.Edit(which=known.id, text=correction(known.task)) if is_a_reminder else None

    def unless_a_person(decision: Decision | None) -> Decision | None:
        known = situation.shelf.get(decision.which) if isinstance(decision, commands.Edit) else None
        if known and additions.may_add_a_person(known.task, addition):
            return Remarked(remark=Remark.PERSON_OR_WORDS)
        return decision

    if addition.to:
        return unless_a_person(targets.each(situation.saying(said.about(addition.to)), edit))
    if focus.last_card:
        reading = focus.last_card.reading
        has_words = reading is not None and reading.kind == "reminder" and reading.status == "ok"
        return (
            commands.Amend(proposal=focus.last_card.id, text=correction(reading.task))
            if reading and has_words
            else None
        )
    known = situation.subject
    return unless_a_person(edit(situation, known)) if known and focus.invites_a_correction else None


def dropped_words(situation: Situation) -> Decision | None:
    """Such as "take milk off it", of "buy milk and dog food"."""
    said, focus = situation.said, situation.focus
    if focus.last_card and focus.last_card.reading:
        left = errands.struck_off(said.parsed, focus.last_card.reading.task)
        if left:
            return _amend(situation, focus.last_card, new_words.as_correction(left))

    def edit(situation: Situation, known: Known) -> Command | None:
        left = errands.struck_off(said.parsed, known.task) if known.kind is Kind.REMINDER else ""
        text = situation.legend.restored(new_words.as_correction(left))
        return commands.Edit(which=known.id, text=text) if left else None

    return targets.each(situation, edit) if said.targets and said.says("off", "from", "out") else None


def rescoped(situation: Situation) -> Decision | None:
    """Such as "no, just tomorrow" or "from now on", under a change of time."""
    said, card = situation.said, situation.focus.card
    assert card
    if card.kind not in (CardKind.EDIT, CardKind.MOVE) or said.has_clock:
        return None
    if card.kind is CardKind.MOVE and (said.has(Mark.SERIES) or said.has_repeat):
        return commands.Rescope(proposal=card.id, whole_series=True)
    known = situation.shelf.get(card.schedule_id or "")
    periods = situation.periods(said.times)
    is_limited = said.has(Mark.ONCE, Mark.NEXT) or (said.says("just", "only") and bool(periods))
    if known and known.repeats and is_limited:
        skip = _skip_of_dropped_starts(situation, card, known, periods)
        return skip or commands.Rescope(proposal=card.id, periods=periods)
    return None


def _skip_of_dropped_starts(
    situation: Situation, card: OpenCard, known: Known, periods: Sequence[Period]
) -> Command | None:
    """If a change only drops some days, "only this week" skips this week's, as nothing is to be moved."""
    before, after = known.timing, card.reading.timing if card.reading else None
    if not (periods and before and after and after.recurring):
        return None
    now, workdays = situation.language.now, situation.language.workdays
    end = max(period.end for period in periods) + _WEEK
    old, new = (
        set(takewhile(lambda at: at < end, islice(timing.starts(now, workdays), _MOST_COMPARED)))
        for timing in (before, after)
    )
    dropped = sorted(at for at in old - new if any(at in period for period in periods))
    if not (dropped and new and new < old):
        return None
    skip = commands.Skip(which=known.id, periods=tuple(map(due_times.minute_of, dropped)))
    return commands.ProposeTogether(commands=(skip,), replaces=card.id)


def corrected(situation: Situation) -> Decision | None:
    said, card = situation.said, situation.focus.card
    assert card
    if verdicts.takes_it_back(said):
        return None
    is_news = said.parsed.opening in DETERMINERS and bool(said.parsed.loose)
    if card.expects is Expects.TIME and is_news and any(time.length for time in said.parsed.times):
        return None  # "my flight got delayed 2 hours" does not say when
    words = ""
    if card.kind is CardKind.MOVE:
        words = new_times.as_correction(said, new_times.wanted(said.times))
    elif card.reading:
        words = _correction(situation, card.reading)
    return _amend(situation, card, words) if words else None


def unusable(situation: Situation) -> Decision | None:
    """The handler says what a correction can be."""
    card = situation.focus.last_card
    if card is None or card.reading is None:
        return None
    if situation.is_slash_command or situation.said.names_directly or is_a_request_of_its_own(situation):
        return None
    if people.tells_of_somebody(situation.said.parsed):
        return None
    amended = nlp.amend(card.reading, situation.said.text, situation.language)
    if card.reading.task and amended.task != card.reading.task and situation.said.marks:
        return None  # it would take a remark for the new task
    return commands.Amend(proposal=card.id, text=situation.text)


def after_approval(situation: Situation) -> Decision | None:
    """Just after approval, a correction edits the schedule."""
    said, known = situation.said, situation.subject
    if known and said.act is Act.REWORD and reply_words.new_text(tokenize(said.text)):
        return commands.Edit(which=known.id, text=situation.text)  # the new words name no other schedule
    if known is None or known.timing is None or said.act not in _CHANGES:
        return None
    if said.unknown or (said.names_directly and not said.names(known.id)):
        return None
    if said.has(Mark.SAME, Mark.AGAIN) or said.is_a_farewell or is_a_request_of_its_own(situation):
        return None
    if said.act is Act.RENAME or (said.targets and retiming.hour_of_some_days(situation, known)):
        return None  # it is changed as it would be on any other day
    if said.has(Mark.ALL, Mark.EVERYTHING) and everything.change_zone(situation):
        return None
    moved = retiming.retimed(situation, known)
    if isinstance(moved, commands.MoveStarts):
        return moved
    words = _correction(situation, retiming.reading_of(known))
    return commands.Edit(which=known.id, text=situation.legend.restored(words)) if words else None


def _amend(situation: Situation, card: OpenCard, words: str) -> Command:
    return commands.Amend(proposal=card.id, text=situation.legend.restored(words))


def _correction(situation: Situation, reading: nlp.Reading) -> str:
    """Words that change the reading as the utterance asks, or "" if it asks for no change."""
    said = situation.said
    if words := _of_the_words(said, reading.task):
        return words
    if situation.sets_policy and " " not in situation.as_request.task:
        return said.text
    if amending.names_only_a_start(reading, said.text):
        return said.text
    is_only_a_verdict = said.is_bare and not said.times and said.has(Mark.YES, Mark.NEGATION)
    if is_only_a_verdict or is_a_request_of_its_own(situation):
        return ""
    by_parts = f"{people.as_correction(said.parsed)} {_of_the_time(said, reading)}".strip()
    whole = correction_cues.unpadded(said.text)
    # The grammar knows more ways to correct a time than are read here, so it is asked first.
    may_be_read_whole = said.is_bare and not by_parts.startswith("also") and not said.says("more")
    tries = [by_parts]
    if not (by_parts and reading.task) or (
        may_be_read_whole and nlp.amend(reading, whole, situation.language).timing
    ):
        tries = [whole, by_parts]
    return next((words for words in tries if _is_of_use(situation, reading, words)), "")


def _of_the_words(said: Utterance, task: str) -> str:
    gives_words = said.act in (Act.REWORD, Act.RENAME)
    if gives_words and said.cue and (words := new_words.words_after(said.parsed, said.cue)):
        return f"call it {words}" if said.act is Act.RENAME else new_words.as_correction(words)
    swapped = swaps.swapped(said.parsed, task)
    return new_words.as_correction(swapped) if swapped else ""


def _of_the_time(said: Utterance, reading: nlp.Reading) -> str:
    times = new_times.wanted(said.times or said.parsed.times)
    words = new_times.as_correction(said, times, reading.timing)
    calls_off = said.act in (Act.CANCEL, Act.SKIP, Act.DELETE)
    if calls_off and times and times == list(said.times) and not said.has_hour:
        return f"except {words}" if reading.timing and reading.timing.recurring else ""
    return words


def _is_of_use(situation: Situation, reading: nlp.Reading, words: str) -> bool:
    amended = nlp.amend(reading, policy.lift(words)[0], situation.language)
    if reading.task and amended.task != reading.task:
        return False
    is_as_it_was = (amended.timing, amended.targets) == (reading.timing, reading.targets)
    if reading.timing and is_as_it_was and situation.said.has(Mark.YES):
        return False  # "yes, two is fine"
    return amended != reading


def is_a_request_of_its_own(situation: Situation) -> bool:
    """As "dentist tomorrow at 9" is, even under a card."""
    said, parsed = situation.said, situation.said.parsed
    if said.has(*_OF_A_CORRECTION) or said.has_time_as(Role.TO, Role.REJECTED):
        return False
    is_one_clause = said.is_one_clause or not any(one.loose or one.names for one in parsed.clauses[1:])
    if not parsed.times or not is_one_clause or (said.act is Act.MOVE and not said.unknown):
        return False
    if situation.focus.expects is Expects.TIME and not _has_a_new_topic(situation):
        return False
    has_a_task = bool(parsed.names) or any(word not in ("@@", "#") for word in parsed.loose_words)
    return has_a_task and situation.could_be_a_request


def _has_a_new_topic(situation: Situation) -> bool:
    """As "yoga Tuesday 6pm" has, after "When?". "I finish at 5" answers it."""
    said, card = situation.said, situation.focus.card
    if card is None or card.reading is None:
        return said.opens_with_verb
    parsed, start = said.parsed, opening_of(said.parsed)
    word = parsed.tokens.word(start)
    if situation.explains_a_vague_time:
        return False
    if said.opens_with_verb or word in VERBS:
        return True
    is_telling = parsed.is_telling_at(start)
    is_new = set(stems_of(card.reading.task)).isdisjoint(stems_of(situation.as_request.task))
    is_timed = any(start in clause.span and clause.times for clause in parsed.clauses)  # not "er, say at 5"
    return is_telling and is_new and is_timed and not word.endswith("ly")
