"""Runs and revisions in words."""

from bot.boundary import commands
from bot.boundary.message import Button, Message
from bot.boundary.reply import Reply
from bot.results.looks import CheckIns, Explanation, Failed, Failures, Outage, Recalled, Recap, Timeline
from bot.results.summaries import RevisionSummary, RunSummary
from bot.views import entries, reasons, schedules
from bot.views.reader import Reader, named
from scheduler.model.reasons import Why
from scheduler.model.statuses import DeliveryStatus, RunStatus, ScheduleStatus, Trigger
from scheduler.model.text import Link, Text, clip, clip_spans, filled, joined, without_group_mentions

_UNDER_WAY = (DeliveryStatus.PENDING, DeliveryStatus.SENDING)
# The title, and what is said if there are none.
_RECAPS = {
    "all": ("When I reminded you", "I have not reminded you of that, or not at that time."),
    "done": ("Marked done", "You have marked no reminder done."),
    "open": ("Not marked done", "No reminder that has come is waiting to be marked done."),
    "answers": ("Your answers", "I found no answers of yours."),
}
_POSTED = {
    DeliveryStatus.SENT: "posted",
    DeliveryStatus.FAILED: "not posted",
    DeliveryStatus.PENDING: "not yet posted",
    DeliveryStatus.SENDING: "not yet posted",
    DeliveryStatus.CANCELLED: "",
    None: "",
}


def timeline(reader: Reader, result: Timeline) -> Reply:
    if not result.entries:
        return Reply(Message(text="Nothing has run yet."))
    items = (
        run(reader, one) if isinstance(one, RunSummary) else _revision(reader, one) for one in result.entries
    )
    return Reply(Message(title="History", items=tuple(items)))


def recap(reader: Reader, result: Recap) -> Reply:
    title, if_none = _RECAPS[result.sort]
    notes = ["This goes back seven days."] if result.is_of_the_last_week else []
    if result.has_more:
        notes.append("There are earlier ones too.")
    if result.sort == "done" and any(one.answers for one in result.entries):
        title = "Marked done, and what you answered"
    if not result.entries:
        came = Button("Show all that came", commands.LookBack())
        buttons = (came,) if result.sort == "done" else ()
        return Reply(Message(text=if_none, note=" ".join(notes), buttons=buttons))
    items = tuple(_recalled(reader, one) for one in result.entries)
    return Reply(Message(title=title, items=items, note=" ".join(notes)))


def _recalled(reader: Reader, one: Recalled) -> Message:
    lines = [
        one.title,
        *(filled("→ {answer}", answer=clip_spans(answer, 300)) for answer in one.answers[-3:]),
    ]
    mark = ""
    if one.snoozed_until:
        mark = f"snoozed until {reader.time(one.snoozed_until)}"
    elif not one.answers:
        mark = "✓ Done" if one.is_done else "not marked done"
    return Message(
        text=joined([without_group_mentions(line) for line in lines], "\n"),
        note=joined([reader.time(one.due_at), mark], " · "),
    )


def explanation(reader: Reader, result: Explanation) -> Reply:
    schedule = result.schedule
    lines: list[Text] = []
    if result.workspace_paused:
        lines.append(schedules.EVERYTHING_PAUSED)
    if until := schedule.snoozed_until(reader.me):
        lines.append(f"It is snoozed until {reader.time(until)}.")
    elif schedule.status is not ScheduleStatus.ACTIVE:
        lines.append(joined([_since(reader, result), reasons.worded(schedule.reason)], " "))
    elif result.is_overdue:
        lines.append("A start is overdue and waits for a running Whenbot.")
    if result.check_ins:
        lines += _check_ins(reader, result.check_ins)
    for one in result.runs:
        holdups = dict.fromkeys(
            post.note for post in one.deliveries if post.note and post.status in _UNDER_WAY
        )
        line = filled("{due}: {outcome}", due=reader.time(one.due_at), outcome=outcome(one))
        lines.append(
            joined([line, *(filled("({note})", note=reasons.worded(note)) for note in holdups)], " ")
        )
    if not (result.runs or result.check_ins):
        lines.append("No start has been due yet.")
    if schedule.prospect and schedule.prospect.starts and not result.check_ins:
        lines.append(
            f"Next: {reader.time_in(schedule.prospect.definition.timing.zone, schedule.prospect.starts[0])}."
        )
    title = without_group_mentions(schedule.title)
    buttons = list(entries.ways_back(reader, schedule))
    if schedule.status is ScheduleStatus.PAUSED and schedule.owner == reader.me:
        buttons.append(Button("Resume", commands.Resume(which=schedule.id)))
    buttons.append(Button("Manage", commands.Show(which=schedule.id)))
    return Reply(
        Message(
            title=title, text=joined(lines, "\n"), note=schedules.ids([schedule.id]), buttons=tuple(buttons)
        )
    )


def _check_ins(reader: Reader, job: CheckIns) -> list[str]:
    lines = [f"It last checked in {reader.time(job.last_at)}." if job.last_at else "It has never checked in."]
    if not job.has_address:
        lines.append("It has no address to call yet, so no check-in is expected.")
    elif job.overdue_since:
        lines.append(f"It has been overdue since {reader.time(job.overdue_since)}.")
    elif job.expected_by:
        lines.append(f"The next check-in is expected by {reader.time(job.expected_by)}.")
    return lines


def failures(reader: Reader, result: Failures) -> Reply:
    then = f"since {reader.time(result.period.first)}"
    if result.period.end < reader.now:
        then = f"between {reader.time(result.period.first)} and {reader.time(result.period.end)}"
    sections = []
    if result.outages:
        sections.append(
            Message(title="Down now", items=tuple(_outage(reader, one) for one in result.outages))
        )
    if result.failed:
        sections.append(
            Message(title=f"Failed {then}", items=tuple(_failed(reader, one) for one in result.failed))
        )
    lines = []
    if not result.failed:
        lines.append(f"Nothing failed {then}.")
    if not result.outages:
        lines.append("No monitor is down now.")
    note = "There are more. Ask about a shorter time to see them." if result.has_more else ""
    return Reply(Message(text=" ".join(lines), items=tuple(sections), note=note))


def _outage(reader: Reader, outage: Outage) -> Message:
    state = "overdue" if outage.is_a_job else "down"
    return Message(
        text=without_group_mentions(outage.title),
        note=f"{state} since {reader.time(outage.since)} · {outage.schedule_id}",
    )


def _failed(reader: Reader, failed: Failed) -> Message:
    last = failed.last
    when = reader.time(last.due_at)
    if failed.count > 1:
        when = f"{failed.count} times, last {when}"
    return Message(
        text=without_group_mentions(last.title),
        note=joined([when, reasons.worded(last.reason), last.schedule_id], " · "),
    )


def run(reader: Reader, summary: RunSummary) -> Message:
    title, output = str(summary.title), str(summary.output)
    lines = [without_group_mentions(summary.title)]
    if output and clip(output, 80) != clip(title, 80) and not output.startswith(title):
        lines.append(filled("→ {output}", output=without_group_mentions(clip_spans(summary.output, 300))))
    for reply in summary.replies[-3:]:
        if str(reply.text) not in output:
            lines.append(filled("{who}: {words}", who=named(reply.by), words=clip(str(reply.text), 200)))
    note = joined([reader.time(summary.due_at), outcome(summary), summary.schedule_id], " · ")
    return Message(text=joined(lines, "\n"), note=note)


def outcome(summary: RunSummary) -> Text:
    notes: list[Text] = [summary.status.value]
    if summary.reason:
        notes = [
            filled("{status} ({reason})", status=summary.status.value, reason=reasons.worded(summary.reason))
        ]
    if summary.by:
        notes.append(filled("run by {who}", who=named(summary.by)))
    elif summary.trigger is Trigger.RETRY:
        notes.append("a retry")
    elif summary.trigger is Trigger.CALL:
        notes.append("by a call")
    lateness, duration = summary.lateness or 0, summary.duration or 0
    if summary.late or lateness >= 2:
        notes.append(f"{_length(lateness)} late")
    only_waited = summary.reason is not None and summary.reason.code is Why.ANSWERED
    if duration >= 1 and not only_waited:
        notes.append(f"took {_length(duration)}")
    if summary.link and summary.status in (RunStatus.RUNNING, RunStatus.WAITING):
        notes.append(joined([Link(summary.link, "thread")]))
    if summary.tokens:
        notes.append(f"{summary.tokens:,} tokens")
    return joined([*notes, _POSTED[summary.delivery]], " · ")


def _revision(reader: Reader, summary: RevisionSummary) -> Message:
    return Message(
        text=without_group_mentions(summary.title),
        note=filled(
            "{time} · {change} by {who} · {id}",
            time=reader.time(summary.at),
            id=summary.schedule_id,
            change=reasons.worded_change(summary.change),
            who=reader.you_or(summary.by),
        ),
    )


def _since(reader: Reader, result: Explanation) -> Text:
    status, change = result.schedule.status.value, result.stopped_by
    if change is None:
        return f"It is {status}."
    return filled(
        "It is {status} since {time}, by {who}.",
        status=status,
        time=reader.time(change.at),
        who=reader.you_or(change.by),
    )


def _length(seconds: float) -> str:
    if seconds < 10:
        return f"{seconds:.1f} s"
    if seconds < 60:
        return f"{seconds:.0f} s"
    if seconds < 5400:
        return f"{seconds / 60:.0f} min"
    return f"{seconds / 3600:.1f} h"
