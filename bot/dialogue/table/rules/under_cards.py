"""Rules for words under a card that is open."""

import nlp
from bot.boundary import commands
from bot.dialogue.table.focus import CardKind, Expects, OpenCard
from bot.dialogue.table.rules import retiming
from bot.dialogue.table.situation import Decision, Situation
from bot.results.base import Remark, Remarked, Silence
from nlp import options, talk
from nlp.utterances import new_times, new_words
from nlp.utterances.finding.names import stems_of
from nlp.utterances.finding.times import Role
from nlp.utterances.meanings import Act, Force, Mark
from nlp.utterances.parts import opening_of
from nlp.utterances.ranking import Closeness
from nlp.utterances.utterance import as_next_request
from scheduler.timing import Once

_LOOKS = (Act.LOOK, Act.LIST, Act.HISTORY, Act.DETAILS, Act.WHY, Act.HELP, Act.MEMORY, Act.EXPORT)
_CALLS_OFF = (Act.CANCEL, Act.DELETE, Act.UNDO)


def by_label(situation: Situation) -> Decision | None:
    card = situation.focus.card
    return card.buttons.get(situation.said.text.strip(" .!").lower()) if card else None


def missing_words(situation: Situation) -> Decision | None:
    """When a card has asked for words, nearly any will do."""
    said, card = situation.said, situation.focus.card
    if card is None or card.expects is not Expects.TASK or talk.asks_to_remind(said.text):
        return None
    if said.is_bare and (_says_no(situation) or said.act in (Act.HELP, Act.LIST)) and not said.targets:
        return None
    if said.act is Act.LOOK and said.force is Force.ORDER and said.is_bare and said.times:
        return None
    words = said.text if card.reading is None else new_words.without_preamble(said.parsed) or said.text
    return commands.Amend(proposal=card.id, text=situation.legend.restored(words))


def another_request(situation: Situation) -> Decision | None:
    """ "And at 2 to call Lee" takes the day of the card before it."""
    said, card = situation.said, situation.focus.card
    parsed, start = said.parsed, opening_of(said.parsed)
    if card is None or card.kind is not CardKind.NEW or not (card.reading and card.reading.timing):
        return None
    is_added = parsed.tokens.word(0) in ("and", "then", "also", "plus") and bool(parsed.times)
    if not is_added or parsed.times[0].words.start > start + 2 or not _has_a_task(situation):
        return None
    rule = card.reading.timing.rule
    day = new_times.day_of(rule.at, situation.language) if isinstance(rule, Once) else ""
    request = as_next_request(said.from_word(start), "remind me", day)
    return commands.Propose(text=situation.legend.restored(request.text))


def _has_a_task(situation: Situation) -> bool:
    parsed = situation.said.parsed
    time = parsed.times[0]
    rest = parsed.within(range(time.words.stop, parsed.clause_at(time.words.start).span.stop))
    return bool(rest.loose or rest.names) and Mark.ALSO not in rest.marks


def is_about_something_else(situation: Situation) -> bool:
    said, card = situation.said, situation.focus.card
    assert card
    if said.act in _LOOKS and not (said.force is Force.HINT or _is_unattached(situation)):
        return True
    if said.act in (Act.AWAY, Act.CLEAR, Act.BACK) and not said.has(Mark.INSTEAD, Mark.REGRET):
        return len(said.parsed.times) == len(said.times) and not said.parsed.first(Act.MOVE)
    if said.has(Mark.ALL, Mark.EVERYTHING) and said.act is not None:
        return True
    if said.act is Act.REMIND:
        return _is_a_new_request(situation)
    own = set(stems_of(card.reading.task)) if card.reading else set()
    others = [
        one for one in said.targets if card.schedule_id not in one.ids and own.isdisjoint(stems_of(one.words))
    ]
    return (
        bool(others) and said.closeness is Closeness.DIRECT and said.act not in (None, Act.REWORD, Act.RENAME)
    )


def _is_unattached(situation: Situation) -> bool:
    """As "what" is in "what was I doing, make it 4"."""
    said = situation.said
    assert said.cue
    clause = said.parsed.clause_at(said.cue.words.start)
    is_all = len(said.parsed.clauses) == 1 or bool(
        clause.marks & {Mark.ALL, Mark.NOUN, Mark.QUESTION} and not said.parsed.times
    )
    return not (clause.times or clause.names or is_all)


def _is_a_new_request(situation: Situation) -> bool:
    said = situation.said
    assert said.cue or said.act
    if (
        said.cue
        and said.cue.words.start > 0
        and new_words.new_recipients(said.parsed)
        and not said.parsed.times
    ):
        return False
    task = new_words.task_after(said.parsed, said.cue, []) if said.cue else situation.as_request.task
    is_offset = any("offset" in time.fields for time in said.parsed.times)
    return is_offset or (
        bool(task or situation.as_request.task and not said.is_bare) and not said.has(Mark.INSTEAD)
    )


def rescoped(situation: Situation) -> Decision | None:
    """ "No, just tomorrow", or "from now on", under a change of time."""
    said, card = situation.said, situation.focus.card
    assert card
    if card.kind not in (CardKind.EDIT, CardKind.MOVE) or any(time.has_hour for time in said.times):
        return None
    if card.kind is CardKind.MOVE and (said.has(Mark.SERIES) or any(time.repeats for time in said.times)):
        return commands.Rescope(proposal=card.id, whole_series=True)
    known = situation.shelf.get(card.schedule_id or "")
    says_only = not {"just", "only"}.isdisjoint(said.parsed.tokens.words)
    periods = situation.periods(said.times)
    if known and known.repeats and (said.has(Mark.ONCE, Mark.NEXT) or (says_only and periods)):
        return commands.Rescope(proposal=card.id, periods=periods)
    return None


def corrected(situation: Situation) -> Decision | None:
    card = situation.focus.card
    assert card
    if card.kind is CardKind.MOVE:
        words = new_times.as_correction(
            situation.said, new_times.wanted(situation.said.times), None, situation.language
        )
    elif card.reading:
        words = correction(situation, card.reading)
    else:
        return None
    return commands.Amend(proposal=card.id, text=situation.legend.restored(words)) if words else None


def correction(situation: Situation, reading: nlp.Reading) -> str:
    """Words that change the reading as the utterance asks, or "" if it asks for no change."""
    said = situation.said
    if (
        said.cue
        and said.act in (Act.REWORD, Act.RENAME)
        and (words := new_words.words_after(said.parsed, said.cue))
    ):
        return f"call it {words}" if said.act is Act.RENAME else f"change the text to {words}"
    if task := new_words.swapped(said.parsed, reading.task):
        return f"change the text to {task}"
    if situation.sets_policy and not situation.as_request.task.partition(" ")[2]:
        return said.text
    if _is_a_request_of_its_own(situation) or (
        said.is_bare and not said.times and said.has(Mark.YES, Mark.NEGATION)
    ):
        return ""
    times = new_times.wanted(said.times or said.parsed.times)
    by_parts = new_times.as_correction(said, times, reading.timing, situation.language)
    if (
        said.act in (Act.CANCEL, Act.SKIP, Act.DELETE)
        and not any(time.has_hour for time in times)
        and times
        and times == list(said.times)
    ):
        by_parts = f"except {by_parts}" if reading.timing and reading.timing.recurring else ""
    by_parts = f"{new_words.new_recipients(said.parsed)} {by_parts}".strip()
    whole = talk.unpadded(said.text)
    # The grammar knows more ways to correct a time than are read here, so it is asked first.
    is_read_whole = (
        said.is_bare
        and not by_parts.startswith("also")
        and nlp.amend(reading, whole, situation.language).timing is not None
    )
    for words in (whole, by_parts) if is_read_whole or not by_parts else (by_parts,):
        if _is_of_use(situation, reading, words):
            return words
    return ""


def _is_of_use(situation: Situation, reading: nlp.Reading, words: str) -> bool:
    amended = nlp.amend(reading, options.lift(words)[0], situation.language)
    return amended != reading and (amended.task == reading.task or not reading.task)


def _is_a_request_of_its_own(situation: Situation) -> bool:
    """As "dentist tomorrow at 9" is, even under a card."""
    said, parsed = situation.said, situation.said.parsed
    is_marked = said.has(Mark.INSTEAD, Mark.ALSO, Mark.REGRET, Mark.NO, Mark.YES, Mark.NEGATION, Mark.POINTER)
    is_marked = is_marked or any(time.role in (Role.TO, Role.REJECTED) for time in said.times)
    if is_marked or (said.act is Act.MOVE and not said.unknown) or not parsed.times:
        return "://" in str(situation.text)
    clause = parsed.clause_at(parsed.times[-1].words.start)
    has_words = any(parsed.tokens.words[index] not in ("@@", "#") for index in clause.loose) or bool(
        clause.names
    )
    is_awaited = situation.focus.expects is Expects.TIME and not said.opens_with_verb
    return has_words and situation.as_request.status == "ok" and not is_awaited and len(parsed.clauses) == 1


def decided(situation: Situation) -> Decision | None:
    said, focus = situation.said, situation.focus
    card = _meant(situation)
    if card.kind is CardKind.DELETION and said.act is Act.DELETE and Mark.NEGATION not in said.parsed.marks:
        return commands.Approve(proposal=card.id)
    is_yes, is_no = _says_yes(situation), _says_no(situation)
    if not (is_yes or is_no):
        return None
    if not situation.addressed:
        # In a channel, "yes" may be meant for a colleague.
        return Remarked(remark=Remark.USE_THE_CARD) if said.is_bare else Silence()
    if is_no:
        return commands.Reject(proposal=card.id)
    if card.has_problem:
        return commands.Amend(proposal=card.id)
    if said.has(Mark.POINTERS) and len(focus.cards) == 1:
        return commands.ApproveAll(ids=tuple(one.id for one in (*focus.earlier_cards[:1], card)))
    if said.has(Mark.ALL, Mark.POINTERS, Mark.EVERYTHING) or (len(focus.cards) > 1 and not _named(situation)):
        return commands.ApproveAll()
    return commands.Approve(proposal=card.id)


def _named(situation: Situation) -> OpenCard | None:
    """Of several cards, the one whose words were said."""
    words = set(stems_of(situation.said.text))
    cards = (*situation.focus.cards, *situation.focus.earlier_cards)
    named = [card for card in cards if card.reading and not words.isdisjoint(stems_of(card.reading.task))]
    if situation.said.position is not None and abs(situation.said.position) < len(situation.focus.cards):
        return situation.focus.cards[::-1][situation.said.position]
    return named[0] if len(named) == 1 else None


def _meant(situation: Situation) -> OpenCard:
    return _named(situation) or situation.focus.cards[0]


def _says_yes(situation: Situation) -> bool:
    said = situation.said
    cue = said.parsed.first(Mark.YES) or (said.parsed.first(Act.DONE) if said.is_bare else None)
    if cue is None or _says_no(situation) or (said.act not in (None, Act.DONE) and said.force > Force.HINT):
        return False
    clause = said.parsed.clause_at(cue.words.start)
    has_doubt = Mark.QUESTION in said.parsed.marks or _has_a_but(situation) or Mark.NEGATION in clause.marks
    # "Ok" before other words may only be a way to begin.
    is_only_ok = [
        said.parsed.tokens.words[one.words.start] for one in said.parsed.cues if one.meaning is Mark.YES
    ] == ["ok"]
    return not has_doubt and not said.parsed.times and not (is_only_ok and len(said.parsed.loose) > 1)


def _has_a_but(situation: Situation) -> bool:
    """One that no further yes follows."""
    parsed = situation.said.parsed
    last_yes = max((cue.words.start for cue in parsed.cues if cue.meaning is Mark.YES), default=0)
    return "but" in parsed.tokens.words[last_yes:]


def _says_no(situation: Situation) -> bool:
    said = situation.said
    cues = [cue for cue in said.parsed.cues if cue.meaning is Mark.NO]
    if any(len(cue.words) > 1 for cue in cues) or (cues and not said.has(Mark.YES, Mark.QUESTION)):
        return True
    is_bare_no = said.is_bare and not said.times and said.has(Mark.NEGATION) and not said.has(Mark.YES)
    is_called_off = (
        said.act in _CALLS_OFF and not said.unknown and not (said.times and said.act is not Act.UNDO)
    )
    return is_bare_no or is_called_off


def still_waiting(situation: Situation) -> Decision | None:
    """ "Thanks" and "pause it" take it for granted that the schedule exists."""
    said, card = situation.said, situation.focus.card
    assert card
    steers_it = said.act in (Act.PAUSE, Act.SKIP, Act.RUN) and not said.targets and card.kind is CardKind.NEW
    if said.is_bare and not said.times and (steers_it or (said.has(Mark.THANKS) and said.act is None)):
        return Remarked(remark=Remark.WAITS_ON_CARD) if situation.addressed else Silence()
    return None


def unusable(situation: Situation) -> Decision | None:
    """The handler says what a correction can be."""
    card = situation.focus.card
    if (
        card is None
        or card.reading is None
        or not situation.focus.cards_are_last
        or situation.is_slash_command
    ):
        return None
    return commands.Amend(proposal=card.id, text=situation.text)


def older(situation: Situation) -> Decision | None:
    """Something else has come since, so only words that can mean nothing else count."""
    said, card = situation.said, situation.focus.card
    if card is None or situation.focus.cards_are_last or not said.is_bare or said.targets:
        return None
    word = said.text.strip(" .!").lower()
    if word in ("approve", "reject") and card.kind in (CardKind.NEW, CardKind.EDIT, CardKind.MOVE):
        return commands.Approve(proposal=card.id) if word == "approve" else commands.Reject(proposal=card.id)
    if said.has(Mark.YES) and said.act is None and not said.times and not situation.focus.questions:
        return Remarked(remark=Remark.USE_THE_CARD)
    is_after_a_post = situation.focus.expects in (Expects.RESPONSE, Expects.ANSWER)
    return corrected(situation) if is_after_a_post and talk.names_a_change(said.text) else None


def after_approval(situation: Situation) -> Decision | None:
    """Just after approval, a correction edits the schedule."""
    said, known = situation.said, situation.shelf.get(situation.focus.subject or "")
    if known is None or known.timing is None or said.act not in (None, Act.MOVE, Act.REWORD, Act.RENAME):
        return None
    if said.targets and said.closeness is Closeness.DIRECT and known.id not in said.targets[0].ids:
        return None
    if said.has(Mark.SAME, Mark.AGAIN) or said.unknown or _is_a_request_of_its_own(situation):
        return None
    if (
        known.repeats
        and (moved := retiming.retimed(situation, known))
        and isinstance(moved, commands.MoveStarts)
    ):
        return moved
    reading = nlp.reading_of(known.timing, known.task, "reminder", ("me",), situation.language)
    words = correction(situation, reading)
    return commands.Edit(which=known.id, text=situation.legend.restored(words)) if words else None
