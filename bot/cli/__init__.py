"""The command line. Heavy parts are imported by the command that needs them, so `parse` and --help start fast."""

import json
import logging
import os
import sys
from functools import partial
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from bot import commands
from bot.commands import Command, Json
from scheduler.errors import Refusal

app = typer.Typer(rich_markup_mode=None, pretty_exceptions_enable=False)
app.registered_commands += commands.app.registered_commands


def main() -> None:
    sys.stdout.reconfigure(encoding="utf-8", errors="replace")  # type: ignore[union-attr]
    try:
        app(prog_name="whenbot")
    except Refusal as refusal:
        sys.exit(str(refusal))
    except SystemExit as end:
        if "scheduler.node" not in sys.modules:
            raise
        # Work that did not end in time is saved, and must not keep the process alive.
        sys.stdout.flush()
        os._exit(int(end.code or 0))


def _perform(command: Command | None, **_: object) -> None:
    if command:
        from bot.cli import operator

        operator.perform(command)


@app.callback(invoke_without_command=True, result_callback=_perform)
def whenbot(context: typer.Context, version: Annotated[bool, Option("--version")] = False) -> None:
    """Reminders, questions and scheduled work, from plain words. With no command, opens the chat."""
    if version:
        from importlib import metadata

        print(metadata.version("whenbot"))
    elif context.invoked_subcommand is None:
        chat()


@app.command()
def chat() -> None:
    """Chat in the terminal, with the scheduler running."""
    from bot import wiring
    from bot.cli.operator import opened

    wiring.run(partial(wiring.chat, *opened()), terminal=True)


@app.command()
def serve(
    port: Annotated[int | None, Option(min=1, max=65535, help="3000 unless given.")] = None,
    bind: Annotated[str, Option(help="The address to listen on.")] = "127.0.0.1",
) -> None:
    """Serve Slack: Socket Mode if SLACK_APP_TOKEN is set, else HTTP."""
    from bot import logs, settings, wiring
    from bot.cli.operator import opened
    from bot.slack.front import check_settings

    check_settings(settings.load())
    db, loaded = opened()
    logs.set_up(loaded, logging.INFO)
    wiring.run(partial(wiring.serve, db, loaded, bind, port))


@app.command()
def worker(
    host: Annotated[str | None, Option(help="Also take the work that names this host.")] = None,
) -> None:
    """Run schedules and work, without taking requests."""
    from bot import logs, wiring
    from bot.cli.operator import opened

    db, loaded = opened()
    logs.set_up(loaded, logging.INFO)
    wiring.run(partial(wiring.work, db, loaded, host))


@app.command()
def parse(
    text: Annotated[list[str] | None, Argument(metavar="TEXT", show_default=False)] = None,
    now: Annotated[str | None, Option(help="Such as 2027-03-10T14:20.")] = None,
    tz: Annotated[str | None, Option(help="Such as America/New_York.")] = None,
    count: Annotated[int, Option(min=1, max=10_000, help="How many starts to show.")] = 5,
    json: Json = False,
) -> None:
    """Show how a phrase is read, and store nothing. With --json and no TEXT, reads JSON Lines."""
    from bot.cli import parsing

    parsing.parse(" ".join(text) if text else None, now, tz, count, json)


@app.command()
def export() -> None:
    """Print the active and paused schedules as JSON Lines."""
    from bot.cli import transfer

    transfer.export()


@app.command("import")
def import_(
    file: Annotated[Path, Argument(help="JSON Lines, or - for standard input.")], json: Json = False
) -> None:
    """Add the schedules in a file: all of them, or none."""
    from bot.cli import transfer

    transfer.import_(file, json)


@app.command()
def backup(file: Path) -> None:
    """Copy the whole database to a new file, while Whenbot runs."""
    from bot.cli import transfer

    transfer.backup(file)


@app.command()
def doctor() -> None:
    """Check the database, tokens, scopes and model, and say how to mend each."""
    from bot.cli import checkup

    raise typer.Exit(0 if checkup.report() else 1)


@app.command()
def mcp(
    run: Annotated[
        Path | None, Option(metavar="SOCKET", envvar="WHENBOT_MCP_SOCKET", help="Offer one run's tools.")
    ] = None,
    owner: Annotated[str | None, Option(metavar="ID", help="List and propose for this Slack person.")] = None,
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
    oauth: Annotated[bool, Option("--oauth", help="With --url: let other workspaces install it.")] = False,
) -> None:
    """Print the Slack app's manifest, and a link that creates the app."""
    from bot.slack.manifest import create_link, manifest

    if (url or oauth) and not (url or "").startswith("https://"):
        raise Refusal("--url takes your public address, such as https://whenbot.example.com.")
    app = manifest(url and url.rstrip("/").removesuffix("/slack/events"), oauth)
    print(json.dumps(app, indent=2), flush=True)
    print(f"\nCreate the app: {create_link(app)}", file=sys.stderr)
