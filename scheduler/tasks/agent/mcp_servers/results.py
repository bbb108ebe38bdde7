"""What a server's tool returned, as text for an agent."""

import base64
import json
from contextlib import suppress
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from mcp.types import BlobResourceContents, CallToolResult, ContentBlock


def text_of(result: "CallToolResult") -> str:
    parts = [_part(part) for part in result.content]
    has_text = any(part.type == "text" and part.text for part in result.content)
    # A server that sends both is meant to repeat the structure as text.
    if result.structured_content is not None and not has_text:
        parts.append(json.dumps(result.structured_content, ensure_ascii=False))
    return "\n".join(filter(None, parts)) or "(no output)"


def _part(part: "ContentBlock") -> str:
    from mcp.types import TextResourceContents

    if part.type == "text":
        return part.text
    if part.type == "resource_link":
        return f"A link to {part.name}: {part.uri} {part.description or ''}".strip()
    if part.type != "resource":
        return f"(content of the type {part.mime_type}, which cannot be shown)"
    resource = part.resource
    text = resource.text if isinstance(resource, TextResourceContents) else _decoded(resource)
    return f"{resource.uri}:\n{text}"


def _decoded(resource: "BlobResourceContents") -> str:
    """Servers also send text files as bytes."""
    with suppress(ValueError):
        text = base64.b64decode(resource.blob).decode()
        if "\0" not in text:
            return text
    return f"(content of the type {resource.mime_type or 'binary'}, which cannot be shown)"
