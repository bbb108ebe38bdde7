"""How to ask a server. Its address seldom tells, as it may be a gateway, so this is learnt from what it refuses."""

import re
from dataclasses import dataclass, replace
from typing import Literal

OPENAI = "https://api.openai.com/v1"
_AT_OPENAI = re.compile(r"https://(\w+\.)?api\.openai\.com/")  # a region has a prefix


@dataclass(frozen=True, kw_only=True)
class Dialect:
    uses_responses: bool  # the other fields are about Chat Completions
    # The older name is the one that most servers obey. Some pass over the newer without a word.
    limit_field: Literal["max_tokens", "max_completion_tokens"] | None = "max_tokens"
    takes_schema: bool = True
    wants_reply_to_results: bool = False  # a person may not speak straight after a tool
    # Version 0.1 did not keep these, so a run that it left waiting has none to give back.
    wants_signatures: bool = False
    wants_reasoning: bool = False


def first_guess(base_url: str | None) -> Dialect:
    return Dialect(uses_responses=base_url is None or bool(_AT_OPENAI.match(base_url)))


def after_refusal(dialect: Dialect, complaint: str) -> Dialect:
    """The same dialect, if no other would help."""
    if dialect.uses_responses:
        return dialect
    if "/v1/responses" in complaint:  # OpenAI's models on Azure, or behind a gateway
        return replace(dialect, uses_responses=True)
    if "Use 'max_completion_tokens'" in complaint:  # the same
        return replace(dialect, limit_field="max_completion_tokens")
    if re.search(r"max_\w*tokens|context length", complaint):  # vLLM, whose window is then the limit
        return replace(dialect, limit_field=None)
    if re.search("response_format|json_schema", complaint):  # DeepSeek
        return replace(dialect, takes_schema=False)
    if "'user' after role 'tool'" in complaint:  # Mistral
        return replace(dialect, wants_reply_to_results=True)
    if "thought_signature" in complaint:  # Gemini
        return replace(dialect, wants_signatures=True)
    if "reasoning_content" in complaint:  # DeepSeek
        return replace(dialect, wants_reasoning=True)
    return dialect
