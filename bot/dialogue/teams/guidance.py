"""Where words about a stand-up or rotation lead nowhere, Whenbot says so, and names what it can do."""

from bot.asking import rights, rotations, summarising, teams
from bot.asking.context import RequestContext
from bot.boundary import commands
from bot.boundary.commands import Command
from bot.boundary.spans import Legend
from bot.dialogue.table import targets
from bot.dialogue.table.focus import CardKind, Expects, Focus, Option
from bot.dialogue.table.situation import Decision, Doubt, Situation, each_of, is_a_vain_search
from bot.dialogue.teams import colleagues
from bot.results.base import Remark, Remarked
from bot.results.teams import Guidance, Topic
from nlp.answers import headings, own_part
from nlp.rotations import names
from nlp.talk import openings
from nlp.teams import limits
from nlp.teams.limits import Limit
from scheduler.model.definition import Kind
from scheduler.model.statuses import LIVE
from scheduler.model.text import lines_of
from scheduler.store.tables import Schedule


def command_for(context: RequestContext, focus: Focus, words: str, legend: Legend) -> Decision | None:
    if focus.expects is Expects.TASK:
        return None
    if limit := limits.limit_in(words):
        return _for_limit(context, focus, limit)
    if limits.new_owner_in(words):
        return _handing_over(context, focus, words, legend)
    if limits.asks_what_the_team_has(words):
        ids = [row.id for row in _shared(context)]
        return commands.ShowFound(words="the team", ids=tuple(ids))
    return _for_unasked_answers(context, focus, words)


def in_place_of(context: RequestContext, situation: Situation, decision: Decision) -> Guidance | None:
    """For the table's decision, if it is only a guess at time off, or makes nothing of a stand-up or rotation."""
    words = situation.said.text
    stays = [one for one in each_of(decision) if isinstance(one, commands.GoAway)]
    if stays and limits.limit_in(words) is Limit.ELSEWHERE:
        return Guidance(topic=Limit.ELSEWHERE, other_meanings=(stays[0],))
    is_of_a_standup = own_part.names_a_standup(words)
    if not (situation.addressed and (is_of_a_standup or limits.names_a_rotation(words))):
        return None
    is_untimed = isinstance(decision, commands.Propose) and not situation.as_request.timed
    is_a_guess = is_untimed and not openings.has_lead_in(words)
    is_lost = decision in (Doubt(), commands.Help(), Remarked(remark=Remark.GREETING))
    if not (is_a_guess or is_lost or is_a_vain_search(decision)):
        return None
    found = _standups(context) if is_of_a_standup else rotations.theirs(context)
    if not found:
        topic = Topic.NEW_STANDUP if is_of_a_standup else Topic.NEW_ROTATION
        return Guidance(topic=topic) if limits.may_want_one(words) and not is_a_guess else None
    as_a_task = [decision] if is_a_guess and isinstance(decision, Command) else []
    return _about(context, _likeliest(found, situation.focus), Topic.NOT_FOLLOWED, *as_a_task)


def _for_limit(context: RequestContext, focus: Focus, limit: Limit) -> Guidance | None:
    """None where there is nothing that it is a limit of."""
    card = focus.last_card
    if limit is Limit.FIRST_TURN_NOW:
        is_a_new_rotation = card and card.kind is CardKind.NEW and card.reading and card.reading.in_turn
        return Guidance(topic=limit) if is_a_new_rotation else None
    if limit is Limit.WHOEVER_HAS_THE_TURN:
        return Guidance(topic=limit)
    if card or limit is Limit.ELSEWHERE:
        return None  # the words may correct the card, and the table reads the days of a stay
    found = rotations.theirs(context) if limit is Limit.TURN_COUNTS else _standups(context)
    if limit is Limit.OWN_TIME:
        found = [row for row in found if not rights.may_change(context.asker, row)]
        if any(post.is_for_member for post in focus.questions):
            return None  # today's can be put off
    return _about(context, _likeliest(found, focus), limit) if found else None


def _for_unasked_answers(context: RequestContext, focus: Focus, words: str) -> Guidance | None:
    """Such as "Did: … Doing: … Blocked: …", with no question open."""
    if words.count(":") < 2 or focus.questions or focus.in_thread or openings.has_lead_in(words):
        return None
    for row in _standups(context):
        split = headings.split(words, list(map(str, lines_of(row.definition.task.text))))
        if split and split.is_sure and teams.member_in(context, row):
            return _about(context, row, Topic.NOT_ASKED)
    return None


def _about(context: RequestContext, schedule: Schedule, topic: Topic | Limit, *more: Command) -> Guidance:
    return Guidance(
        topic=topic,
        schedule=summarising.schedule(context.rows, context.services.setup, schedule),
        is_member=teams.member_in(context, schedule) is not None,
        may_change=rights.may_change(context.asker, schedule),
        other_meanings=more,
        subject=schedule.id,
    )


def _likeliest(found: list[Schedule], focus: Focus) -> Schedule:
    return next((row for row in found if row.id == focus.subject), found[0])


def _standups(context: RequestContext) -> list[Schedule]:
    return [
        row for row in teams.named(context, ()) if row.status in LIVE and row.definition.kind is Kind.STANDUP
    ]


def _shared(context: RequestContext) -> list[Schedule]:
    of_teams = [row for row in teams.named(context, ()) if row.status in LIVE]
    return [*of_teams, *(row for row in rotations.theirs(context) if rights.may_see(context, row))]


def _handing_over(context: RequestContext, focus: Focus, words: str, legend: Legend) -> Decision | None:
    words, legend = colleagues.with_mentions(context, words, legend)
    heir, name = limits.new_owner_in(words) or ("", "")
    if not heir.startswith("@") or focus.expects is Expects.ANSWER:
        return None  # "Sam will own the release" may well be an answer
    shared = _shared(context)
    ids = [row.id for row in shared if row.id == focus.subject]
    if name not in ("", "it", "this", "that"):
        ids = [row.id for row in shared if _is_called(row, name)]
    to = legend.restored(heir)
    return targets.only_one_or_which([Option(id, commands.HandOver(which=id, to=to)) for id in ids])


def _is_called(schedule: Schedule, name: str) -> bool:
    """By its title, and not by a word of its questions."""
    kind = "rotation rota" if schedule.in_turn else ""
    said = set(names.words_of(name)) - {"the", "our", "my"}
    return names.found_in(f"{schedule.definition.title} {kind}", said) == said
