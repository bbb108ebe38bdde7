"""Home and the modals, on which answers are drawn and not posted."""

import asyncio
import logging
from typing import Any

from bot.boundary import commands
from bot.boundary.commands import Command
from bot.boundary.connector import Intake
from bot.boundary.fields import Fields
from bot.boundary.message import Message
from bot.boundary.problems import ABOUT_THE_TIME, Cause, Problem, problem_of
from bot.boundary.reply import Reply
from bot.boundary.request import Request
from bot.connectors.slack import blocks, errors
from bot.connectors.slack.blocks import Block
from bot.connectors.slack.incoming import form, modals, timing_inputs
from bot.connectors.slack.incoming.modals import Carried, Entered
from bot.connectors.slack.installs import Installs
from bot.views import problems
from scheduler.model.errors import Refusal
from scheduler.timing import TimingError

log = logging.getLogger(__name__)
# What `Origin.view` is for Home. For a modal it is the modal's id.
HOME_TAB = "home"
_MOST_BLOCKS, _MOST_ABOVE = 100, 40
# A trigger lasts three seconds, so after this long a placeholder is opened with it.
_TRIGGER_PATIENCE = 1


class Surfaces:
    def __init__(self, installs: Installs, intake: Intake) -> None:
        self._installs, self._intake = installs, intake
        self._drawing: set[asyncio.Task[None]] = set()

    async def show(self, request: Request, replies: list[Reply]) -> None:
        """Draw the answer to a click on Home or in a modal, where the click was."""
        reply = replies[-1]
        if request.origin.view == HOME_TAB:
            is_on_home_anyway = isinstance(request.command, commands.ChangeSettings) and not reply.problem
            await self._draw_home(request, 0, None if is_on_home_anyway else reply.message)
        elif reply.message:
            await self._call(
                request, "views.update", view_id=request.origin.view, view=modals.card(reply.message)
            )

    def draw_home_soon(self, request: Request, page: int) -> None:
        task = asyncio.create_task(self._draw_home(request, page, None))
        self._drawing.add(task)
        task.add_done_callback(self._drawing.discard)

    async def ask(self, request: Request, asks: str, trigger: str) -> None:
        command, document = request.command, None
        if isinstance(command, commands.Memory):
            [reply] = await self._look(request, commands.OpenDocument(which=command.which, name=command.name))
            if reply.message and not reply.problem:  # a refusal is said when they send
                document = str(reply.message.text)
        method = "views.push" if _modal(request) else "views.open"
        await self._call(request, method, trigger_id=trigger, view=modals.question(asks, request, document))

    async def open_form(self, request: Request, trigger: str) -> bool:
        """False if the person may not, which the conversation then explains."""
        command, modal = request.command, _modal(request)
        assert isinstance(command, commands.Edit | commands.OpenForm)
        looking = asyncio.create_task(
            self._look(request, commands.OpenForm(which=command.which, proposal=command.proposal))
        )
        await asyncio.wait([looking], timeout=_TRIGGER_PATIENCE)
        if not (looking.done() or modal):
            opened = await self._call(
                request, "views.open", trigger_id=trigger, view=modals.card(Message(text="One moment…"))
            )
            modal = opened["view"]["id"] if opened else None
        [reply] = await looking
        if reply.form is None:
            return False
        if modal:
            await self._call(request, "views.update", view_id=modal, view=form.opened(reply.form, request))
        else:
            await self._call(request, "views.open", trigger_id=trigger, view=form.opened(reply.form, request))
        return True

    async def reshape_form(self, request: Request, view: Block) -> None:
        drawn = form.view(modals.entered(view), Carried.model_validate_json(view["private_metadata"]))
        await self._call(request, "views.update", view_id=view["id"], view=drawn)

    async def submit_form(self, request: Request, carried: Carried, values: Entered) -> Block:
        """The acknowledgement: an error beside an input, or the proposal to approve."""
        try:
            command = _submitted(request.command, form.fields(values, carried))
        except (Refusal, TimingError) as refusal:
            return _error(problem_of(refusal), values)
        [reply] = await self._look(request, command)
        if reply.problem:
            return _error(reply.problem, values)
        if reply.message is None or (reply.replaces and request.origin.view is None):
            return {}  # it has taken the place of the card whose Edit was pressed
        return {"response_action": "update", "view": modals.card(reply.message)}

    async def _draw_home(self, request: Request, page: int, above: Message | None) -> None:
        sections = await self._look(request, commands.ShowOverview(page=page))
        drawn = blocks.page(section.message for section in sections if section.message)
        if above:
            drawn = [*blocks.page([above])[:_MOST_ABOVE], {"type": "divider"}, *drawn]
        view = {"type": "home", "blocks": drawn[:_MOST_BLOCKS]}
        await self._call(request, "views.publish", user_id=request.sender.id, view=view)

    async def _look(self, request: Request, command: Command) -> list[Reply]:
        origin = request.origin.model_copy(update={"view": request.origin.view or form.NAME})
        return await self._intake.answer_now(request.but(command=command, origin=origin))

    async def _call(self, request: Request, method: str, **args: Any) -> Any:
        _, client = await self._installs.get(request.sender.workspace)
        try:
            return await client.api_call(method, json=args)
        except errors.FAULTS as error:
            # Nothing is lost: a view is drawn again at the next click.
            log.warning("%s failed: %s", method, errors.code(error))
            return None


def _modal(request: Request) -> str | None:
    return None if request.origin.view == HOME_TAB else request.origin.view


def _submitted(opener: Command | None, fields: Fields) -> Command:
    if not isinstance(opener, commands.Edit):
        return commands.Add(fields=fields)
    if opener.proposal:
        return commands.Amend(proposal=opener.proposal, fields=fields)
    return commands.Edit(which=opener.which, fields=fields)


def _error(problem: Problem, values: Entered) -> Block:
    beside = "task"
    if problem.cause is Cause.UNKNOWN_ZONE:
        beside = "tz"
    elif problem.cause in ABOUT_THE_TIME:
        beside = timing_inputs.chosen(values).inputs(values)[0]["block_id"]
    return {"response_action": "errors", "errors": {beside: str(problems.sentence(problem))}}
