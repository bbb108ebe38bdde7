"""What a team's members are asked, and the summary of their answers."""

from collections.abc import Sequence
from dataclasses import replace
from zoneinfo import ZoneInfo

from bot.boundary import commands
from bot.boundary.message import Button, Message
from bot.views.hooks.notices import with_payload
from scheduler.model import notices
from scheduler.model.notices import MemberAsked, Moment, TeamSummary
from scheduler.model.principals import Person, Place
from scheduler.model.responses import Response, Tally
from scheduler.model.teams import Member
from scheduler.model.text import (
    Italic,
    Mention,
    Span,
    Text,
    clip,
    filled,
    joined,
    mention_of,
    without_notifying,
)
from scheduler.timing import UNKNOWN_ZONE, say_time
from scheduler.timing.words import say_clock, say_date

# Of each list in a summary. Its button gives the rest.
_NAMED = 30


def message_of(notice: notices.TeamNotice) -> Message:
    match notice:
        case MemberAsked():
            return _question(notice)
        case notices.MemberThanked():
            return _thanks(notice)
        case TeamSummary():
            return _summary(notice)
        case notices.TeamProgress():
            return _done_so_far(notice)
        case notices.LateAnswer():
            sentence = "{who} has answered late. I've added it to the summary."
            return Message(
                title=without_notifying(notice.title), text=filled(sentence, who=name_of(notice.member))
            )
        case notices.AnswersDropped():
            return Message(
                title=without_notifying(notice.title),
                text="Other people will get this summary now, so I have dropped your answers and will ask again.",
            )
        case notices.RunCalledOff():
            text = (
                "This has been called off, so there is nothing more to answer and there will be no summary."
            )
            if notice.is_back_on:
                text = "This is on after all. What you have answered still counts."
            return Message(title=_heading(notice), text=text)


def name_of(member: Member) -> Text:
    """Not as a mention, which would notify everybody in each summary, even those who are away."""
    return member.name or member.person.id


def with_way_out(reminder: Message, reminded: notices.MemberReminded) -> Message:
    if not reminded.may_leave:
        return reminder
    leave = commands.Leave(which=reminded.due.announcement.signature.schedule_id)
    return replace(reminder, buttons=(*reminder.buttons, Button("Stop these", leave)))


def _at(deadline: Moment) -> str:
    zone = ZoneInfo(deadline.zone)
    at = deadline.at.astimezone(zone)
    if deadline.zone != UNKNOWN_ZONE and at.date() == deadline.now.astimezone(zone).date():
        return f"at {say_clock(at.time().replace(second=0, microsecond=0))}"
    return f"on {say_time(deadline.at, deadline.zone, deadline.now)}"


def response(one: Response, *, with_questions: bool) -> Message:
    lines: list[Text | Span] = []
    for question, answer in one.answers:
        if with_questions:
            lines.append(Italic(question) if isinstance(question, str) else question)
        lines.append(answer)
    return Message(title=name_of(one.member), text=without_notifying(joined(lines, "\n")))


def tally_facts(tally: Tally, most: int, *, is_reminder: bool = False) -> tuple[tuple[str, Text], ...]:
    lists = {
        "Not done" if is_reminder else "No answer": tally.silent,
        "Not reminded yet" if is_reminder else "Not asked yet": tally.to_be_asked,
        "Skipped": tally.skipped,
        "Away": tally.away,
        "Could not be reminded" if is_reminder else "Could not be asked": tally.unreached,
    }
    return tuple((label, names(members, most)) for label, members in lists.items() if members)


def names(members: Sequence[Member], most: int) -> Text:
    shown = joined(map(name_of, members[:most]), ", ")
    return (
        filled("{shown} and {more:,} more", shown=shown, more=len(members) - most)
        if members[most:]
        else shown
    )


def _heading(summary: TeamSummary | notices.TeamProgress | notices.RunCalledOff) -> Text:
    day = summary.start.at.astimezone(ZoneInfo(summary.start.zone)).date()
    return joined([without_notifying(summary.title), say_date(day, day)], " · ")


def _question(asked: MemberAsked) -> Message:
    announcement, run_id = asked.announcement, asked.announcement.run_id
    is_opening = asked.is_nudge or asked.is_again or asked.question == 0
    answer = commands.Answer(run=run_id, asked=asked.question)
    buttons = [Button("Answer", answer, asks=clip(str(announcement.text), 200))]
    notes: list[Text] = []
    if asked.questions > 1:
        notes.append(f"{asked.question + 1} of {asked.questions}")
    if is_opening:
        buttons.append(Button("Skip today" if announcement.may_stop else "Skip", commands.SitOut(run=run_id)))
        if announcement.may_stop:
            buttons.append(Button("Leave", commands.Leave(which=announcement.signature.schedule_id)))
        notes += _about(asked)
    else:
        notes.append("“undo” takes your last answer back")
    message = Message(
        title=_title(asked) if is_opening else "",
        text=joined([joined(["❓", announcement.text], " "), announcement.link if is_opening else ""], "\n"),
        note=joined(notes, " · "),
        buttons=tuple(buttons),
    )
    return with_payload(message, announcement.called) if is_opening else message


def _title(asked: MemberAsked) -> Text:
    if asked.is_nudge:
        return joined([asked.name, "There is still time to answer"], " · ")
    return asked.name


def _about(asked: MemberAsked) -> list[Text]:
    announcement = asked.announcement
    sender = filled("from {sender}", sender=mention_of(announcement.sender)) if announcement.sender else ""
    return [sender, _who_reads(asked.readers, asked.deadline), announcement.signature.schedule_id]


def _who_reads(readers: Place | None, deadline: Moment | None, *, may_come_sooner: bool = False) -> Text:
    who: Text = "Only you"
    if isinstance(readers, Person):
        who = joined([mention_of(readers)])
    elif readers:
        who = filled("Everyone in {channel}", channel=Mention(readers))
    if deadline is None:
        return filled("{who} can see your answers in the summary, which is already posted", who=who)
    sentence = "{who} will see your answers {when}"
    if may_come_sooner:
        sentence = "{who} will see your answers {when}, or once everybody has answered"
    return filled(sentence, who=who, when=_at(deadline))


def _thanks(thanked: notices.MemberThanked) -> Message:
    several = len(thanked.questions) > 1
    buttons = (
        Button(
            f"Change answer {number + 1}" if several else "Change my answer",
            commands.Answer(run=thanked.run_id, asked=number, replaces=True),
            asks=clip(str(question), 200),
        )
        for number, question in enumerate(thanked.questions)
    )
    readers = _who_reads(thanked.readers, thanked.deadline, may_come_sooner=thanked.may_come_sooner)
    return Message(text=filled("Thanks. {readers}.", readers=readers), buttons=tuple(buttons))


def _done_so_far(so_far: notices.TeamProgress) -> Message:
    tally = so_far.tally
    done = [("Done", names(tally.responded, _NAMED))] if tally.responded else []
    return Message(
        title=_heading(so_far),
        text=f"{len(tally.responded):,} of {tally.expected:,} marked it done.",
        facts=(*done, *tally_facts(tally, _NAMED, is_reminder=True)),
        note=so_far.schedule_id,
        buttons=_whole_lists(tally, so_far.run_id),
    )


def _whole_lists(tally: Tally, run_id: str) -> tuple[Button, ...]:
    return (Button("Show everyone", commands.WhoAnswered(run=run_id)),) if tally.size > _NAMED else ()


def _summary(summary: TeamSummary) -> Message:
    items = tuple(response(one, with_questions=summary.has_several_questions) for one in summary.responses)
    tally = summary.tally
    if tally is None:
        return Message(items=items)
    notes = [f"{len(tally.responded):,} of {tally.expected:,} answered"]
    if summary.goes_on:
        notes.append("more answers follow under this")
    return Message(
        title=_heading(summary),
        items=(*items, Message(facts=tally_facts(tally, _NAMED))),
        note=joined([*notes, summary.schedule_id], " · "),
        buttons=_whole_lists(tally, summary.run_id),
    )
