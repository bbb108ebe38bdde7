"""The posts: an address for its owner, a call's payload, and a job's silence and return."""

from dataclasses import replace

from bot.boundary import commands
from bot.boundary.message import Button, Message
from bot.views.reader import say_moment
from scheduler.model.notices import AddressHeld, AddressOwed, Called, CheckIn
from scheduler.model.text import Code, Text, filled, joined, mention_of, without_notifying
from scheduler.timing.words import say_length

_MINUTE, _HOUR, _DAY = 60, 3600, 86400


def address(owed: AddressOwed, url: str | None) -> Message:
    """`url` is None for one that was replaced before it could be posted."""
    title = without_notifying(owed.title)
    if url is None:
        return Message(title=title, text="Its address has changed again.", note=f"ID {owed.schedule_id}")
    if owed.is_for_silence:
        how = filled(
            "Have the job run this each time it succeeds:\n{command}",
            command=Code(f"curl -fsS --retry 5 --retry-connrefused {url}"),
        )
    else:
        how = filled("GET or POST to this address starts it:\n{url}", url=Code(url))
    notes = ["Keep it secret. I can't show it again, only replace it.", f"ID {owed.schedule_id}"]
    if url.startswith("/"):
        notes.insert(0, "Put Whenbot's own address before it, as WHENBOT_PUBLIC_URL is not set.")
    return Message(title=title, text=how, note=" · ".join(notes))


def held(notice: AddressHeld) -> Message:
    return Message(
        title=without_notifying(notice.title),
        text="Its secret address is switched off. The database was restored, and I can't tell whether the address"
        " was replaced after the backup. Get a new one, or ask whoever runs Whenbot to switch it on again.",
        note=f"ID {notice.schedule_id}",
        buttons=(Button("New address", commands.NewAddress(which=notice.schedule_id)),),
    )


def with_payload(message: Message, called: Called | None) -> Message:
    """A payload is a plain string, so nothing in it can notify anybody."""
    if called is None or not called.excerpt.text:
        return message
    excerpt = called.excerpt
    shown = f"{excerpt.text}\n…" if excerpt.is_cut else excerpt.text
    return replace(message, items=(Message(text=shown, format="code" if excerpt.is_data else "plain"),))


def check_in(notice: CheckIn) -> Message:
    addressee = mention_of(notice.addressee) if notice.addressee else ""
    icon = "🔴" if notice.state == "silent" else "🟢"
    notes = []
    if notice.last and notice.state != "back":
        notes.append(f"Last check-in: {say_moment(notice.last)}")
    if notice.may_have_missed:
        notes.append("I was out of reach for a part of that time, and may have missed a call")
    return Message(text=joined([icon, *notice.crowd, addressee, _news(notice)], " "), note=" · ".join(notes))


def _news(notice: CheckIn) -> Text:
    job, length = _capitalised(notice.job), _length(notice.seconds)
    if notice.state == "back":
        if notice.last is None:
            return filled("{job} has checked in for the first time.", job=job)
        return filled("{job} has checked in again, after {length}.", job=job, length=length)
    if notice.state == "fine":
        sentence = "{job} is on time." if notice.last else "{job} has yet to check in, and is not overdue."
        return filled(sentence, job=job)
    if notice.deadline:
        return filled("{job} did not check in by {time}.", job=job, time=say_moment(notice.deadline))
    if notice.last is None:
        return filled("{job} has never checked in, in {length}.", job=job, length=length)
    return filled("{job} has not checked in for {length}.", job=job, length=length)


def _capitalised(job: Text) -> Text:
    """A name such as "db-sync" stays as it is."""
    if isinstance(job, str) and job.startswith(("the ", "my ", "our ")):
        return job[0].upper() + job[1:]
    return job


def _length(seconds: int) -> str:
    """Rounded down, to the unit that people would use."""
    if seconds >= 3 * _DAY:
        return say_length(seconds - seconds % _DAY, _DAY)
    unit = _HOUR if seconds >= 3 * _HOUR else _MINUTE
    return say_length(max(seconds - seconds % unit, _MINUTE), _HOUR)
