"""A run's transcript in words."""

from bot.boundary import commands
from bot.boundary.message import Button, Message
from bot.boundary.reply import Reply
from bot.results.transcripts import Entry, TranscriptShown
from bot.views.looking import history
from bot.views.reader import Reader
from scheduler.model.splitting import PART, split
from scheduler.model.statuses import EntryKind
from scheduler.model.text import filled, joined, without_notifying


def button(run_id: str) -> Button:
    return Button("Transcript", commands.History(which=run_id, transcript=True))


def transcript(reader: Reader, result: TranscriptShown) -> Reply:
    run = result.run
    parts = [_entry(reader, entry) for entry in result.entries]
    if run.output:
        parts.append(f"Result:\n{run.output}")
    whole = "\n\n".join(parts) or "Nothing is recorded for this run."
    title = filled("Transcript of {title}", title=without_notifying(run.title))
    note = joined([reader.time(run.due_at), history.outcome(run), f"run {run.id}"], " · ")
    if result.page is None:
        return Reply(Message(title=title, text=whole, note=note))

    pages = split(whole, PART)
    page = min(max(result.page, 1), len(pages))
    turns = {"Previous": page - 1, "Next": page + 1, "Last": len(pages) if page + 1 < len(pages) else 0}
    buttons = [
        Button(label, commands.History(which=run.id, transcript=True, page=to))
        for label, to in turns.items()
        if 1 <= to <= len(pages)
    ]
    if len(pages) > 1:
        note = joined([f"Page {page} of {len(pages)}", note], " · ")
    message = Message(title=title, text=pages[page - 1], format="code", note=note, buttons=tuple(buttons))
    # The button under a run's result names no page, and that result must stay.
    return Reply(message, replaces=result.page > 0)


def _entry(reader: Reader, entry: Entry) -> str:
    at = f"[{reader.local(entry.at):%H:%M:%S}]"
    match entry.kind:
        case EntryKind.WORDS:
            head = f"{at} The {entry.agent} said:"
        case EntryKind.CALL:
            head = f"{at} The {entry.agent} called {entry.name} {entry.given}"
        case EntryKind.COMMAND:
            head = f"{at} $ {entry.given}"
    text = "(Guests cannot see what it read.)" if entry.text is None else entry.text.rstrip()
    return f"{head}\n{text}".rstrip()
