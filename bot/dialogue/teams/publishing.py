"""The one check on words that would become an answer which others read.

Whichever rule took them for one, they pass with no question asked only while the run's question is what
Whenbot last said, recently, and they mean nothing else and show no sign of being an aside.
"""

from collections.abc import Callable
from dataclasses import replace
from datetime import timedelta

from bot.asking import word_order
from bot.asking.context import RequestContext
from bot.boundary import commands
from bot.boundary.commands import Command
from bot.boundary.spans import Legend
from bot.dialogue.table.focus import Expects, Focus, Post
from bot.dialogue.table.situation import Decision, Doubt, Which, each_of, is_a_vain_search
from bot.dialogue.teams import afterthoughts, in_view
from bot.results.base import Remark, Remarked
from nlp.answers import asides, headings, new_answers, own_part, wishes
from nlp.answers.asides import Aside
from scheduler.model.notices import MemberAsked
from scheduler.store import outbox
from scheduler.store.tables import Run, Schedule
from scheduler.tasks.teams import posts

_RECENT = timedelta(hours=1)
# An answer to a summary that is posted is read at once.
_RECENT_AFTER_THE_SUMMARY = timedelta(minutes=10)
_CHANGES = (
    commands.Remove,
    commands.Pause,
    commands.Resume,
    commands.Skip,
    commands.Unskip,
    commands.Edit,
    commands.MoveStarts,
)
_LOOKS = (
    commands.ShowAgenda,
    commands.ListSchedules,
    commands.ShowFound,
    commands.ShowFailures,
    commands.ShowUnfinished,
    commands.History,
    commands.LookBack,
)
# What the words mean with the given focus.
Reread = Callable[[Focus], Decision]


def checked(
    context: RequestContext, focus: Focus, words: str, decision: Decision, reread: Reread
) -> Decision:
    if afterthought := afterthoughts.offered(context, focus, words, decision):
        return afterthought
    if not isinstance(decision, commands.Answer) or decision.replaces:
        return decision
    theirs = (post for post in (focus.for_member, *focus.questions) if post and post.is_for_member)
    post = next((post for post in theirs if post.run_id == decision.run), None)
    if post is None or post.is_called_off or _is_said_to_be_one(context, focus, post, words):
        return decision
    # Several messages can wait to be confirmed, and none may take the place of another.
    answer = decision if decision.adds else replace(decision, asked=post.question, adds=True)
    was_just_asked = focus.in_thread or _was_just_asked(context, focus, post)
    if not focus.in_thread and len(words) <= asides.LONGEST and "\n" not in words:
        other = reread(_without_the_team(focus))
        if isinstance(other, _LOOKS) and wishes.asks_to_be_told(words) and not is_a_vain_search(other):
            return Doubt(meanings=(answer, other)) if was_just_asked else other
        if doubt := _between(context, post, words, answer, other):
            return doubt
    if post.is_waiting and (when := wishes.asked_for_in_passing(words, context.asker.language)):
        return Doubt(meanings=(answer, commands.Snooze(run=post.run_id, text=when)))
    aside = asides.sort_of(words, _open_question(context, post))
    if aside is Aside.CORRECTION and (decision.adds or not post.question):
        aside = None  # it goes with the earlier answer, or there is none
    # No button can hold a long answer, so its thread is the only way to give one.
    if aside and not (focus.in_thread and len(words) > asides.LONGEST):
        return Doubt(meanings=(answer, *_ways_on(post, aside)))
    return decision if was_just_asked else Doubt(meanings=(answer,))


def _open_question(context: RequestContext, post: Post) -> str:
    questions = dict(enumerate(in_view.questions_of(context, post)))
    return questions.get(post.question, "") if post.question is not None else ""


def _is_said_to_be_one(context: RequestContext, focus: Focus, post: Post, words: str) -> bool:
    if words.lower().startswith("answer:") or confirmation(context, focus, words, Legend()):
        return True
    if posts.is_summed_up(context.rows.get_one(Run, post.run_id)):
        return False
    questions = in_view.questions_of(context, post)
    # Nobody writes "Yesterday: … Today: …" for another purpose.
    split = headings.split(words, questions)
    return (split is not None and split.is_sure) or new_answers.change_in(words, questions) is not None


def _ways_on(post: Post, aside: Aside) -> tuple[Command, ...]:
    """What somebody who says such a thing is likely to want."""
    if not post.is_waiting:
        return ()
    match aside:
        case Aside.CORRECTION:
            return (commands.TakeBackAnswer(run=post.run_id),)
        case Aside.PRIVATE:
            return (commands.SitOut(run=post.run_id),)
        case Aside.STALLING | Aside.TALK:
            return (commands.Snooze(run=post.run_id), commands.SitOut(run=post.run_id))


def confirmation(context: RequestContext, focus: Focus, words: str, legend: Legend) -> Decision | None:
    """For words straight after "Is that your answer?"."""
    answer = in_view.unconfirmed_answer(focus)
    is_the_answer = own_part.confirms(words) if answer else None
    if is_the_answer is None:
        return None
    return answer if is_the_answer else Remarked(remark=Remark.NOTHING_CHANGED)


def _was_just_asked(context: RequestContext, focus: Focus, post: Post) -> bool:
    run = context.rows.get_one(Run, post.run_id)
    if focus.expects is not Expects.ANSWER or focus.subject != run.schedule_id or focus.cards_are_last:
        return False
    request = context.chat
    seen = (
        one for one in outbox.latest(context.rows, request.sender) if word_order.was_visible(request, one)
    )
    last = next(seen, None)
    if last is None or last.run_id != run.id or not isinstance(last.notice, MemberAsked):
        return False
    if not posts.is_summed_up(run):
        return request.said_at - last.created_at < _RECENT
    says_it_is_posted = last.notice.deadline is None
    return says_it_is_posted and request.said_at - last.created_at < _RECENT_AFTER_THE_SUMMARY


def _without_the_team(focus: Focus) -> Focus:
    return Focus(expects=Expects.RESPONSE if focus.reminders else Expects.NOTHING, reminders=focus.reminders)


def _between(
    context: RequestContext, post: Post, words: str, answer: commands.Answer, other: Decision
) -> Doubt | None:
    """The question to ask, if `other` is more than what any report of a day's work can be taken for."""
    if isinstance(other, Which):
        other = other.options[0].command
    if not isinstance(other, Command):
        return None
    deed = each_of(other)[0]
    if isinstance(deed, commands.GoAway):
        is_today = any(period.first <= context.now for period in deed.periods)
        sit_out = [commands.SitOut(run=post.run_id)] if is_today else []
        return Doubt(meanings=(answer, *sit_out, other))
    if isinstance(deed, commands.Done) and deed.run:
        return Doubt(schedule_id=context.rows.get_one(Run, deed.run).schedule_id, meanings=(answer, other))
    is_a_look = isinstance(deed, commands.OnSchedule) and wishes.is_a_question(words)
    if not isinstance(deed, commands.OnSchedule) or not (isinstance(deed, _CHANGES) or is_a_look):
        return None
    # Any answer can seem to name the stand-up, by a word of its questions.
    if wishes.tells_of_work(words):
        return None
    if deed.which == post.schedule_id:
        if not own_part.names_a_standup(words):
            return None
        if isinstance(deed, commands.Skip):
            return Doubt(meanings=(answer, commands.SitOut(which=deed.which, periods=deed.periods), other))
    is_known = context.rows.get(Schedule, deed.which) is not None
    return Doubt(schedule_id=deed.which, meanings=(answer, other)) if is_known else None
