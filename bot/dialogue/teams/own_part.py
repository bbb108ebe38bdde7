"""Words about one member's own part in a stand-up, which must not be taken for an answer or for the whole team."""

from bot.asking import rights, teams
from bot.asking.context import RequestContext
from bot.boundary import commands
from bot.boundary.commands import Command
from bot.boundary.spans import Legend
from bot.dialogue.table import targets
from bot.dialogue.table.focus import Expects, Focus, Option, Post
from bot.dialogue.table.situation import Decision
from bot.dialogue.teams import in_view
from bot.results.base import Remark, Remarked
from nlp.answers import own_part
from nlp.answers.own_part import Want, Wish
from scheduler.model.definition import Kind
from scheduler.model.periods import Period, day_of
from scheduler.model.statuses import ScheduleStatus
from scheduler.store.tables import Schedule


def command_for(context: RequestContext, focus: Focus, words: str, legend: Legend) -> Decision | None:
    if focus.expects is Expects.TASK or not context.chat.addressed:
        return None
    wish = own_part.read(words, context.asker.language)
    if wish is None or (focus.cards_are_last and not wish.name):
        return None
    if wish.want is Want.ONLY_ME:
        return _not_the_others(context, focus)
    post = _post_in_view(context, focus, wish)
    if wish.name:
        found = [row.id for row in teams.named(context, wish.name) if _is_meant(context, row, wish)]
    else:
        found = [post.schedule_id] if post else []
    if post and post.schedule_id in found:
        return _command(wish, post.schedule_id, post)
    return targets.only_one_or_which([Option(id, _command(wish, id, None)) for id in found])


def _post_in_view(context: RequestContext, focus: Focus, wish: Wish) -> Post | None:
    """Only "my answers" reaches back past whatever Whenbot has said since."""
    post = in_view.answered_post(context, focus) if focus.summary else focus.for_member
    if post is None or (wish.want is Want.SIT_OUT and not post.is_waiting):
        return None
    reaches_back = wish.want in (Want.WITHDRAW, Want.HOLD_BACK) and not focus.answered
    return post if reaches_back or focus.subject in (None, post.schedule_id) else None


def _is_meant(context: RequestContext, schedule: Schedule, wish: Wish) -> bool:
    if wish.want in (Want.WITHDRAW, Want.HOLD_BACK):
        return schedule.definition.kind is not Kind.REMINDER  # they may have left it since
    if schedule.status is not ScheduleStatus.ACTIVE or not asks_them(context, schedule):
        return False
    # From its owner, "skip the standup" is for everybody.
    return wish.want is Want.START_OVER or wish.is_personal or not rights.may_change(context.asker, schedule)


def asks_them(context: RequestContext, schedule: Schedule) -> bool:
    return teams.member_in(context, schedule) is not None and schedule.definition.kind is not Kind.REMINDER


def _command(wish: Wish, which: str, post: Post | None) -> Command:
    periods = (Period(*wish.period),) if wish.period else ()
    run = post.run_id if post and not periods else ""
    if wish.want is Want.SIT_OUT:
        return commands.SitOut(which=which, run=run, periods=periods)
    return commands.WithdrawAnswers(which=which, run=run, periods=periods, again=wish.want is Want.START_OVER)


def _not_the_others(context: RequestContext, focus: Focus) -> Decision | None:
    schedule = context.rows.get(Schedule, focus.subject) if focus.subject else None
    if schedule is None or not asks_them(context, schedule):
        return None
    if focus.expects is Expects.ANOTHER_SKIP:
        zone = context.asker.language.zone
        days = (Period(day_of(one.first, zone).first, day_of(one.end, zone).end) for one in focus.periods)
        return commands.SitOut(which=schedule.id, periods=tuple(days), unskips=True)
    goes_on = schedule.status is ScheduleStatus.ACTIVE and not schedule.overrides
    return Remarked(remark=Remark.OTHERS_GO_ON) if goes_on and focus.expects is Expects.REMARK else None
