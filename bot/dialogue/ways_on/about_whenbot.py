"""Questions and complaints about Whenbot itself, which the table would take for orders or replies."""

from bot.boundary import commands
from bot.dialogue.table import targets
from bot.dialogue.table.focus import Expects
from bot.dialogue.table.situation import Decision, Doubt, Situation
from bot.results.base import Remark, Remarked
from nlp.talk import about_whenbot, openings
from nlp.talk.about_whenbot import Matter
from nlp.utterances.meanings import TIMING_ACTS, Act, Mark

_REPLIES: dict[Matter, Decision] = {
    Matter.OPEN_CARDS: commands.ShowUnfinished(is_asked_for=True),
    Matter.DELETED: commands.ListSchedules(ended="deleted"),
    Matter.FINISHED: commands.ListSchedules(ended="expired"),
    Matter.PAUSED: commands.ListSchedules(paused=True),
    Matter.TIDYING: commands.ListSchedules(),
    Matter.WHAT_CAME: commands.LookBack(),
    Matter.LAST_CHANGE: commands.History(limit=3),
    Matter.TIME_OFF: commands.ShowAbsences(person="me"),
    Matter.SETTINGS: commands.ChangeSettings(),
    Matter.LANGUAGE: Remarked(remark=Remark.READS_ENGLISH),
    Matter.CLOCK: Remarked(remark=Remark.CLOCK),
    Matter.PRIVACY: Remarked(remark=Remark.WHO_SEES),
    Matter.KEPT_DATA: Remarked(remark=Remark.WHAT_IS_KEPT),
    Matter.APPROVALS: Remarked(remark=Remark.WHY_CARDS),
    Matter.OTHER_SERVICES: Remarked(remark=Remark.ONLY_IN_CHAT),
    Matter.LOCATION: Remarked(remark=Remark.NO_LOCATION),
    Matter.QUIET_HOURS: Remarked(remark=Remark.NO_QUIET_HOURS),
    Matter.SNOOZE_LENGTH: Remarked(remark=Remark.SNOOZE_LENGTH),
    Matter.NO_RESPONSE: Remarked(remark=Remark.COMES_ONCE),
    Matter.OUTAGE: Remarked(remark=Remark.AFTER_AN_OUTAGE),
    Matter.SKIP_OR_PAUSE: Remarked(remark=Remark.SKIP_OR_PAUSE),
}
# Their words read as a request, and are none.
_NEVER_A_TASK = (
    Matter.TIDYING,
    Matter.LANGUAGE,
    Matter.SETTINGS,
    Matter.SNOOZE_LENGTH,
    Matter.QUIET_HOURS,
    Matter.CLOCK,
)
_AWAITING_ANY_WORDS = (Expects.TASK, Expects.ANSWER, Expects.PERMISSION)


def decide(situation: Situation) -> Decision | None:
    if not situation.addressed or _may_be_an_answer(situation):
        return None
    return _matter(situation) or _complaint(situation) or _objection(situation)


def _matter(situation: Situation) -> Decision | None:
    """Such as "what's waiting for approval?" and "can you email me instead?"."""
    said = situation.said
    found = about_whenbot.matter_in(said.text)
    if found is None:
        return None
    if said.names_surely and all(target.is_exact for target in said.targets):
        return None
    is_asked = about_whenbot.asks(said.text)
    if situation.focus.cards_are_last and not is_asked:
        return None  # "not approved" and "month first" are about the card
    if situation.focus.cards_are_last and found is Matter.LAST_CHANGE:
        return Remarked(remark=Remark.WAITS_ON_CARD)
    # Its words may be those of a task: "chase the pending approvals on Friday".
    is_a_task = situation.could_be_a_request and (openings.has_lead_in(said.text) or not is_asked)
    return None if is_a_task and found not in _NEVER_A_TASK else _REPLIES[found]


def _complaint(situation: Situation) -> Decision | None:
    """Such as "you didn't remind me" and "why did that fire twice?". What was posted, and when, answers them."""
    said = situation.said
    if not about_whenbot.is_a_complaint(said.text):
        return None
    if situation.focus.cards_are_last or _goes_on_to_a_wish(situation):
        return None
    if said.names_surely:
        named = situation.saying(said.without_unknown())
        return targets.each(named, lambda _, known: commands.Explain(which=known.id))
    if situation.focus.subject and (said.has(Mark.THIS) or said.says("that", "it")):
        return commands.Explain(which=situation.focus.subject)
    return commands.History()


def _objection(situation: Situation) -> Decision | None:
    """Such as "that's not what I meant". Under a card, the table asks what should change."""
    focus = situation.focus
    if focus.cards_are_last or not about_whenbot.is_an_objection(situation.said.text):
        return None
    if focus.subject is None:
        return Doubt(meanings=(commands.Undo(),))
    ways = (commands.Undo(), commands.Edit(which=focus.subject), commands.Show(which=focus.subject))
    return Doubt(schedule_id=focus.subject, meanings=ways)


def _may_be_an_answer(situation: Situation) -> bool:
    focus, said = situation.focus, situation.said
    if focus.in_thread and focus.questions:
        return True
    is_awaited = focus.expects in _AWAITING_ANY_WORDS or bool(focus.questions)
    return is_awaited and not (about_whenbot.asks(said.text) and len(said.parsed.clauses) == 1)


def _goes_on_to_a_wish(situation: Situation) -> bool:
    """As "the reminder came too late, make it 7" does."""
    later = situation.said.parsed.clauses[1:]
    return any(clause.has(Act.REMIND, *TIMING_ACTS) or clause.times for clause in later)
