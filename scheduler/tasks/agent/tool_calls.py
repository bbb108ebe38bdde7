"""What an agent is told of its tools, and what it gets back from one."""

from pydantic import BaseModel

# Both are payloads: a schema may be an MCP server's, and the arguments are the agent's until they are checked.
JsonSchema = dict[str, object]
AgentArguments = dict[str, object]


class ToolDeclaration(BaseModel, frozen=True):
    name: str
    description: str
    parameters: JsonSchema


class ToolReply(BaseModel, frozen=True):
    text: str
    is_error: bool = False

    @staticmethod
    def error(cause: object) -> "ToolReply":
        """A model sees only the text, so that says it too."""
        return ToolReply(text=f"Error: {cause}", is_error=True)
