"""What a team's members are asked, and the summary of their answers."""

from collections.abc import Sequence
from zoneinfo import ZoneInfo

from bot.boundary import commands
from bot.boundary.message import Button, Message
from scheduler.model import notices
from scheduler.model.notices import MemberAsked, Moment, TeamSummary
from scheduler.model.principals import Person, Place
from scheduler.model.responses import Response, Tally
from scheduler.model.teams import Member
from scheduler.model.text import Mention, Text, clip, filled, joined, mention_of, without_notifying
from scheduler.timing import say_time
from scheduler.timing.words import say_clock, say_date

# Of each list in a summary. Its button gives the rest.
_NAMED = 30


def message_of(notice: notices.TeamNotice) -> Message:
    match notice:
        case MemberAsked():
            return _question(notice)
        case TeamSummary():
            return _summary(notice)
        case notices.LateAnswer():
            sentence = "{who} has answered late. I've added it to the summary."
            return Message(
                title=without_notifying(notice.title), text=filled(sentence, who=name_of(notice.member))
            )


def name_of(member: Member) -> Text:
    """Not as a mention, which would notify everybody in each summary, even those who are away."""
    return member.name or member.person.id


def who_reads(readers: Place, me: Person | None = None) -> Text:
    if readers == me:
        return "Only you will see your answers"
    if isinstance(readers, Person):
        return filled("{person} will see your answers", person=mention_of(readers))
    return filled("Everyone in {channel} will see your answers", channel=Mention(readers))


def at_deadline(deadline: Moment) -> str:
    zone = ZoneInfo(deadline.zone)
    at = deadline.at.astimezone(zone)
    if at.date() == deadline.now.astimezone(zone).date():
        return f"at {say_clock(at.time().replace(second=0, microsecond=0))}"
    return f"on {say_time(deadline.at, deadline.zone, deadline.now)}"


def response(one: Response, *, with_questions: bool) -> Message:
    lines = [
        joined([filled("_{question}_", question=without_notifying(question)), answer], "\n")
        if with_questions
        else answer
        for question, answer in one.answers
    ]
    return Message(title=name_of(one.member), text=without_notifying(joined(lines, "\n")))


def tally_facts(tally: Tally, most: int) -> tuple[tuple[str, Text], ...]:
    lists = {
        "No answer": tally.silent,
        "Not asked yet": tally.to_be_asked,
        "Skipped": tally.skipped,
        "Away": tally.away,
        "Not reached": tally.unreached,
    }
    return tuple((label, names(members, most)) for label, members in lists.items() if members)


def names(members: Sequence[Member], most: int) -> Text:
    shown = joined(map(name_of, members[:most]), ", ")
    return (
        filled("{shown} and {more:,} more", shown=shown, more=len(members) - most)
        if members[most:]
        else shown
    )


def heading(summary: TeamSummary) -> Text:
    day = summary.start.at.astimezone(ZoneInfo(summary.start.zone)).date()
    return joined([without_notifying(summary.title), say_date(day, day)], " · ")


def _question(asked: MemberAsked) -> Message:
    announcement, run_id = asked.announcement, asked.announcement.run_id
    is_opening = asked.is_nudge or asked.question == 0
    answer = commands.Answer(run=run_id, asked=asked.question)
    buttons = [Button("Answer", answer, asks=clip(str(announcement.text), 200))]
    notes: list[Text] = []
    if asked.questions > 1:
        notes.append(f"{asked.question + 1} of {asked.questions}")
    if is_opening:
        notes += _about(asked)
    return Message(
        title=_title(asked) if is_opening else "",
        text=joined([joined(["❓", announcement.text], " "), announcement.link if is_opening else ""], "\n"),
        note=joined(notes, " · "),
        buttons=tuple(buttons),
    )


def _title(asked: MemberAsked) -> Text:
    if asked.is_nudge:
        return joined([asked.name, "There is still time to answer"], " · ")
    return asked.name


def _about(asked: MemberAsked) -> list[Text]:
    announcement = asked.announcement
    sender = filled("from {sender}", sender=mention_of(announcement.sender)) if announcement.sender else ""
    when = at_deadline(asked.deadline) if asked.deadline else "in the summary, which is already posted"
    readers = filled("{who_reads} {when}", who_reads=who_reads(asked.readers), when=when)
    return [sender, readers, announcement.signature.schedule_id]


def _summary(summary: TeamSummary) -> Message:
    items = tuple(response(one, with_questions=summary.has_several_questions) for one in summary.responses)
    tally = summary.tally
    if tally is None:
        return Message(items=items)
    notes = [f"{len(tally.responded):,} of {tally.expected:,} answered"]
    if summary.goes_on:
        notes.append("more answers follow in the thread")
    return Message(
        title=heading(summary),
        items=(*items, Message(facts=tally_facts(tally, _NAMED))),
        note=joined([*notes, summary.schedule_id], " · "),
    )
