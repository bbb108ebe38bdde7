"""Whether each agent profile can be used."""

from bot.settings import work_setup
from bot.settings.environment import Settings
from bot.views.reasons import worded
from scheduler.llm.failures import Rejected
from scheduler.model.agent_messages import UserMessage
from scheduler.model.errors import Failure, Refusal
from scheduler.tasks.agent import model


def check(loaded: Settings) -> str:
    setup = work_setup.setup(loaded)
    if not setup.agents:
        return "none, which reminders do not need. Agents need OPENAI_API_KEY or OPENAI_BASE_URL."
    for name in setup.agents:
        agent = setup.freeze(name)
        assert agent
        if problem := setup.agent_problem(agent):
            raise Refusal(str(worded(problem)))
        try:
            if not agent.command:
                model.complete(setup, agent, [UserMessage(content="Say ok.")], [], 60)
        except Failure as failure:
            where = (
                "OPENAI_BASE_URL, OPENAI_API_KEY and WHENBOT_MODEL"
                if name == "default"
                else f"the profile {name}"
            )
            cause = failure.cause if isinstance(failure, Rejected) else failure
            raise Refusal(f"{cause} Check {where}.") from None
    return f"{', '.join(setup.agents)} can be used"
