"""OpenAI's Responses API, the only one in which its models can both reason and call tools."""

from pydantic import BaseModel

from scheduler.llm.exchange import Model, Prompt, Reply, Tool
from scheduler.model.work.agent_messages import (
    AgentMessage,
    AssistantMessage,
    Payload,
    ResponseItems,
    SystemMessage,
    ToolCall,
    ToolMessage,
    UserMessage,
)

PATH = "/responses"


def request(model: Model, prompt: Prompt) -> Payload:
    body: Payload = {
        "model": model.name,
        "input": [item for message in prompt.messages for item in _items(message)],
        "max_output_tokens": prompt.most_tokens,
        "store": False,  # or OpenAI keeps the conversation for a month
    }
    if prompt.tools:
        body["tools"] = [_tool(tool) for tool in prompt.tools]
    if form := prompt.form:
        body["text"] = {
            "format": {"type": "json_schema", "name": form.name, "strict": True, "schema": form.schema}
        }
    if model.effort:
        body["reasoning"] = {"effort": model.effort}
    return body


def _items(message: AgentMessage) -> list[Payload]:
    match message:
        case SystemMessage():
            return [{"role": "system", "content": message.content}]
        case UserMessage():
            images = [
                {"type": "input_image", "image_url": one.url, "detail": "auto"} for one in message.images
            ]
            return [{"role": "user", "content": [{"type": "input_text", "text": message.content}, *images]}]
        case AssistantMessage():
            return _assistant_items(message)
        case ToolMessage():
            return [{"type": "function_call_output", "call_id": message.call_id, "output": message.content}]


def _assistant_items(message: AssistantMessage) -> list[Payload]:
    if isinstance(message.echo, ResponseItems):
        return list(message.echo.items)
    items: list[Payload] = []
    if message.content:
        items.append({"role": "assistant", "content": message.content})
    for call in message.tool_calls:
        items.append(
            {"type": "function_call", "call_id": call.id, "name": call.name, "arguments": call.arguments}
        )
    return items


def _tool(tool: Tool) -> Payload:
    # A strict schema can have no optional argument.
    described = {"name": tool.name, "description": tool.description, "parameters": tool.parameters}
    return {"type": "function", "strict": False, **described}


class _Part(BaseModel, extra="allow"):
    text: str = ""
    refusal: str = ""


class _Item(BaseModel, extra="allow"):
    type: str
    content: list[_Part] | None = None  # of a message
    phase: str | None = None
    encrypted_content: str | None = None  # of reasoning
    call_id: str = ""  # and these of a call
    name: str = ""
    arguments: str = ""


class _Usage(BaseModel):
    total_tokens: int | None = None


class _Incomplete(BaseModel):
    reason: str | None = None


class _Response(BaseModel):
    status: str | None = None
    error: None = None  # a reply that has one is of no use
    incomplete_details: _Incomplete | None = None
    output: list[_Item]
    usage: _Usage | None = None


def reply(body: object) -> Reply:
    response = _Response.model_validate(body)
    messages = [item for item in response.output if item.type == "message"]
    # Commentary says what the model is about to do, and is no part of its answer.
    answers = [item for item in messages if item.phase != "commentary"] or messages
    parts = [part for item in answers for part in item.content or []]
    calls = [item for item in response.output if item.type == "function_call"]
    limit = response.incomplete_details.reason if response.incomplete_details else None
    return Reply(
        message=AssistantMessage(
            content="\n\n".join(part.text for part in parts),
            tool_calls=tuple(
                ToolCall(id=one.call_id, name=one.name, arguments=one.arguments) for one in calls
            ),
            echo=_echo(response.output),
        ),
        tokens=response.usage.total_tokens if response.usage else None,
        cut_short_by="".join(part.refusal for part in parts) or limit,
        is_broken_off=response.status not in (None, "completed"),
    )


def _echo(output: list[_Item]) -> ResponseItems | None:
    """The server stores nothing, so reasoning can only go back together with its encrypted content."""
    if any(item.type == "reasoning" and not item.encrypted_content for item in output):
        return None
    return ResponseItems(
        items=tuple(item.model_dump(exclude_unset=True, exclude_none=True) for item in output)
    )
