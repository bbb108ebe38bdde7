"""The command line. Heavy parts are imported by the command that needs them, so `parse` and --help start fast."""

import gc
import json
import os
import sys
from functools import partial
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from bot.boundary import storable
from bot.dialogue.flags import commands as flags
from bot.dialogue.flags.base import Flagged, Json
from scheduler.model.errors import Refusal

app = typer.Typer(rich_markup_mode=None, pretty_exceptions_enable=False)
app.registered_commands += flags.app.registered_commands


def main() -> None:
    # Left as it is, collecting garbage takes a tenth of start-up and a third of a burst.
    gc.set_threshold(100_000)
    sys.stdout.reconfigure(encoding="utf-8", errors="replace")  # type: ignore[union-attr]
    status = _run()
    if "scheduler.cluster.node" in sys.modules:
        # Work that did not end in time is saved, and must not keep the process alive.
        os._exit(status)
    gc.freeze()  # or Python looks through every imported library for garbage on its way out
    sys.exit(status)


def _run() -> int:
    """The exit status. What the operator can mend is said in a sentence, and only a bug gets a traceback."""
    try:
        _check_arguments(sys.argv[1:])
        try:
            app(prog_name="whenbot")
        finally:
            sys.stdout.flush()
    except SystemExit as end:
        return int(end.code or 0)
    except Refusal as refusal:
        cause = str(refusal)
    except OSError as error:
        cause = f"Cannot use {error.filename or 'a file or the output'}: {error.strerror or error}."
        # Python would try again at exit to write what is left, and fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except Exception as error:
        from bot.settings import environment
        from scheduler.store import database

        if not isinstance(error, database.FAULTS):
            raise
        cause = database.explain(environment.load().whenbot_database_url, error)
    print(cause, file=sys.stderr)
    return 1


def _check_arguments(arguments: list[str]) -> None:
    # These two take only a file's name, which is not stored and may hold any bytes.
    if arguments[:1] not in (["backup"], ["import"]):
        for argument in arguments:
            storable.check(argument, f"The argument {argument[:40]!r}")


def _perform(command: Flagged | None, **_: object) -> None:
    if command:
        from bot.cli import operator

        operator.perform(command)


@app.callback(invoke_without_command=True, result_callback=_perform)
def whenbot(context: typer.Context, *, version: Annotated[bool, Option("--version")] = False) -> None:
    """Reminders, questions and scheduled work, from plain words. With no command, opens the chat."""
    if version:
        from importlib import metadata

        print(metadata.version("whenbot"))
    elif context.invoked_subcommand is None:
        chat()


@app.command()
def chat() -> None:
    """Chat in the terminal, with the scheduler running."""
    from bot.app import wiring
    from bot.cli import databases

    with databases.for_node() as (db, loaded):
        wiring.run(partial(wiring.chat, db, loaded), terminal=True)


@app.command()
def serve(
    port: Annotated[int | None, Option(min=1, max=65535, help="3000 unless given.")] = None,
    bind: Annotated[str, Option(help="The address to listen on.")] = "127.0.0.1",
) -> None:
    """Serve each chat service that is set up, with the scheduler running."""
    from bot.app import serving, wiring
    from bot.cli import databases, starting
    from bot.settings import environment

    serving.check_can_serve(environment.load())
    with databases.for_node() as (db, loaded):
        starting.begin_log(db, loaded)
        wiring.run(partial(serving.serve, db, loaded, bind, port))


@app.command()
def worker(
    host: Annotated[str | None, Option(help="Also take the work that names this host.")] = None,
) -> None:
    """Run schedules and work, without taking requests."""
    from bot.app import serving, wiring
    from bot.cli import databases, starting

    with databases.for_node() as (db, loaded):
        starting.begin_log(db, loaded)
        wiring.run(partial(serving.work, db, loaded, host))


@app.command()
def parse(
    text: Annotated[list[str] | None, Argument(metavar="TEXT", show_default=False)] = None,
    now: Annotated[str | None, Option(help="Such as 2027-03-10T14:20.")] = None,
    tz: Annotated[str | None, Option(help="Such as America/New_York.")] = None,
    count: Annotated[int, Option(min=1, max=10_000, help="How many starts to show.")] = 5,
    *,
    json: Json = False,
) -> None:
    """Show how a phrase is read, and store nothing. With --json and no TEXT, reads JSON Lines."""
    from bot.cli import parsing

    parsing.parse(" ".join(text) if text else None, now, tz, count, as_json=json)


@app.command()
def export() -> None:
    """Print the active and paused schedules, the calendar and absences as JSON Lines."""
    from bot.cli.transfer import exporting

    exporting.export()


@app.command("import")
def import_(
    file: Annotated[Path, Argument(help="JSON Lines or a crontab, or - for standard input.")],
    *,
    crontab: Annotated[bool, Option("--crontab", help="The file is a crontab.")] = False,
    system: Annotated[bool, Option("--system", help="The crontab names a user on each line.")] = False,
    update: Annotated[
        bool, Option("--update", help="Change and delete what the file made before, to match it.")
    ] = False,
    dry_run: Annotated[bool, Option("--dry-run", help="Show what would happen, and store nothing.")] = False,
    to: Annotated[str | None, Option(metavar="ID", help="A channel or person to post to.")] = None,
    owner: Annotated[str | None, Option(metavar="ID", help="The person who owns them.")] = None,
    tz: Annotated[str | None, Option(metavar="ZONE", help="For lines that name no zone.")] = None,
    host: Annotated[str | None, Option(metavar="NAME", help="The worker that runs a crontab's jobs.")] = None,
    source: Annotated[
        str | None, Option(metavar="NAME", help="What to remember the file as, in place of its path.")
    ] = None,
    json: Json = False,
) -> None:
    """Add the schedules in a file. Importing it again doubles nothing."""
    from bot.cli.transfer import importing

    options = importing.Options(
        file=file,
        crontab=crontab,
        system=system,
        update=update,
        dry_run=dry_run,
        source=source,
        to=to,
        owner=owner,
        tz=tz,
        host=host,
        as_json=json,
    )
    importing.import_(options)


@app.command()
def backup(file: Path) -> None:
    """Copy the whole database to a new file, while Whenbot runs."""
    from bot.cli.backup import backup

    backup(file)


@app.command(hidden=True, context_settings={"allow_extra_args": True, "ignore_unknown_options": True})
def restore() -> None:
    """People look for this beside `backup`."""
    raise Refusal(
        "A backup is restored by putting it to use, while Whenbot is stopped.\n"
        "For SQLite, copy it, and set WHENBOT_DATABASE_URL=sqlite:///COPY. A full path makes that four slashes.\n"
        "For PostgreSQL, run `pg_restore --no-owner --dbname URL FILE` into an empty database.\n"
        "Keep the old database for `whenbot restore-addresses`, if you have webhooks or check-ins."
    )


@app.command()
def restore_addresses(
    replaced: Annotated[
        str | None,
        Option("--from", metavar="URL", help="The database that the restore replaced, or its file."),
    ] = None,
    *,
    unchecked: Annotated[
        bool, Option("--unchecked", help="Take those of the backup, even any that were revoked after it.")
    ] = False,
) -> None:
    """After a restore, switch the secret addresses on again."""
    from bot.cli import restoring

    if unchecked == (replaced is not None):
        raise Refusal("Give either --from with the URL of the database that was replaced, or --unchecked.")
    restoring.restore_addresses(replaced)


@app.command()
def doctor() -> None:
    """Check the settings, database, chat services, models, MCP servers and work, and say how to mend each."""
    from bot.cli import checkup

    raise typer.Exit(0 if checkup.report() else 1)


@app.command()
def mcp(
    run: Annotated[
        Path | None, Option(metavar="SOCKET", envvar="WHENBOT_MCP_SOCKET", help="Offer one run's tools.")
    ] = None,
    owner: Annotated[str | None, Option(metavar="ID", help="List and propose for this person.")] = None,
) -> None:
    """Serve MCP on standard input and output, for an assistant or a run's outside agent."""
    from bot.cli import mcp_server

    if run:
        mcp_server.serve_run(run)
    else:
        mcp_server.serve_assistant(owner)


@app.command()
def manifest(
    url: Annotated[str | None, Option(help="Your public address, for HTTP in place of Socket Mode.")] = None,
    *,
    oauth: Annotated[bool, Option("--oauth", help="With --url: let other workspaces install it.")] = False,
) -> None:
    """Print the Slack app's manifest, and a link that creates the app."""
    from bot.connectors.slack.manifest import create_link, manifest

    if (url or oauth) and not (url or "").startswith("https://"):
        raise Refusal("--url takes your public address, such as https://whenbot.example.com.")
    app = manifest(url and url.rstrip("/").removesuffix("/slack/events"), oauth=oauth)
    print(json.dumps(app, indent=2), flush=True)
    print(f"\nCreate the app: {create_link(app)}", file=sys.stderr)
