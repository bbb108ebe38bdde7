"""The scheduler's notices as messages."""

import re
from collections.abc import Iterator
from dataclasses import fields, is_dataclass, replace
from zoneinfo import ZoneInfo

from bot.boundary import commands
from bot.boundary.message import Button, InMenu, Message
from bot.boundary.terms import USUAL, Terms
from bot.views.hooks import notices as hook_notices
from bot.views.looking import transcripts
from bot.views.reader import say_moment
from bot.views.reasons import remedy, worded
from bot.views.rotations import notices as rotation_notices
from bot.views.schedules import ids
from bot.views.teams import colleagues
from bot.views.teams import notices as team_notices
from bot.views.watches import posts as watch_posts
from scheduler.model import notices
from scheduler.model.notices import MAX_LABEL, Announcement, Moment, Notice, Signature
from scheduler.model.reasons import Reason, Why
from scheduler.model.text import Text, clip, filled, joined, mention_of, without_notifying
from scheduler.timing import UNKNOWN_ZONE
from scheduler.timing.words import say_clock, say_zone

_SNOOZES = (
    ("Snooze 20 min", "20 minutes", InMenu("Snooze", "20 minutes")),
    ("Snooze 1 hour", "1 hour", InMenu("Snooze", "1 hour")),
    ("Snooze to tomorrow", "tomorrow", InMenu("Snooze", "Tomorrow")),
    ("Snooze to next week", "next week", InMenu("Snooze", "Next week")),
)
_FIRST_PERSON = re.compile(r"\b(?:i|me|my|mine)\b(?![./-]\w)", re.I)


def message_of(notice: Notice, terms: Terms = USUAL) -> Message:
    match notice:
        case notices.ReminderDue():
            return _reminder(notice)
        case notices.QuestionAsked():
            return _question(notice, terms)
        case notices.RepliesCollected():
            return _replies(notice)
        case notices.MemberReminded():
            return team_notices.with_way_out(_reminder(notice.due), notice)
        case notices.ForTeam():
            return team_notices.message_of(notice)
        case notices.ToAsker():
            return colleagues.to_asker(notice)
        case notices.AddressOwed():
            return hook_notices.address(notice, None)  # the outlet adds the secret
        case notices.CheckIn():
            news = hook_notices.check_in(notice)
            return replace(news, note=_signed(news.note, notice.signature))
        case notices.Withdrawn():
            return Message(note="What stood here was withdrawn.")
        case _:
            return _other(notice, terms)


def _other(
    notice: notices.Worded | notices.WorkNotice | notices.ZoneChanged | notices.ScheduleNotice,
    terms: Terms,
) -> Message:
    match notice:
        case notices.Worded():
            return Message.from_json(notice.message)
        case notices.FromWork():
            return _from_work(notice)
        case notices.ZoneChanged():
            old, new = say_zone(notice.old), say_zone(notice.new)
            return Message(
                text=f"Your time zone is now {new}, and your reminders still go by {old} time.",
                note="If you leave them, they come at the same moments as before.",
                buttons=(Button(f"Move them to {new} time", commands.ChangeZone(zone=notice.new)),),
            )
        case _:
            return _about_schedule(notice, terms)


def _reminder(due: notices.ReminderDue) -> Message:
    called = due.announcement.called
    if called and called.is_only_news:
        return _announced(due.announcement, "🔔", "Webhook", [], "")
    run_id = due.announcement.run_id
    buttons = [
        Button("Done", commands.Done(run=run_id)),
        *(
            Button(label, commands.Snooze(run=run_id, text=words), menu=menu)
            for label, words, menu in _SNOOZES
        ),
        Button(
            "Snooze…", commands.Snooze(run=run_id), asks="Until when?", menu=InMenu("Snooze", "Another time…")
        ),
    ]
    what = "Reminder again ({} of {})".format(*due.repeat) if due.repeat else "Reminder"
    if due.done:
        buttons.append(Button("Done for everyone", commands.Done(run=run_id, for_everyone=True)))
    told = "is told when you mark it done"
    message = _announced(due.announcement, "⏰", what, buttons, told)
    if due.done is None:
        return message
    note = joined([colleagues.done_so_far(due.done), message.note], "\n")
    return replace(message, note=note, buttons=() if due.done.is_closed else message.buttons)


def with_zone(message: Message, notice: Notice) -> Message:
    """For a service on which a reader's clock may be unknown, so that no time in a post passes for theirs."""
    words = f"{message.text} {message.note}"
    zone = next((one.zone for one in _moments(notice) if _clock_of(one) in words), UNKNOWN_ZONE)
    if zone == UNKNOWN_ZONE:
        return message
    return replace(message, note=joined([message.note, f"{say_zone(zone)} time"], " · "))


def _clock_of(moment: Moment) -> str:
    return say_clock(moment.at.astimezone(ZoneInfo(moment.zone)).time().replace(second=0))


def _moments(value: object) -> Iterator[Moment]:
    if isinstance(value, Moment):
        yield value
    elif is_dataclass(value):
        for field in fields(value):
            yield from _moments(getattr(value, field.name))


def unchecked(reminder: Message) -> Message:
    """For one that a reply should have called off."""
    return replace(reminder, note=joined([reminder.note, "I could not check for replies"], " · "))


def _question(asked: notices.QuestionAsked, terms: Terms) -> Message:
    answer = Button("Answer", commands.Answer(run=asked.announcement.run_id), asks=str(asked.title))
    told = "will see your answer"
    message = _announced(asked.announcement, "❓", "Question", [answer], told)
    how = terms.how_to_answer
    if asked.deadline:
        how = f"{how} by {say_moment(asked.deadline)}"
    if asked.is_in_channel:
        how = f"{how} · everyone here will see your answer"
    return replace(message, note=joined([message.note, how], " · "))


def _announced(
    announcement: Announcement, icon: str, what: Text, buttons: list[Button], told: str
) -> Message:
    addressee = mention_of(announcement.addressee) if announcement.addressee else ""
    text = joined([icon, addressee, announcement.text], " ")
    if announcement.link:
        text = joined([text, announcement.link], "\n")
    if announcement.sender:
        what = filled("{what} from {sender}", what=what, sender=mention_of(announcement.sender))
    elif announcement.author and _FIRST_PERSON.search(str(announcement.text)):
        what = filled("{what} from {author}", what=what, author=mention_of(announcement.author))
    if announcement.told:
        # They differ in the repeat of a reminder that has been handed over since.
        sentence = (
            "{what}, who {told}" if announcement.told == announcement.sender else "{what} · {asker} {told}"
        )
        what = filled(sentence, what=what, asker=mention_of(announcement.told), told=told)
    if announcement.turn:
        what = joined([rotation_notices.about_turn(announcement.turn), what], " · ")
    if announcement.may_stop:
        buttons = [*buttons, Button("Stop these", commands.Stop(which=announcement.signature.schedule_id))]
    message = Message(text=text, note=_signed(what, announcement.signature), buttons=tuple(buttons))
    return hook_notices.with_payload(message, announcement.called)


def _replies(collected: notices.RepliesCollected) -> Message:
    if collected.title is None:
        return Message(text=collected.summary)
    title = filled("Replies to: {title}", title=without_notifying(collected.title))
    return Message(title=title, text=collected.summary or "Nobody replied.", note=_late(collected.was_due))


def _from_work(notice: notices.WorkNotice) -> Message:
    message = _what_work_says(notice)
    if notice.transcript_of:
        message = replace(message, buttons=(transcripts.button(notice.transcript_of),))
    if isinstance(notice, notices.WatchNews):
        message = replace(message, buttons=(*message.buttons, *watch_posts.ignoring_buttons(notice)))
    note = joined([message.note, notice.kept], " ")
    if notice.assignee:
        note = joined([note, filled("For {assignee}", assignee=mention_of(notice.assignee))], " ")
    if notice.signature:
        note = _signed(note, notice.signature)
    return replace(message, title=message.title or without_notifying(notice.title), note=note)


def _what_work_says(notice: notices.WorkNotice) -> Message:
    match notice:
        case notices.WorkOutput():
            is_whole = notice.is_first_part and notice.is_last_part
            return Message(
                text="Done." if is_whole and not notice.text else notice.text, format=notice.format
            )
        case notices.WatchNews():
            return Message(text=watch_posts.worded(notice.news), format=notice.format)
        case notices.WorkQuestion():
            return Message(text=_led_by("❓", notice), buttons=_answers(notice))
        case notices.WorkStage():
            return Message(note=_stage(notice))
        case notices.WorkProposal():
            return Message.from_json(notice.card)
        case _:
            return _how_work_fares(notice)


def _how_work_fares(
    notice: notices.WorkFailed
    | notices.WorksAgain
    | notices.AnswerUnused
    | notices.NobodyAnswered
    | notices.BudgetSpent
    | notices.EndedEarly,
) -> Message:
    match notice:
        case notices.WorkFailed():
            lead = (
                "⚠️ This run is held up, and I'll keep trying for a few minutes:"
                if notice.will_retry
                else "⚠️ This run failed:"
            )
            return Message(text=joined([_led_by(lead, notice), worded(notice.obstacle)], " "))
        case notices.WorksAgain():
            return Message(text=watch_posts.works_again(notice))
        case notices.AnswerUnused():
            return Message(text="I have not used that answer, as what I asked about has changed since.")
        case notices.NobodyAnswered():
            return Message(text="Nobody answered in time, so I've stopped this run.")
        case notices.BudgetSpent():
            sentence = "I stopped this: {reason}. It goes on after midnight UTC. Reminders are not affected."
            note = "" if notice.signature else ids([notice.schedule_id])
            return Message(text=filled(sentence, reason=worded(notice.reason)), note=note)
        case notices.EndedEarly():
            return Message(text=_led_by("This run ended early.", notice))


def _led_by(lead: str, notice: notices.FromWork) -> Text:
    return joined([lead, notice.text], " ") if notice.is_first_part else notice.text


def _answers(question: notices.WorkQuestion) -> tuple[Button, ...]:
    if not question.is_last_part:
        return ()
    answer = commands.Answer(run=question.run_id, asked=question.number)
    choices = [Button(clip(choice, MAX_LABEL), replace(answer, text=choice)) for choice in question.choices]
    return (
        *choices,
        Button("Answer…", answer, asks=question.prompt or "Your answer"),
    )


def _stage(notice: notices.WorkStage) -> str:
    if notice.stage.code is Why.AT_STEP:
        return f"Step {notice.stage.detail}: {notice.step}"
    return f"{str(worded(notice.stage)).capitalize()}…"


def _about_schedule(notice: notices.ScheduleNotice, terms: Terms) -> Message:
    id = notice.schedule_id
    match notice:
        case notices.ScheduleHalted():
            again = (
                Button("Resume", commands.Resume(which=id))
                if notice.is_paused
                else Button("Try again", commands.RunNow(which=id))
            )
            lead = "I paused this." if notice.is_paused else "This did not get through."
            trouble = _trouble(id, notice.title, lead, notice.reason, terms)
            return replace(trouble, buttons=(again, Button("Edit", commands.Edit(which=id))))
        case notices.ScheduleHeld():
            if notice.reason.code is Why.RESTORED_RUN_OWED:
                buttons = (
                    Button("Run it now", commands.Resume(which=id)),
                    Button("Delete it", commands.Remove(which=id)),
                )
            else:
                buttons = (
                    Button("Resume", commands.Resume(which=id)),
                    Button("Run it now", commands.RunNow(which=id)),
                )
            return replace(
                _trouble(id, notice.title, "I'm holding this.", notice.reason, terms), buttons=buttons
            )
        case notices.AddressHeld():
            return hook_notices.held(notice)
        case notices.TurnsChanged():
            return rotation_notices.turns_changed(notice)
        case notices.OwnerLeft():
            return _trouble(id, notice.title, "I paused this.", Reason(Why.OWNER_LEFT), terms)
        case notices.HandoverDeclined():
            return Message(
                text=filled("{by} did not take over your schedule.", by=mention_of(notice.by)),
                note=ids([id]),
                buttons=(Button("Show it", commands.Show(which=id)),),
            )
        case notices.RecipientStopped():
            text = filled("{by} stopped getting this.", by=mention_of(notice.by))
            return Message(title=without_notifying(notice.title), text=text, note=ids([id]))


def _trouble(schedule_id: str, title: Text, lead: str, reason: Reason, terms: Terms) -> Message:
    text = joined([lead, worded(reason), remedy(reason, schedule_id, terms)], " ")
    return Message(title=without_notifying(title), text=text, note=ids([schedule_id]))


def _signed(note: Text, signature: Signature) -> Text:
    notes = [note, _late(signature.was_due)]
    if signature.run_by:
        notes.append(filled("run by {person}", person=mention_of(signature.run_by)))
    return joined([*notes, signature.schedule_id], " · ")


def _late(was_due: Moment | None) -> str:
    return f"late: it was due {say_moment(was_due)}" if was_due else ""
