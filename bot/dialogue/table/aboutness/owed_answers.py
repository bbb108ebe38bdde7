"""Words after a colleague's question. Somebody waits for them, so no other reading may swallow the answer."""

from bot.boundary import commands
from bot.dialogue.table import doubts
from bot.dialogue.table.focus import Expects, Post
from bot.dialogue.table.situation import RETIMING, Decision, Doubt, Situation, each_of
from nlp.utterances.meanings import Act, Mark
from nlp.utterances.utterance import Utterance


def with_the_answer(situation: Situation, decision: Decision) -> Decision:
    """The Friday of "not yet, legal has it until Friday" is news for the colleague, and no snooze."""
    post, said = _just_asked(situation), situation.said
    if post is None or _asks_to_be_asked_again(said):
        return decision
    answer = commands.Answer(run=post.run_id, text=situation.text)
    if isinstance(decision, Doubt):
        return doubts.between(situation, answer, decision)
    match each_of(decision):
        case (commands.Snooze() as snooze,) if snooze.run == post.run_id:
            if said.says("not yet") or said.parsed.opening in ("yes", "no"):
                return answer
            return decision if said.is_bare else doubts.between(situation, answer, snooze)
        case (change,) if isinstance(change, RETIMING) and change.which == post.schedule_id:
            return decision if said.act is Act.MOVE and said.is_order else answer
    return decision


def _just_asked(situation: Situation) -> Post | None:
    focus = situation.focus
    if focus.expects is not Expects.ANSWER or focus.in_thread:
        return None
    post = next((post for post in focus.questions if post.schedule_id == focus.subject), None)
    # A team's answers are published, and have checks of their own.
    is_owed = post and post.is_waiting and post.is_from_another and not (post.is_work or post.is_for_member)
    return post if is_owed else None


def _asks_to_be_asked_again(said: Utterance) -> bool:
    cues = said.parsed.all(Act.SNOOZE, Act.REMIND)
    is_for_us = any(not {"me", "snooze", "ask"}.isdisjoint(said.parsed.words_of(cue)) for cue in cues)
    return is_for_us or (said.has(Mark.REQUEST) and said.has(Mark.AGAIN))
