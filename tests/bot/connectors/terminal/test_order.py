import asyncio
import io

from bot.boundary.connector import Outgoing
from bot.boundary.message import Message
from bot.boundary.reply import Reply
from bot.connectors.terminal.connector import TerminalConnector
from scheduler.model.principals import LOCAL_PERSON, Address
from tests.harness import MONDAY


class HastyIntake:
    """A request causes a post, which is ready before the reply is."""

    node_id = "hasty"

    def __init__(self, terminal):
        self._terminal, self._posts = terminal, []

    async def answer_now(self, request):
        if not request.text:
            return []
        post = Message(text="the post")
        outgoing = Outgoing(key="k", address=Address(LOCAL_PERSON), message=post)
        self._posts.append(asyncio.create_task(self._terminal.send(outgoing, post)))
        await asyncio.sleep(0)
        return [Reply(Message(text="the reply"))]

    async def flush(self):
        await asyncio.gather(*self._posts)


def test_a_post_goes_below_the_reply_to_the_request_that_caused_it():
    screen = io.StringIO()

    async def lines():
        yield "run it now"

    async def chat():
        terminal = TerminalConnector(lines(), lambda: MONDAY, "sqlite://", screen)
        async with terminal.listen(HastyIntake(terminal)):
            await terminal.has_left.wait()

    asyncio.run(chat())
    assert [line for line in screen.getvalue().splitlines() if line][1:] == ["the reply", "the post"]
