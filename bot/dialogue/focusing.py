"""Works out the focus from rows: the thread, or else what Whenbot last said to this person here."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from sqlmodel import col, select

from bot.actions.replying import responding
from bot.asking import rights, word_order
from bot.asking.context import RequestContext
from bot.dialogue import open_cards, prompts, traces
from bot.dialogue.prompts import FRESH, Prompt
from bot.dialogue.table.focus import CardKind, Expects, Focus, Post
from bot.proposals import rows
from scheduler.model.notices import MemberAsked, MemberReminded, MemberThanked, TeamProgress, WorkQuestion
from scheduler.model.reasons import Why, is_because
from scheduler.model.statuses import CALLED_OFF, ProposalStatus, RunStatus
from scheduler.model.teams import Progress
from scheduler.store import outbox
from scheduler.store.tables import Delivery, Participant, Proposal, Run, Schedule

# Requests that are this close together can be approved as "both".
_TOGETHER = timedelta(minutes=10)
_MOST_POSTS = 8
# For how long a question takes the next words, unless they are a reply to it.
_JUST_ASKED = timedelta(hours=1)


@dataclass(frozen=True)
class _Said:
    """One of Whenbot's messages, with its prompt or its run."""

    at: datetime
    prompt: Prompt | None = None
    post: Post | None = None
    prompt_id: int | None = None


def focus_of(context: RequestContext) -> Focus:
    thread = context.chat.address.thread
    return _in_thread(context, thread) if thread else _outside_threads(context)


def waits_for_permission(context: RequestContext) -> bool:
    """Whether the run that last asked here, however long ago, asks to be allowed something."""
    waiting = responding.waiting_here(context)
    return bool(waiting) and _post(context, waiting[0]).expects is Expects.PERMISSION


def _in_thread(context: RequestContext, thread: str) -> Focus:
    request = context.chat
    deliveries = outbox.in_thread(context.rows, request.address.place, thread, request.origin.conversation_id)
    posts = _posts(context, deliveries)
    proposals = [
        row
        for id in dict.fromkeys(delivery.proposal_id for delivery in deliveries)
        if id and (row := context.rows.get(Proposal, id))
    ]
    open_ones = _own_cards(context, proposals)
    said = _prompts(context, [one.prompt_id for one in deliveries if one.prompt_id])
    opening = next((one.prompt_id for one in deliveries if one.message_id == thread), None)
    focus = _with_question(context, Focus(in_thread=True), [*said, *posts], replied_to=opening)
    focus = _from_prompt(focus, next(iter(_lasting(said)), None))
    if posts:
        post = next((one.post for one in posts if one.post and one.post.is_waiting), posts[0].post)
        assert post
        # A run that waits comes before a proposal that it made itself.
        if post.is_waiting and open_ones and open_ones[0].run_id == post.run_id:
            open_ones = []
        focus = _with_post(focus, post, has_card=bool(open_ones))
    elif not focus.schedule_ids and (
        made := next((row.schedule_id for row in proposals if row.schedule_id), None)
    ):
        focus = replace(focus, expects=Expects.CORRECTION, schedule_ids=(made,))
    return _with_cards(focus, open_ones, are_last=True)


def _with_post(focus: Focus, post: Post, *, has_card: bool) -> Focus:
    """In a run's thread, "it" is that run's schedule, whatever else has been said there."""
    if focus.expects not in (Expects.CHOICE, Expects.CHANGE, Expects.ANOTHER_SKIP):
        focus = replace(focus, expects=post.expects, schedule_ids=(post.schedule_id,))
    if post.expects is Expects.RESPONSE:
        return replace(focus, reminders=(post,))
    if post.is_for_member:
        return replace(focus, for_member=post)
    if post.expects is Expects.REMARK:
        return replace(focus, summary=post)
    return focus if has_card else replace(focus, questions=(post,))


def _own_cards(context: RequestContext, proposals: list[Proposal]) -> list[Proposal]:
    def was_open(row: Proposal) -> bool:
        return row.status is ProposalStatus.OPEN or word_order.is_overtaken(
            context.rows, context.chat, row.id
        )

    own = [
        row for row in proposals if row.requester == context.me and was_open(row) and rows.stood(context, row)
    ]
    return own or rows.open_here(context)


def _outside_threads(context: RequestContext) -> Focus:
    request, found = context.chat, traces.of(context)
    all_prompts = _prompts(context) if found.has_prompts else []
    prompted = _lasting(all_prompts)
    recent = (
        outbox.latest(context.rows, request.address.place) if request.is_direct and found.has_posts else []
    )
    posts = _posts(
        context, [one for one in recent if word_order.was_visible(request, one) and _is_fresh(context, one)]
    )
    said = sorted([*posts, *prompted], key=lambda one: one.at, reverse=True)
    reminders = tuple(one.post for one in posts if one.post and one.post.expects is Expects.RESPONSE)
    questions = _open_questions(context, posts, found)
    focus = Focus(questions=questions, reminders=reminders, answered=_answered(posts, prompted))
    focus = _with_question(context, _with_members_posts(focus, posts), [*all_prompts, *posts])
    last = said[0] if said else None
    if last and last.post:
        focus = replace(focus, expects=last.post.expects, schedule_ids=(last.post.schedule_id,))
        if last.post.expects is not Expects.RESPONSE and not (focus.questions or last.post.is_for_member):
            focus = replace(focus, expects=Expects.REMARK)
    else:
        focus = _from_prompt(focus, last)
    # A run's proposal is decided in that run's thread, so that a stray "yes" cannot approve it.
    standing = rows.open_here(context) if found.has_cards else []
    open_ones = [row for row in standing if context.now - row.created_at < FRESH and not row.run_id]
    since = next((one for one in said if one.post or not (one.prompt and one.prompt.only_looks)), None)
    is_on_screen = request.on_screen is not None and not (since and _has_moved_on(since, open_ones))
    are_last = bool(open_ones) and (since is None or is_on_screen or _is_about_cards(since, open_ones[0]))
    are_last = are_last or _is_left_of_its_message(context, since, open_ones)
    return _with_cards(focus, open_ones, are_last=are_last)


def _is_left_of_its_message(context: RequestContext, since: _Said | None, open_ones: list[Proposal]) -> bool:
    """One message made several cards, and all that has happened since is that another of them was decided."""
    batch = open_ones[0].batch if open_ones else None
    prompt = since.prompt if since else None
    if not (batch and prompt and prompt.decided and prompt.expects is Expects.REMARK):
        return False
    decided = context.rows.get(Proposal, prompt.decided)
    return decided is not None and decided.batch == batch


def _lasting(said: list[_Said]) -> list[_Said]:
    return [one for one in said if one.prompt and one.prompt.expects not in prompts.IN_PASSING]


def _with_question(
    context: RequestContext, focus: Focus, said: list[_Said], replied_to: int | None = None
) -> Focus:
    """With what Whenbot has asked in passing, if it has said nothing since."""
    last = max(said, key=lambda one: one.at, default=None)
    if last is None or last.prompt is None:
        return focus
    if last.prompt.expects is Expects.ZONE:
        return replace(focus, awaits_zone=True)
    is_open = context.chat.said_at - last.at < _JUST_ASKED or last.prompt_id == replied_to
    return replace(focus, awaits_words=last.prompt.then) if is_open else focus


def _with_members_posts(focus: Focus, posts: list[_Said]) -> Focus:
    theirs = [one.post for one in posts if one.post and one.post.is_for_member]
    if not theirs:
        return focus
    waiting = [post for post in theirs if post.is_waiting]
    return replace(focus, for_member=theirs[0], questions=(*focus.questions, *waiting))


def _has_moved_on(since: _Said, open_ones: list[Proposal]) -> bool:
    """After a post, a "Which one?" or a later approval, a card that is still shown is no longer the topic."""
    expects = since.prompt.expects if since.prompt else None
    is_approval = expects is Expects.CORRECTION and not any(row.batch for row in open_ones[:1])
    return since.post is not None or expects is Expects.CHOICE or is_approval


def _is_about_cards(said: _Said, newest: Proposal) -> bool:
    is_card = said.prompt is not None and said.prompt.expects is Expects.DECISION
    return is_card or said.at <= newest.created_at


def _from_prompt(focus: Focus, said: _Said | None) -> Focus:
    if said is None or said.prompt is None:
        return focus
    prompt = said.prompt
    first = [post for post in focus.reminders if post.run_id == prompt.run_id]
    expects = Expects.REMARK if prompt.expects is Expects.RESPONSE and not first else prompt.expects
    return replace(
        focus,
        expects=expects,
        reminders=tuple(dict.fromkeys([*first, *focus.reminders])),
        schedule_ids=prompt.schedule_ids,
        periods=prompt.periods,
        options=prompt.options,
    )


def _with_cards(focus: Focus, open_ones: list[Proposal], *, are_last: bool) -> Focus:
    if not open_ones:
        return focus
    newest = open_ones[0]
    together = [row for row in open_ones if row is newest or (newest.batch and row.batch == newest.batch)]
    earlier = [
        row for row in open_ones if row not in together and newest.created_at - row.created_at < _TOGETHER
    ]
    cards = tuple(open_cards.of(row) for row in together)
    expects = focus.expects
    if are_last and expects in (Expects.DECISION, Expects.NOTHING, Expects.CORRECTION):
        expects = cards[0].expects
    earlier_cards = (open_cards.of(row) for row in earlier[:3])
    return replace(
        focus,
        expects=expects,
        cards=cards,
        cards_are_last=are_last,
        earlier_cards=tuple(card for card in earlier_cards if card.kind is CardKind.NEW),
    )


def _prompts(context: RequestContext, ids: Collection[int] = ()) -> list[_Said]:
    """Those that were there when the words were typed, newest first. In a thread, none goes stale."""
    request, found = context.chat, []
    for row in prompts.latest(context.rows, request, ids):
        prompt = Prompt.model_validate_json(row.body)
        is_later = prompt.asked_at and request.typed_at and prompt.asked_at > request.typed_at
        is_its_own = (
            prompt.held is not None and prompt.held.said_at >= request.said_at
        )  # as it goes on at last
        if not (is_later or is_its_own) and (request.address.thread or context.now < prompt.until):
            found.append(_Said(row.created_at, prompt=prompt, prompt_id=row.id))
    return found


def _posts(context: RequestContext, deliveries: list[Delivery]) -> list[_Said]:
    """The newest post of each run."""
    newest = {delivery.run_id: delivery for delivery in reversed(deliveries) if delivery.run_id}
    shown = sorted(newest.values(), key=lambda one: one.id or 0, reverse=True)[:_MOST_POSTS]
    if not shown:
        return []
    # With their schedules, so that `_post` finds each of those without a query.
    query = select(Run, Schedule).where(Schedule.id == Run.schedule_id)
    loaded = context.rows.exec(query.where(col(Run.id).in_([one.run_id for one in shown])))
    runs = {run.id: run for run, _ in loaded}
    return [
        _Said(one.created_at, post=_posted(context, runs[one.run_id], one))
        for one in shown
        if one.run_id in runs
    ]


def _posted(context: RequestContext, run: Run, delivery: Delivery) -> Post:
    """What a team's run expects depends on what it last said to this person."""
    post, schedule = _post(context, run), context.rows.get_one(Schedule, run.schedule_id)
    team = schedule.definition.team if schedule.is_readable else None
    if team is None:
        return post
    match delivery.notice:
        case MemberReminded():
            return post
        case TeamProgress() if context.rows.get(Participant, (run.id, context.me)):
            return post
        case MemberAsked(question=question):
            part = context.rows.get(Participant, (run.id, context.me))
            is_open = not post.is_called_off and context.me not in team.left
            is_waiting = is_open and part is not None and part.progress is not Progress.SKIPPED
            return replace(post, is_for_member=True, is_waiting=is_waiting, question=question)
        case MemberThanked():
            return replace(post, is_for_member=True, is_waiting=False)
    return replace(post, expects=Expects.REMARK, is_waiting=False)


def _post(context: RequestContext, run: Run) -> Post:
    schedule = context.rows.get_one(Schedule, run.schedule_id)
    takes_answers, is_waiting = responding.takes_answers(schedule), run.status is RunStatus.WAITING
    expects = Expects.ANSWER if takes_answers else Expects.RESPONSE
    has_a_thread = context.service.abilities.threads
    if is_waiting and schedule.is_work and has_a_thread and _offers_choices(context, run):
        expects = Expects.PERMISSION
    return Post(
        run_id=run.id,
        schedule_id=schedule.id,
        due_at=run.due_at,
        expects=expects,
        is_waiting=is_waiting,
        is_work=takes_answers and schedule.is_work,
        is_called_off=run.status in CALLED_OFF,
        is_from_another=schedule.owner != context.me,
        is_done=is_because(run.reason, Why.DONE),
        snooze_of=run.snooze_of,
        may_answer=not takes_answers or rights.may_answer(context, schedule),
    )


def _offers_choices(context: RequestContext, run: Run) -> bool:
    """Any choice that work offers may let it act, so each is treated as a permission."""
    asked = outbox.last_invitation(context.rows, run.id)
    return asked is not None and isinstance(asked.notice, WorkQuestion) and bool(asked.notice.choices)


def _open_questions(context: RequestContext, posts: list[_Said], found: traces.Traces) -> tuple[Post, ...]:
    request = context.chat
    if not request.is_direct or request.is_slash_command:
        return ()
    last = posts[0].post if posts else None
    if (
        last
        and last.expects is not Expects.RESPONSE
        and not last.is_for_member
        and word_order.is_overtaken(context.rows, request, last.run_id)
    ):
        return (last,)  # it has been answered since, which does not pass the words on to an older one
    waiting = responding.waiting_here(context) if found.has_waiting_runs else []
    asked = ((run, outbox.last_invitation(context.rows, run.id)) for run in waiting[:_MOST_POSTS])
    # A chat with sessions shows open questions again each time that it starts.
    return tuple(
        _post(context, run) for run, post in asked if post and (request.session or _is_fresh(context, post))
    )


def _answered(posts: list[_Said], prompted: list[_Said]) -> Post | None:
    questions = {
        one.post.run_id: one.post for one in posts if one.post and one.post.expects is Expects.ANSWER
    }
    return next(
        (questions[one.prompt.run_id] for one in prompted if one.prompt and one.prompt.run_id in questions),
        None,
    )


def _is_fresh(context: RequestContext, delivery: Delivery) -> bool:
    return context.now - delivery.created_at < FRESH
