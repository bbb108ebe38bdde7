"""The messages between Whenbot and an agent."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field


class SystemMessage(BaseModel):
    role: Literal["system"] = "system"
    content: str


class Image(BaseModel, frozen=True):
    media_type: str  # such as image/png
    data: str = Field(repr=False)  # in base64


class UserMessage(BaseModel):
    role: Literal["user"] = "user"
    content: str
    images: tuple[Image, ...] = ()


class ToolCall(BaseModel):
    id: str
    name: str
    arguments: str  # as the agent wrote them, which may not be JSON


class AssistantMessage(BaseModel):
    role: Literal["assistant"] = "assistant"
    content: str
    tool_calls: tuple[ToolCall, ...] = ()


class ToolMessage(BaseModel):
    role: Literal["tool"] = "tool"
    call_id: str
    content: str


AgentMessage = Annotated[
    SystemMessage | UserMessage | AssistantMessage | ToolMessage, Field(discriminator="role")
]
