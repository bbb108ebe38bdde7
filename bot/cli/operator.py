"""Runs a command as the operator, and prints its result as JSON, a table or text."""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from bot.asking import finding
from bot.asking.services import Services
from bot.boundary import commands, encoding
from bot.boundary.commands import Command
from bot.boundary.problems import Cause, Problem, Refused
from bot.cli import databases, given, tables, which_service
from bot.cli.records import Records
from bot.connectors import known
from bot.connectors.terminal import screen
from bot.conversation import stages
from bot.dialogue.flags.base import Flagged
from bot.results import changes, looks
from bot.results.agenda import Agenda
from bot.results.base import Declined, Result, WhichSchedule
from bot.results.teams import AnswersShown
from bot.settings import environment
from bot.views import problems, reasons, replies, schedule_times, schedules
from bot.views.reader import Reader
from bot.views.teams import replies as team_replies
from scheduler.model.definition import Kind
from scheduler.model.errors import Refusal
from scheduler.model.principals import LOCAL_PERSON, WorkspaceId
from scheduler.store.database import Missing

TABLE_ROWS = 50
_OF_A_PATH = ("/", "./", "../", "~/")
# The others are about schedules that exist, so for them a new database cannot be what was meant.
_MAY_CREATE = (commands.Add, commands.Presets, commands.ChangeSettings)


def services(*, create: bool = True) -> Services:
    """The command line calls no chat service."""
    settings = environment.load()
    return Services(databases.opened(settings, create=create), settings, known.SERVICES)


def perform(flagged: Flagged) -> None:
    with refusals_worded():
        command = command_of(flagged)
        only = which_service.named(flagged.service) if flagged.service else None
    try:
        opened = services(create=isinstance(command, _MAY_CREATE))
    except Missing as missing:
        if not (
            isinstance(command, commands.ListSchedules | commands.ShowAgenda)
            or (isinstance(command, commands.History) and not command.which)
        ):
            raise
        _print_nothing(missing, as_json=flagged.as_json)
        return
    reader, result = carry_out(opened, command, only)
    if only and isinstance(result, changes.EverythingSteered) and not flagged.as_json:
        print(which_service.steered(only, paused=result.paused))
    elif isinstance(result, changes.EverythingSteered) and result.paused and not flagged.as_json:
        print("Everything is paused, and running work is stopped. To go on: whenbot resume --everything")
    else:
        _print(opened, reader, result, as_json=flagged.as_json)
    for note in which_service.notes(opened, result, only):
        print(note, file=sys.stderr)


def _print(opened: Services, reader: Reader, result: Result, *, as_json: bool) -> None:
    records = Records(opened.notations, reader.zone, reader.now)
    if as_json:
        print(json.dumps(records.of(result), ensure_ascii=False))
    elif isinstance(result, looks.Listing | looks.Timeline):
        print(tables.of(records, result) or f"Nothing to show in {opened.db.name}.")
    elif isinstance(result, Agenda):
        print(tables.of_agenda(records, reader, result))
    elif isinstance(result, AnswersShown) and result.as_csv:
        print(team_replies.as_csv(result), end="")
    elif isinstance(result, changes.Added):
        print(result.schedule.id)
        print(_about_added(reader, result), file=sys.stderr)
    elif isinstance(result, changes.Edited) and result.schedule.prospect:
        when = schedule_times.when(reader, result.schedule.prospect)
        print(f"Changed {result.schedule.id}. When: {when}. {schedules.assumptions(result.assumed)}".rstrip())
    elif isinstance(result, changes.AddressReplaced) and result.address:
        print(result.address)
    else:
        for reply in replies.present(reader, result):
            print(screen.as_text(reply.message) if reply.message else "")
    if isinstance(result, changes.Added | changes.Edited) and result.address and not as_json:
        print(f"Its secret address, which is shown only this once: {result.address}", file=sys.stderr)


def command_of(flagged: Flagged) -> Command:
    command = encoding.decode(flagged.action, given.with_files(flagged.values))
    if isinstance(command, commands.History) and flagged.as_json:
        return replace(command, revisions="revisions" in flagged.values)
    if isinstance(command, commands.History):
        return replace(command, limit=command.limit or TABLE_ROWS)
    return command


def carry_out(opened: Services, command: Command, only: WorkspaceId | None = None) -> tuple[Reader, Result]:
    with refusals_worded():
        workspace = only or which_service.of_command(opened, encoding.encode(command)[1])
    if isinstance(command, commands.Add | commands.Edit):
        command = replace(command, fields=given.with_channels(command.fields, workspace))
    reader, result = stages.operate(opened, workspace, command, is_confined=only is not None)
    if isinstance(result, WhichSchedule):
        choices = [screen.safe(f"{one.schedule.id}  {one.schedule.title}") for one in result.choices]
        raise Refusal("\n".join(["That could be any of these. Give its id.", *choices]))
    if isinstance(result, Declined):
        _refuse_several_ids(command)
        raise Refusal(sentence(result.problem))
    return reader, result


def _refuse_several_ids(command: Command) -> None:
    """They have been looked for as the words of one task."""
    words = str(encoding.encode(command)[1].get("which", "")).split()
    if len(words) > 1 and all(map(finding.is_an_id, words)):
        raise Refusal("A command takes one id. Run it once for each.")


@contextmanager
def refusals_worded() -> Iterator[None]:
    """A `Refused` is only a code, and the command line prints what it is given."""
    try:
        yield
    except Refused as refused:
        raise Refusal(sentence(refused.problem)) from None


def sentence(problem: Problem) -> str:
    if problem.cause is Cause.NO_SUCH_SCHEDULE:
        return "I can't find a schedule like that. See whenbot list --all."
    return str(problems.sentence(problem))


def _print_nothing(missing: Missing, *, as_json: bool) -> None:
    """A fresh install has an empty list, which is no error."""
    if as_json:
        print("[]")
        print(missing, file=sys.stderr)
    else:
        print(f"Nothing to show. {missing}")


def _about_added(reader: Reader, added: changes.Added) -> str:
    prospect = added.schedule.prospect
    assert prospect
    definition = prospect.definition
    kind = schedules.noun(definition).capitalize() if definition.trigger else definition.kind.title()
    notes = [
        f"{kind}, {schedule_times.when(reader, prospect)} ({definition.timing.zone}).",
        schedules.assumptions(added.assumed),
        str(reasons.worded(prospect.obstacle)),
    ]
    if definition.kind is Kind.REMINDER and str(definition.shown_text).startswith(_OF_A_PATH):
        notes.append("It only posts those words; to run them as a command, add it with --kind shell.")
    if definition.trigger and not added.address:
        notes.append("Its owner gets the secret address by direct message.")
    if definition.to.place == LOCAL_PERSON:
        notes.append("It shows in the terminal chat; --to sends it to a chat service.")
    return " ".join(filter(None, notes))
