"""The command for a wish about a team's run, such as to see who has answered or to sit it out."""

from dataclasses import replace
from datetime import timedelta

import nlp
from bot.asking import finding, rights, teams
from bot.asking.context import RequestContext
from bot.boundary import commands
from bot.boundary.commands import Command
from bot.boundary.problems import Cause, Refused
from bot.boundary.spans import Legend
from bot.dialogue.stored_shelf import StoredShelf
from bot.dialogue.table import targets
from bot.dialogue.table.focus import Expects, Focus, Option, Post
from bot.dialogue.table.situation import Decision, Doubt
from bot.dialogue.teams import colleagues, in_view
from nlp.answers import wishes
from nlp.answers.wishes import HURRIES, LOOKS, Want, Wish
from nlp.talk import correction_cues, looking_back
from scheduler.model.definition import Kind
from scheduler.model.periods import Period
from scheduler.model.statuses import LIVE
from scheduler.model.teams import Progress
from scheduler.store.tables import Participant, Schedule

_LONGEST_PUTTING_OFF = timedelta(hours=8)


def command_for(context: RequestContext, focus: Focus, words: str, legend: Legend) -> Decision | None:
    if focus.expects is Expects.TASK:
        return None
    post = in_view.own_post(context, focus)
    if post and post.is_waiting and not str(context.chat.text).strip():
        raise Refused(Cause.ANSWER_IS_EMPTY)  # as when it is only a file
    if post and post.is_waiting and (when := wishes.asked_for_at(words, context.asker.language)):
        return _asked_later(context, post, words, when)
    wish, legend = _wish_in(context, words, legend)
    if wish is None:
        return None
    if wish.want is Want.REVISE and (answered := in_view.answered_post(context, focus)):
        return commands.AnswerNow(run=answered.run_id)
    if wish.want in (Want.TAKE_BACK, Want.NOT_DONE) and (run_id := _just_marked_done(context, focus)):
        return commands.TakeBackAnswer(run=run_id)
    return _for_own_run(wish, post) or _for_a_schedule(context, wish, focus, post, words, legend)


def _wish_in(context: RequestContext, words: str, legend: Legend) -> tuple[Wish | None, Legend]:
    if not context.chat.addressed:
        return None, legend
    if wishes.may_name_a_colleague(words):
        words, legend = colleagues.with_mentions(context, words, legend)
    return wishes.read(words, context.asker.language), legend


def _asked_later(context: RequestContext, post: Post, words: str, when: str) -> Command:
    """At 9:30, "ask me at 8 instead" is about every day, and not about tonight."""
    timing = nlp.read_when(when, context.asker.language).timing
    soon = context.now + _LONGEST_PUTTING_OFF
    is_far_off = timing is None or next(timing.starts(context.now), soon) >= soon
    if (timing and timing.recurring) or (is_far_off and correction_cues.names_a_change(words)):
        return commands.Edit(which=post.schedule_id, text=when)
    return commands.Snooze(run=post.run_id, text=when)


def _just_marked_done(context: RequestContext, focus: Focus) -> str | None:
    """The run of a team's reminder, if nothing else has been spoken of since their Done."""
    post = next((post for post in focus.reminders if post.schedule_id == focus.subject), None)
    if post is None or focus.cards_are_last:
        return None
    schedule = context.rows.get_one(Schedule, post.schedule_id)
    is_for_team = schedule.is_readable and schedule.definition.team is not None
    part = context.rows.get(Participant, (post.run_id, context.me)) if is_for_team else None
    return post.run_id if part and part.progress is Progress.DONE else None


def _is_about_own_question(context: RequestContext, wish: Wish, focus: Focus, words: str) -> bool:
    """ "My answers" can also be those to a question that they have Whenbot ask only them."""
    asked = looking_back.read(words, context.asker.language) if wish.want is Want.READ else None
    if asked is None or asked.sort != "answers" or (wish.name and teams.named(context, wish.name)):
        return False
    if not asked.thing:
        subject = context.rows.get(Schedule, focus.subject) if focus.subject else None
        return subject is not None and _asks_only_them(context, subject)
    if any(word in asked.thing for word in ("standup", "stand-up", "retro")):
        return False
    theirs = context.rows.get_all(Schedule, StoredShelf(context, set()).next_starts)
    return any(_asks_only_them(context, one) for one in theirs.values())


def _asks_only_them(context: RequestContext, schedule: Schedule) -> bool:
    if not schedule.is_readable or schedule.place != context.me:
        return False
    return schedule.definition.kind is Kind.QUESTION and schedule.definition.team is None


def _for_own_run(wish: Wish, post: Post | None) -> Command | None:
    """Bare words under a member's question, such as "skip" and "undo"."""
    if post is None or wish.name:
        return None
    if wish.want is Want.TAKE_BACK:
        return commands.TakeBackAnswer(run=post.run_id)
    if wish.want is Want.LATER and post.is_waiting:
        return commands.Snooze(run=post.run_id)
    if wish.want is Want.SIT_OUT and wish.period is None and post.is_waiting:
        return commands.SitOut(run=post.run_id)
    if wish.want is Want.SIT_OUT and wish.period:
        return commands.SitOut(which=post.schedule_id, periods=_periods(wish))
    return None


def _for_a_schedule(
    context: RequestContext, wish: Wish, focus: Focus, asked: Post | None, words: str, legend: Legend
) -> Decision | None:
    if wish.want in (Want.TAKE_BACK, Want.NOT_DONE, Want.LATER, Want.REVISE):
        return None
    if _is_about_own_question(context, wish, focus, words):
        return None
    asks = (
        wishes.is_a_question(words) or wishes.asks_to_be_told(words) or words.lower().startswith("what did ")
    )
    asks_of_a_period = wish.about and wish.period and words.endswith("?")  # "any blockers this week?"
    is_plain = wish.is_sure or wish.name or (wish.want in LOOKS and asks) or asks_of_a_period
    if asked and asked.is_waiting and not (is_plain or wish.want in (Want.LEAVE, *HURRIES)):
        return None  # "status" or "can't do it" may well be their answer
    found = [schedule for schedule in _candidates(context, wish, focus) if _fits(context, wish, schedule)]
    live = [schedule for schedule in found if schedule.status in LIVE]
    # One request for several people can have made one schedule for each.
    found = live or [schedule for schedule in found if schedule.created_at == found[0].created_at]
    if not found and wish.is_sure:
        raise Refused(Cause.NO_SUCH_SCHEDULE if wish.name else Cause.NOT_ASKED_YET)
    command = targets.only_one_or_which([Option(one.id, _command(wish, one.id, legend)) for one in found])
    if isinstance(command, commands.Leave) and wish.says_when:
        return Doubt(schedule_id=command.which, meanings=(command,))  # leaving is for good
    shown = (focus.summary, *focus.questions, *focus.reminders)
    in_thread = [post for post in shown if post and focus.in_thread and not wish.period]
    if isinstance(command, commands.WhoAnswered) and in_thread and in_thread[0].schedule_id == command.which:
        return replace(command, run=in_thread[0].run_id)
    return command


def _candidates(context: RequestContext, wish: Wish, focus: Focus) -> list[Schedule]:
    if focus.cards_are_last and not (wish.name or wish.is_sure):
        return []
    subject = context.rows.get(Schedule, focus.subject) if focus.subject and not wish.name else None
    if subject and subject.is_readable and _fits(context, wish, subject):
        return [subject]
    needs_no_name = wish.want in (*LOOKS, *HURRIES) or (wish.person and wish.want is Want.ANSWER_NOW)
    if not (wish.name or needs_no_name):
        return []
    found = teams.named(context, wish.name)
    if wish.want is Want.TALLY and not found:
        return [
            schedule for schedule in finding.matches(context, " ".join(wish.name)) if schedule.is_readable
        ]
    return found


def _fits(context: RequestContext, wish: Wish, schedule: Schedule) -> bool:
    definition = schedule.definition
    if wish.want is Want.TALLY:
        is_for_others = definition.recipients != (context.me,)
        return is_for_others and not definition.kind.is_work and (wish.is_sure or not definition.people)
    if definition.team is None:
        return False
    if wish.want in (Want.JOIN, Want.LEAVE, Want.ATTENDANCE):
        return True
    if wish.about:
        is_asked = wish.about in str(definition.task.text).lower()
        return definition.kind is Kind.STANDUP and (is_asked or not wish.quotes_a_question)
    if wish.want in HURRIES and not (wish.name or rights.may_change(context.asker, schedule)):
        return False
    if definition.kind is Kind.REMINDER:
        return wish.want is Want.NUDGE
    if wish.want is Want.SIT_OUT and not wish.person:
        # From its owner, "skip the standup" is for everybody.
        return schedule.owner != context.me and not rights.may_change(context.asker, schedule)
    return True


def _command(wish: Wish, which: str, legend: Legend) -> Command:
    periods, person = _periods(wish), legend.restored(wish.person)
    match wish.want:
        case Want.TALLY:
            return commands.WhoAnswered(which=which, periods=periods)
        case Want.ATTENDANCE:
            return commands.ShowAttendance(which=which, periods=periods, person=person)
        case Want.READ | Want.EXPORT:
            return commands.ShowAnswers(
                which=which, periods=periods, person=person, about=wish.about, csv=wish.want is Want.EXPORT
            )
        case Want.SUM_UP:
            return commands.SumUpNow(which=which)
        case Want.NUDGE:
            return commands.NudgeTeam(which=which)
        case Want.JOIN:
            return commands.Join(which=which)
        case Want.LEAVE if not periods:
            return commands.Leave(which=which)
        case Want.LEAVE | Want.SIT_OUT:
            return commands.SitOut(which=which, periods=periods)
    return commands.AnswerNow(which=which, periods=periods)


def _periods(wish: Wish) -> tuple[Period, ...]:
    return (Period(*wish.period),) if wish.period else ()
