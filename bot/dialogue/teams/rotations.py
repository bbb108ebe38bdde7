"""Words about a rotation as a command. They count only if the person has a rotation that they can be about."""

from dataclasses import replace

from bot.asking import finding, places, rights, rotations, summarising
from bot.asking.context import RequestContext
from bot.boundary import commands
from bot.boundary.commands import Command, OnSchedule
from bot.boundary.fields import Fields
from bot.boundary.problems import Cause, Refused
from bot.boundary.spans import Legend
from bot.dialogue import fixed_forms
from bot.dialogue.table.focus import Expects, Focus
from bot.dialogue.teams import colleagues
from bot.dialogue.teams.in_view import GOES_ON
from bot.proposals import rows
from bot.proposals.rotations import ordering
from bot.results.base import Choice, WhichSchedule
from bot.results.drafts import NewSchedule
from nlp.rotations import lengths, making, reader, wishes
from nlp.rotations.names import ON_CALL
from nlp.rotations.wishes import Wish
from nlp.talk import openings
from scheduler.model.principals import Channel, Person
from scheduler.model.text import Mention, Text, joined
from scheduler.store.tables import Proposal, Run, Schedule


def command_for(
    context: RequestContext, focus: Focus, words: str, legend: Legend
) -> Command | WhichSchedule | None:
    if focus.expects is Expects.TASK:
        return None
    if follow_up := _follow_up(context, focus, words, legend) or _volunteered(context, focus, words):
        return follow_up
    if edit := _with_other_length(context, focus, words) or _with_other_handover(context, focus, words):
        return edit
    if reader.may_name_members(words):
        words, legend = colleagues.with_mentions(context, words, legend)
    if cover := _handed_on(context, focus, words, legend):
        return cover
    new = making.new_rotation_in(words)
    # With "remind" or "ask", the table knows it for a request, and reads what else the message has.
    proposal = (
        commands.Propose(text=legend.restored(words)) if new and not openings.has_lead_in(words) else None
    )
    if new and new.is_sure:
        return proposal
    return _about_a_rotation(context, focus, words, legend) or (None if focus.cards_are_last else proposal)


def plain_request(
    context: RequestContext, focus: Focus, words: str, legend: Legend
) -> Command | WhichSchedule | None:
    """One that must not be posted as the answer to a stand-up, which takes any other words."""
    if reader.may_name_members(words):
        words, legend = colleagues.with_mentions(context, words, legend)
    wish = reader.wish_in(words, context.asker.language)
    if wish is None or focus.cards_are_last or isinstance(wish.deed, wishes.Reorder):
        return None
    if not (_is_no_answer(wish, words) and rotations.theirs(context)) or making.new_rotation_in(words):
        return None
    if fixed_forms.from_flags(words, legend):
        return None
    return _for_its_rotation(context, focus, wish, _command(wish.deed, legend), legend)


def _follow_up(context: RequestContext, focus: Focus, words: str, legend: Legend) -> Command | None:
    asked = focus.options[0].command if focus.expects is Expects.REMARK and focus.options else None
    if not isinstance(asked, commands.ShowTurns) or focus.cards_are_last:
        return None
    look = reader.follow_up_in(words, context.asker.language)
    if look is None:
        return None
    again = _command(look, legend)
    assert isinstance(again, commands.ShowTurns)
    return replace(again, which=asked.which, person=again.person or asked.person)


def _volunteered(context: RequestContext, focus: Focus, words: str) -> Command | None:
    """Under the post of somebody else's turn."""
    post = focus.reminders[0] if focus.in_thread and focus.reminders else None
    if post is None or not reader.volunteers(words, context.asker.language):
        return None
    schedule = context.rows.get_one(Schedule, post.schedule_id)
    if not schedule.in_turn or context.rows.get_one(Run, post.run_id).addressee == context.me:
        return None
    return commands.CoverTurns(which=schedule.id, by=wishes.ME, now=True)


def _handed_on(context: RequestContext, focus: Focus, words: str, legend: Legend) -> Command | None:
    """ "This one" is the turn whose post is in view, or else their own in their only rotation."""
    stand_in = None if focus.cards_are_last else reader.stand_in_named(words, context.asker.language)
    if stand_in is None:
        return None
    found, by = rotations.theirs(context), legend.restored(stand_in)
    if focus.subject is None and len(found) == 1:
        return commands.CoverTurns(which=found[0].id, person=wishes.ME, by=by, now=True)
    if focus.subject and focus.reminders and any(row.id == focus.subject for row in found):
        return commands.CoverTurns(which=focus.subject, by=by, now=True)
    return None


def _with_other_length(context: RequestContext, focus: Focus, words: str) -> Command | None:
    """The table would take the "two weeks" of "two weeks each" for a delay."""
    length = None if focus.cards_are_last else lengths.new_length_in(words)
    if length is None:
        return None
    named = set(length.name)
    found = [row for row in rotations.theirs(context) if rotations.words_naming(row, length.name) == named]
    found = [row for row in found if row.id == focus.subject] or found
    return commands.Edit(which=found[0].id, text=length.rhythm) if len(found) == 1 else None


def _with_other_handover(context: RequestContext, focus: Focus, words: str) -> Command | None:
    """The table would take "make the handover" for a task of its own."""
    when = lengths.new_handover_in(words)
    if when is None:
        return None
    if card := focus.last_card:
        return commands.Amend(proposal=card.id, text=when) if card.reading and card.reading.in_turn else None
    if not words.lower().startswith(("move ", "change ")) or finding.matches(context, "handover"):
        return None  # "do the handover at 5" is a task, and a reminder may be called that
    found = rotations.theirs(context)
    found = [row for row in found if row.id == focus.subject] or found
    return commands.Edit(which=found[0].id, text=when) if len(found) == 1 else None


def _about_a_rotation(
    context: RequestContext, focus: Focus, words: str, legend: Legend
) -> Command | WhichSchedule | None:
    wish = reader.wish_in(words, context.asker.language)
    if wish is None or (focus.expects is Expects.ANSWER and not _is_no_answer(wish, words)):
        return None
    command = _command(wish.deed, legend)
    if focus.last_card and focus.last_card.reading and not (wish.name or isinstance(wish.deed, wishes.Look)):
        if amendment := _amendment(context, focus.last_card.id, command):
            return amendment
        if isinstance(command, commands.ChangeOrder) or not wish.speaks_of_turns:
            return None
    return _for_its_rotation(context, focus, wish, command, legend)


def _is_no_answer(wish: Wish, words: str) -> bool:
    """While a question waits, "I'm on call this week" is the answer to it, and "who is on call?" is not."""
    is_a_request = words.endswith("?") or wish.opens_with_its_verb
    return is_a_request and not wish.is_terse and (wish.speaks_of_turns or bool(wish.name))


def _for_its_rotation(
    context: RequestContext, focus: Focus, wish: Wish, command: OnSchedule, legend: Legend
) -> Command | WhichSchedule | None:
    place = places.named(context, legend.restored(wish.channel)) if wish.channel else None
    channel = place if isinstance(place, Channel) else None
    theirs = rotations.elsewhere(context, (), channel) if channel else rotations.theirs(context)
    named = rotations.best_named(theirs, wish.name)
    if wish.name and not (named or channel):
        named = rotations.best_named(rotations.elsewhere(context, wish.name, None), wish.name)
    unread = set(wish.name) - (rotations.words_naming(named[0], wish.name) if named else set())
    if not wish.is_terse:
        unread.discard(ON_CALL)  # people say it of any rotation, such as one to "watch the pager"
    if not _is_about_turns(context, focus, wish, theirs, named, has_unread=bool(unread)):
        return None
    found = _likeliest(context, focus, named or theirs, command)
    if not found:
        raise Refused(Cause.NO_SUCH_ROTATION)
    if len(found) == 1 and (named or not unread):
        if (
            isinstance(wish.deed, wishes.Look)
            and wish.deed.is_of_the_schedule
            and rights.may_see(context, found[0])
        ):
            return commands.Show(which=found[0].id)
        return replace(command, which=found[0].id)
    if isinstance(command, commands.ShowTurns) and not (named or unread or channel):
        return command
    choices = (
        Choice(
            summarising.schedule(context.rows, context.services.setup, row), replace(command, which=row.id)
        )
        for row in found[: finding.MAX_CHOICES]
    )
    return WhichSchedule(choices=tuple(choices), has_more=len(found) > finding.MAX_CHOICES)


def _is_about_turns(
    context: RequestContext,
    focus: Focus,
    wish: Wish,
    theirs: list[Schedule],
    named: list[Schedule],
    *,
    has_unread: bool,
) -> bool:
    if wish.is_terse and (has_unread or not (named or theirs)):
        return False
    if wish.speaks_of_turns:
        return bool(named) or (wish.is_telling and wish.is_alone) or (bool(theirs) and not has_unread)
    if named:
        # "Add @sam to standup" may as well be about a schedule of that name that is no rotation.
        has_namesake = any(not row.in_turn for row in finding.matches(context, " ".join(wish.name)))
        return not (has_unread or has_namesake) or (
            wish.is_telling and not isinstance(wish.deed, wishes.Look)
        )
    if has_unread or not theirs or wish.channel or not (wish.is_telling or wish.is_alone):
        return False
    if any(row.id == focus.subject for row in theirs):
        return (
            wish.is_telling
            or focus.expects in (*GOES_ON, Expects.DECISION)
            or isinstance(wish.deed, wishes.Reorder)
        )
    return wish.is_telling or (isinstance(wish.deed, wishes.Reorder) and not focus.schedule_ids)


def _likeliest(
    context: RequestContext, focus: Focus, found: list[Schedule], command: Command
) -> list[Schedule]:
    """The one in view, or this channel's, or those that have everybody who is named."""
    members = _members_named(context, command)
    found = [row for row in found if members <= set(row.definition.people)] or found
    here = context.chat.address.place
    in_view = [row for row in found if row.id == focus.subject]
    if isinstance(command, commands.ShowTurns) and command.person and not focus.in_thread:
        in_view = []  # "when is my turn?" is about all of theirs
    return in_view or [row for row in found if row.place == here and isinstance(here, Channel)] or found


def _members_named(context: RequestContext, command: Command) -> set[Person]:
    named: list[Text] = []
    match command:
        case commands.SwapTurns():
            named = [command.person, command.other]
        case commands.CoverTurns() | commands.ShowTurns():
            named = [command.person]
        case commands.ChangeOrder():
            named = [command.remove, command.move, command.after, command.before, command.order]
    return set(rotations.people_in(context, joined(named, " ")))


def _amendment(context: RequestContext, proposal_id: str, command: Command) -> Command | None:
    """For the card of a rotation that is not approved yet."""
    draft = rows.draft_of(context.rows.get_one(Proposal, proposal_id))
    if not (isinstance(draft, NewSchedule) and draft.sketch.reading.in_turn):
        return None
    targets = (draft.sketch.legend.restored(one) for one in draft.sketch.reading.targets if one[0] != "#")
    queue = rotations.people_in(context, joined(targets, " "))
    if isinstance(command, commands.ChangeOrder):
        queue = ordering.reordered(context, queue, command)
    elif isinstance(command, commands.SwapTurns) and command.person and command.other:
        (one,), (other,) = (rotations.people_in(context, text) for text in (command.person, command.other))
        queue = ordering.swapped(queue, one, other)
    else:
        return None
    return commands.Amend(proposal=proposal_id, fields=Fields(in_turn=joined(map(Mention, queue), " ")))


def _command(deed: wishes.Deed, legend: Legend) -> OnSchedule:
    def text(*people: str) -> Text:
        return legend.restored(" ".join(people))

    when = deed.when
    during = "" if when.periods else when.words
    match deed:
        case wishes.Look():
            return commands.ShowTurns(
                person=text(deed.person), during=during, periods=when.periods, next=deed.is_next
            )
        case wishes.Swap():
            return commands.SwapTurns(
                person=text(deed.person),
                other=text(deed.other),
                during=during,
                periods=when.periods,
                other_during="" if deed.other_when.periods else deed.other_when.words,
                other_periods=deed.other_when.periods,
                for_good=deed.for_good,
            )
        case wishes.Retraction():
            return commands.SwapTurns(
                person=text(deed.person),
                other=text(deed.other),
                during=during,
                periods=when.periods,
                back=True,
            )
        case wishes.Cover():
            return commands.CoverTurns(
                person=text(deed.person),
                by=text(deed.by),
                during=during,
                periods=when.periods,
                times=deed.times,
                now=deed.is_now,
                nobody=deed.is_pass,
            )
    return commands.ChangeOrder(
        add=text(*deed.add),
        remove=text(*deed.remove),
        order=text(*deed.order),
        only=deed.only,
        reverse=deed.reverse,
        move=text(*deed.move),
        position=deed.position,
        after=text(deed.after),
        before=text(deed.before),
        during=when.words,
    )
