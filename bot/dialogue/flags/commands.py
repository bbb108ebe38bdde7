"""Every command that has flags, in the order of --help."""

from typing import Annotated

import typer
from typer import Argument, Context, Option

from bot.dialogue.flags import defining
from bot.dialogue.flags.base import Flagged, Json, flagged, text_option

Service = Annotated[str | None, Option(metavar="NAME", help="Only this chat service.")]
Which = Annotated[list[str], Argument(metavar="ID", help="A schedule's id, or words from its task.")]
WhichOrNone = Annotated[
    list[str] | None, Argument(metavar="[ID]", help="A schedule's id, or words from its task.")
]

app = typer.Typer(rich_markup_mode=None, add_completion=False)
app.command("add", help="Make a schedule: add (--at | --when | --cron | --on-demand) [OPTIONS] -- TASK.")(
    defining.define
)
app.command("edit", help="Change a schedule: edit ID [OPTIONS] [-- TASK].")(defining.define)


@app.command("list")
def list_(
    context: Context,
    *,
    all: Annotated[bool, Option("--all", help="Expired and deleted ones too.")] = False,
    paused: Annotated[bool, Option("--paused", help="Only paused ones.")] = False,
    on_demand: Annotated[bool, Option("--on-demand", help="Only those that have no time.")] = False,
    channel: str | None = text_option("Only one channel's.", "ID"),
    service: Service = None,
    json: Json = False,
) -> Flagged:
    """List schedules."""
    return flagged(context)


@app.command("agenda")
def agenda(
    context: Context,
    *,
    words: Annotated[
        list[str] | None, Argument(metavar="[PERIOD]", help="Such as Thursday or next week.")
    ] = None,
    during: str | None = text_option("The period, given as a flag."),
    service: Service = None,
    json: Json = False,
) -> Flagged:
    """Show what is due by day: in the next seven days, or in a period."""
    return flagged(context, during=" ".join([*(words or ()), during or ""]).strip(), words=None)


@app.command("show", help="Show a schedule.")
@app.command("run", help="Run a schedule now, even if it is paused. Its timing stays as it is.")
@app.command("cancel", help="Cancel a run, or a schedule's unfinished runs.")
@app.command("remove", help="Delete a schedule.")
@app.command("address", help="Replace a schedule's secret address. The old one stops working.")
@app.command("why", help="Say what became of a schedule's last start.")
def about_one_schedule(context: Context, *, which: Which, json: Json = False) -> Flagged:
    return flagged(context)


@app.command("pause")
def pause(
    context: Context,
    *,
    which: WhichOrNone = None,
    until: str | None = text_option("When it resumes by itself, such as 'February'."),
    everything: Annotated[bool, Option("--everything", help="Stop all schedules and running work.")] = False,
    service: Service = None,
    json: Json = False,
) -> Flagged:
    """Pause a schedule."""
    return flagged(context)


@app.command("resume")
def resume(
    context: Context,
    *,
    which: WhichOrNone = None,
    everything: Annotated[bool, Option("--everything", help="Undo pause --everything.")] = False,
    service: Service = None,
    json: Json = False,
) -> Flagged:
    """Resume a paused schedule."""
    return flagged(context)


@app.command("skip")
def skip(
    context: Context,
    *,
    which: Which,
    during: str | None = text_option("Such as 'next week'."),
    json: Json = False,
) -> Flagged:
    """Skip a schedule's next start, or those in a period."""
    return flagged(context)


@app.command("turns")
def turns(
    context: Context,
    *,
    which: WhichOrNone = None,
    during: str | None = text_option("Such as 'next week'."),
    person: str | None = text_option("Only this person's turns.", "ID"),
    json: Json = False,
) -> Flagged:
    """Show whose turn it is, in one rotation or in all."""
    return flagged(context)


@app.command("swap")
def swap(
    context: Context,
    *,
    which: WhichOrNone = None,
    person: Annotated[str, Option(metavar="ID", help="Whose turn it is.")],
    other: Annotated[str, Option("--with", metavar="ID", help="Who gives one in return.")],
    during: str | None = text_option("When the first turn is, if it is not their next."),
    other_during: str | None = text_option("Likewise for the other."),
    for_good: Annotated[bool, Option("--for-good", help="Swap their places in the order.")] = False,
    json: Json = False,
) -> Flagged:
    """Swap two people's turns in a rotation."""
    return flagged(context)


@app.command("cover")
def cover(
    context: Context,
    *,
    which: WhichOrNone = None,
    person: str | None = text_option("Whose turn it is. Without it, anybody's.", "ID"),
    by: str | None = text_option("Who takes it.", "ID"),
    nobody: Annotated[bool, Option("--nobody", help="Leave it to the next in the order.")] = False,
    during: str | None = text_option("All turns in a period, in place of the next one."),
    now: Annotated[bool, Option("--now", help="The rest of the turn under way.")] = False,
    json: Json = False,
) -> Flagged:
    """Give somebody's turn in a rotation to another."""
    return flagged(context)


@app.command("rotation")
def rotation(
    context: Context,
    *,
    which: WhichOrNone = None,
    add: str | None = text_option("People, with commas. They go last.", "IDS"),
    after: str | None = text_option("Whom they follow instead.", "ID"),
    remove: str | None = text_option("People, with commas.", "IDS"),
    order: str | None = text_option("The order from the next turn on. Whoever it leaves out follows.", "IDS"),
    json: Json = False,
) -> Flagged:
    """Change who is in a rotation, or their order."""
    return flagged(context)


@app.command("handover")
def handover(
    context: Context, *, which: Which, to: Annotated[str, Option(help="A person.")], json: Json = False
) -> Flagged:
    """Offer a schedule to another owner."""
    return flagged(context)


@app.command("history")
def history(
    context: Context,
    *,
    which: WhichOrNone = None,
    limit: Annotated[int | None, Option(min=1, help="How many entries, newest first.")] = None,
    failed: Annotated[
        bool, Option("--failed", help="Only failed runs, outages and missed check-ins.")
    ] = False,
    revisions: Annotated[bool, Option("--revisions", help="With --json: changes as well as runs.")] = False,
    transcript: Annotated[
        bool,
        Option("--transcript", help="All that one run did. Give its id, or a schedule for its last run."),
    ] = False,
    service: Service = None,
    json: Json = False,
) -> Flagged:
    """Show the runs and changes of one schedule, or of all."""
    return flagged(context)


@app.command("answer")
def answer(
    context: Context, *, run: str, text: Annotated[list[str], Argument(metavar="TEXT")], json: Json = False
) -> Flagged:
    """Answer a waiting run."""
    return flagged(context, text=" ".join(text))


@app.command("answers")
def answers(
    context: Context,
    *,
    which: Which,
    during: str | None = text_option("Such as 'last week' or 'since March 1'."),
    person: str | None = text_option("Only this person's.", "ID"),
    csv: Annotated[bool, Option("--csv", help="Print CSV.")] = False,
    json: Json = False,
) -> Flagged:
    """Show or export a team's past answers."""
    return flagged(context)


@app.command("memory")
def memory(
    context: Context,
    *,
    which: Annotated[str, Argument(metavar="ID")],
    name: Annotated[str | None, Argument(help="One document.")] = None,
    text: Annotated[str | None, Option("--set", help="Replace the document.")] = None,
    append: str | None = text_option("Add to the document."),
    delete: Annotated[bool, Option("--delete", help="Delete the document.")] = False,
    json: Json = False,
) -> Flagged:
    """Read or change what a schedule's runs remember."""
    return flagged(context)


@app.command("presets")
def presets(
    context: Context,
    *,
    name: Annotated[str | None, Argument(help="Make a draft from this one.")] = None,
    to: str | None = text_option("The draft's channel or person.", "ID"),
    json: Json = False,
) -> Flagged:
    """List the ready-made tasks, or make a draft from one."""
    return flagged(context)


@app.command("settings")
def settings(
    context: Context,
    *,
    zone: str | None = text_option("The zone for people who have none.", "ZONE"),
    holidays: str | None = text_option("The workspace's country, such as US or DE-BY, or none.", "CODE"),
    day_off: str | None = text_option("A day that is not worked.", "DATE"),
    day_worked: str | None = text_option("A day that is worked all the same.", "DATE"),
    service: Service = None,
    json: Json = False,
) -> Flagged:
    """Show or change the calendar. A change is for every chat service, unless --service names one."""
    return flagged(context)
